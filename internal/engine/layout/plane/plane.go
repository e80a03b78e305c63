// Package plane is the geometry of a floor plan, in centimetres. X runs east
// and Y south, as on the page. Shapes that only touch do not overlap.
package plane

import (
	"fmt"
	"math"
	"strconv"
)

// Cm is a length in centimetres.
type Cm float64

// Slack absorbs rounding: lengths closer than this are equal.
const Slack Cm = 0.004

// Inch is exact by definition.
const Inch Cm = 2.54

// Abs returns the size of c.
func (c Cm) Abs() Cm { return Cm(math.Abs(float64(c))) }

// Round returns the multiple of step nearest to c.
func (c Cm) Round(step Cm) Cm {
	return (Cm(math.Round(float64(c/step))) * step).Tidy()
}

// Tidy rounds to a tenth of a millimetre, the finest length that a plan keeps.
func (c Cm) Tidy() Cm { return Cm(math.Round(float64(c)*100)/100) + 0 }

// Number spells c to the millimetre, without a unit.
func (c Cm) Number() string { return strconv.FormatFloat(float64(c.Round(0.1)), 'f', -1, 64) }

func (c Cm) String() string { return c.Number() + " cm" }

// FeetAndInches spells c to the nearest half inch, as in 13'-9 1/2".
func (c Cm) FeetAndInches() string {
	halves := int(math.Round(float64(c.Abs()/Inch) * 2))
	half := ""
	if halves%2 == 1 {
		half = " 1/2"
	}
	return fmt.Sprintf("%d'-%d%s\"", halves/24, halves%24/2, half)
}

// A Point is a position, or a direction of length 1.
type Point struct {
	X Cm `json:"x"`
	Y Cm `json:"y"`
}

// Pt makes a Point.
func Pt(x, y Cm) Point { return Point{X: x, Y: y} }

func (p Point) Add(q Point) Point     { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) Sub(q Point) Point     { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) Times(k Cm) Point      { return Point{p.X * k, p.Y * k} }
func (p Point) Dot(q Point) Cm        { return p.X*q.X + p.Y*q.Y }
func (p Point) Cross(q Point) Cm      { return p.X*q.Y - p.Y*q.X }
func (p Point) Length() Cm            { return Cm(math.Sqrt(float64(p.Dot(p)))) }
func (p Point) DistanceTo(q Point) Cm { return q.Sub(p).Length() }
func (p Point) Tidy() Point           { return Point{p.X.Tidy(), p.Y.Tidy()} }

// Clockwise turns a direction a quarter turn: south becomes west.
func (p Point) Clockwise() Point { return Point{-p.Y, p.X} }

// Step returns the point at a distance from p along a direction.
func (p Point) Step(direction Point, distance Cm) Point { return p.Add(direction.Times(distance)) }

// Unit returns the direction of p, or zero if it has none.
func (p Point) Unit() Point {
	length := p.Length()
	if length == 0 {
		return Point{}
	}
	return Point{p.X / length, p.Y / length}
}

// Turned rotates p clockwise on the page about the origin.
func (p Point) Turned(degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{p.X*Cm(cos) - p.Y*Cm(sin), p.X*Cm(sin) + p.Y*Cm(cos)}
}

// Cosine says how squarely something at from, looking along facing, faces to:
// 1 straight at it, -1 straight away.
func Cosine(from, facing, to Point) float64 {
	return float64(facing.Dot(to.Sub(from).Unit()))
}

// Degrees returns the angle with the given cosine.
func Degrees(cosine float64) float64 { return math.Acos(max(-1, min(1, cosine))) * 180 / math.Pi }

// Compass names the side of the page that a direction points to most.
func Compass(direction Point) string {
	switch {
	case direction.X.Abs() > direction.Y.Abs() && direction.X > 0:
		return "east"
	case direction.X.Abs() > direction.Y.Abs():
		return "west"
	case direction.Y > 0:
		return "south"
	}
	return "north"
}
