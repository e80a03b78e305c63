package revision

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Kind is what happened to an element.
type Kind string

// The kinds of change.
const (
	Added   Kind = "added"
	Removed Kind = "removed"
	Moved   Kind = "moved"   // the same shape, shifted or turned
	Changed Kind = "changed" // another shape, or other data
	// Renumbered is the same element under a new GUID, as some exporters give
	// on every export.
	Renumbered Kind = "renumbered"
)

// A Change is one element's difference. Before is nil if it was added, and
// After if it was removed.
type Change struct {
	Kind          Kind
	Before, After *building.Element
	// Fields names what differs: "shape", "name", a property's "Set.Name"…
	Fields []string
	// Shift is how far the middle of its box moved.
	Shift geom.Vec
}

// Geometric reports whether the change alters where there is material.
func (c Change) Geometric() bool {
	return c.Kind == Added || c.Kind == Removed || c.Kind == Moved || slices.Contains(c.Fields, "shape")
}

// Compare lists the changes from before to after: in after's order, and then
// what was removed.
func Compare(before, after *building.Model) []Change {
	waiting := make(map[string][]*building.Element, len(before.Elements))
	for i := range before.Elements {
		e := &before.Elements[i]
		waiting[e.GUID] = append(waiting[e.GUID], e)
	}
	var changes []Change
	for i := range after.Elements {
		now := &after.Elements[i]
		if was := take(waiting, now.GUID); was == nil {
			changes = append(changes, Change{Kind: Added, After: now})
		} else if change, differs := compare(was, now); differs {
			changes = append(changes, change)
		}
	}

	var gone []*building.Element
	for i := range before.Elements {
		if e := &before.Elements[i]; slices.Contains(waiting[e.GUID], e) {
			gone = append(gone, e)
		}
	}
	for _, e := range matchRenumbered(changes, gone) {
		changes = append(changes, Change{Kind: Removed, Before: e})
	}
	return changes
}

func take(waiting map[string][]*building.Element, key string) *building.Element {
	queue := waiting[key]
	if len(queue) == 0 {
		return nil
	}
	waiting[key] = queue[1:]
	return queue[0]
}

// matchRenumbered pairs additions with the gone elements of their class, shape
// and place, and returns those that are really gone.
func matchRenumbered(changes []Change, gone []*building.Element) []*building.Element {
	if len(gone) == 0 {
		return nil
	}
	key := func(e *building.Element) string {
		if len(e.Parts) == 0 {
			return e.Class + " " + e.Name
		}
		return e.Class + Fingerprint(e)
	}
	waiting := map[string][]*building.Element{}
	for _, e := range gone {
		k := key(e)
		waiting[k] = append(waiting[k], e)
	}
	matched := map[*building.Element]bool{}
	for i, change := range changes {
		if change.Kind != Added {
			continue
		}
		if was := take(waiting, key(change.After)); was != nil {
			matched[was] = true
			changes[i] = Change{Kind: Renumbered, Before: was, After: change.After, Fields: differingData(was, change.After)}
		}
	}
	return slices.DeleteFunc(gone, func(e *building.Element) bool { return matched[e] })
}

func compare(was, now *building.Element) (Change, bool) {
	change := Change{Kind: Changed, Before: was, After: now, Fields: differingData(was, now)}
	if Fingerprint(was) == Fingerprint(now) {
		return change, len(change.Fields) > 0
	}
	if len(was.Parts) > 0 && len(now.Parts) > 0 {
		change.Shift = now.Box.Centre().Sub(was.Box.Centre())
		turned := was.Box.Size().Sub(now.Box.Size()).Length() > 1e-4
		if a, b := surveyWhole(was), surveyWhole(now); a.congruent(b) && (turned || change.Shift.Length() > 1e-4) {
			change.Kind = Moved
			return change, true
		}
	}
	change.Fields = slices.Insert(change.Fields, 0, "shape")
	return change, true
}

// congruent compares the measures that shifting and turning leave alone.
func (s survey) congruent(other survey) bool {
	central := func(s survey) float64 { return s.spread - s.moment.Dot(s.moment)/s.area }
	same := func(a, b float64) bool { return math.Abs(a-b) <= 1e-5*math.Abs(a) }
	return same(s.area, other.area) && same(central(s), central(other))
}

func differingData(was, now *building.Element) []string {
	var fields []string
	for _, field := range [...][3]string{
		{"class", was.Class, now.Class}, {"name", was.Name, now.Name}, {"tag", was.Tag, now.Tag},
		{"type", was.Type, now.Type}, {"system", was.System, now.System}, {"material", was.Material, now.Material},
	} {
		if field[1] != field[2] {
			fields = append(fields, field[0])
		}
	}
	if slices.Equal(was.Properties, now.Properties) {
		return fields
	}
	var properties []string
	for _, sides := range [2][2]*building.Element{{was, now}, {now, was}} {
		for _, property := range sides[0].Properties {
			if !slices.Contains(sides[1].Properties, property) {
				properties = append(properties, property.Set+"."+property.Name)
			}
		}
	}
	slices.Sort(properties)
	return append(fields, slices.Compact(properties)...)
}
