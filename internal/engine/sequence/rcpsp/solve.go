package rcpsp

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
)

// Search says how hard Solve looks.
type Search struct {
	// Workers is the number of populations evolved side by side. With one,
	// the same effort always gives the same schedule.
	Workers int
	// Effort is about the most schedules that each worker builds. With 0, they
	// go on until the context ends or the bound is reached.
	Effort int
}

// A Solution is the shortest schedule that Solve found.
type Solution struct {
	Starts   []int
	Makespan int
	// Bound is a makespan that no schedule beats. If Makespan equals it, the
	// schedule is proven best.
	Bound int
	// Tried counts the schedules that were built.
	Tried int
}

// Solve returns a feasible schedule however soon the context ends.
func Solve(ctx context.Context, p Project, search Search) (Solution, error) {
	if err := p.Check(); err != nil {
		return Solution{}, err
	}
	n := newNetwork(p)
	shared := &record{best: newSchedule(len(p.Activities))}
	shared.makespan.Store(math.MaxInt32)
	first := newSchedule(len(p.Activities))
	newBreeder(n, 0).sample(first)
	shared.offer(first)

	var bound, tried atomic.Int64
	stopped := func(decoded int) bool {
		return int64(shared.makespan.Load()) <= bound.Load() || search.Effort > 0 && decoded >= search.Effort || ctx.Err() != nil
	}
	var workers sync.WaitGroup
	for i := range max(1, search.Workers) {
		workers.Go(func() {
			if i == 0 {
				bound.Store(int64(lowerBound(ctx, p, n, int(first.makespan))))
			}
			is := &island{breeder: newBreeder(n, uint64(i)+1), shared: shared, stopped: stopped}
			is.run()
			tried.Add(int64(is.decoded))
		})
	}
	workers.Wait()

	solution := Solution{Makespan: int(shared.best.makespan), Bound: int(bound.Load()), Tried: int(tried.Load())}
	for _, start := range shared.best.start {
		solution.Starts = append(solution.Starts, int(start))
	}
	return solution, nil
}

// A record is the best schedule of all workers.
type record struct {
	makespan atomic.Int32
	mutex    sync.Mutex
	best     *schedule
}

func (r *record) offer(s *schedule) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if s.makespan < r.makespan.Load() {
		r.best.copyFrom(s)
		r.makespan.Store(s.makespan)
	}
}

func (r *record) copyTo(s *schedule) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	s.copyFrom(r.best)
}
