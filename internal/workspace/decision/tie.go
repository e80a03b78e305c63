package decision

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

const maxAgainst = 20

// tieToElements sets an issue's elements, and from them its place, and its
// company and activities unless it has some. With no mover named, the one with
// the least right of way moves.
func tieToElements(c *action.Call, issue *Issue, mover string, others []string) error {
	set, err := models.Current(c)
	if err != nil {
		return err
	}
	var elements []models.Element
	for _, text := range append([]string{mover}, others...) {
		if text == "" {
			continue
		}
		element, err := set.Element(text)
		if err != nil {
			return err
		}
		if !slices.Contains(elements, element) {
			elements = append(elements, element)
		}
	}
	if len(elements) == 0 {
		return nil
	}
	if mover == "" {
		moverFirst(siteOf(set), elements)
	}

	moving := elements[0]
	issue.Sketch, issue.Sheet, issue.Against = nil, "", nil
	issue.Element = Element{moving.GUID, moving.Label(), moving.System}
	issue.Company = cmp.Or(issue.Company, moving.Model.Company)
	place := moving.Box
	for _, other := range elements[1:] {
		issue.Against = append(issue.Against, Element{other.GUID, other.Label(), other.System})
		if place.Meets(other.Box) {
			place.Min.X, place.Max.X = max(place.Min.X, other.Box.Min.X), min(place.Max.X, other.Box.Max.X)
			place.Min.Y, place.Max.Y = max(place.Min.Y, other.Box.Min.Y), min(place.Max.Y, other.Box.Max.Y)
		}
	}
	if !place.IsEmpty() {
		storey, _ := set.StoreyAt(place.Centre().Z)
		issue.Point, issue.Storey = new(mep.PointAt(place.Centre()).Rounded()), storey.Name
	}
	if len(issue.Activities) > 0 {
		return nil
	}
	tied, err := models.ActivitiesOf(c, set)
	issue.Activities = tied[moving.GUID]
	return err
}

func moverFirst(site *route.Site, elements []models.Element) {
	for i := 1; i < len(elements); i++ {
		if mover, _, err := route.Mover(site, elements[0].GUID, elements[i].GUID); err == nil && mover == elements[i].GUID {
			elements[0], elements[i] = elements[i], elements[0]
		}
	}
}
