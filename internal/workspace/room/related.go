package room

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/layout/space"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/related"
)

func init() { Module.Provide(related.Source{Kind: Designs.Name, Find: relatedRooms}) }

// relatedRooms finds the plans of an element's space. If it has none, the link
// leads to where one is started.
func relatedRooms(c *action.Call, query related.Query) ([]related.Entry, error) {
	if query.Element == "" {
		return nil, nil
	}
	set, err := models.Current(c)
	if err != nil {
		return nil, err
	}
	element, found := set.ByGUID(query.Element)
	if found {
		element, found = set.SpaceOf(element)
	}
	if !found || len(element.Parts) == 0 {
		return nil, nil
	}
	designs, err := Designs.List(c, item.Query{})
	var entries []related.Entry
	for _, it := range designs {
		if it.Body.Space == element.GUID {
			entries = append(entries, related.Entry{Link: c.LinkTo(item.Summary{Meta: it.Meta, Header: it.Body.Header()})})
		}
	}
	if len(entries) == 0 {
		link := action.Link{Kind: Designs.Name, Page: "rooms", Title: space.Title(element.Element), Selection: map[string]string{"space": element.GUID}}
		entries = append(entries, related.Entry{Link: link, Note: "not yet opened as a room"})
	}
	return entries, err
}
