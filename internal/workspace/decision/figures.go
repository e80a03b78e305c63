package decision

import (
	"slices"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/engine/route/check"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// Detail is the part of a read's input that asks for everything.
type Detail struct {
	Detail string `json:"detail,omitempty" enum:"brief,full" doc:"full is long: every check, cost line and date."`
}

func (d Detail) full() bool { return d.Detail == "full" }

// priceFor returns as much of a price as the caller may see.
func priceFor(c *action.Call, price cost.Estimate) cost.Estimate {
	return contracts.PriceFor(c.Actor, price)
}

// seesSchedule is false for a subcontractor, which is told the delay that its
// own work causes, and not the project's dates, milestones or path.
func seesSchedule(actor access.Actor) bool { return actor.Role.Among(access.Insiders...) }

// Figures are an option's headline cost and time.
type Figures struct {
	Cost      *decimal.Decimal `json:"cost,omitempty" doc:"The owner's figure; for a subcontractor, its own."`
	Estimated bool             `json:"estimated,omitempty" doc:"Set if any of the cost is somebody's estimate."`
	DelayDays *int             `json:"delay_days,omitempty" doc:"Calendar days by which the finish moves. Absent if that was not checked."`
	FloatLeft *float64         `json:"float_left,omitempty" doc:"Working days of float that its activities keep."`
}

func figuresOf(c *action.Call, consequences Consequences) Figures {
	price := priceFor(c, consequences.Price)
	figures := Figures{Cost: &price.Total}
	for _, share := range price.Shares {
		estimated := func(line cost.Priced) bool { return line.Source == cost.Estimated }
		figures.Estimated = figures.Estimated || slices.ContainsFunc(share.Lines, estimated)
	}
	if consequences.Time != nil {
		figures.DelayDays = &consequences.Time.Finish.CalendarDays
		for _, use := range consequences.Time.Float {
			if seesSchedule(c.Actor) && (figures.FloatLeft == nil || use.After < *figures.FloatLeft) {
				figures.FloatLeft = &use.After
			}
		}
	}
	return figures
}

// An Outlook is a piece of work's cost and time as the caller may see them.
type Outlook struct {
	Figures
	Schedule string `json:"schedule" doc:"What it does to the dates, or why that was not checked."`

	Price *cost.Estimate   `json:"price,omitempty"`
	Steps []impact.Step    `json:"steps,omitempty"`
	Time  *impact.Analysis `json:"time,omitempty"`
}

func outlookOf(c *action.Call, consequences Consequences, full bool) Outlook {
	outlook := Outlook{Figures: figuresOf(c, consequences), Schedule: consequences.Untimed}
	if consequences.Time != nil && !seesSchedule(c.Actor) {
		outlook.Schedule = delayAlone(consequences.Time)
		consequences.Time = nil
	}
	if consequences.Time != nil {
		outlook.Schedule = consequences.Time.Summary
	}
	if full {
		outlook.Price, outlook.Steps, outlook.Time = new(priceFor(c, consequences.Price)), consequences.Steps, consequences.Time
	}
	return outlook
}

func delayAlone(analysis *impact.Analysis) string {
	return "The finish moves by " + calendarDays(analysis.Finish.CalendarDays) + "."
}

// A Judgement is an assessment as the caller may see it.
type Judgement struct {
	Verdict string   `json:"verdict" enum:"pass,warn,fail,not_checked"`
	Remarks []string `json:"remarks,omitempty" doc:"Each check that did not pass."`
	SignOff bool     `json:"needs_engineer,omitempty"`
	Outlook
	Report *route.Report `json:"report,omitempty"`
}

func judgementOf(c *action.Call, o Option, full bool) Judgement {
	a := o.Assessment
	judgement := Judgement{Verdict: string(check.NotChecked), SignOff: o.needsEngineer(), Outlook: outlookOf(c, a.Consequences, full)}
	if a.Report == nil {
		return judgement
	}
	judgement.Verdict = string(a.Report.Verdict)
	for _, finding := range a.Report.Checks {
		if finding.Verdict != check.Pass {
			judgement.Remarks = append(judgement.Remarks, string(finding.Verdict)+": "+finding.Message)
		}
	}
	if full {
		judgement.Report = a.Report
	}
	return judgement
}

func rulesWith(report route.Report, verdict check.Verdict) []string {
	var rules []string
	for _, finding := range report.Checks {
		if finding.Verdict == verdict && !slices.Contains(rules, finding.Rule) {
			rules = append(rules, finding.Rule)
		}
	}
	return rules
}
