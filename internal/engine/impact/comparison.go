package impact

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// A comparison holds a schedule and the same one changed, whose existing
// activities have the same indexes.
type comparison struct {
	before, after *cpm.Result
	contract      Contract
	target        int
}

func (c comparison) moved(i int) bool {
	was, is, days := &c.before.Dates[i], &c.after.Dates[i], c.before.Calendar(i)
	return days.Work(was.Start, is.Start) != 0 || days.Work(was.Finish, is.Finish) != 0
}

func (c comparison) move(i int) Move {
	m := Move{Name: "Project finish", Before: c.before.FinishOf(i), After: c.after.FinishOf(i), Due: Due(c.before, i)}
	if i != cpm.None {
		a := &c.before.Schedule.Activities[i]
		m.Code, m.Name, m.Contract = a.Code, a.Name, c.contract.Holds(c.before, i)
	}
	m.CalendarDays = calendarDays(m.Before, m.After)
	m.WorkingDays = c.before.Days(i, c.before.Calendar(i).Work(m.Before, m.After))
	if m.Due != 0 {
		m.DaysLate = max(calendarDays(m.Due, m.After), 0)
	}
	return m
}

func (c comparison) milestones() []Move {
	moves := []Move{}
	for i := range c.before.Schedule.Activities {
		a := &c.before.Schedule.Activities[i]
		if a.Open() && (c.contract.Holds(c.before, i) || (a.Type.Milestone() && c.moved(i))) {
			moves = append(moves, c.move(i))
		}
	}
	rank := func(m Move) int {
		switch {
		case m.Contract && m.Before != m.After:
			return 0
		case m.Contract:
			return 1
		default:
			return 2
		}
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.After, b.After)) })
	return moves[:min(len(moves), maxMilestones)]
}

// namedActivities returns the existing activities that the changes delay or edit.
func namedActivities(r *cpm.Result, changes []Change) []int {
	var named []int
	for _, change := range changes {
		if len(change.Activities)+len(change.Durations)+len(change.Starts) > 0 {
			change.Shorten, change.Overlap = nil, nil
		}
		for _, code := range change.Touches() {
			if i, ok := r.Find(code); ok && !slices.Contains(named, i) {
				named = append(named, i)
			}
		}
	}
	return named
}

// floatUse measures float against the late dates from before the change,
// since a delay that moves the finish would otherwise seem to cost nothing.
func (c comparison) floatUse(named []int) []FloatUse {
	uses := []FloatUse{}
	for _, i := range named {
		a, was := &c.before.Schedule.Activities[i], &c.before.Dates[i]
		if !a.Open() {
			continue
		}
		slip := c.before.Calendar(i).Work(was.Finish, c.finishWithSteps(i))
		use := FloatUse{Code: a.Code, Name: a.Name, RunsOut: was.LateFinish, Before: c.before.Days(i, was.TotalFloat), After: c.before.Days(i, c.after.Dates[i].TotalFloat)}
		use.Used = math.Max(0, math.Min(c.before.Days(i, slip), use.Before))
		uses = append(uses, use)
	}
	return uses
}

// finishWithSteps returns when an activity is done, with the steps placed within it.
func (c comparison) finishWithSteps(i int) cpm.Time {
	finish := c.after.Dates[i].Finish
	for step := len(c.before.Dates); step < len(c.after.Dates); step++ {
		if c.after.Schedule.Activities[step].Extends == c.before.Schedule.Activities[i].Code {
			finish = max(finish, c.after.Dates[step].Finish)
		}
	}
	return finish
}

// warnings names the constraints that hide a delay by overruling logic.
func (c comparison) warnings() []string {
	var notes []string
	for i := range c.before.Schedule.Activities {
		a := &c.before.Schedule.Activities[i]
		fixed := c.before.Schedule.OverrulesLogic(i) || a.ExpectedFinish != 0
		if !fixed || !a.Open() || len(notes) == 5 {
			continue
		}
		if c.after.Dates[i].Remaining < c.before.Dates[i].Remaining && c.after.Schedule.Activities[i].ExpectedFinish != 0 {
			notes = append(notes, a.Label()+" has an expected finish, which absorbs delay by shortening it.")
		} else if overrun(c.after, i) > overrun(c.before, i) {
			notes = append(notes, a.Label()+" is held on a fixed date against its logic, so the delay does not show beyond it.")
		}
	}
	return notes
}

// overrun returns the days by which an activity's links would put it later than it is.
func overrun(r *cpm.Result, i int) float64 {
	var most float64
	for _, cause := range r.Causes(i) {
		if cause.Kind == "link" {
			most = max(most, -cause.Slack)
		}
	}
	return most
}

func (c comparison) mitigation(changes []Change) (*Mitigation, error) {
	if !slices.ContainsFunc(changes, func(change Change) bool { return change.mitigates() }) {
		return nil, nil //nolint:nilnil // no mitigation is no fault
	}
	bare := slices.Clone(changes)
	for i := range bare {
		bare[i].Shorten, bare[i].Overlap = nil, nil
	}
	without, _, err := Apply(c.before, bare...)
	if err != nil {
		return nil, err
	}
	gain := comparison{before: c.after, after: without, contract: c.contract}
	finish := gain.move(c.target)
	m := &Mitigation{FinishWithout: finish.After, CalendarDays: finish.CalendarDays, WorkingDays: finish.WorkingDays}
	m.BuysNothing = finish.WorkingDays <= 0 && finish.CalendarDays <= 0
	for i := range c.before.Dates {
		if c.contract.Holds(c.before, i) && gain.move(i).WorkingDays > 0 {
			m.BuysNothing = false
		}
	}
	return m, nil
}

func (c comparison) alone(changes []Change) []Alone {
	var all []Alone
	for _, change := range changes {
		// A change that builds on another's steps has no meaning alone.
		if after, _, err := Apply(c.before, change); err == nil {
			m := comparison{before: c.before, after: after, contract: c.contract}.move(c.target)
			all = append(all, Alone{ID: change.ID, Name: change.Name, CalendarDays: m.CalendarDays, WorkingDays: m.WorkingDays})
		}
	}
	return all
}
