package risk

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
)

func certain() Model { return Model{Optimistic: 100, Pessimistic: 100} }

func simulate(t *testing.T, r *cpm.Result, model Model, runs int) *Report {
	t.Helper()
	report, err := Simulate(t.Context(), r, Settings{Model: model, Runs: runs, Seed: 7, Date: network.March(20, 0)})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Errorf("%s is %.3f, want %.3f", what, got, want)
	}
}

func daysTo(r *cpm.Result, finish cpm.Time) float64 {
	return r.Days(cpm.None, r.Calendar(cpm.None).Work(r.Schedule.Start, finish))
}

func TestOneActivityMatchesItsDistribution(t *testing.T) {
	r, model := network.Of("A 12").Compute(t), certain()
	model.Ranges = []Range{{"A", 10, 12, 20}}
	for _, model.Correlation = range []float64{0, 0.5} {
		report := simulate(t, r, model, 40_000)
		near(t, "the triangular mean", daysTo(r, report.Mean), 14, 0.05)
		near(t, "the triangular P80", daysTo(r, report.P80), 16, 0.08)
		near(t, "the chance of 12 days", report.ChanceOfPlanned, 0.2, 0.01)
		near(t, "the chance of 15 days", report.ChanceOfDate, 1-25.0/80, 0.01)
	}
	model.Shape = PERT
	near(t, "the PERT mean", daysTo(r, simulate(t, r, model, 40_000).Mean), (10+4*12+20)/6.0, 0.05)
}

func TestParallelWorkFinishesLaterThanEitherPart(t *testing.T) {
	r, model := network.Of("A 15", "B 15").Compute(t), certain()
	model.Shape, model.Ranges = Uniform, []Range{{"A", 10, 15, 20}, {"B", 10, 15, 20}}
	report := simulate(t, r, model, 40_000)
	near(t, "the mean", daysTo(r, report.Mean), 16.67, 0.05)
	near(t, "P80", daysTo(r, report.P80), 18.94, 0.05)
	near(t, "criticality", report.Drivers[0].Criticality, 0.5, 0.01)
	model.Correlation = 1
	near(t, "the mean when both move as one", daysTo(r, simulate(t, r, model, 40_000).Mean), 15, 0.05)
}

func TestWithNoSpreadEveryRunIsTheCriticalPath(t *testing.T) {
	r := network.Random(3, 200, true).Compute(t)
	if report := simulate(t, r, certain(), 100); len(report.Bins) != 1 || report.P10 != r.Finish || report.P90 != r.Finish || report.ChanceOfPlanned != 1 {
		t.Errorf("the finish is %s, but: %+v", r.Finish, report)
	}
}

func TestAnEventStrikesItsActivitiesTogetherAndPassesAMandatoryDate(t *testing.T) {
	b, model := network.Of("A 2", "B 2 A", "Done 0 B"), certain()
	b.At("Done").Constraints[0] = cpm.Constraint{Type: cpm.MandatoryFinish, Date: network.March(5, 16)}
	model.Events = []Event{{Name: "Rain", Probability: 0.25, Activities: []string{"A", "B"}, Days: 1, Percent: 50}}
	r := b.Compute(t)
	report := simulate(t, r, model, 20_000)
	near(t, "the chance of no rain", report.ChanceOfPlanned, 0.75, 0.01)
	near(t, "P80", daysTo(r, report.P80), 8, 0)
	if len(report.Notes) != 1 || len(report.Drivers) != 3 {
		t.Errorf("notes %v, drivers %v", report.Notes, report.Drivers)
	}
}

func TestTheSeedDecidesAndNotTheCores(t *testing.T) {
	r := network.Random(3, 100, true).Compute(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := simulate(t, r, Usual(), 500)
	runtime.GOMAXPROCS(5)
	if five := simulate(t, r, Usual(), 500); !reflect.DeepEqual(one, five) {
		t.Errorf("%s\n%s", one.Summary, five.Summary)
	}
}

func TestACancelledSimulationStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Simulate(ctx, network.Of("A 1").Compute(t), Settings{Model: Usual(), Runs: MaxRuns}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
