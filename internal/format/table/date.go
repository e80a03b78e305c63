package table

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// DateOrder says how to read a date written only in numbers.
type DateOrder string

// The orders. A date with a four-digit year first, or a month's name, needs none.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
	YearFirst  DateOrder = "ymd"
)

var errNotADate = errors.New("is not a date; write it as 2027-03-25")

// Date reads a day, with its time if it has one, in the table's location. The
// column must be of kind [Date]. Primavera's " A" and "*" marks are ignored, and
// "TBD" is empty.
func (r Row) Date(key string) (time.Time, error) {
	column := r.table.columns[key]
	value := r.value(column)
	if isUndecided(value) {
		return time.Time{}, nil
	}
	written, ok := scanDate(value, r.table.book.date1904)
	if r.table.keepClock {
		written.zone = nil
	}
	if ok {
		if moment, valid := written.resolve(column.order, r.table.location); valid {
			return moment, nil
		}
	}
	return time.Time{}, r.unreadable(key, errNotADate.Error())
}

// HasClock reports whether a date cell also gives a time of day.
func (r Row) HasClock(key string) bool {
	written, ok := scanDate(r.value(r.table.columns[key]), r.table.book.date1904)
	return ok && written.hasClock
}

// ParseDate reads one date that stands alone, such as a flag's value. With no
// order given, a date that has two readings is an error.
func ParseDate(s string, order DateOrder, location *time.Location) (time.Time, error) {
	written, ok := scanDate(tidy(s), false)
	orders := written.orders()
	if order != "" && slices.Contains(orders, order) {
		orders = []DateOrder{order}
	}
	if !ok || len(orders) == 0 {
		return time.Time{}, fmt.Errorf("%q %w", excerpt(s), errNotADate)
	}
	if readings := written.readings(orders); len(readings) > 1 {
		return time.Time{}, fmt.Errorf("%q could be %s; write it as 2027-03-25", s, strings.Join(readings, " or "))
	}
	moment, _ := written.resolve(orders[0], location)
	return moment, nil
}

func isUndecided(value string) bool {
	return value == "" || len(value) <= 4 && slices.Contains([]string{"tbd", "tbc", "tba", "na", "none"}, strings.ToLower(value))
}

// A writtenDate is a date's three numbers, before their order is known.
type writtenDate struct {
	parts     [3]int
	settled   bool // parts are year, month, day
	separator byte
	shortYear bool
	hasClock  bool
	clock     time.Duration
	zone      *time.Location
}

func scanDate(s string, date1904 bool) (writtenDate, bool) {
	if day, err := time.Parse(time.DateOnly, s); err == nil {
		return settledDate(day), true
	}
	if !strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsDigit(r) && r != '.' && r != ',' }) {
		if number, err := strconv.ParseFloat(strings.Replace(s, ",", ".", 1), 64); err == nil {
			return numberedDate(number, date1904)
		}
	}
	s = strings.TrimSuffix(strings.TrimRight(s, "* "), " A")
	day, clock := cutClock(s)
	written, ok := scanDay(strings.ToLower(day))
	if ok && clock != "" {
		clock, written.zone = cutZone(clock)
		written.clock, ok = scanClock(clock)
		written.hasClock = true
	}
	return written, ok
}

func settledDate(t time.Time) writtenDate {
	return writtenDate{parts: [3]int{t.Year(), int(t.Month()), t.Day()}, settled: true}
}

// numberedDate reads a spreadsheet's serial, 20270325, or a Unix time. Their
// ranges do not overlap, and small numbers are none of them.
func numberedDate(number float64, date1904 bool) (writtenDate, bool) {
	var moment time.Time
	var zone *time.Location
	switch {
	case number >= 10_000 && number < 110_000:
		if date1904 {
			number += 1462
		}
		moment = time.Date(1899, 12, 30, 0, 0, int(math.Round(number*86400)), 0, time.UTC)
	case number >= 1900_01_01 && number <= 2200_12_31 && number == math.Trunc(number):
		n := int(number)
		return writtenDate{parts: [3]int{n / 10000, n / 100 % 100, n % 100}, settled: true}, true
	case number >= 1e9 && number < 4e9:
		moment, zone = time.Unix(int64(number), 0).UTC(), time.UTC
	case number >= 1e12 && number < 4e12:
		moment, zone = time.UnixMilli(int64(number)).UTC(), time.UTC
	default:
		return writtenDate{}, false
	}
	written := settledDate(moment)
	written.clock, written.zone = moment.Sub(moment.Truncate(24*time.Hour)), zone
	written.hasClock = written.clock != 0 || zone != nil
	return written, true
}

// scanDay reads "25/03/27", "25-Mar-27" or "Thu, March 25th, 2027".
func scanDay(s string) (writtenDate, bool) {
	var numbers, digits []int
	month := 0
	for _, word := range dateWords(s) {
		if number, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, number)
			digits = append(digits, len(word))
		} else if named := monthNamed(word); named > 0 && month == 0 {
			month = named
		} else if !isDateFiller(word) {
			return writtenDate{}, false
		}
	}
	switch {
	case month > 0 && len(numbers) == 2 && digits[0] == 4:
		return writtenDate{parts: [3]int{numbers[0], month, numbers[1]}, settled: true}, true
	case month > 0 && len(numbers) == 2:
		return writtenDate{parts: [3]int{numbers[1], month, numbers[0]}, settled: true}, digits[1] == 2 || digits[1] == 4
	case month == 0 && len(numbers) == 3:
		written := writtenDate{parts: [3]int(numbers), settled: digits[0] == 4, shortYear: digits[2] == 2}
		if at := strings.LastIndexAny(s, "/-."); at >= 0 {
			written.separator = s[at]
		}
		return written, written.settled || written.shortYear || digits[2] == 4
	}
	return writtenDate{}, false
}

// dateWords cuts s into runs of digits and runs of letters.
func dateWords(s string) []string {
	var words []string
	for field := range strings.FieldsFuncSeq(s, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		for field != "" {
			numeric := field[0] <= '9'
			end := strings.IndexFunc(field, func(r rune) bool { return (r <= '9') != numeric })
			if end < 0 {
				end = len(field)
			}
			words = append(words, field[:end])
			field = field[end:]
		}
	}
	return words
}

// monthNames holds English, German, French and Spanish, without accents.
//
//nolint:misspell // French
var monthNames = [12]string{
	"january januar janvier enero", "february februar fevrier febrero", "march marz mrz mars marzo",
	"april avril abril", "may mai mayo", "june juni juin junio", "july juli juillet julio",
	"august aout agosto", "september septembre septiembre", "october oktober octobre octubre",
	"november novembre noviembre", "december dezember decembre diciembre",
}

func monthNamed(word string) int {
	word, month := Fold(word), 0
	for i, names := range monthNames {
		if len(word) >= 3 && strings.Contains(" "+names, " "+word) {
			if month != 0 {
				return 0 // "jui" starts both juin and juillet
			}
			month = i + 1
		}
	}
	return month
}

func isDateFiller(word string) bool {
	const weekdays = " monday tuesday wednesday thursday friday saturday sunday"
	fillers := []string{"st", "nd", "rd", "th", "of", "de", "at", "年", "月", "日"}
	return slices.Contains(fillers, word) || len(word) >= 2 && strings.Contains(weekdays, " "+word)
}

// resolve builds the moment under one order; valid is false for 31 April.
func (w writtenDate) resolve(order DateOrder, location *time.Location) (moment time.Time, valid bool) {
	year, month, day := w.parts[0], w.parts[1], w.parts[2]
	switch {
	case w.settled || order == YearFirst:
	case order == DayFirst:
		year, day = day, year
	case order == MonthFirst:
		year, month, day = day, year, month
	default:
		return time.Time{}, false
	}
	if year < 70 {
		year += 2000
	} else if year < 100 {
		year += 1900
	}
	if check := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC); check.Day() != day || int(check.Month()) != month || year < 1800 || year > 2999 {
		return time.Time{}, false
	}
	zone := location
	if w.zone != nil {
		zone = w.zone
	}
	return time.Date(year, time.Month(month), day, 0, 0, int(w.clock/time.Second), 0, zone).In(location), true
}

// orders lists those under which the date exists. People put a two-digit year
// first only with hyphens.
func (w writtenDate) orders() []DateOrder {
	orders := []DateOrder{DayFirst, MonthFirst}
	if w.shortYear && w.separator == '-' {
		orders = append(orders, YearFirst)
	}
	return slices.DeleteFunc(orders, func(order DateOrder) bool {
		_, valid := w.resolve(order, time.UTC)
		return !valid
	})
}

// readings lists the different days that the orders give, in words.
func (w writtenDate) readings(orders []DateOrder) []string {
	var days []string
	for _, order := range orders {
		if moment, valid := w.resolve(order, time.UTC); valid && !slices.Contains(days, moment.Format("2 January 2006")) {
			days = append(days, moment.Format("2 January 2006"))
		}
	}
	return days
}
