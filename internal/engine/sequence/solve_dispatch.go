package sequence

import "slices"

// A dispatchRule scores a job that could go next; the least goes. The scores
// are compared term by term.
type dispatchRule func(t *task, at *trial) [3]int

// dispatchRules are what a dispatcher might do by hand. On a large board the
// best of them is far closer to a good order than local search could climb in
// its time.
func dispatchRules() []dispatchRule {
	return []dispatchRule{
		func(t *task, at *trial) [3]int { return [3]int{at.start, t.due} },
		func(t *task, at *trial) [3]int { return [3]int{lost(t, at), at.start + t.due, at.end} },
		func(t *task, at *trial) [3]int { return [3]int{lost(t, at), 3*at.end + t.due - 2*t.work, at.start} },
		func(t *task, at *trial) [3]int { return [3]int{lost(t, at), 3*at.end + t.due - 8*t.weight, at.start} },
		func(t *task, at *trial) [3]int { return [3]int{lost(t, at), at.end - t.work, t.due} },
		func(t *task, at *trial) [3]int { return [3]int{at.end, t.due} },
	}
}

// lost puts off a job that is late whatever is done, so that it makes no other late.
func lost(t *task, at *trial) int { return oneIf(at.end > t.due) }

// dispatch builds an order by taking, again and again, the job that the rule
// likes best among those whose predecessors have gone.
func (c *climber) dispatch(f *floor, rule dispatchRule) []int {
	order, s := slices.Clone(c.current), f.newState()
	unbooked := func(job int) bool { return s.end[job] == 0 }
	for place := range order {
		chosen, least := place, [3]int{never + 1}
		for i := place; i < len(order) && place >= c.fixed; i++ {
			t := &f.tasks[order[i]]
			if slices.ContainsFunc(t.after, unbooked) {
				continue
			}
			f.try(order[i], s, &c.at)
			if !c.at.served() {
				c.at.start = never
			}
			if score := rule(t, &c.at); slices.Compare(score[:], least[:]) < 0 {
				chosen, least = i, score
			}
		}
		shift(order, chosen, place, false)
		f.book(order[place], s, &c.at)
	}
	c.tried++
	return order
}
