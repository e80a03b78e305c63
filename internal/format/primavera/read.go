package primavera

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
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
	project, ok := byKey(db.Rows(Projects), "proj_id")[key]
	if !ok {
		return nil, fmt.Errorf("the file has no project %q", key)
	}
	r := &reader{
		db: db, values: values, notes: notes,
		s:            &cpm.Schedule{Key: key, Code: project.Get("proj_short_name"), Name: projectNames(db)[key]},
		calendarRows: byKey(db.Rows(Calendars), "clndr_id"), calendars: map[string]int{},
	}
	values.Dates = r.allDates
	r.s.Start, r.s.DataDate = r.time(project, "plan_start_date"), r.time(project, "last_recalc_date")
	r.s.MustFinish = r.time(project, "plan_end_date")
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
		if start := r.time(row, "act_start_date", "target_start_date", "start_date"); start != 0 && row.Get("proj_id") == r.s.Key {
			r.s.Start = min(cmp.Or(r.s.Start, start), start)
		}
	}
	if r.s.Start != 0 {
		r.notes.Add("The project has no start or data date, so it starts with its first activity, on %s.", r.s.Start.Words())
	}
}

func (r *reader) allDates(yield func(string) bool) {
	columns := []string{
		"plan_start_date", "plan_end_date", "last_recalc_date", "act_start_date", "act_end_date",
		"cstr_date", "target_start_date", "target_end_date", "restart_date", "reend_date",
	}
	for _, row := range slices.Concat(r.db.Rows(Projects), r.db.Rows(Tasks)) {
		for _, column := range columns {
			if !yield(row.Get(column)) {
				return
			}
		}
	}
}

// time reads the first of the columns that is filled.
func (r *reader) time(row Row, columns ...string) cpm.Time {
	for _, column := range columns {
		if text := row.Get(column); text != "" {
			return r.values.Time(row, column, text)
		}
	}
	return 0
}

func (r *reader) hours(row Row, column string) cpm.Minutes {
	return r.values.Hours(row, column, row.Get(column))
}

// code reads an enumeration on which dates depend.
func (r *reader) code(row Row, column string, known codes) uint8 {
	value, ok := known.find(row.Get(column))
	if !ok {
		r.values.Fail(row, column, "%.40q is none of %s", row.Get(column), strings.TrimPrefix(strings.Join(known, ", "), ", "))
	}
	return value
}

// setting reads a scheduling option, for which P6's default can stand in.
func (r *reader) setting(row Row, column string, known codes) uint8 {
	value, ok := known.find(row.Get(column))
	if !ok {
		r.notes.Add("The setting %s is %.40q, which is unknown; %s is used.", column, row.Get(column), known[0])
	}
	return value
}

func (r *reader) defaultCalendar(project Row) int {
	if i, ok := r.calendar(project.Get("clndr_id")); ok {
		return i
	}
	for _, row := range r.db.Rows(Calendars) {
		if schedkit.Yes(row.Get("default_flag")) {
			i, _ := r.calendar(row.Get("clndr_id"))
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
	d := calendar.Definition{Key: key, Name: row.Get("clndr_name"), DayLength: r.hours(row, "day_hr_cnt")}
	fault := r.db.ReadCalendar(row, &d)
	if baseRow, ok := r.calendarRows[row.Get("base_clndr_id")]; ok {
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

// readWBS lists the headings depth first, in P6's own order.
func (r *reader) readWBS() {
	var rows []Row
	for _, row := range r.db.Rows(WBS) {
		if row.Get("proj_id") == r.s.Key && !schedkit.Yes(row.Get("proj_node_flag")) {
			rows = append(rows, row)
		}
	}
	sequence := func(row Row) int {
		n, _ := strconv.Atoi(row.Get("seq_num")) // without one, the file's order stands
		return n
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(sequence(a), sequence(b)) })
	known, children := byKey(rows, "wbs_id"), map[string][]Row{}
	for _, row := range rows {
		children[row.Get("parent_wbs_id")] = append(children[row.Get("parent_wbs_id")], row)
	}
	r.wbs = make(map[string]int, len(rows))
	var add func(row Row, parent int)
	add = func(row Row, parent int) {
		key, i := row.Get("wbs_id"), len(r.s.WBS)
		if _, added := r.wbs[key]; added {
			return
		}
		r.wbs[key] = i
		r.s.WBS = append(r.s.WBS, cpm.WBSNode{Key: key, Code: row.Get("wbs_short_name"), Name: row.Get("wbs_name"), Parent: parent})
		for _, child := range children[key] {
			add(child, i)
		}
	}
	for _, row := range rows {
		if known[row.Get("parent_wbs_id")] == nil {
			add(row, cpm.None)
		}
	}
	// What is left are headings that are their own ancestors.
	for _, row := range rows {
		add(row, cpm.None)
	}
}

func (r *reader) readTasks() {
	rows := r.db.Rows(Tasks)
	r.activities, r.foreign = make(map[string]int, len(rows)), map[string]Row{}
	r.s.Activities = make([]cpm.Activity, 0, len(rows))
	projects := byKey(r.db.Rows(Projects), "proj_id")
	for _, row := range rows {
		key, project := row.Get("task_id"), row.Get("proj_id")
		if project != r.s.Key {
			if r.foreign[key] = row; projects[project] == nil {
				r.notes.Add("Line %d: the activity %s belongs to no project in the file, and is left out.", row.Line(), row.Get("task_code"))
			}
			continue
		}
		if _, again := r.activities[key]; again {
			r.values.Fail(row, "task_id", "%.40q is the key of an earlier activity too", key)
		}
		i := len(r.s.Activities)
		r.activities[key] = i
		r.s.Activities = append(r.s.Activities, r.task(row))
		r.readExternalDates(row, i)
	}
}

func (r *reader) task(row Row) cpm.Activity {
	a := cpm.Activity{
		Key: row.Get("task_id"), Code: row.Get("task_code"), Name: row.Get("task_name"), WBS: cpm.None,
		Type: cpm.Type(r.code(row, "task_type", taskTypes)), Status: cpm.Status(r.code(row, "status_code", statuses)),
		Original: r.hours(row, "target_drtn_hr_cnt"), Remaining: r.hours(row, "remain_drtn_hr_cnt"),
		ActualStart: r.time(row, "act_start_date"), ActualFinish: r.time(row, "act_end_date"),
		ExpectedFinish: r.time(row, "expect_end_date"), Suspend: r.time(row, "suspend_date"), Resume: r.time(row, "resume_date"),
		Stored: r.stored(row),
	}
	if node, ok := r.wbs[row.Get("wbs_id")]; ok {
		a.WBS = node
	}
	var known bool
	if a.Calendar, known = r.calendar(row.Get("clndr_id")); !known {
		a.Calendar = r.s.Calendar
		r.notes.Add("The calendar of %s is not in the file, so the project's is used.", a.Code)
	}
	for slot, columns := range constraintColumns {
		if kind := cpm.ConstraintType(r.code(row, columns[0], constraintTypes)); kind != cpm.Unconstrained {
			a.Constraints[slot] = cpm.Constraint{Type: kind, Date: r.time(row, columns[1])}
		}
	}
	r.settleProgress(row, &a)
	return a
}

// settleProgress fills in what sparse files leave out.
func (r *reader) settleProgress(row Row, a *cpm.Activity) {
	if row.Get("status_code") == "" && a.ActualFinish != 0 {
		a.Status = cpm.Complete
	} else if row.Get("status_code") == "" && a.ActualStart != 0 {
		a.Status = cpm.InProgress
	}
	if row.Get("remain_drtn_hr_cnt") == "" && a.Status != cpm.Complete {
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
	case strings.EqualFold(row.Get("complete_pct_type"), "CP_Phys"):
		a.Percent = r.values.Number(row, "phys_complete_pct", row.Get("phys_complete_pct"))
	case a.Original > a.Remaining:
		a.Percent = 100 * float64(a.Original-a.Remaining) / float64(a.Original)
	}
}

func (r *reader) stored(row Row) cpm.Stored {
	return cpm.Stored{
		EarlyStart: r.time(row, "restart_date", "early_start_date"), EarlyFinish: r.time(row, "reend_date", "early_end_date"),
		LateStart: r.time(row, "rem_late_start_date", "late_start_date"), LateFinish: r.time(row, "rem_late_end_date", "late_end_date"),
		TotalFloat: r.hours(row, "total_float_hr_cnt"), FreeFloat: r.hours(row, "free_float_hr_cnt"),
		HasFloat: row.Get("total_float_hr_cnt") != "", Longest: schedkit.Yes(row.Get("driving_path_flag")),
	}
}

func (r *reader) readExternalDates(row Row, i int) {
	if r.ignoreOutside {
		return
	}
	const name = "work in a project that is not in the file"
	if date := r.time(row, "external_early_start_date"); date != 0 {
		r.s.Outside = append(r.s.Outside, cpm.OutsideLink{Activity: i, Incoming: true, Date: date, Name: name})
	}
	if date := r.time(row, "external_late_end_date"); date != 0 {
		r.s.Outside = append(r.s.Outside, cpm.OutsideLink{Activity: i, Date: date, Name: name})
	}
}
