package asset

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_case_assignees",
		Description: "List who a case can be assigned to.",
		Roles:       access.Insiders,
		Unlisted:    true,
	}, listAssignees)
}

// A Member is someone on the project.
type Member struct {
	User string `json:"user"`
	Name string `json:"name"`
}

type assignees struct {
	Members []Member `json:"members"`
}

func listAssignees(c *action.Call, _ action.None) (assignees, error) {
	members, err := staff(c)
	return assignees{members}, err
}

// staff returns the members who can work a case.
func staff(c *action.Call) ([]Member, error) {
	members, err := c.Members()
	var able []Member
	for _, member := range members {
		if access.Role(member.Role).Among(access.Staff...) {
			able = append(able, Member{member.User, member.Name})
		}
	}
	return able, err
}

func memberNamed(c *action.Call, text string) (Member, error) {
	members, err := staff(c)
	if text = strings.TrimSpace(text); text == "" || err != nil {
		return Member{}, err
	}
	var users []string
	var named []Member
	for _, member := range members {
		if strings.EqualFold(member.User, text) {
			return member, nil
		}
		users = append(users, member.User)
		if strings.EqualFold(member.Name, text) {
			named = append(named, member)
		}
	}
	if len(named) == 1 {
		return named[0], nil
	}
	return Member{}, refusal.New(refusal.InvalidInput, "assignee: %q does not name one of the project's staff.", text).
		Then("Send one of: %s.", strings.Join(users, ", "))
}
