// Package layout describes a room and what stands in it: the catalogue of
// furniture, the walls with their doors, windows and sockets, and the sun. Its
// sub-packages judge a room (rules), furnish it (search), explain it (insight)
// and draw it (draw). None reads a clock or a file, so the same room always
// gets the same answer.
package layout

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// Cm is the unit of every length in a plan.
type Cm = plane.Cm

// A Point is a position or a direction on the plan.
type Point = plane.Point

// A Rect is a footprint.
type Rect = plane.Rect

// Grid is the step at which the search tries positions.
const Grid Cm = 10

// A Trait is something that the rules need to know about a piece. Traits combine as a set.
type Trait uint32

const (
	Solid    Trait = 1 << iota // stands on the floor and is in the way
	Seat                       // a sofa or an armchair
	Screen                     // is looked at
	Powered                    // needs a socket
	Used                       // a person stands or sits at it
	Bed                        // is slept in
	Tall                       // would darken a window
	Wet                        // holds water
	Bathing                    // a bath or a shower
	Plumbed                    // needs pipes or a flue, so a wall
	Backed                     // belongs with its back to a wall
	Overhead                   // fixed above head height
	Light                      // gives light within its reach
	Task                       // gives light to work by
	Serviced                   // needs working space in front
	Sofa
	Television
	Desk
	Table
	Chair
	CoffeeTable
	Rug
	Blind
	Present // is in the room, not set aside
)

// A Kind is one entry of the catalogue. Width runs across its front.
type Kind struct {
	Name, Title, Group   string
	Width, Depth, Height Cm
	Traits               Trait
	Places               int // people that the standard size serves
	Reach                Cm  // of a light
}

const (
	storage = Solid | Tall | Used
	fixture = Solid | Wet | Used | Plumbed
	lamp    = Overhead | Light
	plant   = Solid | Tall | Used | Serviced
)

// Catalogue lists every kind of piece.
var Catalogue = []Kind{
	{"sofa", "Sofa", "Living", 210, 90, 82, Solid | Seat | Sofa, 3, 0},
	{"armchair", "Armchair", "Living", 85, 85, 82, Solid | Seat, 1, 0},
	{"coffee_table", "Coffee table", "Living", 110, 60, 42, Solid | CoffeeTable, 0, 0},
	{"tv_unit", "TV unit", "Living", 140, 40, 125, Solid | Screen | Powered | Backed | Television, 0, 0},
	{"bookshelf", "Bookshelf", "Living", 80, 28, 200, storage | Backed, 0, 0},
	{"plant", "Plant", "Living", 40, 40, 110, Solid, 0, 0},
	{"rug", "Rug", "Living", 230, 160, 1, Rug, 0, 0},
	{"blind", "Blind", "Living", 160, 8, 130, Blind, 0, 0},
	{"desk", "Desk", "Work and dining", 140, 70, 74, Solid | Screen | Powered | Used | Desk, 1, 0},
	{"dining_table", "Dining table", "Work and dining", 180, 90, 75, Solid | Used | Table, 6, 0},
	{"chair", "Chair", "Work and dining", 45, 50, 88, Solid | Chair, 1, 0},
	{"bed_double", "Double bed", "Bedroom", 160, 200, 55, Solid | Bed | Backed, 2, 0},
	{"bed_single", "Single bed", "Bedroom", 90, 200, 55, Solid | Bed | Backed, 1, 0},
	{"wardrobe", "Wardrobe", "Bedroom", 120, 58, 210, storage | Backed, 0, 0},
	{"counter", "Counter", "Kitchen", 180, 60, 90, storage, 0, 0},
	{"sink", "Sink", "Kitchen", 60, 60, 90, storage | Wet | Plumbed, 0, 0},
	{"hob", "Hob", "Kitchen", 60, 60, 90, storage | Powered | Plumbed, 0, 0},
	{"fridge", "Fridge", "Kitchen", 60, 65, 185, storage | Powered, 0, 0},
	{"toilet", "Toilet", "Bathroom", 40, 70, 78, fixture, 0, 0},
	{"basin", "Basin", "Bathroom", 55, 45, 85, fixture, 0, 0},
	{"shower", "Shower", "Bathroom", 90, 90, 200, fixture | Bathing, 0, 0},
	{"bathtub", "Bathtub", "Bathroom", 170, 75, 58, fixture | Bathing, 0, 0},
	{"lamp", "Floor lamp", "Lighting", 30, 30, 155, Solid | Powered | Light | Task, 0, 200},
	{"ceiling_light", "Ceiling light", "Lighting", 50, 50, 10, lamp, 0, 300},
	{"downlights", "Downlights", "Lighting", 240, 240, 3, lamp, 0, 340},
	{"pendant", "Pendant", "Lighting", 40, 40, 85, lamp | Task, 0, 180},
	{"chandelier", "Chandelier", "Lighting", 80, 80, 55, lamp, 0, 260},
	{"track_light", "Track light", "Lighting", 140, 10, 15, lamp, 0, 260},
	{"spotlight_bar", "Spotlight bar", "Lighting", 90, 12, 15, lamp, 0, 220},
	{"cove_strip", "Cove strip", "Lighting", 200, 10, 5, lamp, 0, 200},
	{"wall_sconce", "Wall sconce", "Lighting", 20, 12, 20, lamp, 0, 150},
	{"locker", "Lockers", "Site and plant", 90, 45, 180, storage | Backed, 0, 0},
	{"bench", "Bench", "Site and plant", 150, 35, 45, Solid | Used, 0, 0},
	{"plan_chest", "Plan chest", "Site and plant", 135, 95, 90, Solid | Used | Backed, 0, 0},
	{"electrical_panel", "Electrical panel", "Site and plant", 80, 25, 200, plant | Backed, 0, 0},
	{"water_heater", "Water heater", "Site and plant", 65, 65, 170, plant | Plumbed, 0, 0},
	{"air_handler", "Air handler", "Site and plant", 240, 120, 180, plant, 0, 0},
	{"pump", "Pump", "Site and plant", 90, 50, 60, Solid | Used | Serviced, 0, 0},
	{"custom", "Custom piece", "Other", 60, 60, 75, Solid, 0, 0},
}

// Synonyms maps the other words that people use to the catalogue's names.
func Synonyms() map[string]string {
	return map[string]string{
		"couch": "sofa", "settee": "sofa", "loveseat": "sofa", "recliner": "armchair", "lounge_chair": "armchair",
		"easy_chair": "armchair", "tv": "tv_unit", "television": "tv_unit", "tv_stand": "tv_unit",
		"bookcase": "bookshelf", "shelf": "bookshelf", "shelves": "bookshelf", "carpet": "rug",
		"curtain": "blind", "curtains": "blind", "blinds": "blind", "shade": "blind", "workstation": "desk",
		"dinner_table": "dining_table", "meeting_table": "dining_table", "office_chair": "chair",
		"dining_chair": "chair", "desk_chair": "chair", "stool": "chair", "double_bed": "bed_double",
		"queen_bed": "bed_double", "king_bed": "bed_double", "single_bed": "bed_single", "twin_bed": "bed_single",
		"closet": "wardrobe", "armoire": "wardrobe", "worktop": "counter", "countertop": "counter",
		"kitchen_sink": "sink", "stove": "hob", "cooker": "hob", "cooktop": "hob", "range": "hob",
		"refrigerator": "fridge", "wc": "toilet", "washbasin": "basin", "vanity": "basin", "bath": "bathtub",
		"tub": "bathtub", "floor_lamp": "lamp", "sconce": "wall_sconce", "pendant_light": "pendant",
		"houseplant": "plant", "lockers": "locker", "switchboard": "electrical_panel", "boiler": "water_heater",
		"ahu": "air_handler",
	}
}

// KindOf returns the catalogue's entry with exactly that name, or nil.
func KindOf(name string) *Kind {
	for i := range Catalogue {
		if Catalogue[i].Name == name {
			return &Catalogue[i]
		}
	}
	return nil
}

// KindNames lists the catalogue's names in order.
func KindNames() []string {
	names := make([]string, len(Catalogue))
	for i, kind := range Catalogue {
		names[i] = kind.Name
	}
	return names
}

// KindsMeant returns the kinds that a word can mean: one for a name or a
// synonym, several for a word such as "bed", none for a stranger.
func KindsMeant(word string) []string {
	word = Slug(word)
	if KindOf(word) != nil {
		return []string{word}
	}
	if name, known := Synonyms()[word]; known {
		return []string{name}
	}
	return slices.DeleteFunc(KindNames(), func(name string) bool {
		return !slices.Contains(strings.Split(name, "_"), word)
	})
}

// Slug spells a name so that case, spaces and hyphens do not matter.
func Slug(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return r == ' ' || r == '-' || r == '_'
	}), "_")
}
