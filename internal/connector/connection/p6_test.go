package connection_test

import (
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/testkit/vendortest"
)

func p6Site(t *testing.T, method string) *site {
	s := newSite(t)
	s.fake = vendortest.P6(t, s.Now)
	for i, code := range []string{"A1", "A2"} {
		s.fake.Add("activity", row{
			"ObjectId": i + 1, "Id": code, "Name": "Work " + code, "Type": "Task Dependent", "Status": "Not Started", "ProjectObjectId": 300, "WBSObjectId": 10,
			"CalendarObjectId": 1, "PlannedDuration": 40, "RemainingDuration": 40, "LastUpdateDate": "2026-03-02T10:00:00",
		})
	}
	s.fake.Add("relationship", row{"ObjectId": 1, "PredecessorActivityObjectId": 1, "SuccessorActivityObjectId": 2, "Type": "Finish to Start", "Lag": 0,
		"PredecessorProjectObjectId": 300, "SuccessorProjectObjectId": 300})
	s.connect("p6", method, args{"address": s.fake.URL + "/p6ws", "user": vendortest.User, "password": vendortest.Secret, "database": "PMDB"})
	return s
}

func (s *site) wantFinish(day string) {
	s.t.Helper()
	if got := s.agent.Does("find_activities", args{"text": "A2"}).Text("activities.0.finish"); got[:10] != day {
		s.t.Errorf("A2 finishes on %s, want %s", got, day)
	}
}

func TestP6SyncsRecoversAndWritesOnce(t *testing.T) {
	s := p6Site(t, "headers")
	s.wantFinish("2026-03-20")
	s.fake.ExpireTokens(false)
	s.poll(5 * time.Minute)
	if exports := s.fake.Count("export"); exports != 1 {
		t.Errorf("a schedule that had not changed was exported %d times", exports)
	}
	s.outage(func() {
		s.fake.Edit("activity", 0, row{"PlannedDuration": 48, "RemainingDuration": 48, "LastUpdateDate": "2026-03-10T09:10:00"})
	})
	s.wantFinish("2026-03-23")

	// A1 ends on Monday 16. Two days' work follow, and then A2's three days.
	s.approve(s.agent.Does("propose_schedule_change", args{"reason": "The duct moves.", "change": args{
		"id": "DEC-001", "name": "Reroute", "activities": []string{"A2"}, "steps": []args{{"name": "Fabricate", "days": 7, "lead": true}, {"name": "Refit", "days": 2}},
		"durations": []args{{"activity": "A2", "days": 3}},
	}}))
	s.wantFinish("2026-03-23")
	s.writeThroughTimeOut(args{"kind": "forecast", "change": "FC-001"})
	if rows := s.wantRows("activity", 4); rows[1]["RemainingDuration"] != 24.0 || rows[2]["RemainingDuration"] != 40.0 {
		t.Errorf("P6 has %v", rows)
	}
	s.wantRows("relationship", 4)
	s.wantFinish("2026-03-23") // once it is back from P6, the change counts once
}

func TestADurationChangedInP6StopsTheWrite(t *testing.T) {
	s := p6Site(t, "password")
	s.poll(5 * time.Minute)
	s.approve(s.agent.Does("propose_schedule_change", args{"reason": "Rain.", "change": args{"name": "Rain", "durations": []args{{"activity": "A2", "days": 7}}}}))
	s.fake.Edit("activity", 1, row{"RemainingDuration": 16})
	s.write(args{"kind": "forecast", "change": "FC-001"})
	if why := s.writeBecomes("attention").Get("why").Str; why != "A2 now has 16 hours left in P6, not 40." || s.fake.Count("PUT") > 0 {
		t.Errorf("the write stopped with %q after %d PUTs", why, s.fake.Count("PUT"))
	}
}

func TestHostedP6GivesABareToken(t *testing.T) { p6Site(t, "token").want("state", "connected") }

func TestDisconnectingEndsTheP6Session(t *testing.T) {
	s := p6Site(t, "password")
	s.person.Does("disconnect_connection", on(args{"expected_version": s.get("version").Int()}))
	s.Eventually("the logout", func() bool {
		s.Advance(0)
		return len(s.fake.Rows("logouts")) == 1
	})
}
