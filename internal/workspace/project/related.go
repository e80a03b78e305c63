package project

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/related"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_related",
		Description: "List the decisions, work packages, booked deliveries, rooms and assets that concern a package, an activity, an element, a space or a system.",
		Pages:       []string{homePage},
	}, listRelated)
}

type relatedInput struct {
	related.Query
	Limit int `json:"limit,omitempty" minimum:"1" maximum:"500" default:"20"`
}

type relatedResult struct {
	Entries []related.Entry `json:"entries"`
	Total   int             `json:"total"`
}

func listRelated(c *action.Call, in relatedInput) (relatedResult, error) {
	entries, err := related.Find(c, in.Query)
	return relatedResult{Entries: entries[:min(len(entries), in.Limit)], Total: len(entries)}, err
}
