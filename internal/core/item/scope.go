package item

import (
	"errors"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Source is where items are read and saved: in practice, an action's call.
type Source interface{ Items() Scope }

// A Scope is a call's work as one viewer may see it.
type Scope struct {
	work   *Work
	viewer *access.Actor
}

// SeenBy returns the work narrowed to what the viewer may see.
func (w *Work) SeenBy(viewer access.Actor) Scope { return Scope{w, &viewer} }

// Whole returns the work with nothing hidden.
func (w *Work) Whole() Scope { return Scope{work: w} }

// Items makes a Scope its own Source.
func (s Scope) Items() Scope { return s }

func (s Scope) admits(summary Summary) bool {
	return s.viewer == nil || summary.Audience.Admits(*s.viewer)
}

// A Query narrows the items of one kind. Zero fields narrow nothing.
type Query struct {
	Parent      string
	Statuses    []string
	NewestFirst bool
	After       int // continue past the item with this Number
	Limit       int
}

func (q Query) matches(s Summary) bool {
	past := q.After == 0 || q.NewestFirst && s.Number < q.After || !q.NewestFirst && s.Number > q.After
	return past &&
		(q.Parent == "" || s.Parent == q.Parent) &&
		(len(q.Statuses) == 0 || slices.Contains(q.Statuses, s.Status))
}

// found is an item that the call holds already, or else its stored row.
type found struct {
	Summary
	held record
	row  store.Item
}

// find returns one item, and reports false if it is missing or out of sight.
func (s Scope) find(ref Ref) (found, bool, error) {
	key := ref.Key()
	if held, ok := s.work.loaded[key]; ok {
		summary := held.summary()
		return found{Summary: summary, held: held}, s.admits(summary), nil
	}
	s.work.reliance(key.Kind).keys[key.ID] = true
	row, err := s.work.tx.Item(s.work.project.ID, key.Kind, key.ID)
	if errors.Is(err, store.ErrNotFound) {
		return found{}, false, nil
	}
	if err != nil {
		return found{}, false, err
	}
	summary, err := summaryOf(row)
	return found{Summary: summary, row: row}, err == nil && s.admits(summary), err
}

// Summary returns an item of any kind, and reports false if it is missing or
// out of sight.
func (s Scope) Summary(ref Ref) (Summary, bool, error) {
	f, ok, err := s.find(ref)
	if !ok {
		return Summary{}, false, err
	}
	return f.Summary, true, nil
}

// Summaries lists the items of a kind without reading their bodies.
func (s Scope) Summaries(kind string, query Query) ([]Summary, error) {
	matches, err := s.list(kind, query, true)
	summaries := make([]Summary, len(matches))
	for i, match := range matches {
		summaries[i] = match.Summary
	}
	return summaries, err
}

// list merges the stored items with those that the call has saved.
func (s Scope) list(kind string, query Query, headersOnly bool) ([]found, error) {
	if query.Parent == "" {
		s.work.reliance(kind).whole = true
	} else {
		s.work.reliance(kind).parents[query.Parent] = true
	}
	matches, err := s.listStored(kind, query, headersOnly)
	if err != nil {
		return nil, err
	}
	for _, held := range s.work.saved {
		if held.meta().Kind != kind {
			continue
		}
		if summary := held.summary(); query.matches(summary) && s.admits(summary) {
			matches = append(matches, found{Summary: summary, held: held})
		}
	}
	slices.SortFunc(matches, func(a, b found) int {
		if query.NewestFirst {
			return b.Number - a.Number
		}
		return a.Number - b.Number
	})
	if query.Limit > 0 {
		matches = matches[:min(len(matches), query.Limit)]
	}
	return matches, nil
}

// listStored reads on until it has enough items that the viewer may see.
func (s Scope) listStored(kind string, query Query, headersOnly bool) ([]found, error) {
	filter := store.ItemFilter{
		Kind:        kind,
		Parent:      query.Parent,
		Statuses:    query.Statuses,
		After:       int64(query.After),
		NewestFirst: query.NewestFirst,
		HeadersOnly: headersOnly,
		Limit:       query.Limit,
	}
	relied := s.work.reliance(kind)
	var matches []found
	for {
		rows, err := s.work.tx.Items(s.work.project.ID, filter)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			if !relied.whole {
				relied.keys[row.Key] = true
			}
			held := s.work.loaded[Ref{kind, row.Key}]
			if s.work.isSaved[held] {
				continue
			}
			summary, err := summaryOf(row)
			if err != nil {
				return nil, err
			}
			if s.admits(summary) {
				matches = append(matches, found{Summary: summary, held: held, row: row})
			}
		}
		if query.Limit == 0 || len(rows) < filter.Limit || len(matches) >= query.Limit {
			return matches, nil
		}
		filter.After = rows[len(rows)-1].Number
		filter.Limit *= 2
	}
}
