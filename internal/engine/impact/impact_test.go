package impact

import (
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
)

// floor has two days of float on Duct and Test, and finishes on Tuesday 17 March.
func floor() network.Builder {
	return network.Of("Frame 3", "Duct 4 Frame", "Test 1 Duct", "Pipe 7 Frame", "Close 2 Test Pipe", "Done 0 Close")
}

func work(id, activity string, days float64) Change {
	return Change{ID: id, Activities: []string{activity}, Steps: []Step{{Name: "Extra work", Days: days}}}
}

func analyse(t *testing.T, b network.Builder, changes ...Change) *Analysis {
	t.Helper()
	a, err := Analyse(b.Compute(t), Contract{}, changes...)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestFloatAbsorbsDelayUntilItIsGone(t *testing.T) {
	for _, placement := range []Placement{Before, Within} {
		for days, want := range map[float64]struct {
			calendar      int
			working, used float64
		}{1: {0, 0, 1}, 2: {0, 0, 2}, 3: {1, 1, 2}, 6: {6, 4, 2}} {
			change := work("DEC", "Duct", days)
			change.Placement = placement
			a := analyse(t, floor(), change)
			if a.Finish.CalendarDays != want.calendar || a.Finish.WorkingDays != want.working || a.Float[0].Used != want.used {
				t.Errorf("%g days %s: %s", days, placement, a.Summary)
			}
		}
	}
}

func TestALeadTimeRunsInCalendarDaysBesideEarlierWork(t *testing.T) {
	lead := func(days float64, from cpm.Time) float64 {
		return analyse(t, floor(), Change{Activities: []string{"Duct"}, NotBefore: from, Steps: []Step{{Name: "Fabricate", Days: days, Lead: true}}}).Finish.WorkingDays
	}
	// Duct may start as late as Monday 9 March.
	if seven, eight, later := lead(7, 0), lead(8, 0), lead(7, network.March(4, 8)); seven != 0 || eight != 1 || later != 2 {
		t.Errorf("delays are %g, %g and %g; want 0, 1 and 2", seven, eight, later)
	}
}

func TestTwoDelaysThatEachFitDoNotFitTogether(t *testing.T) {
	for _, second := range []string{"Duct", "Test"} {
		a := analyse(t, floor(), work("ONE", "Duct", 2), work("TWO", second, 2))
		if a.Finish.WorkingDays != 2 || len(a.Alone) != 2 || !strings.Contains(a.Summary, "together they do not") {
			t.Errorf("with the second on %s: %s", second, a.Summary)
		}
	}
}

func TestADelayOnAChainCountsOnce(t *testing.T) {
	change := work("DEC", "Test", 3)
	change.Activities = append(change.Activities, "duct")
	if a := analyse(t, floor(), change); a.Finish.WorkingDays != 1 {
		t.Error(a.Summary)
	}
}

func TestTheReportShowsMilestonesAndThePath(t *testing.T) {
	b := floor()
	b.At("Done").Constraints[0] = cpm.Constraint{Type: cpm.FinishOnOrBefore, Date: network.March(18, 16)}
	a := analyse(t, b, work("DEC", "Duct", 5))
	if m := a.Milestones[0]; m.Code != "Done" || !m.Contract || m.After != network.March(20, 16) || m.DaysLate != 2 {
		t.Errorf("milestone: %+v", m)
	}
	if !strings.Contains(a.Summary, "DEC.1 → Duct → Test → Close → Done") || a.Path[0].Kind != "work" || a.Path[0].StartBefore != 0 {
		t.Errorf("%s\n%+v", a.Summary, a.Path)
	}
}

func TestMitigation(t *testing.T) {
	change := work("DEC", "Duct", 4)
	change.Shorten = []Shortening{{"Pipe", 3}}
	if a := analyse(t, floor(), change); !a.Mitigation.BuysNothing || !strings.Contains(a.Summary, "buys nothing") {
		t.Errorf("off the driving path: %s", a.Summary)
	}
	change.Shorten, change.Overlap = []Shortening{{"Duct", 3}}, []Overlap{{"Frame", "Pipe", 0}}
	if a := analyse(t, floor(), change); a.Mitigation.WorkingDays != 2 || a.Finish.WorkingDays != 0 {
		t.Errorf("three days should win two, before the pipe drives: %s", a.Summary)
	}
}

func TestStartedWorkIsDelayedUnderProgressOverride(t *testing.T) {
	b := floor()
	b.Options.Progress = cpm.ProgressOverride
	b.Begin("Duct", network.March(2, 8), 7)
	if a := analyse(t, b, work("DEC", "Duct", 3)); a.Finish.WorkingDays != 1 || !strings.Contains(a.Notes[0], "has started") {
		t.Error(a.Summary, a.Notes)
	}
}

func TestAFixedDateThatHidesTheDelayIsNamed(t *testing.T) {
	b := floor()
	b.At("Close").Constraints[0] = cpm.Constraint{Type: cpm.MandatoryStart, Date: network.March(16, 8)}
	if a := analyse(t, b, work("DEC", "Duct", 3)); len(a.Notes) != 1 || !strings.Contains(a.Notes[0], "Close is held on a fixed date") {
		t.Error(a.Notes)
	}
}

func TestTheTiesOfAFragnetMoveNothingByThemselves(t *testing.T) {
	for seed := range uint64(15) {
		before := network.Random(seed, 20, true).Compute(t)
		for _, placement := range []Placement{Before, Within} {
			for _, target := range before.Schedule.Activities {
				change := Change{Activities: []string{target.Code}, Placement: placement, Steps: []Step{{Days: 1, Lead: true}, {Days: 1}}}
				a, err := Analyse(before, Contract{}, change)
				if err != nil || len(a.Notes) > 0 {
					t.Fatalf("seed %d, %s %s: %v %v", seed, placement, target.Code, err, a.Notes)
				}
			}
		}
	}
}

func TestAFaultyChangeIsRefusedWithItsCause(t *testing.T) {
	for want, change := range map[string]Change{
		`no activity "Roof"`:         work("DEC", "Roof", 1),
		"give from 0":                work("DEC", "Duct", -1),
		"name at least one activity": {Steps: []Step{{Days: 1}}},
		"has 4 working days left":    {Shorten: []Shortening{{"Duct", 4}}},
		"no duration of its own":     {Durations: []Duration{{"Done", 4}}},
		"no link leads":              {Overlap: []Overlap{{"Frame", "Close", 1}}},
	} {
		if _, err := Analyse(floor().Compute(t), Contract{}, change); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestALagAfterALeadTimeStaysInWorkingDays(t *testing.T) {
	// The cure ends on Tuesday night, so five days of lag run to Tuesday 10 March.
	cure := Change{Activities: []string{"Pour"}, Placement: Within, Steps: []Step{{Name: "Patch", Days: 1}, {Name: "Cure", Days: 0.5, Lead: true}}}
	a := analyse(t, network.Of("Pour 1", "Strip 1 Pour:FS+5"), cure)
	if want := network.March(11, 16); a.Finish.After != want {
		t.Errorf("the finish is %s, want %s", a.Finish.After, want)
	}
}

func TestANoLaterThanDateThatHidesADelayIsNamed(t *testing.T) {
	b := network.Of("Frame 3", "Close 2 Frame")
	b.Options = cpm.Options{MSProject: true, DatesBeatLogic: true}
	b.At("Close").Constraints[0] = cpm.Constraint{Type: cpm.FinishOnOrBefore, Date: network.March(6, 16)}
	if a := analyse(t, b, work("DEC", "Frame", 2)); !strings.Contains(strings.Join(a.Notes, " "), "held on a fixed date") {
		t.Errorf("%s Notes: %q", a.Summary, a.Notes)
	}
}
