package store_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/postgres"
)

const project = "site"

func open(t *testing.T, where store.Location) *store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), where)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	write(t, db, func(tx *store.Tx) error {
		_, err := tx.AddProject(store.Project{ID: project, Name: "Site"})
		return err
	})
	return db
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, db *store.Store, change func(*store.Tx) error) {
	t.Helper()
	must(t, db.Write(t.Context(), project, change))
}

func read[T any](t *testing.T, db *store.Store, look func(*store.Tx) (T, error)) (value T) {
	t.Helper()
	must(t, db.Read(t.Context(), func(tx *store.Tx) (err error) {
		value, err = look(tx)
		return err
	}))
	return value
}

func note(number int64, parent, status string) store.Item {
	id := fmt.Sprint("N", number)
	return store.Item{Kind: "note", Key: id, ID: id, Number: number, Version: 1, Seq: number, Parent: parent, Status: status, Body: []byte(`"Zoë"`)}
}

func lastNumber(tx *store.Tx) (int64, error) { return tx.LastItemNumber(project, "note") }

func TestWritesToAProjectHappenOneAtATimeAndAFailedOneTakesNoOtherWithIt(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		db := open(t, where)
		failure := errors.New("changed its mind")
		var writers sync.WaitGroup
		for writer := range 40 {
			writers.Go(func() {
				err := db.Write(t.Context(), project, func(tx *store.Tx) error {
					last, err := lastNumber(tx)
					if err = errors.Join(err, tx.PutItem(project, note(last+1, "", ""))); err == nil && writer%2 == 1 {
						return failure
					}
					return err
				})
				if (err != nil) != (writer%2 == 1) || err != nil && !errors.Is(err, failure) {
					t.Errorf("writer %d got %v", writer, err)
				}
			})
		}
		writers.Wait()
		if last := read(t, db, lastNumber); last != 20 {
			t.Errorf("the last number is %d, want 20", last)
		}
	})
}

func TestAReadSeesOneSnapshot(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		db := open(t, where)
		seen := read(t, db, func(tx *store.Tx) (int64, error) {
			if _, err := lastNumber(tx); err != nil {
				return 0, err
			}
			write(t, db, func(tx *store.Tx) error { return tx.PutItem(project, note(1, "", "")) })
			return lastNumber(tx)
		})
		if seen != 0 {
			t.Error("a read saw a write that began after it")
		}
	})
}

func TestItemsAreFilteredAndPaged(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		db := open(t, where)
		for _, item := range []store.Item{note(1, "A", "open"), note(2, "B", "open"), note(3, "A", "done"), note(4, "A", "void")} {
			write(t, db, func(tx *store.Tx) error { return tx.PutItem(project, item) })
		}
		for want, filter := range map[string]store.ItemFilter{
			"N1 N3 N4": {Parent: "A"},
			"N3 N2 N1": {Statuses: []string{"open", "done"}, NewestFirst: true},
			"N2 N3":    {After: 1, Limit: 2},
			"N2":       {After: 3, Limit: 1, NewestFirst: true},
			"N3 N4":    {WrittenPast: 2, HeadersOnly: true},
		} {
			filter.Kind = "note"
			var ids []string
			for _, item := range read(t, db, func(tx *store.Tx) ([]store.Item, error) { return tx.Items(project, filter) }) {
				if ids = append(ids, item.ID); (string(item.Body) == `"Zoë"`) == filter.HeadersOnly {
					t.Errorf("%+v gave the body %q", filter, item.Body)
				}
			}
			if got := strings.Join(ids, " "); got != want {
				t.Errorf("%+v gave %s, want %s", filter, got, want)
			}
		}
	})
}

func TestAFileComesBackWholeAndOrphansAreSwept(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		db := open(t, where)
		data := bytes.Repeat([]byte("IFC\x00\xff"), 500_001)
		file := store.File{Hash: store.ContentHash(data), Name: "frame.ifc", Size: int64(len(data)), User: "manager"}
		must(t, db.Upload(t.Context(), project, file, data))
		must(t, db.Upload(t.Context(), project, file, data))
		later := time.Now().Add(48 * time.Hour)
		write(t, db, func(tx *store.Tx) error { return tx.Sweep(later) })
		if got := read(t, db, func(tx *store.Tx) ([]byte, error) { return tx.FileContent(file) }); !bytes.Equal(got, data) {
			t.Fatalf("got %d bytes back of %d", len(got), len(data))
		}

		write(t, db, func(tx *store.Tx) error { return errors.Join(tx.DeleteProject(project), tx.Sweep(later)) })
		err := db.Read(t.Context(), func(tx *store.Tx) error {
			_, err := tx.FileContent(file)
			return err
		})
		if !errors.Is(err, store.ErrNotFound) {
			t.Errorf("content that no project lists is still there: %v", err)
		}
	})
}

func TestOnlyCommittedWritesAreAnnounced(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		db, listener := open(t, where), open(t, where)
		if where.URL == "" {
			listener = db // SQLite has one server
		}
		signals, stop := listener.Signals().Listen(project)
		defer stop()
		announce := func(to, body string, outcome error) {
			_ = db.Write(t.Context(), to, func(tx *store.Tx) error {
				tx.Announce(store.Signal{Project: to, Body: []byte(body)})
				return outcome
			})
		}
		announce(project, `"rolled back"`, errors.New("no"))
		announce("another", `"elsewhere"`, nil)
		announce(project, `"committed"`, nil)
		if got := string((<-signals).Body); got != `"committed"` {
			t.Errorf("the first signal is %s", got)
		}
	})
}

func TestASlowListenerIsToldThatItMissedSomething(t *testing.T) {
	db := open(t, store.Location{Dir: t.TempDir()})
	signals, stop := db.Signals().Listen(project)
	defer stop()
	write(t, db, func(tx *store.Tx) error {
		for range 2000 {
			tx.Announce(store.Signal{Project: project, Body: []byte("1")})
		}
		return nil
	})
	var last store.Signal
	for len(signals) > 0 {
		last = <-signals
	}
	if last.Project != project || last.Body != nil {
		t.Errorf("the last signal is %+v, and should have no body", last)
	}
}

func TestAJobRunsOnlyIfItsWriteCommits(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		db := open(t, where)
		done := make(chan string, 2)
		queue, err := db.Queue(func(_ context.Context, job store.Job, _ int) error {
			done <- job.Name
			return nil
		})
		must(t, err)
		_ = db.Write(t.Context(), project, func(tx *store.Tx) error {
			return errors.Join(queue.Add(tx, store.Job{Name: "rolled back"}), errors.New("no"))
		})
		write(t, db, func(tx *store.Tx) error { return queue.Add(tx, store.Job{Name: "committed"}) })

		ctx, stop := context.WithCancel(t.Context())
		stopped := make(chan error)
		go func() { stopped <- queue.Work(ctx) }()
		first := <-done
		stop()
		must(t, <-stopped)
		if first != "committed" || len(done) > 0 {
			t.Errorf("ran %q, and %d more", first, len(done))
		}
	})
}

func TestANewerFormatIsRefused(t *testing.T) {
	where := store.Location{Dir: filepath.Join(t.TempDir(), "a folder with spaces & signs #1")}
	db, err := store.Open(t.Context(), where)
	must(t, err)
	must(t, db.Close())
	raw, err := sql.Open("sqlite", filepath.Join(where.Dir, store.SQLiteFile))
	must(t, err)
	_, err = raw.ExecContext(t.Context(), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)")
	must(t, errors.Join(err, raw.Close()))

	if _, err := store.Open(t.Context(), where); err == nil || !strings.Contains(err.Error(), "format 999") {
		t.Errorf("opening it gave %v", err)
	}
}
