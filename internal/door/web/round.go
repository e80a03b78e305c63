package web

import (
	"encoding/json"
	"slices"
	"sync"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
)

// More updates than this in one round are merged, and name this many items.
const mostUpdates = 8

// A round is the updates that a cohort is woken for together. Its fields are
// set before ready is closed.
type round struct {
	ready   chan struct{}
	updates []*action.Update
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

// announce wakes those who wait for the round, and returns the one after it.
func (r *round) announce() (next *round) {
	r.recheck = slices.ContainsFunc(r.updates, func(u *action.Update) bool { return u.Type != action.Traced && len(u.Items) == 0 })
	r.next = newRound()
	close(r.ready)
	return r.next
}

// textFor returns the round's events as a viewer may see them.
func (r *round) textFor(viewer access.Actor) []byte {
	key := sight{viewer.User, viewer.Company, viewer.Role}
	r.mu.Lock()
	defer r.mu.Unlock()
	if text, known := r.texts[key]; known {
		return text
	}
	seen := make([]action.Update, 0, len(r.updates))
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

// merge leaves the last update of each type for people and the last for agents,
// naming the latest items. A page reads again after any change, so it misses nothing.
func merge(updates []action.Update) []action.Update {
	var merged []action.Update
	for _, update := range slices.Backward(updates) {
		i := slices.IndexFunc(merged, func(m action.Update) bool { return m.Type == update.Type && m.ByAgent == update.ByAgent })
		switch {
		case i < 0:
			merged = append(merged, update)
		case len(merged[i].Items) < mostUpdates:
			merged[i].Items = slices.Insert(merged[i].Items, 0, update.Items...)
		}
	}
	slices.Reverse(merged)
	return merged
}
