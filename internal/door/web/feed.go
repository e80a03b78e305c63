package web

import (
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/store"
)

const (
	// A feed rests this long for each viewer after it has woken them, so the cost
	// of live updates stays level however fast a project is written to.
	restPerViewer = 40 * time.Microsecond
	// More updates than this in one round are merged, and name this many items.
	mostUpdates = 8
)

// feeds reads each project's signals once for all its viewers on this server.
type feeds struct {
	signals *store.Signals

	mu        sync.Mutex
	byProject map[string]*feed
}

type feed struct {
	viewers int
	coming  *round
	stop    chan struct{}
}

// A round is the updates that viewers are woken for together. Its fields are
// set before ready is closed.
type round struct {
	ready   chan struct{}
	updates []action.Update
	// recheck is set if a role or a credential may have changed. Those are no
	// items, so a change to them names none.
	recheck bool
	next    *round

	mu    sync.Mutex
	texts map[sight][]byte
}

// A sight is all that decides what a viewer is shown.
type sight struct {
	user, company string
	role          access.Role
}

func newRound() *round { return &round{ready: make(chan struct{}), texts: map[sight][]byte{}} }

// join returns the next round of a project, from which all later ones follow.
func (f *feeds) join(project string) (coming *round, leave func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	joined := f.byProject[project]
	if joined == nil {
		joined = &feed{coming: newRound(), stop: make(chan struct{})}
		f.byProject[project] = joined
		signals, stopListening := f.signals.Listen(project)
		go func() {
			defer stopListening()
			f.run(joined, signals)
		}()
	}
	joined.viewers++
	return joined.coming, func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		if joined.viewers--; joined.viewers == 0 {
			close(joined.stop)
			delete(f.byProject, project)
		}
	}
}

func (f *feeds) run(fed *feed, signals <-chan store.Signal) {
	for {
		var updates []action.Update
		select {
		case signal := <-signals:
			updates = append(updates, action.UpdateFrom(signal))
		case <-fed.stop:
			return
		}
		for range len(signals) {
			updates = append(updates, action.UpdateFrom(<-signals))
		}
		f.mu.Lock()
		done, viewers := fed.coming, fed.viewers
		done.next = newRound()
		fed.coming = done.next
		f.mu.Unlock()

		done.updates = updates
		done.recheck = slices.ContainsFunc(updates, func(u action.Update) bool { return u.Type != action.Traced && len(u.Items) == 0 })
		close(done.ready)
		time.Sleep(time.Duration(viewers) * restPerViewer)
	}
}

// textFor returns the round's events as a viewer may see them.
func (r *round) textFor(viewer access.Actor) []byte {
	key := sight{viewer.User, viewer.Company, viewer.Role}
	r.mu.Lock()
	defer r.mu.Unlock()
	if text, known := r.texts[key]; known {
		return text
	}
	var seen []action.Update
	for _, update := range r.updates {
		if visible, ok := update.SeenBy(viewer); ok {
			seen = append(seen, visible)
		}
	}
	if len(seen) > mostUpdates {
		seen = merge(seen)
	}
	var text []byte
	for _, update := range seen {
		data, _ := json.Marshal(update) //nolint:errchkjson // strings, numbers and booleans
		text = slices.Concat(text, []byte("data: "), data, []byte("\n\n"))
	}
	r.texts[key] = text
	return text
}

// merge leaves one update of each type for people and one for agents, naming
// the latest items. A page reads again after any change, so it misses nothing.
func merge(updates []action.Update) []action.Update {
	var merged []action.Update
	for _, update := range updates {
		i := slices.IndexFunc(merged, func(m action.Update) bool { return m.Type == update.Type && m.ByAgent == update.ByAgent })
		if i < 0 {
			merged = append(merged, update)
			continue
		}
		items := slices.Concat(merged[i].Items, update.Items)
		update.Items = append([]action.Touched{}, items[max(0, len(items)-mostUpdates):]...)
		merged[i] = update
	}
	return merged
}
