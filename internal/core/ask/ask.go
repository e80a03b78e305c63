// Package ask lets an agent's call wait for its person's word, and lets the
// person interrupt. Silence is never a refusal, and a refusal is remembered.
package ask

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// Module holds the actions on asks and messages.
var Module = &action.Module{Name: "asks", Title: "Asks and messages", Core: true}

// The states of an ask.
const (
	Waiting  = "waiting"
	Allowed  = "allowed"
	Declined = "declined"
	Used     = "used"
	Outdated = "outdated" // its item changed before the answer was used
)

// A Question is what an agent's call puts to a person.
type Question struct {
	Text  string   // such as "Remove the sofa?"
	Loses []string // what would be lost, or which rules broken
}

// An Ask is a question, the call that raised it, and its answer.
type Ask struct {
	Question    string          `json:"question"`
	Loses       []string        `json:"loses,omitempty"`
	Subject     item.Ref        `json:"subject"`
	Version     int             `json:"version"` // the subject's, when asked
	Action      string          `json:"action"`
	Arguments   map[string]any  `json:"arguments"`
	Fingerprint string          `json:"fingerprint"`
	Audience    access.Audience `json:"audience,omitzero"`

	Status     string        `json:"status"`
	AnsweredBy access.Author `json:"answered_by,omitzero"`
	AnsweredAt time.Time     `json:"answered_at,omitzero"`
	Reason     string        `json:"reason,omitempty"`
}

// Header files the ask under its subject.
func (a Ask) Header() item.Header {
	return item.Header{Title: a.Question, Status: a.Status, Parent: a.Subject.ID, Audience: a.Audience}
}

// Asks is the kind of item.
var Asks = item.Kind[Ask]{Name: "ask", Prefix: "ASK"}

// Permit returns nil once a person has allowed this very call, on the item as
// it is now. Otherwise the handler must return its error: the call then waits
// for the answer and runs again. A person's own call is always permitted.
func Permit(c *action.Call, question Question) error {
	if !c.Actor.Agent {
		return nil
	}
	subject, _, err := c.Items().Summary(c.Subject())
	if err != nil {
		return err
	}
	wanted := Ask{
		Question:    question.Text,
		Loses:       question.Loses,
		Subject:     c.Subject(),
		Version:     subject.Version,
		Action:      c.ActionName(),
		Arguments:   c.Arguments(),
		Fingerprint: c.Fingerprint(),
		Audience:    subject.Audience,
		Status:      Waiting,
	}
	if subject.ID == "" {
		wanted.Audience.Companies = []string{c.Actor.Company}
	}
	asked, err := findTwin(c, wanted)
	if err != nil {
		return err
	}
	if asked == nil {
		return c.First(func(c *action.Call) error { return raise(c, wanted) })
	}
	return heed(c, asked)
}

func findTwin(c *action.Call, wanted Ask) (*item.Item[Ask], error) {
	query := item.Query{Parent: wanted.Subject.ID, Statuses: []string{Waiting, Allowed, Declined}, NewestFirst: true}
	asks, err := Asks.List(c, query)
	for _, asked := range asks {
		a := asked.Body
		if a.Fingerprint == wanted.Fingerprint && a.Version == wanted.Version && a.Question == wanted.Question {
			return asked, nil
		}
	}
	return nil, err
}

func raise(c *action.Call, wanted Ask) error {
	if twin, err := findTwin(c, wanted); twin != nil || err != nil {
		return err
	}
	c.Note("Asked: %s", wanted.Question)
	_, err := Asks.Create(c, wanted)
	return err
}

func heed(c *action.Call, asked *item.Item[Ask]) error {
	switch a := &asked.Body; a.Status {
	case Allowed:
		a.Status = Used
		asked.Save()
		c.Note("Allowed by %s (%s).", a.AnsweredBy, asked.ID)
		return nil
	case Declined:
		if a.Reason == "" {
			return refusal.New(refusal.Declined, "%s said no to: %s", a.AnsweredBy, a.Question)
		}
		return refusal.New(refusal.Declined, "%s said no to: %s Their words: %q", a.AnsweredBy, a.Question, a.Reason)
	default:
		silence := refusal.New(refusal.NobodyAnswered, "Nobody has answered yet. The question waits in the inbox as %s.", asked.ID).
			WithFixes(refusal.Fix{Label: "Collect the answer", Action: a.Action, Arguments: a.Arguments})
		return c.WaitFor(asked.Ref, silence)
	}
}

func init() { action.Subscribe(Module, retireOutdated) }

// retireOutdated takes a question out of the inbox once it is about a state of
// the item that is gone.
func retireOutdated(c *action.Call, saved action.Saved) error {
	if len(saved.Edited) == 0 {
		return nil
	}
	open, err := Asks.List(c, item.Query{Statuses: []string{Waiting, Allowed}})
	if err != nil {
		return err
	}
	for _, asked := range open {
		if !saved.Includes(asked.Body.Subject.Kind) {
			continue
		}
		subject, _, err := c.Items().Summary(asked.Body.Subject)
		if err != nil {
			return err
		}
		if subject.Version != asked.Body.Version {
			asked.Body.Status = Outdated
			asked.Save()
		}
	}
	return nil
}
