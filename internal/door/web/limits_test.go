package web_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/outbound"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/door/web"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestLimitsAreRefusedByName(t *testing.T) {
	server := servertest.Empty(t)
	agent := server.Agent("manager")
	agent.IsRefused(refusal.TooLarge, "search_project", args{"query": strings.Repeat("x", web.MaxArgumentBytes)})
	response, answer := agent.Send("POST", agent.Path("/files?name=C:%5Cjobs%5Cframe.ifc"), nil)
	if response.Body.Close(); !strings.Contains(string(answer), `"frame.ifc is empty."`) {
		t.Errorf("an empty upload gave %s", answer)
	}

	limited := web.New(server.Runner, web.Options{RequestsPerSecond: 0.001})
	var statuses []int
	for range 2 {
		request, recorder := httptest.NewRequestWithContext(t.Context(), "GET", "http://localhost/api/v1/whoami", nil), httptest.NewRecorder()
		request.Header = agent.Header
		limited.ServeHTTP(recorder, request)
		statuses = append(statuses, recorder.Code)
	}
	if !slices.Equal(statuses, []int{200, 429}) {
		t.Errorf("got %v", statuses)
	}
}

func TestStrangersAreToldApartOnlyAsFarAsTrustedProxiesVouch(t *testing.T) {
	runner := servertest.Empty(t).Runner
	proxies, err := outbound.ParseRanges("10.0.0.1, 10.1.0.0/16")
	if err != nil {
		t.Fatal(err)
	}
	type visit struct{ peer, forwarded string }
	for name, tc := range map[string]struct {
		first, second visit
		same          bool
	}{
		"two clients of a proxy":       {visit{"10.0.0.1:1", "192.0.2.1"}, visit{"10.0.0.1:2", "192.0.2.2"}, false},
		"through two proxies":          {visit{"10.0.0.1:1", "192.0.2.1, 10.1.0.7"}, visit{"10.0.0.1:2", "192.0.2.2, 10.1.0.7"}, false},
		"a proxy that writes ports":    {visit{"10.0.0.1:1", "192.0.2.1:5000"}, visit{"10.0.0.1:2", "[2001:db8::1]:5000"}, false},
		"a client's own word":          {visit{"10.0.0.1:1", "198.51.100.1, 192.0.2.1"}, visit{"10.0.0.1:2", "198.51.100.2, 192.0.2.1"}, true},
		"a peer that is no proxy":      {visit{"192.0.2.9:1", "192.0.2.1"}, visit{"192.0.2.9:2", "192.0.2.2"}, true},
		"one subscriber's IPv6 range":  {visit{"[2001:db8::1]:1", ""}, visit{"[2001:db8::2]:1", ""}, true},
		"two subscribers' IPv6 ranges": {visit{"[2001:db8:0:1::1]:1", ""}, visit{"[2001:db8:0:2::1]:1", ""}, false},
	} {
		t.Run(name, func(t *testing.T) {
			// The rate allows each address one request.
			door := web.New(runner, web.Options{RequestsPerSecond: 1e-6, TrustedProxies: proxies})
			var last *httptest.ResponseRecorder
			for _, v := range []visit{tc.first, tc.second} {
				request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://localhost/api/v1/sso", nil)
				request.RemoteAddr, request.Header = v.peer, http.Header{"X-Forwarded-For": {v.forwarded}}
				last = httptest.NewRecorder()
				door.ServeHTTP(last, request)
			}
			if limited := last.Code == http.StatusTooManyRequests && last.Header().Get("Retry-After") != ""; limited != tc.same {
				t.Errorf("the second got %d: %s", last.Code, last.Body)
			}
		})
	}
}

func TestOneUsersSlowCallsWaitForEachOtherAndHoldUpNobodyElse(t *testing.T) {
	const atOnce, sent = 6, 30 // more are sent than the database has connections
	var running atomic.Int32
	release := make(chan struct{})
	slow := &action.Module{Name: "slow", Title: "Slow", Pages: []action.Page{{ID: "slow", Path: "slow", Title: "Slow", Purpose: "Wait."}}}
	action.Define(slow, action.Spec{Name: "take_long", Description: "Wait."}, func(*action.Call, action.None) (action.None, error) {
		running.Add(1)
		<-release
		return action.None{}, nil
	})
	server := servertest.Empty(t, slow)
	callers, other := []*servertest.Caller{server.Agent("engineer"), server.Person("engineer")}, server.Person("manager")

	var calls sync.WaitGroup
	defer calls.Wait()
	defer close(release)
	for i := range sent {
		calls.Go(func() {
			if reply := callers[i%2].Call("take_long", nil); !reply.OK {
				t.Errorf("a call that waited got %s", reply.Raw)
			}
		})
	}
	server.Eventually("the first calls", func() bool { return running.Load() >= atOnce })
	other.Does("save_company", args{"name": "Roofing"})
	if got := running.Load(); got != atOnce {
		t.Errorf("%d calls ran at once, want %d", got, atOnce)
	}
}
