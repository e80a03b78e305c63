package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/workspace/project"
)

func appointCommand() *cobra.Command {
	var id string
	command := &cobra.Command{
		Use:     "appoint --project PROJECT USER",
		Short:   "Make a user the manager of a project whose managers have gone",
		Example: "  holdpoint appoint --project riverside admin",
		Args:    cobra.ExactArgs(1),
	}
	where := storageFlags(command)
	command.Flags().StringVar(&id, "project", "", "the project's id")
	requireFlags(command, "project")
	command.RunE = func(command *cobra.Command, args []string) error {
		ctx, user := command.Context(), args[0]
		return withRunner(command, *where, func(runner *action.Runner) error {
			if err := runner.Store.Read(ctx, func(tx *store.Tx) error { return requireUser(tx, user) }); err != nil {
				return err
			}
			if err := project.Appoint(ctx, runner, id, user); err != nil {
				return err
			}
			fmt.Fprintf(command.OutOrStdout(), "%s is a manager of %s, and its ledger says so.\n", user, id)
			return nil
		})
	}
	return command
}
