package approval_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/postgres"
	"github.com/holdpoint/holdpoint/internal/testkit/pours"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

var (
	slab     = args{"pour": "POUR-001"}
	slabAt1  = args{"pour": "POUR-001", "expected_version": 1}
	proposal = args{"proposal": "PRO-001"}
)

type scene struct {
	*servertest.Server
	agent, approver *servertest.Caller
	word            args // what approves PRO-001
}

func proposed(t *testing.T) scene {
	t.Helper()
	return proposedOn(servertest.Empty(t, pours.Module))
}

func proposedOn(server *servertest.Server) scene {
	s := scene{Server: server, agent: server.Agent("manager"), approver: server.Person("superintendent")}
	s.agent.Does("plan_pour", args{"name": "Level 8 slab", "company": "concrete", "depth": 0.2})
	s.word = args{"proposal": "PRO-001", "digest": s.agent.Does("propose_pour", slabAt1).Text("digest")}
	return s
}

func TestAProposalWaitsForAPersonAndIsUsedOnce(t *testing.T) {
	s := proposed(t)
	s.Work()
	s.agent.IsRefused(refusal.ApprovalRequired, "place_pour", proposal)
	s.approver.Does("get_inbox", nil).Want("needs.0.id", "PRO-001").Want("needs.0.link.page", "pours")
	s.Person("engineer").Does("get_inbox", nil).Want("total", "0")

	s.approver.Does("approve_proposal", s.word).Want("status", "approved").Want("word.by.user", "superintendent")
	s.approver.IsRefused(refusal.WrongPhase, "approve_proposal", s.word)
	placed := s.agent.Does("place_pour", proposal).Want("id", "RCT-001").Want("approval.by.user", "superintendent")
	if slices.Contains(placed.Tools, "revise_pour") || placed.Version != 2 {
		t.Errorf("after placing, the reply is %s", placed.Raw)
	}
	if again := s.agent.IsRefused(refusal.AlreadyApplied, "place_pour", proposal); !strings.Contains(again.Message, "RCT-001") {
		t.Errorf("the refusal does not name the receipt: %s", again.Message)
	}
	s.approver.IsRefused(refusal.AlreadyApplied, "reject_proposal", proposal)
	s.Eventually("the outbox", func() bool { return s.approver.Does("get_pour", slab).Get("tickets").Int() == 1 })
	if late := s.agent.IsRefused(refusal.WrongPhase, "propose_pour", args{"expected_version": 3}); !strings.Contains(late.Next, "get_pour") {
		t.Errorf("the refusal does not say what is valid: %s", late.Next)
	}
}

func TestOnlyAnApproverInPersonApprovesAndOnlyWhatTheySaw(t *testing.T) {
	s := proposed(t)
	s.Agent("superintendent").IsRefused(refusal.PersonOnly, "approve_proposal", s.word)
	s.Agent("superintendent").IsRefused(refusal.PersonOnly, "reject_proposal", proposal)
	s.Person("engineer").IsRefused(refusal.Forbidden, "approve_proposal", s.word)
	s.Person("hvac-sub").IsRefused(refusal.NotFound, "approve_proposal", s.word)
	s.approver.IsRefused(refusal.PreconditionFailed, "approve_proposal", args{"proposal": "PRO-001", "digest": strings.Repeat("0", 64)})
	s.approver.IsRefused(refusal.NotFound, "approve_proposal", args{"proposal": "1", "digest": s.word["digest"]})
	s.approver.IsRefused(refusal.InvalidInput, "approve_proposal", args{"digest": s.word["digest"]})
	s.agent.Does("get_proposal", proposal).Want("status", "pending")
}

func TestAnApprovalLapsesWithItsEvidenceAndWithNothingElse(t *testing.T) {
	s := proposed(t)
	s.approver.Does("approve_proposal", s.word)
	s.agent.Does("revise_pour", args{"pour": "POUR-001", "expected_version": 1, "remark": "Bring the long hose."})
	s.agent.Does("get_proposal", proposal).Want("status", "approved")

	s.agent.Does("revise_pour", args{"pour": "POUR-001", "expected_version": 2, "depth": "250 mm"})
	s.agent.Does("revise_pour", args{"pour": "POUR-001", "expected_version": 3, "depth": 0.2})
	lapsed := s.agent.IsRefused(refusal.ApprovalLapsed, "place_pour", proposal)
	if !strings.Contains(lapsed.Message, "The depth was 0.2 and is now 0.25.") {
		t.Errorf("the refusal does not say what changed: %s", lapsed.Message)
	}
}

func TestAnApprovalSentAgainWithItsKeyIsReplayed(t *testing.T) {
	s := proposed(t)
	s.word["idempotency_key"] = "approve the slab"
	s.approver.Does("approve_proposal", s.word)
	if again := s.approver.Does("approve_proposal", s.word); !again.Replayed {
		t.Errorf("got %s", again.Raw)
	}
}

func TestADigestGivesNoHiddenFigureAway(t *testing.T) {
	if proposed(t).word["digest"] == proposed(t).word["digest"] {
		t.Error("the digest follows from the content alone, so a hidden figure can be found by trial")
	}
}

func TestAProposalExpires(t *testing.T) {
	s := proposed(t)
	s.Advance(pours.Lifetime - 1e9)
	s.agent.Does("get_proposal", proposal).Want("status", "pending")
	s.Advance(1e9)
	s.agent.Does("list_proposals", args{"status": "lapsed"}).Want("proposals.0.ended", "It expired on 12 Mar 2026 at 09:00.")
	s.approver.IsRefused(refusal.ApprovalLapsed, "approve_proposal", s.word)
}

func TestARejectionReachesTheAgentAndDoesNotBarANewProposal(t *testing.T) {
	s := proposed(t)
	if retry := s.agent.Does("propose_pour", slabAt1); !retry.Replayed {
		t.Error("a retry was not replayed")
	}
	s.Agent("engineer").Does("propose_pour", slabAt1).Want("proposal", "PRO-001")
	s.approver.Does("reject_proposal", args{"proposal": "PRO-001", "reason": "Frost is forecast."})

	told := s.agent.Call("place_pour", proposal)
	if told.Refusal.Code != refusal.Declined || len(told.Notices) != 1 || told.Notices[0].Text != "Frost is forecast." {
		t.Errorf("got %s", told.Raw)
	}
	s.agent.Does("propose_pour", slabAt1).Want("proposal", "PRO-002")
	s.Agent("engineer").IsRefused(refusal.Forbidden, "withdraw_proposal", args{"proposal": "PRO-002"})
	s.agent.Does("withdraw_proposal", args{"proposal": "PRO-002"}).Want("status", "withdrawn")
	s.agent.IsRefused(refusal.WrongPhase, "place_pour", args{"proposal": "PRO-002"})
}

func TestEvidenceForSomeIsHiddenFromOthers(t *testing.T) {
	s := proposed(t)
	s.agent.Does("get_proposal", proposal).Want("evidence.1.value", "a secret")
	s.Agent("concrete-sub").Does("get_proposal", proposal).Want("evidence.#.name", `["The depth"]`)
}

func TestFiftyRacingApprovalsAndAppliesOnTwoServersHaveOneEffect(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		first, second := servertest.On(t, where, pours.Module), servertest.On(t, where, pours.Module)
		if err := servertest.Staff(t.Context(), first.Runner); err != nil {
			t.Fatal(err)
		}
		s := proposedOn(first)
		people := []*servertest.Caller{s.approver, second.Person("manager")}
		var approvals, applies atomic.Int32
		var racers sync.WaitGroup
		for n := range 50 {
			racers.Go(func() {
				if people[n%2].Call("approve_proposal", s.word).OK {
					approvals.Add(1)
				}
				if people[n%2].Call("place_pour", args{"proposal": "PRO-001", "idempotency_key": fmt.Sprint(n)}).OK {
					applies.Add(1)
				}
			})
		}
		racers.Wait()
		if s.agent.Does("get_pour", slab).Want("placed", "1"); approvals.Load() != 1 || applies.Load() != 1 {
			t.Errorf("%d approvals and %d applies were taken", approvals.Load(), applies.Load())
		}
	})
}

func TestDifferencesArePutInWords(t *testing.T) {
	fact := func(name, value string) approval.Fact { return approval.Fact{Name: name, Value: value} }
	before := []approval.Fact{fact("Drawing", "7"), fact("Inspection", "passed"), fact("RFI", "open")}
	for want, after := range map[string][]approval.Fact{
		"": {before[2], before[0], before[1]},
		"Drawing was 7 and is now 8. Hold is new. RFI is gone.":                {fact("Drawing", "8"), before[1], fact("Hold", "on")},
		"A is new. B is new. Drawing is gone. Inspection is gone. And 1 more.": {fact("A", ""), fact("B", "")},
	} {
		if got := approval.Differences(before, after); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
