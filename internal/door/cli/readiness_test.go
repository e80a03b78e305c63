package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/door/cli"
)

func TestReadinessOfAFolder(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"packages.csv": "Package;Drawings\nWP-1;S-1:A\n",
		"drawings.csv": "Drawing;Rev;Status;Published\nS-1;A;IFC;01/02/2027\nS-1;B;IFC;03/04/2027\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for flags, want := range map[string]struct {
		code int
		text string
	}{
		"--on 2027-03-10":                            {1, `drawings.csv, line 2, column "Published"`},
		"--on 2027-03-10 --date-order dmy":           {0, "WP-1\treviewable\t\n"},
		"--on 2027-03-10 --date-order mdy --explain": {0, "WP-1\tblocked\tdrawing_changed\tdrawings.csv:3\t"},
		"--on soon": {2, "is not a date"},
	} {
		var output strings.Builder
		code := cli.Run(append([]string{"readiness", dir, "--format", "tsv"}, strings.Fields(flags)...), nil, &output, &output)
		if code != want.code || !strings.Contains(output.String(), want.text) {
			t.Errorf("%s: exit %d: %s", flags, code, &output)
		}
	}
}
