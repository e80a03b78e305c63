package layout

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// A Pose is the north-west corner of a footprint and the way that it faces:
// rotations 0, 90, 180 and 270 face south, west, north and east.
type Pose struct {
	X        Cm  `json:"x"`
	Y        Cm  `json:"y"`
	Rotation int `json:"rotation"`
}

// Rotations lists the four ways that a piece can face.
var Rotations = [4]int{0, 90, 180, 270}

// Facing returns the direction of a rotation.
func Facing(rotation int) Point {
	return [4]Point{{Y: 1}, {X: -1}, {Y: -1}, {X: 1}}[rotation/90&3]
}

// RotationToward returns the rotation that faces most nearly along a direction.
func RotationToward(direction Point) int {
	best := 0
	for _, rotation := range Rotations {
		if Facing(rotation).Dot(direction) > Facing(best).Dot(direction) {
			best = rotation
		}
	}
	return best
}

// A Piece is one thing in a room, as it is stored. A size of zero means the catalogue's.
type Piece struct {
	ID    string `json:"id"`
	Kind  string `json:"kind"`
	Label string `json:"label,omitempty"`
	Pose
	Width  Cm   `json:"width,omitempty"`
	Depth  Cm   `json:"depth,omitempty"`
	Height Cm   `json:"height,omitempty"`
	Pinned bool `json:"pinned,omitempty"`
	Aside  bool `json:"aside,omitempty"`
}

// Title returns the piece's label, or else what the catalogue calls it.
func (p Piece) Title() string { return cmp.Or(p.Label, KindOf(p.Kind).Title) }

// An Item is a piece with its geometry worked out, for the rules and the search.
type Item struct {
	ID                   string
	Kind                 *Kind
	Traits               Trait // none while it is set aside
	Width, Depth, Height Cm
	Rotation             int
	Box                  Rect
	Centre, Facing       Point
	Pinned               bool
}

// tallFrom is the height from which a custom piece darkens a window.
const tallFrom Cm = 120

// Item works out the piece's geometry. Its kind must be in the catalogue.
func (p Piece) Item() Item {
	kind := KindOf(p.Kind)
	item := Item{
		ID: p.ID, Kind: kind, Pinned: p.Pinned,
		Width: cmp.Or(p.Width, kind.Width), Depth: cmp.Or(p.Depth, kind.Depth), Height: cmp.Or(p.Height, kind.Height),
	}
	item.MoveTo(p.Pose)
	if p.Aside {
		item.Traits = 0
	}
	return item
}

// Is reports whether the item is in the room and has any of the traits.
func (it *Item) Is(traits Trait) bool { return it.Traits&traits != 0 }

// Pose returns where the item stands.
func (it *Item) Pose() Pose { return Pose{it.Box.X, it.Box.Y, it.Rotation} }

// Footprint returns the extent along X and Y at a rotation.
func (it *Item) Footprint(rotation int) (w, d Cm) {
	if rotation%180 != 0 {
		return it.Depth, it.Width
	}
	return it.Width, it.Depth
}

// MoveTo puts the item in the room at a pose.
func (it *Item) MoveTo(pose Pose) {
	w, d := it.Footprint(pose.Rotation)
	it.Rotation, it.Facing = pose.Rotation, Facing(pose.Rotation)
	it.Box = Rect{X: pose.X, Y: pose.Y, W: w, D: d}
	it.Centre = it.Box.Centre()
	it.Traits = it.Kind.Traits | Present
	if it.Height >= tallFrom && it.Kind.Name == "custom" {
		it.Traits |= Tall
	}
}

// PoseAt returns the pose that puts the item's centre at a point.
func (it *Item) PoseAt(centre Point, rotation int) Pose {
	w, d := it.Footprint(rotation)
	box := plane.Around(centre, w, d)
	return Pose{box.X.Tidy(), box.Y.Tidy(), rotation}
}

// Places returns how many people the item serves at its size.
func (it *Item) Places() int {
	const diner, sitter, twoSleepers = 60, 65, 120
	switch {
	case it.Is(Table):
		return 2 * max(1, int(max(it.Width, it.Depth)/diner))
	case it.Is(Sofa):
		return max(1, int(it.Width/sitter))
	case it.Is(Bed) && it.Width < twoSleepers:
		return 1
	case it.Is(Present):
		return it.Kind.Places
	}
	return 0
}

// Gaze returns the way that the item's user looks: someone at a desk faces it.
func (it *Item) Gaze() Point {
	if it.Is(Desk) {
		return it.Facing.Times(-1)
	}
	return it.Facing
}

// Nearest returns the item with any of the traits whose centre is closest to p, or nil.
func Nearest(items []Item, traits Trait, p Point) *Item {
	var nearest *Item
	var least Cm
	for i := range items {
		if other := &items[i]; other.Is(traits) {
			offset := other.Centre.Sub(p)
			if squared := offset.Dot(offset); nearest == nil || squared < least {
				nearest, least = other, squared
			}
		}
	}
	return nearest
}
