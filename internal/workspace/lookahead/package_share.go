package lookahead

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func init() {
	Module.Provide(works.Provider{Packages: sharePackages, Deliver: takeDelivery})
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
		ID:         plan.ID,
		Title:      plan.Title,
		Location:   plan.Location,
		Trade:      plan.Trade,
		Activity:   plan.Activity,
		Company:    plan.Company,
		CompanyID:  st.item.Body.CompanyID,
		Drawings:   plan.Drawings,
		Submittals: plan.Submittals,
		State:      st.verdict.State,
		Released:   s.permission(st.item).State == permissionReleased,
		Start:      plan.Start,
		Finish:     plan.Finish,
	}
	for _, supply := range st.gate.Supplies(&plan) {
		order := supply.Latest
		shared.Deliveries = append(shared.Deliveries, works.Delivery{
			Order: order.Number, Item: order.Title, Supplier: order.By, Unit: order.Goods.Unit,
			Needed: supply.Needed, Usable: supply.Usable, Promised: supply.Promised, Complete: supply.Complete,
		})
	}
	return shared
}
