package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/workspace/project"
)

// The settings with which a server's owner turns on OpenID Connect.
const (
	IssuerSetting       = "HOLDPOINT_OIDC_ISSUER"
	ClientIDSetting     = "HOLDPOINT_OIDC_CLIENT_ID"
	ClientSecretSetting = "HOLDPOINT_OIDC_CLIENT_SECRET" //nolint:gosec // its name, not its value
)

const (
	ssoCallbackPath = "/api/v1/sso/callback"
	ssoCookie       = "holdpoint_sso"
	ssoLifetime     = 10 * time.Minute
	providerTimeout = 15 * time.Second
)

// A trip is a browser's visit to the provider. An account there leads to a user
// here only through an invitation or a signed-in person's own linking, and never
// by its e-mail address, which anyone can type.
type trip struct {
	Nonce, Verifier string
	Next            string // the page to come back to
	User            string // who is linking their account, if anyone
}

func (s *Server) describeSSO(w http.ResponseWriter, r *http.Request) error {
	var reply struct {
		Enabled bool `json:"enabled"`
		Linked  bool `json:"linked"`
	}
	issuer := s.runner.Settings(IssuerSetting)
	reply.Enabled = issuer != ""
	if who, err := s.identify(r); err == nil {
		err := s.runner.Store.Read(r.Context(), func(tx *store.Tx) (err error) {
			reply.Linked, err = tx.HasIdentity(issuer, who.User)
			return err
		})
		if err != nil {
			return err
		}
	}
	writeJSON(w, http.StatusOK, reply)
	return nil
}

func (s *Server) provider(ctx context.Context) (*oidc.Provider, oauth2.Config, error) {
	issuer := s.runner.Settings(IssuerSetting)
	if issuer == "" {
		return nil, oauth2.Config{}, refusal.New(refusal.NotFound, "Single sign-on is not set up on this server.").Then("Sign in another way.")
	}
	provider, err := oidc.NewProvider(ctx, issuer)
	if err != nil {
		return nil, oauth2.Config{}, providerFailed(err)
	}
	return provider, oauth2.Config{
		ClientID:     s.runner.Settings(ClientIDSetting),
		ClientSecret: s.runner.Settings(ClientSecretSetting),
		Endpoint:     provider.Endpoint(),
		RedirectURL:  s.runner.PublicURL + ssoCallbackPath,
		Scopes:       []string{oidc.ScopeOpenID, "profile"},
	}, nil
}

func providerFailed(err error) error {
	if refused, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		// The provider's own words may quote what it was sent.
		err = errors.New("the token endpoint answered " + refused.Response.Status + " " + refused.ErrorCode)
	}
	slog.Warn("single sign-on failed", "error", err)
	return refusal.New(refusal.SourceUnavailable, "The sign-on provider did not confirm who you are.").Then("Try again, or sign in another way.")
}

func (s *Server) startSSO(w http.ResponseWriter, r *http.Request) error {
	return s.setOut(w, r, "")
}

func (s *Server) linkSSO(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	return s.setOut(w, r, who.User)
}

func (s *Server) setOut(w http.ResponseWriter, r *http.Request, user string) error {
	var body struct{ Next, Invitation string }
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.Context(), providerTimeout)
	defer cancel()
	_, config, err := s.provider(ctx)
	if err != nil {
		return err
	}
	state, t := rand.Text(), trip{Nonce: rand.Text(), Verifier: oauth2.GenerateVerifier(), Next: ownPath(body.Next), User: user}
	err = s.runner.Store.Write(ctx, "", func(tx *store.Tx) error { return tx.PutTicket("sso "+state, t, s.runner.Clock().Add(ssoLifetime)) })
	if err != nil {
		return err
	}
	// The cookie ties the trip to this browser, and keeps the invitation's secret out of the database.
	s.setCookie(w, ssoCookie, state+"."+url.QueryEscape(body.Invitation), int(ssoLifetime.Seconds()))
	writeJSON(w, http.StatusOK, map[string]string{"url": config.AuthCodeURL(state, oidc.Nonce(t.Nonce), oauth2.S256ChallengeOption(t.Verifier))})
	return nil
}

// ownPath keeps an address only if it is a page of this server.
func ownPath(path string) string {
	const longest = 4000
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.ContainsAny(path, "\\\t\r\n") || len(path) > longest {
		return "/"
	}
	return path
}

// finishSSO answers a browser's navigation, so it shows a refusal on the sign-in page.
func (s *Server) finishSSO(w http.ResponseWriter, r *http.Request) error {
	s.setCookie(w, ssoCookie, "", -1)
	next, err := s.comeBack(w, r)
	if refused, ok := refusal.From(err); ok {
		next, err = "/signin?sso="+string(refused.Code), nil
	}
	if err == nil {
		http.Redirect(w, r, s.runner.PublicURL+next, http.StatusSeeOther)
	}
	return err
}

func (s *Server) comeBack(w http.ResponseWriter, r *http.Request) (next string, err error) {
	t, invitation, err := s.takeTrip(r)
	if err != nil {
		return "", err
	}
	subject, name, err := s.confirm(r, t)
	if err != nil {
		return "", err
	}
	issuer := s.runner.Settings(IssuerSetting)
	var secret, known string
	err = s.runner.Store.Read(r.Context(), func(tx *store.Tx) (err error) {
		known, err = tx.UserKnownAs(issuer, subject)
		return err
	})
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return "", err
	}
	admit := func(tx *store.Tx, user string) (err error) {
		if known == "" {
			if err := tx.AddIdentity(issuer, subject, user); err != nil {
				return err
			}
		}
		if secret, err = s.issueSession(tx, r, user, known == "" && t.User == ""); err != nil {
			return err
		}
		if _, err = access.Authenticate(tx, secret, s.runner.Clock(), access.Session); errors.Is(err, access.ErrUnknownCredential) {
			return refusal.New(refusal.Forbidden, "The account is disabled.")
		}
		return err
	}
	switch user := cmp.Or(known, t.User); {
	case t.User != "" && user != t.User:
		err = refusal.New(refusal.WrongPhase, "That account is linked to someone else.")
	case invitation != "":
		_, err = project.AcceptInvitation(r.Context(), s.runner, invitation, project.Joiner{User: user, Name: name, Then: admit})
	case user == "":
		err = refusal.New(refusal.Forbidden, "That account is linked to nobody here.")
	default:
		err = s.runner.Store.Write(r.Context(), "", func(tx *store.Tx) error { return admit(tx, user) })
	}
	if err == nil {
		s.setSessionCookie(w, secret)
	}
	return t.Next, err
}

func (s *Server) takeTrip(r *http.Request) (t trip, invitation string, err error) {
	stale := refusal.New(refusal.PreconditionFailed, "This sign-in was not begun in this browser, or took too long.")
	cookie, err := r.Cookie(ssoCookie)
	if err != nil {
		return t, "", stale
	}
	state, escaped, _ := strings.Cut(cookie.Value, ".")
	if invitation, err = url.QueryUnescape(escaped); err != nil || state != r.URL.Query().Get("state") {
		return t, "", stale
	}
	err = s.runner.Store.Write(r.Context(), "", func(tx *store.Tx) error { return tx.TakeTicket("sso "+state, s.runner.Clock(), &t) })
	if errors.Is(err, store.ErrNotFound) {
		err = stale
	}
	return t, invitation, err
}

// confirm trades the provider's code for its signed word on who has come back.
func (s *Server) confirm(r *http.Request, t trip) (subject, name string, err error) {
	ctx, cancel := context.WithTimeout(r.Context(), providerTimeout)
	defer cancel()
	provider, config, err := s.provider(ctx)
	if err != nil {
		return "", "", err
	}
	tokens, err := config.Exchange(ctx, r.URL.Query().Get("code"), oauth2.VerifierOption(t.Verifier))
	if err != nil {
		return "", "", providerFailed(err)
	}
	raw, _ := tokens.Extra("id_token").(string)
	token, err := provider.Verifier(&oidc.Config{ClientID: config.ClientID}).Verify(ctx, raw)
	if err != nil {
		return "", "", providerFailed(err)
	}
	var claims struct{ Name string }
	if token.Nonce != t.Nonce || token.Subject == "" || token.Claims(&claims) != nil {
		return "", "", providerFailed(errors.New("the ID token is not the one that was asked for"))
	}
	return token.Subject, claims.Name, nil
}
