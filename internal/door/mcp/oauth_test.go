package mcp_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/auth"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/modelcontextprotocol/go-sdk/oauthex"
	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

// consenting stands for the browser of a person who answers the consent page.
func consenting(person *servertest.Caller, answer *string) auth.AuthorizationCodeFetcher {
	return func(_ context.Context, args *auth.AuthorizationArgs) (*auth.AuthorizationResult, error) {
		_, query, _ := strings.Cut(args.URL, "?")
		body, err := json.Marshal(map[string]string{"query": query, "answer": *answer, "project": person.Project})
		if err != nil {
			return nil, err
		}
		_, reply := person.Send(http.MethodPost, "/api/v1/oauth/consent", body)
		back, err := url.Parse(gjson.GetBytes(reply, "url").Str)
		if err != nil || !back.Query().Has("code") {
			return nil, fmt.Errorf("the consent page gave %s", reply)
		}
		return &auth.AuthorizationResult{Code: back.Query().Get("code"), State: back.Query().Get("state"), Iss: back.Query().Get("iss")}, nil
	}
}

func TestTheOfficialClientSignsInByOAuthGivenOnlyTheAddress(t *testing.T) {
	server := servertest.Empty(t)
	person, answer := server.Person("engineer"), "allow"
	signIn, err := auth.NewAuthorizationCodeHandler(&auth.AuthorizationCodeHandlerConfig{
		DynamicClientRegistrationConfig: &auth.DynamicClientRegistrationConfig{
			Metadata: &oauthex.ClientRegistrationMetadata{ClientName: "Desk agent", RedirectURIs: []string{"http://127.0.0.1/back"}},
		},
		AuthorizationCodeFetcher: consenting(person, &answer),
	})
	if err != nil {
		t.Fatal(err)
	}
	session := connect(t, &sdk.StreamableClientTransport{Endpoint: server.URL + "/mcp?workspace=decisions", OAuthHandler: signIn})
	if names := toolNames(t, session); !slices.Contains(names, "list_decisions") || slices.Contains(names, "approve_proposal") {
		t.Errorf("the tools are %v", names)
	}
	list := &sdk.CallToolParams{Name: "list_decisions"}
	if result, err := session.CallTool(t.Context(), list); err != nil || result.IsError {
		t.Fatalf("got %+v, %v", result, err)
	}

	token := person.Does("list_agent_tokens", nil).Want("tokens.#.label", `["Desk agent"]`).Text("tokens.0.id")
	person.Does("revoke_agent_token", servertest.Args{"token": token})
	answer = "deny"
	if _, err := session.CallTool(t.Context(), list); err == nil || !strings.Contains(err.Error(), "access_denied") {
		t.Errorf("once its token was revoked, the client should ask its person again; got %v", err)
	}
}
