// Package health runs the DCMA's 14-point assessment of a schedule.
//
// Most checks count unfinished activities, without milestones, level of effort
// and summaries, and the links into them. Days are working days on each
// activity's calendar. A check that lacks what it needs is not assessed, never passed.
package health

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// Verdict is the outcome of a check.
type Verdict string

// The verdicts.
const (
	Pass        Verdict = "pass"
	Fail        Verdict = "fail"
	NotAssessed Verdict = "not_assessed"
)

// A Check is one of the fourteen.
type Check struct {
	Number    int        `json:"number"`
	Name      string     `json:"name"`
	Rule      string     `json:"rule"`
	Verdict   Verdict    `json:"verdict" enum:"pass,fail,not_assessed"`
	Result    string     `json:"result" doc:"The figure in words, or why there is none."`
	Count     float64    `json:"count" doc:"The numerator."`
	Of        float64    `json:"of" doc:"The denominator."`
	Offenders []Offender `json:"offenders"`
}

// An Offender is an activity that counts against a check.
type Offender struct {
	Code   string `json:"code"`
	Name   string `json:"name"`
	Detail string `json:"detail"`
}

// longDays is the DCMA's bound on float and duration: two months.
const longDays = 44

type assessor struct {
	r, baseline *cpm.Result
	s           *cpm.Schedule
	work, links []int
}

// Assess runs the checks. The baseline may be nil.
func Assess(r, baseline *cpm.Result) []Check {
	a := &assessor{r: r, baseline: baseline, s: r.Schedule}
	for i := range a.s.Activities {
		if activity := &a.s.Activities[i]; activity.Open() && !activity.Type.Milestone() {
			a.work = append(a.work, i)
			for _, link := range r.Incoming(i) {
				a.links = append(a.links, int(link))
			}
		}
	}
	checks := []Check{
		a.share("Logic", "At most 5% lack a predecessor or a successor", 0.05, a.work, a.openEnd),
		a.linkShare("Leads", "No link has a negative lag", 0, func(l cpm.Link) bool { return l.Lag < 0 }),
		a.linkShare("Lags", "At most 5% of links have a lag", 0.05, func(l cpm.Link) bool { return l.Lag > 0 }),
		a.linkShare("Relationship types", "At most 10% of links are other than finish-to-start", 0.10, func(l cpm.Link) bool { return l.Type != cpm.FS }),
		a.share("Hard constraints", "At most 5% have a mandatory, On, or On or Before constraint", 0.05, a.work, a.hardConstraint),
		a.share("High float", "At most 5% have over 44 days of float", 0.05, a.work, a.floatWhere(func(days float64) bool { return days > longDays })),
		a.share("Negative float", "None has negative float", 0, a.work, a.floatWhere(func(days float64) bool { return days < 0 })),
		a.share("High duration", "At most 5% last over 44 days", 0.05, a.work, a.highDuration),
		a.invalidDates(), a.resources(), a.missed(), a.criticalPathTest(), a.lengthIndex(), a.executionIndex(),
	}
	for i := range checks {
		checks[i].Number = i + 1
		if checks[i].Offenders == nil {
			checks[i].Offenders = []Offender{}
		}
	}
	return checks
}

func verdict(passes bool) Verdict {
	if passes {
		return Pass
	}
	return Fail
}

func (a *assessor) offender(i int, detail string) Offender {
	return Offender{Code: a.s.Activities[i].Code, Name: a.s.Activities[i].Name, Detail: detail}
}

func (c Check) unassessed(why string) Check {
	return Check{Name: c.Name, Rule: c.Rule, Verdict: NotAssessed, Result: why}
}

// judge passes a check whose offenders are at most a share of so many.
func (c Check) judge(limit float64, of int) Check {
	if of == 0 {
		return c.unassessed("There is nothing to count")
	}
	c.Count, c.Of = float64(len(c.Offenders)), float64(of)
	c.Verdict = verdict(c.Count/c.Of <= limit)
	c.Result = fmt.Sprintf("%d of %d (%.1f%%)", len(c.Offenders), of, 100*c.Count/c.Of)
	return c
}

// share counts the activities for which fault has something to say.
func (a *assessor) share(name, rule string, limit float64, among []int, fault func(int) string) Check {
	c := Check{Name: name, Rule: rule}
	for _, i := range among {
		if detail := fault(i); detail != "" {
			c.Offenders = append(c.Offenders, a.offender(i, detail))
		}
	}
	return c.judge(limit, len(among))
}

func (a *assessor) linkShare(name, rule string, limit float64, offends func(cpm.Link) bool) Check {
	c := Check{Name: name, Rule: rule}
	for _, i := range a.links {
		if link := a.s.Links[i]; offends(link) {
			detail := fmt.Sprintf("%s from %s", link.Type, a.s.Activities[link.From].Code)
			if link.Lag != 0 {
				detail += ", lag " + phrase.Count(a.r.LagDays(i), "day")
			}
			c.Offenders = append(c.Offenders, a.offender(link.To, detail))
		}
	}
	return c.judge(limit, len(a.links))
}

func (a *assessor) openEnd(i int) string {
	// A link to level of effort drives nothing, so it closes no end.
	before := slices.ContainsFunc(a.r.Incoming(i), func(link int32) bool { return !a.s.Activities[a.s.Links[link].From].Type.Spans() })
	after := slices.ContainsFunc(a.r.Outgoing(i), func(link int32) bool { return !a.s.Activities[a.s.Links[link].To].Type.Spans() })
	switch {
	case !before && !after:
		return "no predecessor and no successor"
	case !before:
		return "no predecessor"
	case !after:
		return "no successor"
	default:
		return ""
	}
}

func (a *assessor) hardConstraint(i int) string {
	for _, c := range a.s.Activities[i].Constraints {
		if (c.Type.CapsLateDates() && c.Type != cpm.Deadline) || c.Type == cpm.ManualStart {
			return c.Type.String() + " " + c.Date.Words()
		}
	}
	return ""
}

func (a *assessor) floatWhere(offends func(days float64) bool) func(int) string {
	return func(i int) string {
		if days := a.r.Days(i, a.r.Dates[i].TotalFloat); offends(days) {
			return phrase.Count(days, "day") + " of float"
		}
		return ""
	}
}

// planned returns activity i in the baseline, if it is there.
func (a *assessor) planned(i int) (int, bool) {
	if a.baseline == nil {
		return 0, false
	}
	return a.baseline.Find(a.s.Activities[i].Code)
}

func (a *assessor) highDuration(i int) string {
	days := a.r.Days(i, a.s.Activities[i].Original)
	if j, ok := a.planned(i); ok {
		days = a.baseline.Days(j, a.baseline.Schedule.Activities[j].Original)
	}
	if days > longDays {
		return phrase.Count(days, "day")
	}
	return ""
}

func (a *assessor) resources() Check {
	c := a.share("Resources", "All work has a resource or a cost", 0, a.work, func(i int) string {
		if a.s.Activities[i].Loaded {
			return ""
		}
		return "no resource or cost"
	})
	if !slices.ContainsFunc(a.s.Activities, func(activity cpm.Activity) bool { return activity.Loaded }) {
		return c.unassessed("The schedule is not loaded with resources or costs")
	}
	return c
}
