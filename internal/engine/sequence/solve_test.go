package sequence

import (
	"context"
	"fmt"
	"strings"
	"testing"
)

// Many orders score 100 on shifts 2 and 3. Before clamping, the disrupted runs
// of LSTCH and MKVDG earn 116 and 119, against 114 for CSLTH and 118 for MKVGD.
func TestSolverFindsTheBestOfEachTrainingShift(t *testing.T) {
	for shift, want := range map[int]string{1: "BRPA", 2: "LSTCH", 3: "MKVDG"} {
		d := trainingShift(shift)
		solution := d.Solve(t.Context(), d.Mend(nil), Search{Against: d.Disruptions, Workers: 2})
		if got := strings.Join(solution.Order, ""); got != want || !solution.Proven {
			t.Errorf("shift %d: got %s (proven %t), want %s proven", shift, got, solution.Proven, want)
		}
	}
}

func TestExactSolverAgreesWithBruteForce(t *testing.T) {
	for seed := range 300 {
		random := seeded(seed)
		d, current := randomMoment(random, randomDay(random, 1+random.IntN(6)))
		// Starting from the current order leaves all the finding to the proof.
		p := newProblem(d, current, d.Disruptions)
		start := newClimber(p, 0)
		start.adopt(p.current, 0)
		proof := newProver(p, start.best, 0)
		proof.search(t.Context())

		solution := d.Solve(t.Context(), current, Search{Against: d.Disruptions, Effort: 5000})
		if err := d.CheckOrder(solution.Order, current); err != nil || !solution.Proven {
			t.Fatalf("seed %d: proven %t, %v", seed, solution.Proven, err)
		}
		everyOrder(d, current, func(order []string) {
			outlook := d.Outlook(order, d.Disruptions)
			sign, by := outlook.Compare(solution.Outlook)
			if sign < 0 || sign == 0 && Moved(current, order) < Moved(current, solution.Order) {
				t.Fatalf("seed %d: %v beats the solver's %v on %q", seed, order, solution.Order, by)
			}
			r := rank{normal: outlook.Normal.cost, moved: Moved(current, order)}
			if len(d.Disruptions) > 0 {
				r.worst = outlook.Disrupted.cost
			}
			if r.compare(&proof.best.rank) < 0 || r.compareRuns(&p.least) < 0 {
				t.Fatalf("seed %d: %v at %v beats the proof's %v or the bound %v", seed, order, r, proof.best.rank, p.least)
			}
			if run := d.Evaluate(order, named(d, solution.Outlook.Disrupted.Disruption)); !solution.Bound.holdsFor(run) {
				t.Fatalf("seed %d: %v gives %+v, below the bound %+v", seed, order, run.Metrics, solution.Bound)
			}
		})
	}
}

func (b Bound) holdsFor(run Run) bool {
	return run.Metrics.Late >= b.Late && (run.Metrics.Unserved > 0 || run.Metrics.Finish >= b.Finish)
}

func named(d Day, name string) Disruption {
	for _, disruption := range d.Disruptions {
		if disruption.Name == name {
			return disruption
		}
	}
	return Disruption{}
}

func TestLargeBoardsAreImprovedAndStayFeasible(t *testing.T) {
	for seed := range 6 {
		random := seeded(seed)
		d, current := randomMoment(random, randomDay(random, 120))
		solution := d.Solve(t.Context(), current, Search{Against: d.Disruptions, Workers: 2, Effort: 1000})
		if err := d.CheckOrder(solution.Order, current); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		worst := solution.Outlook.Disrupted
		if err := feasible(d, named(d, worst.Disruption), worst); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if sign, _ := solution.Outlook.Compare(d.Outlook(current, d.Disruptions)); sign >= 0 || !solution.Bound.holdsFor(worst) {
			t.Errorf("seed %d: no better than a shuffle, or below its bound: %+v, %+v", seed, worst.Metrics, solution.Bound)
		}
	}
}

func TestSolverOutOfTimeKeepsAValidOrderAndClaimsNoProof(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	d := randomDay(seeded(1), 60)
	current := d.Mend(nil)
	solution := d.Solve(ctx, current, Search{Workers: 2})
	if err := d.CheckOrder(solution.Order, current); err != nil || solution.Proven {
		t.Errorf("proven %t, %v", solution.Proven, err)
	}
}

func TestSolverTakesAnEmptyBoard(t *testing.T) {
	d := hoistDay()
	d.Jobs = nil
	if solution := d.Solve(t.Context(), nil, Search{}); !solution.Proven || len(solution.Order) != 0 {
		t.Errorf("got %+v", solution)
	}
}

func BenchmarkEvaluate500Jobs(b *testing.B) {
	d := randomDay(seeded(2), 500)
	order := d.Mend(nil)
	for b.Loop() {
		d.Evaluate(order, Disruption{})
	}
}

func BenchmarkProve(b *testing.B) {
	for _, jobs := range []int{8, 10, 12} {
		b.Run(fmt.Sprint(jobs, " jobs"), func(b *testing.B) {
			for b.Loop() {
				for seed := range 5 {
					d := randomDay(seeded(seed), jobs)
					d.Solve(b.Context(), d.Mend(nil), Search{Against: d.Disruptions, Workers: 2})
				}
			}
		})
	}
}
