package primavera

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

type reader struct {
	db     Database
	values *schedkit.Values
	notes  *schedkit.Notes
	s      *cpm.Schedule

	calendarRows  map[string]Row
	calendars     map[string]int
	wbs           map[string]int
	activities    map[string]int
	foreign       map[string]Row // tasks of other projects
	ignoreOutside bool
}

// Read returns the project with the given key.
func Read(db Database, key string, values *schedkit.Values, notes *schedkit.Notes) (*cpm.Schedule, error) {
	project, ok := byKey(db.Rows(Projects), column.ProjectKey)[key]
	if !ok {
		return nil, fmt.Errorf("the file has no project %q", key)
	}
	r := &reader{
		db: db, values: values, notes: notes,
		s:            &cpm.Schedule{Key: key, Code: project.Get(column.ProjectCode), Name: projectNames(db)[key]},
		calendarRows: byKey(db.Rows(Calendars), column.CalendarKey), calendars: map[string]int{},
	}
	values.Dates = r.allDates
	r.s.Start, r.s.DataDate = r.time(project, column.ProjectStart), r.time(project, column.DataDate)
	r.s.MustFinish = r.time(project, column.MustFinish)
	r.s.Options = readOptions(r, project)
	r.s.Calendar = r.defaultCalendar(project)
	r.readWBS()
	r.readTasks()
	if r.s.Now() == 0 {
		r.startAtFirstActivity()
	}
	r.readLinks()
	r.readAssignments()
	schedkit.UniqueCodes(r.s, notes)
	return r.s, values.Err()
}

func (r *reader) startAtFirstActivity() {
	for _, row := range r.db.Rows(Tasks) {
		if start := r.time(row, column.ActualStart, column.PlannedStart, column.Start); start != 0 && row.Get(column.ProjectKey) == r.s.Key {
			r.s.Start = min(cmp.Or(r.s.Start, start), start)
		}
	}
	if r.s.Start != 0 {
		r.notes.Add("The project has no start or data date, so it starts with its first activity, on %s.", r.s.Start.Words())
	}
}

func (r *reader) allDates(yield func(string) bool) {
	ids := []column.ID{
		column.ProjectStart, column.MustFinish, column.DataDate, column.ActualStart, column.ActualFinish,
		column.ConstraintDate, column.PlannedStart, column.PlannedFinish, column.RemainingEarlyStart, column.RemainingEarlyFinish,
	}
	for _, row := range slices.Concat(r.db.Rows(Projects), r.db.Rows(Tasks)) {
		for _, id := range ids {
			if !yield(row.Get(id)) {
				return
			}
		}
	}
}

// time reads the first of the columns that is filled.
func (r *reader) time(row Row, ids ...column.ID) cpm.Time {
	for _, id := range ids {
		if text := row.Get(id); text != "" {
			return r.values.Time(row, id.String(), text)
		}
	}
	return 0
}

func (r *reader) number(row Row, id column.ID) float64 {
	return r.values.Number(row, id.String(), row.Get(id))
}

func (r *reader) hours(row Row, id column.ID) cpm.Minutes {
	return r.values.Hours(row, id.String(), row.Get(id))
}

// code reads an enumeration on which dates depend.
func (r *reader) code(row Row, id column.ID, known codes) uint8 {
	value, ok := known.find(row.Get(id))
	if !ok {
		r.values.Fail(row, id.String(), "%.40q is none of %s", row.Get(id), strings.TrimPrefix(strings.Join(known, ", "), ", "))
	}
	return value
}

// setting reads a scheduling option, for which P6's default can stand in.
func (r *reader) setting(row Row, id column.ID, known codes) uint8 {
	value, ok := known.find(row.Get(id))
	if !ok {
		r.notes.Add("The setting %s is %.40q, which is unknown; %s is used.", id, row.Get(id), known[0])
	}
	return value
}

func (r *reader) defaultCalendar(project Row) int {
	if i, ok := r.calendar(project.Get(column.CalendarKey)); ok {
		return i
	}
	for _, row := range r.db.Rows(Calendars) {
		if schedkit.Yes(row.Get(column.IsDefault)) {
			i, _ := r.calendar(row.Get(column.CalendarKey))
			return i
		}
	}
	r.notes.Add("The project's calendar is not in the file, so Monday to Friday, 08:00 to 17:00, stands in for it.")
	r.s.Calendars = append(r.s.Calendars, calendar.Standard())
	return len(r.s.Calendars) - 1
}

// calendar reads a calendar on its first use.
func (r *reader) calendar(key string) (int, bool) {
	if i, ok := r.calendars[key]; ok {
		return i, true
	}
	row, ok := r.calendarRows[key]
	if !ok {
		return 0, false
	}
	d := calendar.Definition{Key: key, Name: row.Get(column.CalendarName), DayLength: r.hours(row, column.HoursPerDay)}
	fault := r.db.ReadCalendar(row, &d)
	if baseRow, ok := r.calendarRows[row.Get(column.BaseCalendar)]; ok {
		var base calendar.Definition
		if r.db.ReadCalendar(baseRow, &base) == nil {
			if fault != nil || !d.HasWork() {
				d.Week, fault = base.Week, nil
			}
			d.Inherit(&base)
		}
	}
	r.calendars[key] = len(r.s.Calendars)
	r.s.Calendars = append(r.s.Calendars, schedkit.Usable(d, fault, r.notes))
	return r.calendars[key], true
}

func (r *reader) readTasks() {
	rows := r.db.Rows(Tasks)
	r.activities, r.foreign = make(map[string]int, len(rows)), map[string]Row{}
	r.s.Activities = make([]cpm.Activity, 0, len(rows))
	projects := byKey(r.db.Rows(Projects), column.ProjectKey)
	for _, row := range rows {
		key, project := row.Get(column.TaskKey), row.Get(column.ProjectKey)
		if project != r.s.Key {
			if r.foreign[key] = row; projects[project] == nil {
				r.notes.Add("Line %d: the activity %s belongs to no project in the file, and is left out.", row.Line(), row.Get(column.TaskCode))
			}
			continue
		}
		if _, again := r.activities[key]; again {
			r.values.Fail(row, column.TaskKey.String(), "%.40q is the key of an earlier activity too", key)
		}
		i := len(r.s.Activities)
		r.activities[key] = i
		r.s.Activities = append(r.s.Activities, r.task(row))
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

func (r *reader) readExternalDates(row Row, i int) {
	if r.ignoreOutside {
		return
	}
	const name = "work in a project that is not in the file"
	if date := r.time(row, column.ExternalEarlyStart); date != 0 {
		r.s.Outside = append(r.s.Outside, cpm.OutsideLink{Activity: i, Incoming: true, Date: date, Name: name})
	}
	if date := r.time(row, column.ExternalLateFinish); date != 0 {
		r.s.Outside = append(r.s.Outside, cpm.OutsideLink{Activity: i, Date: date, Name: name})
	}
}
