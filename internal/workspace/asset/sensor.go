package asset

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
)

// A Sensor is one quantity that is measured on an asset, by a probe or by hand.
type Sensor struct {
	Asset     string        `json:"asset"`
	Name      string        `json:"name"`
	Unit      string        `json:"unit,omitempty"`
	Component string        `json:"component,omitempty"`
	Limits    upkeep.Limits `json:"limits"`
	Priority  string        `json:"priority,omitempty"` // of the case that it opens

	Latest    upkeep.Reading   `json:"latest,omitzero"`
	Excursion upkeep.Excursion `json:"excursion,omitzero"`
}

// Header files the sensor under its asset.
func (s Sensor) Header() item.Header { return item.Header{Title: s.Name, Parent: s.Asset} }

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

// The kinds that hold readings.
var (
	Sensors = item.Kind[Sensor]{Name: "sensor", Prefix: "SEN"}
	Batches = item.Kind[Batch]{Name: "reading_batch", Prefix: "RDG"}
)

type sensorItem = item.Item[Sensor]

func init() {
	action.Define(Module, action.Spec{
		Name: "set_reading_limits", Description: "Set the limits of one of an asset's sensors, adding the sensor if it is new.",
		Effect: action.Replaces, Person: true, Pages: onInspector,
	}, setLimits)
	action.On(Module, Assets, action.Spec{
		Name: "chart_asset_readings", Description: "Give each of an asset's sensors with its limits and its latest readings.", Unlisted: true,
	}, nil, chartReadings)
}

func (s Sensor) amount(value float64) string {
	return phrase.Join(" ", strconv.FormatFloat(math.Round(value*1e3)/1e3+0, 'f', -1, 64), s.Unit)
}

// standing says which side of its limits the latest reading is on, or "" if
// there is no reading or no limit.
func (s Sensor) standing() string {
	if s.Latest.At.IsZero() || s.Limits.Low == nil && s.Limits.High == nil {
		return ""
	}
	return s.sideInWords(s.Latest.Value)
}

func (s Sensor) sideInWords(value float64) string {
	switch s.Limits.Side(value) {
	case upkeep.Above:
		return "above " + s.amount(*s.Limits.High)
	case upkeep.Below:
		return "below " + s.amount(*s.Limits.Low)
	default:
		return "within limits"
	}
}

func (s Sensor) describe(c *action.Call) string {
	if s.Latest.At.IsZero() {
		return s.Name + ": no readings"
	}
	standing := s.standing()
	if !s.Excursion.Since.IsZero() {
		standing += fmt.Sprintf(" for %.0f min", s.Latest.At.Sub(s.Excursion.Since).Minutes())
	}
	return phrase.Join(", ", fmt.Sprintf("%s: %s at %s", s.Name, s.amount(s.Latest.Value), onSite(c, s.Latest.At)), standing)
}

func describeSensors(c *action.Call, asset string) ([]string, error) {
	sensors, err := Sensors.List(c, item.Query{Parent: asset})
	lines := make([]string, len(sensors))
	for i, sensor := range sensors {
		lines[i] = sensor.Body.describe(c)
	}
	return lines, err
}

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

// sensorNamed returns an asset's sensor, or nil. "Supply air" and "supply_air" are one.
func sensorNamed(sensors []*sensorItem, name string) *sensorItem {
	for _, sensor := range sensors {
		if sensor.ID == name || upkeep.ComponentID(sensor.Body.Name) == upkeep.ComponentID(name) {
			return sensor
		}
	}
	return nil
}

type limitsInput struct {
	Asset  string `json:"asset" maxLength:"400"`
	Sensor string `json:"sensor" maxLength:"120" doc:"Its name or id."`
	Unit   string `json:"unit,omitempty" maxLength:"40"`
	upkeep.Limits
	Component string `json:"component,omitempty" maxLength:"400"`
	Priority  string `json:"priority,omitempty" enum:"low,normal,high,critical" doc:"Of the case that it opens; high if left out."`
}

type limitsSet struct {
	Sensor string `json:"sensor"`
	Case   string `json:"case,omitempty" doc:"Set if its readings are out of the new limits."`
}

func (in limitsInput) check(a *assetItem, sensor *sensorItem) (component upkeep.Component, err error) {
	unit := upkeep.Symbol(in.Unit)
	switch {
	case in.Low != nil && in.High != nil && *in.Low > *in.High:
		err = refusal.New(refusal.InvalidInput, "The low limit, %v, is above the high limit, %v.", *in.Low, *in.High)
	case sensor != nil && !sensor.Body.Latest.At.IsZero() && unit != "" && sensor.Body.Unit != "" && unit != sensor.Body.Unit:
		err = refusal.New(refusal.InvalidInput, "unit: the readings of %s are kept in %s.", sensor.Body.Name, sensor.Body.Unit).
			Then("Give the limits in %s.", sensor.Body.Unit)
	case in.Component != "":
		component, err = a.Body.component(in.Component)
	}
	return component, err
}

func setLimits(c *action.Call, in limitsInput) (limitsSet, error) {
	name, nameErr := filled("sensor", in.Sensor)
	a, err := Assets.Resolve(c, in.Asset)
	if err := cmp.Or(nameErr, err); err != nil {
		return limitsSet{}, err
	}
	c.About(a.Ref)
	sensors, listErr := Sensors.List(c, item.Query{Parent: a.ID})
	sensor := sensorNamed(sensors, name)
	component, err := in.check(a, sensor)
	if err := cmp.Or(listErr, err); err != nil {
		return limitsSet{}, err
	}
	if sensor == nil {
		if sensor, err = Sensors.Create(c, Sensor{Asset: a.ID, Name: name}); err != nil {
			return limitsSet{}, err
		}
	}
	body := &sensor.Body
	body.Unit, body.Limits, body.Component, body.Priority = cmp.Or(upkeep.Symbol(in.Unit), body.Unit), in.Limits, component.ID, in.Priority
	sensor.Save()
	opened, err := rejudge(c, a, sensor)
	return limitsSet{sensor.ID, opened}, err
}

type chartInput struct {
	Hours int `json:"hours,omitempty" minimum:"1" maximum:"8784" default:"24" doc:"How far back from each sensor's latest reading."`
}

type chart struct {
	ID string `json:"id"`
	Sensor
	Side     string           `json:"side" enum:"within,above,below"`
	Standing string           `json:"standing,omitempty"`
	Readings []upkeep.Reading `json:"readings"`
}

type charts struct {
	Sensors []chart `json:"sensors"`
}

func chartReadings(c *action.Call, a *assetItem, in chartInput) (charts, error) {
	const mostPoints = 300
	sensors, err := Sensors.List(c, item.Query{Parent: a.ID})
	var result charts
	for _, sensor := range sensors {
		body := sensor.Body
		entry := chart{ID: sensor.ID, Sensor: body, Side: upkeep.Within, Standing: body.standing()}
		if latest := body.Latest; !latest.At.IsZero() {
			readings, err := readingsBetween(c, sensor.ID, latest.At.Add(-time.Duration(in.Hours)*time.Hour), latest.At)
			if err != nil {
				return result, err
			}
			entry.Side, entry.Readings = body.Limits.Side(latest.Value), upkeep.Thin(readings, mostPoints)
		}
		result.Sensors = append(result.Sensors, entry)
	}
	return result, err
}
