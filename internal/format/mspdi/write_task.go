package mspdi

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

func (w *writer) writeInputs(node *xmltree.Node, i int) {
	a, d := &w.s.Activities[i], &w.r.Dates[i]
	var done cpm.Minutes
	switch a.Status {
	case cpm.Complete:
		done = max(w.r.Calendar(i).Work(d.Start, d.Finish), 0)
		w.set(node, "PercentComplete", "100")
	case cpm.InProgress:
		stop := min(cmp.Or(a.Suspend, w.s.Now()), d.EarlyStart)
		done = max(w.r.Calendar(i).Work(d.Start, stop), 0)
		w.set(node, "Stop", max(stop, d.Start).Format(dateLayout))
		w.set(node, "Resume", d.EarlyStart.Format(dateLayout))
		w.set(node, "PercentComplete", strconv.Itoa(int(min(100*done/max(done+d.Remaining, 1), 99))))
	case cpm.NotStarted:
	}
	w.set(node, "Duration", formatDuration(done+d.Remaining))
	w.set(node, "ActualDuration", formatDuration(done))
	w.set(node, "RemainingDuration", formatDuration(d.Remaining))
	replace(node, "ManualDuration", formatDuration(done+d.Remaining))
	constraint, deadline := w.constraints(i)
	w.set(node, "ConstraintType", strconv.Itoa(slices.Index(constraintTypes, constraint.Type)))
	w.set(node, "ConstraintDate", constraint.Date.Format(dateLayout))
	w.set(node, "Deadline", deadline.Format(dateLayout))
}

// constraints fits an activity's constraints into Project's one constraint and deadline.
func (w *writer) constraints(i int) (constraint cpm.Constraint, deadline cpm.Time) {
	a, d := &w.s.Activities[i], &w.r.Dates[i]
	fromP6 := !w.s.Options.MSProject
	for _, c := range a.Constraints {
		switch {
		case c.Type == cpm.Unconstrained || c.Type == cpm.ManualStart:
		case c.Type == cpm.Deadline || (fromP6 && c.Type == cpm.FinishOnOrBefore):
			deadline = c.Date
		case constraint.Type != cpm.Unconstrained:
			w.notes.Add("%s has a second constraint, %s, which is left out.", a.Code, c.Type)
		case c.Type == cpm.MandatoryStart:
			constraint = cpm.Constraint{Type: cpm.StartOn, Date: c.Date}
		case c.Type == cpm.MandatoryFinish:
			constraint = cpm.Constraint{Type: cpm.FinishOn, Date: c.Date}
		default:
			constraint = c
		}
	}
	if !fromP6 || a.Status != cpm.NotStarted {
		return constraint, deadline
	}
	held := cpm.Constraint{Type: cpm.StartOnOrAfter, Date: d.EarlyStart}
	switch {
	case a.Type.Spans():
		w.notes.Add("%s only spans other work; it is written as a task on its present dates, without links.", a.Code)
		return held, deadline
	case constraint.Type == cpm.AsLateAsPossible:
		w.notes.Add("%s is as late as possible, which means something else in MS Project; it is held on its present start.", a.Code)
		return held, deadline
	case (constraint.Type == cpm.Unconstrained || constraint.Type == cpm.StartOnOrAfter) && w.heldByProgress(i):
		return held, deadline
	default:
		return constraint, deadline
	}
}

// heldByProgress reports whether the data date sets an activity's start,
// directly or through finished work. Project's status date would not.
func (w *writer) heldByProgress(i int) bool {
	if len(w.r.Incoming(i)) == 0 && w.s.DataDate <= w.s.Start {
		return false
	}
	for _, link := range w.r.Incoming(i) {
		if from := &w.s.Activities[w.s.Links[link].From]; w.r.Drives(int(link)) &&
			(from.Status == cpm.NotStarted || (from.Status == cpm.InProgress && !w.s.Links[link].Type.FromStart())) {
			return false
		}
	}
	return true
}

func (w *writer) writeDates(node *xmltree.Node, i int) {
	d := w.r.Shown(i)
	for _, field := range []struct {
		name string
		date cpm.Time
	}{
		{"Start", d.Start}, {"Finish", d.Finish}, {"EarlyStart", d.Start}, {"EarlyFinish", d.Finish},
		{"LateStart", d.LateStart}, {"LateFinish", d.LateFinish},
	} {
		w.set(node, field.name, field.date.Format(dateLayout))
	}
	replace(node, "ManualStart", d.Start.Format(dateLayout))
	replace(node, "ManualFinish", d.Finish.Format(dateLayout))
	w.set(node, "Critical", flag(d.Critical))
	w.set(node, "FreeSlack", formatTenths(d.FreeFloat))
	w.set(node, "TotalSlack", formatTenths(d.TotalFloat))
}

func formatTenths(m cpm.Minutes) string { return strconv.FormatInt(int64(m)*10, 10) }

func (w *writer) writeSummaryDates() {
	for i, span := range w.r.Headings() {
		if node := w.headings[i]; node != nil && span.Finish != 0 {
			w.set(node, "Start", span.Start.Format(dateLayout))
			w.set(node, "Finish", span.Finish.Format(dateLayout))
		}
	}
}

func (w *writer) writeLinks() {
	order := strings.Fields(linkSequence)
	for i, link := range w.s.Links {
		existing := i < len(w.base.Links)
		from, to := &w.s.Activities[link.From], &w.s.Activities[link.To]
		if (existing && link.Lag == w.base.Links[i].Lag) || from.Type.Spans() || to.Type.Spans() {
			continue
		}
		if link.Implied && existing {
			w.notes.Add("The overlap of %s and %s lies on a summary task's link, and is left out.", from.Code, to.Code)
			continue
		}
		uid, successor := w.nodes[link.From].Get("UID"), w.nodes[link.To]
		links := successor.All("PredecessorLink")
		var node *xmltree.Node
		if at := slices.IndexFunc(links, func(node *xmltree.Node) bool { return node.Get("PredecessorUID") == uid }); at < 0 {
			node = successor.InsertInOrder(w.taskOrder, "PredecessorLink", "")
		} else if node = links[at]; !existing {
			w.notes.Add("%s and %s have several links, and MS Project allows one; a driving one is kept, or else the first.", from.Code, to.Code)
			if !w.r.Drives(i) {
				continue
			}
		}
		format := formatDays
		if link.Elapsed || w.s.Options.LagCalendar == cpm.LagOn24Hours {
			format = formatElapsedDays
		}
		put(node, order, "PredecessorUID", uid)
		put(node, order, "Type", strconv.Itoa(slices.Index(linkTypes, link.Type)))
		put(node, order, "LinkLag", formatTenths(w.lagOnSuccessor(i)))
		put(node, order, "LagFormat", strconv.Itoa(format))
	}
}

// lagOnSuccessor restates a lag on the successor's calendar, as the working
// time that it spans at present.
func (w *writer) lagOnSuccessor(i int) cpm.Minutes {
	link := w.s.Links[i]
	if link.Elapsed || w.s.Options.LagCalendar == cpm.LagOn24Hours {
		return link.Lag
	}
	from := w.r.Dates[link.From].Finish
	if link.Type.FromStart() {
		from = w.r.Dates[link.From].Start
	}
	return w.r.Calendar(link.To).Work(from, w.r.LagCalendar(i).Add(from, link.Lag))
}
