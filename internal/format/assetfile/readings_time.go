package assetfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/format/table"
)

// takeZoneFromHeader finds a header such as "Time (UTC)", "time_utc" or "Date
// Time, GMT-05:00", and binds the table again with that column and zone.
func (l *logLayout) takeZoneFromHeader(t *table.Table) (*table.Table, error) {
	for _, header := range t.Headers {
		for start := range header {
			zone := fixedZone(strings.TrimRight(header[start:], ")] "))
			if zone == nil {
				continue
			}
			for _, column := range l.columns[:2] {
				if slices.ContainsFunc(append([]string{column.Label}, column.Aliases...), func(name string) bool {
					return table.Fold(name) == table.Fold(header[:start])
				}) {
					l.options.Location = zone
					l.options.Mapping[column.Key] = cmp.Or(l.options.Mapping[column.Key], header)
					return l.book.Table(l.columns, l.options)
				}
			}
		}
	}
	return t, nil
}

// fixedZone reads "UTC" or "GMT-05:00", and returns nil for anything else.
func fixedZone(text string) *time.Location {
	if len(text) < len("UTC") || len(text) > len("UTC +05:00") || !strings.EqualFold(text[:3], "UTC") && !strings.EqualFold(text[:3], "GMT") {
		return nil
	}
	offset := strings.TrimSpace(text[3:])
	if len(offset) == len("+5") {
		offset = offset[:1] + "0" + offset[1:]
	}
	for _, layout := range []string{"", "-07:00", "-0700", "-07"} {
		if moment, err := time.ParseInLocation(layout, offset, time.UTC); err == nil {
			_, seconds := moment.Zone()
			return time.FixedZone(text, seconds)
		}
	}
	return nil
}

func (l *logLayout) zoneNamed(name string) *time.Location {
	zone, asked := l.zones[name]
	if !asked {
		if zone = cmp.Or(fixedZone(name), fixedZone("UTC"+name)); zone == nil && strings.Contains(name, "/") {
			zone, _ = time.LoadLocation(name)
		}
		l.zones[name] = zone
	}
	return zone
}

// unixTime reads seconds or milliseconds since 1970, for the years 2001 to 2033.
// No date is written with those digits.
func unixTime(text string) (time.Time, bool) {
	const secondsDigits, millisecondsDigits = 10, 13
	if len(text) != secondsDigits && len(text) != millisecondsDigits || text[0] != '1' {
		return time.Time{}, false
	}
	number, err := strconv.ParseInt(text, 10, 64)
	if len(text) == secondsDigits {
		number *= 1000
	}
	return time.UnixMilli(number).UTC(), err == nil
}

func (l *logLayout) timeOf(row table.Row) (time.Time, error) {
	if at, ok := unixTime(row.Text("at")); ok {
		return at, nil
	}
	at, err := row.Date("at")
	switch {
	case err != nil:
		return at, err
	case at.IsZero():
		return at, row.Errorf("at", "left out, as it does not say when")
	case !row.Has("clock") && !row.Has("time_zone"):
		return at, nil
	}
	// Counting on the wall clock keeps 08:00 at 08:00 on the day that clocks change.
	seconds, zone := at.Hour()*3600+at.Minute()*60+at.Second(), at.Location()
	if row.Has("clock") {
		clock, err := row.Clock("clock")
		if err != nil {
			return at, err
		}
		seconds = int(clock.Round(time.Second).Seconds())
	}
	if name := row.Text("time_zone"); name != "" && !hasOffset(row.Text("at")) {
		if zone = l.zoneNamed(name); zone == nil {
			return at, row.Errorf("time_zone", "left out, as %.40q is no zone such as UTC-05:00 or America/Chicago", name)
		}
	}
	return time.Date(at.Year(), at.Month(), at.Day(), 0, 0, seconds, 0, zone), nil
}

// hasOffset reports whether a written time ends in a zone of its own.
func hasOffset(text string) bool {
	_, afterHour, hasClock := strings.Cut(text, ":")
	return hasClock && strings.ContainsAny(afterHour, "+-ZUG")
}

// partRepeatedHour moves readings into the second of the two hours that share a
// name when clocks go back, if the file's order shows that they belong there.
func partRepeatedHour(measurements []Measurement) {
	if last := len(measurements) - 1; last > 0 && measurements[0].At.After(measurements[last].At) {
		slices.Reverse(measurements)
	}
	previous := map[[2]string]time.Time{}
	for i := range measurements {
		m := &measurements[i]
		series, later := [2]string{m.Asset, m.Sensor}, m.At.Add(time.Hour)
		if before := previous[series]; later.Hour() == m.At.Hour() && !before.Before(m.At) && before.Before(later) {
			m.At = later
		}
		previous[series] = m.At
	}
}
