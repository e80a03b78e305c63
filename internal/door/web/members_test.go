package web_test

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/postgres"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func invitationCode(manager *servertest.Caller) string {
	link := manager.Does("invite_member", servertest.Args{"name": "Site inspector", "role": "viewer", "company": "client"}).Text("link")
	return link[strings.Index(link, "#")+1:]
}

func TestAnInvitationWorksOnceAndOnlyWhileItStands(t *testing.T) {
	server := servertest.Empty(t)
	manager := server.Person("manager")
	body := func(code string) []byte { return []byte(`{"code":"` + code + `"}`) }
	used, withdrawn, old := invitationCode(manager), invitationCode(manager), invitationCode(manager)
	server.SignIn("/api/v1/invitation/join", body(used)).Does("get_project", nil).Want("role", "viewer").Want("user", "site-inspector")
	manager.Does("withdraw_invitation", servertest.Args{"invitation": "INV-002"})
	refused := func(path, code string) {
		if response, _ := server.Bearer("").Send(http.MethodPost, path, body(code)); response.StatusCode < http.StatusBadRequest {
			t.Errorf("%s gave %s", path, response.Status)
		}
	}
	refused("/api/v1/invitation/join", used)
	refused("/api/v1/invitation/join", withdrawn)
	refused("/api/v1/session", old)
	server.Advance(access.Invitation.Lifetime() + time.Second)
	refused("/api/v1/invitation/join", old)
}

func TestRemovalEndsAccessAndLiveConnectionsOnEveryServer(t *testing.T) {
	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		first := servertest.On(t, where)
		if err := servertest.Staff(t.Context(), first.Runner); err != nil {
			t.Fatal(err)
		}
		second := first
		if where.URL != "" {
			second = servertest.On(t, where)
		}
		manager, person, agent := first.Person("manager"), second.Person("engineer"), second.Agent("engineer")
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, second.URL+person.Path("/events"), nil)
		request.Header = person.Header
		stream, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer stream.Body.Close()

		manager.Does("remove_member", servertest.Args{"user": "engineer"})
		if rest, _ := io.ReadAll(stream.Body); string(rest) != ": open\n\n" {
			t.Errorf("the stream went on with %q", rest)
		}
		person.IsRefused(refusal.NotFound, "get_project", nil)
		agent.IsRefused(refusal.Forbidden, "get_project", nil)
		manager.IsRefused(refusal.RuleBroken, "remove_member", servertest.Args{"user": "manager"})
		manager.IsRefused(refusal.RuleBroken, "update_member", servertest.Args{"user": "manager", "role": "viewer", "company": "client"})
		manager.IsRefused(refusal.RuleBroken, "update_user", servertest.Args{"user": "manager", "admin": true, "disabled": true})
	})
}
