package connection_test

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/connection"
	"github.com/holdpoint/holdpoint/internal/core/outbound"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
	"github.com/holdpoint/holdpoint/internal/testkit/vendortest"
)

func TestTwoServersSpendARefreshTokenOnce(t *testing.T) {
	s := procoreSite(t, "oauth")
	s.poll(5 * time.Minute)
	other := s.Twin()
	s.fake.ExpireTokens(false)
	grants, posts := s.fake.Count("/oauth/token"), s.fake.Count("POST")
	var checks sync.WaitGroup
	for _, server := range []*servertest.Server{s.Server, other, s.Server, other} {
		checks.Go(func() {
			w, _ := server.Runner.Worker(t.Context(), s.person.Project)
			if test, err := connection.Check(t.Context(), w, "CON-001"); err != nil || !test.Steps[0].OK {
				t.Errorf("the check gave %v, %v", test.Steps, err)
			}
		})
	}
	checks.Wait()
	if renewals := s.fake.Count("/oauth/token") - grants; renewals != 1 || s.fake.Count("POST")-posts != 1 {
		t.Errorf("there were %d renewals and %d POSTs, want 1 of each", renewals, s.fake.Count("POST")-posts)
	}

	s.fake.ExpireTokens(true)
	s.poll(5 * time.Minute)
	s.want("state", "sign_in")
	s.wantPackage("WP-1", "unverified")
	callback := s.visitVendor()
	for i, want := range []int{http.StatusForbidden, http.StatusSeeOther, http.StatusForbidden} {
		caller := s.person
		if i == 0 {
			caller = s.Person("engineer")
		}
		if status, _ := s.redirect(callback, caller.Header); status != want {
			t.Errorf("return %d from the vendor got %d, want %d", i+1, status, want)
		}
	}
	s.rest()
	s.wantPackage("WP-1", "reviewable")
}

func TestSecretsStayOutOfSight(t *testing.T) {
	s := newSite(t)
	s.fake = vendortest.Procore(t, s.Now)
	const wrong = "a-mistyped-secret"
	input := args{"vendor": "procore", "method": "service_account", "address": s.fake.URL, "company": "7", "client_id": vendortest.ClientID, "client_secret": wrong}
	s.agent.IsRefused(refusal.PersonOnly, "create_connection", input)
	s.Set(outbound.AllowSetting, "")
	s.person.IsRefused(refusal.Forbidden, "create_connection", input)
	s.Set(outbound.AllowSetting, "127.0.0.1")
	s.person.Does("create_connection", input)
	s.rest()
	s.want("setup.test.steps.0.detail", "Procore answered 401 Unauthorized: invalid_client; The secret [secret] is wrong.")
	if s.stores(wrong) || s.agent.Does("list_connections", args{}).Mentions(wrong) {
		t.Error("the secret can be read")
	}
	s.person.Does("replace_connection_secrets", on(args{"company": "7", "client_id": vendortest.ClientID, "client_secret": vendortest.Secret}))
	s.rest()
	s.want("setup.test.projects.0.name", "Riverside")
	s.agent.IsRefused(refusal.WrongPhase, "propose_vendor_write", on(anRFI))
}
