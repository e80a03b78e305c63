package logistics

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
)

func init() {
	action.On(Module, Shifts, action.Spec{
		Name:        "close_shift",
		Description: "Close a shift and grade it. Work that is left is taken to have gone as planned.",
		Effect:      action.Edits,
		Person:      true,
		Region:      regionLive,
	}, whileRunning, closeShift)
	action.On(Module, Shifts, action.Spec{
		Name:        "replay_shift",
		Description: "Set a closed training shift up again, keeping its results.",
		Effect:      action.Replaces,
		Person:      true,
		Region:      regionLive,
	}, onceTrained, replay)
	action.On(Module, Shifts, action.Spec{
		Name:        "review_shift",
		Description: "Read a closed shift's card: its grade, the five outcomes behind it, and what was late. It points at the card on the page.",
		Effect:      action.Shows,
		Region:      regionReview,
	}, onceClosed, reviewShift)
}

// A Card is how a shift turned out.
type Card struct {
	Grade    string          `json:"grade"`
	Marks    []sequence.Mark `json:"marks"`
	Figures  Figures         `json:"figures"`
	Order    []string        `json:"order"`
	ClosedBy string          `json:"closed_by"`
	ClosedAt time.Time       `json:"closed_at"`
}

func closeShift(c *action.Call, s *shiftItem, _ action.None) (Card, error) {
	body := &s.Body
	day := body.day()
	// An exercise is about its disruption, so closing early does not dodge it.
	if body.isTraining() && len(body.Struck) == 0 {
		body.strike(shownCase(*body, day.Outlook(body.Order, body.against(day.Disruptions))))
	}
	run := day.Evaluate(body.Order, body.actual())
	card := Card{Figures: figuresOf(day.Board, run), Order: body.Order, ClosedBy: c.Actor.Name, ClosedAt: c.Now}
	card.Grade, card.Marks = day.Grade(run)
	body.Phase = Closed
	body.Confirmed = ""
	body.Results = append(body.Results, card)
	c.Note("Closed %s with grade %s", s.ID, card.Grade)
	return card, save(c, s)
}

func onceTrained(c *action.Call, s *shiftItem) string {
	if !s.Body.isTraining() {
		return "Only a training shift can be played again."
	}
	return onceClosed(c, s)
}

func replay(c *action.Call, s *shiftItem, _ action.None) (phaseResult, error) {
	fresh := newShift(s.Body.Board)
	fresh.Results = s.Body.Results
	s.Body = fresh
	c.Note("Set %s up again", s.ID)
	return saved(c, s)
}

func reviewShift(c *action.Call, s *shiftItem, _ action.None) (Card, error) {
	return s.Body.Results[len(s.Body.Results)-1], focus(c, s, "result", nil)
}
