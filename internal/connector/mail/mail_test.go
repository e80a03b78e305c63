package mail_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/mail"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
	"github.com/holdpoint/holdpoint/internal/testkit/smtptest"
)

type letter struct {
	Key     string `json:"key"`
	To      string `json:"to"`
	Subject string `json:"subject,omitempty"`
	Regret  bool   `json:"regret,omitempty"`
}

// postOffice is a server with one action that queues mail, and the outcomes that it hears of.
type postOffice struct {
	*servertest.Server
	smtp      *smtptest.Server
	delivered chan mail.Delivered
	failed    chan mail.Failed
}

func open(t *testing.T) postOffice {
	t.Helper()
	office := postOffice{smtp: smtptest.Start(t), delivered: make(chan mail.Delivered, 9), failed: make(chan mail.Failed, 9)}
	module := &action.Module{Name: "letters", Title: "Letters"}
	action.Define(module, action.Spec{Name: "post", Description: "Post a letter.", Effect: action.Adds},
		func(c *action.Call, in letter) (action.None, error) {
			err := mail.Queue(c, mail.Message{Key: in.Key, To: []string{in.To}, Subject: in.Subject, Text: "It is 8 °C.\n.\nThe end"})
			if in.Regret {
				err = refusal.New(refusal.RuleBroken, "On second thoughts, no.")
			}
			return action.None{}, err
		})
	action.Subscribe(module, func(_ *action.Call, e mail.Delivered) error { office.delivered <- e; return nil })
	action.Subscribe(module, func(_ *action.Call, e mail.Failed) error { office.failed <- e; return nil })
	office.Server = servertest.Empty(t, module)
	office.Set(mail.ServerSetting, office.smtp.URL)
	office.Set(mail.FromSetting, smtptest.From)
	office.Work()
	return office
}

func TestOnlyACommittedMessageIsSentAndItsTextStaysText(t *testing.T) {
	t.Parallel()
	office := open(t)
	agent := office.Agent("manager")
	agent.IsRefused(refusal.RuleBroken, "post", letter{Key: "never", To: "a@example.com", Regret: true})
	agent.IsRefused(refusal.InvalidInput, "post", letter{Key: "two", To: "a@example.com\r\nBcc: b@example.com"})
	agent.Does("post", letter{Key: "one", To: "Küche <kitchen@example.com>", Subject: "Kühlraum\r\nBcc: b@example.com"})
	if got := <-office.delivered; got.Key != "one" {
		t.Fatalf("delivered %q", got.Key)
	}

	received := office.smtp.Received()
	if len(received) != 1 {
		t.Fatalf("%d messages arrived", len(received))
	}
	got := received[0]
	if !slices.Equal(got.To, []string{"kitchen@example.com"}) || got.Header.Get("Bcc") != "" ||
		got.Subject != "Kühlraum Bcc: b@example.com" || strings.TrimSpace(got.Text) != "It is 8 °C.\n.\nThe end" {
		t.Errorf("arrived as %+v", got)
	}
}

func TestAPassingFailureIsTriedAgain(t *testing.T) {
	t.Parallel()
	office := open(t)
	office.smtp.RefuseNext(451)
	office.Agent("manager").Does("post", letter{Key: "one", To: "a@example.com"})
	if failure := <-office.failed; failure.Final {
		t.Fatalf("gave up on %+v", failure)
	}
	<-office.delivered
	if received := office.smtp.Received(); len(received) != 1 {
		t.Errorf("%d messages arrived", len(received))
	}
}

func TestALastingFailureIsFinalAndGivesNoPasswordAway(t *testing.T) {
	t.Parallel()
	for want, breakIt := range map[string]func(postOffice){
		"recipient (SMTP 550)": func(o postOffice) { o.smtp.RefuseNext(550) },
		"answered 535":         func(o postOffice) { o.Set(mail.ServerSetting, strings.Replace(o.smtp.URL, "secret", "secrets", 1)) },
		"must look like":       func(o postOffice) { o.Set(mail.ServerSetting, strings.Replace(o.smtp.URL, "smtp:", "imap:", 1)) },
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			office := open(t)
			breakIt(office)
			office.Agent("manager").Does("post", letter{Key: "one", To: "a@example.com"})
			if failure := <-office.failed; !failure.Final || !strings.Contains(failure.Why, want) || strings.Contains(failure.Why, "secret") {
				t.Errorf("failed as %+v", failure)
			}
		})
	}
}

func TestNothingIsQueuedWithoutAServer(t *testing.T) {
	t.Parallel()
	office := open(t)
	office.Set(mail.ServerSetting, "")
	office.Agent("manager").IsRefused(refusal.SourceUnavailable, "post", letter{Key: "one", To: "a@example.com"})
}
