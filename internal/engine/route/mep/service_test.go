package mep

import (
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
)

func TestAWordInsideAnotherNamesNothing(t *testing.T) {
	for name, want := range map[string]Service{
		"Solvent weld waste": Drain,
		"Event hall drain":   Drain,
		"Sanitary vent":      Pipe,
	} {
		if got := namedService(&building.Element{Class: "IfcPipeSegment", Name: name}); got != want {
			t.Errorf("%s carries %q, want %q", name, got, want)
		}
	}
	for name, want := range map[string]Role{"Product 12": Equipment, "Induction hob": Equipment, "Ductwork": Segment, "Zuluftkanal": Segment} {
		if got := RoleOf(&building.Element{Class: "IfcBuildingElementProxy", Name: name}); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	if IsSteel(&building.Element{Material: "Stahlbeton C30/37"}) {
		t.Error("reinforced concrete is taken for steel")
	}
}
