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
		if !a.bindsTo(c) || !s.Options.overrulesLogic(c.Type) || dates.at(c.Type.OnStart()) <= c.Date {
			continue
		}
		// Even a mandatory date puts no remaining work in the past.
		held := ends{start: p.earliestStart(int(i))}
		held = held.raised(c.Type.OnStart(), c.Date)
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
