package primavera

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

// A heading is a WBS node as the file has it.
type heading struct {
	key, parent, code, name string
	sequence                int
}

// headings returns the project's WBS nodes, in P6's own order among siblings.
func (r *reader) headings() []*heading {
	var headings []*heading
	for _, row := range r.db.Rows(WBS) {
		if row.Get(column.ProjectKey) != r.s.Key || schedkit.Yes(row.Get(column.IsProjectNode)) {
			continue
		}
		h := &heading{key: row.Get(column.WBSKey), parent: row.Get(column.WBSParent), code: row.Get(column.WBSCode), name: row.Get(column.WBSName)}
		h.sequence, _ = strconv.Atoi(row.Get(column.Sequence)) // without one, the file's order stands
		headings = append(headings, h)
	}
	slices.SortStableFunc(headings, func(a, b *heading) int { return cmp.Compare(a.sequence, b.sequence) })
	return headings
}

// readWBS lists the headings depth first.
func (r *reader) readWBS() {
	headings := r.headings()
	known, children := make(map[string]bool, len(headings)), map[string][]*heading{}
	for _, h := range headings {
		known[h.key] = true
		children[h.parent] = append(children[h.parent], h)
	}
	r.wbs = make(map[string]int, len(headings))
	r.s.WBS = slices.Grow(r.s.WBS, len(headings))
	var add func(h *heading, parent int)
	add = func(h *heading, parent int) {
		if _, added := r.wbs[h.key]; added {
			return
		}
		i := len(r.s.WBS)
		r.wbs[h.key] = i
		r.s.WBS = append(r.s.WBS, cpm.WBSNode{Key: h.key, Code: h.code, Name: h.name, Parent: parent})
		for _, child := range children[h.key] {
			add(child, i)
		}
	}
	for _, h := range headings {
		if !known[h.parent] {
			add(h, cpm.None)
		}
	}
	// What is left are headings that are their own ancestors.
	for _, h := range headings {
		add(h, cpm.None)
	}
}
