package drawing

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// shareAlong returns the place between a and b nearest to p, from 0 to 1.
func shareAlong(p, a, b geom.Point) float64 {
	if a == b {
		return 0
	}
	x, y := b.X-a.X, b.Y-a.Y
	return min(1, max(0, ((p.X-a.X)*x+(p.Y-a.Y)*y)/(x*x+y*y)))
}

func distanceToLine(p, a, b geom.Point) float64 {
	return math.Abs(geom.Turn(p, a, b)) / a.DistanceTo(b)
}

func encloses(outline geom.Polygon, p geom.Point) bool {
	inside := false
	for _, x := range crossingsAt(outline, p.Y) {
		inside = inside != (x > p.X)
	}
	return inside
}

// covers reports whether each corner of inner is in outer or on its edge.
func covers(outer, inner geom.Polygon) bool {
	return !slices.ContainsFunc(inner, func(p geom.Point) bool {
		for i, a := range outer {
			if b := outer[(i+1)%len(outer)]; p.DistanceTo(a.Lerp(b, shareAlong(p, a, b))) < 2*fidelity {
				return false
			}
		}
		return !encloses(outer, p)
	})
}

// crossingsAt returns where outline passes the height y.
func crossingsAt(outline geom.Polygon, y float64) []float64 {
	var xs []float64
	for i, a := range outline {
		if b := outline[(i+1)%len(outline)]; (a.Y > y) != (b.Y > y) {
			xs = append(xs, a.Lerp(b, (y-a.Y)/(b.Y-a.Y)).X)
		}
	}
	return xs
}

// margins are p's distances inside each side of r.
func (r Rect) margins(p geom.Point) [4]float64 {
	return [4]float64{p.X - r.Min.X, r.Max.X - p.X, p.Y - r.Min.Y, r.Max.Y - p.Y}
}

func (s *Shape) clip(window Rect) {
	if bounds := s.Bounds(); window.holds(bounds.Min) && window.holds(bounds.Max) {
		return
	}
	var outlines []geom.Polygon
	for _, outline := range s.Outlines {
		if clipped := clipOutline(outline, window); clipped.Area() > fidelity*fidelity {
			outlines = append(outlines, clipped)
		}
	}
	var lines [][]geom.Point
	for _, line := range s.Lines {
		for i := 1; i < len(line); i++ {
			if from, to, ok := clipSegment(line[i-1], line[i], window); ok {
				lines = append(lines, []geom.Point{from, to})
			}
		}
	}
	s.Outlines, s.Lines = outlines, lines
}

// clipOutline is the method of Sutherland and Hodgman.
func clipOutline(outline geom.Polygon, window Rect) geom.Polygon {
	for side := range 4 {
		var kept geom.Polygon
		for i, a := range outline {
			b := outline[(i+1)%len(outline)]
			inA, inB := window.margins(a)[side], window.margins(b)[side]
			if inA >= 0 {
				kept = append(kept, a)
			}
			if (inA >= 0) != (inB >= 0) {
				kept = append(kept, a.Lerp(b, inA/(inA-inB)))
			}
		}
		outline = kept
	}
	return outline
}

func clipSegment(a, b geom.Point, window Rect) (from, to geom.Point, ok bool) {
	for side := range 4 {
		switch inA, inB := window.margins(a)[side], window.margins(b)[side]; {
		case inA < 0 && inB < 0:
			return a, b, false
		case inA < 0:
			a = a.Lerp(b, inA/(inA-inB))
		case inB < 0:
			b = a.Lerp(b, inA/(inA-inB))
		}
	}
	return a, b, a != b
}
