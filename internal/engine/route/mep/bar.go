package mep

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Bar is a straight element reduced to its axis and the outside of its section.
type Bar struct {
	From, To geom.Vec
	Side     geom.Vec // the direction of the section's width
	Section  Section
}

// Ahead returns the direction from From to To.
func (b Bar) Ahead() geom.Vec { return b.To.Sub(b.From).Unit() }

// A face is all the surface that is parallel to one plane.
type face struct {
	normal geom.Vec
	area   float64
}

// FitBar finds the axis of an element that is a prism: a solid bar, a hollow
// tube or loose faces. Its ports settle the direction if it has them. Otherwise
// the axis is the one along which the least surface is seen.
func FitBar(e *building.Element) (Bar, bool) {
	faces := facesOf(e.Parts)
	if len(faces) < 2 {
		return Bar{}, false
	}
	var best Bar
	longest := 0.0
	for i, a := range e.Ports {
		for _, b := range e.Ports[:i] {
			span := a.Position.Sub(b.Position)
			if _, ok := endArea(faces, span.Unit()); !ok || span.Length() <= longest {
				continue
			}
			bar := barAlong(e.Parts, faces, span.Unit())
			if bar.To.Sub(bar.From).Length() < span.Length()+bar.Section.Width {
				best, longest = bar.throughPorts(b.Position, a.Position), span.Length()
			}
		}
	}
	if longest > 0 {
		return best, true
	}
	var axis geom.Vec
	least := math.Inf(1)
	for _, candidate := range candidateAxes(faces) {
		if area, ok := endArea(faces, candidate); ok && area < least {
			axis, least = candidate, area
		}
	}
	if math.IsInf(least, 1) {
		return Bar{}, false
	}
	return barAlong(e.Parts, faces, axis), true
}

// BarAlong is FitBar for a known axis.
func BarAlong(e *building.Element, axis geom.Vec) (Bar, bool) {
	faces := facesOf(e.Parts)
	if _, ok := endArea(faces, axis); !ok {
		return Bar{}, false
	}
	return barAlong(e.Parts, faces, axis), true
}

// readings returns the bars that an element could be, likeliest first. A solid
// box without ports has three, and only its neighbours can tell which is meant.
func readings(e *building.Element) []Bar {
	bar, ok := FitBar(e)
	if !ok {
		return nil
	}
	bars := []Bar{bar}
	if len(e.Ports) < 2 && bar.Section.Shape == Rectangular {
		for _, axis := range []geom.Vec{bar.Side, bar.Ahead().Cross(bar.Side)} {
			if other, ok := BarAlong(e, axis); ok {
				bars = append(bars, other)
			}
		}
	}
	return bars
}

// MainNormal returns the direction that most of an element's surface faces: through a wall or a slab.
func MainNormal(e *building.Element) geom.Vec {
	faces := facesOf(e.Parts)
	if len(faces) == 0 {
		return geom.Vec{}
	}
	return faces[0].normal
}

// facesOf returns the faces, largest first.
func facesOf(parts []geom.Instance) []face {
	var faces []face
	known := map[[3]int]int{}
	for t := range Triangles(parts) {
		cross := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
		if cross.Length() < 1e-10 {
			continue
		}
		normal := cross.Unit()
		// Opposite faces are one; the odd direction keeps common normals off the fence.
		if normal.Dot(geom.Vec{X: 0.83, Y: 0.47, Z: 0.29}) < 0 {
			normal = normal.Scale(-1)
		}
		key := [3]int{int(math.Round(normal.X * 200)), int(math.Round(normal.Y * 200)), int(math.Round(normal.Z * 200))}
		if _, ok := known[key]; !ok {
			known[key] = len(faces)
			faces = append(faces, face{})
		}
		f := &faces[known[key]]
		f.normal, f.area = f.normal.Add(normal.Scale(cross.Length())), f.area+cross.Length()/2
	}
	for i := range faces {
		faces[i].normal = faces[i].normal.Unit()
	}
	slices.SortStableFunc(faces, func(a, b face) int { return cmp.Compare(b.area, a.area) })
	return faces
}

func candidateAxes(faces []face) []geom.Vec {
	var axes []geom.Vec
	largest := faces[:min(len(faces), 6)]
	for i, a := range largest {
		for _, b := range largest[:i] {
			if cross := a.normal.Cross(b.normal); cross.Length() > 0.1 {
				axes = append(axes, cross.Unit())
			}
		}
	}
	return axes
}

// endArea returns the surface that does not lie along axis, and whether so
// little of it is oblique that the element is a prism on that axis.
func endArea(faces []face, axis geom.Vec) (float64, bool) {
	var ends, oblique, total float64
	for _, f := range faces {
		total += f.area
		switch facing := math.Abs(f.normal.Dot(axis)); {
		case facing > 0.999:
			ends += f.area
		case facing > 0.01:
			oblique += f.area
		}
	}
	return ends + 4*oblique, oblique < 0.2*total && ends+oblique < 0.98*total
}

func barAlong(parts []geom.Instance, faces []face, axis geom.Vec) Bar {
	level := LevelSide(axis)
	side := level
	if i := slices.IndexFunc(faces, func(f face) bool { return math.Abs(f.normal.Dot(axis)) <= 0.01 }); i >= 0 {
		up := axis.Cross(faces[i].normal).Unit()
		side = up.Cross(axis)
		if math.Abs(up.Dot(level)) > math.Abs(side.Dot(level)) {
			side = up
		}
		side = side.Scale(math.Copysign(1, side.Dot(level)))
	}
	frame := geom.Transform{X: axis, Y: side, Z: axis.Cross(side), Origin: parts[0].Box().Centre()}
	local, box := frame.Inverse(), boundsIn(frame, parts)
	centre, size, radius := box.Centre(), box.Size(), 0.0
	for t := range Triangles(parts) {
		for _, corner := range t {
			p := local.Apply(corner).Sub(centre)
			radius = max(radius, math.Hypot(p.Y, p.Z))
		}
	}
	bar := Bar{
		From:    frame.Apply(geom.Vec{X: box.Min.X, Y: centre.Y, Z: centre.Z}),
		To:      frame.Apply(geom.Vec{X: box.Max.X, Y: centre.Y, Z: centre.Z}),
		Side:    side,
		Section: Rectangle(Round(size.Y), Round(size.Z)),
	}
	// A square's corners lie at 0.71 of its width, and a hexagon's at 0.58.
	if radius < 0.6*min(size.Y, size.Z) {
		bar.Side, bar.Section = level, Circle(Round(2*radius))
	}
	return bar
}

// throughPorts prefers the ports to the mesh where they agree, since facets only approach a circle.
func (b Bar) throughPorts(from, to geom.Vec) Bar {
	slack := 0.005 + 0.05*b.Section.Width
	if b.From.Sub(from).Length() < slack && b.To.Sub(to).Length() < slack {
		b.From, b.To = from, to
	}
	return b
}

// LevelSide returns the horizontal direction to the left of ahead. For a riser it is world Y.
func LevelSide(ahead geom.Vec) geom.Vec {
	if side := (geom.Vec{Z: 1}).Cross(ahead); side.Length() > 1e-3 {
		return side.Unit()
	}
	return ahead.Cross(geom.Vec{Y: 1}).Cross(ahead).Unit()
}

func (b Bar) reversed() Bar {
	b.From, b.To, b.Side = b.To, b.From, b.Side.Scale(-1)
	return b
}
