package archive_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/archive"
	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/store"
)

var noon = time.Date(2026, time.March, 10, 12, 0, 0, 0, time.UTC)

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func emptyStore(t testing.TB) *store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), store.Location{Dir: t.TempDir()})
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

// mill returns an installation with one project, one member, one item and one file.
func mill(t testing.TB) *store.Store {
	t.Helper()
	db := emptyStore(t)
	project := store.Project{ID: "mill", Name: "Mill", Units: "metric", Currency: "EUR", TimeZone: "UTC"}
	pour := store.Item{Kind: "pour", Key: "POUR-001", ID: "POUR-001", Number: 1, Version: 1, Created: noon, Updated: noon, Body: []byte("{}")}
	ticket := []byte("12 m3")
	must(t, db.Write(t.Context(), project.ID, func(tx *store.Tx) error {
		_, err := tx.AddProject(project)
		return errors.Join(err,
			tx.PutUser(store.User{ID: "foreman", Name: "Foreman", Admin: true}),
			tx.PutCompany(project.ID, store.Company{ID: "builder", Name: "Builder"}),
			tx.PutMember(project.ID, store.Member{User: "foreman", Role: "manager", Company: "builder"}),
			tx.PutFile(project.ID, store.File{Hash: store.ContentHash(ticket), Name: "ticket.txt", Size: 5, User: "foreman"}, ticket),
			ledger.Append(tx, project, ledger.Entry{At: noon, Action: "plan_pour"}, []store.Item{pour}))
	}))
	return db
}

// entries are an archive's files by name.
type entries map[string]string

func unpack(t testing.TB, packed []byte) entries {
	t.Helper()
	in, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	must(t, err)
	files := entries{}
	for _, file := range in.File {
		content, err := fs.ReadFile(in, file.Name)
		must(t, err)
		files[file.Name] = string(content)
	}
	return files
}

// with returns the archive with one file's content replaced.
func (e entries) with(t testing.TB, name, content string) *zip.Reader {
	t.Helper()
	files := maps.Clone(e)
	files[name] = content
	var packed bytes.Buffer
	out := zip.NewWriter(&packed)
	for name, content := range files {
		entry, err := out.CreateHeader(&zip.FileHeader{Name: name})
		must(t, err)
		_, err = io.WriteString(entry, content)
		must(t, err)
	}
	must(t, out.Close())
	in, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	must(t, err)
	return in
}

func backupOf(t testing.TB, db *store.Store) entries {
	t.Helper()
	var packed bytes.Buffer
	_, err := archive.Backup(t.Context(), db, &packed, noon)
	must(t, err)
	return unpack(t, packed.Bytes())
}

func exportOf(t testing.TB, db *store.Store) entries {
	t.Helper()
	var packed bytes.Buffer
	must(t, db.Read(t.Context(), func(tx *store.Tx) error {
		project, err := tx.Project("mill")
		if err == nil {
			_, err = archive.Export(tx, project, &packed, noon)
		}
		return err
	}))
	return unpack(t, packed.Bytes())
}

func TestAnArchiveThatWasEditedIsRefusedWithTheCause(t *testing.T) {
	source, target := mill(t), emptyStore(t)
	backup, export := backupOf(t, source), exportOf(t, source)
	for name, tc := range map[string]struct {
		entry, from, to, fault string
		isBackup               bool
	}{
		"an item":             {"tables/item_versions.jsonl", `"{}"`, `"[]"`, "differs from what ledger entry 1 wrote", false},
		"a file's size":       {"tables/files.jsonl", `"size":5`, `"size":-5`, "line 1: ticket.txt has 5 bytes", false},
		"another project":     {"tables/members.jsonl", `"mill"`, `"riverside"`, "line 1: the row belongs to another project", false},
		"a role":              {"tables/members.jsonl", `"manager"`, `"boss"`, `"boss" is no role`, false},
		"Holdpoint's own id":  {"tables/users.jsonl", `"foreman"`, `"@holdpoint"`, "line 1: no user can have the id", false},
		"a flag that is text": {"tables/users.jsonl", `"disabled":false`, `"disabled":"perhaps"`, "its users cannot be read", false},
		"a newer format":      {"manifest.json", `"format":`, `"format":9`, "install a newer Holdpoint", false},
		"an unlisted project": {"manifest.json", `"projects"`, `"others"`, "the manifest does not list the project mill", true},
	} {
		t.Run(name, func(t *testing.T) {
			edited := func(e entries) *zip.Reader {
				return e.with(t, tc.entry, strings.Replace(e[tc.entry], tc.from, tc.to, 1))
			}
			var err error
			if tc.isBackup {
				_, err = archive.Restore(t.Context(), target, edited(backup))
			} else {
				_, err = archive.Import(t.Context(), target, edited(export), false)
			}
			if err == nil || !strings.Contains(err.Error(), tc.fault) {
				t.Errorf("got %v, want %q", err, tc.fault)
			}
		})
	}
	_, err := archive.Restore(t.Context(), target, backup.with(t, "README", "Left alone."))
	must(t, err)
	if restored := backupOf(t, target); !maps.Equal(restored, backup) {
		t.Errorf("after the refusals, the restore gives\n%v\nwant\n%v", restored, backup)
	}
}

// An import is refused and leaves nothing, or else gives a project that can be
// backed up, and no administrator.
func FuzzImport(f *testing.F) {
	export := exportOf(f, mill(f))
	names := slices.Sorted(maps.Keys(export))
	for i, name := range names {
		f.Add(uint8(i), export[name])
	}
	db := emptyStore(f)
	f.Fuzz(func(t *testing.T, entry uint8, content string) {
		_, refused := archive.Import(t.Context(), db, export.with(t, names[int(entry)%len(names)], content), true)
		if refused == nil {
			backupOf(t, db)
		}
		must(t, db.Write(t.Context(), "mill", func(tx *store.Tx) error {
			users, usersErr := tx.Users()
			projects, projectsErr := tx.Projects()
			if slices.ContainsFunc(users, func(u store.User) bool { return u.Admin }) || (len(projects) == 0) != (refused != nil) {
				t.Errorf("the import gave %v, and left %v and %v", refused, users, projects)
			}
			return errors.Join(usersErr, projectsErr, tx.DeleteProject("mill"))
		}))
	})
}
