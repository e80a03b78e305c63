package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runSchedule(args ...string) (code int, stdout, stderr string) {
	var out, errs bytes.Buffer
	code = Run(append([]string{"schedule"}, args...), strings.NewReader(""), &out, &errs)
	return code, out.String(), errs.String()
}

func TestScheduleCommand(t *testing.T) {
	dir := t.TempDir()
	save := func(name, rows string) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte("ID,Name,Days,Predecessors\n"+rows), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	list, exported := save("job.csv", "A,Dig,5,\nB,Pipe,1,ASS+2d\n"), filepath.Join(dir, "job.xer")
	if code, _, stderr := runSchedule(list, "--data-date", "2026-03-02", "--out", exported); code != 0 {
		t.Fatal(stderr)
	}
	const want = "code\tearly_start\tearly_finish\tlate_start\tlate_finish\ttotal_float_hours\n" +
		"A\t2026-03-02T08:00\t2026-03-06T17:00\t2026-03-02T08:00\t2026-03-06T17:00\t0\n" +
		"B\t2026-03-04T08:00\t2026-03-04T17:00\t2026-03-06T08:00\t2026-03-06T17:00\t16\n"
	if _, stdout, stderr := runSchedule(exported, "--format", "tsv"); stdout != want || stderr != "" {
		t.Errorf("%s%s", stdout, stderr)
	}
	if _, stdout, _ := runSchedule(exported, "--why", "b"); !strings.Contains(stdout, "2 days after the start of A Dig") {
		t.Error(stdout)
	}
	if code, _, stderr := runSchedule(save("loop.csv", "A,Dig,5,B\nB,Pipe,1,A\n"), "--data-date", "2026-03-02"); code != 1 || !strings.Contains(stderr, "A → B → A") {
		t.Errorf("exit %d: %s", code, stderr)
	}
	if code, _, _ := runSchedule(list, "--work-days", "9"); code != 2 {
		t.Errorf("wrong usage exits %d", code)
	}
}
