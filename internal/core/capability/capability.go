// Package capability lets an agent find its way: which pages there are, what
// can be done on each and why not now, and what its person is looking at.
// Everything here is derived from the catalog.
package capability

import (
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// Module holds the tools that every page has.
var Module = &action.Module{Name: "capabilities", Title: "Finding your way", Core: true}

var everywhere = []string{action.EveryPage}

func init() {
	action.Define(Module, action.Spec{
		Name: "describe_site_capabilities",
		Description: "Start here. Lists this project's pages with what each is for, and what your person has open and selected. " +
			"You investigate, the server computes, and a person decides: no tool approves anything.",
		Pages: everywhere,
	}, describe)
	action.Define(Module, action.Spec{
		Name: "navigate_to_capability_page",
		Description: "Go to a page by the id that describe_site_capabilities gave, and open an item there. " +
			"In a browser the page follows, and its tools replace the present ones.",
		Effect: action.Shows,
		Pages:  everywhere,
	}, navigate)
}

type pageEntry struct {
	ID      string `json:"id"`
	Purpose string `json:"purpose"`
}

// A Focus is what a person has before them.
type Focus struct {
	Page      string            `json:"page"`
	Item      *action.Link      `json:"item,omitempty"`
	Selection map[string]string `json:"selection,omitempty"`
	Since     time.Time         `json:"since,omitzero"`
}

type description struct {
	Project string      `json:"project"`
	Role    string      `json:"role"`
	Pages   []pageEntry `json:"pages"`
	Person  *Focus      `json:"person,omitempty" doc:"The tab that your person touched last, if they have one."`
}

func describe(c *action.Call, _ action.None) (description, error) {
	result := description{Project: c.Project.Name, Role: string(c.Actor.Role)}
	for _, page := range c.Catalog().Pages() {
		if page.OpenTo(c.Actor.Role) {
			result.Pages = append(result.Pages, pageEntry{page.ID, page.Purpose})
		}
	}
	view, since, err := c.PersonView()
	if err != nil || view.Page == "" {
		return result, err
	}
	focus, err := focusOf(c, view)
	focus.Since = since.Truncate(time.Second)
	result.Person = &focus
	return result, err
}

func focusOf(c *action.Call, view action.View) (Focus, error) {
	focus := Focus{Page: view.Page, Selection: view.Selection}
	if view.Item.ID == "" {
		return focus, nil
	}
	link, err := c.Link(view.Item)
	focus.Item = &link
	return focus, err
}

type navigateInput struct {
	Page string `json:"page" maxLength:"200" doc:"A declared page id, never a URL."`
	Item string `json:"item,omitempty" alias:"id" maxLength:"400" doc:"The id of the item to open there."`
}

type arrival struct {
	Focus
	Live []string `json:"live" doc:"The tools that are valid there now."`
}

// A Companion is a module part that names the item to open on one of its pages
// when an agent comes from another item without naming one: a case's asset.
type Companion func(c *action.Call, from item.Ref, page string) (id string, err error)

func navigate(c *action.Call, in navigateInput) (arrival, error) {
	view, err := locate(c, in.Page, in.Item)
	if err != nil {
		return arrival{}, err
	}
	if in.Item == "" {
		if view, err = withCompanion(c, view); err != nil {
			return arrival{}, err
		}
	}
	if err := c.Show(view); err != nil {
		return arrival{}, err
	}
	focus, err := focusOf(c, view)
	if err != nil {
		return arrival{}, err
	}
	live, err := c.LiveTools(view)
	return arrival{focus, action.Names(live)}, err
}

func locate(c *action.Call, page, id string) (action.View, error) {
	view, known, err := c.Locate(page, id)
	switch {
	case err != nil:
		return view, err
	case !known:
		var ids []string
		for _, page := range c.Catalog().Pages() {
			if page.OpenTo(c.Actor.Role) {
				ids = append(ids, page.ID)
			}
		}
		return view, refusal.New(refusal.InvalidInput, "page: %q is not a declared page.", page).
			Then("Send one of: %s.", strings.Join(ids, ", "))
	case id != "" && view.Item.ID == "":
		return view, refusal.New(refusal.NotFound, "The page %s opens no item %q that you can see.", view.Page, id).
			Then("Leave item out, and list what is there.")
	default:
		return view, nil
	}
}

func withCompanion(c *action.Call, view action.View) (action.View, error) {
	from, err := c.View()
	if err != nil {
		return view, err
	}
	if from.Page == view.Page {
		return from, nil
	}
	for _, companion := range action.Parts[Companion](c.Catalog()) {
		id, err := companion(c, from.Item, view.Page)
		if err != nil {
			return view, err
		}
		if id != "" {
			return locate(c, view.Page, id)
		}
	}
	return view, nil
}
