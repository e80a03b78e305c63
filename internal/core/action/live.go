package action

import (
	"encoding/json"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/store"
)

// The types of live update.
const (
	Changed = "change" // the project changed: read again
	Traced  = "trace"  // only the recorder has a new line
)

// An Update tells open pages that something happened. It names items and
// carries none of their content. A change with no items may concern anything.
type Update struct {
	Type     string          `json:"type"`
	Action   string          `json:"action"`
	Actor    string          `json:"actor"`
	ByAgent  bool            `json:"by_agent"`
	Items    []Touched       `json:"items"`
	Audience access.Audience `json:"audience,omitzero"`
}

// Touched is an item that a call wrote or read.
type Touched struct {
	item.Ref
	Version  int             `json:"version"`
	Audience access.Audience `json:"audience,omitzero"`
}

func (c *Call) touched() []Touched {
	const mostNamed = 24
	changes := c.work.Changes()
	if len(changes) > mostNamed {
		return nil
	}
	touched := make([]Touched, len(changes))
	for i, change := range changes {
		touched[i] = Touched{change.Ref, change.Version, change.Audience}
	}
	return touched
}

func (c *Call) announce(tx *store.Tx, update Update) error {
	update.Action, update.Actor, update.ByAgent = c.action.Name, c.Actor.User, c.Actor.Agent
	update.Audience = c.audience
	body, err := json.Marshal(update)
	tx.Announce(store.Signal{Project: c.Project.ID, Body: body})
	return err
}

// UpdateFrom reads a signal. One that cannot be read may have concerned anything.
func UpdateFrom(signal store.Signal) Update {
	var update Update
	if json.Unmarshal(signal.Body, &update) != nil {
		return Update{Type: Changed}
	}
	return update
}

// SeenBy returns the update as a viewer may see it, and false if they may not.
func (u Update) SeenBy(viewer access.Actor) (Update, bool) {
	seen := Update{Type: u.Type, Items: []Touched{}}
	admitted := u.Actor == viewer.User || u.Audience.Admits(viewer)
	if admitted {
		seen.Action, seen.Actor, seen.ByAgent = u.Action, u.Actor, u.ByAgent
	}
	for _, touched := range u.Items {
		if touched.Audience.Admits(viewer) {
			seen.Items = append(seen.Items, Touched{Ref: touched.Ref, Version: touched.Version})
		}
	}
	general := u.Type == Changed && len(u.Items) == 0
	return seen, admitted || general || len(seen.Items) > 0
}

func (u Update) mayChange(ref item.Ref) bool {
	named := func(t Touched) bool { return t.Ref == ref }
	return u.Type == Changed && (len(u.Items) == 0 || slices.ContainsFunc(u.Items, named))
}
