// Package rcpsp solves the resource-constrained project scheduling problem:
// activities with precedence draw on renewable resources, and the project
// should end as early as it can.
//
// The search is a genetic algorithm over justified schedules, after Debels and
// Vanhoucke (2007) and Valls, Ballestín and Quintanilla (2005). Every schedule
// returned is feasible, and comes with a bound that no schedule can beat.
package rcpsp

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

// The most that a project may hold. Use of resources is kept period by period,
// so the durations may only add up to MaxPeriods.
const (
	MaxActivities = 5000
	MaxResources  = 64
	MaxPeriods    = 1_000_000
	MaxCapacity   = 1_000_000
)

// A Project is a set of activities and the capacity of each resource.
type Project struct {
	Capacities []int
	Activities []Activity
}

// An Activity holds its demand of each resource for its whole duration.
type Activity struct {
	Duration int
	Demands  []int
	// Successors are indexes of the activities that cannot start until it ends.
	Successors []int
}

// Check returns the first reason why the project cannot be scheduled. Its
// messages count activities and resources from 1.
func (p Project) Check() error {
	if len(p.Activities) == 0 || len(p.Activities) > MaxActivities {
		return fmt.Errorf("the project has %d jobs; it must have from 1 to %d", len(p.Activities), MaxActivities)
	}
	if len(p.Capacities) > MaxResources {
		return fmt.Errorf("the project has %d resources; the limit is %d", len(p.Capacities), MaxResources)
	}
	for r, capacity := range p.Capacities {
		if capacity < 0 || capacity > MaxCapacity {
			return fmt.Errorf("resource %d has a capacity of %d; it must be from 0 to %d", r+1, capacity, MaxCapacity)
		}
	}
	periods := 0
	for i, activity := range p.Activities {
		if err := p.checkActivity(activity); err != nil {
			return fmt.Errorf("job %d %w", i+1, err)
		}
		periods += activity.Duration
	}
	if periods > MaxPeriods {
		return fmt.Errorf("the durations add up to %d; the limit is %d", periods, MaxPeriods)
	}
	if len(p.topological()) < len(p.Activities) {
		return errors.New("the precedence relations form a loop")
	}
	return nil
}

func (p Project) checkActivity(a Activity) error {
	if a.Duration < 0 || a.Duration > MaxPeriods {
		return fmt.Errorf("lasts %d; it must last from 0 to %d", a.Duration, MaxPeriods)
	}
	if len(a.Demands) != len(p.Capacities) {
		return fmt.Errorf("has demands for %d resources, and there are %d", len(a.Demands), len(p.Capacities))
	}
	for r, demand := range a.Demands {
		if demand < 0 || demand > p.Capacities[r] {
			return fmt.Errorf("needs %d of resource %d, which has %d", demand, r+1, p.Capacities[r])
		}
	}
	for _, next := range a.Successors {
		if next < 0 || next >= len(p.Activities) {
			return fmt.Errorf("is followed by job %d, which does not exist", next+1)
		}
	}
	return nil
}

// topological lists activities after their predecessors, leaving out any on or
// behind a loop.
func (p Project) topological() []int32 {
	waiting := make([]int, len(p.Activities))
	for _, activity := range p.Activities {
		for _, next := range activity.Successors {
			waiting[next]++
		}
	}
	var order []int32
	for i, count := range waiting {
		if count == 0 {
			order = append(order, int32(i))
		}
	}
	for i := 0; i < len(order); i++ {
		for _, next := range p.Activities[order[i]].Successors {
			waiting[next]--
			if waiting[next] == 0 {
				order = append(order, int32(next))
			}
		}
	}
	return order
}

// A direction is the way that time runs. Backward, successors come first.
type direction int

const (
	forward direction = iota
	backward
)

func (d direction) opposite() direction { return 1 - d }

// A network is a project laid out for speed. It is read-only once built.
type network struct {
	duration []int32
	// before lists, in each direction, what must precede an activity.
	before [2][][]int32
	// order is a valid list of the activities in each direction.
	order [2][]int32
	// tail is, in each direction, the longest path from an activity's start.
	tail    [2][]int32
	periods int
	// load is an activity's demands as shares of capacity, added up.
	load []float32

	// Resources are packed into words as bit fields, each under a guard bit
	// that a subtraction clears if the demand is more than what is left.
	words    int
	capacity []uint64
	guards   []uint64
	demand   []uint64 // by activity, then word
}

func newNetwork(p Project) *network {
	count := len(p.Activities)
	n := &network{duration: make([]int32, count), load: make([]float32, count)}
	n.before = [2][][]int32{make([][]int32, count), make([][]int32, count)}
	for i, activity := range p.Activities {
		n.duration[i] = int32(activity.Duration)
		n.periods += activity.Duration
		for _, next := range activity.Successors {
			n.before[forward][next] = append(n.before[forward][next], int32(i))
			n.before[backward][i] = append(n.before[backward][i], int32(next))
		}
		for r, demand := range activity.Demands {
			n.load[i] += float32(demand) / float32(max(1, p.Capacities[r]))
		}
	}
	n.order[forward], n.order[backward] = p.topological(), p.topological()
	slices.Reverse(n.order[backward])
	for _, d := range []direction{forward, backward} {
		tail := make([]int32, count)
		for _, a := range n.order[d.opposite()] {
			for _, next := range n.before[d.opposite()][a] {
				tail[a] = max(tail[a], tail[next])
			}
			tail[a] += n.duration[a]
		}
		n.tail[d] = tail
	}
	n.pack(p)
	return n
}

func (n *network) pack(p Project) {
	word, shift := make([]int, len(p.Capacities)), make([]int, len(p.Capacities))
	n.capacity, n.guards = []uint64{0}, []uint64{0}
	used := 0
	for r, capacity := range p.Capacities {
		width := bits.Len(uint(capacity))
		if used+width+1 > 64 {
			n.capacity = append(n.capacity, 0)
			n.guards = append(n.guards, 0)
			used = 0
		}
		word[r], shift[r] = len(n.capacity)-1, used
		guard := uint64(1) << (used + width)
		n.guards[word[r]] |= guard
		n.capacity[word[r]] |= guard | uint64(capacity)<<used
		used += width + 1
	}
	n.words = len(n.capacity)
	n.demand = make([]uint64, len(p.Activities)*n.words)
	for i, activity := range p.Activities {
		for r, demand := range activity.Demands {
			n.demand[i*n.words+word[r]] |= uint64(demand) << shift[r]
		}
	}
}
