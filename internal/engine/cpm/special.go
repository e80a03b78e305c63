package cpm

import "github.com/holdpoint/holdpoint/internal/engine/calendar"

// placeSpecialEarly handles what few activities have: a levelling delay, an
// expected finish, constraints that overrule logic, and crews.
func (p *Pass) placeSpecialEarly(i int32, bounds ends) ends {
	s, v := p.Schedule, &p.nodes[i]
	a := &s.Activities[i]
	if a.Delay != 0 && a.Status == NotStarted {
		bounds.start = earliest(v.calendar, v.kind, p.used[i], bounds).start + Time(a.Delay)
	}
	if expected := s.expectedFinish(a); expected != 0 {
		if work := v.calendar.Work(bounds.start, expected); work > 0 {
			p.used[i] = work
		}
	}
	dates := p.layEarly(i, bounds)
	for _, c := range a.Constraints {
		if !a.bindsTo(c) || !s.Options.overrulesLogic(c.Type) || *dates.at(c.Type.OnStart()) <= c.Date {
			continue
		}
		// Even a mandatory date puts no remaining work in the past.
		held := ends{start: p.earliestStart(int(i))}
		held.raise(c.Type.OnStart(), c.Date)
		dates = p.layEarly(i, held)
	}
	return dates
}

func (p *Pass) layEarly(i int32, bounds ends) ends {
	v, a := &p.nodes[i], &p.Schedule.Activities[i]
	if len(a.Crews) == 0 {
		return earliest(v.calendar, v.kind, p.used[i], bounds)
	}
	span := ends{start: calendar.Never}
	for _, crew := range a.Crews {
		dates := earliest(p.calendars[crew.Calendar], v.kind, scale(crew.Remaining, p.used[i], a.Remaining), bounds)
		span = ends{min(span.start, dates.start), max(span.finish, dates.finish)}
	}
	return span
}

func (p *Pass) placeSpecialLate(i int32, bounds ends) ends {
	v, a := &p.nodes[i], &p.Schedule.Activities[i]
	for _, c := range a.Constraints {
		switch {
		case !a.bindsTo(c):
		case c.Type == MandatoryFinish:
			bounds = ends{calendar.Never, c.Date}
		case c.Type == MandatoryStart:
			// The finish bound only has to lie beyond the work.
			bounds = ends{c.Date, v.calendar.Add(c.Date, p.used[i]+1)}
		}
	}
	if len(a.Crews) == 0 {
		return latest(v.calendar, v.kind, p.used[i], bounds)
	}
	span := ends{start: calendar.Never}
	for _, crew := range a.Crews {
		dates := latest(p.calendars[crew.Calendar], v.kind, scale(crew.Remaining, p.used[i], a.Remaining), bounds)
		span = ends{min(span.start, dates.start), max(span.finish, dates.finish)}
	}
	return span
}

// stretch gives a level-of-effort activity the span of what it is linked to.
// An end that no link holds follows from the other and the duration.
func (r *Result) stretch(i int) {
	s, v := r.Schedule, &r.nodes[i]
	early, late := ends{start: calendar.Never}, ends{start: calendar.Never}
	widen := func(start bool, other int32, otherStart bool, link int32, lag Minutes) {
		if r.nodes[other].kind.Spans() {
			return
		}
		dates, c := &r.Dates[other], r.edges[link].calendar
		earlyDate, lateDate := dates.Finish, dates.LateFinish
		if otherStart {
			earlyDate, lateDate = dates.Start, dates.LateStart
		}
		if start {
			early.start, late.start = min(early.start, c.Add(earlyDate, lag)), min(late.start, c.Add(lateDate, lag))
		} else {
			early.finish, late.finish = max(early.finish, c.Add(earlyDate, lag)), max(late.finish, c.Add(lateDate, lag))
		}
	}
	for _, link := range r.Incoming(i) {
		e := &r.edges[link]
		widen(e.toStart, e.from, e.fromStart, link, s.Links[link].Lag)
	}
	for _, link := range r.Outgoing(i) {
		e := &r.edges[link]
		widen(e.fromStart, e.to, e.toStart, link, -s.Links[link].Lag)
	}
	settle := func(span ends) ends {
		if span.start == calendar.Never || s.Activities[i].Status != NotStarted {
			span.start = 0
		}
		span.start = max(span.start, v.floor.start, s.Start)
		work := s.Activities[i].Remaining
		if span.finish != 0 {
			work = max(v.calendar.Work(span.start, span.finish), 0)
		}
		return earliest(v.calendar, Task, work, ends{start: span.start})
	}
	r.record(i, settle(early), settle(late))
}

// summarise gives each WBS summary activity the span of the work under its heading.
func (r *Result) summarise(summaries []int) {
	s := r.Schedule
	type span struct{ early, late ends }
	empty := span{ends{start: calendar.Never}, ends{start: calendar.Never}}
	join := func(a, b span) span {
		return span{
			ends{min(a.early.start, b.early.start), max(a.early.finish, b.early.finish)},
			ends{min(a.late.start, b.late.start), max(a.late.finish, b.late.finish)},
		}
	}
	// The entry after the last heading is the whole project.
	spans := make([]span, len(s.WBS)+1)
	slot := func(node int) *span { return &spans[(node+len(spans))%len(spans)] }
	for i := range spans {
		spans[i] = empty
	}
	for _, i := range r.order {
		if d, under := &r.Dates[i], slot(s.Activities[i].WBS); !r.nodes[i].complete {
			*under = join(*under, span{ends{d.EarlyStart, d.EarlyFinish}, ends{d.LateStart, d.LateFinish}})
		}
	}
	for node := len(s.WBS) - 1; node >= 0; node-- {
		parent := slot(s.WBS[node].Parent)
		*parent = join(*parent, spans[node])
	}
	for _, i := range summaries {
		under := *slot(s.Activities[i].WBS)
		if under == empty {
			now := ends{s.Now(), s.Now()}
			under = span{now, now}
		}
		r.record(i, under.early, under.late)
	}
}
