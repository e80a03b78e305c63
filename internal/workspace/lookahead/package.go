package lookahead

import (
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
		return Made{}, refusal.New(refusal.InvalidInput, "There is already a package %s.", twin.ID).
			Then("Choose another id, or leave it out.")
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
