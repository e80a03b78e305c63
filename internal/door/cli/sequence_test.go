package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/door/cli"
)

func TestSequenceCommand(t *testing.T) {
	const liftsOnOneCrane = "PRECEDENCE RELATIONS:\n1 1 1 2\n2 1 0\n3 1 0\nREQUESTS/DURATIONS:\n1 1 2 1\n2 1 5 0\n3 1 4 1\nRESOURCEAVAILABILITIES:\n1\n"
	const urgentSecond = "ID,Arrival,Deadline,Hoist (min)\nA,07:00,12:00,60\nB,07:00,07:30,20\n"
	for name, tc := range map[string]struct {
		file, flag  string
		exit        int
		table, said string
	}{
		"a project":          {liftsOnOneCrane, "--seconds=60", 0, "job\tstart\tend\n1\t0\t2\n2\t2\t7\n", "Makespan 7, proven best."},
		"a board":            {urgentSecond, "--seconds=60", 0, "B\t07:00\t07:20\t07:30\ton_time\ton_time\nA\t07:20\t08:20", "proven best"},
		"a bad cell":         {strings.Replace(urgentSecond, "07:30", "soon", 1), "--normal", 1, "", `line 3, column "Deadline"`},
		"no such disruption": {urgentSecond, "--against=Flood", 1, "", `no "Flood"`},
		"no time":            {urgentSecond, "--seconds=0", 2, "", "--seconds"},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "input")
			if err := os.WriteFile(path, []byte(tc.file), 0o600); err != nil {
				t.Fatal(err)
			}
			var table, said bytes.Buffer
			exit := cli.Run([]string{"sequence", path, "--format=tsv", tc.flag}, nil, &table, &said)
			if exit != tc.exit || !strings.Contains(table.String(), tc.table) || !strings.Contains(said.String(), tc.said) {
				t.Errorf("exit %d\n%s\n%s", exit, &table, &said)
			}
		})
	}
}
