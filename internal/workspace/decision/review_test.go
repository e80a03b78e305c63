package decision_test

import (
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/bundle"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestAChangeLapsesOnlyTheSignOffsThatItAffects(t *testing.T) {
	d := openWith(t, exampleJob(t), "Duct", fields{"cost": "4000", "days": 1, "touches": []string{"structure"}})
	d.person.Does("set_contract", fields{"policy": fields{"confirm_above": "0"}})
	engineer, sub := d.Person("engineer"), d.Person("hvac-sub")
	stand := func(engineers, subcontractors string) {
		t.Helper()
		d.context().Want("full.sign_offs.0.status", engineers).Want("full.sign_offs.1.status", subcontractors)
	}
	digest := d.prepare("A")
	sub.IsRefused(refusal.Forbidden, "sign_off_decision", d.now(fields{"kind": "engineer"}))
	engineer.Does("sign_off_decision", d.now(nil))
	d.person.IsRefused(refusal.PreconditionFailed, "approve_decision", d.now(fields{"digest": digest}))
	mustHold(t, sub.Does("get_inbox", nil).Raw, "subcontractor's sign-off")
	sub.Does("sign_off_decision", d.now(nil))
	stand("given", "given")

	sub.Does("record_quote", d.now(fields{"option": "A", "reference": "Q-1", "amount": "4400", "valid_until": "2026-03-12"})).Want("phase", "impact_simulated")
	stand("given", "lapsed")
	sub.Does("sign_off_decision", d.now(nil))
	revise := func(change fields) string {
		change["option"] = "A"
		d.agent.Does("revise_resolution_option", d.now(change))
		return d.prepare("A")
	}
	digest = revise(fields{"rationale": "Better words for the same work."})
	stand("given", "given")

	d.Advance(72 * time.Hour)
	d.person.IsRefused(refusal.ApprovalLapsed, "approve_decision", d.now(fields{"digest": digest}))
	engineer.Does("request_decision_changes", fields{"decision": d.id, "text": "Add a stiffener."})
	digest = revise(fields{"description": "With a stiffener."})
	stand("lapsed", "lapsed")
	d.agent.Does("get_decision_review", fields{"decision": d.id}).Want("quotes.0.status", "outdated").Want("comments.0.status", "changes_requested")
	engineer.Does("sign_off_decision", d.now(nil))
	sub.Does("sign_off_decision", d.now(nil))
	mustHold(t, d.person.IsRefused(refusal.PreconditionFailed, "approve_decision", d.now(fields{"digest": digest})).Message, "asked for changes")
	d.Person("superintendent").IsRefused(refusal.Forbidden, "resolve_comment", fields{"comment": "CMT-001"})
	engineer.Does("resolve_comment", fields{"comment": "CMT-001"})
	d.person.Does("approve_decision", d.now(fields{"digest": digest}))
}

func TestLimitsASecondPersonAndAStandIn(t *testing.T) {
	// The swap nets to 3,112.35, and takes out 33,798.00.
	d := swap(t, exampleJob(t))
	digest := d.prepare("A")
	super := d.Person("superintendent")
	approval := func() fields { return d.now(fields{"digest": digest}) }
	refusedUnder := func(approver *servertest.Caller, policy fields, why string) {
		t.Helper()
		d.person.Does("set_contract", fields{"policy": policy})
		mustHold(t, approver.IsRefused(refusal.Forbidden, "approve_decision", approval()).Message, why)
	}
	refusedUnder(super, fields{}, "cannot decide")
	refusedUnder(super, fields{"limits": []fields{{"role": "superintendent", "amount": "25000"}}}, "25,000.00")
	refusedUnder(d.person, fields{"limits": []fields{{"role": "manager"}, {"user": "manager", "days": 9}}}, "10 days")
	refusedUnder(d.person, fields{"second_person_above": "0", "count_agents": true}, "Your agent")
	d.person.Does("set_contract", fields{"policy": fields{"second_person_above": "0"}})
	if hindrance := d.context().Get("full.proposal.hindrance"); hindrance.Exists() {
		t.Errorf("asking an agent is not authorship, yet: %s", hindrance)
	}

	d.person.IsRefused(refusal.InvalidInput, "delegate_authority", fields{"to": "hvac-sub", "last": "2026-03-12"})
	d.person.Does("delegate_authority", fields{"to": "superintendent", "last": "2026-03-10", "cap": "30000"})
	mustHold(t, super.IsRefused(refusal.Forbidden, "approve_decision", approval()).Message, "30,000.00")
	d.person.Does("delegate_authority", fields{"to": "superintendent", "last": "2026-03-10"})
	d.Advance(24 * time.Hour)
	super.IsRefused(refusal.Forbidden, "approve_decision", approval())
	d.person.Does("delegate_authority", fields{"to": "superintendent", "last": "2026-03-11"})
	super.Does("approve_decision", approval())
	mustHold(t, textOf(t, d.person.Download("print_decision_package", fields{"decision": d.id})), "standing in for Project manager (DLG-003)")
}

func TestAMentionReachesOnlySomeoneWhoMayReadIt(t *testing.T) {
	d := openWith(t, exampleJob(t), "Duct", reroute())
	say := func(text string) fields { return fields{"decision": d.id, "text": text, "at": []float64{18, 12}} }
	d.agent.Does("comment_on_decision", say("Is there room, @engineer?"))
	d.agent.IsRefused(refusal.InvalidInput, "comment_on_decision", say("Look, @concrete-sub."))
	d.agent.Does("comment_on_decision", say("@hvac-sub, can you start on Monday?"))
	d.Agent("engineer").Does("get_inbox", nil).Want("needs.#", "1").Want("needs.0.id", "CMT-001")
	d.Agent("hvac-sub").Does("get_decision_review", fields{"decision": d.id}).Want("comments.#", "1").Want("comments.0.at.0", "18")
	d.Person("engineer").Does("resolve_comment", fields{"comment": "CMT-001"})
	d.Agent("engineer").Does("get_inbox", nil).Want("needs.#", "0")
}

func TestPastDecisionsAreFoundInTheProjectsThatTheViewerMaySee(t *testing.T) {
	past := swap(t, exampleJob(t)).approve("A")
	manager := past.person
	other := past.Person("manager")
	other.Project = "annex"
	if err := demo.Staff(t.Context(), past.Runner, store.Project{ID: "annex", Name: "Annex", Units: "metric", Currency: "EUR", TimeZone: "Europe/Paris"}); err != nil {
		t.Fatal(err)
	}
	opened := other.Does("open_decision", fields{"title": "Ducts hit beams in the lobby"}).Text("decision")
	other.Does("get_decision_context", fields{"decision": opened}).
		Want("similar.0.project", "riverside").Want("similar.0.final", "-3112.35").Want("similar.0.currency", "USD")
	manager.Does("search_past_decisions", fields{"query": "LOBBY duct"}).Want("decisions.#", "1").Want("decisions.0.project_name", "Annex")
	past.Person("hvac-sub").Does("search_past_decisions", fields{"query": "duct"}).Want("decisions.#", "1").Want("decisions.0.final", "-21551.03")

	// An agent's token is bound to one project, and another must agree to be searched.
	past.agent.Does("open_decision", fields{"title": "A duct that is still open"})
	agentIn := func(user string) *servertest.Caller {
		agent := past.Bearer(past.Issue(access.Grant{Kind: access.AgentToken, User: user, Project: "annex"}))
		agent.Project = "annex"
		return agent
	}
	agent, search := agentIn("manager"), fields{"query": "duct"}
	agent.Does("search_past_decisions", search).Want("decisions.#.project", `["annex"]`).Want("withheld", "1")
	manager.Does("set_contract", fields{"policy": fields{"shares_history": true}})
	agent.Does("search_past_decisions", search).Want(`decisions.#(project=="riverside")#.decision`, `["DEC-001"]`)
	agent.Does("get_decision_context", fields{"decision": opened}).Want("similar.0.final", "-3112.35")
	agentIn("hvac-sub").Does("search_past_decisions", search).Want("decisions.#.final", `["-21551.03"]`)
	agentIn("concrete-sub").Does("search_past_decisions", search).Want("decisions.#", "0")
}

func TestThePackageSaysWhyOptionsLostAndItsBundleHoldsTheDigest(t *testing.T) {
	d := demoDesk(t)
	d.person.Does("set_contract", fields{"letterhead": fields{"company": "Bâtir Строй Δομή"}})
	d.agent.Does("evaluate_resolution_options", d.now(fields{"options": d.suggested()[:3]}))
	d.person.Does("reject_option", d.now(fields{"option": "C", "ground": "too_risky", "reason": "Crowded."}))
	digest := d.prepare("A")
	wanted := fields{"decision": d.id, "bundle": true}
	d.person.IsRefused(refusal.ApprovalRequired, "print_decision_package", wanted)
	d.person.Does("approve_decision", d.now(fields{"digest": digest}))
	packed := d.Person("owner").Download("print_decision_package", wanted)
	mustHold(t, textOf(t, packed), "Bâtir Строй Δομή", "Crowded.", "Not selected.", digest)
	if proved, err := bundle.Verify(packed); err != nil || proved.Proposal.Digest != digest {
		t.Fatalf("the bundle gives %q, %v", proved.Proposal.Digest, err)
	}

}
