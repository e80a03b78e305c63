package models

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/item"
)

// Ties say which elements each schedule activity builds. A tie's id is the
// activity's code, so it outlasts updates of the schedule and of the models.
var Ties = item.Kind[Tie]{Name: "element_tie"}

// A Tie holds the elements that any of its selections picks.
type Tie struct {
	Activity   string      `json:"activity"`
	Selections []Selection `json:"selections"`
}

// Header shows a tie to every company, as the models are.
func (t Tie) Header() item.Header {
	return item.Header{Title: "Elements of " + t.Activity, Audience: access.Audience{Everyone: true}}
}

// ActivitiesOf returns the codes of the activities tied to each element, by GUID.
func ActivitiesOf(src item.Source, set *Set) (map[string][]string, error) {
	ties, err := Ties.List(src, item.Query{})
	codes := map[string][]string{}
	for _, tie := range ties {
		for _, selection := range tie.Body.Selections {
			for _, e := range set.Select(selection) {
				if !slices.Contains(codes[e.GUID], tie.Body.Activity) {
					codes[e.GUID] = append(codes[e.GUID], tie.Body.Activity)
				}
			}
		}
	}
	return codes, err
}
