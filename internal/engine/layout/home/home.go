// Package home turns "two bedrooms, three people" into rooms with walls, doors,
// windows and sockets, says who sleeps where, and gives each room its goal.
package home

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/layout/search"
)

// The sizes that a home can have.
const (
	MaxBedrooms = 6
	MaxSharing  = 3 // people in one bedroom
)

// A Household is what a home is built for.
type Household struct {
	Bedrooms   int
	People     int
	Who        []string // names, couples first; the rest are numbered
	Couples    int      // pairs who share a bed; one is assumed if people outnumber bedrooms
	Wheelchair bool     // every room is larger and judged on accessibility
}

// A bedroom is who sleeps in one room.
type bedroom struct {
	sleepers []string
	couple   bool
}

const doorWidth layout.Cm = 90

// Build lays a home out along a hall: the kitchen and the bathroom on its south
// side, the bedrooms on its north side until that is the longer one.
func Build(h Household) (layout.Plan, error) {
	bedrooms, err := h.assign()
	if err != nil {
		return layout.Plan{}, err
	}
	b := builder{depth: 400, hallDepth: 130}
	extra := layout.Cm(0)
	if h.Wheelchair {
		b.depth, b.hallDepth, b.accessible, extra = 470, 160, true, 90
	}
	kitchen := b.add("kitchen", "Kitchen", 480+20*layout.Cm(h.People)+2*extra, false)
	kitchen.Brief = layout.Brief{People: h.People, Activities: []string{"dine"}}
	kitchen.Sockets = []layout.Point{{X: 0, Y: b.depth / 2}, {X: kitchen.Bounds().W, Y: 120}, {X: kitchen.Bounds().W / 2}}
	bathroom := b.add("bathroom", "Bathroom", 260, false)
	bathroom.Goal, bathroom.Sockets = layout.Accessibility, nil
	bathroom.Windows[0].Offset, bathroom.Windows[0].Width = 100, 60
	for i, sleeping := range bedrooms {
		width := 320 + 40*layout.Cm(max(0, len(sleeping.sleepers)-1)) + 80*layout.Cm(len(sleeping.sleepers)/3) + extra
		room := b.add(fmt.Sprintf("bedroom-%d", i+1), fmt.Sprintf("Bedroom %d", i+1), width, b.north <= b.south)
		room.Brief = layout.Brief{People: len(sleeping.sleepers), Who: sleeping.sleepers, Activities: []string{"sleep"}}
		if !h.Wheelchair {
			room.Goal = layout.Bedroom
		}
	}
	name := fmt.Sprintf("%d-bedroom home for %d", h.Bedrooms, h.People)
	plan := layout.Plan{Name: name, Rooms: append([]layout.Room{b.hall()}, b.rooms...)}
	Refit(&plan)
	return plan, nil
}

// assign gives each couple a room, and shares the others out as evenly as may be.
func (h Household) assign() ([]bedroom, error) {
	if h.Couples == 0 && h.People > h.Bedrooms && h.People-2 <= MaxSharing*(h.Bedrooms-1) {
		h.Couples = 1
	}
	switch {
	case h.Bedrooms < 1 || h.Bedrooms > MaxBedrooms:
		return nil, fmt.Errorf("A home has 1 to %d bedrooms.", MaxBedrooms)
	case h.People < 1 || h.People < len(h.Who) || h.People < 2*h.Couples:
		return nil, fmt.Errorf("%d people cannot include %d names and %d couples.", h.People, len(h.Who), h.Couples)
	case h.Couples > h.Bedrooms || h.People-2*h.Couples > MaxSharing*(h.Bedrooms-h.Couples):
		return nil, fmt.Errorf("%d bedrooms cannot sleep %d people: a couple has a room to itself, and at most %d others share one.", h.Bedrooms, h.People, MaxSharing)
	}
	bedrooms := make([]bedroom, h.Bedrooms)
	for person := range h.People {
		name := fmt.Sprintf("Person %d", person+1)
		if person < len(h.Who) {
			name = h.Who[person]
		}
		at := person / 2
		if person >= 2*h.Couples {
			at = h.Couples + (person-2*h.Couples)%(h.Bedrooms-h.Couples)
		}
		bedrooms[at].sleepers = append(bedrooms[at].sleepers, name)
		bedrooms[at].couple = at < h.Couples
	}
	return bedrooms, nil
}

type builder struct {
	depth, hallDepth layout.Cm
	accessible       bool
	north, south     layout.Cm // how far each row of rooms has got
	rooms            []layout.Room
}

// add puts the next room on one side of the hall. The pointer is good until the next add.
func (b *builder) add(id, name string, width layout.Cm, north bool) *layout.Room {
	const jamb layout.Cm = 20
	room := layout.NewRoom(name, width, b.depth)
	room.ID = id
	if b.accessible {
		room.Goal = layout.Accessibility
	}
	row, inner, outer := &b.north, "south", "north"
	if !north {
		row, inner, outer = &b.south, "north", "south"
		room.Origin.Y = b.hallDepth
	}
	*row += width
	room.Doors = []layout.Opening{{Wall: inner, Offset: jamb, Width: doorWidth, To: "hall"}}
	room.Windows = []layout.Opening{{Wall: outer, Offset: width/2 - 60, Width: 120}}
	room.Sockets = []layout.Point{{X: 0, Y: b.depth / 2}, {X: width, Y: 40}}
	b.rooms = append(b.rooms, room)
	return &b.rooms[len(b.rooms)-1]
}

func (b *builder) hall() layout.Room {
	hall := layout.NewRoom("Hall", max(b.north, b.south), b.hallDepth)
	hall.ID = "hall"
	if b.accessible {
		hall.Goal = layout.Accessibility
	}
	hall.Doors = []layout.Opening{{Wall: "west", Offset: (b.hallDepth - doorWidth) / 2, Width: doorWidth}}
	hall.Sockets = []layout.Point{{Y: 10}}
	return hall
}

// Refit stands the rooms of a home side by side along its hall, which is the
// first room, and gives the hall their doors. A room keeps its side of the
// hall. Call it after one changes size.
func Refit(plan *layout.Plan) {
	hall := &plan.Rooms[0]
	passage := hall.Bounds()
	rows := map[bool]layout.Cm{}
	var doors []layout.Opening
	for i := 1; i < len(plan.Rooms); i++ {
		room := &plan.Rooms[i]
		bounds, south := room.Bounds(), liesSouth(room, hall)
		room.Origin = plane.Pt(passage.X+rows[south]-bounds.X, passage.Y-layout.WallThickness-bounds.Bottom())
		edge, side := bounds.Bottom(), "north"
		if south {
			room.Origin.Y, edge, side = passage.Bottom()+layout.WallThickness-bounds.Y, bounds.Y, "south"
		}
		for n, door := range room.Shell().Doors {
			room.Doors[n].To = ""
			if door.A.Y != edge || door.B.Y != edge {
				continue
			}
			room.Doors[n].To = hall.ID
			shared := layout.Opening{
				Wall:   side,
				Offset: rows[south] + door.A.X - bounds.X,
				Width:  door.Width,
				Swing:  "out",
				Hinge:  door.Hinge,
				To:     room.ID,
			}
			if door.Swing == "out" {
				shared.Swing = "in"
			}
			doors = append(doors, shared)
		}
		rows[south] += bounds.W + layout.WallThickness
	}
	passage.W = max(rows[true], rows[false]) - layout.WallThickness
	hall.Doors = slices.DeleteFunc(hall.Doors, func(door layout.Opening) bool { return door.To != "" })
	hall.Reshape(passage.Outline())
	hall.Doors = append(hall.Doors, doors...)
}

// liesSouth goes by the hall's door to the room if there is one, since a room
// whose outline has just changed no longer stands where its origin put it.
func liesSouth(room, hall *layout.Room) bool {
	for _, door := range hall.Doors {
		if door.To == room.ID && (door.Wall == "north" || door.Wall == "south") {
			return door.Wall == "south"
		}
	}
	return room.Origin.Y+room.Bounds().Y > hall.Bounds().Y
}

// Furnish gives each room of a home that Build made what its people need, and arranges it.
func Furnish(plan *layout.Plan, h Household, overrides []rules.Override) {
	bedrooms, _ := h.assign()
	for i := range plan.Rooms {
		room := &plan.Rooms[i]
		kinds := []string{"ceiling_light"}
		switch room.ID {
		case "hall":
		case "kitchen":
			kinds = append(kinds, "sink", "counter", "hob", "fridge", "pendant")
			room.Put(layout.Piece{Kind: "dining_table", Width: max(120, 60*layout.Cm((h.People+1)/2))})
			for range h.People {
				kinds = append(kinds, "chair")
			}
		case "bathroom":
			kinds = append(kinds, "toilet", "basin", "shower")
		default:
			kinds = append(kinds, bedrooms[0].furniture()...)
			bedrooms = bedrooms[1:]
		}
		for _, kind := range kinds {
			room.Put(layout.Piece{Kind: kind})
		}
		room.Pieces = search.Arrange(room, overrides, search.ArrangeEffort/4)
	}
}

func (b bedroom) furniture() []string {
	if b.couple {
		return []string{"bed_double", "wardrobe", "wall_sconce", "wall_sconce"}
	}
	kinds := []string{"wardrobe"}
	for range max(1, len(b.sleepers)) {
		kinds = append(kinds, "bed_single")
	}
	return kinds
}
