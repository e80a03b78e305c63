package mep

import (
	"fmt"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A KeepOut is a region that a person has closed to routes.
type KeepOut struct {
	ID      string       `json:"id"`
	Label   string       `json:"label"`
	Polygon [][2]float64 `json:"polygon" doc:"Its outline in plan, in world metres"`
	Bottom  *float64     `json:"bottom,omitempty" doc:"World height; by default it has no bottom"`
	Top     *float64     `json:"top,omitempty" doc:"World height; by default it has no top"`
}

const maxCorners = 256

// Validate refuses an outline that encloses nothing or crosses itself, and an empty height range.
func (k KeepOut) Validate() error {
	_, err := k.prism(0)
	return err
}

// prism returns the solid. An open height range reaches far beyond level.
func (k KeepOut) prism(level float64) (geom.Instance, error) {
	const far = 250.0
	bottom, top := level-far, level+far
	if k.Bottom != nil {
		bottom, top = *k.Bottom, max(top, *k.Bottom+far)
	}
	if k.Top != nil {
		top = *k.Top
		if k.Bottom == nil {
			bottom = min(bottom, top-far)
		}
	}
	if !isFinite(bottom, top) || bottom >= top {
		return geom.Instance{}, fmt.Errorf("the top of %q must be above its bottom", k.Label)
	}
	outline, err := k.outline()
	if err != nil {
		return geom.Instance{}, err
	}
	n := int32(len(outline))
	mesh := &geom.Mesh{Closed: true}
	for _, z := range []float64{bottom, top} {
		for _, p := range outline {
			mesh.Vertices = append(mesh.Vertices, geom.Vec{X: p.X, Y: p.Y, Z: z})
		}
	}
	for a := range n {
		b := (a + 1) % n
		mesh.Triangles = append(mesh.Triangles, [3]int32{a, b, b + n}, [3]int32{a, b + n, a + n})
	}
	for _, t := range clipEars(outline) {
		mesh.Triangles = append(mesh.Triangles, [3]int32{t[0], t[2], t[1]}, [3]int32{t[0] + n, t[1] + n, t[2] + n})
	}
	return geom.Instance{Mesh: mesh, Placement: geom.Identity()}, nil
}

// outline returns the corners anticlockwise, without repeats.
func (k KeepOut) outline() ([]geom.Point, error) {
	if len(k.Polygon) > maxCorners {
		return nil, fmt.Errorf("%q has %d corners; the most is %d", k.Label, len(k.Polygon), maxCorners)
	}
	var points []geom.Point
	for i, p := range k.Polygon {
		if !isFinite(p[:]...) {
			return nil, fmt.Errorf("corner %d of %q is not a position", i+1, k.Label)
		}
		if p != k.Polygon[(i+1)%len(k.Polygon)] {
			points = append(points, geom.Point{X: p[0], Y: p[1]})
		}
	}
	area := 0.0
	for i, a := range points {
		b := points[(i+1)%len(points)]
		area += leftOf(points[0], a, b) / 2
		for j := range max(i-1, 0) {
			c, d := points[j], points[j+1]
			if leftOf(a, b, c)*leftOf(a, b, d) < 0 && leftOf(c, d, a)*leftOf(c, d, b) < 0 {
				return nil, fmt.Errorf("sides %d and %d of %q cross", j+1, i+1, k.Label)
			}
		}
	}
	if math.Abs(area) < 1e-6 {
		return nil, fmt.Errorf("%q encloses no area; give three or more corners that are not in line", k.Label)
	}
	if area < 0 {
		slices.Reverse(points)
	}
	return points, nil
}

// leftOf is positive if p lies to the left of the line from a to b.
func leftOf(a, b, p geom.Point) float64 { return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X) }

// clipEars divides a simple anticlockwise outline into triangles.
func clipEars(points []geom.Point) [][3]int32 {
	left := make([]int32, len(points))
	for i := range left {
		left[i] = int32(i)
	}
	var triangles [][3]int32
	for i, misses := 0, 0; len(left) >= 3; {
		i %= len(left)
		ear := [3]int32{left[(i+len(left)-1)%len(left)], left[i], left[(i+1)%len(left)]}
		a, b, c := points[ear[0]], points[ear[1]], points[ear[2]]
		blocked := leftOf(a, b, c) <= 0 || slices.ContainsFunc(left, func(j int32) bool {
			p := points[j]
			return !slices.Contains(ear[:], j) && leftOf(a, b, p) >= 0 && leftOf(b, c, p) >= 0 && leftOf(c, a, p) >= 0
		})
		// After a whole round of misses only slivers remain, and any will do.
		if blocked && misses < len(left) {
			i, misses = i+1, misses+1
			continue
		}
		triangles = append(triangles, ear)
		left = slices.Delete(left, i, i+1)
		misses = 0
	}
	return triangles
}
