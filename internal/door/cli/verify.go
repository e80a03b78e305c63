package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/store"
)

func verifyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "verify",
		Short:   "Check each project's ledger link by link, and its items against it",
		Example: "  holdpoint verify --data holdpoint-data",
		Args:    cobra.NoArgs,
	}
	where := storageFlags(command)
	format := formatFlag(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		return withExistingStore(command, *where, func(db *store.Store) error {
			return db.Read(command.Context(), func(tx *store.Tx) error {
				rows, faults := verifyProjects(tx)
				return errors.Join(faults, format.print(command.OutOrStdout(), []string{"project", "entries", "items", "head"}, rows))
			})
		})
	}
	return command
}

// verifyProjects returns a row for each project that is whole, and the others' faults.
func verifyProjects(tx *store.Tx) ([][]string, error) {
	projects, err := tx.Projects()
	faults := []error{err}
	var rows [][]string
	for _, project := range projects {
		report, err := ledger.Verify(tx, project)
		if err != nil {
			faults = append(faults, fmt.Errorf("project %s: %w", project.ID, err))
			continue
		}
		rows = append(rows, []string{project.ID, strconv.FormatInt(report.Entries, 10), strconv.Itoa(report.Items), report.Head})
	}
	return rows, errors.Join(faults...)
}
