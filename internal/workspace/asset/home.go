package asset

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/capability"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

func init() {
	Module.Provide(action.Inbox(needs))
	Module.Provide(action.Overview(overview))
	Module.Provide(action.Searcher(searchAssets))
	Module.Provide(capability.Companion(companion))
}

// needs lists a person's own cases and, for those who run the building, the
// cases that nobody has and the work that waits for a check.
func needs(c *action.Call) ([]action.Need, error) {
	cases, casesErr := Cases.List(c, item.Query{Statuses: stillOpen})
	done, ordersErr := c.Items().Summaries(Orders.Name, item.Query{Statuses: []string{complete}})
	operates := c.Actor.Role.Among(access.Operator)
	var list []action.Need
	for _, k := range cases {
		text := k.Body.Title
		switch assignee := k.Body.Assignee.User; {
		case assignee == "" && operates:
			text = "Unassigned: " + text
		case assignee != c.Actor.User:
			continue
		}
		if letters := k.Body.Letters; len(letters) > 0 && letters[len(letters)-1].State == failed {
			text = "The customer update was not sent: " + k.Body.Title
		}
		link := action.Link{Kind: k.Kind, ID: k.ID, Page: path, Title: k.Body.Title}
		list = append(list, action.Need{Kind: Cases.Name, ID: k.ID, Text: text, Link: link, Since: k.Created, Due: k.Body.Due})
	}
	for _, order := range done {
		if operates {
			list = append(list, action.Need{
				Kind:  Orders.Name,
				ID:    order.ID,
				Text:  "Check and close: " + order.Title,
				Link:  c.LinkTo(order),
				Since: order.Updated,
			})
		}
	}
	return list, cmp.Or(casesErr, ordersErr)
}

func overview(c *action.Call) ([]action.Tile, error) {
	anyAsset, assetsErr := c.Items().Summaries(Assets.Name, item.Query{Limit: 1})
	cases, casesErr := Cases.List(c, item.Query{Statuses: stillOpen})
	orders, ordersErr := c.Items().Summaries(Orders.Name, item.Query{Statuses: outstandingStates})
	if err := cmp.Or(assetsErr, casesErr, ordersErr); err != nil || len(anyAsset) == 0 {
		return nil, err
	}
	tile := action.Tile{Label: "Open equipment cases", Value: strconv.Itoa(len(cases)), Page: path}
	tile.Detail = fmt.Sprintf("Work orders outstanding: %d", len(orders))
	if late := slices.DeleteFunc(cases, func(k *caseItem) bool { return !overdue(c, k.Body) }); len(late) > 0 {
		tile.Detail, tile.Alert = fmt.Sprintf("%d overdue", len(late)), true
	}
	return []action.Tile{tile}, nil
}

// searchAssets finds assets by what the core's search of ids and tags does not see.
func searchAssets(c *action.Call, query string, limit int) ([]action.Link, error) {
	words := search{Text: query}
	found, err := findAssets(c, words)
	var links []action.Link
	for _, a := range found {
		if len(links) < limit && !words.matches(a.ID, a.Body.Tag) {
			links = append(links, action.Link{Kind: a.Kind, ID: a.ID, Page: path, Title: a.Body.label()})
		}
	}
	return links, err
}

// companion picks what to open when an agent names a page and no item: the
// asset of the case or work order that it comes from, that asset's latest case,
// or else the case that is due first.
func companion(c *action.Call, from item.Ref, page string) (string, error) {
	if page != casePage && page != inspectorPage {
		return "", nil
	}
	summary, _, err := c.Items().Summary(from)
	if err != nil {
		return "", err
	}
	var asset string
	switch from.Kind {
	case Assets.Name:
		asset = summary.ID
	case Cases.Name, Orders.Name:
		asset = summary.Parent
	}
	if asset != "" && page == inspectorPage {
		return asset, nil
	}
	cases, err := Cases.List(c, item.Query{Parent: asset})
	if err != nil || len(cases) == 0 && asset == "" {
		return "", err
	}
	if len(cases) == 0 {
		return "", refusal.New(refusal.NotFound, "%s has had no case.", asset).
			Then("Name a case as item, or open one from the page %s.", registerPage)
	}
	first := slices.MinFunc(cases, func(a, b *caseItem) int {
		return byUrgency(a.Body.Status == open, b.Body.Status == open, a.Body.Due, b.Body.Due)
	})
	if page == inspectorPage {
		return first.Body.Asset, nil
	}
	return first.ID, nil
}
