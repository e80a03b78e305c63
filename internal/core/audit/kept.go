package audit

import (
	"context"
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
		return c, fmt.Errorf("%s is signed with another key than this server's: bring that key back, or run holdpoint rekey", path)
	}
	return c, err
}

// Keep signs every project's head into the data folder. It never signs over a
// checkpoint that no longer holds, which would wipe out the evidence.
func Keep(ctx context.Context, db *store.Store, keys *secret.Keyring, now time.Time) error {
	return keepAll(ctx, db, keys, now, func(path string) (Checkpoint, error) { return readOwn(keys, path) })
}

// Adopt is Keep after a change of key: it also signs over a checkpoint that
// holds, whichever key signed it.
func Adopt(ctx context.Context, db *store.Store, keys *secret.Keyring, now time.Time) error {
	return keepAll(ctx, db, keys, now, ReadCheckpoint)
}

func keepAll(ctx context.Context, db *store.Store, keys *secret.Keyring, now time.Time, read func(path string) (Checkpoint, error)) error {
	var projects []store.Project
	faults := []error{db.Read(ctx, func(tx *store.Tx) (err error) {
		projects, err = tx.Projects()
		return err
	})}
	for _, project := range projects {
		if project.Seq == 0 || !project.Expires.IsZero() || project.Loading {
			continue
		}
		// The file is read before the snapshot, since another server may share the folder.
		path := filepath.Join(db.Dir(), CheckpointFolder, project.ID+".json")
		last, err := read(path)
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			err = db.Read(ctx, func(tx *store.Tx) error { return signAfter(tx, keys, last, project.ID, path, now) })
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

func signAfter(tx *store.Tx, keys *secret.Keyring, last Checkpoint, id, path string, now time.Time) error {
	if err := last.HoldsIn(tx); err != nil {
		return err
	}
	project, err := tx.Project(id)
	if err != nil {
		return err
	}
	next, err := Sign(keys, project, now)
	if err != nil || next.Seq == last.Seq && next.Key.Equal(last.Key) {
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
