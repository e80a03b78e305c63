package cli

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/core/archive"
	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/store"
)

const keyReminder = "The secret key is not in it. Keep " + secret.KeyFile + " or " + secret.KeySetting + " apart: stored secrets need it."

func backupCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "backup FILE.zip",
		Short:   "Write the whole installation to a file, while the server runs",
		Example: "  holdpoint backup holdpoint-monday.zip",
		Args:    cobra.ExactArgs(1),
	}
	where := storageFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		manifest, err := backUp(command, *where, args[0])
		if err == nil {
			printHeads(command, manifest)
			fmt.Fprintln(command.ErrOrStderr(), keyReminder)
		}
		return err
	}
	return command
}

func restoreCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "restore FILE.zip",
		Short:   "Load a backup into a new folder or an empty database, and verify it",
		Example: "  holdpoint restore holdpoint-monday.zip --data restored",
		Args:    cobra.ExactArgs(1),
	}
	where := storageFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		return loadArchive(command, *where, args[0], func(db *store.Store, in *zip.Reader) (archive.Manifest, error) {
			return archive.Restore(command.Context(), db, in)
		})
	}
	return command
}

func exportCommand() *cobra.Command {
	var id string
	command := &cobra.Command{
		Use:     "export --project PROJECT FILE.zip",
		Short:   "Write one project to a file, with its ledger and files and no secrets",
		Example: "  holdpoint export --project riverside riverside.zip",
		Args:    cobra.ExactArgs(1),
	}
	where := storageFlags(command)
	command.Flags().StringVar(&id, "project", "", "the project's id")
	requireFlags(command, "project")
	command.RunE = func(command *cobra.Command, args []string) error {
		manifest, err := writeArchive(command, *where, args[0], func(db *store.Store, out io.Writer) (manifest archive.Manifest, err error) {
			err = db.Read(command.Context(), func(tx *store.Tx) error {
				project, err := tx.Project(id)
				if errors.Is(err, store.ErrNotFound) {
					return fmt.Errorf("there is no project %q; holdpoint verify lists them", id)
				} else if err != nil {
					return err
				}
				manifest, err = archive.Export(tx, project, out, time.Now())
				return err
			})
			return manifest, err
		})
		if err == nil {
			printHeads(command, manifest)
		}
		return err
	}
	return command
}

func importCommand() *cobra.Command {
	var sameUsers bool
	command := &cobra.Command{
		Use:     "import FILE.zip",
		Short:   "Add an exported project to this installation, and verify it",
		Example: "  holdpoint import riverside.zip",
		Args:    cobra.ExactArgs(1),
	}
	where := storageFlags(command)
	command.Flags().BoolVar(&sameUsers, "same-users", false, "take users with the same id for one person, whatever their names")
	command.RunE = func(command *cobra.Command, args []string) error {
		return loadArchive(command, *where, args[0], func(db *store.Store, in *zip.Reader) (archive.Manifest, error) {
			return archive.Import(command.Context(), db, in, sameUsers)
		})
	}
	return command
}

func moveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "move --db URL",
		Short:   "Copy the SQLite installation in --data to an empty PostgreSQL database, and verify it",
		Example: "  holdpoint move --data holdpoint-data --db postgres://localhost/holdpoint",
		Args:    cobra.NoArgs,
	}
	to := storageFlags(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		if to.URL == "" {
			return usagef("say where to move it, with --db or HOLDPOINT_DB")
		}
		return move(command, store.Location{Dir: to.Dir, Bucket: to.Bucket}, *to)
	}
	return command
}

func move(command *cobra.Command, from, to store.Location) error {
	path := filepath.Join(from.Dir, fmt.Sprintf("move-%d.zip", os.Getpid()))
	defer os.Remove(path)
	copied, err := backUp(command, from, path)
	if err != nil {
		return err
	}
	err = loadArchive(command, to, path, func(db *store.Store, in *zip.Reader) (archive.Manifest, error) {
		return archive.Restore(command.Context(), db, in)
	})
	if err != nil {
		return err
	}
	return withExistingStore(command, from, func(db *store.Store) error {
		return db.Read(command.Context(), func(tx *store.Tx) error {
			projects, err := tx.Projects()
			for _, p := range projects {
				if !slices.Contains(copied.Projects, archive.Head{Project: p.ID, Seq: p.Seq, Hash: p.Head}) {
					return fmt.Errorf("%s changed during the move: stop the server, empty the new database, and move again", p.ID)
				}
			}
			return err
		})
	})
}

func backUp(command *cobra.Command, where store.Location, path string) (archive.Manifest, error) {
	return writeArchive(command, where, path, func(db *store.Store, out io.Writer) (archive.Manifest, error) {
		return archive.Backup(command.Context(), db, out, time.Now())
	})
}

// writeArchive gives the file its name only once it is whole and on the disk.
func writeArchive(
	command *cobra.Command, where store.Location, path string, write func(*store.Store, io.Writer) (archive.Manifest, error),
) (manifest archive.Manifest, err error) {
	if _, err := os.Stat(path); err == nil {
		return manifest, fmt.Errorf("%s exists; choose another name", path)
	}
	err = withExistingStore(command, where, func(db *store.Store) error {
		draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".part")
		if err != nil {
			return err
		}
		defer os.Remove(draft.Name())
		manifest, err = write(db, draft)
		if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
			return err
		}
		return os.Rename(draft.Name(), path)
	})
	return manifest, err
}

func loadArchive(command *cobra.Command, where store.Location, path string, load func(*store.Store, *zip.Reader) (archive.Manifest, error)) error {
	in, err := zip.OpenReader(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	defer in.Close()
	db, err := store.Open(command.Context(), where)
	if err != nil {
		return err
	}
	manifest, err := load(db, &in.Reader)
	if err := errors.Join(err, db.Close()); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	printHeads(command, manifest)
	return nil
}

func printHeads(command *cobra.Command, manifest archive.Manifest) {
	for _, head := range manifest.Projects {
		fmt.Fprintf(command.OutOrStdout(), "%s: %d ledger entries, head %s\n", head.Project, head.Seq, head.Hash)
	}
}
