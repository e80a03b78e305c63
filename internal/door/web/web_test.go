package web_test

import (
	"bufio"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/door/web"
	"github.com/holdpoint/holdpoint/internal/testkit/pours"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

func send(t *testing.T, caller *servertest.Caller, method, path string, body any, status int) gjson.Result {
	t.Helper()
	text, err := json.Marshal(body)
	if err != nil {
		t.Fatal(err)
	}
	response, answer := caller.Send(method, path, text)
	defer response.Body.Close()
	if response.StatusCode != status {
		t.Fatalf("%s %s gave %d, want %d: %s", method, path, response.StatusCode, status, answer)
	}
	return gjson.ParseBytes(answer)
}

func wantStatus(t *testing.T, caller *servertest.Caller, status int) {
	t.Helper()
	if reply := caller.Call("get_project", nil); reply.Status != status {
		t.Errorf("got %d, want %d: %s", reply.Status, status, reply.Raw)
	}
}

func TestASignInCodeWorksOnceAndIsNoToken(t *testing.T) {
	server := servertest.Empty(t)
	code := server.Issue(access.Grant{Kind: access.SignInCode, User: "owner"})
	wantStatus(t, server.Bearer(code), http.StatusUnauthorized)
	stranger := server.Bearer("")
	if session := send(t, stranger, "POST", "/api/v1/session", args{"code": code}, 200); session.Get("user.id").Str != "owner" {
		t.Errorf("got %s", session)
	}
	send(t, stranger, "POST", "/api/v1/session", args{"code": code}, 401)
	token := server.Issue(access.Grant{Kind: access.AgentToken, User: "owner", Project: "riverside"})
	send(t, stranger, "POST", "/api/v1/session", args{"code": token}, 401)
	stranger.Header.Set("Cookie", "holdpoint_session="+token)
	send(t, stranger, "GET", "/api/v1/session", nil, 401)
}

func TestATokenIsShownOnceExpiresAndCanBeRevoked(t *testing.T) {
	server := servertest.Empty(t)
	engineer, manager := server.Person("engineer"), server.Person("manager")
	short := engineer.Does("create_agent_token", args{"label": "Short", "days": 1})
	long := engineer.Does("create_agent_token", args{"label": "Long"})
	secret := long.Text("secret")
	if manager.Does("list_agent_tokens", nil).Want("tokens.#", "2").Mentions(secret) || manager.Does("read_flight_recorder", args{"detail": "full"}).Mentions(secret) {
		t.Error("the secret can be read again")
	}
	wantStatus(t, server.Bearer(short.Text("secret")), http.StatusOK)
	server.Advance(24 * time.Hour)
	wantStatus(t, server.Bearer(short.Text("secret")), http.StatusUnauthorized)

	wantStatus(t, server.Bearer(secret), http.StatusOK)
	server.Person("owner").IsRefused(refusal.NotFound, "revoke_agent_token", args{"token": long.Text("id")})
	manager.Does("revoke_agent_token", args{"token": long.Text("id")})
	wantStatus(t, server.Bearer(secret), http.StatusUnauthorized)
}

func TestATokenHoldsInOneProjectAndAStrangerLearnsNothing(t *testing.T) {
	server := servertest.Empty(t)
	manager := server.Person("manager")
	manager.IsRefused(refusal.InvalidInput, "create_project", args{"name": "Mill", "time_zone": "Mars/Olympus"})
	manager.Does("create_project", args{"name": "Mühlenstraße 4"}).Want("project", "muhlenstrasse-4")
	for _, caller := range []*servertest.Caller{server.Agent("manager"), server.Person("owner")} {
		caller.Project = "muhlenstrasse-4"
		wantStatus(t, caller, http.StatusNotFound)
		caller.Does("list_projects", nil).Want("projects.#.id", `["riverside"]`)
		send(t, caller, "POST", caller.Path("/files"), "content", 404)
		send(t, caller, "GET", caller.Path("/events"), nil, 404)
	}
}

func TestAnotherSiteCannotUseAPersonsCookie(t *testing.T) {
	server := servertest.Empty(t)
	person := server.Person("manager")
	person.Header.Set("Origin", "https://elsewhere.example")
	wantStatus(t, person, http.StatusForbidden)
	person.Header.Del("Origin")
	person.Header.Set("X-CSRF-Token", "guess")
	wantStatus(t, person, http.StatusForbidden)
	// A GET needs no token, so it must reach no write.
	send(t, person, "GET", person.Path("/downloads/send_message_to_agent"), nil, 400)

	rebound := httptest.NewRecorder()
	web.New(server.Runner, web.Options{}).ServeHTTP(rebound, httptest.NewRequestWithContext(t.Context(), "GET", "http://elsewhere.example/", nil))
	if rebound.Code != http.StatusForbidden {
		t.Errorf("a foreign Host got %d", rebound.Code)
	}
}

// follow returns the lines of data on a caller's event stream.
func follow(t *testing.T, server *servertest.Server, caller *servertest.Caller) <-chan string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL+caller.Path("/events"), nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header = caller.Header
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	events := make(chan string, 10)
	go func() {
		defer close(events)
		defer response.Body.Close()
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				events <- data
			}
		}
	}()
	return events
}

func TestLiveUpdatesKeepToScopeAndEndWithTheSession(t *testing.T) {
	server := servertest.Empty(t, pours.Module)
	sub, agent := server.Person("hvac-sub"), server.Agent("manager")
	events := follow(t, server, sub)
	agent.Does("plan_pour", args{"name": "A rival's slab", "company": "concrete"})
	agent.Does("get_pour", args{"pour": "POUR-001"})
	agent.Does("plan_pour", args{"name": "Our plinth", "company": "hvac"})
	want := `{"type":"change","action":"plan_pour","actor":"manager","by_agent":true,"items":[{"kind":"pour","id":"POUR-002","version":1}]}`
	if got := <-events; got != want {
		t.Errorf("the first event is %s", got)
	}
	send(t, sub, "DELETE", "/api/v1/session", nil, 200)
	if got, open := <-events; open {
		t.Errorf("after signing out, the stream gave %s", got)
	}
}

func TestAPagesToolsBelongToItsTab(t *testing.T) {
	server := servertest.Empty(t, pours.Module)
	person := server.Person("manager")
	person.Does("plan_pour", args{"name": "Slab"})
	person.Does("plan_pour", args{"name": "Wall"})
	tab := send(t, person, "POST", person.Path("/views"), nil, 200)
	view, tools := person.Path("/views/"+tab.Get("view").Str), server.Bearer(tab.Get("token").Str)

	listed := send(t, person, "PUT", view, args{"page": "pours"}, 200)
	if listed.Get(`tools.#(name=="revise_pour")`).Exists() || !listed.Get(`fixed.#(name=="revise_pour")`).Exists() {
		t.Errorf("with nothing open, the tools are %s", listed.Get("tools.#.name"))
	}
	send(t, person, "PUT", view, args{"page": "pours", "item": "pour-002"}, 200)
	tools.Does("get_pour", nil).Want("name", "Wall")
	tools.Does("pick_bay", nil)
	server.Agent("manager").Does("describe_site_capabilities", nil).Want("person.item.id", "POUR-002").Want("person.selection.bay", "north")
	tools.IsRefused(refusal.PersonOnly, "approve_proposal", nil)
	send(t, tools, "PUT", view, args{"page": "home"}, 403)
	send(t, server.Person("owner"), "PUT", view, args{"page": "home"}, 403)

	person.Header.Set("X-Holdpoint-View", tab.Get("view").Str)
	person.Does("report_observed_tools", args{"tools": []string{"get_pour", "approve_everything"}})
	tools.Does("read_page_capability_tree", nil).Want("observed.stray", `["approve_everything"]`).Want("regions.0.live.0", "plan_pour")
	tools.IsRefused(refusal.NotFound, "approve_everything", nil)

	tools.IsRefused(refusal.InvalidInput, "navigate_to_capability_page", args{"page": "/p/riverside/home"})
	tools.Does("navigate_to_capability_page", args{"page": "home"})
	if moved := send(t, person, "GET", view, nil, 200); moved.Get("page").Str != "home" || moved.Get("selection.bay").Exists() {
		t.Errorf("the view is %s", moved.Get("{page,selection}"))
	}
	tools.IsRefused(refusal.WrongPhase, "get_pour", args{"pour": "POUR-002"})
	send(t, person, "DELETE", "/api/v1/session", nil, 200)
	wantStatus(t, tools, http.StatusUnauthorized)
}

func TestOpenAPIDescribesEveryActionAndEveryReferenceResolves(t *testing.T) {
	server := servertest.Empty(t)
	api := send(t, server.Bearer(""), "GET", "/api/v1/openapi.json", nil, 200)
	paths, schemas := api.Get("paths").Map(), api.Get("components.schemas").Map()
	for _, a := range server.Runner.Catalog.Actions() {
		if !paths["/api/v1/projects/{project}/actions/"+a.Name].Exists() && !paths["/api/v1/actions/"+a.Name].Exists() {
			t.Errorf("%s is missing", a.Name)
		}
	}
	for _, reference := range strings.Split(api.Raw, `"#/components/schemas/`)[1:] {
		if name, _, _ := strings.Cut(reference, `"`); !schemas[name].Exists() {
			t.Errorf("there is no schema %s", name)
		}
	}
}
