package asset

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// An Isolation is an approved order to lock equipment out, with each step that
// a person has attested on site. It never says that equipment is dead.
type Isolation struct {
	Asset     string `json:"asset"`
	Case      string `json:"case"`
	Component string `json:"component,omitempty"`
	Title     string `json:"title"`
	Assignee  string `json:"assignee"`
	Proposal  string `json:"proposal"`
	Cancelled bool   `json:"cancelled,omitempty"`
	// Attested holds one entry for each step so far, in order.
	Attested []Event `json:"attested"`
}

// The order of 29 CFR 1910.147(d) and (e).
var lockoutSteps = []string{
	"Those affected have been warned",
	"Every energy source is identified",
	"The equipment is shut down",
	"Each energy source is isolated",
	"Each worker has fitted a lock and tag",
	"Stored energy is released",
	"Isolation has been verified",
	"Tools and people are clear",
	"Each worker has removed their own lock",
	"Those affected know that energy will return",
	"The equipment is energised",
}

// Steps, counted from 1, that the rules single out.
const (
	stepShutDown = 3
	stepLock     = 5
	stepVerify   = 7
	stepUnlock   = 9
)

func (i Isolation) status() string {
	switch done := len(i.Attested); {
	case i.Cancelled:
		return "cancelled"
	case done < stepVerify:
		return "ordered"
	case done == stepVerify:
		return "attested"
	case done < len(lockoutSteps):
		return "restoring"
	default:
		return "restored"
	}
}

func (i Isolation) active() bool { return !i.Cancelled && len(i.Attested) < len(lockoutSteps) }

// Header files the isolation under its asset.
func (i Isolation) Header() item.Header {
	return item.Header{Title: i.Title, Status: i.status(), Parent: i.Asset}
}

// Isolations are the lock-out records.
var Isolations = item.Kind[Isolation]{Name: "isolation", Prefix: "ISO"}

type isolationItem = item.Item[Isolation]

func init() {
	whileActive := func(_ *action.Call, i *isolationItem) string {
		if !i.Body.active() {
			return "The isolation is " + i.Body.status() + "."
		}
		return ""
	}
	byPerson := func(name, description string) action.Spec {
		return action.Spec{
			Name:        name,
			Description: description,
			Effect:      action.Edits,
			Person:      true,
			Pages:       onCase,
			Region:      regionActions,
		}
	}
	action.On(Module, Isolations, byPerson("attest_isolation_step", "Attest that the next lock-out step has been done on site."), whileActive, attest)
	action.On(Module, Isolations, byPerson("cancel_isolation", "Cancel an isolation before the equipment is shut down."), whileActive, cancelIsolation)
}

func isolationsOf(c *action.Call, k *caseItem) ([]*isolationItem, error) {
	all, err := Isolations.List(c, item.Query{Parent: k.Body.Asset})
	return slices.DeleteFunc(all, func(i *isolationItem) bool { return i.Body.Case != k.ID }), err
}

func activeIsolations(c *action.Call, asset string) ([]*isolationItem, error) {
	all, err := Isolations.List(c, item.Query{Parent: asset})
	return slices.DeleteFunc(all, func(i *isolationItem) bool { return !i.Body.active() }), err
}

func requireNotIsolated(c *action.Call, asset, component string) error {
	active, err := activeIsolations(c, asset)
	for _, i := range active {
		if i.Body.Component == component {
			return refusal.New(refusal.PreconditionFailed, "%s on %s covers it already.", i.ID, i.Body.Case).
				Then("Follow that isolation to its end.")
		}
	}
	return err
}

func orderIsolation(c *action.Call, k *caseItem, p *item.Item[approval.Proposal], op operation) (approval.Outcome, error) {
	i, err := Isolations.Create(c, Isolation{
		Asset:     k.Body.Asset,
		Case:      k.ID,
		Component: op.Component,
		Title:     phrase.Join(": ", p.Body.Title, op.Detail),
		Assignee:  op.Assignee,
		Proposal:  p.ID,
	})
	if err != nil {
		return approval.Outcome{}, err
	}
	summary := fmt.Sprintf("Recorded isolation %s for %s to carry out. Nothing has been switched off: a person attests each step on site.", i.ID, op.Assignee)
	return approval.Outcome{Summary: summary, Made: []item.Ref{i.Ref}}, nil
}

type attestInput struct {
	Step int `json:"step" minimum:"1" maximum:"11"`
}

func attest(c *action.Call, i *isolationItem, in attestInput) (isolationView, error) {
	next := len(i.Body.Attested) + 1
	if in.Step != next {
		return isolationView{}, refusal.New(refusal.RuleBroken, "Lock-out steps are attested in order, and the next on %s is step %d.", i.ID, next).
			Then("Attest this first: %s.", lockoutSteps[next-1])
	}
	if next == stepUnlock {
		locker := i.Body.Attested[stepLock-1].By
		if locker.User != c.Actor.User && c.Actor.Role != access.Manager {
			return isolationView{}, refusal.New(refusal.RuleBroken, "%s attested the locks on %s, and must attest their removal.", locker, i.ID).
				Then("If they cannot be reached, a manager may attest it.")
		}
	}
	i.Body.Attested = append(i.Body.Attested, eventOf(c, "%s", lockoutSteps[next-1]))
	i.Save()
	c.Note("Attested on %s: %s", i.ID, lockoutSteps[next-1])
	return isolationViewOf(i), nil
}

func cancelIsolation(_ *action.Call, i *isolationItem, _ action.None) (isolationView, error) {
	if len(i.Body.Attested) >= stepShutDown {
		return isolationView{}, refusal.New(refusal.RuleBroken, "%s cannot be cancelled, as the equipment has been shut down.", i.ID).
			Then("Follow the steps through to restoring it.")
	}
	i.Body.Cancelled = true
	i.Save()
	return isolationViewOf(i), nil
}

type isolationView struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Status  string `json:"status" enum:"ordered,attested,restoring,restored,cancelled"`
	Isolation
	Remaining []string `json:"remaining"`
	MayCancel bool     `json:"may_cancel"`
}

func isolationViewOf(i *isolationItem) isolationView {
	view := isolationView{ID: i.ID, Version: i.Version, Status: i.Body.status(), Isolation: i.Body}
	if done := len(i.Body.Attested); i.Body.active() {
		view.Remaining, view.MayCancel = lockoutSteps[done:], done < stepShutDown
	}
	return view
}

// describeIsolation words an isolation for an agent or a sheet, as what people have attested.
func describeIsolation(i *isolationItem) string {
	last := "no step attested yet"
	if done := len(i.Body.Attested); done > 0 {
		step := i.Body.Attested[done-1]
		last = fmt.Sprintf("%s attested step %d of %d (%s)", step.By, done, len(lockoutSteps), strings.ToLower(step.Text))
	}
	return fmt.Sprintf("%s, %s: %s", i.ID, i.Body.Title, last)
}
