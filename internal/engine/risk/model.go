package risk

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// Limits on a simulation.
const (
	MaxRuns   = 100_000
	MaxEvents = 200
	maxDays   = 3650
)

// A Model says how uncertain the remaining durations are.
type Model struct {
	// Optimistic and Pessimistic apply to every activity without a Range.
	Optimistic  float64 `json:"optimistic_percent" minimum:"1" maximum:"100" doc:"The shortest duration, as a percentage of the remaining one."`
	Pessimistic float64 `json:"pessimistic_percent" minimum:"100" maximum:"1000" doc:"The longest duration, as a percentage of the remaining one."`
	Shape       Shape   `json:"shape,omitempty" enum:"triangular,pert,uniform"`
	// Correlation is that of the normal scores behind any two durations.
	Correlation float64 `json:"correlation,omitempty" minimum:"0" maximum:"1" doc:"How far durations run long or short together. Zero understates the spread."`

	Ranges []Range `json:"ranges,omitempty" maxItems:"5000" doc:"Three-point estimates for single activities."`
	Events []Event `json:"events,omitempty" maxItems:"200"`
}

// Usual returns the model that stands until a project sets its own.
func Usual() Model {
	return Model{Optimistic: 90, Pessimistic: 125, Shape: Triangular, Correlation: 0.3}
}

// Shape is a distribution over three points.
type Shape string

// The shapes. The empty one is Triangular.
const (
	Triangular Shape = "triangular"
	PERT       Shape = "pert"
	Uniform    Shape = "uniform"
)

// A Range is a three-point estimate of an activity's remaining working days.
type Range struct {
	Activity string  `json:"activity"`
	Low      float64 `json:"low_days" minimum:"0"`
	Likely   float64 `json:"likely_days" minimum:"0"`
	High     float64 `json:"high_days" minimum:"0"`
}

// An Event may or may not happen. If it does, it lengthens all its activities together.
type Event struct {
	Name        string   `json:"name" maxLength:"200"`
	Probability float64  `json:"probability" minimum:"0" maximum:"1"`
	Activities  []string `json:"activities" maxItems:"500"`
	Days        float64  `json:"days,omitempty" minimum:"0" doc:"Working days added to each activity."`
	Percent     float64  `json:"percent,omitempty" minimum:"0" maximum:"1000" doc:"Percentage added to each activity."`
}

// Check returns the first fault in a model for a schedule.
func (m *Model) Check(r *cpm.Result) error {
	switch {
	case !(m.Optimistic > 0 && m.Optimistic <= 100 && m.Pessimistic >= 100 && m.Pessimistic <= 1000):
		return errors.New("the optimistic duration is from 1 to 100 percent, and the pessimistic from 100 to 1000")
	case !(m.Correlation >= 0 && m.Correlation <= 1):
		return errors.New("the correlation is from 0 to 1")
	case m.Shape != "" && m.Shape != Triangular && m.Shape != PERT && m.Shape != Uniform:
		return fmt.Errorf("the shape is %.20q; choose triangular, pert or uniform", m.Shape)
	case len(m.Events) > MaxEvents:
		return fmt.Errorf("a model has at most %d events", MaxEvents)
	}
	for _, estimate := range m.Ranges {
		if _, err := r.Lookup(estimate.Activity); err != nil {
			return err
		}
		if !(estimate.Low >= 0 && estimate.Low <= estimate.Likely && estimate.Likely <= estimate.High && estimate.High <= maxDays) {
			return fmt.Errorf("the range of %s must rise from low through likely to high, within %d days", estimate.Activity, maxDays)
		}
	}
	for _, event := range m.Events {
		if !(event.Probability >= 0 && event.Probability <= 1 && event.Days >= 0 && event.Days <= maxDays && event.Percent >= 0 && event.Percent <= 1000) {
			return fmt.Errorf("the event %q needs a probability from 0 to 1, and up to %d days or 1000 percent", event.Name, maxDays)
		}
		for _, code := range event.Activities {
			if _, err := r.Lookup(code); err != nil {
				return err
			}
		}
	}
	return nil
}

// A spread is one activity's distribution, in minutes.
type spread struct {
	activity   int
	low, width float64
	mode       float64   // from 0 to 1 across the width
	quantiles  []float64 // for PERT, whose inverse has no formula
}

// at returns the duration below which the share u of the distribution lies.
func (s *spread) at(shape Shape, u float64) float64 {
	switch {
	case shape == Uniform:
	case shape == PERT:
		step, part := math.Modf(u * (quantileSteps - 1e-9))
		below, above := s.quantiles[int(step)], s.quantiles[int(step)+1]
		u = below + part*(above-below)
	case u < s.mode:
		u = math.Sqrt(u * s.mode)
	default:
		u = 1 - math.Sqrt((1-u)*(1-s.mode))
	}
	return s.low + u*s.width
}

const quantileSteps = 512

// pertQuantiles inverts the beta distribution with mean (4 × mode + 1) / 6, by summing its density.
func pertQuantiles(mode float64) []float64 {
	const slices = 2048
	cumulative := make([]float64, slices+1)
	for i := range slices {
		x := (float64(i) + 0.5) / slices
		cumulative[i+1] = cumulative[i] + math.Pow(x, 4*mode)*math.Pow(1-x, 4*(1-mode))
	}
	quantiles := make([]float64, quantileSteps+1)
	i := 0
	for step := 1; step < quantileSteps; step++ {
		mass := cumulative[slices] * float64(step) / quantileSteps
		for cumulative[i+1] < mass {
			i++
		}
		quantiles[step] = (float64(i) + (mass-cumulative[i])/(cumulative[i+1]-cumulative[i])) / slices
	}
	quantiles[quantileSteps] = 1
	return quantiles
}

// A sampler draws one run's durations.
type sampler struct {
	model   *Model
	r       *cpm.Result
	spreads []spread
	struck  [][]int // the activities of each event
}

func newSampler(r *cpm.Result, m *Model) *sampler {
	s := &sampler{model: m, r: r}
	ranges := map[int]Range{}
	for _, estimate := range m.Ranges {
		i, _ := r.Find(estimate.Activity)
		ranges[i] = estimate
	}
	varies := func(i int) bool { return r.Schedule.Activities[i].Open() && !r.Schedule.Activities[i].Type.Milestone() }
	tables := map[float64][]float64{}
	for i := range r.Dates {
		if !varies(i) {
			continue
		}
		likely := float64(r.Dates[i].Remaining)
		low, high := likely*m.Optimistic/100, likely*m.Pessimistic/100
		if estimate, ok := ranges[i]; ok {
			day := float64(r.Schedule.CalendarOf(i).FromDays(1))
			low, likely, high = estimate.Low*day, estimate.Likely*day, estimate.High*day
		}
		one := spread{activity: i, low: low, width: high - low}
		if high > low {
			one.mode = math.Round(1000*(likely-low)/(high-low)) / 1000
		}
		if m.Shape == PERT && tables[one.mode] == nil {
			tables[one.mode] = pertQuantiles(one.mode)
		}
		one.quantiles = tables[one.mode]
		s.spreads = append(s.spreads, one)
	}
	for _, event := range m.Events {
		var struck []int
		for _, code := range event.Activities {
			if i, _ := r.Find(code); varies(i) {
				struck = append(struck, i)
			}
		}
		s.struck = append(s.struck, struck)
	}
	return s
}

// draw fills durations, and notes which events happen. Activities draw in
// order, so a schedule with a fragnet added meets the same luck as without it.
func (s *sampler) draw(random *rand.Rand, durations []cpm.Minutes, happened []bool) {
	for i, event := range s.model.Events {
		happened[i] = random.Float64() < event.Probability
	}
	rho := s.model.Correlation
	shared, own := math.Sqrt(rho/2)*random.NormFloat64(), math.Sqrt((1-rho)/2)
	for i := range s.spreads {
		var u float64
		if rho == 0 {
			u = random.Float64()
		} else {
			u = (1 + math.Erf(shared+own*random.NormFloat64())) / 2
		}
		durations[s.spreads[i].activity] = cpm.Minutes(s.spreads[i].at(s.model.Shape, u) + 0.5)
	}
	for e, event := range s.model.Events {
		if !happened[e] {
			continue
		}
		for _, i := range s.struck[e] {
			added := cpm.Minutes(float64(durations[i])*event.Percent/100) + s.r.Schedule.CalendarOf(i).FromDays(event.Days)
			durations[i] = min(durations[i]+added, cpm.MaxDuration)
		}
	}
}
