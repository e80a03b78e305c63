// Package schedule is the Schedule workspace: it imports and exports the
// project's schedule, explains its dates, compares updates, tries changes, and
// assesses risk and health. The dates themselves come from package cpm.
package schedule

import (
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

const (
	pageID = "schedule"

	ganttRegion    = "gantt"
	updatesRegion  = "updates"
	whatIfRegion   = "what_if"
	analysisRegion = "analysis"
)

// Module declares the workspace.
var Module = &action.Module{
	Name:  "schedule",
	Title: "Schedule",
	Prompt: "Answer questions about time from the server's critical-path engine, never by adding days yourself. " +
		"Start with get_schedule, look codes up with find_activities, and ask explain_date why something falls when it does. " +
		"try_schedule_change saves nothing; try open changes together, since each may fit the float alone. " +
		"Only a person approves a change to the forecast or names the baseline.",
	Pages: []action.Page{{
		ID:      pageID,
		Title:   "Schedule",
		Purpose: "The Gantt chart, the baseline and updates, time impact, mitigation, risk and the DCMA checks.",
		Path:    "schedule",
		Also:    []string{schedules.Setups.Name, schedules.Updates.Name, schedules.Changes.Name},
		Roles:   access.Insiders,
		Regions: []action.Region{
			{ID: ganttRegion, Title: "Activities"},
			{ID: updatesRegion, Title: "Updates and export"},
			{ID: whatIfRegion, Title: "What if"},
			{ID: analysisRegion, Title: "Risk and health"},
		},
	}},
}

func init() {
	Module.Provide(action.Overview(overview))
	Module.Provide(action.Searcher(search))
}

// read declares an action that only looks. Subcontractors see their own
// packages' dates in the lookahead, and not the whole schedule.
func read[In, Out any](name, region, description string, handler func(*action.Call, In) (Out, error)) {
	action.Define(Module, action.Spec{Name: name, Description: description, Effect: action.Reads, Roles: access.Insiders, Region: region}, handler)
}

// Which is the part of an input that picks a schedule.
type Which struct {
	Of string `json:"of,omitempty" maxLength:"200" doc:"forecast, baseline, update (the current one), or an update's id."`
}

// Window is the part of an input that walks a long list.
type Window struct {
	Limit int `json:"limit,omitempty" minimum:"1" maximum:"2000" default:"4" doc:"How many to return."`
	Skip  int `json:"skip,omitempty" alias:"offset" minimum:"0" doc:"How many to pass over first."`
}

func within[T any](w Window, all []T) []T {
	rest := all[min(w.Skip, len(all)):]
	return rest[:min(w.Limit, len(rest))]
}

// visible returns the forecast, or nil if there is none that the caller may see.
func visible(c *action.Call) (*schedules.Schedule, error) {
	if !c.Actor.Role.Among(access.Insiders...) {
		return nil, nil //nolint:nilnil // nothing to show is no fault
	}
	return schedules.Current(c)
}

func overview(c *action.Call) ([]action.Tile, error) {
	s, err := visible(c)
	if s == nil || err != nil {
		return nil, err
	}
	baseline, err := s.Baseline(c)
	tile := action.Tile{Label: "Forecast finish", Value: s.Finish.Format("2006-01-02"), Format: "date", Page: "schedule", Detail: "no baseline"}
	if baseline != nil {
		switch late := int(s.Finish.FinishDay() - baseline.Finish.FinishDay()); {
		case late > 0:
			tile.Detail, tile.Alert = phrase.Count(late, "day")+" after the baseline", true
		case late < 0:
			tile.Detail = phrase.Count(-late, "day") + " before the baseline"
		default:
			tile.Detail = "on the baseline"
		}
	}
	return []action.Tile{tile}, err
}

func search(c *action.Call, query string, limit int) ([]action.Link, error) {
	s, err := visible(c)
	if s == nil || err != nil {
		return nil, err
	}
	var links []action.Link
	for _, i := range within(Window{Limit: limit}, s.Search(schedules.Query{Text: query})) {
		a := &s.Schedule.Activities[i]
		links = append(links, action.Link{Kind: "activity", ID: a.Code, Title: a.Name, Page: "schedule"})
	}
	return links, nil
}
