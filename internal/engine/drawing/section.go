package drawing

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A SectionLine is where a section is cut. The viewer looks to the left of the
// path, which therefore runs from left to right on the drawing.
type SectionLine struct {
	Path        []geom.Point
	Bottom, Top geom.Metres
	// Depth is how far behind the cut elements are still drawn.
	Depth geom.Metres
}

// Section cuts the models along line and unfolds its legs into one drawing.
func Section(models []*building.Model, line SectionLine) Drawing {
	var d Drawing
	grid, start := gridOf(models), 0.0
	for i := 1; i < len(line.Path); i++ {
		l := leg{from: line.Path[i-1], to: line.Path[i], start: start}
		length := l.from.DistanceTo(l.to)
		if length < weld {
			continue
		}
		if start > 0 {
			d.Bends = append(d.Bends, start)
		}
		l.window = Rect{geom.Point{X: start, Y: float64(line.Bottom)}, geom.Point{X: start + length, Y: float64(line.Top)}}
		d.Shapes = append(d.Shapes, l.shapes(models, float64(line.Depth))...)
		d.Grid = append(d.Grid, l.crossings(grid)...)
		start += length
	}
	d.Window = Rect{geom.Point{Y: float64(line.Bottom)}, geom.Point{X: start, Y: float64(line.Top)}}
	d.sortShapes()
	d.Levels = levels(models, d.Window)
	d.Labels = labels(slices.DeleteFunc(slices.Clone(d.Shapes), func(s Shape) bool { return s.Layer != Cut }))
	return d
}

// Station returns where p falls on the section along path: the distance to the
// nearest place on it, and p's height.
func Station(path []geom.Point, p geom.Vec) geom.Point {
	station, least, start := 0.0, math.Inf(1), 0.0
	for i := 1; i < len(path); i++ {
		share, length := shareAlong(p.Plan(), path[i-1], path[i]), path[i-1].DistanceTo(path[i])
		if away := p.Plan().DistanceTo(path[i-1].Lerp(path[i], share)); away < least {
			station, least = start+share*length, away
		}
		start += length
	}
	return geom.Point{X: station, Y: p.Z}
}

type leg struct {
	from, to geom.Point
	start    float64
	window   Rect
}

// transform takes the world to the drawing, with Z towards the viewer.
func (l leg) transform() geom.Transform {
	along := geom.Vec{X: l.to.X - l.from.X, Y: l.to.Y - l.from.Y}.Unit()
	up := geom.Vec{Z: 1}
	toWorld := geom.Transform{X: along, Y: up, Z: along.Cross(up)}
	toWorld.Origin = geom.Vec{X: l.from.X, Y: l.from.Y}.Sub(along.Scale(l.start)).Sub(toWorld.Z.Scale(nudge))
	return toWorld.Inverse()
}

func (l leg) shapes(models []*building.Model, depth float64) []Shape {
	view := newView(l.transform())
	reach := geom.Box{
		Min: geom.Vec{X: l.window.Min.X, Y: l.window.Min.Y, Z: -depth},
		Max: geom.Vec{X: l.window.Max.X, Y: l.window.Max.Y},
	}
	var shapes []Shape
	for m, model := range models {
		for i := range model.Elements {
			e := &model.Elements[i]
			if len(e.Parts) == 0 || !e.Box.Placed(view.transform).Meets(reach) {
				continue
			}
			shape := newShape(m, e, Cut)
			if view.cut(&shape, e.Parts); shape.isEmpty() {
				// The element's box is loose when the leg is askew.
				box := view.bounds(e.Parts)
				if !box.Meets(reach) || box.Centre().Z > 0 {
					continue
				}
				shape.Layer, shape.nearness = Beyond, box.Max.Z
				view.silhouette(&shape, e.Parts)
			}
			if shape.clip(l.window); !shape.isEmpty() {
				shapes = append(shapes, shape)
			}
		}
	}
	return shapes
}

func (l leg) crossings(grid []building.GridLine) []Line {
	var lines []Line
	transform := l.transform()
	for _, axis := range grid {
		a, b := transform.Apply(axis.From), transform.Apply(axis.To)
		if (a.Z > 0) == (b.Z > 0) {
			continue
		}
		if x := a.X + (b.X-a.X)*a.Z/(a.Z-b.Z); l.window.Min.X <= x && x < l.window.Max.X {
			lines = append(lines, Line{axis.Label, geom.Point{X: x, Y: l.window.Min.Y}, geom.Point{X: x, Y: l.window.Max.Y}})
		}
	}
	return lines
}

func levels(models []*building.Model, window Rect) []Line {
	var lines []Line
	for _, model := range models {
		for _, storey := range model.Storeys {
			z := float64(storey.Elevation)
			drawn := slices.ContainsFunc(lines, func(l Line) bool { return math.Abs(l.From.Y-z) < sameDatum })
			if !drawn && window.Min.Y <= z && z <= window.Max.Y {
				lines = append(lines, Line{storey.Name, geom.Point{X: window.Min.X, Y: z}, geom.Point{X: window.Max.X, Y: z}})
			}
		}
	}
	return lines
}
