// Package model is the Models workspace: it imports the trades' IFC files and
// their revisions, keeps their clashes up to date, exchanges BCF topics, and
// serves plans, sections and meshes to the pages.
package model

import (
	"strconv"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

const (
	pageID = "models"

	clashRegion   = "clashes"
	modelRegion   = "models"
	elementRegion = "elements"
	topicRegion   = "topics"
)

// Module declares the workspace.
var Module = &action.Module{
	Name:  "models",
	Title: "Models",
	Prompt: "Coordinate the trades' models. list_clashes groups the hits into problems, most urgent first. " +
		"Inspect one with get_clash and get_element, and say what could not be checked. " +
		"Open a decision for a clash that needs a change. Only a person accepts a clash as it is.",
	Pages: []action.Page{{
		ID:      pageID,
		Title:   "Models",
		Purpose: "The trades' IFC models in plan, section and 3D, with their revisions, clashes and BCF topics.",
		Path:    "models",
		Kind:    models.Clashes.Name,
		Also:    []string{models.Models.Name, models.Topics.Name},
		Regions: []action.Region{
			{ID: clashRegion, Title: "Clashes"},
			{ID: modelRegion, Title: "Models and revisions"},
			{ID: elementRegion, Title: "Elements"},
			{ID: topicRegion, Title: "BCF topics"},
		},
	}},
}

func init() { Module.Provide(action.Overview(overview)) }

func overview(c *action.Call) ([]action.Tile, error) {
	open, err := c.Items().Summaries(models.Clashes.Name, item.Query{Statuses: []string{models.Open}})
	if err != nil {
		return nil, err
	}
	inUse, err := models.InUse(c)
	if len(inUse) == 0 {
		return nil, err
	}
	detail := "in " + phrase.Count(len(inUse), "model")
	return []action.Tile{{Label: "Open clashes", Value: strconv.Itoa(len(open)), Detail: detail, Page: "models", Alert: len(open) > 0}}, nil
}

// Window is the part of an input that walks a list which is worked out afresh.
type Window struct {
	Limit int `json:"limit,omitempty" minimum:"1" maximum:"2000" default:"8" doc:"How many to return."`
	Skip  int `json:"skip,omitempty" alias:"offset" minimum:"0" doc:"How many to pass over first."`
}

func within[T any](w Window, all []T) []T {
	rest := all[min(w.Skip, len(all)):]
	return rest[:min(w.Limit, len(rest))]
}
