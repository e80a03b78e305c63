package schedules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/mitigation"
	"github.com/holdpoint/holdpoint/internal/engine/risk"
)

// Pending is provided by a module to list the changes that it is considering,
// such as the options of open decisions, so that they can be tried together.
type Pending func(*action.Call) ([]impact.Change, error)

// Impact tries changes together and saves nothing. A faulty change is a refusal.
func (s *Schedule) Impact(changes ...impact.Change) (*impact.Analysis, error) {
	analysis, err := impact.Analyse(s.Result, s.Setup.Contract, changes...)
	return analysis, refuse(err)
}

// With returns the schedule as it would be with the changes.
func (s *Schedule) With(changes ...impact.Change) (*Schedule, error) {
	changed := *s
	var err error
	if len(changes) > 0 {
		changed.Stamp = ""
		changed.Result, _, err = impact.Apply(s.Result, changes...)
	}
	return &changed, refuse(err)
}

// completion returns the code of the open completion milestone, or "" for the project's finish.
func (s *Schedule) completion() string {
	if _, err := s.Target(s.Setup.Contract.Completion); err == nil {
		return s.Setup.Contract.Completion
	}
	return ""
}

// Mitigate finds the cheapest way to win days, after any changes are made.
func (s *Schedule) Mitigate(c *action.Call, request mitigation.Request, changes ...impact.Change) (*mitigation.Plan, error) {
	changed, err := s.With(changes...)
	if err != nil {
		return nil, err
	}
	request.Milestone, request.Currency = cmp.Or(request.Milestone, s.completion()), c.Project.Currency
	plan, err := mitigation.Cheapest(c.Context(), changed.Result, request)
	return plan, cmp.Or(c.Context().Err(), refuse(err))
}

// RiskModel returns the project's own model, less what names activities that are gone, or else the usual one.
func (s *Schedule) RiskModel() risk.Model {
	if s.Setup.Risk == nil {
		return risk.Usual()
	}
	gone := func(code string) bool {
		_, ok := s.Find(code)
		return !ok
	}
	model := *s.Setup.Risk
	model.Ranges = slices.DeleteFunc(slices.Clone(model.Ranges), func(r risk.Range) bool { return gone(r.Activity) })
	model.Events = slices.Clone(model.Events)
	for i := range model.Events {
		model.Events[i].Activities = slices.DeleteFunc(slices.Clone(model.Events[i].Activities), gone)
	}
	return model
}

// Risk simulates the finish with any changes made, under the project's model.
// It is seeded, so that options are compared on the same luck, and takes a
// fraction of a second: larger schedules get fewer runs.
func (s *Schedule) Risk(c *action.Call, changes ...impact.Change) (*risk.Report, error) {
	const effort, fewest, most = 2_000_000, 200, 2000
	return s.Simulate(c, risk.Settings{Model: s.RiskModel(), Runs: min(max(effort/len(s.Dates), fewest), most)}, changes...)
}

// Simulate is Risk with settings of the caller's. The milestone and date default to the contract's.
func (s *Schedule) Simulate(c *action.Call, settings risk.Settings, changes ...impact.Change) (*risk.Report, error) {
	const mostEffort = 500_000_000
	if settings.Runs*len(s.Dates) > mostEffort {
		return nil, refusal.New(refusal.TooLarge, "A schedule of %d activities takes at most %d runs.", len(s.Dates), mostEffort/len(s.Dates))
	}
	changed, err := s.With(changes...)
	if err != nil {
		return nil, err
	}
	settings.Milestone = cmp.Or(settings.Milestone, s.completion())
	target, found := s.Find(settings.Milestone)
	if !found {
		target = cpm.None
	}
	settings.Date = cmp.Or(settings.Date, impact.Due(s.Result, target))
	report, err := risk.Simulate(c.Context(), changed.Result, settings)
	return report, cmp.Or(c.Context().Err(), refuse(err))
}

// Facts returns the dates of some activities, as evidence for a proposal.
// An update that leaves those dates alone leaves the approval standing.
func (s *Schedule) Facts(codes ...string) []approval.Fact {
	facts := make([]approval.Fact, len(codes))
	for i, code := range codes {
		facts[i] = approval.Fact{Name: "Dates of " + code, Value: "not in the schedule"}
		if a, ok := s.Activity(code); ok {
			facts[i].Value = fmt.Sprintf("%s to %s", a.Start.Words(), a.Finish.Words())
		}
	}
	return facts
}
