package asset_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

var coldRoomCase = args{"case": "CASE-001"}

// desk is the demo, with the operator and their agent.
type desk struct {
	*servertest.Server
	agent, person *servertest.Caller
}

func openDesk(t *testing.T) desk {
	t.Helper()
	t.Parallel()
	return deskAt(servertest.Demo(t))
}

func deskAt(server *servertest.Server) desk {
	return desk{server, server.Agent("operator"), server.Person("operator")}
}

func with(base, more args) args {
	all := maps.Clone(base)
	maps.Copy(all, more)
	return all
}

func (d desk) read() servertest.Reply { return d.agent.Does("read_case_context", coldRoomCase) }

// edit gives the arguments for a write on the case as it is now.
func (d desk) edit(more args) args {
	return with(more, args{"case": "CASE-001", "expected_version": d.read().Version})
}

// approve proposes an action and approves it, and returns the arguments that apply it.
func (d desk) approve(request args) args {
	ticket := d.agent.Does("request_sensitive_action", d.edit(with(args{"reason": "The room is warming."}, request)))
	proposal := args{"proposal": ticket.Text("proposal")}
	d.person.Does("approve_proposal", with(proposal, args{"digest": ticket.Text("digest")}))
	return proposal
}

func (d desk) apply(request args) servertest.Reply {
	return d.agent.Does("apply_approved_action", d.approve(request))
}

var dispatch = args{"action": "dispatch_technician"}

func TestAComponentsToolsFollowOneCallersSelection(t *testing.T) {
	d := openDesk(t)
	observation := with(coldRoomCase, args{"observation": "The bearing is dry."})
	before := d.read().Tools
	d.agent.IsRefused(refusal.WrongPhase, "prepare_component_diagnostic", observation)
	d.agent.IsRefused(refusal.NotFound, "select_case_component", with(coldRoomCase, args{"component": "boiler"}))

	after := d.agent.Does("select_case_component", with(coldRoomCase, args{"component": "Condenser fan"})).Want("observations.#", "0").Tools
	added := slices.DeleteFunc(after, func(tool string) bool { return slices.Contains(before, tool) })
	if !slices.Equal(added, []string{"read_selected_component", "prepare_component_diagnostic"}) {
		t.Errorf("selecting added %v", added)
	}
	d.Agent("operator").IsRefused(refusal.WrongPhase, "read_selected_component", coldRoomCase)
	d.agent.IsRefused(refusal.WrongPhase, "read_selected_component", args{"case": "CASE-002"})
	d.agent.IsRefused(refusal.WrongPhase, "prepare_component_diagnostic", with(observation, args{"component": "compressor"}))
	d.agent.Does("prepare_component_diagnostic", observation).Want("state", "prepared")
	d.agent.Does("read_selected_component", coldRoomCase).Want("state", "intermittent noise").Want("observations.#", "1").Want("readings.#", "1")

	d.agent.Does("clear_case_component_selection", coldRoomCase)
	d.agent.IsRefused(refusal.WrongPhase, "read_selected_component", coldRoomCase)
	d.read().Want("observations.0", "OBS-1 on condenser_fan (prepared): The bearing is dry.")
	d.agent.Does("navigate_to_capability_page", args{"page": "asset-inspector"}).Want("item.title", "CR-02").Want("live.#", "6")
	d.agent.Does("navigate_to_capability_page", args{"page": "case-workspace"}).Want("item.id", "CASE-001").Want("live.#", "11")
}

func TestAnAgentAsksBeforeReplacingWhatAPersonKept(t *testing.T) {
	d := openDesk(t)
	d.agent.Does("create_work_plan", d.edit(args{"steps": []string{"Look."}})).Want("state", "prepared")
	d.agent.Does("create_work_plan", d.edit(args{"steps": []string{"Listen."}}))
	d.person.Does("review_case_draft", d.edit(args{"draft": "work_plan", "verdict": "keep"}))
	d.agent.IsRefused(refusal.NobodyAnswered, "create_work_plan", d.edit(args{"steps": []string{"Guess."}, "wait_seconds": 0}))
	d.read().Want("work_plan.steps.0", "Listen.").Want("work_plan.state", "kept")
	d.person.Does("review_case_draft", d.edit(args{"draft": "work_plan", "verdict": "discard"}))
	if d.read().Get("work_plan").Exists() {
		t.Error("the plan was not discarded")
	}
}

func TestTextOverALimitIsRefusedAndNotCut(t *testing.T) {
	d := openDesk(t)
	long := func(length int) string { return strings.Repeat("é", length) }
	d.agent.Does("create_work_plan", d.edit(args{"steps": []string{long(240)}}))
	for _, steps := range [][]string{{}, {" "}, {long(241)}, slices.Repeat([]string{"Step"}, 9)} {
		d.agent.IsRefused(refusal.InvalidInput, "create_work_plan", d.edit(args{"steps": steps}))
	}
	d.agent.Does("prepare_customer_update", d.edit(args{"message": long(1500)}))
	d.agent.IsRefused(refusal.InvalidInput, "prepare_customer_update", d.edit(args{"message": long(1501)}))
	d.agent.IsRefused(refusal.InvalidInput, "request_sensitive_action", d.edit(with(dispatch, args{"reason": long(501)})))
}

func TestACaseClosesOnlyOnceItsWorkOrderHasRunItsCourse(t *testing.T) {
	d := openDesk(t)
	order := args{"work_order": d.apply(dispatch).Text("made.0.id")}
	move := func(more args) args {
		return with(with(order, more), args{"expected_version": d.person.Does("get_work_order", order).Version})
	}
	closing := args{"resolution": "The fan motor was replaced."}
	d.person.IsRefused(refusal.PreconditionFailed, "close_case", d.edit(closing))
	d.agent.IsRefused(refusal.PersonOnly, "move_work_order", move(args{"to": "in_progress"}))
	d.person.IsRefused(refusal.WrongPhase, "move_work_order", move(args{"to": "closed"}))
	d.person.Does("move_work_order", move(args{"to": "in_progress"}))
	d.person.Does("move_work_order", move(args{"to": "waiting", "note": "The motor comes tomorrow."}))
	d.person.IsRefused(refusal.RuleBroken, "move_work_order", move(args{"to": "cancelled", "note": "Too dear."}))
	d.person.Does("move_work_order", move(args{"to": "in_progress"}))
	d.person.IsRefused(refusal.InvalidInput, "move_work_order", move(args{"to": "complete"}))
	d.person.Does("move_work_order", move(args{"to": "complete", "report": args{"remedy": "New motor.", "hours": 1.5}}))
	if !d.person.Does("get_inbox", args{}).Mentions("Check and close") {
		t.Error("complete work is not in the inbox")
	}
	d.person.Does("move_work_order", move(args{"to": "closed"}))

	d.person.Does("close_case", d.edit(closing))
	d.agent.IsRefused(refusal.WrongPhase, "prepare_customer_update", d.edit(args{"message": "Hello"}))
	d.agent.Does("list_cases", args{}).Want("total", "0")
	d.agent.Does("list_cases", args{"status": "all", "text": "MOTOR cr-02"}).Want("cases.#.id", `["CASE-001"]`)
	d.person.Does("reopen_case", d.edit(args{}))
	d.read().Want("status", "open")
}

func TestPeopleOpenAndAssignCases(t *testing.T) {
	d := openDesk(t)
	opened := d.person.Does("open_case", args{"asset": "vav-4-02", "title": "It whistles", "priority": "critical"}).Want("due", "2026-03-10T11:00:00-05:00")
	edit := args{"case": opened.Text("case"), "expected_version": opened.Version}
	d.person.IsRefused(refusal.InvalidInput, "edit_case", with(edit, args{"assignee": "hvac-sub"}))
	d.person.IsRefused(refusal.InvalidInput, "edit_case", with(edit, args{"customer": args{"email": "kitchen"}}))
	d.person.Does("edit_case", with(edit, args{"assignee": "Engineer", "due": "2026-03-10T10:30"})).Want("due", "2026-03-10T10:30:00-05:00")
	if !d.Person("engineer").Does("get_inbox", args{}).Mentions("It whistles") {
		t.Error("the case is not in its assignee's inbox")
	}
	d.Advance(2 * time.Hour)
	d.agent.Does("list_cases", args{}).Want("cases.0.title", "It whistles").Want("cases.0.overdue", "true")
	d.Agent("hvac-sub").IsRefused(refusal.NotFound, "read_case_context", coldRoomCase)
}

func TestOnlyAPersonSavesANote(t *testing.T) {
	d := openDesk(t)
	read := func() servertest.Reply {
		return d.agent.Does("read_asset_context", args{"asset": "CR-02", "detail": true})
	}
	edit := func(more args) args {
		asset := read()
		return with(more, args{"asset": asset.Text("asset"), "expected_version": asset.Version})
	}
	d.agent.Does("set_inspection_focus", edit(args{"focus": "The fan"}))
	d.agent.Does("prepare_inspection_note", edit(args{"note": "It rattles."})).Want("draft_is_saved", "false")
	d.agent.IsRefused(refusal.PersonOnly, "save_note", edit(args{}))
	if read().Get("inspection.saved_note").Exists() {
		t.Fatal("a draft reads as saved")
	}
	d.person.Does("save_note", edit(args{})).Want("focus", "The fan").Want("prepared", "true")
	read().Want("inspection.draft_is_saved", "true").Want("inspection.saved_at", "10 Mar 2026 09:00")
	d.person.IsRefused(refusal.PreconditionFailed, "save_note", edit(args{}))

	d.agent.Does("prepare_inspection_note", edit(args{"note": "It has stopped."})).Want("saved_note", "It rattles.").Want("draft_is_saved", "false")
	d.person.Does("save_note", edit(args{"note": "It has seized."}))
	read().Want("notes.#", "2").Want("inspection.saved_note", "It has seized.")
}
