package web

import (
	"crypto/subtle"
	"net/http"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

const (
	sessionCookie = "holdpoint_session"
	csrfHeader    = "X-CSRF-Token"
	viewHeader    = "X-Holdpoint-View"
)

// A route is a handler for a caller who has been identified.
type route func(http.ResponseWriter, *http.Request, access.Identity) error

func (s *Server) anyone(next route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		who, err := s.identify(r)
		if err == nil && !s.limits.allow(who.Credential, time.Now()) {
			err = refusal.New(refusal.RateLimited, "This credential has sent more than %v requests a second.", s.options.RequestsPerSecond)
		}
		if err == nil {
			err = next(w, r, who)
		}
		if err != nil {
			writeError(w, r, err)
		}
	})
}

func (s *Server) person(next route) http.Handler {
	return s.anyone(func(w http.ResponseWriter, r *http.Request, who access.Identity) error {
		if who.Agent {
			return refusal.New(refusal.PersonOnly, "This route is for a signed-in person's browser.")
		}
		return next(w, r, who)
	})
}

func (s *Server) agent(next route) http.Handler {
	return s.anyone(func(w http.ResponseWriter, r *http.Request, who access.Identity) error {
		if !who.Agent {
			return access.ErrUnknownCredential
		}
		return next(w, r, who)
	})
}

// identify lets a token win over a cookie, so that a page's tools never borrow
// the person's authority.
func (s *Server) identify(r *http.Request) (access.Identity, error) {
	if header := r.Header.Get("Authorization"); header != "" {
		scheme, token, _ := strings.Cut(header, " ")
		if !strings.EqualFold(scheme, "Bearer") {
			return access.Identity{}, access.ErrUnknownCredential
		}
		return s.authenticate(r, strings.TrimSpace(token), access.AgentToken, access.PageToken, access.AccessToken)
	}
	cookie, err := r.Cookie(sessionCookie)
	if err != nil {
		return access.Identity{}, access.ErrUnknownCredential
	}
	who, err := s.authenticate(r, cookie.Value, access.Session)
	if err != nil {
		return who, err
	}
	reads := r.Method == http.MethodGet || r.Method == http.MethodHead
	if !reads && subtle.ConstantTimeCompare([]byte(r.Header.Get(csrfHeader)), []byte(access.CSRFToken(cookie.Value))) != 1 {
		return who, refusal.New(refusal.Forbidden, "The %s header is missing or wrong.", csrfHeader).Then("Reload the page.")
	}
	who.Tab = r.Header.Get(viewHeader)
	return who, nil
}

func (s *Server) authenticate(r *http.Request, secret string, kinds ...access.Kind) (who access.Identity, err error) {
	err = s.runner.Store.Read(r.Context(), func(tx *store.Tx) error {
		who, err = access.Authenticate(tx, secret, s.runner.Clock(), kinds...)
		return err
	})
	return who, err
}
