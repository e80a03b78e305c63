package decision

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
)

func init() {
	action.On(Module, decisions, action.Spec{
		Name: "simulate_project_impact",
		Description: "Work out the selected option's full price and its effect on the finish and milestones, by a critical-path run. " +
			"Optionally give one mitigation, with its evidence and cost: the server says what it wins back and what it is worth. Call again to replace or drop it.",
		Effect:       action.Replaces,
		Region:       approvalRegion,
		Confidential: true,
	}, during(OptionSelected, ImpactSimulated), simulate)
}

// Impact is the selected option's consequences, with any mitigation.
type Impact struct {
	Mitigation *Mitigation `json:"mitigation,omitempty"`
	Consequences
}

// A Remedy is a way to win back time.
type Remedy struct {
	Title    string              `json:"title" minLength:"1" maxLength:"100"`
	Evidence string              `json:"evidence" minLength:"1" maxLength:"800" doc:"Why this is really available: who offered it, or where it is written."`
	Shorten  []impact.Shortening `json:"shorten,omitempty" maxItems:"20" doc:"Working days taken off activities."`
	Overlap  []impact.Overlap    `json:"overlap,omitempty" maxItems:"20" doc:"Days by which linked activities overlap."`
}

// A Mitigation is a remedy with its estimated cost.
type Mitigation struct {
	Remedy
	Lines  []cost.Line   `json:"lines"`
	Author access.Author `json:"author"`
}

// An Offer is a mitigation as its author gives it.
type Offer struct {
	Remedy
	Cost  *decimal.Decimal `json:"cost,omitempty" doc:"Your estimate of the subcontractor's price for it."`
	Lines []CostLine       `json:"lines,omitempty" maxItems:"20" doc:"Or its cost, line by line."`
}

func (o Offer) mitigation(c *action.Call, company string) (*Mitigation, error) {
	lines := o.Lines
	if o.Cost != nil {
		lines = append(slices.Clone(lines), lumpSum(o.Title, *o.Cost))
	}
	switch {
	case len(o.Shorten)+len(o.Overlap) == 0:
		return nil, refusal.New(refusal.InvalidInput, "mitigation: say which activities it shortens or overlaps, and by how many days.")
	case len(lines) == 0:
		return nil, refusal.New(refusal.InvalidInput, "mitigation: give its cost or its lines. Send a cost of 0 only if you mean it.")
	}
	estimated, err := estimatedLines(c, company, lines)
	return &Mitigation{o.Remedy, estimated, c.Actor.Author()}, err
}

// A MitigationView sets a mitigation against doing without.
type MitigationView struct {
	Remedy
	Author      access.Author   `json:"author"`
	DaysWon     int             `json:"days_won" doc:"Calendar days."`
	BuysNothing bool            `json:"buys_nothing,omitempty"`
	NetCost     decimal.Decimal `json:"net_cost" doc:"What it adds to the price, after the site costs that it saves. Negative is a saving."`
}

func mitigationViewOf(c *action.Call, d Decision) MitigationView {
	with, without := priceFor(c, d.Impact.Price), priceFor(c, d.selected().Assessment.Price)
	view := MitigationView{Remedy: d.Impact.Mitigation.Remedy, Author: d.Impact.Mitigation.Author, NetCost: with.Total.Sub(without.Total)}
	if time := d.Impact.Time; time != nil && time.Mitigation != nil {
		view.DaysWon, view.BuysNothing = time.Mitigation.CalendarDays, time.Mitigation.BuysNothing
	}
	return view
}

type simulateInput struct {
	Mitigation *Offer `json:"mitigation,omitempty"`
}

type simulateResult struct {
	Step
	Outlook
	Mitigation *MitigationView `json:"mitigation,omitempty"`
}

func simulate(c *action.Call, d *record, in simulateInput) (simulateResult, error) {
	g, err := survey(c, d)
	if err != nil {
		return simulateResult{}, err
	}
	simulated := &Impact{}
	if in.Mitigation != nil {
		if simulated.Mitigation, err = in.Mitigation.mitigation(c, d.Body.Company); err != nil {
			return simulateResult{}, err
		}
	}
	option := d.Body.selected()
	if simulated.Consequences, err = g.consequences(*option, option.Assessment.Report, simulated.Mitigation); err != nil {
		return simulateResult{}, err
	}
	if in.Mitigation != nil && simulated.Time == nil {
		return simulateResult{}, refusal.New(refusal.InvalidInput, "The mitigation cannot be tried. %s", strings.TrimPrefix(simulated.Untimed, notChecked))
	}
	d.Body.Impact, d.Body.Setback = simulated, ""
	d.Save()

	result := simulateResult{Step: stepOf(d), Outlook: outlookOf(c, simulated.Consequences, false)}
	if in.Mitigation != nil {
		result.Mitigation = new(mitigationViewOf(c, d.Body))
	}
	return result, nil
}
