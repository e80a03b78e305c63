package mitigation

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// A lever shortens an activity, or with links overlaps it with a predecessor.
type lever struct {
	activity int
	links    []int
	most     int
	price    int64
}

// A search is branch and bound over whole days.
//
// Whatever plan reaches the goal must shorten the path that drives the finish
// now. So a node branches on that path's levers alone: branch k buys one more
// day of lever k and rules out any more of those before it. No plan is visited
// twice, and none that could be cheapest is missed.
type search struct {
	r      *cpm.Result
	pass   *cpm.Pass
	target int

	levers             []lever
	onActivity, onLink map[int]int
	monotone           bool // pulling a lever never makes anything later

	days   []int
	frozen []bool
	goal   cpm.Minutes // the position on the target's calendar to finish by

	best     []int
	bestCost int64

	tried, budget, stopAt int
	proven                bool
}

// canBackfire reports whether shortening an activity can delay another: held
// by its finish, it starts later, and so does what follows its start.
func (s *search) canBackfire(l lever) bool {
	schedule := s.r.Schedule
	leadsFromStart := slices.ContainsFunc(s.r.Outgoing(l.activity), func(link int32) bool { return schedule.Links[link].Type.FromStart() })
	if l.links != nil || !leadsFromStart {
		return false
	}
	return schedule.Activities[l.activity].Constraints != [2]cpm.Constraint{} || len(schedule.Outside) > 0 ||
		slices.ContainsFunc(s.r.Incoming(l.activity), func(link int32) bool { return !schedule.Links[link].Type.ToStart() })
}

func (s *search) set(i, days int) {
	l, schedule := &s.levers[i], s.pass.Schedule
	s.days[i] = days
	if l.links == nil {
		s.pass.Durations[l.activity] = schedule.Activities[l.activity].Remaining - schedule.CalendarOf(l.activity).FromDays(float64(days))
	}
	for _, link := range l.links {
		s.pass.SetLag(link, schedule.Links[link].Lag-s.r.LagOfDays(link, float64(days)))
	}
}

// setAll sets every lever; nil is none pulled.
func (s *search) setAll(days []int) {
	for i := range s.levers {
		if days == nil {
			s.set(i, 0)
		} else {
			s.set(i, days[i])
		}
	}
}

// shortfall schedules the present plan and returns the working time still to win.
func (s *search) shortfall() cpm.Minutes {
	s.tried++
	s.pass.Forward()
	return s.r.Calendar(s.target).Position(s.pass.Finish(s.target)) - s.goal
}

func (s *search) day() cpm.Minutes {
	if s.target == cpm.None {
		return s.r.Schedule.Calendars[s.r.Schedule.Calendar].FromDays(1)
	}
	return s.r.Schedule.CalendarOf(s.target).FromDays(1)
}

// solve returns the cheapest plan found that wins so many days, or nil.
func (s *search) solve(ctx context.Context, days int) []int {
	s.goal = s.r.Calendar(s.target).Position(s.r.FinishOf(s.target)) - cpm.Minutes(days)*s.day()
	s.best, s.bestCost = nil, math.MaxInt64
	// Each attempt may use half of what is left, so that later ones have some.
	s.stopAt = s.tried + max((s.budget-s.tried)/2, 1)
	s.setAll(nil)
	if s.reachable() {
		// Everything at once, trimmed, is a plan even if the search is cut short.
		s.pullFree()
		if s.shortfall() <= 0 {
			s.keep()
		}
		s.setAll(nil)
		s.branch(ctx, 0)
	}
	return s.best
}

func (s *search) pullFree() {
	for i, l := range s.levers {
		if !s.frozen[i] {
			s.set(i, l.most)
		}
	}
}

// reachable reports whether the levers not ruled out could still reach the goal.
func (s *search) reachable() bool {
	if !s.monotone {
		return true
	}
	present := slices.Clone(s.days)
	s.pullFree()
	defer s.setAll(present)
	return s.shortfall() <= 0
}

func (s *search) branch(ctx context.Context, cost int64) {
	if s.tried >= s.stopAt || ctx.Err() != nil {
		s.proven = false
		return
	}
	short := s.shortfall()
	if short <= 0 {
		s.keep()
		return
	}
	candidates, needed := s.onDrivingPath(short)
	for k, i := range candidates {
		if least, possible := s.leastCost(candidates[k:], needed); !possible || cost+least >= s.bestCost || (k > 0 && !s.reachable()) {
			break
		}
		s.set(i, s.days[i]+1)
		s.branch(ctx, cost+s.levers[i].price)
		s.set(i, s.days[i]-1)
		s.frozen[i] = true
	}
	for _, i := range candidates {
		s.frozen[i] = false
	}
}

// onDrivingPath returns the free levers on the driving path, cheapest first,
// and at least how many of their days are needed. Where calendars differ along
// the path, one day bought can win several, so only one is certain.
func (s *search) onDrivingPath(short cpm.Minutes) (candidates []int, needed int) {
	calendar, uniform := s.r.Calendar(s.target), true
	consider := func(i int, ok bool) {
		if ok && !s.frozen[i] && s.days[i] < s.levers[i].most && !slices.Contains(candidates, i) {
			candidates = append(candidates, i)
		}
	}
	for _, step := range s.pass.DrivingPath(s.target) {
		i, ok := s.onActivity[step.Activity]
		consider(i, ok)
		a := &s.r.Schedule.Activities[step.Activity]
		uniform = uniform && s.r.Calendar(step.Activity) == calendar && len(a.Crews) == 0 && a.Delay == 0
		// The path's head may hang on a lag from finished work.
		for _, link := range s.r.Incoming(step.Activity) {
			if int(link) == step.Link || (step.Link == cpm.None && !s.r.Schedule.Activities[s.r.Schedule.Links[link].From].Open()) {
				i, ok = s.onLink[int(link)]
				consider(i, ok)
				uniform = uniform && s.r.LagCalendar(int(link)) == calendar
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b int) int { return cmp.Compare(s.levers[a].price, s.levers[b].price) })
	if !uniform {
		return candidates, 1
	}
	return candidates, int((short + s.day() - 1) / s.day())
}

// leastCost returns the price of the cheapest so many days among levers sorted by price.
func (s *search) leastCost(levers []int, days int) (cost int64, possible bool) {
	for _, i := range levers {
		take := min(days, s.levers[i].most-s.days[i])
		cost, days = cost+int64(take)*s.levers[i].price, days-take
	}
	return cost, days == 0
}

// keep gives back the days that the present plan can spare, dearest first,
// and records what is left if it is the cheapest so far.
func (s *search) keep() {
	present := slices.Clone(s.days)
	order := make([]int, len(s.levers))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.levers[b].price, s.levers[a].price) })
	var cost int64
	for _, i := range order {
		enough := s.days[i]
		for tooFew := -1; tooFew+1 < enough; {
			middle := (tooFew + enough) / 2
			if s.set(i, middle); s.shortfall() <= 0 {
				enough = middle
			} else {
				tooFew = middle
			}
		}
		s.set(i, enough)
		cost += int64(enough) * s.levers[i].price
	}
	if cost < s.bestCost {
		s.best, s.bestCost = slices.Clone(s.days), cost
	}
	s.setAll(present)
}
