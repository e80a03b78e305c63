package connection

import (
	"context"
	"errors"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
)

// hookGrace is how long a vendor may go on signing with a secret that has been replaced.
const hookGrace = 10 * time.Minute

// A formerHook is the webhook secret of the credentials before the present ones.
type formerHook struct {
	Secret string    `json:"secret"`
	Until  time.Time `json:"until"`
}

func formerHookOf(id string) slot[formerHook]  { return slot[formerHook](id + "/former-hook") }
func retiredOf(id string) slot[[]remote.Token] { return slot[[]remote.Token](id + "/retired") }

// retireHookSecret starts the grace of a webhook secret that the next credentials replace.
func retireHookSecret(c *action.Call, it *record, next remote.Secrets) error {
	old, err := credentialsOf(it.ID).read(c)
	if err != nil || !it.Body.Webhooks || old.ClientSecret == "" || old.ClientSecret == next.ClientSecret {
		return err
	}
	return formerHookOf(it.ID).put(c, formerHook{Secret: old.HookSecret(), Until: c.Now.Add(hookGrace)})
}

// retireToken forgets the token. If it is a session's, a job ends that session.
func retireToken(c *action.Call, id string) error {
	held, err := tokenOf(id).read(c)
	if err != nil || held.Token.Cookie == "" {
		return tokenOf(id).drop(c) // one that cannot be read must not block new credentials
	}
	retired, err := retiredOf(id).read(c)
	return errors.Join(err, retiredOf(id).put(c, append(retired, held.Token)), tokenOf(id).drop(c), endSessionsJob.Enqueue(c, id))
}

var endSessionsJob = action.DefineJob(Module, "end_vendor_sessions", func(ctx context.Context, w action.Worker, id string) error {
	var driver remote.Driver
	var retired []remote.Token
	err := w.Do(ctx, "end_vendor_sessions", func(c *action.Call) error {
		it, err := Connections.Get(c, id)
		if err != nil {
			return err
		}
		driver = it.Body.vendor().Open(remote.NewClient(w.Client(), w.Now), it.Body.Settings, remote.Secrets{})
		retired, err = retiredOf(id).read(c)
		return errors.Join(err, retiredOf(id).drop(c))
	})
	if ender, ok := driver.(remote.SessionEnder); ok && err == nil {
		for _, token := range retired {
			_ = ender.EndSession(ctx, token) // a session that cannot be ended lapses by itself
		}
	}
	return err
})
