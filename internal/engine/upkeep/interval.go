package upkeep

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// An Interval is a span of the calendar.
type Interval struct {
	Count int    `json:"count" minimum:"1" maximum:"3660"`
	Unit  string `json:"unit" enum:"day,week,month,year" synonyms:"days=day,weeks=week,months=month,years=year"`
}

func (i Interval) String() string { return phrase.Count(i.Count, i.Unit) }

// After returns the day that is so many intervals after start. A month that is
// too short gives its last day. Counting from the start each time keeps work
// that is due on the 31st from drifting to the 28th.
func (i Interval) After(start Day, times int) Day { return DayOf(i.after(start.Time(), times)) }

func (i Interval) after(start time.Time, times int) time.Time {
	steps := i.Count * times
	switch i.Unit {
	case "day":
		return start.AddDate(0, 0, steps)
	case "week":
		return start.AddDate(0, 0, 7*steps)
	case "year":
		steps *= 12
	}
	year, month, day := start.Date()
	last := time.Date(year, month+time.Month(steps)+1, 0, 0, 0, 0, 0, time.UTC)
	return last.AddDate(0, 0, min(day, last.Day())-last.Day())
}

// Next returns the first day later than past in the series that begins at start.
func (i Interval) Next(start, past Day) Day {
	longest := map[string]int{"day": 1, "week": 7, "month": 31, "year": 366}[i.Unit] * i.Count
	const secondsADay = 24 * 60 * 60
	elapsed := int((past.Time().Unix() - start.Time().Unix()) / secondsADay)
	times := max(0, elapsed/longest)
	for !i.after(start.Time(), times).After(past.Time()) {
		times++
	}
	return i.After(start, times)
}

func namedInterval(word string) (Interval, bool) {
	switch word {
	case "d", "day", "days", "daily":
		return Interval{1, "day"}, true
	case "w", "wk", "wks", "week", "weeks", "weekly":
		return Interval{1, "week"}, true
	case "fortnight", "fortnightly":
		return Interval{2, "week"}, true
	case "m", "mo", "mos", "mth", "mths", "month", "months", "monthly":
		return Interval{1, "month"}, true
	case "quarter", "quarters", "quarterly":
		return Interval{3, "month"}, true
	case "semiannual", "semiannually", "halfyearly":
		return Interval{6, "month"}, true
	case "y", "yr", "yrs", "year", "years", "yearly", "annual", "annually":
		return Interval{1, "year"}, true
	}
	return Interval{}, false
}

// ParseInterval reads "6 months", "1.5 years", "P2Y", "quarterly", or a number
// whose unit is given apart. Nothing, and zero, give the zero Interval.
func ParseInterval(text, unit string) (Interval, error) {
	plain := strings.NewReplacer(" ", "", "-", "", "(s)", "", ",", ".")
	written := strings.TrimPrefix(plain.Replace(strings.ToLower(text)), "every")
	if len(written) > 1 && written[0] == 'p' && written[1] >= '0' && written[1] <= '9' {
		written = written[1:]
	}
	word := strings.TrimLeft(written, "0123456789.")
	number := 1.0
	if digits := strings.TrimSuffix(written, word); digits != "" {
		var err error
		if number, err = strconv.ParseFloat(digits, 64); err != nil || strings.HasPrefix(strings.TrimSpace(text), "-") {
			return Interval{}, fmt.Errorf("%q is not a length of time", text)
		}
	}
	if written == "" || number == 0 {
		return Interval{}, nil
	}
	if word == "" {
		word, text = plain.Replace(strings.ToLower(unit)), strings.TrimSpace(text+" "+unit)
	}
	one, known := namedInterval(strings.TrimSuffix(word, "."))
	if !known {
		return Interval{}, fmt.Errorf("%q is not in days, weeks, months or years", text)
	}
	count := number * float64(one.Count)
	if one.Unit == "year" && count != math.Trunc(count) {
		count, one.Unit = count*12, "month"
	}
	if math.Abs(count-math.Round(count)) > 0.05 || count < 0.5 || count > 3660 || one.Unit == "year" && count > 200 {
		return Interval{}, fmt.Errorf("%q is not a usable number of %ss", text, one.Unit)
	}
	return Interval{int(math.Round(count)), one.Unit}, nil
}
