package lookahead

import (
	"cmp"
	"math"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

var forecasts = approval.Define(Module, approval.Kind[Span]{
	Name:      "package_forecast",
	Approvers: superintendents,
	Lifetime:  proposalLifetime,
	Evidence:  forecastEvidence,
	Apply:     applyForecast,
})

func init() {
	action.On(Module, Packages, action.Spec{
		Name:        "propose_forecast",
		Description: "Propose a new forecast start for a package. The baseline never moves. The superintendent approves; then call apply_package_change.",
		Effect:      action.Edits,
		Roles:       crews,
	}, whileActive, proposeForecast)
}

type forecastInput struct {
	Start string `json:"start" minLength:"1" maxLength:"40" doc:"The new first day, such as 2027-03-08."`
	reasonInput
}

func proposeForecast(c *action.Call, p *item.Item[Package], in forecastInput) (approval.Ticket, error) {
	_, st, err := judgeNow(c, p.ID)
	dates := dateReader{c: c}
	start := midnight(c, dates.read("start", in.Start))
	if err := cmp.Or(err, dates.err); err != nil {
		return approval.Ticket{}, err
	}
	if isoDay(c, start) == isoDay(c, st.plan.Start) {
		return approval.Ticket{}, refusal.New(refusal.InvalidInput, "start: %s is forecast for that day already.", p.ID)
	}
	days := int(math.Round(st.plan.Finish.Sub(st.plan.Start).Hours() / 24))
	span := Span{start, start.AddDate(0, 0, days)}
	return forecasts.Propose(c, approval.Draft[Span]{
		Subject: p.Ref, Operation: span, Title: "Move " + p.ID + " to " + dayInWords(c, start), Reason: in.Reason,
		Changes: []approval.Change{{What: "Forecast start", From: dayInWords(c, st.plan.Start), To: dayInWords(c, start)}},
	})
}

func forecastEvidence(c *action.Call, subject item.Ref, _ Span) ([]approval.Fact, error) {
	_, st, err := judgeNow(c, subject.ID)
	if err != nil {
		return nil, err
	}
	return []approval.Fact{{Name: "Forecast start", Value: dayInWords(c, st.plan.Start)}}, nil
}

func applyForecast(c *action.Call, p *item.Item[approval.Proposal], span Span) (approval.Outcome, error) {
	_, st, err := judgeNow(c, p.Body.Subject.ID)
	if err != nil {
		return approval.Outcome{}, err
	}
	st.item.Body.Forecast = &span
	st.item.Save()
	return approval.Outcome{Summary: st.plan.ID + " is forecast for " + dayInWords(c, span.Start) + ".", Previous: Span{st.plan.Start, st.plan.Finish}}, nil
}
