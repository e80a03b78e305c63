// Package servertest runs the real server, on a real database, for a test.
package servertest

import (
	"context"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/app"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/audit"
	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/door/web"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Start is where every test's clock begins: a Tuesday, at nine in the demo's
// time zone. The clock stands still until the test moves it.
var Start = time.Date(2026, time.March, 10, 14, 0, 0, 0, time.UTC)

// A Server is Holdpoint with the project riverside and the demo's users. When
// the test ends, the ledger is verified.
type Server struct {
	URL    string
	Runner *action.Runner
	Where  store.Location

	// Stop drops every connection, as a crash would. The test's end does it too.
	Stop func()

	t testing.TB

	mu       sync.Mutex
	now      time.Time
	settings map[string]string
}

// Demo starts a server with the demo loaded.
func Demo(t testing.TB) *Server {
	t.Helper()
	return fromImage(t, demoImage)
}

// Empty starts a server whose project has nothing in it. A test of the core
// can bring modules of its own.
func Empty(t testing.TB, extra ...*action.Module) *Server {
	t.Helper()
	return fromImage(t, emptyImage, extra...)
}

// Loading once and copying the file keeps each test's start to milliseconds.
var (
	demoImage  = sync.OnceValues(func() ([]byte, error) { return image(demo.Load) })
	emptyImage = sync.OnceValues(func() ([]byte, error) { return image(Staff) })
)

// Staff makes the empty project in a database of the test's own.
func Staff(ctx context.Context, runner *action.Runner) error {
	return demo.Staff(ctx, runner, demo.Project())
}

func image(load func(context.Context, *action.Runner) error) ([]byte, error) {
	dir, err := os.MkdirTemp("", "holdpoint-image")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	ctx := context.Background()
	runner, err := app.Open(ctx, store.Location{Dir: dir})
	if err != nil {
		return nil, err
	}
	runner.Clock = func() time.Time { return Start }
	runner.Settings = func(string) string { return "" }
	if err := load(ctx, runner); err != nil {
		return nil, err
	}
	if err := runner.Store.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, store.SQLiteFile))
}

func fromImage(t testing.TB, image func() ([]byte, error), extra ...*action.Module) *Server {
	t.Helper()
	data, err := image()
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, store.SQLiteFile), data, 0o600); err != nil {
		t.Fatal(err)
	}
	return On(t, store.Location{Dir: dir}, extra...)
}

// On starts a server on a database as it is. Several may share one.
func On(t testing.TB, where store.Location, extra ...*action.Module) *Server {
	t.Helper()
	runner, err := app.Open(t.Context(), where, extra...)
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{Runner: runner, Where: where, t: t, now: Start, settings: map[string]string{}}
	runner.Clock = s.Now
	runner.Settings = s.setting

	door := web.New(runner, web.Options{Version: "test"})
	listening := httptest.NewServer(door)
	s.URL, runner.PublicURL = listening.URL, listening.URL
	s.Stop = sync.OnceFunc(func() {
		listening.CloseClientConnections()
		door.EndStreams()
		listening.Close()
		s.verify()
		if err := runner.Store.Close(); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(s.Stop)
	return s
}

// Twin starts a second server on the same database, with the same settings and
// the same time: servers that share a database keep their clocks in step.
func (s *Server) Twin() *Server {
	s.t.Helper()
	twin := On(s.t, s.Where)
	twin.Runner.Clock, twin.Runner.Settings = s.Now, s.setting
	return twin
}

func (s *Server) verify() {
	err := s.Runner.Store.Read(context.Background(), func(tx *store.Tx) error {
		projects, err := tx.Projects()
		for _, project := range projects {
			if _, err := audit.Verify(tx, project); err != nil {
				return err
			}
		}
		return err
	})
	if err != nil {
		s.t.Errorf("the ledger does not verify: %v", err)
	}
}

// Now returns the server's time.
func (s *Server) Now() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now
}

// Advance moves the clock on, and does every routine once.
func (s *Server) Advance(by time.Duration) {
	s.t.Helper()
	s.mu.Lock()
	s.now = s.now.Add(by)
	s.mu.Unlock()
	if err := s.Runner.Tick(s.t.Context()); err != nil {
		s.t.Fatal(err)
	}
}

// Set gives the server a setting, as its owner's environment would.
func (s *Server) Set(name, value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.settings[name] = value
}

func (s *Server) setting(name string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.settings[name]
}

// Work has the outbox worked off in the background until the test ends.
func (s *Server) Work() {
	var working sync.WaitGroup
	working.Go(func() {
		if err := s.Runner.Work(s.t.Context()); err != nil {
			s.t.Error(err)
		}
	})
	s.t.Cleanup(working.Wait)
}

// Eventually waits for background work to make a condition hold.
func (s *Server) Eventually(what string, holds func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("waited a minute in vain for %s", what)
		}
	}
}
