package lookahead

import (
	"cmp"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// This is the Lookahead's side of package works.
func init() {
	Module.Provide(works.Provider{Packages: sharePackages, Deliver: takeDelivery})
	action.Subscribe(Module, placeHold)
	action.Subscribe(Module, liftHold)
}

func sharePackages(c *action.Call, query works.Query) ([]works.Package, error) {
	s, err := siteNow(c)
	if err != nil {
		return nil, err
	}
	listing := item.Query{Statuses: []string{statusPlanned, statusReleased}}
	if query.ReleasedOnly {
		listing.Statuses = []string{statusReleased}
	}
	packages, err := Packages.List(c, listing)
	among := func(names []string, name string) bool {
		return len(names) == 0 || slices.ContainsFunc(names, func(wanted string) bool { return readiness.Key(wanted) == readiness.Key(name) })
	}
	var shared []works.Package
	for _, p := range packages {
		if !among(query.IDs, p.ID) || !among(query.Activities, p.Body.Plan.Activity) {
			continue
		}
		if one := s.share(s.judge(p)); one.Released || !query.ReleasedOnly {
			shared = append(shared, one)
		}
	}
	return shared, err
}

func (s *site) share(st *standing) works.Package {
	plan := st.plan
	shared := works.Package{
		ID: plan.ID, Title: plan.Title, Location: plan.Location, Trade: plan.Trade, Activity: plan.Activity,
		Company: plan.Company, CompanyID: st.item.Body.CompanyID, Drawings: plan.Drawings, Submittals: plan.Submittals, State: st.verdict.State,
		Released: s.permission(st.item).State == permissionReleased, Start: plan.Start, Finish: plan.Finish,
	}
	for _, supply := range st.gate.Supplies(&plan) {
		order := supply.Latest
		shared.Deliveries = append(shared.Deliveries, works.Delivery{
			Order: order.Number, Item: order.Title, Supplier: order.By, Unit: order.Goods.Unit,
			Needed: supply.Needed, Usable: supply.Usable, Promised: order.Goods.Promised, Complete: supply.Complete,
		})
	}
	return shared
}

func findHold(c *action.Call, origin item.Ref, key string) (*item.Item[Constraint], error) {
	open, err := Constraints.List(c, item.Query{Parent: origin.ID, Statuses: []string{statusOpen}})
	for _, k := range open {
		if k.Body.Origin == origin && k.Body.HoldKey == key {
			return k, nil
		}
	}
	return nil, err
}

func placeHold(c *action.Call, hold works.Hold) error {
	var scopes []readiness.Scope
	for _, id := range tidyList(hold.Packages) {
		scopes = append(scopes, readiness.Scope("package:"+id))
	}
	for _, code := range tidyList(hold.Activities) {
		scopes = append(scopes, readiness.Scope("activity:"+code))
	}
	if len(scopes) == 0 {
		return liftHold(c, works.Lift{Origin: hold.Origin, Key: hold.Key, Why: "It no longer touches any work."})
	}
	people, err := loadParties(c)
	if err != nil {
		return err
	}
	open, err := findHold(c, hold.Origin, hold.Key)
	if err != nil {
		return err
	}
	constraint := Constraint{Origin: hold.Origin, HoldKey: hold.Key}
	if open != nil {
		constraint = open.Body
	}
	constraint.Title, constraint.Kind, constraint.Scopes, constraint.Blocking = hold.Title, hold.Kind, scopes, !hold.Advisory
	if constraint.NeededBy = firstTime(hold.NeededBy, constraint.NeededBy); constraint.NeededBy.IsZero() {
		if constraint.NeededBy, err = firstStart(c, hold); err != nil {
			return err
		}
	}
	constraint.setOwner(people.member(cmp.Or(hold.Owner, constraint.OwnerUser, constraint.Owner, c.Actor.User)))
	if open == nil {
		_, err = logConstraint(c, constraint)
	} else if digest.Short(constraint) != digest.Short(open.Body) {
		open.Body = constraint
		open.Save()
	}
	return err
}

// firstStart is when a hold with no date of its own begins to cost time.
func firstStart(c *action.Call, hold works.Hold) (first time.Time, err error) {
	for _, query := range []works.Query{{IDs: hold.Packages}, {Activities: hold.Activities}} {
		if len(query.IDs)+len(query.Activities) == 0 {
			continue
		}
		held, err := sharePackages(c, query)
		if err != nil {
			return first, err
		}
		for _, p := range held {
			if p.State != readiness.Accepted && !p.Start.IsZero() && (first.IsZero() || p.Start.Before(first)) {
				first = p.Start
			}
		}
	}
	return first, nil
}

func liftHold(c *action.Call, lift works.Lift) error {
	open, err := findHold(c, lift.Origin, lift.Key)
	if open != nil {
		resolve(c, open, lift.Origin.ID, lift.Why)
	}
	return err
}
