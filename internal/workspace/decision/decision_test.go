package decision_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/format/ifc"
	"github.com/holdpoint/holdpoint/internal/format/report"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type fields = servertest.Args

// A desk is a manager and their agent, at work on one decision.
type desk struct {
	*servertest.Server
	t             *testing.T
	id            string
	agent, person *servertest.Caller
}

func deskAt(t *testing.T, server *servertest.Server, id string) *desk {
	t.Helper()
	return &desk{server, t, id, server.Agent("manager"), server.Person("manager")}
}

func demoDesk(t *testing.T) *desk {
	t.Helper()
	return deskAt(t, servertest.Demo(t), "DEC-001")
}

func (d *desk) context() servertest.Reply {
	d.t.Helper()
	return d.person.Does("get_decision_context", fields{"decision": d.id, "detail": "full"})
}

// now returns arguments that quote the decision's present version.
func (d *desk) now(more fields) fields {
	d.t.Helper()
	arguments := fields{"decision": d.id, "expected_version": d.context().Version}
	maps.Copy(arguments, more)
	return arguments
}

// suggested returns the server's routes as options.
func (d *desk) suggested() []fields {
	d.t.Helper()
	var options []fields
	for _, route := range d.agent.Does("suggest_routes", fields{"decision": d.id}).Get("routes").Array() {
		option := fields{"rationale": "It clears what it hit."}
		for _, name := range []string{"title", "points", "section", "twin", "through", "moves"} {
			if part := route.Get(name); part.Exists() {
				option[name] = json.RawMessage(part.Raw)
			}
		}
		options = append(options, option)
	}
	return options
}

func (d *desk) withOptions() *desk {
	d.t.Helper()
	d.agent.Does("evaluate_resolution_options", d.now(fields{"options": d.suggested()[:2]}))
	return d
}

func (d *desk) prepare(option string) (digest string) {
	d.t.Helper()
	d.person.Does("select_option", d.now(fields{"option": option}))
	d.agent.Does("simulate_project_impact", d.now(nil))
	return d.agent.Does("prepare_change_decision", d.now(fields{"summary": "The shortest way past."})).Text("digest")
}

func (d *desk) approve(option string) *desk {
	d.t.Helper()
	digest := d.prepare(option)
	d.person.Does("approve_decision", d.now(fields{"digest": digest}))
	return d
}

func (d *desk) printed(reader *servertest.Caller) string {
	d.t.Helper()
	document, err := report.Read(d.t.Context(), reader.Download("print_change_order", fields{"decision": d.id}))
	if err != nil {
		d.t.Fatal(err)
	}
	return document.Text
}

func squareAt(x, y float64) [][2]float64 {
	return [][2]float64{{x - 0.2, y - 0.2}, {x + 0.2, y - 0.2}, {x + 0.2, y + 0.2}, {x - 0.2, y + 0.2}}
}

// The demo's clash is at x 18, y 12. Option A drops under it; B goes round to the north.
var overTheClash = fields{"label": "Riser", "polygon": squareAt(18, 12)}

func mustHold(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in: %s", part, text)
		}
	}
}

func TestEachPhaseOffersOnlyItsOwnWrites(t *testing.T) {
	d := demoDesk(t)
	steps := []string{"evaluate_resolution_options", "simulate_project_impact", "prepare_change_decision", "draft_change_order"}
	offers := func(want ...string) {
		t.Helper()
		reply := d.context()
		got := slices.DeleteFunc(slices.Clone(steps), func(name string) bool { return !slices.Contains(reply.Tools, name) })
		if !slices.Equal(got, want) {
			t.Errorf("%s offers %v, want %v", reply.Text("phase"), got, want)
		}
	}
	offers("evaluate_resolution_options")
	d.withOptions()
	offers()
	d.person.Does("select_option", d.now(fields{"option": "a"}))
	offers("simulate_project_impact")
	d.agent.Does("simulate_project_impact", d.now(nil))
	offers("simulate_project_impact", "prepare_change_decision")
	digest := d.agent.Does("prepare_change_decision", d.now(fields{"summary": "Drop it."})).Text("digest")
	offers()
	d.agent.IsRefused(refusal.WrongPhase, "revise_resolution_option", d.now(fields{"option": "A", "title": "Something else"}))
	d.person.Does("approve_decision", d.now(fields{"digest": digest}))
	offers("draft_change_order")
	d.agent.Does("draft_change_order", d.now(nil))
	offers()
}

func TestARouteThroughTheBeamIsRefusedWithAFixThatIsTaken(t *testing.T) {
	d := demoDesk(t)
	straightOn := fields{"title": "Straight on", "rationale": "It is short.", "route": [][3]float64{{16, 12, 15.9}, {20, 12, 15.9}}}
	refused := d.agent.IsRefused(refusal.RuleBroken, "evaluate_resolution_options", d.now(fields{"options": []fields{d.suggested()[1], straightOn}}))
	mustHold(t, refused.Message, "Straight on", "B14")
	d.context().Want("options.#", "0")

	fixed := d.agent.Does(refused.Fixes[0].Action, refused.Fixes[0].Arguments).Want("options.#.status", `["available","available"]`)
	if fixed.Text("options.1.title") == "Straight on" {
		t.Error("the mended option keeps the title of the route that failed")
	}
}

func TestAnOptionCanNameASuggestionWhileTheSearchStillGivesIt(t *testing.T) {
	d := demoDesk(t)
	first := d.agent.Does("suggest_routes", fields{"decision": d.id}).Get("routes.0")
	named := fields{"title": "Drop", "rationale": "It is short.", "suggestion": first.Get("id").String()}
	d.agent.Does("add_resolution_option", d.now(named)).Want("options.0.cost", first.Get("cost").String())
	d.context().Want("full.options.0.route", first.Get("points").Raw).Want("holds.0", "WP-011")
	d.person.Does("draw_constraint", d.now(overTheClash))
	d.agent.IsRefused(refusal.NotFound, "add_resolution_option", d.now(named))
}

func TestAConstraintBlocksARouteUntilItMovesOrRisesClear(t *testing.T) {
	d := demoDesk(t).withOptions()
	d.person.Does("select_option", d.now(fields{"option": "A"}))
	d.person.Does("draw_constraint", d.now(overTheClash)).Want("blocks", `["A"]`)
	mustHold(t, d.context().Want("phase", "options_available").Text("setback"), "Riser")
	d.person.IsRefused(refusal.RuleBroken, "select_option", d.now(fields{"option": "A"}))

	d.person.Does("edit_constraint", d.now(fields{"constraint": "C1", "label": "Riser", "polygon": squareAt(18, 13.8)})).Want("blocks", `["B"]`)
	d.person.Does("edit_constraint", d.now(fields{"constraint": "C1", "label": "Riser", "polygon": squareAt(18, 13.8), "top": 14})).Want("blocks", `[]`)
	d.person.Does("draw_constraint", d.now(overTheClash))
	d.person.Does("remove_constraint", d.now(fields{"constraint": "c2"}))
	d.context().Want("options.#.status", `["available","available"]`)

	bowTie := [][2]float64{{0, 0}, {1, 1}, {1, 0}, {0, 1}}
	mustHold(t, d.person.IsRefused(refusal.InvalidInput, "draw_constraint", d.now(fields{"label": "Knot", "polygon": bowTie})).Message, "cross")
}

func TestOnlyAConstraintThatTouchesTheRouteLapsesItsApproval(t *testing.T) {
	d := demoDesk(t).withOptions().approve("A")
	d.person.Does("draw_constraint", d.now(fields{"label": "Far away", "polygon": squareAt(3, 3)}))
	proposal := d.context().Want("phase", "approved").Text("proposal")

	d.person.Does("draw_constraint", d.now(overTheClash))
	mustHold(t, d.context().Want("phase", "options_available").Text("setback"), "The approval lapsed", "Riser")
	d.agent.Does("get_proposal", fields{"proposal": proposal}).Want("status", "lapsed")
	d.agent.IsRefused(refusal.WrongPhase, "draft_change_order", d.now(nil))
}

func TestOnlyAModelThatChangesNearTheRouteLapsesItsApproval(t *testing.T) {
	d := demoDesk(t).withOptions().approve("A")
	modelOf := func(trade string) string {
		return d.person.Does("list_models", nil).Text(`models.#(trade=="` + trade + `").id`)
	}
	d.person.Does("update_model", fields{"model": modelOf("plumbing"), "expected_version": 1, "offset": fields{"x": 0, "y": 0, "z": 0.01}})
	d.context().Want("phase", "approved")

	d.person.Does("update_model", fields{"model": modelOf("structure"), "expected_version": 1, "offset": fields{"x": 0, "y": 0, "z": 0.01}})
	mustHold(t, d.context().Want("phase", "impact_simulated").Text("setback"), "The approval lapsed", "The model around the route")
}

func TestAScheduleChangeThatMovesItsDatesLapsesAnApproval(t *testing.T) {
	d := demoDesk(t).withOptions().approve("A")
	other := deskAt(t, d.Server, d.agent.Does("open_decision", fields{"title": "Framing rework", "activities": "A4100"}).Text("decision"))
	other.person.Does("add_resolution_option", other.now(fields{"title": "Rework", "cost": 100, "days": 1}))
	other.approve("A")
	d.context().Want("phase", "approved")
	other.agent.Does("draft_change_order", other.now(nil))
	mustHold(t, d.context().Text("setback"), "The approval lapsed", "The finish of A4110")
}

func TestWorkWithinTheFloatDelaysNothingAndAMitigationIsJudged(t *testing.T) {
	d := demoDesk(t)
	estimate := func(title string, days int) fields {
		return fields{"title": title, "rationale": "The engineer offered it.", "cost": "1000.00", "days": days}
	}
	d.agent.IsRefused(refusal.InvalidInput, "add_resolution_option", d.now(fields{"title": "Free lunch", "rationale": "Why not."}))
	options := d.agent.Does("evaluate_resolution_options", d.now(fields{"options": []fields{estimate("Two days", 2), estimate("Three days", 3)}}))
	late := options.Want("options.0.delay_days", "0").Want("options.0.estimated", "true").Get("options.1.delay_days").Int()
	if late < 1 {
		t.Fatalf("A4110 has two days of float, and three days of work delay the finish by %d", late)
	}

	d.person.Does("select_option", d.now(fields{"option": "B"}))
	mitigate := func(activity string) servertest.Reply {
		crew := fields{"title": "Second crew", "evidence": "Offered by the foreman.", "cost": 1200, "shorten": fields{"activity": activity, "days": 1}}
		return d.agent.Does("simulate_project_impact", d.now(fields{"mitigation": crew}))
	}
	mitigate("A4110").Want("delay_days", "0").Want("mitigation.days_won", options.Text("options.1.delay_days"))
	mitigate("A9710").Want("mitigation.buys_nothing", "true")
}

func TestLeadTimesRunFromTheDayOfFindingAndNotFromAnOldDataDate(t *testing.T) {
	d := demoDesk(t).withOptions()
	d.context().Want("options.0.delay_days", "0")
	d.Advance(21 * 24 * time.Hour)
	d.agent.Does("configure_decision_context", d.now(fields{"found": d.Now().Format(time.DateOnly)}))
	if delay := d.context().Get("options.0.delay_days").Int(); delay < 7 {
		t.Errorf("found three weeks after the data date, the work delays the finish by %d days", delay)
	}
}

func TestLooseningTheChecksUndoesASelection(t *testing.T) {
	d := demoDesk(t).withOptions()
	d.person.Does("select_option", d.now(fields{"option": "A"}))
	d.agent.Does("configure_decision_context", d.now(fields{"brief": "Only the words change."})).Want("phase", "option_selected")
	d.agent.Does("configure_decision_context", d.now(fields{"settings": fields{"gap": 0}})).Want("phase", "options_available")
}

func TestAnEstimateOutlivesNeitherItsCompanyNorTheLackOfARoute(t *testing.T) {
	d := demoDesk(t).withOptions()
	for _, title := range []string{"By eye", "By guess"} {
		d.person.Does("add_resolution_option", d.now(fields{"title": title, "cost": "7777.77", "days": 9}))
	}
	measured := d.agent.Does("revise_resolution_option", d.now(fields{"option": "C", "route": d.suggested()[0]["points"]}))
	measured.Want("options.0.cost", d.context().Text("options.0.cost")).Want("options.0.delay_days", "0")

	d.person.Does("configure_decision_context", d.now(fields{"company": "concrete"}))
	taken := d.Agent("concrete-sub").Does("get_decision_context", fields{"decision": d.id, "detail": "full"}).Want("options.3.status", "needs_revision")
	if taken.Mentions("7777.77") || taken.Mentions("M9000") {
		t.Error("the new subcontractor sees the old one's price, or the project's milestones")
	}
}

func TestARejectedOptionsReasonReachesTheAgent(t *testing.T) {
	d := demoDesk(t).withOptions()
	d.person.Does("reject_option", d.now(fields{"option": "A", "ground": "too_risky", "reason": "The ceiling is tight."}))
	mustHold(t, d.agent.Does("read_message_from_human", nil).Text("messages.0.text"), "too risky", "ceiling")
	d.Agent("engineer").Does("get_decision_context", fields{"decision": d.id}).Want("options.0.why", "too risky: The ceiling is tight.")
	d.agent.IsRefused(refusal.Declined, "revise_resolution_option", d.now(fields{"option": "Option A", "title": "The same again"}))
	d.person.IsRefused(refusal.PreconditionFailed, "select_option", d.now(fields{"option": "A"}))
	d.person.Does("reject_option", d.now(fields{"option": "B", "reason": "No."})).Want("phase", "investigating")
}

func TestAChangeOrderMovesTheForecastAndReopeningTakesItBack(t *testing.T) {
	d := demoDesk(t).withOptions()
	float := func() string { return d.context().Text("activities.0.float_days") }
	held := func() bool { return d.person.Does("list_constraints", nil).Mentions("DEC-001 is undecided") }
	if float() != "2" || !held() {
		t.Fatalf("at first the float is %s, and the package is held: %t", float(), held())
	}
	order := d.approve("A").agent.Does("draft_change_order", d.now(fields{"reason": "B14 grew <deeper> & Zoë saw it."}))
	if float() != "1" || held() {
		t.Errorf("once ordered the float is %s, and the package is held: %t", float(), held())
	}
	mustHold(t, d.printed(d.person), "Draft", "B14 grew <deeper> & Zoë saw it.", "Galvanised sheet", "Section along the route",
		d.context().Text("full.proposal.digest"), order.Text("change_order.receipt"))

	route, err := ifc.Read(d.person.Download("export_route_ifc", fields{"decision": d.id}))
	if err != nil || len(route.Elements) < 4 {
		t.Errorf("the exported route is %+v, %v", route, err)
	}
	d.context().Want(`full.links.#(kind=="topic").page`, "models")

	d.person.Does("reopen_decision", d.now(fields{"reason": "The beam moved again."})).Want("phase", "options_available")
	if float() != "2" || !held() {
		t.Errorf("once reopened the float is %s, and the package is held: %t", float(), held())
	}
	mustHold(t, d.printed(d.person), "Void: The beam moved again.")
	d.approve("B").order()
	d.context().Want("full.change_order.number", "CO-001")
}

func TestALaterRevisionIsAskedWhetherTheFixWasMade(t *testing.T) {
	d := demoDesk(t).withOptions().approve("A")
	d.agent.Does("draft_change_order", d.now(nil))
	for _, file := range demo.Models() {
		if file.Trade == "plumbing" {
			d.person.Does("import_model", fields{"file": d.person.Upload(file.Name, append(file.Data, '\n'))})
		}
	}
	d.context().Want("built.status", "not_made")
}

func TestALaterModelDoesNotRedrawAnIssuedChangeOrder(t *testing.T) {
	d := demoDesk(t).withOptions().approve("A")
	paper := fields{"paper": d.order()["paper"]}
	issued := d.person.Download("print_paper", paper)
	mustHold(t, textOf(t, issued), "CO-001", "Section along the route", "Galvanised sheet")
	structure := d.person.Does("list_models", nil).Text(`models.#(trade=="structure").id`)
	d.person.Does("update_model", fields{"model": structure, "expected_version": 1, "offset": fields{"x": 0.5, "y": 0, "z": 0}})
	if !bytes.Equal(d.person.Download("print_paper", paper), issued) {
		t.Error("the issued change order was drawn again from the moved model")
	}
}

func TestAnOpeningNeedsTheEngineer(t *testing.T) {
	server := servertest.Demo(t)
	clash := server.Person("manager").Does("list_clashes", fields{"text": "D23"}).Text("groups.0.clashes.0.id")
	d := deskAt(t, server, server.Agent("manager").Does("open_decision", fields{"clash": clash}).Text("decision"))
	d.agent.Does("open_decision", fields{"clash": clash}).Want("decision", d.id)

	d.agent.Does("add_resolution_option", d.now(d.suggested()[0]))
	d.context().Want("full.options.0.report.quantities.fire_dampers", "1")
	digest := d.prepare("A")
	mustHold(t, d.person.IsRefused(refusal.PreconditionFailed, "approve_decision", d.now(fields{"digest": digest})).Message, "engineer")
	d.person.IsRefused(refusal.Forbidden, "sign_off_decision", d.now(nil))
	server.Person("engineer").Does("sign_off_decision", d.now(nil))
	d.person.Does("approve_decision", d.now(fields{"digest": digest}))
}

func TestAnApprovedRouteIsAnObstacleToOtherDecisions(t *testing.T) {
	d := demoDesk(t).withOptions()
	twin := deskAt(t, d.Server, d.agent.Does("open_decision", fields{"title": "A second mind"}).Text("decision"))
	twin.agent.Does("configure_decision_context", twin.now(fields{"element": "D22", "against": "B14"}))
	twin.withOptions()
	d.approve("B")
	mustHold(t, twin.context().Want("options.1.status", "needs_revision").Text("options.1.why"), "DEC-001")
}

func TestABriefWithASketchIsRoutedLikeAModel(t *testing.T) {
	server := servertest.Empty(t)
	d := deskAt(t, server, server.Agent("manager").Does("open_decision", fields{"title": "Duct meets lintel"}).Text("decision"))
	d.agent.IsRefused(refusal.WrongPhase, "suggest_routes", fields{"decision": d.id})
	d.agent.IsRefused(refusal.PreconditionFailed, "configure_decision_context", d.now(fields{"activities": "A100"}))
	sketch := fields{
		"run":    fields{"label": "D1", "service": "duct", "from": []any{0, 0, "10 ft"}, "to": []any{10, 0, "10 ft"}, "section": fields{"shape": "rectangular", "width": "24 in", "height": 0.3}},
		"shapes": []fields{{"label": "Lintel", "kind": "beam", "polygon": squareAt(5, 0), "bottom": 2.9, "top": 3.4}},
	}
	relate := func(to string) fields {
		return d.now(fields{"sketch": sketch, "relationships": []fields{{"from": "D1", "relation": "hits", "to": to}}})
	}
	mustHold(t, d.agent.IsRefused(refusal.InvalidInput, "configure_decision_context", relate("Girder")).Message, "Girder")
	d.agent.Does("configure_decision_context", relate("lintel"))
	d.context().Want("against", `["Lintel"]`).Want("run.section.width", "0.61")

	d.withOptions().approve("A").agent.Does("draft_change_order", d.now(nil))
	mustHold(t, d.printed(d.person), "Reserved", "starter rate", "Lintel")
}

func TestRoutesForAGroupNameTheirClashes(t *testing.T) {
	agent := servertest.Demo(t).Agent("manager")
	reply := agent.Does("suggest_group_routes", fields{"clashes": []string{"CL-001", "CL-002", "CL-003", "CL-004", "CL-005"}})
	if reply.Want("routes.#.clashes|@flatten|#", "5"); !reply.Get(`routes.#(element=="D22").route.points`).Exists() {
		t.Errorf("D22 has no route in %s", reply.Raw)
	}
}

func TestASubcontractorSeesItsOwnDecisionAtItsOwnPrice(t *testing.T) {
	d := demoDesk(t).withOptions().approve("A")
	d.agent.Does("draft_change_order", d.now(nil))
	d.Agent("concrete-sub").IsRefused(refusal.NotFound, "get_decision_context", fields{"decision": d.id})

	whole := d.context()
	own := d.Agent("hvac-sub").Does("get_decision_context", fields{"decision": d.id, "detail": "full"})
	own.Want("impact.cost", whole.Text("impact.price.shares.0.total"))
	if own.Mentions(whole.Text("impact.cost")) || strings.Contains(d.printed(d.Person("hvac-sub")), "Fee on") {
		t.Error("the subcontractor can see the owner's figure or the contractor's fee")
	}
}

func TestARevisionEmptiesOnlyWhatItNames(t *testing.T) {
	d := demoDesk(t).withOptions()
	d.agent.Does("revise_resolution_option", d.now(fields{"option": "A", "description": "Two elbows.", "rationale": "It is short."}))
	d.agent.Does("revise_resolution_option", d.now(fields{"option": "A", "rationale": "", "clear": []string{"description"}}))
	d.agent.IsRefused(refusal.InvalidInput, "revise_resolution_option", d.now(fields{"option": "A", "clear": []string{"rationale"}}))
	left := d.agent.Does("get_decision_context", fields{"decision": d.id, "detail": "full"})
	if left.Mentions("Two elbows.") || !left.Mentions("It is short.") {
		t.Error("the description should be gone, and the rationale kept")
	}
}
