package sequence

import (
	"context"
	"slices"
)

// A prover is a depth-first branch and bound over every valid order.
type prover struct {
	*problem
	best          plan
	tried, effort int

	order    []int
	bounders []*bounder
	// states holds, by depth from the first movable place, each floor's state.
	// A floor's states share one list of ends.
	states [][]state
	at     trial
}

func newProver(p *problem, incumbent plan, effort int) *prover {
	pr := &prover{problem: p, best: incumbent, effort: effort, order: slices.Clone(p.current)}
	pr.states = make([][]state, len(p.current)-p.fixed+1)
	for _, f := range p.floors {
		pr.bounders = append(pr.bounders, newBounder(f))
		s := f.newState()
		for _, job := range p.current[:p.fixed] {
			f.book(job, s, &pr.at)
		}
		for depth := range pr.states {
			pr.states[depth] = append(pr.states[depth], state{slices.Clone(s.free), s.end, s.tally})
		}
	}
	return pr
}

// search reports whether it got through every order.
func (pr *prover) search(ctx context.Context) bool { return pr.branch(ctx, pr.fixed) }

// branch tries each remaining job at the place. It leaves pr.order as it was.
func (pr *prover) branch(ctx context.Context, place int) bool {
	for i := place; i < len(pr.order); i++ {
		if !pr.mayGo(pr.order[i], place) {
			continue
		}
		pr.tried++
		if pr.effort > 0 && pr.tried > pr.effort || pr.tried%1024 == 0 && ctx.Err() != nil {
			return false
		}
		pr.order[place], pr.order[i] = pr.order[i], pr.order[place]
		finished := true
		if bound := pr.extend(place); bound.compare(&pr.best.rank) < 0 {
			if place == len(pr.order)-1 {
				pr.best = plan{slices.Clone(pr.order), bound}
			}
			finished = pr.branch(ctx, place+1)
		}
		for _, s := range pr.states[0] {
			s.end[pr.order[place]] = 0
		}
		pr.order[place], pr.order[i] = pr.order[i], pr.order[place]
		if !finished {
			return false
		}
	}
	return true
}

func (pr *prover) mayGo(job, place int) bool {
	for _, before := range pr.floors[0].tasks[job].after {
		if !slices.Contains(pr.order[:place], before) {
			return false
		}
	}
	return true
}

// extend books the job at the place and bounds what can follow. At the last
// place the bound is the order's own rank.
func (pr *prover) extend(place int) rank {
	bound := rank{moved: Moved(pr.current, pr.order[:place+1])}
	from, to := pr.states[place-pr.fixed], pr.states[place-pr.fixed+1]
	for i, f := range slices.Backward(pr.floors) {
		copy(to[i].free, from[i].free)
		to[i].tally = from[i].tally
		f.book(pr.order[place], &to[i], &pr.at)
		least, _ := pr.bounders[i].least(&to[i], pr.order[place+1:])
		bound.include(i, least.cost())
		if bound.worst.compare(&pr.best.rank.worst) > 0 {
			break
		}
	}
	return bound
}
