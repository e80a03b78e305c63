package sequence

import (
	"slices"
	"sort"
)

// A bounder finds a cost that no way of finishing a partial order can beat.
//
// Each job that is left is first tried as if it came next. Then each resource
// is taken alone with all the work that is left for it. A completion that
// serves fewer jobs than those trials is already worse in an earlier term, so
// the later terms may assume that it serves the same ones.
type bounder struct {
	floor *floor
	// byDuration and byDue list, for each station, the steps that use it.
	byDuration, byDue [][]use

	// By job: its end if it came next (never if booked or unserved), and the
	// least that it can wait.
	end, wait []int
	// opens is, by station, the first time that any remaining step can start.
	opens []int
	kept  []int
	at    trial
}

// A use is a job's step at one station, with the work that follows it.
type use struct{ job, duration, tail int }

func newBounder(f *floor) *bounder {
	b := &bounder{
		floor:      f,
		byDuration: make([][]use, len(f.stations)),
		end:        make([]int, len(f.tasks)),
		wait:       make([]int, len(f.tasks)),
		opens:      make([]int, len(f.stations)),
	}
	for job, t := range f.tasks {
		tail := 0
		for _, leg := range slices.Backward(t.legs) {
			b.byDuration[leg.station] = append(b.byDuration[leg.station], use{job, leg.duration, tail})
			tail += leg.duration
		}
	}
	for _, uses := range b.byDuration {
		slices.SortFunc(uses, func(x, y use) int { return x.duration - y.duration })
		b.byDue = append(b.byDue, slices.SortedFunc(slices.Values(uses), func(x, y use) int {
			return (f.tasks[x.job].due - x.tail) - (f.tasks[y.job].due - y.tail)
		}))
	}
	return b
}

// least returns the bound for s with the given jobs left, and how many of
// those jobs must be late.
func (b *bounder) least(s *state, left []int) (bound tally, late int) {
	bound = s.tally
	for job := range b.end {
		b.end[job] = never
	}
	for i := range b.opens {
		b.opens[i] = never
	}
	lightest := weights[Critical]
	for _, job := range left {
		b.tryNext(job, s, &bound)
		late += oneIf(b.end[job] > b.floor.tasks[job].due)
		lightest = min(lightest, b.floor.tasks[job].weight)
	}
	var crowdedOut, extraWait int
	for i := range b.floor.stations {
		if b.opens[i] < never {
			finish, wait := b.queue(i)
			bound.finish, extraWait = max(bound.finish, finish), max(extraWait, wait)
			crowdedOut = max(crowdedOut, b.crowdedOut(i))
		}
	}
	bound.terms[termLate] += crowdedOut * lightest
	bound.terms[termWaste] += extraWait
	return bound, late + crowdedOut
}

func (b *bounder) tryNext(job int, s *state, bound *tally) {
	t := &b.floor.tasks[job]
	b.floor.try(job, s, &b.at)
	waste := bound.terms[termWaste]
	bound.count(t, &b.at)
	if !b.at.served() {
		return
	}
	// A later start inside the window turns waiting into time off the site,
	// so the trial's own wait is no bound.
	b.end[job], b.wait[job] = b.at.end, max(t.intakeWait(b.at.start), b.at.end-t.work-t.waitsFrom())
	bound.terms[termWaste] = waste + b.wait[job]
	for i, leg := range t.legs {
		b.opens[leg.station] = min(b.opens[leg.station], b.at.slots[i].start)
	}
}

// waitsFrom is the latest time from which the job's waiting can be counted.
func (t *task) waitsFrom() int {
	if t.started {
		return min(t.window, t.frozenStart)
	}
	return t.window
}

// queue serves a station's remaining steps shortest first, which gives the
// least sum of ends on identical lanes. It returns a bound on the finish, and
// the waiting that this forces beyond what the jobs have alone.
func (b *bounder) queue(station int) (finish, extraWait int) {
	at := b.floor.stations[station]
	var lanes [MaxCapacity]int
	work, lastTail, turn := 0, never, 0
	for _, u := range b.byDuration[station] {
		if b.end[u.job] == never {
			continue
		}
		t, lane := &b.floor.tasks[u.job], &lanes[turn%at.lanes]
		end := b.opens[station] + *lane + u.duration + u.tail
		extraWait += end - t.work - t.waitsFrom() - b.wait[u.job]
		*lane += u.duration + at.changeover
		work, lastTail, turn = work+u.duration+at.changeover, min(lastTail, u.tail), turn+1
	}
	// Every closed stretch has begun by MaxTime, so if the work does not fit
	// by the limit it never will, and some job goes unserved.
	from := b.opens[station]
	limit := work + MaxTime
	length := sort.Search(limit, func(length int) bool { return b.room(station, from+length) >= work })
	if length == limit {
		return 0, extraWait
	}
	return from + length + lastTail, extraWait
}

// room is the most work, changeovers included, that a station can end by until.
func (b *bounder) room(station, until int) int {
	at, from := b.floor.stations[station], b.opens[station]
	room := 0
	for _, closed := range b.floor.closed[at.first : at.first+at.lanes] {
		// The last changeover of each open stretch may fall outside it.
		room += max(0, until-from) + at.changeover
		for _, span := range closed {
			room -= max(0, min(span.Until, until)-max(span.From, from)-at.changeover)
		}
	}
	return room
}

// crowdedOut counts the jobs that could be on time alone but not together,
// by Moore and Hodgson's rule on the station's lanes taken as one.
func (b *bounder) crowdedOut(station int) int {
	b.kept = b.kept[:0]
	work, dropped := 0, 0
	for _, u := range b.byDue[station] {
		due := b.floor.tasks[u.job].due
		if b.end[u.job] > due {
			continue
		}
		length := u.duration + b.floor.stations[station].changeover
		b.kept = append(b.kept, length)
		work += length
		if work > b.room(station, due-u.tail) {
			longest := slices.Index(b.kept, slices.Max(b.kept))
			work, b.kept[longest] = work-b.kept[longest], 0
			dropped++
		}
	}
	return dropped
}
