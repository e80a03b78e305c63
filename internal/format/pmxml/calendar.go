package pmxml

import (
	"encoding/xml"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/format/primavera"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

// element returns the element behind a row that this package handed out.
func element(r primavera.Row) *xmltree.Node {
	if own, ok := r.(*row); ok {
		return own.Node
	}
	return &xmltree.Node{}
}

// ReadCalendar reads a calendar's working times.
func (d *Document) ReadCalendar(r primavera.Row, into *calendar.Definition) error {
	var faults []error
	for _, day := range element(r).Child("StandardWorkWeek").All("StandardWorkHours") {
		for weekday := range into.Week {
			if strings.EqualFold(day.Get("DayOfWeek"), time.Weekday(weekday).String()) {
				shifts, err := readShifts(day)
				into.Week[weekday], faults = shifts, append(faults, err)
			}
		}
	}
	for _, day := range element(r).Child("HolidayOrExceptions").All("HolidayOrException") {
		var values schedkit.Values
		date := values.Time(day, "Date", day.Get("Date"))
		shifts, err := readShifts(day)
		into.Except(date.Day(), shifts)
		faults = append(faults, values.Err(), err)
	}
	if i := slices.IndexFunc(faults, func(err error) bool { return err != nil }); i >= 0 {
		return faults[i]
	}
	return nil
}

func readShifts(day *xmltree.Node) ([]calendar.Shift, error) {
	var shifts []calendar.Shift
	for _, shift := range day.All("WorkTime") {
		if shift.Get("Start") == "" {
			continue
		}
		from, fromErr := schedkit.Clock(shift.Get("Start"))
		to, toErr := schedkit.Clock(shift.Get("Finish"))
		if err := errors.Join(fromErr, toErr); err != nil {
			return nil, err
		}
		// P6 gives a shift's last minute. Other writers give its end, which is a round time.
		if to%5 != 0 {
			to++
		}
		shifts = append(shifts, calendar.Between(from, to)...)
	}
	return shifts, nil
}

// WriteCalendar writes a calendar's working times.
func (d *Document) WriteCalendar(r primavera.Row, definition *calendar.Definition) {
	week := element(r).Append("StandardWorkWeek", "")
	for weekday, shifts := range definition.Week {
		day := week.Append("StandardWorkHours", "")
		day.Append("DayOfWeek", time.Weekday(weekday).String())
		writeShifts(day, shifts)
	}
	exceptions := element(r).Append("HolidayOrExceptions", "")
	for _, date := range slices.Sorted(maps.Keys(definition.Exceptions)) {
		day := exceptions.Append("HolidayOrException", "")
		day.Append("Date", date.Start().Format("2006-01-02T15:04:05"))
		writeShifts(day, definition.Exceptions[date])
	}
}

func writeShifts(day *xmltree.Node, shifts []calendar.Shift) {
	for _, shift := range shifts {
		node := day.Append("WorkTime", "")
		node.Append("Start", schedkit.FormatClock(shift.From)+":00")
		node.Append("Finish", schedkit.FormatClock(shift.To-1)+":00")
	}
	if len(shifts) == 0 {
		// Without the attribute, readers take it for a shift that lacks its times.
		day.Append("WorkTime", "").Attrs = []xml.Attr{{Name: xml.Name{Space: "xsi", Local: "nil"}, Value: "true"}}
	}
}
