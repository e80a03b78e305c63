package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// A Grain says how finely, and for how long, a lattice is searched.
type Grain struct {
	faces   int     // lines along each axis that graze an obstacle
	spacing float64 // the widest gap between lines
	budget  int     // states to expand
	haste   float64 // weighs the estimate, trading a little length for far fewer states
}

// Grains returns the lattices to try in turn, cheapest first. The third is
// evenly fine: among thousands of obstacles, no choice of faces covers every gap.
func Grains() []Grain {
	return []Grain{
		{faces: 12, spacing: 0.5, budget: 20_000, haste: 1.3},
		{faces: 32, spacing: 0.3, budget: 80_000, haste: 1.5},
		{faces: 0, spacing: 0.075, budget: 80_000, haste: 1.5},
		{faces: 96, spacing: 0.15, budget: 150_000, haste: 2.5},
	}
}

// A node is a crossing of three lines, by their numbers.
type node [3]int16

// A lattice is the lines on which a route of square bends may run. The best
// route grazes obstacles, so the lines are drawn where a section just clears one.
type lattice struct {
	*Space
	lines [3][]float64
	// edges remembers, for each node, axis and way of holding the section,
	// whether the straight to the next node is clear.
	edges []edge
}

// edgesPerNode counts three axes, and two ways to hold the section along each.
const edgesPerNode = 6

type edge uint8

const (
	untested edge = iota
	clearEdge
	blockedEdge
)

func newLattice(s *Space, grain Grain) *lattice {
	l := &lattice{Space: s}
	centre := geom.Vec{X: (s.first + s.last) / 2}
	nearest := slices.Clone(s.solids)
	slices.SortStableFunc(nearest, func(a, b *solid) int {
		// What has stopped most routes so far matters most.
		return cmp.Or(cmp.Compare(b.stops, a.stops), cmp.Compare(distanceTo(a.box, centre), distanceTo(b.box, centre)))
	})
	for axis := range 3 {
		l.lines[axis] = l.draw(axis, nearest, grain)
	}
	l.edges = make([]edge, len(l.lines[0])*len(l.lines[1])*len(l.lines[2])*edgesPerNode)
	return l
}

func (l *lattice) draw(axis int, nearest []*solid, grain Grain) []float64 {
	low, high := l.region.Min.Coordinate(axis), l.region.Max.Coordinate(axis)
	var lines []float64
	add := func(value, apart float64) {
		if value >= low && value <= high && !slices.ContainsFunc(lines, func(line float64) bool { return math.Abs(line-value) < apart }) {
			lines = append(lines, value)
		}
	}
	add(l.leg.Origin.Coordinate(axis), slack/3)
	if axis == 2 && l.isGraded() {
		return lines
	}
	section := l.scene.Run.Section
	for _, leg := range l.legs {
		add(leg.Origin.Coordinate(axis), slack/3)
		// The first and last places at which a bend of either kind fits on the leg.
		for _, size := range []float64{section.Height, section.Width} {
			room := mep.RadiusRatios(l.scene.Run.Service)[0]*size + joint + slack
			add(leg.At(max(leg.Start, l.from)+room).Coordinate(axis), slack)
			add(leg.At(min(leg.End, l.to)-room).Coordinate(axis), slack)
		}
	}
	if axis == 2 && l.world.Z.Z > 0.999 {
		add(l.lowest-l.world.Origin.Z+section.Height/2+slack, slack)
	}
	limit := len(lines) + grain.faces
	for _, solid := range nearest {
		for _, size := range []float64{section.Height, section.Width} {
			if reach := size/2 + solid.margin + slack/3; len(lines) < limit {
				add(solid.box.Min.Coordinate(axis)-reach, 0.01)
				add(solid.box.Max.Coordinate(axis)+reach, 0.01)
			}
		}
	}
	const mostEvenLines = 160 // bounds the memory that a wide reach takes
	spacing := max(grain.spacing, (high-low)/mostEvenLines)
	for value := low; value <= high; value += spacing / 2 {
		add(value, spacing*0.6)
	}
	slices.Sort(lines)
	return lines
}

func (l *lattice) position(n node) geom.Vec {
	return geom.Vec{X: l.lines[0][n[0]], Y: l.lines[1][n[1]], Z: l.lines[2][n[2]]}
}

// A heading is a direction along an axis, and the axis on which the section's width lies.
type heading struct{ axis, sign, width int8 }

func (h heading) direction() geom.Vec { return unit(h.axis).Scale(float64(h.sign)) }

// advance returns the next node along a heading, if the straight to it is clear.
func (l *lattice) advance(n node, h heading) (node, bool) {
	next := n
	next[h.axis] += int16(h.sign)
	if next[h.axis] < 0 || int(next[h.axis]) >= len(l.lines[h.axis]) {
		return n, false
	}
	lower := n
	if h.sign < 0 {
		lower = next
	}
	known := l.edgeFrom(lower, h)
	if *known == untested {
		*known = blockedEdge
		if l.clearStraight(l.position(n), l.position(next), unit(h.width), l.scene.Run.Section) {
			*known = clearEdge
		}
	}
	return next, *known == clearEdge
}

// edgeFrom returns the edge that runs forwards from n along a heading's axis.
func (l *lattice) edgeFrom(n node, h heading) *edge {
	number := (int(n[0])*len(l.lines[1])+int(n[1]))*len(l.lines[2]) + int(n[2])
	index := number*edgesPerNode + 2*int(h.axis)
	if h.width == (h.axis+1)%3 {
		index++
	}
	return &l.edges[index]
}

// headingOf returns a leg's heading, if it lies along an axis.
func (l *lattice) headingOf(leg mep.Leg) (heading, bool) {
	var h heading
	aligned := false
	for axis := range int8(3) {
		if along := leg.Ahead.Dot(unit(axis)); math.Abs(along) > 1-1e-7 {
			h.axis, h.sign, aligned = axis, int8(math.Round(along)), true
		}
		if math.Abs(leg.Side.Dot(unit(axis))) > 0.7 {
			h.width = axis
		}
	}
	return l.settled(h), aligned
}

// settled gives a round or square section, which may be held either way, one way only.
func (l *lattice) settled(h heading) heading {
	if section := l.scene.Run.Section; section.Width == section.Height {
		h.width = (h.axis + 1) % 3
	}
	return h
}

func unit(axis int8) geom.Vec { return [3]geom.Vec{ahead, left, up}[axis] }

// gapTo returns the move along each axis that takes p into b.
func gapTo(b geom.Box, p geom.Vec) geom.Vec {
	return geom.Vec{
		X: min(max(p.X, b.Min.X), b.Max.X),
		Y: min(max(p.Y, b.Min.Y), b.Max.Y),
		Z: min(max(p.Z, b.Min.Z), b.Max.Z),
	}.Sub(p)
}

func distanceTo(b geom.Box, p geom.Vec) float64 { return gapTo(b, p).Length() }
