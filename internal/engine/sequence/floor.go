package sequence

import (
	"cmp"
	"slices"
)

// A floor is a day under one disruption, with names turned into indexes. The
// evaluation that people see and the searches all book jobs through it, so
// they cannot disagree. It is read-only once built.
type floor struct {
	now      int
	tasks    []task
	stations []station
	// closed lists, by lane, the sorted stretches in which it takes no work.
	closed [][]Span
	// free is when each lane is clear of frozen work.
	free []int
}

// A station is a resource's range of lanes.
type station struct{ first, lanes, changeover int }

type task struct {
	arrival, window, due int
	weight               int
	critical, absent     bool
	after                []int
	// work is the length of all its steps; legs are those yet to begin.
	work int
	legs []leg
	// frozenStart and frozenEnd span the steps that have begun, if started.
	started                bool
	frozenStart, frozenEnd int
}

type leg struct{ station, duration int }

func newFloor(d Day, disruption Disruption) *floor {
	f := &floor{now: max(d.Now, d.Start)}
	for _, resource := range d.Resources {
		f.stations = append(f.stations, station{len(f.closed), resource.Capacity, resource.Changeover})
		for lane := range resource.Capacity {
			f.closed = append(f.closed, merge(slices.Concat(shut(resource), down(resource, lane, disruption))))
		}
	}
	f.free = make([]int, len(f.closed))
	jobs, resources := d.jobIndex(), d.resourceIndex()
	for _, job := range d.Jobs {
		t := task{
			arrival:  job.Arrival,
			window:   max(job.Arrival, job.ArriveBy),
			due:      d.Due(job),
			weight:   weights[job.Priority],
			critical: job.Priority == Critical,
		}
		frozen := d.Frozen[job.ID]
		for i, step := range job.Steps {
			at := resources[step.Resource]
			t.work += step.Duration
			if i >= len(frozen) {
				t.legs = append(t.legs, leg{at, step.Duration})
				continue
			}
			t.started, t.frozenStart, t.frozenEnd = true, frozen[0].Start, frozen[i].End
			lane := f.stations[at].first + frozen[i].Lane - 1
			f.free[lane] = max(f.free[lane], frozen[i].End+f.stations[at].changeover)
		}
		for _, id := range job.After {
			if !t.started {
				t.after = append(t.after, jobs[id])
			}
		}
		f.tasks = append(f.tasks, t)
	}
	f.disturbArrivals(disruption, jobs)
	return f
}

func (f *floor) disturbArrivals(d Disruption, jobs map[string]int) {
	for _, delay := range d.Delays {
		t := &f.tasks[jobs[delay.Job]]
		if !t.started {
			t.arrival += delay.By
			t.window += delay.By
		}
	}
	for _, arrival := range d.Arrivals {
		t := &f.tasks[jobs[arrival.Job]]
		t.arrival, t.window = arrival.At, arrival.At
	}
	for _, id := range d.NoShows {
		t := &f.tasks[jobs[id]]
		t.absent = !t.started
	}
}

// shut returns the stretches outside a resource's opening hours.
func shut(r Resource) []Span {
	if len(r.Hours) == 0 {
		return nil
	}
	return gaps(Span{0, never}, r.Hours)
}

// down returns the stretches in which outages, added up, reach the lane.
func down(r Resource, lane int, d Disruption) []Span {
	type change struct{ at, lanes int }
	var changes []change
	for _, outage := range d.Outages {
		if outage.Resource == r.Name {
			changes = append(changes, change{outage.From, outage.Lanes}, change{cmp.Or(outage.Until, never), -outage.Lanes})
		}
	}
	slices.SortFunc(changes, func(a, b change) int { return a.at - b.at })
	var spans []Span
	lost := 0
	for i, c := range changes {
		lost += c.lanes
		if lane >= r.Capacity-lost && i+1 < len(changes) && changes[i+1].at > c.at {
			spans = append(spans, Span{c.at, changes[i+1].at})
		}
	}
	return merge(spans)
}

// merge sorts spans and joins those that touch.
func merge(spans []Span) []Span {
	var merged []Span
	for _, span := range slices.SortedFunc(slices.Values(spans), func(a, b Span) int { return a.From - b.From }) {
		if last := len(merged) - 1; last >= 0 && span.From <= merged[last].Until {
			merged[last].Until = max(merged[last].Until, span.Until)
		} else {
			merged = append(merged, span)
		}
	}
	return merged
}

// gaps returns the parts of whole that none of taken covers.
func gaps(whole Span, taken []Span) []Span {
	var left []Span
	for _, span := range merge(taken) {
		if until := min(span.From, whole.Until); until > whole.From {
			left = append(left, Span{whole.From, until})
		}
		whole.From = max(whole.From, span.Until)
	}
	if whole.From < whole.Until {
		left = append(left, whole)
	}
	return left
}

// fit returns the first time from t at which duration passes no closed stretch.
func fit(closed []Span, t, duration int) int {
	for _, span := range closed {
		if t+duration <= span.From {
			break
		}
		t = max(t, span.Until)
	}
	return t
}

// A state is a floor with some jobs booked.
type state struct {
	free []int
	// end is by job: 0 until it is booked, never if it cannot be served.
	end []int
	tally
}

func (f *floor) newState() *state {
	return &state{free: slices.Clone(f.free), end: make([]int, len(f.tasks))}
}

// A trial is where a job would go if it were booked next.
type trial struct {
	start, end int
	// placed counts the legs that found a lane.
	placed int
	slots  [MaxResources]struct{ lane, start int }
}

func (t *trial) served() bool { return t.end < never }

// ready returns when the job could begin its next step, lanes aside.
func (f *floor) ready(t *task, s *state) int {
	if t.started {
		return max(t.frozenEnd, f.now)
	}
	if t.absent {
		return never
	}
	ready := max(t.arrival, f.now)
	for _, before := range t.after {
		ready = max(ready, s.end[before])
	}
	return ready
}

// try fills in out without changing s. Booking other jobs first can only make
// its times later, which is what the bounds rest on.
func (f *floor) try(job int, s *state, out *trial) {
	t := &f.tasks[job]
	out.start, out.end, out.placed = t.frozenStart, t.frozenEnd, 0
	ready := f.ready(t, s)
	for i, leg := range t.legs {
		at := f.stations[leg.station]
		best, start := at.first, never
		for lane := at.first; lane < at.first+at.lanes; lane++ {
			soonest := fit(f.closed[lane], max(ready, s.free[lane]), leg.duration)
			if soonest < start || soonest == start && s.free[lane] < s.free[best] {
				best, start = lane, soonest
			}
		}
		if start >= never {
			out.end = never
			return
		}
		if i == 0 && !t.started {
			out.start = start
		}
		ready = start + leg.duration
		out.slots[i].lane, out.slots[i].start = best, start
		out.end, out.placed = ready, i+1
	}
}

// book adds the job to s and leaves where it went in out.
func (f *floor) book(job int, s *state, out *trial) {
	f.try(job, s, out)
	t := &f.tasks[job]
	s.end[job] = out.end
	s.count(t, out)
	if !out.served() {
		return
	}
	for i, leg := range t.legs {
		s.free[out.slots[i].lane] = out.slots[i].start + leg.duration + f.stations[leg.station].changeover
	}
}

// intakeWait is the time between the window closing and the first step.
func (t *task) intakeWait(start int) int { return max(0, start-t.window) }

// queueWait is the time between steps.
func (t *task) queueWait(start, end int) int { return end - start - t.work }
