package lookahead

import (
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/memo"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// A Package is a crew-sized piece of work.
type Package struct {
	Plan      readiness.Package `json:"plan"` // its dates, if it has any, are the baseline
	CompanyID string            `json:"company_id,omitempty"`
	Rate      string            `json:"rate,omitempty"`
	Forecast  *Span             `json:"forecast,omitempty"`
	Releases  []Release         `json:"releases,omitempty"`
	Archived  bool              `json:"archived,omitempty"`
	Imported  []string          `json:"imported,omitempty"` // the fingerprint of each row taken, so that none is taken twice
}

// A Span is a first and a last day.
type Span struct {
	Start  time.Time `json:"start"`
	Finish time.Time `json:"finish"`
}

// The statuses by which packages are listed. Readiness is not one: it is never stored.
const (
	statusPlanned  = "planned"
	statusReleased = "released"
	statusArchived = "archived"
)

// Header shows a package to its own company and to no other subcontractor.
func (p Package) Header() item.Header {
	header := item.Header{Title: p.Plan.Title, Status: statusPlanned, Audience: audienceOf(p.CompanyID)}
	if p.Archived {
		header.Status = statusArchived
	} else if n := len(p.Releases); n > 0 && p.Releases[n-1].Ended.IsZero() {
		header.Status = statusReleased
	}
	return header
}

// Packages are the work packages.
var Packages = item.Kind[Package]{Name: works.PackageKind, Prefix: "WP"}

var allPackages = memo.Cache[string, stamped[Package]]{Limit: cachedProjects}

func init() {
	action.Define(Module, action.Spec{
		Name:         "add_package",
		Description:  "Add a work package: a crew-sized piece of work with its location, trade, schedule activity, drawings and required inspections. Only a person can change it afterwards.",
		Effect:       action.Adds,
		Roles:        planners,
		Pages:        onBoard,
		Confidential: true,
	}, addPackage)
	action.On(Module, Packages, action.Spec{
		Name:         "update_package",
		Description:  "Change what a package is or needs, such as the drawing revision that it is planned on. What is left out stays.",
		Effect:       action.Edits,
		Person:       true,
		Roles:        planners,
		Confidential: true,
	}, nil, updatePackage)
}

// packageFields are pointers so that an edit can tell "leave it" from "empty it".
type packageFields struct {
	Title        *string   `json:"title,omitempty" minLength:"1" maxLength:"200"`
	Location     *string   `json:"location,omitempty" maxLength:"200" doc:"A path such as Tower/L4/East."`
	Trade        *string   `json:"trade,omitempty" maxLength:"100"`
	Company      *string   `json:"company,omitempty" maxLength:"200" doc:"Its subcontractors will see the package."`
	Activity     *string   `json:"activity,omitempty" maxLength:"100" doc:"A schedule activity's id. It gives the dates unless start is set."`
	Drawings     *[]string `json:"drawings,omitempty" maxItems:"100" doc:"Each as S-301:B. With no revision, the current one is taken."`
	Inspections  *[]string `json:"inspections,omitempty" maxItems:"50" doc:"The types that must pass first, such as Rebar."`
	Submittals   *[]string `json:"submittals,omitempty" maxItems:"100" doc:"The numbers of those that must be approved first."`
	Predecessors *[]string `json:"predecessors,omitempty" maxItems:"200" doc:"The packages that must be accepted first."`
	Start        *string   `json:"start,omitempty" maxLength:"40" doc:"A day such as 2027-03-08."`
	Finish       *string   `json:"finish,omitempty" maxLength:"40"`
	Rate         *string   `json:"rate,omitempty" maxLength:"100" doc:"The company's price, which no other subcontractor sees."`
}

type addPackageInput struct {
	ID string `json:"id,omitempty" maxLength:"60" doc:"The next WP number if left out."`
	packageFields
}

// A Made names the item that a call created.
type Made struct {
	ID string `json:"id"`
}

func addPackage(c *action.Call, in addPackageInput) (Made, error) {
	if in.Title == nil {
		return Made{}, refusal.New(refusal.InvalidInput, "title: a package needs one.")
	}
	editor, err := newPackageEditor(c)
	if err != nil {
		return Made{}, err
	}
	if twin := editor.byKey[readiness.Key(in.ID)]; twin != nil {
		return Made{}, refusal.New(refusal.InvalidInput, "There is already a package %s.", twin.ID).Then("Choose another id, or leave it out.")
	}
	p, err := editor.create(register.ID(in.ID))
	if err != nil {
		return Made{}, err
	}
	c.About(p.Ref)
	return Made{p.ID}, editor.edit(p, in.packageFields)
}

type updatePackageInput struct {
	packageFields
	Archived *bool  `json:"archived,omitempty" doc:"Takes it off the board, or puts it back."`
	Reason   string `json:"reason,omitempty" maxLength:"1000"`
}

func updatePackage(c *action.Call, p *item.Item[Package], in updatePackageInput) (Made, error) {
	editor, err := newPackageEditor(c)
	if err != nil {
		return Made{}, err
	}
	assign(&p.Body.Archived, in.Archived)
	c.Note("%s", phrase.Join(": ", "Changed "+p.ID, in.Reason))
	return Made{p.ID}, editor.edit(p, in.packageFields)
}

func assign[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}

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
	e.all, e.byKey[readiness.Key(p.ID)] = append(e.all, p), p
	return p, nil
}

func (e *packageEditor) edit(p *item.Item[Package], in packageFields) error {
	plan := &p.Body.Plan
	assign(&plan.Title, in.Title)
	assign(&plan.Location, in.Location)
	assign(&plan.Trade, in.Trade)
	assign(&plan.Company, in.Company)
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
			return refusal.New(refusal.NotFound, "predecessors: there is no package %s.", id).Then("Add it first, or leave it out.")
		}
	}
	return e.refuseCycle()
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

// settle saves a package with its company found and its drawings pinned: a
// reference with no revision could never show that the drawing had changed.
func (e *packageEditor) settle(p *item.Item[Package]) {
	plan := &p.Body.Plan
	company := e.parties.company(plan.Company)
	plan.Company, p.Body.CompanyID = company.Name, company.ID
	plan.Inspections, plan.Submittals, plan.Predecessors = tidyList(plan.Inspections), tidyList(plan.Submittals), tidyList(plan.Predecessors)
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
