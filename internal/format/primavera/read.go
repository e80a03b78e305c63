package primavera

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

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
	prepared      map[string]*calendar.Calendar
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
		prepared: map[string]*calendar.Calendar{},
	}
	values.Dates = r.allDates
	r.s.Start, r.s.DataDate = r.time(project, column.ProjectStart), r.time(project, column.DataDate)
	r.s.MustFinish = r.time(project, column.MustFinish)
	r.s.Options = readOptions(r, project)
	r.s.Calendar = r.defaultCalendar(project)
	tasks := r.indexTasks()

	// The links need only the activities' keys, so they are read meanwhile, by a reader with faults of its own.
	linker := &reader{db: db, activities: r.activities, values: &schedkit.Values{DecimalComma: values.DecimalComma}}
	var crossing []Row
	var linking sync.WaitGroup
	linking.Go(func() { r.s.Links, crossing = linker.readLinks() })
	r.readWBS()
	r.readTasks(tasks)
	if r.s.Now() == 0 {
		r.startAtFirstActivity()
	}
	r.readAssignments()
	schedkit.UniqueCodes(r.s, notes)
	linking.Wait()

	for _, row := range crossing {
		r.readCrossing(row)
	}
	return r.s, cmp.Or(values.Err(), linker.values.Err())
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
