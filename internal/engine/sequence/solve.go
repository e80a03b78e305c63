package sequence

import (
	"context"
	"fmt"
	"slices"
	"sync"
)

// exactJobs is the most movable jobs for which a proof is attempted.
const exactJobs = 16

// Search says what Solve looks for and how hard.
type Search struct {
	// Against lists disruptions; the order is chosen for the worst of them.
	Against []Disruption
	// Workers is the number of searches run side by side.
	Workers int
	// Effort is the most orders that each worker tries. With 0, they go on
	// until the context ends or the answer is proven.
	Effort int
}

// A Solution is the best order that Solve found.
type Solution struct {
	Order   []string
	Outlook Outlook
	// Proven is set when no order ranks better.
	Proven bool
	// Tried counts the whole and partial orders that were worked out.
	Tried int
	Bound Bound
}

// A Bound is what no order can beat, under the disruption of the solution's
// worst run.
type Bound struct {
	Late int `json:"late"`
	// Finish holds for orders that serve every job which can be served.
	Finish int `json:"finish"`
}

// A problem is a day laid out for searching. Orders in it are job indexes.
type problem struct {
	// floors begin with the normal one.
	floors  []*floor
	current []int
	// fixed counts the started jobs at the head of every order.
	fixed int
	// least is a rank that no order beats.
	least rank
}

type plan struct {
	order []int
	rank  rank
}

// Solve searches for the best order by Outlook.Compare, and among equals for
// the one closest to current. It never returns one worse than current.
func (d Day) Solve(ctx context.Context, current []string, search Search) Solution {
	p := newProblem(d, current, search.Against)
	best, proven, tried := p.solve(ctx, search)
	solution := Solution{Order: make([]string, len(best.order)), Proven: proven, Tried: tried}
	for i, job := range best.order {
		solution.Order[i] = d.Jobs[job].ID
	}
	solution.Outlook = d.Outlook(solution.Order, search.Against)
	worst := 1 + slices.IndexFunc(search.Against, func(against Disruption) bool {
		return against.Name == solution.Outlook.Disrupted.Disruption
	})
	bound, late := newBounder(p.floors[worst]).least(p.floors[worst].newState(), p.current)
	solution.Bound = Bound{Late: late, Finish: max(bound.finish, d.Start)}
	return solution
}

func newProblem(d Day, current []string, against []Disruption) *problem {
	p := &problem{}
	index := d.jobIndex()
	for _, id := range current {
		p.current = append(p.current, index[id])
		p.fixed += oneIf(d.Started(id))
	}
	for i, disruption := range append([]Disruption{{}}, against...) {
		f := newFloor(d, disruption)
		p.floors = append(p.floors, f)
		bound, _ := newBounder(f).least(f.newState(), p.current)
		p.least.include(i, bound.cost())
	}
	return p
}

func (p *problem) solve(ctx context.Context, search Search) (best plan, proven bool, tried int) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	movable := len(p.current) - p.fixed
	small := movable <= exactJobs
	climbers := make([]*climber, max(1, search.Workers-oneIf(small)))
	var workers sync.WaitGroup
	for i := range climbers {
		climbers[i] = newClimber(p, uint64(i)+1)
		workers.Go(func() {
			climbers[i].search(ctx, search.Effort)
			if !small && climbers[i].unbeatable() {
				stop()
			}
		})
	}
	if small {
		// The proof starts from a search of its own, so that its answer does
		// not depend on how far the others have come.
		first := newClimber(p, 0)
		first.search(ctx, 20*movable*movable+1)
		proof := newProver(p, first.best, search.Effort)
		proven = proof.search(ctx)
		best, tried = proof.best, first.tried+proof.tried
		if proven {
			stop()
		}
	}
	workers.Wait()
	if proven {
		return best, true, tried
	}
	for _, c := range climbers {
		tried += c.tried
		if best.order == nil || c.best.rank.compare(&best.rank) < 0 {
			best = c.best
		}
	}
	return best, best.rank.compareRuns(&p.least) <= 0, tried
}

// Verdict says in words how far a solution can be trusted.
func (d Day) Verdict(s Solution) string {
	if s.Proven {
		return "This order is proven best."
	}
	verdict := fmt.Sprintf("This is the best of %d orders tried, and is not proven best. No order serves all before %s", s.Tried, d.Clock(s.Bound.Finish))
	if s.Bound.Late > 0 {
		verdict += fmt.Sprintf(", or has fewer than %d late", s.Bound.Late)
	}
	return verdict + "."
}
