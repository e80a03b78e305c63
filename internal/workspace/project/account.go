package project

import (
	"errors"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

func init() {
	action.Define(Module, forOneself("get_account", "Read your name, e-mail address, passkeys and signed-in devices.", action.Reads), getAccount)
	action.Define(Module, forOneself("update_account", "Change your name or e-mail address.", action.Edits), updateAccount)
	action.Define(Module, forOneself("sign_out_device", "End one of your sessions at once.", action.Adds), signOutDevice)
}

// forOneself declares an action on accounts, which belong to no project.
func forOneself(name, description string, effect action.Effect) action.Spec {
	return action.Spec{Name: name, Description: description, Effect: effect, Person: true, Global: true, Unlisted: true}
}

// A Device is a browser that is signed in.
type Device struct {
	ID      string    `json:"id"`
	Browser string    `json:"browser" doc:"Its User-Agent header."`
	Since   time.Time `json:"since"`
	Expires time.Time `json:"expires"`
	Current bool      `json:"current"`
}

// An Account is what a person sees of their own record.
type Account struct {
	store.User
	Devices []Device `json:"devices"`
}

func getAccount(c *action.Call, _ action.None) (Account, error) {
	user, err := c.Snapshot().User(c.Actor.User)
	if err != nil {
		return Account{}, err
	}
	account := Account{User: user}
	sessions, err := c.Snapshot().Credentials(user.ID, string(access.Session))
	for _, s := range sessions {
		if s.Revoked.IsZero() && c.Now.Before(s.Expires) {
			account.Devices = append(account.Devices, Device{s.ID, s.Label, s.Created, s.Expires, s.ID == c.Actor.Credential})
		}
	}
	return account, err
}

type accountInput struct {
	Name  string `json:"name" minLength:"1" maxLength:"120"`
	Email string `json:"email,omitempty" maxLength:"254"`
}

func updateAccount(c *action.Call, in accountInput) (action.None, error) {
	name, email, err := readContact(in.Name, in.Email)
	c.Defer(func(tx *store.Tx) error { return tx.RenameUser(c.Actor.User, name, email) })
	return action.None{}, err
}

type deviceInput struct {
	Device string `json:"device" maxLength:"40"`
}

func signOutDevice(c *action.Call, in deviceInput) (action.None, error) {
	session, err := c.Snapshot().Credential(in.Device)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return action.None{}, err
	}
	if session.User != c.Actor.User || session.Kind != string(access.Session) {
		return action.None{}, refusal.New(refusal.NotFound, "You are signed in on no such device.")
	}
	c.Defer(func(tx *store.Tx) error {
		tx.Announce(store.Signal{})
		_, err := tx.RevokeCredential(session.ID, c.Now)
		return err
	})
	return action.None{}, nil
}
