package access

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/store"
)

// ErrUnknownCredential covers a secret that is wrong, expired or revoked. The
// caller is not told which.
var ErrUnknownCredential = errors.New("the credential is unknown, expired or revoked")

// A Kind is what a credential is good for.
type Kind string

// The kinds of credential.
const (
	SignInCode   Kind = "code"    // used once, for a session
	Session      Kind = "session" // a person's browser
	AgentToken   Kind = "agent"   // an agent outside the browser
	PageToken    Kind = "page"    // the WebMCP tools of one browser tab
	Invitation   Kind = "invite"  // used once, to join a project; its user made it
	Enrolment    Kind = "enrol"   // lets the session that is its parent add one passkey
	AccessToken  Kind = "access"  // an OAuth client's; its parent is the agent's token
	RefreshToken Kind = "refresh" // used once, for the next access token
)

// RecoveryLabel marks a sign-in code that lets its holder add a passkey although
// they have had one before.
const RecoveryLabel = "recovery"

// Lifetime returns how long a credential holds unless its grant says otherwise.
func (k Kind) Lifetime() time.Duration {
	const day = 24 * time.Hour
	switch k {
	case SignInCode:
		return day
	case PageToken, Invitation:
		return 7 * day
	case Enrolment:
		return 15 * time.Minute
	case AccessToken:
		return time.Hour
	default:
		return 30 * day
	}
}

// A Grant describes a credential to be made.
type Grant struct {
	Kind     Kind
	User     string
	Project  string
	Label    string
	Parent   string
	Lifetime time.Duration
}

// New makes a credential, to be stored, and its secret, to be shown once.
func (g Grant) New(now time.Time) (credential store.Credential, secret string) {
	if g.Lifetime == 0 {
		g.Lifetime = g.Kind.Lifetime()
	}
	secret = "hp_" + strings.ToLower(rand.Text())
	return store.Credential{
		ID:      strings.ToLower(rand.Text()[:16]),
		Hash:    hash("credential", secret),
		Kind:    string(g.Kind),
		User:    g.User,
		Project: g.Project,
		Label:   g.Label,
		Parent:  g.Parent,
		Created: now,
		Expires: now.Add(g.Lifetime),
	}, secret
}

// Issue makes and stores a credential, and returns its secret.
func (g Grant) Issue(tx *store.Tx, now time.Time) (string, error) {
	credential, secret := g.New(now)
	return secret, tx.AddCredential(credential)
}

// Authenticate returns whom a secret stands for, if it is of one of the kinds.
func Authenticate(tx *store.Tx, secret string, now time.Time, kinds ...Kind) (Identity, error) {
	credential, err := tx.CredentialByHash(hash("credential", secret))
	if err := standing(credential, err, now); err != nil {
		return Identity{}, err
	}
	kind := Kind(credential.Kind)
	if !slices.Contains(kinds, kind) {
		return Identity{}, ErrUnknownCredential
	}
	user, err := tx.User(credential.User)
	if err != nil {
		return Identity{}, err
	}
	if user.Disabled {
		return Identity{}, ErrUnknownCredential
	}
	identity := Identity{
		User:       user.ID,
		Name:       user.Name,
		Admin:      user.Admin,
		Agent:      kind != Session && kind != SignInCode,
		Credential: credential.ID,
		Label:      credential.Label,
		Project:    credential.Project,
	}
	if kind == PageToken {
		identity.Tab = credential.ID
	}
	if kind == AccessToken {
		// The agent stays the same one while its access tokens come and go.
		identity.Credential = credential.Parent
		return identity, Recheck(tx, identity, now)
	}
	return identity, nil
}

// Find returns the credential with that secret, whether or not it still holds.
func Find(tx *store.Tx, secret string) (store.Credential, error) {
	return tx.CredentialByHash(hash("credential", secret))
}

// Holds reports whether the credential with that id is still good.
func Holds(tx *store.Tx, id string, now time.Time) (bool, error) {
	credential, err := tx.Credential(id)
	if err = standing(credential, err, now); errors.Is(err, ErrUnknownCredential) {
		return false, nil
	}
	return err == nil, err
}

// Recheck tells a long-lived connection whether its credential still holds.
func Recheck(tx *store.Tx, identity Identity, now time.Time) error {
	if identity.Credential == "" {
		return nil
	}
	credential, err := tx.Credential(identity.Credential)
	return standing(credential, err, now)
}

func standing(credential store.Credential, lookup error, now time.Time) error {
	switch {
	case errors.Is(lookup, store.ErrNotFound):
		return ErrUnknownCredential
	case lookup != nil:
		return lookup
	case !credential.Revoked.IsZero(), !now.Before(credential.Expires):
		return ErrUnknownCredential
	default:
		return nil
	}
}

// Redeem spends a sign-in code and returns whom it stood for.
func Redeem(tx *store.Tx, code string, now time.Time) (Identity, error) {
	identity, err := Authenticate(tx, code, now, SignInCode)
	if err != nil {
		return Identity{}, err
	}
	spent, err := tx.RevokeCredential(identity.Credential, now)
	if err == nil && !spent {
		err = ErrUnknownCredential
	}
	return identity, err
}

// CSRFToken returns the token that must come with a session's cookie. It can
// be made from the session's secret, which pages cannot read, and not back.
func CSRFToken(sessionSecret string) string { return hash("csrf", sessionSecret) }

// Secrets are 128 random bits, so a plain hash is enough.
func hash(purpose, secret string) string {
	sum := sha256.Sum256([]byte(purpose + ":" + secret))
	return hex.EncodeToString(sum[:])
}

// Within returns the identity as a member of a project, or store.ErrNotFound.
func (i Identity) Within(tx *store.Tx, project string) (Actor, error) {
	if i.User == System.User {
		return Actor{Identity: i, Role: Manager}, nil
	}
	if i.Project != "" && i.Project != project {
		return Actor{}, store.ErrNotFound
	}
	member, err := tx.Member(project, i.User)
	return Actor{Identity: i, Role: Role(member.Role), Company: member.Company}, err
}
