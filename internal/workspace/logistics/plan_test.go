package logistics_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

// A desk is a dispatcher and their agent, at one shift of the demo.
type desk struct {
	*servertest.Server
	agent, person *servertest.Caller
	shift         string
}

func at(t *testing.T, shift string) desk {
	t.Helper()
	server := servertest.Demo(t)
	return desk{server, server.Agent("superintendent"), server.Person("superintendent"), shift}
}

func started(t *testing.T, shift string) desk {
	t.Helper()
	d := at(t, shift)
	d.person.Does("start_shift", d.now(nil))
	return d
}

func (d desk) on(more args) args {
	all := args{"shift": d.shift}
	maps.Copy(all, more)
	return all
}

func (d desk) board() servertest.Reply { return d.agent.Does("inspect_board", d.on(nil)) }

// now quotes the shift's present version.
func (d desk) now(more args) args {
	all := d.on(more)
	all["expected_version"] = d.board().Version
	return all
}

func (d desk) order() string {
	var ids []string
	for _, id := range d.board().Get("order").Array() {
		ids = append(ids, id.String())
	}
	return strings.Join(ids, "")
}

func plan(order string) args {
	return args{"order": strings.Split(order, ""), "reason": "The critical load goes first."}
}

func (d desk) stage(order string) args {
	d.agent.Does("compare_plans", d.on(args{"order": strings.Split(order, "")}))
	return ticket(d.agent.Does("stage_schedule", d.now(plan(order))))
}

func ticket(staged servertest.Reply) args {
	return args{"proposal": staged.Text("proposal"), "digest": staged.Text("digest")}
}

func TestTrainingShiftsScoreAsKnown(t *testing.T) {
	d := at(t, "")
	for _, tc := range [][4]string{
		{"SHIFT-1", "PABR", "95", "28"}, {"SHIFT-1", "BRPA", "95", "94"},
		{"SHIFT-2", "CLSTH", "100", "74"}, {"SHIFT-2", "CSLTH", "100", "100"},
		{"SHIFT-3", "VMKDG", "100", "41"}, {"SHIFT-3", "MKVGD", "100", "100"},
	} {
		d.agent.Does("compare_plans", args{"shift": tc[0], "order": strings.Split(tc[1], "")}).
			Want("candidate.normal.score", tc[2]).Want("candidate.disrupted.score", tc[3])
	}
	d.person.Does("add_training_shifts", args{}).Want("shifts.#", "0")
}

func TestOnlyAConfirmationChangesTheOrderAndUndoIsExact(t *testing.T) {
	d := started(t, "SHIFT-1")
	version := d.board().Version
	staged := d.stage("BRPA")
	if board := d.board().Want("phase", "awaiting_review"); d.order() != "PABR" || board.Version != version {
		t.Fatalf("staging moved the plan to %s at version %d", d.order(), board.Version)
	}
	d.agent.IsRefused(refusal.WrongPhase, "stage_schedule", d.now(plan("BPAR")))
	d.agent.IsRefused(refusal.PersonOnly, "approve_proposal", staged)
	d.person.Does("approve_proposal", staged)
	first := d.board().Want("phase", "applied").Want("receipt.reason", "The critical load goes first.").Text("receipt.id")

	d.person.Does("approve_proposal", d.stage("BRAP"))
	d.agent.IsRefused(refusal.PreconditionFailed, "undo_schedule", d.now(args{"receipt": first}))
	undo := d.agent.Does("undo_schedule", d.now(args{"receipt": d.board().Text("receipt.id")}))
	if d.order() != "BRAP" {
		t.Fatalf("a prepared undo changed the order to %s", d.order())
	}
	receipt := d.person.Does("approve_proposal", ticket(undo)).Text("receipt")
	if d.order() != "BRPA" {
		t.Errorf("the undo gave %s, want BRPA", d.order())
	}
	d.agent.IsRefused(refusal.WrongPhase, "undo_schedule", d.now(args{"receipt": receipt}))
}

func TestStagingNeedsThatOrderComparedAtThisVersion(t *testing.T) {
	d := started(t, "SHIFT-1")
	d.agent.Does("compare_plans", d.on(args{"order": []string{"B", "P", "A", "R"}}))
	d.person.IsRefused(refusal.PreconditionFailed, "stage_schedule", d.now(plan("BRPA")))

	comparison := d.agent.Does("compare_plans", d.on(args{"order": "b, r, p, a"})).Want("verdict", "better").Text("comparison")
	d.person.Does("record_disruption", d.now(args{"disruption": "One berth lost"}))
	byID := args{"comparison": comparison, "reason": "It was good before."}
	fix := d.agent.IsRefused(refusal.PreconditionFailed, "stage_schedule", d.now(byID)).Fixes[0]
	d.agent.Does(fix.Action, fix.Arguments)
	if staged := d.agent.Does("stage_schedule", d.now(byID)); !staged.Mentions("A person must confirm") {
		t.Error("staging does not say who acts next")
	}
}

func TestAProposalLapsesWhenTheShiftMovesOn(t *testing.T) {
	d := started(t, "SHIFT-1")
	staged := d.stage("BRPA")
	d.person.Does("advance_shift", d.now(args{"at": 1}))
	d.person.IsRefused(refusal.ApprovalLapsed, "approve_proposal", staged)
	d.board().Want("started", "1").Want("order.0", "P")
}

func TestTheAgentCanReadARejection(t *testing.T) {
	d := started(t, "SHIFT-1")
	d.person.Does("reject_proposal", args{"proposal": d.stage("BRPA")["proposal"], "reason": "The rebar crew starts late."})
	d.board().Want("phase", "planning").Want("rejection.reason", "The rebar crew starts late.").Want("rejection.order", "B, R, P, A")
}

func TestNoToolDefinesABoardOrRunsAShift(t *testing.T) {
	d := at(t, "SHIFT-1")
	for _, name := range []string{
		"create_board", "import_board", "save_board", "book_packages", "add_training_shifts", "start_shift", "advance_shift",
		"record_arrival", "record_no_show", "record_breakdown", "record_repair", "record_disruption", "close_shift", "replay_shift",
	} {
		d.agent.IsRefused(refusal.PersonOnly, name, d.now(nil))
	}
	d.agent.IsRefused(refusal.WrongPhase, "stage_schedule", d.now(plan("BRPA")))
	d.Agent("hvac-sub").IsRefused(refusal.NotFound, "inspect_board", d.on(nil))
}

func TestBadOrdersAreRefusedWithOneThatRuns(t *testing.T) {
	d := at(t, "SHIFT-4")
	refused := d.agent.IsRefused(refusal.InvalidInput, "compare_plans", d.on(args{"moves": []args{{"job": "Concrete load 2", "place": 1}}}))
	if !strings.Contains(refused.Message, "C2 must come after C1") {
		t.Errorf("message = %q", refused.Message)
	}
	d.agent.Does(refused.Fixes[0].Action, refused.Fixes[0].Arguments)
	d.agent.IsRefused(refusal.InvalidInput, "compare_plans", args{"shift": "SHIFT-1", "order": []string{"B", "B", "P", "A"}})
}

func TestAnOrderThatCostsSomethingOnANormalDaySaysSo(t *testing.T) {
	concreteFirst := []args{{"job": "C1", "place": 1}, {"job": "C2", "place": 2}}
	at(t, "").agent.Does("compare_plans", args{"shift": "SHIFT-4", "moves": concreteFirst}).
		Want("verdict", "better").Want("caution", "It does better when disrupted, but makes 4 more late if nothing goes wrong.")
}

func TestToolsExplainWhatIsLateAndWhy(t *testing.T) {
	d := at(t, "SHIFT-1")
	d.agent.Does("find_bottleneck", d.on(nil)).Want("normal.bottleneck", "Prep").Want("disrupted.bottleneck", "Dispatch")
	d.agent.Does("simulate_disruption", d.on(nil)).
		Want("explained", "B is missed: due 6, ends 7").Want("because.0", "B waits 1 slot for Dispatch, which A holds until 5.")
	// With P two slots late, all of prep moves back two slots: B ends at 8.
	d.agent.Does("simulate_disruption", d.on(args{"delay": args{"job": "p", "by": 2}})).Want("explained", "B is missed: due 6, ends 8")
	d.agent.Does("simulate_disruption", d.on(args{"outage": args{"resource": "dispatch", "from": "7"}})).Want("disrupted.late", "0")
	d.agent.IsRefused(refusal.InvalidInput, "simulate_disruption", d.on(args{"disruptions": []string{"Flood"}}))
}

func TestTheSolversOrderCanBeStaged(t *testing.T) {
	d := started(t, "SHIFT-1")
	best := d.agent.Does("optimize_schedule", d.on(args{"seconds": 30})).Want("proven", "true").Want("candidate.disrupted.score", "94")
	d.person.Does("approve_proposal", ticket(d.agent.Does("stage_schedule", d.now(args{"comparison": best.Text("comparison"), "reason": "Proven best."}))))
	if d.order() != "BRPA" {
		t.Errorf("order = %s, want BRPA", d.order())
	}
}

func TestEachPlayOfATrainingShiftKeepsItsGrade(t *testing.T) {
	d := started(t, "SHIFT-1")
	d.agent.IsRefused(refusal.WrongPhase, "review_shift", d.on(nil))
	d.person.Does("close_shift", d.now(nil))
	d.agent.Does("review_shift", d.on(nil)).Want("grade", "D").Want("figures.score", "28")

	d.person.Does("replay_shift", d.now(nil))
	d.person.Does("start_shift", d.now(nil))
	d.person.Does("record_disruption", d.now(args{"disruption": "One berth lost"}))
	d.person.Does("approve_proposal", d.stage("BRPA"))
	d.board().Want("phase", "disrupted")
	closed := d.person.Does("close_shift", d.now(nil)).Want("grade", "A").Want("figures.score", "94")
	if slices.Contains(closed.Tools, "stage_schedule") {
		t.Errorf("a closed shift offers %v", closed.Tools)
	}
	d.agent.Does("list_shifts", args{}).Want(`shifts.#(id=="SHIFT-1").grades`, `["D","A"]`)
}

func TestAComparisonOutlastsTheStartButNoOtherChange(t *testing.T) {
	d := at(t, "SHIFT-1")
	if next := d.board().Text("next"); !strings.Contains(next, "start the shift") {
		t.Errorf("before the start, next is %q", next)
	}
	d.agent.Does("compare_plans", d.on(args{"order": "b, r, p, a"}))
	d.person.Does("start_shift", d.now(nil))
	staged := ticket(d.agent.Does("stage_schedule", d.now(plan("BRPA"))))
	d.person.Does("reject_proposal", args{"proposal": staged["proposal"], "reason": "Not yet."})
	d.person.Does("record_disruption", d.now(args{"disruption": "One berth lost"}))
	d.agent.IsRefused(refusal.PreconditionFailed, "stage_schedule", d.now(plan("BRPA")))
}
