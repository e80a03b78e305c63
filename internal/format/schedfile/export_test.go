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

func TestP6sRulesAreRestatedSoThatMSProjectGetsTheSameDates(t *testing.T) {
	for seed := range uint64(40) {
		b := network.Random(seed, 30, true)
		b.Options.LagCalendar, b.Options.Progress = cpm.LagCalendar(seed%4), cpm.ProgressMode(seed%3)
		b.Links = append(b.Links, cpm.Link{From: 10, To: 11, Type: cpm.SS}, cpm.Link{From: 10, To: 11, Type: cpm.FF, Lag: network.Days(2)})
		b.At("A12").Type, b.At("A13").Type = cpm.StartMilestone, cpm.FinishMilestone
		b.At("A12").Remaining, b.At("A13").Remaining = 0, 0
		b.At("A15").Constraints[0] = cpm.Constraint{Type: cpm.ConstraintType(seed % 10), Date: network.March(25, 8)}
		b.At("A20").ExpectedFinish = network.March(60, 16)
		if seed%2 == 1 {
			b.DataDate = network.March(10, 8)
			b.Finish("A0", network.March(2, 8), network.March(4, 16))
			b.Begin("A1", network.March(5, 8), 2)
			b.Begin("A4", network.March(6, 8), 3)
		}
		for _, drift := range write(t, MSPDI, b.Compute(t), nil).Drifts {
			if drift.StartDays != 0 || drift.FinishDays != 0 {
				t.Errorf("seed %d: %+v", seed, drift)
			}
		}
	}
}

func TestLinksThatMSProjectCannotStateStillDriveAfterAChange(t *testing.T) {
	b := network.Of("A 5", "B 2 A:SS+1 A:FF", "Cure 3 B", "Strip 1 Cure:FS+2")
	b.At("Cure").Calendar = network.SevenDay
	_, inProject := compute(t, string(write(t, MSPDI, b.Compute(t), nil).Data), Options{})
	longer, _, err := impact.Apply(inProject, impact.Change{Durations: []impact.Duration{{Activity: "A", Days: 7}}})
	if err != nil {
		t.Fatal(err)
	}
	// The two days of lag are Cure's Saturday and Sunday.
	if want := "B 03-09 08:00–03-10 16:00, Cure 03-11 08:00–03-13 16:00, Strip 03-16 08:00"; !strings.Contains(bars(longer), want) {
		t.Errorf("got %s\nwant %s", bars(longer), want)
	}
}

func TestWhatAnotherFormatCannotCarryIsListedWithAllThatItMoves(t *testing.T) {
	b := network.Of("A 5", "B 2 A:SS+1 A:FF", "L 1 A:SS")
	b.MustFinish, b.At("L").Type = network.March(20, 16), cpm.LevelOfEffort
	export := write(t, MSPDI, b.Compute(t), &File{Format: XER})
	for _, want := range []string{"Resources, costs", "Must Finish By", "several links", "L only spans", "A has 0 days of float, not 10"} {
		if !strings.Contains(strings.Join(export.Lost, "\n"), want) {
			t.Errorf("%q is not in %q", want, export.Lost)
		}
	}
	if want := []Drift{{Code: "A", FloatDays: -10}, {Code: "B", FloatDays: -10}}; !slices.Equal(export.Drifts, want) {
		t.Errorf("got %+v", export.Drifts)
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
