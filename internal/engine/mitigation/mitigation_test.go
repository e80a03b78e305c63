package mitigation

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
)

func offer(activity string, days int, price int64) Lever {
	return Lever{Activity: activity, MaxDays: days, CostPerDay: decimal.NewFromInt(price)}
}

func cheapest(t *testing.T, r *cpm.Result, request Request) *Plan {
	t.Helper()
	plan, err := Cheapest(t.Context(), r, request)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestThePlanFollowsTheCriticalPathAsItMoves(t *testing.T) {
	r := network.Of("Frame 4", "Duct 6 Frame", "Pipe 5 Frame", "Fence 2").Compute(t)
	levers := []Lever{offer("Duct", 3, 100), offer("Pipe", 3, 150), offer("Frame", 1, 200), offer("Fence", 1, 1)}
	// The first day is the duct's. Then the frame is cheaper than duct and pipe together.
	for days, want := range map[int]int64{1: 100, 2: 300, 3: 550} {
		if plan := cheapest(t, r, Request{Levers: levers, Days: days}); plan.Cost.IntPart() != want || !plan.Proven || plan.DaysWon != float64(days) {
			t.Errorf("%d days should cost %d: %s", days, want, plan.Summary)
		}
	}
	if plan := cheapest(t, r, Request{Levers: levers, Days: 9}); plan.Reached || plan.DaysWon != 4 || plan.Cost.IntPart() != 800 {
		t.Errorf("four days are the most: %s", plan.Summary)
	}
	if plan := cheapest(t, r, Request{Levers: levers[3:], Days: 1}); !strings.Contains(plan.Summary, "buys nothing") {
		t.Error(plan.Summary)
	}
	if plan := cheapest(t, r, Request{Levers: levers, Days: 3, MaxTries: 2}); plan.Proven || !plan.Reached || !strings.Contains(plan.Summary, "stopped at its limit") {
		t.Errorf("a search cut short must say so: %s", plan.Summary)
	}
}

func TestWithoutLeversTheWorkWorthShorteningIsSuggested(t *testing.T) {
	r := network.Of("Frame 3", "Duct 9 Frame", "Pipe 8 Frame", "Test 1 Duct Pipe", "Fence 2").Compute(t)
	want := []Candidate{{Activity: "Frame", Remaining: 3, CouldWin: 2}, {Activity: "Duct", Remaining: 9, CouldWin: 1}}
	if plan := cheapest(t, r, Request{Days: 5}); !slices.Equal(plan.Candidates, want) || plan.Reached {
		t.Errorf("got %+v", plan.Candidates)
	}
}

// bruteForce tries every combination through package impact, and returns the
// least cost for each number of days won.
func bruteForce(t *testing.T, r *cpm.Result, levers []Lever) map[int]int64 {
	t.Helper()
	least := map[int]int64{}
	var try func(next int, change impact.Change, cost int64)
	try = func(next int, change impact.Change, cost int64) {
		if next == len(levers) {
			after, _, err := impact.Apply(r, change)
			if err != nil {
				return // it shortens an activity to nothing
			}
			for won := int(r.Days(cpm.None, r.Calendar(cpm.None).Work(after.Finish, r.Finish))); won > 0; won-- {
				if known, ok := least[won]; !ok || cost < known {
					least[won] = cost
				}
			}
			return
		}
		l := levers[next]
		for days := range l.MaxDays + 1 {
			more := change
			if l.Predecessor == "" {
				more.Shorten = append(more.Shorten, impact.Shortening{Activity: l.Activity, Days: float64(days)})
			} else {
				more.Overlap = append(more.Overlap, impact.Overlap{Predecessor: l.Predecessor, Successor: l.Activity, Days: float64(days)})
			}
			try(next+1, more, cost+int64(days)*l.CostPerDay.IntPart())
		}
	}
	try(0, impact.Change{}, 0)
	return least
}

func TestTheSearchAgreesWithBruteForce(t *testing.T) {
	reachable := 0
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 9))
		b := network.Random(seed, 8, seed%3 > 0)
		b.Calendars[network.FiveDay].Exceptions = nil
		b.Calendars[network.FiveDay].Except(network.March(11, 0).Day(), nil)
		r := b.Compute(t)
		var levers []Lever
		for _, i := range random.Perm(8)[:4] {
			levers = append(levers, offer(b.Activities[i].Code, 1+random.IntN(3), random.Int64N(20)))
		}
		link := b.Links[random.IntN(len(b.Links))]
		overlap := offer(b.Activities[link.To].Code, 2, random.Int64N(20))
		overlap.Predecessor = b.Activities[link.From].Code
		levers = append(levers, overlap)

		least := bruteForce(t, r, levers)
		for days := 1; days <= 5; days++ {
			want, possible := least[days]
			plan := cheapest(t, r, Request{Levers: levers, Days: days})
			if plan.Reached != possible || !plan.Proven || (possible && plan.Cost.IntPart() != want) {
				t.Fatalf("seed %d, %d days: brute force says %d (%t), but: %s", seed, days, want, possible, plan.Summary)
			}
			if after, _, err := impact.Apply(r, plan.Change); err != nil || after.Finish != plan.Finish {
				t.Fatalf("seed %d: the plan does not do what it says: %v", seed, err)
			}
			if possible {
				reachable++
			}
		}
	}
	if reachable < 200 {
		t.Errorf("only %d cases had a plan to compare", reachable)
	}
}
