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
	constraint, deadline := constraintAndDeadline(a)
	w.set(node, "ConstraintType", strconv.Itoa(slices.Index(constraintTypes, constraint.Type)))
	w.set(node, "ConstraintDate", constraint.Date.Format(dateLayout))
	w.set(node, "Deadline", deadline.Format(dateLayout))
}

// constraintAndDeadline returns what Project's two fields hold.
func constraintAndDeadline(a *cpm.Activity) (constraint cpm.Constraint, deadline cpm.Time) {
	for _, c := range a.Constraints {
		switch c.Type {
		case cpm.Unconstrained, cpm.ManualStart:
		case cpm.Deadline:
			deadline = c.Date
		case cpm.MandatoryStart:
			constraint = cpm.Constraint{Type: cpm.StartOn, Date: c.Date}
		case cpm.MandatoryFinish:
			constraint = cpm.Constraint{Type: cpm.FinishOn, Date: c.Date}
		default:
			constraint = c
		}
	}
	return constraint, deadline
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
		if existing && link.Lag == w.base.Links[i].Lag {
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
		if link.Elapsed {
			format = formatElapsedDays
		}
		put(node, order, "PredecessorUID", uid)
		put(node, order, "Type", strconv.Itoa(slices.Index(linkTypes, link.Type)))
		put(node, order, "LinkLag", formatTenths(link.Lag))
		put(node, order, "LagFormat", strconv.Itoa(format))
	}
}
