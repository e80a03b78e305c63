package rcpsp

// A schedule is a feasible start for every activity, as seen from both ends.
type schedule struct {
	makespan int32
	// start is in forward time.
	start []int32
	// list holds the activities by their start in each direction.
	list [2][]int32
}

func newSchedule(activities int) *schedule {
	return &schedule{
		start: make([]int32, activities),
		list:  [2][]int32{make([]int32, activities), make([]int32, activities)},
	}
}

func (s *schedule) copyFrom(other *schedule) {
	s.makespan = other.makespan
	copy(s.start, other.start)
	copy(s.list[forward], other.list[forward])
	copy(s.list[backward], other.list[backward])
}

// A decoder turns lists into schedules. It holds one worker's scratch space.
type decoder struct {
	*network
	decoded int
	// left is what each period has to spare, by word and then period.
	left     [][]uint64
	end      []int32
	makespan int32
	buckets  []int32
}

func newDecoder(n *network) *decoder {
	d := &decoder{network: n, end: make([]int32, len(n.duration)), buckets: make([]int32, n.periods+2)}
	for range n.words {
		d.left = append(d.left, make([]uint64, n.periods))
	}
	d.makespan = int32(n.periods)
	return d
}

// decode is the serial generation scheme: each activity in turn takes the
// earliest start that its predecessors and the resources allow.
func (d *decoder) decode(list []int32, dir direction) {
	d.decoded++
	for w, left := range d.left {
		full := d.capacity[w]
		for t := range left[:d.makespan] {
			left[t] = full
		}
	}
	before, end, makespan := d.before[dir], d.end, int32(0)
	left, guards := d.left[0], d.guards[0]
	for _, a := range list {
		var ready int32
		for _, other := range before[a] {
			ready = max(ready, end[other])
		}
		start, duration := int(ready), int(d.duration[a])
		if d.words == 1 {
			start = firstFit(left, d.demand[a], guards, start, duration)
			take(left[start:start+duration], d.demand[a])
		} else {
			start = d.placeWide(int(a), start, duration)
		}
		end[a] = int32(start + duration)
		makespan = max(makespan, end[a])
	}
	d.makespan = makespan
}

// firstFit tests a window from its far end, so that a full period moves the
// window wholly past it, and never tests a period twice.
func firstFit(left []uint64, demand, guards uint64, start, duration int) int {
	untested := start
	for t := start + duration - 1; t >= untested; t-- {
		if (left[t]-demand)&guards != guards {
			untested, start = start+duration, t+1
			t = start + duration
		}
	}
	return start
}

func take(left []uint64, demand uint64) {
	for t := range left {
		left[t] -= demand
	}
}

// placeWide places an activity whose demands fill several words.
func (d *decoder) placeWide(a, start, duration int) int {
	demand := d.demand[a*d.words:][:d.words]
	for w, agreed := 0, 0; agreed < d.words; w = (w + 1) % d.words {
		if fits := firstFit(d.left[w], demand[w], d.guards[w], start, duration); fits > start {
			start, agreed = fits, 0
		}
		agreed++
	}
	for w, left := range d.left {
		take(left[start:start+duration], demand[w])
	}
	return start
}

// turn writes the list just decoded into out, latest end first, which is its
// order by start in the opposite direction. Ties keep precedence.
func (d *decoder) turn(list, out []int32) {
	buckets := d.buckets[:d.makespan+2]
	clear(buckets)
	for _, end := range d.end {
		buckets[d.makespan-end+1]++
	}
	for t := 1; t < len(buckets); t++ {
		buckets[t] += buckets[t-1]
	}
	for i := len(list) - 1; i >= 0; i-- {
		key := d.makespan - d.end[list[i]]
		out[buckets[key]] = list[i]
		buckets[key]++
	}
}

// justify decodes s.list[dir], then packs the result against one end and the
// other for as long as that shortens it. Packing never lengthens a schedule.
// If it ends longer than hope, s is left unfinished and the answer is false.
func (d *decoder) justify(s *schedule, dir direction, hope int32) bool {
	d.decode(s.list[dir], dir)
	for last := d.makespan + 1; d.makespan < last; {
		last = d.makespan
		d.turn(s.list[dir], s.list[dir.opposite()])
		dir = dir.opposite()
		d.decode(s.list[dir], dir)
	}
	if s.makespan = d.makespan; s.makespan > hope {
		return false
	}
	for a, end := range d.end {
		s.start[a] = end - d.duration[a]
		if dir == backward {
			s.start[a] = d.makespan - end
		}
	}
	d.turn(s.list[dir], s.list[dir.opposite()])
	// Mirroring the ends lets turn sort the other list by start as well.
	for a, end := range d.end {
		d.end[a] = d.makespan - end + d.duration[a]
	}
	d.turn(s.list[dir.opposite()], s.list[dir])
	return true
}
