package sequence

import "slices"

// A Run is what one order does under one disruption, or none.
type Run struct {
	Disruption string  `json:"disruption,omitempty"`
	Metrics    Metrics `json:"metrics"`
	// Visits are in running order.
	Visits []Visit `json:"visits"`
	Lanes  []Lane  `json:"lanes"`

	cost cost
}

// Status says how a job ends against its deadline.
type Status string

// A job that ends exactly on its deadline is at risk, and still on time. One
// that no opening hours can hold, or that never comes, is unserved.
const (
	OnTime   Status = "on_time"
	AtRisk   Status = "at_risk"
	Missed   Status = "missed"
	Unserved Status = "unserved"
)

// Late reports whether the job fails its deadline.
func (s Status) Late() bool { return s == Missed || s == Unserved }

// A Visit is one job's way across the site.
type Visit struct {
	Job    string `json:"job"`
	Status Status `json:"status" enum:"on_time,at_risk,missed,unserved"`
	// Arrival is when the vehicle should be at the site: as late in its
	// window as the plan allows.
	Arrival int `json:"arrival"`
	Due     int `json:"due"`
	// End, Slack and the waits are zero for an unserved job.
	End        int       `json:"end"`
	Slack      int       `json:"slack"`
	IntakeWait int       `json:"intake_wait"`
	BerthWait  int       `json:"berth_wait"`
	Bookings   []Booking `json:"bookings"`
	// Blocked is what keeps an unserved job out.
	Blocked *Block `json:"blocked,omitempty"`
}

// A Block names the job or resource that cannot let a job through. With
// neither, the job itself never came.
type Block struct {
	Job      string `json:"job,omitempty"`
	Resource string `json:"resource,omitempty"`
}

// A Booking is one step on one lane.
type Booking struct {
	Resource string `json:"resource"`
	// Lane counts from 1.
	Lane int `json:"lane"`
	// Ready is when the job could have begun the step, had a lane been free.
	Ready int `json:"ready"`
	Start int `json:"start"`
	End   int `json:"end"`
	// Behind is the job that still held the lane at Ready, if any.
	Behind string `json:"behind,omitempty"`
	Frozen bool   `json:"frozen,omitempty"`
}

// A Lane is how one berth, gate or car spends the shift when it is not working.
type Lane struct {
	Resource string `json:"resource"`
	Lane     int    `json:"lane"`
	Closed   []Span `json:"closed,omitempty"`
	Down     []Span `json:"down,omitempty"`
	Idle     []Span `json:"idle,omitempty"`
}

// Visit returns the visit of the job with the given id.
func (r Run) Visit(job string) (Visit, bool) {
	i := slices.IndexFunc(r.Visits, func(v Visit) bool { return v.Job == job })
	if i < 0 {
		return Visit{}, false
	}
	return r.Visits[i], true
}

// Evaluate runs an order that passes CheckOrder. The zero Disruption gives the
// normal run.
func (d Day) Evaluate(order []string, disruption Disruption) Run {
	f := newFloor(d, disruption)
	r := recorder{day: d, floor: f, state: f.newState(), holder: make([]string, len(f.free))}
	r.seatFrozen()
	run := Run{Disruption: disruption.Name, Visits: make([]Visit, 0, len(order))}
	index := d.jobIndex()
	for _, id := range order {
		run.Visits = append(run.Visits, r.visit(index[id]))
	}
	run.cost = r.state.cost()
	run.Metrics = d.measure(run.Visits)
	run.Lanes = d.lanes(run, disruption)
	return run
}

// A recorder books jobs on a floor and keeps who waited behind whom.
type recorder struct {
	day    Day
	floor  *floor
	state  *state
	holder []string // by lane, the last job on it
}

func (r *recorder) seatFrozen() {
	resources := r.day.resourceIndex()
	for id, bookings := range r.day.Frozen {
		for _, booking := range bookings {
			at := r.floor.stations[resources[booking.Resource]]
			if lane := at.first + booking.Lane - 1; booking.End+at.changeover == r.floor.free[lane] {
				r.holder[lane] = id
			}
		}
	}
}

func (r *recorder) visit(index int) Visit {
	job, t := r.day.Jobs[index], &r.floor.tasks[index]
	visit := Visit{Job: job.ID, Arrival: t.arrival, Due: t.due}
	visit.Bookings = append([]Booking{}, r.day.Frozen[job.ID]...)
	ready, freeBefore := r.floor.ready(t, r.state), slices.Clone(r.state.free)
	var at trial
	r.floor.book(index, r.state, &at)
	if !at.served() {
		visit.Status, visit.Blocked = Unserved, r.block(t, at.placed)
		return visit
	}
	for i, leg := range t.legs {
		slot := at.slots[i]
		booking := Booking{
			Resource: r.day.Resources[leg.station].Name,
			Lane:     slot.lane - r.floor.stations[leg.station].first + 1,
			Ready:    ready,
			Start:    slot.start,
			End:      slot.start + leg.duration,
		}
		if freeBefore[slot.lane] > ready {
			booking.Behind = r.holder[slot.lane]
		}
		r.holder[slot.lane], ready = job.ID, booking.End
		visit.Bookings = append(visit.Bookings, booking)
	}
	visit.Arrival, visit.End, visit.Slack = min(at.start, t.window), at.end, t.due-at.end
	visit.IntakeWait, visit.BerthWait = t.intakeWait(at.start), t.queueWait(at.start, at.end)
	visit.Status = statusOf(visit.Slack)
	return visit
}

func (r *recorder) block(t *task, placed int) *Block {
	if t.absent {
		return &Block{}
	}
	for _, before := range t.after {
		if r.state.end[before] == never {
			return &Block{Job: r.day.Jobs[before].ID}
		}
	}
	return &Block{Resource: r.day.Resources[t.legs[placed].station].Name}
}

func statusOf(slack int) Status {
	switch {
	case slack > 0:
		return OnTime
	case slack == 0:
		return AtRisk
	default:
		return Missed
	}
}

func (d Day) lanes(run Run, disruption Disruption) []Lane {
	type key struct {
		resource string
		lane     int
	}
	busy := map[key][]Span{}
	for _, visit := range run.Visits {
		for _, b := range visit.Bookings {
			busy[key{b.Resource, b.Lane}] = append(busy[key{b.Resource, b.Lane}], Span{b.Start, b.End})
		}
	}
	shift := Span{d.Start, max(d.End, run.Metrics.Finish)}
	var lanes []Lane
	for _, resource := range d.Resources {
		for i := range resource.Capacity {
			lane := Lane{Resource: resource.Name, Lane: i + 1}
			lane.Closed = within(shift, shut(resource))
			lane.Down = within(shift, down(resource, i, disruption))
			lane.Idle = gaps(shift, slices.Concat(lane.Closed, lane.Down, busy[key{resource.Name, i + 1}]))
			lanes = append(lanes, lane)
		}
	}
	return lanes
}

// within returns the parts of spans that lie inside whole.
func within(whole Span, spans []Span) []Span { return gaps(whole, gaps(whole, spans)) }
