package health

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

const (
	noBaseline = "It needs a baseline"
	// leastIndex is the DCMA's bound on both indexes.
	leastIndex = 0.95
)

// tasks returns the activities that count whether finished or not.
func (a *assessor) tasks() []int {
	var tasks []int
	for i := range a.s.Activities {
		if kind := a.s.Activities[i].Type; !kind.Milestone() && !kind.Spans() {
			tasks = append(tasks, i)
		}
	}
	return tasks
}

// invalidDates judges the forecasts that the file stored, since a fresh
// calculation by P6's rules can never lie before the data date.
func (a *assessor) invalidDates() Check {
	now := a.s.DataDate
	c := a.share("Invalid dates", "No actual date after the data date, and no forecast before it", 0, a.tasks(), func(i int) string {
		activity, d := &a.s.Activities[i], &a.r.Dates[i]
		start, finish := cmp.Or(activity.Stored.EarlyStart, d.Start), cmp.Or(activity.Stored.EarlyFinish, d.Finish)
		switch actual := max(activity.ActualStart, activity.ActualFinish); {
		case actual.Day() > now.Day():
			return "an actual date on " + actual.Words()
		case activity.Status == cpm.NotStarted && start.Day() < now.Day():
			return "forecast to start on " + start.Words()
		case activity.Status == cpm.InProgress && finish.Day() < now.Day():
			return "forecast to finish on " + finish.Words()
		default:
			return ""
		}
	})
	if now == 0 {
		return c.unassessed("The schedule has no data date")
	}
	return c
}

// due returns the activities that the baseline finishes by the data date.
func (a *assessor) due() []int {
	return slices.DeleteFunc(a.tasks(), func(i int) bool {
		j, ok := a.planned(i)
		return !ok || a.baseline.Dates[j].Finish > a.s.Now()
	})
}

func (a *assessor) missed() Check {
	c := a.share("Missed tasks", "At most 5% of those due by the data date finished, or will finish, late", 0.05, a.due(), func(i int) string {
		j, _ := a.planned(i)
		if due, finish := a.baseline.Dates[j].Finish, a.r.Dates[i].Finish; finish.FinishDay() > due.FinishDay() {
			return fmt.Sprintf("due %s, finish %s", due.Words(), finish.Words())
		}
		return ""
	})
	if a.baseline == nil {
		return c.unassessed(noBaseline)
	}
	return c
}

// criticalPathTest delays the first open work of least float, and sees whether the finish follows.
func (a *assessor) criticalPathTest() Check {
	const delayDays = 600
	c := Check{Name: "Critical path test", Rule: "600 days added to critical work move the finish with them"}
	if len(a.work) == 0 {
		return c.unassessed("No work remains")
	}
	last := cpm.None
	if path := a.r.DrivingPath(cpm.None); len(path) > 0 {
		last = path[len(path)-1].Activity
	}
	i := slices.MinFunc(a.work, func(x, y int) int {
		return cmp.Or(cmp.Compare(a.r.Dates[x].TotalFloat, a.r.Dates[y].TotalFloat), cmp.Compare(a.r.Dates[x].EarlyStart, a.r.Dates[y].EarlyStart))
	})
	s := a.s.Clone()
	s.Activities[i].SetRemaining(a.r.Dates[i].Remaining + s.CalendarOf(i).FromDays(delayDays))
	delayed, err := cpm.Compute(s)
	if err != nil {
		return c.unassessed(err.Error())
	}
	// The last activity must move, not merely be overtaken by the delayed one.
	c.Count, c.Of = a.r.Days(i, a.r.Calendar(i).Work(a.r.FinishOf(last), delayed.FinishOf(last))), delayDays
	c.Verdict = verdict(c.Count >= leastIndex*delayDays)
	c.Result = fmt.Sprintf("600 days on %s move the finish by %.0f", a.s.Activities[i].Code, c.Count)
	if c.Verdict == Fail {
		c.Offenders = []Offender{a.offender(i, "its delay does not reach the finish: look for a fixed date, or a missing link from its finish")}
	}
	return c
}

func (a *assessor) lengthIndex() Check {
	c := Check{Name: "Critical path length index", Rule: "Days to the finish plus float, over days to the finish, is at least 0.95"}
	target, days := a.s.MustFinish, a.r.Calendar(cpm.None)
	if target == 0 && a.baseline != nil {
		target = a.baseline.Finish
	}
	length := a.r.Days(cpm.None, days.Work(a.s.Now(), a.r.Finish))
	switch {
	case target == 0:
		return c.unassessed("It needs a Must Finish By date or a baseline")
	case length <= 0:
		return c.unassessed("No work remains")
	}
	c.Count, c.Of = a.r.Days(cpm.None, days.Work(a.s.Now(), target)), length
	c.Verdict = verdict(c.Count/c.Of >= leastIndex)
	c.Result = fmt.Sprintf("%.2f (%.0f days available, %.0f needed)", c.Count/c.Of, c.Count, c.Of)
	if c.Verdict == Fail {
		for _, step := range a.r.DrivingPath(cpm.None) {
			c.Offenders = append(c.Offenders, a.offender(step.Activity, "on the path that sets the finish"))
		}
	}
	return c
}

func (a *assessor) executionIndex() Check {
	c := Check{Name: "Baseline execution index", Rule: "Tasks finished, over those due or not in the baseline, is at least 0.95"}
	if a.baseline == nil {
		return c.unassessed(noBaseline)
	}
	for _, i := range a.tasks() {
		finished := a.s.Activities[i].Status == cpm.Complete
		if finished {
			c.Count++
		}
		detail := "not in the baseline"
		if j, ok := a.planned(i); ok && a.baseline.Dates[j].Finish > a.s.Now() {
			continue
		} else if ok {
			detail = "due " + a.baseline.Dates[j].Finish.Words()
		}
		if c.Of++; !finished {
			c.Offenders = append(c.Offenders, a.offender(i, detail))
		}
	}
	if c.Of == 0 {
		return c.unassessed("Nothing is due yet")
	}
	c.Verdict = verdict(c.Count/c.Of >= leastIndex)
	c.Result = fmt.Sprintf("%.2f (%.0f finished, %.0f due)", c.Count/c.Of, c.Count, c.Of)
	return c
}
