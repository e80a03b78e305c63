package project

import (
	"errors"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

func init() {
	action.Define(Module, forManagers("save_company", "Add a company to the project, or rename one.", action.Edits), saveCompany)
	action.Define(Module, forManagers("update_member", "Change a member's role or company.", action.Edits), updateMember)
	action.Define(Module, forManagers("remove_member",
		"End a member's access at once, with their agents' tokens and their invitations.", action.Replaces), removeMember)
}

func forManagers(name, description string, effect action.Effect) action.Spec {
	return action.Spec{
		Name:        name,
		Description: description,
		Effect:      effect,
		Person:      true,
		Roles:       []access.Role{access.Manager},
		Pages:       []string{settingsPage},
	}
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
	c.Defer(func(tx *store.Tx) error { return tx.PutCompany(c.Project.ID, company) })
	return company, err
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

// A Place is where somebody stands in a project.
type Place struct {
	Role    access.Role `json:"role" enum:"manager,superintendent,engineer,operator,owner,subcontractor,viewer"`
	Company string      `json:"company" maxLength:"60" doc:"A company's id."`
}

type memberInput struct {
	User string `json:"user" maxLength:"60"`
}

type updateMemberInput struct {
	User string `json:"user" maxLength:"60"`
	Place
}

func findMember(c *action.Call, user string) (store.Member, error) {
	member, err := c.Snapshot().Member(c.Project.ID, user)
	if errors.Is(err, store.ErrNotFound) {
		return member, refusal.New(refusal.NotFound, "%q is not a member of this project.", user)
	}
	return member, err
}

func updateMember(c *action.Call, in updateMemberInput) (store.Member, error) {
	member, err := findMember(c, in.User)
	if err != nil {
		return member, err
	}
	if err := requireCompany(c, in.Company); err != nil {
		return member, err
	}
	if err := passkey.Attest(c, passkey.Deed(c)); err != nil {
		return member, err
	}
	c.Note("%s was %s at %s.", member.Name, member.Role, member.Company)
	member.Role, member.Company = string(in.Role), in.Company
	c.Defer(func(tx *store.Tx) error {
		if err := tx.UpdateMember(c.Project.ID, member); err != nil {
			return err
		}
		return afterMembersChange(tx, c.Project.ID)
	})
	return member, nil
}

func removeMember(c *action.Call, in memberInput) (action.None, error) {
	member, err := findMember(c, in.User)
	if err != nil {
		return action.None{}, err
	}
	c.Note("Removed %s, who was %s at %s.", member.Name, member.Role, member.Company)
	c.Defer(func(tx *store.Tx) error {
		if err := tx.RemoveMember(c.Project.ID, member.User, c.Now); err != nil {
			return err
		}
		return afterMembersChange(tx, c.Project.ID)
	})
	return action.None{}, nil
}

// afterMembersChange runs under the project's lock, so that two managers cannot
// each remove the other. It has live connections and parked calls look again.
func afterMembersChange(tx *store.Tx, project string) error {
	members, err := tx.Members(project)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(members, func(m store.Member) bool { return m.Role == string(access.Manager) }) {
		return refusal.New(refusal.RuleBroken, "The project would be left with no manager.").Then("Make someone else a manager first.")
	}
	tx.Announce(store.Signal{Project: project})
	return nil
}
