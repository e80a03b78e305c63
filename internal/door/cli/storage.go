package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/app"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/store"
)

// storageFlags adds --data and --db to a command.
func storageFlags(command *cobra.Command) *store.Location {
	var where store.Location
	command.Flags().StringVar(&where.Dir, "data", "holdpoint-data", "the folder that holds the SQLite database, the secret key and checkpoints")
	command.Flags().StringVar(&where.URL, "db", "", "a postgres:// URL to use instead (default $HOLDPOINT_DB)")
	command.PreRun = func(*cobra.Command, []string) {
		where.Bucket = os.Getenv("HOLDPOINT_S3_URL")
		// Not the flag's default, which --help would print with its password.
		if where.URL == "" {
			where.URL = os.Getenv("HOLDPOINT_DB")
		}
	}
	return &where
}

// withExistingStore opens a database that serve has made, and makes none.
func withExistingStore(command *cobra.Command, where store.Location, use func(*store.Store) error) error {
	if err := mustExist(where); err != nil {
		return err
	}
	db, err := store.Open(command.Context(), where)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

// withRunner is withExistingStore for a command that makes calls.
func withRunner(command *cobra.Command, where store.Location, use func(*action.Runner) error) error {
	if err := mustExist(where); err != nil {
		return err
	}
	runner, err := app.Open(command.Context(), where)
	if err != nil {
		return err
	}
	return errors.Join(use(runner), runner.Store.Close())
}

func mustExist(where store.Location) error {
	if _, err := os.Stat(filepath.Join(where.Dir, store.SQLiteFile)); err != nil && where.URL == "" {
		return fmt.Errorf("there is no database in %s; give the --data or --db that serve was given", where.Dir)
	}
	return nil
}
