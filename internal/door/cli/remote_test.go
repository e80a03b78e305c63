package cli

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

// exits runs a command line that must end with the code, and returns all that it printed.
func exits(t *testing.T, code int, want string, args ...string) string {
	t.Helper()
	var output bytes.Buffer
	if got := Run(args, strings.NewReader(""), &output, &output); got != code || !strings.Contains(output.String(), want) {
		t.Errorf("%v exited %d with %q; want %d and %q", args, got, output.String(), code, want)
	}
	return strings.TrimSpace(output.String())
}

func TestCommandsWorkBesideARunningServer(t *testing.T) {
	server := servertest.Empty(t)
	data, url := "--data="+server.Where.Dir, "--url="+server.URL
	t.Setenv("HOLDPOINT_TOKEN", "")
	exits(t, exitUsage, "HOLDPOINT_TOKEN", "call", url, "get_project")
	exits(t, exitRefused, "not a member", "token", "create", data, "--project=riverside", "--as=nobody")
	exits(t, exitRefused, "there are: concrete-sub", "login-link", data, "--as=nobody")
	exits(t, exitRefused, "no database", "verify", "--data="+t.TempDir())

	t.Setenv("HOLDPOINT_TOKEN", exits(t, 0, "hp_", "token", "create", data, "--project=riverside", "--as=engineer"))
	exits(t, 0, `"role": "engineer"`, "call", url, "get_project")
	exits(t, exitRefused, "person_only", "call", url, "approve_proposal", "{}")
	model := filepath.Join(t.TempDir(), "frame.ifc")
	if err := os.WriteFile(model, demo.Models()[0].Data, 0o600); err != nil {
		t.Fatal(err)
	}
	exits(t, 0, "MOD-001", "call", url, "import_model", `{"trade": "structure"}`, "--file", model)
	exits(t, 0, "riverside\t1\t", "verify", data, "--format=tsv")

	_, code, _ := strings.Cut(exits(t, 0, "/signin?code=", "login-link", data, "--as=owner"), "code=")
	response, body := server.Bearer("").Send(http.MethodPost, "/api/v1/session", []byte(`{"code": "`+code+`"}`))
	if response.Body.Close(); response.StatusCode != http.StatusOK {
		t.Errorf("the link's code gave %s", body)
	}
}

func TestUsage(t *testing.T) {
	exits(t, 0, "holdpoint version", "--version")
	exits(t, 0, "complete", "completion", "bash")
	exits(t, exitUsage, "unknown command", "serv")
	exits(t, exitUsage, `"as" not set`, "login-link")
	exits(t, exitUsage, "token create", "token")
	for _, command := range commands() {
		exits(t, 0, "Examples:", command.Name(), "--help")
	}
}

func TestTheShellCompletesOnlyAnAgentsActions(t *testing.T) {
	offered := exits(t, 0, "apply_package_change\n", "__complete", "call", "app")
	if strings.Contains(offered, "approve_proposal") || strings.Contains(offered, "get_project") {
		t.Errorf("offered for \"app\":\n%s", offered)
	}
}
