package web_test

import (
	"encoding/json"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/oauth2-proxy/mockoidc"
	"github.com/tidwall/gjson"
	"golang.org/x/oauth2"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/door/web"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

//nolint:noctx // a test, whose client ends with it
func TestSingleSignOnAdmitsOnlyThoseWhoWereInvited(t *testing.T) {
	provider, err := mockoidc.Run()
	if err != nil {
		t.Fatal(err)
	}
	defer provider.Shutdown() //nolint:errcheck // the test is over
	server := servertest.Empty(t)
	server.Set(web.IssuerSetting, provider.Issuer())
	server.Set(web.ClientIDSetting, provider.ClientID)
	server.Set(web.ClientSecretSetting, provider.ClientSecret)

	// visit returns where a new browser ends up. It asks to come back to whoami.
	visit := func(subject, invitation string, keepsCookies bool) string {
		jar, _ := cookiejar.New(nil)
		browser := &http.Client{Jar: jar}
		started, err := browser.Post(server.URL+"/api/v1/sso/start", "", strings.NewReader(`{"next":"/api/v1/whoami","invitation":"`+invitation+`"}`))
		var start struct{ URL string }
		if err != nil || json.NewDecoder(started.Body).Decode(&start) != nil {
			t.Fatal(err)
		}
		if !keepsCookies {
			browser.Jar = nil
		}
		provider.QueueUser(&mockoidc.MockUser{Subject: subject})
		ended, err := browser.Get(start.URL)
		if err != nil {
			t.Fatal(err)
		}
		var who web.Caller
		if json.NewDecoder(ended.Body).Decode(&who) != nil {
			return ended.Request.URL.RawQuery
		}
		return who.User
	}
	for _, step := range []struct{ got, want string }{
		{visit("staff-1", "", true), "sso=forbidden"},
		{visit("staff-1", invitationCode(server.Person("manager")), true), "site-inspector"},
		{visit("staff-1", "", true), "site-inspector"},
		{visit("staff-2", "", true), "sso=forbidden"},
		{visit("staff-1", "", false), "sso=precondition_failed"},
	} {
		if step.got != step.want {
			t.Errorf("the browser ended at %q, want %q", step.got, step.want)
		}
	}
}

func TestAnOAuthClientGetsAnAgentsAuthorityAndNoMore(t *testing.T) {
	server := servertest.Empty(t)
	stranger, person := server.Bearer(""), server.Person("engineer")
	field := func(caller *servertest.Caller, method, address, body, name string) string {
		_, text := caller.Send(method, strings.TrimPrefix(address, server.URL), []byte(body))
		return gjson.GetBytes(text, name).String()
	}
	challenged, _ := stranger.Send(http.MethodPost, "/mcp", nil)
	issuer := field(stranger, http.MethodGet, strings.Split(challenged.Header.Get("WWW-Authenticate"), `"`)[1], "", "authorization_servers.0")
	endpoint := func(name string) string {
		return field(stranger, http.MethodGet, issuer+"/.well-known/oauth-authorization-server", "", name+"_endpoint")
	}
	register := func(redirect, name string) string {
		return field(stranger, http.MethodPost, endpoint("registration"), `{"client_name":"Desk agent","redirect_uris":["`+redirect+`"]}`, name)
	}
	if register("javascript:void(0)", "error") != "invalid_redirect_uri" {
		t.Error("a script was taken for a redirect")
	}
	client := oauth2.Config{
		ClientID:    register("https://agent.example/back", "client_id"),
		RedirectURL: "https://agent.example/back",
		Endpoint:    oauth2.Endpoint{TokenURL: endpoint("token"), AuthStyle: oauth2.AuthStyleInParams},
	}
	verifier := oauth2.GenerateVerifier()
	codeFor := func(asker oauth2.Config) string {
		body := `{"answer":"allow","project":"riverside","query":"` + asker.AuthCodeURL("s", oauth2.S256ChallengeOption(verifier)) + `"}`
		back, _ := url.Parse(field(person, http.MethodPost, "/api/v1/oauth/consent", body, "url"))
		return back.Query().Get("code")
	}
	elsewhere := client
	if elsewhere.RedirectURL = "https://other.example/back"; codeFor(elsewhere) != "" {
		t.Error("a code went to a redirect that was not registered")
	}
	if _, err := client.Exchange(t.Context(), codeFor(client), oauth2.VerifierOption(oauth2.GenerateVerifier())); err == nil {
		t.Error("a code was traded with the wrong verifier")
	}
	first, err := client.Exchange(t.Context(), codeFor(client), oauth2.VerifierOption(verifier))
	if err != nil {
		t.Fatal(err)
	}
	server.Bearer(first.AccessToken).Does("get_project", nil).Want("user", "engineer")
	server.Bearer(first.AccessToken).IsRefused(refusal.PersonOnly, "approve_proposal", nil)
	person.Does("list_agent_tokens", nil).Want("tokens.0.label", "Desk agent")

	server.Advance(time.Hour)
	server.Bearer(first.AccessToken).IsRefused(refusal.Forbidden, "get_project", nil)
	refresh := func() (*oauth2.Token, error) {
		return client.TokenSource(t.Context(), &oauth2.Token{RefreshToken: first.RefreshToken}).Token()
	}
	second, err := refresh()
	if err != nil {
		t.Fatal(err)
	}
	server.Bearer(second.AccessToken).Does("get_project", nil)
	if _, err := refresh(); err == nil {
		t.Error("a refresh token worked twice")
	}
	server.Bearer(second.AccessToken).IsRefused(refusal.Forbidden, "get_project", nil)
}
