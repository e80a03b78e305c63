package mspdi

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

// The schema's order of the elements that are written, and of those that lie between them.
const (
	projectSequence = `SaveVersion Name Title ScheduleFromStart StartDate FinishDate CriticalSlackLimit CalendarUID MinutesPerDay
		MinutesPerWeek HonorConstraints MultipleCriticalPaths SplitsInProgressTasks StatusDate NewTasksAreManual
		ExtendedAttributes Calendars Tasks Resources Assignments`
	taskSequence = `UID GUID ID Name Active Manual Type IsNull CreateDate Contact WBS WBSLevel OutlineNumber OutlineLevel Priority
		Start Finish Duration ManualStart ManualFinish ManualDuration DurationFormat Work Stop Resume ResumeValid EffortDriven
		Estimated Milestone Summary DisplayAsSummary Critical IsSubproject ExternalTask EarlyStart EarlyFinish LateStart LateFinish
		StartVariance FinishVariance WorkVariance FreeSlack TotalSlack StartSlack FinishSlack FixedCost FixedCostAccrual
		PercentComplete PercentWorkComplete Cost OvertimeCost OvertimeWork ActualStart ActualFinish ActualDuration ActualCost
		ActualWork RegularWork RemainingDuration RemainingCost RemainingWork ACWP CV ConstraintType CalendarUID ConstraintDate
		Deadline LevelAssignments LevelingCanSplit LevelingDelay LevelingDelayFormat Hyperlink IgnoreResourceCalendar Notes
		HideBar Rollup BCWS BCWP PhysicalPercentComplete EarnedValueMethod PredecessorLink ActualWorkProtected
		ExtendedAttribute Baseline OutlineCode IsPublished StatusManager CommitmentType TimephasedData`
	linkSequence = `PredecessorUID Type CrossProject CrossProjectName LinkLag LagFormat`
)

// text30 is the ID of the last of a task's text fields.
const text30 = "188744016"

type writer struct {
	*Document
	base  *cpm.Schedule
	r     *cpm.Result
	s     *cpm.Schedule
	notes *schedkit.Notes

	projectOrder, taskOrder []string
	lastUID                 int
	calendars               map[int]string
	headings, nodes         []*xmltree.Node // by index in the schedule
}

// Write enters a computed schedule.
func (d *Document) Write(base *cpm.Schedule, r *cpm.Result, notes *schedkit.Notes) error {
	if !r.Schedule.Options.MSProject {
		var err error
		if r, err = restate(r, notes); err != nil {
			return err
		}
	}
	w := &writer{
		Document: d, base: cmp.Or(base, &cpm.Schedule{}), r: r, s: r.Schedule, notes: notes,
		projectOrder: strings.Fields(projectSequence), taskOrder: strings.Fields(taskSequence), calendars: map[int]string{},
		headings: make([]*xmltree.Node, len(r.Schedule.WBS)), nodes: make([]*xmltree.Node, len(r.Schedule.Activities)),
	}
	w.findExisting()
	if base == nil {
		w.writeProject()
		w.addOutline()
	} else {
		w.insertTasks()
	}
	put(d.root, w.projectOrder, "FinishDate", cmp.Or(w.base.MustFinish, r.Finish).Format(dateLayout))
	for i, node := range w.nodes {
		if i >= len(w.base.Activities) || !schedkit.SameInputs(&w.s.Activities[i], &w.base.Activities[i]) {
			w.writeInputs(node, i)
		}
		w.writeDates(node, i)
	}
	w.writeSummaryDates()
	w.writeLinks()
	w.moveAssignments()
	return nil
}

// put sets a field, or removes it if the value is empty.
func put(node *xmltree.Node, order []string, field, value string) {
	switch child := node.Child(field); {
	case value == "":
		node.Remove(field)
	case child == nil:
		node.InsertInOrder(order, field, value)
	default:
		child.Text = value
	}
}

func (w *writer) set(node *xmltree.Node, field, value string) { put(node, w.taskOrder, field, value) }

func (w *writer) section(name string) *xmltree.Node {
	if node := w.root.Child(name); node != nil {
		return node
	}
	return w.root.InsertInOrder(w.projectOrder, name, "")
}

func (w *writer) findExisting() {
	tasks, calendars := byUID(w.tasks()), byUID(w.root.Child("Calendars").All("Calendar"))
	for _, nodes := range []map[string]*xmltree.Node{tasks, calendars} {
		for uid := range nodes {
			number, _ := strconv.Atoi(uid) // a key that is no number cannot collide
			w.lastUID = max(w.lastUID, number)
		}
	}
	// A task without a key cannot be found again, so its dates stay as they were.
	for i, node := range w.base.WBS {
		w.headings[i] = cmp.Or(tasks[node.Key], &xmltree.Node{})
	}
	for i := range w.base.Activities {
		w.nodes[i] = cmp.Or(tasks[w.base.Activities[i].Key], &xmltree.Node{})
	}
	for i := range w.base.Calendars {
		if key := w.base.Calendars[i].Key; key != "" {
			w.calendars[i] = key
		}
	}
}

func (w *writer) newUID() string {
	w.lastUID++
	return strconv.Itoa(w.lastUID)
}

func (w *writer) calendar(i int) string {
	if w.calendars[i] == "" {
		w.calendars[i] = w.newUID()
		writeCalendar(w.section("Calendars").Append("Calendar", ""), w.calendars[i], &w.s.Calendars[i])
	}
	return w.calendars[i]
}

func (w *writer) writeProject() {
	s, standard := w.s, &w.s.Calendars[w.s.Calendar]
	for _, field := range [][2]string{
		{"SaveVersion", "14"}, {"Name", s.Code}, {"Title", s.Name}, {"ScheduleFromStart", "1"},
		{"StartDate", cmp.Or(s.Start, s.Now()).Format(dateLayout)}, {"StatusDate", s.DataDate.Format(dateLayout)},
		{"CalendarUID", w.calendar(s.Calendar)},
		{"MinutesPerDay", strconv.Itoa(int(standard.FromDays(1)))}, {"MinutesPerWeek", strconv.Itoa(int(standard.WeekLength()))},
		{"HonorConstraints", flag(s.Options.DatesBeatLogic)}, {"MultipleCriticalPaths", flag(s.Options.OpenEndsCritical)},
		{"SplitsInProgressTasks", flag(s.Options.Progress != cpm.ProgressOverride)}, {"NewTasksAreManual", "0"},
	} {
		put(w.root, w.projectOrder, field[0], field[1])
	}
	for _, link := range s.Outside {
		w.notes.Add("The link between %s and %s is left out.", s.Activities[link.Activity].Code, link.Name)
	}
}

// addOutline writes all headings and activities, depth first.
func (w *writer) addOutline() {
	headings, activities := map[int][]int{}, map[int][]int{}
	for i, node := range w.s.WBS {
		headings[node.Parent] = append(headings[node.Parent], i)
	}
	used := make([]bool, len(w.s.WBS))
	for i := range w.s.Activities {
		wbs := w.s.Activities[i].WBS
		activities[wbs] = append(activities[wbs], i)
		for ; wbs != cpm.None && !used[wbs]; wbs = w.s.WBS[wbs].Parent {
			used[wbs] = true
		}
	}
	list := w.section("Tasks")
	var add func(parent, level int)
	add = func(parent, level int) {
		for _, i := range activities[parent] {
			w.fillTask(list.Append("Task", ""), i, level)
		}
		for _, i := range headings[parent] {
			if !used[i] {
				w.notes.Add("The heading %q has no activities, and is left out.", w.s.WBS[i].Name)
				continue
			}
			w.headings[i] = list.Append("Task", "")
			w.fillRow(w.headings[i], w.s.WBS[i].Name, level)
			w.set(w.headings[i], "WBS", w.s.WBS[i].Code)
			w.set(w.headings[i], "Summary", "1")
			add(i, level+1)
		}
	}
	add(cpm.None, 1)
	w.renumber()
}

// insertTasks puts each new activity at the end of its heading.
func (w *writer) insertTasks() {
	list := w.section("Tasks")
	top := w.topLevel()
	for i := len(w.base.Activities); i < len(w.s.Activities); i++ {
		at, depth := len(list.Children), top
		if wbs := w.s.Activities[i].WBS; wbs != cpm.None {
			at, depth = slices.Index(list.Children, w.headings[wbs])+1, outlineLevel(w.headings[wbs])+1
			for at < len(list.Children) && (isBlank(list.Children[at]) || outlineLevel(list.Children[at]) >= depth) {
				at++
			}
		}
		w.fillTask(list.Insert(at, "Task", ""), i, depth)
	}
	if len(w.s.Activities) > len(w.base.Activities) {
		w.renumber()
	}
}

func outlineLevel(node *xmltree.Node) int {
	level, _ := strconv.Atoi(node.Get("OutlineLevel")) // the reader has refused any other text
	return level
}

func isBlank(node *xmltree.Node) bool {
	return node.Get("OutlineLevel") == "" || schedkit.Yes(node.Get("IsNull"))
}

// topLevel returns the level of the tasks that are under no heading.
func (w *writer) topLevel() int {
	summary := w.projectSummary()
	for _, node := range w.tasks() {
		if node != summary && !isBlank(node) {
			return outlineLevel(node)
		}
	}
	return 1
}

func (w *writer) renumber() {
	id, summary := 0, w.projectSummary()
	for _, node := range w.tasks() {
		if node != summary {
			id++
			w.set(node, "ID", strconv.Itoa(id))
		}
	}
}

func (w *writer) fillRow(node *xmltree.Node, name string, level int) {
	w.set(node, "UID", w.newUID())
	w.set(node, "Name", name)
	w.set(node, "Manual", "0")
	w.set(node, "Type", "1")
	w.set(node, "OutlineLevel", strconv.Itoa(level))
}

func (w *writer) fillTask(node *xmltree.Node, i, level int) {
	a := &w.s.Activities[i]
	w.nodes[i] = node
	w.fillRow(node, a.Name, level)
	format, calendarUID := formatDays, "-1"
	if d := w.s.CalendarOf(i); d.IsContinuous() && d.DayLength == calendar.FullDay {
		format = formatElapsedDays
	} else if a.Calendar != w.s.Calendar {
		calendarUID = w.calendar(a.Calendar)
	}
	w.set(node, "DurationFormat", strconv.Itoa(format))
	w.set(node, "Milestone", flag(a.Type.Milestone()))
	w.set(node, "Summary", "0")
	w.set(node, "ActualStart", a.ActualStart.Format(dateLayout))
	w.set(node, "ActualFinish", a.ActualFinish.Format(dateLayout))
	w.set(node, "CalendarUID", calendarUID)
	field := node.InsertInOrder(w.taskOrder, "ExtendedAttribute", "")
	field.Append("FieldID", w.declareCodeField())
	field.Append("Value", a.Code)
}

func (w *writer) declareCodeField() string {
	if id := w.codeField(); id != "" {
		return id
	}
	field := w.section("ExtendedAttributes").Append("ExtendedAttribute", "")
	field.Append("FieldID", text30)
	field.Append("FieldName", "Text30")
	field.Append("Alias", codeAlias)
	return text30
}
