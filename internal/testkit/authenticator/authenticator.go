// Package authenticator is a passkey in software, with the browser's part, for
// tests that have no browser.
package authenticator

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"testing"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/protocol/webauthncbor"
	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

var encode = base64.RawURLEncoding.EncodeToString

// A Key is one passkey. Change its fields to have it answer wrongly.
type Key struct {
	Origin   string
	Verifies bool // whether it checks who is holding it

	t       testing.TB
	name    string
	id      []byte
	private ed25519.PrivateKey
}

// New returns a passkey for a server that has not been told of it.
func New(t testing.TB, origin string) *Key {
	t.Helper()
	address, err := url.Parse(origin)
	if err != nil {
		t.Fatal(err)
	}
	seed := sha256.Sum256([]byte(rand.Text()))
	return &Key{Origin: origin, Verifies: true, t: t, name: address.Hostname(), id: []byte(rand.Text()), private: ed25519.NewKeyFromSeed(seed[:])}
}

func (k *Key) must(data []byte, err error) []byte {
	k.t.Helper()
	if err != nil {
		k.t.Fatal(err)
	}
	return data
}

func (k *Key) header(flags protocol.AuthenticatorFlags) []byte {
	if flags |= protocol.FlagUserPresent; k.Verifies {
		flags |= protocol.FlagUserVerified
	}
	name := sha256.Sum256([]byte(k.name))
	return append(name[:], byte(flags), 0, 0, 0, 0)
}

func (k *Key) clientData(kind, challenge string) []byte {
	return k.must(json.Marshal(map[string]string{"type": kind, "challenge": challenge, "origin": k.Origin}))
}

func (k *Key) credential(response map[string]string) []byte {
	return k.must(json.Marshal(map[string]any{"id": encode(k.id), "rawId": encode(k.id), "type": "public-key", "response": response}))
}

// Create answers the result of begin_passkey with the arguments of add_passkey.
func (k *Key) Create(begun servertest.Reply) servertest.Args {
	// The labels and values are COSE's for an Ed25519 key (RFC 9053).
	public := k.must(webauthncbor.Marshal(map[int]any{1: 1, 3: -8, -1: 6, -2: []byte(k.private[ed25519.SeedSize:])}))
	length := binary.BigEndian.AppendUint16(nil, uint16(len(k.id))) //nolint:gosec // the id is short
	data := slices.Concat(k.header(protocol.FlagAttestedCredentialData), make([]byte, 16), length, k.id, public)
	attestation := k.must(webauthncbor.Marshal(map[string]any{"fmt": "none", "attStmt": map[string]any{}, "authData": data}))
	return servertest.Args{"response": string(k.credential(map[string]string{
		"clientDataJSON":    encode(k.clientData("webauthn.create", begun.Text("options.challenge"))),
		"attestationObject": encode(attestation),
	}))}
}

// Sign answers the options of a challenge.
func (k *Key) Sign(options []byte) []byte {
	client, data := k.clientData("webauthn.get", gjson.GetBytes(options, "challenge").String()), k.header(0)
	hash := sha256.Sum256(client)
	return k.credential(map[string]string{
		"clientDataJSON":    encode(client),
		"authenticatorData": encode(data),
		"signature":         encode(ed25519.Sign(k.private, slices.Concat(data, hash[:]))),
	})
}

// Signing returns the person with a signature of the statement on their calls.
func (k *Key) Signing(person *servertest.Caller, statement string) *servertest.Caller {
	body := k.must(json.Marshal(map[string]string{"statement": statement}))
	_, options := person.Send(http.MethodPost, "/api/v1/passkey/challenge", body) //nolint:bodyclose // Send has closed it
	signing := *person
	signing.Header = person.Header.Clone()
	signing.Header.Set("X-Holdpoint-Passkey", base64.StdEncoding.EncodeToString(k.Sign(options)))
	return &signing
}

// For sends a call that must be refused for want of a passkey, and returns the
// person with the signature that it asked for.
func (k *Key) For(person *servertest.Caller, action string, arguments any) *servertest.Caller {
	k.t.Helper()
	reply := person.Call(action, arguments)
	statement := gjson.Get(reply.Raw, "refusal.details.passkey_statement")
	if !statement.Exists() {
		k.t.Fatalf("%s asked for no passkey: %s", action, reply.Raw)
	}
	return k.Signing(person, statement.String())
}

// Enrol signs a user in by a link, and adds their first passkey.
func Enrol(t testing.TB, server *servertest.Server, user string) (*servertest.Caller, *Key) {
	t.Helper()
	person, key := server.ByLink(user, ""), New(t, server.Runner.PublicURL)
	person.Does("add_passkey", key.Create(person.Does("begin_passkey", nil)))
	return person, key
}
