package lookahead

import (
	"fmt"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/memo"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// An entry is a register's record with where it came from.
type entry struct {
	readiness.Record
	Source  string       `json:"source,omitempty"`
	Origin  works.Origin `json:"origin,omitzero"`
	Print   string       `json:"print"`             // of the row as it came
	Backlog bool         `json:"backlog,omitempty"` // part of its source's first import, so history and not late news
	ByAgent bool         `json:"by_agent,omitempty"`
}

// A batch is the records that arrived together. Batches are never edited, and
// each one's id covers the one before, so the last id names the whole log.
type batch struct {
	Entries []entry   `json:"entries"`
	Retires []int     `json:"retires,omitempty"` // positions in the log of records that were corrected or deleted
	At      time.Time `json:"at"`
	// Purged marks the one exception: earlier batches have had records erased.
	Purged bool `json:"purged,omitempty"`
}

func (b batch) Header() item.Header {
	return item.Header{Title: fmt.Sprintf("%d register records", len(b.Entries))}
}

var batches = item.Kind[batch]{Name: works.RecordsKind}

// A recordLog is all of a project's records, in the order of arrival. It never
// changes once made.
type recordLog struct {
	head    string
	batches int
	entries []entry
	index   map[subject][]int
}

// A subject is what a record is filed under: its own kind and number, or, with no
// kind, a package that it names.
type subject struct {
	kind readiness.Kind
	key  string
}

var recordLogs = memo.Cache[string, *recordLog]{Limit: cachedProjects}

// loadRecords reads only the batches that are new since the log was last built.
func loadRecords(c *action.Call) (*recordLog, error) {
	all := c.Unscoped()
	known, _ := recordLogs.Find(c.Project.ID)
	if known != nil {
		_, isAncestor, err := all.Items().Summary(batches.Ref(known.head))
		if err != nil {
			return nil, err
		}
		if !isAncestor {
			known = nil
		}
	}
	if known == nil {
		known = &recordLog{}
	}
	fresh, err := batches.List(all, item.Query{After: known.batches})
	if err != nil || len(fresh) == 0 {
		return known, err
	}
	if known.batches > 0 && slices.ContainsFunc(fresh, func(b *item.Item[batch]) bool { return b.Body.Purged }) {
		known = &recordLog{}
		if fresh, err = batches.List(all, item.Query{}); err != nil {
			return nil, err
		}
	}
	log := known.extended(fresh)
	recordLogs.Put(c.Project.ID, log)
	return log, nil
}

func (l *recordLog) extended(fresh []*item.Item[batch]) *recordLog {
	last := fresh[len(fresh)-1]
	next := &recordLog{head: last.ID, batches: last.Number, index: make(map[subject][]int, len(l.index))}
	parts := [][]entry{l.entries}
	for _, b := range fresh {
		parts = append(parts, b.Body.Entries)
	}
	next.entries = slices.Concat(parts...)
	for _, b := range fresh {
		for _, position := range b.Body.Retires {
			next.entries[position].Retired = b.Body.At
		}
	}
	for s, positions := range l.index {
		next.index[s] = slices.Clip(positions) // so that appending copies
	}
	for i := len(l.entries); i < len(next.entries); i++ {
		for _, s := range subjectsOf(&next.entries[i].Record) {
			next.index[s] = append(next.index[s], i)
		}
	}
	return next
}

func subjectsOf(r *readiness.Record) []subject {
	var subjects []subject
	for _, id := range r.Packages {
		subjects = append(subjects, subject{"", readiness.Key(id)})
		if r.Kind == readiness.Acceptance {
			subjects = append(subjects, subject{r.Kind, readiness.Key(id)})
		}
	}
	if r.Kind == readiness.Drawing || r.Kind == readiness.Submittal || r.Kind == readiness.RFI {
		subjects = append(subjects, subject{r.Kind, readiness.Key(r.Number)})
	}
	for _, drawing := range r.Drawings {
		if r.Kind == readiness.RFI {
			subjects = append(subjects, subject{readiness.Drawing, readiness.Key(drawing.Number)})
		}
	}
	return subjects
}

// about returns the positions of every record that can bear on a package.
func (l *recordLog) about(p *readiness.Package) []int {
	subjects := []subject{{"", readiness.Key(p.ID)}}
	for _, drawing := range p.Drawings {
		subjects = append(subjects, subject{readiness.Drawing, readiness.Key(drawing.Number)})
	}
	for _, number := range p.Submittals {
		subjects = append(subjects, subject{readiness.Submittal, readiness.Key(number)})
	}
	for _, id := range p.Predecessors {
		subjects = append(subjects, subject{readiness.Acceptance, readiness.Key(id)})
	}
	return l.under(subjects)
}

// under gathers the subjects' records in order, with the other rows of each
// submittal and RFI, which need not name the package again.
func (l *recordLog) under(subjects []subject) []int {
	var positions []int
	for _, s := range subjects {
		positions = append(positions, l.index[s]...)
	}
	for _, position := range positions {
		if e := &l.entries[position]; e.Kind == readiness.Submittal || e.Kind == readiness.RFI {
			positions = append(positions, l.index[subject{e.Kind, readiness.Key(e.Number)}]...)
		}
	}
	slices.Sort(positions)
	return slices.Compact(positions)
}

func (l *recordLog) records(positions []int) []readiness.Record {
	records := make([]readiness.Record, len(positions))
	for i, position := range positions {
		records[i] = l.entries[position].Record
	}
	return records
}

// append stores new records after this log, which must be the latest, and gives
// them their ids.
func (l *recordLog) append(c *action.Call, entries []entry, retires []int) error {
	const perBatch = 5000
	for i := range entries {
		entries[i].ID = fmt.Sprintf("REC-%d", len(l.entries)+i+1)
	}
	for head := l.head; len(entries) > 0 || len(retires) > 0; retires = nil {
		size := min(len(entries), perBatch)
		b := batch{Entries: entries[:size], Retires: retires, At: c.Now}
		head, entries = digest.Short(head, b), entries[size:]
		if _, err := batches.CreateAs(c, head, b); err != nil {
			return err
		}
	}
	return nil
}

// addRecord stores one record that was made here and not imported.
func addRecord(c *action.Call, record readiness.Record, byAgent bool) (id string, err error) {
	log, err := loadRecords(c)
	if err != nil {
		return "", err
	}
	record.Learned = c.Now
	entries := []entry{{Record: record, Print: digest.Short(record), ByAgent: byAgent}}
	err = log.append(c, entries, nil)
	return entries[0].ID, err
}
