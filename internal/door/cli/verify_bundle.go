package cli

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/core/audit"
	"github.com/holdpoint/holdpoint/internal/core/bundle"
	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/store"
)

// verifyBundle checks a decision's bundle with no database. A checkpoint shows
// whose key signed it; a database shows that too, and has the approval in its ledger.
func verifyBundle(command *cobra.Command, path string, where store.Location, checkpoints []string) (header []string, rows [][]string, err error) {
	report, err := readBundle(path)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	signer, inLedger := "not checked", "not checked"
	for _, file := range checkpoints {
		checkpoint, err := audit.ReadCheckpoint(file)
		if err != nil {
			return nil, nil, err
		}
		if !checkpoint.Key.Equal(report.Key) {
			return nil, nil, fmt.Errorf("%s is signed with another key than %s", path, file)
		}
		signer = "the checkpoint's"
	}
	if command.Flags().Changed("data") || command.Flags().Changed("db") {
		if err := findOnServer(command, where, report); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
		signer, inLedger = "this server's", "yes"
	}
	p := report.Proposal
	row := []string{report.Project, p.Subject.ID, p.Word.By.Name, p.Word.At.Format(time.RFC3339), signer, inLedger, p.Digest}
	return []string{"project", "decision", "approved_by", "approved_at", "key", "in_ledger", "digest"}, [][]string{row}, nil
}

func readBundle(path string) (bundle.Report, error) {
	info, err := os.Stat(path)
	if err != nil {
		return bundle.Report{}, err
	}
	if info.Size() > bundle.MaxBytes {
		return bundle.Report{}, fmt.Errorf("a bundle is at most %d MB", bundle.MaxBytes>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return bundle.Report{}, err
	}
	return bundle.Verify(data)
}

func findOnServer(command *cobra.Command, where store.Location, report bundle.Report) error {
	return withExistingStore(command, where, func(db *store.Store) error {
		err := db.Read(command.Context(), func(tx *store.Tx) error {
			links, err := tx.LedgerAfter(report.Project, report.Entry-1, 1)
			if err == nil && (len(links) == 0 || links[0].Hash != report.Link) {
				return fmt.Errorf("its approval is not entry %d in the ledger of %q", report.Entry, report.Project)
			}
			return err
		})
		if err != nil {
			return err
		}
		return requireOwnKey(where.Dir, report.Key)
	})
}

func requireOwnKey(dir string, key ed25519.PublicKey) error {
	keys, err := secret.NewKeyring(os.Getenv(secret.KeySetting), dir)
	if err != nil {
		return err
	}
	signer, err := keys.Signer()
	if err == nil && !key.Equal(signer.Public()) {
		return errors.New("its approval is in the ledger, but it is signed with another key than this server's")
	}
	return err
}
