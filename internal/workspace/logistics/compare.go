package logistics

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
)

func init() {
	action.On(Module, Shifts, action.Spec{
		Name: "compare_plans",
		Description: "Set a candidate order against the current one, normally and when disrupted, and say which ranks better. " +
			"Give the whole order, or moves from the current one. The comparison is kept and shown on the page, " +
			"and is what stage_schedule needs. The plan is unchanged.",
		Effect: action.Adds,
		Region: regionReview,
		Teach:  rules,
	}, untilClosed, comparePlans)
	action.On(Module, Shifts, action.Spec{
		Name: "optimize_schedule",
		Description: "Search for the best order for the worst of the disruptions, leaving started work alone. On a small board the answer " +
			"is proven best; on a large one it is the best found in the time, with a bound. The result is a comparison " +
			"that is shown on the page and can be staged once a person has started the shift. The plan is unchanged.",
		Effect: action.Adds,
		Region: regionReview,
		Teach:  rules,
	}, untilClosed, optimize)
}

// A Comparison records that an order was set against a shift's plan.
type Comparison struct {
	Shift string `json:"shift"`
	// Version is the shift's. Once the shift changes, the comparison no longer counts.
	Version int      `json:"version"`
	Order   []string `json:"order"`
	// Search says how far the solver got, if the order is its own.
	Search string `json:"search,omitempty"`
}

// Header files the comparison under its shift.
func (c Comparison) Header() item.Header {
	return item.Header{Title: "An order for " + c.Shift, Parent: c.Shift}
}

// Comparisons are the orders that have been tried.
var Comparisons = item.Kind[Comparison]{Name: "comparison", Prefix: "CMP"}

// stands reports whether the shift is as it was compared. Starting it moves its
// version, but changes nothing that was compared.
func (c Comparison) stands(s *shiftItem) bool {
	justStarted := s.Version == s.Body.StartedFrom+1
	return c.Version == s.Version || justStarted && c.Version == s.Body.StartedFrom
}

// currentComparisons returns those that stand, newest first.
func currentComparisons(c *action.Call, s *shiftItem) ([]*item.Item[Comparison], error) {
	const mostRemembered = 200
	all, err := Comparisons.List(c, item.Query{Parent: s.ID, NewestFirst: true, Limit: mostRemembered})
	return slices.DeleteFunc(all, func(it *item.Item[Comparison]) bool { return !it.Body.stands(s) }), err
}

type compareInput struct {
	Order []string `json:"order,omitempty" alias:"candidate,schedule,jobs" maxItems:"1000" doc:"Every delivery's id, once, first to last."`
	Moves []move   `json:"moves,omitempty" maxItems:"100" doc:"In place of order: changes to the current order, made one after another."`
	disruptionsInput
}

type move struct {
	Job   string `json:"job" alias:"delivery" maxLength:"200"`
	Place int    `json:"place" alias:"to,position" minimum:"1" doc:"Its new place, from 1."`
}

// Compared is how a candidate order does against the current one.
type Compared struct {
	Comparison string `json:"comparison" doc:"Give this to stage_schedule."`
	Judgement
	Moved     int    `json:"moved" doc:"How many places differ."`
	Current   Runs   `json:"current"`
	Candidate Runs   `json:"candidate"`
	Next      string `json:"next,omitempty" doc:"What must happen before it can be staged."`
}

func comparePlans(c *action.Call, s *shiftItem, in compareInput) (Compared, error) {
	order, err := in.candidate(c, s.Body)
	if err != nil {
		return Compared{}, err
	}
	against, err := readDisruptions(c, s.Body, in.Disruptions)
	if err != nil {
		return Compared{}, err
	}
	return compare(c, s, Comparison{Order: order}, against)
}

func (in compareInput) candidate(c *action.Call, s Shift) ([]string, error) {
	if (len(in.Order) == 0) == (len(in.Moves) == 0) {
		return nil, refusal.New(refusal.InvalidInput, "Give either order or moves.").
			Then("inspect_board gives the current order.")
	}
	if len(in.Order) > 0 {
		return readOrder(c, s, in.Order)
	}
	order, jobs := slices.Clone(s.Order), jobsOf(s.Board)
	for _, m := range in.Moves {
		id, err := jobs.find(c, m.Job)
		if err != nil {
			return nil, err
		}
		if m.Place > len(order) {
			return nil, refusal.New(refusal.InvalidInput, "There is no place %d: the order has %d.", m.Place, len(order))
		}
		order = slices.Insert(slices.DeleteFunc(order, func(other string) bool { return other == id }), m.Place-1, id)
	}
	return order, checkOrder(c, s, order)
}

// A Judgement is how a candidate ranks against the current order.
type Judgement struct {
	Verdict   string `json:"verdict" enum:"better,same,worse"`
	DecidedBy string `json:"decided_by,omitempty"`
	// The worst case ranks first, so a better order can cost something on a normal day.
	Caution string `json:"caution,omitempty"`
}

func judge(candidate, current sequence.Outlook) Judgement {
	sign, decidedBy := candidate.Compare(current)
	judgement := Judgement{Verdict: [...]string{"better", "same", "worse"}[sign+1], DecidedBy: decidedBy}
	if more := candidate.Normal.Metrics.Late - current.Normal.Metrics.Late; sign < 0 && more > 0 {
		judgement.Caution = fmt.Sprintf("It does better when disrupted, but makes %d more late if nothing goes wrong.", more)
	}
	return judgement
}

// compare keeps the comparison, unless the same one is kept, and shows it.
func compare(c *action.Call, s *shiftItem, comparison Comparison, against []sequence.Disruption) (Compared, error) {
	comparison.Shift, comparison.Version = s.ID, s.Version
	kept, err := findComparison(c, s, comparison.Order)
	if err == nil && (kept == nil || comparison.Search != "" && comparison.Search != kept.Body.Search) {
		kept, err = Comparisons.Create(c, comparison)
	}
	if err != nil {
		return Compared{}, err
	}
	day := s.Body.day()
	current, candidate := day.Outlook(s.Body.Order, against), day.Outlook(comparison.Order, against)
	result := Compared{
		Comparison: kept.ID, Moved: sequence.Moved(s.Body.Order, comparison.Order),
		Current: runsOf(day.Board, current), Candidate: runsOf(day.Board, candidate),
	}
	result.Judgement = judge(candidate, current)
	if s.Body.Phase == Setup {
		result.Next = "A person must start the shift on the page before this order can be staged."
	}
	c.Note("Compared an order for %s: %s", s.ID, result.Verdict)
	shown := ""
	if len(against) == 1 {
		shown = shownCase(s.Body, candidate)
	}
	return result, focus(c, s, "queue", selection{"comparison": kept.ID, "disruption": shown})
}

// findComparison returns the comparison of that very order that stands, or nil.
func findComparison(c *action.Call, s *shiftItem, order []string) (*item.Item[Comparison], error) {
	current, err := currentComparisons(c, s)
	for _, comparison := range current {
		if slices.Equal(comparison.Body.Order, order) {
			return comparison, nil
		}
	}
	return nil, err
}

type optimizeInput struct {
	Seconds float64 `json:"seconds,omitempty" minimum:"0.05" maximum:"30" doc:"The longest to search; 2 if left out. It stops sooner with a proof."`
	disruptionsInput
}

type optimized struct {
	Order  []string `json:"order"`
	Proven bool     `json:"proven" doc:"Set if no order ranks better."`
	Search string   `json:"search" doc:"How much was searched, and the bound."`
	Compared
}

func optimize(c *action.Call, s *shiftItem, in optimizeInput) (optimized, error) {
	against, err := readDisruptions(c, s.Body, in.Disruptions)
	if err != nil {
		return optimized{}, err
	}
	ctx, cancel := context.WithTimeout(c.Context(), time.Duration(cmp.Or(in.Seconds, 2)*float64(time.Second)))
	defer cancel()
	day := s.Body.day()
	solution := day.Solve(ctx, s.Body.Order, sequence.Search{Against: against, Workers: runtime.GOMAXPROCS(0)})
	if err := c.Context().Err(); err != nil {
		return optimized{}, err
	}
	result := optimized{Order: solution.Order, Proven: solution.Proven, Search: day.Verdict(solution)}
	var names []string
	for _, disruption := range against {
		names = append(names, disruption.Name)
	}
	search := result.Search + " Disruptions planned for: " + brief(names, "; ") + "."
	result.Compared, err = compare(c, s, Comparison{Order: solution.Order, Search: search}, against)
	return result, err
}
