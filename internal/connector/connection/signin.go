package connection

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// CallbackPath is where a vendor sends a person back to.
const CallbackPath = "/api/v1/connections/callback"

// A signIn is a person's visit to a vendor, until they come back.
type signIn struct {
	State    string    `json:"state,omitempty"`
	Verifier string    `json:"verifier,omitempty"`
	User     string    `json:"user,omitempty"`
	Expires  time.Time `json:"expires,omitzero"`
}

func openForSignIn(ctx context.Context, runner *action.Runner, who access.Identity, project, id string) (*session, remote.Authorizer, error) {
	actor, err := runner.Admit(ctx, who, project)
	if err != nil {
		return nil, nil, err
	}
	if actor.Role != access.Manager {
		return nil, nil, refusal.New(refusal.Forbidden, "Only a manager can sign a connection in.")
	}
	w, err := runner.Worker(ctx, project)
	if err != nil {
		return nil, nil, err
	}
	s, err := open(ctx, w, id)
	if err != nil {
		return nil, nil, cmp.Or[error](unlessGone(err), refusal.New(refusal.WrongPhase, "%s has been disconnected.", id).Then("Connect it again."))
	}
	authorizer, ok := s.driver.(remote.Authorizer)
	if !ok || s.it.Body.Settings.Method != remote.Interactive {
		return nil, nil, refusal.New(refusal.InvalidInput, "%s signs in by itself.", id)
	}
	return s, authorizer, nil
}

// BeginSignIn returns the vendor's page at which a manager grants access.
func BeginSignIn(ctx context.Context, runner *action.Runner, who access.Identity, project, id string) (string, error) {
	const lifetime = 15 * time.Minute
	s, authorizer, err := openForSignIn(ctx, runner, who, project, id)
	if err != nil {
		return "", err
	}
	oauth, err := authorizer.OAuth(ctx)
	if err != nil {
		return "", refusal.New(refusal.SourceUnavailable, "%v.", err)
	}
	visit := signIn{State: project + "/" + s.it.ID + "/" + rand.Text(), Verifier: rand.Text() + rand.Text(), User: who.User, Expires: s.w.Now().Add(lifetime)}
	err = signInOf(s.it.ID).change(ctx, s.w, func(stored *signIn) { *stored = visit })
	return oauth.SignInURL(runner.PublicURL+CallbackPath, visit.State, visit.Verifier), err
}

// FinishSignIn takes the code that the same manager came back with, once, and
// returns the project. If the vendor granted nothing, the connection's test says so.
func FinishSignIn(ctx context.Context, runner *action.Runner, who access.Identity, state, code string) (project string, err error) {
	project, rest, _ := strings.Cut(state, "/")
	id, _, _ := strings.Cut(rest, "/")
	s, authorizer, err := openForSignIn(ctx, runner, who, project, id)
	if err != nil {
		return "", err
	}
	var visit signIn
	err = signInOf(s.it.ID).change(ctx, s.w, func(stored *signIn) {
		if subtle.ConstantTimeCompare([]byte(stored.State), []byte(state)) == 1 && stored.User == who.User {
			visit, *stored = *stored, signIn{}
		}
	})
	if err != nil {
		return "", err
	}
	if !visit.Expires.After(s.w.Now()) {
		return "", refusal.New(refusal.Forbidden, "This sign-in was not started by you, has been used, or is too old.").Then("Start it again under Settings, Connections.")
	}
	var token remote.Token
	oauth, failure := authorizer.OAuth(ctx)
	if code == "" {
		failure = errors.New("access was not granted")
	} else if failure == nil {
		token, failure = oauth.Exchange(ctx, code, runner.PublicURL+CallbackPath, visit.Verifier)
	}
	return project, s.do(ctx, "sign_in_connection", func(c *action.Call, it *record) error {
		it.Save()
		if failure != nil {
			it.Body.Test = ConnectionTest{At: c.Now, Options: it.Body.Test.Options}
			it.Body.Test.note("Sign in", failure, "")
			return nil //nolint:nilerr // the failure is saved for the page to show
		}
		c.Note("%s signed %s in.", who.Name, it.ID)
		it.Body.NeedsSignIn = false
		return errors.Join(tokenOf(it.ID).put(c, heldToken{Token: token}), startTest(c, it), startSync(c, it))
	})
}
