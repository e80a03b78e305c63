package draw

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// Shell draws the walls with their doors and windows, the columns and the sockets.
func Shell(room *layout.Room) []Shape {
	shell := room.Shell()
	var shapes []Shape
	for _, wall := range shell.Walls {
		shapes = append(shapes, masonry(shell, wall)...)
	}
	for _, column := range shell.Columns {
		shapes = append(shapes, closed(Wall, column.Outline()...))
	}
	for _, window := range shell.Windows {
		shapes = append(shapes, closed(Window, window.Sweep(window.Inward, -layout.WallThickness)...))
		for _, depth := range []layout.Cm{0.4, 0.6} {
			glass := window.Sweep(window.Inward, -depth*layout.WallThickness)
			shapes = append(shapes, line(Window, glass[2], glass[3]))
		}
	}
	for _, door := range shell.Doors {
		shapes = append(shapes, leaf(door)...)
	}
	for _, socket := range room.Sockets {
		wall, _ := shell.NearestWall(plane.Around(socket, 0, 0))
		centre, along := socket.Step(wall.Inward, 8), wall.Direction()
		shapes = append(shapes, closed(Socket, arc(centre, 5, 5, 0, 360)...))
		for _, side := range []layout.Cm{-1.8, 1.8} {
			foot := socket.Step(along, side)
			shapes = append(shapes, line(Socket, foot, foot.Step(wall.Inward, 15)))
		}
	}
	return shapes
}

// openingsOf returns the doors and windows of one wall, in order along it.
func openingsOf(shell *layout.Shell, wall layout.Wall) []layout.Gap {
	gaps := slices.DeleteFunc(slices.Concat(shell.Doors, shell.Windows), func(g layout.Gap) bool { return g.Wall != wall.Name })
	slices.SortFunc(gaps, func(a, b layout.Gap) int { return cmp.Compare(a.Offset, b.Offset) })
	return gaps
}

// masonry returns the solid stretches of a wall, mitred at the room's corners.
func masonry(shell *layout.Shell, wall layout.Wall) []Shape {
	outside := func(p layout.Point) layout.Point { return p.Step(wall.Inward, -layout.WallThickness) }
	mitre := func(corner layout.Point) layout.Point {
		for _, other := range shell.Walls {
			if bend := 1 + other.Inward.Dot(wall.Inward); other.Name != wall.Name && (other.A == corner || other.B == corner) && bend > 0.2 {
				return corner.Step(wall.Inward.Add(other.Inward), -layout.WallThickness/bend)
			}
		}
		return outside(corner)
	}
	var shapes []Shape
	inner, outer, reached := wall.A, mitre(wall.A), layout.Cm(0)
	for _, gap := range openingsOf(shell, wall) {
		if gap.Offset >= reached {
			shapes = append(shapes, closed(Wall, inner, gap.A, outside(gap.A), outer))
		}
		if gap.Offset+gap.Width > reached {
			inner, outer, reached = gap.B, outside(gap.B), gap.Offset+gap.Width
		}
	}
	return append(shapes, closed(Wall, inner, wall.B, mitre(wall.B), outer))
}

// leaf draws a door standing open. In a home, the room that it swings into draws it.
func leaf(door layout.Gap) []Shape {
	const thickness = 3.5
	hinge, latch, opens := door.A, door.B, door.Inward
	if door.Hinge == "end" {
		hinge, latch = latch, hinge
	}
	shut := latch.Sub(hinge).Unit()
	switch {
	case door.Swing == "slide":
		panel := plane.Segment{A: hinge.Step(opens, -4), B: hinge.Step(opens, -4).Step(shut, 0.6*door.Width)}
		return []Shape{closed(Door, panel.Sweep(opens, -thickness)...), line(Swing, panel.B, latch.Step(opens, -4))}
	case door.Swing == "out" && door.To != "":
		return nil
	case door.Swing == "out":
		hinge, opens = hinge.Step(opens, -layout.WallThickness), opens.Times(-1)
	}
	start := math.Atan2(float64(shut.Y), float64(shut.X)) * 180 / math.Pi
	open := plane.Segment{A: hinge, B: hinge.Step(opens, door.Width)}
	return []Shape{
		line(Swing, arc(hinge, door.Width, door.Width, start, start+90*float64(shut.Cross(opens)))...),
		closed(Door, open.Sweep(shut, thickness)...),
	}
}

// Dimensions returns a line for each wall's length and, nearer in, a chain
// through its openings. Step is the space that one row of figures takes; the
// drawing reaches two and a half steps beyond the walls.
func Dimensions(room *layout.Room, step layout.Cm, spell func(layout.Cm) string) (shapes []Shape, labels []Label) {
	shell := room.Shell()
	for _, wall := range shell.Walls {
		if wall.Length() < step {
			continue
		}
		stops := []layout.Cm{0, wall.Length()}
		chains := [][]layout.Cm{stops}
		for _, gap := range openingsOf(shell, wall) {
			stops = append(stops, gap.Offset, gap.Offset+gap.Width)
		}
		if len(stops) > 2 {
			slices.Sort(stops)
			chains = [][]layout.Cm{slices.CompactFunc(stops, func(a, b layout.Cm) bool { return (a - b).Abs() < 0.5 }), chains[0]}
		}
		for row, chain := range chains {
			s, l := dimensionChain(wall, chain, layout.WallThickness+step*layout.Cm(row+1), step, spell)
			shapes = append(shapes, s...)
			labels = append(labels, l...)
		}
	}
	return shapes, labels
}

func dimensionChain(wall layout.Wall, stops []layout.Cm, out, step layout.Cm, spell func(layout.Cm) string) (shapes []Shape, labels []Label) {
	along := wall.Direction()
	at := func(offset, out layout.Cm) layout.Point { return wall.A.Step(along, offset).Step(wall.Inward, -out) }
	tick := along.Add(along.Clockwise().Times(-1)).Times(step / 10)
	degrees := math.Atan2(float64(along.Y), float64(along.X)) * 180 / math.Pi
	if degrees > 45 {
		degrees -= 180 // figures read from the bottom or the right of the sheet
	}
	shapes = append(shapes, line(Dimension, at(-step/6, out), at(wall.Length()+step/6, out)))
	for i, stop := range stops {
		shapes = append(shapes,
			line(Dimension, at(stop, layout.WallThickness+step/4), at(stop, out+step/6)),
			line(Dimension, at(stop, out).Sub(tick), at(stop, out).Add(tick)))
		if i > 0 {
			length := stop - stops[i-1]
			above := plane.Pt(0, -step/3.2).Turned(degrees)
			labels = append(labels, Label{
				At:      at(stop-length/2, out).Add(above).Tidy(),
				Text:    spell(length),
				Degrees: degrees,
				Room:    length,
			})
		}
	}
	return shapes, labels
}
