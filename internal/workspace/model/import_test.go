package model_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestABadUploadNamesItsCauseAndChangesNothing(t *testing.T) {
	s := newSite(t)
	before, whole := s.agent.Does("list_models", args{}).Raw, ifcOf("ducts", duct("D1", 1, 2))
	for name, tc := range map[string]struct {
		data  []byte
		cause string
	}{
		"cut off.ifc": {whole[:len(whole)/2], "line"},
		"drawing.ifc": {[]byte("%PDF-1.7\n"), "PDF"},
		"hollow.ifc":  {ifcOf("nothing"), "no elements"},
	} {
		why := s.agent.IsRefused(refusal.InvalidInput, "import_model", args{"file": s.agent.Upload(name, tc.data), "model": "MOD-002"})
		if !strings.Contains(why.Message, name) || !strings.Contains(why.Message, tc.cause) {
			t.Errorf("%s: %s", name, why.Message)
		}
	}
	if after := s.agent.Does("list_models", args{}).Raw; after != before {
		t.Errorf("the models changed from %s to %s", before, after)
	}
}

func TestAFileFindsTheModelThatItRevises(t *testing.T) {
	s := newSite(t)
	s.revisesDucts(duct("D1", 1, 3.1), duct("D2", 6, 3.05)).Want("unchanged", "true").Want("revision.number", "1")
	s.brings("week 12.ifc", ifcOf("ducts", duct("D1", 1.2, 3.1), duct("D2", 6, 3.05), duct("D3", 8, 2))).
		Want("model", "MOD-002").Want("revision.changes", `{"added":1,"moved":1}`)
	s.agent.Does("compare_revisions", args{"model": "MOD-002", "kind": "moved"}).Want("changes.#.name", `["D1"]`).Want("changes.0.shift.y", "0.2")
	s.agent.IsRefused(refusal.NotFound, "compare_revisions", args{"model": "MOD-002", "to": 3})

	// Many programs call every export the same.
	s.brings("week 12.ifc", ifcOf("walls", block("IfcWall", "W1", 0, -1, 0, 9, -0.8, 3))).Want("model", "MOD-003")
	twin := s.agent.Upload("frame.ifc", ifcOf("frame", beam("B1", 2), beam("B2", 7)))
	s.agent.Does("import_model", args{"file": twin, "separate": true}).Want("model", "MOD-004")
}

func TestASubcontractorRevisesOnlyItsOwnModel(t *testing.T) {
	s := newSite(t)
	sub := s.Agent("hvac-sub")
	file := sub.Upload("services.ifc", ifcOf("ducts", duct("D1", 1, 2.9), duct("D2", 6, 3.05)))
	sub.IsRefused(refusal.Forbidden, "import_model", args{"file": file})
	sub.Does("list_clashes", args{}).Want("clashes", "0")

	s.updates("MOD-002", args{"company": "Riverside Mechanical"})
	sub.Does("list_clashes", args{}).Want("clashes", "2")
	sub.IsRefused(refusal.Forbidden, "import_model", args{"file": file, "company": "concrete"})
	sub.Does("import_model", args{"file": file}).Want("clashes.resolved", "1")
}

func TestAModelFarFromTheRestGetsAWarningAndAnOffset(t *testing.T) {
	s := newSite(t)
	imported := s.brings("pipes.ifc", ifcAt("pipes", 5000, block("IfcPipeSegment", "P1", 5007, 4, 3.2, 5009, 4.1, 3.3))).Want("clashes.new", "0")
	if !imported.Mentions("overlaps none") || !s.agent.Does("list_clashes", args{}).Mentions("may need an offset") {
		t.Errorf("no warning in %s", imported.Raw)
	}
	stray := s.agent.Does("get_model", args{"model": "MOD-003"}).Want("stray.offset", `{"x":-5000,"y":0,"z":0}`)
	s.updates("MOD-003", args{"offset": stray.Get("stray.offset").Value()}).Want("clashes.new", "1").Want("warnings.#", "0")
	s.clash("CL-003").Want("title", "P1 hits B2").Want("point.x", "8.15")

	// Heights above the sea, in two models at once: neither vouches for the other.
	for _, model := range []string{"MOD-002", "MOD-003"} {
		s.updates(model, args{"offset": args{"x": 0, "y": 0, "z": 180}})
	}
	s.agent.Does("list_models", args{}).Want("models.#.stray.offset", `[{"x":0,"y":0,"z":0},{"x":-5000,"y":0,"z":0}]`)
}

// onMap says that a file's origin is at east, north, with its X axis turned to the north or not.
func onMap(file []byte, east, north float64, turned bool) []byte {
	axis := map[bool]string{false: "1.,0.", true: "0.,1."}[turned]
	records := fmt.Sprintf("#90001=IFCPROJECTEDCRS('EPSG:32616',$,$,$,$,$,$);\n#90002=IFCMAPCONVERSION($,#90001,%.1f,%.1f,0.,%s,1.);\nENDSEC;", east, north, axis)
	end := bytes.LastIndex(file, []byte("ENDSEC;"))
	return append(append(bytes.Clone(file[:end]), records...), "\nEND-ISO-10303-21;\n"...)
}

func TestMapCoordinatesBringModelsTogetherButNeverPartThem(t *testing.T) {
	server := servertest.Empty(t)
	s := site{server, server.Agent("manager"), server.Person("manager")}
	s.brings("frame.ifc", onMap(ifcOf("frame", beam("B1", 2)), 440_000, 4_600_000, false))
	// Turned a quarter, the pipe's own (5, 98) lands on the beam's (2, 5).
	pipes := onMap(ifcOf("pipes", block("IfcPipeSegment", "P1", 4.95, 96, 3.2, 5.05, 99, 3.3)), 440_100, 4_600_000, true)
	if placed := s.brings("pipes.ifc", pipes).Want("clashes.new", "1"); !placed.Mentions("map coordinates") {
		t.Errorf("it does not say how it was placed: %s", placed.Raw)
	}
	s.clash("CL-001").Want("point.y", "5")
	s.brings("ducts.ifc", onMap(ifcOf("ducts", duct("D1", 1, 3.1)), 0, 0, false)).Want("clashes.new", "1")
}

func TestRealModelsGiveTheirClashesOnImport(t *testing.T) {
	server := servertest.Empty(t)
	s := site{server, server.Agent("manager"), server.Person("manager")}
	s.brings("revit-frame.ifc", corpus.Read(t, "models/revit-frame.ifc")).Want("trade", "structure")
	expected := corpus.Table(t, "models/clashes/revit-frame__revit-frame-services.expected.tsv")
	s.brings("revit-frame-services.ifc", corpus.Read(t, "routes/revit-frame-services.ifc")).
		Want("trade", "mechanical").Want("clashes.new", fmt.Sprint(len(expected)))
	for _, pair := range expected {
		if !s.agent.Does("get_element", args{"element": pair["guid_a"]}).Get("clashes.0").Exists() {
			t.Errorf("%s has no clash", pair["guid_a"])
		}
	}
}

func TestEveryRealModelImportsAndDraws(t *testing.T) {
	for _, row := range corpus.Table(t, "models/manifest.tsv") {
		person := servertest.Empty(t).Person("manager")
		person.Does("import_model", args{"file": person.Upload(row["file"], corpus.Read(t, "models/"+row["file"]))})
		drawn := person.Does("get_plan", args{}).Get("shapes.#").Int()
		if hasShapes := row["elements_with_geometry"] != "0"; hasShapes != (drawn > 0) {
			t.Errorf("%s has %s elements with geometry, and %d shapes on its plan", row["file"], row["elements_with_geometry"], drawn)
		}
		person.Download("get_meshes", args{})
	}
}

func TestARevisionWithANewOriginIsPlacedByTheMap(t *testing.T) {
	server := servertest.Empty(t)
	s := site{server, server.Agent("manager"), server.Person("manager")}
	s.brings("frame.ifc", onMap(ifcOf("frame", beam("B1", 2)), 440_000, 4_600_000, false))
	s.brings("ducts.ifc", onMap(ifcOf("ducts", duct("D1", 1, 3.1)), 440_000, 4_600_000, false)).Want("clashes.new", "1")
	s.brings("ducts.ifc", onMap(ifcOf("ducts", duct("D1", 101, 3.1)), 440_000, 4_599_900, false)).Want("clashes.resolved", "0")
	s.clash("CL-001").Want("status", "open")
}

func TestTheSameFileAgainStillTakesItsLabels(t *testing.T) {
	s := newSite(t)
	file := s.agent.Upload("frame.ifc", ifcOf("frame", beam("B1", 2), beam("B2", 8)))
	s.agent.Does("import_model", args{"file": file, "name": "Steel", "company": "Riverside Mechanical"}).
		Want("unchanged", "true").Want("revision.number", "1")
	if model := s.agent.Does("get_model", args{"model": "MOD-001"}).Want("name", "Steel"); !model.Get("company").Exists() {
		t.Errorf("it has no owner: %s", model.Raw)
	}
}

func TestAnAgentAsksBeforeANewTradeTakesAModelOutOfATest(t *testing.T) {
	s := newSite(t)
	s.agent.Does("run_clash_test", args{"mode": "clearance", "a": args{"models": "mechanical"}, "b": args{"models": "structure"}}).Want("test.open", "2")
	version := s.agent.Does("get_model", args{"model": "MOD-002"}).Version
	s.agent.IsRefused(refusal.NobodyAnswered, "update_model", args{"model": "MOD-002", "expected_version": version, "trade": "other", "wait_seconds": 0})
	file := s.agent.Upload("services.ifc", ifcOf("ducts", duct("D1", 1, 3.1), duct("D2", 6, 3.05)))
	s.agent.Does("import_model", args{"file": file, "trade": "other"}).Want("trade", "mechanical")
	s.agent.Does("list_clash_tests", nil).Want("tests.1.open", "2")
}
