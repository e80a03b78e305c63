package mspdi

import (
	"cmp"
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

type reader struct {
	*Document
	values *schedkit.Values
	notes  *schedkit.Notes
	s      *cpm.Schedule

	dayLength     cpm.Minutes
	calendarNodes map[string]*xmltree.Node
	calendars     map[string]int
	exceptionDays int

	byUID map[string]*task
	rows  []*task // in the file's order
	nodes []*task // by activity
}

// A task is a row of the outline. It holds the activities first to end-1:
// itself, or for a summary those under it.
type task struct {
	node       *xmltree.Node
	summary    bool
	first, end int
}

// Read returns the file's project.
func (d *Document) Read(key string, values *schedkit.Values, notes *schedkit.Notes) (*cpm.Schedule, error) {
	r := &reader{
		Document: d, values: values, notes: notes, s: &cpm.Schedule{Key: key, Code: d.code(), Name: d.name()},
		calendarNodes: byUID(d.root.Child("Calendars").All("Calendar")), calendars: map[string]int{}, byUID: map[string]*task{},
	}
	values.Dates = r.allDates
	r.readProject()
	r.readOutline()
	r.settleStart()
	r.readLinks()
	r.readAssignments()
	r.settleDataDate()
	schedkit.UniqueCodes(r.s, notes)
	return r.s, values.Err()
}

func byUID(nodes []*xmltree.Node) map[string]*xmltree.Node {
	index := make(map[string]*xmltree.Node, len(nodes))
	for _, node := range nodes {
		index[node.Get("UID")] = node
	}
	delete(index, "")
	return index
}

func (r *reader) allDates(yield func(string) bool) {
	for _, node := range r.tasks() {
		if !yield(node.Get("Start")) || !yield(node.Get("Finish")) {
			return
		}
	}
}

func (r *reader) time(node *xmltree.Node, field string) cpm.Time {
	if text := node.Get(field); text != "NA" {
		return r.values.Time(node.Child(field), field, text)
	}
	return 0
}

func (r *reader) number(node *xmltree.Node, field string) float64 {
	return r.values.Number(node.Child(field), field, node.Get(field))
}

func (r *reader) integer(node *xmltree.Node, field string) int { return int(r.number(node, field)) }

// tenths reads a field that counts tenths of a minute.
func (r *reader) tenths(node *xmltree.Node, field string) cpm.Minutes {
	return cpm.Minutes(math.Round(r.number(node, field) / 10))
}

// on reads a flag that is on unless the file says otherwise.
func on(node *xmltree.Node, field string) bool {
	return node.Get(field) == "" || schedkit.Yes(node.Get(field))
}

func (r *reader) readProject() {
	s, root := r.s, r.root
	r.dayLength = cmp.Or(cpm.Minutes(r.integer(root, "MinutesPerDay")), 8*calendar.Hour)
	s.Start, s.DataDate = r.time(root, "StartDate"), r.time(root, "StatusDate")
	if s.DataDate < s.Start {
		s.DataDate = 0
	}
	if !on(root, "ScheduleFromStart") {
		s.MustFinish = r.time(root, "FinishDate")
	}
	s.Options = cpm.Options{
		MSProject: true, DatesBeatLogic: r.datesBeatLogic(), LagCalendar: cpm.LagOnSuccessor, Float: cpm.SmallestFloat,
		OpenEndsCritical: schedkit.Yes(root.Get("MultipleCriticalPaths")),
		CriticalFloat:    cpm.Minutes(r.integer(root, "CriticalSlackLimit")) * r.dayLength,
	}
	if !on(root, "SplitsInProgressTasks") {
		s.Options.Progress = cpm.ProgressOverride
	}
	var known bool
	if s.Calendar, known = r.calendar(cmp.Or(root.Get("CalendarUID"), "1")); !known {
		r.notes.Add("The project's calendar is not in the file, so Monday to Friday, 08:00 to 17:00, stands in for it.")
		s.Calendars = append(s.Calendars, calendar.Standard())
	}
}

// settleDataDate gives a file with progress but no status date that of its
// latest progress. It moves no task, but new work is counted from it.
func (r *reader) settleDataDate() {
	if r.s.DataDate != 0 {
		return
	}
	for i := range r.s.Activities {
		a := &r.s.Activities[i]
		r.s.DataDate = max(r.s.DataDate, a.ActualStart, a.Suspend, a.ActualFinish)
	}
}

// outlineRows returns the tasks that take part in the schedule.
func (r *reader) outlineRows() []*xmltree.Node {
	var rows []*xmltree.Node
	summary := r.projectSummary()
	for _, node := range r.tasks() {
		switch {
		case node == summary || schedkit.Yes(node.Get("IsNull")):
		case !on(node, "Active"):
			r.notes.Add("The task %s %q is inactive, and is left out with its links.", node.Get("UID"), node.Get("Name"))
			r.byUID[node.Get("UID")] = &task{node: node, summary: true}
		default:
			rows = append(rows, node)
		}
	}
	return rows
}

func (r *reader) readOutline() {
	type heading struct {
		*task
		level, wbs int
	}
	open := []heading{{task: &task{}, level: math.MinInt, wbs: cpm.None}}
	rows, codeField := r.outlineRows(), r.codeField()
	for i, node := range rows {
		level := r.integer(node, "OutlineLevel")
		for open[len(open)-1].level >= level {
			open = open[:len(open)-1]
		}
		t := &task{node: node, first: len(r.s.Activities), end: len(r.s.Activities)}
		t.summary = i+1 < len(rows) && r.integer(rows[i+1], "OutlineLevel") > level
		uid, parent := node.Get("UID"), open[len(open)-1].wbs
		if r.byUID[uid] != nil && uid != "" {
			r.values.Fail(node, "UID", "%.40q is the key of an earlier task too", uid)
		}
		r.byUID[uid], r.rows = t, append(r.rows, t)
		if t.summary {
			open = append(open, heading{t, level, len(r.s.WBS)})
			r.s.WBS = append(r.s.WBS, cpm.WBSNode{Key: uid, Code: cmp.Or(node.Get("WBS"), node.Get("OutlineNumber")), Name: node.Get("Name"), Parent: parent})
			continue
		}
		r.s.Activities, r.nodes = append(r.s.Activities, r.activity(node, parent, codeField)), append(r.nodes, t)
		t.end++
		for _, above := range open {
			above.end = t.end
		}
	}
}

// settleStart starts a project that has no start date with its first task.
func (r *reader) settleStart() {
	if r.s.Start != 0 {
		return
	}
	for _, t := range r.rows {
		if start := r.time(t.node, "Start"); start != 0 {
			r.s.Start = sooner(r.s.Start, start)
		}
	}
}
