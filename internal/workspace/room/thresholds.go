package room

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// projectThresholds are the figures that a project sets for all its rooms.
type projectThresholds struct {
	Overrides []rules.Override `json:"overrides"`
}

func (projectThresholds) Header() item.Header { return item.Header{Title: "Room thresholds"} }

var thresholds = item.Kind[projectThresholds]{Name: "room_thresholds"}

const thresholdsID = "ROOM-THRESHOLDS"

func overridesOf(c *action.Call) ([]rules.Override, error) {
	it, err := thresholds.Find(c, thresholdsID)
	if it == nil {
		return nil, err
	}
	return it.Body.Overrides, nil
}

// A LimitView is a threshold in force, and where it comes from.
type LimitView struct {
	Name   string  `json:"name"`
	Title  string  `json:"title"`
	Unit   string  `json:"unit"`
	Value  float64 `json:"value"`
	Spelt  string  `json:"spelt"`
	Source string  `json:"source"`
}

func limitViews(limits *rules.Limits) []LimitView {
	views := make([]LimitView, len(rules.Thresholds))
	for i, threshold := range rules.Thresholds {
		views[i] = LimitView{
			Name:   threshold.Name,
			Title:  threshold.Title,
			Unit:   string(threshold.Unit),
			Value:  limits.Values[i],
			Spelt:  limits.Spell(rules.Limit(i)),
			Source: limits.Sources[i],
		}
	}
	return views
}

type thresholdInput struct {
	Name   string   `json:"name" maxLength:"40"`
	Value  *float64 `json:"value,omitempty" doc:"Leave it out to go back to the standard's figure."`
	Source string   `json:"source,omitempty" maxLength:"120" doc:"Where the figure comes from, such as a clause of the specification."`
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "set_room_threshold",
		Description: "Set one of the rules' thresholds for every room of the project, with its source, or go back to the standard's.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       []access.Role{access.Manager, access.Engineer},
	}, setThreshold)
}

func setThreshold(c *action.Call, in thresholdInput) (projectThresholds, error) {
	override := rules.Override{Name: in.Name, Value: 1, Source: in.Source}
	if in.Value != nil {
		override.Value = *in.Value
		if in.Source == "" {
			return projectThresholds{}, refusal.New(refusal.InvalidInput, "source: say where the figure comes from; every problem cites it.")
		}
	}
	if err := override.Validate(); err != nil {
		return projectThresholds{}, invalid(err)
	}
	it, err := thresholds.Find(c, thresholdsID)
	if it == nil && err == nil {
		it, err = thresholds.CreateAs(c, thresholdsID, projectThresholds{})
	}
	if err != nil {
		return projectThresholds{}, err
	}
	it.Body.Overrides = slices.DeleteFunc(it.Body.Overrides, func(o rules.Override) bool { return o.Name == in.Name })
	if in.Value != nil {
		it.Body.Overrides = append(it.Body.Overrides, override)
	}
	it.Save()
	return it.Body, rescoreAll(c, it.Body.Overrides)
}

func rescoreAll(c *action.Call, overrides []rules.Override) error {
	designs, err := Designs.List(c, item.Query{})
	for _, it := range designs {
		was := it.Body.Score
		it.Body.rescore(overrides)
		if !same(was, it.Body.Score) {
			it.Save()
		}
	}
	return err
}
