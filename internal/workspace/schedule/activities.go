package schedule

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

func init() {
	read("find_activities", ganttRegion,
		"Finds schedule activities by words, codes, status, dates or float, with their computed dates and float. The closest matches come first.",
		findActivities)
	read("explain_date", ganttRegion,
		"Says why an activity falls when it does: the link, constraint or data date that drives it, what else bears on it and with how much slack, "+
			"the chain of driving work before it, and what waits for it.",
		explainDate)
}

type findInput struct {
	schedules.Query
	Which
	Window
}

// FoundActivities is one page of a search.
type FoundActivities struct {
	Activities []schedules.Activity `json:"activities"`
	Total      int                  `json:"total"`
}

func findActivities(c *action.Call, in findInput) (FoundActivities, error) {
	if s, err := schedules.Current(c); s == nil || err != nil {
		return FoundActivities{}, err
	}
	s, err := schedules.Named(c, in.Of)
	if err != nil {
		return FoundActivities{}, err
	}
	found := s.Search(in.Query)
	out := FoundActivities{Total: len(found)}
	for _, i := range within(in.Window, found) {
		out.Activities = append(out.Activities, s.At(i))
	}
	return out, nil
}

type explainInput struct {
	Activity string `json:"activity" alias:"code" maxLength:"200" doc:"Its code or name."`
	Limit    int    `json:"limit,omitempty" minimum:"1" maximum:"500" default:"3" doc:"How many causes, path steps and successors to list."`
	Which
}

// DateExplained is why an activity has its dates.
type DateExplained struct {
	Summary  string             `json:"summary"`
	Activity schedules.Activity `json:"activity"`

	Calendar       string   `json:"calendar"`
	Constraints    []string `json:"constraints,omitempty"`
	LateStart      cpm.Time `json:"late_start,omitempty"`
	LateFinish     cpm.Time `json:"late_finish,omitempty"`
	FreeFloat      float64  `json:"free_float_days"`
	BaselineStart  cpm.Time `json:"baseline_start,omitempty"`
	BaselineFinish cpm.Time `json:"baseline_finish,omitempty"`

	Causes     []cpm.Cause `json:"causes"`
	Path       []Neighbour `json:"path" doc:"The driving work before it, nearest first."`
	Successors []Neighbour `json:"successors"`
	Downstream int         `json:"downstream" doc:"How many activities wait for it, directly or not."`
}

// A Neighbour is an activity linked to another.
type Neighbour struct {
	Code    string   `json:"code"`
	Name    string   `json:"name"`
	Link    string   `json:"link" doc:"The link's type."`
	Lag     float64  `json:"lag_days,omitempty"`
	Driving bool     `json:"driving,omitempty"`
	Finish  cpm.Time `json:"finish"`
}

func explainDate(c *action.Call, in explainInput) (DateExplained, error) {
	s, err := schedules.Named(c, in.Of)
	if err != nil {
		return DateExplained{}, err
	}
	i, err := s.Resolve(in.Activity)
	if err != nil {
		return DateExplained{}, err
	}
	a, d, window := &s.Schedule.Activities[i], &s.Dates[i], Window{Limit: in.Limit}
	out := DateExplained{
		Summary: s.Explain(i), Activity: s.At(i), Calendar: s.Schedule.CalendarOf(i).Name, FreeFloat: s.Days(i, d.FreeFloat),
		Causes: within(window, s.Causes(i)), Downstream: len(s.Downstream(i)),
	}
	for _, constraint := range a.Constraints {
		if constraint.Type != cpm.Unconstrained {
			out.Constraints = append(out.Constraints, strings.TrimSpace(constraint.Type.String()+" "+constraint.Date.Words()))
		}
	}
	if a.Status != cpm.Complete {
		out.LateStart, out.LateFinish = d.LateStart, d.LateFinish
		path := s.DrivingPath(i)
		for step := len(path) - 1; step > 0 && len(out.Path) < in.Limit; step-- {
			out.Path = append(out.Path, neighbour(s, path[step-1].Activity, path[step].Link))
		}
	}
	for _, link := range within(window, s.Outgoing(i)) {
		out.Successors = append(out.Successors, neighbour(s, s.Schedule.Links[link].To, int(link)))
	}
	baseline, err := s.Baseline(c)
	planned := plannedDates(baseline, a.Code)
	out.BaselineStart, out.BaselineFinish = planned.Start, planned.Finish
	return out, err
}

func neighbour(s *schedules.Schedule, i, link int) Neighbour {
	a := &s.Schedule.Activities[i]
	return Neighbour{
		Code: a.Code, Name: a.Name, Link: s.Schedule.Links[link].Type.String(), Lag: s.LagDays(link), Driving: s.Drives(link), Finish: s.Dates[i].Finish,
	}
}
