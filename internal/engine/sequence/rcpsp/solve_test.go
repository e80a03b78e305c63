package rcpsp

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func randomProject(seed, activities, resources int) Project {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	var p Project
	for range resources {
		p.Capacities = append(p.Capacities, 2+random.IntN(20))
	}
	// Links follow a shuffled order, so that numbering says nothing about them.
	order := random.Perm(activities)
	p.Activities = make([]Activity, activities)
	for i, a := range order {
		activity := Activity{Duration: random.IntN(8)}
		for _, capacity := range p.Capacities {
			activity.Demands = append(activity.Demands, random.IntN(capacity*3/4+1))
		}
		for _, later := range order[i+1:] {
			if random.IntN(activities) == 0 {
				activity.Successors = append(activity.Successors, later)
			}
		}
		p.Activities[a] = activity
	}
	return p
}

// fits reports whether the activities with a start, which -1 is not, break no rule.
func fits(p Project, starts []int) bool {
	for a, activity := range p.Activities {
		if starts[a] < 0 {
			continue
		}
		for _, next := range activity.Successors {
			if starts[next] >= 0 && starts[next] < starts[a]+activity.Duration {
				return false
			}
		}
		for r, spare := range p.Capacities {
			for b, other := range p.Activities {
				if 0 <= starts[b] && starts[b] <= starts[a] && starts[a] < starts[b]+other.Duration {
					spare -= other.Demands[r]
				}
			}
			if spare < 0 {
				return false
			}
		}
	}
	return true
}

// shortest places the activities as early as they fit, in every order.
func shortest(p Project, starts []int, makespan int) int {
	if !slices.Contains(starts, -1) {
		return makespan
	}
	best := MaxPeriods
	for a, activity := range p.Activities {
		waiting := false
		for b, other := range p.Activities {
			waiting = waiting || starts[b] < 0 && slices.Contains(other.Successors, a)
		}
		if starts[a] >= 0 || waiting {
			continue
		}
		for starts[a] = 0; !fits(p, starts); {
			starts[a]++
		}
		best = min(best, shortest(p, starts, max(makespan, starts[a]+activity.Duration)))
		starts[a] = -1
	}
	return best
}

func solve(t *testing.T, p Project, search Search) Solution {
	t.Helper()
	solution, err := Solve(t.Context(), p, search)
	if err != nil {
		t.Fatal(err)
	}
	makespan := 0
	for a, activity := range p.Activities {
		makespan = max(makespan, solution.Starts[a]+activity.Duration)
	}
	if slices.Min(solution.Starts) < 0 || !fits(p, solution.Starts) || makespan != solution.Makespan || solution.Bound > makespan {
		t.Fatalf("not feasible, or its figures are wrong: %+v", solution)
	}
	return solution
}

func TestSmallProjectsReachTheOptimumAndTheBoundStaysBelowIt(t *testing.T) {
	for seed := range 120 {
		p := randomProject(seed, 1+seed%6, seed%4)
		solution := solve(t, p, Search{Effort: 500})
		if best := shortest(p, slices.Repeat([]int{-1}, len(p.Activities)), 0); solution.Makespan != best {
			t.Fatalf("seed %d: makespan %d, and brute force finds %d", seed, solution.Makespan, best)
		}
	}
}

func TestEveryScheduleIsFeasible(t *testing.T) {
	// Twenty resources need more than one word.
	for seed, resources := range []int{1, 2, 4, 4, 9, 20, 20, 40} {
		t.Run(fmt.Sprint(resources, " resources"), func(t *testing.T) {
			solve(t, randomProject(seed, 40, resources), Search{Workers: 3, Effort: 2000})
		})
	}
}

func TestBoundSeesThatTwoLiftsCannotShareACrane(t *testing.T) {
	// Path and total work allow 5 and 6; each lift takes over half the crane.
	p := Project{Capacities: []int{10}, Activities: []Activity{{Duration: 5, Demands: []int{6}}, {Duration: 4, Demands: []int{6}}}}
	if got := solve(t, p, Search{}); got.Bound != 9 {
		t.Errorf("bound = %d, want 9", got.Bound)
	}
}

func TestASearchWithNoTimeStillAnswers(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := randomProject(1, 50, 4)
	if solution, err := Solve(ctx, p, Search{Workers: 2}); err != nil || !fits(p, solution.Starts) {
		t.Errorf("got %+v, %v", solution, err)
	}
}

func TestImpossibleProjectsAreRefused(t *testing.T) {
	for want, activities := range map[string][]Activity{
		"job 1 needs 3 of resource 1": {{Duration: 1, Demands: []int{3}}},
		"form a loop":                 {{Demands: []int{0}, Successors: []int{1}}, {Demands: []int{0}, Successors: []int{0}}},
		"job 1 lasts -1":              {{Duration: -1, Demands: []int{0}}},
	} {
		_, err := Solve(t.Context(), Project{Capacities: []int{2}, Activities: activities}, Search{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func BenchmarkDecode120Activities(b *testing.B) {
	breeder := newBreeder(newNetwork(randomProject(1, 120, 4)), 1)
	s := newSchedule(120)
	breeder.sample(s)
	for b.Loop() {
		breeder.mutate(s.list[forward], forward)
		breeder.decode(s.list[forward], forward)
	}
}
