package schedkit

import (
	"fmt"
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// A Place is where a value stands in a file.
type Place interface{ Line() int }

// Values reads a file's dates and numbers. It keeps the first fault, so that
// a reader can go through a record and ask Err once.
type Values struct {
	// Order says how to read a date such as 03/04/2026, if the user has said.
	Order table.DateOrder
	// Dates lists all the file's dates, from which the order may follow.
	Dates iter.Seq[string]
	// DecimalComma is whether the file declares a decimal comma.
	DecimalComma bool

	settled bool
	err     error
}

// Err returns the first fault.
func (v *Values) Err() error { return v.err }

// Fail records a fault in a field.
func (v *Values) Fail(at Place, field, format string, args ...any) {
	if v.err == nil {
		v.err = fmt.Errorf("line %d: %s: %s", at.Line(), field, fmt.Sprintf(format, args...))
	}
}

// Years outside these are a typing mistake, or a program's way to say "none".
const firstYear, lastYear = 1900, 2400

// Time reads a date. An empty field, or P6's 1899-12-30, is no date.
func (v *Values) Time(at Place, field, text string) calendar.Time {
	t, err := calendar.Parse(text)
	if err != nil && v.err == nil {
		v.settleOrder()
		moment, err := table.ParseDate(text, v.Order, time.UTC)
		if err != nil {
			v.Fail(at, field, "%v", err)
			return 0
		}
		t = calendar.FromTime(moment)
	}
	const daysAYear = 365.2425
	switch years := float64(t.Day()) / daysAYear; {
	case t.Day() < 2:
		return 0
	case years > lastYear-firstYear:
		v.Fail(at, field, "%.40q is after the year %d", text, lastYear)
		return 0
	default:
		return t
	}
}

// settleOrder adopts the order that the file's own dates show, if they show only one.
func (v *Values) settleOrder() {
	if v.settled || v.Order != "" || v.Dates == nil {
		return
	}
	v.settled = true
	var dayFirst, monthFirst bool
	for text := range v.Dates {
		parts := strings.FieldsFunc(text, func(c rune) bool { return c == '/' || c == '.' || c == '-' || c == ' ' })
		if len(parts) < 3 || len(parts[0]) > 2 {
			continue
		}
		first, firstErr := strconv.Atoi(parts[0])
		second, secondErr := strconv.Atoi(parts[1])
		if firstErr == nil && secondErr == nil {
			dayFirst, monthFirst = dayFirst || first > 12, monthFirst || second > 12
		}
	}
	if dayFirst && !monthFirst {
		v.Order = table.DayFirst
	} else if monthFirst && !dayFirst {
		v.Order = table.MonthFirst
	}
}

var groupedThousands = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-?[1-9]\d{0,2},\d{3}$`) })

// Number reads a number with a decimal point or comma. An empty field is zero.
func (v *Values) Number(at Place, field, text string) float64 {
	if text == "" {
		return 0
	}
	plain := text
	if strings.Contains(text, ",") {
		if !v.DecimalComma && groupedThousands().MatchString(text) {
			v.Fail(at, field, "the comma in %q may group thousands or begin decimals; export the file again", text)
		}
		plain = strings.Replace(text, ",", ".", 1)
	}
	n, err := strconv.ParseFloat(plain, 64)
	if err != nil || math.IsNaN(n) || math.Abs(n) > 1e12 {
		v.Fail(at, field, "%.40q is not a number", text)
		return 0
	}
	return n
}

// Hours reads decimal hours.
func (v *Values) Hours(at Place, field, text string) calendar.Minutes {
	return calendar.FromHours(v.Number(at, field, text))
}

// Yes reads a flag in any of the formats' spellings.
func Yes(text string) bool {
	return text == "1" || strings.EqualFold(text, "y") || strings.EqualFold(text, "true") || strings.EqualFold(text, "yes")
}

// Clock reads a time of day: 8:00, 08:00:00 or 1:00 PM.
func Clock(text string) (calendar.Minutes, error) {
	clock, noon := strings.CutSuffix(strings.ToUpper(strings.TrimSpace(text)), "PM")
	clock, morning := strings.CutSuffix(clock, "AM")
	hourText, rest, _ := strings.Cut(strings.TrimSpace(clock), ":")
	hour, hourErr := strconv.Atoi(hourText)
	minute, minuteErr := strconv.Atoi(rest[:min(len(rest), 2)])
	if hourErr != nil || minuteErr != nil || hour < 0 || hour > 24 || minute < 0 || minute > 59 {
		return 0, fmt.Errorf("%.20q is not a time of day", text)
	}
	if noon || morning {
		hour %= 12
	}
	if noon {
		hour += 12
	}
	return min(calendar.Minutes(hour*60+minute), calendar.FullDay), nil
}

// FormatClock writes a time of day as 08:00, and the end of the day as 00:00.
func FormatClock(m calendar.Minutes) string { return fmt.Sprintf("%02d:%02d", m/60%24, m%60) }

// FormatHours writes working time as decimal hours that read back to the same minute.
func FormatHours(m calendar.Minutes) string {
	return strconv.FormatFloat(math.Round(m.Hours()*1e4)/1e4, 'f', -1, 64)
}
