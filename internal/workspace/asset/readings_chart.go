package asset

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
)

func init() {
	action.On(Module, Assets, action.Spec{
		Name:        "chart_asset_readings",
		Description: "Give each of an asset's sensors with its limits and its latest readings.",
		Unlisted:    true,
	}, nil, chartReadings)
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
			entry.Side = body.Limits.Side(latest.Value)
			entry.Readings = upkeep.Thin(readings, mostPoints)
		}
		result.Sensors = append(result.Sensors, entry)
	}
	return result, err
}
