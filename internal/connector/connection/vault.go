package connection

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
)

// A slot is one value of a connection among the project's secrets.
type slot[T any] string

func credentialsOf(id string) slot[remote.Secrets] { return slot[remote.Secrets](id + "/credentials") }
func tokenOf(id string) slot[heldToken]            { return slot[heldToken](id + "/token") }
func signInOf(id string) slot[signIn]              { return slot[signIn](id + "/sign-in") }
func progressOf(id string) slot[progress]          { return slot[progress](id + "/progress") }
func cursorOf(id, feed string) slot[cursor]        { return slot[cursor](id + "/feed/" + feed) }

func (slot[T]) decode(text string, err error) (value T, _ error) {
	if err == nil && text != "" {
		err = json.Unmarshal([]byte(text), &value)
	}
	return value, err
}

func (s slot[T]) read(c *action.Call) (T, error) { return s.decode(c.Secret(string(s))) }
func (s slot[T]) drop(c *action.Call) error      { return c.PutSecret(string(s), "") }

func (s slot[T]) put(c *action.Call, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return c.PutSecret(string(s), string(text))
}

func (s slot[T]) load(ctx context.Context, w action.Worker) (T, error) {
	return s.decode(w.Secret(ctx, string(s)))
}

// change edits the value while no other server can.
func (s slot[T]) change(ctx context.Context, w action.Worker, edit func(*T)) error {
	return w.ChangeSecret(ctx, string(s), func(old string) (string, error) {
		value, err := s.decode(old, nil)
		if err != nil {
			return "", err
		}
		edit(&value)
		text, err := json.Marshal(value)
		return string(text), err
	})
}

// A heldToken is a token, and until when one server has the right to renew it.
type heldToken struct {
	Token    remote.Token `json:"token"`
	Renewing time.Time    `json:"renewing,omitzero"`
}

// A keeper shares one token among all the servers.
type keeper struct {
	w    action.Worker
	slot slot[heldToken]
}

func (k keeper) Token(ctx context.Context, rejected remote.Token, renew remote.Renewal) (remote.Token, error) {
	const lookEvery = 100 * time.Millisecond
	for {
		held, err := k.slot.load(ctx, k.w)
		if err != nil || held.Token.Usable(k.w.Now(), rejected) {
			return held.Token, err
		}
		var ourTurn bool
		err = k.slot.change(ctx, k.w, func(latest *heldToken) {
			now := k.w.Now()
			if ourTurn = !latest.Token.Usable(now, rejected) && !latest.Renewing.After(now); ourTurn {
				latest.Renewing = now.Add(2 * renewalTimeout)
			}
			held = *latest
		})
		if err != nil {
			return remote.Token{}, err
		}
		if ourTurn {
			return k.renew(ctx, held, renew)
		}
		if err := remote.Sleep(ctx, lookEvery); err != nil {
			return remote.Token{}, err
		}
	}
}

const renewalTimeout = 45 * time.Second

// renew sees a renewal through even in a shutdown: the old token is spent once it is sent.
func (k keeper) renew(ctx context.Context, held heldToken, renew remote.Renewal) (remote.Token, error) {
	ctx = context.WithoutCancel(ctx)
	limited, cancel := context.WithTimeout(ctx, renewalTimeout)
	defer cancel()
	token, failure := renew(limited, held.Token)
	err := k.slot.change(ctx, k.w, func(latest *heldToken) {
		switch {
		case !latest.Renewing.Equal(held.Renewing): // a person has signed in or disconnected meanwhile
		case failure == nil:
			*latest = heldToken{Token: token}
		case errors.Is(failure, remote.ErrSignIn):
			*latest = heldToken{}
		default:
			latest.Renewing = time.Time{}
		}
	})
	if err != nil {
		return remote.Token{}, err
	}
	return token, failure
}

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
