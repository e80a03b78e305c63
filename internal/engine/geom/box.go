package geom

import "math"

// A Box is aligned with the world's axes.
type Box struct{ Min, Max Vec }

// EmptyBox returns the box that holds nothing, ready to be extended.
func EmptyBox() Box {
	far := math.Inf(1)
	return Box{Min: Vec{far, far, far}, Max: Vec{-far, -far, -far}}
}

// IsEmpty reports whether b holds no point.
func (b Box) IsEmpty() bool { return b.Min.X > b.Max.X }

// Extend returns the least box that holds b and p.
func (b Box) Extend(p Vec) Box { return b.Union(Box{p, p}) }

// Union returns the least box that holds b and c.
func (b Box) Union(c Box) Box {
	return Box{
		Min: Vec{min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y), min(b.Min.Z, c.Min.Z)},
		Max: Vec{max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y), max(b.Max.Z, c.Max.Z)},
	}
}

// Grow returns b with margin added on every side.
func (b Box) Grow(margin float64) Box {
	step := Vec{margin, margin, margin}
	return Box{b.Min.Sub(step), b.Max.Add(step)}
}

// Meets reports whether b and c overlap or touch.
func (b Box) Meets(c Box) bool {
	return b.Min.X <= c.Max.X && c.Min.X <= b.Max.X &&
		b.Min.Y <= c.Max.Y && c.Min.Y <= b.Max.Y &&
		b.Min.Z <= c.Max.Z && c.Min.Z <= b.Max.Z
}

// Centre returns the middle of b.
func (b Box) Centre() Vec { return b.Min.Add(b.Max).Scale(0.5) }

// Size returns b's extent along each axis.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }
