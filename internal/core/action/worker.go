package action

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/outbound"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Worker does one project's background work. Unlike a handler it may reach
// outside the server, between its calls of Do.
type Worker struct {
	Project store.Project
	// Attempt counts a job's tries from 1. Last is set on the final one.
	Attempt int
	Last    bool

	runner *Runner
}

// Do runs one transaction as Holdpoint itself. The ledger files it under name.
func (w Worker) Do(ctx context.Context, name string, work func(*Call) error) error {
	return w.runner.Do(ctx, Request{Who: access.System, Project: w.Project.ID, Action: name}, work)
}

// Setting returns what the server's owner set under a name.
func (w Worker) Setting(name string) string { return w.runner.setting(w.Project, name) }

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

// Client returns the HTTP client for addresses that an administrator typed. A
// scratch project's reaches nothing.
func (w Worker) Client() *http.Client {
	if !w.Project.Expires.IsZero() {
		return outbound.Closed()
	}
	return outbound.Client(w.Setting(outbound.AllowSetting))
}
