package cpm

import (
	"fmt"
	"slices"
	"strings"
)

// sort orders the activities by Kahn's method. It keeps to the file's order
// where it can, so that a pass reads memory from one end to the other.
func (n *Network) sort() error {
	waiting := make([]int32, len(n.nodes))
	for i := range n.edges {
		if n.edges[i].logic {
			waiting[n.edges[i].to]++
		}
	}
	n.order = make([]int32, 0, len(n.nodes))
	for i := range int32(len(n.nodes)) {
		if waiting[i] == 0 && !n.nodes[i].kind.Spans() {
			n.release(i, waiting)
		}
	}
	if stuck := slices.IndexFunc(waiting, func(count int32) bool { return count > 0 }); stuck >= 0 {
		return n.loopBehind(int32(stuck), waiting)
	}
	for _, i := range slices.Backward(n.order) {
		if a := &n.Schedule.Activities[i]; a.Status == NotStarted && a.Has(AsLateAsPossible) {
			n.late = append(n.late, i)
		}
	}
	return nil
}

// release appends an activity to the order, and then those earlier in the file that waited only for it.
func (n *Network) release(i int32, waiting []int32) {
	head := len(n.order)
	for n.order = append(n.order, i); head < len(n.order); head++ {
		for _, link := range n.outgoing.of(n.order[head]) {
			if e := n.edge(link); e.logic {
				if waiting[e.to]--; waiting[e.to] == 0 && e.to < i {
					n.order = append(n.order, e.to)
				}
			}
		}
	}
}

// loopBehind walks back from an unsorted activity. Each has an unsorted
// predecessor, so the walk must meet itself.
func (n *Network) loopBehind(at int32, waiting []int32) error {
	var walk []string
	visited := map[int32]int{}
	for {
		if first, again := visited[at]; again {
			members := walk[first:]
			slices.Reverse(members[1:])
			return &LoopError{Members: members}
		}
		visited[at] = len(walk)
		walk = append(walk, n.Schedule.Activities[at].Code)
		for _, link := range n.incoming.of(at) {
			if e := n.edge(link); e.logic && waiting[e.from] > 0 {
				at = e.from
				break
			}
		}
	}
}

// A LoopError names activities that wait for each other, in the order of their links.
type LoopError struct{ Members []string }

func (e *LoopError) Error() string {
	const most = 100
	shown := e.Members
	if len(shown) > most {
		shown = append(slices.Clone(shown[:most]), fmt.Sprintf("%d more", len(shown)-most))
	}
	return fmt.Sprintf("the logic has a loop: %s → %s; remove one of these links", strings.Join(shown, " → "), e.Members[0])
}
