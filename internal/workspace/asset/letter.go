package asset

import (
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/mail"
)

// A Letter is a customer update that has been approved and applied.
type Letter struct {
	Proposal string `json:"proposal"`
	To       string `json:"to"`
	Subject  string `json:"subject"`
	Text     string `json:"text"`
	// State is sent only once the mail server has said so.
	State string    `json:"state" enum:"queued,sent,failed,not_sent"`
	Why   string    `json:"why,omitempty"`
	At    time.Time `json:"at"`
}

const (
	queued  = "queued"
	sent    = "sent"
	failed  = "failed"
	notSent = "not_sent"
)

func init() {
	action.On(Module, Cases, action.Spec{
		Name:        "download_customer_update",
		Description: "Give an approved customer update as an .eml file.",
		Unlisted:    true,
	}, nil, downloadLetter)
	action.Subscribe(Module, func(c *action.Call, e mail.Delivered) error { return settleLetter(c, e.Origin, e.Key, sent, "") })
	action.Subscribe(Module, func(c *action.Call, e mail.Failed) error {
		if e.Final {
			return settleLetter(c, e.Origin, e.Key, failed, e.Why)
		}
		return settleLetter(c, e.Origin, e.Key, queued, e.Why)
	})
}

func letterOf(k *caseItem) Letter {
	return Letter{To: k.Body.Customer.Email, Subject: k.ID + ": " + k.Body.Title, Text: k.Body.Update.wording()}
}

func (l Letter) message(k *caseItem) mail.Message {
	return mail.Message{Origin: k.Ref, Key: l.Proposal, To: []string{l.To}, Subject: l.Subject, Text: l.Text}
}

func (k Case) letter(proposal string) int {
	return slices.IndexFunc(k.Letters, func(l Letter) bool { return l.Proposal == proposal })
}

// post turns the draft into a letter, and queues it if mail can leave this server.
func post(c *action.Call, k *caseItem, proposal string) (approval.Outcome, error) {
	letter := letterOf(k)
	letter.Proposal, letter.At, letter.State = proposal, c.Now, notSent
	summary := "The update was not sent, as no mail server is set. It is ready as a file for a person to send to " + letter.To + "."
	if mail.Configured(c) {
		if err := mail.Queue(c, letter.message(k)); err != nil {
			return approval.Outcome{}, err
		}
		letter.State = queued
		summary = "Queued the update to " + letter.To + ". The case will show when the mail server accepts it."
	}
	k.Body.Letters = append(k.Body.Letters, letter)
	k.Body.Update = nil
	k.Save()
	return approval.Outcome{Summary: summary}, nil
}

func settleLetter(c *action.Call, origin item.Ref, proposal, state, why string) error {
	if origin.Kind != Cases.Name {
		return nil
	}
	k, err := Cases.Get(c, origin.ID)
	if err != nil {
		return err
	}
	i := k.Body.letter(proposal)
	if i < 0 || k.Body.Letters[i].State == state && k.Body.Letters[i].Why == why {
		return nil
	}
	letter := &k.Body.Letters[i]
	letter.State, letter.Why, letter.At = state, why, c.Now
	switch state {
	case sent:
		record(c, k, "The mail server accepted the update to %s.", letter.To)
	case failed:
		record(c, k, "The update to %s was not sent. %s", letter.To, why)
	default:
		record(c, k, "The update to %s will be tried again. %s", letter.To, why)
	}
	return nil
}

type letterInput struct {
	Proposal string `json:"proposal" maxLength:"40"`
}

func downloadLetter(c *action.Call, k *caseItem, in letterInput) (action.File, error) {
	i := k.Body.letter(in.Proposal)
	if i < 0 {
		return action.File{}, refusal.New(refusal.NotFound, "%s has no update that %q applied.", k.ID, in.Proposal).
			Then("A message can be downloaded once it has been approved and applied.")
	}
	return mail.File(c, k.Body.Letters[i].message(k), k.ID+" update")
}
