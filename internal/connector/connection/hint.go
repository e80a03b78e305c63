package connection

import (
	"context"
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// HookPath is where vendors post their webhooks, before the project and the connection.
const HookPath = "/api/v1/hooks/"

// Hint takes a webhook. Its content is never believed: a genuine one only brings
// the next poll forward, so a repeat or a loss does no harm. Every sender that
// is not genuine gets the same refusal.
func Hint(ctx context.Context, runner *action.Runner, project, id string, header http.Header, body []byte) error {
	stranger := refusal.New(refusal.Forbidden, "This delivery is not from a connected system.").Then("Test the connection to register its webhooks again.")
	var genuine bool
	w, err := runner.Worker(ctx, project)
	if err == nil {
		err = w.Do(ctx, "check_webhook", func(c *action.Call) error {
			it, err := Connections.Get(c, id)
			if err != nil || !it.Body.Webhooks || it.Body.Disconnected {
				return err
			}
			secrets, err := credentialsOf(it.ID).read(c)
			if err != nil || secrets.ClientSecret == "" {
				return err
			}
			former, err := formerHookOf(it.ID).read(c)
			signedWith := func(secret string) bool { return it.Body.vendor().Genuine(header, body, secret) }
			id, genuine = it.ID, signedWith(secrets.HookSecret()) || former.Until.After(c.Now) && signedWith(former.Secret)
			return err
		})
	}
	if _, refused := refusal.From(err); err != nil && !refused {
		return err
	}
	if !genuine {
		return stranger
	}
	var first bool
	if err := progressOf(id).change(ctx, w, func(p *progress) { first, p.Hinted = !p.Hinted, true }); err != nil || !first {
		return err
	}
	return w.Do(ctx, "take_webhook", func(c *action.Call) error {
		c.About(Connections.Ref(id))
		return syncJob.Enqueue(c, id)
	})
}
