package drawing

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Band is the heights that a plan shows, and the height at which it is cut.
type Band struct{ Bottom, Cut, Top geom.Metres }

const (
	cutHeight geom.Metres = 1.2
	// A floor's finish or its slab may end a little below its storey.
	belowFloor    geom.Metres = 0.15
	lowestStorey  geom.Metres = 2
	topmostStorey geom.Metres = 6
	planMargin                = 1.0
	// Nothing is cut exactly at a round height, where faces tend to lie.
	nudge = 1.3e-5
	// sameDatum is how far apart two models may put one grid line or level.
	sameDatum = 0.05
)

// StoreyBand returns the band of the storey at elevation: cut at the height that
// drawings use, and reaching up to the next storey. A level
// too close above to be a floor is passed over.
func StoreyBand(elevation geom.Metres, storeys []building.Storey) Band {
	top := geom.Metres(math.Inf(1))
	for _, storey := range storeys {
		if storey.Elevation >= elevation+lowestStorey {
			top = min(top, storey.Elevation)
		}
	}
	if math.IsInf(float64(top), 1) {
		top = elevation + topmostStorey
	}
	return Band{Bottom: elevation - belowFloor, Cut: elevation + cutHeight, Top: top - 0.001}
}

// Plan draws what the models hold in band. With an empty window it draws all of
// it; otherwise the shapes are clipped to the window.
func Plan(models []*building.Model, band Band, window Rect) Drawing {
	reach := geom.Box{
		Min: geom.Vec{X: window.Min.X, Y: window.Min.Y, Z: float64(band.Bottom)},
		Max: geom.Vec{X: window.Max.X, Y: window.Max.Y, Z: float64(band.Top)},
	}
	if window.IsEmpty() {
		far := math.Inf(1)
		reach.Min.X, reach.Min.Y, reach.Max.X, reach.Max.Y = -far, -far, far, far
	}
	height := float64(band.Cut) + nudge
	view := newView(geom.Identity())
	view.transform.Origin.Z = -height

	d := Drawing{Window: window}
	add := func(shape Shape) {
		if !window.IsEmpty() {
			shape.clip(window)
		}
		if !shape.isEmpty() {
			d.Shapes = append(d.Shapes, shape)
		}
	}
	for m, model := range models {
		for i := range model.Elements {
			if e := &model.Elements[i]; len(e.Parts) > 0 && e.Box.Meets(reach) {
				view.planElement(m, e, height, add)
			}
		}
		for i := range model.Spaces {
			if space := &model.Spaces[i]; space.Box.Meets(reach) {
				shape := newShape(m, space, Room)
				shape.Name = roomName(space)
				view.cut(&shape, space.Parts)
				add(shape)
			}
		}
	}
	d.sortShapes()
	if window.IsEmpty() {
		d.Window = d.bounds().grow(planMargin)
	}
	d.Grid = planGrid(models, d.Window)
	d.Labels = labels(d.Shapes)
	return d
}

func (v *view) planElement(model int, e *building.Element, height float64, add func(Shape)) {
	shape := newShape(model, e, Beyond)
	shape.nearness = e.Box.Max.Z
	if e.Box.Min.Z > height {
		shape.Layer = Above
	} else if e.Box.Max.Z > height {
		cut := shape
		cut.Layer = Cut
		v.cut(&cut, e.Parts)
		// The cut says all there is to say about a wall or a column, but little
		// about a stair, a sloping beam or a pipe that turns.
		if !cut.isEmpty() {
			add(cut)
			if cut.Role == building.Wall || cut.Role == building.Opening || fills(cut.Bounds(), RectOf(e.Box)) {
				return
			}
		}
	}
	v.silhouette(&shape, e.Parts)
	if shape.Role == building.Structure || shape.Role == building.Service {
		shape.Outlines = outermost(shape.Outlines)
	}
	add(shape)
}

// outermost drops the outlines that lie within others, as a beam's lower flange
// does under its upper one. A shape with holes is left alone.
func outermost(outlines []geom.Polygon) []geom.Polygon {
	if len(outlines) < 2 || slices.ContainsFunc(outlines, func(outline geom.Polygon) bool { return outline.SignedArea() < 0 }) {
		return outlines
	}
	slices.SortStableFunc(outlines, func(a, b geom.Polygon) int { return cmp.Compare(b.SignedArea(), a.SignedArea()) })
	var kept []geom.Polygon
	for _, outline := range outlines {
		if !slices.ContainsFunc(kept, func(outer geom.Polygon) bool { return covers(outer, outline) }) {
			kept = append(kept, outline)
		}
	}
	return kept
}

func fills(part, whole Rect) bool {
	near := part.grow(0.02)
	return near.holds(whole.Min) && near.holds(whole.Max)
}

func planGrid(models []*building.Model, window Rect) []Line {
	var lines []Line
	for _, axis := range gridOf(models) {
		if from, to, ok := clipSegment(axis.From.Plan(), axis.To.Plan(), window); ok {
			lines = append(lines, Line{axis.Label, from, to})
		}
	}
	return lines
}

// gridOf returns each axis once, since every trade's model repeats the grid.
func gridOf(models []*building.Model) []building.GridLine {
	var axes []building.GridLine
	byLabel := map[string][]building.GridLine{}
	for _, model := range models {
		for _, axis := range model.Grid {
			repeated := slices.ContainsFunc(byLabel[axis.Label], func(known building.GridLine) bool {
				return distanceToLine(axis.From.Plan(), known.From.Plan(), known.To.Plan()) < sameDatum
			})
			if !repeated {
				byLabel[axis.Label] = append(byLabel[axis.Label], axis)
				axes = append(axes, axis)
			}
		}
	}
	return axes
}
