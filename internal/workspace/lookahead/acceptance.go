package lookahead

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

func init() {
	action.On(Module, Packages, action.Spec{
		Name:        "accept_work",
		Description: "Accept a package's finished work, which frees the packages that wait for it. Its required inspections must have passed.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       planners,
	}, nil, acceptWork)
	action.On(Module, Packages, action.Spec{
		Name:        "reopen_work",
		Description: "Take back an acceptance. It stays on record, and the packages that relied on it wait again.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       planners,
	}, nil, reopenWork)
}

type acceptInput struct {
	Note string `json:"note,omitempty" maxLength:"1000"`
}

func acceptWork(c *action.Call, p *item.Item[Package], in acceptInput) (Made, error) {
	_, st, err := judgeNow(c, p.ID)
	if err != nil {
		return Made{}, err
	}
	if record := st.gate.Acceptance(p.ID); record != nil {
		return Made{}, refusal.New(refusal.WrongPhase, "%s was accepted on %s.", p.ID, dayInWords(c, record.When())).
			Then("Nothing more is needed.")
	}
	for _, reason := range st.verdict.Reasons {
		if reason.Code == readiness.InspectionOpen {
			return Made{}, refusal.New(refusal.RuleBroken, "%s cannot be accepted. %s.", p.ID, reason.Detail).
				Then("Enter or import the inspector's result first.").WithDetails(reason)
		}
	}
	c.Note("Accepted the work of %s", p.ID)
	return recordAcceptance(c, p, readiness.Record{Status: "Accepted", Outcome: readiness.Met, Text: in.Note})
}

type reasonInput struct {
	Reason string `json:"reason" minLength:"3" maxLength:"1000"`
}

func reopenWork(c *action.Call, p *item.Item[Package], in reasonInput) (Made, error) {
	_, st, err := judgeNow(c, p.ID)
	if err != nil {
		return Made{}, err
	}
	if st.verdict.State != readiness.Accepted {
		return Made{}, refusal.New(refusal.WrongPhase, "%s is not accepted.", p.ID).Then("There is nothing to take back.")
	}
	c.Note("Took back the acceptance of %s: %s", p.ID, in.Reason)
	return recordAcceptance(c, p, readiness.Record{Status: "Taken back", Outcome: readiness.Withdrawn, Text: in.Reason})
}

func recordAcceptance(c *action.Call, p *item.Item[Package], record readiness.Record) (Made, error) {
	record.Kind = readiness.Acceptance
	record.Packages = []string{p.ID}
	record.By = c.Actor.Name
	record.Happened = c.Now
	id, err := addRecord(c, record, c.Actor.Agent)
	return Made{id}, err
}
