package cli_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/audit"
	"github.com/holdpoint/holdpoint/internal/door/cli"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/authenticator"
	"github.com/holdpoint/holdpoint/internal/testkit/postgres"
	"github.com/holdpoint/holdpoint/internal/testkit/pours"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

// operate runs a command, which must fail with the words given if there are any.
func operate(t *testing.T, failure string, args ...string) string {
	t.Helper()
	var out, errs bytes.Buffer
	code := cli.Run(args, nil, &out, &errs)
	if (code == 0) != (failure == "") || !strings.Contains(errs.String(), failure) {
		t.Fatalf("%v gave %d, %q; want the failure %q", args, code, errs.String(), failure)
	}
	return out.String()
}

func TestBackupExportAndMoveKeepTheLedgersHead(t *testing.T) {
	server := servertest.Demo(t).UseName()
	manager, key := authenticator.Enrol(t, server, "manager")
	on := servertest.Args{"required": true}
	key.For(manager, "set_passkey_policy", on).Does("set_passkey_policy", on)
	from, work := server.Where.Dir, t.TempDir()
	want := operate(t, "", "verify", "--data", from)
	same := func(t *testing.T, storage ...string) {
		if got := operate(t, "", append([]string{"verify"}, storage...)...); got != want {
			t.Errorf("verify gives\n%swant\n%s", got, want)
		}
	}
	operate(t, "", "backup", work+"/all.zip", "--data", from)
	operate(t, "in use", "restore", work+"/all.zip", "--data", from)
	operate(t, "", "restore", work+"/all.zip", "--data", work+"/restored")
	same(t, "--data", work+"/restored")

	operate(t, "", "export", "--project", "riverside", work+"/one.zip", "--data", from)
	operate(t, "here already", "import", work+"/one.zip", "--data", from)
	operate(t, "", "import", work+"/one.zip", "--data", work+"/imported")
	same(t, "--data", work+"/imported")
	servertest.On(t, store.Location{Dir: work + "/imported"}).Person("manager").Does("list_passkeys", nil).Want("passkeys.#", "0")
	exported, _ := zip.OpenReader(work + "/one.zip")
	defer exported.Close()
	for _, entry := range exported.File {
		if strings.Contains(entry.Name, "secrets") || strings.Contains(entry.Name, "credentials") {
			t.Errorf("the export holds %s", entry.Name)
		}
	}
	t.Run("postgres", func(t *testing.T) {
		to := postgres.New(t)
		operate(t, "", "move", "--data", from, "--db", to.URL)
		same(t, "--data", from, "--db", to.URL)
		operate(t, "", "backup", work+"/moved.zip", "--data", from, "--db", to.URL)
		operate(t, "", "restore", work+"/moved.zip", "--data", work+"/back")
		same(t, "--data", work+"/back")
		servertest.On(t, to).Agent("manager").Does("get_project", nil)
	})
}

func TestACheckpointShowsATailThatWasCutOffOrRewritten(t *testing.T) {
	server, work := servertest.Empty(t), t.TempDir()
	operate(t, "", "backup", work+"/earlier.zip", "--data", server.Where.Dir)
	server.Person("manager").Does("save_company", servertest.Args{"name": "Roofing"})
	if err := audit.Keep(t.Context(), server.Runner.Store, server.Runner.Keys, time.Now()); err != nil {
		t.Fatal(err)
	}
	kept := filepath.Join(server.Where.Dir, audit.CheckpointFolder, "riverside.json")
	operate(t, "", "verify", "--data", server.Where.Dir)

	operate(t, "", "restore", work+"/earlier.zip", "--data", work)
	operate(t, "cut off", "verify", "--data", work, "--checkpoint", kept)
	servertest.On(t, store.Location{Dir: work}).Person("manager").Does("save_company", servertest.Args{"name": "Glazing"})
	operate(t, "rewritten", "verify", "--data", work, "--checkpoint", kept)

	text, _ := os.ReadFile(kept)
	if err := os.WriteFile(kept, bytes.Replace(text, []byte(`"seq":1`), []byte(`"seq":0`), 1), 0o600); err != nil {
		t.Fatal(err)
	}
	operate(t, "altered", "verify", "--data", server.Where.Dir)
}

// Each fixture was made by scripts/make-fixture with a build of its format, and
// is never made again.
func TestEveryStoredFormatStillOpens(t *testing.T) {
	fixtures, _ := filepath.Glob("testdata/format-*.zip")
	if len(fixtures) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, fixture := range fixtures {
		dir := t.TempDir()
		operate(t, "", "restore", fixture, "--data", dir)
		server := servertest.On(t, store.Location{Dir: dir})
		manager := server.Person("manager")
		manager.Does("get_decision_context", servertest.Args{"decision": "DEC-001"})
		// A read may be refused for want of an argument. It fails the test if a record no longer decodes.
		for _, a := range server.Runner.Catalog.Actions() {
			if a.Effect == action.Reads && (strings.HasPrefix(a.Name, "list_") || strings.HasPrefix(a.Name, "get_")) {
				manager.Call(a.Name, json.RawMessage("{}"))
			}
		}
	}
}

func TestUnfinishedJobsSurviveABackup(t *testing.T) {
	source, work := servertest.Empty(t, pours.Module), t.TempDir()
	manager := source.Person("manager")
	manager.Does("plan_pour", servertest.Args{"name": "Slab"})
	ticket := manager.Does("propose_pour", servertest.Args{"pour": "POUR-001", "expected_version": 1})
	manager.Does("approve_proposal", servertest.Args{"proposal": ticket.Text("proposal"), "digest": ticket.Text("digest")})
	manager.Does("place_pour", servertest.Args{"proposal": ticket.Text("proposal")})
	operate(t, "", "backup", work+"/all.zip", "--data", source.Where.Dir)

	postgres.OnBoth(t, func(t *testing.T, where store.Location) {
		// It goes through this database and out again, so that both read their queue.
		between, last := []string{"--data", where.Dir, "--db", where.URL}, t.TempDir()
		operate(t, "", append([]string{"restore", work + "/all.zip"}, between...)...)
		operate(t, "", append([]string{"backup", last + "/again.zip"}, between...)...)
		operate(t, "", "restore", last+"/again.zip", "--data", last)
		restored := servertest.On(t, store.Location{Dir: last}, pours.Module)
		reader := restored.Agent("manager")
		restored.Work()
		restored.Eventually("the job", func() bool {
			return reader.Does("get_pour", servertest.Args{"pour": "POUR-001"}).Get("tickets").Int() == 1
		})
	})
}
