package paper_test

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/works"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/postgres"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

// An office is a manager and their agent, on a contract of 1,000,000.
type office struct {
	*servertest.Server
	agent, manager *servertest.Caller
}

func officeOn(server *servertest.Server) office {
	o := office{server, server.Agent("manager"), server.Person("manager")}
	o.manager.Does("set_contract", args{"particulars": args{"sum": "1000000", "earlier_changes": "0", "completion": "2026-12-01", "contingency": "0", "owner_contingency": "0"}})
	return o
}

// on returns arguments that name a paper as a reply left it.
func on(paper servertest.Reply, more args) args {
	arguments := args{"paper": paper.Text("id"), "expected_version": paper.Version}
	maps.Copy(arguments, more)
	return arguments
}

func (o office) draft(kind string, more args) servertest.Reply {
	arguments := args{"kind": kind, "title": "Floor boxes", "text": "Twelve more."}
	maps.Copy(arguments, more)
	return o.agent.Does("draft_paper", arguments)
}

func (o office) issue(kind string, more args) servertest.Reply {
	return o.manager.Does("issue_paper", on(o.draft(kind, more), nil))
}

func TestAPaperIsNumberedAndFrozenWhenAPersonIssuesIt(t *testing.T) {
	o := officeOn(servertest.Empty(t))
	engineer := o.Person("engineer")
	dropped := o.draft("rfi", nil).Want("number", "Draft")
	engineer.IsRefused(refusal.NotFound, "get_paper", args{"paper": dropped.Text("id")})
	o.agent.IsRefused(refusal.PersonOnly, "issue_paper", on(dropped, nil))
	o.manager.Does("void_paper", on(dropped, args{"reason": "Not needed."}))

	first := o.issue("rfi", nil).Want("number", "RFI-001").Want("held_by.0", "engineer").Want("due", "2026-03-17")
	o.agent.IsRefused(refusal.WrongPhase, "edit_paper", on(first, args{"text": "Thirteen."}))
	revision := o.agent.Does("draft_paper", args{"revises": "rfi-001", "text": "Thirteen."})
	o.agent.IsRefused(refusal.PreconditionFailed, "draft_paper", args{"revises": "RFI-001"})
	revision = o.manager.Does("issue_paper", on(revision, nil)).Want("number", "RFI-001 R1")
	o.agent.Does("get_paper", args{"paper": first.Text("id")}).Want("status", "superseded").Want("text", "Twelve more.").Want("links.0.relation", "revised_by")

	o.Advance(8 * 24 * time.Hour)
	engineer.Does("list_papers", nil).Want("papers.0.overdue", "true")
	engineer.Does("get_inbox", nil).Want("needs.0.text", "Answer RFI-001 R1 Floor boxes")
	o.Person("superintendent").IsRefused(refusal.Forbidden, "answer_paper", on(revision, args{"outcome": "answered", "text": "Yes."}))
	engineer.Does("answer_paper", on(revision, args{"outcome": "answered", "text": "Yes."})).Want("status", "answered")

	o.manager.Does("void_paper", on(o.issue("rfi", nil), args{"reason": "Asked already."})).Want("number", "RFI-002")
	o.issue("rfi", nil).Want("number", "RFI-003")
	o.Agent("hvac-sub").IsRefused(refusal.Forbidden, "draft_paper", args{"kind": "change_order", "title": "For us", "amount": "1"})
}

func TestPotentialChangesBecomeOneChangeOrderOnce(t *testing.T) {
	o := officeOn(servertest.Empty(t))
	owner := o.Person("owner")
	boxes := o.issue("potential_change", args{"amount": "14850.10", "days": 2})
	o.issue("potential_change", args{"amount": "-850", "days": 0})
	o.manager.Does("answer_paper", on(boxes, args{"outcome": "proceeding"}))
	o.agent.Does("get_change_log", nil).Want("totals.at_risk", "14850.1")
	owner.Does("list_papers", nil).Want("papers.#", "0")

	o.issue("change_order_request", args{"cites": []string{"PCO-001", "PCO-002"}}).Want("amount", "14000.1").Want("days", "2")
	order := o.issue("change_order", args{"cites": []string{"COR-001", "PCO-001"}}).Want("amount", "14000.1")
	twin := o.issue("change_order", args{"cites": []string{"PCO-001"}})
	o.agent.Does("get_change_log", nil).Want("totals.sum", "1000000")
	o.manager.IsRefused(refusal.Forbidden, "answer_paper", on(order, args{"outcome": "signed"}))
	recorded := args{"outcome": "signed", "for": "The owner's representative"}
	o.manager.IsRefused(refusal.InvalidInput, "answer_paper", on(order, recorded))
	recorded["file"] = o.manager.Upload("signed.pdf", []byte("the signed copy"))
	executed := o.manager.Does("answer_paper", on(order, recorded)).Want("status", "executed")

	owner.IsRefused(refusal.PreconditionFailed, "answer_paper", on(twin, args{"outcome": "signed"}))
	o.manager.IsRefused(refusal.WrongPhase, "void_paper", on(executed, args{"reason": "No."}))
	o.agent.IsRefused(refusal.PreconditionFailed, "draft_paper", args{"revises": "CO-001"})
	o.agent.Does("get_change_log", nil).Want("totals.sum", "1014000.1").Want("totals.completion", "2026-12-03").Want("totals.at_risk", "0")

	sums, err := table.Read("log.xlsx", owner.Download("export_change_log", args{}), []table.Column{{Key: "Sum after", Kind: table.Number, Required: true}}, table.Options{Sheet: "Contract sum"})
	if err != nil || len(sums.Rows) != 1 {
		t.Fatalf("the export has %+v, %v", sums, err)
	}
	if after, _ := sums.Rows[0].Decimal("Sum after"); after.String() != "1014000.1" {
		t.Errorf("the exported sum is %s", after)
	}

	o.manager.Does("set_contract", args{"policy": args{"owner_signs_here": true, "limits": []args{{"role": "manager", "amount": "5000"}}}})
	o.manager.IsRefused(refusal.Forbidden, "issue_paper", on(o.draft("change_order", args{"amount": "-5000.01"}), nil))
	o.manager.IsRefused(refusal.Forbidden, "answer_paper", on(o.issue("change_order", args{"amount": "5000"}), recorded))
}

func TestOffersWithOneCauseCountTogetherAgainstALimit(t *testing.T) {
	o := officeOn(servertest.Empty(t))
	o.manager.Does("set_contract", args{"policy": args{"limits": []args{{"role": "manager", "amount": "25000"}}}})
	o.issue("rfi", nil)
	o.issue("potential_change", args{"amount": "20000", "cites": []string{"RFI-001"}})
	first := o.issue("change_order", args{"cites": []string{"PCO-001"}})
	o.issue("change_order", args{"amount": "20000"})
	second := o.draft("change_order", args{"amount": "20000", "cites": []string{"RFI-001"}})
	if refused := o.manager.IsRefused(refusal.Forbidden, "issue_paper", on(second, nil)); !strings.Contains(refused.Message, "with CO-001.") {
		t.Errorf("the second half is refused with %q", refused.Message)
	}
	o.manager.Does("void_paper", on(first, args{"reason": "Not needed."}))
	o.manager.Does("issue_paper", on(second, nil)).Want("number", "CO-003")
}

func TestAPotentialChangeDoesNotCarryAnUnapprovedPriceToTheOwner(t *testing.T) {
	o := officeOn(servertest.Empty(t))
	decision := o.agent.Does("open_decision", args{"title": "Rock in the trench"}).Text("decision")
	o.issue("potential_change", args{"decision": decision, "amount": "900"})
	o.manager.IsRefused(refusal.ApprovalRequired, "issue_paper", on(o.draft("change_order_request", args{"cites": []string{"PCO-001"}}), nil))
}

func TestANoticeHasTheUsualWordingAndStillCountsForARevision(t *testing.T) {
	o := officeOn(servertest.Empty(t))
	o.issue("potential_change", args{"amount": "900", "found": "2026-02-20"})
	o.agent.Does("get_inbox", nil).Want("needs.0.text", "Notice of claim for PCO-001 is due by 13 March 2026")
	notice := o.issue("notice", args{"text": "", "cites": []string{"PCO-001"}})
	if !notice.Mentions("following: Floor boxes. We first became aware of it on 20 February 2026.") {
		t.Errorf("the notice reads %q", notice.Text("text"))
	}
	o.manager.Does("answer_paper", on(notice, args{"outcome": "served", "text": "By hand."}))
	o.manager.Does("issue_paper", on(o.agent.Does("draft_paper", args{"revises": "PCO-001", "amount": "950"}), nil))
	o.agent.Does("get_change_log", nil).Want("clocks.#.state", `["served"]`).Want("totals.potential", "950")
}

func TestChangeOrdersSignedAtOnceEachBuildOnTheOneBefore(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		server := servertest.On(t, where)
		if err := servertest.Staff(t.Context(), server.Runner); err != nil {
			t.Fatal(err)
		}
		o, owner := officeOn(server), server.Person("owner")
		replies := make([]servertest.Reply, 6)
		for i := range replies {
			replies[i] = o.issue("change_order", args{"amount": 1 << i, "days": 1})
		}
		var signing sync.WaitGroup
		for i, order := range replies {
			signing.Go(func() { replies[i] = owner.Call("answer_paper", on(order, args{"outcome": "signed"})) })
		}
		signing.Wait()
		slices.SortFunc(replies, func(a, b servertest.Reply) int {
			return cmp.Compare(a.Get("running.place").Int(), b.Get("running.place").Int())
		})
		sum := "1000000"
		for _, reply := range replies {
			sum = reply.Want("running.before", sum).Text("running.after")
		}
		o.agent.Does("get_change_log", nil).Want("totals.sum", "1000063").Want("totals.completion", "2026-12-07")
	})
}

func TestOnlyServiceStopsANoticeClock(t *testing.T) {
	o := officeOn(servertest.Empty(t))
	o.manager.Does("set_contract", args{"notices": []args{{"name": "Condition", "days": 14, "warn_days": 3}, {"name": "Claim", "days": 21, "warn_days": 7}}})
	decision := o.agent.Does("open_decision", args{"title": "Rock in the trench", "found": "2026-03-01"}).Text("decision")
	stand := func(condition, claim string) servertest.Reply {
		t.Helper()
		return o.agent.Does("get_decision_review", args{"decision": decision}).Want("clocks.0.state", condition).Want("clocks.1.state", claim)
	}
	stand("running", "running").Want("clocks.0.due", "2026-03-15").Want("clocks.1.due", "2026-03-22")
	o.agent.Does("get_inbox", nil).Want("needs.#", "0")

	// It is 16 March in UTC, and still the 15th at the site.
	o.Advance((5*24 + 13) * time.Hour)
	o.issue("rfi", args{"decision": decision})
	stand("warning", "warning").Want("clocks.0.days_left", "0")
	if inbox := o.agent.Does("get_inbox", nil); !inbox.Mentions("Condition for DEC-001 is due by 15 March 2026") {
		t.Errorf("the inbox is %s", inbox.Raw)
	}
	condition, claim := o.issue("notice", args{"decision": decision, "period": "condition"}), o.issue("notice", args{"decision": decision, "period": "Claim"})
	o.Advance(24 * time.Hour)
	stand("overdue", "warning")
	for _, notice := range []servertest.Reply{condition, claim} {
		o.manager.Does("answer_paper", on(notice, args{"outcome": "served", "text": "By hand, on the owner's representative."}))
	}
	stand("served_late", "served")
}

func TestAnRFIFromTheLookaheadJoinsTheTrail(t *testing.T) {
	server := servertest.Empty(t)
	err := server.Runner.Do(t.Context(), action.Request{Who: access.System, Project: "riverside", Action: "raise"}, func(c *action.Call) error {
		return action.Emit(c, works.RFIRaised{Number: "HP-004", Package: "WP-001", Subject: "Sleeve positions", Question: "Which sheet governs?"})
	})
	if err != nil {
		t.Fatal(err)
	}
	server.Agent("engineer").Does("list_papers", nil).Want("papers.0.number", "RFI-001").Want("papers.0.title", "Sleeve positions").Want("papers.0.held_by.0", "engineer")
}

func TestTheForecastCountsEachChangeOnceWhicheverPapersItSkips(t *testing.T) {
	o := officeOn(servertest.Empty(t))
	potential := func(want string) {
		t.Helper()
		o.agent.Does("get_change_log", nil).Want("totals.potential", want)
	}
	o.issue("change_order_request", args{"amount": "700"})
	potential("700")
	o.issue("directive", args{"amount": "15000"})
	potential("15700")
	o.issue("potential_change", args{"amount": "16000", "cites": []string{"CCD-001"}})
	o.manager.Does("issue_paper", on(o.agent.Does("draft_paper", args{"revises": "CCD-001"}), nil))
	potential("16700")
	o.manager.Does("issue_paper", on(o.agent.Does("draft_paper", args{"revises": "PCO-001", "cites": []string{"CCD-001 R1"}}), nil))
	o.issue("change_order_request", args{"cites": []string{"PCO-001"}})
	potential("16700")
	o.issue("change_order", args{"cites": []string{"COR-001"}})
	potential("16000")
	o.agent.Does("get_change_log", nil).Want("other_changes.#.number", `["CO-001","PCO-001 R1"]`).Want("other_changes.#.amount", `["700","16000"]`)
	o.Agent("owner").Does("get_change_log", nil).Want("other_changes.#.number", `["CO-001"]`)
	o.agent.Does("get_change_log", args{"limit": 1}).Want("other_changes.#", "1").Want("more", "1")
	o.manager.Does("get_overview", nil).Want(`tiles.#(label=="Unsigned changes").value`, "16700.00")
	columns := []table.Column{{Key: "Change", Required: true}}
	exported, err := table.Read("log.xlsx", o.manager.Download("export_change_log", args{}), columns, table.Options{Sheet: "Change log"})
	if err != nil || len(exported.Rows) != 2 || exported.Rows[1].Text("Change") != "CO-001" {
		t.Errorf("the export has %+v, %v", exported, err)
	}
	o.issue("change_order", args{"cites": []string{"COR-002"}})
	potential("0")
	o.agent.Does("get_change_log", nil).Want("totals.forecast", "1016700")
}

func TestAnAcceptedRequestWaitsForItsChangeOrder(t *testing.T) {
	o := officeOn(servertest.Empty(t))
	owner := o.Person("owner")
	o.manager.Does("answer_paper", on(o.issue("directive", nil), args{"outcome": "acknowledged"})).Want("held_by.0", "contractor")
	request := owner.Does("answer_paper", on(o.issue("change_order_request", args{"amount": "700"}), args{"outcome": "accepted"})).Want("held_by.0", "contractor")
	if request.Get("due").Exists() {
		t.Errorf("the reply is still due: %s", request.Raw)
	}
	o.manager.Does("get_inbox", nil).Want("needs.#.text", `["Draft the change order for COR-001 Floor boxes"]`)

	order := o.issue("change_order", args{"cites": []string{"COR-001", "CCD-001"}})
	o.manager.Does("get_inbox", nil).Want("needs.#", "0")
	owner.Does("answer_paper", on(order, args{"outcome": "signed"}))
	owner.Does("list_papers", nil).Want("papers.#.status", `["executed","settled","settled"]`)
}
