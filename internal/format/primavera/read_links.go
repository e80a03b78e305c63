package primavera

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

func (r *reader) readLinks() {
	rows := r.db.Rows(Links)
	r.s.Links = make([]cpm.Link, 0, len(rows))
	for _, row := range rows {
		from, fromHere := r.activities[row.Get(column.Predecessor)]
		to, toHere := r.activities[row.Get(column.TaskKey)]
		if !fromHere && !toHere {
			continue
		}
		link := cpm.Link{Key: row.Get(column.LinkKey), From: from, To: to, Type: r.linkType(row), Lag: r.hours(row, column.Lag)}
		switch {
		case fromHere && toHere:
			r.s.Links = append(r.s.Links, link)
		case toHere:
			r.readOutside(row, cpm.OutsideLink{Activity: to, Incoming: true, Type: link.Type, Lag: link.Lag}, row.Get(column.Predecessor))
		default:
			r.readOutside(row, cpm.OutsideLink{Activity: from, Type: link.Type, Lag: link.Lag}, row.Get(column.TaskKey))
		}
	}
}

// linkType allows the digit that some versions add, as in PR_FS1.
func (r *reader) linkType(row Row) cpm.LinkType {
	if value, ok := linkTypes.find(strings.TrimRight(row.Get(column.LinkType), "0123456789")); ok {
		return cpm.LinkType(value)
	}
	return cpm.LinkType(r.code(row, column.LinkType, linkTypes))
}

// readOutside ties an activity to the stored dates of one in another project,
// as P6 does when that project is not open.
func (r *reader) readOutside(row Row, link cpm.OutsideLink, farKey string) {
	code, far := r.s.Activities[link.Activity].Code, r.foreign[farKey]
	switch {
	case r.ignoreOutside:
		r.notes.Add("%s has a link to another project, which the schedule's settings ignore.", code)
		return
	case far == nil:
		r.notes.Add("Line %d: %s has a link to an activity that is not in the file; it is left out.", row.Line(), code)
		return
	case link.Incoming && link.Type.FromStart():
		link.Date = r.time(far, column.ActualStart, column.RemainingEarlyStart, column.EarlyStart)
	case link.Incoming:
		link.Date = r.time(far, column.ActualFinish, column.RemainingEarlyFinish, column.EarlyFinish)
	case far.Get(column.ActualFinish) != "":
		return
	case link.Type.ToStart():
		link.Date = r.time(far, column.RemainingLateStart, column.LateStart)
	default:
		link.Date = r.time(far, column.RemainingLateFinish, column.LateFinish)
	}
	if link.Date == 0 {
		r.notes.Add("%s has a link to another project whose dates are not in the file; it is left out.", code)
		return
	}
	link.Name = strings.TrimSpace(far.Get(column.TaskCode)+" "+far.Get(column.TaskName)) + " in another project"
	r.notes.Add("%s is linked to %s, whose stored dates are taken as fixed.", code, link.Name)
	r.s.Outside = append(r.s.Outside, link)
}

func (r *reader) readAssignments() {
	for _, row := range r.db.Rows(Expenses) {
		if i, ok := r.activities[row.Get(column.TaskKey)]; ok {
			r.s.Activities[i].Loaded = true
		}
	}
	resources := byKey(r.db.Rows(Resources), column.ResourceKey)
	for _, row := range r.db.Rows(Assignments) {
		i, ok := r.activities[row.Get(column.TaskKey)]
		if !ok {
			continue
		}
		a := &r.s.Activities[i]
		a.Loaded = true
		if a.Type != cpm.ResourceDependent || !schedkit.Yes(row.Get(column.DrivesDates)) {
			continue
		}
		crew := cpm.Crew{Calendar: a.Calendar, Remaining: a.Remaining}
		if resource := resources[row.Get(column.ResourceKey)]; resource != nil {
			if own, ok := r.calendar(resource.Get(column.CalendarKey)); ok {
				crew.Calendar = own
			}
		}
		if rate := r.number(row, column.RemainingRate); rate > 0 {
			hours := r.number(row, column.RemainingUnits) / rate
			crew.Remaining = calendar.FromHours(min(hours, cpm.MaxDuration.Hours())) + r.hours(row, column.RemainingLag)
		}
		if crew.Remaining > 0 && crew.Remaining <= cpm.MaxDuration {
			a.Crews = append(a.Crews, crew)
		}
	}
}
