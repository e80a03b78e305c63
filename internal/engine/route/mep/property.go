package mep

import (
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
)

// IsSteel reports whether an element's material or section name says steel.
func IsSteel(e *building.Element) bool {
	words := searchable(e.Material, e.Type, e.Name)
	return mentions(words, "steel", "stahl", "staal", "acier", "s235", "s275", "s355", "a992", "wide flange")
}

// Property returns the value of the first of the named properties that e has, in any set.
func Property(e *building.Element, names ...string) string {
	for _, name := range names {
		for _, p := range e.Properties {
			if p.Value != "" && strings.EqualFold(p.Name, name) {
				return p.Value
			}
		}
	}
	return ""
}

// measure returns the first of the named properties that is above zero, at most
// limit, and in the given unit. A bare number is not trusted: Revit writes its
// own feet into those.
func measure(e *building.Element, unit string, limit float64, names ...string) float64 {
	for _, name := range names {
		for _, p := range e.Properties {
			if p.Unit != unit || !strings.EqualFold(p.Name, name) {
				continue
			}
			if value, err := strconv.ParseFloat(p.Value, 64); err == nil && value > 0 && value <= limit {
				return value
			}
		}
	}
	return 0
}

// Label returns what to call an element in a message.
func Label(e *building.Element) string {
	if e.Name != "" {
		return e.Name
	}
	return strings.TrimPrefix(e.Class, "Ifc") + " " + e.GUID
}

// Names are searched for parts of words, since German and Dutch join theirs.
// These words hold "duct", "vent" or "stahl" and mean something else.
var lookalikes = strings.NewReplacer(
	"product", " ", "conduct", " ", "induct", " ", "reduct", " ",
	"solvent", " ", "convent", " ", "event", " ",
	"stahlbeton", " ",
)

// searchable joins names in lower case, without their lookalikes.
func searchable(names ...string) string {
	return lookalikes.Replace(strings.ToLower(strings.Join(names, " ")))
}

func mentions(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}
