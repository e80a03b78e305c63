package item_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/ledger"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

type note struct{ Sheet, Status, Company string }

func (n note) Header() item.Header {
	return item.Header{Parent: n.Sheet, Status: n.Status, Audience: access.Audience{Companies: []string{n.Company}}}
}

var notes = item.Kind[note]{Name: "note", Prefix: "N", Digits: 1}

type site struct {
	t  *testing.T
	db *store.Store
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newSite(t *testing.T, first ...note) site {
	t.Helper()
	s := site{t, must(store.Open(t.Context(), store.Location{Dir: t.TempDir()}))}
	t.Cleanup(func() { _ = s.db.Close() })
	s.commit(func(work *item.Work) {
		for _, n := range first {
			must(notes.Create(work.Whole(), n))
		}
	})
	return s
}

// commit runs one call's work, and stores what it saved.
func (s site) commit(do func(*item.Work)) (work *item.Work) {
	s.t.Helper()
	err := s.db.Write(s.t.Context(), "site", func(tx *store.Tx) error {
		must(tx.AddProject(store.Project{ID: "site"}))
		project := must(tx.Project("site"))
		work = item.NewWork(tx, project, access.Author{}, time.Unix(1, 0))
		do(work)
		return ledger.Append(tx, project, ledger.Entry{}, must(work.Rows()))
	})
	if err != nil {
		s.t.Fatal(err)
	}
	return work
}

func ids(items []*item.Item[note]) string {
	var names []string
	for _, it := range items {
		names = append(names, it.ID)
	}
	return strings.Join(names, " ")
}

func TestAListHoldsWhatTheCallHasSavedAndOnlyWhatItsViewerMaySee(t *testing.T) {
	s := newSite(t, note{"A", "open", "hvac"}, note{"A", "open", "steel"}, note{"B", "open", "steel"}, note{"A", "open", "hvac"})
	s.commit(func(work *item.Work) {
		first := must(notes.Get(work.Whole(), "n-1"))
		first.Body.Status = "done"
		first.Save()
		must(notes.Create(work.Whole(), note{"B", "open", "hvac"}))
		for want, query := range map[string]item.Query{
			"N-2 N-3 N-4 N-5": {Statuses: []string{"open"}},
			"N-1 N-2 N-4":     {Parent: "A"},
			"N-3 N-4 N-5":     {After: 2},
			"N-3 N-2 N-1":     {After: 4, NewestFirst: true},
			"N-5 N-4":         {NewestFirst: true, Limit: 2},
		} {
			if got := ids(must(notes.List(work.Whole(), query))); got != want {
				t.Errorf("%+v gave %s, want %s", query, got, want)
			}
		}
	})
	s.commit(func(work *item.Work) {
		hvac := work.SeenBy(access.Actor{Role: access.Subcontractor, Company: "hvac"})
		page, next, err := notes.Page(hvac, item.Query{}, item.Paging{Limit: 2})
		rest, end, err2 := notes.Page(hvac, item.Query{}, item.Paging{Limit: 2, Cursor: next})
		if got := ids(page) + "|" + ids(rest) + end; got != "N-1 N-4|N-5" || errors.Join(err, err2) != nil {
			t.Errorf("the pages are %s: %v", got, errors.Join(err, err2))
		}
		if _, _, err := notes.Page(hvac, item.Query{}, item.Paging{Cursor: "0"}); !refusal.Is(err, refusal.InvalidInput) {
			t.Errorf("a made-up cursor gave %v", err)
		}
	})
}

func TestIDsAreUniqueInAnyCase(t *testing.T) {
	newSite(t).commit(func(work *item.Work) {
		_, err := notes.Get(work.Whole(), "N-1")
		if missing, ok := refusal.From(err); !ok || !strings.Contains(missing.Next, "no note in this project") {
			t.Errorf("with no notes, the refusal is %+v", err)
		}
		must(notes.CreateAs(work.Whole(), " n-2 ", note{}))
		for _, id := range []string{"N-2", " ", strings.Repeat("x", 401)} {
			if _, err := notes.CreateAs(work.Whole(), id, note{}); !refusal.Is(err, refusal.InvalidInput) {
				t.Errorf("the id %q gave %v", id, err)
			}
		}
		if next := must(notes.Create(work.Whole(), note{})); next.ID != "N-3" {
			t.Errorf("the next id is %s", next.ID)
		}
	})
}

func TestAStampChangesWithItsKindAndHistoryKeepsEveryVersion(t *testing.T) {
	s := newSite(t)
	var stamps []string
	stamp := func(work *item.Work) { stamps = append(stamps, must(notes.Stamp(work.Whole()))) }
	s.commit(stamp)
	s.commit(func(work *item.Work) {
		must(notes.Create(work.Whole(), note{Status: "open"})).Save()
		stamp(work)
	})
	s.commit(stamp)
	s.commit(func(work *item.Work) {
		stamp(work)
		it := must(notes.Get(work.Whole(), "N-1"))
		it.Body.Status = "done"
		it.Save()
	})
	s.commit(func(work *item.Work) {
		stamp(work)
		versions := must(notes.History(work.Whole(), "N-1"))
		if got := fmt.Sprint(len(versions), versions[0].Body.Status, versions[1].Version); got != "2open2" {
			t.Errorf("the history is %s", got)
		}
	})
	if stamps[0] == "" || stamps[1] != "" || stamps[2] == stamps[0] || stamps[3] != stamps[2] || stamps[4] == stamps[3] {
		t.Errorf("the stamps are %q", stamps)
	}
}

func TestWorkIsOutdatedOnlyByAWriteToWhatItRead(t *testing.T) {
	for name, tc := range map[string]struct {
		read     func(item.Scope)
		outdated bool
	}{
		"that note":       {func(s item.Scope) { must(notes.Get(s, "N-1")) }, true},
		"another note":    {func(s item.Scope) { must(notes.Get(s, "N-2")) }, false},
		"its old sheet":   {func(s item.Scope) { must(notes.List(s, item.Query{Parent: "A"})) }, true},
		"its new sheet":   {func(s item.Scope) { must(notes.List(s, item.Query{Parent: "C"})) }, true},
		"another sheet":   {func(s item.Scope) { must(notes.List(s, item.Query{Parent: "B"})) }, false},
		"every note":      {func(s item.Scope) { must(notes.List(s, item.Query{})) }, true},
		"some other kind": {func(s item.Scope) { must(s.Summaries("sheet", item.Query{})) }, false},
	} {
		s := newSite(t, note{Sheet: "A"}, note{Sheet: "B"})
		reader := s.commit(func(work *item.Work) { tc.read(work.Whole()) })
		s.commit(func(work *item.Work) {
			moved := must(notes.Get(work.Whole(), "N-1"))
			moved.Body.Sheet = "C"
			moved.Save()
		})
		_ = s.db.Read(t.Context(), func(tx *store.Tx) error {
			if got := must(reader.Outdated(tx)); got != tc.outdated {
				t.Errorf("having read %s, outdated is %t", name, got)
			}
			return nil
		})
	}
}
