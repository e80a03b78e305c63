package mspdi

import (
	"fmt"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// restateLinks deals with Project's two limits: a pair of tasks has one link,
// and a lag runs on the successor's calendar. Its users get round both by
// passing a link through a milestone, and so does this.
func (t *restatement) restateLinks() {
	s := t.from.Schedule
	linked := make(map[[2]int]bool, len(s.Links))
	for i, link := range s.Links {
		from, to := &s.Activities[link.From], &s.Activities[link.To]
		if from.Type.Spans() || to.Type.Spans() {
			continue
		}
		pair, lagCalendar := [2]int{link.From, link.To}, s.LagCalendarOf(&link)
		link.Elapsed = lagCalendar == cpm.None
		passed := to.Status == cpm.Complete || from.Actual(link.Type.FromStart()) != 0
		bound := t.from.LagCalendar(i).Add(t.origin(link), link.Lag)
		switch {
		case passed && linked[pair]:
			t.notes.Add("%s and %s have several links, and MS Project allows one; the link %s, which progress has passed, is left out.", from.Code, to.Code, link.Type)
			continue
		case passed:
			link, bound = t.restatePassed(link, bound)
			linked[pair] = true
		case linked[pair]:
			t.notes.Add("%s and %s have several links, and MS Project allows one; the link %s passes through an added milestone.", from.Code, to.Code, link.Type)
			link = t.throughMilestone(link, lagCalendar)
		case link.Lag != 0 && !link.Elapsed && !t.sameTimes(lagCalendar, to.Calendar):
			t.notes.Add("MS Project would count the lag from %s to %s on another calendar, so the link passes through an added milestone.", from.Code, to.Code)
			link = t.throughMilestone(link, lagCalendar)
		default:
			linked[pair] = true
		}
		t.s.Links = append(t.s.Links, link)
		t.place(link, bound)
	}
}

func (t *restatement) sameTimes(a, b int) bool {
	same, known := t.alike[[2]int{a, b}]
	if !known {
		same = t.s.Calendars[a].SameTimes(&t.s.Calendars[b])
		t.alike[[2]int{a, b}] = same
	}
	return same
}

// origin returns the date from which Project counts a link's lag.
func (t *restatement) origin(link cpm.Link) cpm.Time {
	if link.Type.FromStart() {
		return t.from.Dates[link.From].Start
	}
	return t.from.Dates[link.From].Finish
}

// restatePassed restates a link from an actual date, which will not move, as
// the successor's working time up to its bound.
func (t *restatement) restatePassed(link cpm.Link, bound cpm.Time) (cpm.Link, cpm.Time) {
	days, d := t.from.Calendar(link.To), &t.from.Dates[link.To]
	held := d.EarlyFinish
	if link.Type.ToStart() {
		held = d.EarlyStart
	}
	if to := &t.s.Activities[link.To]; to.Status != cpm.Complete && days.Work(held, bound) > 0 {
		t.notes.Add("The link from %s would hold %s back in MS Project and does not in P6, so its lag is cut.", t.s.Activities[link.From].Code, to.Code)
		bound = held
	}
	link.Lag, link.Elapsed = days.Work(t.origin(link), bound), false
	return link, bound
}

// place notes the start that a link's bound allows its successor.
func (t *restatement) place(link cpm.Link, bound cpm.Time) {
	if days, d := t.from.Calendar(link.To), &t.from.Dates[link.To]; !link.Type.ToStart() {
		bound = days.Add(bound, -days.Work(d.EarlyStart, d.EarlyFinish))
	}
	t.placed[link.To] = max(t.placed[link.To], bound)
}

// throughMilestone adds a milestone at the end of a link's lag, and returns the link from there on.
func (t *restatement) throughMilestone(link cpm.Link, lagCalendar int) cpm.Link {
	from, to := &t.from.Schedule.Activities[link.From], &t.from.Schedule.Activities[link.To]
	milestone := cpm.Activity{
		Code: fmt.Sprintf("%s-%s-%s", from.Code, link.Type, to.Code),
		Name: fmt.Sprintf("Link %s from %s to %s", link.Type, from.Code, to.Code),
		Type: cpm.FinishMilestone, WBS: from.WBS, Calendar: lagCalendar,
	}
	if lagCalendar == cpm.None {
		milestone.Calendar = from.Calendar
	}
	in := cpm.Link{From: link.From, To: len(t.s.Activities), Type: cpm.NewLinkType(link.Type.FromStart(), true), Lag: link.Lag, Elapsed: link.Elapsed}
	out := cpm.Link{From: in.To, To: link.To, Type: cpm.NewLinkType(false, link.Type.ToStart())}
	t.s.Activities, t.s.Links = append(t.s.Activities, milestone), append(t.s.Links, in)
	return out
}
