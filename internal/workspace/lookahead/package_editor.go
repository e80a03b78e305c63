package lookahead

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
)

// A packageEditor makes and changes packages, by hand or in bulk, under the same rules.
type packageEditor struct {
	c       *action.Call
	site    *site
	parties parties
	all     []*item.Item[Package]
	byKey   map[string]*item.Item[Package]
}

func newPackageEditor(c *action.Call) (e *packageEditor, err error) {
	e = &packageEditor{c: c, byKey: map[string]*item.Item[Package]{}}
	if e.site, err = siteNow(c); err != nil {
		return nil, err
	}
	if e.parties, err = loadParties(c); err != nil {
		return nil, err
	}
	e.all, err = Packages.List(c.Unscoped(), item.Query{})
	for _, p := range e.all {
		e.byKey[readiness.Key(p.ID)] = p
	}
	return e, err
}

func (e *packageEditor) create(id string) (p *item.Item[Package], err error) {
	if id == "" {
		p, err = Packages.Create(e.c, Package{})
	} else {
		p, err = Packages.CreateAs(e.c, id, Package{})
	}
	if err != nil {
		return nil, err
	}
	p.Body.Plan.ID = p.ID
	e.all = append(e.all, p)
	e.byKey[readiness.Key(p.ID)] = p
	return p, nil
}

func (e *packageEditor) edit(p *item.Item[Package], in packageFields) error {
	plan := &p.Body.Plan
	assign(&plan.Title, in.Title)
	assign(&plan.Location, in.Location)
	assign(&plan.Trade, in.Trade)
	if in.Company != nil {
		e.setCompany(p, *in.Company)
	}
	assign(&plan.Activity, in.Activity)
	assign(&plan.Inspections, in.Inspections)
	assign(&plan.Submittals, in.Submittals)
	assign(&plan.Predecessors, in.Predecessors)
	assign(&p.Body.Rate, in.Rate)
	if in.Drawings != nil {
		plan.Drawings = nil
		for _, drawing := range tidyList(*in.Drawings) {
			plan.Drawings = append(plan.Drawings, register.ParseDrawing(drawing))
		}
	}
	if err := e.editDates(p, in); err != nil {
		return err
	}
	e.settle(p)
	for _, id := range plan.Predecessors {
		if in.Predecessors != nil && e.byKey[readiness.Key(id)] == nil {
			return refusal.New(refusal.NotFound, "predecessors: there is no package %s.", id).
				Then("Add it first, or leave it out.")
		}
	}
	return e.refuseCycle()
}

// setCompany drops the rate when the work passes to another company, which must
// not learn the price of the one before. The name that the package has already
// changes nothing, even if its company has since been renamed.
func (e *packageEditor) setCompany(p *item.Item[Package], name string) {
	body, company := &p.Body, e.parties.company(name)
	if company.ID == "" && sameName(name, body.Plan.Company) {
		return
	}
	stays := sameName(company.Name, body.Plan.Company) || company.ID != "" && company.ID == body.CompanyID
	if body.Plan.Company != "" && !stays {
		body.Rate = ""
	}
	body.Plan.Company, body.CompanyID = company.Name, company.ID
}

// editDates sets a package's own dates once. After that they are its baseline.
func (e *packageEditor) editDates(p *item.Item[Package], in packageFields) error {
	plan, dates := &p.Body.Plan, dateReader{c: e.c}
	start, finish := plan.Start, plan.Finish
	if in.Start != nil {
		start = dates.read("start", *in.Start)
	}
	if in.Finish != nil {
		finish = dates.read("finish", *in.Finish)
	}
	switch {
	case dates.err != nil:
		return dates.err
	case !finish.IsZero() && (start.IsZero() || finish.Before(start)):
		return refusal.New(refusal.InvalidInput, "finish: it needs a start on or before it.")
	case !plan.Start.IsZero() && (!start.Equal(plan.Start) || !finish.Equal(plan.Finish)):
		return refusal.New(refusal.RuleBroken, "%s was planned for %s, and a baseline never moves.", p.ID, dayInWords(e.c, plan.Start)).
			Then("Change its forecast with propose_forecast.")
	}
	plan.Start, plan.Finish = start, finish
	return nil
}

// settle saves a package with its drawings pinned: a reference with no revision
// could never show that the drawing had changed.
func (e *packageEditor) settle(p *item.Item[Package]) {
	plan := &p.Body.Plan
	plan.Inspections = tidyList(plan.Inspections)
	plan.Submittals = tidyList(plan.Submittals)
	plan.Predecessors = tidyList(plan.Predecessors)
	for i, id := range plan.Predecessors {
		if known := e.byKey[readiness.Key(id)]; known != nil {
			plan.Predecessors[i] = known.ID
		}
	}
	for i, drawing := range plan.Drawings {
		if drawing.Revision != "" {
			continue
		}
		gate := e.site.gateAround(&readiness.Record{Kind: readiness.Drawing, Number: drawing.Number})
		if current, _ := gate.Current(drawing.Number); current != nil {
			plan.Drawings[i].Revision = current.Revision
		}
	}
	p.Save()
}

func tidyList(names []string) []string {
	var tidy []string
	for _, name := range names {
		key := readiness.Key(name)
		if key != "" && !slices.ContainsFunc(tidy, func(kept string) bool { return readiness.Key(kept) == key }) {
			tidy = append(tidy, strings.TrimSpace(name))
		}
	}
	return tidy
}

func (e *packageEditor) refuseCycle() error {
	plans := make([]readiness.Package, len(e.all))
	for i, p := range e.all {
		plans[i] = p.Body.Plan
	}
	if loop := readiness.FindCycle(plans); loop != nil {
		return refusal.New(refusal.RuleBroken, "The predecessors would form a loop, each waiting for the next: %s.", strings.Join(loop, " → ")).
			Then("Take one of those links out.").WithDetails(map[string][]string{"loop": loop})
	}
	return nil
}
