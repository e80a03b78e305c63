package project

import (
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/mail"
	"github.com/holdpoint/holdpoint/internal/store"
)

// The states of an invitation.
const (
	invited   = "open"
	accepted  = "accepted"
	withdrawn = "withdrawn"
)

// An Invitation offers a place in the project to whoever holds its link. It
// names no account, so a manager can never use one to sign in as someone else.
type Invitation struct {
	Name  string `json:"name"`
	Email string `json:"email,omitempty"`
	Place
	Credential string `json:"credential"` // the id of its link, not the secret
	Status     string `json:"status"`
	User       string `json:"user,omitempty"` // who accepted it
}

// Header keeps invitations among managers.
func (i Invitation) Header() item.Header {
	return item.Header{Title: i.Name, Status: i.Status, Audience: access.Audience{Roles: []access.Role{access.Manager}}}
}

var invitations = item.Kind[Invitation]{Name: "invitation", Prefix: "INV"}

func init() {
	inviting := forManagers("invite_member", "Make a link with which one person joins the project, within a week. It is shown once.", action.Adds)
	inviting.Secret = true
	action.Define(Module, inviting, invite)
	action.Define(Module, forManagers("list_invitations", "List the invitations that can still be accepted.", action.Reads), listInvitations)
	action.On(Module, invitations, forManagers("withdraw_invitation", "End an invitation's link.", action.Adds), whileOpen, withdrawInvitation)
}

type inviteInput struct {
	Name  string `json:"name" minLength:"1" maxLength:"120"`
	Email string `json:"email,omitempty" maxLength:"254" doc:"The link is mailed here, if the server can send mail."`
	Place
}

type invitationSent struct {
	ID     string `json:"id"`
	Link   string `json:"link"`
	Mailed bool   `json:"mailed"`
}

func invite(c *action.Call, in inviteInput) (invitationSent, error) {
	if !c.Project.Expires.IsZero() {
		return invitationSent{}, refusal.New(refusal.WrongPhase, "Nobody can be invited to a scratch copy.").Then("Start a project of your own.")
	}
	name, email, err := readContact(in.Name, in.Email)
	if err != nil {
		return invitationSent{}, err
	}
	if err := requireCompany(c, in.Company); err != nil {
		return invitationSent{}, err
	}
	if err := passkey.Attest(c, passkey.Deed(c)); err != nil {
		return invitationSent{}, err
	}
	made, err := invitations.Create(c, Invitation{Name: name, Email: email, Place: in.Place, Status: invited})
	if err != nil {
		return invitationSent{}, err
	}
	credential, code := access.Grant{Kind: access.Invitation, User: c.Actor.User, Project: c.Project.ID, Label: made.ID}.New(c.Now)
	made.Body.Credential = credential.ID
	c.Defer(func(tx *store.Tx) error { return tx.AddCredential(credential) })
	c.About(made.Ref)
	c.Note("Invited %s as %s.", name, in.Role)

	sent := invitationSent{ID: made.ID, Link: c.PublicURL() + "/join#" + code, Mailed: email != "" && mail.Configured(c)}
	if !sent.Mailed {
		return sent, nil
	}
	return sent, mail.Queue(c, mail.Message{
		Origin:  made.Ref,
		To:      []string{email},
		Subject: "Join " + c.Project.Name + " on Holdpoint",
		Text: c.Actor.Name + " invites you to " + c.Project.Name + ", as " + string(in.Role) + ".\n\n" +
			sent.Link + "\n\nThe link works once, within a week.\n",
	})
}

// readContact trims a name, and checks an e-mail address if there is one.
func readContact(name, email string) (string, string, error) {
	if name = strings.Join(strings.Fields(strings.ReplaceAll(name, "\x00", "")), " "); name == "" {
		return "", "", refusal.New(refusal.InvalidInput, "name: a person needs one.")
	}
	if strings.TrimSpace(email) == "" {
		return name, "", nil
	}
	address, err := mail.Address(email)
	if err != nil {
		return "", "", err
	}
	return name, address, nil
}

type openInvitation struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Email string `json:"email,omitempty"`
	Place
	Expires time.Time `json:"expires"`
}

type invitationList struct {
	Invitations []openInvitation `json:"invitations"`
}

func listInvitations(c *action.Call, _ action.None) (invitationList, error) {
	var result invitationList
	open, err := invitations.List(c, item.Query{Statuses: []string{invited}, NewestFirst: true})
	if err != nil {
		return result, err
	}
	members, err := c.Members()
	if err != nil {
		return result, err
	}
	manages := map[string]bool{}
	for _, member := range members {
		manages[member.User] = member.Role == string(access.Manager)
	}
	for _, it := range open {
		holds, err := access.Holds(c.Snapshot(), it.Body.Credential, c.Now)
		if err != nil {
			return result, err
		}
		if holds && manages[it.Author.User] {
			expires := it.Created.Add(access.Invitation.Lifetime())
			result.Invitations = append(result.Invitations, openInvitation{it.ID, it.Body.Name, it.Body.Email, it.Body.Place, expires})
		}
	}
	return result, nil
}

func whileOpen(_ *action.Call, it *item.Item[Invitation]) string {
	if it.Body.Status != invited {
		return "The invitation has been " + it.Body.Status + "."
	}
	return ""
}

func withdrawInvitation(c *action.Call, it *item.Item[Invitation], _ action.None) (action.None, error) {
	it.Body.Status = withdrawn
	it.Save()
	c.Defer(func(tx *store.Tx) error {
		_, err := tx.RevokeCredential(it.Body.Credential, c.Now)
		return err
	})
	return action.None{}, nil
}
