package primavera

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

func (w *writer) writeTasks() {
	rows := byKey(w.db.Rows(Tasks), column.TaskKey)
	edited := map[string]int{}
	for i := range w.s.Activities {
		a := &w.s.Activities[i]
		var row Row
		if i < len(w.base.Activities) {
			w.tasks[i], row = a.Key, rows[a.Key]
			if !schedkit.SameInputs(a, &w.base.Activities[i]) {
				w.writeInputs(row, i, a)
				edited[a.Key] = i
			}
		} else {
			row = w.addTask(i)
		}
		w.writeDates(row, i)
	}
	w.rescaleAssignments(edited)
}

func (w *writer) addTask(i int) Row {
	a := w.r.WithoutCrews(i)
	if len(w.s.Activities[i].Crews) > 0 {
		w.notes.Add(schedkit.CrewsNote, a.Code)
	}
	calendar := w.calendar(a.Calendar)
	w.tasks[i] = w.newKey()
	row := w.db.Add(Tasks, w.project)
	row.Set(column.TaskKey, w.tasks[i])
	row.Set(column.WBSKey, w.heading(a.WBS))
	row.Set(column.CalendarKey, calendar)
	row.Set(column.TaskCode, a.Code)
	row.Set(column.TaskName, a.Name)
	row.Set(column.TaskType, taskTypes[a.Type])
	row.Set(column.Status, statuses[a.Status])
	row.Set(column.PercentType, "CP_Phys")
	row.Set(column.PhysicalPercent, strconv.FormatFloat(a.Percent, 'f', 2, 64))
	row.Set(column.ActualStart, a.ActualStart.Format(DateLayout))
	row.Set(column.ActualFinish, a.ActualFinish.Format(DateLayout))
	row.Set(column.PlannedStart, w.r.Dates[i].Start.Format(DateLayout))
	row.Set(column.PlannedFinish, w.r.Dates[i].Finish.Format(DateLayout))
	w.writeInputs(row, i, &a)
	if a.Delay != 0 {
		w.notes.Add("%s has a levelling delay, which P6 has no field for.", a.Code)
	}
	return row
}

func (w *writer) writeInputs(row Row, i int, a *cpm.Activity) {
	row.Set(column.OriginalDuration, schedkit.FormatHours(a.Original))
	row.Set(column.RemainingDuration, schedkit.FormatHours(a.Remaining))
	row.Set(column.ExpectedFinish, a.ExpectedFinish.Format(DateLayout))
	suspend := a.Suspend
	if a.Resume != 0 {
		// P6 takes a resume date only after a suspend date.
		suspend = cmp.Or(suspend, a.Resume)
	}
	row.Set(column.Suspend, suspend.Format(DateLayout))
	row.Set(column.Resume, a.Resume.Format(DateLayout))
	constraints := a.Constraints
	if constraints[0].Type == cpm.Unconstrained {
		constraints[0], constraints[1] = constraints[1], constraints[0]
	}
	for slot, c := range constraints {
		switch c.Type {
		case cpm.Deadline:
			c.Type = cpm.FinishOnOrBefore
		case cpm.ManualStart:
			// A mandatory start would take its float, so it is kept for a task that breaks its links.
			c.Type = cpm.StartOnOrAfter
			if slices.ContainsFunc(w.r.Causes(i), func(cause cpm.Cause) bool { return cause.Slack < 0 }) {
				c.Type = cpm.MandatoryStart
			}
			w.notes.Add("%s is manually scheduled; it is written with the constraint %s.", a.Code, c.Type)
		default:
		}
		row.Set(constraintColumns[slot][0], constraintTypes[c.Type])
		row.Set(constraintColumns[slot][1], c.Date.Format(DateLayout))
	}
}

func (w *writer) writeDates(row Row, i int) {
	a, d := &w.s.Activities[i], &w.r.Dates[i]
	set := func(t cpm.Time, ids ...column.ID) {
		for _, id := range ids {
			row.Set(id, t.Format(DateLayout))
		}
	}
	set(d.EarlyStart, column.EarlyStart)
	set(d.EarlyFinish, column.EarlyFinish)
	set(d.LateStart, column.LateStart)
	set(d.LateFinish, column.LateFinish)
	set(d.Start, column.Start)
	set(d.Finish, column.Finish)
	if a.Status == cpm.Complete {
		return
	}
	set(d.EarlyStart, column.RemainingEarlyStart)
	set(d.EarlyFinish, column.RemainingEarlyFinish)
	set(d.LateStart, column.RemainingLateStart)
	set(d.LateFinish, column.RemainingLateFinish)
	if a.Status == cpm.NotStarted {
		set(d.EarlyStart, column.PlannedStart)
		set(d.EarlyFinish, column.PlannedFinish)
	}
	row.Set(column.TotalFloat, schedkit.FormatHours(d.TotalFloat))
	row.Set(column.FreeFloat, schedkit.FormatHours(d.FreeFloat))
	row.Set(column.OnLongestPath, flag(d.Longest))
}

// rescaleAssignments keeps the units of a resource-dependent activity whose
// duration changed, and changes their rate, which is what sets its dates.
func (w *writer) rescaleAssignments(edited map[string]int) {
	var values schedkit.Values
	for _, row := range w.db.Rows(Assignments) {
		i, ok := edited[row.Get(column.TaskKey)]
		if !ok || len(w.s.Activities[i].Crews) == 0 || w.s.Activities[i].Remaining == 0 {
			continue
		}
		rate := values.Number(row, "", row.Get(column.RemainingRate))
		rate *= float64(w.base.Activities[i].Remaining) / float64(w.s.Activities[i].Remaining)
		row.Set(column.RemainingRate, strconv.FormatFloat(rate, 'f', 8, 64))
	}
}
