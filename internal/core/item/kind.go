package item

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Kind is one sort of item, such as decisions.
type Kind[T Body] struct {
	Name   string // stored with each item, and the name of an action's id argument
	Prefix string // ids run PREFIX-001, PREFIX-002, without gaps
	Digits int    // the least digits in an id; 3 if zero
}

// Ref returns a reference to the item with that id.
func (k Kind[T]) Ref(id string) Ref { return Ref{k.Name, id} }

func (k Kind[T]) idFor(number int) string {
	return fmt.Sprintf("%s-%0*d", k.Prefix, cmp.Or(k.Digits, 3), number)
}

func (k Kind[T]) noun() string { return strings.ReplaceAll(k.Name, "_", " ") }

// Create saves a new item under the next id.
func (k Kind[T]) Create(src Source, body T) (*Item[T], error) {
	scope := src.Items().work.Whole()
	number, err := scope.work.nextNumber(k.Name)
	if err != nil {
		return nil, err
	}
	// An item with an id of its own may have taken the next one.
	for serial := number; ; serial++ {
		id := k.idFor(serial)
		_, taken, err := scope.find(k.Ref(id))
		if err != nil {
			return nil, err
		}
		if !taken {
			return k.add(scope.work, id, number, body), nil
		}
	}
}

// CreateAs saves a new item under an id that comes from elsewhere.
func (k Kind[T]) CreateAs(src Source, id string, body T) (*Item[T], error) {
	const maxIDBytes = 400
	scope := src.Items().work.Whole()
	id = strings.TrimSpace(storable(id))
	if id == "" || len(id) > maxIDBytes {
		return nil, refusal.New(refusal.InvalidInput, "The id of a %s must have 1 to %d characters.", k.noun(), maxIDBytes)
	}
	_, taken, err := scope.find(k.Ref(id))
	if err != nil {
		return nil, err
	}
	if taken {
		return nil, refusal.New(refusal.InvalidInput, "There is already a %s %s.", k.noun(), id).Then("Choose another id.")
	}
	number, err := scope.work.nextNumber(k.Name)
	if err != nil {
		return nil, err
	}
	return k.add(scope.work, id, number, body), nil
}

func (k Kind[T]) add(work *Work, id string, number int, body T) *Item[T] {
	meta := Meta{Ref: k.Ref(id), Number: number, Author: work.author, Created: work.now}
	it := &Item[T]{Meta: meta, Body: body, work: work}
	work.loaded[it.Key()] = it
	work.newborn[it.Ref] = true
	it.Save()
	return it
}

// Find returns the item with that id, in any letter case, or nil if there is
// none that the caller may see.
func (k Kind[T]) Find(src Source, id string) (*Item[T], error) {
	scope := src.Items()
	f, ok, err := scope.find(k.Ref(id))
	if !ok {
		return nil, err
	}
	return k.hold(scope.work, f)
}

// Get is Find, but refuses if there is no such item. One that is out of the
// caller's sight gets the same refusal.
func (k Kind[T]) Get(src Source, id string) (*Item[T], error) {
	it, err := k.Find(src, id)
	if it == nil && err == nil {
		err = k.notFound(src, id)
	}
	return it, err
}

// List returns the items that match, oldest first unless the query says so.
func (k Kind[T]) List(src Source, query Query) ([]*Item[T], error) {
	scope := src.Items()
	matches, err := scope.list(k.Name, query, false)
	if err != nil {
		return nil, err
	}
	items := make([]*Item[T], len(matches))
	for i, match := range matches {
		if items[i], err = k.hold(scope.work, match); err != nil {
			return nil, err
		}
	}
	return items, nil
}

// Paging is the part of an action's input that walks a long list.
type Paging struct {
	Limit  int    `json:"limit,omitempty" minimum:"1" maximum:"500" doc:"How many to return; 20 if left out."`
	Cursor string `json:"cursor,omitempty" maxLength:"40" doc:"The next_cursor of the page before."`
}

// Page returns one page of a list, and the cursor of the next if there is one.
func (k Kind[T]) Page(src Source, query Query, paging Paging) (items []*Item[T], next string, err error) {
	const usualPage = 20
	if paging.Cursor != "" {
		if query.After, err = strconv.Atoi(paging.Cursor); err != nil || query.After < 1 {
			return nil, "", refusal.New(refusal.InvalidInput, "cursor: %q is not a cursor that this list gave.", paging.Cursor)
		}
	}
	size := cmp.Or(paging.Limit, usualPage)
	query.Limit = size + 1
	if items, err = k.List(src, query); err != nil || len(items) <= size {
		return items, "", err
	}
	return items[:size], strconv.Itoa(items[size-1].Number), nil
}

// History returns an item's stored versions, oldest first. They cannot be saved.
func (k Kind[T]) History(src Source, id string) ([]*Item[T], error) {
	current, err := k.Get(src, id)
	if err != nil {
		return nil, err
	}
	work := src.Items().work
	rows, err := work.tx.ItemVersions(work.project.ID, k.Name, keyOf(current.ID))
	if err != nil {
		return nil, err
	}
	versions := make([]*Item[T], len(rows))
	for i, row := range rows {
		summary, err := summaryOf(row)
		if err != nil {
			return nil, err
		}
		if versions[i], err = decode[T](summary.Meta, row); err != nil {
			return nil, err
		}
	}
	return versions, nil
}

// Stamp returns a text that changes whenever any item of the kind does, for
// keying a cache. It is empty while the call itself has changed the kind, and
// nothing may be cached then.
func (k Kind[T]) Stamp(src Source) (string, error) {
	work := src.Items().work
	work.reliance(k.Name).whole = true
	if slices.ContainsFunc(work.saved, func(r record) bool { return r.meta().Kind == k.Name }) {
		return "", nil
	}
	seq, err := work.tx.LastItemWrite(work.project.ID, k.Name)
	if err != nil || seq == 0 {
		return k.Name + "@empty", err
	}
	// The entry's hash tells apart projects, and databases, that share a number.
	links, err := work.tx.LedgerAfter(work.project.ID, seq-1, 1)
	if err != nil {
		return "", err
	}
	if len(links) == 0 {
		return "", errors.New("an item was written by a ledger entry that is missing")
	}
	return k.Name + "@" + links[0].Hash, nil
}

func (k Kind[T]) hold(work *Work, f found) (*Item[T], error) {
	if f.held != nil {
		it, ok := f.held.(*Item[T])
		if !ok {
			return nil, fmt.Errorf("two kinds of item are named %s", k.Name)
		}
		return it, nil
	}
	it, err := decode[T](f.Meta, f.row)
	if err != nil {
		return nil, err
	}
	it.work = work
	work.loaded[it.Key()] = it
	return it, nil
}

func decode[T Body](meta Meta, row store.Item) (*Item[T], error) {
	it := &Item[T]{Meta: meta}
	if err := json.Unmarshal(row.Body, &it.Body); err != nil {
		return nil, fmt.Errorf("decode %s: %w", row.ID, err)
	}
	return it, nil
}
