package geom

import "math"

// A Box is aligned with the world's axes.
type Box struct{ Min, Max Vec }

// EmptyBox returns the box that holds nothing, ready to be extended.
func EmptyBox() Box {
	far := math.Inf(1)
	return Box{Min: Vec{far, far, far}, Max: Vec{-far, -far, -far}}
}

// BoxAt returns the box that holds only p.
func BoxAt(p Vec) Box { return Box{p, p} }

// IsEmpty reports whether b holds no point.
func (b Box) IsEmpty() bool { return b.Min.X > b.Max.X }

// Extend returns the least box that holds b and p.
func (b Box) Extend(p Vec) Box { return b.Union(BoxAt(p)) }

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

// Holds reports whether c lies inside b, or on its faces.
func (b Box) Holds(c Box) bool {
	return b.Min.X <= c.Min.X && c.Max.X <= b.Max.X &&
		b.Min.Y <= c.Min.Y && c.Max.Y <= b.Max.Y &&
		b.Min.Z <= c.Min.Z && c.Max.Z <= b.Max.Z
}

// Contains reports whether p lies inside b, or on its faces.
func (b Box) Contains(p Vec) bool { return b.Holds(BoxAt(p)) }

// Placed returns the bounds of b once it is moved and turned.
func (b Box) Placed(t Transform) Box {
	centre, half := t.Apply(b.Centre()), b.Size().Scale(0.5)
	reach := Transform{X: t.X.Abs(), Y: t.Y.Abs(), Z: t.Z.Abs()}.Direction(half)
	return Box{centre.Sub(reach), centre.Add(reach)}
}

// Centre returns the middle of b.
func (b Box) Centre() Vec { return b.Min.Add(b.Max).Scale(0.5) }

// Size returns b's extent along each axis.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }
