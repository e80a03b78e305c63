package rcpsp

// Settings found by trial on PSPLIB's j120 set.
const (
	// A population is stale after this many children for each member have
	// improved neither its best nor its worst.
	patience = 20
	// A child has up to this many activities moved at random.
	mostMutations = 5
	// The first population has two members for each activity, within limits.
	smallestPopulation, firstPopulationLimit, largestPopulation = 20, 250, 2000
)

// An island is one worker's search. It evolves a population until that stops
// improving, then starts again with a larger one, so that it needs no word of
// how long it may run.
type island struct {
	*breeder
	shared  *record
	stopped func(decoded int) bool

	population []*schedule
	child      *schedule
}

func (is *island) run() {
	is.child = newSchedule(len(is.duration))
	size := min(firstPopulationLimit, max(smallestPopulation, 2*len(is.duration)))
	for ; is.seed(size); size = min(largestPopulation, 2*size) {
		is.evolve()
		// The best of earlier rounds and other islands joins only now, when
		// it can no longer crowd out what this population had to offer.
		is.shared.copyTo(is.child)
		if is.child.makespan <= is.best() {
			is.admit()
			is.evolve()
		}
	}
}

// seed starts a population, and reports whether the search may go on.
func (is *island) seed(size int) bool {
	is.population = is.population[:0]
	for range size {
		s := newSchedule(len(is.duration))
		is.sample(s)
		is.shared.offer(s)
		is.population = append(is.population, s)
		if is.stopped(is.decoded) {
			return false
		}
	}
	return true
}

func (is *island) evolve() {
	best, worst := is.best(), is.worst().makespan
	for stale := 0; stale < patience*len(is.population) && !is.stopped(is.decoded); stale++ {
		dir := direction(is.random.IntN(2))
		list := is.child.list[dir]
		is.cross(is.pick(), is.pick(), dir, list)
		for range is.random.IntN(mostMutations + 1) {
			is.mutate(list, dir)
		}
		if !is.justify(is.child, dir, worst) {
			continue
		}
		if is.child.makespan < best {
			best, stale = is.child.makespan, 0
			is.shared.offer(is.child)
		}
		is.admit()
		if now := is.worst().makespan; now < worst {
			worst, stale = now, 0
		}
	}
}

// pick holds a tournament of two.
func (is *island) pick() *schedule {
	a := is.population[is.random.IntN(len(is.population))]
	b := is.population[is.random.IntN(len(is.population))]
	if b.makespan < a.makespan {
		return b
	}
	return a
}

// admit lets the child replace a near twin that is no better, or failing any
// twin the worst schedule. Twins would otherwise soon fill the population.
func (is *island) admit() {
	// Twins differ by one period for each activity, on average, or less.
	near := int32(len(is.duration))
	var twin *schedule
	for _, s := range is.population {
		if within(near, s.start, is.child.start) {
			if s.makespan < is.child.makespan {
				return
			}
			if twin == nil || s.makespan > twin.makespan {
				twin = s
			}
		}
	}
	if twin == nil {
		twin = is.worst()
	}
	twin.copyFrom(is.child)
}

// within reports whether two sets of starts differ by at most limit in all.
func within(limit int32, a, b []int32) bool {
	b = b[:len(a)]
	for i, start := range a {
		limit -= max(start-b[i], b[i]-start)
		if limit < 0 {
			return false
		}
	}
	return true
}

func (is *island) best() int32 {
	best := is.population[0].makespan
	for _, s := range is.population {
		best = min(best, s.makespan)
	}
	return best
}

// worst returns one of the longest schedules, at random.
func (is *island) worst() *schedule {
	first := is.random.IntN(len(is.population))
	worst := is.population[first]
	for _, part := range [2][]*schedule{is.population[first:], is.population[:first]} {
		for _, s := range part {
			if s.makespan > worst.makespan {
				worst = s
			}
		}
	}
	return worst
}
