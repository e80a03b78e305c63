package geom

// A Transform is an affine map, given by where it sends the axes and the origin.
type Transform struct{ X, Y, Z, Origin Vec }

// Identity returns the transform that moves nothing.
func Identity() Transform {
	return Transform{X: Vec{X: 1}, Y: Vec{Y: 1}, Z: Vec{Z: 1}}
}

// Direction maps a direction, which ignores the origin.
func (t Transform) Direction(v Vec) Vec {
	return t.X.Scale(v.X).Add(t.Y.Scale(v.Y)).Add(t.Z.Scale(v.Z))
}

// Apply maps a point.
func (t Transform) Apply(p Vec) Vec { return t.Direction(p).Add(t.Origin) }

// After returns the transform that does inner first and t second.
func (t Transform) After(inner Transform) Transform {
	return Transform{
		X:      t.Direction(inner.X),
		Y:      t.Direction(inner.Y),
		Z:      t.Direction(inner.Z),
		Origin: t.Apply(inner.Origin),
	}
}

// Determinant is the factor by which t scales volumes; negative for a mirror.
func (t Transform) Determinant() float64 { return t.X.Dot(t.Y.Cross(t.Z)) }

// Inverse returns the transform that undoes t, which must not flatten space.
func (t Transform) Inverse() Transform {
	scale := 1 / t.Determinant()
	a, b, c := t.Y.Cross(t.Z).Scale(scale), t.Z.Cross(t.X).Scale(scale), t.X.Cross(t.Y).Scale(scale)
	inverse := Transform{X: Vec{a.X, b.X, c.X}, Y: Vec{a.Y, b.Y, c.Y}, Z: Vec{a.Z, b.Z, c.Z}}
	inverse.Origin = inverse.Direction(t.Origin).Scale(-1)
	return inverse
}
