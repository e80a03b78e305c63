package action

import (
	"context"
	"encoding/json"
	"maps"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Worker returns a project's worker, for a route that must reach outside the
// server. It checks nobody's authority.
func (r *Runner) Worker(ctx context.Context, project string) (Worker, error) {
	worker := Worker{Attempt: 1, runner: r}
	err := r.Store.Read(ctx, func(tx *store.Tx) (err error) {
		_, worker.Project, err = enter(tx, access.System, project)
		return err
	})
	return worker, err
}

// Now returns the server's time.
func (w Worker) Now() time.Time { return w.runner.Clock().UTC() }

// PublicURL returns the address at which people reach this server.
func (w Worker) PublicURL() string { return w.runner.PublicURL }

// Import uploads a file as Holdpoint itself, and calls an action with it as the
// file argument. A refusal is returned as the error.
func (w Worker) Import(ctx context.Context, action string, file Upload, arguments map[string]any) (json.RawMessage, error) {
	stored, err := w.runner.Upload(ctx, access.System, w.Project.ID, file.Name, file.Data)
	if err != nil {
		return nil, err
	}
	all := map[string]any{"file": stored.Hash}
	maps.Copy(all, arguments)
	text, err := json.Marshal(all)
	if err != nil {
		return nil, err
	}
	reply, err := w.runner.Run(ctx, Request{Who: access.System, Project: w.Project.ID, Action: action, Arguments: text})
	if err == nil && reply.Refusal != nil {
		return nil, reply.Refusal
	}
	return reply.Result, err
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
