package cli_test

import (
	"archive/zip"
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

// approvedBundle has a manager approve a small decision, and returns its bundle and digest.
func approvedBundle(t *testing.T, manager *servertest.Caller) (packed []byte, digest string) {
	t.Helper()
	step := manager.Does("open_decision", servertest.Args{"title": "Rock in the trench"})
	next := func(name string, arguments servertest.Args) {
		arguments["decision"], arguments["expected_version"] = "DEC-001", step.Version
		step = manager.Does(name, arguments)
	}
	next("add_resolution_option", servertest.Args{"title": "Break it out", "cost": "900", "days": 1})
	next("select_option", servertest.Args{"option": "A"})
	next("simulate_project_impact", servertest.Args{})
	next("prepare_change_decision", servertest.Args{"summary": "It is in the way."})
	digest = step.Text("digest")
	next("approve_decision", servertest.Args{"digest": digest})
	return manager.Download("print_decision_package", servertest.Args{"decision": "DEC-001", "bundle": true}), digest
}

func savedAs(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestABundleIsCheckedOfflineAgainstACheckpointAndAgainstTheLedger(t *testing.T) {
	server := servertest.Empty(t)
	packed, digest := approvedBundle(t, server.Person("manager"))
	genuine := savedAs(t, "bundle.zip", packed)
	checkpoint := savedAs(t, "checkpoint.json", server.Person("owner").Download("download_checkpoint", servertest.Args{}))
	for want, flags := range map[string][]string{
		"not checked\tnot checked\t":      nil,
		"the checkpoint's\tnot checked\t": {"--checkpoint", checkpoint},
		"this server's\tyes\t":            {"--data", server.Where.Dir},
	} {
		if got := operate(t, "", append([]string{"verify", genuine, "--format", "tsv"}, flags...)...); !strings.Contains(got, want+digest) {
			t.Errorf("verify %v gives %q", flags, got)
		}
	}
	operate(t, "is not entry", "verify", genuine, "--data", servertest.Empty(t).Where.Dir)

	for fault, change := range map[string]forgery{
		`"package.pdf" has been altered`: {file: "package.pdf", from: "%PDF", to: "%PDX"},
		"altered since it was signed":    {file: "package.pdf", from: "%PDF", to: "%PDX", rehash: true},
		"not the work":                   {file: "scope.json", from: "Break", to: "Blast", rehash: true, resign: true},
		"differs from":                   {file: "proposal.json", from: "USD ", to: "USD 1", rehash: true, resign: true},
		"ledger entry has been altered":  {file: "manifest.json", from: "Project manager", to: "Owner", resign: true},
	} {
		operate(t, fault, "verify", savedAs(t, "altered.zip", change.of(t, packed)))
	}

	// Only the key gives away another PDF in a bundle that has been signed again.
	forged := savedAs(t, "forged.zip", forgery{file: "package.pdf", from: "%PDF", to: "%PDX", rehash: true, resign: true}.of(t, packed))
	operate(t, "another key than "+checkpoint, "verify", forged, "--checkpoint", checkpoint)
	operate(t, "another key than this server's", "verify", forged, "--data", server.Where.Dir)
}

// A forgery replaces text in one file, and perhaps makes the manifest and its signature match.
type forgery struct {
	file, from, to string
	rehash, resign bool
}

func (f forgery) of(t *testing.T, packed []byte) []byte {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{}
	for _, file := range archive.File {
		data, err := fs.ReadFile(archive, file.Name)
		if err != nil {
			t.Fatal(err)
		}
		files[file.Name] = &fstest.MapFile{Data: data}
	}
	replace := func(name, from, to string) {
		files[name].Data = bytes.Replace(files[name].Data, []byte(from), []byte(to), 1)
	}
	was := store.ContentHash(files[f.file].Data)
	replace(f.file, f.from, f.to)
	if f.rehash {
		replace("manifest.json", was, store.ContentHash(files[f.file].Data))
	}
	if manifest := files["manifest.json"]; f.resign {
		public, private, err := ed25519.GenerateKey(nil)
		if err != nil {
			t.Fatal(err)
		}
		replace("manifest.json", gjson.GetBytes(manifest.Data, "key").String(), base64.StdEncoding.EncodeToString(public))
		files["manifest.sig"].Data = ed25519.Sign(private, append([]byte("holdpoint bundle\n"), manifest.Data...))
	}
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	if err := errors.Join(writer.AddFS(files), writer.Close()); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}
