package project

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"golang.org/x/text/currency"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "create_project",
		Description: "Start an empty project, with you as its manager. For administrators, and those who manage a project already.",
		Effect:      action.Adds,
		Person:      true,
		Global:      true,
		Unlisted:    true,
	}, create)
	action.Define(Module, action.Spec{
		Name:        "update_project",
		Description: "Change the project's name, units, currency or time zone. Amounts are not converted.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       []access.Role{access.Manager},
		Pages:       []string{settingsPage},
	}, update)
}

// Settings are what a manager chooses for a project.
type Settings struct {
	Name     string `json:"name" minLength:"1" maxLength:"120"`
	Units    string `json:"units,omitempty" enum:"metric,imperial"`
	Currency string `json:"currency,omitempty" doc:"An ISO 4217 code, such as USD."`
	TimeZone string `json:"time_zone,omitempty" doc:"An IANA name, such as Europe/London."`
}

func (s Settings) applyTo(project *store.Project) error {
	project.Name = strings.TrimSpace(s.Name)
	project.Units = cmp.Or(s.Units, project.Units)
	project.Currency = strings.ToUpper(cmp.Or(s.Currency, project.Currency))
	project.TimeZone = cmp.Or(s.TimeZone, project.TimeZone)
	if project.Name == "" {
		return refusal.New(refusal.InvalidInput, "name: a project needs one.")
	}
	if _, err := currency.ParseISO(project.Currency); err != nil {
		return refusal.New(refusal.InvalidInput, "currency: %.20q is not a code such as USD or EUR.", s.Currency)
	}
	if _, err := time.LoadLocation(project.TimeZone); err != nil || project.TimeZone == "Local" {
		return refusal.New(refusal.InvalidInput, "time_zone: %.60q is not a name such as Europe/London.", s.TimeZone)
	}
	return nil
}

type createInput struct {
	Settings
	Company string `json:"company,omitempty" maxLength:"120" doc:"The name of your own company."`
}

type created struct {
	Project string `json:"project"`
}

// mayCreate keeps a guest from starting a project, in which they could invite
// anyone onto the server.
func mayCreate(c *action.Call, own []store.Project) (bool, error) {
	for _, project := range own {
		member, err := c.Snapshot().Member(project.ID, c.Actor.User)
		if err != nil {
			return false, err
		}
		if member.Role == string(access.Manager) && project.Expires.IsZero() {
			return true, nil
		}
	}
	return c.Actor.Admin, nil
}

func create(c *action.Call, in createInput) (created, error) {
	own, err := list(c, action.None{})
	if err != nil {
		return created{}, err
	}
	if !own.MayCreate {
		return created{}, refusal.New(refusal.Forbidden, "Only an administrator, or the manager of a project, can start another.").
			Then("Ask one to start it, and to invite you as its manager.")
	}
	project := store.Project{Units: "metric", Currency: "USD", TimeZone: "UTC"}
	if err := in.applyTo(&project); err != nil {
		return created{}, err
	}
	project.ID, err = freeID(slug(project.Name, "project"), func(id string) (bool, error) {
		_, err := c.Snapshot().Project(id)
		return found(err)
	})
	if err != nil {
		return created{}, err
	}
	company := store.Company{Name: cmp.Or(strings.TrimSpace(in.Company), "General contractor")}
	company.ID = slug(company.Name, "company")

	c.Defer(func(tx *store.Tx) error {
		added, err := tx.AddProject(project)
		if err != nil {
			return err
		}
		if !added {
			return refusal.New(refusal.PreconditionFailed, "A project of that name was made at the same moment.").Then("Try again.")
		}
		manager := store.Member{User: c.Actor.User, Role: string(access.Manager), Company: company.ID}
		return errors.Join(tx.PutCompany(project.ID, company), tx.PutMember(project.ID, manager))
	})
	return created{project.ID}, nil
}

func update(c *action.Call, in Settings) (store.Project, error) {
	project := c.Project
	if err := in.applyTo(&project); err != nil {
		return project, err
	}
	was := c.Project
	c.Note("It was %q: %s, %s, %s.", was.Name, was.Units, was.Currency, was.TimeZone)
	c.Defer(func(tx *store.Tx) error { return tx.UpdateProject(project) })
	return project, nil
}
