package board

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// timeKeys are the columns whose cells may carry a date as well as a time.
var timeKeys = [3]string{"arrival", "arrive_by", "deadline"}

// A deliveryReader reads the Deliveries table.
type deliveryReader struct {
	*reader
	table       *table.Table
	stepColumns []stepColumn
	// day is the board's date, at midnight UTC; zero if the file has none.
	day time.Time
}

func (r *reader) readDeliveries() error {
	d := &deliveryReader{reader: r}
	if err := d.bind(); err != nil {
		return err
	}
	d.findDay()
	for _, row := range d.table.Rows {
		if err := d.read(row); err != nil {
			return err
		}
	}
	if len(r.Board.Jobs) == 0 && !r.declared {
		return &table.Error{
			File:    r.book.File,
			Sheet:   d.table.Sheet,
			Line:    d.table.HeaderLine,
			Problem: "no delivery is listed under the header",
		}
	}
	for _, job := range r.Board.Jobs {
		for i, id := range job.After {
			job.After[i] = r.deliveryNamed(id)
		}
	}
	r.frame()
	return nil
}

// bind reads the table twice: once to learn which columns are resources, and
// again with those columns among the wanted ones.
func (d *deliveryReader) bind() error {
	book, columns, options := d.part(deliveriesTable), deliveryColumns(), d.options
	first, err := book.Table(columns, options)
	if err != nil {
		return err
	}
	if d.stepColumns, err = d.findStepColumns(first, first.Unclaimed()); err != nil {
		return err
	}
	if len(d.stepColumns) == 0 && !first.Has("route") && !first.Has("duration") {
		problem := `no column says how long a delivery takes; add one for each resource, headed like "Dock (min)"`
		return &table.Error{File: first.File, Sheet: first.Sheet, Line: first.HeaderLine, Problem: problem}
	}
	options.Sheet, options.Mapping = first.Sheet, map[string]string{}
	maps.Copy(options.Mapping, d.options.Mapping)
	want := func(key, header string, kind table.Kind) {
		columns = append(columns, table.Want(key, header, kind, ""))
		options.Mapping[key] = header
	}
	for _, c := range d.stepColumns {
		want(c.key, c.header, table.Number)
	}
	for _, key := range timeKeys {
		if slices.ContainsFunc(first.Rows, func(row table.Row) bool { return datedClock().MatchString(row.Text(key)) }) {
			options.Mapping[key] = first.Header(key)
			want(key+" date", first.Header(key), table.Date)
		}
	}
	if d.table, err = book.Table(columns, options); err == nil {
		d.report(d.table)
	}
	return err
}

// findDay takes the board's date from the Shift table, or else the earliest delivery.
func (d *deliveryReader) findDay() {
	if day, err := time.Parse(time.DateOnly, d.Board.Date); err == nil {
		d.day = day
		return
	}
	for _, row := range d.table.Rows {
		if day, err := dayOf(row, "arrival"); err == nil && !day.IsZero() && (d.day.IsZero() || day.Before(d.day)) {
			d.day, d.Board.Date = day, day.Format(time.DateOnly)
		}
	}
}

// dayOf returns the date written with a time, or else in the row's Date column.
func dayOf(row table.Row, key string) (time.Time, error) {
	dateKey := "date"
	if datedClock().MatchString(row.Text(key)) {
		dateKey = key + " date"
	}
	date, err := row.Date(dateKey)
	if err != nil || date.IsZero() {
		return time.Time{}, err
	}
	return time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC), nil
}

func (d *deliveryReader) read(row table.Row) error {
	switch table.Fold(row.Text("status")) {
	case "cancelled", "canceled", "void", "rejected", "refused", "declined", "deleted":
		d.Skipped = append(d.Skipped, row.Skip("its status is "+row.Text("status")))
		return nil
	}
	if len(filled(row.Cells())) == 1 {
		d.Skipped = append(d.Skipped, row.Skip("a heading or note, not a delivery"))
		return nil
	}
	steps, err := d.steps(d.table, row, d.stepColumns)
	if err != nil {
		return err
	}
	id := row.Text("id")
	if !d.table.Has("id") {
		id = fmt.Sprint("D", len(d.Board.Jobs)+1)
	}
	earlier, repeated := d.rows[d.deliveryNamed(id)]
	switch {
	case id == "":
		return row.Errorf("id", "the delivery has no id")
	case repeated && continues(earlier, row):
		i := slices.IndexFunc(d.Board.Jobs, func(job sequence.Job) bool { return strings.EqualFold(job.ID, id) })
		d.Board.Jobs[i].Steps = append(d.Board.Jobs[i].Steps, steps...)
		return nil
	case repeated:
		return row.Errorf("id", "%.40q is also the id on line %d", id, earlier.Line)
	case len(d.Board.Jobs) == sequence.MaxJobs:
		return &table.Error{
			File:     d.book.File,
			TooLarge: true,
			Problem:  fmt.Sprintf("a board may have at most %d deliveries; split the file", sequence.MaxJobs),
		}
	}
	job := sequence.Job{
		ID: id, Name: row.Text("name"), After: row.List("after"), Steps: steps,
		Company: row.Text("company"), Contact: row.Text("contact"), Vehicle: row.Text("vehicle"),
		Destination: row.Text("destination"), Package: row.Text("package"),
	}
	err = cmp.Or(d.readTimes(row, &job), d.readPriority(row, &job))
	d.Board.Jobs = append(d.Board.Jobs, job)
	d.rows[id] = row
	return err
}

// continues reports whether row only adds a step to the delivery in earlier.
func continues(earlier, row table.Row) bool {
	for _, key := range []string{"name", "date", "arrival", "arrive_by", "deadline", "priority", "critical", "after"} {
		if row.Has(key) && row.Text(key) != earlier.Text(key) {
			return false
		}
	}
	return row.Has("resource") && row.Text("resource") != earlier.Text("resource")
}

func (d *deliveryReader) readTimes(row table.Row, job *sequence.Job) error {
	targets := [3]*int{&job.Arrival, &job.ArriveBy, &job.Deadline}
	for i, key := range timeKeys {
		text := row.Text(key)
		isWindow := i == 0 && spanMark().MatchString(text) && !datedClock().MatchString(text)
		var err error
		switch {
		case text == "":
			continue
		case isWindow:
			window, err := d.parseSpan(text)
			if err != nil {
				return row.Errorf(key, "%v", err)
			}
			job.Arrival, job.ArriveBy = window.From, window.Until
		default:
			if *targets[i], err = d.clock(row, key); err != nil {
				return err
			}
		}
		shift, err := d.daysLater(row, key, *targets[i])
		if err != nil {
			return err
		}
		*targets[i] += shift
		if isWindow {
			job.ArriveBy += shift
		}
		if i > 0 && *targets[i] == 0 {
			return row.Errorf(key, "%q is the very start of the day; write 24:00 for its end, or leave the cell empty", text)
		}
	}
	if !row.Has("arrival") {
		// The start is settled later, when the file gives none.
		job.Arrival = -1
		d.notef("Deliveries with no arrival time were taken to be there from the start.")
	}
	return nil
}

// daysLater returns how far a date in the row moves the time t.
func (d *deliveryReader) daysLater(row table.Row, key string, t int) (int, error) {
	day, err := dayOf(row, key)
	if day.IsZero() && err == nil {
		day, err = dayOf(row, "arrival")
	}
	if day.IsZero() || err != nil {
		return 0, err
	}
	later := minutes(day.Sub(d.day))
	if later < 0 || later >= sequence.MaxTime {
		return 0, row.Errorf(key, "%s is not within seven days from the board's date, %s", day.Format(time.DateOnly), d.Board.Date)
	}
	// A time that a night shift already moved past midnight is not moved again.
	if t >= sequence.MinutesPerDay && later > 0 && d.Board.End > sequence.MinutesPerDay && !laterDay().MatchString(row.Text(key)) {
		later -= sequence.MinutesPerDay
	}
	return later, nil
}

func (d *deliveryReader) readPriority(row table.Row, job *sequence.Job) error {
	text := table.Fold(strings.TrimSuffix(strings.TrimSuffix(row.Text("priority"), ".0"), ",0"))
	switch text {
	case "critical", "urgent", "highest":
		job.Priority = sequence.Critical
	case "high", "h", "important":
		job.Priority = sequence.High
	case "", "normal", "medium", "med", "m", "standard":
	case "low", "l", "lowest":
		job.Priority = sequence.Low
	case "1", "p1", "2", "p2", "3", "p3":
		job.Priority = []sequence.Priority{sequence.High, "", sequence.Low}[text[len(text)-1]-'1']
		d.notef("Priority 1 was read as high, 2 as normal and 3 as low.")
	default:
		return row.Errorf("priority", "%.20q is not a priority; use critical, high, normal or low", row.Text("priority"))
	}
	critical, err := row.Bool("critical")
	if critical {
		job.Priority = sequence.Critical
	}
	return err
}

// deliveryNamed returns the board's spelling of an id, or else the id as given.
func (r *reader) deliveryNamed(id string) string {
	for _, job := range r.Board.Jobs {
		if strings.EqualFold(job.ID, id) {
			return job.ID
		}
	}
	return id
}

// frame gives the shift a start and an end where the file has none: whole
// hours around everything that the deliveries mention.
func (r *reader) frame() {
	b := &r.Board
	first, last, open := sequence.MaxTime, 0, false
	for _, job := range b.Jobs {
		work := 0
		for _, step := range job.Steps {
			work += step.Duration
		}
		if job.Arrival >= 0 {
			first = min(first, job.Arrival)
		}
		last = max(last, job.Deadline, max(job.Arrival, job.ArriveBy)+work)
		open = open || job.Deadline == 0
	}
	hour := 60
	if b.Unit == sequence.Slots {
		hour = 1
	}
	if !r.hasStart && first < sequence.MaxTime {
		b.Start = first / hour * hour
	}
	if !r.hasEnd {
		// Deliveries with no deadline are due at the end, so leave them a full shift.
		if open || len(b.Jobs) == 0 {
			last = max(last, b.Start+8*hour)
		}
		b.End = min(sequence.MaxTime, (last+hour-1)/hour*hour)
	}
	if !r.hasStart || !r.hasEnd {
		r.notef("The shift was taken to run from %s to %s.", b.Clock(b.Start), b.Clock(b.End))
	}
	for i := range b.Jobs {
		if b.Jobs[i].Arrival < 0 {
			b.Jobs[i].Arrival = b.Start
		}
	}
}
