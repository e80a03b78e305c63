// Package plenum builds small models of services and what they run into, for
// the tests of the routing engine. An element's name is also its GlobalId.
package plenum

import (
	"fmt"
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// A Model is built on its own axes, and placed in the world by Placement.
type Model struct {
	building.Model
	Placement geom.Transform
}

// New returns an empty model on the world's axes.
func New() *Model { return &Model{Placement: geom.Identity()} }

// Turned returns an empty model that is turned in plan, thousands of kilometres from the origin.
func Turned(degrees float64) *Model {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return &Model{Placement: geom.Transform{
		X: geom.Vec{X: cos, Y: sin}, Y: geom.Vec{X: -sin, Y: cos}, Z: geom.Vec{Z: 1}, Origin: geom.Vec{X: 512_345.678, Y: 5_012_345.678, Z: 40},
	}}
}

// World returns the model's points in the world.
func (m *Model) World(points ...mep.Point) []mep.Point {
	placed := make([]mep.Point, len(points))
	for i, p := range points {
		placed[i] = mep.PointAt(m.Placement.Apply(p.Vec()))
	}
	return placed
}

// Site indexes the model.
func (m *Model) Site() *mep.Site { return mep.NewSite(&m.Model) }

// Add adds an element. The pointer is good until the next is added.
func (m *Model) Add(class, name string, meshes ...*geom.Mesh) *building.Element {
	e := building.Element{GUID: name, Class: class, Name: name, Box: geom.EmptyBox()}
	for _, mesh := range meshes {
		part := geom.Instance{Mesh: mesh, Placement: m.Placement}
		e.Parts, e.Box = append(e.Parts, part), e.Box.Union(part.Box())
	}
	m.Elements = append(m.Elements, e)
	return &m.Elements[len(m.Elements)-1]
}

// Block adds a box between two corners.
func (m *Model) Block(class, name string, low, high mep.Point) *building.Element {
	return m.Add(class, name, geom.BoxMesh(geom.Box{Min: low.Vec(), Max: high.Vec()}))
}

// Straight adds a length of a service, without ports.
func (m *Model) Straight(class, name string, section mep.Section, from, to mep.Point) *building.Element {
	bar := mep.Bar{From: from.Vec(), To: to.Vec(), Section: section}
	bar.Side = mep.LevelSide(bar.Ahead())
	return m.Add(class, name, bar.Piece().Mesh())
}

// Duct adds duct pieces that are already in the world, without ports.
func (m *Model) Duct(name string, pieces []mep.Piece) {
	placement := m.Placement
	m.Placement = geom.Identity()
	for i, piece := range pieces {
		class := "IfcDuctFitting"
		if piece.Kind == mep.Straight {
			class = "IfcDuctSegment"
		}
		m.Add(class, fmt.Sprintf("%s%d", name, i+1), piece.Mesh())
	}
	m.Placement = placement
}

// Bent adds a duct with elbows through the given corners. Its pieces are named name1, name2 and so on.
func (m *Model) Bent(name string, section mep.Section, corners ...mep.Point) {
	run := mep.Run{Section: section, Points: m.World(corners...)}
	station := 0.0
	for i := range len(corners) - 1 {
		span := run.Points[i+1].Vec().Sub(run.Points[i].Vec())
		run.Sides = append(run.Sides, mep.PointAt(mep.LevelSide(span.Unit())))
		if i > 0 {
			run.Members = append(run.Members, mep.Member{Fitting: true, From: station - section.Width, To: station + section.Width})
		}
		station += span.Length()
	}
	m.Duct(name, run.Between(0, station))
}

// Remove takes out the named element.
func (m *Model) Remove(name string) {
	for i := range m.Elements {
		if m.Elements[i].Name == name {
			m.Elements = append(m.Elements[:i:i], m.Elements[i+1:]...)
			return
		}
	}
}

// Bay adds a floor at height 0, a slab overhead at 4 m, and the 400 × 200 duct
// "D" from x = 0 to 10 at y = 0 and height 3, which carries 400 L/s.
func (m *Model) Bay() *Model {
	m.Block("IfcSlab", "floor", mep.Point{-5, -8, -0.2}, mep.Point{15, 8, 0})
	m.Block("IfcSlab", "slab", mep.Point{-5, -8, 4}, mep.Point{15, 8, 4.2})
	duct := m.Straight("IfcDuctSegment", "D", mep.Rectangle(0.4, 0.2), mep.Point{0, 0, 3}, mep.Point{10, 0, 3})
	duct.Properties = []building.Property{{Name: "Flow", Value: "0.4", Unit: "m³/s"}}
	return m
}

// Beam adds the beam "B" across the bay at x = 5, from height 2.95 to 3.35 and y = -1 to 1.
func (m *Model) Beam() *Model {
	m.Block("IfcBeam", "B", mep.Point{4.9, -1, 2.95}, mep.Point{5.1, 1, 3.35})
	return m
}
