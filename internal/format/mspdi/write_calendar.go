package mspdi

import (
	"maps"
	"slices"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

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
