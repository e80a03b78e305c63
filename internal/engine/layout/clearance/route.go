package clearance

import (
	"container/heap"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// A Route is the line that the middle of the square follows from a door.
type Route struct {
	Points []plane.Point
	Length plane.Cm
}

// Routes holds the cheapest way from a door to everywhere. A step is a crossing
// with the heading at which it is entered, so that a turn can cost something.
type Routes struct {
	m    *Map
	cost []plane.Cm
	from []int32
}

type step struct {
	id   int32
	cost plane.Cm
}

type frontier []step

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].cost < f[j].cost }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(x any)        { *f = append(*f, x.(step)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// Routes finds short ways with few turns from the doors. They are valid until the next Survey.
func (m *Map) Routes() *Routes {
	const turn plane.Cm = 40
	r := &Routes{m: m, cost: make([]plane.Cm, 2*len(m.flags)), from: make([]int32, 2*len(m.flags))}
	for i := range r.cost {
		r.cost[i] = -1
	}
	open := &frontier{}
	offer := func(id, from int32, cost plane.Cm) {
		if r.cost[id] < 0 || cost < r.cost[id] {
			r.cost[id], r.from[id] = cost, from
			heap.Push(open, step{id, cost})
		}
	}
	for i, start := range m.starts {
		door := m.floor.shell.Doors[i]
		m.within(start, func(at int32) bool {
			// Starting off the door's axis costs double, so that routes leave through its middle.
			cost := 2 * m.square(at).Centre().DistanceTo(door.Middle())
			offer(2*at, -1, cost)
			offer(2*at+1, -1, cost)
			return true
		})
	}
	for open.Len() > 0 {
		here := heap.Pop(open).(step)
		if here.cost > r.cost[here.id] {
			continue
		}
		at := here.id / 2
		for side, next := range m.neighbours(at) {
			if next < 0 {
				continue
			}
			heading := int32(side / 2)
			cost := here.cost + m.square(at).Centre().DistanceTo(m.square(next).Centre())
			if heading != here.id%2 {
				cost += turn
			}
			offer(2*next+heading, here.id, cost)
		}
	}
	return r
}

// To returns the way to a target, ending close to its front if it can.
func (r *Routes) To(target plane.Rect, front plane.Point) (Route, bool) {
	best, least := int32(-1), plane.Cm(0)
	r.m.within(r.m.touching(target), func(at int32) bool {
		for _, id := range [2]int32{2 * at, 2*at + 1} {
			cost := r.cost[id] + 2*r.m.square(at).Centre().DistanceTo(front)
			if r.cost[id] >= 0 && (best < 0 || cost < least) {
				best, least = id, cost
			}
		}
		return true
	})
	if best < 0 {
		return Route{}, false
	}
	var route Route
	for id := best; id >= 0; id = r.from[id] {
		route.add(r.m.square(id / 2).Centre())
	}
	first := route.Points[len(route.Points)-1]
	door := r.m.floor.shell.Doors[0].Middle()
	for _, other := range r.m.floor.shell.Doors {
		if other.Middle().DistanceTo(first) < door.DistanceTo(first) {
			door = other.Middle()
		}
	}
	route.add(door)
	slices.Reverse(route.Points)
	return route, true
}

// add extends the route, merging steps that keep their direction.
func (r *Route) add(p plane.Point) {
	n := len(r.Points)
	if n > 0 {
		r.Length += r.Points[n-1].DistanceTo(p)
	}
	if n > 1 && r.Points[n-1].Sub(r.Points[n-2]).Cross(p.Sub(r.Points[n-1])) == 0 {
		r.Points = r.Points[:n-1]
	}
	r.Points = append(r.Points, p.Tidy())
}
