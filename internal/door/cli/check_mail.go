package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/connector/mail"
)

func checkMailCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "check-mail ADDRESS",
		Short:   "Send one message with the mail settings in the environment",
		Example: "  holdpoint check-mail you@example.com",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if err := mail.SendTrial(command.Context(), os.Getenv, args[0]); err != nil {
				return err
			}
			fmt.Fprintln(command.OutOrStdout(), "The mail server has accepted a message for", args[0])
			return nil
		},
	}
}
