package sequence

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// The most that a board may hold.
const (
	MaxJobs        = 1000
	MaxResources   = 24
	MaxCapacity    = 24
	MaxDisruptions = 12
	MaxTime        = 7 * MinutesPerDay
	maxSpans       = 48
	maxID          = 40
	maxText        = 200
	maxObjective   = 500
)

// A JobError is a fault in one job, so that a reader of files can name its row.
type JobError struct {
	Job string
	Err error
}

func (e *JobError) Error() string { return fmt.Sprintf("delivery %s: %v", e.Job, e.Err) }
func (e *JobError) Unwrap() error { return e.Err }

// Check returns the first reason why the board cannot be run. Everything else
// in this package expects a board that passes it.
func (b Board) Check() error {
	if err := b.checkFrame(); err != nil {
		return err
	}
	if err := b.checkNames(); err != nil {
		return err
	}
	for _, resource := range b.Resources {
		if err := b.checkResource(resource); err != nil {
			return fmt.Errorf("resource %s: %w", resource.Name, err)
		}
	}
	jobs, resources := b.jobIndex(), b.resourceIndex()
	for _, job := range b.Jobs {
		if err := errors.Join(b.checkJob(job, jobs), checkSteps(job.Steps, resources)); err != nil {
			return &JobError{job.ID, err}
		}
	}
	if cycle := b.cycle(); cycle != nil {
		return &JobError{cycle[0], fmt.Errorf("it must follow itself (%s); remove one of these links", strings.Join(cycle, " after "))}
	}
	for _, disruption := range b.Disruptions {
		if err := b.CheckDisruption(disruption); err != nil {
			return fmt.Errorf("disruption %q: %w", disruption.Name, err)
		}
	}
	return nil
}

func (b Board) checkFrame() error {
	switch {
	case b.Unit != Minutes && b.Unit != Slots:
		return fmt.Errorf("the unit is %q; use minutes or slots", b.Unit)
	case !onBoard(b.Start, b.End):
		return errors.New("the shift must lie within seven days of its date")
	case b.End <= b.Start:
		return fmt.Errorf("the shift ends at %s, which is not after its start at %s", b.Clock(b.End), b.Clock(b.Start))
	case len(b.Resources) == 0:
		return errors.New("the board has no resource; add a gate, dock or hoist")
	case len(b.Resources) > MaxResources:
		return fmt.Errorf("the board has %d resources; the limit is %d", len(b.Resources), MaxResources)
	case len(b.Jobs) > MaxJobs:
		return fmt.Errorf("the board has %d deliveries; the limit is %d", len(b.Jobs), MaxJobs)
	case len(b.Disruptions) > MaxDisruptions:
		return fmt.Errorf("the board has %d disruptions; the limit is %d", len(b.Disruptions), MaxDisruptions)
	}
	return errors.Join(checkLength(maxText, b.Title), checkLength(maxObjective, b.Objective))
}

// checkNames ignores letter case, because people and agents do.
func (b Board) checkNames() error {
	seen := map[string]bool{}
	claim := func(kind, name string, most int) error {
		key := kind + " " + strings.ToLower(name)
		if strings.TrimSpace(name) == "" {
			return fmt.Errorf("a %s is empty", kind)
		}
		if seen[key] {
			return fmt.Errorf("the %s %q is used twice", kind, name)
		}
		seen[key] = true
		return checkLength(most, name)
	}
	for _, resource := range b.Resources {
		if err := claim("resource name", resource.Name, maxID); err != nil {
			return err
		}
	}
	for _, job := range b.Jobs {
		if err := claim("delivery id", job.ID, maxID); err != nil {
			return err
		}
	}
	for _, disruption := range b.Disruptions {
		if err := claim("disruption name", disruption.Name, maxText); err != nil {
			return err
		}
	}
	return nil
}

func (b Board) checkResource(r Resource) error {
	switch {
	case r.Capacity < 1 || r.Capacity > MaxCapacity:
		return fmt.Errorf("its capacity is %d; it must be from 1 to %d", r.Capacity, MaxCapacity)
	case !onBoard(r.Changeover):
		return fmt.Errorf("a changeover of %s is out of range", b.Length(r.Changeover))
	case len(r.Hours) > maxSpans:
		return fmt.Errorf("it has %d opening periods; the limit is %d", len(r.Hours), maxSpans)
	}
	for _, open := range r.Hours {
		if !onBoard(open.From, open.Until) || open.Until <= open.From {
			return fmt.Errorf("the hours %s to %s do not run forwards within seven days", b.Clock(open.From), b.Clock(open.Until))
		}
	}
	return checkLength(maxID, r.Stage)
}

func (b Board) checkJob(job Job, jobs map[string]int) error {
	switch {
	case !onBoard(job.Arrival, job.ArriveBy, job.Deadline):
		return errors.New("its times must lie within seven days of the board's date")
	case job.ArriveBy != 0 && job.ArriveBy < job.Arrival:
		return fmt.Errorf("its window closes at %s, before it opens at %s", b.Clock(job.ArriveBy), b.Clock(job.Arrival))
	case job.Deadline != 0 && job.Deadline <= job.Arrival:
		return fmt.Errorf("its deadline %s is not after its arrival at %s", b.Clock(job.Deadline), b.Clock(job.Arrival))
	case weights[job.Priority] == 0:
		return fmt.Errorf("its priority is %q; use low, normal, high or critical", job.Priority)
	}
	for _, id := range job.After {
		if _, known := jobs[id]; !known {
			return fmt.Errorf("it follows %q, which is not on the board", id)
		}
	}
	return checkLength(maxText, job.Name, job.Company, job.Contact, job.Vehicle, job.Destination, job.Package)
}

func checkSteps(steps []Step, resources map[string]int) error {
	if len(steps) == 0 {
		return errors.New("it uses no resource; give it a time at one at least")
	}
	used := map[string]bool{}
	for _, step := range steps {
		_, known := resources[step.Resource]
		switch {
		case !known:
			return fmt.Errorf("it uses %q, which is not a resource of the board", step.Resource)
		case used[step.Resource]:
			return fmt.Errorf("it uses %s twice", step.Resource)
		case step.Duration < 1 || step.Duration > MaxTime:
			return fmt.Errorf("its time at %s is %d; it must be from 1 to %d", step.Resource, step.Duration, MaxTime)
		}
		used[step.Resource] = true
	}
	return nil
}

// CheckDisruption returns the first reason why d cannot strike this board.
func (b Board) CheckDisruption(d Disruption) error {
	if len(d.Outages) > maxSpans {
		return fmt.Errorf("it has %d outages; the limit is %d", len(d.Outages), maxSpans)
	}
	resources := b.resourceIndex()
	for _, outage := range d.Outages {
		i, known := resources[outage.Resource]
		switch {
		case !known:
			return fmt.Errorf("%q is not a resource of the board", outage.Resource)
		case outage.Lanes < 1 || outage.Lanes > b.Resources[i].Capacity:
			return fmt.Errorf("%s cannot lose %d lanes: it has %d", outage.Resource, outage.Lanes, b.Resources[i].Capacity)
		case !onBoard(outage.From, outage.Until) || outage.Until != 0 && outage.Until <= outage.From:
			return fmt.Errorf("the outage of %s must end after it begins, within seven days", outage.Resource)
		}
	}
	named := slices.Clone(d.NoShows)
	for _, delay := range d.Delays {
		if delay.By < 1 || delay.By > MaxTime {
			return fmt.Errorf("the delay of %s is %d; it must be from 1 to %d", delay.Job, delay.By, MaxTime)
		}
		named = append(named, delay.Job)
	}
	for _, arrival := range d.Arrivals {
		if !onBoard(arrival.At) {
			return fmt.Errorf("the arrival of %s must lie within seven days of the board's date", arrival.Job)
		}
		named = append(named, arrival.Job)
	}
	if len(named) > 3*MaxJobs {
		return fmt.Errorf("it names %d deliveries; the limit is %d", len(named), 3*MaxJobs)
	}
	jobs := b.jobIndex()
	for _, id := range named {
		if _, known := jobs[id]; !known {
			return fmt.Errorf("%q is not a delivery on the board", id)
		}
	}
	if len(named)+len(d.Outages) == 0 {
		return errors.New("it changes nothing; give it an outage or a delay")
	}
	return nil
}

// cycle returns a loop of precedence, with its first job repeated at the end.
func (b Board) cycle() []string {
	index := b.jobIndex()
	cleared := map[string]bool{}
	var visit func(path []string) []string
	visit = func(path []string) []string {
		id := path[len(path)-1]
		if cleared[id] {
			return nil
		}
		if first := slices.Index(path, id); first < len(path)-1 {
			return path[first:]
		}
		for _, before := range b.Jobs[index[id]].After {
			if loop := visit(append(path, before)); loop != nil {
				return loop
			}
		}
		cleared[id] = true
		return nil
	}
	for _, job := range b.Jobs {
		if loop := visit([]string{job.ID}); loop != nil {
			return loop
		}
	}
	return nil
}

func onBoard(times ...int) bool {
	return slices.Min(times) >= 0 && slices.Max(times) <= MaxTime
}

func checkLength(most int, texts ...string) error {
	for _, text := range texts {
		if length := utf8.RuneCountInString(text); length > most {
			return fmt.Errorf("%q… has %d characters; the limit is %d", string([]rune(text)[:20]), length, most)
		}
	}
	return nil
}
