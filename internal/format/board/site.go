package board

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

func (r *reader) readShift() error {
	t, err := r.open(shiftTable, shiftColumns())
	if err != nil {
		return err
	}
	if len(t.Rows) == 0 {
		return nil
	}
	if len(t.Rows) > 1 {
		return t.Rows[1].Errorf("", "a board has one shift: give the Shift table a header and one row, and put the word Deliveries above the deliveries")
	}
	row, b := t.Rows[0], &r.Board
	b.Title, b.Objective = row.Text("title"), row.Text("objective")
	switch table.Fold(row.Text("unit")) {
	case "slot", "slots":
		b.Unit = sequence.Slots
	case "", "min", "minute", "minutes":
	default:
		return row.Errorf("unit", "%.20q is neither minutes nor slots", row.Text("unit"))
	}
	date, dateErr := row.Date("date")
	start, startErr := r.clock(row, "start")
	end, endErr := r.clock(row, "end")
	if !date.IsZero() {
		b.Date = date.Format(time.DateOnly)
	}
	r.hasStart, r.hasEnd = row.Has("start"), row.Has("end")
	if r.hasEnd && end <= start && b.Unit == sequence.Minutes {
		end += sequence.MinutesPerDay
		r.notef("The shift was read as running over midnight, from %s to %s.", b.Clock(start), b.Clock(end))
	}
	b.Start, b.End = start, end
	return cmp.Or(dateErr, startErr, endErr)
}

func (r *reader) readResources() error {
	t, err := r.open(resourcesTable, resourceColumns())
	if err != nil {
		return err
	}
	for _, row := range t.Rows {
		resource := sequence.Resource{Name: row.Text("resource"), Stage: row.Text("stage"), Capacity: 1}
		switch {
		case resource.Name == "":
			return row.Errorf("resource", "the resource has no name")
		case r.resourceNamed(resource.Name) != "":
			return row.Errorf("resource", "%.40q is listed twice", resource.Name)
		case len(r.Board.Resources) == sequence.MaxResources:
			return row.Errorf("", "a board may have at most %d resources", sequence.MaxResources)
		}
		var capacityErr, changeoverErr, hoursErr error
		if row.Has("capacity") {
			resource.Capacity, capacityErr = row.Int("capacity")
		}
		resource.Changeover, changeoverErr = duration(row, "changeover", t.Unit("changeover"))
		resource.Hours, hoursErr = r.hours(row)
		if err := cmp.Or(capacityErr, changeoverErr, hoursErr); err != nil {
			return err
		}
		if resource.Capacity < 1 || resource.Capacity > sequence.MaxCapacity {
			return row.Errorf("capacity", "the capacity is how many it serves at once, from 1 to %d", sequence.MaxCapacity)
		}
		r.Board.Resources = append(r.Board.Resources, resource)
		r.declared = true
	}
	return nil
}

func (r *reader) hours(row table.Row) ([]sequence.Span, error) {
	var hours []sequence.Span
	for _, text := range row.List("hours") {
		span, err := r.parseSpan(text)
		if err != nil {
			return nil, row.Errorf("hours", "%v", err)
		}
		hours = append(hours, span)
	}
	if !row.Has("opens") && !row.Has("closes") {
		return hours, nil
	}
	opens, opensErr := r.clock(row, "opens")
	closes, closesErr := r.clock(row, "closes")
	return append(hours, sequence.Span{From: opens, Until: cmp.Or(closes, sequence.MaxTime)}), cmp.Or(opensErr, closesErr)
}

// resourceNamed returns the board's spelling of a resource's name, or "".
func (r *reader) resourceNamed(name string) string {
	for _, resource := range r.Board.Resources {
		if strings.EqualFold(resource.Name, name) || table.Fold(name) != "" && table.Fold(resource.Name) == table.Fold(name) {
			return resource.Name
		}
	}
	return ""
}

func (r *reader) readDisruptions() error {
	t, err := r.open(disruptionsTable, disruptionColumns())
	if err != nil {
		return err
	}
	for _, row := range t.Rows {
		part, err := r.disruption(t, row)
		if err != nil {
			return err
		}
		if err := r.Board.CheckDisruption(part); err != nil {
			return row.Errorf("", "%v", err)
		}
		// Rows under one name happen together.
		all := r.Board.Disruptions
		i := slices.IndexFunc(all, func(d sequence.Disruption) bool { return strings.EqualFold(d.Name, row.Text("name")) })
		switch {
		case !row.Has("name"):
			return row.Errorf("name", "the disruption has no name")
		case i >= 0 && len(all[i].Outages)+len(all[i].Delays) <= sequence.MaxJobs:
			all[i] = all[i].With(part)
		case i >= 0 || len(all) == sequence.MaxDisruptions:
			return row.Errorf("", "a board may have %d disruptions, of %d rows each", sequence.MaxDisruptions, sequence.MaxJobs)
		default:
			part.Name = row.Text("name")
			r.Board.Disruptions = append(r.Board.Disruptions, part)
		}
	}
	return nil
}

func (r *reader) disruption(t *table.Table, row table.Row) (sequence.Disruption, error) {
	var d sequence.Disruption
	by, delayErr := duration(row, "delay", t.Unit("delay"))
	for _, id := range row.List("delivery") {
		d.Delays = append(d.Delays, sequence.Delay{Job: r.deliveryNamed(id), By: by})
	}
	if !row.Has("resource") {
		return d, delayErr
	}
	outage := sequence.Outage{Resource: cmp.Or(r.resourceNamed(row.Text("resource")), row.Text("resource"))}
	var lanesErr, fromErr, untilErr error
	outage.Lanes, lanesErr = row.Int("lanes")
	outage.From, fromErr = r.clock(row, "from")
	outage.Until, untilErr = r.clock(row, "until")
	if i := r.place(outage.Resource); i >= 0 && !row.Has("lanes") {
		if outage.Lanes = r.Board.Resources[i].Capacity; outage.Lanes > 1 {
			return d, row.Errorf("", "%s has %d lanes; say under Lanes lost how many go", outage.Resource, outage.Lanes)
		}
	}
	d.Outages = []sequence.Outage{outage}
	return d, cmp.Or(delayErr, lanesErr, fromErr, untilErr)
}
