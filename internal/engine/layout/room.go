package layout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// A Goal is what a room is for. It decides which rules apply.
type Goal string

const (
	General       Goal = "general"
	Theater       Goal = "theater"
	Office        Goal = "office"
	Bedroom       Goal = "bedroom"
	Accessibility Goal = "accessibility"
)

// Goals lists every goal.
var Goals = []Goal{General, Theater, Office, Bedroom, Accessibility}

// A Standard is the source of a room's clearances.
type Standard string

const (
	HomeStandard Standard = "home"
	ADA          Standard = "ada"
	A117         Standard = "a117"
	PartM2       Standard = "part_m2"
	PartM3       Standard = "part_m3"
)

// Standards lists every standard.
var Standards = []Standard{HomeStandard, ADA, A117, PartM2, PartM3}

// An Opening is a door or a window. Its offset is measured from the wall's
// west end, or from its north end if the wall runs more north than east.
type Opening struct {
	Wall   string `json:"wall"`
	Offset Cm     `json:"offset"`
	Width  Cm     `json:"width"`
	Swing  string `json:"swing,omitempty"` // doors: in (the default), out or slide
	Hinge  string `json:"hinge,omitempty"` // doors: start (the default) or end
	To     string `json:"to,omitempty"`    // doors of a home: the room beyond
}

// A Brief says who uses a room, and for what.
type Brief struct {
	People     int      `json:"people"`
	Who        []string `json:"who,omitempty"`
	Activities []string `json:"activities,omitempty"`
}

// Activities lists what a brief can ask for.
var Activities = []string{"study", "work", "dine", "watch", "talk", "sleep"}

// A Removal remembers a piece that left the room and the points that its going
// would have gained. They stay off the score until its like comes back.
type Removal struct {
	Piece  Piece `json:"piece"`
	Points int   `json:"points"`
}

// A Room is a floor, its walls and what stands on it.
type Room struct {
	ID       string        `json:"id"`
	Name     string        `json:"name"`
	Origin   Point         `json:"origin"` // of its coordinates, within a home
	Outline  plane.Polygon `json:"outline"`
	Height   Cm            `json:"height"`
	Columns  []Rect        `json:"columns,omitempty"`
	Doors    []Opening     `json:"doors,omitempty"`
	Windows  []Opening     `json:"windows,omitempty"`
	Sockets  []Point       `json:"sockets,omitempty"`
	Imperial bool          `json:"imperial,omitempty"` // drawn in feet and inches
	Goal     Goal          `json:"goal"`
	Standard Standard      `json:"standard"`
	Brief    Brief         `json:"brief"`
	Sun      Sun           `json:"sun"`
	Pieces   []Piece       `json:"pieces,omitempty"`
	Removed  []Removal     `json:"removed,omitempty"`
}

// NewRoom returns an empty rectangular room under the general goal.
func NewRoom(name string, width, depth Cm) Room {
	return Room{
		ID: "room", Name: name, Outline: Rect{W: width, D: depth}.Outline(), Height: 260,
		Goal: General, Standard: HomeStandard, Sun: Sun{Hour: 15, Day: Equinox, Latitude: 42},
	}
}

// Clone returns a copy that shares nothing with r.
func (r Room) Clone() Room {
	r.Outline = slices.Clone(r.Outline)
	r.Columns = slices.Clone(r.Columns)
	r.Sockets = slices.Clone(r.Sockets)
	r.Doors, r.Windows = slices.Clone(r.Doors), slices.Clone(r.Windows)
	r.Brief.Who, r.Brief.Activities = slices.Clone(r.Brief.Who), slices.Clone(r.Brief.Activities)
	r.Pieces, r.Removed = slices.Clone(r.Pieces), slices.Clone(r.Removed)
	return r
}

// Bounds returns the rectangle that holds the floor.
func (r *Room) Bounds() Rect { return plane.Bounds(r.Outline...) }

// Items works out every piece's geometry, in the pieces' order.
func (r *Room) Items() []Item {
	items := make([]Item, len(r.Pieces), len(r.Pieces)+1)
	for i, piece := range r.Pieces {
		items[i] = piece.Item()
	}
	return items
}

// Index returns the position of a piece in Pieces, or -1.
func (r *Room) Index(id string) int {
	return slices.IndexFunc(r.Pieces, func(p Piece) bool { return p.ID == id })
}

// Count returns how many pieces in the room have any of the traits.
func (r *Room) Count(traits Trait) int {
	count := 0
	for _, piece := range r.Pieces {
		if item := piece.Item(); item.Is(traits) {
			count++
		}
	}
	return count
}

// NextID returns an unused id for a piece of a kind, such as sofa-2.
func (r *Room) NextID(kind string) string {
	highest := 0
	note := func(piece Piece) {
		if digits, same := strings.CutPrefix(piece.ID, kind+"-"); same {
			number, _ := strconv.Atoi(digits)
			highest = max(highest, number)
		}
	}
	for _, piece := range r.Pieces {
		note(piece)
	}
	for _, removal := range r.Removed {
		note(removal.Piece)
	}
	return fmt.Sprintf("%s-%d", kind, highest+1)
}

// Put places a piece: it replaces the one with its id, or is added, under a new
// id if it has none. Points held for that piece, or for a deleted one of its
// kind, are released. Put returns the id.
func (r *Room) Put(piece Piece) string {
	if piece.ID == "" {
		piece.ID = r.NextID(piece.Kind)
	}
	piece.X, piece.Y = piece.X.Tidy(), piece.Y.Tidy()
	at := r.Index(piece.ID)
	if at < 0 {
		r.Pieces = append(r.Pieces, piece)
	} else {
		r.Pieces[at] = piece
	}
	held := slices.IndexFunc(r.Removed, func(gone Removal) bool { return gone.Piece.ID == piece.ID })
	if held < 0 && at < 0 {
		held = slices.IndexFunc(r.Removed, func(gone Removal) bool {
			return gone.Piece.Kind == piece.Kind && r.Index(gone.Piece.ID) < 0
		})
	}
	if held >= 0 && !piece.Aside {
		r.Removed = slices.Delete(r.Removed, held, held+1)
	}
	return piece.ID
}

// Held returns the points that removals keep off the score.
func (r *Room) Held() int {
	points := 0
	for _, removal := range r.Removed {
		points += removal.Points
	}
	return points
}

// A Plan is one room, or the rooms of a home.
type Plan struct {
	Name  string `json:"name"`
	Rooms []Room `json:"rooms"`
}

// IsHome reports whether the plan has more than one room.
func (p Plan) IsHome() bool { return len(p.Rooms) > 1 }

// Clone returns a copy that shares nothing with p.
func (p Plan) Clone() Plan {
	p.Rooms = slices.Clone(p.Rooms)
	for i := range p.Rooms {
		p.Rooms[i] = p.Rooms[i].Clone()
	}
	return p
}
