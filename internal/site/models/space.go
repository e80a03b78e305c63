package models

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
)

// A space ends at its ceiling, and the units that serve it hang in the void above.
const ceilingVoid = 1.5 // metres

// IsSpace reports whether the element is a room of the building.
func (e Element) IsSpace() bool { return e.Class == "IfcSpace" }

// SpaceOf returns the space that an element is, that its model puts it in, or
// else that its centre stands in or hangs over.
func (s *Set) SpaceOf(e Element) (Element, bool) {
	if e.IsSpace() {
		return e, true
	}
	if named, ok := s.ByGUID(e.Space); ok && e.Space != "" {
		return named, true
	}
	var best Element
	for _, m := range s.Models {
		for i := range m.Spaces {
			space := &m.Spaces[i]
			if holds(space, e.Element) && (best.Element == nil || space.Box.Min.Z > best.Box.Min.Z) {
				best = Element{space, m}
			}
		}
	}
	return best, best.Element != nil
}

// Serves reports whether the element belongs to that space, as [Set.SpaceOf] has it.
func (s *Set) Serves(e, space Element) bool {
	if e.Space == "" && !holds(space.Element, e.Element) {
		return false
	}
	found, ok := s.SpaceOf(e)
	return ok && found.GUID == space.GUID
}

func holds(space, e *building.Element) bool {
	if space.Box.IsEmpty() || e.Box.IsEmpty() {
		return false
	}
	at, low, high := e.Box.Centre(), space.Box.Min, space.Box.Max
	if at.X < low.X || at.X > high.X || at.Y < low.Y || at.Y > high.Y || at.Z < low.Z || at.Z > high.Z+ceilingVoid {
		return false
	}
	at.Z = space.Box.Centre().Z
	return clash.NewBody(space.Parts).Contains(at)
}

// SpaceNamed finds the one space that goes by a number, a name, or both. Copies
// of it in several models count as one.
func (s *Set) SpaceNamed(text string) (Element, bool) {
	var found Element
	for _, m := range s.Models {
		for i := range m.Spaces {
			space := &m.Spaces[i]
			switch {
			case space.Box.IsEmpty() || !goesBy(space, text):
			case found.Element == nil:
				found = Element{space, m}
			case found.Name != space.Name:
				return Element{}, false
			}
		}
	}
	return found, found.Element != nil
}

func goesBy(space *building.Element, text string) bool {
	names := []string{space.Name, space.LongName, space.Name + " " + space.LongName}
	return text != "" && slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, text) })
}
