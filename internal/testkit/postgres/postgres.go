// Package postgres gives a test a database of its own on the PostgreSQL server
// that the test command starts.
package postgres

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/holdpoint/holdpoint/internal/store"
)

// New returns an empty database, or skips the test if there is no server.
func New(t testing.TB) store.Location {
	t.Helper()
	server := os.Getenv("HOLDPOINT_TEST_POSTGRES")
	if server == "" {
		t.Skip("HOLDPOINT_TEST_POSTGRES is not set; scripts/test starts a server")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	name := "test_" + strings.ToLower(rand.Text())
	run := func(statement string) {
		ctx := context.Background()
		conn, err := pgx.Connect(ctx, server)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close(ctx)
		if _, err := conn.Exec(ctx, statement); err != nil {
			t.Fatal(err)
		}
	}
	run("CREATE DATABASE " + name)
	t.Cleanup(func() { run("DROP DATABASE " + name + " WITH (FORCE)") })
	address.Path = "/" + name
	return store.Location{URL: address.String(), Dir: t.TempDir()}
}

// OnBoth runs a test on an empty SQLite database, and on an empty PostgreSQL one.
func OnBoth(t *testing.T, test func(t *testing.T, where store.Location)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, store.Location{Dir: t.TempDir()}) })
	t.Run("postgres", func(t *testing.T) { test(t, New(t)) })
}
