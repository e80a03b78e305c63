package store

import (
	"fmt"
	"strings"
	"time"
)

// An Item is one version of anything that a workspace keeps.
type Item struct {
	Kind    string
	Key     string // the id in upper case, by which it is found
	ID      string
	Number  int64 // its place among the items of its kind, from 1
	Version int64
	Seq     int64 // the ledger entry that wrote this version

	Parent, Status, Title string
	Audience, Author      string
	Created, Updated      time.Time
	Body                  []byte

	// ErasesPast is set on a new version that is to be the only one with content.
	ErasesPast bool
}

const (
	itemHeaderColumns = "kind, item_key, id, number, version, seq, parent, status, title, audience, author, created_at, updated_at"
	itemColumns       = itemHeaderColumns + ", body"
	itemValues        = "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)"
)

func scanItem(row scanner) (Item, error) {
	var i Item
	err := row.Scan(&i.Kind, &i.Key, &i.ID, &i.Number, &i.Version, &i.Seq, &i.Parent, &i.Status, &i.Title,
		&i.Audience, &i.Author, instant{&i.Created}, instant{&i.Updated}, &i.Body)
	return i, err
}

// Item returns an item's current version.
func (tx *Tx) Item(project, kind, key string) (Item, error) {
	return remembered(tx, aboutItems(kind), [...]string{project, key}, func() (Item, error) {
		return one(tx, scanItem, "SELECT "+itemColumns+" FROM items WHERE project = $1 AND kind = $2 AND item_key = $3",
			project, kind, key)
	})
}

// ItemVersions returns every version of an item, oldest first.
func (tx *Tx) ItemVersions(project, kind, key string) ([]Item, error) {
	return all(tx, scanItem, "SELECT "+itemColumns+` FROM item_versions
		WHERE project = $1 AND kind = $2 AND item_key = $3 ORDER BY version`, project, kind, key)
}

// ItemVersion returns one version of an item.
func (tx *Tx) ItemVersion(project, kind, key string, version int64) (Item, error) {
	return one(tx, scanItem, "SELECT "+itemColumns+` FROM item_versions
		WHERE project = $1 AND kind = $2 AND item_key = $3 AND version = $4`, project, kind, key, version)
}

// An ItemFilter narrows the items of one kind. Zero fields narrow nothing.
type ItemFilter struct {
	Kind        string
	Parent      string
	Statuses    []string
	After       int64 // continue past this number, in the direction of the list
	WrittenPast int64 // only items written after this ledger entry
	NewestFirst bool
	HeadersOnly bool
	Limit       int
}

// Items lists items in the order of their numbers.
func (tx *Tx) Items(project string, filter ItemFilter) ([]Item, error) {
	query, args := filter.query(project)
	return remembered(tx, aboutItems(filter.Kind), fmt.Sprintf("%s %#v", query, args), func() ([]Item, error) {
		return all(tx, scanItem, query, args...)
	})
}

func (filter ItemFilter) query(project string) (query string, args []any) {
	columns := itemColumns
	if filter.HeadersOnly {
		columns = itemHeaderColumns + ", ''"
	}
	query = "SELECT " + columns + " FROM items WHERE project = $1 AND kind = $2"
	args = []any{project, filter.Kind}
	place := func(value any) string {
		args = append(args, value)
		return fmt.Sprintf("$%d", len(args))
	}

	if filter.Parent != "" {
		query += " AND parent = " + place(filter.Parent)
	}
	if len(filter.Statuses) > 0 {
		places := make([]string, len(filter.Statuses))
		for i, status := range filter.Statuses {
			places[i] = place(status)
		}
		query += " AND status IN (" + strings.Join(places, ", ") + ")"
	}
	if filter.WrittenPast > 0 {
		query += " AND seq > " + place(filter.WrittenPast)
	}
	beyond, order := " AND number > ", " ORDER BY number"
	if filter.WrittenPast > 0 || len(filter.Statuses) > 1 {
		// The sum keeps the planner from walking the whole kind to save a small sort.
		order += " + 0"
	}
	if filter.NewestFirst {
		beyond, order = " AND number < ", order+" DESC"
	}
	if filter.After > 0 {
		query += beyond + place(filter.After)
	}
	query += order
	if filter.Limit > 0 {
		query += " LIMIT " + place(filter.Limit)
	}
	return query, args
}

// ItemKinds returns the kinds of which a project has items.
func (tx *Tx) ItemKinds(project string) ([]string, error) {
	return all(tx, scanValue[string], "SELECT DISTINCT kind FROM items WHERE project = $1 ORDER BY kind", project)
}

// LastItemNumber returns the highest number in a kind, or 0.
func (tx *Tx) LastItemNumber(project, kind string) (int64, error) {
	return one(tx, scanValue[int64], "SELECT COALESCE(MAX(number), 0) FROM items WHERE project = $1 AND kind = $2", project, kind)
}

// LastItemWrite returns the last ledger entry that wrote to a kind, or 0.
func (tx *Tx) LastItemWrite(project, kind string) (int64, error) {
	return one(tx, scanValue[int64], "SELECT COALESCE(MAX(seq), 0) FROM items WHERE project = $1 AND kind = $2", project, kind)
}

// ErasedBody is what is left of a version that has been erased.
const ErasedBody = "{}"

// ErasePast empties the versions of an item before the one given.
func (tx *Tx) ErasePast(project string, i Item) error {
	return tx.exec(`UPDATE item_versions SET title = '', parent = '', body = $5
		WHERE project = $1 AND kind = $2 AND item_key = $3 AND version < $4`, project, i.Kind, i.Key, i.Version, ErasedBody)
}

// PutItem stores a new version of an item, and keeps the older ones.
func (tx *Tx) PutItem(project string, i Item) error {
	values := []any{
		project, i.Kind, i.Key, i.ID, i.Number, i.Version, i.Seq, i.Parent, i.Status, i.Title,
		i.Audience, i.Author, micros(i.Created), micros(i.Updated), string(i.Body),
	}
	if err := tx.execOn(aboutHistory, "INSERT INTO item_versions (project, "+itemColumns+") "+itemValues, values...); err != nil {
		return err
	}
	return tx.execOn(aboutItems(i.Kind), "INSERT INTO items (project, "+itemColumns+") "+itemValues+`
		ON CONFLICT (project, kind, item_key) DO UPDATE SET
		version = $6, seq = $7, parent = $8, status = $9, title = $10, audience = $11, updated_at = $14, body = $15`, values...)
}
