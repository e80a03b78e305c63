package project

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/works"
	"github.com/holdpoint/holdpoint/internal/store"
)

func init() {
	action.Define(Module, forManagers("save_company", "Add a company to the project, or rename one.", action.Edits), saveCompany)
}

type companyInput struct {
	Company string `json:"company,omitempty" maxLength:"60" doc:"The id of the one to rename."`
	Name    string `json:"name" minLength:"1" maxLength:"120"`
}

func saveCompany(c *action.Call, in companyInput) (store.Company, error) {
	company := store.Company{ID: in.Company, Name: strings.TrimSpace(in.Name)}
	companies, err := c.Companies()
	if err != nil {
		return company, err
	}
	if company.Name == "" {
		return company, refusal.New(refusal.InvalidInput, "name: a company needs one.")
	}
	for _, other := range companies {
		if other.ID != company.ID && strings.EqualFold(other.Name, company.Name) {
			return company, refusal.New(refusal.InvalidInput, "name: the project has a company %q already.", other.Name)
		}
	}
	if company.ID == "" {
		company.ID, err = freeID(slug(company.Name, "company"), func(id string) (bool, error) { return hasCompany(companies, id), nil })
	} else {
		err = requireCompany(c, company.ID)
	}
	if err != nil {
		return company, err
	}
	c.Defer(func(tx *store.Tx) error { return tx.PutCompany(c.Project.ID, company) })
	return company, action.Emit(c, works.CompanyNamed{ID: company.ID, Name: company.Name})
}

func hasCompany(companies []store.Company, id string) bool {
	return slices.ContainsFunc(companies, func(company store.Company) bool { return company.ID == id })
}

func requireCompany(c *action.Call, id string) error {
	companies, err := c.Companies()
	if err == nil && !hasCompany(companies, id) {
		return refusal.New(refusal.NotFound, "company: the project has none with the id %q.", id).Then("Add the company first.")
	}
	return err
}
