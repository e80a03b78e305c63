package sequence

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestTrainingShiftsGiveTheirKnownScores(t *testing.T) {
	for _, tc := range []struct {
		shift             int
		order             string
		normal, disrupted int
		ends              []int
		berth, intake     int
	}{
		{1, "PABR", 95, 28, []int{3, 5, 7, 8}, 3, 9},
		{1, "BPAR", 96, 93, []int{3, 4, 6, 7}, 1, 8},
		{1, "BRAP", 98, 93, []int{3, 4, 6, 7}, 3, 6},
		{1, "BRPA", 95, 94, []int{3, 4, 5, 7}, 1, 7},
		{2, "CLSTH", 100, 74, []int{3, 5, 7, 8, 9}, 4, 4},
		{2, "CSLTH", 100, 100, []int{3, 5, 7, 8, 9}, 4, 4},
		{3, "VMKDG", 100, 41, []int{6, 7, 8, 11, 11}, 0, 19},
		{3, "MKVGD", 100, 100, []int{3, 4, 6, 6, 9}, 0, 4},
	} {
		d := trainingShift(tc.shift)
		outlook := d.Outlook(letters(tc.order), d.Disruptions)
		var ends []int
		for _, visit := range outlook.Disrupted.Visits {
			ends = append(ends, visit.End)
		}
		m := outlook.Disrupted.Metrics
		got := fmt.Sprint(outlook.Normal.Metrics.Score, m.Score, ends, m.BerthWait, m.IntakeWait)
		if want := fmt.Sprint(tc.normal, tc.disrupted, tc.ends, tc.berth, tc.intake); got != want {
			t.Errorf("shift %d, %s: scores, ends and waits are %s, want %s", tc.shift, tc.order, got, want)
		}
	}
}

func TestOrdersThatSurviveEachTrainingShift(t *testing.T) {
	for shift, want := range map[int]int{1: 16, 2: 12, 3: 7} {
		d, got := trainingShift(shift), 0
		everyOrder(d, d.Mend(nil), func(order []string) {
			got += oneIf(d.Evaluate(order, d.Disruptions[0]).Metrics.Late == 0)
		})
		if got != want {
			t.Errorf("shift %d: %d orders have nothing late, want %d", shift, got, want)
		}
	}
}

func TestLosingABerthMovesTheBottleneck(t *testing.T) {
	d := trainingShift(1)
	outlook := d.Outlook(d.Mend(nil), d.Disruptions)
	if got, want := d.Loads(outlook.Normal)[0], (Load{"Prep", 5, 8, 63, 9}); got != want {
		t.Errorf("normal bottleneck = %+v, want %+v", got, want)
	}
	if got, want := d.Loads(outlook.Disrupted)[0], (Load{"Dispatch", 6, 8, 75, 3}); got != want {
		t.Errorf("disrupted bottleneck = %+v, want %+v", got, want)
	}
	// Shift 2 has seven slots of work at each stage.
	d = trainingShift(2)
	if got := d.Loads(d.Evaluate(d.Mend(nil), d.Disruptions[0]))[0].Resource; got != "Dispatch" {
		t.Errorf("a tie goes to %s, want Dispatch", got)
	}
}

func TestGradesFollowOutcomes(t *testing.T) {
	d := trainingShift(1)
	for order, want := range map[string]string{"BRPA": "A", "PABR": "D"} {
		if got, marks := d.Grade(d.Evaluate(letters(order), d.Disruptions[0])); got != want {
			t.Errorf("%s is graded %s, want %s: %v", order, got, want, marks)
		}
	}
	d = trainingShift(2)
	if got, marks := d.Grade(d.Evaluate(letters("CLSTH"), Disruption{})); got != "B" {
		t.Errorf("a critical job with no slack is graded %s, want B: %v", got, marks)
	}
}

// hoistDay has a hoist that stops for lunch from 12:00 to 12:30.
func hoistDay() Day {
	trip := func(minutes int) []Step { return []Step{{"Gate", 5}, {"Hoist", minutes}} }
	return Day{Board: Board{
		Unit: Minutes, Start: 660, End: 840,
		Resources: []Resource{{Name: "Gate", Capacity: 1}, {Name: "Hoist", Capacity: 1, Changeover: 5, Hours: []Span{{660, 720}, {750, 840}}}},
		Jobs: []Job{
			{ID: "duct", Arrival: 660, Steps: trip(30)},
			{ID: "board", Arrival: 660, ArriveBy: 690, Deadline: 770, Steps: trip(25)},
			{ID: "tile", Arrival: 700, After: []string{"board"}, Steps: trip(70)},
		},
	}}
}

func chainText(links []Link) string {
	var lines []string
	for _, link := range links {
		lines = append(lines, link.Text)
	}
	return strings.Join(lines, " ")
}

func TestLunchBreakIsExplained(t *testing.T) {
	d := hoistDay()
	run := d.Evaluate(d.Mend(nil), Disruption{})
	if board := run.Visits[1]; board.End != 775 || board.Status != Missed || board.IntakeWait != 0 || board.Arrival != 665 {
		t.Errorf("board = %+v, want it called for 11:05 and missed at 12:55", board)
	}
	want := "board waits 50 min until Hoist opens at 12:30. board waits 30 min for Hoist, which duct holds until 11:40. duct arrives at 11:00."
	if got := chainText(d.Explain(run, "board")); got != want {
		t.Errorf("chain = %q\nwant %q", got, want)
	}
	if tile := run.Visits[2]; tile.Status != Unserved || len(tile.Bookings) != 0 || tile.Blocked.Resource != "Hoist" {
		t.Errorf("tile = %+v, want nothing booked, because 70 minutes no longer fit the hoist", tile)
	}
}

func TestLateCriticalLoadIsExplained(t *testing.T) {
	d := trainingShift(3)
	want := "K waits 5 slots for Prep, which M holds until 6. M waits 4 slots for Prep, which V holds until 4. " +
		"V arrives at 3, 3 slots after its booked time."
	if got := chainText(d.Explain(d.Evaluate(d.Mend(nil), d.Disruptions[0]), "K")); got != want {
		t.Errorf("chain = %q\nwant %q", got, want)
	}
}

func TestStartedWorkIsFrozenUntilALateArrivalDisprovesIt(t *testing.T) {
	d := hoistDay()
	var order []string
	d.Progress, order = d.Advance(d.Mend(nil), Disruption{}, 668)
	if len(d.Frozen["duct"]) != 2 || len(d.Frozen["board"]) != 1 || d.Started("tile") {
		t.Fatalf("frozen at 11:08: %+v", d.Frozen)
	}
	if err := d.CheckOrder([]string{"board", "duct", "tile"}, order); err == nil || !strings.Contains(err.Error(), "duct has started") {
		t.Errorf("moving started work gave %v", err)
	}
	breakdown := Disruption{Outages: []Outage{{"Hoist", 1, 668, 760}}}
	if run := d.Evaluate(order, breakdown); run.Visits[0].End != 695 || run.Visits[1].End != 785 {
		t.Errorf("after the breakdown: %+v", run.Visits)
	}
	d.Progress, order = d.Advance(order, Disruption{Arrivals: []Arrival{{"duct", 700}}}, 668)
	if d.Started("duct") || order[0] != "board" {
		t.Errorf("duct comes at 11:40, yet the order is %v and frozen is %+v", order, d.Frozen)
	}
}

func TestEveryRunIsFeasible(t *testing.T) {
	for seed := range 400 {
		random := seeded(seed)
		d, order := randomMoment(random, randomDay(random, 1+random.IntN(25)))
		if err := cmp.Or(d.Check(), d.CheckOrder(order, order)); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for _, disruption := range append([]Disruption{{}}, d.Disruptions...) {
			run := d.Evaluate(order, disruption)
			if err := feasible(d, disruption, run); err != nil {
				t.Fatalf("seed %d, %q: %v", seed, disruption.Name, err)
			}
			for _, id := range order {
				if chain := d.Explain(run, id); len(chain) == 0 || chain[len(chain)-1].Other != "" {
					t.Fatalf("seed %d: the chain of %s has no root: %+v", seed, id, chain)
				}
			}
		}
	}
}

// feasible checks a run minute by minute against the board alone.
func feasible(d Day, disruption Disruption, run Run) error {
	held := map[string]string{}
	for _, visit := range run.Visits {
		job, _ := d.Job(visit.Job)
		frozen := d.Frozen[job.ID]
		want := len(job.Steps)
		if visit.Status == Unserved {
			want = len(frozen)
		}
		if len(visit.Bookings) != want || !slices.Equal(visit.Bookings[:len(frozen)], frozen) {
			return fmt.Errorf("%s is not booked whole, or frozen work has moved", job.ID)
		}
		ready := earliestStart(d, disruption, run, job)
		for i, b := range visit.Bookings {
			if b.Resource != job.Steps[i].Resource || b.End-b.Start != job.Steps[i].Duration || b.Start < ready || !b.Frozen && b.Start < d.Now {
				return fmt.Errorf("%s: step %d is wrong or too early: %+v", job.ID, i, b)
			}
			ready = b.End
			resource := d.Resources[d.resourceIndex()[b.Resource]]
			for minute := b.Start; minute < b.End+resource.Changeover; minute++ {
				key := fmt.Sprint(b.Resource, " lane ", b.Lane, " at ", minute)
				if held[key] != "" || minute < b.End && !b.Frozen && b.Lane > lanesOpen(resource, disruption, minute) {
					return fmt.Errorf("%s cannot have %s (held by %q)", job.ID, key, held[key])
				}
				held[key] = job.ID
			}
		}
	}
	return nil
}

func earliestStart(d Day, disruption Disruption, run Run, job Job) int {
	ready := job.Arrival
	for _, delay := range disruption.Delays {
		ready += delay.By * oneIf(delay.Job == job.ID && !d.Started(job.ID))
	}
	for _, id := range job.After {
		before, _ := run.Visit(id)
		ready = max(ready, before.End, never*oneIf(before.Status == Unserved))
	}
	return max(ready, d.Start)
}

func lanesOpen(resource Resource, disruption Disruption, minute int) int {
	if len(resource.Hours) > 0 && !slices.ContainsFunc(resource.Hours, func(s Span) bool { return s.From <= minute && minute < s.Until }) {
		return 0
	}
	lanes := resource.Capacity
	for _, outage := range disruption.Outages {
		if outage.Resource == resource.Name && outage.From <= minute && minute < cmp.Or(outage.Until, never) {
			lanes -= outage.Lanes
		}
	}
	return lanes
}

func TestBoardsThatCannotRunAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Board){
		`"DUCT" is used twice`:         func(b *Board) { b.Jobs[1].ID = "DUCT" },
		"board after tile after board": func(b *Board) { b.Jobs[1].After = []string{"tile"} },
		`"Crane", which is not`:        func(b *Board) { b.Jobs[0].Steps[1].Resource = "Crane" },
		"deadline 10:00 is not after":  func(b *Board) { b.Jobs[0].Deadline = 600 },
		"its capacity is 0":            func(b *Board) { b.Resources[0].Capacity = 0 },
		"cannot lose 2 lanes": func(b *Board) {
			b.Disruptions = []Disruption{{Name: "x", Outages: []Outage{{Resource: "Gate", Lanes: 2}}}}
		},
		"the limit is 1000": func(b *Board) { b.Jobs = make([]Job, MaxJobs+1) },
	} {
		board := hoistDay().Board
		spoil(&board)
		if err := board.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestARecordMadeAfterwardsShiftsThePastOnlyAsFarAsItMust(t *testing.T) {
	d := hoistDay()
	var order []string
	d.Progress, order = d.Advance(d.Mend(nil), Disruption{}, 760)
	happened := Disruption{Arrivals: []Arrival{{"duct", 663}}}
	d.Progress, order = d.Advance(order, happened, 663)
	if run := d.Evaluate(order, happened); d.Now != 760 || run.Visits[0].End != 698 || run.Visits[1].End != 775 {
		t.Errorf("duct came 3 minutes late, and at %d the visits are %+v", d.Now, run.Visits)
	}
}

func TestShiftsStayFeasibleWhateverIsRecorded(t *testing.T) {
	for seed := range 200 {
		random := seeded(seed)
		d, order := randomMoment(random, randomDay(random, 2+random.IntN(12)))
		var happened Disruption
		for range 5 {
			at, job := d.Start+random.IntN(d.End-d.Start), order[random.IntN(len(order))]
			if resource := d.Resources[random.IntN(len(d.Resources))]; random.IntN(2) == 0 {
				happened.Outages = append(happened.Outages, Outage{resource.Name, 1, at, at + 1 + random.IntN(40)})
			} else if booked, _ := d.Job(job); at >= booked.Arrival {
				happened.Arrivals = append(happened.Arrivals, Arrival{job, at})
			}
			d.Progress, order = d.Advance(order, happened, at)
			run := d.Evaluate(order, happened)
			if err := cmp.Or(d.CheckOrder(order, order), feasible(d, happened, run)); err != nil || d.firstDisproved(happened) < never {
				t.Fatalf("seed %d: %v, or frozen work contradicts the records: %+v", seed, err, d.Frozen)
			}
			if chain := d.Explain(run, job); len(chain) == 0 {
				t.Fatalf("seed %d: %s has no explanation", seed, job)
			}
		}
	}
}
