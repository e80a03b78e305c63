package lookahead

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/related"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func init() { Module.Provide(related.Source{Kind: works.PackageKind, Find: relatedPackages}) }

func relatedPackages(c *action.Call, query related.Query) ([]related.Entry, error) {
	packages, err := packagesConcerned(c, query)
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

// packagesConcerned finds an activity's packages, or those that work in a space.
func packagesConcerned(c *action.Call, query related.Query) ([]works.Package, error) {
	if query.Activity != "" {
		return sharePackages(c, works.Query{Activities: []string{query.Activity}})
	}
	if query.Element == "" {
		return nil, nil
	}
	set, err := models.Current(c)
	if err != nil {
		return nil, err
	}
	space, known := set.ByGUID(query.Element)
	if !known || !space.IsSpace() {
		return nil, nil
	}
	places, err := models.NewWorkplaces(c, set)
	if err != nil {
		return nil, err
	}
	packages, err := sharePackages(c, works.Query{})
	return slices.DeleteFunc(packages, func(p works.Package) bool {
		return !slices.Contains(places.Of(p.Activity, p.Location), space)
	}), err
}
