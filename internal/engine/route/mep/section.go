// Package mep describes a duct, pipe or tray and what surrounds it: the run as
// recovered from a model, the scene that it must fit in, and a proposal laid
// out as straights and fittings. It neither searches nor judges, so the search
// and the checker can both stand on it. Lengths are metres in the world.
package mep

import (
	"errors"
	"fmt"
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Point is a position or a direction as x, y, z.
type Point [3]float64

// PointAt converts a vector.
func PointAt(v geom.Vec) Point { return Point{v.X, v.Y, v.Z} }

// Vec converts the point for arithmetic.
func (p Point) Vec() geom.Vec { return geom.Vec{X: p[0], Y: p[1], Z: p[2]} }

// Rounded returns the point to the nearest millimetre.
func (p Point) Rounded() Point { return Point{Round(p[0]), Round(p[1]), Round(p[2])} }

// Round keeps three decimals, which for a length is millimetres.
func Round(value float64) float64 {
	// Adding zero turns a negative zero into a plain one.
	return math.Round(value*1000)/1000 + 0
}

// Millimetres words a length for a message.
func Millimetres(metres float64) string { return fmt.Sprintf("%.0f mm", Round(metres)*1000) }

// A Shape is the form of a cross-section.
type Shape string

// The shapes of a section. A flat oval counts as the rectangle around it.
const (
	Rectangular Shape = "rectangular"
	Circular    Shape = "round"
)

// A Section is the outside of a run, without insulation. A round one has its
// diameter as both width and height.
type Section struct {
	Shape  Shape   `json:"shape" enum:"rectangular,round"`
	Width  float64 `json:"width" doc:"Metres; the diameter if round"`
	Height float64 `json:"height" doc:"Metres; the diameter if round"`
}

// Rectangle returns a rectangular section.
func Rectangle(width, height float64) Section { return Section{Rectangular, width, height} }

// Circle returns a round section.
func Circle(diameter float64) Section { return Section{Circular, diameter, diameter} }

// Area returns square metres.
func (s Section) Area() float64 {
	if s.Shape == Circular {
		return math.Pi * s.Width * s.Width / 4
	}
	return s.Width * s.Height
}

// Perimeter returns the length of the outline.
func (s Section) Perimeter() float64 {
	if s.Shape == Circular {
		return math.Pi * s.Width
	}
	return 2 * (s.Width + s.Height)
}

// Grown returns the section with margin added on every side.
func (s Section) Grown(margin float64) Section {
	return Section{s.Shape, s.Width + 2*margin, s.Height + 2*margin}
}

// Same reports whether two sections agree to within what exporters round.
func (s Section) Same(other Section) bool {
	return s.Shape == other.Shape && math.Abs(s.Width-other.Width) < 0.0025 && math.Abs(s.Height-other.Height) < 0.0025
}

func (s Section) String() string {
	if s.Shape == Circular {
		return fmt.Sprintf("Ø%.0f mm", s.Width*1000)
	}
	return fmt.Sprintf("%.0f × %.0f mm", s.Width*1000, s.Height*1000)
}

func (s Section) validate() error {
	switch {
	case s.Shape != Rectangular && s.Shape != Circular:
		return fmt.Errorf("the section's shape is %q; choose rectangular or round", s.Shape)
	case !(s.Width >= 0.005 && s.Width <= 5 && s.Height >= 0.005 && s.Height <= 5):
		return fmt.Errorf("the section is %g by %g; give metres, from 0.005 to 5", s.Width, s.Height)
	case s.Shape == Circular && s.Width != s.Height:
		return errors.New("a round section needs its diameter as both width and height")
	}
	return nil
}

// outline returns count points around the section, anticlockwise. Count is 4 or a multiple of 8.
func (s Section) outline(count int) []geom.Point {
	points := make([]geom.Point, count)
	for i := range points {
		y, x := math.Sincos(math.Pi/4 + 2*math.Pi*float64(i)/float64(count))
		if s.Shape == Rectangular {
			reach := max(math.Abs(x), math.Abs(y))
			x, y = x/reach, y/reach
		}
		points[i] = geom.Point{X: x * s.Width / 2, Y: y * s.Height / 2}
	}
	return points
}
