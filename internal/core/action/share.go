package action

import (
	"context"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A handler holds a connection to the database while it runs. One user, with
// all their agents, gets this many at once, so that others always find one free.
const snapshotsPerUser = 6

// snapshot waits for the user's turn. Calls made inside the process take none,
// since they may come from a handler that holds one.
func (r *Runner) snapshot(ctx context.Context, who access.Identity, look func(*store.Tx) error) error {
	if who.Credential == "" {
		return r.Store.Read(ctx, look)
	}
	known, ok := r.turns.Load(who.User)
	if !ok {
		known, _ = r.turns.LoadOrStore(who.User, make(chan struct{}, snapshotsPerUser))
	}
	turns := known.(chan struct{}) //nolint:forcetypeassert // only this function stores
	select {
	case turns <- struct{}{}:
		defer func() { <-turns }()
		return r.Store.Read(ctx, look)
	case <-ctx.Done():
		return ctx.Err()
	}
}
