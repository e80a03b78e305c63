package model_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/ifcwrite"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestAClashKeepsItsIdentityThroughRevisions(t *testing.T) {
	s := newSite(t)
	untouched := s.clash("CL-002").Version
	s.revisesDucts(duct("D1", 1, 3), duct("D2", 6, 3.05)).Want("clashes", `{"new":0,"reopened":0,"resolved":1}`)
	s.clash("CL-001").Want("status", "resolved")
	s.revisesDucts(duct("D1", 1, 3.2), duct("D2", 6, 3.05)).Want("clashes", `{"new":0,"reopened":1,"resolved":0}`)
	s.clash("CL-001").Want("status", "open").Want("depth", "0.2").Want("title", "D1 hits B1")
	if now := s.clash("CL-002").Version; now != untouched {
		t.Errorf("a clash that no revision touched went from version %d to %d", untouched, now)
	}

	s.accepts("CL-002")
	renumbered := ifcOf("new GUIDs", duct("D1", 1, 3.2), duct("D2", 6, 3.05))
	s.brings("services.ifc", renumbered).Want("revision.changes.renumbered", "2").Want("clashes", `{"new":0,"reopened":0,"resolved":0}`)
	s.clash("CL-002").Want("status", "accepted").Want("a.guid", s.agent.Does("get_element", args{"element": "D2"}).Text("guid"))
}

func TestAnAcceptedClashReopensWhenEitherElementChanges(t *testing.T) {
	rated := beam("B1", 2)
	rated.Properties = []ifcwrite.Property{ifcwrite.Label("Pset_BeamCommon", "FireRating", "R120")}
	for name, tc := range map[string]struct {
		change func(site)
		status string
	}{
		"the duct moves":      {func(s site) { s.revisesDucts(duct("D1", 1.1, 3.1), duct("D2", 6, 3.05)) }, "open"},
		"the beam is rated":   {func(s site) { s.brings("frame.ifc", ifcOf("frame", rated, beam("B2", 8))) }, "open"},
		"the model is moved":  {func(s site) { s.updates("MOD-002", args{"offset": args{"x": 0.1, "y": 0, "z": 0}}) }, "open"},
		"another duct moves":  {func(s site) { s.revisesDucts(duct("D1", 1, 3.1), duct("D2", 7, 3.05)) }, "accepted"},
		"the model is named":  {func(s site) { s.updates("MOD-002", args{"name": "Air"}) }, "accepted"},
		"the duct is removed": {func(s site) { s.revisesDucts(duct("D2", 6, 3.05)) }, "resolved"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			s.accepts("CL-001")
			tc.change(s)
			s.clash("CL-001").Want("status", tc.status)
		})
	}
}

func TestOnlyAPersonAcceptsAndOnlyWhatTheySaw(t *testing.T) {
	s := newSite(t)
	both := args{"clash": "CL-001", "expected_version": 1, "reason": "Sleeved.", "also": []args{{"clash": "CL-002", "version": 1}}}
	s.agent.IsRefused(refusal.PersonOnly, "accept_clash", both)
	s.agent.IsRefused(refusal.PersonOnly, "edit_clash_test", args{"clash_test": "CT-001", "expected_version": 1, "retired": true})
	s.Person("owner").IsRefused(refusal.Forbidden, "accept_clash", both)

	s.revisesDucts(duct("D1", 1, 3.1), duct("D2", 6, 3.3))
	s.person.IsRefused(refusal.StaleVersion, "accept_clash", both)
	s.agent.Does("list_clashes", args{}).Want("clashes", "2")

	both["also"] = []args{{"clash": "CL-002", "version": 2}}
	accepted := s.person.Does("accept_clash", both)
	s.agent.Does("list_clashes", args{"status": "accepted"}).Want("clashes", "2")
	s.person.Does("reopen_clash", args{"clash": "CL-001", "expected_version": accepted.Version}).Want("status", "open")
}

func TestAnUnbuiltElementIsNotCheckedAndResolvesNothing(t *testing.T) {
	s := newSite(t)
	broken := bytes.Replace(ifcOf("ducts", duct("D1", 1, 3.1), duct("D2", 6, 3.05)), []byte("IFCEXTRUDEDAREASOLID"), []byte("IFCSECTIONEDSPINE"), 1)
	s.brings("services.ifc", broken).Want("revision.unbuilt", "1").Want("clashes.resolved", "0")
	if note := s.clash("CL-001").Want("status", "open").Text("note"); !strings.HasPrefix(note, "Not checked: D1") {
		t.Errorf("note %q", note)
	}
	if list := s.agent.Does("list_clashes", args{}); !list.Mentions("Not checked: 1 element of services") {
		t.Errorf("no caveat in %s", list.Raw)
	}
	s.agent.Does("run_clash_test", args{}).Want("not_checked.0.name", "D1")
	s.revisesDucts(duct("D1", 1, 2.9), duct("D2", 6, 3.05)).Want("clashes.resolved", "1")
}

func TestSavedTestsRunAgainOnEachRevision(t *testing.T) {
	s := newSite(t)
	clearance := args{"mode": "clearance", "tolerance": "100 mm", "a": args{"models": []string{"mechanical"}}, "b": args{"classes": []string{"Beam"}}}
	s.agent.Does("run_clash_test", clearance).Want("test.id", "CT-002").Want("tested", "[2,2]").Want("clashes.new", "2")
	s.agent.Does("run_clash_test", clearance).Want("test.id", "CT-002").Want("clashes.new", "0")

	s.revisesDucts(duct("D1", 1, 2.96), duct("D2", 6, 2.9))
	s.agent.Does("list_clashes", args{"test": "CT-002"}).Want("clashes", "1").
		Want("groups.0.title", "D1 is too close to B1").Want("groups.0.clashes.0.gap", "0.04")

	s.revisesDucts(duct("D1", 1, 2.96), duct("D2", 6, 2.9), duct("D2 copy", 6, 2.9))
	s.agent.Does("run_clash_test", args{"mode": "duplicate"}).Want("test.open", "1")
	s.agent.IsRefused(refusal.InvalidInput, "run_clash_test", args{"a": args{"classes": []string{"IfcBeem"}}})
	s.agent.IsRefused(refusal.NotFound, "run_clash_test", args{"a": args{"models": []string{"sprinklers"}}})
}

func TestALooserTestOrAnArchivedModelResolvesNothing(t *testing.T) {
	s := newSite(t)
	s.accepts("CL-001")
	s.agent.Does("run_clash_test", args{"tolerance": 0.07}).Want("test.accepted", "1").Want("clashes.new", "0")
	s.person.Does("edit_clash_test", args{"clash_test": "CT-001", "expected_version": 1, "retired": true}).Want("clashes.resolved", "0")
	s.clash("CL-001").Want("status", "accepted").Want("tests", `["CT-002"]`)
	s.clash("CL-002").Want("status", "untested")

	s.updates("MOD-002", args{"archived": true}).Want("clashes.resolved", "0")
	s.clash("CL-001").Want("status", "untested")
	s.updates("MOD-002", args{"archived": false})
	s.clash("CL-001").Want("status", "accepted")
	s.agent.Does("list_clash_tests", args{}).Want("tests.#", "2")
}

func TestAnAgentCannotClearClashesByMovingOrArchivingAModel(t *testing.T) {
	s := newSite(t)
	for name, change := range (args{"offset": args{"x": 100, "y": 0, "z": 0}, "archived": true}) {
		s.agent.IsRefused(refusal.NobodyAnswered, "update_model", args{"model": "MOD-002", "expected_version": 1, "wait_seconds": 0, name: change})
	}
	s.agent.Does("update_model", args{"model": "MOD-002", "expected_version": 1, "name": "Air"})
	s.agent.Does("list_clashes", nil).Want("clashes", "2")
}

func TestAnEmptyListSaysThatNothingWasTested(t *testing.T) {
	agent := servertest.Empty(t).Agent("manager")
	// "March" holds "arch", but the beams tell the trade.
	file := agent.Upload("Tower March.ifc", ifcOf("frame", beam("B1", 2), beam("B2", 2.1)))
	agent.Does("import_model", args{"file": file}).Want("trade", "structure")
	agent.Does("list_clashes", nil).Want("clashes", "0").Want("caveats", `["No clash test is in use, so nothing has been checked."]`)
}
