package project

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/lenient"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "search_project",
		Description: "Find decisions, clashes, activities, packages, shifts, deliveries, spaces, rooms, cases and assets by id or by words in their titles.",
		Pages:       []string{homePage},
	}, search)
}

type searchInput struct {
	Query string `json:"query" alias:"q,text" minLength:"1" maxLength:"200"`
	Limit int    `json:"limit,omitempty" minimum:"1" maximum:"50" default:"5" doc:"The most of each kind."`
}

type searchResult struct {
	Hits []action.Link `json:"hits"`
}

func search(c *action.Call, in searchInput) (searchResult, error) {
	var result searchResult
	for _, page := range c.Catalog().Pages() {
		if !page.OpenTo(c.Actor.Role) {
			continue
		}
		kinds := page.Also
		if page.Kind != "" {
			kinds = append([]string{page.Kind}, page.Also...)
		}
		for _, kind := range kinds {
			hits, err := searchKind(c, kind, in)
			if err != nil {
				return result, err
			}
			result.Hits = append(result.Hits, hits...)
		}
	}
	for _, searcher := range action.Parts[action.Searcher](c.Catalog()) {
		hits, err := searcher(c, in.Query, in.Limit)
		if err != nil {
			return result, err
		}
		result.Hits = append(result.Hits, hits...)
	}
	return result, nil
}

// searchKind returns the newest items that hold every word, an exact id first.
func searchKind(c *action.Call, kind string, in searchInput) ([]action.Link, error) {
	summaries, err := c.Items().Summaries(kind, item.Query{NewestFirst: true})
	var hits []action.Link
	for _, summary := range summaries {
		switch {
		case strings.EqualFold(summary.ID, strings.TrimSpace(in.Query)):
			hits = slices.Insert(hits, 0, c.LinkTo(summary))
		case len(hits) < in.Limit && lenient.Matches(in.Query, summary.ID, summary.Title):
			hits = append(hits, c.LinkTo(summary))
		}
	}
	return hits[:min(len(hits), in.Limit)], err
}
