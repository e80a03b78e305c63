// Package bundle packs an approval with its documents, so that someone with no
// account can check it: the files against the manifest, the work against the
// proposal, the proposal against its digest, and the approval against its link
// in the project's ledger.
//
// The server signs the manifest with the key that signs its ledger checkpoints,
// so whoever holds a checkpoint can tell that a bundle comes from the same server.
package bundle

import (
	"archive/zip"
	"bytes"
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/store"
)

// ScopeFile holds the work. The proposal's operation has its hash, as "scope".
const ScopeFile = "scope.json"

const (
	manifestFile  = "manifest.json"
	proposalFile  = "proposal.json"
	signatureFile = "manifest.sig"
	format        = "holdpoint-bundle/1"
	// MaxBytes is the most that a bundle may hold, packed or unpacked.
	MaxBytes = 100 << 20
)

type manifest struct {
	Format  string            `json:"format"`
	Project string            `json:"project"`
	Key     ed25519.PublicKey `json:"key"`
	Files   map[string]string `json:"files"` // SHA-256 by name
	// Approval's item has no body here: that is proposalFile.
	Approval ledger.Witness `json:"approval"`
}

// signed keeps a manifest's signature from passing for that of anything else.
func signed(manifest []byte) []byte { return append([]byte("holdpoint bundle\n"), manifest...) }

// Write returns a signed ZIP of the files, with the proposal as it was approved.
func Write(tx *store.Tx, signer ed25519.PrivateKey, project, proposal string, files map[string][]byte) ([]byte, error) {
	versions, err := tx.ItemVersions(project, approval.Proposals.Name, approval.Proposals.Ref(proposal).Key().ID)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(versions, func(row store.Item) bool { return row.Status == approval.Approved || row.Status == approval.Applied })
	if i < 0 {
		return nil, fmt.Errorf("%s was never approved", proposal)
	}
	contents := manifest{Format: format, Project: project, Files: map[string]string{}}
	contents.Key, _ = signer.Public().(ed25519.PublicKey)
	if contents.Approval, err = ledger.WitnessOf(tx, project, versions[i]); err != nil {
		return nil, err
	}
	files = maps.Clone(files)
	files[proposalFile], contents.Approval.Item.Body = versions[i].Body, nil
	for name, data := range files {
		contents.Files[name] = store.ContentHash(data)
	}
	if files[manifestFile], err = json.MarshalIndent(contents, "", "  "); err != nil {
		return nil, err
	}
	files[signatureFile] = ed25519.Sign(signer, signed(files[manifestFile]))
	return pack(files, versions[i].Updated)
}

func pack(files map[string][]byte, modified time.Time) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
