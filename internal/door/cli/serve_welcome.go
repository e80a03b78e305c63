package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/store"
)

func welcome(ctx context.Context, runner *action.Runner, options serveOptions, out io.Writer) error {
	if options.demo {
		if err := demo.Load(ctx, runner); err != nil {
			return err
		}
	}
	var link string
	err := runner.Store.Write(ctx, "", func(tx *store.Tx) error {
		if err := tx.PutSetting(publicURLSetting, runner.PublicURL); err != nil {
			return err
		}
		user, err := firstUser(tx, options.demo)
		if err != nil || options.noLink {
			return err
		}
		link, err = signInLink(tx, access.Grant{User: user}, runner.PublicURL)
		return err
	})
	if err == nil && link != "" {
		fmt.Fprintf(out, "Holdpoint is ready. Sign in with this link, which works once:\n\n  %s\n\n", link)
	}
	return err
}

// firstUser returns whom the printed link signs in, and makes them on a first run.
func firstUser(tx *store.Tx, inDemo bool) (string, error) {
	if inDemo {
		return "manager", nil
	}
	users, err := tx.Users()
	if err != nil {
		return "", err
	}
	first := store.User{ID: "admin", Name: "Administrator", Admin: true}
	for _, user := range users {
		if user.Admin && !user.Disabled {
			return user.ID, nil
		}
		if user.ID == first.ID { // they came with an imported project, without their rights
			first.Name, first.Email = user.Name, user.Email
		}
	}
	return first.ID, tx.PutUser(first)
}
