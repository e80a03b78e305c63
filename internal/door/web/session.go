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

func (s *Server) signIn(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Code string `json:"code"`
	}
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	err := s.startSession(w, r, func(tx *store.Tx) (user string, mayEnrol bool, err error) {
		who, err := access.Redeem(tx, body.Code, s.runner.Clock())
		if err != nil {
			return "", false, err
		}
		had, err := tx.Passkeys(who.User)
		return who.User, len(had) == 0 || who.Label == access.RecoveryLabel, err
	})
	if errors.Is(err, access.ErrUnknownCredential) {
		writeJSON(w, http.StatusUnauthorized, action.Refused(
			refusal.New(refusal.Forbidden, "This sign-in link has been used, or has expired.").
				Then("Ask for a new one: holdpoint login-link --as USER.")))
		return nil
	}
	return err
}

// startSession signs in whomever prove finds, in the same transaction.
func (s *Server) startSession(w http.ResponseWriter, r *http.Request, prove func(*store.Tx) (user string, mayEnrol bool, err error)) error {
	var who access.Identity
	var secret string
	err := s.runner.Store.Write(r.Context(), "", func(tx *store.Tx) error {
		user, mayEnrol, err := prove(tx)
		if err != nil {
			return err
		}
		if secret, err = s.issueSession(tx, r, user, mayEnrol); err != nil {
			return err
		}
		who, err = access.Authenticate(tx, secret, s.runner.Clock(), access.Session)
		return err
	})
	if err != nil {
		return err
	}
	s.setSessionCookie(w, secret)
	writeJSON(w, http.StatusOK, sessionReplyFor(who, secret))
	return nil
}

// issueSession stores a session, with a short leave to add a passkey if mayEnrol.
func (s *Server) issueSession(tx *store.Tx, r *http.Request, user string, mayEnrol bool) (string, error) {
	const longestLabel = 200
	browser, now := []rune(r.UserAgent()), s.runner.Clock()
	session, secret := access.Grant{Kind: access.Session, User: user, Label: string(browser[:min(len(browser), longestLabel)])}.New(now)
	err := tx.AddCredential(session)
	if err == nil && mayEnrol {
		_, err = access.Grant{Kind: access.Enrolment, User: user, Parent: session.ID}.Issue(tx, now)
	}
	return secret, err
}

func (s *Server) setSessionCookie(w http.ResponseWriter, secret string) {
	s.setCookie(w, sessionCookie, secret, int(access.Session.Lifetime().Seconds()))
}

func (s *Server) setCookie(w http.ResponseWriter, name, value string, seconds int) {
	http.SetCookie(w, &http.Cookie{ //nolint:gosec // Secure whenever the server's address is https
		Name:     name,
		Value:    value,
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
	s.setCookie(w, sessionCookie, "", -1)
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
