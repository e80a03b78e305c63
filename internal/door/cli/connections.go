package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/connector/connection"
	"github.com/holdpoint/holdpoint/internal/core/action"
)

func checkConnectionsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check-connections PROJECT",
		Short: "Try a project's connections against their vendors, read-only",
		Long: "Signs in with each connection's stored credentials and lists each feed. It sends nothing that could change a record, " +
			"and stores nothing that it reads. It is safe beside a running server, and needs the same environment.",
		Example: "  holdpoint check-connections riverside --data holdpoint-data",
		Args:    cobra.ExactArgs(1),
	}
	where := storageFlags(command)
	format := formatFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		return withRunner(command, *where, func(runner *action.Runner) error {
			rows, err := checkConnections(command.Context(), runner, args[0])
			if len(rows) == 0 {
				return err
			}
			return errors.Join(err, format.print(command.OutOrStdout(), []string{"connection", "step", "result", "detail"}, rows))
		})
	}
	return command
}

func checkConnections(ctx context.Context, runner *action.Runner, project string) (rows [][]string, err error) {
	worker, err := runner.Worker(ctx, project)
	if err != nil {
		return nil, err
	}
	titles, err := connection.InUse(ctx, worker)
	if err == nil && len(titles) == 0 {
		err = fmt.Errorf("%s has no connection; make one under Settings, Connections", project)
	}
	for _, id := range slices.Sorted(maps.Keys(titles)) {
		test, failure := connection.Check(ctx, worker, id)
		for _, step := range test.Steps {
			result := "ok"
			if !step.OK {
				result, failure = "failed", fmt.Errorf("%s did not pass", id)
			}
			rows = append(rows, []string{id + " " + titles[id], step.Name, result, step.Detail})
		}
		err = errors.Join(err, failure)
	}
	return rows, err
}
