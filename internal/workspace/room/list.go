package room

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/scene"
)

// A PlanLine is one design in a list.
type PlanLine struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Rooms   int       `json:"rooms"`
	Area    float64   `json:"m2"`
	Pieces  int       `json:"pieces"`
	Score   *int      `json:"score,omitempty"`
	Space   string    `json:"space,omitempty" doc:"The GUID of the model's space that it was made from."`
	Updated time.Time `json:"updated"`
}

type listResult struct {
	Plans      []PlanLine `json:"plans"`
	NextCursor string     `json:"next_cursor,omitempty"`
}

type createInput struct {
	Name  string    `json:"name,omitempty" maxLength:"80"`
	Space string    `json:"space,omitempty" maxLength:"200" doc:"A space of the model, by its GUID or number."`
	Scene string    `json:"scene,omitempty" enum:"visit,pile,studio,office,open_plan,cabin,empty" doc:"Or a sample scene."`
	Width layout.Cm `json:"width,omitempty" unit:"cm" minimum:"60" maximum:"6000" doc:"Or a bare rectangle, east to west, in cm."`
	Depth layout.Cm `json:"depth,omitempty" unit:"cm" minimum:"60" maximum:"6000"`
}

type createResult struct {
	Room  string   `json:"room"`
	Notes []string `json:"notes,omitempty" doc:"What was assumed or left out."`
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_room_plans",
		Description: "List the project's rooms with their sizes and scores. Send one's id as room to get_room and the other tools.",
		Roles:       access.Insiders,
		Pages:       []string{listPage},
	}, list)
	action.Define(Module, action.Spec{
		Name: "create_room_plan",
		Description: "Start a room from a space of the model, with its doors, windows, columns and sockets; from a sample scene; " +
			"or as a bare rectangle that set_room can shape.",
		Effect: action.Adds,
		Pages:  []string{listPage},
	}, create)
	Module.Provide(action.Overview(overview))
}

func lineOf(it *design) PlanLine {
	d := it.Body
	line := PlanLine{
		ID:      it.ID,
		Name:    d.Plan.Name,
		Rooms:   len(d.Plan.Rooms),
		Score:   d.Score,
		Space:   d.Space,
		Updated: it.Updated,
	}
	for _, room := range d.Plan.Rooms {
		line.Area += room.Outline.SquareMetres()
		line.Pieces += len(room.Pieces)
	}
	line.Area = math.Round(line.Area*10) / 10
	return line
}

func list(c *action.Call, in item.Paging) (listResult, error) {
	designs, next, err := Designs.Page(c, item.Query{}, in)
	result := listResult{NextCursor: next}
	for _, it := range designs {
		result.Plans = append(result.Plans, lineOf(it))
	}
	return result, err
}

func create(c *action.Call, in createInput) (result createResult, err error) {
	sized := in.Width != 0 || in.Depth != 0
	if in.Space != "" && in.Scene != "" || sized && in.Space+in.Scene != "" {
		return result, refusal.New(refusal.InvalidInput, "Send one of a space, a scene, or a width and a depth.")
	}
	var d Design
	room := layout.NewRoom("New room", cmp.Or(in.Width, 400).Tidy(), cmp.Or(in.Depth, 400).Tidy())
	if sample, isScene := scene.Named(in.Scene); isScene {
		room = sample.Build()
	} else {
		if in.Space != "" {
			if room, d.Space, result.Notes, err = roomOfSpace(c, in.Space); err != nil {
				return result, err
			}
		}
		d.Surveyed = in.Space != "" || sized && !c.Actor.Agent
		room.Imperial = c.Project.Units == "imperial"
	}
	room.Name = cmp.Or(strings.TrimSpace(in.Name), room.Name)
	d.Plan = layout.Plan{Name: room.Name, Rooms: []layout.Room{room}}
	overrides, err := overridesOf(c)
	if err != nil {
		return result, err
	}
	d.rescore(overrides)
	it, err := Designs.Create(c, d)
	if err != nil {
		return result, err
	}
	c.About(it.Ref)
	result.Room = it.ID
	return result, nil
}

func overview(c *action.Call) ([]action.Tile, error) {
	designs, err := Designs.List(c, item.Query{})
	if len(designs) == 0 {
		return nil, err
	}
	tile := action.Tile{Label: "Room plans", Value: strconv.Itoa(len(designs)), Detail: "None is furnished yet", Page: "rooms"}
	lowest := math.MaxInt
	for _, it := range designs {
		if score := it.Body.Score; score != nil && *score < lowest {
			lowest, tile.Detail = *score, fmt.Sprintf("Lowest score %d, in %s", *score, it.ID)
		}
	}
	return []action.Tile{tile}, nil
}
