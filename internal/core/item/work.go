package item

import (
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Work is one call's dealings with a project's items. It reads a snapshot,
// holds back what the call saves, and remembers what the call relied on, so
// that the call can run without a lock and be checked when it commits.
type Work struct {
	tx      *store.Tx
	project store.Project
	author  access.Author
	now     time.Time

	loaded     map[Ref]record
	saved      []record
	isSaved    map[record]bool
	unheralded []Ref
	newborn    map[Ref]bool // created since the news was last taken
	erasing    []Ref
	lastNumber map[string]int
	relied     map[string]*reliance
}

// reliance is the part of one kind that a call has read.
type reliance struct {
	whole         bool
	keys, parents map[string]bool
}

// NewWork starts a call's work on the snapshot in which project was read.
func NewWork(tx *store.Tx, project store.Project, author access.Author, now time.Time) *Work {
	return &Work{
		tx:         tx,
		project:    project,
		author:     author,
		now:        now,
		loaded:     map[Ref]record{},
		isSaved:    map[record]bool{},
		newborn:    map[Ref]bool{},
		lastNumber: map[string]int{},
		relied:     map[string]*reliance{},
	}
}

func (w *Work) reliance(kind string) *reliance {
	if w.relied[kind] == nil {
		w.relied[kind] = &reliance{keys: map[string]bool{}, parents: map[string]bool{}}
	}
	return w.relied[kind]
}

func (w *Work) nextNumber(kind string) (int, error) {
	if _, known := w.lastNumber[kind]; !known {
		last, err := w.tx.LastItemNumber(w.project.ID, kind)
		if err != nil {
			return 0, err
		}
		w.reliance(kind).whole = true
		w.lastNumber[kind] = int(last)
	}
	w.lastNumber[kind]++
	return w.lastNumber[kind], nil
}

func (w *Work) save(r record) {
	meta := r.meta()
	w.unheralded = append(w.unheralded, meta.Ref)
	if w.isSaved[r] {
		return
	}
	meta.Version++
	meta.Updated = w.now
	w.isSaved[r] = true
	w.saved = append(w.saved, r)
}

// HasChanges reports whether the call has saved anything.
func (w *Work) HasChanges() bool { return len(w.saved) > 0 }

// Changes returns what the call has saved, in order.
func (w *Work) Changes() []Summary {
	changes := make([]Summary, len(w.saved))
	for i, r := range w.saved {
		changes[i] = r.summary()
	}
	return changes
}

// Rows returns what the call has saved, ready to store.
func (w *Work) Rows() ([]store.Item, error) {
	rows := make([]store.Item, len(w.saved))
	for i, r := range w.saved {
		var err error
		if rows[i], err = rowOf(r); err != nil {
			return nil, err
		}
		rows[i].ErasesPast = slices.Contains(w.erasing, r.meta().Ref)
	}
	return rows, nil
}

// TakeNews returns the items saved since it was last called, and those of them
// that were not also created since then.
func (w *Work) TakeNews() (saved, edited []Ref) {
	seen := make(map[Ref]bool, len(w.unheralded))
	for _, ref := range w.unheralded {
		if seen[ref] {
			continue
		}
		seen[ref] = true
		saved = append(saved, ref)
		if !w.newborn[ref] {
			edited = append(edited, ref)
		}
	}
	w.unheralded = nil
	clear(w.newborn)
	return saved, edited
}

// Outdated reports whether anything that the call read has been written since
// its snapshot, as tx sees it.
func (w *Work) Outdated(tx *store.Tx) (bool, error) {
	for kind, relied := range w.relied {
		last, err := tx.LastItemWrite(w.project.ID, kind)
		switch {
		case err != nil:
			return false, err
		case last <= w.project.Seq:
			continue
		case relied.whole:
			return true, nil
		}
		written, err := tx.Items(w.project.ID, store.ItemFilter{Kind: kind, WrittenPast: w.project.Seq, HeadersOnly: true})
		if err != nil {
			return false, err
		}
		for _, row := range written {
			if relied.keys[row.Key] || relied.parents[row.Parent] {
				return true, nil
			}
		}
	}
	return false, nil
}
