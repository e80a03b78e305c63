package lookahead_test

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/report"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/works"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestACycleIsRefusedByName(t *testing.T) {
	p := newProject(t)
	wantIn(t, p.person.IsRefused(refusal.RuleBroken, "update_package", p.at("WP-1", args{"predecessors": []string{"wp 2"}})).Message, "WP-1 → WP-2 → WP-1")
	p.person.IsRefused(refusal.RuleBroken, "import_register", args{"file": p.person.Upload("packages.csv", []byte("Package,Predecessors\nA,B\nB,A\n"))})
	p.person.IsRefused(refusal.RuleBroken, "update_package", p.at("WP-1", args{"start": "2026-03-12"}))
	p.agent.Does("add_package", args{"title": "Curing", "drawings": []string{"s 301"}, "predecessors": []string{"WP-1"}}).Want("id", "WP-004")
	p.read("WP-004").Want("approved_design.0.planned", "7")
	p.read("WP-1").Want("successors", `["WP-2","WP-004"]`)
}

func TestPackagesFromTheScheduleFollowItsLogic(t *testing.T) {
	p := on(t, servertest.Empty(t))
	file := p.person.Upload("activities.csv", []byte("Activity ID,Activity Name,Duration,Predecessors,Start\nA1,Form,2,,2026-03-11\nA2,Pour,1,A1,\nA3,Strip,1,A2,\n"))
	p.person.Does("import_schedule", args{"file": file})
	p.agent.Does("add_packages_from_schedule", args{"activities": []string{"A1", "A3"}})
	p.read("WP-001").Want("later_in_schedule", `["WP-002"]`) // through A2, which has no package
	p.agent.Does("add_packages_from_schedule", args{}).Want("added", `["WP-003"]`).Want("existing", "2")
	p.is("WP-003", "blocked predecessor_open")

	ticket := p.agent.Does("propose_forecast", p.at("WP-001", args{"start": "2026-03-16", "reason": "Rain."}))
	ticket.Want(`changes.#(what=="WP-002 Strip").to`, "19 Mar 2026").Want(`changes.#(what=="WP-003 Pour").to`, "18 Mar 2026")
	p.agent.IsRefused(refusal.RuleBroken, "propose_forecast", p.at("WP-002", args{"start": "2026-03-11", "reason": "Sooner."}))
	p.Advance(24 * time.Hour)
	p.agent.Does("apply_package_change", p.approved("propose_forecast", "WP-003", args{"start": "2026-03-23", "reason": "No pump."}))
	p.read("WP-002").Want("start", "2026-03-24")
	p.agent.Does("get_package", args{"package": "WP-002", "on": "2026-03-10"}).Want("start", "2026-03-16")
	p.agent.Does("get_proposal", args{"proposal": ticket.Text("proposal")}).Want("status", "lapsed")
}

func TestAPackageWithItsOwnDatesKeepsItsBaseline(t *testing.T) {
	p := newProject(t)
	p.agent.Does("apply_package_change", p.approved("propose_forecast", "WP-3", args{"start": "2026-03-17", "reason": "Frost."}))
	p.read("WP-3").Want("start", "2026-03-17").Want("finish", "2026-03-18").Want("baseline", "2026-03-12")
}

func TestAcceptanceFreesTheSuccessorUntilItIsTakenBack(t *testing.T) {
	p := newProject(t)
	p.release("WP-1")
	p.person.Does("accept_work", args{"package": "WP-1"})
	p.read("WP-1").Want("accepted_work.by", "Superintendent").Want("permission.state", "used")
	p.is("WP-2", "reviewable")
	p.Advance(time.Minute)
	p.person.Does("reopen_work", args{"package": "WP-1", "reason": "Honeycombing."})
	p.is("WP-2", "blocked predecessor_open")
}

func TestAConstraintFromProposalToResolution(t *testing.T) {
	p := newProject(t)
	draft := args{"title": "Edge protection", "owner": "HVAC subcontractor", "needed_by": "2026-03-11", "scopes": []string{"location:Tower/L4"}}
	p.agent.IsRefused(refusal.InvalidInput, "propose_constraint", p.at("WP-1", draft))
	draft["scopes"] = []string{"location:tower/l3"}
	p.Person("hvac-sub").IsRefused(refusal.Forbidden, "propose_constraint", p.at("WP-2", draft))
	command := p.approved("propose_constraint", "WP-1", draft)
	p.is("WP-1", "reviewable")
	id := p.agent.Does("apply_package_change", command).Text("made.0.id")
	p.is("WP-1", "blocked constraints_open")
	p.is("WP-3", "reviewable")
	p.Agent("concrete-sub").Does("list_constraints", args{}).Want("constraints.0.packages", `["WP-1"]`)

	p.Advance(3 * time.Hour)
	answer := args{"constraint": id, "expected_version": 1, "promised": "2026-03-13"}
	p.person.IsRefused(refusal.Forbidden, "acknowledge_constraint", answer)
	p.Person("hvac-sub").Does("acknowledge_constraint", answer)
	p.agent.Does("list_constraints", args{}).Want("constraints.0.alarm", "promised_late")
	p.agent.Does("get_lookahead_measures", args{}).Want("total.hours_to_acknowledge", "3")

	p.Advance(48 * time.Hour)
	p.agent.Does("list_constraints", args{}).Want("constraints.0.alarm", "overdue")
	p.person.Does("update_constraint", args{"constraint": id, "expected_version": 2, "title": "All stop", "owner": "manager", "needed_by": "2026-03-20", "scopes": []string{"project"}})
	p.is("WP-3", "blocked constraints_open")
	p.person.Does("resolve_constraint", args{"constraint": id, "expected_version": 3, "reason": "Rails are up."})
	p.is("WP-1", "reviewable")
	p.agent.Does("add_package", args{"title": "Added later"})
	p.agent.Does("get_lookahead", args{"on": "2026-03-11", "order": "start"}).Want("packages.#.state", `["blocked","reviewable","blocked"]`)
	p.agent.Does("get_lookahead", args{"on": "2026-03-11"}).Want("packages.#.state", `["blocked","blocked","reviewable"]`)
	p.agent.Does("get_lookahead", args{"on": "2026-03-11", "state": "not_ready"}).Want("packages.#.state", `["blocked","blocked"]`)
}

func TestADecisionHoldsThePackagesThatItTouches(t *testing.T) {
	var heard []string
	listener := &action.Module{Name: "listener"}
	action.Subscribe(listener, func(_ *action.Call, e works.Released) error { heard = append(heard, e.Package.ID); return nil })
	action.Subscribe(listener, func(_ *action.Call, e works.ReleaseEnded) error {
		heard = append(heard, "ended "+e.Package)
		return nil
	})
	p := newProject(t, listener)
	p.release("WP-1")

	origin := item.Ref{Kind: "decision", ID: "DEC-009"}
	for range 2 {
		p.asNeighbour(func(c *action.Call) error {
			return action.Emit(c, works.Hold{Origin: origin, Title: "Duct meets beam", Owner: "manager", Activities: []string{"X10"}})
		})
	}
	p.is("WP-1", "blocked constraints_open")
	p.agent.Does("list_constraints", args{}).Want("constraints.#.needed_by", `["2026-03-11"]`)
	p.person.IsRefused(refusal.RuleBroken, "resolve_constraint", args{"constraint": "CON-001", "expected_version": 1, "reason": "In a hurry."})
	p.asNeighbour(func(c *action.Call) error { return action.Emit(c, works.Lift{Origin: origin}) })
	p.read("WP-1").Want("state", "reviewable").Want("permission.state", "lapsed")
	if !slices.Equal(heard, []string{"WP-1", "ended WP-1"}) {
		t.Errorf("the neighbours heard %q", heard)
	}
}

func TestReadinessExpires(t *testing.T) {
	p := newProject(t)
	p.release("WP-1")
	command := p.approved("propose_release", "WP-3", args{"reason": "It is clear."})
	p.Advance(49 * time.Hour)
	p.agent.IsRefused(refusal.ApprovalLapsed, "apply_package_change", command)
	p.read("WP-1").Want("permission.state", "released")
	p.Advance(5 * 24 * time.Hour)
	p.read("WP-1").Want("permission.state", "expired")
}

func TestShadowModeEndsTradeByTrade(t *testing.T) {
	p := newProject(t)
	p.person.Does("set_lookahead_policy", args{"shadow": true, "live_trades": []string{"landscaping"}})
	p.release("WP-3")
	command := p.approved("propose_rfi", "WP-1", args{"subject": "Embed at C4", "question": "Which way does it move?"})
	p.agent.IsRefused(refusal.PreconditionFailed, "apply_package_change", command)
	p.is("WP-1", "reviewable")

	p.person.Does("set_lookahead_policy", args{"shadow": false})
	p.agent.Does("apply_package_change", command)
	p.is("WP-1", "blocked rfi_open")
	p.Advance(time.Hour)
	p.person.Does("enter_record", args{"register": "rfis", "fields": args{
		"number": p.read("WP-1").Text("reasons.0.subject"), "title": "Embed at C4", "text": "East.", "happened": "2026-03-10",
	}})
	p.is("WP-1", "reviewable")
}

func TestFindingsMustQuoteTheReport(t *testing.T) {
	p := newProject(t)
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	photo := p.agent.Upload("deck.png", picture.Bytes())
	daily := args{"file": p.agent.Upload("monday.txt", []byte("WP-1: the rebar is not complete.\r\nPlanting is 40% done.")), "photos": []string{photo}, "happened": "2026-03-09"}
	id := p.agent.Does("submit_report", daily).Want("waiting", "2").Want("late", "true").Text("id")
	p.agent.Does("submit_report", daily).Want("id", id)
	if got := p.person.Download("get_report_file", args{"report": id, "file": photo}); !bytes.Equal(got, picture.Bytes()) {
		t.Error("the photo came back changed")
	}
	p.agent.IsRefused(refusal.InvalidInput, "record_observation", args{"package": "WP-1", "text": "See photo.", "photos": []any{daily["file"]}})

	finding := func(quote string) args {
		return args{"report": id, "findings": []args{{"package": "WP-1", "kind": "progress", "quote": quote}}}
	}
	p.agent.IsRefused(refusal.RuleBroken, "record_report_findings", finding("the rebar is complete"))
	p.agent.Does("record_report_findings", finding("complete"))
	p.agent.Does("record_report_findings", finding("the rebar"))
	p.agent.Does("list_observations", args{"package": "WP-1"}).Want("observations.#.text", `["WP-1: the rebar is not complete."]`)
}

func TestAWeekFromDraftToPPC(t *testing.T) {
	p := newProject(t)
	p.agent.Does("draft_weekly_plan", args{"packages": []string{"WP-1", "WP-2", "WP-3"}}).Want("added", `["WP-1","WP-3"]`).Want("left_out.0.package", "WP-2")
	p.agent.Does("get_weekly_plan", args{}).Want("score.complete", `{"part":0,"whole":0}`)
	promise := func(id string, version int, yes bool) args {
		return args{"commitment": id, "expected_version": version, "promise": yes}
	}
	p.agent.IsRefused(refusal.PersonOnly, "answer_commitment", promise("COM-001", 1, true))
	p.Person("hvac-sub").IsRefused(refusal.NotFound, "answer_commitment", promise("COM-001", 1, true))
	p.Person("concrete-sub").Does("answer_commitment", promise("COM-001", 1, true))
	p.person.Does("answer_commitment", promise("COM-002", 1, true))
	p.person.IsRefused(refusal.WrongPhase, "answer_commitment", promise("COM-002", 2, false))

	p.person.IsRefused(refusal.InvalidInput, "score_commitment", args{"commitment": "COM-002", "expected_version": 2, "done": false})
	p.person.Does("score_commitment", args{"commitment": "COM-002", "expected_version": 2, "done": false, "variance": "weather"})
	p.person.Does("score_commitment", args{"commitment": "COM-001", "expected_version": 2, "done": true})
	p.agent.Does("get_weekly_plan", args{}).Want("score.complete", `{"part":1,"whole":2}`).Want("score.variances.0.reason", "weather")
	p.is("WP-1", "reviewable") // a kept promise is no acceptance
}

func TestADraftCarriesBadNewsAndCanBeRemoved(t *testing.T) {
	p := newProject(t)
	p.person.Does("submit_report", args{"text": "WP-1: we are waiting for the props."})
	wantIn(t, p.read("WP-1").Want("state", "reviewable").Text("cautions"), "DR-001", "waiting for the props")
	p.agent.Does("draft_weekly_plan", args{"week": "2026-03-16"}).Want("added", "[]") // both are due to finish this week
	wantIn(t, p.agent.Does("draft_weekly_plan", args{}).Text("cautions.0"), "waiting for the props")
	p.agent.Does("remove_weekly_draft", args{"commitment": "COM-001", "expected_version": 1})
	p.agent.Does("get_weekly_plan", args{}).Want("commitments.#.package", `["WP-3"]`).Want("score.complete.whole", "0")

	p.person.Does("set_lookahead_policy", args{"shadow": false, "release_days": 1})
	wantIn(t, p.agent.Does("propose_release", p.at("WP-3", args{"reason": "It is clear."})).Text("warning"), "12 Mar 2026")
}

func TestAReviewFeedsTheMeasuresAndASafetyNoteDoesNot(t *testing.T) {
	p := newProject(t)
	p.imports("drawings.csv", revision8)
	id := p.agent.Does("draft_lookahead", args{"summary": "The pour waits for a review of S-301."}).Text("id")
	key := p.agent.Does("get_lookahead_draft", args{"detail": true}).Want("blocks.#", "2").Text("blocks.1.key")
	p.person.Does("review_lookahead", args{"id": id, "expected_version": 1, "minutes": 25, "false_blocks": []string{key}, "missed": []string{"No pump", "No crane"}})
	before := p.agent.Does("get_lookahead_measures", args{"detail": true}).
		Want("total.blocks_found", `{"part":1,"whole":3}`).Want("total.false_blocks", `{"part":1,"whole":2}`).Want("total.minutes_preparing", "25")

	p.person.Does("record_observation", args{"package": "WP-1", "kind": "safety", "text": "A finisher worked without a harness."})
	p.agent.Does("get_lookahead_measures", args{"detail": true}).Want("@this", string(before.Result))
}

func TestTheHandouts(t *testing.T) {
	p := on(t, servertest.Demo(t))
	p.agent.Does("add_package", args{"title": "=HYPERLINK(A1) 🏗", "company": "concrete"})
	sub := p.Person("concrete-sub")
	sheet, err := table.Read("", sub.Download("export_lookahead", args{"format": "xlsx"}),
		[]table.Column{{Key: "title"}, {Key: "company"}, {Key: "state"}}, table.Options{Sheet: "Lookahead"})
	if err != nil {
		t.Fatal(err)
	}
	var titles []string
	for _, row := range sheet.Rows {
		if titles = append(titles, row.Text("title")); row.Text("company") != "Riverside Concrete" {
			t.Errorf("the subcontractor's handout holds %q", row.Cells())
		}
	}
	if !slices.Contains(titles, "=HYPERLINK(A1) 🏗") {
		t.Errorf("titles: %q", titles)
	}
	printed, err := report.Read(t.Context(), p.person.Download("export_lookahead", args{"by": "trade"}))
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, printed.Text, "IN-052", "Open constraints, by owner", "replaces nobody's inspection")
}

func TestAPackageWaitsForWorkBehindAMilestone(t *testing.T) {
	p := on(t, servertest.Empty(t))
	const activities = "Activity ID,Activity Name,Duration,Predecessors,Start\nA1,Roof,2,,2026-03-11\nM1,Watertight,0,A1,\nA2,Plaster,3,M1,\n"
	p.person.Does("import_schedule", args{"file": p.person.Upload("activities.csv", []byte(activities))})
	p.agent.Does("add_packages_from_schedule", args{}).Want("added.#", "2")
	p.read("WP-002").Want("title", "Plaster").Want("predecessors", `["WP-001"]`)
}

func TestAWeeklyDraftAccountsForEachPackageNamed(t *testing.T) {
	p := newProject(t)
	p.person.Does("update_package", p.at("WP-3", args{"archived": true}))
	both := args{"packages": []string{"WP-1", "WP-3"}}
	p.agent.Does("draft_weekly_plan", both).Want("added", `["WP-1"]`).Want("left_out.#.why", `["archived"]`)
	p.agent.Does("draft_weekly_plan", both).Want("added.#", "0").Want("left_out.#.package", `["WP-1","WP-3"]`)
	both["task"] = "The east half"
	p.agent.IsRefused(refusal.InvalidInput, "draft_weekly_plan", both)
}
