// Package app puts Holdpoint together: every module in one catalog, on one
// database. The doors start from here.
package app

import (
	"context"
	"errors"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Catalog returns every action and page, with any extra modules after them.
func Catalog(extra ...*action.Module) (*action.Catalog, error) {
	return action.NewCatalog(append(modules(), extra...)...)
}

// Open returns a runner on a database. Close its Store when done.
func Open(ctx context.Context, where store.Location, extra ...*action.Module) (*action.Runner, error) {
	catalog, err := Catalog(extra...)
	if err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, where)
	if err != nil {
		return nil, err
	}
	runner, err := action.NewRunner(db, catalog)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return runner, nil
}
