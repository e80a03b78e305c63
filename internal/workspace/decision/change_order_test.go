package decision_test

import (
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// paperTo returns the arguments that name a decision's newest paper with a subcontractor.
func (d *desk) paperTo(company string) fields {
	d.t.Helper()
	id := d.person.Does("list_papers", fields{"decision": d.id}).Text(`papers.#(company=="` + company + `").id`)
	return fields{"paper": id, "expected_version": d.person.Does("get_paper", fields{"paper": id}).Version}
}

func signing(paper fields) fields {
	paper["outcome"] = "signed"
	return paper
}

func mustLack(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q is in: %s", part, text)
		}
	}
}

func TestChangeOrdersAreNumberedAsTheyAreIssuedAndSummedAsTheyAreSigned(t *testing.T) {
	server := exampleJob(t)
	owner := server.Person("owner")
	approved := func(cost string) *desk {
		d := deskAt(t, server, server.Agent("manager").Does("open_decision", fields{"title": "Duct hits a beam", "company": "hvac"}).Text("decision"))
		d.person.Does("add_resolution_option", d.now(fields{"title": "Go around", "cost": cost, "days": 1}))
		return d.approve("A")
	}
	reopen := func(d *desk) { d.person.Does("reopen_decision", d.now(fields{"reason": "Second thoughts."})) }

	dropped, withdrawn, early, late := approved("500"), approved("700"), approved("1000"), approved("2000")
	drafted := dropped.agent.Does("draft_change_order", dropped.now(nil)).Want("next", "A manager must issue its change order.")
	mustHold(t, drafted.Text("to_do"), "Draft the notice", "the subcontract change order")
	mustHold(t, dropped.person.Does("get_inbox", nil).Raw, "Review and issue the change order: Duct hits")
	reopen(dropped)
	withdrawn.order()
	reopen(withdrawn)
	for _, d := range []*desk{dropped, withdrawn} {
		d.person.Does("close_decision", d.now(fields{"reason": "Not needed."}))
	}
	second, third := early.order(), late.order()

	owner.Does("get_overview", nil).Want(`tiles.#(label=="Exposure").value`, "3213.31").Want(`tiles.#(label=="Papers waiting").detail`, "owner\u00a02")
	again := late.agent.Does("draft_paper", fields{"kind": "change_order_request", "decision": late.id, "text": "Please."})
	late.person.IsRefused(refusal.PreconditionFailed, "issue_paper", fields{"paper": again.Text("id"), "expected_version": 1})
	owner.Does("get_paper", fields{"paper": "co-003"}).Want("next", "The owner must sign it by 24 March 2026.")

	// With fee, insurance and bond, 2,000 is 2,142.21 and 1,000 is 1,071.10.
	owner.Does("answer_paper", third).Want("number", "CO-003").Want("running.before", "18662340.18").Want("running.after", "18664482.39")
	owner.Does("answer_paper", second).Want("number", "CO-002").Want("running.before", "18664482.39").Want("running.after", "18665553.49")
	owner.Does("list_papers", nil).Want("papers.#.number", `["CO-003","CO-002","CO-001"]`).Want("papers.2.status", "void")
	late.context().Want("next", "All parties have signed its change order.")
	owner.Does("get_change_log", nil).Want("decisions.0.order", "CO-003")
}

func TestEachPartyGetsAChangeOrderThatHoldsOnlyItsOwnFigures(t *testing.T) {
	option := reroute()
	option["extras"] = append(option["extras"].([]fields), fields{"description": "Coring", "kind": "lump", "quantity": 1, "rate": "731.19", "company": "concrete"})
	d := openWith(t, exampleJob(t), "Duct", option).approve("A")
	d.person.Does("set_contract", fields{"terms": d.termsWith(fields{"lump_sum": true})})
	toOwner := d.order()
	d.person.Does("issue_paper", d.paperTo("hvac")).Want("number", "SCO-HVAC-001").Want("amount", "5446.53")
	d.person.Does("issue_paper", d.paperTo("concrete")).Want("number", "SCO-CONCRETE-001").Want("amount", "731.19")

	// The manager downloads each to send it on.
	subcontract := textOf(t, d.person.Download("print_paper", fields{"paper": d.paperTo("hvac")["paper"]}))
	mustHold(t, subcontract, "Subcontract change order", "5,446.53", "Sheet metal worker", "Burden on wages, 38.5%")
	mustLack(t, subcontract, "731.19", "Fee on", "Carpenter", "18,450,000", "September 2027")
	for _, document := range [][]byte{
		d.person.Download("print_paper", fields{"paper": toOwner["paper"]}),
		d.person.Download("print_decision_package", fields{"decision": d.id, "for_owner": true}),
	} {
		mustHold(t, textOf(t, document), "CO-001", "7,316.20")
		mustLack(t, textOf(t, document), "5,446.53", "Fee on", "Quantity")
	}

	d.Person("hvac-sub").Does("answer_paper", signing(d.paperTo("hvac"))).Want("status", "executed")
	d.agent.Does("get_change_log", nil).Want("totals.sum", "18662340.18").Want("totals.forecast", "18669656.38").Want("clocks.#", "1")
}

func TestABackChargeDeductsFromTheCompanyAtFault(t *testing.T) {
	for name, tc := range map[string]struct{ atFault, deduction, backup, papers string }{
		// 5,446.53 to the HVAC subcontractor, and 593.45 of the contractor's own.
		"another trade is at fault":        {"concrete", "-6039.98", "Work by others: USD 6,039.98", `["concrete","hvac"]`},
		"the trade at fault does the work": {"hvac", "-593.45", "at no charge", `["hvac"]`},
	} {
		t.Run(name, func(t *testing.T) {
			d := openWith(t, exampleJob(t), "Duct", reroute())
			d.person.Does("configure_decision_context", d.now(fields{"payer": "back_charge", "at_fault": tc.atFault}))
			d.approve("A").agent.Does("draft_change_order", d.now(nil))
			d.person.Does("list_papers", nil).Want("papers.#.company", tc.papers)
			charged := d.Person(tc.atFault + "-sub")
			charged.Does("list_papers", nil).Want("papers.#", "0")

			issued := d.person.Does("issue_paper", d.paperTo(tc.atFault)).Want("amount", tc.deduction)
			mustHold(t, textOf(t, charged.Download("print_paper", fields{"paper": issued.Text("id")})), "Back-charge", tc.backup)
			charged.Does("answer_paper", signing(d.paperTo(tc.atFault))).Want("status", "executed")
			d.agent.Does("get_change_log", nil).Want("totals.forecast", "18662340.18").Want("contingency.balance", "387654.32")
		})
	}
}

func TestAChangeCannotBeSplitToGetUnderALimit(t *testing.T) {
	server := exampleJob(t)
	server.Person("manager").Does("set_contract", fields{"policy": fields{"limits": []fields{{"role": "manager", "amount": "25000"}, {"role": "owner"}}}})
	half := func(issue fields) *desk {
		issue["title"] = "Rehang the ducts"
		d := deskAt(t, server, server.Agent("manager").Does("open_decision", issue).Text("decision"))
		d.agent.Does("add_resolution_option", d.now(fields{"title": "Rehang", "rationale": "It fits.", "cost": "20000", "days": 1}))
		return d
	}
	half(fields{"company": "hvac", "activities": "Duct", "found": "2026-03-01", "event": "Lobby ceiling"}).approve("A")

	refused := func(why string, issue fields) {
		t.Helper()
		d := half(issue)
		digest := d.prepare("A")
		if message := d.person.IsRefused(refusal.Forbidden, "approve_decision", d.now(fields{"digest": digest})).Message; !strings.Contains(message, "with DEC-001.") {
			t.Errorf("%s: %s", why, message)
		}
		d.agent.Does("get_decision_review", fields{"decision": d.id}).Want("event.amount", "42844.16")
		server.Person("owner").Does("approve_decision", d.now(fields{"digest": digest}))
		d.person.Does("reopen_decision", d.now(fields{"reason": "The next case."}))
	}
	refused("the same company and activity", fields{"company": "hvac", "activities": "Duct", "event": "Something else"})
	refused("the same company and day", fields{"company": "hvac", "found": "2026-03-01"})
	refused("the same event", fields{"company": "concrete", "event": "lobby ceiling"})

	half(fields{"company": "hvac", "activities": "Swap", "found": "2026-03-02"}).approve("A")
	half(fields{"company": "concrete", "activities": "Duct", "found": "2026-03-01"}).approve("A")
}
