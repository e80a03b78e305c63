// Package item gives workspaces typed, versioned records. An item is never
// deleted, each change keeps the version before it, and a caller can read
// only the items whose audience admits them.
package item

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Ref names an item within its project.
type Ref struct {
	Kind string `json:"kind"`
	ID   string `json:"id"`
}

// Key returns the form of the reference in which letter case does not count.
func (r Ref) Key() Ref { return Ref{r.Kind, keyOf(r.ID)} }

func (r Ref) String() string { return r.Kind + "/" + r.ID }

func keyOf(id string) string { return strings.ToUpper(strings.TrimSpace(storable(id))) }

// storable removes what PostgreSQL cannot keep in text.
func storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "")
}

// A Header is what the core must know of an item without reading its body.
type Header struct {
	Title    string
	Status   string
	Parent   string // the id of the item that this one belongs to, if any
	Audience access.Audience
}

// A Body is what a workspace keeps in an item. It is stored as JSON.
type Body interface{ Header() Header }

// Meta is what every item has besides its body.
type Meta struct {
	Ref
	Number  int // its place among the items of its kind, from 1
	Version int
	Author  access.Author // who created it
	Created time.Time
	Updated time.Time
}

// A Summary is an item of any kind, without its body.
type Summary struct {
	Meta
	Header
}

// An Item is a record with its body. Within one call, every read of an id
// gives the same *Item.
type Item[T Body] struct {
	Meta
	Body T

	work *Work
}

// Save has the item stored, as it is when the call ends. Its version rises by
// one however often the call saves it.
func (it *Item[T]) Save() { it.work.save(it) }

// SaveAndErasePast is Save for content that the project may no longer keep. The
// earlier versions are emptied for good, and the ledger says so.
func (it *Item[T]) SaveAndErasePast() {
	it.Save()
	it.work.erasing = append(it.work.erasing, it.Ref)
}

// record is an Item of any type.
type record interface {
	meta() *Meta
	summary() Summary
	encode() ([]byte, error)
}

func (it *Item[T]) meta() *Meta             { return &it.Meta }
func (it *Item[T]) summary() Summary        { return Summary{it.Meta, it.Body.Header()} }
func (it *Item[T]) encode() ([]byte, error) { return json.Marshal(&it.Body) }

func summaryOf(row store.Item) (Summary, error) {
	summary := Summary{
		Meta: Meta{
			Ref:     Ref{row.Kind, row.ID},
			Number:  int(row.Number),
			Version: int(row.Version),
			Created: row.Created,
			Updated: row.Updated,
		},
		Header: Header{Title: row.Title, Status: row.Status, Parent: row.Parent},
	}
	if err := json.Unmarshal([]byte(row.Audience), &summary.Audience); err != nil {
		return summary, fmt.Errorf("the audience of %s: %w", row.ID, err)
	}
	if err := json.Unmarshal([]byte(row.Author), &summary.Author); err != nil {
		return summary, fmt.Errorf("the author of %s: %w", row.ID, err)
	}
	return summary, nil
}

func rowOf(r record) (store.Item, error) {
	summary := r.summary()
	body, err := r.encode()
	if err != nil {
		return store.Item{}, fmt.Errorf("encode %s: %w", summary.ID, err)
	}
	audience, err := json.Marshal(summary.Audience)
	if err != nil {
		return store.Item{}, err
	}
	author, err := json.Marshal(summary.Author)
	return store.Item{
		Kind:     summary.Kind,
		Key:      keyOf(summary.ID),
		ID:       summary.ID,
		Number:   int64(summary.Number),
		Version:  int64(summary.Version),
		Parent:   storable(summary.Parent),
		Status:   storable(summary.Status),
		Title:    storable(summary.Title),
		Audience: string(audience),
		Author:   string(author),
		Created:  summary.Created,
		Updated:  summary.Updated,
		Body:     body,
	}, err
}
