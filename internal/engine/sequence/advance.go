package sequence

import "slices"

// Advance moves the clock to now, and freezes every step that order starts
// before then, given what has happened. The order comes back with the started
// jobs at its head. The clock never goes back.
//
// Frozen work is presumed to have gone as planned. Where what has happened
// shows that it cannot have, it is played again from that moment.
func (d Day) Advance(order []string, happened Disruption, now int) (Progress, []string) {
	if from := d.firstDisproved(happened); from < never {
		d.Progress, order = d.replay(order, happened, from)
	}
	d.Progress = freeze(d.Evaluate(d.Mend(order), happened), max(now, d.Now))
	return d.Progress, d.Mend(order)
}

func freeze(run Run, now int) Progress {
	progress := Progress{Now: now, Frozen: map[string][]Booking{}}
	for _, visit := range run.Visits {
		for _, booking := range visit.Bookings {
			if booking.Start < now {
				booking.Frozen = true
				progress.Frozen[visit.Job] = append(progress.Frozen[visit.Job], booking)
			}
		}
	}
	return progress
}

// firstDisproved returns the start of the earliest frozen step whose vehicle
// had not come or whose lane was down, or never.
func (d Day) firstDisproved(happened Disruption) int {
	first := never
	arrivals, resources := happened.knownArrivals(), d.resourceIndex()
	for id, bookings := range d.Frozen {
		if arrivals[id] > bookings[0].Start || slices.Contains(happened.NoShows, id) {
			first = min(first, bookings[0].Start)
		}
		for _, b := range bookings {
			if fit(down(d.Resources[resources[b.Resource]], b.Lane-1, happened), b.Start, 1) > b.Start {
				first = min(first, b.Start)
			}
		}
	}
	return first
}

// replay books the started jobs again from a time up to the clock. None begins
// sooner than was presumed, and one that came late takes its turn when it came.
func (d Day) replay(order []string, happened Disruption, from int) (Progress, []string) {
	past := Day{d.Board, Progress{Now: from, Frozen: map[string][]Booking{}}}
	begins := happened.knownArrivals()
	var presumed Disruption
	for id, bookings := range d.Frozen {
		begins[id] = max(begins[id], bookings[0].Start)
		presumed.Arrivals = append(presumed.Arrivals, Arrival{id, begins[id]})
		kept := slices.DeleteFunc(slices.Clone(bookings), func(b Booking) bool { return b.Start >= from })
		past.Frozen[id] = kept
	}
	waiting := func(id string) bool { return !d.Started(id) }
	started := slices.DeleteFunc(slices.Clone(order), waiting)
	slices.SortStableFunc(started, func(a, b string) int { return begins[a] - begins[b] })
	started = slices.DeleteFunc(past.Mend(started), waiting)
	return freeze(past.Evaluate(started, happened.With(presumed)), d.Now), slices.Concat(started, order)
}

// knownArrivals gives each job's latest record.
func (d Disruption) knownArrivals() map[string]int {
	times := make(map[string]int, len(d.Arrivals))
	for _, arrival := range d.Arrivals {
		times[arrival.Job] = arrival.At
	}
	return times
}

// Ahead returns the part of a disruption that can still happen: outages from
// the clock on, and delays to jobs that have not started.
func (p Progress) Ahead(d Disruption) Disruption {
	ahead := Disruption{Name: d.Name}
	for _, outage := range d.Outages {
		outage.From = max(outage.From, p.Now)
		if outage.Until == 0 || outage.Until > outage.From {
			ahead.Outages = append(ahead.Outages, outage)
		}
	}
	ahead.Delays = slices.DeleteFunc(slices.Clone(d.Delays), func(delay Delay) bool { return p.Started(delay.Job) })
	return ahead
}
