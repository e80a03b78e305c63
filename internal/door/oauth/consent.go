package oauth

import (
	"context"
	"crypto/rand"
	"net/url"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

const (
	codeLifetime    = 2 * time.Minute
	challengeLength = 43 // SHA-256 in base64
)

// A Request is an authorization request that is in order.
type Request struct {
	Client      string `json:"client"`      // its name, on its own word
	Destination string `json:"destination"` // where the code will go

	query    url.Values
	redirect *url.URL
}

// grant is what a code stands for until it is traded.
type grant struct {
	User, Project, Name           string
	ClientID, Redirect, Challenge string
}

// ReadRequest checks the query with which a client sent its person here. A bad
// one is shown to the person and never sent on, so this is no open redirect.
func (s Server) ReadRequest(rawQuery string) (Request, error) {
	refuse := func(why string) (Request, error) {
		return Request{}, refusal.New(refusal.InvalidInput, "The program's request is not in order. %s", why).Then("Connect again from that program.")
	}
	query, err := url.ParseQuery(strings.TrimPrefix(rawQuery, "?"))
	if err != nil {
		return refuse("Its address cannot be read.")
	}
	c, err := clientOf(query.Get("client_id"))
	if err != nil {
		return refuse(err.Error())
	}
	redirect, err := url.Parse(query.Get("redirect_uri"))
	switch {
	case err != nil || !c.redirectsTo(query.Get("redirect_uri")):
		return refuse("Its redirect_uri is not one that it registered.")
	case query.Get("response_type") != "code":
		return refuse("Its response_type must be code.")
	case query.Get("code_challenge_method") != "S256" || len(query.Get("code_challenge")) != challengeLength:
		return refuse("It must use PKCE with S256.")
	case !s.isOurs(query.Get("resource")):
		return refuse("It asks for a token for another server.")
	}
	return Request{Client: c.Name, Destination: redirect.Scheme + "://" + redirect.Host, query: query, redirect: redirect}, nil
}

// isOurs reports whether a resource indicator (RFC 8707), if any, names this server.
func (s Server) isOurs(resource string) bool {
	base, _, _ := strings.Cut(resource, "?")
	base = strings.TrimSuffix(strings.TrimRight(base, "/"), resourcePath)
	return resource == "" || strings.EqualFold(base, s.Runner.PublicURL)
}

// Allow returns the address that takes a code to the client.
func (s Server) Allow(ctx context.Context, request Request, who access.Identity, project string) (string, error) {
	if _, err := s.Runner.Admit(ctx, who, project); err != nil {
		return "", err
	}
	code := rand.Text()
	g := grant{
		User:      who.User,
		Project:   project,
		Name:      request.Client,
		ClientID:  request.query.Get("client_id"),
		Redirect:  request.query.Get("redirect_uri"),
		Challenge: request.query.Get("code_challenge"),
	}
	err := s.Runner.Store.Write(ctx, "", func(tx *store.Tx) error {
		return tx.PutTicket("oauth "+code, g, s.Runner.Clock().Add(codeLifetime))
	})
	return s.back(request, "code", code), err
}

// Deny returns the address that tells the client no.
func (s Server) Deny(request Request) string { return s.back(request, "error", "access_denied") }

func (s Server) back(request Request, key, value string) string {
	address := *request.redirect
	query := address.Query()
	query.Set(key, value)
	query.Set("iss", s.Runner.PublicURL)
	if request.query.Has("state") {
		query.Set("state", request.query.Get("state"))
	}
	address.RawQuery = query.Encode()
	return address.String()
}
