// Package mail sends what workspaces queue, through the outbox and over SMTP.
// A message leaves only after the call that queued it has committed. It is
// tried again while the failure may pass, always under one Message-ID, and
// every outcome is reported back as an event.
package mail

import (
	"context"
	"log/slog"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/mail"
)

// Module has no pages or actions: it answers mail.Queued.
var Module = &action.Module{Name: "mail", Title: "Mail"}

func init() {
	job := action.DefineJob(Module, "send_mail", deliver)
	action.Subscribe(Module, job.Enqueue)
}

func deliver(ctx context.Context, w action.Worker, message mail.Queued) error {
	mark := "mail " + message.ID
	var sent bool
	err := w.Do(ctx, "check_mail", func(c *action.Call) (err error) {
		sent, err = c.Told(mark)
		return err
	})
	if sent || err != nil {
		return err
	}

	failure := send(ctx, w.Setting(mail.ServerSetting), w.Setting(mail.FromSetting), message)
	if failure == nil {
		// The server has the message, so record that even during a shutdown.
		return w.Do(context.WithoutCancel(ctx), "mail_delivered", func(c *action.Call) error {
			c.Tell(mark)
			return action.Emit(c, mail.Delivered{Origin: message.Origin, Key: message.Key})
		})
	}

	final := w.Last || isPermanent(failure)
	// Nobody waits on a page for an invitation or a digest, so the owner must hear of it here.
	slog.Warn("a mail was not sent", "project", w.Project.ID, "attempt", w.Attempt, "final", final, "why", explain(failure))
	err = w.Do(ctx, "mail_failed", func(c *action.Call) error {
		return action.Emit(c, mail.Failed{Origin: message.Origin, Key: message.Key, Why: explain(failure), Final: final})
	})
	if final || err != nil {
		return err
	}
	return failure
}
