package risk

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// Bounds on the size of a report.
const (
	maxDrivers = 15
	maxBins    = 40
)

// A Report is what a simulation found.
type Report struct {
	Summary string   `json:"summary"`
	Runs    int      `json:"runs"`
	Planned cpm.Time `json:"planned" doc:"The finish with no uncertainty."`

	P10  cpm.Time `json:"p10"`
	P50  cpm.Time `json:"p50"`
	P80  cpm.Time `json:"p80"`
	P90  cpm.Time `json:"p90"`
	Mean cpm.Time `json:"mean"`

	ChanceOfPlanned float64  `json:"chance_of_planned" doc:"Share of runs that finish by the planned day, from 0 to 1."`
	Date            cpm.Time `json:"date,omitempty"`
	ChanceOfDate    float64  `json:"chance_of_date"`

	Bins    []Bin    `json:"bins"`
	Drivers []Driver `json:"drivers" doc:"What moves the finish most."`
	Notes   []string `json:"notes,omitempty"`
}

// A Bin counts the runs that finish on some days.
type Bin struct {
	Last       cpm.Time `json:"last" doc:"The last of its days."`
	Runs       int      `json:"runs"`
	Cumulative float64  `json:"cumulative" doc:"Share of runs finished by then."`
}

// A Driver is an activity or event, and its bearing on the finish.
type Driver struct {
	Code        string  `json:"code,omitempty" doc:"Empty for an event."`
	Name        string  `json:"name"`
	Criticality float64 `json:"criticality" doc:"Share of runs in which it is on the longest path, or in which the event happens."`
	Correlation float64 `json:"correlation" doc:"Between its duration, or its happening, and the finish."`
}

func (sim *simulation) report(total *tally, notes []string) *Report {
	slices.Sort(sim.finishes)
	runs, planned, days := float64(sim.Runs), sim.r.FinishOf(sim.target), sim.r.Calendar(sim.target)
	percentile := func(p int) cpm.Time { return sim.finishes[(p*sim.Runs+99)/100-1] }
	report := &Report{
		Runs: sim.Runs, Planned: planned, P10: percentile(10), P50: percentile(50), P80: percentile(80), P90: percentile(90),
		Mean:            days.Add(planned, cpm.Minutes(math.Round(total.finish.sum/runs))),
		ChanceOfPlanned: sim.chance((planned.FinishDay() + 1).Start()),
		Bins:            sim.bins(), Drivers: sim.drivers(total), Notes: notes,
	}
	report.Summary = fmt.Sprintf("Half of %d runs finish by %s (P50) and four in five by %s (P80). The planned %s is met in %.0f%% of them.",
		sim.Runs, report.P50.Words(), report.P80.Words(), planned.Words(), 100*report.ChanceOfPlanned)
	if sim.Date != 0 {
		report.Date, report.ChanceOfDate = sim.Date, sim.chance((sim.Date.Day() + 1).Start())
	}
	if sim.Date != 0 && sim.Date.Day() != planned.Day() {
		report.Summary += fmt.Sprintf(" The chance of meeting %s is %.0f%%.", sim.Date.Words(), 100*report.ChanceOfDate)
	}
	return report
}

// chance returns the share of the sorted runs that finish by an instant.
func (sim *simulation) chance(by cpm.Time) float64 {
	count, _ := slices.BinarySearch(sim.finishes, by+1)
	return float64(count) / float64(sim.Runs)
}

// bins groups the runs by equal numbers of working days, so that weekends leave no gaps.
func (sim *simulation) bins() []Bin {
	days, first, last := sim.r.Calendar(sim.target), sim.finishes[0], sim.finishes[sim.Runs-1]
	width := int(sim.r.Days(sim.target, days.Work(first, last)))/maxBins + 1
	var bins []Bin
	counted := 0
	for end := (first.FinishDay() + 1).Start(); ; {
		finished, _ := slices.BinarySearch(sim.finishes, end+1)
		bins = append(bins, Bin{Last: end.FinishDay().Start(), Runs: finished - counted, Cumulative: float64(finished) / float64(sim.Runs)})
		if counted = finished; counted == sim.Runs {
			return bins
		}
		for range width {
			end = (days.StartAt(days.Position(end)).Day() + 1).Start()
		}
	}
}

func (sim *simulation) drivers(total *tally) []Driver {
	runs := float64(sim.Runs)
	correlation := func(m moments) float64 {
		spread := (runs*m.squares - m.sum*m.sum) * (runs*total.finish.squares - total.finish.sum*total.finish.sum)
		if spread <= 0 {
			return 0
		}
		return math.Round(1000*(runs*m.products-m.sum*total.finish.sum)/math.Sqrt(spread)) / 1000
	}
	type ranked struct {
		Driver
		weight float64
	}
	var all []ranked
	finishDeviation := math.Sqrt(max(runs*total.finish.squares-total.finish.sum*total.finish.sum, 1))
	for i, m := range total.spreads {
		a := &sim.r.Schedule.Activities[sim.sampler.spreads[i].activity]
		d := Driver{Code: a.Code, Name: a.Name, Criticality: float64(total.critical[i]) / runs, Correlation: correlation(m)}
		// With correlated durations everything correlates with the finish, so
		// activities rank by the schedule sensitivity index: criticality × σ / σ of the finish.
		all = append(all, ranked{d, d.Criticality * math.Sqrt(max(runs*m.squares-m.sum*m.sum, 0)) / finishDeviation})
	}
	for i, m := range total.events {
		d := Driver{Name: sim.Model.Events[i].Name, Criticality: m.sum / runs, Correlation: correlation(m)}
		all = append(all, ranked{d, d.Correlation})
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Compare(b.weight, a.weight) })
	drivers := []Driver{}
	for _, one := range all[:min(len(all), maxDrivers)] {
		if one.weight > 0 {
			drivers = append(drivers, one.Driver)
		}
	}
	return drivers
}
