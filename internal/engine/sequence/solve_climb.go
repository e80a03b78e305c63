package sequence

import (
	"context"
	"math/rand/v2"
	"slices"
)

// A climber is an iterated local search. It moves or swaps jobs, keeps every
// change that ranks no worse, and shakes its best order when it is stuck.
type climber struct {
	*problem
	random     *rand.Rand
	best, here plan
	tried      int

	candidate []int
	place     []int // by job, where it is in candidate
	// marks holds, by floor, the state of here before each place, so that a
	// change is only worked out from where it begins.
	marks   [][]state
	scratch []*state
	at      trial
}

func newClimber(p *problem, seed uint64) *climber {
	n := len(p.current)
	c := &climber{
		problem:   p,
		random:    rand.New(rand.NewPCG(seed, 0)),
		here:      plan{order: make([]int, n)},
		candidate: make([]int, n),
		place:     make([]int, n),
	}
	for _, f := range p.floors {
		marks, end := make([]state, n+1), make([]int, n)
		for i := range marks {
			marks[i] = state{free: slices.Clone(f.free), end: end}
		}
		c.marks = append(c.marks, marks)
		c.scratch = append(c.scratch, f.newState())
	}
	return c
}

func (c *climber) unbeatable() bool { return c.best.rank.compareRuns(&c.least) <= 0 }

func (c *climber) search(ctx context.Context, effort int) {
	c.adopt(c.current, 0)
	movable := len(c.current) - c.fixed
	if movable < 2 {
		return
	}
	for _, rule := range dispatchRules() {
		if ctx.Err() == nil && !c.unbeatable() {
			c.adopt(c.dispatch(c.floors[c.random.IntN(len(c.floors))], rule), 0)
		}
	}
	c.adopt(c.best.order, 0)
	patience, stuck := 40*movable, 0
	for attempt := 0; !c.unbeatable() && (effort == 0 || attempt < effort); attempt++ {
		if attempt%32 == 0 && ctx.Err() != nil {
			return
		}
		stuck++
		if c.step() {
			stuck = 0
		}
		if stuck > patience {
			c.shake()
			stuck = 0
		}
	}
}

// step tries one change and reports whether it made a better plan.
func (c *climber) step() bool {
	copy(c.candidate, c.here.order)
	from, valid := c.change()
	if !valid {
		return false
	}
	c.tried++
	r := rank{moved: Moved(c.current, c.candidate)}
	for i, f := range slices.Backward(c.floors) {
		s, mark := c.scratch[i], &c.marks[i][from]
		copy(s.free, mark.free)
		copy(s.end, mark.end)
		s.tally = mark.tally
		for _, job := range c.candidate[from:] {
			f.book(job, s, &c.at)
		}
		r.include(i, s.cost())
		if r.worst.compare(&c.here.rank.worst) > 0 {
			return false
		}
	}
	sign := r.compare(&c.here.rank)
	// Drifting among equal runs finds ways out that counting moves would bar.
	if sign <= 0 || r.compareRuns(&c.here.rank) == 0 && c.random.IntN(4) == 0 {
		better := r.compareRuns(&c.here.rank) < 0
		c.adopt(c.candidate, from)
		return better
	}
	return false
}

// change alters candidate and returns the first place that differs. If that
// would break a precedence it leaves candidate alone.
func (c *climber) change() (from int, valid bool) {
	order := c.candidate
	movable := len(order) - c.fixed
	i, reach := c.fixed+c.random.IntN(movable), 4
	switch c.random.IntN(8) {
	case 0:
		reach = movable
	case 1, 2:
		reach = 16
	case 3, 4:
		i, reach = c.nextLate(i), 1+c.random.IntN(movable)
	}
	low, high := max(c.fixed, i-reach), min(len(order)-1, i+reach)
	j := low + c.random.IntN(high-low)
	if j >= i {
		j++
	}
	swap := c.random.IntN(3) == 0
	shift(order, i, j, swap)
	from, to := min(i, j), max(i, j)
	if !c.keepsPrecedence(from, to) {
		shift(order, j, i, swap)
		return 0, false
	}
	return from, true
}

// nextLate returns the first place from i whose job is late on some floor.
func (c *climber) nextLate(i int) int {
	floor := c.random.IntN(len(c.floors))
	for place, job := range c.candidate[i:] {
		if c.marks[floor][0].end[job] > c.floors[floor].tasks[job].due {
			return i + place
		}
	}
	return i
}

// shift moves the job at i to j, or swaps the two.
func shift(order []int, i, j int, swap bool) {
	job := order[i]
	switch {
	case swap:
		order[i] = order[j]
	case i < j:
		copy(order[i:j], order[i+1:])
	default:
		copy(order[j+1:i+1], order[j:])
	}
	order[j] = job
}

// keepsPrecedence checks a stretch whose jobs have only changed among themselves.
func (c *climber) keepsPrecedence(from, to int) bool {
	for place, job := range c.candidate {
		c.place[job] = place
	}
	for _, job := range c.candidate[from : to+1] {
		for _, before := range c.floors[0].tasks[job].after {
			if c.place[before] > c.place[job] {
				return false
			}
		}
	}
	return true
}

func (c *climber) shake() {
	copy(c.candidate, c.best.order)
	for range 2 + c.random.IntN(4) {
		c.change()
	}
	c.adopt(c.candidate, 0)
}

// adopt makes order the one to climb from. It matches the old one before from.
func (c *climber) adopt(order []int, from int) {
	copy(c.here.order, order)
	c.here.rank = rank{moved: Moved(c.current, order)}
	for i, f := range c.floors {
		marks := c.marks[i]
		for place := from; place < len(order); place++ {
			copy(marks[place+1].free, marks[place].free)
			marks[place+1].tally = marks[place].tally
			f.book(order[place], &marks[place+1], &c.at)
		}
		c.here.rank.include(i, marks[len(order)].cost())
	}
	if c.best.order == nil || c.here.rank.compare(&c.best.rank) < 0 {
		c.best = plan{append([]int{}, order...), c.here.rank}
	}
}
