package mspdi

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

const (
	maxInheritance = 8
	// maxExceptionDays bounds the dates examined for all of a file's exceptions.
	maxExceptionDays = 20_000_000
)

// calendar reads a calendar on its first use.
func (r *reader) calendar(uid string) (int, bool) {
	if i, ok := r.calendars[uid]; ok {
		return i, true
	}
	node := r.calendarNodes[uid]
	if node == nil {
		return 0, false
	}
	d := calendar.Definition{Key: uid, Name: node.Get("Name"), DayLength: r.dayLength}
	r.fillCalendar(node, &d, 0)
	r.calendars[uid] = len(r.s.Calendars)
	r.s.Calendars = append(r.s.Calendars, schedkit.Usable(d, nil, r.notes))
	return r.calendars[uid], true
}

// fillCalendar lays a calendar's own days over those of its base.
func (r *reader) fillCalendar(node *xmltree.Node, d *calendar.Definition, depth int) {
	if base := r.calendarNodes[node.Get("BaseCalendarUID")]; base != nil && base != node && depth < maxInheritance {
		r.fillCalendar(base, d, depth+1)
	} else {
		d.Week = calendar.Standard().Week
	}
	days := node.Child("WeekDays").All("WeekDay")
	for _, day := range days {
		if weekday := r.integer(day, "DayType") - 1; weekday >= 0 && weekday < 7 {
			d.Week[weekday] = r.shifts(day)
		}
	}
	for _, week := range node.Child("WorkWeeks").All("WorkWeek") {
		for _, day := range slices.Concat(week.Child("WeekDays").All("WeekDay"), week.All("WeekDay")) {
			weekday := time.Weekday(r.integer(day, "DayType") - 1)
			r.except(d, week, r.shifts(day), func(date, _ calendar.Day) bool { return date.Weekday() == weekday })
		}
	}
	// Newer files repeat their exceptions in the old form, without the recurrence.
	exceptions := node.Child("Exceptions").All("Exception")
	for _, day := range days {
		if len(exceptions) == 0 && r.integer(day, "DayType") == 0 {
			r.except(d, day, r.shifts(day), func(_, _ calendar.Day) bool { return true })
		}
	}
	for _, exception := range exceptions {
		r.except(d, exception, r.shifts(exception), r.recurrence(exception))
	}
}

// A rule says whether an exception that began on first falls on a date.
type rule func(date, first calendar.Day) bool

func (r *reader) except(d *calendar.Definition, node *xmltree.Node, shifts []calendar.Shift, falls rule) {
	period := node.Child("TimePeriod")
	if period == nil {
		return
	}
	first, last := r.time(period, "FromDate").Day(), r.time(period, "ToDate").Day()
	for date := max(first, calendar.FirstException); date <= min(last, calendar.LastException); date++ {
		if r.exceptionDays++; r.exceptionDays > maxExceptionDays {
			r.values.Fail(period, "TimePeriod", "the calendars' exceptions span over %d days in all", maxExceptionDays)
			return
		}
		if falls(date, first) {
			d.Except(date, shifts)
		}
	}
}

// recurrence reads an exception's pattern.
func (r *reader) recurrence(node *xmltree.Node) rule {
	kind, every := r.integer(node, "Type"), max(r.integer(node, "Period"), 1)
	month, monthDay := time.Month(r.integer(node, "Month")+1), r.integer(node, "MonthDay")
	item, position, weekdays := r.integer(node, "MonthItem"), r.integer(node, "MonthPosition"), r.integer(node, "DaysOfWeek")
	return func(date, first calendar.Day) bool {
		day, began := date.Start().In(time.UTC), first.Start().In(time.UTC)
		monthFits := ((day.Year()-began.Year())*12+int(day.Month()-began.Month()))%every == 0
		switch kind {
		case 2: // yearly, on a date
			return day.Month() == month && day.Day() == monthDay
		case 3: // yearly, by position
			return day.Month() == month && atPosition(day, item, position)
		case 4: // monthly, on a date
			return monthFits && day.Day() == monthDay
		case 5: // monthly, by position
			return monthFits && atPosition(day, item, position)
		case 6: // weekly
			weeks := (int(date-first) + int(began.Weekday())) / 7
			return weeks%every == 0 && weekdays&(1<<day.Weekday()) != 0
		case 7: // every so many days
			return int(date-first)%every == 0
		default:
			return true
		}
	}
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

func (r *reader) shifts(day *xmltree.Node) []calendar.Shift {
	if !schedkit.Yes(day.Get("DayWorking")) {
		return nil
	}
	var shifts []calendar.Shift
	for _, node := range day.Child("WorkingTimes").All("WorkingTime") {
		if node.Get("FromTime") == "" {
			continue
		}
		from, fromErr := schedkit.Clock(node.Get("FromTime"))
		to, toErr := schedkit.Clock(node.Get("ToTime"))
		if err := errors.Join(fromErr, toErr); err != nil {
			r.values.Fail(node, "WorkingTime", "%v", err)
		}
		shifts = append(shifts, calendar.Between(from, to)...)
	}
	if shifts == nil {
		return calendar.Standard().Week[time.Monday]
	}
	return shifts
}

// writeCalendar fills a new base calendar.
func writeCalendar(node *xmltree.Node, uid string, d *calendar.Definition) {
	node.Append("UID", uid)
	node.Append("Name", d.Name)
	node.Append("IsBaseCalendar", "1")
	node.Append("BaseCalendarUID", "-1")
	week := node.Append("WeekDays", "")
	for weekday, shifts := range d.Week {
		day := week.Append("WeekDay", "")
		day.Append("DayType", strconv.Itoa(weekday+1))
		writeShifts(day, shifts)
	}
	if len(d.Exceptions) == 0 {
		return
	}
	exceptions := node.Append("Exceptions", "")
	for _, date := range slices.Sorted(maps.Keys(d.Exceptions)) {
		exception := exceptions.Append("Exception", "")
		exception.Append("EnteredByOccurrences", "0")
		period := exception.Append("TimePeriod", "")
		period.Append("FromDate", date.Start().Format(dateLayout))
		period.Append("ToDate", ((date + 1).Start() - 1).Format(dateLayout))
		exception.Append("Occurrences", "1")
		exception.Append("Type", "1")
		writeShifts(exception, d.Exceptions[date])
	}
}

func writeShifts(day *xmltree.Node, shifts []calendar.Shift) {
	day.Append("DayWorking", flag(len(shifts) > 0))
	if len(shifts) == 0 {
		return
	}
	times := day.Append("WorkingTimes", "")
	for _, shift := range shifts {
		node := times.Append("WorkingTime", "")
		node.Append("FromTime", schedkit.FormatClock(shift.From)+":00")
		node.Append("ToTime", schedkit.FormatClock(shift.To)+":00")
	}
}
