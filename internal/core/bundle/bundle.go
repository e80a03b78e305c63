// Package bundle packs an approval with its documents, so that someone with no
// account can check it: the files against the manifest, the work against the
// proposal, the proposal against its digest, and the approval against its link
// in the project's ledger.
//
// A bundle is not signed. That it is consistent is checked here; that it is the
// real one is shown by its digest, which is printed on the change order, or by
// finding its link in the ledger.
package bundle

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/store"
)

// ScopeFile holds the work. The proposal's operation has its hash, as "scope".
const ScopeFile = "scope.json"

const (
	manifestFile = "manifest.json"
	proposalFile = "proposal.json"
	format       = "holdpoint-bundle/1"
	// MaxBytes is the most that a bundle may hold, packed or unpacked.
	MaxBytes = 100 << 20
)

type manifest struct {
	Format  string            `json:"format"`
	Project string            `json:"project"`
	Files   map[string]string `json:"files"` // SHA-256 by name
	// Approval's item has no body here: that is proposalFile.
	Approval ledger.Witness `json:"approval"`
}

// Write returns a ZIP of the files, with the proposal as it was approved.
func Write(tx *store.Tx, project, proposal string, files map[string][]byte) ([]byte, error) {
	versions, err := tx.ItemVersions(project, approval.Proposals.Name, approval.Proposals.Ref(proposal).Key().ID)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(versions, func(row store.Item) bool { return row.Status == approval.Approved || row.Status == approval.Applied })
	if i < 0 {
		return nil, fmt.Errorf("%s was never approved", proposal)
	}
	contents := manifest{Format: format, Project: project, Files: map[string]string{}}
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
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: versions[i].Updated})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return packed.Bytes(), err
}

// A Report is what a whole bundle shows.
type Report struct {
	Project  string
	Proposal approval.Proposal
	Entry    int64
	Link     string // the entry's hash
}

// Verify checks a bundle. Its error names the first thing that differs.
func Verify(data []byte) (Report, error) {
	files, err := unpack(data)
	if err != nil {
		return Report{}, err
	}
	var contents manifest
	if err := json.Unmarshal(files[manifestFile], &contents); err != nil || contents.Format != format {
		return Report{}, fmt.Errorf("it has no %s of the format %s", manifestFile, format)
	}
	delete(files, manifestFile)
	for _, name := range slices.Sorted(maps.Keys(contents.Files)) {
		if _, present := files[name]; !present {
			return Report{}, fmt.Errorf("%q is missing", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if contents.Files[name] != store.ContentHash(files[name]) {
			return Report{}, fmt.Errorf("%q has been altered or added", name)
		}
	}
	contents.Approval.Item.Body = files[proposalFile]
	entry, err := contents.Approval.Check()
	if err != nil {
		return Report{}, err
	}
	report := Report{Project: contents.Project, Entry: entry.Seq, Link: contents.Approval.Hash}
	if err := json.Unmarshal(files[proposalFile], &report.Proposal); err != nil {
		return report, fmt.Errorf("%s cannot be read: %w", proposalFile, err)
	}
	return report, checkProposal(report.Proposal, entry, files[ScopeFile])
}

func checkProposal(p approval.Proposal, entry ledger.Entry, scope []byte) error {
	var operation struct {
		Scope string `json:"scope"`
	}
	digest, err := p.Seal()
	switch {
	case err != nil || digest != p.Digest:
		return errors.New("the proposal does not give its digest")
	case p.Status != approval.Approved && p.Status != approval.Applied || p.Word == nil || entry.Actor.Agent || entry.Actor != p.Word.By:
		return errors.New("the ledger entry is not a person's approval of the proposal")
	case json.Unmarshal(p.Operation, &operation) != nil || operation.Scope != store.ContentHash(scope):
		return fmt.Errorf("%s is not the work that was approved", ScopeFile)
	default:
		return nil
	}
}

func unpack(data []byte) (map[string][]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("it is not a ZIP file, or is cut short")
	}
	files, room := map[string][]byte{}, int64(MaxBytes)
	for _, file := range archive.File {
		if _, twice := files[file.Name]; twice {
			return nil, fmt.Errorf("%q is in it twice", file.Name)
		}
		content, err := readUpTo(file, room+1)
		if err != nil {
			return nil, fmt.Errorf("%q cannot be read: %w", file.Name, err)
		}
		if room -= int64(len(content)); room < 0 {
			return nil, fmt.Errorf("it unpacks to more than %d MB", MaxBytes>>20)
		}
		files[file.Name] = content
	}
	return files, nil
}

func readUpTo(file *zip.File, most int64) ([]byte, error) {
	r, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(io.LimitReader(r, most))
}
