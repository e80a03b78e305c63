package cpm

import "github.com/holdpoint/holdpoint/internal/engine/calendar"

// freeFloat returns how far an activity can slip before a successor's early
// dates move, or the project's finish if it has no successor.
func (p *Pass) freeFloat(i int32) Minutes {
	c := p.nodes[i].calendar
	bounds := open()
	if !p.nodes[i].linked {
		bounds.finish = p.finish
	}
	for _, link := range p.outgoing.of(i) {
		if e := p.edge(link); e.backward {
			bounds = bounds.lowered(e.fromStart, p.lessLag(p.slots[link], p.early[e.to].at(e.toStart)))
		}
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
			bounds = bounds.raised(true, p.latest[i].start)
			next--
		}
		p.placeEarly(i, bounds)
		if !p.nodes[i].complete {
			p.finish = max(p.finish, p.early[i].finish)
		}
	}
}
