package upkeep

import (
	"slices"
	"time"
)

// A Reading is one measurement.
type Reading struct {
	At    time.Time `json:"at"`
	Value float64   `json:"value"`
}

// Limits are the range in which readings belong. A value on a limit is within.
type Limits struct {
	Low     *float64 `json:"low,omitempty"`
	High    *float64 `json:"high,omitempty"`
	Minutes int      `json:"minutes" minimum:"0" maximum:"10080" doc:"How long readings must stay outside before a case opens."`
}

// Where a value lies.
const (
	Within = "within"
	Above  = "above"
	Below  = "below"
)

// Side says where a value lies.
func (l Limits) Side(value float64) string {
	switch {
	case l.High != nil && value > *l.High:
		return Above
	case l.Low != nil && value < *l.Low:
		return Below
	default:
		return Within
	}
}

func (l Limits) excess(value float64) float64 {
	switch l.Side(value) {
	case Above:
		return value - *l.High
	case Below:
		return *l.Low - value
	default:
		return 0
	}
}

// An Excursion is an unbroken run of readings outside the limits.
type Excursion struct {
	Since time.Time `json:"since"`
	Worst float64   `json:"worst"`
	// Alarm is the time of the reading that showed it had lasted too long.
	Alarm time.Time `json:"alarm,omitzero"`
	// Ended is the time of the first reading back within the limits.
	Ended time.Time `json:"ended,omitzero"`
}

// Follow takes readings in order of time, continuing the excursion that was
// under way, if any. It returns the excursions that ended after an alarm, and
// the one under way now. How the readings are split over calls does not matter.
func (l Limits) Follow(current Excursion, readings []Reading) (ended []Excursion, ongoing Excursion) {
	patience := time.Duration(l.Minutes) * time.Minute
	for _, reading := range readings {
		if l.Side(reading.Value) == Within {
			if !current.Alarm.IsZero() {
				current.Ended = reading.At
				ended = append(ended, current)
			}
			current = Excursion{}
			continue
		}
		if current.Since.IsZero() {
			current = Excursion{Since: reading.At, Worst: reading.Value}
		}
		if l.excess(reading.Value) > l.excess(current.Worst) {
			current.Worst = reading.Value
		}
		if current.Alarm.IsZero() && reading.At.Sub(current.Since) >= patience {
			current.Alarm = reading.At
		}
	}
	return ended, current
}

// Thin returns about so many of the readings, for a chart. It keeps the ends,
// and the highest and lowest of each stretch, so that no spike is lost.
func Thin(readings []Reading, most int) []Reading {
	if len(readings) <= most {
		return readings
	}
	kept := []Reading{readings[0]}
	for stretch := range slices.Chunk(readings, 2*len(readings)/most+1) {
		low, high := 0, 0
		for i, reading := range stretch {
			if reading.Value < stretch[low].Value {
				low = i
			}
			if reading.Value > stretch[high].Value {
				high = i
			}
		}
		kept = append(kept, stretch[min(low, high)], stretch[max(low, high)])
	}
	return slices.Compact(append(kept, readings[len(readings)-1]))
}
