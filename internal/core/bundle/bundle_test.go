package bundle

import (
	"bytes"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/store"
)

var signer = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// approved returns the files of a bundle whose proposal a manager has approved.
func approved(t testing.TB) map[string][]byte {
	t.Helper()
	noon, manager := time.Date(2026, time.March, 10, 12, 0, 0, 0, time.UTC), access.Author{User: "manager", Name: "Manager"}
	scope := []byte(`{"work":"Drop the duct under the beam."}`)
	proposal := approval.Proposal{
		Kind: "decision", Operation: []byte(`{"scope":"` + store.ContentHash(scope) + `"}`),
		Status: approval.Approved, Word: &approval.Word{By: manager, At: noon},
	}
	var err error
	proposal.Digest, err = proposal.Seal()
	must(t, err)
	row := store.Item{Kind: approval.Proposals.Name, Key: "PRO-001", ID: "PRO-001", Number: 1, Version: 1, Status: approval.Approved, Created: noon, Updated: noon}
	row.Body, err = json.Marshal(proposal)
	must(t, err)

	db, err := store.Open(t.Context(), store.Location{Dir: t.TempDir()})
	must(t, err)
	project := store.Project{ID: "mill"}
	must(t, db.Write(t.Context(), project.ID, func(tx *store.Tx) error {
		_, err := tx.AddProject(project)
		return errors.Join(err, ledger.Append(tx, project, ledger.Entry{At: noon, Actor: manager}, []store.Item{row}))
	}))
	var packed []byte
	must(t, db.Read(t.Context(), func(tx *store.Tx) (err error) {
		packed, err = Write(tx, signer, project.ID, row.ID, map[string][]byte{ScopeFile: scope})
		return err
	}), db.Close())
	files, err := unpack(packed)
	must(t, err)
	return files
}

// Whatever is done to one file, with the manifest and its signature made to match,
// a bundle that verifies under the same link shows the same approval of the same work.
func FuzzVerify(f *testing.F) {
	genuine := approved(f)
	names := slices.Sorted(maps.Keys(genuine))
	for i, name := range names {
		f.Add(uint8(i), genuine[name])
	}
	want, err := Verify(zipped(f, genuine))
	must(f, err)
	f.Fuzz(func(t *testing.T, which uint8, content []byte) {
		name, files := names[int(which)%len(names)], maps.Clone(genuine)
		files[manifestFile] = bytes.Replace(files[manifestFile], []byte(store.ContentHash(files[name])), []byte(store.ContentHash(content)), 1)
		files[name] = content
		if name != signatureFile {
			files[signatureFile] = ed25519.Sign(signer, signed(files[manifestFile]))
		}
		got, err := Verify(zipped(t, files))
		if err != nil {
			return
		}
		if got.Link != want.Link || got.Proposal.Digest != want.Proposal.Digest || !bytes.Equal(files[ScopeFile], genuine[ScopeFile]) {
			t.Errorf("with %s changed to %q, the bundle shows %+v", name, content, got)
		}
	})
}

func zipped(t testing.TB, files map[string][]byte) []byte {
	t.Helper()
	packed, err := pack(files, time.Time{})
	must(t, err)
	return packed
}
