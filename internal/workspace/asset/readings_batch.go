package asset

import (
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
)

// A Batch is the readings of one sensor and one UTC day that came in together.
// Batches are never changed, so a reading is stored once however many follow.
type Batch struct {
	Sensor  string     `json:"sensor"`
	Day     upkeep.Day `json:"day"`
	Seconds []int      `json:"seconds"` // into the day
	Values  []float64  `json:"values"`
}

// Header gives the day as the status, so that a query can pick days.
func (b Batch) Header() item.Header {
	return item.Header{Title: "Readings of " + b.Sensor, Status: string(b.Day), Parent: b.Sensor}
}

// Batches hold every reading.
var Batches = item.Kind[Batch]{Name: "reading_batch", Prefix: "RDG"}

func byTime(a, b upkeep.Reading) int { return a.At.Compare(b.At) }

// readingsBetween returns a sensor's readings in order, both ends included.
func readingsBetween(c *action.Call, sensor string, from, to time.Time) ([]upkeep.Reading, error) {
	const mostDaysNamed = 400
	query := item.Query{Parent: sensor}
	if to.Sub(from) < mostDaysNamed*24*time.Hour {
		for day := upkeep.DayOf(from.UTC()); day <= upkeep.DayOf(to.UTC()); day = day.Plus(1) {
			query.Statuses = append(query.Statuses, string(day))
		}
	}
	batches, err := Batches.List(c, query)
	var readings []upkeep.Reading
	for _, batch := range batches {
		midnight := batch.Body.Day.Time()
		for i, second := range batch.Body.Seconds {
			if at := midnight.Add(time.Duration(second) * time.Second); !at.Before(from) && !at.After(to) {
				readings = append(readings, upkeep.Reading{At: at, Value: batch.Body.Values[i]})
			}
		}
	}
	slices.SortFunc(readings, byTime)
	return readings, err
}

// storeReadings keeps readings that are in order of time.
func storeReadings(c *action.Call, sensor string, readings []upkeep.Reading) error {
	var batch *item.Item[Batch]
	var midnight time.Time
	for _, reading := range readings {
		if batch == nil || reading.At.Sub(midnight) >= 24*time.Hour {
			var err error
			if batch, err = Batches.Create(c, Batch{Sensor: sensor, Day: upkeep.DayOf(reading.At.UTC())}); err != nil {
				return err
			}
			midnight = batch.Body.Day.Time()
		}
		batch.Body.Seconds = append(batch.Body.Seconds, int(reading.At.Sub(midnight)/time.Second))
		batch.Body.Values = append(batch.Body.Values, reading.Value)
	}
	return nil
}
