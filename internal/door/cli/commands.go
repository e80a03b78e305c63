package cli

import "github.com/spf13/cobra"

func commands() []*cobra.Command {
	return []*cobra.Command{
		// Sorted by name when shown.
		backupCommand(),
		restoreCommand(),
		exportCommand(),
		importCommand(),
		moveCommand(),
		rekeyCommand(),
		appointCommand(),
		callCommand(),
		checkMailCommand(),
		checkConnectionsCommand(),
		loginLinkCommand(),
		mcpCommand(),
		referenceCommand(),
		serveCommand(),
		tokenCommand(),
		verifyCommand(),
		scheduleCommand(),
		clashCommand(),
		modelCommand(),
		readinessCommand(),
		routeCommand(),
		sequenceCommand(),
	}
}
