package model

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

func init() { Module.Provide(action.Searcher(searchElements)) }

// searchElements finds spaces by part of their names. Other elements must be
// named exactly, since a word such as "duct" would match thousands.
func searchElements(c *action.Call, query string, limit int) ([]action.Link, error) {
	if query = strings.TrimSpace(query); query == "" || !c.Actor.Role.Among(access.Insiders...) {
		return nil, nil
	}
	set, err := models.Current(c)
	if err != nil {
		return nil, err
	}
	var links []action.Link
	add := func(kind, title string, e *building.Element) {
		if len(links) < limit {
			links = append(links, action.Link{
				Kind:      kind,
				Page:      pageID,
				Title:     title,
				Selection: map[string]string{selectedElement: e.GUID},
			})
		}
	}
	for _, m := range set.Models {
		for i := range m.Elements {
			if e := &m.Elements[i]; e.GUID == query || strings.EqualFold(e.Name, query) || strings.EqualFold(e.Tag, query) {
				add("element", strings.TrimPrefix(e.Name+", ", ", ")+m.Name, e)
			}
		}
		for i := range m.Spaces {
			e := &m.Spaces[i]
			if title := strings.TrimSpace(e.Name + " " + e.LongName); e.GUID == query || strings.Contains(strings.ToLower(title), strings.ToLower(query)) {
				add("space", title, e)
			}
		}
	}
	return links, nil
}
