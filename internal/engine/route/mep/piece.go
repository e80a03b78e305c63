package mep

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// shortest is the least length worth making a piece of.
const shortest = 0.002

// A PieceKind is a straight or a kind of fitting.
type PieceKind string

// The kinds of piece.
const (
	Straight   PieceKind = "straight"
	Bend       PieceKind = "bend"
	Transition PieceKind = "transition"
)

// A Piece is one part that a fitter would hang, from port to port.
type Piece struct {
	Kind    PieceKind `json:"kind"`
	From    Point     `json:"from"`
	To      Point     `json:"to"`
	Ahead   Point     `json:"ahead" doc:"The direction at From"`
	Side    Point     `json:"side" doc:"The direction of the section's width at From"`
	Section Section   `json:"section"`
	Outlet  Section   `json:"outlet" doc:"The section at To, which differs in a transition"`
	Centre  Point     `json:"centre,omitzero" doc:"What a bend turns about"`
	Degrees float64   `json:"degrees,omitempty"`
	Kept    bool      `json:"kept,omitempty" doc:"True for what is left of a straight that was cut"`
}

func straight(from, to, side geom.Vec, section Section) Piece {
	return Piece{
		Kind: Straight, From: PointAt(from), To: PointAt(to), Ahead: PointAt(to.Sub(from).Unit()), Side: PointAt(side),
		Section: section, Outlet: section,
	}
}

// Piece returns the bar as a straight.
func (b Bar) Piece() Piece { return straight(b.From, b.To, b.Side, b.Section) }

// bend returns the arc that starts and ends tangent metres from a corner.
func bend(corner, in, out, side geom.Vec, tangent float64, section Section) Piece {
	axis, angle := turn(in, out, side)
	from := corner.Sub(in.Scale(tangent))
	return Piece{
		Kind: Bend, From: PointAt(from), To: PointAt(corner.Add(out.Scale(tangent))), Ahead: PointAt(in), Side: PointAt(side),
		Section: section, Outlet: section, Degrees: angle * 180 / math.Pi,
		Centre: PointAt(from.Add(axis.Cross(in).Scale(tangent / math.Tan(angle/2)))),
	}
}

// turn returns the axis and angle that take in to out. A reversal turns about side.
func turn(in, out, side geom.Vec) (axis geom.Vec, radians float64) {
	cross := in.Cross(out)
	radians = math.Atan2(cross.Length(), in.Dot(out))
	if cross.Length() < 1e-9 {
		return side, radians
	}
	return cross.Unit(), radians
}

// Radius returns a bend's centreline radius.
func (p Piece) Radius() float64 { return p.Centre.Vec().Sub(p.From.Vec()).Length() }

// Radians returns a bend's angle.
func (p Piece) Radians() float64 { return p.Degrees * math.Pi / 180 }

// Axis returns the direction that a bend turns about.
func (p Piece) Axis() geom.Vec { return p.Ahead.Vec().Cross(p.Centre.Vec().Sub(p.From.Vec())).Unit() }

// Across returns a bend's section in the plane of the turn, and at right angles to it.
func (p Piece) Across() (inPlane, outOfPlane float64) {
	return across(p.Section, p.Side.Vec(), p.Axis())
}

func across(section Section, side, axis geom.Vec) (inPlane, outOfPlane float64) {
	if math.Abs(axis.Dot(side)) > math.Sqrt2/2 {
		return section.Height, section.Width
	}
	return section.Width, section.Height
}

// Length returns the length of the centreline.
func (p Piece) Length() float64 {
	if p.Kind == Bend {
		return p.Radius() * p.Radians()
	}
	return p.To.Vec().Sub(p.From.Vec()).Length()
}

// Frame returns the cut across the piece at a share of its length: X along the width, Z ahead.
func (p Piece) Frame(share float64) geom.Transform {
	from, ahead, side := p.From.Vec(), p.Ahead.Vec(), p.Side.Vec()
	origin := from.Lerp(p.To.Vec(), share)
	if p.Kind == Bend {
		axis, angle, centre := p.Axis(), share*p.Radians(), p.Centre.Vec()
		origin = centre.Add(from.Sub(centre).Rotated(axis, angle))
		ahead, side = ahead.Rotated(axis, angle), side.Rotated(axis, angle)
	}
	return geom.Transform{X: side, Y: ahead.Cross(side), Z: ahead, Origin: origin}
}

// Mesh returns the piece as a closed solid in the world.
func (p Piece) Mesh() *geom.Mesh {
	count, steps := 4, 1
	if p.Section.Shape == Circular || p.Outlet.Shape == Circular {
		count = 16
	}
	if p.Kind == Bend {
		steps = max(1, int(math.Round(p.Degrees/11.25)))
	}
	mesh := &geom.Mesh{Closed: true}
	for step := range steps + 1 {
		frame, section := p.Frame(float64(step)/float64(steps)), p.Section
		if step == steps {
			section = p.Outlet
		}
		for _, corner := range section.outline(count) {
			mesh.Vertices = append(mesh.Vertices, frame.Apply(geom.Vec{X: corner.X, Y: corner.Y}))
		}
	}
	n, last := int32(count), int32(count*steps)
	for a := range last {
		b := a - a%n + (a+1)%n
		mesh.Triangles = append(mesh.Triangles, [3]int32{a, b, b + n}, [3]int32{a, b + n, a + n})
	}
	for i := int32(1); i < n-1; i++ {
		mesh.Triangles = append(mesh.Triangles, [3]int32{0, i + 1, i}, [3]int32{last, last + i, last + i + 1})
	}
	return mesh
}

// Instance returns the piece's mesh in its place.
func (p Piece) Instance() geom.Instance {
	return geom.Instance{Mesh: p.Mesh(), Placement: geom.Identity()}
}

// BodyOf returns pieces ready for exact tests, and their bounds.
func BodyOf(pieces ...Piece) (*clash.Body, geom.Box) {
	parts, box := make([]geom.Instance, len(pieces)), geom.EmptyBox()
	for i, piece := range pieces {
		parts[i] = piece.Instance()
		box = box.Union(parts[i].Box())
	}
	return clash.NewBody(parts), box
}
