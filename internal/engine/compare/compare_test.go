package compare

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
)

func TestAnUpdateIsTracedToWhatMovedTheFinish(t *testing.T) {
	before := network.Of("Dig 2", "Pour 3 Dig", "Frame 5 Pour", "Fence 1", "Done 0 Frame Fence").Compute(t)
	after := network.Of("Done 0 Frame", "Dig 2", "Pour 6 Dig:FS+1", "Cure 2 Pour", "Frame 5 Cure").Compute(t)
	report := Schedules(before, after)
	var edits, chain []string
	for _, edit := range report.Edits {
		edits = append(edits, edit.Code+": "+edit.Detail)
	}
	for _, step := range report.Chain {
		chain = append(chain, fmt.Sprint(step.Code, " ", step.Added))
	}
	if want := []string{
		"Done: link FS from Fence removed", "Pour: duration 3 → 6 days", "Pour: lag of FS from Dig: 0 → 1 day", "Cure: added, with 2 days",
		"Frame: new link FS from Cure", "Frame: link FS from Pour removed", "Fence: removed",
	}; !slices.Equal(edits, want) {
		t.Errorf("edits: %q", edits)
	}
	if want := []string{"Dig 0", "Pour 4", "Cure 2", "Frame 0", "Done 0"}; !slices.Equal(chain, want) {
		t.Errorf("chain: %q", chain)
	}
	if report.CalendarDays != 10 || report.Slips[0].Days != 6 || !strings.Contains(report.Summary, "4 working days, arose at Pour") {
		t.Error(report.Summary)
	}
	if same := Schedules(before, before); len(same.Edits)+len(same.Slips) != 0 {
		t.Errorf("a schedule differs from itself: %+v", same)
	}
}

func TestStoredDatesThatDifferGetALikelyReason(t *testing.T) {
	build := func(edit func(network.Builder)) network.Builder {
		b := network.Of("A 5", "B 5 A", "C 2 B")
		b.DataDate, b.At("C").Loaded = network.March(9, 8), true
		b.Begin("A", network.March(2, 8), 2)
		b.Begin("B", network.March(5, 8), 3)
		edit(b)
		return b
	}
	for want, whenScheduled := range map[Reason]func(network.Builder){
		"":             func(network.Builder) {},
		Levelled:       func(b network.Builder) { b.At("C").Delay = 24 * 60 },
		NotRescheduled: func(b network.Builder) { b.At("A").Remaining = network.Days(1) },
		OtherSettings:  func(b network.Builder) { b.Options.Progress = cpm.ProgressOverride },
		LateDates:      func(b network.Builder) { b.MustFinish = network.March(30, 16) },
	} {
		saved := build(func(b network.Builder) {
			for i, d := range build(whenScheduled).Compute(t).Dates {
				b.Activities[i].Stored = cpm.Stored{EarlyStart: d.EarlyStart, EarlyFinish: d.EarlyFinish, LateFinish: d.LateFinish}
			}
		})
		if got := Stored(saved.Compute(t)); got.Reason != want || got.Checked != 3 || (got.Differ == 0) != (want == "") {
			t.Errorf("want %q: %s", want, got.Summary)
		}
	}
}

func TestASlipIsTracedBackThroughFinishedWork(t *testing.T) {
	lines := []string{"Dig 2", "Survey 1", "Pour 3 Dig Survey", "Frame 5 Pour"}
	update := network.Of(lines...)
	update.DataDate = network.March(12, 8)
	update.Finish("Survey", network.March(2, 8), network.March(2, 16))
	update.Finish("Dig", network.March(2, 8), network.March(6, 16))
	update.Finish("Pour", network.March(9, 8), network.March(11, 16))
	report := Schedules(network.Of(lines...).Compute(t), update.Compute(t))
	if len(report.Chain) != 3 || !strings.Contains(report.Summary, "3 working days, arose at Dig") {
		t.Errorf("%s %+v", report.Summary, report.Chain)
	}
}
