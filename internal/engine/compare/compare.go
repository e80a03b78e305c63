// Package compare sets two schedules side by side, matched by activity code,
// and a file's stored dates beside the computed ones.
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

// A Report says how a later schedule differs from an earlier one.
type Report struct {
	Summary      string   `json:"summary"`
	FinishBefore cpm.Time `json:"finish_before"`
	FinishAfter  cpm.Time `json:"finish_after"`
	CalendarDays int      `json:"calendar_days"`
	WorkingDays  float64  `json:"working_days" doc:"The same slip on the project's calendar. The chain and the slips are in working days."`

	Chain []ChainStep `json:"chain" doc:"The later schedule's driving path, and where along it time was lost or won."`
	Slips []Slip      `json:"slips" doc:"Activities whose finish moved, the furthest first."`
	Edits []Edit      `json:"edits" doc:"What the scheduler changed."`
}

// A Slip is an activity's finish in both schedules.
type Slip struct {
	Code      string   `json:"code"`
	Name      string   `json:"name"`
	Milestone bool     `json:"milestone,omitempty"`
	Before    cpm.Time `json:"before"`
	After     cpm.Time `json:"after"`
	Days      float64  `json:"days" doc:"Working days; negative is earlier."`
}

// A ChainStep is an activity on the driving path.
type ChainStep struct {
	Code  string  `json:"code"`
	Name  string  `json:"name"`
	Slip  float64 `json:"slip_days" doc:"Working days by which it finishes later."`
	Added float64 `json:"added_days" doc:"How much of that arose here and not before it."`
	Cause string  `json:"cause,omitempty"`
}

// An Edit is one change of input.
type Edit struct {
	Kind   string `json:"kind" enum:"added,removed,duration,logic,constraint,calendar,progress,name,setting"`
	Code   string `json:"code,omitempty"`
	Name   string `json:"name,omitempty"`
	Detail string `json:"detail"`
}

// Related reports whether two schedules share most of the smaller one's activities.
func Related(a, b *cpm.Result) bool {
	shared := 0
	for i := range b.Schedule.Activities {
		if _, ok := a.Find(b.Schedule.Activities[i].Code); ok {
			shared++
		}
	}
	return 2*shared > min(len(a.Dates), len(b.Dates))
}

type comparer struct {
	before, after *cpm.Result
	report        *Report
	causes        map[string][]string // by activity code
}

// Schedules compares two computed schedules.
func Schedules(before, after *cpm.Result) *Report {
	report := &Report{
		FinishBefore: before.Finish, FinishAfter: after.Finish, CalendarDays: int(after.Finish.FinishDay() - before.Finish.FinishDay()),
		WorkingDays: after.Days(cpm.None, after.Calendar(cpm.None).Work(before.Finish, after.Finish)),
		Chain:       []ChainStep{}, Slips: []Slip{}, Edits: []Edit{},
	}
	c := &comparer{before: before, after: after, report: report, causes: map[string][]string{}}
	c.settings()
	for i := range after.Dates {
		c.activity(i)
	}
	for j := range before.Dates {
		a := &before.Schedule.Activities[j]
		if _, kept := after.Find(a.Code); !kept {
			c.edit("removed", a, "removed")
		}
	}
	slices.SortStableFunc(report.Slips, func(a, b Slip) int { return cmp.Compare(math.Abs(b.Days), math.Abs(a.Days)) })
	c.chain()
	c.summarise()
	return report
}

func (c *comparer) edit(kind string, a *cpm.Activity, format string, args ...any) {
	detail := fmt.Sprintf(format, args...)
	c.report.Edits = append(c.report.Edits, Edit{Kind: kind, Code: a.Code, Name: a.Name, Detail: detail})
	if kind != "name" && kind != "progress" {
		c.causes[a.Code] = append(c.causes[a.Code], detail)
	}
}

func (c *comparer) settings() {
	was, is, none := c.before.Schedule, c.after.Schedule, &cpm.Activity{}
	for _, setting := range [][3]string{
		{"data date", was.Now().Words(), is.Now().Words()},
		{"Must Finish By", was.MustFinish.Words(), is.MustFinish.Words()},
		{"out-of-sequence progress", was.Options.Progress.String(), is.Options.Progress.String()},
		{"lag calendar", was.Options.LagCalendar.String(), is.Options.LagCalendar.String()},
	} {
		if setting[1] != setting[2] {
			c.edit("setting", none, "%s: %s → %s", setting[0], cmp.Or(setting[1], "none"), cmp.Or(setting[2], "none"))
		}
	}
	for i := range is.Calendars {
		d := &is.Calendars[i]
		// P6 lets a project's calendar share the name of a global one.
		known, unchanged := false, false
		for j := range was.Calendars {
			if was.Calendars[j].Name == d.Name {
				known, unchanged = true, unchanged || was.Calendars[j].SameTimes(d)
			}
		}
		if known && !unchanged {
			c.edit("calendar", none, "the working times of “%s” changed", d.Name)
		}
	}
}

func (c *comparer) slip(i, j int) float64 {
	return c.after.Days(i, c.after.Calendar(i).Work(c.before.Dates[j].Finish, c.after.Dates[i].Finish))
}

func (c *comparer) activity(i int) {
	is := &c.after.Schedule.Activities[i]
	j, existed := c.before.Find(is.Code)
	if !existed {
		c.edit("added", is, "added, with %s", phrase.Count(c.after.Days(i, is.Original), "day"))
		return
	}
	was := &c.before.Schedule.Activities[j]
	if days := c.slip(i, j); days != 0 {
		c.report.Slips = append(c.report.Slips, Slip{
			Code: is.Code, Name: is.Name, Milestone: is.Type.Milestone(), Before: c.before.Dates[j].Finish, After: c.after.Dates[i].Finish, Days: days,
		})
	}
	if was.Name != is.Name {
		c.edit("name", is, "renamed from “%s”", was.Name)
	}
	switch {
	case is.Type.Spans():
	case was.Original != is.Original:
		c.edit("duration", is, "duration %g → %s", c.before.Days(j, was.Original), phrase.Count(c.after.Days(i, is.Original), "day"))
	case is.Remaining > was.Remaining || (is.Remaining < was.Remaining && c.after.Schedule.Now() == c.before.Schedule.Now()):
		c.edit("duration", is, "remaining %g → %s", c.before.Days(j, was.Remaining), phrase.Count(c.after.Days(i, is.Remaining), "day"))
	}
	if from, to := c.before.Schedule.CalendarOf(j).Name, c.after.Schedule.CalendarOf(i).Name; from != to {
		c.edit("calendar", is, "calendar “%s” → “%s”", from, to)
	}
	if was.Constraints != is.Constraints {
		c.edit("constraint", is, "constraint %s → %s", constraintWords(was), constraintWords(is))
	}
	c.progress(was, is)
	c.links(i, j)
}

func constraintWords(a *cpm.Activity) string {
	var words []string
	for _, c := range a.Constraints {
		if c.Type != cpm.Unconstrained {
			words = append(words, strings.TrimSpace(c.Type.String()+" "+c.Date.Words()))
		}
	}
	return cmp.Or(strings.Join(words, " and "), "none")
}

func (c *comparer) progress(was, is *cpm.Activity) {
	for _, actual := range []struct {
		name     string
		from, to cpm.Time
	}{{"start", was.ActualStart, is.ActualStart}, {"finish", was.ActualFinish, is.ActualFinish}} {
		switch actual.from {
		case actual.to:
		case 0:
			c.edit("progress", is, "%sed on %s", actual.name, actual.to.Words())
		default:
			c.edit("progress", is, "actual %s rewritten: %s → %s", actual.name, actual.from.Words(), cmp.Or(actual.to.Words(), "none"))
		}
	}
}

// links compares the links into an activity.
func (c *comparer) links(i, j int) {
	describe := func(r *cpm.Result, activity int) (names []string, lags map[string]float64) {
		lags = map[string]float64{}
		for _, link := range r.Incoming(activity) {
			l := r.Schedule.Links[link]
			name := fmt.Sprintf("%s from %s", l.Type, r.Schedule.Activities[l.From].Code)
			names, lags[name] = append(names, name), r.LagDays(int(link))
		}
		return names, lags
	}
	a := &c.after.Schedule.Activities[i]
	oldNames, oldLags := describe(c.before, j)
	newNames, newLags := describe(c.after, i)
	for _, name := range newNames {
		if lag, existed := oldLags[name]; !existed {
			c.edit("logic", a, "new link %s", name)
		} else if lag != newLags[name] {
			c.edit("logic", a, "lag of %s: %g → %s", name, lag, phrase.Count(newLags[name], "day"))
		}
	}
	for _, name := range oldNames {
		if _, kept := newLags[name]; !kept {
			c.edit("logic", a, "link %s removed", name)
		}
	}
}
