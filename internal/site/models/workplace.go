package models

import (
	"path"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/item"
)

// Workplaces finds the spaces in which work is done: those that hold an element
// tied to its activity, and the one that its location names. It serves one call.
type Workplaces struct {
	set   *Set
	ties  map[string]Tie
	built map[string][]Element // by activity, as each is asked for
}

// NewWorkplaces reads the ties between activities and the set's elements.
func NewWorkplaces(src item.Source, set *Set) (*Workplaces, error) {
	ties, err := Ties.List(src, item.Query{})
	w := &Workplaces{set: set, ties: map[string]Tie{}, built: map[string][]Element{}}
	for _, tie := range ties {
		w.ties[tie.Body.Activity] = tie.Body
	}
	return w, err
}

// Of returns the spaces of an activity and of a location such as "Tower/L1/Kitchen".
func (w *Workplaces) Of(activity, location string) []Element {
	var spaces []Element
	if named, ok := w.set.SpaceNamed(strings.TrimSpace(path.Base(location))); ok {
		spaces = append(spaces, named)
	}
	for _, space := range w.builtBy(activity) {
		if !slices.Contains(spaces, space) {
			spaces = append(spaces, space)
		}
	}
	return spaces
}

func (w *Workplaces) builtBy(activity string) []Element {
	spaces, known := w.built[activity]
	if known {
		return spaces
	}
	for _, selection := range w.ties[activity].Selections {
		for _, e := range w.set.Select(selection) {
			if space, ok := w.set.SpaceOf(e); ok && !slices.Contains(spaces, space) {
				spaces = append(spaces, space)
			}
		}
	}
	w.built[activity] = spaces
	return spaces
}
