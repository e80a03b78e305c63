package asset

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// A place is where the models show an asset, or else the room that it is in.
type place struct {
	GUID   string     `json:"guid"`
	Exact  bool       `json:"exact"`
	Box    models.Box `json:"box"`
	Storey string     `json:"storey,omitempty"`
}

// locate finds the asset in the models, and the decisions on it or its system.
func (page *assetPageData) locate(c *action.Call) error {
	set, err := models.Current(c)
	if err != nil {
		return err
	}
	query := changes.Query{System: page.System}
	if page.GUID != "" {
		query.Elements = []string{page.GUID}
	}
	element, found := set.ByGUID(page.GUID)
	if !found {
		element, err = set.Element(page.Tag)
		found = err == nil
	}
	if found {
		query.Elements = append(query.Elements, element.GUID)
		query.System = cmp.Or(element.System, page.System)
	}
	exact := found && !element.Box.IsEmpty()
	if !exact {
		element, found = set.SpaceNamed(page.Space)
	}
	if found {
		const clearOfFloor = 0.3 // metres: a room's box starts on the slab, or a little into it
		height := element.Box.Centre().Z
		if !exact {
			height = element.Box.Min.Z + clearOfFloor
		}
		storey, _ := set.StoreyAt(height)
		page.Place = &place{GUID: element.GUID, Exact: exact, Box: models.BoxOf(element.Box), Storey: storey.Name}
	}
	page.Decisions, err = changes.Find(c, query)
	return err
}
