package schedfile

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

var listColumns = []table.Column{
	{Key: "code", Label: "Activity ID", Kind: table.Code, Required: true, Aliases: []string{"task_code", "ID", "Task ID", "Activity code", "Unique ID", "No", "Row"}},
	{Key: "name", Label: "Activity name", Aliases: []string{"task_name", "Task", "Activity", "Description", "Activity description", "Title"}},
	{Key: "duration", Label: "Duration", Kind: table.Number, Aliases: []string{"Original duration", "Planned duration", "target_drtn_hr_cnt", "Days", "Duration days", "OD", "Dur"}},
	{Key: "remaining", Label: "Remaining duration", Kind: table.Number, Aliases: []string{"remain_drtn_hr_cnt", "Remaining days", "RD"}},
	{Key: "predecessors", Aliases: []string{"Predecessor details", "Predecessor", "pred_details", "pred_list", "Preds", "Depends on", "After"}},
	{Key: "start", Kind: table.Date, Aliases: []string{"Start date", "Early start", "Planned start", "Begin"}},
	{Key: "finish", Kind: table.Date, Aliases: []string{"Finish date", "End", "End date", "Early finish", "Planned finish"}},
	{Key: "actual_start", Label: "Actual start", Kind: table.Date, Aliases: []string{"act_start_date"}},
	{Key: "actual_finish", Label: "Actual finish", Kind: table.Date, Aliases: []string{"act_end_date", "Actual end"}},
	{Key: "percent", Label: "Percent complete", Kind: table.Number, Aliases: []string{"% complete", "Activity % complete", "complete_pct", "Progress"}},
	{Key: "wbs", Label: "WBS name", Kind: table.Code, Aliases: []string{"WBS", "WBS code", "wbs_id", "Phase", "Area", "Group"}},
}

// A listReader makes a schedule of a table of activities, on one calendar.
type listReader struct {
	s     *cpm.Schedule
	table *table.Table
	notes *schedkit.Notes
	days  *calendar.Calendar

	rows     []table.Row // by activity
	byCode   map[string]int
	headings map[string]int
	faults   []error
}

func readList(name string, data []byte, options Options, notes *schedkit.Notes) (*cpm.Schedule, error) {
	tableOptions := table.Options{Encoding: options.Encoding, DateOrder: options.DateOrder, DecimalMark: options.DecimalMark}
	book, err := table.Open(name, data, tableOptions)
	if err != nil {
		return nil, err
	}
	if book.Fit(listColumns, tableOptions) == 0 {
		return nil, errors.New("this is not a schedule, or it is a list with no Activity ID column; " + accepted)
	}
	t, err := book.Table(listColumns, tableOptions)
	if err != nil {
		return nil, err
	}
	if !t.Has("duration") && !t.Has("remaining") && (!t.Has("start") || !t.Has("finish")) {
		return nil, errors.New("an activity list needs a Duration column, or Start and Finish")
	}
	week := workWeek(cmp.Or(options.WorkDays, 5))
	title := strings.TrimSuffix(path.Base(name), path.Ext(name))
	r := &listReader{
		s:     &cpm.Schedule{Code: title, Name: title, Calendars: []calendar.Definition{week}},
		table: t, notes: notes, days: calendar.New(&week), byCode: map[string]int{}, headings: map[string]int{},
	}
	notes.Add("A list has no calendar, so %s is used, 08:00 to 17:00, without holidays.", strings.ToLower(week.Name))
	for _, note := range t.Notes {
		notes.Add("%s", note)
	}
	for _, skip := range t.Skipped {
		notes.Add("Line %d is left out: %s", skip.Line, skip.Reason)
	}
	r.readRows()
	if len(r.rows) == 0 && len(r.faults) == 0 {
		return nil, errors.New("the list has a header but no activities")
	}
	r.readLinks(book, tableOptions)
	if len(r.faults) > 0 {
		return nil, r.faults[0]
	}
	return r.s, r.placeInTime(options.DataDate)
}

func workWeek(days int) calendar.Definition {
	d := calendar.Standard()
	shifts := d.Week[1]
	d.Name = fmt.Sprintf("A %d-day week", days)
	for day := range 7 {
		d.Week[(day+1)%7] = nil
		if day < days {
			d.Week[(day+1)%7] = shifts
		}
	}
	return d
}

func (r *listReader) fail(err error) {
	if err != nil {
		r.faults = append(r.faults, err)
	}
}

func (r *listReader) readRows() {
	band := cpm.None
	for _, row := range r.table.Rows {
		code := row.Text("code")
		switch _, again := r.byCode[strings.ToUpper(code)]; {
		case code == "" || (r.table.Has("name") && !row.Has("name") && !row.Has("predecessors")):
			// A row with only one of ID and name is a band over the rows below it.
			band = r.heading(cmp.Or(code, row.Text("name")))
			r.notes.Add("Line %d has no activity ID or no name, and is read as a heading.", row.Line)
		case again:
			r.fail(row.Errorf("code", "%.40q is the ID of an earlier activity too", code))
		default:
			a := r.activity(row)
			if a.WBS = band; row.Has("wbs") {
				a.WBS = r.heading(row.Text("wbs"))
			}
			r.byCode[strings.ToUpper(code)] = len(r.rows)
			r.rows, r.s.Activities = append(r.rows, row), append(r.s.Activities, a)
		}
	}
}

func (r *listReader) heading(name string) int {
	key := strings.TrimSuffix(strings.ToUpper(name), ".")
	if _, known := r.headings[key]; !known {
		r.headings[key] = len(r.s.WBS)
		r.s.WBS = append(r.s.WBS, cpm.WBSNode{Code: strconv.Itoa(len(r.s.WBS) + 1), Name: name, Parent: cpm.None})
	}
	return r.headings[key]
}

// date reads a date, which without a time of day means the start or end of work.
func (r *listReader) date(row table.Row, key string, clock calendar.Minutes) cpm.Time {
	moment, err := row.Date(key)
	r.fail(err)
	switch {
	case moment.IsZero():
		return 0
	case row.HasClock(key) && moment.Hour()+moment.Minute() > 0:
		return calendar.FromTime(moment)
	default:
		return calendar.FromTime(moment) + cpm.Time(clock)
	}
}

func (r *listReader) activity(row table.Row) cpm.Activity {
	const morning, evening = 8 * calendar.Hour, 17 * calendar.Hour
	start, finish := r.date(row, "start", morning), r.date(row, "finish", evening)
	a := cpm.Activity{
		Code: row.Text("code"), Name: row.Text("name"), Stored: cpm.Stored{EarlyStart: start, EarlyFinish: finish},
		ActualStart: r.date(row, "actual_start", morning), ActualFinish: r.date(row, "actual_finish", evening),
	}
	// P6 marks actual dates with an A.
	if strings.HasSuffix(row.Text("start"), " A") {
		a.ActualStart = start
	}
	if strings.HasSuffix(row.Text("finish"), " A") {
		a.ActualFinish = finish
	}
	switch {
	case row.Has("duration"):
		a.Original = r.duration(row, "duration")
	case start != 0 && finish != 0:
		if a.Original = r.days.Work(start, finish); a.Original < 0 {
			r.fail(row.Errorf("finish", "it is before the start"))
		}
	case row.Has("remaining"):
		a.Original = r.duration(row, "remaining")
	case start == 0 && finish == 0:
		r.fail(row.Errorf("", "%s has neither a duration nor dates", a.Code))
	case r.table.Has("duration"):
		r.notes.Add("Line %d has one date and no duration, and is read as a milestone.", row.Line)
	}
	if a.Original == 0 {
		a.Type, a.Stored.EarlyStart = cpm.FinishMilestone, 0
		if finish == 0 && start != 0 {
			a.Type = cpm.StartMilestone
		}
	}
	percent, err := row.Decimal("percent")
	r.fail(err)
	a.Percent = min(max(percent.InexactFloat64(), 0), 100)
	r.readProgress(row, &a, start, finish)
	return a
}

func (r *listReader) readProgress(row table.Row, a *cpm.Activity, start, finish cpm.Time) {
	a.Remaining = cpm.Minutes(float64(a.Original) * (100 - a.Percent) / 100)
	if row.Has("remaining") {
		a.Remaining = r.duration(row, "remaining")
	}
	switch {
	case a.ActualFinish != 0 || a.Percent == 100 || (a.Type.Milestone() && a.ActualStart != 0):
		a.Status, a.Percent, a.Remaining = cpm.Complete, 100, 0
		a.ActualFinish = cmp.Or(a.ActualFinish, finish, a.ActualStart, start)
		a.ActualStart = cmp.Or(a.ActualStart, start, a.ActualFinish)
	case a.ActualStart != 0 || a.Percent > 0:
		a.Status, a.ActualStart, a.Stored.EarlyStart = cpm.InProgress, cmp.Or(a.ActualStart, start), 0
	}
}

func (r *listReader) duration(row table.Row, key string) cpm.Minutes {
	number, unit, err := row.Quantity(key)
	r.fail(err)
	work, known := r.span(number.InexactFloat64(), cmp.Or(unit, r.table.Unit(key)))
	if !known || work < 0 {
		r.fail(row.Errorf(key, "%.40q is not a duration such as 5, 5d, 16h or 2w", row.Text(key)))
	}
	return work
}

// span returns a number of days, hours or weeks as working time.
func (r *listReader) span(number float64, unit string) (cpm.Minutes, bool) {
	week := &r.s.Calendars[0]
	switch table.Fold(unit) {
	case "", "d", "day", "days", "dy", "dys", "wd", "workdays", "workingdays":
	case "h", "hr", "hrs", "hour", "hours":
		number /= 8
	case "w", "wk", "wks", "week", "weeks":
		number *= week.Days(week.WeekLength())
	case "mo", "mon", "mons", "month", "months":
		number *= 4 * week.Days(week.WeekLength())
	default:
		return 0, false
	}
	return week.FromDays(number), number < 1e5 && number > -1e5
}

// placeInTime settles the project's dates, and holds each activity that has no
// predecessor on its listed date.
func (r *listReader) placeInTime(dataDate cpm.Time) error {
	s := r.s
	linked := make([]bool, len(s.Activities))
	for _, link := range s.Links {
		linked[link.To] = true
	}
	var lastActual cpm.Time
	for i := range s.Activities {
		a := &s.Activities[i]
		listed := cpm.Constraint{Type: cpm.StartOnOrAfter, Date: r.date(r.rows[i], "start", 8*calendar.Hour)}
		if listed.Date == 0 || a.Type == cpm.FinishMilestone {
			listed = cpm.Constraint{Type: cpm.FinishOnOrAfter, Date: a.Stored.EarlyFinish}
		}
		if first := cmp.Or(a.ActualStart, a.Stored.EarlyStart, r.days.Add(listed.Date, -a.Original)); listed.Date != 0 || a.ActualStart != 0 {
			s.Start = min(cmp.Or(s.Start, first), first)
		}
		if !linked[i] && listed.Date != 0 && a.Status == cpm.NotStarted {
			a.Constraints[0] = listed
		}
		lastActual = max(lastActual, a.ActualStart, a.ActualFinish)
		if a.Status == cpm.InProgress && a.ActualStart != 0 && dataDate == 0 {
			lastActual = max(lastActual, r.days.Add(a.ActualStart, a.Original-a.Remaining))
		}
	}
	s.Start, s.DataDate = cmp.Or(s.Start, dataDate), cmp.Or(dataDate, lastActual)
	if dataDate == 0 && lastActual != 0 {
		r.notes.Add("The data date is taken from the latest progress in the list: %s.", lastActual.Words())
	}
	if s.Start == 0 {
		return ErrNoDates
	}
	return nil
}

// ErrNoDates is the cause when a list can be placed in time only with Options.DataDate.
var ErrNoDates = errors.New("the list has no dates; give its start as the data date, or add a Start column")
