package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/core/audit"
	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/store"
)

func verifyCommand() *cobra.Command {
	var paths []string
	command := &cobra.Command{
		Use:     "verify [BUNDLE.zip]",
		Short:   "Check each project's ledger link by link, with its items, passkey proofs and checkpoints; or a decision's bundle",
		Example: "  holdpoint verify --data holdpoint-data\n  holdpoint verify --checkpoint riverside-checkpoint-412.json\n  holdpoint verify DEC-001-bundle.zip --checkpoint riverside-checkpoint-412.json",
		Args:    cobra.MaximumNArgs(1),
	}
	where := storageFlags(command)
	format := formatFlag(command)
	command.Flags().StringArrayVar(&paths, "checkpoint", nil, "a checkpoint that you kept elsewhere; may be repeated")
	command.RunE = func(command *cobra.Command, args []string) error {
		if len(args) == 1 {
			header, rows, err := verifyBundle(command, args[0], *where, paths)
			if err != nil {
				return err
			}
			return format.print(command.OutOrStdout(), header, rows)
		}
		// They are read first, so that none can be newer than the snapshot.
		checkpoints, unreadable := readCheckpoints(where.Dir, paths)
		return withExistingStore(command, *where, func(db *store.Store) error {
			return db.Read(command.Context(), func(tx *store.Tx) error {
				rows, faults := verifyProjects(tx, checkpoints)
				header := []string{"project", "entries", "items", "head", "proofs", "checkpoint"}
				return errors.Join(unreadable, faults, format.print(command.OutOrStdout(), header, rows))
			})
		})
	}
	return command
}

func readCheckpoints(dir string, paths []string) ([]audit.Checkpoint, error) {
	keys, err := secret.NewKeyring(os.Getenv(secret.KeySetting), dir)
	if err != nil {
		return nil, err
	}
	checkpoints, err := audit.Kept(keys, dir)
	faults := []error{err}
	for _, path := range paths {
		checkpoint, err := audit.ReadCheckpoint(path)
		if faults = append(faults, err); err == nil {
			checkpoints = append(checkpoints, checkpoint)
		}
	}
	return checkpoints, errors.Join(faults...)
}

// verifyProjects returns a row for each project that is whole, and the others' faults.
func verifyProjects(tx *store.Tx, checkpoints []audit.Checkpoint) ([][]string, error) {
	projects, err := tx.Projects()
	faults := []error{err}
	signed, broken := map[string]int64{}, map[string]bool{}
	for _, checkpoint := range checkpoints {
		if err := checkpoint.HoldsIn(tx); err != nil {
			faults, broken[checkpoint.Project] = append(faults, err), true
		}
		signed[checkpoint.Project] = max(signed[checkpoint.Project], checkpoint.Seq)
	}
	var rows [][]string
	for _, project := range projects {
		report, err := audit.Verify(tx, project)
		if err != nil {
			faults = append(faults, fmt.Errorf("project %s: %w", project.ID, err))
		} else if !broken[project.ID] {
			rows = append(rows, []string{
				project.ID, strconv.FormatInt(report.Entries, 10), strconv.Itoa(report.Items), report.Head,
				strconv.Itoa(report.Proofs), strconv.FormatInt(signed[project.ID], 10),
			})
		}
	}
	return rows, errors.Join(faults...)
}
