package mspdi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

func (r *reader) activity(node *xmltree.Node, wbs int, codeField string) cpm.Activity {
	a := cpm.Activity{
		Key: node.Get("UID"), Code: cmp.Or(node.Get("UID"), node.Get("ID")), Name: node.Get("Name"), WBS: wbs, Calendar: r.s.Calendar,
		Original: r.duration(node, "Duration"), Percent: r.number(node, "PercentComplete"),
		ActualStart: r.time(node, "ActualStart"), ActualFinish: r.time(node, "ActualFinish"),
		Delay: r.tenths(node, "LevelingDelay"), Loaded: hasCost(node),
		Stored: cpm.Stored{
			EarlyStart: r.time(node, "Start"), EarlyFinish: r.time(node, "Finish"),
			LateStart: r.time(node, "LateStart"), LateFinish: r.time(node, "LateFinish"),
			TotalFloat: r.tenths(node, "TotalSlack"), FreeFloat: r.tenths(node, "FreeSlack"), HasFloat: node.Get("TotalSlack") != "",
		},
	}
	for _, field := range node.All("ExtendedAttribute") {
		if codeField != "" && field.Get("FieldID") == codeField {
			a.Code = cmp.Or(field.Get("Value"), a.Code)
		}
	}
	if own, ok := r.calendar(node.Get("CalendarUID")); ok {
		a.Calendar = own
	}
	if elapsed(r.integer(node, "DurationFormat")) {
		a.Calendar = r.s.ContinuousCalendar()
	}
	r.readProgress(node, &a)
	r.readConstraints(node, &a)
	if a.Original == 0 {
		a.Type = r.milestoneType(node, &a)
	}
	return a
}

// hasCost looks only for a digit that counts. No date depends on a cost, so one
// that is vast, or no number at all, must not refuse the file.
func hasCost(node *xmltree.Node) bool { return strings.ContainsAny(node.Get("Cost"), "123456789") }

// milestoneType tells which of P6's two kinds behaves as Project's one does: it
// sits at the finish of what it follows, or on its own date, even in the evening.
func (r *reader) milestoneType(node *xmltree.Node, a *cpm.Activity) cpm.Type {
	date := a.Constraints[0].Date
	endsOnDate := func(shift calendar.Shift) bool { return date.FinishDay().Start()+cpm.Time(shift.To) == date }
	endsShift := date != 0 && slices.ContainsFunc(r.s.Calendars[a.Calendar].On(date.FinishDay()), endsOnDate)
	if endsShift || node.Child("PredecessorLink") != nil {
		return cpm.FinishMilestone
	}
	return cpm.StartMilestone
}

func (r *reader) readProgress(node *xmltree.Node, a *cpm.Activity) {
	a.Remaining = a.Original
	switch {
	case a.ActualFinish != 0 || a.Percent >= 100:
		a.Status, a.Remaining, a.Percent = cpm.Complete, 0, 100
		a.ActualStart, a.ActualFinish = cmp.Or(a.ActualStart, a.Stored.EarlyStart), cmp.Or(a.ActualFinish, a.Stored.EarlyFinish)
	case a.ActualStart != 0 || a.Percent > 0:
		a.Status, a.ActualStart = cpm.InProgress, cmp.Or(a.ActualStart, a.Stored.EarlyStart)
		a.Suspend, a.Resume = r.time(node, "Stop"), r.time(node, "Resume")
		if a.Resume != 0 && a.Resume < a.ActualStart {
			a.Suspend, a.Resume = 0, 0 // such as 1970, written for "none"
		}
		a.Remaining = r.duration(node, "RemainingDuration")
		if node.Get("RemainingDuration") == "" {
			a.Remaining = cpm.Minutes(float64(a.Original) * (100 - a.Percent) / 100)
		}
	}
}

func (r *reader) readConstraints(node *xmltree.Node, a *cpm.Activity) {
	a.Constraints[0] = r.constraint(node)
	if deadline := r.time(node, "Deadline"); deadline != 0 {
		a.Constraints[1] = cpm.Constraint{Type: cpm.Deadline, Date: deadline}
	}
	if schedkit.Yes(node.Get("Manual")) || schedkit.Yes(node.Get("ExternalTask")) {
		if start := cmp.Or(a.Stored.EarlyStart, r.time(node, "ManualStart")); start != 0 {
			a.Constraints[0] = cpm.Constraint{Type: cpm.ManualStart, Date: start}
		}
	}
}

func (r *reader) constraint(node *xmltree.Node) cpm.Constraint {
	number := r.integer(node, "ConstraintType")
	if number < 0 || number >= len(constraintTypes) {
		r.values.Fail(node.Child("ConstraintType"), "ConstraintType", "%d is not from 0 to 7", number)
		return cpm.Constraint{}
	}
	c := cpm.Constraint{Type: constraintTypes[number]}
	if c.Type == cpm.Unconstrained || c.Type == cpm.AsLateAsPossible {
		return c
	}
	c.Date = r.time(node, "ConstraintDate")
	if r.s.Options.DatesBeatLogic && c.Type == cpm.StartOn {
		c.Type = cpm.MandatoryStart
	} else if r.s.Options.DatesBeatLogic && c.Type == cpm.FinishOn {
		c.Type = cpm.MandatoryFinish
	}
	return c
}

// datesBeatLogic reports whether tasks keep to their constraint dates against
// their links, as they do by default. HonorConstraints should say, but Project
// writes 0 for the default and other programs 1. So the tasks decide where they
// can: only with the setting off is one saved later than its constraint allows.
func (r *reader) datesBeatLogic() bool {
	beats := on(r.root, "HonorConstraints")
	for _, node := range r.tasks() {
		automatic := on(node, "Active") && !schedkit.Yes(node.Get("Manual")) && !schedkit.Yes(node.Get("Summary"))
		if !automatic || r.time(node, "ActualStart") != 0 {
			continue
		}
		c, end := r.constraint(node), "Finish"
		if c.Type.OnStart() {
			end = "Start"
		}
		saved := r.time(node, end)
		if !c.Type.CapsLateDates() || c.Date == 0 || saved == 0 {
			continue
		}
		// A date on a day off also puts a task later, but costs it no slack.
		if saved > c.Date && r.tenths(node, "TotalSlack") < 0 {
			return false
		}
		beats = beats || saved <= c.Date
	}
	return beats
}
