package clash_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
)

type elements = []*building.Element

func pairsOf(t *testing.T, first, second elements, rule clash.Rule) []string {
	t.Helper()
	hits, err := clash.Run(t.Context(), first, second, rule)
	if err != nil {
		t.Fatal(err)
	}
	var pairs []string
	for _, hit := range hits {
		pairs = append(pairs, hit.A.GUID+"/"+hit.B.GUID)
	}
	return pairs
}

func TestEachModeOnOneSelection(t *testing.T) {
	duct := element("duct", "IfcDuctSegment", block(0, 0, 0, 4, 0.4, 0.4))
	bend := element("bend", "IfcDuctFitting", block(-0.4, 0, 0, 0.05, 0.4, 0.4))
	duct.Ports, bend.Ports = []building.Port{{Neighbour: "bend"}}, []building.Port{{Neighbour: "duct"}}
	all := elements{
		duct, bend,
		element("beam", "IfcBeam", block(2, -2, 0.3, 2.2, 2, 0.8)),
		element("copy", "IfcBeam", block(2.001, -2, 0.3, 2.201, 2, 0.8)),
		element("tray", "IfcCableCarrierSegment", block(3, -2, 0.43, 3.3, 2, 0.5)),
		element("bodiless", "IfcStair", nil),
	}
	for rule, want := range map[clash.Rule][]string{
		{Mode: clash.Hard, Tolerance: 0.002}:      {"beam/copy", "duct/beam", "duct/copy"},
		{Mode: clash.Hard, Tolerance: 0.15}:       {"beam/copy"},
		{Mode: clash.Clearance, Tolerance: 0.05}:  {"beam/copy", "duct/beam", "duct/copy", "duct/tray"},
		{Mode: clash.Duplicate, Tolerance: 0.002}: {"beam/copy"},
		{Mode: clash.Duplicate}:                   nil,
	} {
		if got := pairsOf(t, all, all, rule); !slices.Equal(got, want) {
			t.Errorf("%+v: %v, want %v", rule, got, want)
		}
	}
}

func TestSameBoxIsNotYetADuplicate(t *testing.T) {
	wall := element("wall", "IfcWall", block(0, 0, 0, 3, 0.2, 3))
	doorway := element("doorway", "IfcWall", slices.Concat(block(0, 0, 0, 1, 0.2, 3), block(2, 0, 0, 3, 0.2, 3)))
	if got := pairsOf(t, elements{wall}, elements{doorway}, clash.Rule{Mode: clash.Duplicate, Tolerance: 0.002}); got != nil {
		t.Errorf("found %v", got)
	}
}

func joistsAndDucts(joists, ducts int) (frame, services elements) {
	for i := range joists {
		x := float64(i) * 0.6
		frame = append(frame, element(fmt.Sprint("joist", i), "IfcBeam", block(x, 0, 3, x+0.05, float64(ducts)*5, 3.3)))
	}
	for i := range ducts {
		y := float64(i)*5 + 1
		services = append(services, element(fmt.Sprint("duct", i), "IfcDuctSegment", shifted(tube(float64(joists)*1.2, 0.15, 0.149, 24), 0, y, 2.9)))
	}
	return frame, services
}

func TestRunStops(t *testing.T) {
	frame, services := joistsAndDucts(4, 3)
	if _, err := clash.Run(t.Context(), frame, services, clash.Rule{MaxHits: 11}); !errors.Is(err, clash.ErrTooManyHits) {
		t.Errorf("12 hits with a limit of 11: %v", err)
	}
	if got := pairsOf(t, frame, services, clash.Rule{MaxHits: 12}); len(got) != 12 {
		t.Errorf("12 hits with a limit of 12: %v", got)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := clash.Run(ctx, frame, services, clash.Rule{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestGroupsAreTheProblemsBehindTheHits(t *testing.T) {
	frame, services := joistsAndDucts(12, 2)
	frame = append(frame, element("wall", "IfcWall", block(20, 0, 0, 20.2, 30, 3)))
	for i, y := range []float64{1, 1.2, 1.4, 25} {
		services = append(services, element(fmt.Sprint("pipe", i), "IfcPipeSegment", block(19, y, 2, 21, y+0.05, 2.05)))
	}
	for i, y := range []float64{10, 15} {
		services = append(services, element(fmt.Sprint("socket", i), "IfcOutlet", block(19.99, y, 0.3, 20.05, y+0.1, 0.4)))
	}
	for _, service := range services {
		service.Type = "Standard " + service.Class
	}
	hits, err := clash.Run(t.Context(), frame, services, clash.Rule{})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, group := range clash.GroupHits(hits) {
		got = append(got, fmt.Sprint(group.Culprit.GUID, ":", len(group.Hits)))
	}
	if want := []string{"duct0:12", "duct1:12", "pipe0:3", "socket0:2", "pipe3:1"}; !slices.Equal(got, want) {
		t.Errorf("groups %v, want %v", got, want)
	}
}

func TestSelection(t *testing.T) {
	model := &building.Model{
		Storeys: []building.Storey{{GUID: "s4", Name: "Level 4"}},
		Elements: []building.Element{
			{GUID: "old duct", Class: "IfcFlowSegment", TypeKind: "IfcDuctSegmentType", System: "Supply Air 1", Storey: "s4"},
			{GUID: "new pipe", Class: "IfcPipeSegment", Name: "Kühlwasser"},
			{GUID: "wall", Class: "IfcWallStandardCase", Storey: "s4", Properties: []building.Property{{Set: "Pset_WallCommon", Name: "FireRating", Value: "EI60"}}},
		},
	}
	for _, tc := range []struct {
		selection clash.Selection
		want      []string
	}{
		{clash.Selection{Classes: []string{"ductsegment"}}, []string{"old duct"}},
		{clash.Selection{Classes: []string{"IfcFlowSegment"}}, []string{"old duct", "new pipe"}},
		{clash.Selection{Storeys: []string{"level 4"}, ExceptClasses: []string{"IfcWall"}}, []string{"old duct"}},
		{clash.Selection{Classes: []string{"IFCWALLSTANDARDCASE"}}, []string{"wall"}},
		{clash.Selection{Systems: []string{"supply"}}, []string{"old duct"}},
		{clash.Selection{Text: "KÜHL"}, []string{"new pipe"}},
		{clash.Selection{Properties: []clash.PropertyMatch{{Name: "firerating", Value: "ei60"}}}, []string{"wall"}},
		{clash.Selection{Properties: []clash.PropertyMatch{{Name: "FireRating", Value: "EI90"}}}, nil},
	} {
		var got []string
		for _, e := range tc.selection.From(model) {
			got = append(got, e.GUID)
		}
		if !slices.Equal(got, tc.want) {
			t.Errorf("%+v picks %v, want %v", tc.selection, got, tc.want)
		}
	}
}

func BenchmarkTenThousandHits(b *testing.B) {
	frame, services := joistsAndDucts(100, 100)
	for b.Loop() {
		hits, err := clash.Run(b.Context(), frame, services, clash.Rule{Tolerance: 0.002})
		if err != nil || len(hits) != 10_000 || len(clash.GroupHits(hits)) != 100 {
			b.Fatal(len(hits), err)
		}
	}
}
