package models

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/revision"
)

// A Set is the latest revision of each model in use, in one coordinate system.
type Set struct {
	Models []*Loaded
}

// Loaded is one model of a set.
type Loaded struct {
	ID, Name, Trade, Company string
	Revision                 Revision
	Placement                Placement
	*Geometry
}

// An Element is an element or a space, with the model that holds it.
type Element struct {
	*building.Element
	Model *Loaded
}

// Current returns the project's models as the call sees them. It is quick once
// their files have been parsed. The set is empty if there are none.
func Current(c *action.Call) (*Set, error) {
	items, err := InUse(c)
	if err != nil {
		return nil, err
	}
	set := &Set{}
	for _, it := range items {
		m := it.Body
		geometry, err := Load(c, m.Latest().File, m.Placement)
		if err != nil {
			return nil, err
		}
		set.Models = append(set.Models, &Loaded{
			ID:        it.ID,
			Name:      m.Name,
			Trade:     m.Trade,
			Company:   m.Company,
			Revision:  m.Latest(),
			Placement: m.Placement,
			Geometry:  geometry,
		})
	}
	return set, nil
}

// Stamp changes whenever the set's geometry or trades do.
func (s *Set) Stamp() string {
	var parts []any
	for _, m := range s.Models {
		parts = append(parts, m.ID, m.Trade, m.Revision.File, m.Placement)
	}
	return digest.Short(parts...)
}

// Model returns the model with that id, or nil.
func (s *Set) Model(id string) *Loaded {
	if i := slices.IndexFunc(s.Models, func(m *Loaded) bool { return m.ID == id }); i >= 0 {
		return s.Models[i]
	}
	return nil
}

// Box returns the bounds of every element. It is empty if none has a shape.
func (s *Set) Box() geom.Box {
	box := geom.EmptyBox()
	for _, m := range s.Models {
		box = box.Union(m.Box())
	}
	return box
}

// Buildings returns the models as the engines take them, in the set's order.
func (s *Set) Buildings() []*building.Model {
	buildings := make([]*building.Model, len(s.Models))
	for i, m := range s.Models {
		buildings[i] = m.Model
	}
	return buildings
}

// ByGUID returns the element or space with that GUID.
func (s *Set) ByGUID(guid string) (Element, bool) {
	for _, m := range s.Models {
		if e := m.ByGUID(guid); e != nil {
			return Element{e, m}, true
		}
	}
	return Element{}, false
}

// Element returns the element or space with that GUID, or else that name or tag
// in any letter case. It refuses a text that fits none, or several.
func (s *Set) Element(text string) (Element, error) {
	text = strings.TrimSpace(text)
	if e, ok := s.ByGUID(text); ok {
		return e, nil
	}
	var named []Element
	for _, m := range s.Models {
		for _, elements := range [][]building.Element{m.Elements, m.Spaces} {
			for i := range elements {
				if e := &elements[i]; text != "" && (strings.EqualFold(e.Name, text) || strings.EqualFold(e.Tag, text)) {
					named = append(named, Element{e, m})
				}
			}
		}
	}
	switch len(named) {
	case 0:
		return Element{}, refusal.New(refusal.NotFound, "No element has the GUID or name %.80q.", text).
			Then("Look for it with find_elements.")
	case 1:
		return named[0], nil
	default:
		return Element{}, refusal.New(refusal.InvalidInput, "%d elements are named %.80q, such as %s and %s.", len(named), text, named[0].GUID, named[1].GUID).
			Then("Send the GUID of the one you mean.")
	}
}

// Near returns the elements whose boxes meet box, in the order of their files.
func (s *Set) Near(box geom.Box) []Element {
	var near []Element
	for _, m := range s.Models {
		var found []int
		m.tree.Search(box, func(i int) bool {
			found = append(found, i)
			return true
		})
		slices.Sort(found)
		for _, i := range found {
			near = append(near, Element{&m.Elements[i], m})
		}
	}
	return near
}

// Unchecked names an element that could not be built, so that no check has seen it.
type Unchecked struct {
	Model  string `json:"model"`
	GUID   string `json:"guid"`
	Class  string `json:"class"`
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// Unchecked lists the model's unbuilt elements that wanted accepts.
func (m *Loaded) Unchecked(wanted func(building.Unbuilt) bool) []Unchecked {
	var list []Unchecked
	for _, u := range m.Unbuilt {
		if wanted(u) {
			list = append(list, Unchecked{Model: m.ID, GUID: u.GUID, Class: u.Class, Name: u.Name, Reason: u.Reason})
		}
	}
	return list
}

// UnbuiltNear returns the unbuilt elements that may be in box, which includes
// those whose place is unknown. A check there must say "not checked" of them.
func (s *Set) UnbuiltNear(box geom.Box) []Unchecked {
	var near []Unchecked
	for _, m := range s.Models {
		near = append(near, m.Unchecked(func(u building.Unbuilt) bool { return u.Near.IsEmpty() || u.Near.Meets(box) })...)
	}
	return near
}

// Fingerprint changes when the geometry inside box does, and only then. An
// approval that rests on a check there should bind to it.
func (s *Set) Fingerprint(box geom.Box) string {
	var elements []*building.Element
	for _, e := range s.Near(box.Grow(0.001)) {
		elements = append(elements, e.Element)
	}
	fingerprint := revision.FingerprintWithin(elements, box)
	if unbuilt := len(s.UnbuiltNear(box)); unbuilt > 0 {
		return fmt.Sprintf("%s+%d", fingerprint, unbuilt)
	}
	return fingerprint
}

// Label is what to call the element in a sentence.
func (e Element) Label() string { return building.Label(e.Name, e.Class) }
