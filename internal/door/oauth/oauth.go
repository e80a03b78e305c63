// Package oauth lets a remote MCP client get a token, as the MCP specification
// describes: discovery (RFC 9728 and 8414), registration (RFC 7591), a code with
// PKCE, and refresh tokens that work once. All that it ever grants is an agent's
// token for one project, which its person can revoke like any other.
package oauth

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

// The paths of the protocol. AuthorizePath is a page of the web app.
const (
	ResourceMetadataPath = "/.well-known/oauth-protected-resource"
	ServerMetadataPath   = "/.well-known/oauth-authorization-server"
	AuthorizePath        = "/oauth/authorize"
	RegisterPath         = "/oauth/register"
	TokenPath            = "/oauth/token" //nolint:gosec // a path

	resourcePath = "/mcp"
	scope        = "agent"
	maxBodyBytes = 16 << 10
)

// A Server is the authorization server for one runner's /mcp.
type Server struct{ Runner *action.Runner }

// A fault is an error as RFC 6749 sends it.
type fault struct {
	Code        string `json:"error"`
	Description string `json:"error_description"`
}

func (f *fault) Error() string { return f.Description }

func faultf(code, format string, args ...any) error {
	return &fault{code, fmt.Sprintf(format, args...)}
}

// answer sends a value or a fault, and hands any other error back to the door.
func answer(w http.ResponseWriter, status int, value any, err error) error {
	if refused, ok := errors.AsType[*fault](err); ok {
		status, value = http.StatusBadRequest, refused
	} else if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	return json.NewEncoder(w).Encode(value)
}

// resourceOf returns /mcp with the request's query. A client drops metadata that
// is not about the very address it was given, such as /mcp?workspace=rooms.
func resourceOf(r *http.Request) string {
	return (&url.URL{Path: resourcePath, RawQuery: r.URL.Query().Encode()}).String()
}

// Challenge returns the WWW-Authenticate header that tells the sender of a
// request to /mcp where a token can be had.
func (s Server) Challenge(r *http.Request) string {
	return `Bearer resource_metadata="` + s.Runner.PublicURL + ResourceMetadataPath + resourceOf(r) + `"`
}

// DescribeResource tells a client who issues tokens for /mcp.
func (s Server) DescribeResource(w http.ResponseWriter, r *http.Request) error {
	return answer(w, http.StatusOK, map[string]any{
		"resource":                 s.Runner.PublicURL + resourceOf(r),
		"resource_name":            "Holdpoint",
		"authorization_servers":    []string{s.Runner.PublicURL},
		"scopes_supported":         []string{scope},
		"bearer_methods_supported": []string{"header"},
	}, nil)
}

// DescribeServer tells a client how to get one.
func (s Server) DescribeServer(w http.ResponseWriter, _ *http.Request) error {
	base := s.Runner.PublicURL
	return answer(w, http.StatusOK, map[string]any{
		"issuer":                                base,
		"authorization_endpoint":                base + AuthorizePath,
		"token_endpoint":                        base + TokenPath,
		"registration_endpoint":                 base + RegisterPath,
		"scopes_supported":                      []string{scope},
		"response_types_supported":              []string{"code"},
		"grant_types_supported":                 []string{"authorization_code", "refresh_token"},
		"code_challenge_methods_supported":      []string{"S256"},
		"token_endpoint_auth_methods_supported": []string{"none"},

		"authorization_response_iss_parameter_supported": true,
	}, nil)
}
