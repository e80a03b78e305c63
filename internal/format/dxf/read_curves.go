package dxf

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
)

// A drawing's unit is unknown, so curves are cut by angle and not by length.
const chordsPerCircle = 64

// ellipticArc runs anticlockwise between two parameters; equal ones give all of it.
func ellipticArc(centre, major, minor geom.Vec, from, to float64) []geom.Vec {
	sweep := math.Mod(to-from, 2*math.Pi)
	if sweep < 1e-9 {
		sweep += 2 * math.Pi
	}
	return sweptArc(centre, major, minor, from, sweep)
}

func sweptArc(centre, major, minor geom.Vec, from, sweep float64) []geom.Vec {
	if math.IsNaN(sweep) {
		return nil
	}
	// A shallow arc is often a very large one, such as a curved facade.
	chords := max(int(math.Ceil(math.Abs(sweep)/(2*math.Pi)*chordsPerCircle-1e-6)), 6)
	points := make([]geom.Vec, chords+1)
	for i := range points {
		sin, cos := math.Sincos(from + sweep*float64(i)/float64(chords))
		points[i] = centre.Add(major.Scale(cos)).Add(minor.Scale(sin))
	}
	return points
}

// bulged returns the path through vertices. A vertex's bulge is the tangent of
// a quarter of the angle through which the next leg turns.
func bulged(vertices []entity, closed bool) []geom.Vec {
	if len(vertices) == 0 {
		return nil
	}
	legs := len(vertices) - 1
	if closed {
		legs++
	}
	path := []geom.Vec{vertices[0].point(10)}
	for i := range legs {
		from, to := path[len(path)-1], vertices[(i+1)%len(vertices)].point(10)
		if bulge := vertices[i].number(42, 0); math.Abs(bulge) > 1e-6 {
			centre := from.Lerp(to, 0.5).Add(geom.Vec{Z: (1 - bulge*bulge) / (4 * bulge)}.Cross(to.Sub(from)))
			radial := from.Sub(centre)
			arc := sweptArc(centre, radial, geom.Vec{Z: 1}.Cross(radial), 0, 4*math.Atan(bulge))
			path = append(path, arc[1:len(arc)-1]...)
		}
		path = append(path, to)
	}
	return path
}

// splinePath draws a spline by its control points, or failing those through its fit points.
func splinePath(degree int, knots []float64, controls []geom.Vec, weights []float64, fits []geom.Vec) []geom.Vec {
	spline := solid.Spline{Basis: solid.Basis{Degree: degree, Knots: knots}, Points: controls}
	if spline.Check(len(controls)) != nil {
		if len(fits) < 2 {
			return controls
		}
		spline = throughPoints(fits)
	} else if len(weights) == len(controls) {
		spline.Weights = weights
	}
	// Scaled to a standard size, it is cut as finely whatever the unit.
	size := solid.Bounds(spline.Points, geom.Identity()).Size().Length()
	if !(size > 0 && size < 1e15) {
		return nil
	}
	scale := 500 * solid.Sag / size
	for i, p := range spline.Points {
		spline.Points[i] = p.Scale(scale)
	}
	path := spline.Path(spline.Domain())
	for i, p := range path {
		path[i] = p.Scale(1 / scale)
	}
	return path
}

// throughPoints returns the Catmull–Rom curve through points, as Bézier pieces.
func throughPoints(points []geom.Vec) solid.Spline {
	last := len(points) - 1
	handle := func(i int) geom.Vec { return points[min(i+1, last)].Sub(points[max(i-1, 0)]).Scale(1.0 / 6) }
	spline := solid.Spline{Basis: solid.Basis{Degree: 3, Knots: []float64{0, 0, 0, 0}}, Points: []geom.Vec{points[0]}}
	for i := 1; i <= last; i++ {
		spline.Points = append(spline.Points, points[i-1].Add(handle(i-1)), points[i].Sub(handle(i)), points[i])
		spline.Knots = append(spline.Knots, float64(i), float64(i), float64(i))
	}
	spline.Knots = append(spline.Knots, float64(last))
	return spline
}
