// Package draw turns a room into lines and labels in the manner of an
// architect's plan. The page, the PDF and the DXF all show this one drawing.
package draw

import (
	"math"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// A Role says what a shape stands for, and so how it is inked.
type Role string

const (
	Wall      Role = "wall"     // cut through, so filled solid
	Door      Role = "door"     // the leaf
	Swing     Role = "swing"    // the arc that the leaf sweeps
	Window    Role = "window"   // frame and glass
	Socket    Role = "socket"   // the electrical symbol
	Body      Role = "body"     // a piece's outline, filled so that it hides the floor
	Detail    Role = "detail"   // lines on a piece
	Soft      Role = "soft"     // a rug
	Overhead  Role = "overhead" // above the cut, so dashed
	Dimension Role = "dimension"
)

// A Shape is a line through points.
type Shape struct {
	Role   Role
	Points []layout.Point
	Closed bool
}

// Path spells the shape as SVG path data, to the millimetre.
func (s Shape) Path() string {
	var path strings.Builder
	command := "M"
	for _, p := range s.Points {
		path.WriteString(command + p.X.Number() + " " + p.Y.Number())
		command = "L"
	}
	if s.Closed {
		path.WriteString("Z")
	}
	return path.String()
}

// A Label is text centred on a point, turned clockwise by some degrees.
type Label struct {
	At      layout.Point `json:"at"`
	Text    string       `json:"text"`
	Degrees float64      `json:"degrees"`
	Room    layout.Cm    `json:"room"` // the length that it has to fit in; zero for any
}

func line(role Role, points ...layout.Point) Shape { return Shape{Role: role, Points: points} }

func closed(role Role, points ...layout.Point) Shape {
	return Shape{Role: role, Points: points, Closed: true}
}

// arc returns points on an ellipse, between angles measured clockwise from east.
func arc(centre layout.Point, rx, ry layout.Cm, from, to float64) []layout.Point {
	steps := max(3, int(math.Abs(to-from)/360*min(64, 16+float64(max(rx, ry)))))
	points := make([]layout.Point, steps+1)
	for i := range points {
		unit := plane.Pt(1, 0).Turned(from + (to-from)*float64(i)/float64(steps))
		points[i] = plane.Pt(centre.X+unit.X*rx, centre.Y+unit.Y*ry)
	}
	return points
}

// Furniture draws the pieces where they stand, from the floor up.
func Furniture(room *layout.Room) []Shape {
	var shapes []Shape
	items := room.Items()
	for _, level := range []layout.Trait{layout.Rug, layout.Solid, layout.Overhead | layout.Blind} {
		for i := range items {
			it := &items[i]
			if !it.Is(level) {
				continue
			}
			for _, shape := range Symbol(it) {
				for k, p := range shape.Points {
					shape.Points[k] = it.Centre.Add(p.Turned(Angle(room, it)))
				}
				shapes = append(shapes, shape)
			}
		}
	}
	return shapes
}

// Angle returns the degrees by which a piece is drawn turned: its rotation,
// except that a blind follows a window in a slanting wall.
func Angle(room *layout.Room, it *layout.Item) float64 {
	if it.Is(layout.Blind) {
		for _, window := range room.Shell().Windows {
			if !window.Square() && window.ShadedBy(it) {
				return math.Atan2(float64(-window.Inward.X), float64(window.Inward.Y)) * 180 / math.Pi
			}
		}
	}
	return float64(it.Rotation)
}

// Tags numbers the pieces as the schedule does. A rug or an overhead fixture is
// tagged at a corner, since its middle usually has something else on it.
func Tags(room *layout.Room) []Label {
	var tags []Label
	for i, it := range room.Items() {
		tag := Label{At: it.Centre, Text: strconv.Itoa(i + 1)}
		switch {
		case it.Is(layout.Rug):
			tag.At = plane.Pt(it.Box.X, it.Box.Y).Step(plane.Pt(1, 1), -2)
		case it.Is(layout.Overhead):
			tag.At = plane.Pt(it.Box.Right(), it.Box.Bottom())
		}
		if it.Is(layout.Present) {
			tags = append(tags, tag)
		}
	}
	return tags
}
