package decision_test

import (
	"strings"
	"testing"
)

func (d *desk) issue(draft fields) fields {
	d.t.Helper()
	draft["text"] = "As described."
	paper := fields{"paper": d.agent.Does("draft_paper", draft).Text("id")}
	d.person.Does("issue_paper", fields{"paper": paper["paper"], "expected_version": 1})
	return paper
}

func TestARequestCarriesTheBackupThatTheOwnerMaySee(t *testing.T) {
	backup := []string{"Sheet metal worker", "5,446.53", "Fee on subcontracted work, 5%"}
	for name, tc := range map[string]struct{ lumpSum, gathered bool }{
		"open books":                        {},
		"open books, by a potential change": {gathered: true},
		"lump sum":                          {lumpSum: true},
		"lump sum, by a potential change":   {lumpSum: true, gathered: true},
	} {
		t.Run(name, func(t *testing.T) {
			d := openWith(t, exampleJob(t), "Duct", reroute())
			d.person.Does("set_contract", fields{"terms": d.termsWith(fields{"lump_sum": tc.lumpSum})})
			d.approve("A")
			draft := fields{"kind": "change_order_request", "decision": d.id}
			if tc.gathered {
				d.issue(fields{"kind": "potential_change", "decision": d.id})
				draft = fields{"kind": "change_order_request", "title": "March", "cites": []string{"PCO-001"}}
			}
			request := d.issue(draft)
			text := textOf(t, d.person.Download("print_paper", request))
			mustHold(t, text, "6,533.02")
			mustLack(t, text, "6,039.98", "PCO-001")
			mustLack(t, d.Person("owner").Does("get_paper", request).Raw, "5446.53", "6039.98")
			if tc.lumpSum {
				mustLack(t, text, backup...)
			} else {
				mustHold(t, text, backup...)
			}
		})
	}
}

func TestAnIssuedPaperReadsTheSameAfterNamesAndRatesChange(t *testing.T) {
	d := openWith(t, exampleJob(t), "Duct", reroute()).approve("A")
	papers := []fields{d.issue(fields{"kind": "change_order_request", "decision": d.id}), {"paper": d.order()["paper"]}}
	papers = append(papers, fields{"paper": d.person.Does("issue_paper", d.paperTo("hvac")).Text("id")})
	printed := func() (texts []string) {
		for _, paper := range papers {
			texts = append(texts, textOf(t, d.person.Download("print_paper", paper)))
		}
		return texts
	}
	before := printed()
	d.person.Does("save_company", fields{"company": "hvac", "name": "Bought Out Ltd"})
	d.person.Does("set_contract", fields{"letterhead": fields{"company": "Merged Builders"}, "terms": d.termsWith(fields{"fee": "9"})})
	for i, after := range printed() {
		if after != before[i] {
			t.Errorf("%v read:\n%s\nand now reads:\n%s", papers[i], before[i], after)
		}
	}
}

func TestAChangeOrderIsSignedUnderItsSumAndThePackageKeepsTheInternalWords(t *testing.T) {
	d := swap(t, exampleJob(t))
	d.agent.Does("add_resolution_option", d.now(fields{"title": "Wait", "rationale": "It is simple.", "cost": "100", "days": 30}))
	d.person.Does("reject_option", d.now(fields{"option": "B", "reason": "The crane is gone by then."}))
	d.agent.Does("simulate_project_impact", d.now(overtime()))
	digest := d.agent.Does("prepare_change_decision", d.now(fields{"summary": "One air handler for two."})).Text("digest")
	d.person.Does("approve_decision", d.now(fields{"digest": digest, "reason": "They will not argue."}))
	flat := func(document []byte) string { return strings.Join(strings.Fields(textOf(t, document)), " ") }

	order := flat(d.person.Download("print_paper", fields{"paper": d.order()["paper"]}))
	mustHold(t, order, "(owner)", "(contractor)")
	mustLack(t, order, "They will not argue.")
	_, afterSum, _ := strings.Cut(order, "Contract sum and time")
	toSignatures, backup, _ := strings.Cut(afterSum, "Signature and date")
	mustLack(t, toSignatures, "Page ", "Mitigation")
	mustHold(t, backup, "Mitigation")

	whole := flat(d.person.Download("print_decision_package", fields{"decision": d.id}))
	mustHold(t, whole, "Paid by The owner", "CO-001, issued", "USD 750.98 higher", "They will not argue.")
	mustLack(t, whole, "other:")
	mustLack(t, flat(d.Person("hvac-sub").Download("print_decision_package", fields{"decision": d.id})), "Paid by", "750.98")
}

func TestAPlanWithNoRoutePromisesNoNewWork(t *testing.T) {
	d := demoDesk(t)
	d.agent.Does("add_resolution_option", d.now(fields{"title": "Box it in", "rationale": "It is quick.", "cost": "900", "days": 1}))
	d.prepare("A")
	text := textOf(t, d.person.Download("print_decision_package", fields{"decision": d.id}))
	mustHold(t, text, "Plan, as found.")
	mustLack(t, text, "is green")
}
