package primavera

import (
	"cmp"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

// indexTasks numbers the project's activities by key, and returns their rows.
func (r *reader) indexTasks() []Row {
	rows := r.db.Rows(Tasks)
	own := make([]Row, 0, len(rows))
	r.activities, r.foreign = make(map[string]int, len(rows)), map[string]Row{}
	projects := byKey(r.db.Rows(Projects), column.ProjectKey)
	for _, row := range rows {
		key, project := row.Get(column.TaskKey), row.Get(column.ProjectKey)
		if project != r.s.Key {
			if r.foreign[key] = row; projects[project] == nil {
				r.notes.Add("Line %d: the activity %s belongs to no project in the file, and is left out.", row.Line(), row.Get(column.TaskCode))
			}
			continue
		}
		r.activities[key] = len(own)
		if own = append(own, row); len(r.activities) < len(own) {
			r.values.Fail(row, column.TaskKey.String(), "%.40q is the key of an earlier activity too", key)
		}
	}
	return own
}

func (r *reader) readTasks(rows []Row) {
	r.s.Activities = make([]cpm.Activity, len(rows))
	for i, row := range rows {
		r.s.Activities[i] = r.task(row)
		r.readExternalDates(row, i)
	}
}

func (r *reader) task(row Row) cpm.Activity {
	a := cpm.Activity{
		Key: row.Get(column.TaskKey), Code: row.Get(column.TaskCode), Name: row.Get(column.TaskName), WBS: cpm.None,
		Type: cpm.Type(r.code(row, column.TaskType, taskTypes)), Status: cpm.Status(r.code(row, column.Status, statuses)),
		Original: r.hours(row, column.OriginalDuration), Remaining: r.hours(row, column.RemainingDuration),
		ActualStart: r.time(row, column.ActualStart), ActualFinish: r.time(row, column.ActualFinish),
		ExpectedFinish: r.time(row, column.ExpectedFinish), Suspend: r.time(row, column.Suspend), Resume: r.time(row, column.Resume),
		Stored: r.stored(row),
	}
	if node, ok := r.wbs[row.Get(column.WBSKey)]; ok {
		a.WBS = node
	}
	var known bool
	if a.Calendar, known = r.calendar(row.Get(column.CalendarKey)); !known {
		a.Calendar = r.s.Calendar
		r.notes.Add("The calendar of %s is not in the file, so the project's is used.", a.Code)
	}
	for slot, ids := range constraintColumns {
		if kind := cpm.ConstraintType(r.code(row, ids[0], constraintTypes)); kind != cpm.Unconstrained {
			a.Constraints[slot] = cpm.Constraint{Type: kind, Date: r.time(row, ids[1])}
		}
	}
	r.settleProgress(row, &a)
	return a
}

// settleProgress fills in what sparse files leave out.
func (r *reader) settleProgress(row Row, a *cpm.Activity) {
	if row.Get(column.Status) == "" && a.ActualFinish != 0 {
		a.Status = cpm.Complete
	} else if row.Get(column.Status) == "" && a.ActualStart != 0 {
		a.Status = cpm.InProgress
	}
	if row.Get(column.RemainingDuration) == "" && a.Status != cpm.Complete {
		a.Remaining = a.Original
	}
	if a.Remaining < 0 {
		a.Remaining = 0
		r.notes.Add("%s has a negative remaining duration, which is read as none.", a.Code)
	}
	switch {
	case a.Status == cpm.Complete:
		a.Percent = 100
		a.ActualStart, a.ActualFinish = cmp.Or(a.ActualStart, a.ActualFinish), cmp.Or(a.ActualFinish, a.ActualStart)
	case a.Status == cpm.NotStarted:
	case strings.EqualFold(row.Get(column.PercentType), "CP_Phys"):
		a.Percent = r.number(row, column.PhysicalPercent)
	case a.Original > a.Remaining:
		a.Percent = 100 * float64(a.Original-a.Remaining) / float64(a.Original)
	}
}

func (r *reader) stored(row Row) cpm.Stored {
	return cpm.Stored{
		EarlyStart: r.time(row, column.RemainingEarlyStart, column.EarlyStart), EarlyFinish: r.time(row, column.RemainingEarlyFinish, column.EarlyFinish),
		LateStart: r.time(row, column.RemainingLateStart, column.LateStart), LateFinish: r.time(row, column.RemainingLateFinish, column.LateFinish),
		TotalFloat: r.hours(row, column.TotalFloat), FreeFloat: r.hours(row, column.FreeFloat),
		HasFloat: row.Get(column.TotalFloat) != "", Longest: schedkit.Yes(row.Get(column.OnLongestPath)),
	}
}

func (r *reader) readAssignments() {
	for _, row := range r.db.Rows(Expenses) {
		if i, ok := r.activities[row.Get(column.TaskKey)]; ok {
			r.s.Activities[i].Loaded = true
		}
	}
	resources := byKey(r.db.Rows(Resources), column.ResourceKey)
	for _, row := range r.db.Rows(Assignments) {
		i, ok := r.activities[row.Get(column.TaskKey)]
		if !ok {
			continue
		}
		a := &r.s.Activities[i]
		a.Loaded = true
		if a.Type != cpm.ResourceDependent || !schedkit.Yes(row.Get(column.DrivesDates)) {
			continue
		}
		crew := cpm.Crew{Calendar: a.Calendar, Remaining: a.Remaining}
		if resource := resources[row.Get(column.ResourceKey)]; resource != nil {
			if own, ok := r.calendar(resource.Get(column.CalendarKey)); ok {
				crew.Calendar = own
			}
		}
		if rate := r.number(row, column.RemainingRate); rate > 0 {
			hours := r.number(row, column.RemainingUnits) / rate
			crew.Remaining = calendar.FromHours(min(hours, cpm.MaxDuration.Hours())) + r.hours(row, column.RemainingLag)
		}
		if crew.Remaining > 0 && crew.Remaining <= cpm.MaxDuration {
			a.Crews = append(a.Crews, crew)
		}
	}
}
