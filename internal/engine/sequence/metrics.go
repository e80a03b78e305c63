package sequence

import (
	"math"
	"slices"
)

// Metrics sum up a run.
type Metrics struct {
	// Score is from 0 to 100. It is for people to read; plans are ranked by
	// Outlook.Compare.
	Score int `json:"score"`
	// OnTime includes the jobs at risk, and Late those unserved.
	OnTime       int `json:"on_time"`
	AtRisk       int `json:"at_risk"`
	Late         int `json:"late"`
	Unserved     int `json:"unserved,omitempty"`
	CriticalLate int `json:"critical_late"`
	IntakeWait   int `json:"intake_wait"`
	BerthWait    int `json:"berth_wait"`
	Finish       int `json:"finish"`
}

func (d Day) measure(visits []Visit) Metrics {
	m := Metrics{Finish: d.Start}
	index := d.jobIndex()
	var weight, weightOnTime, critical int
	for _, visit := range visits {
		job := d.Jobs[index[visit.Job]]
		isCritical := oneIf(job.Priority == Critical)
		critical += isCritical
		weight += weights[job.Priority]
		if visit.Status.Late() {
			m.Late++
			m.CriticalLate += isCritical
		} else {
			m.OnTime++
			weightOnTime += weights[job.Priority]
		}
		m.AtRisk += oneIf(visit.Status == AtRisk)
		m.Unserved += oneIf(visit.Status == Unserved)
		m.IntakeWait += visit.IntakeWait
		m.BerthWait += visit.BerthWait
		m.Finish = max(m.Finish, visit.End)
	}
	switch {
	case d.Unit == Slots:
		points := 20*m.OnTime + 20*oneIf(critical > 0 && m.CriticalLate == 0) + 2*max(0, d.End-m.Finish)
		m.Score = min(100, max(0, points-m.BerthWait-m.IntakeWait))
	case weight > 0:
		// Rounded down, so that 100 always means nothing is late.
		m.Score = 100 * weightOnTime / weight
	}
	return m
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// A Load is the work asked of a resource against the time that it has.
type Load struct {
	Resource string `json:"resource"`
	// Work includes changeovers between jobs.
	Work int `json:"work"`
	// Available adds up its lanes' open time within the shift.
	Available int `json:"available"`
	Percent   int `json:"percent"`
	// Waiting is how long jobs queue for it in this run.
	Waiting int `json:"waiting"`
}

// Loads lists the resources with the bottleneck first: the one with the most
// work for its available time, and on a tie the later one on the board.
func (d Day) Loads(run Run) []Load {
	loads := make([]Load, len(d.Resources))
	index := d.resourceIndex()
	uses := make([]int, len(loads))
	for _, job := range d.Jobs {
		for _, step := range job.Steps {
			loads[index[step.Resource]].Work += step.Duration
			uses[index[step.Resource]]++
		}
	}
	for _, lane := range run.Lanes {
		for _, open := range gaps(Span{d.Start, d.End}, slices.Concat(lane.Closed, lane.Down)) {
			loads[index[lane.Resource]].Available += open.Until - open.From
		}
	}
	for _, visit := range run.Visits {
		for _, booking := range visit.Bookings {
			loads[index[booking.Resource]].Waiting += booking.Start - max(booking.Ready, min(visit.Arrival, booking.Start))
		}
	}
	for i, resource := range d.Resources {
		load := &loads[i]
		load.Resource = resource.Name
		load.Work += resource.Changeover * max(0, uses[i]-resource.Capacity)
		load.Percent = int(math.Round(100 * float64(load.Work) / float64(max(1, load.Available))))
	}
	slices.Reverse(loads)
	slices.SortStableFunc(loads, func(a, b Load) int {
		return b.Work*max(1, a.Available) - a.Work*max(1, b.Available)
	})
	return loads
}

// A Mark is one outcome that a shift is graded on.
type Mark struct {
	Outcome string `json:"outcome"`
	Met     bool   `json:"met"`
}

// Grade judges a finished run by five outcomes: A for all, B for four, C for
// three, otherwise D. How the plan was reached does not count.
func (d Day) Grade(run Run) (grade string, marks []Mark) {
	index := d.jobIndex()
	criticalSlack := true
	for _, visit := range run.Visits {
		if d.Jobs[index[visit.Job]].Priority == Critical && visit.Status != OnTime {
			criticalSlack = false
		}
	}
	m := run.Metrics
	marks = []Mark{
		{"Critical deliveries were on time", m.CriticalLate == 0},
		{"Critical deliveries had time to spare", criticalSlack},
		{"No delivery was late", m.Late == 0},
		{"All work was done within the shift", m.Unserved == 0 && m.Finish <= d.End},
		{"The score was 90 or more", m.Score >= 90},
	}
	met := 0
	for _, mark := range marks {
		met += oneIf(mark.Met)
	}
	return string("DDDCBA"[met]), marks
}
