package mspdi

import (
	"errors"
	"slices"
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
	r.fillCalendar(node, &d)
	r.calendars[uid] = len(r.s.Calendars)
	r.s.Calendars = append(r.s.Calendars, schedkit.Usable(d, nil, r.notes))
	return r.calendars[uid], true
}

// fillCalendar lays a calendar over its bases in Project's order of strength:
// ordinary days, then work weeks, then exceptions. So a base's holiday holds
// in a work week of the calendar's own.
func (r *reader) fillCalendar(node *xmltree.Node, d *calendar.Definition) {
	lineage := r.lineage(node)
	d.Week = calendar.Standard().Week
	for _, node := range lineage {
		r.readWeek(node, d)
	}
	for _, node := range lineage {
		r.readWorkWeeks(node, d)
	}
	for _, node := range lineage {
		r.readExceptions(node, d)
	}
}

// lineage returns a calendar's bases, the furthest first, and then itself.
func (r *reader) lineage(node *xmltree.Node) []*xmltree.Node {
	var lineage []*xmltree.Node
	for node != nil && len(lineage) <= maxInheritance && !slices.Contains(lineage, node) {
		lineage = append(lineage, node)
		node = r.calendarNodes[node.Get("BaseCalendarUID")]
	}
	slices.Reverse(lineage)
	return lineage
}

func (r *reader) readWeek(node *xmltree.Node, d *calendar.Definition) {
	for _, day := range node.Child("WeekDays").All("WeekDay") {
		if weekday := r.integer(day, "DayType") - 1; weekday >= 0 && weekday < len(d.Week) {
			d.Week[weekday] = r.shifts(day)
		}
	}
}

func (r *reader) readWorkWeeks(node *xmltree.Node, d *calendar.Definition) {
	for _, week := range node.Child("WorkWeeks").All("WorkWeek") {
		for _, day := range slices.Concat(week.Child("WeekDays").All("WeekDay"), week.All("WeekDay")) {
			weekday := time.Weekday(r.integer(day, "DayType") - 1)
			r.except(d, week, r.shifts(day), func(date, _ calendar.Day) bool { return date.Weekday() == weekday })
		}
	}
}

func (r *reader) readExceptions(node *xmltree.Node, d *calendar.Definition) {
	exceptions := node.Child("Exceptions").All("Exception")
	if len(exceptions) == 0 {
		// This is the old form, in which newer files only repeat their exceptions.
		for _, day := range node.Child("WeekDays").All("WeekDay") {
			if r.integer(day, "DayType") == 0 {
				r.except(d, day, r.shifts(day), everyDay)
			}
		}
	}
	slices.SortStableFunc(exceptions, func(a, b *xmltree.Node) int { return r.strength(a) - r.strength(b) })
	for _, exception := range exceptions {
		r.except(d, exception, r.shifts(exception), r.recurrence(exception))
	}
}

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
