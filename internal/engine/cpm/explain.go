package cpm

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// A Cause is one thing that holds an activity's early dates.
type Cause struct {
	Kind     string  `json:"kind" enum:"link,constraint,data_date,project_start,resume,outside,expected_finish,actual,span,delay"`
	Text     string  `json:"text"`
	Date     Time    `json:"date,omitempty" doc:"The date before which this lets nothing happen."`
	Driving  bool    `json:"driving" doc:"Whether this is what the activity waits for."`
	Slack    float64 `json:"slack_days" doc:"Working days by which it could slip before it drove."`
	Activity string  `json:"activity,omitempty" doc:"The predecessor, for a link."`
}

// Causes returns all that bears on an activity's early dates, the driving ones first.
func (r *Result) Causes(i int) []Cause {
	s := r.Schedule
	a := &s.Activities[i]
	switch {
	case a.Status == Complete:
		return []Cause{{Kind: "actual", Text: "it is finished, and these are its actual dates", Date: a.ActualFinish, Driving: true}}
	case a.Type == LevelOfEffort:
		return []Cause{{Kind: "span", Text: "it is level of effort, and stretches between the work that it is linked to", Driving: true}}
	case a.Type == WBSSummary:
		return []Cause{{Kind: "span", Text: "it spans the work under its WBS heading", Driving: true}}
	}
	causes := append(r.linkCauses(i), r.dateCauses(i)...)
	if a.Delay != 0 {
		causes = append(causes, Cause{Kind: "delay", Driving: true, Text: "levelling delayed it by " + phrase.Count(a.Delay.Hours()/24, "calendar day")})
	}
	if expected := s.expectedFinish(a); expected > r.Dates[i].EarlyStart {
		causes = append(causes, Cause{Kind: "expected_finish", Date: expected, Driving: true, Text: "its duration is set by an expected finish on " + expected.Words()})
	}
	slices.SortStableFunc(causes, func(a, b Cause) int {
		if a.Driving != b.Driving {
			if a.Driving {
				return -1
			}
			return 1
		}
		return cmp.Compare(a.Slack, b.Slack)
	})
	return causes
}

func (r *Result) linkCauses(i int) []Cause {
	var causes []Cause
	for _, link := range r.Incoming(i) {
		e := r.edge(link)
		if !e.logic {
			continue
		}
		from := &r.Schedule.Activities[e.from]
		cause := Cause{Kind: "link", Activity: from.Code, Text: r.describe(int(link))}
		if e.forward {
			cause.Date, cause.Slack = r.pass.bound(link), r.Days(i, r.pass.slack(link))
			// Finished work at the data date holds nothing; the data date does.
			cause.Driving = r.pass.drives(link) && (from.Status != Complete || cause.Date > r.Schedule.Now() || r.Schedule.Options.MSProject)
			if cause.Slack < 0 {
				cause.Driving, cause.Text = false, cause.Text+", but a constraint overrules the link"
			}
		} else {
			cause.Text += ", but it has started, so the link no longer holds it"
		}
		causes = append(causes, cause)
	}
	return causes
}

// describe puts a link in words, from its successor's side.
func (r *Result) describe(link int) string {
	l := &r.Schedule.Links[link]
	when := "after"
	if lag := r.LagDays(link); lag > 0 {
		when = phrase.Count(lag, "day") + " after"
	} else if lag < 0 {
		when = phrase.Count(-lag, "day") + " before"
	}
	return fmt.Sprintf("it can %s %s the %s of %s (%s)",
		endName(l.Type.ToStart()), when, endName(l.Type.FromStart()), r.Schedule.Activities[l.From].Label(), l.Type)
}

func endName(start bool) string {
	if start {
		return "start"
	}
	return "finish"
}

func (r *Result) dateCauses(i int) []Cause {
	s := r.Schedule
	a, c, early := &s.Activities[i], r.Calendar(i), r.pass.early[i]
	var causes []Cause
	add := func(kind, text string, date Time, start bool) {
		slack := c.Work(date, early.at(start))
		causes = append(causes, Cause{Kind: kind, Text: text, Date: date, Driving: slack == 0, Slack: r.Days(i, slack)})
	}
	for _, constraint := range a.Constraints {
		if constraint.Type == AsLateAsPossible && a.Status == NotStarted {
			causes = append(causes, Cause{Kind: "constraint", Text: "it is scheduled as late as possible", Driving: true})
		} else if a.bindsTo(constraint) && (constraint.Type.raisesEarlyDates() || s.Options.overrulesLogic(constraint.Type)) {
			add("constraint", fmt.Sprintf("it has the constraint %s %s", constraint.Type, constraint.Date.Words()), constraint.Date, constraint.Type.OnStart())
		}
	}
	for _, link := range s.Outside {
		if link.Activity == i && link.Incoming && link.Date != 0 {
			add("outside", "it waits for "+link.Name, c.Add(link.Date, link.Lag), link.Type.ToStart())
		}
	}
	switch floor := r.earliestStart(i); {
	case floor <= 1:
	case floor == s.DataDate:
		add("data_date", "no remaining work lies before the data date, "+floor.Words(), floor, true)
	case a.Status == InProgress:
		add("resume", "its remaining work goes on from "+floor.Words(), floor, true)
	default:
		add("project_start", "the project starts on "+floor.Words(), floor, true)
	}
	return causes
}

// Explain says in a few sentences why an activity has its dates.
func (r *Result) Explain(i int) string {
	a, d := &r.Schedule.Activities[i], &r.Dates[i]
	var text string
	switch {
	case a.Status == Complete:
		return fmt.Sprintf("%s is finished: it ran from %s to %s.", a.Label(), d.Start.Words(), d.Finish.Words())
	case a.Type.Milestone():
		text = fmt.Sprintf("%s falls on %s", a.Label(), d.Finish.Words())
	case a.Status == InProgress:
		text = fmt.Sprintf("%s started on %s, and its remaining work runs from %s", a.Label(), d.Start.Words(), d.EarlyStart.Words())
	default:
		text = fmt.Sprintf("%s starts on %s", a.Label(), d.Start.Words())
	}
	if causes := r.Causes(i); len(causes) > 0 && causes[0].Driving {
		text += " because " + causes[0].Text
	}
	text += "."
	if !a.Type.Milestone() {
		text += fmt.Sprintf(" With %s on the calendar “%s”, it finishes on %s.",
			phrase.Count(r.Days(i, d.Remaining), "working day"), r.Schedule.CalendarOf(i).Name, d.Finish.Words())
	}
	switch float := r.Days(i, d.TotalFloat); {
	case a.Type.Spans():
	case float < 0:
		text += fmt.Sprintf(" It is %s behind a required date.", phrase.Count(-float, "working day"))
	default:
		text += fmt.Sprintf(" It has %s of float.", phrase.Count(float, "working day"))
	}
	if d.Longest {
		text += " It is on the longest path."
	}
	return text
}
