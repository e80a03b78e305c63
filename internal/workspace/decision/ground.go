package decision

import (
	"fmt"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/site/drawings"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// ground is everything in the project against which one decision is judged.
type ground struct {
	pricing
	call  *action.Call // with every item in sight
	id    string
	issue Issue

	set      *models.Set // nil for a sketch
	sheet    string      // what the sketch was traced over, if anything
	underlay *drawings.Underlay
	scene    *route.Scene
	// noScene says why routes cannot be checked, if they cannot.
	noScene *refusal.Refusal
}

func survey(c *action.Call, d *record) (*ground, error) {
	terms, err := pricingOf(c, d.Body)
	if err != nil {
		return nil, err
	}
	g := &ground{pricing: terms, call: c.Unscoped(), id: d.ID, issue: d.Body.Issue}
	if g.underlay, err = drawings.UnderlayOf(g.call, g.issue.Sheet); err != nil {
		return nil, err
	}
	if g.issue.Element.GUID == "" {
		g.noScene = refusal.New(refusal.PreconditionFailed, "%s names no duct, pipe or tray, so no route can be checked.", d.ID).
			Then("Give configure_decision_context an element or a sketch, or offer options that have no route.")
		return g, nil
	}
	conditions := route.Conditions{Against: d.Body.elementGUIDs()[1:], Settings: g.issue.Settings}
	for _, constraint := range d.Body.Constraints {
		conditions.KeepOuts = append(conditions.KeepOuts, constraint.KeepOut)
	}
	var site *route.Site
	if g.issue.Sketch != nil {
		site = route.NewSite(g.issue.Sketch.model())
		if g.sheet, err = sheetStamp(g.call, g.issue.Sheet); err != nil {
			return nil, err
		}
	} else {
		if g.set, err = models.Current(g.call); err != nil {
			return nil, err
		}
		if conditions.Approved, err = approvedRoutes(g.call, d.ID); err != nil {
			return nil, err
		}
		site = siteOf(g.set)
	}
	scene, problem := route.NewScene(site, g.issue.Element.GUID, conditions)
	if g.scene = scene; problem != nil {
		g.noScene = refusal.New(refusal.PreconditionFailed, "No route can be checked for %s: %v.", g.issue.Element.Name, problem).
			Then("Tie the decision to a duct, pipe or tray with configure_decision_context, or offer options that have no route.")
	}
	return g, nil
}

// sheetStamp changes when a drawing is revised or scaled again.
func sheetStamp(c *action.Call, id string) (string, error) {
	sheet, err := drawings.Sheets.Find(c, id)
	if sheet == nil {
		return "", err
	}
	latest := sheet.Body.Latest()
	if latest.Scale == nil {
		return latest.Picture, nil
	}
	return fmt.Sprint(latest.Picture, latest.Scale.MetresPerUnit), nil
}

// approvedRoutes are other decisions' routes that the models do not show yet.
func approvedRoutes(c *action.Call, except string) ([]route.Approved, error) {
	others, err := inPhases(c, Approved, ChangeOrderDrafted)
	var routes []route.Approved
	for _, other := range others {
		d, option := other.Body, other.Body.selected()
		built := d.Built != nil && (d.Built.Status == route.FixMade || d.Built.Status == route.FixDifferent)
		if other.ID != except && d.Sketch == nil && !built && option != nil && option.Assessment.Report != nil {
			routes = append(routes, option.Assessment.Report.Approved(other.ID, "the route approved in "+other.ID))
		}
	}
	return routes, err
}
