package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/rivermigrate"
)

//go:embed migrations
var migrations embed.FS

// migrate brings our tables, and the job queue's, up to this build's format.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, folder string, queue queueDriver) error {
	steps, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, steps)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return fmt.Errorf("it is in format %d, and this build reads up to format %d: install a newer Holdpoint", stored, known)
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}

	queueMigrator, err := rivermigrate.New(queue, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	_, err = queueMigrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	return err
}
