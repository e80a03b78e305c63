package asset

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
)

func init() {
	action.On(Module, Assets, action.Spec{
		Name:        "set_asset_components",
		Description: "Set an asset's components, and their places on its diagram.",
		Effect:      action.Replaces,
		Person:      true,
	}, nil, setComponents)
}

type componentsInput struct {
	Components []upkeep.Component `json:"components" maxItems:"500"`
}

func setComponents(_ *action.Call, a *assetItem, in componentsInput) (assetSaved, error) {
	byID := map[string]*upkeep.Component{}
	places := map[[2]int]string{}
	for i := range in.Components {
		component := &in.Components[i]
		component.ID = upkeep.ComponentID(cmp.Or(component.ID, component.Name))
		if component.ID == "" || byID[component.ID] != nil {
			return assetSaved{}, refusal.New(refusal.InvalidInput, "components: %q needs a name of its own.", component.Name)
		}
		byID[component.ID] = component
		place := [2]int{component.Column, component.Row}
		switch {
		case (component.Column == 0) != (component.Row == 0):
			return assetSaved{}, refusal.New(refusal.InvalidInput, "components: give %s both a column and a row, or neither.", component.Name)
		case component.Column > 0 && places[place] != "":
			return assetSaved{}, refusal.New(refusal.InvalidInput, "components: %s and %s are in the same place on the diagram.", places[place], component.Name)
		}
		places[place] = component.Name
	}
	if err := checkTies(in.Components, byID); err != nil {
		return assetSaved{}, err
	}
	a.Body.Components = in.Components
	a.Save()
	return assetSaved{a.ID}, nil
}

// checkTies turns parents and feeds into ids, and refuses any that lead nowhere or in a ring.
func checkTies(components []upkeep.Component, byID map[string]*upkeep.Component) error {
	for i := range components {
		component := &components[i]
		ties := []*string{&component.Parent}
		for j := range component.Feeds {
			ties = append(ties, &component.Feeds[j])
		}
		for _, tie := range ties {
			if *tie = upkeep.ComponentID(*tie); *tie != "" && byID[*tie] == nil {
				return refusal.New(refusal.InvalidInput, "components: %s refers to %q, which is not in the list.", component.Name, *tie)
			}
		}
	}
	for _, component := range components {
		for above, depth := byID[component.Parent], 0; above != nil; above, depth = byID[above.Parent], depth+1 {
			if depth > len(components) {
				return refusal.New(refusal.InvalidInput, "components: %s is part of itself.", above.Name)
			}
		}
	}
	return nil
}
