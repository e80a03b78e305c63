package model_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

func TestDemoListsTheDuctAgainstTheBeam(t *testing.T) {
	agent := servertest.Demo(t).Agent("manager")
	agent.Does("list_clashes", args{}).Want("clashes", "5").Want("problems", "4").Want(`groups.#(count==2).title`, "P07 hits 2 elements")
	id := agent.Does("list_clashes", args{"text": "d22"}).Want("clashes", "1").Text("groups.0.clashes.0.id")
	agent.Does("get_clash", args{"clash": id}).Want("title", "D22 hits B14").Want("depth", "0.15").Want("storey", "Level 4")
}

func TestClashesRankByTheFloatOfTheirActivities(t *testing.T) {
	server := servertest.Demo(t)
	agent := server.Agent("manager")
	list := agent.Does("list_clashes", args{}).Want("groups.0.urgency.activity", "A4110").Want("groups.1.urgency.activity", "A4110")
	if list.Get("groups.2.urgency").Exists() {
		t.Errorf("only the two ducts are tied to an activity: %s", list.Raw)
	}

	critical := agent.Does("find_activities", args{"status": "open", "max_float_days": 0}).Text("activities.0.code")
	agent.Does("tie_elements", args{"activity": critical, "selection": args{"text": "T01"}}).Want("elements", "1")
	agent.Does("list_clashes", args{}).Want("groups.0.title", "T01 hits B18")
	agent.Does("get_element", args{"element": "T01"}).Want("activities.0", critical)
	agent.Does("tie_elements", args{"activity": critical, "replace": true}).Want("elements", "0")
	agent.Does("list_clashes", args{}).Want("groups.0.urgency.activity", "A4110")
	agent.IsRefused(refusal.NotFound, "tie_elements", args{"activity": "Z9999", "selection": args{"text": "T01"}})
}

func TestASubcontractorSeesOnlyItsOwnClashesAndNoFloat(t *testing.T) {
	server := servertest.Demo(t)
	if own := server.Agent("hvac-sub").Does("list_clashes", args{}).Want("clashes", "2"); own.Mentions("float_days") {
		t.Errorf("the schedule shows: %s", own.Raw)
	}
	other := server.Agent("concrete-sub")
	other.Does("list_clashes", args{}).Want("clashes", "0")
	other.Does("get_element", args{"element": "D22"}).Want("clashes.#", "0")
	other.IsRefused(refusal.NotFound, "get_clash", args{"clash": "CL-002"})
	other.IsRefused(refusal.NotFound, "export_bcf", args{"clashes": args{}})
}

func TestAnExportedViewpointLooksThroughTheFloorAbove(t *testing.T) {
	agent := servertest.Demo(t).Agent("manager")
	slab := agent.Does("get_element", args{"element": "Level 5 slab"}).Text("guid")
	view := exported(t, agent, args{"clashes": args{"text": "D22"}}).Topics[0].Viewpoints[0]
	if view.HideOthers || !slices.Contains(view.Exceptions, bcf.Component{GUID: slab}) {
		t.Errorf("the slab is not among the hidden: %v", view.Exceptions)
	}
}

func TestFindingElements(t *testing.T) {
	agent := servertest.Demo(t).Agent("manager")
	box := args{"min": args{"x": 17.9, "y": 11.9, "z": 15.8}, "max": args{"x": 18.1, "y": 12.1, "z": 16}}
	agent.Does("find_elements", args{"near": box}).Want("elements.#.name", `["B14","D22"]`)
	agent.Does("find_elements", args{"near": box, "classes": []string{"beam"}, "storeys": []string{"level 4"}}).Want("elements.#.name", `["B14"]`)
	agent.Does("count_elements", args{"models": []string{"plumbing"}}).Want("total", "3")
	agent.Does("get_element", args{"element": "d22"}).Want("joined.#", "2").Want("clashes.0.title", "D22 hits B14").Want("heading", "0")
	agent.IsRefused(refusal.InvalidInput, "get_element", args{"element": "Tee"})
	if why := agent.IsRefused(refusal.NotFound, "find_elements", args{"storeys": []string{"Level 40"}}); !strings.Contains(why.Next, "Level 4,") {
		t.Errorf("the refusal does not list the storeys: %s", why.Next)
	}
}

func TestViewsOfTheDemo(t *testing.T) {
	person := servertest.Demo(t).Person("manager")
	beam := `shapes.#(guid=="` + person.Does("get_element", args{"element": "B14"}).Text("guid") + `")`
	person.Does("get_plan", args{"height": 16}).Want(beam+".layer", "above").Want("grid.#", "11").Want(`labels.#(text=="D22").at.y`, "12")
	if kitchen := person.Does("get_plan", args{"storey": "Level 1"}); kitchen.Get(beam).Exists() {
		t.Error("the beam of Level 4 is on the plan of Level 1")
	}
	path := []args{{"x": 16, "y": 12}, {"x": 20, "y": 12}}
	person.Does("get_section", args{"path": path, "bottom": 12, "top": 17}).Want(beam+".layer", "cut").Want("levels.#.label", `["Level 4","Level 5"]`)
	person.Does("get_section", args{"path": path}).Want("top", "17.3").Want("bottom", "11.95")
	person.IsRefused(refusal.InvalidInput, "get_section", args{"path": []args{path[0], path[0]}})
	if all, one := person.Download("get_meshes", args{}), person.Download("get_meshes", args{"models": []string{"plumbing"}}); len(one) < 100 || len(one) > len(all)/4 {
		t.Errorf("one small model takes %d bytes of %d", len(one), len(all))
	}
}
