package mspdi

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

// A restatement turns a schedule under P6's rules into one that gets the same
// dates under Project's. Activities keep their indexes, and any that it adds come last.
type restatement struct {
	from  *cpm.Result
	s     *cpm.Schedule
	notes *schedkit.Notes
	// placed is, for each activity, the start that its restated links give it.
	placed []cpm.Time
	alike  map[[2]int]bool // whether two calendars work the same minutes
}

func restate(r *cpm.Result, notes *schedkit.Notes) (*cpm.Result, error) {
	t := &restatement{
		from: r, s: r.Schedule.Clone(), notes: notes,
		placed: make([]cpm.Time, len(r.Dates)), alike: map[[2]int]bool{},
	}
	t.s.Links, t.s.Outside, t.s.MustFinish = nil, nil, 0
	t.restateOptions()
	t.restateLinks()
	deadlines := t.requiredFinishes()
	for i := range r.Dates {
		t.restateWork(i)
		t.restateConstraints(i, deadlines[i])
	}
	return cpm.Compute(t.s)
}

func (t *restatement) restateOptions() {
	was := t.from.Schedule.Options
	t.s.Options = cpm.Options{
		MSProject: true, DatesBeatLogic: true, LagCalendar: cpm.LagOnSuccessor, Float: cpm.SmallestFloat,
		OpenEndsCritical: was.OpenEndsCritical, CriticalFloat: was.CriticalFloat,
	}
	if was.Progress == cpm.ProgressOverride {
		t.s.Options.Progress = cpm.ProgressOverride
	}
}

// restateWork fixes the remaining work as it came out: Project has no expected
// finish, no level of effort, and one kind of milestone.
func (t *restatement) restateWork(i int) {
	a, d, days := &t.s.Activities[i], &t.from.Dates[i], t.from.Calendar(i)
	if a.Type.Spans() {
		t.notes.Add("%s only spans other work; it is written as a task on its present dates, without links.", a.Code)
	}
	a.Type, a.ExpectedFinish, a.Remaining = cpm.Task, 0, d.Remaining
	if len(a.Crews) > 0 {
		t.notes.Add(schedkit.CrewsNote, a.Code)
		*a = t.from.WithoutCrews(i)
	}
	if a.Status == cpm.InProgress {
		a.Resume = d.EarlyStart
	}
	switch {
	case days.Work(d.Start, d.Finish) > 0:
	case t.placed[i] == 0:
		a.Type = cpm.StartMilestone
	default:
		a.Type = cpm.FinishMilestone
	}
}

// requiredFinishes turns what binds late dates from outside the network into a date for each activity, or none.
func (t *restatement) requiredFinishes() []cpm.Time {
	s := t.from.Schedule
	dates := make([]cpm.Time, len(s.Activities))
	if s.MustFinish != 0 {
		t.notes.Add("MS Project has no Must Finish By date, so %s is the deadline of the work that ends the logic. "+
			"Float there never runs past the project's finish.", s.MustFinish.Words())
		for i := range dates {
			if s.Activities[i].Open() && !slices.ContainsFunc(t.from.Outgoing(i), t.boundsFinish) {
				dates[i] = s.MustFinish
			}
		}
	}
	for _, link := range s.Outside {
		i := link.Activity
		t.notes.Add("The link between %s and %s is written as a date.", s.Activities[i].Code, link.Name)
		if !link.Incoming {
			dates[i] = sooner(dates[i], t.from.Required(link))
		}
	}
	return dates
}

// boundsFinish reports whether a link keeps its predecessor's finish before its successor's.
func (t *restatement) boundsFinish(i int32) bool {
	link := t.from.Schedule.Links[i]
	to := &t.from.Schedule.Activities[link.To]
	return !link.Type.FromStart() && link.Lag >= 0 && to.Open() && to.Status == cpm.NotStarted
}

// sooner returns the earlier of two dates, of which the first may be none.
func sooner(date, other cpm.Time) cpm.Time { return min(cmp.Or(date, other), other) }

// restateConstraints fits an activity's constraints into Project's one
// constraint and deadline. Only a mandatory date overrules logic in P6, so what
// limits late dates becomes the deadline.
func (t *restatement) restateConstraints(i int, deadline cpm.Time) {
	was, a := &t.from.Schedule.Activities[i], &t.s.Activities[i]
	var kept cpm.Constraint
	for _, c := range was.Constraints {
		if c.Date == 0 || (was.Status != cpm.NotStarted && c.Type.OnStart()) {
			continue
		}
		switch c.Type {
		case cpm.MandatoryStart, cpm.MandatoryFinish:
			// In P6 even this date puts no work before the data date.
			if c.Date = t.from.Dates[i].EarlyFinish; c.Type.OnStart() {
				c.Date = t.from.Dates[i].EarlyStart
			}
			a.Constraints = [2]cpm.Constraint{c}
			return
		case cpm.StartOn, cpm.StartOnOrAfter:
			kept = cpm.Constraint{Type: cpm.StartOnOrAfter, Date: c.Date}
		case cpm.FinishOn, cpm.FinishOnOrAfter:
			kept = cpm.Constraint{Type: cpm.FinishOnOrAfter, Date: c.Date}
		default:
		}
		if c.Type.CapsLateDates() && c.Type.OnStart() {
			t.notes.Add("%s has the constraint %s; its limit is written as a deadline for the finish.", a.Code, c.Type)
			deadline = sooner(deadline, t.from.Calendar(i).Add(c.Date, a.Remaining))
		} else if c.Type.CapsLateDates() {
			deadline = sooner(deadline, c.Date)
		}
	}
	if a.Status == cpm.NotStarted && t.startsTooSoon(i, kept) {
		kept = cpm.Constraint{Type: cpm.StartOnOrAfter, Date: t.from.Dates[i].EarlyStart}
		t.noteHeld(was)
	}
	a.Constraints = [2]cpm.Constraint{kept}
	if deadline != 0 {
		a.Constraints[1] = cpm.Constraint{Type: cpm.Deadline, Date: deadline}
	}
}

// startsTooSoon reports whether Project, given the links and a constraint,
// would start an activity earlier than it starts now.
func (t *restatement) startsTooSoon(i int, c cpm.Constraint) bool {
	d, days := &t.from.Dates[i], t.from.Calendar(i)
	start := cmp.Or(t.placed[i], t.s.Start)
	switch c.Type {
	case cpm.StartOnOrAfter:
		start = max(t.placed[i], c.Date)
	case cpm.FinishOnOrAfter:
		start = max(start, days.Add(c.Date, -t.s.Activities[i].Remaining))
	default: // no other constraint holds a start back
	}
	if days.Work(start, d.EarlyStart) > 0 {
		return true
	}
	if t.s.Activities[i].Remaining > 0 || start >= d.EarlyStart {
		return false
	}
	// Project leaves a milestone in the break before work goes on, which matters to whatever counts time there.
	return slices.ContainsFunc(t.from.Outgoing(i), func(out int32) bool {
		link := t.from.Schedule.Links[out]
		return t.from.Dates[link.To].Remaining == 0 || t.from.Calendar(link.To).Work(start, d.EarlyStart) > 0 ||
			(link.Lag != 0 && t.from.LagCalendar(int(out)).Work(start, d.EarlyStart) > 0)
	})
}

func (t *restatement) noteHeld(a *cpm.Activity) {
	switch {
	case a.Type.Spans():
	case a.Has(cpm.AsLateAsPossible):
		t.notes.Add("%s is as late as possible, which means something else in MS Project; it is held on its present start.", a.Code)
	case a.Type.Milestone():
		t.notes.Add("MS Project would put the milestone %s earlier; it is held on its present date.", a.Code)
	default:
		t.notes.Add("%s waits for the data date or another date that moves nothing in MS Project; it is held on its present start.", a.Code)
	}
}
