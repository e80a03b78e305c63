// Package archive writes an installation, or one project, to a zip file, and
// reads it back into either database. An archive comes from one snapshot, so it
// can be made while the server runs. Nothing is loaded unless every ledger in it
// verifies and ends at the head that the archive names.
//
//	manifest.json      what it is, its format, and each project's head
//	tables/NAME.jsonl  a table's rows, one JSON object to a line
//	files/HASH         each file's content
//	jobs.json          the outbox's unfinished work (a backup only)
package archive

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/audit"
	"github.com/holdpoint/holdpoint/internal/store"
)

// The kinds of archive.
const (
	backupKind = "backup"
	exportKind = "export"
)

const (
	manifestEntry = "manifest.json"
	jobsEntry     = "jobs.json"
	filesFolder   = "files/"
)

// A Manifest says what an archive holds.
type Manifest struct {
	Kind     string    `json:"holdpoint"`
	Format   int64     `json:"format"`
	Made     time.Time `json:"made"`
	Projects []Head    `json:"projects"`
}

// A Head is where a project's ledger ends.
type Head struct {
	Project string `json:"project"`
	Seq     int64  `json:"seq"`
	Hash    string `json:"head"`
}

func tableEntry(table store.Table) string { return "tables/" + table.Name + ".jsonl" }

// writer makes one archive from one snapshot.
type writer struct {
	tx    *store.Tx
	zip   *zip.Writer
	now   time.Time
	files map[string]store.File
}

// Backup writes the whole installation. Secrets stay sealed, and their key stays out.
func Backup(ctx context.Context, db *store.Store, out io.Writer, now time.Time) (manifest Manifest, err error) {
	err = db.Read(ctx, func(tx *store.Tx) error {
		w := writer{tx, zip.NewWriter(out), now, map[string]store.File{}}
		projects, err := tx.Projects()
		if err != nil {
			return err
		}
		for _, table := range store.Tables {
			if err := w.table(table, "", func(store.Row) bool { return true }); err != nil {
				return err
			}
		}
		jobs, err := db.UnfinishedJobs(tx)
		if err != nil {
			return err
		}
		if err := w.json(jobsEntry, jobs); err != nil {
			return err
		}
		manifest, err = w.finish(backupKind, projects...)
		return err
	})
	return manifest, err
}

// Export writes one project, with its members' names and the public keys that
// its proofs need. It holds no credential and no secret.
func Export(tx *store.Tx, project store.Project, out io.Writer, now time.Time) (Manifest, error) {
	report, err := audit.Verify(tx, project)
	if err != nil {
		return Manifest{}, fmt.Errorf("project %s: %w", project.ID, err)
	}
	members, err := tx.Members(project.ID)
	if err != nil {
		return Manifest{}, err
	}
	wanted := func(table store.Table, row store.Row) bool {
		switch table.Name {
		case "users":
			isMember := slices.ContainsFunc(members, func(m store.Member) bool { return m.User == row["id"] })
			return isMember || report.Signers[text(row, "id")]
		case "passkeys":
			return report.Signers[text(row, "user_id")]
		default:
			return true
		}
	}
	w := writer{tx, zip.NewWriter(out), now, map[string]store.File{}}
	for _, table := range exportedTables() {
		if err := w.table(table, project.ID, func(row store.Row) bool { return wanted(table, row) }); err != nil {
			return Manifest{}, err
		}
	}
	return w.finish(exportKind, project)
}

func exportedTables() []store.Table {
	return slices.DeleteFunc(slices.Clone(store.Tables), func(t store.Table) bool {
		return t.Owner == "" && t.Name != "users" && t.Name != "passkeys"
	})
}

func text(row store.Row, column string) string {
	value, _ := row[column].(string)
	return value
}

func (w writer) create(name string) (io.Writer, error) {
	return w.zip.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: w.now})
}

func (w writer) json(name string, value any) error {
	entry, err := w.create(name)
	if err != nil {
		return err
	}
	return json.NewEncoder(entry).Encode(value)
}

func (w writer) table(table store.Table, project string, wanted func(store.Row) bool) error {
	entry, err := w.create(tableEntry(table))
	if err != nil {
		return err
	}
	lines := json.NewEncoder(entry)
	return w.tx.Dump(table, project, func(row store.Row) error {
		if !wanted(row) {
			return nil
		}
		if table.Name == "files" {
			size, _ := row["size"].(int64)
			w.files[text(row, "hash")] = store.File{Hash: text(row, "hash"), Name: text(row, "name"), Size: size}
		}
		return lines.Encode(row)
	})
}

func (w writer) finish(kind string, projects ...store.Project) (Manifest, error) {
	manifest := Manifest{Kind: kind, Made: w.now.UTC()}
	for _, hash := range slices.Sorted(maps.Keys(w.files)) {
		data, err := w.tx.FileContent(w.files[hash])
		if err != nil {
			return manifest, err
		}
		entry, err := w.create(filesFolder + hash)
		if err != nil {
			return manifest, err
		}
		if _, err := entry.Write(data); err != nil {
			return manifest, err
		}
	}
	for _, project := range projects {
		manifest.Projects = append(manifest.Projects, Head{project.ID, project.Seq, project.Head})
	}
	var err error
	if manifest.Format, err = w.tx.Format(); err != nil {
		return manifest, err
	}
	return manifest, errors.Join(w.json(manifestEntry, manifest), w.zip.Close())
}
