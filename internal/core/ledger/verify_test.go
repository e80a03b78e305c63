package ledger_test

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/store"
)

// threeEntries makes a ledger that wrote three versions of one note.
func threeEntries(t *testing.T, dir string) *store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), store.Location{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	for version := range int64(3) {
		err := db.Write(t.Context(), "site", func(tx *store.Tx) error {
			_, added := tx.AddProject(store.Project{ID: "site"})
			project, err := tx.Project("site")
			note := store.Item{Kind: "note", Key: "N1", ID: "N1", Number: 1, Version: version + 1, Body: fmt.Append(nil, version*100)}
			return errors.Join(added, err, ledger.Append(tx, project, ledger.Entry{Action: "write_note"}, []store.Item{note}))
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return db
}

func verify(t *testing.T, db *store.Store) (report ledger.Report, err error) {
	t.Helper()
	err = db.Read(t.Context(), func(tx *store.Tx) error {
		project, err := tx.Project("site")
		if err == nil {
			report, err = ledger.Verify(tx, project)
		}
		return err
	})
	return report, err
}

func TestAWholeLedgerVerifies(t *testing.T) {
	report, err := verify(t, threeEntries(t, t.TempDir()))
	if err != nil || report.Entries != 3 || report.Items != 1 || len(report.Head) != 64 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestVerifyNamesWhatWasTamperedWith(t *testing.T) {
	for statement, want := range map[string]string{
		"UPDATE ledger SET entry = replace(entry, 'write', 'erase') WHERE seq = 2":                 "entry 2 has been altered",
		"DELETE FROM ledger WHERE seq = 2":                                                         "entry 2 is missing",
		"DELETE FROM ledger WHERE seq = 3":                                                         "ends at entry 2",
		"UPDATE projects SET head = 'other'":                                                       "the project's head",
		"UPDATE items SET body = '999'":                                                            "N1 is not as the ledger left it",
		`UPDATE items SET audience = '{"everyone":true}'`:                                          "N1 is not as the ledger left it",
		"DELETE FROM items":                                                                        "N1 is in the ledger, and has been removed",
		"UPDATE item_versions SET body = '999' WHERE version = 1":                                  "version 1 of N1 differs",
		"UPDATE item_versions SET title = '', body = '" + store.ErasedBody + "' WHERE version = 1": "version 1 of N1 has been emptied, and no ledger entry says so",
		"DELETE FROM item_versions WHERE version = 2":                                              "version 2 of N1 is missing",
		"UPDATE items SET item_key = 'N2', id = 'N2'":                                              "N2 is not as the ledger left it",
	} {
		t.Run(want, func(t *testing.T) {
			dir := t.TempDir()
			db := threeEntries(t, dir)
			raw, err := sql.Open("sqlite", filepath.Join(dir, store.SQLiteFile))
			if err != nil {
				t.Fatal(err)
			}
			defer raw.Close()
			if _, err := raw.ExecContext(t.Context(), statement); err != nil {
				t.Fatal(err)
			}
			if _, err := verify(t, db); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("after %s, verify says: %v", statement, err)
			}
		})
	}
}
