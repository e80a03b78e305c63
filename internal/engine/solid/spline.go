package solid

import (
	"errors"
	"math"
	"slices"
	"sort"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

const maxDegree = 25

// A Basis is the degree and knots of a B-spline in one direction, with
// repeated knots written out.
type Basis struct {
	Degree int
	Knots  []float64
}

// Check reports why b cannot carry the given number of control points.
func (b Basis) Check(points int) error {
	switch {
	case b.Degree < 1 || b.Degree > maxDegree:
		return errors.New("its degree is not between 1 and 25")
	case points <= b.Degree || len(b.Knots) != points+b.Degree+1:
		return errors.New("its knots do not match its control points")
	case !slices.IsSorted(b.Knots) || !(b.Knots[b.Degree] < b.Knots[points]):
		return errors.New("its knots do not rise")
	default:
		return nil
	}
}

// Domain returns the first and last parameter.
func (b Basis) Domain() (float64, float64) {
	return b.Knots[b.Degree], b.Knots[len(b.Knots)-b.Degree-1]
}

// weights returns the first control point that matters at t, and the shares of
// it and the Degree after it (Piegl and Tiller, "The NURBS Book", A2.2).
func (b Basis) weights(t float64) (first int, shares [maxDegree + 1]float64) {
	low, high := b.Domain()
	t = max(min(t, high), low)
	spans := len(b.Knots) - 2*b.Degree - 1
	first = sort.Search(spans-1, func(i int) bool { end := b.Knots[b.Degree+i+1]; return end > t || end == high })
	span := first + b.Degree
	shares[0] = 1
	for j := 1; j <= b.Degree; j++ {
		carried := 0.0
		for r := range j {
			right, left := b.Knots[span+r+1]-t, t-b.Knots[span+r+1-j]
			part := shares[r] / (right + left)
			shares[r], carried = carried+right*part, left*part
		}
		shares[j] = carried
	}
	return first, shares
}

// breaks returns the distinct knots between two parameters, and those two.
func (b Basis) breaks(from, to float64) []float64 {
	breaks := []float64{from}
	for _, knot := range b.Knots {
		if knot > breaks[len(breaks)-1] && knot < to {
			breaks = append(breaks, knot)
		}
	}
	return append(breaks, to)
}

// A Spline is a B-spline curve, rational if it has Weights.
type Spline struct {
	Basis
	Points  []geom.Vec
	Weights []float64
}

// At returns the point at a parameter.
func (s Spline) At(t float64) geom.Vec {
	first, shares := s.weights(t)
	var sum geom.Vec
	total := 0.0
	for i, share := range shares[:s.Degree+1] {
		if s.Weights != nil {
			share *= s.Weights[first+i]
		}
		sum, total = sum.Add(s.Points[first+i].Scale(share)), total+share
	}
	return sum.Scale(1 / total)
}

// Path returns the chords between two rising parameters.
func (s Spline) Path(from, to float64) []geom.Vec {
	breaks := s.breaks(from, to)
	path := []geom.Vec{s.At(from)}
	for i := 1; i < len(breaks); i++ {
		path = s.appendChords(path, breaks[i-1], breaks[i], 7)
	}
	return path
}

// appendChords halves a stretch until it is flat. Two probes are needed,
// since an S-bend crosses its chord in the middle.
func (s Spline) appendChords(path []geom.Vec, from, to float64, depth int) []geom.Vec {
	start, end := path[len(path)-1], s.At(to)
	chord := end.Sub(start)
	allowed := max(min(0.85*Sag, chord.Length()/25), weldGap)
	strays := func(share float64) bool {
		offset := s.At(from + (to-from)*share).Sub(start)
		along := offset.Dot(chord.Unit())
		return math.Sqrt(max(offset.Dot(offset)-along*along, 0)) > allowed
	}
	if depth == 0 || !strays(1.0/3) && !strays(2.0/3) {
		return append(path, end)
	}
	middle := (from + to) / 2
	return s.appendChords(s.appendChords(path, from, middle, depth-1), middle, to, depth-1)
}
