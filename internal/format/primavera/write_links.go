package primavera

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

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
		if i, date := link.Activity, w.r.Required(link); link.Incoming {
			starts[i] = max(starts[i], date)
		} else {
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
