package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/audit"
	"github.com/holdpoint/holdpoint/internal/core/rekey"
	"github.com/holdpoint/holdpoint/internal/core/secret"
)

func rekeyCommand() *cobra.Command {
	var oldKeyFile string
	var lost bool
	command := &cobra.Command{
		Use:   "rekey (--from FILE | --lost)",
		Short: "Move stored secrets and checkpoints to a new secret key",
		Long: "Stop every server, and put the new key where serve looks for it: in " + secret.KeySetting + ", or in " + secret.KeyFile +
			", which is made if there is neither. With several servers, run it once in each data folder.",
		Example: "  mv holdpoint-data/secret.key old.key && holdpoint rekey --from old.key",
		Args:    cobra.NoArgs,
	}
	where := storageFlags(command)
	command.Flags().StringVar(&oldKeyFile, "from", "", "a file that holds the old key")
	command.Flags().BoolVar(&lost, "lost", false, "the old key is lost: forget the secrets that need it")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if lost == (oldKeyFile != "") {
			return usagef("give either --from or --lost")
		}
		return withRunner(command, *where, func(runner *action.Runner) error {
			outcome, err := changeKey(command.Context(), runner, oldKeyFile)
			if err != nil {
				return err
			}
			fmt.Fprintln(command.OutOrStdout(), outcome)
			return audit.Adopt(command.Context(), runner.Store, runner.Keys, runner.Clock())
		})
	}
	return command
}

func changeKey(ctx context.Context, runner *action.Runner, oldKeyFile string) (outcome string, err error) {
	if oldKeyFile == "" {
		count, err := rekey.Forget(ctx, runner.Store, runner.Keys)
		return fmt.Sprintf("Secrets forgotten: %d. Give each connection its credentials again, and add each webhook anew.", count), err
	}
	key, err := os.ReadFile(oldKeyFile)
	if err != nil {
		return "", err
	}
	old, err := secret.NewKeyring(string(key), "")
	if err != nil {
		return "", fmt.Errorf("%s holds no key", oldKeyFile)
	}
	count, err := rekey.Move(ctx, runner.Store, old, runner.Keys)
	return fmt.Sprintf("Secrets moved to the new key: %d. Keep the old one for as long as you keep earlier backups.", count), err
}
