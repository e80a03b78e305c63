package mep_test

import (
	"math"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/testkit/plenum"
)

func recovered(t *testing.T, m *plenum.Model, name string) mep.Run {
	t.Helper()
	run, err := m.Site().Recover(name)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestRunIsFollowedRoundElbowsWithoutPorts(t *testing.T) {
	for _, section := range []mep.Section{mep.Rectangle(0.4, 0.2), mep.Circle(0.25)} {
		m := plenum.Turned(31)
		corners := []mep.Point{{0, 0, 3}, {4, 0, 3}, {4, 3, 3}, {9, 3, 3}}
		m.Bent("D", section, corners...)
		for _, start := range []string{"D1", "D2", "D3", "D5"} {
			run := recovered(t, m, start)
			if run.Section != section || len(run.Members) != 5 || len(run.Points) != 4 || run.FromPorts {
				t.Fatalf("from %s: section %v, %d members, %d points", start, run.Section, len(run.Members), len(run.Points))
			}
			for _, corner := range m.World(corners...) {
				if _, distance := run.Locate(corner.Vec()); distance > 0.001 {
					t.Errorf("from %s: the centreline misses a corner by %.4f m", start, distance)
				}
			}
		}
	}
}

func TestShortPiecesKeepTheirAxis(t *testing.T) {
	section, from, to := mep.Rectangle(0.6, 0.3), mep.Point{0, 0, 3}, mep.Point{0.1, 0, 3}

	m := plenum.New()
	m.Straight("IfcDuctSegment", "solid", section, from, to).Ports = []building.Port{{Position: from.Vec()}, {Position: to.Vec()}}
	if run := recovered(t, m, "solid"); run.Section != section {
		t.Errorf("with ports: section %v", run.Section)
	}

	m = plenum.New()
	tube := m.Straight("IfcDuctSegment", "tube", section, from, to).Parts[0].Mesh
	tube.Triangles, tube.Closed = tube.Triangles[:8], false
	if run := recovered(t, m, "tube"); run.Section != section {
		t.Errorf("as loose faces: section %v", run.Section)
	}

	m = plenum.New()
	m.Straight("IfcDuctSegment", "before", section, mep.Point{-2, 0, 3}, from)
	m.Straight("IfcDuctSegment", "bare", section, from, to)
	m.Straight("IfcDuctSegment", "after", section, to, mep.Point{2, 0, 3})
	for _, start := range []string{"before", "bare"} {
		if run := recovered(t, m, start); run.Section != section || len(run.Members) != 3 {
			t.Errorf("between neighbours, from %s: section %v, %d members", start, run.Section, len(run.Members))
		}
	}
}

func TestBranchIsToldFromACrossingRun(t *testing.T) {
	m := plenum.New().Bay()
	m.Straight("IfcDuctSegment", "tap", mep.Circle(0.15), mep.Point{3, 0.2, 3}, mep.Point{3, 2, 3})
	m.Straight("IfcDuctSegment", "crossing", mep.Circle(0.15), mep.Point{7, -2, 3}, mep.Point{7, 2, 3})
	m.Block("IfcAirTerminalBox", "VAV", mep.Point{10, -0.3, 2.8}, mep.Point{11, 0.3, 3.2})
	run := recovered(t, m, "D")
	if len(run.Branches) != 1 || run.Branches[0].Name != "tap" {
		t.Errorf("branches = %v, want the tap alone", run.Branches)
	}
	if len(run.Neighbours) != 1 || run.Neighbours[0].Name != "VAV" {
		t.Errorf("neighbours = %v, want the VAV", run.Neighbours)
	}
}

func TestKindOfService(t *testing.T) {
	for name, tc := range map[string]struct {
		class, typeKind, system string
		section                 mep.Section
		rise                    float64
		want                    mep.Service
	}{
		"IFC2X3 duct":      {"IfcFlowSegment", "IfcDuctSegmentType", "", mep.Circle(0.1), 0, mep.Duct},
		"sanitary":         {"IfcPipeSegment", "", "Sanitary 1", mep.Circle(0.11), 0.1, mep.Drain},
		"its vent":         {"IfcPipeSegment", "", "Sanitary vent", mep.Circle(0.05), 0, mep.Pipe},
		"unnamed, falling": {"IfcPipeSegment", "", "", mep.Circle(0.11), 0.1, mep.Drain},
		"fire main":        {"IfcPipeSegment", "", "Sprinkler wet", mep.Circle(0.1), 0, mep.Sprinkler},
		"ladder":           {"IfcCableCarrierSegment", "", "", mep.Rectangle(0.3, 0.1), 0, mep.Tray},
		"round carrier":    {"IfcCableCarrierSegment", "", "", mep.Circle(0.025), 0, mep.Conduit},
		"anonymous box":    {"IfcBuildingElementProxy", "", "", mep.Rectangle(0.3, 0.2), 0, mep.Duct},
	} {
		m := plenum.New()
		e := m.Straight(tc.class, "x", tc.section, mep.Point{0, 0, 3}, mep.Point{5, 0, 3 + tc.rise})
		e.TypeKind, e.System = tc.typeKind, tc.system
		run := recovered(t, m, "x")
		if run.Service != tc.want {
			t.Errorf("%s: service %s, want %s", name, run.Service, tc.want)
		}
		if run.Service == mep.Drain && run.Points[0][2] < run.Points[1][2] {
			t.Errorf("%s: the drain's points run uphill", name)
		}
	}
}

func TestFlowWithoutAUnitIsNotTrusted(t *testing.T) {
	m := plenum.New().Bay()
	if flow := recovered(t, m, "D").LitresPerSecond; flow != 400 {
		t.Errorf("flow = %g L/s, want 400", flow)
	}
	m.Elements[2].Properties[0].Unit = ""
	if flow := recovered(t, m, "D").LitresPerSecond; flow != 0 {
		t.Errorf("a bare number gave %g L/s", flow)
	}
}

func TestWhatIsNoRunIsRefused(t *testing.T) {
	m := plenum.New().Bay().Beam()
	m.Add("IfcDuctSegment", "ghost")
	for guid, want := range map[string]string{"B": "is an IfcBeam", "nothing": "no model has", "ghost": "has no shape"} {
		if _, err := m.Site().Recover(guid); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", guid, err, want)
		}
	}
}

func TestHeadroomIsFromTheSlabNotAWallPlate(t *testing.T) {
	m := plenum.New().Bay()
	m.Storeys = []building.Storey{{Name: "Plate", Elevation: 2.5}}
	if floor, ok := m.Site().FloorBelow(geom.Vec{X: 5, Z: 3}); !ok || math.Abs(floor) > 1e-9 {
		t.Errorf("floor = %g, %v; want the slab at 0", floor, ok)
	}
}

func TestPiecesOfAPathJoinAndHoldTheirSection(t *testing.T) {
	run := recovered(t, plenum.New().Bay(), "D")
	path := run.Lay([]mep.Point{{0, 0, 3}, {4, 0, 3}, {4, 0, 2}, {6, 0, 2}, {6, 0, 3}, {10, 0, 3}}, run.Section)
	// The cut is one radius of 0.2 and one joint before the first corner.
	if math.Abs(path.To-path.From-2.5) > 1e-9 {
		t.Errorf("cut from %g to %g, want 2.5 m", path.From, path.To)
	}
	for i, piece := range path.Pieces {
		if i > 0 && piece.From.Vec().Sub(path.Pieces[i-1].To.Vec()).Length() > 1e-9 {
			t.Errorf("piece %d does not start where the last ends", i)
		}
		if got, want := piece.Mesh().Volume(), run.Section.Area()*piece.Length(); math.Abs(got/want-1) > 0.01 {
			t.Errorf("piece %d holds %g m³, want %g", i, got, want)
		}
	}
}

func TestKeepOutOutlines(t *testing.T) {
	high, low := 3.0, 2.0
	square := [][2]float64{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	for want, k := range map[string]mep.KeepOut{
		"encloses no area": {Polygon: [][2]float64{{0, 0}, {1, 1}, {2, 2}}},
		"cross":            {Polygon: [][2]float64{{0, 0}, {2, 1}, {2, 0}, {0, 2}}},
		"not a position":   {Polygon: [][2]float64{{0, 0}, {1, math.NaN()}, {1, 0}}},
		"above its bottom": {Polygon: square, Bottom: &high, Top: &low},
	} {
		if err := k.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
	if err := (mep.KeepOut{Polygon: append(square, square[0])}).Validate(); err != nil {
		t.Errorf("a repeated first corner was refused: %v", err)
	}
}
