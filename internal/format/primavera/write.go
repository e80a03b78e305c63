package primavera

import (
	"cmp"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

type writer struct {
	db    Database
	base  *cpm.Schedule
	r     *cpm.Result
	s     *cpm.Schedule
	notes *schedkit.Notes

	project, root string
	lastKey       int
	// The file's keys, by index in the schedule.
	calendars, wbs, tasks []string
}

// Write enters a computed schedule: its dates, and whatever it has that base
// has not. Other records and columns stay as they are. With a nil base, the
// whole schedule is added as a new project.
func Write(db Database, base *cpm.Schedule, r *cpm.Result, notes *schedkit.Notes) {
	s := r.Schedule
	w := &writer{
		db: db, base: base, r: r, s: s, notes: notes, lastKey: lastKey(db),
		calendars: make([]string, len(s.Calendars)), wbs: make([]string, len(s.WBS)), tasks: make([]string, len(s.Activities)),
	}
	var project Row
	if base == nil {
		w.base = &cpm.Schedule{}
		project = w.addProject()
	} else {
		project = w.findProject()
	}
	project.Set(column.ScheduledFinish, r.Finish.Format(DateLayout))
	w.writeTasks()
	w.writeLinks()
	if base == nil {
		w.writeOutside()
		row := db.Add(Settings, w.project)
		row.Set(column.SettingsKey, w.newKey())
		writeOptions(project, row, s.Options)
	}
}

// lastKey returns a number above which no key is in use.
func lastKey(db Database) int {
	last := 1000
	for table, id := range map[string]column.ID{Calendars: column.CalendarKey, WBS: column.WBSKey, Tasks: column.TaskKey, Links: column.LinkKey} {
		for _, row := range db.Rows(table) {
			key, _ := strconv.Atoi(row.Get(id)) // a key that is no number cannot collide
			last = max(last, key)
		}
	}
	return last
}

func (w *writer) newKey() string {
	w.lastKey++
	return strconv.Itoa(w.lastKey)
}

func (w *writer) findProject() Row {
	w.project = w.base.Key
	for i := range w.base.Calendars {
		w.calendars[i] = w.base.Calendars[i].Key
	}
	for i, node := range w.base.WBS {
		w.wbs[i] = node.Key
	}
	for _, row := range w.db.Rows(WBS) {
		if row.Get(column.ProjectKey) == w.project && schedkit.Yes(row.Get(column.IsProjectNode)) {
			w.root = row.Get(column.WBSKey)
		}
	}
	return byKey(w.db.Rows(Projects), column.ProjectKey)[w.project]
}

func (w *writer) addProject() Row {
	s := w.s
	w.project = "1"
	project, root := w.db.AddProject(w.project, cmp.Or(s.Code, "PROJECT"), cmp.Or(s.Name, s.Code, "Project"))
	w.root = root
	project.Set(column.CalendarKey, w.calendar(s.Calendar))
	project.Set(column.ProjectStart, cmp.Or(s.Start, s.Now()).Format(DateLayout))
	project.Set(column.DataDate, dataDate(s).Format(DateLayout))
	project.Set(column.MustFinish, s.MustFinish.Format(DateLayout))
	for i := range s.Activities {
		w.calendar(w.r.WithoutCrews(i).Calendar)
	}
	for i, node := range s.WBS {
		w.wbs[i] = w.newKey()
		row := w.db.Add(WBS, w.project)
		row.Set(column.WBSKey, w.wbs[i])
		row.Set(column.Sequence, strconv.Itoa(i+1))
		row.Set(column.WBSCode, cmp.Or(node.Code, strconv.Itoa(i+1)))
		row.Set(column.WBSName, node.Name)
		row.Set(column.WBSParent, w.heading(node.Parent))
	}
	return project
}

// dataDate returns a date that no progress lies beyond. P6 needs one, and MS Project does not keep one.
func dataDate(s *cpm.Schedule) cpm.Time {
	date := s.Now()
	if s.Options.MSProject {
		for i := range s.Activities {
			date = max(date, s.Activities[i].ActualStart, s.Activities[i].ActualFinish)
		}
	}
	return date
}

func (w *writer) heading(node int) string {
	if node == cpm.None {
		return w.root
	}
	return w.wbs[node]
}

// calendar returns a calendar's key, adding it to the file on its first use.
func (w *writer) calendar(i int) string {
	if w.calendars[i] != "" {
		return w.calendars[i]
	}
	d := &w.s.Calendars[i]
	w.calendars[i] = w.newKey()
	row := w.db.Add(Calendars, w.project)
	row.Set(column.CalendarKey, w.calendars[i])
	row.Set(column.CalendarName, d.Name)
	row.Set(column.HoursPerDay, schedkit.FormatHours(d.FromDays(1)))
	row.Set(column.HoursPerWeek, schedkit.FormatHours(d.WeekLength()))
	row.Set(column.HoursPerMonth, schedkit.FormatHours(d.WeekLength()*43/10))
	row.Set(column.HoursPerYear, schedkit.FormatHours(d.WeekLength()*50))
	w.db.WriteCalendar(row, d)
	return w.calendars[i]
}
