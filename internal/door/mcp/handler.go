// Package mcp is the door for agents outside the browser: Streamable HTTP on the
// server, and a bridge from stdio to it. Many hosts ignore changes to the tool
// list, so the list is fixed for each role, and a call out of phase is refused.
package mcp

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/auth"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// A Handler serves /mcp. It keeps no sessions, since a fixed list needs none, so
// any server behind a load balancer can answer any request.
type Handler struct {
	life      context.Context //nolint:containedctx // it is the server's own lifetime
	runner    *action.Runner
	version   string
	transport http.Handler

	mu      sync.Mutex
	servers map[audience]*sdk.Server
}

// visit is what Serve has found out about a request, for the SDK's callbacks.
type visit struct {
	who    access.Identity
	server *sdk.Server
}

type visitKey struct{}

// NewHandler returns a handler whose open streams end with life.
func NewHandler(life context.Context, runner *action.Runner, version string) *Handler {
	h := &Handler{life: life, runner: runner, version: version, servers: map[audience]*sdk.Server{}}
	transport := sdk.NewStreamableHTTPHandler(
		func(r *http.Request) *sdk.Server { return visitOf(r.Context()).server },
		// The web door has checked the Host, the Origin and the body's size already.
		&sdk.StreamableHTTPOptions{Stateless: true, DisableLocalhostProtection: true, MaxRequestBodyBytes: -1},
	)
	// The SDK hands a tool nothing of the request but its headers and this token.
	h.transport = auth.RequireBearerToken(func(ctx context.Context, _ string, _ *http.Request) (*auth.TokenInfo, error) {
		who := visitOf(ctx).who
		return &auth.TokenInfo{UserID: who.Credential, Expiration: time.Now().Add(time.Hour), Extra: map[string]any{"who": who}}, nil
	}, nil)(transport)
	return h
}

func visitOf(ctx context.Context) visit {
	v, _ := ctx.Value(visitKey{}).(visit)
	return v
}

// Serve answers an agent that has been identified. The query's workspace
// narrows the list.
func (h *Handler) Serve(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	actor, err := h.runner.Admit(r.Context(), who, who.Project)
	if err != nil {
		return err
	}
	server, err := h.serverFor(audience{actor.Role, strings.ToLower(r.URL.Query().Get("workspace"))})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.WithValue(r.Context(), visitKey{}, visit{who, server}))
	defer cancel()
	defer context.AfterFunc(h.life, cancel)()
	h.transport.ServeHTTP(w, r.WithContext(ctx))
	return nil
}

func (h *Handler) serverFor(a audience) (*sdk.Server, error) {
	var workspaces []string
	for _, module := range h.runner.Catalog.Modules() {
		if isWorkspace(module) {
			workspaces = append(workspaces, module.Name)
		}
	}
	if a.workspace != "" && !slices.Contains(workspaces, a.workspace) {
		return nil, refusal.New(refusal.InvalidInput, "workspace: %.40q is not one.", a.workspace).
			Then("Use one of: %s.", strings.Join(workspaces, ", "))
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.servers[a] == nil {
		server, err := h.newServer(a)
		if err != nil {
			return nil, err
		}
		h.servers[a] = server
	}
	return h.servers[a], nil
}
