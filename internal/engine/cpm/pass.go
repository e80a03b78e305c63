package cpm

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
)

// A Pass holds the working memory for scheduling a network again and again
// with other durations and lags. One goroutine uses it at a time.
type Pass struct {
	*Network
	// Durations are the remaining durations to use. They start as the schedule's.
	Durations []Minutes

	lags   []Minutes
	used   []Minutes // the durations after expected finishes
	early  []ends
	latest []ends
	finish Time
	stack  []int32
}

// NewPass returns a pass with the schedule's own durations and lags.
func (n *Network) NewPass() *Pass {
	count := len(n.nodes)
	p := &Pass{
		Network: n, Durations: make([]Minutes, count), lags: make([]Minutes, len(n.edges)),
		used: make([]Minutes, count), early: make([]ends, count), latest: make([]ends, count),
		stack: make([]int32, 0, count),
	}
	for i := range n.Schedule.Activities {
		if a := &n.Schedule.Activities[i]; a.Status != Complete && !a.Type.Milestone() {
			p.Durations[i] = a.Remaining
		}
	}
	for i := range n.Schedule.Links {
		p.SetLag(i, n.Schedule.Links[i].Lag)
	}
	return p
}

// SetLag gives a link another lag.
func (p *Pass) SetLag(link int, lag Minutes) { p.lags[link] = p.remainingLag(link, lag) }

// Finish returns the early finish of activity i, or the project's for None.
func (p *Pass) Finish(i int) Time {
	if i == None {
		return p.finish
	}
	return p.early[i].finish
}

// Run computes early and late dates.
func (p *Pass) Run() {
	p.Forward()
	if len(p.late) > 0 && p.Schedule.Options.MSProject {
		p.backward()
		p.startAtLateDates()
	} else {
		p.slide()
	}
	p.backward()
}

// Forward computes early dates only, with nothing put as late as possible.
func (p *Pass) Forward() {
	p.finish = 0
	var lastActual Time
	for _, i := range p.order {
		p.placeEarly(i, p.earlyBounds(i))
		if p.nodes[i].complete {
			lastActual = max(lastActual, p.Schedule.Activities[i].ActualFinish)
		} else {
			p.finish = max(p.finish, p.early[i].finish)
		}
	}
	if p.finish == 0 || p.Schedule.Options.MSProject {
		p.finish = max(p.finish, lastActual)
	}
}

func (p *Pass) earlyBounds(i int32) ends {
	bounds := p.nodes[i].floor
	for _, link := range p.incoming.of(i) {
		if e := &p.edges[link]; e.forward {
			bounds.raise(e.toStart, p.bound(link))
		}
	}
	return bounds
}

// bound returns the instant before which a link lets nothing happen.
func (p *Pass) bound(link int32) Time {
	e := &p.edges[link]
	t := e.origin
	if t == 0 {
		t = *p.early[e.from].at(e.fromStart)
	}
	if lag := p.lags[link]; lag != 0 && !e.lagless {
		return e.calendar.Add(t, lag)
	}
	return t
}

func (p *Pass) placeEarly(i int32, bounds ends) {
	v := &p.nodes[i]
	p.used[i] = p.Durations[i]
	switch {
	case v.complete || v.point:
		// Finished work passes dates through untouched, as a point does.
		t := max(bounds.start, bounds.finish)
		p.early[i] = ends{t, t}
	case v.special:
		p.early[i] = p.placeSpecialEarly(i, bounds)
	default:
		p.early[i] = earliest(v.calendar, v.kind, p.used[i], bounds)
	}
}

// earliest lays work on a calendar as early as the bounds allow, unbroken.
func earliest(c *calendar.Calendar, kind Type, work Minutes, bounds ends) ends {
	position := c.Position(bounds.start)
	if bounds.finish > bounds.start {
		position = max(position, c.Position(bounds.finish)-work)
	}
	if work == 0 {
		t := c.FinishAt(position)
		if kind != FinishMilestone || t < max(bounds.start, bounds.finish) {
			t = c.StartAt(position)
		}
		return ends{t, t}
	}
	finish := c.FinishAt(position + work)
	if finish < bounds.finish {
		// The bound lies in the break after the work, so P6 writes the break's end.
		finish = c.StartAt(position + work)
	}
	return ends{c.StartAt(position), finish}
}

// latest mirrors earliest.
func latest(c *calendar.Calendar, kind Type, work Minutes, bounds ends) ends {
	position := c.Position(bounds.finish)
	if bounds.start < bounds.finish {
		position = min(position, c.Position(bounds.start)+work)
	}
	if work == 0 {
		t := c.StartAt(position)
		if kind != StartMilestone || t > min(bounds.start, bounds.finish) {
			t = c.FinishAt(position)
		}
		return ends{t, t}
	}
	start := c.StartAt(position - work)
	if start > bounds.start {
		start = c.FinishAt(position - work)
	}
	return ends{start, c.FinishAt(position)}
}

func (p *Pass) backward() {
	s := p.Schedule
	end := p.finish
	if s.MustFinish != 0 {
		end = s.MustFinish
	}
	for _, i := range slices.Backward(p.order) {
		v := &p.nodes[i]
		bounds, linked := p.successorBounds(i, p.latest, true)
		bounds = ends{min(bounds.start, v.ceiling.start), min(bounds.finish, v.ceiling.finish, end)}
		if !linked && s.Options.OpenEndsCritical && !v.complete {
			bounds.finish = min(bounds.finish, p.early[i].finish)
		}
		switch {
		case v.complete || v.point:
			t := min(bounds.start, bounds.finish)
			p.latest[i] = ends{t, t}
		case v.special:
			p.latest[i] = p.placeSpecialLate(i, bounds)
		default:
			p.latest[i] = latest(v.calendar, v.kind, p.used[i], bounds)
		}
	}
}

// successorBounds returns how late an activity's ends may be if its
// successors keep the given dates, and whether any successor binds it.
func (p *Pass) successorBounds(i int32, dates []ends, useActuals bool) (bounds ends, linked bool) {
	bounds = open()
	for _, link := range p.outgoing.of(i) {
		e := &p.edges[link]
		if !e.backward {
			continue
		}
		t := *dates[e.to].at(e.toStart)
		if useActuals && e.target != 0 {
			t = e.target
		}
		if lag := p.lags[link]; lag != 0 {
			t = e.calendar.Add(t, -lag)
		}
		bounds.lower(e.fromStart, t)
		linked = true
	}
	return bounds, linked
}

// freeFloat returns how far an activity can slip before a successor's early
// dates move, or the project's finish if it has no successor.
func (p *Pass) freeFloat(i int32) Minutes {
	c := p.nodes[i].calendar
	bounds, linked := p.successorBounds(i, p.early, false)
	if !linked {
		bounds.finish = p.finish
	}
	free := Minutes(calendar.Never)
	if bounds.finish != calendar.Never {
		free = c.Work(p.early[i].finish, bounds.finish)
	}
	if bounds.start != calendar.Never {
		free = min(free, c.Work(p.early[i].start, bounds.start))
	}
	return max(free, 0)
}

// slide moves as-late-as-possible work up to its successors' early dates, as
// P6 does. Successors go first, so that chains slide together.
func (p *Pass) slide() {
	for _, i := range p.late {
		v := &p.nodes[i]
		free := min(p.freeFloat(i), v.calendar.Work(p.early[i].finish, p.finish))
		if free <= 0 {
			continue
		}
		start := v.calendar.StartAt(v.calendar.Position(p.early[i].start) + free)
		if v.kind == FinishMilestone {
			start = v.calendar.Add(p.early[i].start, free)
		}
		p.early[i] = earliest(v.calendar, v.kind, p.used[i], ends{start: start})
	}
}

// startAtLateDates is MS Project's "as late as possible": the task takes its
// late dates and pushes its successors.
func (p *Pass) startAtLateDates() {
	next := len(p.late) - 1
	for _, i := range p.order {
		bounds := p.earlyBounds(i)
		if next >= 0 && p.late[next] == i {
			bounds.raise(true, p.latest[i].start)
			next--
		}
		p.placeEarly(i, bounds)
		if !p.nodes[i].complete {
			p.finish = max(p.finish, p.early[i].finish)
		}
	}
}
