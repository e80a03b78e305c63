package logistics

import (
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
)

// Shifts are the boards of a project.
var Shifts = item.Kind[Shift]{Name: "shift", Prefix: "SHIFT", Digits: 1}

// A Phase is how far a shift has come.
type Phase string

// The phases. A recovery passes through awaiting_review like any other order.
const (
	Setup          Phase = "setup"
	Planning       Phase = "planning"
	AwaitingReview Phase = "awaiting_review"
	Applied        Phase = "applied"
	Disrupted      Phase = "disrupted"
	Closed         Phase = "closed"
)

// A Shift is a board with its confirmed order and what has happened on it.
// Only a person's actions, and the start or end of a package's release,
// save it: no tool of this workspace moves its version.
type Shift struct {
	Board sequence.Board `json:"board"`
	Order []string       `json:"order"`
	// Phase is never AwaitingReview, which follows from a pending proposal.
	Phase Phase `json:"phase"`
	// Confirmed is the proposal that set the order, while it can be undone.
	Confirmed string `json:"confirmed,omitempty"`
	// StartedFrom is the version that it had when it was started.
	StartedFrom int `json:"started_from,omitempty"`

	Progress sequence.Progress   `json:"progress,omitzero"`
	Happened sequence.Disruption `json:"happened,omitzero"`
	// Struck names the board's own disruptions that are part of Happened.
	Struck []string `json:"struck,omitempty"`
	Log    []Event  `json:"log,omitempty"`
	// Lines holds the order line that each delivery booked from a package is for, by the delivery's id.
	Lines map[string]string `json:"lines,omitempty"`
	// Held lists the deliveries whose miss has raised a constraint.
	Held []string `json:"held,omitempty"`

	// Results has one card for each time that the shift was closed.
	Results []Card `json:"results,omitempty"`
}

// An Event is one line of a shift's log.
type Event struct {
	At       int           `json:"at" doc:"When it happened, on the board's clock."`
	Text     string        `json:"text"`
	By       access.Author `json:"by"`
	Recorded time.Time     `json:"recorded"`
}

// Header gives the shift its title and phase.
func (s Shift) Header() item.Header {
	return item.Header{Title: s.Board.Title, Status: string(s.Phase)}
}

func (s Shift) day() sequence.Day { return sequence.Day{Board: s.Board, Progress: s.Progress} }

// isTraining reports whether the board is an exercise, on no real clock.
func (s Shift) isTraining() bool { return s.Board.Unit == sequence.Slots }

func (s Shift) hasRecords() bool {
	h := s.Happened
	return len(h.Outages)+len(h.Delays)+len(h.Arrivals)+len(h.NoShows) > 0
}

// actual is everything that has happened, as one disruption.
func (s Shift) actual() sequence.Disruption {
	actual := s.Happened
	switch {
	case len(s.Struck) > 0:
		actual.Name = "As recorded: " + strings.Join(s.Struck, " and ")
	case s.hasRecords():
		actual.Name = "As recorded"
	}
	return actual
}

// against returns the cases that an order is tested against: each chosen
// disruption on top of what has happened. With none chosen, it is the shift as
// recorded or, before any record, every disruption of the board.
func (s Shift) against(chosen []sequence.Disruption) []sequence.Disruption {
	switch {
	case !s.hasRecords() && chosen == nil:
		return s.Board.Disruptions
	case !s.hasRecords():
		return chosen
	}
	var cases []sequence.Disruption
	for _, disruption := range chosen {
		if !slices.Contains(s.Struck, disruption.Name) {
			cases = append(cases, s.actual().With(disruption))
		}
	}
	if len(cases) == 0 || len(cases) < len(chosen) {
		cases = append(cases, s.actual())
	}
	return cases
}

type shiftItem = item.Item[Shift]

// openBoards returns the real shifts that are not closed, oldest first.
func openBoards(c *action.Call) ([]*shiftItem, error) {
	open, err := Shifts.List(c, item.Query{Statuses: []string{string(Setup), string(Planning), string(Applied), string(Disrupted)}})
	return slices.DeleteFunc(open, func(s *shiftItem) bool { return s.Body.isTraining() }), err
}

// pending returns the proposal that waits for review, or nil.
func pending(c *action.Call, s *shiftItem) (*item.Item[approval.Proposal], error) {
	open, err := approval.Proposals.List(c, item.Query{Parent: s.ID, Statuses: []string{approval.Pending}})
	if len(open) == 0 {
		return nil, err
	}
	return open[0], nil
}

func phaseOf(c *action.Call, s *shiftItem) (Phase, error) {
	waiting, err := pending(c, s)
	if waiting != nil {
		return AwaitingReview, nil
	}
	return s.Body.Phase, err
}

func untilClosed(_ *action.Call, s *shiftItem) string {
	if s.Body.Phase == Closed {
		return "The shift is closed."
	}
	return ""
}

func whileRunning(c *action.Call, s *shiftItem) string {
	if s.Body.Phase == Setup {
		return "The shift has not been started; a person starts it on the page."
	}
	return untilClosed(c, s)
}

func onceClosed(_ *action.Call, s *shiftItem) string {
	if s.Body.Phase != Closed {
		return "The shift is not closed; a person closes it on the page."
	}
	return ""
}
