package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/audit"
	"github.com/holdpoint/holdpoint/internal/core/outbound"
	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/door/web"
	"github.com/holdpoint/holdpoint/internal/site/mail"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
	"github.com/holdpoint/holdpoint/internal/testkit/smtptest"
)

// hookSecret returns the stored secret of the first webhook, as the server in that folder reads it.
func hookSecret(t *testing.T, dir string) string {
	t.Helper()
	worker, err := servertest.On(t, store.Location{Dir: dir}).Runner.Worker(t.Context(), "riverside")
	if err != nil {
		t.Fatal(err)
	}
	value, err := worker.Secret(t.Context(), "HOOK-001")
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func TestTheSecretKeyCanBeChangedOrLost(t *testing.T) {
	server := servertest.Empty(t)
	server.Set(outbound.AllowSetting, "127.0.0.1")
	server.Person("manager").Does("add_webhook", servertest.Args{"url": server.URL})
	if err := audit.Keep(t.Context(), server.Runner.Store, server.Runner.Keys, server.Now()); err != nil {
		t.Fatal(err)
	}
	dir := server.Where.Dir
	want := hookSecret(t, dir)
	setAside := func(name string) string {
		if err := os.Rename(filepath.Join(dir, secret.KeyFile), filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}

	first := setAside("first.key")
	operate(t, "see holdpoint rekey", "serve", "--data", dir, "--addr", "127.0.0.1:0")
	operate(t, "signed with another key", "verify", "--data", dir)
	operate(t, "", "rekey", "--from", first, "--data", dir)
	operate(t, "", "verify", "--data", dir)
	if got := hookSecret(t, dir); got != want || got == "" {
		t.Errorf("under the new key the secret is %q, want %q", got, want)
	}

	setAside("second.key")
	operate(t, "neither key", "rekey", "--from", first, "--data", dir)
	operate(t, "", "rekey", "--lost", "--data", dir)
	operate(t, "", "verify", "--data", dir)
	if got := hookSecret(t, dir); got != "" {
		t.Errorf("the secret of a lost key is %q", got)
	}
}

func TestTheServersOwnerCanAppointAManager(t *testing.T) {
	server := servertest.Empty(t)
	manager, dir := server.Person("manager"), server.Where.Dir
	manager.Does("remove_member", servertest.Args{"user": "engineer"})
	manager.Does("update_user", servertest.Args{"user": "owner", "admin": false, "disabled": true})
	operate(t, "is disabled", "appoint", "--project", "riverside", "owner", "--data", dir)
	operate(t, "no project", "appoint", "--project", "mill", "engineer", "--data", dir)
	operate(t, "", "appoint", "--project", "riverside", "engineer", "--data", dir)

	appointed := server.Person("engineer")
	appointed.Does("get_project", nil).Want("role", "manager").Want("company", manager.Does("get_project", nil).Text("company"))
	if record := appointed.Does("read_flight_recorder", nil); !record.Mentions("made engineer a manager") {
		t.Errorf("the recorder has %s", record.Raw)
	}
}

func TestServeDoesNotStartWithAMistypedSetting(t *testing.T) {
	// No server can listen at this address, so a fault that is missed cannot start one.
	serve := []string{"serve", "--data", t.TempDir(), "--addr", "127.0.0.1:-1"}
	operate(t, "with no path", append(serve, "--public-url", "https://example.com/holdpoint")...)
	operate(t, `"proxy" is neither`, append(serve, "--trusted-proxies", "10.0.0.1,proxy")...)
	for setting, fault := range map[string]string{
		outbound.AllowSetting: "is neither an IP address",
		mail.ServerSetting:    "must look like smtp://",
		web.IssuerSetting:     "needs both",
	} {
		t.Run(setting, func(t *testing.T) {
			t.Setenv(setting, "something")
			operate(t, fault, serve...)
		})
	}
}

func TestCheckMailSendsOneMessageOrSaysWhyNot(t *testing.T) {
	smtp := smtptest.Start(t)
	t.Setenv(mail.ServerSetting, smtp.URL)
	t.Setenv(mail.FromSetting, smtptest.From)
	smtp.RefuseNext(550)
	operate(t, "550", "check-mail", "gone@example.com")
	operate(t, "", "check-mail", "you@example.com")
	if got := smtp.Received(); len(got) != 1 || got[0].To[0] != "you@example.com" {
		t.Errorf("the mail server got %v", got)
	}
}
