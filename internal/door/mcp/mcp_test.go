package mcp_test

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/door/mcp"
	"github.com/holdpoint/holdpoint/internal/testkit/pours"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type bearer string

func (token bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+string(token))
	return http.DefaultTransport.RoundTrip(r)
}

func tokenOf(server *servertest.Server, user string) string {
	return server.Issue(access.Grant{Kind: access.AgentToken, User: user, Project: "riverside"})
}

func overHTTP(_ *testing.T, endpoint, token string) sdk.Transport {
	return &sdk.StreamableClientTransport{Endpoint: endpoint, HTTPClient: &http.Client{Transport: bearer(token)}}
}

func overStdio(t *testing.T, endpoint, token string) sdk.Transport {
	t.Helper()
	hostOut, bridgeOut := io.Pipe()
	bridgeIn, hostIn := io.Pipe()
	go func() {
		bridgeOut.CloseWithError(mcp.Bridge{Endpoint: endpoint, Token: token}.Run(t.Context(), bridgeIn, bridgeOut))
	}()
	return &sdk.IOTransport{Reader: hostOut, Writer: hostIn}
}

func connect(t *testing.T, transport sdk.Transport) *sdk.ClientSession {
	t.Helper()
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test", Version: "1"}, nil).Connect(t.Context(), transport, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	return session
}

func toolNames(t *testing.T, session *sdk.ClientSession) (names []string) {
	t.Helper()
	for tool, err := range session.Tools(t.Context(), nil) {
		if err != nil {
			t.Fatal(err)
		}
		names = append(names, tool.Name)
	}
	return names
}

func TestToolsAndPromptsOverBothTransports(t *testing.T) {
	for name, transport := range map[string]func(*testing.T, string, string) sdk.Transport{"http": overHTTP, "stdio": overStdio} {
		t.Run(name, func(t *testing.T) {
			server := servertest.Empty(t, pours.Module)
			session := connect(t, transport(t, server.URL+"/mcp?workspace=pours", tokenOf(server, "manager")))
			call := func(tool string, arguments any, refused bool, want string) {
				t.Helper()
				result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: arguments})
				if err != nil {
					t.Fatal(err)
				}
				text := result.Content[0].(*sdk.TextContent).Text
				if result.IsError != refused || result.StructuredContent == nil || !strings.Contains(text, want) {
					t.Errorf("%s gave %s, want %s", tool, text, want)
				}
			}
			call("plan_pour", map[string]any{"name": "Slab", "depth": "8 in"}, false, `read \"8 in\" as 0.2032 m`)
			call("get_pour", nil, false, `"reference":"Depths are in metres."`)
			call("revise_pour", map[string]any{"expected_version": 7}, true, `"code":"stale_version"`)
			call("list_decisions", nil, true, "not a tool of the workspace pours")

			names := toolNames(t, session)
			if !slices.Contains(names, "describe_site_capabilities") || slices.Contains(names, "approve_proposal") || slices.Contains(names, "list_decisions") {
				t.Errorf("the tools are %v", names)
			}
			prompt, err := session.GetPrompt(t.Context(), &sdk.GetPromptParams{Name: "pours"})
			if err != nil || prompt.Messages[0].Content.(*sdk.TextContent).Text != "Plan a pour." {
				t.Errorf("the prompt is %+v, %v", prompt, err)
			}
		})
	}
}

func TestANarrowedListHasEveryToolThatItsRepliesOffer(t *testing.T) {
	server := servertest.Demo(t)
	session := connect(t, overHTTP(t, server.URL+"/mcp?workspace=decisions", tokenOf(server, "manager")))
	names := toolNames(t, session)
	if !slices.Contains(names, "list_rates") {
		t.Errorf("a tool of the decisions page is missing from %v", names)
	}
	for tool, id := range map[string]string{"get_decision_context": "DEC-001", "get_clash": "CL-001"} {
		result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: map[string]any{"id": id}})
		if err != nil || result.IsError {
			t.Fatalf("%s gave %+v, %v", tool, result, err)
		}
		offered := gjson.Get(result.Content[0].(*sdk.TextContent).Text, "tools").Array()
		unlisted := func(name gjson.Result) bool { return !slices.Contains(names, name.Str) }
		if len(offered) == 0 || slices.ContainsFunc(offered, unlisted) {
			t.Errorf("%s offers %v", tool, offered)
		}
	}
}

func TestTheListIsFixedForEachRole(t *testing.T) {
	server := servertest.Empty(t)
	for user, offered := range map[string]bool{"manager": true, "hvac-sub": false} {
		names := toolNames(t, connect(t, overHTTP(t, server.URL+"/mcp", tokenOf(server, user))))
		if slices.Contains(names, "draft_change_order") != offered || !slices.Contains(names, "get_decision_context") {
			t.Errorf("%s is offered %v", user, names)
		}
	}
}

func TestOnlyAnAgentsTokenOpensTheDoor(t *testing.T) {
	server := servertest.Empty(t)
	for _, tc := range []struct {
		caller *servertest.Caller
		path   string
		status int
	}{
		{server.Bearer(""), "/mcp", http.StatusUnauthorized},
		{server.Person("manager"), "/mcp", http.StatusUnauthorized},
		{server.Agent("manager"), "/mcp?workspace=kitchen", http.StatusBadRequest},
	} {
		response, body := tc.caller.Send(http.MethodPost, tc.path, []byte(`{"jsonrpc":"2.0","id":1,"method":"ping"}`))
		if response.Body.Close(); response.StatusCode != tc.status {
			t.Errorf("got %d, want %d: %s", response.StatusCode, tc.status, body)
		}
	}
}
