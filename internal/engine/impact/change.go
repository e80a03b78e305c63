// Package impact runs time impact analyses: a modelled event is added to a
// schedule as a fragnet, and the dates before and after are compared, both
// from the same engine. It looks forward, as AACE RP 52R-06 describes. Who
// caused a delay, and who pays, are not its business.
package impact

import (
	"errors"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// Limits on one change.
const (
	MaxDays  = 3650
	MaxSteps = 50
	MaxEdits = 500
)

// A Change is anything that can be tried on a schedule or applied to its
// forecast: a fragnet, edits to existing activities, or both.
type Change struct {
	ID   string `json:"id,omitempty" maxLength:"30" doc:"Names the change, and begins the codes of its steps, such as DEC-001."`
	Name string `json:"name,omitempty" maxLength:"200"`

	Steps      []Step    `json:"steps,omitempty" maxItems:"50" doc:"The fragnet: new work and lead times, one after another."`
	Activities []string  `json:"activities,omitempty" maxItems:"500" doc:"Codes of the activities that the steps hold up."`
	Placement  Placement `json:"placement,omitempty" enum:"before,within" doc:"before (the default): the activity cannot start until the steps are done. within: it goes ahead, and what follows it waits for the steps too."`
	// NotBefore is when the event arises.
	NotBefore cpm.Time `json:"not_before,omitempty" doc:"When the first step can begin, such as 2026-03-02. The default is the data date."`

	Durations []Duration `json:"durations,omitempty" maxItems:"500" doc:"New remaining durations."`
	Starts    []Start    `json:"starts,omitempty" maxItems:"500" doc:"Dates before which activities cannot start."`

	// Shorten and Overlap are mitigation, and are reported apart.
	Shorten []Shortening `json:"shorten,omitempty" maxItems:"500" doc:"Mitigation: days taken off activities."`
	Overlap []Overlap    `json:"overlap,omitempty" maxItems:"500" doc:"Mitigation: days by which linked activities overlap."`
}

// A Step is one activity of a fragnet.
type Step struct {
	Name string  `json:"name" maxLength:"200"`
	Days float64 `json:"days" minimum:"0" maximum:"3650"`
	// Lead marks waiting, such as review, fabrication or curing.
	Lead bool `json:"lead,omitempty" doc:"A lead time in calendar days, which needs no access to the work. Otherwise the days are working days on site."`
}

// Placement says how a fragnet is tied to its activities.
type Placement string

// The placements. The empty one is Before.
const (
	Before Placement = "before"
	Within Placement = "within"
)

// A Duration sets an activity's remaining duration.
type Duration struct {
	Activity string  `json:"activity"`
	Days     float64 `json:"days" minimum:"0" maximum:"3650" doc:"Working days."`
}

// A Start keeps an activity from starting before a date.
type Start struct {
	Activity string   `json:"activity"`
	Date     cpm.Time `json:"date"`
}

// A Shortening takes working days off an activity.
type Shortening struct {
	Activity string  `json:"activity"`
	Days     float64 `json:"days" minimum:"0" maximum:"3650" doc:"Working days."`
}

// An Overlap takes days off the lag of every link between two activities.
type Overlap struct {
	Predecessor string  `json:"predecessor"`
	Successor   string  `json:"successor"`
	Days        float64 `json:"days" minimum:"0" maximum:"3650"`
}

// Touches returns the codes of the existing activities that c names.
func (c *Change) Touches() []string {
	codes := slices.Clone(c.Activities)
	for _, edit := range c.Durations {
		codes = append(codes, edit.Activity)
	}
	for _, edit := range c.Starts {
		codes = append(codes, edit.Activity)
	}
	for _, edit := range c.Shorten {
		codes = append(codes, edit.Activity)
	}
	for _, edit := range c.Overlap {
		codes = append(codes, edit.Predecessor, edit.Successor)
	}
	slices.Sort(codes)
	return slices.Compact(codes)
}

func (c *Change) mitigates() bool { return len(c.Shorten)+len(c.Overlap) > 0 }

// Apply returns the schedule with the changes made, one after another, and
// notes on how they were tied in. Existing activities and links keep their
// indexes; new ones follow them. An error is a fault in a change.
func Apply(before *cpm.Result, changes ...Change) (*cpm.Result, []string, error) {
	current := before
	var notes []string
	for i := range changes {
		e := editor{before: current, s: current.Schedule.Clone(), change: &changes[i]}
		if err := e.apply(); err != nil {
			return nil, nil, err
		}
		var err error
		if current, err = cpm.Compute(e.s); err != nil {
			return nil, nil, err
		}
		notes = append(notes, e.notes...)
	}
	return current, notes, nil
}

// An editor makes one change in a copy of a schedule.
type editor struct {
	before *cpm.Result
	s      *cpm.Schedule
	change *Change
	notes  []string
	serial int // of the last step's code
}

func (e *editor) apply() error {
	c := e.change
	if len(c.Steps) > MaxSteps || len(c.Activities)+len(c.Durations)+len(c.Starts)+len(c.Shorten)+len(c.Overlap) > MaxEdits {
		return fmt.Errorf("a change has at most %d steps and %d edits", MaxSteps, MaxEdits)
	}
	var faults []error
	for _, edit := range c.Durations {
		faults = append(faults, e.setDuration(edit))
	}
	for _, edit := range c.Starts {
		faults = append(faults, e.setStart(edit))
	}
	for _, edit := range c.Shorten {
		faults = append(faults, e.shorten(edit))
	}
	for _, edit := range c.Overlap {
		faults = append(faults, e.overlap(edit))
	}
	return errors.Join(append(faults, e.insert())...)
}

func checkDays(what string, days float64) error {
	if days >= 0 && days <= MaxDays {
		return nil
	}
	return fmt.Errorf("%s has %g days; give from 0 to %d", what, days, MaxDays)
}

// work finds an activity whose duration can change.
func (e *editor) work(code string, days float64) (int, error) {
	i, err := e.before.Lookup(code)
	if err != nil {
		return i, err
	}
	switch a := &e.s.Activities[i]; {
	case a.Status == cpm.Complete:
		return i, fmt.Errorf("%s is finished, so its duration cannot change", a.Label())
	case a.Type.Milestone() || a.Type.Spans():
		return i, fmt.Errorf("%s has no duration of its own", a.Label())
	default:
		return i, checkDays(a.Code, days)
	}
}

func (e *editor) setDuration(edit Duration) error {
	i, err := e.work(edit.Activity, edit.Days)
	if err == nil {
		e.s.Activities[i].SetRemaining(e.s.CalendarOf(i).FromDays(edit.Days))
	}
	return err
}

func (e *editor) shorten(edit Shortening) error {
	i, err := e.work(edit.Activity, edit.Days)
	if err != nil {
		return err
	}
	a, cut := &e.s.Activities[i], e.s.CalendarOf(i).FromDays(edit.Days)
	remaining := a.Remaining
	if a.ExpectedFinish != 0 {
		remaining = e.before.Dates[i].Remaining
	}
	if cut > 0 && cut >= remaining {
		return fmt.Errorf("%s has %s left, so it cannot be shortened by %g", a.Label(), phrase.Count(e.before.Days(i, remaining), "working day"), edit.Days)
	}
	a.SetRemaining(remaining - cut)
	return nil
}

func (e *editor) setStart(edit Start) error {
	i, err := e.before.Lookup(edit.Activity)
	if err != nil {
		return err
	}
	a := &e.s.Activities[i]
	switch {
	case edit.Date <= 0:
		return fmt.Errorf("the new start of %s has no date", a.Code)
	case a.Status == cpm.Complete || a.Type.Spans():
		return fmt.Errorf("%s is finished or only spans other work, so its start cannot be set", a.Label())
	case a.Status == cpm.InProgress:
		a.Suspend, a.Resume = min(e.s.Now(), edit.Date), edit.Date
		e.note("%s has started, so its remaining work is suspended until %s.", a.Code, edit.Date.Words())
		return nil
	}
	c := e.before.Calendar(i)
	date := c.StartAt(c.Position(edit.Date))
	for slot, old := range a.Constraints {
		if old.Type.OnStart() && old.Type != cpm.StartOnOrBefore {
			a.Constraints[slot].Date = date
			return nil
		}
	}
	slot := slices.IndexFunc(a.Constraints[:], func(c cpm.Constraint) bool {
		return c.Type == cpm.Unconstrained || c.Type == cpm.AsLateAsPossible
	})
	if slot < 0 {
		return fmt.Errorf("%s already has two constraints, so it cannot take a start date", a.Label())
	}
	a.Constraints[slot] = cpm.Constraint{Type: cpm.StartOnOrAfter, Date: date}
	return nil
}

func (e *editor) overlap(edit Overlap) error {
	links, err := LinksBetween(e.before, edit.Predecessor, edit.Successor)
	if err == nil {
		err = checkDays("the overlap with "+edit.Successor, edit.Days)
	}
	if err != nil {
		return err
	}
	for _, link := range links {
		e.s.Links[link].Lag -= e.before.LagOfDays(link, edit.Days)
	}
	return nil
}

// LinksBetween returns the links from one activity to another, or an error if there is none.
func LinksBetween(r *cpm.Result, predecessor, successor string) ([]int, error) {
	from, fromErr := r.Lookup(predecessor)
	to, toErr := r.Lookup(successor)
	if err := errors.Join(fromErr, toErr); err != nil {
		return nil, err
	}
	var links []int
	for _, link := range r.Outgoing(from) {
		if r.Schedule.Links[link].To == to {
			links = append(links, int(link))
		}
	}
	if len(links) == 0 {
		return nil, fmt.Errorf("no link leads from %s to %s, so they cannot be overlapped", predecessor, successor)
	}
	return links, nil
}

func (e *editor) note(format string, args ...any) {
	e.notes = append(e.notes, fmt.Sprintf(format, args...))
}

// calendarDays returns by how many dates a finish moved.
func calendarDays(before, after calendar.Time) int {
	return int(after.FinishDay() - before.FinishDay())
}
