// Package geom holds the shapes that every spatial engine shares. Coordinates
// are metres in 64 bits with Z up, so that millimetres survive on a site
// thousands of kilometres from its origin.
package geom

import "math"

// Metres is a length. Importers convert a file's units once, on the way in.
type Metres float64

// A Vec is a point or a direction in space.
type Vec struct{ X, Y, Z float64 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v stretched by factor.
func (v Vec) Scale(factor float64) Vec { return Vec{v.X * factor, v.Y * factor, v.Z * factor} }

// Dot returns the scalar product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross returns the right-handed vector product.
func (v Vec) Cross(w Vec) Vec {
	return Vec{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// Length returns the distance from the origin.
func (v Vec) Length() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v at length one. The zero vector stays zero.
func (v Vec) Unit() Vec {
	length := v.Length()
	if length == 0 {
		return v
	}
	return v.Scale(1 / length)
}

// Abs returns v with each coordinate made positive.
func (v Vec) Abs() Vec { return Vec{math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z)} }

// Coordinate returns X, Y or Z for an axis of 0, 1 or 2.
func (v Vec) Coordinate(axis int) float64 {
	switch axis {
	case 0:
		return v.X
	case 1:
		return v.Y
	default:
		return v.Z
	}
}

// Lerp returns the point at a share of the way from v to w.
func (v Vec) Lerp(w Vec, share float64) Vec { return v.Add(w.Sub(v).Scale(share)) }

// Rotated returns v turned about a unit axis by the right-hand rule (Rodrigues' formula).
func (v Vec) Rotated(axis Vec, radians float64) Vec {
	sin, cos := math.Sincos(radians)
	return v.Scale(cos).Add(axis.Cross(v).Scale(sin)).Add(axis.Scale(axis.Dot(v) * (1 - cos)))
}

// Plan returns v as seen from above.
func (v Vec) Plan() Point { return Point{v.X, v.Y} }

// PathLength returns the sum of a path's legs.
func PathLength(path []Vec) float64 {
	length := 0.0
	for i := 1; i < len(path); i++ {
		length += path[i].Sub(path[i-1]).Length()
	}
	return length
}
