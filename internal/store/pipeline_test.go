package store_test

import (
	"errors"
	"sync"
	"testing"

	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/postgres"
)

func TestAStatementThatTheDatabaseRefusesFailsItsOwnWriteOnly(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		db := open(t, where)
		const writers = 40
		var writing sync.WaitGroup
		for writer := range writers {
			repeats := writer%2 == 1
			writing.Go(func() {
				err := db.Write(t.Context(), project, func(tx *store.Tx) error {
					head, err := tx.Project(project)
					link := store.LedgerRow{Seq: head.Seq + 1, Entry: []byte("{}")}
					err = errors.Join(err, tx.PutItem(project, note(link.Seq, "", "")), tx.AppendLedger(project, link))
					if repeats {
						_ = tx.AppendLedger(project, link) // ignoring the fault must not hide it
					}
					return err
				})
				if (err != nil) != repeats {
					t.Errorf("write %d gave %v", writer, err)
				}
			})
		}
		writing.Wait()
		head := read(t, db, func(tx *store.Tx) (store.Project, error) { return tx.Project(project) })
		if last := read(t, db, lastNumber); last != writers/2 || head.Seq != last {
			t.Errorf("the last note is %d and the head %d, want %d", last, head.Seq, writers/2)
		}
	})
}

func TestALargeWriteReadsAllThatItHasWritten(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		const count = 700
		write(t, open(t, where), func(tx *store.Tx) error {
			for number := range int64(count) {
				if err := tx.PutItem(project, note(number+1, "", "")); err != nil {
					return err
				}
			}
			notes, err := tx.Items(project, store.ItemFilter{Kind: "note"})
			if len(notes) != count {
				t.Errorf("it read %d notes, want %d", len(notes), count)
			}
			return err
		})
	})
}
