package cpm

import "github.com/holdpoint/holdpoint/internal/engine/calendar"

// stretch gives a level-of-effort activity the span of what it is linked to.
// An end that no link holds follows from the other and the duration.
func (r *Result) stretch(i int) {
	s, v := r.Schedule, &r.nodes[i]
	early, late := ends{start: calendar.Never}, ends{start: calendar.Never}
	widen := func(start bool, other int32, otherStart bool, link int32, lag Minutes) {
		if r.nodes[other].kind.Spans() {
			return
		}
		dates, c := &r.Dates[other], r.edge(link).calendar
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
		e := r.edge(link)
		widen(e.toStart, e.from, e.fromStart, link, s.Links[link].Lag)
	}
	for _, link := range r.Outgoing(i) {
		e := r.edge(link)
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
