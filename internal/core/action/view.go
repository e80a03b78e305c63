package action

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/lenient"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A View is what one browser tab has open and selected. An agent outside the
// browser has a view of its own, which no page shows.
type View struct {
	Page      string            `json:"page"` // a Page's ID
	Item      item.Ref          `json:"item,omitzero"`
	Selection map[string]string `json:"selection"`
}

func (c *Call) viewID() string { return cmp.Or(c.Actor.Tab, c.Actor.Credential, c.Actor.User) }

// View returns the caller's view.
func (c *Call) View() (View, error) {
	if c.view != nil {
		return *c.view, nil
	}
	view, _, err := c.decodeView(c.tx.View(c.Project.ID, c.viewID()))
	c.view = &view
	return view, err
}

// PersonView returns the tab that the caller's person touched last, and when.
// The time is zero if they have none.
func (c *Call) PersonView() (View, time.Time, error) {
	return c.decodeView(c.tx.LatestTab(c.Project.ID, c.Actor.User))
}

func (c *Call) decodeView(row store.View, lookup error) (View, time.Time, error) {
	var view View
	switch {
	case errors.Is(lookup, store.ErrNotFound):
		return view, time.Time{}, nil
	case lookup != nil:
		return view, time.Time{}, lookup
	case row.User != c.Actor.User:
		return view, time.Time{}, refusal.New(refusal.Forbidden, "That tab is someone else's.").Then("Reload the page.")
	}
	err := json.Unmarshal(row.State, &view)
	return view, row.Updated, err
}

// Selected returns what the caller's view has selected under a key within an
// item, or "". A selection ends when the view moves to another item.
func (c *Call) Selected(within item.Ref, key string) string {
	view, err := c.View()
	if err != nil || view.Item.Key() != within.Key() {
		return ""
	}
	return view.Selection[key]
}

// Select opens an item in the caller's view, if it is not open, and selects
// something in it. An empty value clears the key. The zero Ref is the page
// with nothing open.
func (c *Call) Select(within item.Ref, key, value string) error {
	view, err := c.View()
	if err != nil {
		return err
	}
	if view.Item.Key() != within.Key() {
		page, _ := c.Catalog().PageFor(within.Kind)
		view = View{Page: cmp.Or(page.ID, view.Page), Item: within}
	}
	selection := map[string]string{}
	maps.Copy(selection, view.Selection)
	if selection[key] = value; value == "" {
		delete(selection, key)
	}
	view.Selection = selection
	return c.Show(view)
}

// Show replaces the caller's view. Its page, if it has one, follows.
func (c *Call) Show(view View) error {
	// Reading it first proves that the view is the caller's own.
	if _, err := c.View(); err != nil {
		return err
	}
	state, err := json.Marshal(view)
	if err != nil {
		return err
	}
	c.view, c.viewChanged = &view, true
	row := store.View{ID: c.viewID(), User: c.Actor.User, Tab: c.Actor.Tab != "", State: state, Updated: c.Now}
	c.asides = append(c.asides, func(tx *store.Tx) error { return tx.PutView(c.Project.ID, row) })
	return nil
}

// Locate returns the view at a page's id or path, with an item open if one of
// the pages there opens an item with that id. It reports false if there is no
// such page for the caller.
func (c *Call) Locate(place, id string) (View, bool, error) {
	var view View
	for _, page := range c.Catalog().Pages() {
		named := lenient.Fold(page.ID) == lenient.Fold(place) || page.Path == place
		if !named || !page.OpenTo(c.Actor.Role) {
			continue
		}
		view.Page = cmp.Or(view.Page, page.ID)
		for _, kind := range append([]string{page.Kind}, page.Also...) {
			summary, found, err := c.Items().Summary(item.Ref{Kind: kind, ID: id})
			if found || err != nil {
				return View{Page: page.ID, Item: summary.Ref}, true, err
			}
		}
	}
	return view, view.Page != "", nil
}

// A Link leads to an item's page.
type Link struct {
	Kind  string `json:"kind"`
	ID    string `json:"id"`
	Page  string `json:"page" doc:"The path of the page that opens it; empty if none does."`
	Title string `json:"title"`
	// Selection picks out a part of the page, such as one delivery of a shift.
	Selection map[string]string `json:"selection,omitempty"`
}

// Link returns a link to an item. One that the caller may not see keeps its id
// and leads nowhere.
func (c *Call) Link(ref item.Ref) (Link, error) {
	summary, found, err := c.Items().Summary(ref)
	if !found {
		return Link{Kind: ref.Kind, ID: ref.ID}, err
	}
	return c.LinkTo(summary), nil
}

// LinkTo returns a link to an item that has been read.
func (c *Call) LinkTo(summary item.Summary) Link {
	page, _ := c.Catalog().PageFor(summary.Kind)
	return Link{Kind: summary.Kind, ID: summary.ID, Page: page.Path, Title: summary.Title}
}

// An Observation is what a tab found registered in its browser. It is kept
// apart from what is declared, and gives nothing any authority.
type Observation struct {
	Tools   []string `json:"tools" maxItems:"300"`
	Failure string   `json:"failure,omitempty" maxLength:"300" doc:"Why the tools could not be observed."`
}

func (c *Call) observationID() string { return c.viewID() + " observed" }

// Observed returns what the caller's tab last reported, or nil.
func (c *Call) Observed() (*Observation, error) {
	row, err := c.tx.View(c.Project.ID, c.observationID())
	if err != nil || row.User != c.Actor.User {
		if errors.Is(err, store.ErrNotFound) {
			err = nil
		}
		return nil, err
	}
	var observed Observation
	return &observed, json.Unmarshal(row.State, &observed)
}

// Observe stores what the caller's tab reports.
func (c *Call) Observe(observed Observation) error {
	if _, err := c.View(); err != nil {
		return err
	}
	state, err := json.Marshal(observed)
	row := store.View{ID: c.observationID(), User: c.Actor.User, State: state, Updated: c.Now}
	c.asides = append(c.asides, func(tx *store.Tx) error { return tx.PutView(c.Project.ID, row) })
	return err
}
