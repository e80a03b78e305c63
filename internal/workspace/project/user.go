package project

import (
	"log/slog"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

func init() {
	action.Define(Module, forOneself("list_users", "List every account on this server. For administrators.", action.Reads), listUsers)
	action.Define(Module, forOneself("update_user",
		"Disable an account everywhere at once, or make it an administrator's. For administrators.", action.Edits), updateUser)
	action.Define(Module, forOneself("create_sign_in_link",
		"Make a link that signs a user in and lets them add a passkey. For administrators, with their own passkey.", action.Adds), createSignInLink)
}

type listedUser struct {
	store.User
	Passkeys int `json:"passkeys"`
}

type userList struct {
	Users []listedUser `json:"users"`
}

// PlaysAPart reports whether a user only stands in a scratch copy of the demo.
func PlaysAPart(user store.User) bool { return strings.HasPrefix(user.ID, "@") }

func listUsers(c *action.Call, _ action.None) (userList, error) {
	var result userList
	if err := c.RequireAdmin("list its accounts"); err != nil {
		return result, err
	}
	users, err := c.Snapshot().Users()
	for _, user := range slices.DeleteFunc(users, PlaysAPart) {
		keys, err := c.Snapshot().Passkeys(user.ID)
		if err != nil {
			return result, err
		}
		usable := slices.DeleteFunc(keys, func(key store.Passkey) bool { return !key.Removed.IsZero() })
		result.Users = append(result.Users, listedUser{user, len(usable)})
	}
	return result, err
}

func administered(c *action.Call, id string) (store.User, error) {
	if err := c.RequireAdmin("manage its accounts"); err != nil {
		return store.User{}, err
	}
	user, err := c.Snapshot().User(id)
	known, err := found(err)
	if err == nil && (!known || PlaysAPart(user)) {
		return user, refusal.New(refusal.NotFound, "There is no user %q.", id)
	}
	return user, err
}

type updateUserInput struct {
	User     string `json:"user" maxLength:"60"`
	Admin    bool   `json:"admin"`
	Disabled bool   `json:"disabled"`
}

func updateUser(c *action.Call, in updateUserInput) (action.None, error) {
	user, err := administered(c, in.User)
	if err != nil {
		return action.None{}, err
	}
	// Taking power away must be quick. Giving it must be a person's doing.
	if in.Admin && !user.Admin || user.Disabled && !in.Disabled {
		if err := passkey.Require(c, passkey.Deed(c)); err != nil {
			return action.None{}, err
		}
	}
	user.Admin, user.Disabled = in.Admin, in.Disabled
	c.Defer(func(tx *store.Tx) error { return saveUser(c, tx, user) })
	return action.None{}, nil
}

func saveUser(c *action.Call, tx *store.Tx, user store.User) error {
	if err := tx.PutUser(user); err != nil {
		return err
	}
	users, err := tx.Users()
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(users, func(u store.User) bool { return u.Admin && !u.Disabled }) {
		return refusal.New(refusal.RuleBroken, "The server would be left with no administrator.").Then("Make someone else one first.")
	}
	slog.Info("an account was changed", "by", c.Actor.User, "user", user.ID, "admin", user.Admin, "disabled", user.Disabled)
	if !user.Disabled {
		return nil
	}
	tx.Announce(store.Signal{})
	return tx.RevokeCredentialsOf(user.ID, c.Now)
}

type signInLink struct {
	Link string `json:"link"`
}

func createSignInLink(c *action.Call, in memberInput) (signInLink, error) {
	user, err := administered(c, in.User)
	if err != nil {
		return signInLink{}, err
	}
	if err := passkey.Require(c, passkey.Deed(c)); err != nil {
		return signInLink{}, err
	}
	credential, code := access.Grant{Kind: access.SignInCode, User: user.ID, Label: access.RecoveryLabel}.New(c.Now)
	c.Defer(func(tx *store.Tx) error {
		slog.Info("a sign-in link was made", "by", c.Actor.User, "user", user.ID)
		return tx.AddCredential(credential)
	})
	return signInLink{c.PublicURL() + "/signin?code=" + code}, nil
}
