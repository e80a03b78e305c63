package remote

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// A Token is what signs requests.
type Token struct {
	Scheme  string    `json:"scheme,omitempty"` // Bearer if empty
	Access  string    `json:"access,omitempty"`
	Cookie  string    `json:"cookie,omitempty"`
	Refresh string    `json:"refresh,omitempty"`
	Expires time.Time `json:"expires,omitzero"`
}

// IsZero reports whether the token can sign nothing.
func (t Token) IsZero() bool { return t.Access == "" && t.Cookie == "" }

// Usable reports whether the token is worth sending, given one that was just rejected.
func (t Token) Usable(now time.Time, rejected Token) bool {
	const margin = time.Minute
	same := t.Access == rejected.Access && t.Cookie == rejected.Cookie
	return !t.IsZero() && !same && (t.Expires.IsZero() || now.Add(margin).Before(t.Expires))
}

func (t Token) sign(header http.Header) {
	if t.Access != "" {
		header.Set("Authorization", cmp.Or(t.Scheme, "Bearer")+" "+t.Access)
	}
	if t.Cookie != "" {
		header.Set("Cookie", t.Cookie)
	}
}

// Renewal gets a new token for an old one.
type Renewal func(ctx context.Context, old Token) (Token, error)

// A Keeper holds a connection's token. A refresh token works once, so a keeper
// lets one caller at a time renew, and saves the new token before it is used.
type Keeper interface {
	Token(ctx context.Context, rejected Token, renew Renewal) (Token, error)
}

// Pair encodes a user and password as Basic authentication does.
func (c *Client) Pair(user, password string) string {
	pair := base64.StdEncoding.EncodeToString([]byte(user + ":" + password))
	c.hide(pair)
	return pair
}

// OAuth is an authorisation server, and our registration with it.
type OAuth struct {
	Client           *Client
	AuthURL          string
	TokenURL         string
	ClientID, Secret string
	Scope            string
	// InBody sends the client's id and secret as JSON with the grant, and not as Basic authentication.
	InBody bool
	PKCE   bool
}

// SignInURL returns where a person grants access.
func (o OAuth) SignInURL(redirect, state, verifier string) string {
	query := url.Values{"response_type": {"code"}, "client_id": {o.ClientID}, "redirect_uri": {redirect}, "state": {state}}
	if o.Scope != "" {
		query.Set("scope", o.Scope)
	}
	if o.PKCE {
		sum := sha256.Sum256([]byte(verifier))
		query.Set("code_challenge", base64.RawURLEncoding.EncodeToString(sum[:]))
		query.Set("code_challenge_method", "S256")
	}
	if strings.Contains(o.AuthURL, "?") {
		return o.AuthURL + "&" + query.Encode()
	}
	return o.AuthURL + "?" + query.Encode()
}

// Exchange turns the code that a person came back with into a token.
func (o OAuth) Exchange(ctx context.Context, code, redirect, verifier string) (Token, error) {
	grant := map[string]string{"grant_type": "authorization_code", "code": code, "redirect_uri": redirect}
	if o.PKCE {
		grant["code_verifier"] = verifier
	}
	o.Client.hide(code)
	return o.Grant(ctx, grant)
}

// Refresh spends a refresh token. If the vendor refuses it, the error is ErrSignIn.
func (o OAuth) Refresh(ctx context.Context, old Token) (Token, error) {
	if old.Refresh == "" {
		return Token{}, ErrSignIn
	}
	o.Client.hide(old.Refresh)
	token, err := o.Grant(ctx, map[string]string{"grant_type": "refresh_token", "refresh_token": old.Refresh})
	if HasStatus(err, http.StatusBadRequest) || HasStatus(err, http.StatusUnauthorized) {
		return Token{}, fmt.Errorf("%w (%s)", ErrSignIn, err.Error())
	}
	token.Refresh = cmp.Or(token.Refresh, old.Refresh) // not every server rotates
	return token, err
}

// Grant asks for a token, once: a second try would spend a code or a refresh token again.
func (o OAuth) Grant(ctx context.Context, grant map[string]string) (Token, error) {
	request := Request{Method: http.MethodPost, URL: o.TokenURL, Unsigned: true, Harmless: true, Once: true}
	if o.InBody {
		grant["client_id"], grant["client_secret"] = o.ClientID, o.Secret
		request.JSON = grant
	} else {
		request.Header = http.Header{"Authorization": {"Basic " + o.Client.Pair(o.ClientID, o.Secret)}}
		request.Form = url.Values{}
		for name, value := range grant {
			request.Form.Set(name, value)
		}
	}
	reply, err := o.Client.JSON(ctx, request)
	if err != nil {
		return Token{}, err
	}
	token := Token{Access: reply.Get("access_token").String(), Refresh: reply.Get("refresh_token").String()}
	if token.IsZero() {
		return Token{}, &Error{Text: o.Client.Name + " granted no token"}
	}
	if seconds := reply.Get("expires_in").Int(); seconds > 0 {
		token.Expires = o.Client.Now().Add(time.Duration(seconds) * time.Second)
	}
	return token, nil
}
