package oauth

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"
)

const (
	longestClientID = 2000
	longestName     = 60
)

// A client is what registration says of a program. Anyone may register, so it
// proves nothing and need not be stored: a client's id is this record, encoded.
type client struct {
	Name      string   `json:"client_name"`
	Redirects []string `json:"redirect_uris"`
}

// Register answers a client's registration with its id.
func (s Server) Register(w http.ResponseWriter, r *http.Request) error {
	var c client
	if json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBodyBytes)).Decode(&c) != nil {
		return answer(w, 0, nil, faultf("invalid_client_metadata", "The body is not a client's metadata in JSON."))
	}
	if err := c.tidy(); err != nil {
		return answer(w, 0, nil, err)
	}
	text, err := json.Marshal(c)
	id := base64.RawURLEncoding.EncodeToString(text)
	if len(id) > longestClientID {
		err = faultf("invalid_client_metadata", "The redirect_uris are too many or too long.")
	}
	return answer(w, http.StatusCreated, map[string]any{
		"client_id":                  id,
		"client_name":                c.Name,
		"redirect_uris":              c.Redirects,
		"grant_types":                []string{"authorization_code", "refresh_token"},
		"response_types":             []string{"code"},
		"token_endpoint_auth_method": "none",
	}, err)
}

func clientOf(id string) (client, error) {
	var c client
	text, err := base64.RawURLEncoding.DecodeString(id)
	if err != nil || len(id) > longestClientID || json.Unmarshal(text, &c) != nil {
		return c, faultf("invalid_client", "The client_id is not one that registration gave.")
	}
	err = c.tidy()
	return c, err
}

func (c *client) tidy() error {
	letters := slices.DeleteFunc([]rune(c.Name), func(r rune) bool { return !unicode.IsPrint(r) })
	c.Name = cmp.Or(strings.TrimSpace(string(letters[:min(len(letters), longestName)])), "MCP client")
	if len(c.Redirects) == 0 {
		return faultf("invalid_redirect_uri", "A client needs a redirect_uri.")
	}
	for _, redirect := range c.Redirects {
		if !isSafeRedirect(redirect) {
			return faultf("invalid_redirect_uri", "%.200q is neither https, nor on loopback, nor an app's own scheme.", redirect)
		}
	}
	return nil
}

// The consent page navigates to a redirect, so none may run or show as content.
var browserSchemes = []string{"javascript", "vbscript", "data", "blob", "file", "filesystem", "about", "view-source", "ws", "wss", "ftp"}

func isSafeRedirect(text string) bool {
	address, err := url.Parse(text)
	switch {
	case err != nil, address.Host == "" && address.Path == "", address.User != nil, strings.ContainsAny(text, `#\`):
		return false
	case address.Scheme == "https":
		return address.Host != ""
	case address.Scheme == "http":
		return isLoopback(address)
	default:
		return address.Scheme != "" && !slices.Contains(browserSchemes, address.Scheme)
	}
}

func isLoopback(address *url.URL) bool {
	return address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback()
}

// redirectsTo wants an exact match, but for a loopback port (RFC 8252, 7.3).
func (c client) redirectsTo(wanted string) bool {
	portless := func(text string) string {
		address, err := url.Parse(text)
		if err != nil || address.Scheme != "http" || !isLoopback(address) {
			return text
		}
		address.Host = address.Hostname()
		return address.String()
	}
	return slices.ContainsFunc(c.Redirects, func(known string) bool { return portless(known) == portless(wanted) })
}
