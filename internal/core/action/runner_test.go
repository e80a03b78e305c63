package action_test

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/postgres"
	"github.com/holdpoint/holdpoint/internal/testkit/pours"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

var slab = args{"pour": "POUR-001"}

// withSlab starts a server that holds the concrete subcontractor's POUR-001.
func withSlab(t *testing.T) (*servertest.Server, *servertest.Caller) {
	t.Helper()
	server := servertest.Empty(t, pours.Module)
	server.Person("manager").Does("plan_pour", args{"name": "Level 8 slab", "company": "concrete", "depth": 0.2})
	return server, server.Agent("manager")
}

func revision(version int, remark string) args {
	return args{"pour": "POUR-001", "expected_version": version, "remark": remark}
}

func TestAStaleWriteIsRefused(t *testing.T) {
	_, agent := withSlab(t)
	if reply := agent.Does("revise_pour", revision(1, "first")); reply.Version != 2 {
		t.Errorf("the version is %d, want 2", reply.Version)
	}
	refused := agent.IsRefused(refusal.StaleVersion, "revise_pour", revision(1, "second"))
	if !strings.Contains(refused.Next, "expected_version 2") {
		t.Errorf("the next step is %q", refused.Next)
	}
	agent.IsRefused(refusal.StaleVersion, "revise_pour", revision(3, "from the future"))
	agent.IsRefused(refusal.InvalidInput, "revise_pour", args{"pour": "POUR-001", "remark": "no version"})
	agent.Does("get_pour", slab).Want("remark", "first")
}

func TestARefusalUndoesWhatTheHandlerSaved(t *testing.T) {
	_, agent := withSlab(t)
	reply := agent.Call("revise_pour", args{"pour": "POUR-001", "expected_version": 1, "depth": -1})
	if reply.Status != http.StatusUnprocessableEntity || reply.Version != 1 || !slices.Contains(reply.Tools, "revise_pour") {
		t.Errorf("got %d %s", reply.Status, reply.Raw)
	}
	agent.Does("get_pour", slab).Want("depth", "0.2")
}

func TestARetryGetsTheFirstResult(t *testing.T) {
	server, agent := withSlab(t)
	agent.Does("revise_pour", revision(1, "first"))
	agent.Does("revise_pour", revision(2, "second"))
	again := server.Agent("manager").Does("revise_pour", args{"id": "pour-001", "expectedVersion": "1", "remark": "first"})
	if again.Want("remark", "first"); !again.Replayed || again.Version != 2 {
		t.Errorf("got %s", again.Raw)
	}
	server.Agent("superintendent").IsRefused(refusal.StaleVersion, "revise_pour", revision(1, "first"))
	server.Person("manager").IsRefused(refusal.StaleVersion, "revise_pour", revision(1, "first"))

	keyed := args{"name": "Core wall", "idempotency_key": "wall"}
	if first := agent.Does("plan_pour", keyed); first.Replayed {
		t.Error("the first call is marked as replayed")
	}
	agent.Does("plan_pour", keyed).Want("id", "POUR-002")
	agent.IsRefused(refusal.InvalidInput, "plan_pour", args{"name": "Another wall", "idempotency_key": "wall"})
	agent.Does("plan_pour", args{"name": "Core wall"}).Want("id", "POUR-003")
}

func TestRacingWritesOnTwoServersLoseNothingAndDoubleNothing(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		servers := []*servertest.Server{servertest.On(t, where, pours.Module), servertest.On(t, where, pours.Module)}
		if err := servertest.Staff(t.Context(), servers[0].Runner); err != nil {
			t.Fatal(err)
		}
		agents := []*servertest.Caller{servers[0].Agent("manager"), servers[1].Agent("manager")}
		agents[0].Does("plan_pour", args{"name": "Slab"})
		var callers sync.WaitGroup
		for n := range 16 {
			callers.Go(func() {
				agents[n%2].Does("count_ticket", slab)
				agents[n%2].Does("plan_pour", args{"name": "Once", "idempotency_key": "once"}).Want("id", "POUR-002")
			})
		}
		callers.Wait()
		agents[1].Does("get_pour", slab).Want("tickets", "16")
		agents[1].IsRefused(refusal.NotFound, "get_pour", args{"pour": "POUR-003"})
	})
}

func TestASubcontractorSeesOnlyItsOwnItems(t *testing.T) {
	server, _ := withSlab(t)
	server.Agent("concrete-sub").Does("get_pour", slab)
	rival := server.Agent("hvac-sub")
	for _, name := range []string{"POUR-001", "pour 1", "Level 8 slab"} {
		if refused := rival.IsRefused(refusal.NotFound, "get_pour", args{"pour": name}); strings.Contains(refused.Next, "POUR") {
			t.Errorf("the refusal gives the item away: %s", refused.Next)
		}
	}
	rival.IsRefused(refusal.NotFound, "revise_pour", revision(1, "mine now"))
	rival.IsRefused(refusal.InvalidInput, "get_pour", nil)
	rival.Does("search_project", args{"query": "slab"}).Want("hits.#", "0")
	server.Agent("concrete-sub").Does("search_project", args{"query": "SLAB level"}).Want("hits.0.page", "pours")
}

func TestAnItemIsFoundLooselyUnlessItWouldBeHarmed(t *testing.T) {
	_, agent := withSlab(t)
	for _, name := range []string{"pour-001", "Pour 1", "level 8 SLAB", ""} {
		if reply := agent.Does("get_pour", args{"pour": name}); len(reply.Corrections) != 1 {
			t.Errorf("%q was taken with the corrections %q", name, reply.Corrections)
		}
	}
	agent.IsRefused(refusal.NotFound, "erase_remark", args{"pour": "Level 8 slab", "expected_version": 1})
	agent.IsRefused(refusal.InvalidInput, "erase_remark", args{"expected_version": 1})

	agent.Does("plan_pour", args{"name": "Level 8 slab"})
	twoReadings := agent.IsRefused(refusal.InvalidInput, "get_pour", args{"pour": "Level 8 slab"})
	if !strings.Contains(twoReadings.Message, "POUR-001 or POUR-002") {
		t.Errorf("the message is %q", twoReadings.Message)
	}
}

func TestEveryFaultInTheArgumentsIsNamedAtOnce(t *testing.T) {
	_, agent := withSlab(t)
	refused := agent.IsRefused(refusal.InvalidInput, "plan_pour", args{"name": strings.Repeat("x", 41), "depth": "deep", "confirmed": true})
	for _, part := range []string{"name:", "depth:", "confirmed:"} {
		if !strings.Contains(refused.Message, part) {
			t.Errorf("%q does not name %s", refused.Message, part)
		}
	}
	if near := agent.IsRefused(refusal.NotFound, "create_pour", nil); !strings.Contains(near.Next, "plan_pour") {
		t.Errorf("the next step is %q", near.Next)
	}
}

func TestARoleIsRefusedWhatItMayNotDo(t *testing.T) {
	server, agent := withSlab(t)
	server.Person("superintendent").IsRefused(refusal.Forbidden, "update_project", args{"name": "Mine"})
	agent.IsRefused(refusal.PersonOnly, "update_project", "not even arguments")
	server.Person("manager").Does("update_project", args{"name": "Ours", "units": "Imperial"})
	agent.Does("get_project", nil).Want("name", "Ours").Want("units", "imperial").Want("currency", "USD")
}

func TestAnActionCannotDoMoreThanItsAnnotationsSay(t *testing.T) {
	server, agent := withSlab(t)
	for _, name := range []string{"read_and_write", "read_and_select"} {
		request := action.Request{Who: access.Identity{User: "manager"}, Project: "riverside", Action: name}
		if _, err := server.Runner.Run(t.Context(), request); err == nil {
			t.Errorf("%s claims only to read, and was let through", name)
		}
	}
	if agent.Does("get_pour", slab).Version != 1 {
		t.Error("a read changed the pour")
	}
}

func TestReferenceTextIsTaughtOnceToEachAgent(t *testing.T) {
	server, agent := withSlab(t)
	for i, tc := range []struct {
		caller *servertest.Caller
		taught bool
	}{{agent, true}, {agent, false}, {server.Agent("manager"), true}, {server.Person("manager"), false}} {
		if reply := tc.caller.Does("get_pour", slab); (reply.Reference != "") != tc.taught {
			t.Errorf("call %d got the reference %q", i+1, reply.Reference)
		}
	}
}

func TestTheRecorderShowsEveryCallToThoseWhoMaySeeIt(t *testing.T) {
	server, agent := withSlab(t)
	agent.Does("get_pour", slab)
	agent.Does("revise_pour", revision(1, "at the contractor's rate"))
	agent.Does("revise_pour", revision(1, "at the contractor's rate"))
	agent.IsRefused(refusal.StaleVersion, "revise_pour", revision(1, "late"))
	server.Person("manager").Does("get_pour", slab)

	everything := args{"limit": 50, "detail": "full"}
	server.Person("superintendent").Does("read_flight_recorder", everything).
		Want("lines.#.outcome", `["refused","replayed","changed","read","changed"]`).
		Want("lines.0.code", "stale_version").
		Want("lines.2.input.remark", "at the contractor's rate").Want("lines.2.version", "2").Want("lines.2.via", "Test agent")
	if own := server.Person("concrete-sub").Does("read_flight_recorder", everything).Want("lines.#", "5"); own.Mentions("contractor's rate") {
		t.Error("a subcontractor can read what another company sent")
	}
	server.Person("hvac-sub").Does("read_flight_recorder", everything).Want("lines.#", "0")

	var outcomes []string
	manager := server.Person("manager")
	for page := (args{"limit": 2, "item": "pour-001"}); page["cursor"] != ""; {
		reply := manager.Does("read_flight_recorder", page)
		for _, outcome := range reply.Get("lines.#.outcome").Array() {
			outcomes = append(outcomes, outcome.String())
		}
		page["cursor"] = reply.Get("next_cursor").String()
	}
	if got := strings.Join(outcomes, " "); got != "refused replayed changed read changed" {
		t.Errorf("page by page, the recorder gives %s", got)
	}
}
