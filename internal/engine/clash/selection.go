package clash

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
)

// A Selection picks elements from a model. An element must match one entry of
// every list that is not empty, and every property. Letter case never matters.
type Selection struct {
	// Classes are IFC classes, with or without "Ifc". A class also matches its
	// standard cases and what is typed as it, so "DuctSegment" finds the flow
	// segments of an IFC2X3 file that are ducts.
	Classes []string
	// ExceptClasses are left out whatever else matches.
	ExceptClasses []string
	Systems       []string // part of a system's name
	Storeys       []string // names or GUIDs
	Properties    []PropertyMatch
	// Text is part of a name, tag, type, class, system or GUID.
	Text string
}

// A PropertyMatch asks for a property. An empty Set or Value matches any.
type PropertyMatch struct{ Set, Name, Value string }

// From returns the elements of model that s picks, in the model's order.
func (s Selection) From(model *building.Model) []*building.Element {
	storeys := map[string]bool{}
	for _, storey := range model.Storeys {
		storeys[storey.GUID] = slices.ContainsFunc(s.Storeys, func(wanted string) bool {
			return wanted == storey.GUID || strings.EqualFold(strings.TrimSpace(wanted), strings.TrimSpace(storey.Name))
		})
	}
	var picked []*building.Element
	for i := range model.Elements {
		if element := &model.Elements[i]; (len(s.Storeys) == 0 || storeys[element.Storey]) && s.matches(element) {
			picked = append(picked, element)
		}
	}
	return picked
}

func (s Selection) matches(e *building.Element) bool {
	isClass := func(class string) bool { return IsClass(e, class) }
	inSystem := func(system string) bool { return mentions(e.System, system) }
	hasText := func(field string) bool { return mentions(field, s.Text) }
	lacks := func(match PropertyMatch) bool { return !slices.ContainsFunc(e.Properties, match.matches) }
	return (len(s.Classes) == 0 || slices.ContainsFunc(s.Classes, isClass)) &&
		!slices.ContainsFunc(s.ExceptClasses, isClass) &&
		(len(s.Systems) == 0 || slices.ContainsFunc(s.Systems, inSystem)) &&
		(s.Text == "" || slices.ContainsFunc([]string{e.Name, e.Tag, e.Type, e.Class, e.System, e.GUID}, hasText)) &&
		!slices.ContainsFunc(s.Properties, lacks)
}

func (m PropertyMatch) matches(p building.Property) bool {
	return strings.EqualFold(m.Name, p.Name) &&
		(m.Set == "" || strings.EqualFold(m.Set, p.Set)) &&
		(m.Value == "" || strings.EqualFold(m.Value, p.Value))
}

func mentions(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(strings.TrimSpace(part)))
}

// IsClass reports whether e is of the class, as Selection.Classes reads it.
func IsClass(e *building.Element, class string) bool {
	class = bareClass(strings.TrimSpace(class))
	return class != "" && (strings.EqualFold(class, bareClass(e.Class)) || strings.EqualFold(class, bareClass(e.TypeKind)) ||
		strings.EqualFold(class, flowFamily(bareClass(e.Class))))
}

func bareClass(class string) string {
	if len(class) > 3 && strings.EqualFold(class[:3], "ifc") {
		class = class[3:]
	}
	for _, suffix := range [...]string{"StandardCase", "ElementedCase", "Type", "Style"} {
		if stem := len(class) - len(suffix); stem >= 0 && strings.EqualFold(class[stem:], suffix) {
			class = class[:stem]
		}
	}
	return class
}

// flowFamily gives the IFC2X3 name for the classes that IFC4 split it into.
func flowFamily(class string) string {
	switch class {
	case "DuctSegment", "PipeSegment", "CableSegment", "CableCarrierSegment":
		return "FlowSegment"
	case "DuctFitting", "PipeFitting", "CableFitting", "CableCarrierFitting":
		return "FlowFitting"
	case "AirTerminal", "SanitaryTerminal", "FireSuppressionTerminal", "LightFixture", "Outlet", "SpaceHeater":
		return "FlowTerminal"
	default:
		return ""
	}
}
