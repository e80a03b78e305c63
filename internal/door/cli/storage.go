package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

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
	if where.URL == "" {
		if _, err := os.Stat(filepath.Join(where.Dir, store.SQLiteFile)); err != nil {
			return fmt.Errorf("there is no database in %s; give the --data or --db that serve was given", where.Dir)
		}
	}
	db, err := store.Open(command.Context(), where)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}
