package web_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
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

func TestAProjectKeepsAManagerWhoCanSignInAndTheServerAnAdministrator(t *testing.T) {
	manager := servertest.Empty(t).Person("manager")
	manager.Does("update_member", args{"user": "engineer", "role": "manager", "company": "engineers"})
	manager.Does("update_user", args{"user": "engineer", "admin": false, "disabled": true})
	manager.IsRefused(refusal.RuleBroken, "remove_member", args{"user": "manager"})
	manager.IsRefused(refusal.RuleBroken, "update_member", args{"user": "manager", "role": "viewer", "company": "client"})
	manager.IsRefused(refusal.RuleBroken, "update_user", args{"user": "manager", "admin": true, "disabled": true})
}

func TestOnlyAnAdministratorOrAManagerStartsAProject(t *testing.T) {
	server := servertest.Empty(t)
	guest := server.Person("hvac-sub")
	guest.Does("list_projects", nil).Want("may_create", "false")
	guest.IsRefused(refusal.Forbidden, "create_project", args{"name": "Our own"})
	server.Person("manager").Does("update_member", args{"user": "hvac-sub", "role": "manager", "company": "hvac"})
	for name, id := range map[string]string{"Łódź, St Søren's Œuvre": "lodz-st-sorens-oeuvre", "Башня ４": "project-4", "東館": "project"} {
		guest.Does("create_project", args{"name": name}).Want("project", id)
	}
}
