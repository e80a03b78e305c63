package lookahead

import (
	"cmp"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "add_packages_from_schedule",
		Description: "Make a package for each unfinished schedule activity that has none: those named, or all in the next weeks. Each follows its activity's dates and finish-to-start links. A person then adds its drawings and inspections.",
		Effect:      action.Adds,
		Roles:       planners,
		Pages:       onBoard,
	}, addFromSchedule)
}

// A programme is the project's forecast, which may be nil, in the project's zone.
type programme struct {
	forecast *schedules.Schedule
	zone     *time.Location
}

func loadProgramme(c *action.Call, at time.Time) (programme, error) {
	forecast, err := schedules.AsOf(c, at)
	return programme{forecast, c.Location()}, err
}

// days gives an activity's first and last day.
func (p programme) days(code string) (Span, bool) {
	if p.forecast == nil {
		return Span{}, false
	}
	return p.daysIn(p.forecast.Result, code)
}

func (p programme) daysIn(result *cpm.Result, code string) (Span, bool) {
	i, found := result.Find(code)
	if !found || code == "" {
		return Span{}, false
	}
	dates := result.Dates[i]
	first := dates.Start.Day()
	return Span{first.Start().In(p.zone), max(first, dates.Finish.FinishDay()).Start().In(p.zone)}, true
}

// baseline is the start first planned: the package's own, or its activity's.
func (s *site) baseline(p *item.Item[Package]) (time.Time, error) {
	if !p.Body.Plan.Start.IsZero() || s.schedule.forecast == nil {
		return p.Body.Plan.Start, nil
	}
	baseline, err := s.schedule.forecast.Baseline(s.c)
	if baseline == nil {
		return time.Time{}, err
	}
	days, _ := s.schedule.daysIn(baseline, p.Body.Plan.Activity)
	return days.Start, nil
}

// downstream gives the keys of the activities that wait for one, directly or not.
func (p programme) downstream(code string) map[string]bool {
	keys := map[string]bool{}
	if _, found := p.days(code); found {
		i, _ := p.forecast.Find(code)
		for _, later := range p.forecast.Downstream(i) {
			keys[readiness.Key(p.forecast.Schedule.Activities[later].Code)] = later != i
		}
	}
	return keys
}

type fromScheduleInput struct {
	Activities []string `json:"activities,omitempty" maxItems:"500" doc:"Their codes. If left out, all that run in the weeks given."`
	Weeks      int      `json:"weeks,omitempty" minimum:"1" maximum:"12" doc:"6 if left out."`
	Matching   string   `json:"matching,omitempty" maxLength:"200" doc:"Only activities whose code, name or WBS holds these words."`
	Trade      string   `json:"trade,omitempty" maxLength:"100" doc:"Given to each new package."`
	Company    string   `json:"company,omitempty" maxLength:"200" doc:"Given to each new package."`
}

// FromSchedule says which packages were made.
type FromSchedule struct {
	Added    []string `json:"added"`
	Existing int      `json:"existing" doc:"Activities that had a package already."`
}

func addFromSchedule(c *action.Call, in fromScheduleInput) (FromSchedule, error) {
	var result FromSchedule
	schedule, err := schedules.Require(c)
	if err != nil {
		return result, err
	}
	chosen, err := in.choose(c, schedule)
	if err != nil {
		return result, err
	}
	editor, err := newPackageEditor(c)
	if err != nil {
		return result, err
	}
	byActivity := map[int][]string{}
	for _, p := range editor.all {
		if i, found := schedule.Find(p.Body.Plan.Activity); found && !p.Body.Archived {
			byActivity[i] = append(byActivity[i], p.ID)
		}
	}
	made := map[int]*item.Item[Package]{}
	for _, i := range chosen {
		if len(byActivity[i]) > 0 {
			result.Existing++
			continue
		}
		p, err := editor.create("")
		if err != nil {
			return result, err
		}
		activity, plan := &schedule.Schedule.Activities[i], &p.Body.Plan
		plan.Title, plan.Activity, plan.Location = cmp.Or(activity.Name, activity.Code), activity.Code, strings.Join(schedule.Schedule.Path(i), "/")
		plan.Trade, plan.Company = in.Trade, in.Company
		made[i], byActivity[i], result.Added = p, []string{p.ID}, append(result.Added, p.ID)
	}
	for _, link := range schedule.Schedule.Links {
		if p := made[link.To]; p != nil && link.Type == cpm.FS && link.Lag >= 0 {
			p.Body.Plan.Predecessors = append(p.Body.Plan.Predecessors, byActivity[link.From]...)
		}
	}
	for _, id := range result.Added {
		editor.settle(editor.byKey[readiness.Key(id)])
	}
	return result, editor.refuseCycle()
}

func (in fromScheduleInput) choose(c *action.Call, schedule *schedules.Schedule) ([]int, error) {
	const most = 2000
	var chosen []int
	for _, code := range in.Activities {
		i, err := schedule.Resolve(code)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, i)
	}
	if len(chosen) > 0 {
		return chosen, nil
	}
	until := mondayOf(c, c.Now).AddDate(0, 0, 7*cmp.Or(in.Weeks, 6))
	for _, i := range schedule.Search(schedules.Query{Text: in.Matching, Status: "open"}) {
		kind := schedule.Schedule.Activities[i].Type
		if !kind.Milestone() && !kind.Spans() && schedule.Dates[i].Start.In(c.Location()).Before(until) {
			chosen = append(chosen, i)
		}
	}
	if len(chosen) > most {
		return nil, refusal.New(refusal.TooLarge, "That is %d activities, and one call takes %d.", len(chosen), most).Then("Narrow it with weeks or matching.")
	}
	return chosen, nil
}
