package solid

import (
	"errors"
	"math"
	"slices"
	"sync"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// All three operations work alike. Each facet of one body is split where the
// other's facets really run through it; each piece then lies wholly on one
// side of the other body, and is kept or dropped by the side of its centre.
// No step depends on an earlier piece, so a rounding spoils one piece at most.

// ErrTooIntricate is returned for an operation that would take many seconds.
var ErrTooIntricate = errors.New("its cuts are too intricate to compute")

// cutBudget bounds the pairs of facets that one operation may compare.
const cutBudget = 1_000_000_000

// A side is where a piece lies with respect to a body. Sides form sets.
type side uint8

const (
	outside  side = 1 << iota
	inside        // strictly
	alike         // on its surface, facing the same way
	opposite      // on its surface, facing it
)

// Subtract returns what is left of b after all the cutters, and whether any
// of them took something. Cutters may overlap, touch each other or miss b.
func (b Body) Subtract(cutters ...Body) (Body, bool, error) {
	s := newSieve()
	defer sieves.Put(s)
	var near []Body
	for _, cutter := range cutters {
		if !cutter.IsEmpty() && cutter.box.Meets(b.box) {
			near = append(near, cutter)
		}
	}
	facets := s.result[:0]
	for i := range b.facets {
		start := len(facets)
		facets = append(facets, b.facets[i])
		for _, cutter := range near {
			if cutter.box.Meets(b.facets[i].box) {
				facets = s.sift(facets, start, cutter, outside|opposite)
			}
		}
	}
	changed, outer := s.dropped, len(facets)
	for i := 0; i < len(near) && !b.open; i++ {
		facets = s.appendLining(facets, b, near, i)
	}
	s.result = facets
	if s.work > cutBudget {
		return Body{}, false, ErrTooIntricate
	}
	return bodyOf(slices.Clone(facets), b.open), changed || len(facets) > outer, nil
}

// appendLining adds the new faces that one cutter leaves in b.
func (s *sieve) appendLining(facets []facet, b Body, cutters []Body, which int) []facet {
	start := len(facets)
	facets = s.sift(append(facets, cutters[which].facets...), start, b, inside)
	for i, other := range cutters {
		s.work++
		if i == which || !other.box.Meets(cutters[which].box) {
			continue
		}
		keep := outside
		if which < i {
			keep |= alike // of two linings in one place, the first stays
		}
		facets = s.sift(facets, start, other, keep)
	}
	for i := start; i < len(facets); i++ {
		facets[i] = facets[i].reversed()
	}
	return facets
}

// Intersect returns what b and c have in common.
func (b Body) Intersect(c Body) (Body, error) { return b.combine(inside|alike, c, inside) }

// Union returns the space that b or c fills.
func (b Body) Union(c Body) (Body, error) { return b.combine(outside|alike, c, outside) }

func (b Body) combine(keepOfB side, c Body, keepOfC side) (Body, error) {
	s := newSieve()
	defer sieves.Put(s)
	facets := s.sift(append([]facet(nil), b.facets...), 0, c, keepOfB)
	facets = s.sift(append(facets, c.facets...), len(facets), b, keepOfC)
	if s.work > cutBudget {
		return Body{}, ErrTooIntricate
	}
	return bodyOf(facets, b.open || c.open), nil
}

// A sieve holds the working memory of one operation.
type sieve struct {
	result, pieces, extra []facet
	corners               []geom.Vec // of the pieces
	crossing              []*facet
	touching              []*facet // in the plane of the facet being sifted
	work                  int
	dropped               bool
}

var sieves sync.Pool

func newSieve() *sieve {
	if s, ok := sieves.Get().(*sieve); ok {
		s.work, s.dropped = 0, false
		return s
	}
	return new(sieve)
}

// sift reduces facets[start:] to the parts on the kept sides of body.
func (s *sieve) sift(facets []facet, start int, body Body, keep side) []facet {
	s.extra = s.extra[:0]
	s.work += len(facets) - start
	for i := start; i < len(facets) && s.work <= cutBudget; {
		kept := keep&outside != 0
		if facets[i].box.Meets(body.box) {
			kept = s.keepWhole(&facets[i], body, keep)
		}
		if kept {
			i++
			continue
		}
		s.dropped = true
		facets[i] = facets[len(facets)-1]
		facets = facets[:len(facets)-1]
	}
	return append(facets, s.extra...)
}

// keepWhole reports whether all of f is kept. If not, it adds to s.extra the
// pieces that are.
func (s *sieve) keepWhole(f *facet, body Body, keep side) bool {
	s.shatter(f, body)
	before := len(s.extra)
	for i := range s.pieces {
		if s.sideOf(&s.pieces[i], body)&keep != 0 {
			s.extra = append(s.extra, s.pieces[i])
		}
	}
	if len(s.extra)-before == len(s.pieces) {
		s.extra = s.extra[:before]
		return true
	}
	for i := before; i < len(s.extra); i++ {
		s.extra[i].corners = slices.Clone(s.extra[i].corners)
	}
	return false
}

// shatter splits f into s.pieces, through none of which body's surface runs.
func (s *sieve) shatter(f *facet, body Body) {
	s.pieces = append(s.pieces[:0], *f)
	s.crossing = s.crossing[:0]
	s.touching = s.touching[:0]
	s.corners = s.corners[:0]
	s.work += len(body.facets)
	for i := range body.facets {
		other := &body.facets[i]
		if !other.box.Meets(f.box) {
			continue
		}
		low, high := f.span(other.corners)
		if !f.straddles(other.plane) && math.Abs(f.normal.Dot(other.normal)) > 0.99 || low >= -flush && high <= flush {
			s.touching = append(s.touching, other)
		} else if low <= flush && high >= -flush {
			s.crossing = append(s.crossing, other)
		}
	}
	if len(s.crossing) > 8 {
		s.fence(body.box)
	}
	for _, other := range s.crossing {
		s.work += len(s.pieces)
		for i := range s.pieces {
			if s.pieces[i].crossedBy(other) {
				s.splitPiece(i, other.plane)
			}
		}
	}
}

// fence splits off what lies well outside box. Without it each side of a round
// hole would send a splinter across the whole slab, into the next holes.
func (s *sieve) fence(box geom.Box) {
	box = box.Grow(box.Size().Length() / 50)
	for _, wall := range []plane{
		{geom.Vec{X: -1}, -box.Min.X}, {geom.Vec{X: 1}, box.Max.X},
		{geom.Vec{Y: -1}, -box.Min.Y}, {geom.Vec{Y: 1}, box.Max.Y},
		{geom.Vec{Z: -1}, -box.Min.Z}, {geom.Vec{Z: 1}, box.Max.Z},
	} {
		if s.pieces[0].straddles(wall) {
			s.splitPiece(0, wall)
		}
	}
}

// splitPiece leaves the part below the plane in place and appends the other.
func (s *sieve) splitPiece(i int, by plane) {
	need := 2 * (len(s.pieces[i].corners) + 1)
	if len(s.corners)+need > cap(s.corners) {
		s.corners = make([]geom.Vec, 0, 2*cap(s.corners)+need) // earlier pieces keep the old array
	}
	used := len(s.corners)
	s.corners = s.corners[:used+need]
	above, below := s.pieces[i].split(by, s.corners[used:])
	s.pieces[i] = below
	s.pieces = append(s.pieces, above)
	s.work += 200
}

func (s *sieve) sideOf(piece *facet, body Body) side {
	centre := piece.centre()
	if !body.box.Contains(centre) {
		return outside
	}
	facing, on := 0.0, false
	for _, other := range s.touching {
		if other.box.Contains(centre) && math.Abs(other.height(centre)) <= flush && other.inset(centre) >= -1e-9 {
			facing, on = facing+piece.normal.Dot(other.normal), true
		}
	}
	switch {
	case on && facing > 0.01:
		return alike
	case on && facing < -0.01:
		return opposite
	case s.encloses(body, centre):
		return inside
	default:
		return outside
	}
}

// rays run at no angle that a building favours.
var rays = [...]geom.Vec{
	{X: 0.5347, Y: 0.3119, Z: 0.7854}, {X: -0.7193, Y: 0.6481, Z: -0.2501},
	{X: 0.2137, Y: -0.8563, Z: -0.4702}, {X: -0.3821, Y: -0.4417, Z: 0.8117},
}

// encloses counts the crossings of a ray from p. A ray that grazes an edge
// might slip through a crack or count twice, so another is tried.
func (s *sieve) encloses(body Body, p geom.Vec) bool {
	winding := 0
	for _, ray := range rays {
		var clean bool
		s.work += len(body.facets)
		if winding, clean = cast(body.facets, p, ray); clean {
			break
		}
	}
	return winding != 0
}

func cast(facets []facet, from, ray geom.Vec) (winding int, clean bool) {
	clean = true
	for i := range facets {
		f := &facets[i]
		slope, height := f.normal.Dot(ray), f.height(from)
		if slope*height >= 0 {
			continue
		}
		hit := from.Add(ray.Scale(-height / slope))
		if !f.box.Contains(hit) {
			continue
		}
		inset := f.inset(hit)
		clean = clean && math.Abs(inset) > flush
		if inset > 0 {
			winding += int(math.Copysign(1, slope))
		}
	}
	return winding, clean
}
