package lookahead

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/works"
	"github.com/holdpoint/holdpoint/internal/store"
)

// parties matches the names that people type to the project's members and
// companies. A name that matches nobody is kept as typed: an inspector or a
// supplier need not have an account.
type parties struct {
	members   []store.Member
	companies []store.Company
}

func loadParties(c *action.Call) (parties, error) {
	members, err := c.Members()
	if err != nil {
		return parties{}, err
	}
	companies, err := c.Companies()
	return parties{members, companies}, err
}

func sameName(a, b string) bool { return table.Fold(a) != "" && table.Fold(a) == table.Fold(b) }

func (p parties) company(text string) store.Company {
	for _, company := range p.companies {
		if sameName(text, company.ID) || sameName(text, company.Name) {
			return company
		}
	}
	return store.Company{Name: text}
}

// member prefers an id to a name, and takes a name only if one member has it.
func (p parties) member(text string) store.Member {
	var named []store.Member
	for _, member := range p.members {
		if member.User == text {
			return member
		}
		if sameName(text, member.User) || sameName(text, member.Name) {
			named = append(named, member)
		}
	}
	if len(named) == 1 {
		return named[0]
	}
	company := p.company(text)
	return store.Member{Name: cmp.Or(company.Name, text), Company: company.ID}
}

// audienceOf admits the project's insiders and one company's subcontractors.
func audienceOf(company string) access.Audience {
	if company == "" {
		return access.Audience{}
	}
	return access.Audience{Companies: []string{company}}
}

func isOutsider(c *action.Call) bool { return c.Actor.Role == access.Subcontractor }

func init() { action.Subscribe(Module, claimForCompany) }

// claimForCompany gives a company the work that was entered under its name before
// it joined, so that its subcontractors see it.
func claimForCompany(c *action.Call, company works.CompanyNamed) error {
	isNamed := func(name string) bool { return sameName(name, company.Name) || sameName(name, company.ID) }
	packages, packagesErr := Packages.List(c, item.Query{})
	constraints, constraintsErr := Constraints.List(c, item.Query{Statuses: []string{statusOpen}})
	commitments, commitmentsErr := Commitments.List(c, item.Query{Statuses: []string{drafted, promised}})
	if err := cmp.Or(packagesErr, constraintsErr, commitmentsErr); err != nil {
		return err
	}
	claimed := map[string]bool{}
	for _, p := range packages {
		if p.Body.CompanyID == "" && isNamed(p.Body.Plan.Company) {
			claimed[p.ID] = true
			p.Body.CompanyID = company.ID
			p.Save()
		}
	}
	for _, k := range constraints {
		if k.Body.OwnerUser == "" && k.Body.OwnerCompany == "" && isNamed(k.Body.Owner) {
			k.Body.OwnerCompany = company.ID
			k.Save()
		}
	}
	for _, m := range commitments {
		if claimed[m.Body.Package] {
			m.Body.CompanyID = company.ID
			m.Save()
		}
	}
	return nil
}
