package solid

import (
	"errors"
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Range is the span of one parameter of a curve or surface.
type Range struct {
	Low, High float64
	Wraps     bool // High is the same place as Low
}

// A Curve has a point for each parameter.
type Curve interface {
	At(t float64) geom.Vec
	Range() Range
}

// A Surface has a point for each pair of parameters, held as a Point. Its
// normal is the first parameter's direction crossed with the second's.
type Surface interface {
	At(uv geom.Point) geom.Vec
	Ranges() (u, v Range)
	// Locate returns the parameters of a point on the surface.
	Locate(p geom.Vec) geom.Point
}

var (
	fullTurn  = Range{Low: -math.Pi, High: math.Pi, Wraps: true}
	unbounded = Range{Low: math.Inf(-1), High: math.Inf(1)}
)

// fold brings t into r, by whole turns if r wraps.
func (r Range) fold(t float64) float64 {
	if r.Wraps {
		return t - (r.High-r.Low)*math.Floor((t-r.Low)/(r.High-r.Low))
	}
	return max(min(t, r.High), r.Low)
}

// near returns the parameter for the same place as t that is nearest to other.
func (r Range) near(t, other float64) float64 {
	if !r.Wraps {
		return t
	}
	return t + (r.High-r.Low)*math.Round((other-t)/(r.High-r.Low))
}

// NormalNear returns the unit normal of s at a point on it.
func NormalNear(s Surface, p geom.Vec) geom.Vec {
	u, v := tangents(s, s.Locate(p))
	return u.Unit().Cross(v.Unit()).Unit()
}

func tangents(s Surface, at geom.Point) (u, v geom.Vec) {
	rangeU, rangeV := s.Ranges()
	du, dv := min(rangeU.High-rangeU.Low, 100)*1e-6, min(rangeV.High-rangeV.Low, 100)*1e-6
	u = s.At(geom.Point{X: at.X + du, Y: at.Y}).Sub(s.At(geom.Point{X: at.X - du, Y: at.Y})).Scale(0.5 / du)
	v = s.At(geom.Point{X: at.X, Y: at.Y + dv}).Sub(s.At(geom.Point{X: at.X, Y: at.Y - dv})).Scale(0.5 / dv)
	return u, v
}

type ellipseCurve struct{ Ellipse }

func (ellipseCurve) Range() Range { return fullTurn }

// EllipseCurve returns e as a curve whose parameter is the angle.
func EllipseCurve(e Ellipse) Curve { return ellipseCurve{e} }

// PathCurve is a path of two or more points as a curve, with corner i at parameter i.
type PathCurve []geom.Vec

// At returns the point at a parameter.
func (c PathCurve) At(t float64) geom.Vec {
	if r := c.Range(); r.Wraps {
		t = r.fold(t)
	}
	return PointAt(c, t)
}

// Range returns the span of the parameter.
func (c PathCurve) Range() Range {
	return Range{High: float64(len(c) - 1), Wraps: c[0].Sub(c[len(c)-1]).Length() < flush}
}

// A shadow finds a curve's parameter from a point's image under a projection
// that undoes the sweep.
type shadow struct {
	Curve
	project func(geom.Vec) geom.Vec
	images  []geom.Vec
	step    float64
}

func newShadow(curve Curve, project func(geom.Vec) geom.Vec) shadow {
	r, count := curve.Range(), 64
	if path, ok := curve.(PathCurve); ok {
		count = 4 * (len(path) - 1)
	}
	s := shadow{Curve: curve, project: project, step: (r.High - r.Low) / float64(count)}
	for i := range count + 1 {
		s.images = append(s.images, project(curve.At(r.Low+s.step*float64(i))))
	}
	return s
}

func (s shadow) locate(p geom.Vec) float64 {
	target := s.project(p)
	t := s.Range().Low + s.step*Nearest(s.images, target)
	for range 3 {
		h := s.step * 1e-4
		slope := s.project(s.At(t + h)).Sub(s.project(s.At(t - h))).Scale(0.5 / h)
		if square := slope.Dot(slope); square > 0 {
			t += max(min(target.Sub(s.project(s.At(t))).Dot(slope)/square, s.step), -s.step)
		}
	}
	return t
}

type extruded struct {
	curve     shadow
	direction geom.Vec
}

// Extruded returns the surface that a curve sweeps along a unit direction.
func Extruded(curve Curve, direction geom.Vec) Surface {
	flatten := func(p geom.Vec) geom.Vec { return p.Sub(direction.Scale(p.Dot(direction))) }
	return extruded{newShadow(curve, flatten), direction}
}

func (s extruded) At(uv geom.Point) geom.Vec { return s.curve.At(uv.X).Add(s.direction.Scale(uv.Y)) }

func (s extruded) Ranges() (u, v Range) { return s.curve.Range(), unbounded }

func (s extruded) Locate(p geom.Vec) geom.Point {
	u := s.curve.locate(p)
	return geom.Point{X: u, Y: p.Sub(s.curve.At(u)).Dot(s.direction)}
}

type revolved struct {
	curve       shadow
	point, axis geom.Vec
}

// Revolved returns the surface that a curve sweeps about a unit axis through a point.
func Revolved(curve Curve, point, axis geom.Vec) Surface {
	meridian := func(p geom.Vec) geom.Vec {
		return geom.Vec{X: p.Sub(point).Cross(axis).Length(), Y: p.Sub(point).Dot(axis)}
	}
	return revolved{newShadow(curve, meridian), point, axis}
}

func (s revolved) At(uv geom.Point) geom.Vec {
	return s.point.Add(s.curve.At(uv.Y).Sub(s.point).Rotated(s.axis, uv.X))
}

func (s revolved) Ranges() (u, v Range) { return fullTurn, s.curve.Range() }

func (s revolved) Locate(p geom.Vec) geom.Point {
	v := s.curve.locate(p)
	from, to := s.axis.Cross(s.curve.At(v).Sub(s.point)), s.axis.Cross(p.Sub(s.point))
	return geom.Point{X: math.Atan2(from.Cross(to).Dot(s.axis), from.Dot(to)), Y: v}
}

// A torus with no major radius is a sphere.
type torus struct {
	frame        geom.Transform
	major, minor float64
}

// Toroidal returns a ring about a frame's Z axis.
func Toroidal(frame geom.Transform, major, minor float64) Surface { return torus{frame, major, minor} }

// Spherical returns a sphere with its poles on a frame's Z axis.
func Spherical(frame geom.Transform, radius float64) Surface { return torus{frame, 0, radius} }

func (s torus) At(uv geom.Point) geom.Vec {
	sinU, cosU := math.Sincos(uv.X)
	sinV, cosV := math.Sincos(uv.Y)
	reach := s.major + s.minor*cosV
	return s.frame.Apply(geom.Vec{X: reach * cosU, Y: reach * sinU, Z: s.minor * sinV})
}

func (s torus) Ranges() (u, v Range) {
	if s.major == 0 {
		return fullTurn, Range{Low: -math.Pi / 2, High: math.Pi / 2}
	}
	return fullTurn, fullTurn
}

func (s torus) Locate(p geom.Vec) geom.Point {
	p = p.Sub(s.frame.Origin)
	x, y := p.Dot(s.frame.X), p.Dot(s.frame.Y)
	return geom.Point{X: math.Atan2(y, x), Y: math.Atan2(p.Dot(s.frame.Z), math.Hypot(x, y)-s.major)}
}

// A Patch is a B-spline surface, rational if it has Weights. Its control points
// are in rows, one row for each place along U.
type Patch struct {
	U, V    Basis
	Points  []geom.Vec
	Weights []float64
}

type patchSurface struct {
	Patch
	columns int
	u, v    Range
	seeds   []geom.Point
	images  []geom.Vec
}

// NewPatchSurface checks a patch with the given number of rows.
func NewPatchSurface(patch Patch, rows int) (Surface, error) {
	if rows == 0 || len(patch.Points)%rows != 0 {
		return nil, errors.New("its rows of control points differ in length")
	}
	s := &patchSurface{Patch: patch, columns: len(patch.Points) / rows}
	if err := errors.Join(patch.U.Check(rows), patch.V.Check(s.columns)); err != nil {
		return nil, err
	}
	s.u.Low, s.u.High = patch.U.Domain()
	s.v.Low, s.v.High = patch.V.Domain()
	at := func(i, j float64) geom.Point {
		return geom.Point{X: s.u.Low + (s.u.High-s.u.Low)*i, Y: s.v.Low + (s.v.High-s.v.Low)*j}
	}
	wrapsU, wrapsV := true, true
	for _, share := range []float64{0, 0.37, 1} {
		wrapsU = wrapsU && s.At(at(0, share)).Sub(s.At(at(1, share))).Length() < flush
		wrapsV = wrapsV && s.At(at(share, 0)).Sub(s.At(at(share, 1))).Length() < flush
	}
	s.u.Wraps, s.v.Wraps = wrapsU, wrapsV
	countU, countV := min(3*rows, 48), min(3*s.columns, 48)
	for i := range countU {
		for j := range countV {
			seed := at((float64(i)+0.5)/float64(countU), (float64(j)+0.5)/float64(countV))
			s.seeds, s.images = append(s.seeds, seed), append(s.images, s.At(seed))
		}
	}
	return s, nil
}

func (s *patchSurface) Ranges() (u, v Range) { return s.u, s.v }

func (s *patchSurface) At(uv geom.Point) geom.Vec {
	row, sharesU := s.U.weights(s.u.fold(uv.X))
	column, sharesV := s.V.weights(s.v.fold(uv.Y))
	var sum geom.Vec
	total := 0.0
	for i, shareU := range sharesU[:s.U.Degree+1] {
		for j, shareV := range sharesV[:s.V.Degree+1] {
			at, share := (row+i)*s.columns+column+j, shareU*shareV
			if s.Weights != nil {
				share *= s.Weights[at]
			}
			sum, total = sum.Add(s.Points[at].Scale(share)), total+share
		}
	}
	return sum.Scale(1 / total)
}

// Locate starts at the nearest seed and takes Gauss–Newton steps, halving any
// that leads farther away.
func (s *patchSurface) Locate(p geom.Vec) geom.Point {
	var at geom.Point
	least := math.Inf(1)
	for i, image := range s.images {
		if gap := image.Sub(p); gap.Dot(gap) < least {
			at, least = s.seeds[i], gap.Dot(gap)
		}
	}
	for tries, size := 0, 1.0; tries < 40 && least > 1e-16 && size > 1e-2; tries++ {
		u, v := tangents(s, at)
		gap := p.Sub(s.At(at))
		uu, uv, vv := u.Dot(u)*(1+1e-9)+1e-30, u.Dot(v), v.Dot(v)*(1+1e-9)+1e-30
		scale := size / (uu*vv - uv*uv)
		next := geom.Point{
			X: s.u.fold(at.X + scale*(gap.Dot(u)*vv-gap.Dot(v)*uv)),
			Y: s.v.fold(at.Y + scale*(gap.Dot(v)*uu-gap.Dot(u)*uv)),
		}
		if gap = p.Sub(s.At(next)); gap.Dot(gap) < least*0.999 {
			at, least = next, gap.Dot(gap)
		} else {
			size /= 2
		}
	}
	return at
}
