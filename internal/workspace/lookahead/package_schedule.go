package lookahead

import (
	"cmp"
	"slices"
	"strings"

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
		plan.Title = cmp.Or(activity.Name, activity.Code)
		plan.Activity = activity.Code
		plan.Location = strings.Join(schedule.Schedule.Path(i), "/")
		plan.Trade = in.Trade
		editor.setCompany(p, in.Company)
		made[i] = p
		byActivity[i] = []string{p.ID}
		result.Added = append(result.Added, p.ID)
	}
	waits := finishToStart(schedule.Schedule)
	for i, p := range made {
		p.Body.Plan.Predecessors = packagesBefore(i, schedule.Schedule, waits, byActivity)
	}
	for _, id := range result.Added {
		editor.settle(editor.byKey[readiness.Key(id)])
	}
	return result, editor.refuseCycle()
}

// finishToStart lists, for each activity, those that must finish before it starts.
func finishToStart(schedule *cpm.Schedule) map[int][]int {
	waits := map[int][]int{}
	for _, link := range schedule.Links {
		if link.Type == cpm.FS && link.Lag >= 0 {
			waits[link.To] = append(waits[link.To], link.From)
		}
	}
	return waits
}

// packagesBefore returns the packages that an activity waits for. It looks through
// milestones, which are no work and so have no package to wait for.
func packagesBefore(activity int, schedule *cpm.Schedule, waits map[int][]int, byActivity map[int][]string) []string {
	var ids []string
	seen := map[int]bool{}
	for queue := slices.Clone(waits[activity]); len(queue) > 0; queue = queue[1:] {
		before := queue[0]
		if seen[before] {
			continue
		}
		seen[before] = true
		ids = append(ids, byActivity[before]...)
		if schedule.Activities[before].Type.Milestone() && len(byActivity[before]) == 0 {
			queue = append(queue, waits[before]...)
		}
	}
	return ids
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
		return nil, refusal.New(refusal.TooLarge, "That is %d activities, and one call takes %d.", len(chosen), most).
			Then("Narrow it with weeks or matching.")
	}
	return chosen, nil
}
