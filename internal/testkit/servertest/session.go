package servertest

import (
	"net/http"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
)

// UseName gives the server the public name localhost, which passkeys need.
func (s *Server) UseName() *Server {
	s.Runner.PublicURL = strings.Replace(s.URL, "127.0.0.1", "localhost", 1)
	return s
}

// ByLink returns a user who has just signed in with a link that had the label.
func (s *Server) ByLink(user, label string) *Caller {
	s.t.Helper()
	code := s.Issue(access.Grant{Kind: access.SignInCode, User: user, Label: label})
	return s.SignIn("/api/v1/session", []byte(`{"code":"`+code+`"}`))
}

// SignIn posts to a route that must begin a session, and returns its person.
func (s *Server) SignIn(path string, body []byte) *Caller {
	s.t.Helper()
	caller := s.Bearer("")
	response, text := caller.Send(http.MethodPost, path, body) //nolint:bodyclose // Send has closed it
	if response.StatusCode != http.StatusOK {
		s.t.Fatalf("%s gave %s: %s", path, response.Status, text)
	}
	secret := response.Cookies()[0].Value
	caller.Header.Set("Cookie", "holdpoint_session="+secret)
	caller.Header.Set("X-CSRF-Token", access.CSRFToken(secret))
	return caller
}
