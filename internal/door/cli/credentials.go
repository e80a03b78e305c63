package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/workspace/project"
)

// publicURLSetting is where serve leaves its address for login-link.
const publicURLSetting = "public_url"

func tokenCommand() *cobra.Command {
	grant := access.Grant{Kind: access.AgentToken}
	var days int
	create := &cobra.Command{
		Use:     "create --project PROJECT --as USER",
		Short:   "Print a token with which an agent acts for a user, within that user's scope",
		Example: "  holdpoint token create --project riverside --as manager",
		Args:    cobra.NoArgs,
	}
	where := storageFlags(create)
	create.Flags().StringVar(&grant.Project, "project", "", "the project's id")
	create.Flags().StringVar(&grant.User, "as", "", "the user's id")
	create.Flags().StringVar(&grant.Label, "label", "Command line", "the agent's name in the recorder")
	create.Flags().IntVar(&days, "days", 30, "how long it holds, up to 365")
	requireFlags(create, "project", "as")
	create.RunE = func(command *cobra.Command, _ []string) error {
		if days < 1 || days > 365 {
			return usagef("--days must be from 1 to 365")
		}
		grant.Lifetime = time.Duration(days) * 24 * time.Hour
		return printSecret(command, *where, func(tx *store.Tx) (string, error) {
			_, err := tx.Member(grant.Project, grant.User)
			if errors.Is(err, store.ErrNotFound) {
				return "", fmt.Errorf("%q is not a member of a project %q", grant.User, grant.Project)
			}
			if err != nil {
				return "", err
			}
			if err := requireUser(tx, grant.User); err != nil {
				return "", err
			}
			return grant.Issue(tx, time.Now())
		})
	}
	token := &cobra.Command{Use: "token", Short: "Make tokens for agents", Example: create.Example, Args: cobra.NoArgs}
	token.RunE = func(*cobra.Command, []string) error { return usagef("say what to do: token create") }
	token.AddCommand(create)
	return token
}

func loginLinkCommand() *cobra.Command {
	var user string
	var recovery bool
	command := &cobra.Command{
		Use:     "login-link --as USER",
		Short:   "Print a link that signs a user in, once, within a day",
		Example: "  holdpoint login-link --as manager",
		Args:    cobra.NoArgs,
	}
	where := storageFlags(command)
	command.Flags().StringVar(&user, "as", "", "the user's id")
	command.Flags().BoolVar(&recovery, "new-passkey", false, "let the user add a passkey in place of one that is lost")
	requireFlags(command, "as")
	command.RunE = func(command *cobra.Command, _ []string) error {
		return printSecret(command, *where, func(tx *store.Tx) (string, error) {
			if err := requireUser(tx, user); err != nil {
				return "", err
			}
			address, err := tx.Setting(publicURLSetting)
			if err != nil {
				return "", err
			}
			grant := access.Grant{User: user}
			if recovery {
				grant.Label = access.RecoveryLabel
			}
			return signInLink(tx, grant, cmp.Or(address, "http://localhost:8080"))
		})
	}
	return command
}

func requireUser(tx *store.Tx, id string) error {
	users, err := tx.Users()
	if err != nil {
		return err
	}
	var known []string
	for _, user := range users {
		switch {
		case project.PlaysAPart(user):
		case user.ID != id:
			known = append(known, user.ID)
		case user.Disabled:
			return fmt.Errorf("the account %s is disabled; an administrator can enable it under Settings, Server", id)
		default:
			return nil
		}
	}
	return fmt.Errorf("there is no user %q; there are: %s", id, strings.Join(known, ", "))
}

func signInLink(tx *store.Tx, grant access.Grant, address string) (string, error) {
	grant.Kind = access.SignInCode
	code, err := grant.Issue(tx, time.Now())
	return address + "/signin?code=" + code, err
}

func printSecret(command *cobra.Command, where store.Location, issue func(*store.Tx) (string, error)) error {
	return withExistingStore(command, where, func(db *store.Store) error {
		var secret string
		err := db.Write(command.Context(), "", func(tx *store.Tx) (err error) {
			secret, err = issue(tx)
			return err
		})
		if err == nil {
			fmt.Fprintln(command.OutOrStdout(), secret)
		}
		return err
	})
}
