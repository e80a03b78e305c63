// Package related finds what every workspace holds on one package, activity,
// element or system, so that a link between two workspaces can be followed from
// either end though neither imports the other.
package related

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

// A Query names what the items must concern. Any one match is enough.
type Query struct {
	Package  string   `json:"package,omitempty" maxLength:"200" doc:"A work package's id."`
	Activity string   `json:"activity,omitempty" maxLength:"200" doc:"An activity's code."`
	Element  string   `json:"element,omitempty" maxLength:"200" doc:"The GUID of an element or a space."`
	System   string   `json:"system,omitempty" maxLength:"200" doc:"A system's name in the models."`
	Kinds    []string `json:"kinds,omitempty" maxItems:"10" doc:"Any of decision, package, shift, room and asset; all if left out."`
}

// An Entry is one item that was found.
type Entry struct {
	action.Link
	Note string `json:"note,omitempty" doc:"Where it stands, in a few words."`
}

// A Source is a module part that finds its items of one kind.
type Source struct {
	Kind string
	Find func(*action.Call, Query) ([]Entry, error)
}

// Find returns the matching items whose pages the caller may open.
func Find(c *action.Call, query Query) ([]Entry, error) {
	var entries []Entry
	for _, source := range action.Parts[Source](c.Catalog()) {
		page, _ := c.Catalog().PageFor(source.Kind)
		if !page.OpenTo(c.Actor.Role) || len(query.Kinds) > 0 && !slices.Contains(query.Kinds, source.Kind) {
			continue
		}
		found, err := source.Find(c, query)
		if err != nil {
			return nil, err
		}
		entries = append(entries, found...)
	}
	return entries, nil
}
