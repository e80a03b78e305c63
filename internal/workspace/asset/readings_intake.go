package asset

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/assetfile"
)

// An intake sorts readings by sensor, and then stores each sensor's together.
type intake struct {
	call   *action.Call
	place  string // how a problem names a reading, before its number
	result recorded

	assets map[string]*assetItem // by the text that named them; nil for none
	byTag  map[string]*assetItem
	series []*series
	byName map[[2]string]*series
}

type series struct {
	asset        *assetItem
	sensor       *sensorItem
	measurements []assetfile.Measurement
}

func (n *intake) leaveOut(m assetfile.Measurement, format string, args ...any) {
	n.result.add(fmt.Sprintf("%s %d: left out, as %s", n.place, m.Line, fmt.Sprintf(format, args...)))
}

func (n *intake) take(measurements []assetfile.Measurement) (recorded, error) {
	n.assets, n.byName = map[string]*assetItem{}, map[[2]string]*series{}
	for _, m := range measurements {
		if err := n.sort(m); err != nil {
			return n.result, err
		}
	}
	for _, s := range n.series {
		if err := n.store(s); err != nil {
			return n.result, err
		}
	}
	if n.result.Recorded+n.result.Repeated == 0 {
		return n.result, n.result.refuseAll("No reading could be recorded.")
	}
	n.call.Note("Recorded %d readings", n.result.Recorded)
	return n.result, nil
}

func (n *intake) sort(m assetfile.Measurement) error {
	// A reading from the future would hide every true one until its time came.
	const clockDrift = 10 * time.Minute
	const longestName = 120
	a, err := n.assetNamed(m.Asset)
	switch {
	case err != nil:
		return err
	case m.Asset == "":
		n.leaveOut(m, "it names no asset; add an Asset column, or say which asset the file is of")
	case a == nil:
		n.leaveOut(m, "no asset has the tag %.80q", m.Asset)
	case upkeep.ComponentID(m.Sensor) == "" || len([]rune(m.Sensor)) > longestName:
		n.leaveOut(m, "it needs a sensor's name of 1 to %d characters; add a Sensor column, or say which sensor the file is of", longestName)
	case m.At.Sub(n.call.Now) > clockDrift:
		n.leaveOut(m, "%s is in the future; check the time zone", onSite(n.call, m.At))
	case m.At.Year() < 1970 || math.Abs(m.Value) > 1e15:
		n.leaveOut(m, "its time or its value is out of range")
	default:
		s, err := n.seriesOf(a, m)
		if err != nil {
			return err
		}
		n.convert(s, m)
	}
	return nil
}

func (n *intake) convert(s *series, m assetfile.Measurement) {
	sensor := &s.sensor.Body
	if sensor.Unit == "" && m.Unit != "" {
		sensor.Unit = m.Unit
		s.sensor.Save()
	}
	if m.Unit != "" && m.Unit != sensor.Unit {
		var converted bool
		if m.Value, converted = upkeep.Convert(m.Value, m.Unit, sensor.Unit); !converted {
			n.leaveOut(m, "it is in %.40q, and %s is measured in %s", m.Unit, sensor.Name, sensor.Unit)
			return
		}
		if note := fmt.Sprintf("%s was converted from %s to %s.", sensor.Name, m.Unit, sensor.Unit); !slices.Contains(n.result.Notes, note) {
			n.result.Notes = append(n.result.Notes, note)
		}
	}
	m.At = m.At.UTC().Round(time.Second)
	s.measurements = append(s.measurements, m)
}

// assetNamed finds an asset by its id, its tag or a bar code, and never by a guess.
func (n *intake) assetNamed(text string) (*assetItem, error) {
	if a, asked := n.assets[text]; asked {
		return a, nil
	}
	a, err := Assets.Find(n.call, text)
	if a == nil && err == nil {
		if n.byTag == nil {
			n.byTag, err = assetsByTag(n.call)
		}
		a = n.byTag[strings.ToLower(strings.TrimSpace(text))]
	}
	n.assets[text] = a
	return a, err
}

// assetsByTag also knows assets by their other tags, where only one has that tag.
func assetsByTag(c *action.Call) (map[string]*assetItem, error) {
	all, err := Assets.List(c, item.Query{})
	byTag := map[string]*assetItem{}
	for _, a := range all {
		for _, tag := range a.Body.OtherTags {
			if other, taken := byTag[strings.ToLower(tag)]; taken && other != a {
				byTag[strings.ToLower(tag)] = nil
			} else {
				byTag[strings.ToLower(tag)] = a
			}
		}
	}
	for _, a := range all {
		byTag[strings.ToLower(a.Body.Tag)] = a
	}
	return byTag, err
}

func (n *intake) seriesOf(a *assetItem, m assetfile.Measurement) (*series, error) {
	const mostSensors = 100
	key := [2]string{a.ID, m.Sensor}
	if s := n.byName[key]; s != nil {
		return s, nil
	}
	sensors, err := Sensors.List(n.call, item.Query{Parent: a.ID})
	if err != nil {
		return nil, err
	}
	sensor := sensorNamed(sensors, m.Sensor)
	if sensor == nil {
		if len(sensors) >= mostSensors {
			return nil, refusal.New(refusal.TooLarge, "%s would have more than %d sensors.", a.Body.Tag, mostSensors).
				Then("Check that the sensor column holds names.")
		}
		const patience = 15 // minutes
		if sensor, err = Sensors.Create(n.call, Sensor{
			Asset:  a.ID,
			Name:   m.Sensor,
			Limits: upkeep.Limits{Minutes: patience},
		}); err != nil {
			return nil, err
		}
		n.result.Notes = append(n.result.Notes, fmt.Sprintf("%s on %s is a new sensor, with no limits yet.", m.Sensor, a.Body.Tag))
	}
	byID := [2]string{a.ID, sensor.ID}
	if n.byName[byID] == nil {
		n.byName[byID] = &series{asset: a, sensor: sensor}
		n.series = append(n.series, n.byName[byID])
	}
	n.byName[key] = n.byName[byID]
	return n.byName[key], nil
}

func (n *intake) store(s *series) error {
	readings, err := n.unknown(s)
	if len(readings) == 0 || err != nil {
		return err
	}
	n.result.Recorded += len(readings)
	if err := storeReadings(n.call, s.sensor.ID, readings); err != nil {
		return err
	}
	// Readings that fill a gap in the past are charted, and raise no alarm.
	later := slices.IndexFunc(readings, func(r upkeep.Reading) bool { return r.At.After(s.sensor.Body.Latest.At) })
	if later < 0 {
		return nil
	}
	id, err := judge(n.call, s.asset, s.sensor, readings[later:])
	if id != "" && !slices.Contains(n.result.Cases, id) {
		n.result.Cases = append(n.result.Cases, id)
	}
	return err
}

// unknown returns, in order of time, the readings that the sensor lacks.
func (n *intake) unknown(s *series) ([]upkeep.Reading, error) {
	incoming := s.measurements
	slices.SortStableFunc(incoming, func(a, b assetfile.Measurement) int { return a.At.Compare(b.At) })
	known := map[int64]float64{}
	if len(incoming) > 0 && !incoming[0].At.After(s.sensor.Body.Latest.At) {
		stored, err := readingsBetween(n.call, s.sensor.ID, incoming[0].At, incoming[len(incoming)-1].At)
		if err != nil {
			return nil, err
		}
		for _, reading := range stored {
			known[reading.At.Unix()] = reading.Value
		}
	}
	var readings []upkeep.Reading
	for _, m := range incoming {
		switch value, there := known[m.At.Unix()]; {
		case !there:
			known[m.At.Unix()] = m.Value
			readings = append(readings, m.Reading)
		case value == m.Value:
			n.result.Repeated++
		default:
			n.leaveOut(m, "%s has another reading for %s, %s", s.sensor.Body.Name, onSite(n.call, m.At), s.sensor.Body.amount(value))
		}
	}
	return readings, nil
}
