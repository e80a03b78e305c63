package project

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "get_inbox",
		Description: "List what waits for your person in every workspace: proposals to decide, questions to answer, things falling due.",
		Pages:       []string{homePage},
	}, inbox)
	action.Define(Module, action.Spec{
		Name:        "get_overview",
		Description: "Read the project's key figures from every workspace.",
		Pages:       []string{homePage},
	}, overview)
}

type inboxInput struct {
	Limit int `json:"limit,omitempty" minimum:"1" maximum:"500" default:"100"`
}

type inboxResult struct {
	Needs []action.Need `json:"needs" doc:"Newest first."`
	Total int           `json:"total"`
}

func inbox(c *action.Call, in inboxInput) (inboxResult, error) {
	var needs []action.Need
	for _, source := range action.Parts[action.Inbox](c.Catalog()) {
		more, err := source(c)
		if err != nil {
			return inboxResult{}, err
		}
		needs = append(needs, more...)
	}
	slices.SortStableFunc(needs, func(a, b action.Need) int { return b.Since.Compare(a.Since) })
	return inboxResult{Needs: needs[:min(len(needs), in.Limit)], Total: len(needs)}, nil
}

type overviewResult struct {
	Tiles []action.Tile `json:"tiles"`
}

func overview(c *action.Call, _ action.None) (overviewResult, error) {
	var result overviewResult
	for _, source := range action.Parts[action.Overview](c.Catalog()) {
		tiles, err := source(c)
		if err != nil {
			return overviewResult{}, err
		}
		result.Tiles = append(result.Tiles, tiles...)
	}
	return result, nil
}
