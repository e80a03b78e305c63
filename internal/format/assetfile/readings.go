package assetfile

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/cobie"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// MaxReadings is the most that one file may hold.
const MaxReadings = 200_000

// A Measurement is one reading, with what the file says it is of.
type Measurement struct {
	upkeep.Reading
	Asset, Sensor, Unit string // each empty if the file does not say
	Line                int
}

// A Log is the readings of one file.
type Log struct {
	Measurements    []Measurement
	Problems, Notes []string
}

func logColumns() []table.Column {
	return []table.Column{
		table.Want("at", "Timestamp", table.Date, "date time,date and time,recorded at,read at,reading date,date,day"),
		table.Want("clock", "Time", table.Clock, "time of day,reading time,local time"),
		table.Want("time_zone", "Time zone", table.Code, "tz,utc offset"),
		table.Want("asset", "Asset", table.Code, "tag,"+tagHeaders),
		table.Want("sensor", "Sensor", table.Code, "sensor name,point,point name,metric,measurement,parameter,meter,channel,variable"),
		table.Want("value", "Value", table.Number, "reading,reading value,measured value,present value"),
		table.Want("unit", "Unit", table.Code, "units,uom,unit of measure"),
	}
}

// ReadLog reads a file with a row for each reading, or, as data loggers write
// them, a row for each time and a column for each sensor.
func ReadLog(name string, data []byte, options table.Options) (*Log, error) {
	book, err := table.Open(name, data, options)
	if err != nil {
		return nil, err
	}
	layout := logLayout{book: book, options: options, columns: logColumns(), zones: map[string]*time.Location{}}
	t, err := layout.bind()
	if err != nil {
		return nil, err
	}
	if len(t.Rows)*len(layout.values) > MaxReadings {
		return nil, &table.Error{
			File:     name,
			TooLarge: true,
			Problem:  fmt.Sprintf("the file holds more than %d readings; split it", MaxReadings),
		}
	}
	report := cobie.Register{Notes: layout.notes}
	report.Adopt(t)
	log := &Log{}
	for _, row := range t.Rows {
		at, err := layout.timeOf(row)
		if err != nil {
			report.Report(err)
			continue
		}
		for _, key := range layout.values {
			if !row.Has(key) {
				if key == "value" {
					report.Report(row.Errorf(key, "left out, as it has no value"))
				}
				continue
			}
			measurement, err := measurementOf(t, row, key, at)
			report.Report(err)
			if err == nil {
				log.Measurements = append(log.Measurements, measurement)
			}
		}
	}
	partRepeatedHour(log.Measurements)
	log.Problems, log.Notes = report.Problems, report.Notes
	return log, nil
}

// A logLayout works out which columns of a file hold what.
type logLayout struct {
	book    *table.Book
	options table.Options
	columns []table.Column
	values  []string // the keys of the columns that hold readings
	notes   []string
	zones   map[string]*time.Location // by the names in the time zone column
}

func (l *logLayout) bind() (*table.Table, error) {
	t, err := l.book.Table(l.columns, l.options)
	if err != nil {
		return nil, err
	}
	mapping := map[string]string{}
	maps.Copy(mapping, l.options.Mapping)
	l.options.Mapping, l.options.Sheet = mapping, t.Sheet
	if t, err = l.takeZoneFromHeader(t); err != nil {
		return nil, err
	}
	switch {
	case !t.Has("at") && !t.Has("clock"):
		problem := fmt.Sprintf("no column says when; head one Timestamp, or two Date and Time. The headers are %.200s", strings.Join(t.Headers, ", "))
		return nil, &table.Error{File: t.File, Sheet: t.Sheet, Line: t.HeaderLine, Problem: problem, Option: "mapping"}
	case !t.Has("at"):
		mapping["at"], mapping["clock"] = t.Header("clock"), ""
	}

	l.values = []string{"value"}
	if !t.Has("value") {
		if err := l.findSensorColumns(t); err != nil {
			return nil, err
		}
	}
	return l.book.Table(l.columns, l.options)
}

func (l *logLayout) findSensorColumns(t *table.Table) error {
	l.values = nil
	for _, i := range t.Unclaimed() {
		header := t.Headers[i]
		if isCounter(header) || header == fmt.Sprintf("Column %d", i+1) || !holdsNumbers(t.Rows, i) {
			l.notes = append(l.notes, fmt.Sprintf("The column %q was not read as a sensor.", header))
			continue
		}
		key := fmt.Sprint("sensor column ", i)
		l.options.Mapping[key] = header
		l.columns = append(l.columns, table.Column{Key: key, Kind: table.Number})
		l.values = append(l.values, key)
	}
	if len(l.values) == 0 {
		return &table.Error{
			File:    t.File,
			Sheet:   t.Sheet,
			Line:    t.HeaderLine,
			Problem: "no column holds readings; head one Value",
			Option:  "mapping",
		}
	}
	return nil
}

func isCounter(header string) bool {
	return slices.Contains([]string{"no", "nr", "id", "index", "row", "record", "sample", "serialnumber", "serialno"}, table.Fold(header))
}

// holdsNumbers judges a column by its first cells that hold anything.
func holdsNumbers(rows []table.Row, column int) bool {
	const sample = 20
	var seen, numbers int
	for _, row := range rows {
		cell := table.Plain(row.Cells()[column])
		if cell == "" {
			continue
		}
		if digits := strings.TrimLeft(cell, "+-(., "); digits != "" && digits[0] >= '0' && digits[0] <= '9' {
			numbers++
		}
		seen++
		if seen == sample {
			break
		}
	}
	return 2*numbers > seen
}

func measurementOf(t *table.Table, row table.Row, key string, at time.Time) (Measurement, error) {
	number, unit, err := row.Quantity(key)
	m := Measurement{Asset: row.Text("asset"), Sensor: row.Text("sensor"), Line: row.Line}
	m.At, m.Value = at, number.InexactFloat64()
	m.Unit = upkeep.Symbol(cmp.Or(unit, row.Text("unit"), t.Unit(key)))
	if key != "value" {
		name, headed := sensorHeaded(t.Header(key), t.Unit(key))
		m.Sensor = strings.TrimSpace(m.Sensor + " " + name)
		m.Unit = upkeep.Symbol(cmp.Or(unit, headed, row.Text("unit")))
	}
	if err == nil && math.IsInf(m.Value, 0) {
		err = row.Errorf(key, "the number is too large")
	}
	return m, err
}

// sensorHeaded parts "Supply air (°C)" or "Supply air, °C" into a name and a unit.
func sensorHeaded(header, unit string) (string, string) {
	if open := strings.LastIndexAny(header, "([（［"); unit != "" && open > 0 {
		return strings.TrimSpace(header[:open]), unit
	}
	cut := strings.LastIndexAny(header, " ,_")
	if last := header[cut+1:]; cut > 0 && unit == "" && (strings.ContainsAny(last, "°%/") || len(last) > 1 && upkeep.IsUnit(last)) {
		return strings.TrimRight(header[:cut], " ,_"), last
	}
	return header, unit
}
