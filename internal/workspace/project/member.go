package project

import (
	"context"
	"errors"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

func init() {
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
	tx.Announce(store.Signal{Project: project})
	for _, member := range members {
		if member.Role != string(access.Manager) {
			continue
		}
		if user, err := tx.User(member.User); err != nil || !user.Disabled {
			return err
		}
	}
	return refusal.New(refusal.RuleBroken, "The project would be left with no manager who can sign in.").Then("Make someone else a manager first.")
}

// Appoint makes a user a manager on the word of the server's owner, for a
// project whose managers have gone. A newcomer joins a manager's company.
func Appoint(ctx context.Context, runner *action.Runner, project, user string) error {
	return runner.Do(ctx, action.Request{Who: access.System, Project: project, Action: "appoint_manager"}, func(c *action.Call) error {
		members, err := c.Members()
		if err != nil {
			return err
		}
		appointed := store.Member{User: user, Role: string(access.Manager)}
		for _, member := range members {
			if member.User == user || appointed.Company == "" && member.Role == appointed.Role {
				appointed.Company = member.Company
			}
		}
		c.Note("The server's owner made %s a manager.", user)
		c.Defer(func(tx *store.Tx) error {
			if err := tx.PutMember(project, appointed); err != nil {
				return err
			}
			return afterMembersChange(tx, project)
		})
		return nil
	})
}
