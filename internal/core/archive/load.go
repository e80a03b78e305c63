package archive

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/audit"
	"github.com/holdpoint/holdpoint/internal/store"
)

// An id becomes part of addresses and of a checkpoint's file name.
const projectID = `^[a-z0-9][a-z0-9-]{0,63}$`

// Restore loads a backup into a database that has no users yet.
func Restore(ctx context.Context, db *store.Store, in *zip.Reader) (Manifest, error) {
	queue, err := db.Queue(nil)
	if err != nil {
		return Manifest{}, err
	}
	mustBeEmpty := func(tx *store.Tx, _ Manifest) error {
		users, err := tx.Users()
		if len(users) > 0 {
			return errors.New("the database is in use; restore into a new folder or an empty database")
		}
		return err
	}
	return load(ctx, db, in, backupKind, mustBeEmpty, func(tx *store.Tx, manifest Manifest) error {
		for _, table := range store.Tables {
			if err := loadTable(tx, in, table, func(store.Row) (bool, error) { return true, nil }); err != nil {
				return err
			}
		}
		if err := mustListEveryProject(tx, manifest); err != nil {
			return err
		}
		var jobs []store.Job
		if err := readJSON(in, jobsEntry, &jobs); err != nil {
			return err
		}
		for _, job := range jobs {
			if err := queue.Add(tx, job); err != nil {
				return err
			}
		}
		return nil
	})
}

// mustListEveryProject keeps a ledger from coming in unverified.
func mustListEveryProject(tx *store.Tx, manifest Manifest) error {
	projects, err := tx.Projects()
	for _, project := range projects {
		if !slices.ContainsFunc(manifest.Projects, func(head Head) bool { return head.Project == project.ID }) {
			return fmt.Errorf("the manifest does not list the project %s", project.ID)
		}
	}
	return err
}

// Import adds an exported project to an installation. A user whose id is in use
// here under another name or address is taken for that user only if sameUsers.
func Import(ctx context.Context, db *store.Store, in *zip.Reader, sameUsers bool) (Manifest, error) {
	mustBeNew := func(tx *store.Tx, manifest Manifest) error {
		if len(manifest.Projects) != 1 {
			return errors.New("an export must hold one project")
		}
		id := manifest.Projects[0].Project
		if _, err := tx.Project(id); !errors.Is(err, store.ErrNotFound) {
			return errors.Join(err, fmt.Errorf("there is a project %q here already, and a ledger cannot be renamed or merged", id))
		}
		return nil
	}
	return load(ctx, db, in, exportKind, mustBeNew, func(tx *store.Tx, manifest Manifest) error {
		for _, table := range exportedTables() {
			admit := func(row store.Row) (bool, error) { return admitRow(tx, manifest, table, row, sameUsers) }
			if err := loadTable(tx, in, table, admit); err != nil {
				return err
			}
		}
		return nil
	})
}

// admitRow lets an export bring its own project, and no power over this server.
func admitRow(tx *store.Tx, manifest Manifest, table store.Table, row store.Row, sameUsers bool) (bool, error) {
	var err error
	switch table.Name {
	case "users":
		if row["id"] == access.System.User {
			return false, fmt.Errorf("no user can have the id %s", access.System.User)
		}
		row["admin"] = false
		var here store.User
		here, err = tx.User(text(row, "id"))
		if err == nil && !sameUsers && (here.Name != row["name"] || here.Email != row["email"]) {
			return false, fmt.Errorf("the user %q is %q in the export and %q here; if they are one person, pass --same-users", here.ID, row["name"], here.Name)
		}
	case "passkeys":
		row["removed_at"] = max(1, manifest.Made.UnixMicro()) // it checks old proofs, and signs nobody in
		_, err = tx.Passkey(text(row, "id"))
	default:
		if row[table.Owner] != manifest.Projects[0].Project {
			return false, errors.New("the row belongs to another project")
		}
		return true, nil
	}
	if errors.Is(err, store.ErrNotFound) {
		return true, nil
	}
	return false, err
}

type step func(*store.Tx, Manifest) error

// load stores the files first, where nothing lists them yet, and then all rows
// in one transaction.
func load(ctx context.Context, db *store.Store, in *zip.Reader, kind string, mayBegin, addRows step) (Manifest, error) {
	var manifest Manifest
	if err := readJSON(in, manifestEntry, &manifest); err != nil {
		return manifest, fmt.Errorf("it is no archive of Holdpoint's: %w", err)
	}
	err := db.Read(ctx, func(tx *store.Tx) error {
		if err := manifest.suits(tx, kind); err != nil {
			return err
		}
		return mayBegin(tx, manifest)
	})
	if err != nil {
		return manifest, err
	}
	if err := loadContent(ctx, db, in); err != nil {
		return manifest, err
	}
	return manifest, db.Write(ctx, "", func(tx *store.Tx) error {
		for _, next := range []step{mayBegin, addRows, verifyPeople, verifyHeads} {
			if err := next(tx, manifest); err != nil {
				return err
			}
		}
		return nil
	})
}

func (m Manifest) suits(tx *store.Tx, kind string) error {
	if m.Kind != kind {
		return fmt.Errorf("its kind is %q: restore reads a backup, and import an export", m.Kind)
	}
	wellFormed := regexp.MustCompile(projectID)
	for _, head := range m.Projects {
		if !wellFormed.MatchString(head.Project) {
			return fmt.Errorf("%.80q is not a project's id", head.Project)
		}
	}
	known, err := tx.Format()
	if err == nil && m.Format > known {
		return fmt.Errorf("it is in format %d, and this build reads up to format %d: install a newer Holdpoint", m.Format, known)
	}
	return err
}

// verifyPeople reads back what no ledger covers. SQLite stores a value of any
// type, and one unreadable user would break every project's pages.
func verifyPeople(tx *store.Tx, manifest Manifest) error {
	if _, err := tx.Users(); err != nil {
		return fmt.Errorf("its users cannot be read: %w", err)
	}
	for _, head := range manifest.Projects {
		members, err := tx.Members(head.Project)
		if err != nil {
			return fmt.Errorf("the members of %s cannot be read: %w", head.Project, err)
		}
		for _, member := range members {
			if !slices.Contains(access.Everyone, access.Role(member.Role)) {
				return fmt.Errorf("%s in %s: %.40q is no role", member.User, head.Project, member.Role)
			}
		}
	}
	return nil
}

func verifyHeads(tx *store.Tx, manifest Manifest) error {
	for _, head := range manifest.Projects {
		project, err := tx.Project(head.Project)
		if err == nil {
			_, err = audit.Verify(tx, project)
		}
		if err == nil && project.Head != head.Hash {
			err = errors.New("its ledger does not end at the head that the manifest names")
		}
		if err != nil {
			return fmt.Errorf("project %s: %w", head.Project, err)
		}
	}
	return nil
}
