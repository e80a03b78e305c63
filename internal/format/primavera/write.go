package primavera

import (
	"cmp"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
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
	project.Set("scd_end_date", r.Finish.Format(DateLayout))
	w.writeTasks()
	w.writeLinks()
	if base == nil {
		w.writeOutside()
		row := db.Add(Settings, w.project)
		row.Set("schedoptions_id", w.newKey())
		writeOptions(project, row, s.Options)
	}
}

// lastKey returns a number above which no key is in use.
func lastKey(db Database) int {
	last := 1000
	for table, column := range map[string]string{Calendars: "clndr_id", WBS: "wbs_id", Tasks: "task_id", Links: "task_pred_id"} {
		for _, row := range db.Rows(table) {
			key, _ := strconv.Atoi(row.Get(column)) // a key that is no number cannot collide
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
		if row.Get("proj_id") == w.project && schedkit.Yes(row.Get("proj_node_flag")) {
			w.root = row.Get("wbs_id")
		}
	}
	return byKey(w.db.Rows(Projects), "proj_id")[w.project]
}

func (w *writer) addProject() Row {
	s := w.s
	w.project = "1"
	project, root := w.db.AddProject(w.project, cmp.Or(s.Code, "PROJECT"), cmp.Or(s.Name, s.Code, "Project"))
	w.root = root
	project.Set("clndr_id", w.calendar(s.Calendar))
	project.Set("plan_start_date", cmp.Or(s.Start, s.Now()).Format(DateLayout))
	project.Set("last_recalc_date", dataDate(s).Format(DateLayout))
	project.Set("plan_end_date", s.MustFinish.Format(DateLayout))
	for i := range s.Activities {
		w.calendar(s.Activities[i].Calendar)
	}
	for i, node := range s.WBS {
		w.wbs[i] = w.newKey()
		row := w.db.Add(WBS, w.project)
		row.Set("wbs_id", w.wbs[i])
		row.Set("seq_num", strconv.Itoa(i+1))
		row.Set("wbs_short_name", cmp.Or(node.Code, strconv.Itoa(i+1)))
		row.Set("wbs_name", node.Name)
		row.Set("parent_wbs_id", w.heading(node.Parent))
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
	row.Set("clndr_id", w.calendars[i])
	row.Set("clndr_name", d.Name)
	row.Set("day_hr_cnt", schedkit.FormatHours(d.FromDays(1)))
	row.Set("week_hr_cnt", schedkit.FormatHours(d.WeekLength()))
	row.Set("month_hr_cnt", schedkit.FormatHours(d.WeekLength()*43/10))
	row.Set("year_hr_cnt", schedkit.FormatHours(d.WeekLength()*50))
	w.db.WriteCalendar(row, d)
	return w.calendars[i]
}

func (w *writer) writeTasks() {
	rows := byKey(w.db.Rows(Tasks), "task_id")
	edited := map[string]int{}
	for i := range w.s.Activities {
		a := &w.s.Activities[i]
		var row Row
		if i < len(w.base.Activities) {
			w.tasks[i], row = a.Key, rows[a.Key]
			if !schedkit.SameInputs(a, &w.base.Activities[i]) {
				w.writeInputs(row, a)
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
	a := &w.s.Activities[i]
	calendar := w.calendar(a.Calendar)
	w.tasks[i] = w.newKey()
	row := w.db.Add(Tasks, w.project)
	row.Set("task_id", w.tasks[i])
	row.Set("wbs_id", w.heading(a.WBS))
	row.Set("clndr_id", calendar)
	row.Set("task_code", a.Code)
	row.Set("task_name", a.Name)
	row.Set("task_type", taskTypes[a.Type])
	row.Set("status_code", statuses[a.Status])
	row.Set("complete_pct_type", "CP_Phys")
	row.Set("phys_complete_pct", strconv.FormatFloat(a.Percent, 'f', 2, 64))
	row.Set("act_start_date", a.ActualStart.Format(DateLayout))
	row.Set("act_end_date", a.ActualFinish.Format(DateLayout))
	row.Set("target_start_date", w.r.Dates[i].Start.Format(DateLayout))
	row.Set("target_end_date", w.r.Dates[i].Finish.Format(DateLayout))
	w.writeInputs(row, a)
	if a.Delay != 0 {
		w.notes.Add("%s has a levelling delay, which P6 has no field for.", a.Code)
	}
	return row
}

func (w *writer) writeInputs(row Row, a *cpm.Activity) {
	row.Set("target_drtn_hr_cnt", schedkit.FormatHours(a.Original))
	row.Set("remain_drtn_hr_cnt", schedkit.FormatHours(a.Remaining))
	row.Set("expect_end_date", a.ExpectedFinish.Format(DateLayout))
	suspend := a.Suspend
	if a.Resume != 0 {
		// P6 takes a resume date only after a suspend date.
		suspend = cmp.Or(suspend, a.Resume)
	}
	row.Set("suspend_date", suspend.Format(DateLayout))
	row.Set("resume_date", a.Resume.Format(DateLayout))
	constraints := a.Constraints
	if constraints[0].Type == cpm.Unconstrained {
		constraints[0], constraints[1] = constraints[1], constraints[0]
	}
	for slot, c := range constraints {
		switch c.Type {
		case cpm.Deadline:
			c.Type = cpm.FinishOnOrBefore
		case cpm.ManualStart:
			c.Type = cpm.MandatoryStart
			w.notes.Add("%s is manually scheduled; it is written with a mandatory start.", a.Code)
		default:
		}
		row.Set(constraintColumns[slot][0], constraintTypes[c.Type])
		row.Set(constraintColumns[slot][1], c.Date.Format(DateLayout))
	}
}

func (w *writer) writeDates(row Row, i int) {
	a, d := &w.s.Activities[i], &w.r.Dates[i]
	set := func(t cpm.Time, columns ...string) {
		for _, column := range columns {
			row.Set(column, t.Format(DateLayout))
		}
	}
	set(d.EarlyStart, "early_start_date")
	set(d.EarlyFinish, "early_end_date")
	set(d.LateStart, "late_start_date")
	set(d.LateFinish, "late_end_date")
	set(d.Start, "start_date")
	set(d.Finish, "finish_date")
	if a.Status == cpm.Complete {
		return
	}
	set(d.EarlyStart, "restart_date")
	set(d.EarlyFinish, "reend_date")
	set(d.LateStart, "rem_late_start_date")
	set(d.LateFinish, "rem_late_end_date")
	if a.Status == cpm.NotStarted {
		set(d.EarlyStart, "target_start_date")
		set(d.EarlyFinish, "target_end_date")
	}
	row.Set("total_float_hr_cnt", schedkit.FormatHours(d.TotalFloat))
	row.Set("free_float_hr_cnt", schedkit.FormatHours(d.FreeFloat))
	row.Set("driving_path_flag", flag(d.Longest))
}

// rescaleAssignments keeps the units of a resource-dependent activity whose
// duration changed, and changes their rate, which is what sets its dates.
func (w *writer) rescaleAssignments(edited map[string]int) {
	var values schedkit.Values
	for _, row := range w.db.Rows(Assignments) {
		i, ok := edited[row.Get("task_id")]
		if !ok || len(w.s.Activities[i].Crews) == 0 || w.s.Activities[i].Remaining == 0 {
			continue
		}
		rate := values.Number(row, "", row.Get("remain_qty_per_hr"))
		rate *= float64(w.base.Activities[i].Remaining) / float64(w.s.Activities[i].Remaining)
		row.Set("remain_qty_per_hr", strconv.FormatFloat(rate, 'f', 8, 64))
	}
}

func (w *writer) writeLinks() {
	rows := byKey(w.db.Rows(Links), "task_pred_id")
	type pair struct {
		from, to int
		kind     cpm.LinkType
	}
	type written struct {
		row Row
		lag cpm.Minutes
	}
	added := map[pair]written{}
	for i, link := range w.s.Links {
		if i < len(w.base.Links) {
			if link.Lag != w.base.Links[i].Lag {
				rows[link.Key].Set("lag_hr_cnt", schedkit.FormatHours(link.Lag))
			}
			continue
		}
		// P6 allows a pair one link of each type; the longest lag binds.
		key, lag := pair{link.From, link.To, link.Type}, w.workingLag(i)
		entry, again := added[key]
		if !again {
			entry = written{w.addLink(link), lag}
		}
		entry.lag = max(entry.lag, lag)
		entry.row.Set("lag_hr_cnt", schedkit.FormatHours(entry.lag))
		added[key] = entry
	}
}

func (w *writer) addLink(link cpm.Link) Row {
	row := w.db.Add(Links, w.project)
	row.Set("task_pred_id", w.newKey())
	row.Set("task_id", w.tasks[link.To])
	row.Set("pred_task_id", w.tasks[link.From])
	row.Set("pred_proj_id", w.project)
	row.Set("pred_type", linkTypes[link.Type])
	return row
}

// workingLag returns a link's lag, an elapsed one as the working time that it spans now.
func (w *writer) workingLag(i int) cpm.Minutes {
	link := w.s.Links[i]
	if !link.Elapsed || link.Lag == 0 {
		return link.Lag
	}
	w.notes.Add("The elapsed lag from %s to %s is written as the working time that it spans today.",
		w.s.Activities[link.From].Code, w.s.Activities[link.To].Code)
	from := w.r.Dates[link.From].Finish
	if link.Type.FromStart() {
		from = w.r.Dates[link.From].Start
	}
	return w.r.Calendar(link.To).Work(from, from+cpm.Time(link.Lag))
}

// writeOutside turns links to fixed dates into P6's external dates.
func (w *writer) writeOutside() {
	starts, finishes := map[int]cpm.Time{}, map[int]cpm.Time{}
	for _, link := range w.s.Outside {
		i := link.Activity
		c, work := w.r.Calendar(i), w.r.Dates[i].Remaining
		switch {
		case link.Incoming && link.Type.ToStart():
			starts[i] = max(starts[i], c.Add(link.Date, link.Lag))
		case link.Incoming:
			starts[i] = max(starts[i], c.Add(link.Date, link.Lag-work))
		default:
			shift := -link.Lag
			if link.Type.FromStart() {
				shift += work
			}
			date := c.Add(link.Date, shift)
			finishes[i] = min(cmp.Or(finishes[i], date), date)
		}
	}
	rows := byKey(w.db.Rows(Tasks), "task_id")
	for i, date := range starts {
		rows[w.tasks[i]].Set("external_early_start_date", date.Format(DateLayout))
	}
	for i, date := range finishes {
		rows[w.tasks[i]].Set("external_late_end_date", date.Format(DateLayout))
	}
}
