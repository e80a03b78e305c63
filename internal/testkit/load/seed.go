package main

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/store"
)

const (
	entriesPerCommit  = 2000
	entriesPerPackage = 200
)

// seed grows the ledger with copies of one real observation, chained and stored
// as the server would, and filed under packages of the project's past.
func (s *site) seed(ctx context.Context, entries int64) error {
	if _, err := s.call(ctx, 0, "record_observation", observation); err != nil {
		return err
	}
	db, err := store.Open(ctx, s.where)
	if err != nil {
		return err
	}
	defer db.Close()
	// The pause lets the server's job queue have the database now and then.
	for full := false; !full && err == nil; time.Sleep(10 * time.Millisecond) {
		err = db.Write(ctx, project, func(tx *store.Tx) (err error) {
			full, err = copyLastEntry(tx, entries)
			return err
		})
	}
	return err
}

func copyLastEntry(tx *store.Tx, entries int64) (full bool, err error) {
	head, err := tx.Project(project)
	if err != nil {
		return false, err
	}
	links, err := tx.LedgerAfter(project, head.Seq-1, 1)
	if err != nil {
		return false, err
	}
	var entry ledger.Entry
	if err := json.Unmarshal(links[0].Entry, &entry); err != nil {
		return false, err
	}
	row, err := tx.Item(project, entry.Changes[0].Kind, entry.Changes[0].ID)
	entry.Changes = nil
	for n := 0; err == nil && n < entriesPerCommit && head.Seq < entries; n++ {
		row.Number++
		row.ID = fmt.Sprintf("%s%d", idPrefix, row.Number)
		row.Key, row.Parent = row.ID, fmt.Sprintf("PAST-%05d", row.Number/entriesPerPackage)
		entry.Subject.ID = row.Parent
		if err = ledger.Append(tx, head, entry, []store.Item{row}); err == nil {
			head, err = tx.Project(project)
		}
	}
	return head.Seq >= entries, err
}
