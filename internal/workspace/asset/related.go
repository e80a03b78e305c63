package asset

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/related"
)

func init() { Module.Provide(related.Source{Kind: Assets.Name, Find: relatedAssets}) }

// relatedAssets finds the asset that an element is, those in a space, and those on a system.
func relatedAssets(c *action.Call, query related.Query) ([]related.Entry, error) {
	if query.Element == "" && query.System == "" {
		return nil, nil
	}
	set, err := models.Current(c)
	if err != nil {
		return nil, err
	}
	asked, known := set.ByGUID(query.Element)
	concerns := func(a Asset) bool {
		own, modelled := set.ByGUID(a.GUID)
		switch {
		case query.System != "" && (a.System == query.System || modelled && own.System == query.System):
			return true
		case !known:
			return false
		case !asked.IsSpace():
			return a.GUID == asked.GUID
		case modelled:
			return set.Serves(own, asked)
		}
		named, found := set.SpaceNamed(a.Space)
		return found && named.Name == asked.Name
	}
	assets, err := Assets.List(c, item.Query{})
	var entries []related.Entry
	for _, a := range assets {
		if !a.Body.Retired && concerns(a.Body) {
			entries = append(entries, related.Entry{Link: action.Link{
				Kind:  a.Kind,
				ID:    a.ID,
				Page:  path,
				Title: a.Body.label(),
			}})
		}
	}
	return entries, err
}
