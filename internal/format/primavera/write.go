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
		w.calendar(s.Activities[i].Calendar)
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

func (w *writer) writeTasks() {
	rows := byKey(w.db.Rows(Tasks), column.TaskKey)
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
	w.writeInputs(row, a)
	if a.Delay != 0 {
		w.notes.Add("%s has a levelling delay, which P6 has no field for.", a.Code)
	}
	return row
}

func (w *writer) writeInputs(row Row, a *cpm.Activity) {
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

func (w *writer) writeLinks() {
	rows := byKey(w.db.Rows(Links), column.LinkKey)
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
				rows[link.Key].Set(column.Lag, schedkit.FormatHours(link.Lag))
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
		entry.row.Set(column.Lag, schedkit.FormatHours(entry.lag))
		added[key] = entry
	}
}

func (w *writer) addLink(link cpm.Link) Row {
	row := w.db.Add(Links, w.project)
	row.Set(column.LinkKey, w.newKey())
	row.Set(column.TaskKey, w.tasks[link.To])
	row.Set(column.Predecessor, w.tasks[link.From])
	row.Set(column.PredecessorProject, w.project)
	row.Set(column.LinkType, linkTypes[link.Type])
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
	rows := byKey(w.db.Rows(Tasks), column.TaskKey)
	for i, date := range starts {
		rows[w.tasks[i]].Set(column.ExternalEarlyStart, date.Format(DateLayout))
	}
	for i, date := range finishes {
		rows[w.tasks[i]].Set(column.ExternalLateFinish, date.Format(DateLayout))
	}
}
