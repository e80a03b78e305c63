package web

import (
	"errors"
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

type sessionReply struct {
	User store.User `json:"user"`
	CSRF string     `json:"csrf"`
}

func sessionReplyFor(who access.Identity, secret string) sessionReply {
	return sessionReply{store.User{ID: who.User, Name: who.Name, Admin: who.Admin}, access.CSRFToken(secret)}
}

func (s *Server) signIn(w http.ResponseWriter, r *http.Request) {
	var body struct {
		Code string `json:"code"`
	}
	if err := readJSON(w, r, &body); err != nil {
		writeError(w, r, err)
		return
	}
	err := s.startSession(w, r, func(tx *store.Tx) (access.Identity, error) {
		return access.Redeem(tx, body.Code, s.runner.Clock())
	})
	switch {
	case errors.Is(err, access.ErrUnknownCredential):
		writeJSON(w, http.StatusUnauthorized, action.Refused(
			refusal.New(refusal.Forbidden, "This sign-in link has been used, or has expired.").
				Then("Ask for a new one: holdpoint login-link --as USER.")))
	case err != nil:
		writeError(w, r, err)
	}
}

// startSession signs in whomever prove finds, in the same transaction.
func (s *Server) startSession(w http.ResponseWriter, r *http.Request, prove func(*store.Tx) (access.Identity, error)) error {
	const longestLabel = 200
	var who access.Identity
	var secret string
	err := s.runner.Store.Write(r.Context(), "", func(tx *store.Tx) (err error) {
		if who, err = prove(tx); err != nil {
			return err
		}
		browser := []rune(r.UserAgent())
		grant := access.Grant{Kind: access.Session, User: who.User, Label: string(browser[:min(len(browser), longestLabel)])}
		secret, err = grant.Issue(tx, s.runner.Clock())
		return err
	})
	if err != nil {
		return err
	}
	s.setCookie(w, secret, int(access.Session.Lifetime().Seconds()))
	writeJSON(w, http.StatusOK, sessionReplyFor(who, secret))
	return nil
}

func (s *Server) setCookie(w http.ResponseWriter, secret string, seconds int) {
	http.SetCookie(w, &http.Cookie{ //nolint:gosec // Secure whenever the server's address is https
		Name:     sessionCookie,
		Value:    secret,
		Path:     "/",
		MaxAge:   seconds,
		HttpOnly: true,
		Secure:   s.secure(),
		SameSite: http.SameSiteLaxMode,
	})
}

func (s *Server) session(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	cookie, err := r.Cookie(sessionCookie)
	if err != nil {
		return err
	}
	writeJSON(w, http.StatusOK, sessionReplyFor(who, cookie.Value))
	return nil
}

func (s *Server) signOut(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	err := s.runner.Store.Write(r.Context(), "", func(tx *store.Tx) error {
		// An empty signal has every live connection check its credential.
		tx.Announce(store.Signal{})
		_, err := tx.RevokeCredential(who.Credential, s.runner.Clock())
		return err
	})
	if err != nil {
		return err
	}
	s.setCookie(w, "", -1)
	writeJSON(w, http.StatusOK, map[string]bool{"ok": true})
	return nil
}

// Caller is the answer to GET /api/v1/whoami.
type Caller struct {
	User    string `json:"user"`
	Agent   bool   `json:"agent"`
	Project string `json:"project,omitempty"`
}

func (s *Server) whoAmI(w http.ResponseWriter, _ *http.Request, who access.Identity) error {
	writeJSON(w, http.StatusOK, Caller{who.User, who.Agent, who.Project})
	return nil
}
