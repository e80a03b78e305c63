package asset

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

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

// Sensors are what is measured.
var Sensors = item.Kind[Sensor]{Name: "sensor", Prefix: "SEN"}

type sensorItem = item.Item[Sensor]

func init() {
	action.Define(Module, action.Spec{
		Name:        "set_reading_limits",
		Description: "Set the limits of one of an asset's sensors, adding the sensor if it is new.",
		Effect:      action.Replaces,
		Person:      true,
		Pages:       onInspector,
	}, setLimits)
}

func (s Sensor) amount(value float64) string {
	rounded := math.Round(value*1e3)/1e3 + 0 // adding zero turns -0 into 0
	return phrase.Join(" ", strconv.FormatFloat(rounded, 'f', -1, 64), s.Unit)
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
	body.Unit = cmp.Or(upkeep.Symbol(in.Unit), body.Unit)
	body.Limits = in.Limits
	body.Component = component.ID
	body.Priority = in.Priority
	sensor.Save()
	opened, err := rejudge(c, a, sensor)
	return limitsSet{sensor.ID, opened}, err
}
