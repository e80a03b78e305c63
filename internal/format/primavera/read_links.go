package primavera

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
)

// readLinks returns the project's own links, and the rows of those that cross to another project.
func (r *reader) readLinks() (links []cpm.Link, crossing []Row) {
	rows := r.db.Rows(Links)
	links = make([]cpm.Link, 0, len(rows))
	for _, row := range rows {
		from, fromHere := r.activities[row.Get(column.Predecessor)]
		to, toHere := r.activities[row.Get(column.TaskKey)]
		if fromHere && toHere {
			links = append(links, cpm.Link{Key: row.Get(column.LinkKey), From: from, To: to, Type: r.linkType(row), Lag: r.hours(row, column.Lag)})
		} else if fromHere || toHere {
			crossing = append(crossing, row)
		}
	}
	return links, crossing
}

// linkType allows the digit that some versions add, as in PR_FS1.
func (r *reader) linkType(row Row) cpm.LinkType {
	if value, ok := linkTypes.find(strings.TrimRight(row.Get(column.LinkType), "0123456789")); ok {
		return cpm.LinkType(value)
	}
	return cpm.LinkType(r.code(row, column.LinkType, linkTypes))
}

// readCrossing ties an activity to the stored dates of one in another project,
// as P6 does when that project is not open.
func (r *reader) readCrossing(row Row) {
	link := cpm.OutsideLink{Type: r.linkType(row), Lag: r.hours(row, column.Lag)}
	near, other := row.Get(column.TaskKey), row.Get(column.Predecessor)
	if _, link.Incoming = r.activities[near]; !link.Incoming {
		near, other = other, near
	}
	link.Activity = r.activities[near]
	code, far := r.s.Activities[link.Activity].Code, r.foreign[other]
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
	r.s.Outside = append(r.s.Outside, r.countLag(link, far))
}

// countLag moves an outside link's date by its lag, if that runs on another
// calendar than the activity's own, on which the engine would count it.
func (r *reader) countLag(link cpm.OutsideLink, far Row) cpm.OutsideLink {
	if link.Lag == 0 {
		return link
	}
	var lagCalendar calendar.Definition
	switch mode := r.s.Options.LagCalendar; {
	case mode == cpm.LagOn24Hours:
		lagCalendar = calendar.Continuous()
	case mode == cpm.LagOnProject:
		lagCalendar = r.s.Calendars[r.s.Calendar]
	case (mode == cpm.LagOnPredecessor) == link.Incoming:
		i, known := r.calendar(far.Get(column.CalendarKey))
		if !known {
			return link
		}
		lagCalendar = r.s.Calendars[i]
	default:
		return link
	}
	if !link.Incoming {
		link.Lag = -link.Lag
	}
	if r.prepared[lagCalendar.Key] == nil {
		r.prepared[lagCalendar.Key] = calendar.New(&lagCalendar)
	}
	link.Date, link.Lag = r.prepared[lagCalendar.Key].Add(link.Date, link.Lag), 0
	return link
}

func (r *reader) readExternalDates(row Row, i int) {
	if r.ignoreOutside {
		return
	}
	const name = "work in a project that is not in the file"
	if date := r.time(row, column.ExternalEarlyStart); date != 0 {
		r.s.Outside = append(r.s.Outside, cpm.OutsideLink{Activity: i, Incoming: true, Date: date, Name: name})
	}
	if date := r.time(row, column.ExternalLateFinish); date != 0 {
		r.s.Outside = append(r.s.Outside, cpm.OutsideLink{Activity: i, Date: date, Name: name})
	}
}
