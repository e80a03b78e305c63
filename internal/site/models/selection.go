package models

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
)

// A Selection is a saved way of picking elements, which holds through
// revisions. An element must match every part that is given.
type Selection struct {
	Models        []string        `json:"models,omitempty" alias:"model,trades,trade" maxItems:"50" doc:"Model ids, names or trades."`
	Classes       []string        `json:"classes,omitempty" alias:"class" maxItems:"50" doc:"IFC classes, such as IfcDuctSegment or Beam."`
	ExceptClasses []string        `json:"except_classes,omitempty" maxItems:"50"`
	Systems       []string        `json:"systems,omitempty" alias:"system" maxItems:"50" doc:"Parts of systems' names."`
	Storeys       []string        `json:"storeys,omitempty" alias:"storey,level,levels" maxItems:"200"`
	Properties    []PropertyMatch `json:"properties,omitempty" maxItems:"10"`
	Elements      []string        `json:"elements,omitempty" maxItems:"2000" doc:"GUIDs."`
	Text          string          `json:"text,omitempty" alias:"query,search,name" maxLength:"200" doc:"Part of a name, tag, type, class or system."`
}

// A PropertyMatch asks for a property.
type PropertyMatch struct {
	Set   string `json:"set,omitempty" maxLength:"200"`
	Name  string `json:"name" minLength:"1" maxLength:"200"`
	Value string `json:"value,omitempty" maxLength:"200" doc:"Any value, if left out."`
}

// Is reports whether text is the model's id, name or trade.
func (m *Loaded) Is(text string) bool {
	text = strings.TrimSpace(text)
	return strings.EqualFold(text, m.ID) || strings.EqualFold(text, m.Name) || strings.EqualFold(text, m.Trade)
}

// Check refuses a selection that names a model or a storey which the set lacks.
func (s *Set) Check(selection Selection) error {
	for _, text := range selection.Models {
		if !slices.ContainsFunc(s.Models, func(m *Loaded) bool { return m.Is(text) }) {
			return refusal.New(refusal.NotFound, "No model in use has the id, name or trade %.80q.", text).
				Then("See list_models.")
		}
	}
	for _, text := range selection.Storeys {
		if _, err := s.Storey(text); err != nil {
			return err
		}
	}
	return nil
}

// Select returns the elements that the selection picks, in the order of their files.
func (s *Set) Select(selection Selection) []Element {
	var picked []Element
	for _, m := range s.Models {
		for _, e := range s.SelectFrom(m, selection) {
			picked = append(picked, Element{e, m})
		}
	}
	return picked
}

// SelectFrom is Select within one model.
func (s *Set) SelectFrom(m *Loaded, selection Selection) []*building.Element {
	if len(selection.Models) > 0 && !slices.ContainsFunc(selection.Models, m.Is) {
		return nil
	}
	filter := clash.Selection{
		Classes:       selection.Classes,
		ExceptClasses: selection.ExceptClasses,
		Systems:       selection.Systems,
		Storeys:       s.storeysIn(m, selection.Storeys),
		Text:          selection.Text,
	}
	for _, property := range selection.Properties {
		filter.Properties = append(filter.Properties, clash.PropertyMatch(property))
	}
	picked := filter.From(m.Model)
	if len(selection.Elements) == 0 {
		return picked
	}
	listed := make(map[string]bool, len(selection.Elements))
	for _, guid := range selection.Elements {
		listed[guid] = true
	}
	return slices.DeleteFunc(picked, func(e *building.Element) bool { return !listed[e.GUID] })
}

// storeysIn adds m's own storeys at the named levels, whatever it calls them.
func (s *Set) storeysIn(m *Loaded, names []string) []string {
	wanted := slices.Clone(names)
	for _, name := range names {
		named, err := s.Storey(name)
		for _, own := range m.Storeys {
			if err == nil && level(own, named) {
				wanted = append(wanted, own.GUID)
			}
		}
	}
	return wanted
}
