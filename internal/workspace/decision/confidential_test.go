package decision_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

// plantFigures takes three decisions to signed papers: one that the owner pays
// for, one from contingency and a back-charge. It returns the figures in them
// that are not the HVAC subcontractor's to know.
func plantFigures(t *testing.T, server *servertest.Server) []string {
	t.Helper()
	manager, agent, rival := server.Person("manager"), server.Agent("manager"), server.Person("concrete-sub")
	rates := "Code,Description,Type,Unit,Rate,Company\nCORE,Core drilling,Equipment,ea,731.19,concrete\n" + strings.SplitN(exampleRates, "\n", 2)[1]
	manager.Does("import_rate_book", fields{"file": manager.Upload("rates.csv", []byte(rates))})
	manager.Does("set_contract", fields{"policy": fields{"limits": []fields{{"role": "manager", "amount": "543210.98"}}}})
	manager.Does("delegate_authority", fields{"to": "superintendent", "last": "2026-04-01", "cap": "43210.87"})
	planted := []string{"731.19", "1917.43", "1888.88", "7654.32", "876543.21", "387654.32", "18450000", "212340.18", "543210.98", "43210.87", "685.44", "613.57"}

	for _, funding := range []fields{{"payer": "owner"}, {"payer": "contingency"}, {"payer": "back_charge", "at_fault": "concrete"}} {
		option := reroute()
		option["extras"] = append(option["extras"].([]fields), fields{"code": "CORE", "quantity": 2, "company": "concrete"})
		d := openWith(t, server, "Duct", option)
		d.agent.Does("configure_decision_context", d.now(funding))
		waiting := []fields{priced("Standing time", "lump", "1", "100"), {"description": "Shoring", "kind": "lump", "quantity": 1, "rate": "613.57", "own_crew": true}}
		d.agent.Does("add_resolution_option", d.now(fields{"title": "Wait", "rationale": "It is simple.", "extras": waiting, "days": 30}))
		rival.Does("record_quote", d.now(fields{"option": "A", "reference": "Q-9", "amount": "1917.43", "file": rival.Upload("quote.txt", []byte("1917.43"))}))
		rival.Does("comment_on_decision", fields{"decision": d.id, "text": "We could do 1,888.88."})
		manager.Does("comment_on_decision", fields{"decision": d.id, "text": "We hold 7,654.32 back."})
		d.approve("A")
		agent.Does("draft_paper", fields{"kind": "potential_change", "decision": d.id, "text": "For the log."})
		if funding["payer"] == "owner" {
			agent.Does("draft_paper", fields{"kind": "change_order_request", "decision": d.id, "text": "Please."})
		}
		agent.Does("draft_change_order", d.now(nil))
		whole := d.context()
		for _, path := range []string{"impact.cost", "impact.price.fee", "impact.price.contractor_cost", "impact.price.insurance", "full.options.1.cost"} {
			if figure := whole.Text(path); figure != "0" {
				planted = append(planted, figure)
			}
		}
	}
	for _, id := range agent.Does("list_papers", fields{"limit": 50}).Get("papers.#.id|@reverse").Array() {
		issued := manager.Does("issue_paper", fields{"paper": id.String(), "expected_version": 1})
		if issued.Text("kind") == "change_order" {
			signed := server.Person("owner").Does("answer_paper", signing(fields{"paper": id.String(), "expected_version": issued.Version}))
			planted = append(planted, signed.Text("running.after"))
		}
	}
	return planted
}

// Every read and every export is tried, on every item, so that an action added later is walked too.
func TestASubcontractorFindsNoConfidentialFigure(t *testing.T) {
	server := exampleJob(t)
	planted := plantFigures(t, server)

	// The manager's walk shows that the search can find each figure.
	all := readEverything(t, server, server.Person("manager"))
	mustHold(t, all.String(), planted...)
	for _, caller := range []*servertest.Caller{server.Person("hvac-sub"), server.Agent("hvac-sub")} {
		seen := readEverything(t, server, caller)
		mustHold(t, seen.String(), "5446.53")
		for name, text := range seen {
			for _, figure := range planted {
				if at := strings.Index(text, figure); at >= 0 {
					t.Errorf("%s shows %s, after %q", name, figure, text[max(0, at-200):at])
				}
			}
		}
		// A walk that is refused everywhere finds nothing either. Mail is made from the inbox.
		for _, name := range []string{
			"get_decision_context", "get_decision_review", "compare_decision_options", "get_proposal", "get_receipt", "get_paper", "print_paper",
			"print_change_order", "print_decision_package", "get_change_log", "export_change_log", "search_past_decisions",
			"search_project", "read_flight_recorder", "get_inbox", "get_overview",
		} {
			if !strings.Contains(seen[name], `"ok":true`) {
				t.Errorf("%s was never answered: %.200s", name, seen[name])
			}
		}
	}
}

// A reading holds all that each action gave, without thousands' commas.
type reading map[string]string

func (r reading) String() string { return strings.Join(slices.Collect(maps.Values(r)), "\n") }

func readEverything(t *testing.T, server *servertest.Server, caller *servertest.Caller) reading {
	t.Helper()
	seen := reading{}
	for _, a := range server.Runner.Catalog.Actions() {
		if a.Effect != action.Reads || a.Global {
			continue
		}
		for _, arguments := range waysToCall(t, server, a) {
			// The recorder and the lists are followed to their ends.
			for more := true; more; {
				reply := caller.Call(a.Name, arguments)
				text := reply.Raw
				if reply.OK && a.Result == reflect.TypeFor[action.File]() {
					text += textOf(t, caller.Download(a.Name, arguments))
				}
				seen[a.Name] += strings.ReplaceAll(text, ",", "")
				arguments["cursor"], more = reply.Get("next_cursor").String(), reply.Get("next_cursor").Exists()
			}
		}
	}
	return seen
}

// waysToCall returns an action's arguments for each item of its kind, and each choice that shows more.
func waysToCall(t *testing.T, server *servertest.Server, a *action.Action) []fields {
	t.Helper()
	input, err := a.Input()
	if err != nil {
		t.Fatal(err)
	}
	choices := map[string][]any{
		"detail": {"full"}, "limit": {20}, "option": {"A", "B"}, "query": {"duct"}, "company": {"concrete"},
		"bundle": {false, true}, "for_owner": {true}, "paper": idsOf(t, server, "paper"),
	}
	if a.Kind != "" {
		choices[a.Kind] = idsOf(t, server, a.Kind)
	}
	ways := []fields{{}}
	for name, values := range choices {
		if !gjson.GetBytes(input.JSON, "properties."+name).Exists() {
			continue
		}
		var longer []fields
		for _, way := range ways {
			for _, value := range values {
				next := maps.Clone(way)
				next[name], longer = value, append(longer, next)
			}
		}
		ways = longer
	}
	return ways
}

func idsOf(t *testing.T, server *servertest.Server, kind string) (ids []any) {
	t.Helper()
	err := server.Runner.Do(t.Context(), action.Request{Who: access.System, Project: "riverside", Action: "list"}, func(c *action.Call) error {
		summaries, err := c.Unscoped().Items().Summaries(kind, item.Query{})
		ids = nil
		for _, summary := range summaries {
			ids = append(ids, summary.ID)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return ids
}
