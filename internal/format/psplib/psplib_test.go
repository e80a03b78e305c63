package psplib

import (
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/holdpoint/holdpoint/internal/engine/sequence/rcpsp"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
)

const sample = `****************
jobs (incl. supersource/sink ):  3
  - nonrenewable              :  0   N
****************
PRECEDENCE RELATIONS:
jobnr.    #modes  #successors   successors
   1        1          1           2
   2        1          1           3
   3        1          0
****************
REQUESTS/DURATIONS:
jobnr. mode duration  R 1  R 2
----------------
  1      1     0       0    0
  2      1     4       3    1
  3      1     0       0    0
****************
RESOURCEAVAILABILITIES:
  R 1  R 2
    5    2
****************
`

func TestLineEndsAndSpacingDoNotMatter(t *testing.T) {
	want := rcpsp.Project{Capacities: []int{5, 2}, Activities: []rcpsp.Activity{
		{Demands: []int{0, 0}, Successors: []int{1}},
		{Duration: 4, Demands: []int{3, 1}, Successors: []int{2}},
		{Demands: []int{0, 0}},
	}}
	for _, text := range []string{sample, strings.ReplaceAll(sample, "\n", "\r\n\r\n"), strings.ToLower(strings.ReplaceAll(sample, "  ", "\t"))} {
		got, err := Read([]byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" || !Is([]byte(text)) {
			t.Errorf("%v\n%s", err, diff)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for want, change := range map[string][2]string{
		"line 3: only renewable":      {":  0   N", ":  2   N"},
		"line 8: job 2 has 3 modes":   {"2        1          1", "2        3          1"},
		"line 8: successor 9":         {"1           3", "1           9"},
		`line 15: "x" is not a whole`: {"4       3", "x       3"},
		"job 2 needs 7 of resource 1": {"4       3", "4       7"},
		"job 3 has no line":           {"  3      1     0       0    0\n", ""},
		"cut short":                   {"    5    2\n", ""},
	} {
		if _, err := Read([]byte(strings.Replace(sample, change[0], change[1], 1))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

// The published bounds come from other solvers, so they check both the
// schedules and the lower bound.
func TestSolutionsLieWithinThePublishedBounds(t *testing.T) {
	for i, known := range corpus.Table(t, "psplib/best.tsv") {
		if i%7 != 0 {
			continue
		}
		name := known["instance"]
		set := name[:3]
		if set == "j12" {
			set = "j120"
		}
		project, err := Read(corpus.Read(t, "psplib/"+set+"/"+name+".sm"))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		solution, err := rcpsp.Solve(t.Context(), project, rcpsp.Search{Effort: 3000})
		lower, _ := strconv.Atoi(known["lower"])
		upper, _ := strconv.Atoi(known["upper"])
		if err != nil || solution.Makespan < lower || solution.Bound > upper || solution.Makespan*100 > upper*112 {
			t.Errorf("%s: makespan %d and bound %d, against published %d to %d (%v)", name, solution.Makespan, solution.Bound, lower, upper, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		project, err := Read(data)
		if err != nil {
			return
		}
		if solution, err := rcpsp.Solve(t.Context(), project, rcpsp.Search{Effort: 10}); err != nil || solution.Bound > solution.Makespan {
			t.Errorf("got %+v, %v", solution, err)
		}
	})
}
