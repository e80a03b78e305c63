package compare

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// chain walks the later driving path. What an activity slips beyond the one
// before it arose there, so the additions sum to the slip of the last.
func (c *comparer) chain() {
	var carried float64
	for _, step := range c.asBuilt(c.after.DrivingPath(cpm.None)) {
		a := &c.after.Schedule.Activities[step.Activity]
		row := ChainStep{Code: a.Code, Name: a.Name, Slip: carried + c.after.Days(step.Activity, c.after.Dates[step.Activity].Remaining)}
		if j, existed := c.before.Find(a.Code); existed {
			row.Slip = c.slip(step.Activity, j)
		}
		row.Added = math.Round(100*(row.Slip-carried)) / 100
		switch causes := c.causes[a.Code]; {
		case row.Added == 0:
		case len(causes) > 0:
			row.Cause = strings.Join(causes, "; ")
		case a.Status != cpm.NotStarted:
			row.Cause = "its actual progress, from " + a.ActualStart.Words()
		case step.Link == cpm.None || c.after.Dates[step.Activity].Start.Day() <= c.after.Calendar(step.Activity).Add(c.after.Schedule.Now(), 1).Day():
			row.Cause = "it had not started by the data date"
		case row.Added < 0:
			row.Cause = "float that it had, or its calendar, absorbs this"
		default:
			row.Cause = "a calendar stretches the delay"
		}
		c.report.Chain, carried = append(c.report.Chain, row), row.Slip
	}
}

// asBuilt leads a driving path back through the work done since the earlier
// schedule, each time by the predecessor whose actual dates released it last.
func (c *comparer) asBuilt(path []cpm.PathStep) []cpm.PathStep {
	s := c.after.Schedule
	slices.Reverse(path)
	for len(path) > 0 {
		head := &path[len(path)-1]
		var released cpm.Time
		for _, link := range c.after.Incoming(head.Activity) {
			l := &s.Links[link]
			from := &s.Activities[l.From]
			date := from.Actual(l.Type.FromStart())
			if j, known := c.before.Find(from.Code); date == 0 || from.Type.Spans() || (known && c.before.Schedule.Activities[j].Status == cpm.Complete) {
				continue
			}
			if date = c.after.LagCalendar(int(link)).Add(date, l.Lag); date > released {
				head.Link, released = int(link), date
			}
		}
		if head.Link == cpm.None {
			break
		}
		path = append(path, cpm.PathStep{Activity: s.Links[head.Link].From, Link: cpm.None})
	}
	slices.Reverse(path)
	return path
}

func (c *comparer) summarise() {
	r := c.report
	days := fmt.Sprintf("%s (%s)", phrase.Count(math.Abs(r.WorkingDays), "working day"), phrase.Count(max(r.CalendarDays, -r.CalendarDays), "calendar day"))
	switch {
	case r.CalendarDays > 0:
		r.Summary = fmt.Sprintf("The finish slipped by %s, from %s to %s.", days, r.FinishBefore.Words(), r.FinishAfter.Words())
	case r.CalendarDays < 0:
		r.Summary = fmt.Sprintf("The finish came forward by %s, from %s to %s.", days, r.FinishBefore.Words(), r.FinishAfter.Words())
	default:
		r.Summary = fmt.Sprintf("The finish stays on %s.", r.FinishAfter.Words())
	}
	if len(r.Chain) > 0 && r.CalendarDays != 0 {
		sign := float64(r.CalendarDays)
		most := slices.MaxFunc(r.Chain, func(a, b ChainStep) int { return cmp.Compare(sign*a.Added, sign*b.Added) })
		if sign*most.Added > 0 {
			r.Summary += fmt.Sprintf(" The largest part, %s, arose at %s %s (%s).", phrase.Count(math.Abs(most.Added), "working day"), most.Code, most.Name, most.Cause)
		}
	}
}
