package board

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	laterDay     = pattern(`^(.*?)\s*\(?\+([1-7])d?\)?$`)
	spanMark     = pattern(`(?i)\s*(?:-|\bto\b|\buntil\b)\s*`)
	datedClock   = pattern(`\d[-/.]\w+[-/.]\d.*\d:\d\d|[A-Za-z]{3}.*\d.*\s\d+:\d\d`)
	decimalHour  = pattern(`^[1-9]\d?[.,]\d$`)
	hoursMinutes = pattern(`(?i)^(\d{1,3})\s*(?::|h|hrs?)\s*([0-5]\d)(?::00|\s*m|\s*mins?)?$`)
)

// clock reads a cell that holds one time; an empty one is 0.
func (r *reader) clock(row table.Row, key string) (int, error) {
	text := row.Text(key)
	if text == "" {
		return 0, nil
	}
	if r.Board.Unit == sequence.Slots || laterDay().MatchString(text) {
		t, err := r.parseClock(text)
		if err != nil {
			return 0, row.Errorf(key, "%v", err)
		}
		return t, nil
	}
	if decimalHour().MatchString(text) {
		return 0, row.Errorf(key, "%q may be decimal hours or a time that lost a zero; write it as 07:30", text)
	}
	clock, err := row.Clock(key)
	return r.overMidnight(minutes(clock)), err
}

func minutes(d time.Duration) int { return int(d.Round(time.Minute) / time.Minute) }

func (r *reader) parseClock(text string) (int, error) {
	if r.Board.Unit == sequence.Slots {
		slot, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		if err != nil || slot != math.Trunc(slot) || slot < 0 || slot > sequence.MaxTime {
			return 0, fmt.Errorf("%.40q is not a whole number of slots", text)
		}
		return int(slot), nil
	}
	days := 0
	if parts := laterDay().FindStringSubmatch(text); parts != nil {
		text, days = parts[1], int(parts[2][0]-'0')
	}
	clock, ok := table.ParseClock(text)
	switch {
	case !ok:
		return 0, fmt.Errorf("%.40q is not a time of day; write it as 07:30", text)
	case days > 0:
		return days*sequence.MinutesPerDay + minutes(clock), nil
	default:
		return r.overMidnight(minutes(clock)), nil
	}
}

// overMidnight moves the small hours of a night shift to the next day. The
// divide is halfway through the hours off.
func (r *reader) overMidnight(t int) int {
	b := r.Board
	if morning := b.End - sequence.MinutesPerDay; morning >= 0 && morning <= b.Start && t < (morning+b.Start+1)/2 {
		return t + sequence.MinutesPerDay
	}
	return t
}

// parseSpan reads "07:00-15:30".
func (r *reader) parseSpan(text string) (span sequence.Span, err error) {
	ends := spanMark().Split(text, -1)
	if len(ends) != 2 {
		return span, fmt.Errorf("%.40q is not a period; write it as 07:00-15:30", text)
	}
	if span.From, err = r.parseClock(ends[0]); err != nil {
		return span, err
	}
	if span.Until, err = r.parseClock(ends[1]); err != nil {
		return span, err
	}
	// In "1-3 pm" the first hour borrows the half of the day from the second.
	const noon = 12 * 60
	borrows := strings.Contains(strings.ToLower(ends[1]), "p") && !strings.ContainsAny(strings.ToLower(ends[0]), "ap")
	if borrows && span.From < noon && span.From+noon < span.Until {
		span.From += noon
	}
	if span.Until < span.From {
		return span, fmt.Errorf("%.40q ends before it begins; use 24-hour times, and +1 after one on the next day", text)
	}
	return span, nil
}

// minutesPer returns the size of a unit of time, or 0 if it is not one.
func minutesPer(unit string) float64 {
	switch strings.TrimSuffix(strings.ToLower(unit), ".") {
	case "min", "mins", "minute", "minutes", "slot", "slots":
		return 1
	case "h", "hr", "hrs", "hour", "hours", "h:mm", "hh:mm":
		return 60
	}
	return 0
}

// duration reads "20", "20 min", "1.5 h", "1h30" or "0:20"; an empty cell is 0.
// A part of a minute counts as a whole one.
func duration(row table.Row, key, columnUnit string) (int, error) {
	if !row.Has(key) {
		return 0, nil
	}
	if parts := hoursMinutes().FindStringSubmatch(row.Text(key)); parts != nil {
		if minutesPer(columnUnit) == 1 && strings.Contains(parts[0], ":") && strings.Trim(parts[1], "0") != "" {
			return 0, row.Errorf(key, "%q may be hours or minutes; write the number of minutes", parts[0])
		}
		hours, _ := strconv.Atoi(parts[1])
		rest, _ := strconv.Atoi(parts[2])
		return 60*hours + rest, nil
	}
	number, unit, err := row.Quantity(key)
	if err != nil {
		return 0, err
	}
	if unit == "m" {
		unit = "min"
	}
	unit = cmp.Or(unit, columnUnit, "min")
	if minutesPer(unit) == 0 {
		return 0, row.Errorf(key, "%.20q is not a unit of time; use min or h", unit)
	}
	length := number.InexactFloat64() * minutesPer(unit)
	if length < 0 || length > sequence.MaxTime {
		return 0, row.Errorf(key, "%q must be from 0 to %d minutes", row.Text(key), sequence.MaxTime)
	}
	// A third of an hour is saved as 0.3334, which is not 21 minutes.
	return int(math.Ceil(length - min(0.05, length/2))), nil
}

// ParseTime reads one time as a file would on that board: "07:30", "2 pm",
// "01:15+1", or a slot's number.
func ParseTime(b sequence.Board, text string) (int, error) {
	r := reader{File: File{Board: b}}
	return r.parseClock(strings.TrimSpace(text))
}
