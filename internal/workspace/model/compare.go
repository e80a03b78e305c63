package model

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/revision"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

type compareInput struct {
	From int    `json:"from,omitempty" minimum:"1" doc:"The older revision; the one before to, if left out."`
	To   int    `json:"to,omitempty" minimum:"1" doc:"The newer revision; the latest, if left out."`
	Kind string `json:"kind,omitempty" enum:"added,removed,moved,changed,renumbered"`
	Window
}

// A Comparison is what differs between two revisions.
type Comparison struct {
	From    int            `json:"from"`
	To      int            `json:"to"`
	Counts  map[string]int `json:"counts"`
	Changes []Change       `json:"changes"`
}

// A Change is one element's difference.
type Change struct {
	Kind   string     `json:"kind" enum:"added,removed,moved,changed,renumbered"`
	GUID   string     `json:"guid"`
	Name   string     `json:"name"`
	Class  string     `json:"class"`
	Fields []string   `json:"fields,omitempty" doc:"What differs: shape, name, a property and so on."`
	Shift  models.Vec `json:"shift,omitzero" doc:"How far its middle moved."`
	Box    models.Box `json:"box,omitzero" doc:"Where it is, or was."`
}

func init() {
	action.On(Module, models.Models, action.Spec{
		Name:        "compare_revisions",
		Description: "Lists the elements that were added, removed, moved or changed between two revisions of a model.",
		Region:      modelRegion,
	}, func(_ *action.Call, it *item.Item[models.Model]) string {
		if len(it.Body.Revisions) < 2 {
			return "The model has only one revision."
		}
		return ""
	}, compareRevisions)
}

func compareRevisions(c *action.Call, it *item.Item[models.Model], in compareInput) (Comparison, error) {
	m := it.Body
	result := Comparison{To: cmp.Or(in.To, len(m.Revisions))}
	result.From = cmp.Or(in.From, max(1, result.To-1))
	if max(result.From, result.To) > len(m.Revisions) {
		return result, refusal.New(refusal.NotFound, "%s has revisions 1 to %d.", it.ID, len(m.Revisions)).
			Then("Choose two of those.")
	}
	before, err := models.Load(c, m.Revisions[result.From-1].File, m.Placement)
	if err != nil {
		return result, err
	}
	after, err := models.Load(c, m.Revisions[result.To-1].File, m.Placement)
	if err != nil {
		return result, err
	}
	changes := revision.Compare(before.Model, after.Model)
	result.Counts = countChanges(changes)
	changes = slices.DeleteFunc(changes, func(change revision.Change) bool { return in.Kind != "" && string(change.Kind) != in.Kind })
	// What can cause a clash comes before what is only paperwork.
	rank := func(change revision.Change) int {
		if change.Geometric() {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(changes, func(a, b revision.Change) int { return rank(a) - rank(b) })
	for _, change := range within(in.Window, changes) {
		e := cmp.Or(change.After, change.Before)
		result.Changes = append(result.Changes, Change{
			Kind:   string(change.Kind),
			GUID:   e.GUID,
			Name:   e.Name,
			Class:  e.Class,
			Fields: change.Fields,
			Shift:  models.VecOf(change.Shift),
			Box:    models.BoxOf(e.Box),
		})
	}
	return result, nil
}

func countChanges(changes []revision.Change) map[string]int {
	counts := map[string]int{}
	for _, change := range changes {
		counts[string(change.Kind)]++
	}
	return counts
}
