package cpm

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
)

// A Pass holds the working memory for scheduling a network again and again
// with other durations and lags. One goroutine uses it at a time.
type Pass struct {
	*Network
	// Durations are the remaining durations to use. They start as the schedule's.
	Durations []Minutes

	lags   []Minutes // as edges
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
func (p *Pass) SetLag(link int, lag Minutes) { p.lags[p.slots[link]] = p.remainingLag(link, lag) }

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
	for slot, end := p.incoming.slots(i); slot < end; slot++ {
		if e := &p.edges[slot]; e.forward {
			bounds = bounds.raised(e.toStart, p.boundAt(slot))
		}
	}
	return bounds
}

// bound returns the instant before which a link lets nothing happen.
func (p *Pass) bound(link int32) Time { return p.boundAt(p.slots[link]) }

func (p *Pass) boundAt(slot int32) Time {
	e := &p.edges[slot]
	t := e.origin
	if t == 0 {
		t = p.early[e.from].at(e.fromStart)
	}
	if lag := p.lags[slot]; lag != 0 && !e.lagless {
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

// backward computes late dates. Each activity hands its bounds to its
// predecessors, so that this pass too reads the edges in the order in which they lie.
func (p *Pass) backward() {
	end := cmp.Or(p.Schedule.MustFinish, p.finish)
	for i := range p.latest {
		p.latest[i] = ends{calendar.Never, end}
	}
	for _, i := range slices.Backward(p.order) {
		dates := p.placeLate(i, p.latest[i])
		p.latest[i] = dates
		for slot, end := p.incoming.slots(i); slot < end; slot++ {
			if e := &p.edges[slot]; e.backward {
				t := e.target
				if t == 0 {
					t = dates.at(e.toStart)
				}
				p.latest[e.from] = p.latest[e.from].lowered(e.fromStart, p.lessLag(slot, t))
			}
		}
	}
}

func (p *Pass) lessLag(slot int32, t Time) Time {
	if lag := p.lags[slot]; lag != 0 {
		return p.edges[slot].calendar.Add(t, -lag)
	}
	return t
}

func (p *Pass) placeLate(i int32, bounds ends) ends {
	v := &p.nodes[i]
	bounds = ends{min(bounds.start, v.ceiling.start), min(bounds.finish, v.ceiling.finish)}
	if p.Schedule.Options.OpenEndsCritical && !v.linked && !v.complete {
		bounds.finish = min(bounds.finish, p.early[i].finish)
	}
	switch {
	case v.complete || v.point:
		t := min(bounds.start, bounds.finish)
		return ends{t, t}
	case v.special:
		return p.placeSpecialLate(i, bounds)
	default:
		return latest(v.calendar, v.kind, p.used[i], bounds)
	}
}
