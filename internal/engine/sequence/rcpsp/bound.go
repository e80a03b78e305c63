package rcpsp

import (
	"context"
	"slices"
)

// refuteUpTo is the most activities for which the cubic reasoning below is
// worth its time.
const refuteUpTo = 200

// lowerBound returns a makespan that no schedule beats, given one that is
// feasible. It starts from the critical path and each resource's total work,
// then raises the bound past every deadline that it can refute.
func lowerBound(ctx context.Context, p Project, n *network, feasible int) int {
	bound := int(slices.Max(n.tail[forward]))
	r := &refuter{network: n}
	for resource, capacity := range p.Capacities {
		pool := pool{capacity: capacity}
		work := 0
		for a, activity := range p.Activities {
			if demand := activity.Demands[resource]; demand > 0 && activity.Duration > 0 {
				pool.users = append(pool.users, user{a, demand})
				work += demand * activity.Duration
			}
		}
		if work > 0 {
			bound = max(bound, (work+capacity-1)/capacity)
			r.pools = append(r.pools, pool)
		}
	}
	if len(p.Activities) > refuteUpTo {
		return bound
	}
	r.findConflicts(p)
	for high := feasible; bound < high && ctx.Err() == nil; {
		if deadline := (bound + high) / 2; r.refutes(deadline) {
			bound = deadline + 1
		} else {
			high = deadline
		}
	}
	return bound
}

// A pool is a resource, or a set of activities of which no two can overlap.
type pool struct {
	capacity int
	users    []user
}

type user struct{ activity, demand int }

// A refuter narrows each activity's window under a deadline, until a window is
// too small or some interval holds more work than fits.
type refuter struct {
	*network
	pools []pool
	// conflicts are the pairs that together need more than a resource has.
	conflicts [][2]int
	// earliest is a start and latest an end.
	earliest, latest []int
}

func (r *refuter) length(a int) int { return int(r.duration[a]) }

func (r *refuter) findConflicts(p Project) {
	count := len(p.Activities)
	apart := r.related()
	for a := range count {
		for b := range a {
			if !apart[a][b] && r.length(a) > 0 && r.length(b) > 0 && overloads(p, a, b) {
				r.conflicts = append(r.conflicts, [2]int{a, b})
				apart[a][b], apart[b][a] = true, true
			}
		}
	}
	longestFirst := slices.Clone(r.order[forward])
	slices.SortStableFunc(longestFirst, func(a, b int32) int { return int(r.duration[b] - r.duration[a]) })
	for _, seed := range longestFirst[:min(count, 30)] {
		clique := pool{capacity: 1, users: []user{{int(seed), 1}}}
		for _, a := range longestFirst {
			if !slices.ContainsFunc(clique.users, func(u user) bool { return !apart[a][u.activity] }) {
				clique.users = append(clique.users, user{int(a), 1})
			}
		}
		r.pools = append(r.pools, clique)
	}
}

// related marks the pairs of which one must follow the other.
func (r *refuter) related() [][]bool {
	follows := make([][]bool, len(r.duration))
	for _, a := range r.order[forward] {
		follows[a] = make([]bool, len(r.duration))
		for _, before := range r.before[forward][a] {
			follows[a][before] = true
			for b, also := range follows[before] {
				follows[a][b] = follows[a][b] || also
			}
		}
	}
	for a := range follows {
		for b := range a {
			either := follows[a][b] || follows[b][a]
			follows[a][b], follows[b][a] = either, either
		}
	}
	return follows
}

func overloads(p Project, a, b int) bool {
	for r, capacity := range p.Capacities {
		if p.Activities[a].Demands[r]+p.Activities[b].Demands[r] > capacity {
			return true
		}
	}
	return false
}

// refutes reports whether it is certain that no schedule ends by the deadline.
func (r *refuter) refutes(deadline int) bool {
	count := len(r.duration)
	r.earliest, r.latest = make([]int, count), slices.Repeat([]int{deadline}, count)
	// Stopping early only weakens the bound.
	for round, changed := 0, true; changed && round < 50; round++ {
		changed = r.narrow()
		for a := range count {
			if r.earliest[a]+r.length(a) > r.latest[a] {
				return true
			}
		}
	}
	return slices.ContainsFunc(r.pools, r.overfull)
}

// narrow applies precedence, and orders each conflicting pair that only fits one way.
func (r *refuter) narrow() (changed bool) {
	precede := func(a, b int) {
		earliest, latest := r.earliest[a]+r.length(a), r.latest[b]-r.length(b)
		changed = changed || earliest > r.earliest[b] || latest < r.latest[a]
		r.earliest[b], r.latest[a] = max(r.earliest[b], earliest), min(r.latest[a], latest)
	}
	for _, order := range r.order {
		for _, b := range order {
			for _, a := range r.before[forward][b] {
				precede(int(a), int(b))
			}
		}
	}
	for _, pair := range r.conflicts {
		a, b := pair[0], pair[1]
		both := r.length(a) + r.length(b)
		if r.earliest[a]+both > r.latest[b] {
			precede(b, a)
		} else if r.earliest[b]+both > r.latest[a] {
			precede(a, b)
		}
	}
	return changed
}

// overfull is energetic reasoning: however an activity is placed in its window,
// some of it falls in a given interval, and those parts must fit together.
func (r *refuter) overfull(p pool) bool {
	var starts, ends []int
	for _, u := range p.users {
		starts = append(starts, r.earliest[u.activity])
		ends = append(ends, r.latest[u.activity])
	}
	slices.Sort(starts)
	slices.Sort(ends)
	ends = slices.Compact(ends)
	for _, from := range slices.Compact(starts) {
		for _, until := range ends {
			if until > from && r.workWithin(p, from, until) > p.capacity*(until-from) {
				return true
			}
		}
	}
	return false
}

func (r *refuter) workWithin(p pool, from, until int) int {
	work := 0
	for _, u := range p.users {
		a, length := u.activity, r.length(u.activity)
		work += u.demand * max(0, min(length, until-from, r.earliest[a]+length-from, until-r.latest[a]+length))
	}
	return work
}
