// Package insight answers questions about a room without changing it: where
// things are, how far apart, how it feels, and whether a claim about it is true.
package insight

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// A Thing is anything in a room that can be pointed at.
type Thing struct {
	ID     string
	Box    layout.Rect
	Facing layout.Point   // zero if it has no front
	Line   *plane.Segment // of a wall, a door or a window
	Piece  bool
	names  []string // what else people call it
}

// Things lists the pieces, then the doors, windows, walls, sockets, columns and the centre.
func Things(room *layout.Room) []Thing {
	var things []Thing
	for _, piece := range room.Pieces {
		it := piece.Item()
		things = append(things, Thing{
			ID:     it.ID,
			Box:    it.Box,
			Facing: it.Facing,
			Piece:  true,
			names:  []string{piece.Title(), piece.Kind},
		})
	}
	shell := room.Shell()
	for _, gap := range slices.Concat(shell.Doors, shell.Windows) {
		noun, _, _ := strings.Cut(gap.ID, "-")
		things = append(things, Thing{
			ID:     gap.ID,
			Box:    gap.Box(),
			Facing: gap.Inward,
			Line:   &gap.Segment,
			names:  []string{noun, gap.Wall + " " + noun},
		})
	}
	for _, wall := range shell.Walls {
		things = append(things, Thing{
			ID:     wall.Name + " wall",
			Box:    wall.Box(),
			Facing: wall.Inward,
			Line:   &wall.Segment,
			names:  []string{wall.Name},
		})
	}
	for i, socket := range room.Sockets {
		things = append(things, Thing{
			ID:    fmt.Sprintf("socket-%d", i+1),
			Box:   plane.Around(socket, 0, 0),
			names: []string{"socket", "outlet"},
		})
	}
	for i, column := range room.Columns {
		things = append(things, Thing{ID: fmt.Sprintf("column-%d", i+1), Box: column, names: []string{"column"}})
	}
	return append(things, Thing{ID: "centre", Box: plane.Around(Middle(room), 0, 0), names: []string{"center", "middle"}})
}

// Middle returns the centre of the room's bounds if that is well on the floor,
// and otherwise the point of the floor that is farthest from the walls.
func Middle(room *layout.Room) layout.Point {
	shell := room.Shell()
	if centre := shell.Bounds.Centre(); shell.Holds(plane.Around(centre, 2*layout.MinSide, 2*layout.MinSide)) {
		return centre
	}
	return widest(shell, nil)
}

// OpenFloor returns the point with the most free floor around it, where a room's name can be written.
func OpenFloor(room *layout.Room) layout.Point { return widest(room.Shell(), room.Items()) }

func widest(shell *layout.Shell, items []layout.Item) layout.Point {
	const samples = 20
	centre := shell.Bounds.Centre()
	best, most := centre, -layout.MaxSide
	for i := range samples * samples {
		p := plane.Pt(shell.Bounds.X+shell.Bounds.W*layout.Cm(i%samples)/samples, shell.Bounds.Y+shell.Bounds.D*layout.Cm(i/samples)/samples)
		_, gap := shell.NearestWall(plane.Around(p, 0, 0))
		for k := range items {
			if items[k].Is(layout.Solid) {
				gap = min(gap, items[k].Box.DistanceTo(p))
			}
		}
		for _, door := range shell.Doors {
			gap = min(gap, door.Middle().DistanceTo(p)-door.Width)
		}
		gap -= p.DistanceTo(centre) / 100
		if gap > most && shell.Outline.Contains(p) {
			best, most = p.Tidy(), gap
		}
	}
	return best
}

// Meant returns the things that a name can mean: one for an id in any spelling,
// and otherwise all that have that label, kind or description.
func Meant(things []Thing, name string) []Thing {
	slug := strings.TrimPrefix(layout.Slug(name), "the_")
	for _, thing := range things {
		if layout.Slug(thing.ID) == slug {
			return []Thing{thing}
		}
	}
	for _, words := range [][]string{{slug}, layout.KindsMeant(slug)} {
		matches := slices.DeleteFunc(slices.Clone(things), func(thing Thing) bool {
			return !slices.ContainsFunc(thing.names, func(known string) bool { return slices.Contains(words, layout.Slug(known)) })
		})
		if len(matches) > 0 {
			return matches
		}
	}
	return nil
}

// Toward returns the point of the thing that someone at from would look at.
func (t Thing) Toward(from layout.Point) layout.Point {
	if strings.HasSuffix(t.ID, " wall") && t.Line != nil {
		return t.Line.Nearest(from)
	}
	return t.Box.Centre()
}

// A Measurement is how two things stand to each other.
type Measurement struct {
	From, To layout.Point
	Distance layout.Cm // between centres; to a wall, the perpendicular
	Gap      layout.Cm // between edges
	Angle    float64   // by which the first is turned from the second, if it has a front
	Faces    bool      // it has one
}

// Measure measures from one thing to another.
func Measure(a, b Thing) Measurement {
	m := Measurement{From: a.Toward(b.Box.Centre()), Gap: a.Box.GapTo(b.Box), Faces: a.Facing != layout.Point{}}
	m.To = b.Toward(m.From)
	m.Distance = m.From.DistanceTo(m.To)
	m.Angle = plane.Degrees(plane.Cosine(m.From, a.Facing, m.To))
	switch {
	case a.Line != nil && b.Line == nil:
		m.Gap = a.Line.GapTo(b.Box)
	case b.Line != nil && a.Line == nil:
		m.Gap = b.Line.GapTo(a.Box)
	}
	return m
}

// A Claim is a figure that someone states about two things.
type Claim struct {
	Measure string // distance, gap or angle
	Value   float64
}

// Check returns the true figure, and whether the claim is near enough to it.
func (c Claim) Check(m Measurement) (actual float64, holds bool) {
	const lengthSlack, distanceShare, gapShare, angleSlack = 15, 0.12, 0.15, 6
	actual, slack := float64(m.Distance), max(lengthSlack, distanceShare*float64(m.Distance))
	switch c.Measure {
	case "gap":
		actual, slack = float64(m.Gap), max(lengthSlack, gapShare*float64(m.Gap))
	case "angle":
		actual, slack = m.Angle, angleSlack
	}
	return actual, c.Value >= actual-slack && c.Value <= actual+slack
}
