package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/core/bundle"
	"github.com/holdpoint/holdpoint/internal/store"
)

// verifyBundle checks a decision's bundle with no database. If one is named, it
// also finds the bundle's link in that ledger.
func verifyBundle(command *cobra.Command, path string, where store.Location) (header []string, rows [][]string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	}
	if info.Size() > bundle.MaxBytes {
		return nil, nil, fmt.Errorf("%s: a bundle is at most %d MB", path, bundle.MaxBytes>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	report, err := bundle.Verify(data)
	inLedger := "not checked"
	if err == nil && (command.Flags().Changed("data") || command.Flags().Changed("db")) {
		inLedger, err = "yes", findLink(command, where, report)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	p := report.Proposal
	row := []string{report.Project, p.Subject.ID, p.Word.By.Name, p.Word.At.Format(time.RFC3339), inLedger, p.Digest}
	return []string{"project", "decision", "approved_by", "approved_at", "in_ledger", "digest"}, [][]string{row}, nil
}

func findLink(command *cobra.Command, where store.Location, report bundle.Report) error {
	return withExistingStore(command, where, func(db *store.Store) error {
		return db.Read(command.Context(), func(tx *store.Tx) error {
			links, err := tx.LedgerAfter(report.Project, report.Entry-1, 1)
			if err == nil && (len(links) == 0 || links[0].Hash != report.Link) {
				return fmt.Errorf("its approval is not entry %d in the ledger of %q", report.Entry, report.Project)
			}
			return err
		})
	})
}
