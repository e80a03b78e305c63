package lookahead

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/memo"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/works"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Constraint is something that must be cleared, with who must clear it.
type Constraint struct {
	readiness.Constraint
	OwnerUser    string `json:"owner_user,omitempty"`
	OwnerCompany string `json:"owner_company,omitempty"`
	Evidence     string `json:"evidence,omitempty"`

	Acknowledged   time.Time `json:"acknowledged,omitzero"`
	AcknowledgedBy string    `json:"acknowledged_by,omitempty"`
	ResolvedBy     string    `json:"resolved_by,omitempty"`
	Resolution     string    `json:"resolution,omitempty"`

	Origin   item.Ref `json:"origin,omitzero"` // the item of another workspace that raised it
	HoldKey  string   `json:"hold_key,omitempty"`
	Source   string   `json:"source,omitempty"`
	Imported []string `json:"imported,omitempty"`
}

const (
	statusOpen     = "open"
	statusResolved = "resolved"
)

// Header files a constraint under its origin, and shows it to its owner's company.
// Other subcontractors learn of it through the packages that it covers.
func (k Constraint) Header() item.Header {
	header := item.Header{Title: k.Title, Status: statusOpen, Parent: k.Origin.ID, Audience: audienceOf(k.OwnerCompany)}
	if !k.Resolved.IsZero() {
		header.Status = statusResolved
	}
	return header
}

func (k *Constraint) setOwner(owner store.Member) {
	if k.Owner != owner.Name {
		k.Acknowledged, k.AcknowledgedBy = time.Time{}, ""
	}
	k.Owner, k.OwnerUser, k.OwnerCompany = owner.Name, owner.User, owner.Company
}

func (k *Constraint) isOwnedBy(actor access.Actor) bool {
	return k.OwnerUser == actor.User || k.OwnerUser == "" && k.OwnerCompany != "" && k.OwnerCompany == actor.Company
}

// Constraints are the constraint log.
var Constraints = item.Kind[Constraint]{Name: works.ConstraintKind, Prefix: "CON"}

var allConstraints = memo.Cache[string, stamped[Constraint]]{Limit: cachedProjects}

func forGate(k *item.Item[Constraint]) readiness.Constraint {
	constraint := k.Body.Constraint
	constraint.ID = k.ID
	return constraint
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "raise_constraint",
		Description: "Add a constraint to the log, with its scope, owner and needed-by date.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       crews,
		Region:      "constraints",
	}, raiseConstraint)
	action.On(Module, Constraints, action.Spec{
		Name:        "update_constraint",
		Description: "Change an open constraint's scope, owner, dates or wording.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       superintendents,
		Region:      "constraints",
	}, whileOpen, updateConstraint)
	action.On(Module, Constraints, action.Spec{
		Name:        "acknowledge_constraint",
		Description: "As its owner, take on a constraint and promise a date.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       access.Contributors,
		Region:      "constraints",
	}, whileOpen, acknowledgeConstraint)
	action.On(Module, Constraints, action.Spec{
		Name:        "resolve_constraint",
		Description: "Clear a constraint, saying how.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       []access.Role{access.Superintendent, access.Engineer, access.Operator, access.Owner},
		Region:      "constraints",
	}, whileOpen, resolveConstraint)
}

func whileOpen(_ *action.Call, k *item.Item[Constraint]) string {
	if !k.Body.Resolved.IsZero() {
		return "The constraint is resolved."
	}
	return ""
}

type constraintInput struct {
	Title    string   `json:"title" minLength:"3" maxLength:"200" doc:"What stands in the way."`
	Kind     string   `json:"kind,omitempty" maxLength:"60" doc:"Such as design, submittal, material, labour, equipment, access, inspection or permit."`
	Scopes   []string `json:"scopes,omitempty" alias:"scope" maxItems:"100" doc:"Each is project, or package:, location:, trade:, drawing:, activity: or company: and a name."`
	Owner    string   `json:"owner" minLength:"1" maxLength:"200" doc:"Who must clear it: a member's id or name, a company, or an outsider's name."`
	NeededBy string   `json:"needed_by" alias:"due" minLength:"1" maxLength:"40" doc:"A day such as 2027-03-08."`
	Evidence string   `json:"evidence,omitempty" maxLength:"1000" doc:"What shows it, such as the id of a record or an observation."`
	Advisory bool     `json:"advisory,omitempty" doc:"Shows on its packages without blocking them."`
}

// fill checks the input and writes it into a constraint.
func (in constraintInput) fill(c *action.Call, k *Constraint) error {
	people, err := loadParties(c)
	if err != nil {
		return err
	}
	dates := dateReader{c: c}
	k.Title, k.Kind, k.Evidence, k.Blocking = in.Title, in.Kind, in.Evidence, !in.Advisory
	k.NeededBy = dates.read("needed_by", in.NeededBy)
	k.setOwner(people.member(in.Owner))
	k.Scopes, err = readScopes(c, in.Scopes, k.Scopes)
	return cmp.Or(dates.err, err)
}

// readScopes refuses a new scope that reaches nothing, since a misspelt one would
// block nothing in silence. A subcontractor can name only its own packages.
func readScopes(c *action.Call, given []string, standing []readiness.Scope) ([]readiness.Scope, error) {
	if len(given) == 0 {
		return nil, refusal.New(refusal.InvalidInput, "scopes: a constraint must say what it covers.").
			Then(`Send one such as "package:WP-001" or "project".`)
	}
	packages, err := Packages.List(c, item.Query{})
	if err != nil {
		return nil, err
	}
	var scopes []readiness.Scope
	for _, text := range given {
		scope, err := readiness.ParseScope(text)
		reaches := func(p *item.Item[Package]) bool { return scope.Covers(&p.Body.Plan) }
		switch {
		case err != nil:
			return nil, refusal.New(refusal.InvalidInput, "scopes: %v.", err)
		case isOutsider(c) && !strings.HasPrefix(string(scope), "package:"):
			return nil, refusal.New(refusal.Forbidden, "A subcontractor can raise a constraint only on its own packages.").
				Then("Name them as package:ID.")
		case scope != readiness.Project && !slices.Contains(standing, scope) && !slices.ContainsFunc(packages, reaches):
			return nil, refusal.New(refusal.InvalidInput, "scopes: %s covers no package that you can see.", scope).
				Then("Check its spelling against get_lookahead with detail.")
		}
		scopes = append(scopes, scope)
	}
	return scopes, nil
}

func raiseConstraint(c *action.Call, in constraintInput) (Made, error) {
	var constraint Constraint
	if err := in.fill(c, &constraint); err != nil {
		return Made{}, err
	}
	made, err := logConstraint(c, constraint)
	if err != nil {
		return Made{}, err
	}
	c.Note("Raised %s: %s", made.ID, in.Title)
	return Made{made.ID}, nil
}

func logConstraint(c *action.Call, constraint Constraint) (*item.Item[Constraint], error) {
	constraint.Raised, constraint.Learned = c.Now, c.Now
	return Constraints.Create(c, constraint)
}

func updateConstraint(c *action.Call, k *item.Item[Constraint], in constraintInput) (Made, error) {
	if err := refuseIfHeldElsewhere(k); err != nil {
		return Made{}, err
	}
	k.Save()
	return Made{k.ID}, in.fill(c, &k.Body)
}

// refuseIfHeldElsewhere keeps a hold that an open decision placed until that is settled.
func refuseIfHeldElsewhere(k *item.Item[Constraint]) error {
	if origin := k.Body.Origin; origin.Kind == "decision" {
		return refusal.New(refusal.RuleBroken, "%s stands as long as %s %s is open.", k.ID, origin.Kind, origin.ID).
			Then("Settle %s; the constraint then clears by itself.", origin.ID)
	}
	return nil
}

type acknowledgeInput struct {
	Promised string `json:"promised,omitempty" maxLength:"40" doc:"The day by which it will be cleared."`
}

// mayAcknowledge lets the superintendent answer for an owner who has no account.
func mayAcknowledge(actor access.Actor, k *Constraint) bool {
	return k.isOwnedBy(actor) || k.OwnerUser == "" && actor.Role.Among(superintendents...)
}

func mayResolve(actor access.Actor, k *Constraint) bool {
	return actor.Role.Among(superintendents...) || k.isOwnedBy(actor) && actor.Role != access.Subcontractor && actor.Role != access.Viewer
}

func acknowledgeConstraint(c *action.Call, k *item.Item[Constraint], in acknowledgeInput) (Made, error) {
	if !mayAcknowledge(c.Actor, &k.Body) {
		return Made{}, refusal.New(refusal.Forbidden, "%s is owned by %s.", k.ID, k.Body.Owner).
			Then("Ask them to acknowledge it, or change its owner.")
	}
	dates := dateReader{c: c}
	k.Body.Promised = firstTime(dates.read("promised", in.Promised), k.Body.Promised)
	if k.Body.Acknowledged.IsZero() {
		k.Body.Acknowledged, k.Body.AcknowledgedBy = c.Now, c.Actor.Name
	}
	k.Save()
	return Made{k.ID}, dates.err
}

func resolveConstraint(c *action.Call, k *item.Item[Constraint], in reasonInput) (Made, error) {
	if !mayResolve(c.Actor, &k.Body) {
		return Made{}, refusal.New(refusal.Forbidden, "%s is owned by %s.", k.ID, k.Body.Owner).
			Then("Ask them or the superintendent to clear it.")
	}
	if err := refuseIfHeldElsewhere(k); err != nil {
		return Made{}, err
	}
	resolve(c, k, c.Actor.Name, in.Reason)
	c.Note("Resolved %s: %s", k.ID, in.Reason)
	return Made{k.ID}, nil
}

func resolve(c *action.Call, k *item.Item[Constraint], by, how string) {
	k.Body.Resolved = c.Now
	k.Body.ResolvedLearned = c.Now
	k.Body.ResolvedBy = by
	k.Body.Resolution = how
	k.Save()
}
