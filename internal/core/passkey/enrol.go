package passkey

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

func init() {
	spec := func(name, description string, effect action.Effect) action.Spec {
		return action.Spec{Name: name, Description: description, Effect: effect, Person: true, Global: true, Unlisted: true}
	}
	action.Define(Module, spec("list_passkeys", "List your passkeys.", action.Reads), list)
	action.Define(Module, spec("begin_passkey",
		"Get the options with which a browser makes a passkey. It needs one that you have, or a sign-in by an administrator's link.", action.Adds), begin)
	action.Define(Module, spec("add_passkey", "Store the passkey that a browser has made.", action.Adds), add)
	action.Define(Module, spec("remove_passkey", "End the use of one of your passkeys.", action.Replaces), remove)
}

type listedPasskey struct {
	ID      string    `json:"id"`
	Label   string    `json:"label"`
	Created time.Time `json:"created"`
	Used    time.Time `json:"used,omitzero"`
}

type passkeyList struct {
	Passkeys []listedPasskey `json:"passkeys"`
	MayAdd   bool            `json:"may_add"`
}

func list(c *action.Call, _ action.None) (passkeyList, error) {
	var result passkeyList
	rows, err := c.Snapshot().Passkeys(c.Actor.User)
	if err != nil {
		return result, err
	}
	for _, row := range rows {
		if row.Removed.IsZero() {
			result.Passkeys = append(result.Passkeys, listedPasskey{row.ID, row.Label, row.Created, row.Used})
		}
	}
	leave, err := leaveToEnrol(c)
	result.MayAdd = leave != "" || len(result.Passkeys) > 0
	return result, err
}

// leaveToEnrol returns the id of what lets this session add a passkey unproven.
func leaveToEnrol(c *action.Call) (string, error) {
	leaves, err := c.Snapshot().Credentials(c.Actor.User, string(access.Enrolment))
	for _, leave := range leaves {
		if leave.Parent == c.Actor.Credential && leave.Revoked.IsZero() && c.Now.Before(leave.Expires) {
			return leave.ID, nil
		}
	}
	return "", err
}

// enrolment is what is kept between begin and add.
type enrolment struct {
	Session webauthn.SessionData `json:"session"`
	Leave   string               `json:"leave,omitempty"`
}

func enrolmentTicket(c *action.Call, challenge string) string {
	return "enrol " + c.Actor.Credential + " " + challenge
}

type creationOptions struct {
	Options json.RawMessage `json:"options"`
}

func begin(c *action.Call, _ action.None) (creationOptions, error) {
	party, err := relyingParty(c.PublicURL())
	if err != nil {
		return creationOptions{}, err
	}
	h, err := holderOf(c.Snapshot(), c.Actor.User)
	if err != nil {
		return creationOptions{}, err
	}
	leave, err := leaveToEnrol(c)
	switch {
	case err != nil, leave != "":
	case len(h.keys) == 0:
		err = refusal.New(refusal.Forbidden, "A first passkey can be added only just after signing in with a link.").
			Then("Ask an administrator for a new sign-in link.")
	default:
		err = Require(c, Deed(c))
	}
	if err != nil {
		return creationOptions{}, err
	}
	creation, session, err := party.BeginRegistration(h, webauthn.WithExclusions(webauthn.Credentials(h.keys).CredentialDescriptors()))
	if err != nil {
		return creationOptions{}, err
	}
	c.Defer(func(tx *store.Tx) error {
		return tx.PutTicket(enrolmentTicket(c, session.Challenge), enrolment{*session, leave}, c.Now.Add(ceremonyLifetime))
	})
	options, err := json.Marshal(creation.Response)
	return creationOptions{options}, err
}

type addInput struct {
	Label    string `json:"label,omitempty" maxLength:"60"`
	Response string `json:"response" maxLength:"65536" doc:"The browser's PublicKeyCredential, as JSON text."`
}

func add(c *action.Call, in addInput) (action.None, error) {
	party, err := relyingParty(c.PublicURL())
	if err != nil {
		return action.None{}, err
	}
	parsed, err := protocol.ParseCredentialCreationResponseBytes([]byte(in.Response))
	if err != nil {
		return action.None{}, notAccepted("its answer cannot be read")
	}
	h, err := holderOf(c.Snapshot(), c.Actor.User)
	c.Defer(func(tx *store.Tx) error {
		begun, err := takeEnrolment(c, tx, parsed.Response.CollectedClientData.Challenge)
		if err != nil {
			return err
		}
		key, err := party.CreateCredential(h, begun.Session, parsed)
		if err != nil {
			return notAccepted(strings.ToLower(err.Error()))
		}
		row := store.Passkey{ID: encoding.EncodeToString(key.ID), User: h.ID, Label: cmp.Or(strings.TrimSpace(in.Label), "Passkey"), Created: c.Now}
		if row.Record, err = json.Marshal(key); err != nil {
			return err
		}
		added, err := tx.AddPasskey(row)
		if err == nil && !added {
			return notAccepted("it has been added before")
		}
		return err
	})
	return action.None{}, err
}

func takeEnrolment(c *action.Call, tx *store.Tx, challenge string) (enrolment, error) {
	var begun enrolment
	err := tx.TakeTicket(enrolmentTicket(c, challenge), c.Now, &begun)
	if errors.Is(err, store.ErrNotFound) {
		return begun, notAccepted("it was not asked for, or came too late")
	}
	if err != nil || begun.Leave == "" {
		return begun, err
	}
	spent, err := tx.RevokeCredential(begun.Leave, c.Now)
	if err == nil && !spent {
		return begun, notAccepted("this sign-in has added its one passkey")
	}
	return begun, err
}

type removeInput struct {
	Passkey string `json:"passkey" maxLength:"1400"`
}

func remove(c *action.Call, in removeInput) (action.None, error) {
	row, err := c.Snapshot().Passkey(in.Passkey)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return action.None{}, err
	}
	if row.User != c.Actor.User {
		return action.None{}, refusal.New(refusal.NotFound, "You have no such passkey.")
	}
	c.Defer(func(tx *store.Tx) error { return tx.RemovePasskey(row.ID, c.Now) })
	return action.None{}, nil
}
