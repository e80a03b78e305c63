package table

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// Clock reads a time of day as the time since midnight: "7:30", "07:30:00",
// "7.30 pm", "7h30", "0730", or a spreadsheet's fraction of a day. "24:00" is
// the end of the day. Of a date with a time, it gives the time.
func (r Row) Clock(key string) (time.Duration, error) {
	column := r.table.columns[key]
	value := r.value(column)
	if value == "" {
		return 0, nil
	}
	shown := r.Text(key)
	if fraction, err := strconv.ParseFloat(strings.Replace(value, ",", ".", 1), 64); err == nil && fraction >= 0 && fraction <= 1 {
		// A bare 1 is one o'clock; formatted as a time, it is a whole day.
		if strings.Contains(shown, ":") || fraction < 1 {
			return time.Duration(math.Round(fraction*86400)) * time.Second, nil
		}
	}
	if clock, ok := scanClock(shown); ok {
		return clock, nil
	}
	if written, ok := scanDate(value, r.table.book.date1904); ok && written.hasClock {
		if moment, valid := written.resolve(append(written.orders(), DayFirst)[0], r.table.location); valid {
			hour, minute, second := moment.Clock()
			return time.Duration(hour*3600+minute*60+second) * time.Second, nil
		}
	}
	return 0, r.unreadable(key, "is not a time of day; write it as 07:30")
}

func scanClock(s string) (time.Duration, bool) {
	s, half := cutHalfOfDay(strings.ToLower(s))
	parts := strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(":.,h ", r) })
	if len(parts) == 1 && len(parts[0]) > 2 {
		cut := len(parts[0]) - 2
		parts = []string{parts[0][:cut], parts[0][cut:]}
	}
	if len(parts) == 0 || len(parts) > 4 {
		return 0, false
	}
	var units [3]int
	for i, part := range parts[:min(len(parts), 3)] { // a fourth is a fraction of a second
		number, err := strconv.ParseUint(part, 10, 8)
		if err != nil || i > 0 && (len(part) != 2 || number > 59) {
			return 0, false
		}
		units[i] = int(number)
	}
	if half != "" {
		if units[0] < 1 || units[0] > 12 {
			return 0, false
		}
		units[0] %= 12
		if half == "pm" {
			units[0] += 12
		}
	}
	clock := time.Duration(units[0]*3600+units[1]*60+units[2]) * time.Second
	return clock, clock <= 24*time.Hour
}

func cutHalfOfDay(s string) (rest, half string) {
	for _, suffix := range []string{"am", "pm", "a.m.", "p.m.", "a", "p"} {
		if rest, ok := strings.CutSuffix(s, suffix); ok {
			return rest, suffix[:1] + "m"
		}
	}
	return s, ""
}

// cutClock parts a date from the time after it, which starts at the digits
// before the first colon.
func cutClock(s string) (day, clock string) {
	colon := strings.IndexByte(s, ':')
	if colon < 0 {
		return s, ""
	}
	day = strings.TrimRight(s[:colon], "0123456789")
	return strings.TrimRight(day, "Tt ,"), s[len(day):]
}

// cutZone takes "Z", "UTC" or an offset off the end of a time. A zone's
// abbreviation stays, and fails: CST is three different zones.
func cutZone(clock string) (string, *time.Location) {
	zoneName := func(s string) (string, bool) {
		for _, name := range []string{"Z", "z", "UTC", "GMT"} {
			if rest, ok := strings.CutSuffix(s, name); ok {
				return strings.TrimSpace(rest), true
			}
		}
		return strings.TrimSpace(s), false
	}
	if sign := strings.LastIndexAny(clock, "+-"); sign >= 0 {
		for _, layout := range []string{"-07:00", "-0700", "-07"} {
			if parsed, err := time.Parse(layout, clock[sign:]); err == nil {
				_, offset := parsed.Zone()
				rest, _ := zoneName(clock[:sign])
				return rest, time.FixedZone("", offset)
			}
		}
	}
	if rest, ok := zoneName(clock); ok {
		return rest, time.UTC
	}
	return clock, nil
}

// ParseClock reads one time of day that stands alone, such as either end of
// "07:00-15:30", in the spellings that [Row.Clock] takes from text.
func ParseClock(s string) (clock time.Duration, ok bool) { return scanClock(tidy(s)) }
