package action

import (
	"context"
	"errors"

	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Secret returns one of the project's secrets, or "" if there is none. It must
// not reach an item, a note, a job's input or an error.
func (c *Call) Secret(name string) (string, error) {
	return c.runner.secret(c.tx, c.Project.ID, name)
}

// PutSecret stores a secret, encrypted, apart from the ledger and from exports.
// An empty value drops it. An action that takes one must be declared Secret.
func (c *Call) PutSecret(name, value string) error {
	write, err := c.runner.secretWrite(c.Project.ID, name, value)
	c.Defer(write)
	return err
}

// Secret returns one of the project's secrets, or "" if there is none.
func (w Worker) Secret(ctx context.Context, name string) (value string, err error) {
	err = w.runner.Store.Read(ctx, func(tx *store.Tx) error {
		value, err = w.runner.secret(tx, w.Project.ID, name)
		return err
	})
	return value, err
}

// PutSecret replaces a secret with no entry in the ledger, for a token that has
// been refreshed.
func (w Worker) PutSecret(ctx context.Context, name, value string) error {
	write, err := w.runner.secretWrite(w.Project.ID, name, value)
	if err != nil {
		return err
	}
	return w.runner.Store.Write(ctx, w.Project.ID, write)
}

// ChangeSecret reads and replaces a secret in one step, so that servers can take
// turns through it. The ledger gets no entry.
func (w Worker) ChangeSecret(ctx context.Context, name string, change func(string) (string, error)) error {
	return w.runner.Store.Write(ctx, w.Project.ID, func(tx *store.Tx) error {
		old, err := w.runner.secret(tx, w.Project.ID, name)
		if err != nil {
			return err
		}
		value, err := change(old)
		if err != nil || value == old {
			return err
		}
		write, err := w.runner.secretWrite(w.Project.ID, name, value)
		if err != nil {
			return err
		}
		return write(tx)
	})
}

func (r *Runner) secret(tx *store.Tx, project, name string) (string, error) {
	sealed, err := tx.Secret(project, name)
	if errors.Is(err, store.ErrNotFound) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	return r.Keys.Open(secret.Place(project, name), sealed)
}

func (r *Runner) secretWrite(project, name, value string) (write func(*store.Tx) error, err error) {
	var sealed string
	if value != "" {
		sealed, err = r.Keys.Seal(secret.Place(project, name), value)
	}
	return func(tx *store.Tx) error { return tx.PutSecret(project, name, sealed) }, err
}
