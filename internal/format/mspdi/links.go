package mspdi

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

// A summaryLink has a summary task at one end or both.
type summaryLink struct {
	from, to *task
	link     cpm.Link
}

// readLinks reads the tasks' own links, then those that summary tasks hand down.
func (r *reader) readLinks() {
	var handedDown []summaryLink
	for _, to := range r.rows {
		for _, node := range to.node.All("PredecessorLink") {
			from := r.byUID[node.Get("PredecessorUID")]
			if from == nil || (schedkit.Yes(node.Get("CrossProject")) && !schedkit.Yes(from.node.Get("ExternalTask"))) {
				r.notes.Add("Line %d: the task %s has a link to a task that is not in the file; it is left out.", node.Line(), to.node.Get("UID"))
				continue
			}
			link := r.link(node, from, to)
			if from.summary || to.summary {
				handedDown = append(handedDown, summaryLink{from, to, link})
			} else {
				r.s.Links = append(r.s.Links, link)
			}
		}
	}
	inside := r.innerLinks()
	for _, summary := range handedDown {
		r.handDown(summary, inside)
	}
	for _, t := range r.rows {
		if t.summary {
			r.handDownDates(t)
		}
	}
}

func (r *reader) link(node *xmltree.Node, from, to *task) cpm.Link {
	format := r.integer(node, "LagFormat")
	link := cpm.Link{Key: node.Get("PredecessorUID"), From: from.first, To: to.first, Lag: r.tenths(node, "LinkLag"), Elapsed: elapsed(format)}
	if kind := r.integer(node, "Type"); kind < 0 || kind >= len(linkTypes) {
		r.values.Fail(node, "Type", "%d is not a link type from 0 to 3", kind)
	} else if node.Get("Type") != "" {
		link.Type = linkTypes[kind]
	}
	if percent(format) {
		link.Lag = cpm.Minutes(math.Round(r.number(node, "LinkLag") * float64(r.duration(from.node, "Duration")) / 100))
	}
	return link
}

// neighbours lists, for each activity, the unstarted ones that plainly come before and after it.
type neighbours struct{ before, after [][]int }

func (r *reader) innerLinks() neighbours {
	n := neighbours{make([][]int, len(r.nodes)), make([][]int, len(r.nodes))}
	free := func(i int) bool {
		a := &r.s.Activities[i]
		return a.Status == cpm.NotStarted && (a.Constraints[0].Type == cpm.Unconstrained || a.Constraints[0].Type == cpm.StartOnOrAfter)
	}
	for _, link := range r.s.Links {
		if link.Type == cpm.FS && link.Lag >= 0 && free(link.From) && free(link.To) {
			n.before[link.To] = append(n.before[link.To], link.From)
			n.after[link.From] = append(n.after[link.From], link.To)
		}
	}
	return n
}

// ends returns the activities under t that have none of the given neighbours
// under t too. A link to the others would add nothing.
func (t *task) ends(neighbours [][]int) []int {
	var ends []int
	for i := t.first; i < t.end; i++ {
		covered := false
		for _, other := range neighbours[i] {
			covered = covered || (t.summary && other >= t.first && other < t.end)
		}
		if !covered {
			ends = append(ends, i)
		}
	}
	return ends
}

// handDown replaces a link on a summary task by links on the tasks under it.
func (r *reader) handDown(summary summaryLink, inside neighbours) {
	from, to, link := summary.from, summary.to, summary.link
	if from.first < to.end && to.first < from.end {
		r.notes.Add("The summary task %s is linked to a task under it; that link is left out.", from.node.Get("UID"))
		return
	}
	sources := from.ends(inside.after)
	if link.Type.FromStart() {
		sources = r.outermost(from.ends(inside.before), func(s cpm.Stored) cpm.Time { return -s.EarlyStart })
	}
	targets := to.ends(inside.before)
	if !link.Type.ToStart() {
		targets = r.outermost(to.ends(inside.after), func(s cpm.Stored) cpm.Time { return s.EarlyFinish })
	}
	if len(r.s.Links)+len(sources)*len(targets) > cpm.MaxLinks {
		r.values.Fail(to.node, "PredecessorLink", "the links on summary tasks stand for over %d links", cpm.MaxLinks)
		return
	}
	link.Implied = true
	for _, source := range sources {
		for _, target := range targets {
			link.From, link.To = source, target
			r.s.Links = append(r.s.Links, link)
			if a := &r.s.Activities[target]; a.Type == cpm.StartMilestone {
				a.Type = cpm.FinishMilestone
			}
		}
	}
}

// outermost picks the activity that gives a summary its start or its finish in the file.
func (r *reader) outermost(activities []int, rank func(cpm.Stored) cpm.Time) []int {
	if len(activities) == 0 {
		return nil
	}
	best := activities[0]
	for _, i := range activities {
		if rank(r.s.Activities[i].Stored) > rank(r.s.Activities[best].Stored) {
			best = i
		}
	}
	return []int{best}
}

// handDownDates applies a summary task's constraint, deadline and manual start to the tasks under it.
func (r *reader) handDownDates(t *task) {
	name := "the summary task “" + t.node.Get("Name") + "”"
	c, deadline := r.constraint(t.node), r.time(t.node, "Deadline")
	var manualStart cpm.Time
	if schedkit.Yes(t.node.Get("Manual")) {
		manualStart = r.time(t.node, "Start")
	}
	for i := t.first; i < t.end; i++ {
		// Project lets a task's own dates and links put it ahead of a manual summary.
		if a := &r.s.Activities[i]; manualStart != 0 && a.Stored.EarlyStart >= manualStart && !a.Has(cpm.ManualStart) {
			r.s.Outside = append(r.s.Outside, cpm.OutsideLink{Activity: i, Incoming: true, Date: manualStart, Name: name})
		}
		if c.Type == cpm.StartOnOrAfter || c.Type == cpm.FinishOnOrBefore {
			r.s.Outside = append(r.s.Outside, cpm.OutsideLink{Activity: i, Incoming: c.Type == cpm.StartOnOrAfter, Date: c.Date, Name: name})
		}
		if deadline != 0 {
			r.s.Outside = append(r.s.Outside, cpm.OutsideLink{Activity: i, Date: deadline, Name: name})
		}
	}
}
