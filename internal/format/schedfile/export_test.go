package schedfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
)

func write(t *testing.T, format Format, r *cpm.Result, source *File) *Export {
	t.Helper()
	export, err := Write(format, r, source)
	if err != nil {
		t.Fatal(err)
	}
	return export
}

func sortedBars(r *cpm.Result) []string { return slices.Sorted(strings.SplitSeq(bars(r), ", ")) }

func TestAnExportHasTheChangesAndKeepsWhatWasNotUnderstood(t *testing.T) {
	for _, content := range []string{xerFile(), p6File(), projectFile("", task(9, 1, 0, "")+task(1, 2, 16, "")+task(2, 1, 8, after(1, 0, 7)), "")} {
		file, r := compute(t, content, Options{})
		first := r.Schedule.Activities[0].Code
		forecast, _, err := impact.Apply(r, impact.Change{
			ID: "DEC-001", Activities: []string{first}, Steps: []impact.Step{{Name: `Make "D22" <new>`, Days: 3, Lead: true}, {Name: "Fit", Days: 1}},
			Durations: []impact.Duration{{Activity: first, Days: 3}}, Starts: []impact.Start{{Activity: first, Date: network.March(17, 0)}},
		})
		if err != nil {
			t.Fatal(err)
		}
		export := write(t, file.Format, forecast, file)
		_, back := compute(t, string(export.Data), Options{})
		step, _ := back.Find("DEC-001.1")
		if !slices.Equal(sortedBars(back), sortedBars(forecast)) || len(export.Lost) > 0 || back.Schedule.Activities[step].Name != `Make "D22" <new>` {
			t.Errorf("%s: %q\n got %s\nwant %s", file.Format, export.Lost, bars(back), bars(forecast))
		}
		if text := string(export.Data); !strings.Contains(text, "kept as it is") || (file.Format == XER && !strings.Contains(text, "\tmine")) {
			t.Errorf("%s lost what it did not understand", file.Format)
		}
	}
}

func TestAnyScheduleIsWrittenInAnyFormat(t *testing.T) {
	for seed := range uint64(5) {
		r := network.Random(seed, 40, true).Compute(t)
		for _, format := range []Format{XER, PMXML} {
			export := write(t, format, r, nil)
			if _, back := compute(t, string(export.Data), Options{}); bars(back) != bars(r) || len(export.Lost) > 0 {
				t.Errorf("seed %d as %s: %q", seed, format, export.Lost)
			}
		}
	}
}

func TestWhatAnotherFormatCannotCarryIsListed(t *testing.T) {
	b := network.Of("A 5", "B 2 A:SS+1 A:FF", "L 1 A:SS")
	b.MustFinish, b.At("L").Type = network.March(20, 16), cpm.LevelOfEffort
	export := write(t, MSPDI, b.Compute(t), &File{Format: XER})
	for _, want := range []string{"Resources, costs", "Must Finish By", "several links", "L only spans", "A has 0 days of float, not 10"} {
		if !strings.Contains(strings.Join(export.Lost, "\n"), want) {
			t.Errorf("%q is not in %q", want, export.Lost)
		}
	}
	wantBars(t, string(export.Data), "A 03-02 08:00–03-06 16:00, B 03-05 08:00–03-06 16:00")
}

func TestADayOffIsMarkedNilInP6XML(t *testing.T) {
	if text := string(write(t, PMXML, network.Of("A 1").Compute(t), nil).Data); strings.Count(text, `<WorkTime xsi:nil="true" />`) != 2 {
		t.Error(text)
	}
}

func TestAssignmentsFollowATaskThatChanges(t *testing.T) {
	file, r := compute(t, projectFile("", task(1, 1, 16, ""), `<Assignments><Assignment><TaskUID>1</TaskUID><Finish>2026-03-03T16:00:00</Finish>
		<RemainingWork>PT32H0M0S</RemainingWork><TimephasedData><Type>1</Type></TimephasedData></Assignment></Assignments>`), Options{})
	longer, _, err := impact.Apply(r, impact.Change{Durations: []impact.Duration{{Activity: "1", Days: 3}}})
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(write(t, MSPDI, longer, file).Data), "<Assignments>")
	if !strings.Contains(text, "PT48H0M0S") || !strings.Contains(text, "2026-03-04T16:00:00") || strings.Contains(text, "TimephasedData") {
		t.Error(text)
	}
}

func BenchmarkReadAndSchedule(b *testing.B) {
	for _, size := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			export, err := Write(XER, network.Random(1, size, true).Compute(b), nil)
			if err != nil {
				b.Fatal(err)
			}
			content := string(export.Data)
			for b.Loop() {
				compute(b, content, Options{})
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/activity")
		})
	}
}
