// Package drawing cuts plans and sections from building models. A drawing is
// plain 2D shapes in metres that remember their elements, so the page and a
// printed sheet show the same thing. It says what each line is, never how it looks.
package drawing

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Drawing is a plan, in world X and Y, or a section, in distance along its
// line and world Z. Y points up.
type Drawing struct {
	Window Rect
	Shapes []Shape // in the order to paint them
	Labels []Label
	Grid   []Line    // structural axes
	Levels []Line    // a section's storeys
	Bends  []float64 // where a section's line turns
}

// A Layer says where a shape lies relative to the cut.
type Layer string

// The layers.
const (
	Room   Layer = "room"   // a space's outline
	Beyond Layer = "beyond" // seen past the cut: below it on a plan, behind it in a section
	Cut    Layer = "cut"
	Above  Layer = "above" // overhead on a plan
)

// A Shape is one element as it appears.
type Shape struct {
	GUID, Class, Name string
	Model             int // a position in the models that were drawn
	Role              building.Role
	Layer             Layer
	// Outlines are closed, and fill by the non-zero rule.
	Outlines []geom.Polygon
	// Lines are what a cut leaves of a surface that has no inside.
	Lines [][]geom.Point

	nearness float64
}

// A Label is text centred on a point.
type Label struct {
	Text  string
	GUID  string
	Layer Layer
	Role  building.Role
	At    geom.Point
	Angle float64     // radians anticlockwise, never upside down
	Width geom.Metres // the room that the text has
}

// A Line is a grid line or a level, with the text at its end.
type Line struct {
	Label    string
	From, To geom.Point
}

// A Rect is a window on a drawing.
type Rect struct{ Min, Max geom.Point }

// RectOf returns box as seen from above.
func RectOf(box geom.Box) Rect { return Rect{box.Min.Plan(), box.Max.Plan()} }

// IsEmpty reports whether r has no area.
func (r Rect) IsEmpty() bool { return !(r.Min.X < r.Max.X && r.Min.Y < r.Max.Y) }

func (r Rect) holds(p geom.Point) bool {
	return r.Min.X <= p.X && p.X <= r.Max.X && r.Min.Y <= p.Y && p.Y <= r.Max.Y
}

func (r Rect) grow(margin float64) Rect {
	return Rect{geom.Point{X: r.Min.X - margin, Y: r.Min.Y - margin}, geom.Point{X: r.Max.X + margin, Y: r.Max.Y + margin}}
}

func (r Rect) extend(points []geom.Point) Rect {
	for _, p := range points {
		r.Min = geom.Point{X: min(r.Min.X, p.X), Y: min(r.Min.Y, p.Y)}
		r.Max = geom.Point{X: max(r.Max.X, p.X), Y: max(r.Max.Y, p.Y)}
	}
	return r
}

func noRect() Rect { return RectOf(geom.EmptyBox()) }

// Bounds returns the least rectangle around the shape.
func (s *Shape) Bounds() Rect {
	bounds := noRect()
	for _, outline := range s.Outlines {
		bounds = bounds.extend(outline)
	}
	for _, line := range s.Lines {
		bounds = bounds.extend(line)
	}
	return bounds
}

func (s *Shape) isEmpty() bool { return len(s.Outlines)+len(s.Lines) == 0 }

func newShape(model int, e *building.Element, layer Layer) Shape {
	return Shape{GUID: e.GUID, Class: e.Class, Name: e.Name, Model: model, Role: building.RoleOf(e), Layer: layer}
}

// paintRank puts floors under rooms, and services over everything.
func (s *Shape) paintRank() int {
	switch {
	case s.Layer == Beyond && (s.Role == building.Slab || s.Role == building.Covering):
		return 0
	case s.Layer == Room:
		return 1
	case s.Layer == Beyond:
		return 2
	case s.Role == building.Service:
		return 5
	case s.Layer == Above:
		return 3
	default:
		return 4
	}
}

func (d *Drawing) sortShapes() {
	slices.SortStableFunc(d.Shapes, func(a, b Shape) int {
		return cmp.Or(cmp.Compare(a.paintRank(), b.paintRank()), cmp.Compare(a.nearness, b.nearness))
	})
}

// bounds frames the building, and lets the terrain under it run off the sheet.
func (d *Drawing) bounds() Rect {
	framed := slices.DeleteFunc(slices.Clone(d.Shapes), func(s Shape) bool { return s.Class == "IfcSite" || s.Class == "IfcGeographicElement" })
	if len(framed) == 0 {
		framed = d.Shapes
	}
	bounds := noRect()
	for i := range framed {
		shape := framed[i].Bounds()
		bounds = bounds.extend([]geom.Point{shape.Min, shape.Max})
	}
	if math.IsInf(bounds.Min.X, 0) {
		return Rect{}
	}
	return bounds
}
