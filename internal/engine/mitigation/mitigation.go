// Package mitigation finds the cheapest way to win back working days, given
// what may be shortened or overlapped and at what price. Every candidate is
// scheduled in full, so the search follows the critical path as it moves, on
// real calendars. It says whether it proved its answer the cheapest.
package mitigation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// Limits on a search.
const (
	MaxLevers = 200
	MaxDays   = 365
	// effort is the default number of activities that a search may schedule in all.
	effort = 60_000_000
	// priceScale is the number of decimals in which prices are summed exactly.
	priceScale = 4
)

// A Lever is something that can be bought by the day.
type Lever struct {
	Activity    string          `json:"activity" doc:"The activity to shorten, or to start early."`
	Predecessor string          `json:"predecessor,omitempty" doc:"If given, the activity overlaps this predecessor and is not shortened."`
	MaxDays     int             `json:"max_days" minimum:"1" maximum:"365"`
	CostPerDay  decimal.Decimal `json:"cost_per_day"`
}

// A Request asks for so many working days.
type Request struct {
	// Without levers, the plan only suggests some.
	Levers []Lever
	Days   int
	// Currency is that of the prices, for the summary.
	Currency string
	// Milestone is the activity to bring forward; empty is the project's finish.
	Milestone string
	// MaxTries bounds the schedules tried. Zero picks by the size of the network.
	MaxTries int
}

// A Plan is the best that the search found.
type Plan struct {
	Summary string `json:"summary"`
	Reached bool   `json:"reached" doc:"Whether it wins all the days asked for. If not, it wins as many as were found possible."`
	Proven  bool   `json:"proven" doc:"Whether the search was complete, so that nothing is cheaper."`
	Tried   int    `json:"tried" doc:"Schedules computed."`

	DaysWon      float64         `json:"days_won"`
	FinishBefore cpm.Time        `json:"finish_before"`
	Finish       cpm.Time        `json:"finish"`
	Cost         decimal.Decimal `json:"cost"`
	Uses         []Use           `json:"uses"`
	// Change is the plan, ready to try or to apply.
	Change     impact.Change `json:"change"`
	Candidates []Candidate   `json:"candidates,omitempty" doc:"Without levers: the work that is most worth shortening."`
}

// A Use is how far a plan pulls one lever.
type Use struct {
	Activity    string          `json:"activity"`
	Name        string          `json:"name"`
	Predecessor string          `json:"predecessor,omitempty"`
	Days        int             `json:"days"`
	Cost        decimal.Decimal `json:"cost"`
}

// Cheapest searches for a plan. An error is a fault in the request, or the context's.
func Cheapest(ctx context.Context, r *cpm.Result, request Request) (*Plan, error) {
	if request.Days < 1 || request.Days > MaxDays || len(request.Levers) > MaxLevers {
		return nil, fmt.Errorf("ask for 1 to %d days, with at most %d things that may be shortened or overlapped", MaxDays, MaxLevers)
	}
	target := cpm.None
	if request.Milestone != "" {
		var err error
		if target, err = r.Target(request.Milestone); err != nil {
			return nil, err
		}
	}
	if len(request.Levers) == 0 {
		return suggest(ctx, r, target, request.Days)
	}
	s, err := newSearch(r, target, request)
	if err != nil {
		return nil, err
	}
	best := s.solve(ctx, request.Days)
	reached := best != nil
	// Fewer days are possible whenever more are, so the most is found by halving.
	for low, high := 0, request.Days; !reached && low+1 < high; {
		middle := (low + high) / 2
		if days := s.solve(ctx, middle); days != nil {
			best, low = days, middle
		} else {
			high = middle
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return s.plan(request, best, reached), nil
}

func newSearch(r *cpm.Result, target int, request Request) (*search, error) {
	s := &search{
		r: r, target: target, budget: cmp.Or(request.MaxTries, triesFor(r)), proven: true,
		onActivity: map[int]int{}, onLink: map[int]int{},
	}
	schedule := r.Schedule.Clone()
	for _, lever := range request.Levers {
		if err := s.addLever(schedule, lever); err != nil {
			return nil, err
		}
	}
	network, err := cpm.Compile(schedule)
	if err != nil {
		return nil, err
	}
	s.pass, s.days, s.frozen = network.NewPass(), make([]int, len(s.levers)), make([]bool, len(s.levers))
	s.monotone = !slices.ContainsFunc(s.levers, s.canBackfire)
	return s, nil
}

func (s *search) addLever(schedule *cpm.Schedule, given Lever) error {
	i, err := s.r.Lookup(given.Activity)
	if err != nil {
		return err
	}
	a := &schedule.Activities[i]
	if given.MaxDays < 1 || given.MaxDays > MaxDays || given.CostPerDay.IsNegative() || given.CostPerDay.GreaterThan(decimal.New(1, 9)) {
		return fmt.Errorf("%s needs from 1 to %d days, at a price from zero to a billion", a.Code, MaxDays)
	}
	l := lever{activity: i, most: given.MaxDays, price: given.CostPerDay.Shift(priceScale).Round(0).IntPart()}
	owner, keys := s.onActivity, []int{i}
	switch {
	case given.Predecessor != "":
		if l.links, err = impact.LinksBetween(s.r, given.Predecessor, given.Activity); err != nil {
			return err
		}
		owner, keys = s.onLink, l.links
	case !a.Open() || a.Type.Milestone():
		return fmt.Errorf("%s has no remaining work to shorten", a.Label())
	default:
		a.SetRemaining(s.r.Dates[i].Remaining)
		l.most = min(l.most, spareDays(s.r, i))
	}
	for _, key := range keys {
		if _, again := owner[key]; again {
			return errors.New(a.Code + " is offered twice in the same way")
		}
		owner[key] = len(s.levers)
	}
	s.levers = append(s.levers, l)
	return nil
}

func (s *search) plan(request Request, days []int, reached bool) *Plan {
	plan := &Plan{Reached: reached, Proven: s.proven, Tried: s.tried, FinishBefore: s.r.FinishOf(s.target), Uses: []Use{}}
	s.setAll(days)
	s.pass.Forward()
	plan.Finish = s.pass.Finish(s.target)
	plan.DaysWon = s.r.Days(s.target, s.r.Calendar(s.target).Work(plan.Finish, plan.FinishBefore))
	var steps []string
	for i, used := range days {
		if used == 0 {
			continue
		}
		given, a := request.Levers[i], &s.r.Schedule.Activities[s.levers[i].activity]
		use := Use{Activity: a.Code, Name: a.Name, Predecessor: given.Predecessor, Days: used, Cost: given.CostPerDay.Mul(decimal.NewFromInt(int64(used)))}
		plan.Uses, plan.Cost = append(plan.Uses, use), plan.Cost.Add(use.Cost)
		if given.Predecessor == "" {
			plan.Change.Shorten = append(plan.Change.Shorten, impact.Shortening{Activity: a.Code, Days: float64(used)})
			steps = append(steps, fmt.Sprintf("shorten %s by %s", a.Code, phrase.Count(used, "day")))
		} else {
			plan.Change.Overlap = append(plan.Change.Overlap, impact.Overlap{Predecessor: given.Predecessor, Successor: a.Code, Days: float64(used)})
			steps = append(steps, fmt.Sprintf("overlap %s with %s by %s", a.Code, given.Predecessor, phrase.Count(used, "day")))
		}
	}
	plan.Summary = plan.summarise(request, strings.Join(steps, ", "))
	return plan
}

func (p *Plan) summarise(request Request, steps string) string {
	price := phrase.Join(" ", request.Currency, cost.Format(p.Cost))
	text := fmt.Sprintf("To win %s, %s. At the prices given, that costs %s and finishes on %s.",
		phrase.Count(p.DaysWon, "working day"), steps, price, p.Finish.Words())
	switch {
	case len(p.Uses) == 0 && p.Proven:
		return "What is offered buys nothing: no combination of it brings the finish forward by a day."
	case len(p.Uses) == 0:
		return fmt.Sprintf("None of the %d schedules tried wins a day. The search stopped at its limit.", p.Tried)
	case !p.Reached:
		text = fmt.Sprintf("No plan was found for %s. %s", phrase.Count(request.Days, "working day"), text)
	}
	if p.Proven {
		return text + " The search was complete, so nothing offered does better."
	}
	return text + fmt.Sprintf(" It is the best of %d schedules tried; the search stopped at its limit.", p.Tried)
}
