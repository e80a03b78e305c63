package schedule

import (
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

func init() {
	action.Define(Module, action.Spec{
		Name: "get_gantt", Description: "Gives a whole schedule in columns, for drawing.",
		Effect: action.Reads, Roles: access.Insiders, Unlisted: true,
	}, getGantt)
}

// Gantt is a schedule in columns, which at 50,000 activities is a third the
// size of rows. Times are minutes since 1970 on the wall clock; zero is none.
type Gantt struct {
	DataDate int64 `json:"data_date"`
	// DaysOff lists the default calendar's idle days within the schedule, as days since 1970.
	DaysOff []int `json:"days_off"`

	Headings   GanttHeadings   `json:"headings"`
	Activities GanttActivities `json:"activities"`
	// Links has four numbers a link: predecessor, successor, type (FS, SS, FF, SF), and 1 if it drives.
	Links []int `json:"links"`
}

// GanttHeadings is the WBS, parents first.
type GanttHeadings struct {
	Name   []string `json:"name"`
	Parent []int    `json:"parent"`
	Start  []int64  `json:"start"`
	Finish []int64  `json:"finish"`
}

// GanttActivities has one entry an activity in each column.
type GanttActivities struct {
	Code           []string  `json:"code"`
	Name           []string  `json:"name"`
	Heading        []int     `json:"heading"`
	Flags          []int     `json:"flags" doc:"1 milestone, 2 started, 4 finished, 8 critical, 16 longest path, 32 spans other work, 64 added by a change."`
	Start          []int64   `json:"start"`
	Resume         []int64   `json:"resume" doc:"Where the remaining work of a started activity begins."`
	Finish         []int64   `json:"finish"`
	BaselineStart  []int64   `json:"baseline_start"`
	BaselineFinish []int64   `json:"baseline_finish"`
	Remaining      []float64 `json:"remaining_days"`
	Float          []float64 `json:"float_days"`
}

func unixMinutes(t cpm.Time) int64 {
	if t == 0 {
		return 0
	}
	return int64(t - calendar.Date(1970, 1, 1, 0, 0))
}

func getGantt(c *action.Call, in Which) (Gantt, error) {
	s, err := schedules.Named(c, in.Of)
	if err != nil {
		return Gantt{}, err
	}
	baseline, err := s.Baseline(c)
	if err != nil {
		return Gantt{}, err
	}
	out := Gantt{DataDate: unixMinutes(s.Schedule.Now()), DaysOff: daysOff(s)}
	for i, span := range s.Headings() {
		h, node := &out.Headings, s.Schedule.WBS[i]
		h.Name = append(h.Name, node.Name)
		h.Parent = append(h.Parent, node.Parent)
		h.Start = append(h.Start, unixMinutes(span.Start))
		h.Finish = append(h.Finish, unixMinutes(span.Finish))
	}
	for i := range s.Dates {
		out.Activities.add(s, i, baseline)
	}
	for i, link := range s.Schedule.Links {
		out.Links = append(out.Links, link.From, link.To, int(link.Type), bits(s.Drives(i)))
	}
	return out, nil
}

func (g *GanttActivities) add(s *schedules.Schedule, i int, baseline *cpm.Result) {
	a, d := &s.Schedule.Activities[i], &s.Dates[i]
	planned := plannedDates(baseline, a.Code)
	var resume cpm.Time
	if a.Status == cpm.InProgress {
		resume = d.EarlyStart
	}
	started, finished := a.Status != cpm.NotStarted, a.Status == cpm.Complete
	addedByChange := i >= s.Update.Body.Activities

	g.Code = append(g.Code, a.Code)
	g.Name = append(g.Name, a.Name)
	g.Heading = append(g.Heading, a.WBS)
	g.Flags = append(g.Flags, bits(a.Type.Milestone(), started, finished, d.Critical, d.Longest, a.Type.Spans(), addedByChange))
	g.Start = append(g.Start, unixMinutes(d.Start))
	g.Resume = append(g.Resume, unixMinutes(resume))
	g.Finish = append(g.Finish, unixMinutes(d.Finish))
	g.BaselineStart = append(g.BaselineStart, unixMinutes(planned.Start))
	g.BaselineFinish = append(g.BaselineFinish, unixMinutes(planned.Finish))
	g.Remaining = append(g.Remaining, s.Days(i, d.Remaining))
	g.Float = append(g.Float, s.Days(i, d.TotalFloat))
}

// bits packs flags, the first lowest.
func bits(flags ...bool) int {
	packed := 0
	for i, on := range flags {
		if on {
			packed |= 1 << i
		}
	}
	return packed
}

func daysOff(s *schedules.Schedule) []int {
	const margin, longest = 60, 30 * 365
	first := s.Schedule.Now().Day()
	for i := range s.Dates {
		first = min(first, s.Dates[i].Start.Day())
	}
	last, days := s.Finish.Day()+margin, &s.Schedule.Calendars[s.Schedule.Calendar]
	var off []int
	for day := max(first-margin, last-longest); day <= last; day++ {
		if len(days.On(day)) == 0 {
			off = append(off, int(unixMinutes(day.Start())/int64(calendar.FullDay)))
		}
	}
	return off
}
