package action

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/holdpoint/holdpoint/internal/core/lenient"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// A Catalog is every module's actions and pages. It never changes once made.
type Catalog struct {
	modules []*Module
	actions []*Action
	byName  map[string]*Action
	pages   []Page
	onPage  map[string][]*Action
	// forKind holds the actions on a kind, and the rest of its own workspace's on its page.
	forKind map[string][]*Action
	parts   sync.Map // by type
}

// NewCatalog gathers modules, and fails if two actions share a name.
func NewCatalog(modules ...*Module) (*Catalog, error) {
	c := &Catalog{modules: modules, byName: map[string]*Action{}, onPage: map[string][]*Action{}}
	for _, module := range modules {
		c.pages = append(c.pages, module.Pages...)
		for _, a := range module.actions {
			if other := c.byName[a.Name]; other != nil {
				return nil, fmt.Errorf("both %s and %s declare the action %s", other.Module.Name, module.Name, a.Name)
			}
			c.byName[a.Name] = a
			c.actions = append(c.actions, a)
		}
	}
	for _, page := range c.pages {
		for _, a := range c.actions {
			if a.belongsOn(page) {
				c.onPage[page.ID] = append(c.onPage[page.ID], a)
			}
		}
	}
	c.forKind = c.gatherForKinds()
	return c, nil
}

func (c *Catalog) gatherForKinds() map[string][]*Action {
	var kinds []string
	for _, a := range c.actions {
		kinds = append(kinds, a.Kind)
	}
	for _, page := range c.pages {
		kinds = append(append(kinds, page.Kind), page.Also...)
	}
	slices.Sort(kinds)
	forKind := map[string][]*Action{}
	for _, kind := range slices.Compact(kinds) {
		page, hasPage := c.PageFor(kind)
		for _, a := range c.actions {
			neighbour := hasPage && a.Kind == "" && !a.Module.Core && a.belongsOn(page) && !slices.Contains(page.Borrows, a.Name)
			if a.Kind == kind || neighbour {
				forKind[kind] = append(forKind[kind], a)
			}
		}
	}
	return forKind
}

func (a *Action) belongsOn(page Page) bool {
	if slices.Contains(page.Borrows, a.Name) {
		return true
	}
	if len(a.Pages) > 0 {
		return slices.Contains(a.Pages, page.ID) || slices.Contains(a.Pages, EveryPage)
	}
	own := a.Module.Pages
	if !slices.ContainsFunc(own, func(p Page) bool { return p.ID == page.ID }) {
		return false
	}
	// An action on a kind that has no page of its own is a tool on all the module's pages.
	hasOwnPage := a.Kind != "" && slices.ContainsFunc(own, func(p Page) bool { return p.opens(a.Kind) })
	return !hasOwnPage || page.opens(a.Kind)
}

// Modules returns the modules in the order given.
func (c *Catalog) Modules() []*Module { return c.modules }

// Actions returns every action, module by module.
func (c *Catalog) Actions() []*Action { return c.actions }

// Pages returns every page, module by module.
func (c *Catalog) Pages() []Page { return c.pages }

// OnPage returns a page's actions: tools, a person's, and the page's own reads.
func (c *Catalog) OnPage(page string) []*Action { return c.onPage[page] }

// Page returns the page with that id.
func (c *Catalog) Page(id string) (Page, bool) {
	return c.firstPage(func(p Page) bool { return p.ID == id })
}

// PageFor returns the page that opens a kind of item.
func (c *Catalog) PageFor(kind string) (Page, bool) {
	return c.firstPage(func(p Page) bool { return kind != "" && p.opens(kind) })
}

func (c *Catalog) firstPage(wanted func(Page) bool) (Page, bool) {
	i := slices.IndexFunc(c.pages, wanted)
	if i < 0 {
		return Page{}, false
	}
	return c.pages[i], true
}

// Find returns the action with that name, or a refusal that names near ones.
func (c *Catalog) Find(name string) (*Action, error) {
	if a := c.byName[name]; a != nil {
		return a, nil
	}
	const mostNamed = 6
	var near []string
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == '_' || r == '-' })
	for _, a := range c.actions {
		same := lenient.Fold(a.Name) == lenient.Fold(name)
		if a.IsTool() && (same || len(words) > 0 && strings.Contains(a.Name, words[len(words)-1])) {
			near = append(near, a.Name)
		}
	}
	missing := refusal.New(refusal.NotFound, "There is no action %.60q.", name)
	if len(near) == 0 {
		return nil, missing.Then("Call describe_site_capabilities to see what there is.")
	}
	return nil, missing.Then("These are near it: %s.", strings.Join(near[:min(len(near), mostNamed)], ", "))
}
