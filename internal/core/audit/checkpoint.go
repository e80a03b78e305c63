package audit

import (
	"context"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/store"
)

// CheckpointFolder, in the data folder, holds each project's latest checkpoint.
const CheckpointFolder = "checkpoints"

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

// Kept returns the checkpoints in a data folder. They must be signed with the
// keyring's own key, or whoever can write there could sign their own.
func Kept(keys *secret.Keyring, dir string) ([]Checkpoint, error) {
	files, err := os.ReadDir(filepath.Join(dir, CheckpointFolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var kept []Checkpoint
	faults := []error{err}
	for _, file := range files {
		if filepath.Ext(file.Name()) != ".json" {
			continue
		}
		c, err := readOwn(keys, filepath.Join(dir, CheckpointFolder, file.Name()))
		if faults = append(faults, err); err == nil {
			kept = append(kept, c)
		}
	}
	return kept, errors.Join(faults...)
}

func readOwn(keys *secret.Keyring, path string) (Checkpoint, error) {
	c, err := ReadCheckpoint(path)
	if err != nil {
		return c, err
	}
	signer, err := keys.Signer()
	if err == nil && !c.Key.Equal(signer.Public()) {
		return c, fmt.Errorf("%s is signed with another key than this server's", path)
	}
	return c, err
}

// Keep signs every project's head into the data folder. It never signs over a
// checkpoint that no longer holds, which would wipe out the evidence.
func Keep(ctx context.Context, db *store.Store, keys *secret.Keyring, now time.Time) error {
	return db.Read(ctx, func(tx *store.Tx) error {
		projects, err := tx.Projects()
		faults := []error{err}
		for _, project := range projects {
			if project.Seq > 0 && project.Expires.IsZero() && !project.Loading {
				faults = append(faults, keepOne(tx, keys, filepath.Join(db.Dir(), CheckpointFolder, project.ID+".json"), project, now))
			}
		}
		return errors.Join(faults...)
	})
}

func keepOne(tx *store.Tx, keys *secret.Keyring, path string, project store.Project, now time.Time) error {
	last, err := readOwn(keys, path)
	if err == nil {
		err = last.HoldsIn(tx)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) || last.Seq == project.Seq {
		return err
	}
	next, err := Sign(keys, project, now)
	if err != nil {
		return err
	}
	text, err := json.Marshal(next)
	if err != nil {
		return err
	}
	return replaceFile(path, append(text, '\n'))
}

// replaceFile leaves the old content or the new, whenever the machine stops.
func replaceFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "draft")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
