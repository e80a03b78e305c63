package lookahead

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/related"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func init() { Module.Provide(related.Source{Kind: works.PackageKind, Find: relatedPackages}) }

func relatedPackages(c *action.Call, query related.Query) ([]related.Entry, error) {
	if query.Activity == "" {
		return nil, nil
	}
	packages, err := sharePackages(c, works.Query{Activities: []string{query.Activity}})
	if err != nil {
		return nil, err
	}
	var entries []related.Entry
	for _, p := range packages {
		entry := related.Entry{Note: string(p.State)}
		if p.Released {
			entry.Note = statusReleased
		}
		if entry.Link, err = c.Link(p.Ref()); err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, nil
}
