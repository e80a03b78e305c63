package cli

import (
	"io"
	"path"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
)

func clashPair(tb testing.TB, pair map[string]string) map[string]bool {
	tb.Helper()
	var out, messages strings.Builder
	a, b := corpus.Path(tb, path.Join("models", pair["a"])), corpus.Path(tb, path.Join("models", pair["b"]))
	if code := Run([]string{"clash", a, b, "--format", "tsv"}, nil, &out, &messages); code != 0 {
		tb.Fatalf("exit %d: %s", code, &messages)
	}
	found := map[string]bool{}
	for _, line := range strings.Split(strings.TrimSpace(out.String()), "\n")[1:] {
		found[line[:strings.LastIndex(line, "\t")]] = true
	}
	return found
}

func TestClashMatchesExactIntersectionsOfRealModels(t *testing.T) {
	for _, pair := range corpus.Table(t, "models/clashes/pairs.tsv") {
		found := clashPair(t, pair)
		for _, row := range corpus.Table(t, "models/clashes/"+pair["expected"]) {
			key := row["guid_a"] + "\t" + row["guid_b"]
			if row["verdict"] == "clash" && !found[key] {
				t.Errorf("%s: missed %s", pair["expected"], key)
			}
			delete(found, key)
		}
		for key := range found {
			t.Errorf("%s: %s is no clash", pair["expected"], key)
		}
	}
}

func TestClashNamesWhatIsWrongWithItsArguments(t *testing.T) {
	for arguments, want := range map[string]struct {
		code    int
		message string
	}{
		"a.ifc b.ifc --tolerance 2":    {exitUsage, "with its unit"},
		"a.ifc b.ifc --tolerance -2mm": {exitUsage, "zero or more"},
		"a.ifc b.ifc --mode soft":      {exitUsage, "hard, clearance or duplicate"},
		"absent.ifc":                   {exitRefused, "absent.ifc"},
	} {
		var messages strings.Builder
		code := Run(strings.Fields("clash "+arguments), nil, io.Discard, &messages)
		if code != want.code || !strings.Contains(messages.String(), want.message) {
			t.Errorf("%s: exit %d, %q", arguments, code, &messages)
		}
	}
}

func BenchmarkClashCorpus(b *testing.B) {
	for _, pair := range corpus.Table(b, "models/clashes/pairs.tsv") {
		b.Run(strings.TrimSuffix(pair["expected"], ".expected.tsv"), func(b *testing.B) {
			for b.Loop() {
				clashPair(b, pair)
			}
		})
	}
}
