// Package cpm computes a schedule's dates by the critical path method, with
// the rules of Primavera P6 or, for its files, of Microsoft Project.
//
// Dates follow from logic, calendars, constraints and progress alone; those
// that a file stored are kept for comparison and never read here. Compute
// serves one answer. Callers that need thousands compile a Network once and
// run a Pass, which takes linear time and allocates nothing.
package cpm

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
)

// Time is a wall-clock instant.
type Time = calendar.Time

// Minutes is an amount of working time.
type Minutes = calendar.Minutes

// Limits on what is scheduled.
const (
	MaxActivities = 500_000
	MaxLinks      = 2_000_000
	// MaxDuration bounds a duration or lag: a hundred years without a break.
	MaxDuration = 36525 * calendar.FullDay
)

// None stands where an index has nothing to point at.
const None = -1

// A Schedule is one project, whatever program wrote it. Its parts refer to
// each other by index.
type Schedule struct {
	Key        string // the file's own identifier
	Code, Name string

	Start      Time
	DataDate   Time
	MustFinish Time
	Options    Options

	Calendars []calendar.Definition
	Calendar  int // the project's default

	WBS        []WBSNode // parents come before their children
	Activities []Activity
	Links      []Link
	Outside    []OutsideLink
}

// A WBSNode is a heading of the work breakdown structure.
type WBSNode struct {
	Key, Code, Name string
	Parent          int // or None
}

// An Activity is a piece of work or a milestone.
type Activity struct {
	Key        string // the file's own identifier; empty for one added here
	Code, Name string
	Type       Type
	Status     Status
	WBS        int // or None
	Calendar   int

	Original, Remaining Minutes
	Percent             float64 // 0 to 100, for display

	ActualStart, ActualFinish Time
	ExpectedFinish            Time
	Suspend, Resume           Time
	Constraints               [2]Constraint
	// Delay is MS Project's levelling delay, in elapsed minutes.
	Delay Minutes

	// Crews, if any, lay the work on their own calendars.
	Crews []Crew
	// Loaded is whether a resource or a cost is assigned.
	Loaded bool

	// Extends is the code of the activity to whose work a fragnet added this step.
	Extends string

	Stored Stored
}

// A Crew is a resource that drives an activity's dates.
type Crew struct {
	Calendar  int
	Remaining Minutes
}

// Stored holds what the writing program computed. Zero dates were not stored.
type Stored struct {
	EarlyStart, EarlyFinish Time
	LateStart, LateFinish   Time
	TotalFloat, FreeFloat   Minutes
	HasFloat                bool
	Longest                 bool
}

// A Constraint ties an activity to a date.
type Constraint struct {
	Type ConstraintType
	Date Time
}

// A Link makes one activity wait for another.
type Link struct {
	Key      string // the file's own identifier; empty for one added here
	From, To int
	Type     LinkType
	Lag      Minutes
	// Elapsed counts the lag in clock time, whatever the lag calendar.
	Elapsed bool
	// Implied marks a link that stands for one on a summary task.
	Implied bool
}

// An OutsideLink ties an activity to a fixed date that lies outside the
// network, such as work in another project.
type OutsideLink struct {
	Activity int
	Incoming bool
	Type     LinkType
	Lag      Minutes
	Date     Time
	Name     string // what is at the far end
}

// Options are the scheduling settings. The zero value is P6's default.
type Options struct {
	// MSProject keeps actual dates in place and lets the data date move nothing.
	MSProject bool
	// DatesBeatLogic lets "no later than" constraints hold early dates back.
	DatesBeatLogic bool

	Progress    ProgressMode
	LagCalendar LagCalendar
	Float       FloatType

	OpenEndsCritical     bool
	IgnoreExpectedFinish bool
	// LagFromDataDate runs a start-to-start lag from started work from the
	// data date, not from the start of its remaining work.
	LagFromDataDate bool

	// Critical work is the longest path, or else has at most CriticalFloat.
	CriticalIsLongest bool
	CriticalFloat     Minutes
}

// Clone returns a copy whose lists may be edited and extended. The calendars'
// shifts and the activities' crews stay shared.
func (s *Schedule) Clone() *Schedule {
	c := *s
	c.Calendars = slices.Clone(s.Calendars)
	c.WBS = slices.Clone(s.WBS)
	c.Activities = slices.Clone(s.Activities)
	c.Links = slices.Clone(s.Links)
	c.Outside = slices.Clone(s.Outside)
	return &c
}

// CalendarOf returns the calendar of activity i.
func (s *Schedule) CalendarOf(i int) *calendar.Definition {
	return &s.Calendars[s.Activities[i].Calendar]
}

// ContinuousCalendar returns a calendar that counts every minute, adding one
// if the schedule has none.
func (s *Schedule) ContinuousCalendar() int {
	for i := range s.Calendars {
		if s.Calendars[i].DayLength == calendar.FullDay && s.Calendars[i].IsContinuous() {
			return i
		}
	}
	s.Calendars = append(s.Calendars, calendar.Continuous())
	return len(s.Calendars) - 1
}

// Now returns the date from which remaining work is counted.
func (s *Schedule) Now() Time {
	if s.DataDate != 0 {
		return s.DataDate
	}
	return s.Start
}

// Path returns the names of the WBS headings above activity i, outermost first.
func (s *Schedule) Path(i int) []string {
	var names []string
	for node := s.Activities[i].WBS; node != None; node = s.WBS[node].Parent {
		names = append(names, s.WBS[node].Name)
	}
	slices.Reverse(names)
	return names
}

// Label returns the code and name, for a sentence.
func (a *Activity) Label() string {
	if a.Name == "" {
		return a.Code
	}
	return a.Code + " " + a.Name
}

// Open reports whether a is unfinished and takes part in the logic.
func (a *Activity) Open() bool { return a.Status != Complete && !a.Type.Spans() }

// Has reports whether a carries a constraint of the given type.
func (a *Activity) Has(kind ConstraintType) bool {
	return a.Constraints[0].Type == kind || a.Constraints[1].Type == kind
}

// SetRemaining changes the work that is left. An expected finish would undo
// the change, so it is dropped.
func (a *Activity) SetRemaining(remaining Minutes) {
	a.Crews = slices.Clone(a.Crews)
	for i := range a.Crews {
		a.Crews[i].Remaining = scale(a.Crews[i].Remaining, remaining, a.Remaining)
	}
	if a.Status == NotStarted {
		a.Original = remaining
	}
	a.Remaining, a.ExpectedFinish = remaining, 0
}

// scale returns m × to / from.
func scale(m, to, from Minutes) Minutes {
	if from == 0 {
		return to
	}
	return m * to / from
}
