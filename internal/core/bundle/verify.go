package bundle

import (
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/format/zipfile"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Report is what a whole bundle shows.
type Report struct {
	Project  string
	Proposal approval.Proposal
	Entry    int64
	Link     string // the entry's hash
	// Key signed the bundle. Anyone can make a key, so compare it with one that you trust.
	Key ed25519.PublicKey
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
	if len(contents.Key) != ed25519.PublicKeySize || !ed25519.Verify(contents.Key, signed(files[manifestFile]), files[signatureFile]) {
		return Report{}, fmt.Errorf("%s has been altered since it was signed", manifestFile)
	}
	delete(files, manifestFile)
	delete(files, signatureFile)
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
	report := Report{Project: contents.Project, Entry: entry.Seq, Link: contents.Approval.Hash, Key: contents.Key}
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
	archive, err := zipfile.Open(data, MaxBytes)
	if err != nil {
		return nil, errors.New("it is not a ZIP file, or is cut short")
	}
	if !archive.Fits() {
		return nil, fmt.Errorf("it unpacks to more than %d MB", MaxBytes>>20)
	}
	files := map[string][]byte{}
	for _, file := range archive.Members {
		if _, twice := files[file.Name]; twice {
			return nil, fmt.Errorf("%q is in it twice", file.Name)
		}
		if files[file.Name], err = archive.Read(file); err != nil {
			return nil, fmt.Errorf("%q cannot be read: %w", file.Name, err)
		}
	}
	return files, nil
}
