package decision

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/related"
)

func init() { Module.Provide(related.Source{Kind: decisions.Name, Find: relatedDecisions}) }

func relatedDecisions(c *action.Call, query related.Query) ([]related.Entry, error) {
	if query.Activity == "" && query.Element == "" && query.System == "" {
		return nil, nil
	}
	all, err := decisions.List(c, item.Query{})
	var entries []related.Entry
	for _, d := range all {
		onActivity := slices.ContainsFunc(d.Body.Activities, func(code string) bool { return strings.EqualFold(code, query.Activity) })
		onSystem := query.System != "" && query.System == d.Body.Element.System
		if onActivity || onSystem || slices.Contains(d.Body.elementGUIDs(), query.Element) {
			entries = append(entries, related.Entry{Link: linkTo(c, d), Note: phrase.Code(d.Body.Phase())})
		}
	}
	return entries, err
}
