package clash

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// skin is how far below its surface a solid is probed. Probing there, and not
// on the surface, turns faces that lie flush into the ordinary case.
const skin = 1.1e-5

// A witness is a place that shows two solids to overlap, in one of two ways.
//
// A buried witness is a point in both whose distances to the two surfaces add
// up to more than the tolerance. No shorter move can part the solids, so it is
// proof. A crossing witness is a pair of triangles that each stick through the
// other's plane by more than the tolerance. It is the only sign that hollow or
// open shapes give, but edges that barely graze give it too.
type witness struct {
	a, b  *solid
	point geom.Vec // in b's frame; a may have been shifted
	box   geom.Box
	depth float64 // of a buried witness; zero for a crossing
	ta    triangle
	tb    triangle
}

func (w *witness) buried() bool { return w.depth > 0 }

// travel returns how much further a, already moved by shift, must go along
// direction before this witness is gone. The solids are not free any sooner.
func (w *witness) travel(shift, direction geom.Vec) float64 {
	if !w.buried() {
		return w.ta.travelToLeave(w.tb, direction)
	}
	return max(w.depth, w.b.exit(w.point, direction)+w.a.exit(w.point.Sub(shift), direction.Scale(-1)))
}

// A probe looks for witnesses. Every face of the solid that two solids share is
// a piece of one's triangle, so it cuts each triangle by the other surface and
// samples each piece.
type probe struct {
	tolerance float64
	// known is a region in which the caller needs no more witnesses.
	known geom.Box
	found func(witness) bool

	splitter splitter
	cuts     []cut
}

// bodies searches a, moved by shift, against b, until found returns false.
func (p *probe) bodies(a, b *Body, shift geom.Vec) {
	for _, sa := range a.solids {
		box := moved(sa.box, shift)
		if !interlock(box, b.box, p.tolerance) {
			continue
		}
		for _, sb := range b.solids {
			if !interlock(box, sb.box, p.tolerance) || partedByFace(sa, sb, shift, p.tolerance) {
				continue
			}
			if !p.surface(pass{sa, sb, shift, false}) || !p.surface(pass{sb, sa, shift.Scale(-1), true}) {
				return
			}
		}
	}
}

// partedByFace dismisses most solids that only touch, however they are turned.
func partedByFace(a, b *solid, shift geom.Vec, tolerance float64) bool {
	for _, s := range [2]*solid{a, b} {
		for _, axis := range s.describe().normals {
			if max(math.Abs(axis.X), math.Abs(axis.Y), math.Abs(axis.Z)) > 1-1e-12 {
				continue // their boxes have answered this
			}
			lowA, highA := a.extent(axis, b.box.Min.Sub(shift))
			lowB, highB := b.extent(axis, b.box.Min)
			if min(highA-lowB, highB-lowA) <= tolerance {
				return true
			}
		}
	}
	return false
}

// A pass takes the triangles of own, moved by shift, into the frame of other.
type pass struct {
	own, other *solid
	shift      geom.Vec
	reversed   bool // own is the second body's
}

func (p *probe) surface(pass pass) bool {
	if pass.reversed && !pass.other.closed {
		return true // the first pass has seen every crossing
	}
	reach := moved(pass.other.box, pass.shift.Scale(-1))
	return pass.own.index().Search(reach, func(i int) bool {
		t := pass.own.triangle(i).moved(pass.shift)
		return p.known.Holds(common(t.box(), pass.other.box)) || p.triangle(pass, t)
	})
}

func (p *probe) triangle(pass pass, t triangle) bool {
	normal := t.normal()
	if normal.Dot(normal) < 1e-20 {
		return true
	}
	normal = normal.Unit()
	inward := normal.Scale(-pass.own.outward)
	lowered := t.moved(inward.Scale(skin))
	sheet := newSheet(lowered, normal)

	p.cuts = p.cuts[:0]
	more := pass.other.index().Search(lowered.box(), func(i int) bool {
		u := pass.other.triangle(i)
		c, ok := sheet.cutBy(u)
		if !ok {
			return true
		}
		p.cuts = append(p.cuts, c)
		if pass.reversed || u.reachThrough(t) <= p.tolerance || t.reachThrough(u) <= p.tolerance {
			return true
		}
		box := geom.BoxAt(sheet.raise(c.from)).Extend(sheet.raise(c.to))
		return p.found(witness{a: pass.own, b: pass.other, point: box.Centre(), box: box, ta: t, tb: u})
	})
	if !more || !pass.other.closed {
		return more
	}
	return p.splitter.split(sheet.outline[:], p.cuts, func(cell []geom.Point) bool {
		return p.cell(pass, &sheet, cell, inward)
	})
}

func (p *probe) cell(pass pass, sheet *sheet, cell []geom.Point, inward geom.Vec) bool {
	middle := sheet.raise(middleOf(cell))
	if !pass.other.contains(middle) {
		return true
	}
	point, depth := p.deepest(pass, middle, inward)
	box := geom.BoxAt(middle)
	for _, corner := range cell {
		q := sheet.raise(corner)
		box = box.Extend(q)
		if depth > p.tolerance {
			continue
		}
		// The tip of a wedge is deeper than its middle.
		if d := pass.other.distance(q, math.Inf(1)); d > p.tolerance+skin && pass.other.contains(q) {
			point, depth = q, d
		}
	}
	if depth <= p.tolerance {
		return true
	}
	if pass.reversed {
		back := pass.shift.Scale(-1)
		return p.found(witness{a: pass.other, b: pass.own, point: point.Add(back), box: moved(box, back), depth: depth})
	}
	return p.found(witness{a: pass.own, b: pass.other, point: point, box: box, depth: depth})
}

// deepest takes a point just under own's surface that lies in other, and
// returns it or the middle of the shared material beneath it, with its depth.
func (p *probe) deepest(pass pass, point, inward geom.Vec) (geom.Vec, float64) {
	far := math.Inf(1)
	depth := pass.other.distance(point, far) - skin
	if depth > p.tolerance {
		return point, depth
	}
	chord := min(pass.other.exit(point, inward), pass.own.exit(point.Sub(pass.shift), inward))
	if chord <= p.tolerance {
		return point, depth
	}
	core := point.Add(inward.Scale(chord / 2))
	inOwn := core.Sub(pass.shift)
	if !pass.other.contains(core) || !pass.own.contains(inOwn) {
		return point, depth
	}
	return core, pass.other.distance(core, far) + pass.own.distance(inOwn, far) - skin
}
