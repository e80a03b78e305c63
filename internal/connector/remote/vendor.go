// Package remote is what the vendors' connectors share: the terms in which they
// speak to package connection, and an HTTP client that signs in, backs off and
// keeps credentials to the hosts that they belong to. It stores nothing.
package remote

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"

	"github.com/holdpoint/holdpoint/internal/format/register"
)

// A Vendor describes one system of record.
type Vendor struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// UsualAddress is offered on the page. The server never falls back on it.
	UsualAddress string   `json:"usual_address,omitempty"`
	Methods      []Method `json:"methods"`
	Feeds        []Feed   `json:"feeds"`
	Writes       []string `json:"writes"`
	Webhooks     bool     `json:"webhooks,omitempty"`

	// Open returns a driver. It makes no request.
	Open func(*Client, Settings, Secrets) Driver `json:"-"`
	// Genuine reports whether a webhook delivery comes from the vendor.
	Genuine func(header http.Header, body []byte, hookSecret string) bool `json:"-"`
}

// Interactive is the method in which a person signs in at the vendor's own site.
const Interactive = "oauth"

// A Method is one way to sign in. Needs names the fields of Settings and Secrets that it takes.
type Method struct {
	ID    string   `json:"id"`
	Name  string   `json:"name"`
	Needs []string `json:"needs"`
}

// A Feed is one kind of record that a vendor is read for.
type Feed struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Register is set if its records go to the Lookahead.
	Register register.Kind `json:"register,omitempty"`
}

// Settings are what is no secret about a connection.
type Settings struct {
	Address  string `json:"address"`
	Method   string `json:"method"`
	ClientID string `json:"client_id,omitempty"`
	User     string `json:"user,omitempty"`
	KeyID    string `json:"key_id,omitempty"`
	Database string `json:"database,omitempty"`
	Company  string `json:"company,omitempty"`

	Project Project           `json:"project,omitzero" required:"false"`
	Options map[string]string `json:"options,omitempty"`
}

// Secrets are stored encrypted, and are in no item.
type Secrets struct {
	ClientSecret string `json:"client_secret,omitempty" maxLength:"2000"`
	Password     string `json:"password,omitempty" maxLength:"2000"`
	PrivateKey   string `json:"private_key,omitempty" maxLength:"10000"`
}

// HookSecret is what proves a webhook. It follows from the client secret, and so changes with it.
func (s Secrets) HookSecret() string { return s.derive("webhook") }

// Edition is a short name that changes with the client secret, and gives nothing away.
func (s Secrets) Edition() string { return s.derive("edition")[:8] }

func (s Secrets) derive(purpose string) string {
	mac := hmac.New(sha256.New, []byte(s.ClientSecret))
	mac.Write([]byte("holdpoint " + purpose))
	return hex.EncodeToString(mac.Sum(nil))
}

// A Project is one of the vendor's. Account is the company or hub that it is in.
type Project struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Account string `json:"account,omitempty"`
}

// An Option is a setting whose choices come from the vendor's project.
type Option struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Choices []Choice `json:"choices"`
}

// A Choice is one value of an Option.
type Choice struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// A Driver speaks one vendor's API for one connection.
type Driver interface {
	// Renew gets a new token. The old one is zero if there is none yet.
	Renew(ctx context.Context, old Token) (Token, error)
	// Account names who is signed in.
	Account(ctx context.Context) (string, error)
	Projects(ctx context.Context) ([]Project, error)
	Options(ctx context.Context) ([]Option, error)

	// Read reports one feed's records to the scan. What it reported before an
	// error still counts.
	Read(ctx context.Context, feed string, scan *Scan) error

	// Find looks in the vendor's records for a write, and returns nil unless all
	// of it is there.
	Find(ctx context.Context, write Write) (*Made, error)
	// Send makes a write, or what is missing of one that has several parts.
	Send(ctx context.Context, write Write) (Made, error)
}

// An Authorizer is a driver that has the Interactive method.
type Authorizer interface {
	OAuth(ctx context.Context) (OAuth, error)
}

// A Subscriber is a driver whose vendor sends webhooks. Subscribe is safe to repeat.
type Subscriber interface {
	Subscribe(ctx context.Context, callback string) error
}

// A SessionEnder is a driver whose vendor keeps a session open until it is told to end it.
type SessionEnder interface {
	EndSession(ctx context.Context, token Token) error
}

// Connect returns a driver whose client is signed in with the keeper's token.
func (v Vendor) Connect(client *Client, settings Settings, secrets Secrets, keeper Keeper) Driver {
	client.Name = v.Name
	client.Trust(settings.Address)
	client.hide(secrets.ClientSecret, secrets.Password, secrets.HookSecret())
	driver := v.Open(client, settings, secrets)
	client.token = func(ctx context.Context, rejected Token) (Token, error) {
		return keeper.Token(ctx, rejected, driver.Renew)
	}
	return driver
}
