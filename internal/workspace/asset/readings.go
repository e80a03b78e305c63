package asset

import (
	"cmp"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/assetfile"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/imports"
)

func init() {
	action.Define(Module, action.Spec{
		Name: "record_readings",
		Description: "Record measured values on assets. A new sensor name adds a sensor. Readings that stay out of a sensor's limits open one case. " +
			"Sending the same reading again changes nothing; one that cannot be taken is listed under problems.",
		Effect: action.Adds,
		Pages:  onRegister,
	}, recordReadings)
	action.Define(Module, action.Spec{
		Name:        "import_readings",
		Description: "Record the readings in an uploaded CSV or XLSX file, with a row for each reading or a column for each sensor.",
		Effect:      action.Adds,
		Pages:       onRegister,
	}, importReadings)
}

type readingInput struct {
	Asset  string  `json:"asset" maxLength:"400" doc:"Its id or tag."`
	Sensor string  `json:"sensor" maxLength:"120"`
	Value  float64 `json:"value" minimum:"-1e15" maximum:"1e15"`
	Unit   string  `json:"unit,omitempty" maxLength:"40" doc:"The sensor's own if left out."`
	At     string  `json:"at,omitempty" alias:"time,timestamp" maxLength:"40" doc:"Now if left out. Without a zone, it is the time on site."`
}

type readingsInput struct {
	Readings []readingInput `json:"readings" minItems:"1" maxItems:"5000"`
}

type recorded struct {
	Recorded int      `json:"recorded"`
	Repeated int      `json:"repeated,omitempty" doc:"How many were there already."`
	Cases    []string `json:"cases,omitempty" doc:"Those that the readings opened or were added to."`
	ImportRemarks
}

func recordReadings(c *action.Call, in readingsInput) (recorded, error) {
	measurements := make([]assetfile.Measurement, len(in.Readings))
	for i, reading := range in.Readings {
		at := c.Now
		if reading.At != "" {
			var err error
			if at, err = table.ParseDate(reading.At, "", c.Location()); err != nil {
				return recorded{}, refusal.New(refusal.InvalidInput, "readings[%d].at: %v.", i, err)
			}
		}
		measurements[i] = assetfile.Measurement{
			Reading: upkeep.Reading{At: at, Value: reading.Value},
			Asset:   reading.Asset, Sensor: strings.TrimSpace(reading.Sensor), Unit: upkeep.Symbol(reading.Unit), Line: i + 1,
		}
	}
	return (&intake{call: c, place: "Reading"}).take(measurements)
}

type importReadingsInput struct {
	File    string        `json:"file" maxLength:"100"`
	Asset   string        `json:"asset,omitempty" maxLength:"400" doc:"For a file that does not say which asset it is of."`
	Sensor  string        `json:"sensor,omitempty" maxLength:"120" doc:"For a file that does not say which sensor it is of."`
	Options table.Options `json:"options,omitempty"`
}

func importReadings(c *action.Call, in importReadingsInput) (recorded, error) {
	upload, err := c.Upload(in.File)
	if err != nil {
		return recorded{}, err
	}
	in.Options.Location = c.Location()
	log, err := assetfile.ReadLog(upload.Name, upload.Data, in.Options)
	if err != nil {
		return recorded{}, imports.Refuse(err, "options.")
	}
	for i := range log.Measurements {
		m := &log.Measurements[i]
		m.Asset, m.Sensor = cmp.Or(m.Asset, in.Asset), cmp.Or(m.Sensor, strings.TrimSpace(in.Sensor))
	}
	n := &intake{call: c, place: upload.Name + ", line"}
	n.result.Notes = log.Notes
	n.result.add(log.Problems...)
	return n.take(log.Measurements)
}
