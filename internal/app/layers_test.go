package app_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers lists the folders of internal/ from the top down.
var layers = []string{"testkit", "door", "app", "demo", "connector", "workspace", "site", "core", "store", "format", "engine"}

var impure = []string{"os", "net", "net/http", "database/sql", "log", "log/slog", "crypto/rand"}

func TestImportsPointDownOnly(t *testing.T) {
	internal, files := os.DirFS(".."), 0
	err := fs.WalkDir(internal, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(internal, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if fault := faultIn(name, imported); fault != "" {
				t.Errorf("%s imports %s: %s", name, imported, fault)
			}
		}
		if strings.HasPrefix(name, "engine/") && strings.Contains(string(source), "time.Now(") {
			t.Errorf("%s reads the clock", name)
		}
		return nil
	})
	if err != nil || files < 100 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func faultIn(file, imported string) string {
	from := strings.Split(file, "/")
	path, ours := strings.CutPrefix(imported, "github.com/holdpoint/holdpoint/internal/")
	to := strings.Split(path, "/")
	switch {
	case !slices.Contains(layers, from[0]):
		return "it is in no layer"
	case !ours && from[0] == "engine" && slices.Contains(impure, imported):
		return "an engine is pure"
	case !ours:
		return ""
	case slices.Index(layers, to[0]) < slices.Index(layers, from[0]):
		return "that points up"
	case from[0] == "workspace" && to[0] == "workspace" && from[1] != to[1]:
		return "that is a sibling"
	default:
		return ""
	}
}
