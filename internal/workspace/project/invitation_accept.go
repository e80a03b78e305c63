package project

import (
	"cmp"
	"context"
	"errors"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

// An Offer is what the holder of an invitation's link is told.
type Offer struct {
	Project string      `json:"project"`
	Title   string      `json:"title"`
	From    string      `json:"from"`
	Name    string      `json:"name"`
	Role    access.Role `json:"role"`
}

// ReadInvitation returns what a link offers, and leaves it unspent.
func ReadInvitation(ctx context.Context, runner *action.Runner, code string) (offer Offer, err error) {
	err = withInvitation(ctx, runner, code, func(c *action.Call, it *item.Item[Invitation]) error {
		offer = Offer{c.Project.ID, c.Project.Name, it.Author.Name, it.Body.Name, it.Body.Role}
		return nil
	})
	return offer, err
}

// A Joiner is who accepts an invitation: a user who is signed in, or else
// somebody new, who may give another name than the one that they were invited by.
type Joiner struct {
	User, Name string
	// Then runs in the same transaction, with the user's id.
	Then func(tx *store.Tx, user string) error
}

// AcceptInvitation spends a link, makes its holder a member, and returns the
// project's id.
func AcceptInvitation(ctx context.Context, runner *action.Runner, code string, joiner Joiner) (project string, err error) {
	err = withInvitation(ctx, runner, code, func(c *action.Call, it *item.Item[Invitation]) error {
		user, err := joiningUser(c, joiner, it.Body)
		if err != nil {
			return err
		}
		project = c.Project.ID
		it.Body.Status, it.Body.User = accepted, user.ID
		it.Save()
		c.About(it.Ref)
		c.Note("%s joined as %s.", user.Name, it.Body.Role)
		c.Defer(func(tx *store.Tx) error {
			spent, err := tx.RevokeCredential(it.Body.Credential, c.Now)
			if err != nil || !spent {
				return cmp.Or(err, spentInvitation())
			}
			if joiner.User == "" {
				if added, err := tx.AddUser(user); err != nil || !added {
					return cmp.Or[error](err, refusal.New(refusal.PreconditionFailed, "Someone of that name joined at the same moment.").Then("Try again."))
				}
			}
			if err := tx.PutMember(project, store.Member{User: user.ID, Role: string(it.Body.Role), Company: it.Body.Company}); err != nil {
				return err
			}
			tx.Announce(store.Signal{Project: project})
			return joiner.Then(tx, user.ID)
		})
		return nil
	})
	return project, err
}

func joiningUser(c *action.Call, joiner Joiner, invitation Invitation) (store.User, error) {
	const longestName = 120
	tx := c.Snapshot()
	if joiner.User != "" {
		if _, err := tx.Member(c.Project.ID, joiner.User); !errors.Is(err, store.ErrNotFound) {
			return store.User{}, cmp.Or[error](err, refusal.New(refusal.WrongPhase, "You are a member of %s already.", c.Project.Name).
				Then("Pass the link on to %s, whom it is for.", invitation.Name))
		}
		return tx.User(joiner.User)
	}
	letters := []rune(cmp.Or(joiner.Name, invitation.Name))
	name, _, err := readContact(string(letters[:min(len(letters), longestName)]), "")
	if err != nil {
		return store.User{}, err
	}
	id, err := freeID(slug(name, "user"), func(id string) (bool, error) {
		_, err := tx.User(id)
		return found(err)
	})
	return store.User{ID: id, Name: name, Email: invitation.Email}, err
}

func spentInvitation() error {
	return refusal.New(refusal.NotFound, "This invitation has been used or withdrawn, or has expired.").
		Then("Ask the project's manager for a new one.")
}

func withInvitation(ctx context.Context, runner *action.Runner, code string, work func(*action.Call, *item.Item[Invitation]) error) error {
	var link access.Identity
	err := runner.Store.Read(ctx, func(tx *store.Tx) error {
		var err error
		if link, err = access.Authenticate(tx, code, runner.Clock(), access.Invitation); err != nil {
			return err
		}
		// An invitation holds only while its maker could still make it.
		maker, err := link.Within(tx, link.Project)
		if err == nil && maker.Role != access.Manager {
			return access.ErrUnknownCredential
		}
		return err
	})
	if errors.Is(err, access.ErrUnknownCredential) || errors.Is(err, store.ErrNotFound) {
		return spentInvitation()
	}
	if err != nil {
		return err
	}
	return runner.Do(ctx, action.Request{Who: access.System, Project: link.Project, Action: "accept_invitation"}, func(c *action.Call) error {
		it, err := invitations.Get(c, link.Label)
		if err != nil {
			return err
		}
		return work(c, it)
	})
}
