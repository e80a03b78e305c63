package schedule

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/mitigation"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

func init() {
	read("try_schedule_change", whatIfRegion,
		"Runs a time impact analysis and saves nothing. Each change may add a fragnet of work and lead times, set durations or start dates, "+
			"or shorten and overlap activities. Gives the finish and contract milestones before and after, the float used and the driving path. "+
			"Several changes are tried together, and each alone. A mitigation that buys nothing is said to.",
		tryChange)
	read("list_pending_changes", whatIfRegion,
		"Lists the schedule changes that open decisions are considering, ready to pass to try_schedule_change together.",
		listPending)
	read("find_mitigation", whatIfRegion,
		"Finds the cheapest way to win back working days, given what may be shortened or overlapped and at what price a day. "+
			"It follows the critical path as it moves, and says whether its search was complete. Without levers, it lists the work worth shortening. It saves nothing.",
		findMitigation)
	action.Define(Module, action.Spec{
		Name:        "propose_schedule_change",
		Description: "Proposes a change to the forecast, for a manager or superintendent to approve. The baseline and the imported updates never move.",
		Effect:      action.Adds, Region: whatIfRegion,
	}, proposeChange)
}

type tryInput struct {
	Changes []impact.Change `json:"changes" minItems:"1" maxItems:"20"`
	Risk    bool            `json:"risk,omitempty" doc:"Also simulate P50 and P80, before and after."`
	Path    int             `json:"path_limit,omitempty" minimum:"1" maximum:"40" default:"4" doc:"How many rows of the driving path to give."`
}

// ChangeTried is a time impact analysis.
type ChangeTried struct {
	Impact *impact.Analysis `json:"impact"`
	Risk   *RiskShift       `json:"risk,omitempty"`
}

// RiskShift is the likely finish before and after a change, on the same luck.
type RiskShift struct {
	P50Before cpm.Time `json:"p50_before"`
	P50       cpm.Time `json:"p50"`
	P80Before cpm.Time `json:"p80_before"`
	P80       cpm.Time `json:"p80"`
	Runs      int      `json:"runs"`
}

func tryChange(c *action.Call, in tryInput) (ChangeTried, error) {
	s, err := schedules.Require(c)
	if err != nil {
		return ChangeTried{}, err
	}
	analysis, err := s.Impact(in.Changes...)
	if err != nil {
		return ChangeTried{}, err
	}
	analysis.Abridge(in.Path)
	out := ChangeTried{Impact: analysis}
	if !in.Risk {
		return out, nil
	}
	before, err := s.Risk(c)
	if err != nil {
		return out, err
	}
	after, err := s.Risk(c, in.Changes...)
	if err == nil {
		out.Risk = &RiskShift{P50Before: before.P50, P50: after.P50, P80Before: before.P80, P80: after.P80, Runs: after.Runs}
	}
	return out, err
}

// PendingChanges are what other workspaces are considering.
type PendingChanges struct {
	Changes []impact.Change `json:"changes"`
}

func listPending(c *action.Call, _ action.None) (PendingChanges, error) {
	var out PendingChanges
	for _, list := range action.Parts[schedules.Pending](c.Catalog()) {
		changes, err := list(c)
		if err != nil {
			return out, err
		}
		out.Changes = append(out.Changes, changes...)
	}
	return out, nil
}

type mitigateInput struct {
	Days      int                `json:"days" minimum:"1" maximum:"365" doc:"Working days to win back."`
	Levers    []mitigation.Lever `json:"levers,omitempty" maxItems:"200" doc:"What may be shortened or overlapped, at your own prices. Leave it out to get candidates."`
	Milestone string             `json:"milestone,omitempty" maxLength:"200" doc:"The activity to bring forward. The default is the finish."`
	Changes   []impact.Change    `json:"changes,omitempty" maxItems:"20" doc:"Delays to make first."`
}

func findMitigation(c *action.Call, in mitigateInput) (*mitigation.Plan, error) {
	s, err := schedules.Require(c)
	if err != nil {
		return nil, err
	}
	return s.Mitigate(c, mitigation.Request{Levers: in.Levers, Days: in.Days, Milestone: in.Milestone}, in.Changes...)
}

var forecastChanges = approval.Define(Module, approval.Kind[impact.Change]{
	Name: "schedule_change", Approvers: []access.Role{access.Superintendent}, ApplyOnApproval: true, Watches: schedules.Watches(),
	Evidence: func(c *action.Call, _ item.Ref, change impact.Change) ([]approval.Fact, error) {
		s, err := schedules.Require(c)
		if err != nil {
			return nil, err
		}
		analysis, err := s.Impact(change)
		if err != nil {
			return nil, err
		}
		finish := fmt.Sprintf("%s, from %s", analysis.Finish.After.Words(), analysis.Finish.Before.Words())
		return append(s.Facts(change.Touches()...), approval.Fact{Name: "Finish with the change", Value: finish}), nil
	},
	Apply: func(c *action.Call, p *item.Item[approval.Proposal], change impact.Change) (approval.Outcome, error) {
		applied, err := schedules.Apply(c, schedules.Order{Origin: p.Ref, Title: p.Body.Title, Reason: p.Body.Reason, Change: change})
		if err != nil {
			return approval.Outcome{}, err
		}
		return approval.Outcome{Summary: applied.Body.Summary, Previous: applied.Body.Previous, Made: []item.Ref{applied.Ref}}, nil
	},
})

type proposeInput struct {
	Change impact.Change `json:"change"`
	Reason string        `json:"reason" minLength:"1" maxLength:"2000"`
}

func proposeChange(c *action.Call, in proposeInput) (approval.Ticket, error) {
	s, err := schedules.Require(c)
	if err != nil {
		return approval.Ticket{}, err
	}
	if _, err := s.Impact(in.Change); err != nil {
		return approval.Ticket{}, err
	}
	lines := describe(s, in.Change)
	if len(lines) == 0 {
		return approval.Ticket{}, refusal.New(refusal.InvalidInput, "The change has no steps and no edits.")
	}
	return forecastChanges.Propose(c, approval.Draft[impact.Change]{
		Subject: schedules.Setups.Ref(schedules.SetupID), Operation: in.Change, Reason: in.Reason, Changes: lines,
		Title: cmp.Or(in.Change.Name, "Change the forecast of "+in.Change.Touches()[0]),
	})
}

// describe lists exactly what a change will do.
func describe(s *schedules.Schedule, change impact.Change) []approval.Change {
	var lines []approval.Change
	add := func(code, what string, from func(schedules.Activity) string, to string) {
		a, _ := s.Activity(code)
		lines = append(lines, approval.Change{What: fmt.Sprintf("%s %s: %s", a.Code, a.Name, what), From: from(a), To: to})
	}
	nothing := func(schedules.Activity) string { return "" }
	remaining := func(a schedules.Activity) string { return phrase.Count(a.Remaining, "working day") }
	steps := slices.DeleteFunc(slices.Clone(change.Steps), func(step impact.Step) bool { return step.Days == 0 })
	for _, code := range change.Activities {
		for _, step := range steps {
			unit := "working day"
			if step.Lead {
				unit = "calendar day"
			}
			add(code, fmt.Sprintf("new step %s it", cmp.Or(change.Placement, impact.Before)), nothing, step.Name+", "+phrase.Count(step.Days, unit))
		}
	}
	for _, edit := range change.Durations {
		add(edit.Activity, "remaining duration", remaining, phrase.Count(edit.Days, "working day"))
	}
	for _, edit := range change.Starts {
		add(edit.Activity, "start", func(a schedules.Activity) string { return a.Start.Words() }, "not before "+edit.Date.Words())
	}
	for _, edit := range change.Shorten {
		add(edit.Activity, "remaining duration", remaining, phrase.Count(edit.Days, "working day")+" less")
	}
	for _, edit := range change.Overlap {
		add(edit.Successor, "overlap with "+edit.Predecessor, nothing, phrase.Count(edit.Days, "day")+" more")
	}
	return lines
}
