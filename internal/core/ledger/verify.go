package ledger

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/store"
)

const verifyBatch = 1000

// A Report is what Verify found to be whole.
type Report struct {
	Entries int64
	Items   int
	Head    string
}

// Verify checks a project's chain link by link, every stored version of every
// item against the entry that wrote it, and the current items against their
// last entries. Its error names the first thing that differs. Further
// checks are shown each entry in turn.
func Verify(tx *store.Tx, project store.Project, checks ...func(Entry) error) (Report, error) {
	var report Report
	latest, emptied := map[item.Ref]Change{}, map[item.Ref]Change{}
	for {
		links, err := tx.LedgerAfter(project.ID, report.Entries, verifyBatch)
		if err != nil {
			return report, err
		}
		if len(links) == 0 {
			break
		}
		for _, link := range links {
			if link.Seq != report.Entries+1 {
				return report, fmt.Errorf("ledger entry %d is missing", report.Entries+1)
			}
			if link.Hash != linkHash(report.Head, link.Entry) {
				return report, fmt.Errorf("ledger entry %d has been altered", link.Seq)
			}
			if err := verifyChanges(tx, project.ID, link, latest, emptied, checks); err != nil {
				return report, err
			}
			report.Entries, report.Head = link.Seq, link.Hash
		}
	}
	if report.Entries != project.Seq || report.Head != project.Head {
		return report, fmt.Errorf("the ledger ends at entry %d, and the project's head is entry %d", report.Entries, project.Seq)
	}
	for _, change := range emptied {
		return report, fmt.Errorf("version %d of %s has been emptied, and no ledger entry says so", change.Version, change.ID)
	}
	report.Items = len(latest)
	return report, verifyCurrent(tx, project.ID, latest)
}

func verifyChanges(tx *store.Tx, project string, link store.LedgerRow, latest, emptied map[item.Ref]Change, checks []func(Entry) error) error {
	var entry Entry
	if err := json.Unmarshal(link.Entry, &entry); err != nil {
		return fmt.Errorf("ledger entry %d: %w", link.Seq, err)
	}
	for _, change := range entry.Changes {
		key := change.Key()
		row, err := tx.ItemVersion(project, key.Kind, key.ID, change.Version)
		switch {
		case errors.Is(err, store.ErrNotFound):
			return fmt.Errorf("version %d of %s is missing", change.Version, change.ID)
		case err != nil:
			return err
		case itemHash(row) == change.Hash:
		case row.Title == "" && string(row.Body) == store.ErasedBody:
			emptied[key] = change // a later entry must own up to it
		default:
			return fmt.Errorf("version %d of %s differs from what ledger entry %d wrote", change.Version, change.ID, link.Seq)
		}
		if change.ErasesPast && emptied[key].Version < change.Version {
			delete(emptied, key)
		}
		latest[key] = change
	}
	for _, check := range checks {
		if err := check(entry); err != nil {
			return err
		}
	}
	return nil
}

func verifyCurrent(tx *store.Tx, project string, latest map[item.Ref]Change) error {
	kinds, err := tx.ItemKinds(project)
	if err != nil {
		return err
	}
	for _, kind := range kinds {
		filter := store.ItemFilter{Kind: kind, Limit: verifyBatch}
		for {
			rows, err := tx.Items(project, filter)
			if err != nil {
				return err
			}
			if len(rows) == 0 {
				break
			}
			for _, row := range rows {
				key := item.Ref{Kind: kind, ID: row.Key}
				if latest[key].Hash != itemHash(row) {
					return fmt.Errorf("%s is not as the ledger left it", row.ID)
				}
				delete(latest, key)
			}
			filter.After = rows[len(rows)-1].Number
		}
	}
	for _, change := range latest {
		return fmt.Errorf("%s is in the ledger, and has been removed", change.ID)
	}
	return nil
}
