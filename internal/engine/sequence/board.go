// Package sequence works out what a running order of deliveries does to a
// site's gate, docks and hoists, and searches for a better one.
//
// Jobs are served in the order given. Each step takes the lane of its resource
// on which it can start soonest, and never slips in ahead of work already on
// that lane. A job is booked whole or not at all. The package reads no clock:
// a search ends with its context or after a stated effort.
package sequence

import (
	"fmt"
	"slices"
)

// Unit says what a board's times count.
type Unit string

const (
	// Minutes are counted from the midnight that begins the board's day, so
	// a night shift runs past 1440.
	Minutes Unit = "minutes"
	// Slots are abstract steps of a training shift, counted from 0.
	Slots Unit = "slots"
)

// MinutesPerDay is where a board in minutes passes midnight.
const MinutesPerDay = 24 * 60

// never is later than any time on a valid board.
const never = 1 << 28

// A Span is the half-open interval [From, Until).
type Span struct {
	From  int `json:"from"`
	Until int `json:"until"`
}

// A Board is one shift's resources, deliveries and feared disruptions. Its
// jobs are listed in their default order.
type Board struct {
	Title       string       `json:"title"`
	Objective   string       `json:"objective,omitempty"`
	Date        string       `json:"date,omitempty"`
	Unit        Unit         `json:"unit" enum:"minutes,slots"`
	Start       int          `json:"start"`
	End         int          `json:"end"`
	Resources   []Resource   `json:"resources"`
	Jobs        []Job        `json:"jobs"`
	Disruptions []Disruption `json:"disruptions,omitempty"`
}

// A Resource serves as many jobs at once as it has lanes.
type Resource struct {
	Name string `json:"name"`
	// Stage groups resources that do the same part of the work, such as a
	// hoist and a crane. When empty, the resource is a stage by itself.
	Stage    string `json:"stage,omitempty"`
	Capacity int    `json:"capacity"`
	// Hours are when it is open; none means always. A step must fit inside
	// one unbroken stretch.
	Hours []Span `json:"hours,omitempty"`
	// Changeover keeps a lane empty after each job.
	Changeover int `json:"changeover,omitempty"`
}

// Priority says how much it matters that a job is on time. Empty is normal.
type Priority string

// The priorities. Each counts twice as much as the one before it, and no
// number of other jobs outweighs a critical one.
const (
	Low      Priority = "low"
	Normal   Priority = "normal"
	High     Priority = "high"
	Critical Priority = "critical"
)

var weights = map[Priority]int{Low: 1, "": 2, Normal: 2, High: 4, Critical: 8}

// A Job is one delivery.
type Job struct {
	ID      string `json:"id"`
	Name    string `json:"name,omitempty"`
	Arrival int    `json:"arrival"`
	// ArriveBy closes the arrival window. The vehicle is called for any time
	// inside the window, so it only waits once the window has closed.
	ArriveBy int `json:"arrive_by,omitempty"`
	// Deadline is when the last step must have ended; 0 is the shift's end.
	Deadline int      `json:"deadline,omitempty"`
	Priority Priority `json:"priority,omitempty" enum:"low,normal,high,critical"`
	// After lists the jobs that must end before this one starts.
	After []string `json:"after,omitempty"`
	Steps []Step   `json:"steps"`

	Company     string `json:"company,omitempty"`
	Contact     string `json:"contact,omitempty"`
	Vehicle     string `json:"vehicle,omitempty"`
	Destination string `json:"destination,omitempty"`
	Package     string `json:"package,omitempty"`
}

// A Step holds one lane of a resource for a while.
type Step struct {
	Resource string `json:"resource"`
	Duration int    `json:"duration"`
}

// A Disruption is something that may go wrong, or that has.
type Disruption struct {
	Name    string   `json:"name"`
	Outages []Outage `json:"outages,omitempty"`
	Delays  []Delay  `json:"delays,omitempty"`
	// Arrivals are known times. They replace the job's window and any delay.
	Arrivals []Arrival `json:"arrivals,omitempty"`
	// NoShows are jobs that will not come at all.
	NoShows []string `json:"no_shows,omitempty"`
}

// An Outage takes lanes from a resource, the highest-numbered first.
type Outage struct {
	Resource string `json:"resource"`
	Lanes    int    `json:"lanes"`
	From     int    `json:"from,omitempty"`
	// Until is when the lanes come back; 0 means that they do not.
	Until int `json:"until,omitempty"`
}

// A Delay makes a job arrive later than booked.
type Delay struct {
	Job string `json:"job"`
	By  int    `json:"by"`
}

// An Arrival is when a job came, or is now expected.
type Arrival struct {
	Job string `json:"job"`
	At  int    `json:"at"`
}

// With returns the disruption in which both d and other happen.
func (d Disruption) With(other Disruption) Disruption {
	name := d.Name + other.Name
	if d.Name != "" && other.Name != "" {
		name = d.Name + " and " + other.Name
	}
	return Disruption{
		Name:     name,
		Outages:  slices.Concat(d.Outages, other.Outages),
		Delays:   slices.Concat(d.Delays, other.Delays),
		Arrivals: slices.Concat(d.Arrivals, other.Arrivals),
		NoShows:  slices.Concat(d.NoShows, other.NoShows),
	}
}

// Job returns the job with the given id.
func (b Board) Job(id string) (Job, bool) {
	i := slices.IndexFunc(b.Jobs, func(job Job) bool { return job.ID == id })
	if i < 0 {
		return Job{}, false
	}
	return b.Jobs[i], true
}

// Due returns when job must have ended.
func (b Board) Due(job Job) int {
	if job.Deadline == 0 {
		return b.End
	}
	return job.Deadline
}

// Clock spells a time: "07:30", "01:15+1" after midnight, or a slot's number.
func (b Board) Clock(t int) string {
	if b.Unit == Slots {
		return fmt.Sprint(t)
	}
	clock := fmt.Sprintf("%02d:%02d", t%MinutesPerDay/60, t%60)
	if days := t / MinutesPerDay; days > 0 {
		return fmt.Sprintf("%s+%d", clock, days)
	}
	return clock
}

// Length spells a duration: "25 min", "1 slot" or "3 slots".
func (b Board) Length(d int) string {
	switch {
	case b.Unit != Slots:
		return fmt.Sprintf("%d min", d)
	case d == 1:
		return "1 slot"
	default:
		return fmt.Sprintf("%d slots", d)
	}
}

func (b Board) jobIndex() map[string]int {
	index := make(map[string]int, len(b.Jobs))
	for i, job := range b.Jobs {
		index[job.ID] = i
	}
	return index
}

func (b Board) resourceIndex() map[string]int {
	index := make(map[string]int, len(b.Resources))
	for i, resource := range b.Resources {
		index[resource.Name] = i
	}
	return index
}
