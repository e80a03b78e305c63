package models

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Point is a place on plan, as actions give and take it.
type Point struct {
	X float64 `json:"x" unit:"m" minimum:"-1e9" maximum:"1e9"`
	Y float64 `json:"y" unit:"m" minimum:"-1e9" maximum:"1e9"`
}

// A Vec is a place in the project's metres, with Z up.
type Vec struct {
	X float64 `json:"x" unit:"m" minimum:"-1e9" maximum:"1e9"`
	Y float64 `json:"y" unit:"m" minimum:"-1e9" maximum:"1e9"`
	Z float64 `json:"z" unit:"m" minimum:"-1e9" maximum:"1e9"`
}

// A Rect is a window on a drawing.
type Rect struct {
	Min Point `json:"min"`
	Max Point `json:"max"`
}

// A Box is aligned with the project's axes.
type Box struct {
	Min Vec `json:"min"`
	Max Vec `json:"max"`
}

// Round keeps a tenth of a millimetre, which is all that a reply needs.
func Round(metres float64) float64 {
	// Adding zero turns a negative zero into a plain one.
	return math.Round(metres*1e4)/1e4 + 0
}

// PointOf returns p, rounded.
func PointOf(p geom.Point) Point { return Point{Round(p.X), Round(p.Y)} }

// VecOf returns v, rounded.
func VecOf(v geom.Vec) Vec { return Vec{Round(v.X), Round(v.Y), Round(v.Z)} }

// BoxOf returns b, rounded. An empty box becomes the zero Box.
func BoxOf(b geom.Box) Box {
	if b.IsEmpty() {
		return Box{}
	}
	return Box{VecOf(b.Min), VecOf(b.Max)}
}

// Geom returns p for the engines.
func (p Point) Geom() geom.Point { return geom.Point(p) }

// Geom returns v for the engines.
func (v Vec) Geom() geom.Vec { return geom.Vec(v) }

// Geom returns b for the engines, whichever way round its corners are.
func (b Box) Geom() geom.Box { return geom.EmptyBox().Extend(b.Min.Geom()).Extend(b.Max.Geom()) }
