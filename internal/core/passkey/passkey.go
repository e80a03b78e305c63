// Package passkey is the proof that a person was there. Automation can click,
// but cannot pass an authenticator's own check of its user. What is signed is a
// statement in plain words, so the ledger's copy shows what the person agreed to.
package passkey

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/url"
	"strings"
	"time"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

const (
	// SignInStatement is what is signed to begin a session.
	SignInStatement = "sign in"

	ceremonyLifetime = 5 * time.Minute
	longestStatement = 1000
)

var encoding = base64.RawURLEncoding

// relyingParty binds passkeys to the server's public name.
func relyingParty(publicURL string) (*webauthn.WebAuthn, error) {
	address, err := url.Parse(publicURL)
	if err != nil {
		return nil, err
	}
	party, err := webauthn.New(&webauthn.Config{
		RPID:          address.Hostname(),
		RPDisplayName: "Holdpoint",
		RPOrigins:     []string{address.Scheme + "://" + address.Host},
		AuthenticatorSelection: protocol.AuthenticatorSelection{
			RequireResidentKey: protocol.ResidentKeyRequired(),
			ResidentKey:        protocol.ResidentKeyRequirementRequired,
			UserVerification:   protocol.VerificationRequired,
		},
	})
	if err != nil {
		return nil, refusal.New(refusal.PreconditionFailed, "Passkeys need a host name, and this server's address is %s.", publicURL).
			Then("Its owner can give it one with --public-url.")
	}
	return party, nil
}

// holder is a user with the passkeys that they can use.
type holder struct {
	store.User
	keys []webauthn.Credential
}

func (h holder) WebAuthnID() []byte {
	handle := sha256.Sum256([]byte(h.ID))
	return handle[:]
}

func (h holder) WebAuthnName() string                       { return h.ID }
func (h holder) WebAuthnDisplayName() string                { return h.Name }
func (h holder) WebAuthnCredentials() []webauthn.Credential { return h.keys }

func holderOf(tx *store.Tx, id string) (holder, error) {
	user, err := tx.User(id)
	if err != nil {
		return holder{}, err
	}
	h := holder{User: user}
	rows, err := tx.Passkeys(id)
	for _, row := range rows {
		var key webauthn.Credential
		if err := json.Unmarshal(row.Record, &key); err != nil {
			return h, err
		}
		if row.Removed.IsZero() {
			h.keys = append(h.keys, key)
		}
	}
	return h, err
}

// Challenge returns the options with which a browser has a statement signed,
// once, within five minutes. With no user, any passkey may answer.
func Challenge(tx *store.Tx, publicURL, user, statement string, now time.Time) (protocol.PublicKeyCredentialRequestOptions, error) {
	options := protocol.PublicKeyCredentialRequestOptions{
		Challenge:        []byte(statement + " " + rand.Text()),
		Timeout:          int(ceremonyLifetime.Milliseconds()),
		UserVerification: protocol.VerificationRequired,
	}
	if len(statement) > longestStatement {
		return options, refusal.New(refusal.TooLarge, "The statement is longer than %d bytes.", longestStatement)
	}
	party, err := relyingParty(publicURL)
	if err != nil {
		return options, err
	}
	options.RelyingPartyID = party.Config.RPID
	if user != "" {
		h, err := holderOf(tx, user)
		if err != nil {
			return options, err
		}
		options.AllowedCredentials = webauthn.Credentials(h.keys).CredentialDescriptors()
	}
	return options, tx.PutTicket("assert "+encoding.EncodeToString(options.Challenge), struct{}{}, now.Add(ceremonyLifetime))
}

// statementIn returns what a challenge says, without the nonce at its end.
func statementIn(challenge string) string {
	text, err := encoding.DecodeString(challenge)
	last := strings.LastIndexByte(string(text), ' ')
	if err != nil || last < 0 {
		return ""
	}
	return string(text[:last])
}

// An assertion is a signature that has been checked, and not yet spent.
type assertion struct {
	user, challenge string
	key             *webauthn.Credential
	proof           Proof
}

func notAccepted(why string) error {
	return refusal.New(refusal.Forbidden, "The passkey was not accepted: %s.", why).Then("Try again, with a passkey that you have added here.")
}

// check finds who signed the statement, with the authenticator's user verified.
func check(tx *store.Tx, publicURL string, response []byte, statement string) (assertion, error) {
	party, err := relyingParty(publicURL)
	if err != nil {
		return assertion{}, err
	}
	parsed, err := protocol.ParseCredentialRequestResponseBytes(response)
	if err != nil {
		return assertion{}, notAccepted("its answer cannot be read")
	}
	challenge := parsed.Response.CollectedClientData.Challenge
	if statementIn(challenge) != statement {
		return assertion{}, notAccepted("it signed something else")
	}
	row, err := tx.Passkey(encoding.EncodeToString(parsed.RawID))
	if errors.Is(err, store.ErrNotFound) || !row.Removed.IsZero() {
		return assertion{}, notAccepted("it is unknown here, or has been removed")
	}
	if err != nil {
		return assertion{}, err
	}
	h, err := holderOf(tx, row.User)
	if err != nil {
		return assertion{}, err
	}
	session := webauthn.SessionData{Challenge: challenge, UserID: h.WebAuthnID(), UserVerification: protocol.VerificationRequired}
	key, err := party.ValidateLogin(h, session, parsed)
	if err != nil {
		return assertion{}, notAccepted(strings.ToLower(err.Error()))
	}
	if key.Authenticator.CloneWarning {
		return assertion{}, notAccepted("its counter has gone back, as a copy's would")
	}
	raw := parsed.Raw.AssertionResponse
	proof := Proof{Passkey: row.ID, ClientData: raw.ClientDataJSON, AuthenticatorData: raw.AuthenticatorData, Signature: raw.Signature}
	return assertion{user: h.ID, challenge: challenge, key: key, proof: proof}, nil
}

// spend fails unless this server set the challenge, lately, and it is unused.
func (a assertion) spend(tx *store.Tx, now time.Time) error {
	err := tx.TakeTicket("assert "+a.challenge, now, &struct{}{})
	if errors.Is(err, store.ErrNotFound) {
		return notAccepted("its answer has been used, or came too late")
	}
	if err != nil {
		return err
	}
	record, err := json.Marshal(a.key)
	if err != nil {
		return err
	}
	usable, err := tx.UsePasskey(a.proof.Passkey, record, now)
	if err == nil && !usable {
		return notAccepted("it has been removed")
	}
	return err
}

// SignIn spends a signature of SignInStatement, and returns whose it is.
func SignIn(tx *store.Tx, publicURL string, response []byte, now time.Time) (user string, err error) {
	signed, err := check(tx, publicURL, response, SignInStatement)
	if err != nil {
		return "", err
	}
	return signed.user, signed.spend(tx, now)
}
