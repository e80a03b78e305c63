package schedule

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/compare"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/health"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/risk"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

func init() {
	read("simulate_schedule_risk", analysisRegion,
		"Runs a seeded Monte Carlo simulation of the whole network on its calendars: P50, P80, the chance of meeting a date, and what drives it. "+
			"It uses the project's risk model unless given another, and can include changes that are not approved. It saves nothing.",
		simulateRisk)
	read("check_schedule_health", analysisRegion,
		"Runs the DCMA 14-point assessment, by default on the current update. Gives each check's result; name one check to get its rule and offenders.",
		checkHealth)
	read("compare_schedules", updatesRegion,
		"Compares any two of the baseline, the updates and the forecast: which chain moved the finish, what slipped, and what logic, durations or progress changed.",
		compareSchedules)
	read("check_stored_dates", updatesRegion,
		"Lists where the dates stored in an imported file differ from those computed from its logic, with the likely reason, such as levelling.",
		checkStored)
}

type riskInput struct {
	Model     *risk.Model     `json:"model,omitempty" doc:"The default is the project's."`
	Runs      int             `json:"runs,omitempty" minimum:"100" maximum:"100000" doc:"The default is 5,000, or fewer for a very large schedule."`
	Seed      uint32          `json:"seed,omitempty"`
	Milestone string          `json:"milestone,omitempty" maxLength:"200" doc:"The activity to study. The default is the finish."`
	Date      cpm.Time        `json:"date,omitempty" doc:"A date whose chance is wanted. The default is the required date."`
	Changes   []impact.Change `json:"changes,omitempty" maxItems:"20"`
	Chart     bool            `json:"chart,omitempty" doc:"Also give the histogram, and all the drivers."`
}

// RiskSimulated is a simulation and the model behind it.
type RiskSimulated struct {
	Report *risk.Report `json:"report"`
	Model  risk.Model   `json:"model"`
	Own    bool         `json:"own" doc:"False if nobody has set a model, so that the ranges are only a starting assumption."`
}

func simulateRisk(c *action.Call, in riskInput) (RiskSimulated, error) {
	const effort, usualRuns, briefDrivers = 50_000_000, 5000, 5
	s, err := schedules.Require(c)
	if err != nil {
		return RiskSimulated{}, err
	}
	out := RiskSimulated{Model: s.RiskModel(), Own: s.Setup.Risk != nil || in.Model != nil}
	if in.Model != nil {
		out.Model = *in.Model
	}
	settings := risk.Settings{
		Model: out.Model, Runs: cmp.Or(in.Runs, min(usualRuns, effort/len(s.Dates))), Seed: uint64(in.Seed), Milestone: in.Milestone, Date: in.Date,
	}
	if out.Report, err = s.Simulate(c, settings, in.Changes...); err == nil && !in.Chart {
		out.Report.Bins, out.Report.Drivers = nil, within(Window{Limit: briefDrivers}, out.Report.Drivers)
	}
	return out, err
}

type healthInput struct {
	Check int `json:"check,omitempty" minimum:"1" maximum:"14" doc:"The check whose offenders are wanted."`
	Which
	Window
}

// HealthChecked is a DCMA assessment.
type HealthChecked struct {
	Summary   string        `json:"summary"`
	Checks    []HealthRow   `json:"checks"`
	Check     *health.Check `json:"check,omitempty" doc:"The one asked for, with its offenders."`
	Offenders int           `json:"offenders,omitempty" doc:"How many it has in all."`
}

// A HealthRow is one check in brief.
type HealthRow struct {
	Number  int            `json:"number"`
	Name    string         `json:"name"`
	Verdict health.Verdict `json:"verdict" enum:"pass,fail,not_assessed"`
	Result  string         `json:"result"`
}

func checkHealth(c *action.Call, in healthInput) (HealthChecked, error) {
	// The assessment is of the scheduler's own work, so the default is their update.
	s, err := schedules.Named(c, cmp.Or(in.Of, "update"))
	if err != nil {
		return HealthChecked{}, err
	}
	baseline, err := s.Baseline(c)
	if err != nil {
		return HealthChecked{}, err
	}
	var out HealthChecked
	counts := map[health.Verdict]int{}
	for _, check := range health.Assess(s.Result, baseline) {
		counts[check.Verdict]++
		out.Checks = append(out.Checks, HealthRow{Number: check.Number, Name: check.Name, Verdict: check.Verdict, Result: check.Result})
		if check.Number == in.Check {
			out.Offenders, check.Offenders = len(check.Offenders), within(in.Window, check.Offenders)
			out.Check = &check
		}
	}
	out.Summary = fmt.Sprintf("%s: %d passed, %d failed, %d not assessed.", s.Update.ID, counts[health.Pass], counts[health.Fail], counts[health.NotAssessed])
	return out, nil
}

type compareInput struct {
	From string `json:"from,omitempty" maxLength:"200" doc:"The earlier one: baseline (the default), update, forecast, or an update's id."`
	To   string `json:"to,omitempty" maxLength:"200" doc:"The later one. The default is the forecast."`
	Kind string `json:"kind,omitempty" enum:"added,removed,duration,logic,constraint,calendar,progress,name,setting" doc:"Only edits of this kind."`
	Window
}

// SchedulesCompared is one page of a comparison.
type SchedulesCompared struct {
	Report *compare.Report `json:"report"`
	Slips  int             `json:"total_slips"`
	Edits  map[string]int  `json:"total_edits" doc:"By kind."`
}

func compareSchedules(c *action.Call, in compareInput) (SchedulesCompared, error) {
	from, err := schedules.Named(c, cmp.Or(in.From, "baseline"))
	if err != nil {
		return SchedulesCompared{}, err
	}
	to, err := schedules.Named(c, in.To)
	if err != nil {
		return SchedulesCompared{}, err
	}
	report := compare.Schedules(from.Result, to.Result)
	out := SchedulesCompared{Report: report, Slips: len(report.Slips), Edits: map[string]int{}}
	for _, edit := range report.Edits {
		out.Edits[edit.Kind]++
	}
	edits := slices.DeleteFunc(report.Edits, func(edit compare.Edit) bool { return in.Kind != "" && edit.Kind != in.Kind })
	// Progress is expected, so it comes after what the scheduler changed.
	routine := func(edit compare.Edit) int {
		if edit.Kind == "progress" {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(edits, func(a, b compare.Edit) int { return routine(a) - routine(b) })
	if len(report.Chain) > in.Limit {
		report.Chain = slices.DeleteFunc(report.Chain, func(step compare.ChainStep) bool { return step.Added == 0 })
	}
	report.Chain = within(Window{Limit: in.Limit}, report.Chain)
	report.Slips = within(in.Window, report.Slips)
	report.Edits = within(in.Window, edits)
	return out, nil
}

type storedInput struct {
	Update string `json:"update,omitempty" maxLength:"200" doc:"The default is the current update."`
	Window
}

func checkStored(c *action.Call, in storedInput) (compare.Agreement, error) {
	s, err := schedules.Named(c, cmp.Or(in.Update, "update"))
	if err == nil {
		// The forecast has no file of its own.
		s, err = schedules.Named(c, s.Update.ID)
	}
	if err != nil {
		return compare.Agreement{}, err
	}
	agreement := compare.Stored(s.Result)
	agreement.Rows = within(in.Window, agreement.Rows)
	return agreement, nil
}
