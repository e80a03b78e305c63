package decision_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/memo"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/format/report"
	"github.com/holdpoint/holdpoint/internal/format/schedfile"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

const exampleRates = `Code,Description,Type,Unit,Rate
SM,Sheet metal worker,Labor,h,52.40
FORE,Foreman,Labor,h,58.75
CARP,Carpenter,Labor,h,41.25
DUCT,Duct,Material,m,61.30
ELBOW,Elbow,Material,ea,148.00
PATCH,Patch kit,Material,ea,126.00
LIFT,Scissor lift,Equipment,day,185.00
`

// exampleJob finishes on Friday 17 September 2027, with four days of float on Swap.
func exampleJob(t *testing.T) *servertest.Server {
	t.Helper()
	server := servertest.Empty(t)
	manager := server.Person("manager")
	plan := network.Of("Duct 2", "Swap 16", "Other 20", "Done 0 Duct Swap Other")
	plan.Start, plan.DataDate = calendar.Date(2027, 8, 23, 8, 0), calendar.Date(2027, 8, 23, 8, 0)
	file, err := schedfile.Write(schedfile.XER, plan.Compute(t), nil)
	if err != nil {
		t.Fatal(err)
	}
	manager.Does("import_schedule", fields{"file": manager.Upload("job.xer", file.Data)})
	manager.Does("import_rate_book", fields{"file": manager.Upload("rates.csv", []byte(exampleRates))})
	manager.Does("set_contract", fields{
		"particulars": fields{"sum": "18450000", "earlier_changes": "212340.18", "completion": "2027-09-17", "contingency": "387654.32", "owner_contingency": "876543.21"},
		"terms": fields{
			"burden": "38.5", "tax": "8.25", "overhead": "10", "profit": "5", "fee": "5", "insurance": "1.1", "bond": "0.9",
			"markup_cap": "0", "general_conditions": "1850", "damages": "2500",
		},
	})
	return server
}

// openWith opens a decision for the HVAC subcontractor, with option A.
func openWith(t *testing.T, server *servertest.Server, activity string, option fields) *desk {
	t.Helper()
	opened := server.Agent("manager").Does("open_decision", fields{"title": "Duct hits a beam at " + activity, "company": "hvac", "activities": []string{activity}})
	d := deskAt(t, server, opened.Text("decision"))
	arguments := fields{"title": "Go around", "rationale": "It is the shortest way."}
	maps.Copy(arguments, option)
	d.agent.Does("add_resolution_option", d.now(arguments))
	return d
}

func coded(code, quantity string) fields { return fields{"code": code, "quantity": quantity} }

func priced(description, kind, quantity, rate string) fields {
	return fields{"description": description, "kind": kind, "quantity": quantity, "rate": rate}
}

func reroute() fields {
	return fields{"days": 1, "extras": []fields{
		coded("SM", "46"), coded("FORE", "6"), coded("SM", "-12"), coded("DUCT", "14.5"), coded("ELBOW", "4"), coded("DUCT", "-6"), coded("LIFT", "3"),
		{"code": "CARP", "quantity": 8, "own_crew": true}, {"code": "PATCH", "quantity": 1, "own_crew": true},
	}}
}

// swap has a quote for a net credit, and delays the finish by ten calendar days.
func swap(t *testing.T, server *servertest.Server) *desk {
	t.Helper()
	d := openWith(t, server, "Swap", fields{"cost": "-20000", "days": 10})
	server.Person("hvac-sub").Does("record_quote", d.now(fields{"option": "A", "reference": "Q-7", "lines": []fields{
		priced("Install", "labour", "72", "52.40"), priced("Not installed", "labour", "-120", "52.40"),
		priced("Air handler", "material", "1", "9480"), priced("Not supplied", "material", "-2", "13755"), priced("Crane", "equipment", "1", "1450"),
	}})).Want("options.0.cost", "-21551.03")
	d.person.Does("select_option", d.now(fields{"option": "A"}))
	return d
}

func overtime() fields {
	return fields{"mitigation": fields{
		"title": "Two 60-hour weeks", "evidence": "Offered by the foreman.", "shorten": fields{"activity": "Swap", "days": 3},
		"lines": []fields{priced("Premium", "labour", "160", "26.20"), coded("SM", "57.6")},
	}}
}

// order has an approved decision's change order issued, and returns the paper and its version.
func (d *desk) order() fields {
	d.t.Helper()
	paper := d.agent.Does("draft_change_order", d.now(nil)).Text("change_order.paper")
	issued := d.person.Does("issue_paper", fields{"paper": paper, "expected_version": 1})
	return fields{"paper": paper, "expected_version": issued.Version, "outcome": "signed"}
}

// termsWith returns the contract's terms with some of them changed.
func (d *desk) termsWith(changed fields) fields {
	d.t.Helper()
	var contract struct {
		Terms fields `json:"terms"`
	}
	d.agent.Does("get_contract", nil).Into(&contract)
	maps.Copy(contract.Terms, changed)
	return contract.Terms
}

func textOf(t *testing.T, document []byte) string {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(document), int64(len(document)))
	if err == nil {
		var text strings.Builder
		for _, file := range archive.File {
			content, err := fs.ReadFile(archive, file.Name)
			if err != nil {
				t.Fatal(err)
			}
			text.WriteString(textOf(t, content))
		}
		return text.String()
	}
	if !bytes.HasPrefix(document, []byte("%PDF")) {
		return string(document)
	}
	text, err := pdfTexts.Get(store.ContentHash(document), func() (string, error) {
		read, err := report.Read(t.Context(), document)
		if err != nil {
			return "", err
		}
		return read.Text, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// pdfTexts spares reading the same document again, which is slow.
var pdfTexts = memo.Cache[string, string]{Limit: 64}

func TestBothWorkedExamplesComeOutToTheCent(t *testing.T) {
	server := exampleJob(t)
	owner := server.Person("owner")

	a := openWith(t, server, "Duct", reroute()).approve("A")
	a.context().Want("impact.price.shares.0.total", "5446.53").Want("impact.price.fee", "272.33").
		Want("impact.price.contractor_cost", "6039.98").Want("impact.cost", "6533.02").Want("impact.delay_days", "0")
	first := a.order()

	b := swap(t, server)
	b.agent.Does("simulate_project_impact", b.now(nil)).Want("cost", "-3112.35").Want("delay_days", "10")
	b.agent.Does("simulate_project_impact", b.now(overtime())).Want("cost", "-2361.37").Want("delay_days", "5").Want("mitigation.net_cost", "750.98")
	b.context().Want("impact.price.shares.0.total", "-11564.85").Want("impact.price.shares.0.lines.0.source", "quoted")
	digest := b.agent.Does("prepare_change_decision", b.now(fields{"summary": "One air handler for two."})).Text("digest")
	b.person.Does("approve_decision", b.now(fields{"digest": digest}))
	second := b.order()

	owner.Does("answer_paper", first).Want("running.before", "18662340.18").Want("running.after", "18668873.2").Want("running.completion_after", "2027-09-17")
	owner.Does("answer_paper", second).Want("number", "CO-002").Want("status", "executed").
		Want("running.earlier", "218873.2").Want("running.after", "18666511.83").Want("running.completion_after", "2027-09-22")
	mustHold(t, textOf(t, owner.Download("print_change_order", fields{"decision": b.id})), "Executed", "18,666,511.83", "22 September 2027")
	b.person.IsRefused(refusal.PreconditionFailed, "reopen_decision", b.now(fields{"reason": "Second thoughts."}))
}

func TestAQuoteIsReadAsASubcontractorLaysItOut(t *testing.T) {
	d := openWith(t, exampleJob(t), "Swap", fields{"cost": "-20000", "days": 10})
	sub := d.Person("hvac-sub")
	const quote = `Quote Q-7

Description,Qty,Unit,Unit price,Total
LABOR,,,,
Install,72,hr,$52.40,"$3,772.80"
Not installed,120,hr,$52.40,"($6,288.00)"
Labor burden @ 38.5%,,,,($968.35)
MATERIAL,,,,
Air handler,1,ea,"$9,480.00","$9,480.00"
Not supplied,-2,ea,"$13,755.00","-$27,510.00"
Sales tax 8.25%,,,,"($1,487.48)"
EQUIPMENT,,,,
Overhead crane,,,,"$1,450.00"
,,,Total,"($21,551.03)"
`
	read := sub.Does("read_quote", fields{"file": sub.Upload("quote.csv", []byte(quote))}).Want("skipped.#.line", "[1,7,11,14]")
	sub.Does("record_quote", d.now(fields{"option": "A", "reference": "Q-7", "lines": json.RawMessage(read.Get("lines").Raw)})).Want("options.0.cost", "-21551.03")

	allIn := sub.Upload("quote.csv", []byte(strings.Replace(quote, "Labor burden @ 38.5%,,,,($968.35)\n", "", 1)))
	sub.Does("read_quote", fields{"file": allIn}).Want("lines.0.kind", "loaded_labour")

	slip := sub.Upload("quote.csv", []byte(strings.Replace(quote, "3,772.80", "3,727.80", 1)))
	mustHold(t, sub.IsRefused(refusal.InvalidInput, "read_quote", fields{"file": slip}).Message, "line 5", "72 × 52.4 is 3772.8")
}

func TestTheContractsRoundingPricesOpenDecisionsAgain(t *testing.T) {
	d := openWith(t, exampleJob(t), "Duct", fields{"cost": "1000.50", "days": 1})
	d.person.Does("set_contract", fields{"terms": d.termsWith(fields{"rounding": "down", "whole_units": true})})
	// 1,000, a fee of 50, insurance of 11 (from 11.55) and a bond of 9 (from 9.549).
	d.context().Want("options.0.cost", "1070")
}

func TestADelayThatTheContractorCausedRunsUpDamagesAndDrawsOnContingency(t *testing.T) {
	d := swap(t, exampleJob(t))
	d.Agent("engineer").IsRefused(refusal.Forbidden, "configure_decision_context", d.now(fields{"payer": "contingency"}))
	d.agent.Does("configure_decision_context", d.now(fields{"payer": "contingency"}))
	// 10 × (1,850 + 2,500) = 43,500, less the credit of 21,551.03.
	d.agent.Does("simulate_project_impact", d.now(nil)).Want("cost", "21948.97")
	d.agent.Does("simulate_project_impact", d.now(overtime())).Want("mitigation.net_cost", "-11763.82").Want("cost", "10185.15")
	d.agent.Does("get_change_log", nil).Want("contingency.balance", "387654.32").Want("contingency.forecast", "377469.17")

	digest := d.agent.Does("prepare_change_decision", d.now(fields{"summary": "Our miss."})).Text("digest")
	d.person.Does("approve_decision", d.now(fields{"digest": digest}))
	d.Person("hvac-sub").Does("answer_paper", d.order()).Want("number", "SCO-HVAC-001").Want("amount", "-11564.85").Want("status", "executed")
	d.agent.Does("get_change_log", nil).Want("contingency.balance", "377469.17").Want("totals.sum", "18662340.18")
	if seen := d.Agent("owner").Does("get_decision_context", fields{"decision": d.id, "detail": "full"}); seen.Mentions("10185.15") || seen.Mentions("10,185.15") {
		t.Errorf("the owner sees what the contractor bears: %s", seen.Raw)
	}
}

func TestALumpSumOwnerSeesTheTotalAndNoBackup(t *testing.T) {
	d := openWith(t, exampleJob(t), "Duct", reroute())
	look := func() servertest.Reply {
		return d.Agent("owner").Does("get_resolution_option", fields{"decision": d.id, "option": "A", "detail": "full"}).Want("cost", "6533.02")
	}
	look().Want("price.shares.0.total", "5446.53").Want("price.contractor_cost", "0")
	d.person.Does("set_contract", fields{"terms": d.termsWith(fields{"lump_sum": true})})
	look().Want("price.shares.#", "0").Want("price.fee", "0")
}

func TestOptionsAreComparedOnCostAndTime(t *testing.T) {
	d := openWith(t, exampleJob(t), "Swap", fields{"cost": "1000", "days": 1})
	d.agent.Does("add_resolution_option", d.now(fields{"title": "Dearer and later", "rationale": "It is simple.", "cost": "5000", "days": 10}))
	d.agent.Does("add_resolution_option", d.now(fields{"title": "A little dearer", "rationale": "It is neat.", "cost": "1205", "days": 1}))
	compared := d.agent.Does("compare_decision_options", fields{"decision": d.id}).
		Want("cheapest", "A").Want("options.1.dominated_by", "A").Want("options.1.finish", "2027-09-27T16:00")
	if compared.Get("options.0.dominated_by").Exists() || compared.Text("options.1.p80") <= compared.Text("options.0.p80") {
		t.Errorf("the comparison is %s", compared.Raw)
	}
	mustHold(t, compared.Text("sensitivity"), "option C is 18% lower", "option A is 21% higher", "option A delays the finish by 1 calendar day more")
}
