package ifcwrite

import (
	"math"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/format/ifc"
	"github.com/holdpoint/holdpoint/internal/testkit/plenum"
)

func readBack(t *testing.T, data []byte) *building.Model {
	t.Helper()
	model, err := ifc.Read(data)
	if err != nil || len(model.Unbuilt)+len(model.Warnings) > 0 {
		t.Fatalf("%v, %+v", err, model)
	}
	return model
}

func TestWallComesBackAsWritten(t *testing.T) {
	const name = "O'Neil's \\ wall');\n#9=ä 🧱"
	f := New(Header{Name: name, Project: "P"})
	storey := f.Storey("Level 2", 3)
	wall := f.Add(Element{
		Class: "IfcWall", Name: name, Type: "Block 200", Material: "Concrete", Storey: storey,
		Body:       []Solid{Block(geom.Box{Min: geom.Vec{X: 1, Z: 3}, Max: geom.Vec{X: 5, Y: 0.2, Z: 6}})},
		Properties: []Property{Label("Pset_WallCommon", "FireRating", "2 h")},
	})
	f.Opening(wall, Block(geom.Box{Min: geom.Vec{X: 2, Y: -1, Z: 3}, Max: geom.Vec{X: 3, Y: 1, Z: 5}}))

	model := readBack(t, f.Bytes())
	got := &model.Elements[0]
	if got.Name != name || got.GUID != wall.GUID || got.Type != "Block 200" || got.Material != "Concrete" ||
		got.Storey != model.Storeys[0].GUID || mep.Property(got, "FireRating") != "2 h" {
		t.Errorf("wall = %+v", got)
	}
	if volume := got.Parts[0].Volume(); math.Abs(volume-2) > 1e-6 || got.Box.Min.Sub(geom.Vec{X: 1, Z: 3}).Length() > 1e-9 {
		t.Errorf("volume %g in %v, want 2", volume, got.Box)
	}
}

func TestGlobalIdsSurviveARevision(t *testing.T) {
	first, second := New(Header{Name: "a.ifc"}), New(Header{Name: "a.ifc"})
	second.Add(Element{Class: "IfcBeam", Name: "B0"})
	beam := Element{Class: "IfcBeam", Name: "B1"}
	guid := first.Add(beam).GUID
	if second.Add(beam).GUID != guid || second.Add(beam).GUID == guid || len(guid) != 22 {
		t.Errorf("%s is not kept by the same beam, or is shared with its namesake", guid)
	}
}

func TestExportedRoutesAreJoinedAndConfirmed(t *testing.T) {
	m := plenum.Turned(40).Bay().Beam()
	scene, err := route.NewScene(m.Site(), "D", route.Conditions{})
	if err != nil {
		t.Fatal(err)
	}
	options := route.Suggest(scene).Options
	m.Remove("D")
	for _, option := range options {
		export := readBack(t, Route(Header{Name: "fix.ifc"}, option.Report))
		loose := 0
		for _, e := range export.Elements {
			for _, port := range e.Ports {
				if port.Neighbour == "" {
					loose++
				}
			}
		}
		if loose != 2 {
			t.Errorf("%s has %d loose ports, want the two ends", option.Proposal.Title, loose)
		}
		if got := route.Confirm(route.NewSite(&m.Model, export), option.Report); got.Status != route.FixMade {
			t.Errorf("%s: %+v", option.Proposal.Title, got)
		}
	}
	if len(options) < 6 {
		t.Errorf("only %d kinds of option were exported", len(options))
	}
}
