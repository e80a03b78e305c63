package audit

import (
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Checkpoint is the server's signed word on where a ledger stood. A chain
// alone cannot show that its tail was cut off or written anew; a checkpoint
// that is kept outside the database can.
type Checkpoint struct {
	Project   string            `json:"project"`
	Seq       int64             `json:"seq"`
	Head      string            `json:"head"`
	At        time.Time         `json:"at"`
	Key       ed25519.PublicKey `json:"key"`
	Signature []byte            `json:"signature"`
}

func (c Checkpoint) signed() []byte {
	return fmt.Appendf(nil, "holdpoint checkpoint\n%s\n%d\n%s\n%d\n", c.Project, c.Seq, c.Head, c.At.Unix())
}

// Sign returns a checkpoint of the project's head.
func Sign(keys *secret.Keyring, project store.Project, now time.Time) (Checkpoint, error) {
	signer, err := keys.Signer()
	if err != nil {
		return Checkpoint{}, err
	}
	c := Checkpoint{Project: project.ID, Seq: project.Seq, Head: project.Head, At: now.UTC().Truncate(time.Second)}
	c.Key, _ = signer.Public().(ed25519.PublicKey)
	c.Signature = ed25519.Sign(signer, c.signed())
	return c, nil
}

// ReadCheckpoint reads a checkpoint's file, and checks its signature.
func ReadCheckpoint(path string) (Checkpoint, error) {
	var c Checkpoint
	text, err := os.ReadFile(path)
	if err != nil {
		return c, err
	}
	if json.Unmarshal(text, &c) != nil || len(c.Key) != ed25519.PublicKeySize || !ed25519.Verify(c.Key, c.signed(), c.Signature) {
		return c, fmt.Errorf("%s is no checkpoint, or has been altered", path)
	}
	return c, nil
}

// HoldsIn fails if the ledger no longer has the entry that was signed.
func (c Checkpoint) HoldsIn(tx *store.Tx) error {
	if c.Seq == 0 {
		return nil
	}
	links, err := tx.LedgerAfter(c.Project, c.Seq-1, 1)
	when := c.At.Format(time.RFC3339)
	switch {
	case err != nil:
		return err
	case len(links) == 0:
		return fmt.Errorf("the ledger of %s has been cut off: it had %d entries at %s", c.Project, c.Seq, when)
	case links[0].Hash != c.Head:
		return fmt.Errorf("the ledger of %s has been rewritten: entry %d is not the one signed at %s", c.Project, c.Seq, when)
	default:
		return nil
	}
}
