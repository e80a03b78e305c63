package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/format/ifc"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
)

func runRoute(args ...string) (code int, stdout, stderr string) {
	var out, errs bytes.Buffer
	code = Run(append([]string{"route"}, args...), strings.NewReader(""), &out, &errs)
	return code, out.String(), errs.String()
}

func TestRouteCommand(t *testing.T) {
	dir := t.TempDir()
	var files []string
	for _, model := range demo.Models() {
		files = append(files, filepath.Join(dir, model.Name))
		if err := os.WriteFile(files[len(files)-1], model.Data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	out := filepath.Join(dir, "fix.ifc")
	for name, tc := range map[string]struct {
		args []string
		code int
		says string
	}{
		"lists options":      {[]string{"--element", "D22", "--out", out}, 0, "Drop 300 mm under B14"},
		"a wider gap":        {[]string{"--element", "D22", "--gap", "2in"}, 0, "Drop 325 mm under B14"},
		"shows checks":       {[]string{"--element", "D23", "--checks"}, 0, "listed 1½ h fire damper"},
		"no clash":           {[]string{"--element", "D21"}, 1, "clashes with nothing"},
		"not a service":      {[]string{"--element", "B14"}, 1, "is an IfcBeam"},
		"a shared name":      {[]string{"--element", "Tee"}, 1, "give a GlobalId"},
		"unknown":            {[]string{"--element", "D99"}, 1, "no element"},
		"no such option":     {[]string{"--element", "D22", "--option", "9"}, 1, "no option 9"},
		"an absurd gap":      {[]string{"--element", "D22", "--gap", "25m"}, 1, "from 0 to 1 m"},
		"a negative gap":     {[]string{"--element", "D22", "--gap=-25mm"}, 2, "zero or more"},
		"a gap without unit": {[]string{"--element", "D22", "--gap", "25"}, 2, "with its unit"},
		"onto its own input": {[]string{"--element", "D22", "--out", files[0]}, 2, "would overwrite"},
		"no element":         {nil, 2, "element"},
	} {
		code, stdout, stderr := runRoute(append(tc.args, files...)...)
		if code != tc.code || !strings.Contains(stdout+stderr, tc.says) {
			t.Errorf("%s: exit %d, want %d and %q\n%s%s", name, code, tc.code, tc.says, stdout, stderr)
		}
	}
	data, _ := os.ReadFile(out)
	// Two kept lengths, two joints, four bends and three straights between them.
	if export, err := ifc.Read(data); err != nil || len(export.Elements) != 11 {
		t.Errorf("the export: %v, %+v", err, export)
	}
}

func routeOptions(t *testing.T, services, structure, guid string) []route.Option {
	t.Helper()
	code, stdout, stderr := runRoute(corpus.Path(t, services), corpus.Path(t, structure), "--element", guid, "--format", "json")
	var found route.Suggestions
	if err := json.Unmarshal([]byte(stdout), &found); code != 0 || err != nil {
		t.Fatalf("%s: exit %d: %s", guid, code, stderr)
	}
	return found.Options
}

func TestRoutesInRealFramesAreNoLongerThanTheKnownDetours(t *testing.T) {
	for _, c := range corpus.Table(t, "routes/cases.tsv") {
		options, length := routeOptions(t, "routes/"+c["services"], "models/"+c["structure"], c["guid"]), 0.0
		for _, piece := range options[0].Report.Pieces {
			length += piece.Length()
		}
		if known, _ := strconv.ParseFloat(c["detour_length"], 64); length > known || len(options) < 2 {
			t.Errorf("%s: %d options, the first %.2f m long against %.2f", c["guid"], len(options), length, known)
		}
	}
}

func TestRealDuctThroughAWallGetsAnOpening(t *testing.T) {
	options := routeOptions(t, "models/vdi-ducts.ifc", "models/vdi-arch.ifc", "1lZgrXC6jDkASNXvyPr5TA")
	report := options[0].Report
	// The duct is 270 square, with 40 of wrap and 25 to the sleeve. The file's only air flows have no unit.
	if len(options) != 1 || !report.SignOff || report.Openings[0].Size.Width != 0.4 || report.Air != nil {
		t.Errorf("%d options; the first: %+v", len(options), report)
	}
}
