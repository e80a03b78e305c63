package model

import (
	"reflect"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

const mostSelectionsPerTie = 200

type tieInput struct {
	Activity  string            `json:"activity" minLength:"1" maxLength:"200" doc:"Its code in the schedule."`
	Selection *models.Selection `json:"selection,omitempty" doc:"The elements that it builds. Leave it out, with replace, to untie them all."`
	Replace   bool              `json:"replace,omitempty" doc:"Drop what the activity was tied to before."`
}

// Tied is what an activity builds.
type Tied struct {
	Activity string `json:"activity"`
	Elements int    `json:"elements"`
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "tie_elements",
		Description: "Ties elements to the schedule activity that builds them, so that their clashes rank by its float. The tie holds through revisions.",
		Effect:      action.Edits,
		Region:      elementRegion,
	}, tieElements)
}

func tieElements(c *action.Call, in tieInput) (Tied, error) {
	set, err := models.Current(c)
	if err != nil {
		return Tied{}, err
	}
	code, err := in.code(c)
	if err != nil {
		return Tied{}, err
	}
	tie, err := models.Ties.Find(c, code)
	if err == nil && tie == nil {
		tie, err = models.Ties.CreateAs(c, code, models.Tie{Activity: code})
	}
	if err != nil {
		return Tied{}, err
	}
	if in.Replace {
		tie.Body.Selections = nil
	}
	if in.Selection != nil {
		err = addSelection(set, &tie.Body, *in.Selection)
	} else if !in.Replace {
		err = refusal.New(refusal.InvalidInput, "selection: say which elements %s builds.", code)
	}
	if err != nil {
		return Tied{}, err
	}
	tie.Save()
	tied := map[string]bool{}
	for _, selection := range tie.Body.Selections {
		for _, e := range set.Select(selection) {
			tied[e.GUID] = true
		}
	}
	return Tied{code, len(tied)}, nil
}

// code lets a tie be undone after its activity has left the schedule.
func (in tieInput) code(c *action.Call) (string, error) {
	tie, err := models.Ties.Find(c, in.Activity)
	if err != nil {
		return "", err
	}
	if tie != nil && in.Selection == nil {
		return tie.ID, nil
	}
	schedule, err := schedules.Require(c)
	if err != nil {
		return "", err
	}
	i, err := schedule.Resolve(in.Activity)
	if err != nil {
		return "", err
	}
	return schedule.At(i).Code, nil
}

func addSelection(set *models.Set, tie *models.Tie, selection models.Selection) error {
	if err := set.Check(selection); err != nil {
		return err
	}
	if len(set.Select(selection)) == 0 {
		return refusal.New(refusal.InvalidInput, "The selection picks no element.").Then("Try it with find_elements first.")
	}
	selection.Models = byID(set, selection.Models)
	if !slices.ContainsFunc(tie.Selections, func(known models.Selection) bool { return reflect.DeepEqual(known, selection) }) {
		tie.Selections = append(tie.Selections, selection)
	}
	if len(tie.Selections) > mostSelectionsPerTie {
		return refusal.New(refusal.TooLarge, "%s has %d selections already.", tie.Activity, mostSelectionsPerTie).
			Then("Replace them with a wider one.")
	}
	return nil
}
