package web_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/outbound"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/mail"
	"github.com/holdpoint/holdpoint/internal/testkit/pours"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
	"github.com/holdpoint/holdpoint/internal/testkit/smtptest"
)

func proposeAPour(server *servertest.Server) {
	agent := server.Agent("manager")
	agent.Does("plan_pour", servertest.Args{"name": "Level 8 slab", "company": "concrete", "depth": 0.2})
	agent.Does("propose_pour", servertest.Args{"pour": "POUR-001", "expected_version": 1})
}

func TestAWebhookIsSignedAndTriedAgain(t *testing.T) {
	var attempts atomic.Int32
	arrived := make(chan [2]string, 1)
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if attempts.Add(1) == 1 {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		body, _ := io.ReadAll(r.Body)
		arrived <- [2]string{fmt.Sprintf("%s.%s.%s", r.Header.Get("Webhook-Id"), r.Header.Get("Webhook-Timestamp"), body), r.Header.Get("Webhook-Signature")}
	}))
	defer receiver.Close()
	server := servertest.Empty(t, pours.Module)
	admin, hook := server.Person("manager"), servertest.Args{"url": receiver.URL + "/token-in-path"}
	admin.IsRefused(refusal.Forbidden, "add_webhook", hook)
	server.Set(outbound.AllowSetting, "127.0.0.1")
	admin.Does("update_member", servertest.Args{"user": "engineer", "role": "manager", "company": "engineers"})
	server.Person("engineer").IsRefused(refusal.Forbidden, "add_webhook", hook)
	secret := admin.Does("add_webhook", hook).Text("secret")
	proposeAPour(server)
	server.Work()
	server.Eventually("the second attempt", func() bool { return len(arrived) > 0 })

	got := <-arrived
	key, _ := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
	signature := hmac.New(sha256.New, key)
	signature.Write([]byte(got[0]))
	if got[1] != "v1,"+base64.StdEncoding.EncodeToString(signature.Sum(nil)) || !strings.Contains(got[0], "proposal.pending") {
		t.Errorf("%q came with the signature %q", got[0], got[1])
	}
	if record := admin.Does("read_flight_recorder", servertest.Args{"detail": "full", "limit": 50}); record.Mentions("token-in-path") {
		t.Error("the recorder holds the webhook's address")
	}
}

func TestApproversAreMailedOnceOrDailyAsTheyChose(t *testing.T) {
	server, smtp := servertest.Empty(t, pours.Module), smtptest.Start(t)
	server.Set(mail.ServerSetting, smtp.URL)
	server.Set(mail.FromSetting, smtptest.From)
	for user, when := range map[string]string{"superintendent": "at_once", "manager": "daily", "hvac-sub": "at_once"} {
		person := server.Person(user)
		person.Does("update_account", servertest.Args{"name": user, "email": user + "@example.com"})
		person.Does("set_notifications", servertest.Args{"when": when})
	}
	proposeAPour(server)
	server.Advance(time.Hour)
	server.Advance(time.Hour)
	server.Advance(24 * time.Hour)
	server.Work()
	server.Eventually("three mails", func() bool { return len(smtp.Received()) >= 3 })
	counts := map[string]int{}
	for _, sent := range smtp.Received() {
		if counts[sent.To[0]]++; !strings.Contains(sent.Text, "/p/riverside/pours/POUR-001") {
			t.Errorf("the mail has no link to the pour: %s", sent.Text)
		}
	}
	if fmt.Sprint(counts) != "map[manager@example.com:2 superintendent@example.com:1]" {
		t.Errorf("the mails went to %v", counts)
	}
}
