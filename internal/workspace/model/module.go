// Package model is the Models workspace: it imports the trades' IFC files and
// their revisions, keeps their clashes up to date, exchanges BCF topics, and
// serves plans, sections and meshes to the pages.
package model

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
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
