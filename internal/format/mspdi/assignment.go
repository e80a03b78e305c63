package mspdi

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

// readAssignments gives a task crews where its resources keep other hours than it does.
func (r *reader) readAssignments() {
	resources := byUID(r.root.Child("Resources").All("Resource"))
	working := map[[2]int]int{}
	for _, node := range r.root.Child("Assignments").All("Assignment") {
		t, resource := r.byUID[node.Get("TaskUID")], resources[node.Get("ResourceUID")]
		if t == nil || t.summary || resource == nil || node.Get("ResourceUID") == "0" {
			continue
		}
		a := &r.s.Activities[t.first]
		a.Loaded = true
		if resource.Get("Type") == "0" || resource.Get("Type") == "2" || schedkit.Yes(resource.Get("IsCostResource")) || a.Remaining == 0 ||
			schedkit.Yes(t.node.Get("IgnoreResourceCalendar")) || elapsed(r.integer(t.node, "DurationFormat")) {
			continue
		}
		own, ok := r.calendar(resource.Get("CalendarUID"))
		if !ok {
			continue
		}
		pair := [2]int{own, cpm.None}
		if _, set := r.calendar(t.node.Get("CalendarUID")); set {
			pair[1] = a.Calendar
		}
		if _, known := working[pair]; !known {
			working[pair] = r.workingCalendar(own, pair[1])
		}
		crew := cpm.Crew{Calendar: working[pair], Remaining: a.Remaining}
		if units, work := r.number(node, "Units"), r.duration(node, "RemainingWork"); units > 0 && work > 0 {
			crew.Remaining = cpm.Minutes(min(math.Round(float64(work)/units), float64(a.Remaining)))
		}
		a.Crews = append(a.Crews, crew)
	}
	for i := range r.s.Activities {
		settleCrews(&r.s.Activities[i])
	}
}

// workingCalendar returns when a resource can work on a task with or without a
// calendar of its own. One that adds nothing gives way to the task's or the project's.
func (r *reader) workingCalendar(resource, task int) int {
	calendars, usual := r.s.Calendars, r.s.Calendar
	d := calendars[resource]
	if task != cpm.None {
		usual, d = task, calendar.Overlap(&calendars[task], &d)
	}
	switch {
	case d.SameTimes(&calendars[usual]) || d.WeekLength() == 0:
		return usual
	case task == cpm.None:
		return resource
	default:
		r.s.Calendars = append(r.s.Calendars, d)
		return len(calendars)
	}
}

// settleCrews drops crews that change nothing. Crews on one calendar span the
// task's duration; on several, Project's duration counts the hours of them all.
func settleCrews(a *cpm.Activity) {
	if len(a.Crews) == 0 || slices.ContainsFunc(a.Crews, func(crew cpm.Crew) bool { return crew.Calendar != a.Crews[0].Calendar }) {
		return
	}
	if own := a.Crews[0].Calendar; own == a.Calendar {
		a.Crews = nil
	} else {
		a.Crews = []cpm.Crew{{Calendar: own, Remaining: a.Remaining}}
	}
}
