package logistics

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
)

func init() {
	live := func(name, description string) action.Spec {
		return action.Spec{Name: name, Description: description, Effect: action.Edits, Person: true, Region: regionLive}
	}
	action.On(Module, Shifts, live("start_shift",
		"Start a shift, so that orders can be proposed and events recorded. Its clock stays at the start."), whileInSetup, start)
	action.On(Module, Shifts, live("advance_shift",
		"Move the shift's clock. Work that the plan starts before then is frozen."), whileRunning, advance)
	action.On(Module, Shifts, live("record_arrival",
		"Record when a delivery arrived, which moves the clock there, or when it is now expected."), whileRunning, recordArrival)
	action.On(Module, Shifts, live("record_no_show",
		"Record that a delivery will not come. Its work package gets a constraint."), whileRunning, recordNoShow)
	action.On(Module, Shifts, live("record_breakdown",
		"Record that lanes of a resource are out of service, which moves the clock there."), whileRunning, recordBreakdown)
	action.On(Module, Shifts, live("record_repair",
		"Record that a resource is back in service, which moves the clock there."), whileRunning, recordRepair)
	action.On(Module, Shifts, live("record_disruption",
		"Record that one of the board's own disruptions has struck."), whileRunning, recordDisruption)
}

// phaseResult is the reply to a person's change of a shift.
type phaseResult struct {
	Shift string `json:"shift"`
	Phase Phase  `json:"phase"`
}

// save stores the shift and brings its packages' constraints up to date.
func save(c *action.Call, s *shiftItem) error {
	s.Save()
	return holdMissedPackages(c, s)
}

func saved(c *action.Call, s *shiftItem) (phaseResult, error) {
	return phaseResult{s.ID, s.Body.Phase}, save(c, s)
}

func whileInSetup(_ *action.Call, s *shiftItem) string {
	switch {
	case s.Body.Phase != Setup:
		return "The shift has been started."
	case len(s.Body.Order) == 0:
		return "The board has no deliveries yet."
	}
	return ""
}

func start(c *action.Call, s *shiftItem, _ action.None) (phaseResult, error) {
	s.Body.Phase, s.Body.StartedFrom = Planning, s.Version
	c.Note("Started %s", s.ID)
	return saved(c, s)
}

// A record is something that the dispatcher saw.
type record struct {
	at   int
	text string
	// foreseen is set for what has not happened yet, which leaves the clock alone.
	foreseen bool
	// adverse puts the shift in the disrupted phase.
	adverse bool
}

// keep logs a record whose facts are already in Happened, and freezes what has
// begun by its time.
func (r record) keep(c *action.Call, s *shiftItem) (phaseResult, error) {
	const longestLog = 5000
	body := &s.Body
	if len(body.Log) >= longestLog {
		return phaseResult{}, refusal.New(refusal.TooLarge, "%s has %d records, which is the limit.", s.ID, longestLog).
			Then("Close it, and go on with a new board.")
	}
	if body.hasRecords() {
		if err := body.Board.CheckDisruption(body.Happened); err != nil {
			return phaseResult{}, refusal.New(refusal.InvalidInput, "That cannot be recorded: %v.", err)
		}
	}
	now := r.at
	if r.foreseen {
		now = body.Progress.Now
	}
	body.Progress, body.Order = body.day().Advance(body.Order, body.Happened, now)
	body.Log = append(body.Log, Event{At: r.at, Text: r.text, By: c.Actor.Author(), Recorded: c.Now})
	if r.adverse {
		body.Phase = Disrupted
	}
	c.Note("%s: %s", s.ID, r.text)
	return saved(c, s)
}

type timeInput struct {
	At int `json:"at" minimum:"0" maximum:"10080" doc:"Minutes from the midnight that begins the board's date, or a slot's number."`
}

func advance(c *action.Call, s *shiftItem, in timeInput) (phaseResult, error) {
	b := s.Body.Board
	if now := s.Body.now(); in.At <= now {
		return phaseResult{}, refusal.New(refusal.InvalidInput, "The shift's clock is at %s, and only goes forward.", b.Clock(now))
	}
	return record{at: in.At, text: "The clock moved to " + b.Clock(in.At) + "."}.keep(c, s)
}

type jobInput struct {
	Job string `json:"job" maxLength:"200"`
}

type arrivalInput struct {
	jobInput
	timeInput
	Expected bool `json:"expected,omitempty" doc:"Set if it has not come yet, and this is when it is expected."`
}

func recordArrival(c *action.Call, s *shiftItem, in arrivalInput) (phaseResult, error) {
	b := s.Body.Board
	id, err := jobsOf(b).find(c, in.Job)
	if err != nil {
		return phaseResult{}, err
	}
	job, _ := b.Job(id)
	happened := forget(&s.Body.Happened, id)
	happened.Arrivals = append(happened.Arrivals, sequence.Arrival{Job: id, At: in.At})
	verb, late := "arrived", in.At-max(job.Arrival, job.ArriveBy)
	if in.Expected {
		verb = "is expected"
	}
	text := fmt.Sprintf("%s %s at %s", id, verb, b.Clock(in.At))
	if late > 0 {
		text += ", " + b.Length(late) + " late"
	}
	return record{at: in.At, text: text + ".", foreseen: in.Expected, adverse: late > 0}.keep(c, s)
}

// forget drops what was recorded of a delivery, so that a new record corrects it.
func forget(happened *sequence.Disruption, id string) *sequence.Disruption {
	happened.Arrivals = slices.DeleteFunc(happened.Arrivals, func(a sequence.Arrival) bool { return a.Job == id })
	happened.NoShows = slices.DeleteFunc(happened.NoShows, func(other string) bool { return other == id })
	return happened
}

func recordNoShow(c *action.Call, s *shiftItem, in jobInput) (phaseResult, error) {
	id, err := jobsOf(s.Body.Board).find(c, in.Job)
	if err != nil {
		return phaseResult{}, err
	}
	happened := forget(&s.Body.Happened, id)
	happened.NoShows = append(happened.NoShows, id)
	return record{at: s.Body.now(), text: id + " is not coming.", foreseen: true, adverse: true}.keep(c, s)
}

func (s Shift) now() int { return max(s.Progress.Now, s.Board.Start) }

type repairInput struct {
	Resource string `json:"resource" maxLength:"200"`
	timeInput
}

type breakdownInput struct {
	repairInput
	Lanes int `json:"lanes,omitempty" minimum:"1" doc:"1 if left out."`
	Until int `json:"until,omitempty" minimum:"0" doc:"When it should be back; the rest of the shift if left out."`
}

func recordBreakdown(c *action.Call, s *shiftItem, in breakdownInput) (phaseResult, error) {
	b := s.Body.Board
	resource, err := resourcesOf(b).find(c, in.Resource)
	if err != nil {
		return phaseResult{}, err
	}
	outage := sequence.Outage{Resource: resource, Lanes: cmp.Or(in.Lanes, 1), From: in.At, Until: in.Until}
	// Nobody saw it coming, so what began before it began as planned.
	s.Body.Progress, s.Body.Order = s.Body.day().Advance(s.Body.Order, s.Body.Happened, in.At)
	s.Body.Happened.Outages = append(s.Body.Happened.Outages, outage)
	text := fmt.Sprintf("%s lost %d of its lanes at %s", resource, outage.Lanes, b.Clock(in.At))
	if in.Until > 0 {
		text += ", until " + b.Clock(in.Until)
	}
	return record{at: in.At, text: text + ".", adverse: true}.keep(c, s)
}

func recordRepair(c *action.Call, s *shiftItem, in repairInput) (phaseResult, error) {
	b := s.Body.Board
	resource, err := resourcesOf(b).find(c, in.Resource)
	if err != nil {
		return phaseResult{}, err
	}
	// The latest breakdown ends now even if it was expected back sooner.
	repaired := false
	for i, outage := range slices.Backward(s.Body.Happened.Outages) {
		if outage.Resource == resource && outage.From < in.At && (!repaired || outage.Until == 0 || outage.Until > in.At) {
			s.Body.Happened.Outages[i].Until, repaired = in.At, true
		}
	}
	if !repaired {
		return phaseResult{}, refusal.New(refusal.InvalidInput, "No breakdown of %s is recorded before %s.", resource, b.Clock(in.At))
	}
	return record{at: in.At, text: fmt.Sprintf("%s was back in service at %s.", resource, b.Clock(in.At))}.keep(c, s)
}

type disruptionInput struct {
	Disruption string `json:"disruption" maxLength:"200"`
}

func recordDisruption(c *action.Call, s *shiftItem, in disruptionInput) (phaseResult, error) {
	name, err := disruptionsOf(s.Body.Board).find(c, in.Disruption)
	if err != nil {
		return phaseResult{}, err
	}
	if slices.Contains(s.Body.Struck, name) {
		return phaseResult{}, refusal.New(refusal.InvalidInput, "%q has already struck.", name).
			Then("Record anything further as a breakdown or an arrival.")
	}
	s.Body.strike(name)
	return record{at: s.Body.now(), text: "Disruption: " + name + ".", foreseen: true, adverse: true}.keep(c, s)
}

func (s *Shift) strike(name string) {
	for _, disruption := range s.Board.Disruptions {
		if disruption.Name == name {
			s.Happened = s.Happened.With(s.Progress.Ahead(disruption))
			s.Struck = append(s.Struck, name)
		}
	}
}
