// Package audit checks all that a project's record claims: the chain and its
// items, the passkey behind each approval that needed one, and that the chain
// still holds what a signed checkpoint says it held.
package audit

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Report is what Verify found to be whole.
type Report struct {
	ledger.Report
	Proofs  int             // passkey signatures
	Signers map[string]bool // the users who made them
}

// Verify checks a project's ledger, items and proofs. Its error names the first
// thing that is wrong.
func Verify(tx *store.Tx, project store.Project) (Report, error) {
	walk := &proofWalk{tx: tx, project: project.ID, signers: map[string]bool{}}
	report, err := ledger.Verify(tx, project, func(entry ledger.Entry) error {
		if err := walk.step(entry); err != nil {
			return fmt.Errorf("ledger entry %d (%s): %w", entry.Seq, entry.Action, err)
		}
		return nil
	})
	return Report{report, walk.proofs, walk.signers}, err
}

// proofWalk follows the project's policy down the chain.
type proofWalk struct {
	tx      *store.Tx
	project string
	policy  passkey.Policy
	proofs  int
	signers map[string]bool
}

func (w *proofWalk) step(entry ledger.Entry) error {
	var statement string
	if entry.Proof != nil {
		var err error
		if statement, err = passkey.VerifyProof(w.tx, entry.Actor.User, entry.Proof); err != nil {
			return err
		}
		w.proofs++
		w.signers[entry.Actor.User] = true
	}
	for _, change := range entry.Changes {
		var err error
		switch {
		case change.Kind == passkey.Policies.Name && !strings.HasPrefix(statement, passkey.Statement(entry.Action, w.project, "")):
			err = errors.New("it changes the passkey policy, and no passkey signed that")
		case change.Kind == passkey.Policies.Name:
			err = w.read(change, change.Version, &w.policy)
		case change.Kind == approval.Proposals.Name && w.policy.Required:
			err = w.checkApproval(change, statement)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *proofWalk) checkApproval(change ledger.Change, statement string) error {
	var before, after approval.Proposal
	if err := w.read(change, change.Version, &after); err != nil {
		return err
	}
	if change.Version > 1 {
		if err := w.read(change, change.Version-1, &before); err != nil {
			return err
		}
	}
	if approved(before) || !approved(after) {
		return nil
	}
	digest, err := after.Seal()
	if err == nil && statement != approval.Statement(w.project, change.ID, digest) {
		return fmt.Errorf("it approves %s, and no passkey signed that proposal's digest", change.ID)
	}
	return err
}

func approved(p approval.Proposal) bool {
	return p.Status == approval.Approved || p.Status == approval.Applied
}

func (w *proofWalk) read(change ledger.Change, version int64, body any) error {
	row, err := w.tx.ItemVersion(w.project, change.Kind, change.Key().ID, version)
	if err != nil {
		return err
	}
	return json.Unmarshal(row.Body, body)
}
