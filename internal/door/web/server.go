// Package web is the HTTP door: the API, live updates, and the embedded web app.
// It translates requests into calls and holds no rule of any workspace.
package web

import (
	"context"
	"net/http"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/outbound"
)

// Options are what the server's owner may set.
type Options struct {
	Version string
	// AnyHost turns off the check of the Host header, for a server that listens
	// beyond loopback and has not been told its public address.
	AnyHost bool
	// RequestsPerSecond limits each credential; 0 is no limit.
	RequestsPerSecond float64
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies outbound.Ranges
}

// A Server answers HTTP for one runner.
type Server struct {
	http.Handler

	runner    *action.Runner
	options   Options
	limits    *limits
	strangers *limits
	feeds     *feeds
	metrics   *metrics
	uploads   *semaphore.Weighted
	openAPI   func() ([]byte, error)

	// life ends the connections that would otherwise stay open for ever.
	life context.Context //nolint:containedctx // it is the server's own lifetime
	end  context.CancelFunc
}

// New returns the server.
func New(runner *action.Runner, options Options) *Server {
	s := &Server{runner: runner, options: options, limits: newLimits(options.RequestsPerSecond)}
	s.strangers = newLimits(options.RequestsPerSecond / strangersShare)
	s.feeds = &feeds{signals: runner.Store.Signals(), byProject: map[string]*feed{}}
	s.metrics = newMetrics()
	runner.Observe = s.metrics.countCall
	s.uploads = semaphore.NewWeighted(maxBytesArriving)
	s.life, s.end = context.WithCancel(context.Background())
	s.openAPI = sync.OnceValues(func() ([]byte, error) { return OpenAPI(runner.Catalog, options.Version) })

	const project = "/api/v1/projects/{project}"
	mux := http.NewServeMux()
	mux.Handle("GET /healthz", http.TimeoutHandler(http.HandlerFunc(s.health), healthPatience, noDatabase))
	mux.Handle("GET /api/v1/openapi.json", s.stranger(s.serveOpenAPI))
	mux.Handle("POST /api/v1/session", s.stranger(s.signIn))
	mux.Handle("POST /api/v1/session/challenge", s.stranger(s.challengeStranger))
	mux.Handle("POST /api/v1/session/passkey", s.stranger(s.signInWithPasskey))
	mux.Handle("POST /api/v1/passkey/challenge", s.person(s.challengePerson))
	mux.Handle("GET /api/v1/sso", s.stranger(s.describeSSO))
	mux.Handle("POST /api/v1/sso/start", s.stranger(s.startSSO))
	mux.Handle("POST /api/v1/sso/link", s.person(s.linkSSO))
	mux.Handle("GET "+ssoCallbackPath, s.stranger(s.finishSSO))
	mux.Handle("POST /api/v1/invitation", s.stranger(s.readInvitation))
	mux.Handle("POST /api/v1/invitation/join", s.stranger(s.joinAsNew))
	mux.Handle("POST /api/v1/invitation/accept", s.person(s.joinAsKnown))
	mux.Handle("POST /api/v1/open/{name}", s.stranger(s.openLinks()))
	mux.Handle("GET /api/v1/session", s.person(s.session))
	mux.Handle("DELETE /api/v1/session", s.person(s.signOut))
	mux.Handle("GET /api/v1/whoami", s.anyone(s.whoAmI))
	mux.Handle("GET /api/v1/actions", s.anyone(s.listActions))
	mux.Handle("POST /api/v1/actions/{action}", s.anyone(s.callAction))
	mux.Handle("POST "+project+"/actions/{action}", s.anyone(s.callAction))
	mux.Handle("GET "+project+"/downloads/{action}", s.anyone(s.download))
	mux.Handle("POST "+project+"/files", s.anyone(s.upload))
	mux.Handle("GET "+project+"/events", s.anyone(s.events))
	mux.Handle("POST "+project+"/views", s.person(s.openView))
	mux.Handle("GET "+project+"/views/{view}", s.person(s.readView))
	mux.Handle("PUT "+project+"/views/{view}", s.person(s.moveView))
	s.routeMCP(mux)
	s.routeConnections(mux)
	mux.HandleFunc("/api/", unknownRoute)
	mux.Handle("/", new(app))

	s.Handler = s.observe(s.guard(mux))
	return s
}

// EndStreams closes live connections, so that a shutdown need not wait for them.
func (s *Server) EndStreams() { s.end() }
