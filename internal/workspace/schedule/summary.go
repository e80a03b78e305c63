package schedule

import (
	"cmp"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

func init() {
	read("get_schedule", ganttRegion,
		"Gives the forecast in brief: data date, finish, baseline finish, and the contract milestones with their required dates and float. Start here.",
		getSchedule)
	read("list_schedule_updates", updatesRegion,
		"Lists the imported updates, saying which is current and which the baseline, and the approved changes that make the forecast differ from the current one.",
		listUpdates)
}

// ScheduleSummary is the forecast in brief.
type ScheduleSummary struct {
	Imported bool   `json:"imported" doc:"False until a schedule has been imported."`
	Name     string `json:"name,omitempty"`
	Update   string `json:"update,omitempty" doc:"The current update."`
	Baseline string `json:"baseline,omitempty"`
	Stamp    string `json:"stamp,omitempty" doc:"Changes whenever the forecast does."`

	DataDate       cpm.Time `json:"data_date,omitempty"`
	Finish         cpm.Time `json:"finish,omitempty"`
	BaselineFinish cpm.Time `json:"baseline_finish,omitempty"`
	Activities     int      `json:"activities"`
	Complete       int      `json:"complete"`
	Critical       int      `json:"critical"`

	Completion string              `json:"completion,omitempty" doc:"The milestone that counts as the finish, if a person named one."`
	Milestones []ContractMilestone `json:"milestones"`
	Proposals  []string            `json:"proposals" doc:"Changes to the forecast that wait for a person."`
}

// A ContractMilestone is a date that the contract cares about.
type ContractMilestone struct {
	Code     string   `json:"code"`
	Name     string   `json:"name"`
	Forecast cpm.Time `json:"forecast"`
	Baseline cpm.Time `json:"baseline,omitempty"`
	Due      cpm.Time `json:"due,omitempty"`
	Float    float64  `json:"float_days"`
	Reached  bool     `json:"reached,omitempty"`
}

func getSchedule(c *action.Call, _ action.None) (ScheduleSummary, error) {
	s, err := schedules.Current(c)
	if s == nil || err != nil {
		return ScheduleSummary{}, err
	}
	baseline, err := s.Baseline(c)
	if err != nil {
		return ScheduleSummary{}, err
	}
	out := ScheduleSummary{
		Imported: true, Name: cmp.Or(s.Schedule.Name, s.Schedule.Code), Update: s.Update.ID, Baseline: s.Setup.Baseline, Stamp: s.Stamp,
		DataDate: s.Schedule.Now(), Finish: s.Finish, Activities: len(s.Dates),
		Completion: s.Setup.Contract.Completion, Milestones: contractMilestones(s, baseline),
	}
	if baseline != nil {
		out.BaselineFinish = baseline.Finish
	}
	for i, d := range s.Dates {
		if s.Schedule.Activities[i].Status == cpm.Complete {
			out.Complete++
		} else if d.Critical || d.Longest {
			out.Critical++
		}
	}
	subject := schedules.Setups.Ref(schedules.SetupID)
	c.About(subject)
	open, err := approval.Proposals.List(c, item.Query{Parent: subject.ID, Statuses: []string{approval.Pending}})
	for _, proposal := range open {
		out.Proposals = append(out.Proposals, proposal.ID)
	}
	return out, err
}

// plannedDates returns an activity's dates in the baseline. They are zero if
// there is no baseline, or the activity is not in it.
func plannedDates(baseline *cpm.Result, code string) cpm.Dates {
	if baseline != nil {
		if i, ok := baseline.Find(code); ok {
			return baseline.Dates[i]
		}
	}
	return cpm.Dates{}
}

func contractMilestones(s *schedules.Schedule, baseline *cpm.Result) []ContractMilestone {
	const most = 30
	var all []ContractMilestone
	for i := range s.Dates {
		if !s.Setup.Contract.Holds(s.Result, i) {
			continue
		}
		a := s.At(i)
		all = append(all, ContractMilestone{
			Code:     a.Code,
			Name:     a.Name,
			Forecast: a.Finish,
			Baseline: plannedDates(baseline, a.Code).Finish,
			Due:      impact.Due(s.Result, i),
			Float:    a.Float,
			Reached:  s.Schedule.Activities[i].Status == cpm.Complete,
		})
	}
	slices.SortStableFunc(all, func(a, b ContractMilestone) int { return cmp.Compare(a.Forecast, b.Forecast) })
	return all[max(len(all)-most, 0):]
}

// An UpdateRow is an imported schedule.
type UpdateRow struct {
	ID         string    `json:"update"`
	Name       string    `json:"name"`
	FileName   string    `json:"file_name"`
	Format     string    `json:"format" enum:"xer,pmxml,mspdi,list"`
	DataDate   cpm.Time  `json:"data_date"`
	Finish     cpm.Time  `json:"finish"`
	Activities int       `json:"activities"`
	Current    bool      `json:"current,omitempty"`
	Baseline   bool      `json:"baseline,omitempty"`
	Imported   time.Time `json:"imported"`
	Notes      []string  `json:"notes,omitempty" doc:"What the import assumed or left out."`
}

func updateRow(update *item.Item[schedules.Update], setup schedules.Setup) UpdateRow {
	body := update.Body
	return UpdateRow{
		ID:         update.ID,
		Name:       body.Name,
		FileName:   body.FileName,
		Format:     string(body.Format),
		DataDate:   body.DataDate,
		Finish:     body.Finish,
		Activities: body.Activities,
		Current:    setup.Current == update.ID,
		Baseline:   setup.Baseline == update.ID,
		Imported:   update.Created,
		Notes:      body.Notes,
	}
}

// A ForecastChangeRow is an approved change.
type ForecastChangeRow struct {
	ID       string               `json:"id"`
	Title    string               `json:"title"`
	Origin   item.Ref             `json:"origin"`
	Status   string               `json:"status" enum:"in_force,absorbed,overtaken,withdrawn"`
	Why      string               `json:"why,omitempty"`
	Summary  string               `json:"summary" doc:"What it did when it was applied."`
	Previous []schedules.Activity `json:"previous" doc:"Its activities as they were before."`
	By       access.Author        `json:"by"`
	Applied  time.Time            `json:"applied"`
	Version  int                  `json:"version"`
}

// UpdateList is the history of the schedule, newest first.
type UpdateList struct {
	Updates      []UpdateRow         `json:"updates"`
	Changes      []ForecastChangeRow `json:"changes"`
	TotalUpdates int                 `json:"total_updates"`
	TotalChanges int                 `json:"total_changes"`
}

func listUpdates(c *action.Call, in Window) (UpdateList, error) {
	setup, err := schedules.Setups.Find(c, schedules.SetupID)
	if setup == nil || err != nil {
		return UpdateList{}, err
	}
	updates, err := schedules.Updates.List(c, item.Query{})
	if err != nil {
		return UpdateList{}, err
	}
	changes, err := schedules.Changes.List(c, item.Query{})
	slices.Reverse(updates)
	slices.Reverse(changes)
	out := UpdateList{TotalUpdates: len(updates), TotalChanges: len(changes)}
	for _, update := range within(in, updates) {
		out.Updates = append(out.Updates, updateRow(update, setup.Body))
	}
	for _, change := range within(in, changes) {
		body := change.Body
		out.Changes = append(out.Changes, ForecastChangeRow{
			ID: change.ID, Title: body.Title, Origin: body.Origin, Status: body.Status, Why: body.Why, Summary: body.Summary,
			Previous: body.Previous, By: change.Author, Applied: change.Created, Version: change.Version,
		})
	}
	return out, err
}
