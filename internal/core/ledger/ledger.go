// Package ledger keeps each project's append-only, hash-chained account of who
// changed what, and the traces of calls that changed nothing. Together they are
// the flight recorder.
package ledger

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/store"
)

// An Outcome is what came of a call.
type Outcome string

// The outcomes. Only Changed is part of the chain.
const (
	Changed  Outcome = "changed"
	Read     Outcome = "read"
	Refused  Outcome = "refused"
	Replayed Outcome = "replayed"
	Tools    Outcome = "tools" // a page's tool list changed
)

// An Entry is one call, as it is hashed and stored.
type Entry struct {
	Seq     int64           `json:"seq,omitempty"`
	At      time.Time       `json:"at"`
	Actor   access.Author   `json:"actor"`
	Company string          `json:"company,omitempty"`
	Via     string          `json:"via,omitempty"` // the label of the agent's token
	Action  string          `json:"action"`
	Outcome Outcome         `json:"outcome"`
	Subject item.Ref        `json:"subject,omitzero"`
	Version int             `json:"version,omitempty"`
	Input   json.RawMessage `json:"input,omitempty"`
	Code    string          `json:"code,omitempty"` // a refusal's
	Note    string          `json:"note,omitempty"`
	Changes []Change        `json:"changes,omitempty"`
	Proof   json.RawMessage `json:"proof,omitempty"` // that a person was there

	Audience     access.Audience `json:"audience,omitzero"`
	Confidential bool            `json:"confidential,omitempty"`
}

// A Change ties one version of an item to the chain.
type Change struct {
	item.Ref
	Version int64  `json:"version"`
	Hash    string `json:"hash"`
	// ErasesPast says that the versions before this one were emptied on purpose.
	ErasesPast bool `json:"erases_past,omitempty"`
}

// Append stores the items under a new entry at the head of the project's chain.
func Append(tx *store.Tx, project store.Project, entry Entry, items []store.Item) error {
	entry.Seq = project.Seq + 1
	entry.Outcome = Changed
	for _, row := range items {
		row.Seq = entry.Seq
		if err := tx.PutItem(project.ID, row); err != nil {
			return fmt.Errorf("store %s: %w", row.ID, err)
		}
		if row.ErasesPast {
			if err := tx.ErasePast(project.ID, row); err != nil {
				return fmt.Errorf("erase the past of %s: %w", row.ID, err)
			}
		}
		entry.Changes = append(entry.Changes, Change{item.Ref{Kind: row.Kind, ID: row.ID}, row.Version, itemHash(row), row.ErasesPast})
	}
	text, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	return tx.AppendLedger(project.ID, store.LedgerRow{
		Seq:     entry.Seq,
		Subject: subjectKey(entry.Subject),
		Entry:   text,
		Hash:    linkHash(project.Head, text),
	})
}

// Trace records a call that changed nothing.
func Trace(tx *store.Tx, project string, entry Entry) error {
	text, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	return tx.AddTrace(project, subjectKey(entry.Subject), entry.At, text)
}

func subjectKey(subject item.Ref) string { return subject.Key().ID }

// linkHash is SHA-256 over the hash before, a line feed, and the entry's text.
func linkHash(previous string, entry []byte) string {
	sum := sha256.New()
	sum.Write([]byte(previous + "\n"))
	sum.Write(entry)
	return hex.EncodeToString(sum.Sum(nil))
}

// itemHash covers every stored column, each preceded by its length so that no
// two items give the same bytes.
func itemHash(row store.Item) string {
	sum := sha256.New()
	fmt.Fprintf(sum, "%d %d %d %d %d", row.Number, row.Version, row.Seq, row.Created.UnixMicro(), row.Updated.UnixMicro())
	for _, text := range []string{row.Kind, row.Key, row.ID, row.Parent, row.Status, row.Title, row.Audience, row.Author} {
		fmt.Fprintf(sum, " %d:%s", len(text), text)
	}
	sum.Write(row.Body)
	return hex.EncodeToString(sum.Sum(nil))
}
