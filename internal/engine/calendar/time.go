package calendar

import (
	"fmt"
	"math"
	"time"
)

// Time is a wall-clock instant with no zone, in minutes since 30 December
// 1899, the day from which P6 counts. The zero Time means "no date".
type Time int64

// Minutes is an amount of working time, or a position on a calendar.
type Minutes int64

// Day is a date, in days since 30 December 1899.
type Day int32

// Lengths of time.
const (
	Hour    Minutes = 60
	FullDay Minutes = 24 * Hour
)

// Never is later than every real date.
const Never Time = 1 << 50

const (
	dayMinutes = 24 * 60
	unixDay    = 25569 // 1 January 1970
)

// Date returns the instant with the given wall-clock reading.
func Date(year int, month time.Month, day, hour, minute int) Time {
	return FromTime(time.Date(year, month, day, hour, minute, 0, 0, time.UTC))
}

// FromTime returns what a clock in t's own zone reads at t.
func FromTime(t time.Time) Time {
	_, offset := t.Zone()
	return Time(floorDiv(t.Unix()+int64(offset), 60) + unixDay*dayMinutes)
}

// In returns the moment at which a clock in the zone reads t.
func (t Time) In(zone *time.Location) time.Time {
	u := t.utc()
	return time.Date(u.Year(), u.Month(), u.Day(), u.Hour(), u.Minute(), 0, 0, zone)
}

func (t Time) utc() time.Time { return time.Unix((int64(t)-unixDay*dayMinutes)*60, 0).UTC() }

// Day returns the date on which t falls.
func (t Time) Day() Day { return Day(floorDiv(int64(t), dayMinutes)) }

// FinishDay returns the date of a finish at t: midnight belongs to the day that it ends.
func (t Time) FinishDay() Day { return (t - 1).Day() }

// Format writes t by a layout of package time. No date gives the empty string.
func (t Time) Format(layout string) string {
	if t == 0 {
		return ""
	}
	return t.utc().Format(layout)
}

// String writes t as 2026-03-02T08:00. It avoids time.Format, which would
// take a good part of the time needed to print a large schedule.
func (t Time) String() string {
	year, month, day := t.utc().Date()
	if t <= 0 || year > 9999 {
		return t.Format("2006-01-02T15:04")
	}
	text := []byte("0000-00-00T00:00")
	clock := int(t % dayMinutes)
	for _, pair := range [...][2]int{{0, year / 100}, {2, year % 100}, {5, int(month)}, {8, day}, {11, clock / 60}, {14, clock % 60}} {
		text[pair[0]] += byte(pair[1] / 10)
		text[pair[0]+1] += byte(pair[1] % 10)
	}
	return string(text)
}

// Words writes t's date for a sentence: Mon 2 Mar 2026.
func (t Time) Words() string { return t.Format("Mon 2 Jan 2006") }

// MarshalText writes t as String does.
func (t Time) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads what Parse reads.
func (t *Time) UnmarshalText(text []byte) (err error) {
	*t, err = Parse(string(text))
	return err
}

// Parse reads 2026-03-02, with or without a time of day after a space or a T.
// Seconds and a zone are ignored. The empty string is no date.
func Parse(text string) (Time, error) {
	if text == "" {
		return 0, nil
	}
	if t, ok := parseISO(text); ok {
		return t, nil
	}
	return 0, fmt.Errorf("%.40q is not a date such as 2026-03-02 or 2026-03-02T08:00", text)
}

func parseISO(text string) (Time, bool) {
	if len(text) < 10 || text[4] != '-' || text[7] != '-' {
		return 0, false
	}
	year, month, day := digits(text[:4]), digits(text[5:7]), digits(text[8:10])
	hour, minute := 0, 0
	if len(text) > 10 {
		if len(text) < 16 || (text[10] != ' ' && text[10] != 'T') || text[13] != ':' || !onlySecondsAndZone(text[16:]) {
			return 0, false
		}
		hour, minute = digits(text[11:13]), digits(text[14:16])
	}
	if year < 1 || month < 1 || month > 12 || hour < 0 || minute < 0 || minute > 59 || hour*60+minute > dayMinutes {
		return 0, false
	}
	midnight := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if day < 1 || (day > 28 && midnight.Day() != day) {
		return 0, false
	}
	return FromTime(midnight) + Time(hour*60+minute), true
}

// onlySecondsAndZone keeps "08:00 PM" from being read as eight in the morning.
func onlySecondsAndZone(rest string) bool {
	for _, c := range rest {
		if (c < '0' || c > '9') && c != ':' && c != '.' && c != '+' && c != '-' && c != 'Z' {
			return false
		}
	}
	return true
}

// digits returns the number that text spells, or -1.
func digits(text string) int {
	n := 0
	for _, c := range []byte(text) {
		if c < '0' || c > '9' {
			return -1
		}
		n = n*10 + int(c-'0')
	}
	return n
}

// Start returns the midnight with which d begins.
func (d Day) Start() Time { return Time(d) * dayMinutes }

// Weekday returns d's day of the week. Day zero was a Saturday.
func (d Day) Weekday() time.Weekday { return time.Weekday((int(d)%7 + 13) % 7) }

// Hours returns m in hours.
func (m Minutes) Hours() float64 { return float64(m) / 60 }

// FromHours rounds decimal hours to whole minutes.
func FromHours(hours float64) Minutes { return Minutes(math.Round(hours * 60)) }

// floorDiv rounds down, for a positive b.
func floorDiv(a, b int64) int64 {
	quotient := a / b
	if a%b < 0 {
		quotient--
	}
	return quotient
}
