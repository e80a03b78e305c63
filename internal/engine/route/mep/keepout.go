package mep

import (
	"fmt"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
)

// A KeepOut is a region that a person has closed to routes.
type KeepOut struct {
	ID      string       `json:"id"`
	Label   string       `json:"label"`
	Polygon [][2]float64 `json:"polygon" doc:"Its outline in plan, in world metres"`
	Bottom  *float64     `json:"bottom,omitempty" doc:"World height; by default it has no bottom"`
	Top     *float64     `json:"top,omitempty" doc:"World height; by default it has no top"`
}

const (
	maxCorners = 256
	leastArea  = 1e-6 // a square millimetre
)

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
	region, err := k.region()
	if err != nil {
		return geom.Instance{}, err
	}
	base := geom.Identity()
	base.Origin.Z = bottom
	return geom.Instance{Mesh: new(solid.Mesher).Extrude(region, geom.Vec{Z: top - bottom}), Placement: base}, nil
}

// region returns the outline, normalised.
func (k KeepOut) region() (solid.Region, error) {
	if len(k.Polygon) > maxCorners {
		return nil, fmt.Errorf("%q has %d corners; the most is %d", k.Label, len(k.Polygon), maxCorners)
	}
	var outline geom.Polygon
	for i, p := range k.Polygon {
		if !isFinite(p[:]...) {
			return nil, fmt.Errorf("corner %d of %q is not a position", i+1, k.Label)
		}
		if p != k.Polygon[(i+1)%len(k.Polygon)] {
			outline = append(outline, geom.Point{X: p[0], Y: p[1]})
		}
	}
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		for j := range max(i-1, 0) {
			if c, d := outline[j], outline[j+1]; straddles(a, b, c, d) && straddles(c, d, a, b) {
				return nil, fmt.Errorf("sides %d and %d of %q cross", j+1, i+1, k.Label)
			}
		}
	}
	region := solid.Region{outline}.Normalised()
	if region == nil || region[0].Area() < leastArea {
		return nil, fmt.Errorf("%q encloses no area; give three or more corners that are not in line", k.Label)
	}
	return region, nil
}

// straddles reports whether c and d lie on opposite sides of the line through a and b.
func straddles(a, b, c, d geom.Point) bool { return geom.Turn(a, b, c)*geom.Turn(a, b, d) < 0 }
