package decision

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/site/changes"
)

func init() {
	Module.Provide(action.Inbox(needs))
	Module.Provide(action.Overview(overview))
	Module.Provide(changes.Source(concerning))
}

func linkTo(c *action.Call, d *record) action.Link {
	return c.LinkTo(item.Summary{Meta: d.Meta, Header: d.Body.Header()})
}

// needs lists what waits for a person short of an approval, which the core lists.
func needs(c *action.Call) ([]action.Need, error) {
	open, err := inPhases(c, OptionsAvailable, ReadyForApproval)
	var waiting []action.Need
	for _, d := range open {
		need := action.Need{Kind: decisions.Name, ID: d.ID, Link: linkTo(c, d), Since: d.Updated}
		signOffs, err := d.Body.signOffsFor(c)
		if err != nil {
			return nil, err
		}
		yours := slices.IndexFunc(signOffs, func(v SignOffView) bool {
			return v.Status != signOffGiven && (v.Yours || c.Actor.Role == access.Manager)
		})
		switch {
		case yours >= 0:
			need.Text = d.ID + " waits for the " + signOffs[yours].Kind + "'s sign-off"
		case d.Body.Selected == "" && c.Actor.Role == access.Manager && slices.ContainsFunc(d.Body.Options, Option.selectable):
			need.Text = "Select an option for " + d.ID
		default:
			continue
		}
		waiting = append(waiting, need)
	}
	return waiting, err
}

func overview(c *action.Call) ([]action.Tile, error) {
	all, err := decisions.List(c, item.Query{})
	if err != nil {
		return nil, err
	}
	exposure := decimal.Zero
	var open, priced, unpriced int
	for _, d := range all {
		isOpen := slices.Contains(unsettled, d.Body.Phase())
		if isOpen {
			open++
		}
		if unsigned := d.Body.Signing != "" && d.Body.Signing != changes.Executed; !isOpen && !unsigned {
			continue
		}
		if amount, ok := d.Body.exposure(c); ok {
			exposure, priced = exposure.Add(amount), priced+1
		} else {
			unpriced++
		}
	}
	tiles := []action.Tile{{Label: "Open decisions", Value: strconv.Itoa(open), Page: pageID, Alert: open > 0}}
	switch {
	case unpriced > 0:
		tiles[0].Detail = fmt.Sprintf("%d without options", unpriced)
	case len(all) > open:
		tiles[0].Detail = fmt.Sprintf("%d decided", len(all)-open)
	}
	if priced > 0 {
		tiles = append(tiles, action.Tile{Label: "Exposure", Value: exposure.StringFixed(2), Format: "money", Detail: "undecided or unsigned", Page: pageID})
	}
	return tiles, nil
}

// exposure is the selected option's price, or until there is one, the dearest's.
func (d Decision) exposure(c *action.Call) (decimal.Decimal, bool) {
	if chosen, ok := d.chosen(); ok {
		return priceFor(c, chosen.Price).Total, true
	}
	var totals []decimal.Decimal
	for _, option := range d.Options {
		if option.Rejection == nil {
			totals = append(totals, priceFor(c, option.Assessment.Price).Total)
		}
	}
	if len(totals) == 0 {
		return decimal.Zero, false
	}
	return decimal.Max(totals[0], totals[1:]...), true
}

func concerning(c *action.Call, query changes.Query) ([]changes.Entry, error) {
	all, err := decisions.List(c, item.Query{})
	var entries []changes.Entry
	for _, d := range all {
		named := slices.ContainsFunc(d.Body.elementGUIDs(), func(guid string) bool { return slices.Contains(query.Elements, guid) })
		if !named && (query.System == "" || query.System != d.Body.Element.System) {
			continue
		}
		entry := changes.Entry{Link: linkTo(c, d), Phase: string(d.Body.Phase()), Approved: d.Body.Approved}
		if !d.Body.Approved.IsZero() {
			entry.Outcome = d.Body.selected().Title
		}
		entries = append(entries, entry)
	}
	return entries, err
}
