package decision

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/route/check"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// evidenceFor lists what an approval of the decision rests on. A constraint, a
// model or a schedule that moves none of these leaves the approval standing.
func evidenceFor(c *action.Call, subject item.Ref, chosen choice) ([]approval.Fact, error) {
	d, err := decisions.Get(c, subject.ID)
	if err != nil {
		return nil, err
	}
	option := d.Body.selected()
	if option == nil || option.ID != chosen.Option || d.Body.Impact == nil {
		return nil, refusal.New(refusal.ApprovalLapsed, "%s", cmp.Or(d.Body.Setback, "The option is no longer selected."))
	}
	if err := requireLiveQuotes(c, *option); err != nil {
		return nil, err
	}
	facts := []approval.Fact{{Name: "The option", Value: fmt.Sprintf("%s, revision %d", option.ID, option.Revision)}}
	facts = append(facts, checkFacts(option.Assessment)...)
	facts = append(facts, approval.Fact{Name: "The price", Value: contracts.Money(c, d.Body.Impact.Price.Total), For: contracts.AudienceOf(d.Body.Impact.Price)})
	if funding := d.Body.Funding; funding.borne() {
		companies, err := c.Companies()
		if err != nil {
			return nil, err
		}
		facts = append(facts, approval.Fact{Name: "Who pays", Value: funding.words(companies), For: contracts.AudienceOf(d.Body.Impact.Price)})
	}
	return append(facts, timeFacts(d.Body)...), nil
}

func checkFacts(a Assessment) []approval.Fact {
	if a.Report == nil {
		return []approval.Fact{{Name: "The route", Value: "none, so nothing was checked against the model"}}
	}
	verdict := "passed"
	if rules := rulesWith(*a.Report, check.Warn); len(rules) > 0 {
		verdict += ", with warnings on " + spelt(rules)
	}
	if rules := rulesWith(*a.Report, check.NotChecked); len(rules) > 0 {
		verdict += "; not checked: " + spelt(rules)
	}
	facts := []approval.Fact{{Name: "The check of the route", Value: verdict}}
	if a.Surroundings != "" {
		facts = append(facts, approval.Fact{Name: "The model around the route", Value: "fingerprint " + a.Surroundings})
	}
	return facts
}

func spelt(rules []string) string { return phrase.Code(strings.Join(rules, ", ")) }

func timeFacts(d Decision) []approval.Fact {
	time := d.Impact.Time
	if time == nil {
		return []approval.Fact{{Name: "The finish", Value: "not checked"}}
	}
	facts := []approval.Fact{
		{Name: "The finish", Value: time.Finish.After.Words(), For: &access.Audience{}},
		{Name: "The delay", Value: calendarDays(time.Finish.CalendarDays)},
	}
	for _, bar := range time.Path {
		for _, code := range d.Activities {
			if bar.Code == code {
				facts = append(facts, approval.Fact{Name: "The finish of " + code, Value: bar.Finish.Words()})
			}
		}
	}
	return facts
}

func calendarDays(days int) string { return phrase.Count(days, "calendar day") }

// changesOf says what approving will do.
func changesOf(c *action.Call, d Decision) ([]approval.Change, error) {
	companies, err := c.Companies()
	if err != nil {
		return nil, err
	}
	price := "Price to the owner"
	if d.Funding.borne() {
		price = d.Funding.words(companies)
	}
	effects := []approval.Change{
		{What: cmp.Or(d.Element.Name, "The work"), To: d.selected().Title},
		{What: price, To: contracts.Money(c, d.Impact.Price.Total), For: contracts.AudienceOf(d.Impact.Price)},
	}
	if mitigation := d.Impact.Mitigation; mitigation != nil {
		effects = append(effects, approval.Change{What: "Mitigation", To: mitigation.Title})
	}
	return append(effects, finishChange(d.Impact.Time)), nil
}

func finishChange(time *impact.Analysis) approval.Change {
	const what = "Forecast finish"
	switch {
	case time == nil:
		return approval.Change{What: what, To: "Not checked; time is reserved"}
	case time.Finish.Before == time.Finish.After:
		return approval.Change{What: what, To: "Stays " + time.Finish.After.Words(), For: &access.Audience{}}
	default:
		return approval.Change{What: what, From: time.Finish.Before.Words(), To: time.Finish.After.Words(), For: &access.Audience{}}
	}
}
