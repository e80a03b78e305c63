package room

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/layout/space"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/related"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func init() { Module.Provide(related.Source{Kind: Designs.Name, Find: relatedRooms}) }

// relatedRooms finds the plans of an element's space, or of the spaces that a
// package works in. For a space that has none, the link leads to where one is started.
func relatedRooms(c *action.Call, query related.Query) ([]related.Entry, error) {
	spaces, err := relatedSpaces(c, query)
	if err != nil || len(spaces) == 0 {
		return nil, err
	}
	designs, err := Designs.List(c, item.Query{})
	var plans, unopened []related.Entry
	for _, element := range spaces {
		before := len(plans)
		for _, it := range designs {
			if it.Body.Space == element.GUID {
				plans = append(plans, related.Entry{Link: c.LinkTo(item.Summary{Meta: it.Meta, Header: it.Body.Header()})})
			}
		}
		if len(plans) == before && len(element.Parts) > 0 {
			link := action.Link{
				Kind:      Designs.Name,
				Page:      "rooms",
				Title:     space.Title(element.Element),
				Selection: map[string]string{"space": element.GUID},
			}
			unopened = append(unopened, related.Entry{Link: link, Note: "not yet opened as a room"})
		}
	}
	return append(plans, unopened...), err
}

func relatedSpaces(c *action.Call, query related.Query) ([]models.Element, error) {
	if query.Element == "" && query.Package == "" {
		return nil, nil
	}
	set, err := models.Current(c)
	if err != nil {
		return nil, err
	}
	if element, known := set.ByGUID(query.Element); known {
		if around, found := set.SpaceOf(element); found {
			return []models.Element{around}, nil
		}
	}
	if query.Package == "" {
		return nil, nil
	}
	packages, err := works.Packages(c, works.Query{IDs: []string{query.Package}})
	if err != nil || len(packages) == 0 {
		return nil, err
	}
	places, err := models.NewWorkplaces(c, set)
	return places.Of(packages[0].Activity, packages[0].Location), err
}
