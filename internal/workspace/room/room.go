// Package room is the Rooms workspace: a planner that refuses an agent a layout
// that it knows is wrong, and says what would work. A person's own moves are
// never refused. Every figure and verdict comes from the layout engine.
package room

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
)

// Module holds the workspace's pages and actions.
var Module = &action.Module{
	Name:  "rooms",
	Title: "Rooms",
	Prompt: "Furnish a room or a home so that people can live in it. Start with get_room, and record who uses it with brief. " +
		"State intent and let the server choose coordinates: add_item with near or facing, find_space, arrange, dock_item. " +
		"A refused placement comes with fixes, and so does every problem in get_room: send one as it is. " +
		"Use baseline as the score to beat, and say and show to explain yourself on the plan. " +
		"Removing furniture never raises the score. Only a person can allow a broken rule or the loss of work. " +
		"A pass is a planning aid: never call it compliance.",
	Pages: []action.Page{
		{
			ID: listPage, Title: "Rooms", Path: "rooms", Roles: access.Insiders,
			Purpose: "The project's room plans, and the model's spaces that can become one.",
		},
		{
			ID: plannerPage, Title: "Room planner", Path: "rooms", Kind: "room", Roles: access.Insiders,
			Purpose: "Furnish one room or home, and see what it breaks.",
			Regions: []action.Region{
				{ID: "plan", Title: "The plan"}, {ID: "checks", Title: "Score and checks"},
				{ID: "setup", Title: "Room, brief and sun"}, {ID: "handover", Title: "Saves and handover"},
			},
		},
	},
}

const (
	listPage    = "room-list"
	plannerPage = "room-planner"
)

// A Design is a plan that is being worked on: one room, or a home.
type Design struct {
	Plan    layout.Plan `json:"plan"`
	Entered string      `json:"entered,omitempty"` // the room of a home that the tools act on
	Space   string      `json:"space,omitempty"`   // the GUID of the model's space that it was made from
	// Surveyed says that the walls came from a model or from a person, so that
	// replacing them loses something even while the room is empty.
	Surveyed bool `json:"surveyed,omitempty"`
	// Edition is the version at which the whole plan was last replaced. Layouts
	// and remarks belong to one edition, and come back with it on undo.
	Edition int `json:"edition,omitempty"`

	Score   *int          `json:"score,omitempty"` // for lists; nil while unfurnished
	Undo    []Step        `json:"undo,omitempty"`
	Redo    []Step        `json:"redo,omitempty"`
	Journal []Entry       `json:"journal,omitempty"`
	Layouts []Alternative `json:"layouts,omitempty"`
}

// Header names the design after its plan.
func (d Design) Header() item.Header { return item.Header{Title: d.Plan.Name} }

// Designs is the kind of item.
var Designs = item.Kind[Design]{Name: "room", Prefix: "ROOM"}

type design = item.Item[Design]

// here returns the room that the tools act on.
func (d *Design) here() *layout.Room { return entered(d.Plan, d.Entered) }

// entered returns the plan's room with that id, or else its first.
func entered(plan layout.Plan, id string) *layout.Room {
	return cmp.Or(roomOf(plan, id), &plan.Rooms[0])
}

// roomOf returns the plan's own room with that id, or nil.
func roomOf(plan layout.Plan, id string) *layout.Room {
	for i := range plan.Rooms {
		if plan.Rooms[i].ID == id {
			return &plan.Rooms[i]
		}
	}
	return nil
}

// A phase gives the reason that a tool is not offered for a design now, or "".
type phase = func(*action.Call, *design) string

func unless(reason string, holds func(*Design) bool) phase {
	return func(_ *action.Call, it *design) string {
		if holds(&it.Body) {
			return ""
		}
		return reason
	}
}

var (
	whenFurnished = unless("The room is empty.", func(d *Design) bool { return len(d.here().Pieces) > 0 })
	whenSeveral   = unless("The room has fewer than two pieces.", func(d *Design) bool { return len(d.here().Pieces) > 1 })
	whenHome      = unless("The plan is one room, not a home.", func(d *Design) bool { return d.Plan.IsHome() })
	whenDrawn     = unless("There is nothing to draw yet.", func(d *Design) bool {
		return d.Plan.IsHome() || d.Surveyed || len(d.here().Pieces) > 0
	})
)

// on declares a tool on the open design. Its handler gets the room that has been entered.
func on[In, Out any](spec action.Spec, when phase, handler func(*session, In) (Out, error)) {
	if spec.Effect <= action.Shows && spec.Roles == nil {
		spec.Roles = access.Insiders
	}
	action.On(Module, Designs, spec, when, func(c *action.Call, it *design, in In) (Out, error) {
		s, err := open(c, it)
		if err != nil {
			var none Out
			return none, err
		}
		return handler(s, in)
	})
}
