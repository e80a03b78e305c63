package geom

import "math"

// A Point is a position on a plan, a section or a profile.
type Point struct{ X, Y float64 }

// Lerp returns the point at a share of the way from p to q.
func (p Point) Lerp(q Point, share float64) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share}
}

// DistanceTo returns the length of the line from p to q.
func (p Point) DistanceTo(q Point) float64 {
	x, y := q.X-p.X, q.Y-p.Y
	return math.Sqrt(x*x + y*y)
}

// Turn returns twice the area of the triangle abc, positive if it turns left.
func Turn(a, b, c Point) float64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

// A Polygon is a closed outline. Its last point is not a repeat of its first.
type Polygon []Point

// SignedArea is positive for an anticlockwise outline.
func (p Polygon) SignedArea() float64 {
	// Measuring from a corner keeps precision far from the origin.
	sum := 0.0
	for i := 2; i < len(p); i++ {
		sum += Turn(p[0], p[i-1], p[i])
	}
	return sum / 2
}

// Area returns the square metres that p encloses, whichever way it runs.
func (p Polygon) Area() float64 { return math.Abs(p.SignedArea()) }
