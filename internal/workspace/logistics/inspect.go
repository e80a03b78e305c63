package logistics

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_shifts",
		Description: "List the project's shifts with their objectives, phases and grades. It points at the rail of shifts on the page.",
		Effect:      action.Shows,
	}, listShifts)
	action.On(Module, Shifts, action.Spec{
		Name: "inspect_board",
		Description: "Read a shift: its phase, running order, deliveries, resources and disruptions, any proposal that waits, " +
			"the last rejection and the receipt that can be undone. Start here. It opens the shift on the page.",
		Effect: action.Shows,
		Teach:  rules,
	}, nil, inspectBoard)
}

// A Summary is one shift in a list.
type Summary struct {
	ID         string `json:"id"`
	Title      string `json:"title"`
	Objective  string `json:"objective,omitempty"`
	Date       string `json:"date,omitempty"`
	Training   bool   `json:"training,omitempty"`
	Phase      Phase  `json:"phase" enum:"setup,planning,awaiting_review,applied,disrupted,closed"`
	Deliveries int    `json:"deliveries"`
	// Grades has one for each time that it was closed.
	Grades []string `json:"grades,omitempty"`
}

type shiftList struct {
	Shifts     []Summary `json:"shifts"`
	NextCursor string    `json:"next_cursor,omitempty"`
}

func summarize(c *action.Call, paging item.Paging) (shiftList, error) {
	shifts, next, err := Shifts.Page(c, item.Query{NewestFirst: true}, paging)
	if err != nil {
		return shiftList{}, err
	}
	list := shiftList{NextCursor: next}
	for _, s := range shifts {
		b := s.Body.Board
		summary := Summary{
			ID:         s.ID,
			Title:      b.Title,
			Objective:  b.Objective,
			Date:       b.Date,
			Training:   s.Body.isTraining(),
			Deliveries: len(b.Jobs),
		}
		if summary.Phase, err = phaseOf(c, s); err != nil {
			return shiftList{}, err
		}
		for _, card := range s.Body.Results {
			summary.Grades = append(summary.Grades, card.Grade)
		}
		list.Shifts = append(list.Shifts, summary)
	}
	return list, nil
}

type listInput struct{ item.Paging }

func listShifts(c *action.Call, in listInput) (shiftList, error) {
	view, err := c.View()
	if err == nil && view.Item.Kind == Shifts.Name {
		err = c.Select(view.Item, "focus", "shifts")
	}
	if err != nil {
		return shiftList{}, err
	}
	return summarize(c, in.Paging)
}

type inspectInput struct {
	From  int `json:"from,omitempty" minimum:"1" doc:"The place in the order from which deliveries are described; 1 if left out."`
	Limit int `json:"limit,omitempty" minimum:"1" maximum:"200" doc:"How many deliveries to describe; 5 if left out."`
}

type inspection struct {
	Title       string       `json:"title"`
	Phase       Phase        `json:"phase" enum:"setup,planning,awaiting_review,applied,disrupted,closed"`
	Hours       string       `json:"hours"`
	Now         string       `json:"now,omitempty"`
	Order       []string     `json:"order"`
	Started     int          `json:"started,omitempty" doc:"How many at the head of the order have begun and cannot move."`
	Jobs        []string     `json:"jobs"`
	NextFrom    int          `json:"next_from,omitempty" doc:"Send it as from, for more deliveries."`
	Resources   []string     `json:"resources"`
	Disruptions []string     `json:"disruptions,omitempty"`
	Happened    []string     `json:"happened,omitempty" doc:"The latest records."`
	Pending     string       `json:"pending,omitempty" doc:"The proposal that waits for a person."`
	Rejection   *Rejection   `json:"rejection,omitempty"`
	Receipt     *PlanReceipt `json:"receipt,omitempty"`
	Next        string       `json:"next"`
}

func nextStep(s Shift, phase Phase) string {
	switch {
	case len(s.Order) == 0:
		return "A person must add deliveries to the board on the page."
	case phase == Setup:
		return "Get an order from optimize_schedule or compare_plans. A person must start the shift on the page before stage_schedule; the comparison still counts then."
	case phase == AwaitingReview:
		return "Wait: a person must confirm or reject the proposal on the page."
	case phase == Applied:
		return "Nothing, until something is recorded. undo_schedule proposes going back while there is a receipt."
	case phase == Closed:
		return "review_shift gives the grade."
	}
	return "Get an order from optimize_schedule or compare_plans, then propose it with stage_schedule."
}

func inspectBoard(c *action.Call, s *shiftItem, in inspectInput) (inspection, error) {
	body, b := s.Body, s.Body.Board
	review, err := reviewOf(c, s)
	if err != nil {
		return inspection{}, err
	}
	result := inspection{
		Title: b.Title, Phase: review.Phase, Hours: strings.TrimSpace(b.Date + " " + period(b, b.Start, b.End)),
		Order: body.Order, Started: len(body.Progress.Frozen),
		Pending: review.Pending, Rejection: review.Rejection, Receipt: review.Receipt, Next: nextStep(body, review.Phase),
	}
	if body.Progress.Now > b.Start {
		result.Now = b.Clock(body.Progress.Now)
	}
	from := min(max(in.From, 1)-1, len(body.Order))
	until := min(from+cmp.Or(in.Limit, 5), len(body.Order))
	if until < len(body.Order) {
		result.NextFrom = until + 1
	}
	for _, id := range body.Order[from:until] {
		job, _ := b.Job(id)
		result.Jobs = append(result.Jobs, describeJob(b, job))
	}
	for _, resource := range b.Resources {
		result.Resources = append(result.Resources, describeResource(b, resource))
	}
	result.Disruptions = disruptionsOf(b).ids
	for _, event := range body.Log[max(0, len(body.Log)-4):] {
		result.Happened = append(result.Happened, event.Text)
	}
	return result, focus(c, s, "queue", nil)
}

func period(b sequence.Board, from, until int) string {
	if until <= from {
		return b.Clock(from)
	}
	return b.Clock(from) + "-" + b.Clock(until)
}

// describeJob puts a delivery in one line, which costs an agent a third of what
// an object would.
func describeJob(b sequence.Board, job sequence.Job) string {
	var steps []string
	for _, step := range job.Steps {
		steps = append(steps, fmt.Sprint(step.Resource, " ", step.Duration))
	}
	parts := []string{"arrives " + period(b, job.Arrival, job.ArriveBy), strings.Join(steps, " then "), "due " + b.Clock(b.Due(job))}
	if job.Priority != "" && job.Priority != sequence.Normal {
		parts = append(parts, string(job.Priority))
	}
	if len(job.After) > 0 {
		parts = append(parts, "after "+strings.Join(job.After, " and "))
	}
	parts = slices.DeleteFunc(append(parts, job.Package), func(part string) bool { return part == "" })
	return strings.TrimSpace(job.ID+" "+job.Name) + ": " + strings.Join(parts, ", ")
}

func describeResource(b sequence.Board, r sequence.Resource) string {
	text := fmt.Sprintf("%s x%d", r.Name, r.Capacity)
	for _, open := range r.Hours {
		text += ", open " + period(b, open.From, open.Until)
	}
	if r.Changeover > 0 {
		text += ", changeover " + b.Length(r.Changeover)
	}
	return text
}
