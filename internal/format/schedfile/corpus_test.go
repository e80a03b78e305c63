package schedfile

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/compare"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/risk"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
)

func fromCorpus(tb testing.TB, name string) (*File, *cpm.Result) {
	tb.Helper()
	data := corpus.Read(tb, "schedules/"+name)
	var options Options
	var choice *ChoiceError
	if _, err := Read(name, data, options); errors.As(err, &choice) {
		options.Project = choice.Projects[len(choice.Projects)/2].Key
	}
	return compute(tb, string(data), options)
}

func TestRealFilesHaveTheirProgramsDatesAndKeepThemWhenExported(t *testing.T) {
	for _, entry := range corpus.Table(t, "schedules/manifest.tsv") {
		t.Run(entry["file"], func(t *testing.T) {
			file, r := fromCorpus(t, entry["file"])
			if agreement := compare.Stored(r); entry["grade"] == "oracle" && (agreement.Checked == 0 || agreement.Differ > 0) {
				t.Errorf("%s %+v", agreement.Summary, agreement.Rows[:min(agreement.Differ, 3)])
			}
			other := MSPDI
			if file.Format == MSPDI {
				other = XER
			}
			// Dates that moved come first.
			if drifts := write(t, other, r, nil).Drifts; len(drifts) > 0 && (drifts[0].StartDays != 0 || drifts[0].FinishDays != 0) {
				t.Errorf("as %s: %+v", other, drifts[0])
			}
			if lost := write(t, file.Format, r, file).Lost; len(lost) > 0 {
				t.Errorf("in its own format: %q", lost)
			}
		})
	}
}

func TestTheLongestPathAndFreeFloatAreP6s(t *testing.T) {
	for name, allowed := range map[string]int{"hotel.xer": 0, "mine-early-works.xer": 3} {
		_, r := fromCorpus(t, name)
		var path, free []string
		for i, a := range r.Schedule.Activities {
			if a.Open() && a.Stored.Longest != r.Dates[i].Longest {
				path = append(path, a.Code)
			}
			if gap := a.Stored.FreeFloat - r.Dates[i].FreeFloat; a.Open() && max(gap, -gap) > 1 {
				free = append(free, a.Code)
			}
		}
		if len(path) > 0 || len(free) > allowed {
			t.Errorf("%s: the longest path differs at %v, free float at %v", name, path, free)
		}
	}
}

func TestAFragnetInARealFileTiesInSoundlyAndSurvivesExport(t *testing.T) {
	for _, name := range []string{"hotel.xer", "mine-early-works.xer", "ozbuild-14-update3.p6.xml", "lags-and-summary-links.msp.xml", "actuals.msp.xml"} {
		file, r := fromCorpus(t, name)
		var changes []impact.Change
		for i := 0; i < len(r.Dates); i += 1 + len(r.Dates)/8 {
			change := impact.Change{
				ID: fmt.Sprint("TIA", i), Activities: []string{r.Schedule.Activities[i].Code},
				Placement: []impact.Placement{impact.Before, impact.Within}[len(changes)%2],
				Steps:     []impact.Step{{Name: "Make", Days: 10, Lead: true}, {Name: "Fit", Days: 3}},
			}
			a, err := impact.Analyse(r, impact.Contract{}, change)
			if err != nil || a.Finish.CalendarDays < 0 || strings.Contains(strings.Join(a.Notes, ""), "no duration") {
				t.Errorf("%s, %s %s: %v %+v", name, change.Placement, change.Activities, err, a.Summary)
			}
			changes = append(changes, change)
		}
		forecast, _, err := impact.Apply(r, changes...)
		if err != nil {
			t.Fatal(err)
		}
		if lost := write(t, file.Format, forecast, file).Lost; len(lost) > 0 {
			t.Errorf("%s: %q", name, lost)
		}
	}
}

func TestRealFilesThatDifferGetTheirReason(t *testing.T) {
	for name, want := range map[string]compare.Reason{"ozbuild-16-levelled.xer": compare.Levelled, "harbour-pointe-update.xer": compare.NotRescheduled} {
		if _, r := fromCorpus(t, name); compare.Stored(r).Reason != want {
			t.Errorf("%s: %s", name, compare.Stored(r).Summary)
		}
	}
	if file, _ := fromCorpus(t, "cyrillic-cp1251.xer"); !strings.ContainsAny(file.Schedule.Activities[0].Name, "аеиоу") {
		t.Errorf("read as %s: %q", file.Encoding, file.Schedule.Activities[0].Name)
	}
}

func BenchmarkHotel(b *testing.B) {
	_, r := fromCorpus(b, "hotel.xer")
	b.Run("read and schedule", func(b *testing.B) {
		data := corpus.Read(b, "schedules/hotel.xer")
		for b.Loop() {
			file, err := Read("hotel.xer", data, Options{})
			if err == nil {
				_, err = cpm.Compute(file.Schedule)
			}
			if err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("one pass", func(b *testing.B) {
		pass := r.NewPass()
		for b.Loop() {
			pass.Run()
		}
	})
	b.Run("5000 risk runs", func(b *testing.B) {
		for b.Loop() {
			if _, err := risk.Simulate(b.Context(), r, risk.Settings{Model: risk.Usual(), Runs: 5000}); err != nil {
				b.Fatal(err)
			}
		}
	})
}
