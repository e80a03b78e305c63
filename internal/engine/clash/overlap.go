package clash

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

const (
	// leastTolerance stands in for zero, so that rounding is never a clash.
	leastTolerance = 5e-5
	// rounding keeps an overlap of exactly the tolerance from being a clash.
	rounding = 1e-7
	// depthPrecision is how far a depth may fall short of the truth.
	depthPrecision = 1e-3

	keptWitnesses = 4
	maxSteps      = 12
)

// Overlap reports whether b and other overlap by more than tolerance, and how.
//
// The depth is the shortest straight move that frees them, among the directions
// of their main faces and edges and the vertical.
func (b *Body) Overlap(other *Body, tolerance geom.Metres) (Contact, bool) {
	limit := max(float64(tolerance), leastTolerance) + rounding
	if !interlock(b.box, other.box, limit) {
		return Contact{}, false
	}
	found := gather(b, other, limit)
	if found.box.IsEmpty() {
		return Contact{}, false
	}
	depth := escape(b, other, found.witnesses(), min(limit, depthPrecision))
	if len(found.buried) == 0 && depth <= limit {
		return Contact{}, false
	}
	best := found.witnesses()[0]
	contact := Contact{
		Depth: geom.Metres(max(depth, best.depth)),
		Point: best.point,
		Box:   common(found.box.Grow(2*skin), common(b.box, other.box)),
	}
	if centre := contact.Box.Centre(); b.Contains(centre) && other.Contains(centre) {
		contact.Point = centre
	}
	return contact, true
}

// evidence is the bounds of all witnesses, and a few of each sort.
type evidence struct {
	box              geom.Box
	buried, crossing []witness
}

func (e *evidence) witnesses() []witness { return slices.Concat(e.buried, e.crossing) }

func gather(a, b *Body, tolerance float64) evidence {
	e := evidence{box: geom.EmptyBox()}
	p := probe{tolerance: tolerance, known: geom.EmptyBox()}
	p.found = func(w witness) bool {
		e.box = e.box.Union(w.box)
		if w.buried() {
			at, _ := slices.BinarySearchFunc(e.buried, w, func(x, y witness) int { return cmp.Compare(y.depth, x.depth) })
			if at < keptWitnesses {
				e.buried = slices.Insert(e.buried[:min(len(e.buried), keptWitnesses-1)], at, w)
			}
		} else if len(e.crossing) < keptWitnesses {
			e.crossing = append(e.crossing, w)
		}
		if len(e.buried) > 0 {
			p.known = e.box.Grow(2 * skin)
		}
		return true
	}
	p.bodies(a, b, geom.Vec{})
	return e
}

// A way is a direction in which the first body may come free.
type way struct {
	direction geom.Vec
	atLeast   float64
}

// escape returns the shortest move that frees a from b.
//
// Moving clear of b's whole shadow on an axis is always enough, and for convex
// bodies nothing less is. A concave one may be free sooner, as a pipe is in a
// notch, so there it steps along each way by what the witnesses demand.
func escape(a, b *Body, witnesses []witness, precision float64) float64 {
	axes := escapeAxes(witnesses)
	best := math.Inf(1)
	for _, axis := range axes {
		lowA, highA := a.extent(axis, b.box.Min)
		lowB, highB := b.extent(axis, b.box.Min)
		best = min(best, highA-lowB, highB-lowA)
	}
	if a.isConvex() && b.isConvex() {
		return best
	}
	var ways []way
	for _, axis := range axes {
		for _, direction := range [2]geom.Vec{axis, axis.Scale(-1)} {
			w := way{direction: direction}
			for i := 0; i < len(witnesses) && w.atLeast < best; i++ {
				w.atLeast = max(w.atLeast, witnesses[i].travel(geom.Vec{}, direction))
			}
			ways = append(ways, w)
		}
	}
	slices.SortStableFunc(ways, func(x, y way) int { return cmp.Compare(x.atLeast, y.atLeast) })
	p := probe{tolerance: precision, known: geom.EmptyBox()}
	for _, w := range ways {
		best = p.advance(a, b, w, best)
	}
	return best
}

func (b *Body) isConvex() bool { return len(b.solids) == 1 && b.solids[0].describe().convex }

// advance returns how far a must go along w to be free, or best if that is less.
func (p *probe) advance(a, b *Body, w way, best float64) float64 {
	travelled := w.atLeast
	for range maxSteps {
		if travelled >= best-p.tolerance {
			break
		}
		shift, step, seen := w.direction.Scale(travelled), 0.0, 0
		p.found = func(found witness) bool {
			seen++
			step = max(step, found.travel(shift, w.direction), p.tolerance)
			return seen < keptWitnesses && travelled+step < best
		}
		p.bodies(a, b, shift)
		if seen == 0 {
			return travelled
		}
		travelled += step
	}
	return best
}

func escapeAxes(witnesses []witness) []geom.Vec {
	axes := []geom.Vec{{Z: 1}}
	add := func(axis geom.Vec) {
		if axis.Dot(axis) > 1e-6 && !hasParallel(axes, axis.Unit(), 1-1e-7) {
			axes = append(axes, axis.Unit())
		}
	}
	a, b := witnesses[0].a.describe(), witnesses[0].b.describe()
	add(a.long.Cross(b.long))
	for _, normal := range a.normals {
		add(normal)
		add(normal.Cross(b.long))
	}
	for _, normal := range b.normals {
		add(normal)
		add(normal.Cross(a.long))
	}
	// With no buried witness the bodies may only graze, edge on edge.
	if !witnesses[0].buried() {
		for _, w := range witnesses {
			add(w.ta.easiestWayOut(w.tb))
		}
	}
	return axes
}
