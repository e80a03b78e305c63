package cpm

import "github.com/holdpoint/holdpoint/internal/engine/calendar"

// This file settles all that does not depend on durations, so that a pass
// sees only bounds.

// ends holds an instant for each end of an activity.
type ends struct{ start, finish Time }

// open is a pair of upper bounds that bind nothing.
func open() ends { return ends{calendar.Never, calendar.Never} }

// at, raised and lowered choose between values, not between places, so that they
// compile without jumps: a link's type cannot be predicted.
func (e ends) at(start bool) Time {
	t := e.finish
	if start {
		t = e.start
	}
	return t
}

func (e ends) raised(start bool, t Time) ends {
	to := ends{finish: t}
	if start {
		to = ends{start: t}
	}
	return ends{max(e.start, to.start), max(e.finish, to.finish)}
}

func (e ends) lowered(start bool, t Time) ends {
	to := ends{calendar.Never, t}
	if start {
		to = ends{t, calendar.Never}
	}
	return ends{min(e.start, to.start), min(e.finish, to.finish)}
}

// A node is an activity as a pass sees it.
type node struct {
	calendar *calendar.Calendar
	kind     Type
	complete bool
	// point marks an MS Project milestone, which sits on its bound even outside working time.
	point bool
	// special marks the few nodes that need more than floor and ceiling.
	special bool
	linked  bool // a successor binds its late dates

	floor   ends // lower bounds on the early dates
	ceiling ends // upper bounds on the late dates
}

// An edge is a link as a pass sees it.
type edge struct {
	calendar *calendar.Calendar
	from, to int32

	fromStart, toStart bool
	logic              bool // neither end only spans other work
	forward, backward  bool // whether it binds in each pass
	lagless            bool // the lag does not count forward

	// origin and target, if set, replace the predecessor's early date and the
	// successor's late date.
	origin, target Time
}

func (n *Network) newNode(i int) node {
	s := n.Schedule
	a := &s.Activities[i]
	v := node{calendar: n.calendars[a.Calendar], kind: a.Type, complete: a.Status == Complete, ceiling: open()}
	v.floor.start = n.earliestStart(i)
	if v.complete {
		return v
	}
	v.special = len(a.Crews) > 0 || a.Delay != 0 || s.expectedFinish(a) != 0
	for _, c := range a.Constraints {
		if !a.bindsTo(c) {
			continue
		}
		if c.Type.raisesEarlyDates() {
			v.floor = v.floor.raised(c.Type.OnStart(), c.Date)
		}
		if c.Type.CapsLateDates() {
			v.ceiling = v.ceiling.lowered(c.Type.OnStart(), c.Date)
		}
		v.special = v.special || s.Options.overrulesLogic(c.Type)
	}
	v.point = s.Options.MSProject && a.Type == FinishMilestone && !v.special
	return v
}

// bindsTo reports whether a constraint still has a say: none on the start
// does once work has begun.
func (a *Activity) bindsTo(c Constraint) bool {
	return c.Date != 0 && c.Type != Unconstrained && c.Type != AsLateAsPossible &&
		(a.Status == NotStarted || !c.Type.OnStart())
}

func (t ConstraintType) raisesEarlyDates() bool {
	return t != StartOnOrBefore && t != FinishOnOrBefore && t != Deadline
}

// overrulesLogic reports whether a constraint keeps early dates from passing its own.
func (o *Options) overrulesLogic(t ConstraintType) bool {
	return t == MandatoryStart || t == MandatoryFinish || t == ManualStart ||
		(o.DatesBeatLogic && (t == StartOnOrBefore || t == FinishOnOrBefore))
}

// OverrulesLogic reports whether activity i has a constraint that holds it against its links.
func (s *Schedule) OverrulesLogic(i int) bool {
	constraints := &s.Activities[i].Constraints
	return s.Options.overrulesLogic(constraints[0].Type) || s.Options.overrulesLogic(constraints[1].Type)
}

func (s *Schedule) expectedFinish(a *Activity) Time {
	if s.Options.IgnoreExpectedFinish || a.Type.Milestone() {
		return 0
	}
	return a.ExpectedFinish
}

// earliestStart returns the date before which none of an activity's remaining work lies.
func (n *Network) earliestStart(i int) Time {
	s := n.Schedule
	a := &s.Activities[i]
	if s.Options.MSProject {
		return n.earliestStartInProject(i)
	}
	// An actual date after the data date holds nothing back in P6.
	switch a.Status {
	case Complete:
		return s.Now()
	case InProgress:
		return max(s.Now(), a.Resume)
	default:
		return max(s.DataDate, s.Start)
	}
}

// earliestStartInProject follows MS Project, where the project's start holds
// only the tasks that nothing else places.
func (n *Network) earliestStartInProject(i int) Time {
	s := n.Schedule
	a := &s.Activities[i]
	switch {
	case a.Status == Complete:
		return max(a.ActualFinish, 1)
	case a.Status == InProgress && a.Resume != 0:
		return a.Resume
	case a.Status == InProgress && a.ActualStart != 0:
		return n.calendars[a.Calendar].Add(a.ActualStart, max(a.Original-a.Remaining, 0))
	}
	for _, link := range n.Incoming(i) {
		if !s.Activities[s.Links[link].From].Type.Spans() {
			return 1
		}
	}
	if c := a.Constraints[0]; a.bindsTo(c) && c.Type.raisesEarlyDates() && c.Type != FinishOnOrAfter {
		return 1
	}
	if s.Start == 0 {
		return s.DataDate
	}
	return s.Start
}

// tie applies a link whose far end is a fixed date.
func (v *node) tie(link OutsideLink, status Status) {
	switch {
	case link.Date == 0 || v.complete:
	case !link.Incoming:
		v.ceiling = v.ceiling.lowered(link.Type.FromStart(), v.calendar.Add(link.Date, -link.Lag))
	case status == NotStarted || !link.Type.ToStart():
		v.floor = v.floor.raised(link.Type.ToStart(), v.calendar.Add(link.Date, link.Lag))
	}
}

// LagCalendarOf returns the calendar that counts a link's lag, or None for clock time.
func (s *Schedule) LagCalendarOf(link *Link) int {
	switch mode := s.Options.LagCalendar; {
	case link.Elapsed || mode == LagOn24Hours:
		return None
	case mode == LagOnSuccessor:
		return s.Activities[link.To].Calendar
	case mode == LagOnProject:
		return s.Calendar
	default:
		return s.Activities[link.From].Calendar
	}
}

func (n *Network) newEdge(link *Link) edge {
	s := n.Schedule
	from, to := &s.Activities[link.From], &s.Activities[link.To]
	e := edge{
		calendar: n.continuous, from: int32(link.From), to: int32(link.To),
		fromStart: link.Type.FromStart(), toStart: link.Type.ToStart(),
		logic: !from.Type.Spans() && !to.Type.Spans(),
	}
	if i := s.LagCalendarOf(link); i != None {
		e.calendar = n.calendars[i]
	}
	overridden := s.Options.Progress == ProgressOverride && (to.Status == Complete || (to.Status == InProgress && e.toStart))
	e.forward = e.logic && !overridden
	e.backward = e.forward

	if s.Options.MSProject {
		e.origin = from.Actual(e.fromStart)
		settled := to.Status == Complete || (to.Status == InProgress && e.toStart && (e.fromStart || e.origin != 0))
		e.forward = e.forward && !settled
		e.backward = e.forward && e.origin == 0
		return e
	}
	e.lagless = from.Status == Complete && to.Status == Complete
	if s.Options.LagFromDataDate && link.Type == SS && from.Status == InProgress {
		e.origin = s.Now()
	}
	if s.Options.Progress == ActualDates {
		e.target = to.Actual(e.toStart)
	}
	return e
}

// Actual returns the actual start or finish, if that end has been reached.
func (a *Activity) Actual(start bool) Time {
	switch {
	case start && a.Status != NotStarted:
		return a.ActualStart
	case !start && a.Status == Complete:
		return a.ActualFinish
	default:
		return 0
	}
}

// remainingLag returns what is left of a lag at the data date: P6 uses it up
// from the predecessor's actual date on.
func (n *Network) remainingLag(link int, lag Minutes) Minutes {
	s, e := n.Schedule, n.edge(int32(link))
	actual := s.Activities[e.from].Actual(e.fromStart)
	if actual == 0 || lag == 0 || s.Options.MSProject {
		return lag
	}
	return max(lag-max(e.calendar.Work(actual, s.Now()), 0), 0)
}
