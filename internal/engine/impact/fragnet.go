package impact

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// insert ties the change's steps in. It only adds activities and links, so
// the accepted logic stays as the scheduler wrote it.
func (e *editor) insert() error {
	c := e.change
	var steps []Step
	for _, step := range c.Steps {
		if err := checkDays(fmt.Sprintf("the step %q", step.Name), step.Days); err != nil {
			return err
		}
		if step.Days > 0 {
			steps = append(steps, step)
		}
	}
	if c.Placement != "" && c.Placement != Before && c.Placement != Within {
		return fmt.Errorf("the placement is %q; choose before or within", c.Placement)
	}
	targets, err := e.targets()
	if err != nil || len(steps) == 0 {
		return err
	}
	if len(targets) == 0 {
		return errors.New("the steps hold nothing up: name at least one activity")
	}
	for _, target := range targets {
		e.tie(steps, target)
	}
	return nil
}

// targets returns the named activities, less those that follow another of
// them: the delay reaches those through the logic, and must count only once.
func (e *editor) targets() ([]int, error) {
	var named []int
	for _, code := range e.change.Activities {
		i, err := e.before.Lookup(code)
		if err != nil {
			return nil, err
		}
		if a := &e.s.Activities[i]; a.Type.Spans() {
			return nil, fmt.Errorf("%s only spans other work and drives nothing; name an activity under it", a.Label())
		}
		if !slices.Contains(named, i) {
			named = append(named, i)
		}
	}
	// Finished work may pass no delay on, so it stands for nothing after it.
	open := slices.DeleteFunc(slices.Clone(named), func(i int) bool { return !e.s.Activities[i].Open() })
	if len(open) > 0 {
		named = open
	}
	downstream := e.before.Downstream(named...)
	return slices.DeleteFunc(named, func(i int) bool { return slices.Contains(downstream, i) }), nil
}

// tie adds one chain of steps for one activity.
//
// Lead times before the first working step run from the date of the event.
// The first working step also needs the site: it waits for the activity's
// predecessors (before) or for the activity itself (within).
func (e *editor) tie(steps []Step, target int) {
	within := e.placeWithin(target)
	previous, onSite := cpm.None, false
	for _, step := range steps {
		i := e.add(step, target)
		if previous == cpm.None {
			e.holdUntilEvent(i)
		} else {
			e.link(cpm.Link{From: previous, To: i})
		}
		if !step.Lead && !onSite {
			onSite = true
			e.waitForSite(i, target, within)
		}
		previous = i
	}
	if !within {
		e.link(cpm.Link{From: previous, To: target})
		return
	}
	e.s.Activities[previous].Extends = e.s.Activities[target].Code
	e.holdSuccessors(previous, target)
	// A date that binds the activity's finish binds its added work too.
	for _, c := range e.s.Activities[target].Constraints {
		if c.Type.CapsLateDates() && !c.Type.OnStart() {
			e.constrain(previous, cpm.Constraint{Type: cpm.FinishOnOrBefore, Date: c.Date})
		}
	}
}

// holdSuccessors makes what waits for an activity's finish wait for the last step too.
func (e *editor) holdSuccessors(last, target int) {
	milestone := cpm.None
	for _, link := range e.before.Outgoing(target) {
		old := e.s.Links[link]
		if old.Type.FromStart() || e.s.Activities[old.To].Type.Spans() {
			continue
		}
		l := old
		l.From = last
		// Counted on a lead time's calendar, a lag of working days would shrink to a third or less.
		if l.Lag != 0 && e.s.LagCalendarOf(&l) != e.s.LagCalendarOf(&old) {
			if milestone == cpm.None {
				milestone = e.addMilestoneAfter(last, target)
			}
			l.From = milestone
		}
		e.link(l)
	}
}

// addMilestoneAfter marks the end of a step on the activity's own calendar.
func (e *editor) addMilestoneAfter(step, target int) int {
	i := e.add(Step{Name: "End of " + e.s.Activities[step].Name}, target)
	e.s.Activities[i].Type = cpm.FinishMilestone
	e.link(cpm.Link{From: step, To: i})
	return i
}

func (e *editor) placeWithin(target int) bool {
	a := &e.s.Activities[target]
	switch {
	case a.Status == cpm.NotStarted:
		return e.change.Placement == Within && !a.Type.Milestone()
	case a.Status == cpm.Complete:
		e.note("%s is finished, so the steps are rework that its successors wait for.", a.Code)
	case e.change.Placement != Within:
		e.note("%s has started, so the steps hold up its finish, not its start.", a.Code)
	}
	return true
}

func (e *editor) add(step Step, target int) int {
	a := cpm.Activity{Code: e.nextCode(), Name: step.Name, WBS: e.s.Activities[target].WBS, Calendar: e.s.Activities[target].Calendar}
	if step.Lead {
		a.Calendar = e.s.ContinuousCalendar()
	}
	a.SetRemaining(e.s.Calendars[a.Calendar].FromDays(step.Days))
	e.s.Activities = append(e.s.Activities, a)
	return len(e.s.Activities) - 1
}

func (e *editor) nextCode() string {
	for {
		e.serial++
		code := fmt.Sprintf("%s.%d", cmp.Or(e.change.ID, "FRAG"), e.serial)
		if _, taken := e.before.Find(code); !taken {
			return code
		}
	}
}

func (e *editor) holdUntilEvent(i int) {
	// MS Project's status date holds nothing back by itself.
	if date := max(e.change.NotBefore, e.s.Now()); date > e.s.Now() || e.s.Options.MSProject {
		e.constrain(i, cpm.Constraint{Type: cpm.StartOnOrAfter, Date: date})
	}
}

func (e *editor) constrain(i int, c cpm.Constraint) {
	if e.s.Options.MSProject && c.Type == cpm.FinishOnOrBefore {
		c.Type = cpm.Deadline
	}
	slots := &e.s.Activities[i].Constraints
	if slots[0].Type == cpm.Unconstrained {
		slots[0] = c
	} else {
		slots[1] = c
	}
}

func (e *editor) waitForSite(i, target int, within bool) {
	if within {
		e.link(cpm.Link{From: target, To: i})
		return
	}
	a := e.s.Activities[target]
	for _, link := range e.before.Incoming(target) {
		l := e.s.Links[link]
		if e.s.Activities[l.From].Type.Spans() {
			continue
		}
		// A finish link places the start too, by the length of the work before it.
		if !l.Type.ToStart() {
			if !e.before.Drives(int(link)) && !a.Type.Milestone() {
				continue
			}
			l.Type = cpm.NewLinkType(l.Type.FromStart(), true)
			l.Lag = e.lagToStart(int(link), target)
		}
		l.To = i
		e.link(l)
	}
	for _, c := range a.Constraints {
		if c.Type == cpm.StartOnOrAfter || c.Type == cpm.StartOn {
			first := &e.s.Activities[i].Constraints[0]
			*first = cpm.Constraint{Type: cpm.StartOnOrAfter, Date: max(first.Date, c.Date)}
		}
	}
	for _, outside := range e.before.Schedule.Outside {
		if outside.Activity == target && outside.Incoming && outside.Type.ToStart() {
			outside.Activity = i
			e.s.Outside = append(e.s.Outside, outside)
		}
	}
}

// lagToStart returns the lag with which a finish link would hold the start where it is.
func (e *editor) lagToStart(link, target int) cpm.Minutes {
	d := &e.before.Dates[target]
	return e.s.Links[link].Lag - e.before.LagCalendar(link).Work(d.EarlyStart, d.EarlyFinish)
}

func (e *editor) link(l cpm.Link) {
	l.Key, l.Implied = "", false
	e.s.Links = append(e.s.Links, l)
}
