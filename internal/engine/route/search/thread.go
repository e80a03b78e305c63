package search

import (
	"container/heap"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

const (
	// bendCost is the metres of straight that one more bend is worth.
	bendCost = 0.7
	// mostOffers ends a search whose routes all break some rule that it does not know.
	mostOffers = 6
)

// A state is a place at which the route may turn. Room says that the straight
// behind it is long enough for the larger of the section's two bends.
type state struct {
	node    node
	heading heading
	room    bool
}

// A visit is the best known way to a state.
type visit struct {
	state
	cost   float64
	parent int32 // -1 at a start
	// leg is the leg left, at a start, and the leg joined, at an arrival.
	leg     int16
	arrival bool
}

// A landing is the part of a leg on which the route may end.
type landing struct {
	leg     int
	heading heading
	box     geom.Box
}

// A threader is one A* search of a lattice.
type threader struct {
	*lattice
	haste        float64
	landings     []landing
	small, large float64 // the tangents of the two bends
	visits       []visit
	best         map[state]int32
	queue        queue
}

// Effort says how far a search of a lattice went.
type Effort struct {
	States int
	// Exhausted says that every state that can be reached was tried.
	Exhausted bool
}

// Thread finds routes of any number of bends, from any leg before the clash to
// any leg after it, and offers them, shortest first, until one is accepted.
func (s *Space) Thread(grain Grain, accept func(Route) bool) Effort {
	t := &threader{lattice: newLattice(s, grain), haste: grain.haste, best: map[state]int32{}}
	section, ratio := s.scene.Run.Section, mep.RadiusRatios(s.scene.Run.Service)[0]
	t.small = ratio * min(section.Width, section.Height)
	t.large = ratio * max(section.Width, section.Height)
	t.findLandings()
	if len(t.landings) > 0 {
		t.start()
	}
	var effort Effort
	offers := 0
	for len(t.queue) > 0 && effort.States < grain.budget {
		i := heap.Pop(&t.queue).(entry).visit
		switch v := t.visits[i]; {
		case v.arrival:
			if line, ok := s.soften(t.detour(i)); ok {
				offers++
				if accept(Route{Points: s.toWorld(line), Section: section}) || offers == mostOffers {
					return effort
				}
			}
		case t.best[v.state] == i:
			effort.States++
			t.expand(i)
		}
	}
	effort.Exhausted = len(t.queue) == 0
	return effort
}

func (t *threader) findLandings() {
	for i, leg := range t.legs {
		from, to := max(leg.From, t.last), min(leg.End, t.to)
		if h, ok := t.headingOf(leg); ok && from < to {
			box := geom.BoxAt(leg.At(from)).Extend(leg.At(to))
			t.landings = append(t.landings, landing{i, h, box.Grow(slack / 2)})
		}
	}
}

// start offers every node on the run before the clash, at no cost: what is kept is free.
func (t *threader) start() {
	for i, leg := range t.legs {
		h, aligned := t.headingOf(leg)
		if !aligned {
			continue
		}
		var n node
		for axis, lines := range t.lines {
			at, _ := slices.BinarySearch(lines, leg.Origin.Coordinate(axis)-slack/2)
			n[axis] = int16(min(at, len(lines)-1))
		}
		for line := range t.lines[h.axis] {
			n[h.axis] = int16(line)
			p := t.position(n)
			station := leg.Station(p)
			behind := station - max(leg.Start, t.from) - joint
			if station <= min(t.first, leg.To) && behind >= t.small && leg.At(station).Sub(p).Length() < slack {
				t.offer(visit{state: state{n, h, behind >= t.large}, parent: -1, leg: int16(i)})
			}
		}
	}
}

func (t *threader) offer(v visit) {
	index, estimate := int32(len(t.visits)), 0.0
	if !v.arrival {
		if known, ok := t.best[v.state]; ok && t.visits[known].cost <= v.cost+1e-9 {
			return
		}
		t.best[v.state], estimate = index, t.estimate(v.state)
	}
	t.visits = append(t.visits, v)
	heap.Push(&t.queue, entry{v.cost + t.haste*estimate, index})
}

// estimate returns the least that the rest of the route can cost.
func (t *threader) estimate(s state) float64 {
	least, p := math.Inf(1), t.position(s.node)
	for _, l := range t.landings {
		gap, bends := gapTo(l.box, p), 0.0
		for axis := range int8(3) {
			// Each other axis to be travelled takes a bend onto it, and so does the landing's own.
			move := gap.Coordinate(int(axis))
			if axis != l.heading.axis && move != 0 && (axis != s.heading.axis || move*float64(s.heading.sign) < 0) {
				bends++
			}
		}
		if bends > 0 || s.heading != l.heading {
			bends++
		}
		least = min(least, math.Abs(gap.X)+math.Abs(gap.Y)+math.Abs(gap.Z)+bends*bendCost)
	}
	return least
}

func (t *threader) expand(i int32) {
	v := t.visits[i]
	here := t.position(v.node)
	if v.parent >= 0 {
		t.arrive(v, 0)
	}
	if next, ok := t.advance(v.node, v.heading); ok {
		t.offer(visit{state: state{next, v.heading, v.room}, cost: v.cost + t.position(next).Sub(here).Length(), parent: i})
	}
	for axis := range int8(3) {
		for _, sign := range []int8{-1, 1} {
			if axis != v.heading.axis {
				t.turn(i, heading{axis, sign, v.heading.width})
			}
		}
	}
}

// turn bends at a visit's node, and goes on to the first nodes at which another bend fits.
func (t *threader) turn(i int32, h heading) {
	v := t.visits[i]
	if h.width == h.axis {
		h.width = v.heading.axis
	}
	h = t.settled(h)
	corner := t.position(v.node)
	e, _ := t.elbow(v.heading.direction(), h.direction(), unit(v.heading.width), t.scene.Run.Section)
	if e.tangent > t.small+1e-9 && !v.room {
		return
	}
	turned := visit{state: state{v.node, h, false}, cost: v.cost + bendCost, parent: i}
	t.arrive(turned, e.tangent)
	tested, offered := false, false
	for n, ok := t.advance(v.node, h); ok; n, ok = t.advance(n, h) {
		length := t.position(n).Sub(corner).Length()
		free := length - e.tangent - joint
		if free < t.small || offered && free < t.large {
			continue
		}
		next := visit{state: state{n, h, free >= t.large}, cost: turned.cost + length, parent: i}
		if known, seen := t.best[next.state]; !seen || t.visits[known].cost > next.cost+1e-9 {
			if !tested && !t.clearElbow(corner, e) {
				return
			}
			tested = true
			t.offer(next)
		}
		offered = true
		if next.room {
			return
		}
	}
}

// arrive ends the route at v if that lies on a landing, with room for the bend that brought it there.
func (t *threader) arrive(v visit, tangent float64) {
	p := t.position(v.node)
	for _, l := range t.landings {
		leg := t.legs[l.leg]
		if v.heading == l.heading && distanceTo(l.box, p) == 0 && leg.Station(p)+tangent+joint <= min(leg.End, t.to) {
			v.arrival, v.leg = true, int16(l.leg)
			t.offer(v)
		}
	}
}

// detour follows an arrival back to its start. A visit's parent is a corner if their headings differ.
func (t *threader) detour(arrival int32) detour {
	v := t.visits[arrival]
	d := detour{out: t.legs[v.leg]}
	for v.parent >= 0 {
		parent := t.visits[v.parent]
		if parent.heading != v.heading {
			d.corners = append(d.corners, t.position(parent.node))
		}
		v = parent
	}
	d.in = t.legs[v.leg]
	slices.Reverse(d.corners)
	return d
}

// soften turns each pair of square bends that make a jog into a pair of 45°, where they fit.
func (s *Space) soften(d detour) ([]geom.Vec, bool) {
	if len(d.corners) == 0 {
		return nil, false
	}
	line, ok := s.fit(d)
	for i := 0; ok && i+1 < len(d.corners); i++ {
		in := line[i+1].Sub(line[i]).Unit()
		across := line[i+2].Sub(line[i+1])
		out := line[i+3].Sub(line[i+2]).Unit()
		if in.Dot(out) < 0.999 || math.Abs(in.Dot(across)) > slack {
			continue
		}
		for _, share := range []float64{0.5, 1, 0} {
			eased := detour{d.in, d.out, slices.Clone(d.corners)}
			eased.corners[i] = d.corners[i].Sub(in.Scale(share * across.Length()))
			eased.corners[i+1] = d.corners[i+1].Add(in.Scale((1 - share) * across.Length()))
			if easedLine, fits := s.fit(eased); fits {
				d, line = eased, easedLine
				break
			}
		}
	}
	return line, ok
}

// A queue yields the visit with the least estimated cost, and the later of equals.
type queue []entry

type entry struct {
	priority float64
	visit    int32
}

func (q queue) Len() int { return len(q) }

func (q queue) Less(i, j int) bool {
	return q[i].priority < q[j].priority || q[i].priority == q[j].priority && q[i].visit > q[j].visit
}

func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }

func (q *queue) Push(e any) { *q = append(*q, e.(entry)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
