package sequence

import (
	"fmt"
	"slices"
)

// Cause is why one link of a chain could not start sooner.
type Cause string

// The causes of a wait.
const (
	CauseQueue       Cause = "queue"       // another job held the lane
	CauseClosed      Cause = "closed"      // outside opening hours
	CauseOutage      Cause = "outage"      // the lane was down
	CausePredecessor Cause = "predecessor" // a job that it must follow
	CauseArrival     Cause = "arrival"     // the vehicle had not come
	CauseClock       Cause = "clock"       // the shift had not begun, or time has passed
	CauseNoShow      Cause = "no_show"     // the vehicle never comes
)

// A Link is one wait in the chain that fixes when a job ends.
type Link struct {
	Job      string `json:"job"`
	Cause    Cause  `json:"cause"`
	Resource string `json:"resource,omitempty"`
	// Other is the job waited for, which the next link explains.
	Other string `json:"other,omitempty"`
	Wait  int    `json:"wait,omitempty"`
	Text  string `json:"text"`
}

// Explain follows the waits back from the end of a job to what began them.
// These are the binding ones: shortening any other wait gains the job nothing.
func (d Day) Explain(run Run, job string) []Link {
	t := tracer{day: d, run: run, visits: make(map[string]Visit, len(run.Visits))}
	for _, visit := range run.Visits {
		t.visits[visit.Job] = visit
	}
	visit, known := t.visits[job]
	if !known {
		return nil
	}
	for visit.Blocked != nil && visit.Blocked.Job != "" {
		other := visit.Blocked.Job
		t.add(Link{Job: visit.Job, Cause: CausePredecessor, Other: other}, "must follow %s, which is not served", other)
		visit = t.visits[other]
	}
	if visit.Blocked != nil {
		t.blocked(visit)
		return t.chain
	}
	for step := len(visit.Bookings) - 1; step >= 0; {
		visit, step = t.back(visit, step)
	}
	return t.chain
}

type tracer struct {
	day    Day
	run    Run
	visits map[string]Visit
	chain  []Link
}

func (t *tracer) add(link Link, format string, args ...any) {
	link.Text = link.Job + " " + fmt.Sprintf(format, args...) + "."
	t.chain = append(t.chain, link)
}

func (t *tracer) blocked(visit Visit) {
	resource := visit.Blocked.Resource
	if resource == "" {
		t.add(Link{Job: visit.Job, Cause: CauseNoShow}, "does not come")
		return
	}
	link := Link{Job: visit.Job, Cause: CauseClosed, Resource: resource}
	for _, lane := range t.run.Lanes {
		if lane.Resource == resource && len(lane.Down) > 0 {
			link.Cause = CauseOutage
		}
	}
	t.add(link, "cannot be served: by its turn, %s has no open stretch left that is long enough", resource)
}

// back explains the start of one step, and returns the step that fixed it, or
// a negative one at the chain's root. Each step returned starts earlier.
func (t *tracer) back(visit Visit, step int) (Visit, int) {
	booking := visit.Bookings[step]
	ahead, aheadStep, free := t.ahead(booking)
	if booking.Start > free {
		t.shutOut(visit.Job, booking, free)
	}
	if aheadStep >= 0 {
		link := Link{
			Job:      visit.Job,
			Cause:    CauseQueue,
			Resource: booking.Resource,
			Other:    ahead.Job,
			Wait:     free - booking.Ready,
		}
		t.add(link, "waits %s for %s, which %s holds until %s",
			t.day.Length(link.Wait), booking.Resource, ahead.Job, t.day.Clock(free))
		return ahead, aheadStep
	}
	if step > 0 && visit.Bookings[step-1].End == booking.Ready {
		return visit, step - 1
	}
	return t.root(visit, step)
}

// ahead finds the booking that held the lane, and when the lane came free.
func (t *tracer) ahead(booking Booking) (visit Visit, step, free int) {
	visit = t.visits[booking.Behind]
	changeover := t.day.Resources[t.day.resourceIndex()[booking.Resource]].Changeover
	for i, other := range visit.Bookings {
		if free := other.End + changeover; other.Resource == booking.Resource && booking.Ready < free && free <= booking.Start {
			return visit, i, free
		}
	}
	return Visit{}, -1, booking.Ready
}

func (t *tracer) shutOut(job string, booking Booking, from int) {
	link := Link{Job: job, Cause: CauseClosed, Resource: booking.Resource, Wait: booking.Start - from}
	why := "opens"
	for _, lane := range t.run.Lanes {
		reopens := slices.ContainsFunc(lane.Down, func(s Span) bool { return s.Until == booking.Start })
		if reopens && lane.Resource == booking.Resource && lane.Lane == booking.Lane {
			link.Cause, why = CauseOutage, "is back in service"
		}
	}
	t.add(link, "waits %s until %s %s at %s", t.day.Length(link.Wait), booking.Resource, why, t.day.Clock(booking.Start))
}

// root explains why a step was not ready sooner, its own earlier steps aside.
func (t *tracer) root(visit Visit, step int) (Visit, int) {
	ready := visit.Bookings[step].Ready
	job, _ := t.day.Job(visit.Job)
	for _, id := range job.After {
		if before := t.visits[id]; step == 0 && before.Blocked == nil && before.End == ready && ready > job.Arrival {
			link := Link{Job: job.ID, Cause: CausePredecessor, Other: id, Wait: ready - job.Arrival}
			t.add(link, "must follow %s, which ends at %s", id, t.day.Clock(ready))
			return before, len(before.Bookings) - 1
		}
	}
	switch {
	case step > 0 || ready > job.Arrival && (ready == t.day.Start || visit.Arrival < ready):
		t.add(Link{Job: job.ID, Cause: CauseClock}, "cannot go on before %s, the shift's clock", t.day.Clock(ready))
	case ready > job.Arrival:
		link := Link{Job: job.ID, Cause: CauseArrival, Wait: ready - job.Arrival}
		t.add(link, "arrives at %s, %s after its booked time", t.day.Clock(ready), t.day.Length(link.Wait))
	default:
		t.add(Link{Job: job.ID, Cause: CauseArrival}, "arrives at %s", t.day.Clock(ready))
	}
	return visit, -1
}
