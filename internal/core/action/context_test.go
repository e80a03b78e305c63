package action_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/pours"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func within(t *testing.T, server *servertest.Server, who access.Identity, work func(*action.Call) error) error {
	t.Helper()
	return server.Runner.Do(t.Context(), action.Request{Who: who, Project: "riverside", Action: "test"}, work)
}

func TestAnnotationsFollowFromTheEffect(t *testing.T) {
	for effect, want := range map[action.Effect]action.Annotations{
		action.Reads:    {ReadOnly: true},
		action.Shows:    {},
		action.Edits:    {},
		action.Replaces: {Destructive: true, Consequential: true},
	} {
		if got := (action.Spec{Effect: effect, Trusted: true}).Annotations(); got != want {
			t.Errorf("effect %d gives %+v", effect, got)
		}
	}
	if !(action.Spec{}).Annotations().UntrustedContent {
		t.Error("a tool is trusted without saying so")
	}
}

func TestAnUploadIsItsUploadersUntilAnItemNamesIt(t *testing.T) {
	server := servertest.Empty(t)
	hash := server.Person("hvac-sub").Upload("quote.csv", []byte("our rates"))
	err := within(t, server, access.Identity{User: "concrete-sub"}, func(c *action.Call) error {
		if _, err := c.Upload(hash); !refusal.Is(err, refusal.NotFound) {
			t.Errorf("a rival who knows the hash got %v", err)
		}
		made, err := c.Upload(c.PutFile("made.txt", []byte("made")))
		if string(made.Data) != "made" {
			t.Errorf("a file that the call made reads %q, %v", made.Data, err)
		}
		named, err := c.File(hash)
		if string(named.Data) != "our rates" {
			t.Errorf("the file reads %q", named.Data)
		}
		return err
	})
	if err == nil {
		err = within(t, server, access.Identity{User: "hvac-sub"}, func(c *action.Call) error {
			_, err := c.Upload(hash)
			return err
		})
	}
	if err != nil {
		t.Error(err)
	}
}

func TestASelectionLastsWhileItsItemIsOpenAndOnlyATabIsAPersons(t *testing.T) {
	server, agent := withSlab(t)
	slab, wall := pours.Pours.Ref("POUR-001"), pours.Pours.Ref("POUR-002")
	choose := func(c *action.Call, ref item.Ref, key string) {
		if err := c.Select(ref, key, "north"); err != nil {
			t.Error(err)
		}
	}
	err := within(t, server, access.Identity{User: "manager", Agent: true}, func(c *action.Call) error {
		choose(c, slab, "bay")
		choose(c, slab, "joint")
		kept := c.Selected(slab, "bay") + c.Selected(wall, "bay")
		choose(c, wall, "joint")
		if ended := c.Selected(wall, "bay") + c.Selected(slab, "joint"); kept != "north" || ended != "" {
			t.Errorf("kept %q, and after moving on %q", kept, ended)
		}
		return nil
	})
	if err != nil || agent.Does("describe_site_capabilities", nil).Get("person").Exists() {
		t.Errorf("an agent's own view is taken for its person's: %v", err)
	}
}

func TestTheTreeAndTheToolsFollowWhatIsOpen(t *testing.T) {
	_, agent := withSlab(t)
	agent.Does("read_page_capability_tree", nil).Want("page", "home")
	shut := agent.Does("read_page_capability_tree", args{"page": "pour-page"}).Want("regions.0.not_now.#", "1").Want("regions.0.not_now.0.why", "No pour is open.")
	if live := shut.Text("regions.0.live"); !strings.Contains(live, "get_pour") || strings.Contains(live, "count_ticket") {
		t.Errorf("with nothing open, these are live: %s", live)
	}
	agent.IsRefused(refusal.NotFound, "navigate_to_capability_page", args{"page": "pour-page", "item": "POUR-009"})
	agent.Does("navigate_to_capability_page", args{"page": "pour-page", "item": "POUR-001"})
	agent.Does("pick_bay", nil)
	agent.Does("navigate_to_capability_page", args{"page": "pour-page"}).Want("item.id", "POUR-001")
	agent.Does("read_page_capability_tree", args{"page": "pour-page"}).Want("selection.bay", "north").Want("regions.1.title", "Every page")
	agent.Does("read_page_capability_tree", args{"page": "home"}).Want("page", "home")

	agent.Does("plan_pour", args{"name": "Wall"})
	agent.Does("read_page_capability_tree", args{"item": "POUR-002"}).Want("item.id", "POUR-002")
	if tools := agent.Does("get_pour", nil).Tools; !slices.Contains(tools, "plan_pour") || slices.Contains(tools, "describe_site_capabilities") {
		t.Errorf("the reply's tools are %v", tools)
	}
}

func TestTheRecorderShowsOnlyRealChangesOfTheToolList(t *testing.T) {
	person := servertest.Empty(t).Person("manager")
	for _, tools := range [][]string{{"a"}, {"a"}, {"b"}} {
		person.Does("report_observed_tools", args{"tools": tools})
	}
	person.Does("read_flight_recorder", nil).Want("lines.#.note", `["Added b. Withdrew a.","Added a."]`)
}

func TestAnUpdateThatNamesNothingReachesEveryoneAndTellsNothing(t *testing.T) {
	sub := access.Actor{Identity: access.Identity{User: "hvac-sub"}, Role: access.Subcontractor}
	if seen, visible := (action.Update{Type: action.Changed, Action: "set_contract"}).SeenBy(sub); !visible || seen.Action != "" {
		t.Errorf("a change is seen as %+v, %t", seen, visible)
	}
	if _, visible := (action.Update{Type: action.Traced}).SeenBy(sub); visible {
		t.Error("a subcontractor is told of another's read")
	}
}
