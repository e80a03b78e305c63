package mspdi

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

// The Types of an exception that recurs. Any other covers its whole period.
const (
	yearlyOnDate = iota + 2
	yearlyByPosition
	monthlyOnDate
	monthlyByPosition
	weekly
	everySoManyDays
)

// A rule says whether an exception that began on first falls on a date.
type rule func(date, first calendar.Day) bool

func everyDay(_, _ calendar.Day) bool { return true }

// strength ranks the exceptions that fall on one date; the strongest holds.
func (r *reader) strength(exception *xmltree.Node) int {
	switch r.integer(exception, "Type") {
	case weekly:
		return 0
	case monthlyOnDate, monthlyByPosition:
		return 1
	case yearlyOnDate, yearlyByPosition:
		return 2
	case everySoManyDays:
		return 3
	default:
		return 4
	}
}

// recurrence reads an exception's pattern.
func (r *reader) recurrence(node *xmltree.Node) rule {
	kind, every := r.integer(node, "Type"), max(r.integer(node, "Period"), 1)
	month, monthDay := time.Month(r.integer(node, "Month")+1), r.integer(node, "MonthDay")
	item, position, weekdays := r.integer(node, "MonthItem"), r.integer(node, "MonthPosition"), r.integer(node, "DaysOfWeek")
	return func(date, first calendar.Day) bool {
		day, began := date.Start().In(time.UTC), first.Start().In(time.UTC)
		months := (day.Year()-began.Year())*12 + int(day.Month()-began.Month())
		switch kind {
		case yearlyOnDate:
			return day.Month() == month && onDate(day, monthDay)
		case yearlyByPosition:
			return day.Month() == month && atPosition(day, item, position)
		case monthlyOnDate:
			return months%every == 0 && onDate(day, monthDay)
		case monthlyByPosition:
			return months%every == 0 && atPosition(day, item, position)
		case weekly:
			weeks := (int(date-first) + int(began.Weekday())) / 7
			return weeks%every == 0 && weekdays&(1<<day.Weekday()) != 0
		case everySoManyDays:
			return int(date-first)%every == 0
		default:
			return true
		}
	}
}

// onDate reports whether a date is the given day of its month, or the last of a month that is too short.
func onDate(date time.Time, monthDay int) bool {
	lastDay := date.AddDate(0, 1, -date.Day()).Day()
	return date.Day() == min(monthDay, lastDay)
}

// atPosition reports whether a date is, say, the last Monday of its month.
// Items are day, weekday, weekend day, then Sunday to Saturday; position 4 is the last.
func atPosition(date time.Time, item, position int) bool {
	counts := func(day time.Time) bool {
		weekend := day.Weekday() == time.Saturday || day.Weekday() == time.Sunday
		return item == 0 || (item == 1 && !weekend) || (item == 2 && weekend) || int(day.Weekday()) == item-3
	}
	if !counts(date) {
		return false
	}
	step, others := -1, 0
	if position == 4 {
		step, position = 1, 0
	}
	for day := date.AddDate(0, 0, step); day.Month() == date.Month(); day = day.AddDate(0, 0, step) {
		if counts(day) {
			others++
		}
	}
	return others == position
}
