package decision

import (
	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

func init() {
	action.On(Module, decisions, action.Spec{
		Name: "compare_decision_options",
		Description: "Compare the options that can be selected: cost against finish date with its simulated uncertainty, " +
			"which options another beats on both, and how far each assumption must move to change the cheapest.",
		Region: optionsRegion,
	}, whileOptions, compare)
}

// A Contender is an option's place on the chart of cost against finish.
type Contender struct {
	ID          string          `json:"id"`
	Cost        decimal.Decimal `json:"cost"`
	Finish      cpm.Time        `json:"finish,omitempty" doc:"As planned. Absent if the delay was not checked."`
	P10         cpm.Time        `json:"p10,omitempty"`
	P50         cpm.Time        `json:"p50,omitempty"`
	P80         cpm.Time        `json:"p80,omitempty"`
	DominatedBy string          `json:"dominated_by,omitempty" doc:"An option that costs no more, finishes no later, planned or at P80, and is better in one."`
}

// A Comparison sets the options against each other.
type Comparison struct {
	Options  []Contender `json:"options"`
	Cheapest string      `json:"cheapest,omitempty"`
	// Sensitivity is given to those who may see the prices' lines.
	Sensitivity []string `json:"sensitivity,omitempty" doc:"The assumptions that would change the cheapest."`
	Steady      []string `json:"steady,omitempty" doc:"The assumptions that would not, from nothing to double."`
}

// A rival is an option with the consequences on which it is judged.
type rival struct {
	ID string
	Consequences
	fragnet impact.Change
}

// rivals returns the options that can be selected; the selected one with its mitigation.
func (d Decision) rivals(id string) []rival {
	var rivals []rival
	for _, o := range d.Options {
		switch chosen, _ := d.chosen(); {
		case o.ID == d.Selected:
			rivals = append(rivals, rival{o.ID, chosen, d.chosenFragnet(id)})
		case o.selectable():
			rivals = append(rivals, rival{o.ID, o.Assessment.Consequences, d.fragnet(id, o.Assessment.Steps, nil)})
		}
	}
	return rivals
}

func compare(c *action.Call, d *record, _ action.None) (Comparison, error) {
	rivals := d.Body.rivals(d.ID)
	// Once the work is in the forecast, trying it again would count it twice.
	comparison, err := chart(c, rivals, d.Body.ChangeOrder == "")
	if err != nil || len(rivals) < 2 || d.Body.ChangeOrder != "" {
		return comparison, err
	}
	if c.Actor.Role == access.Subcontractor || len(priceFor(c, rivals[0].Price).Shares) == 0 {
		return comparison, nil
	}
	terms, err := pricingOf(c, d.Body)
	if err == nil {
		comparison.Sensitivity, comparison.Steady = terms.sensitivity(rivals)
	}
	return comparison, err
}

func chart(c *action.Call, rivals []rival, simulated bool) (Comparison, error) {
	var comparison Comparison
	forecast, err := schedules.Current(c.Unscoped())
	if err != nil || len(rivals) == 0 {
		return comparison, err
	}
	standings, totals := make([]cost.Standing, len(rivals)), make([]decimal.Decimal, len(rivals))
	for i, r := range rivals {
		contender := Contender{ID: r.ID, Cost: priceFor(c, r.Price).Total}
		standings[i].Cost, totals[i] = contender.Cost, contender.Cost
		dated := r.Time != nil && seesSchedule(c.Actor)
		if dated {
			contender.Finish = r.Time.Finish.After
			standings[i].Days = []int{r.Time.Finish.CalendarDays}
		}
		if dated && forecast != nil && simulated {
			report, err := forecast.Risk(c, r.fragnet)
			if err != nil {
				return comparison, err
			}
			contender.P10, contender.P50, contender.P80 = report.P10, report.P50, report.P80
			standings[i].Days = append(standings[i].Days, int(report.P80.FinishDay()))
		}
		comparison.Options = append(comparison.Options, contender)
	}
	for i := range rivals {
		best := i
		for j := range rivals {
			// Without dates, a dearer option may well be the quicker.
			if len(standings[j].Days) > 0 && standings[j].Dominates(standings[best]) {
				best, comparison.Options[i].DominatedBy = j, rivals[j].ID
			}
		}
	}
	comparison.Cheapest = rivals[cost.Cheapest(totals)].ID
	return comparison, nil
}
