package schedule_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedfile"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type (
	args = servertest.Args
	list = []any
)

// floor finishes on Tuesday 17 March, with two days of float on Duct.
func floor() network.Builder {
	return network.Of("Frame 3", "Duct 4 Frame", "Test 1 Duct", "Pipe 7 Frame", "Close 2 Test Pipe", "Sign 1", "Done 0 Close Sign")
}

func xer(t *testing.T, b network.Builder) []byte {
	t.Helper()
	export, err := schedfile.Write(schedfile.XER, b.Compute(t), nil)
	if err != nil {
		t.Fatal(err)
	}
	return export.Data
}

func bring(caller *servertest.Caller, data []byte) servertest.Reply {
	return caller.Does("import_schedule", args{"file": caller.Upload("job.xer", data)})
}

func extraWork(activity string, days int) args {
	return args{"id": "FIX", "activities": list{activity}, "steps": list{args{"name": "Extra work", "days": days}}}
}

func propose(caller *servertest.Caller, change args) args {
	ticket := caller.Does("propose_schedule_change", args{"change": change, "reason": "The duct moves."})
	return args{"proposal": ticket.Text("proposal"), "digest": ticket.Text("digest")}
}

func TestAnApprovedChangeMovesTheForecastOnceAndNothingElse(t *testing.T) {
	var moves []schedules.Moved
	listener := &action.Module{Name: "listener"}
	action.Subscribe(listener, func(_ *action.Call, moved schedules.Moved) error {
		moves = append(moves, moved)
		return nil
	})
	server := servertest.Empty(t, listener)
	agent, person := server.Agent("manager"), server.Person("manager")
	bring(agent, xer(t, floor())).Want("baseline", "true").Want("current", "true")

	agent.Does("try_schedule_change", args{"changes": list{extraWork("Duct", 5)}}).Want("impact.finish.working_days", "3")
	approval := propose(agent, extraWork("Duct", 5))
	agent.Does("get_schedule", nil).Want("finish", "2026-03-17T16:00").Want("proposals.#", "1")
	agent.IsRefused(refusal.PersonOnly, "approve_proposal", approval)
	person.Does("approve_proposal", approval)
	person.Call("approve_proposal", approval)

	agent.Does("get_schedule", nil).Want("finish", "2026-03-20T16:00").Want("baseline_finish", "2026-03-17T16:00")
	agent.Does("find_activities", args{"codes": list{"Done"}, "of": "update"}).Want("activities.0.finish", "2026-03-17T16:00")
	agent.Does("list_schedule_updates", nil).Want("total_changes", "1").Want("changes.0.previous.0.start", "2026-03-05T08:00")
	agent.Does("compare_schedules", nil).Want("report.calendar_days", "3").Want("total_edits.added", "1")
	if last := moves[len(moves)-1]; last.Change != "FC-001" || strings.Join(last.Activities, " ") != "Duct Test Close Done FIX.1" {
		t.Errorf("the event is %+v", last)
	}

	person.Does("withdraw_forecast_change", args{"forecast_change": "FC-001", "expected_version": 1, "reason": "Not needed."})
	agent.Does("get_schedule", nil).Want("finish", "2026-03-17T16:00")
}

func TestAChangeThatComesBackFromTheSchedulerIsNotCountedTwice(t *testing.T) {
	server := servertest.Empty(t)
	person := server.Person("manager")
	bring(person, xer(t, floor()))
	person.Does("approve_proposal", propose(person, extraWork("Duct", 5)))

	// An update that knows nothing of the change carries it.
	longer := floor()
	longer.At("Close").SetRemaining(network.Days(3))
	bring(person, xer(t, longer)).Want("finish", "2026-03-18T16:00")
	person.Does("get_schedule", nil).Want("finish", "2026-03-23T16:00")

	person.Does("check_schedule_export", nil).Want("lost.#", "0")
	bring(person, person.Download("export_schedule", args{}))
	person.Does("get_schedule", nil).Want("finish", "2026-03-23T16:00").Want("update", "UPD-003")
	person.Does("list_schedule_updates", nil).Want("changes.0.status", "absorbed")

	// It stays absorbed when the scheduler gives its step an ID of their own.
	bring(person, bytes.ReplaceAll(person.Download("export_schedule", args{}), []byte("FIX.1"), []byte("A9000")))
	summary := person.Does("get_schedule", nil).Want("finish", "2026-03-23T16:00").Want("update", "UPD-004")

	person.Does("use_schedule_update", args{"schedule": "SCHEDULE", "expected_version": summary.Version, "update": "UPD-001"})
	person.Does("get_schedule", nil).Want("finish", "2026-03-20T16:00")
}

func TestLeadTimeThatHasPassedAndDurationsRestatedAreNotCarried(t *testing.T) {
	server := servertest.Empty(t)
	person := server.Person("manager")
	bring(person, xer(t, floor()))
	person.Does("approve_proposal", propose(person, args{"id": "FIX", "activities": list{"Duct"}, "steps": list{args{"name": "Make", "days": 14, "lead": true}}}))
	person.Does("approve_proposal", propose(person, args{"durations": list{args{"activity": "Frame", "days": 6}}}))
	later := floor()
	later.DataDate = network.March(4, 8)
	later.Begin("Frame", network.March(2, 8), 1)
	bring(person, xer(t, later))
	person.Does("explain_date", args{"activity": "duct"}).Want("activity.start", "2026-03-16T08:00").Want("causes.0.activity", "FIX.1")
	person.Does("list_schedule_updates", nil).Want("changes.0.status", "overtaken").Want("changes.1.status", "in_force")
}

func TestAnUpdateLapsesOnlyAnApprovalWhoseDatesItMoves(t *testing.T) {
	server := servertest.Empty(t)
	person := server.Person("manager")
	bring(person, xer(t, floor()))
	approval := propose(person, extraWork("Duct", 1))
	update := floor()
	update.At("Sign").SetRemaining(network.Days(2))
	bring(person, xer(t, update))
	person.Does("get_schedule", nil).Want("proposals.#", "1")
	update.At("Frame").SetRemaining(network.Days(4))
	bring(person, xer(t, update))
	if no := person.IsRefused(refusal.ApprovalLapsed, "approve_proposal", approval); !strings.Contains(no.Message, "Dates of Duct") {
		t.Error(no.Message)
	}
}

func TestABadUploadNamesItsCauseAndChangesNothing(t *testing.T) {
	server := servertest.Empty(t)
	agent, good := server.Agent("manager"), xer(t, floor())
	agent.Does("get_schedule", nil).Want("imported", "false")
	agent.IsRefused(refusal.PreconditionFailed, "explain_date", args{"activity": "Duct"})
	stamp := bring(agent, good).Text("update")
	for want, data := range map[string][]byte{
		"cut off":                  good[:len(good)/2],
		"an IFC model":             []byte("ISO-10303-21;\n"),
		"Save As, XML":             []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
		"a loop: A → B → A":        []byte("ID,Name,Days,Predecessors,Start\nA,Dig,1,B,2026-03-02\nB,Fill,1,A,\n"),
		"the project has no activ": xer(t, network.Of()),
	} {
		if no := agent.IsRefused(refusal.InvalidInput, "import_schedule", args{"file": agent.Upload("bad", data)}); !strings.Contains(no.Message, want) {
			t.Errorf("got %q, want %q", no.Message, want)
		}
	}
	bring(agent, good).Want("unchanged", "true")
	agent.Does("list_schedule_updates", nil).Want("total_updates", "1").Want("updates.0.update", stamp)
}

func TestOnlyAPersonMovesTheBaselineAndAnOlderFileIsNotCurrent(t *testing.T) {
	server := servertest.Empty(t)
	agent, update := server.Agent("manager"), floor()
	update.DataDate = network.March(4, 8)
	update.Begin("Frame", network.March(2, 8), 2)
	bring(agent, xer(t, update))
	agent.IsRefused(refusal.PreconditionFailed, "compare_schedules", nil)
	agent.Does("check_schedule_health", nil).Want("checks.13.verdict", "not_assessed")
	bring(agent, xer(t, floor()))
	version := agent.Does("get_schedule", nil).Want("update", "UPD-001").Version

	choice := args{"schedule": "SCHEDULE", "expected_version": version, "update": "UPD-002"}
	agent.IsRefused(refusal.PersonOnly, "set_baseline", choice)
	server.Person("manager").Does("set_baseline", choice)
	agent.Does("compare_schedules", nil).Want("report.calendar_days", "1")
	agent.IsRefused(refusal.PreconditionFailed, "import_schedule", args{"file": agent.Upload("b.xer", xer(t, update)), "baseline": true})
}

func TestTheContractsCompletionIsWhatIsReported(t *testing.T) {
	server := servertest.Empty(t)
	person, b := server.Person("manager"), network.Of("Build 5", "Handover 0 Build", "Warranty 60")
	b.At("Handover").Constraints[0] = cpm.Constraint{Type: cpm.FinishOnOrBefore, Date: network.March(9, 16)}
	bring(person, xer(t, b))
	person.Does("set_contract_milestones", args{"schedule": "SCHEDULE", "expected_version": person.Does("get_schedule", nil).Version, "completion": "handover"})
	person.Does("try_schedule_change", args{"changes": list{extraWork("Build", 2)}, "risk": true}).
		Want("impact.finish.code", "Handover").Want("impact.finish.calendar_days", "4").Want("impact.finish.days_late", "1").Want("risk.runs", "2000")
	person.Does("find_mitigation", args{
		"days": 2, "changes": list{extraWork("Build", 2)}, "levers": list{args{"activity": "Build", "max_days": 3, "cost_per_day": "1250.10"}},
	}).Want("cost", "2500.2").Want("finish", "2026-03-06T16:00")
	person.Does("find_mitigation", args{"days": 2}).Want("candidates.0.activity", "Build").Want("candidates.0.could_win_days", "2")
}

func TestTheDemoAndWhoMaySeeIt(t *testing.T) {
	server := servertest.Demo(t)
	agent := server.Agent("manager")
	agent.Does("find_activities", args{"text": "level 4 duct"}).Want("activities.0.code", "A4110").Want("activities.0.float_days", "2").Want("total", "2")
	agent.Does("try_schedule_change", args{"changes": list{extraWork("A4110", 2)}}).Want("impact.finish.working_days", "0")
	agent.Does("try_schedule_change", args{"changes": list{extraWork("A4110", 5)}}).Want("impact.finish.working_days", "3")
	if paper := agent.Download("print_time_impact", args{"changes": list{extraWork("A4110", 5)}}); !bytes.HasPrefix(paper, []byte("%PDF")) {
		t.Errorf("the analysis begins %.20q", paper)
	}
	agent.Does("check_stored_dates", nil).Want("differ", "0")
	agent.Does("simulate_schedule_risk", args{"runs": 200}).Want("report.runs", "200").Want("own", "false")
	agent.IsRefused(refusal.NotFound, "try_schedule_change", args{"changes": list{extraWork("A0", 5)}})
	server.Agent("hvac-sub").IsRefused(refusal.Forbidden, "find_activities", nil)
	server.Person("owner").IsRefused(refusal.Forbidden, "export_schedule", nil)
}

func TestAFileWithSeveralProjectsOffersEach(t *testing.T) {
	agent := servertest.Empty(t).Agent("manager")
	no := agent.IsRefused(refusal.InvalidInput, "import_schedule", args{"file": agent.Upload("all.xer", corpus.Read(t, "schedules/ozbuild-all-projects.xer"))})
	agent.Does(no.Fixes[3].Action, no.Fixes[3].Arguments).Want("current", "true")
	if exported := agent.Download("export_schedule", args{}); bytes.Count(exported, []byte("OZB-")) < 15 {
		t.Error("the export lost the other projects")
	}
}

func TestABaselineInsideAP6XMLFileComesAlong(t *testing.T) {
	agent := servertest.Empty(t).Agent("manager")
	bring(agent, corpus.Read(t, "schedules/ozbuild-14-update2.p6.xml"))
	agent.Does("get_schedule", nil).Want("baseline", "UPD-002").Want("update", "UPD-001")
}
