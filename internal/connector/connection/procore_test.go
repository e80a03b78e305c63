package connection_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/vendortest"
)

func revision(id int, number, label, updated string) row {
	return row{"id": id, "drawing_id": id / 10, "number": number, "revision_number": label, "current": true, "drawing_date": updated[:10], "updated_at": updated}
}

// procoreSite has WP-1 reviewable, and WP-2 held by an open RFI.
func procoreSite(t *testing.T, method string) *site {
	s := newSite(t)
	s.fake = vendortest.Procore(t, s.Now)
	s.fake.Add("drawing_revisions", revision(10, "S-301", "7", lastWeek))
	s.fake.Add("drawing_revisions", revision(20, "A-900", "1", lastWeek))
	s.fake.Add("drawing_revisions", revision(30, "M-301", "B", lastWeek))
	s.fake.Add("rfis", row{"id": 9007199254740993, "full_number": "12", "subject": "Damper access", "status": "open", "drawing_ids": []int{3}, "reference": "WP-2", "updated_at": lastWeek})
	s.fake.Add("rfis", row{"id": 2, "full_number": "13", "subject": "Lobby signage", "status": "open", "updated_at": lastWeek})
	s.fake.Add("submittals", row{"id": 3, "number": "03-1", "title": "Mix design for WP-1", "updated_at": lastWeek, "status": row{"name": "Closed"},
		"approvers": []row{{"response": row{"considered": "approved"}}, {"response": row{"considered": "approved as noted"}}}})
	s.fake.Add("lists", row{"id": 4, "number": 8, "name": "Rebar", "description": "For WP-1.", "status": "Closed", "closed_at": lastWeek, "updated_at": lastWeek,
		"item_count": 3, "inspected_item_count": 3, "conforming_item_count": 3})
	s.fake.Add("items", row{"id": 5, "number": "2", "name": "Ponding water at WP-1", "status": "initiated", "updated_at": lastWeek})
	s.fake.Add("delivery_logs", row{"id": 6, "date": "2026-03-09", "contents": "Ductwork for WP-2", "updated_at": lastWeek})
	s.fake.Add("notes_logs", row{"id": 6, "date": "2026-03-09", "comment": "The canteen was shut.", "updated_at": lastWeek})
	s.fake.Add("coordination_issues", row{"id": 7, "issue_number": 1, "title": "Tray under the stair", "status": "open", "updated_at": lastWeek})
	s.connect("procore", method, args{"company": "7"})
	s.configure(args{"options": args{"rfi_manager": "5"}, "meanings": []args{{"feed": "drawings", "status": "Current", "outcome": "met"}}})
	return s
}

var anRFI = args{"kind": "rfi", "title": "Sleeve at B14", "text": "May the sleeve go through the web?"}

func TestProcoreSyncsRecoversAndWritesOnce(t *testing.T) {
	s := procoreSite(t, "service_account")
	s.want("setup.reports.submittals.statuses", `["approved as noted"]`)
	s.want("setup.reports.inspections.statuses", `["Passed"]`)
	s.wantPackage("WP-1", "reviewable")
	s.wantPackage("WP-2", "blocked")
	for text, kept := range map[string]bool{"9007199254740993": true, "Ponding": true, "Ductwork": true, "Lobby signage": false, "A-900": false, "canteen": false} {
		if s.stores(text) != kept {
			t.Errorf("%q: stored is %v, want %v", text, !kept, kept)
		}
	}
	s.person.Does("open_decision", args{"topic": "Tray under the stair"})

	reads := s.fake.Count("/rfis/2")
	s.poll(5 * time.Minute)
	if s.fake.Count("/rfis/2") != reads {
		t.Error("an RFI that had not changed was read again")
	}
	s.outage(func() {
		s.wantPackage("WP-1", "unverified")
		s.fake.Edit("rfis", 0, row{"updated_at": s.fake.Stamp(), "questions": []row{{"answers": []row{{"official": true, "plain_text_body": "Add a hatch below the damper."}}}}})
	})
	s.wantPackage("WP-1", "reviewable")
	s.wantPackage("WP-2", "reviewable")

	s.writeThroughTimeOut(anRFI)
	s.wantRows("rfis", 3)
	s.writeThroughTimeOut(args{"kind": "change_event", "title": "Reroute D22", "text": "Under the beam."})
	s.wantRows("change_events", 1)
}

func TestANewRevisionLapsesTheApprovalOnTheOld(t *testing.T) {
	s := procoreSite(t, "service_account")
	version := s.agent.Does("get_package", args{"package": "WP-1"}).Version
	ticket := s.agent.Does("propose_release", args{"package": "WP-1", "reason": "Ready.", "expected_version": version})
	s.approve(ticket)
	s.fake.Edit("drawing_revisions", 0, row{"current": false, "updated_at": s.fake.Stamp()})
	s.fake.Add("drawing_revisions", revision(11, "S-301", "8", s.fake.Stamp()))
	s.poll(5 * time.Minute)
	s.agent.Does("get_proposal", args{"proposal": ticket.Text("proposal")}).Want("status", "lapsed")
}

func TestOnlyADeletionThatProcoreStatesLiftsAHold(t *testing.T) {
	s := procoreSite(t, "service_account")
	s.fake.Break(faults{Empty: true})
	s.poll(5 * time.Minute)
	s.wantPackage("WP-1", "unverified")

	s.fake.Break(faults{})
	rfi := s.fake.Rows("rfis")[0]
	s.fake.Edit("rfis", 0, nil)
	s.poll(5 * time.Minute)
	s.want("setup.reports.rfis.statuses", `["Missing from its source"]`)
	s.wantPackage("WP-2", "blocked")

	rfi["status"], rfi["updated_at"] = "recycled", s.fake.Stamp()
	s.fake.Add("rfis", rfi)
	s.poll(5 * time.Minute)
	s.wantPackage("WP-2", "reviewable")
	if !s.stores("Damper access") {
		t.Error("the deleted RFI has been lost")
	}
}

func TestAChangeOfSettingsDuringASyncGetsASyncOfItsOwn(t *testing.T) {
	s := procoreSite(t, "service_account")
	s.configure(args{"feeds": []string{"drawings"}})
	s.fake.Break(faults{Meanwhile: func() { s.person.Call("configure_connection", on(args{"feeds": []string{"drawings", "issues"}})) }})
	s.person.Does("sync_connection", on(nil))
	s.rest()
	s.want("setup.reports.issues.kept", "1")
}

func TestARateLimitIsWaitedOutAndIsNoOutage(t *testing.T) {
	s := procoreSite(t, "service_account")
	s.fake.Break(faults{Throttle: 2})
	s.poll(5 * time.Minute)
	s.want("synced", s.fake.Stamp())

	s.fake.Break(faults{Throttle: 1, Pause: 20 * time.Minute})
	s.poll(5 * time.Minute)
	requests := s.fake.Count("")
	s.Advance(15 * time.Minute)
	if s.fake.Count("") != requests {
		t.Error("Procore was called during the pause that it asked for")
	}
	s.wantPackage("WP-1", "reviewable")
	s.poll(6 * time.Minute)
	s.want("synced", s.fake.Stamp())
}

func TestAWriteThatStaysUnclearGoesToAPerson(t *testing.T) {
	s := procoreSite(t, "service_account")
	s.agent.IsRefused(refusal.InvalidInput, "propose_vendor_write", on(args{"kind": "forecast"}))
	ticket := s.agent.Does("propose_vendor_write", on(anRFI))
	s.poll(5 * time.Minute)
	s.wantRows("rfis", 2)

	s.fake.Break(faults{Drop: 2})
	s.approve(ticket)
	s.writeBecomes("sent")
	s.poll(5 * time.Minute)
	s.poll(5 * time.Minute)
	s.writeBecomes("attention")
	s.resolve("retry")
	s.writeBecomes("confirmed")
	s.wantRows("rfis", 3)
}

func TestAWebhookNeedsItsSecretAndOnlyBringsThePollForward(t *testing.T) {
	s := procoreSite(t, "service_account")
	s.configure(args{"webhooks": true})
	s.wantRows("triggers", 2)
	s.person.Does("test_connection", on(nil))
	s.rest()
	hook := s.wantRows("hooks", 1)[0]
	deliver := func(secret string) int {
		vendor := s.Bearer("")
		vendor.Header.Set("Authorization", secret)
		response, _ := vendor.Send(http.MethodPost, strings.TrimPrefix(hook["destination_url"].(string), s.URL), []byte(`{"resource_id":"2"}`))
		return response.StatusCode
	}
	if status := deliver("Bearer guess"); status != http.StatusForbidden {
		t.Errorf("a wrong secret got %d", status)
	}
	s.fake.Edit("rfis", 1, row{"subject": "Signage for WP-1", "updated_at": s.fake.Stamp()})
	if status := deliver(hook["destination_headers"].(row)["Authorization"].(string)); status != http.StatusOK {
		t.Fatalf("the right secret got %d", status)
	}
	s.Eventually("the RFI to be read", func() bool {
		s.Advance(0)
		return s.stores("Signage for WP-1")
	})
	s.wantPackage("WP-1", "blocked")
}

func TestDisconnectingPurgesWhatNoApprovalCites(t *testing.T) {
	s := procoreSite(t, "service_account")
	version := s.agent.Does("get_package", args{"package": "WP-1"}).Version
	s.approve(s.agent.Does("propose_release", args{"package": "WP-1", "reason": "Ready.", "expected_version": version}))
	s.person.Does("disconnect_connection", on(args{"purge": true, "expected_version": s.get("version").Int()}))
	for text, kept := range map[string]bool{"Mix design": true, "Damper access": false, "Ponding": false, "Tray under the stair": false} {
		if s.stores(text) != kept {
			t.Errorf("%q: stored is %v, want %v", text, !kept, kept)
		}
	}
	if s.agent.Does("get_package", args{"package": "WP-2"}).Mentions("Damper") {
		t.Error("a purged record is still shown")
	}
	s.wantPackage("WP-1", "reviewable")
	requests := s.fake.Count("")
	if s.Advance(time.Hour); s.fake.Count("") != requests {
		t.Error("Procore was called after the disconnection")
	}
}
