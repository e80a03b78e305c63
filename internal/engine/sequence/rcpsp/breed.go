package rcpsp

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A breeder makes one worker's new lists.
type breeder struct {
	*decoder
	random *rand.Rand
	// part and profile are scratch space, by activity and by period.
	part    []int32
	profile []float32
}

func newBreeder(n *network, seed uint64) *breeder {
	return &breeder{
		decoder: newDecoder(n),
		random:  rand.New(rand.NewPCG(seed, 0)),
		part:    make([]int32, len(n.duration)),
		profile: make([]float32, n.periods+2),
	}
}

// sample fills child with a new schedule. Activities with long paths behind
// them tend to go first.
func (b *breeder) sample(child *schedule) {
	dir := direction(b.random.IntN(2))
	noise := 1 + int32(float64(slices.Max(b.tail[dir]))*(0.1+b.random.Float64()))
	key := b.part
	for _, a := range b.order[dir] {
		key[a] = b.random.Int32N(noise) - b.tail[dir][a]
		for _, other := range b.before[dir][a] {
			key[a] = max(key[a], key[other]+1)
		}
	}
	copy(child.list[dir], b.order[dir])
	slices.SortFunc(child.list[dir], func(x, y int32) int { return int(key[x] - key[y]) })
	b.justify(child, dir, math.MaxInt32)
}

// cross keeps a stretch of the father in which resources are well used. What he
// starts before and after it stays there, in the mother's order.
func (b *breeder) cross(father, mother *schedule, dir direction, child []int32) {
	from, until := b.peak(father)
	if dir == backward {
		from, until = father.makespan-until, father.makespan-from
	}
	first, last := 0, 0
	for i, a := range father.list[dir] {
		start := father.start[a]
		if dir == backward {
			start = father.makespan - start - b.duration[a]
		}
		switch {
		case start < from:
			b.part[a], last = -1, i+1
		case start < until:
			b.part[a], child[i], last = 0, a, i+1
		default:
			b.part[a] = 1
		}
	}
	for _, a := range mother.list[dir] {
		switch b.part[a] {
		case -1:
			child[first] = a
			first++
		case 1:
			child[last] = a
			last++
		}
	}
}

// peak returns the busier of two stretches of one random length.
func (b *breeder) peak(s *schedule) (from, until int32) {
	used := b.profile[:s.makespan+1]
	clear(used)
	for a, start := range s.start {
		used[start] += b.load[a]
		used[start+b.duration[a]] -= b.load[a]
	}
	var rate, total float32
	for t, change := range used {
		used[t] = total
		rate += change
		total += rate
	}
	length := s.makespan/4 + b.random.Int32N(s.makespan/2+1)
	most := float32(-1)
	for range 2 {
		start := b.random.Int32N(s.makespan - length + 1)
		if work := used[start+length] - used[start]; work > most {
			most, from = work, start
		}
	}
	return from, from + length
}

// mutate moves one activity to a random place between its neighbours in the network.
func (b *breeder) mutate(list []int32, dir direction) {
	i := b.random.IntN(len(list))
	a := list[i]
	low, high := i, i
	for low > 0 && !slices.Contains(b.before[dir][a], list[low-1]) {
		low--
	}
	for high < len(list)-1 && !slices.Contains(b.before[dir.opposite()][a], list[high+1]) {
		high++
	}
	j := low + b.random.IntN(high-low+1)
	if i < j {
		copy(list[i:j], list[i+1:])
	} else {
		copy(list[j+1:i+1], list[j:])
	}
	list[j] = a
}
