// Package risk simulates a schedule's finish. Each run draws the remaining
// durations and schedules the whole network on its calendars. A seed fixes the
// outcome, however many cores share the work.
package risk

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// Settings say what to simulate.
type Settings struct {
	Model Model
	Runs  int
	Seed  uint64
	// Milestone is the activity whose finish is studied; empty is the project's.
	Milestone string
	// Date, if set, is a date whose chance is wanted. A finish on that day meets it.
	Date cpm.Time
}

// batches is how many parts the runs are summed in. It does not depend on the
// machine, so neither does the rounding of the sums.
const batches = 16

// Simulate runs the model. An error is a fault in the settings, or the context's.
func Simulate(ctx context.Context, r *cpm.Result, settings Settings) (*Report, error) {
	if settings.Runs < 1 || settings.Runs > MaxRuns {
		return nil, fmt.Errorf("the number of runs is from 1 to %d", MaxRuns)
	}
	if err := settings.Model.Check(r); err != nil {
		return nil, err
	}
	sim := &simulation{Settings: settings, r: r, target: cpm.None, sampler: newSampler(r, &settings.Model), finishes: make([]cpm.Time, settings.Runs)}
	var err error
	if settings.Milestone != "" {
		if sim.target, err = r.Target(settings.Milestone); err != nil {
			return nil, err
		}
	}
	released, notes := release(r)
	if sim.network, err = cpm.Compile(released); err != nil {
		return nil, err
	}
	total := sim.run(ctx)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return sim.report(total, notes), nil
}

// release switches off what would hold dates back against their logic.
func release(r *cpm.Result) (*cpm.Schedule, []string) {
	s := r.Schedule.Clone()
	s.Options.DatesBeatLogic = false
	var expected, fixed float64
	for i := range s.Activities {
		a := &s.Activities[i]
		if !a.Open() {
			continue
		}
		if a.ExpectedFinish != 0 {
			a.SetRemaining(r.Dates[i].Remaining)
			expected++
		}
		for slot, c := range a.Constraints {
			switch c.Type {
			case cpm.MandatoryStart, cpm.ManualStart:
				a.Constraints[slot].Type = cpm.StartOnOrAfter
				fixed++
			case cpm.MandatoryFinish:
				a.Constraints[slot].Type = cpm.FinishOnOrAfter
				fixed++
			default:
			}
		}
	}
	var notes []string
	if expected > 0 {
		notes = append(notes, fmt.Sprintf("Switched off so that durations can vary: %s.", phrase.Count(expected, "expected finish date")))
	}
	if fixed > 0 {
		notes = append(notes, fmt.Sprintf("Allowed to slip with their logic: %s.", phrase.Count(fixed, "mandatory or manual date")))
	}
	return s, notes
}

type simulation struct {
	Settings
	r        *cpm.Result
	network  *cpm.Network
	sampler  *sampler
	target   int
	finishes []cpm.Time // by run
}

// moments are the sums from which a quantity's correlation with the finish follows.
type moments struct{ sum, squares, products float64 }

func (m *moments) add(x, finish float64) {
	m.sum += x
	m.squares += x * x
	m.products += x * finish
}

func (m *moments) merge(other moments) {
	*m = moments{m.sum + other.sum, m.squares + other.squares, m.products + other.products}
}

// A tally sums some runs.
type tally struct {
	finish   moments
	spreads  []moments
	critical []int // runs on the longest path, by spread
	events   []moments
}

func (sim *simulation) newTally() *tally {
	count := len(sim.sampler.spreads)
	return &tally{spreads: make([]moments, count), critical: make([]int, count), events: make([]moments, len(sim.Model.Events))}
}

func (sim *simulation) run(ctx context.Context) *tally {
	var tallies [batches]*tally
	var next atomic.Int32
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), batches) {
		workers.Go(func() {
			pass := sim.network.NewPass()
			for batch := int(next.Add(1)) - 1; batch < batches; batch = int(next.Add(1)) - 1 {
				tallies[batch] = sim.runBatch(ctx, pass, batch)
			}
		})
	}
	workers.Wait()
	total := tallies[0]
	for _, t := range tallies[1:] {
		total.finish.merge(t.finish)
		for i := range t.spreads {
			total.spreads[i].merge(t.spreads[i])
			total.critical[i] += t.critical[i]
		}
		for i := range t.events {
			total.events[i].merge(t.events[i])
		}
	}
	return total
}

func (sim *simulation) runBatch(ctx context.Context, pass *cpm.Pass, batch int) *tally {
	t := sim.newTally()
	source := rand.NewPCG(0, 0)
	random := rand.New(source) //nolint:gosec // repeatable by design
	longest, happened := make([]bool, len(pass.Durations)), make([]bool, len(t.events))
	days, planned := sim.r.Calendar(sim.target), sim.r.FinishOf(sim.target)
	for run := batch; run < sim.Runs && ctx.Err() == nil; run += batches {
		// The odd multiplier scatters neighbouring runs over the generator's states.
		source.Seed(sim.Seed, uint64(run+1)*0x9e3779b97f4a7c15) //nolint:gosec // run is not negative
		sim.sampler.draw(random, pass.Durations, happened)
		pass.Forward()
		pass.MarkLongest(sim.target, longest)
		sim.finishes[run] = pass.Finish(sim.target)

		late := float64(days.Work(planned, sim.finishes[run]))
		t.finish.add(late, late)
		for i := range t.spreads {
			one := &sim.sampler.spreads[i]
			t.spreads[i].add(float64(pass.Durations[one.activity])-one.low, late)
			if longest[one.activity] {
				t.critical[i]++
			}
		}
		for i, did := range happened {
			if did {
				t.events[i].add(1, late)
			}
		}
	}
	return t
}
