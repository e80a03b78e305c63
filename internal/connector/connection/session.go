package connection

import (
	"context"
	"errors"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
)

// A session is a connection opened for one piece of background work.
type session struct {
	w      action.Worker
	it     *record // as it stood when the work began; not for saving
	zone   *time.Location
	client *remote.Client
	driver remote.Driver
}

// errGone ends work on a connection that has been disconnected.
var errGone = errors.New("the connection has been disconnected")

func open(ctx context.Context, w action.Worker, id string) (*session, error) {
	s := &session{w: w, it: &record{}, client: remote.NewClient(w.Client(), w.Now)}
	s.it.ID = id
	var secrets remote.Secrets
	err := s.do(ctx, "open_connection", func(c *action.Call, it *record) (err error) {
		s.it, s.zone = it, c.Location()
		secrets, err = credentialsOf(it.ID).read(c)
		return err
	})
	if err != nil {
		return nil, err
	}
	s.driver = s.it.Body.vendor().Connect(s.client, s.it.Body.Settings, secrets, keeper{w, tokenOf(s.it.ID)})
	return s, nil
}

// do runs a transaction on the connection as it is now. What the vendor has
// said is stored even if the time for the work has run out.
func (s *session) do(ctx context.Context, name string, work func(*action.Call, *record) error) error {
	return s.w.Do(context.WithoutCancel(ctx), name, func(c *action.Call) error {
		it, err := Connections.Get(c, s.it.ID)
		if err != nil {
			return err
		}
		if it.Body.Disconnected {
			return errGone
		}
		c.About(it.Ref)
		return work(c, it)
	})
}

func unlessGone(err error) error {
	if errors.Is(err, errGone) {
		return nil
	}
	return err
}
