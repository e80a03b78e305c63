package sequence

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// trainingBoard takes rows of id, arrival, prep, dispatch and deadline.
func trainingBoard(horizon int, critical string, disruption Disruption, rows ...string) Day {
	b := Board{
		Unit: Slots, End: horizon, Disruptions: []Disruption{disruption},
		Resources: []Resource{{Name: "Prep", Capacity: 1}, {Name: "Dispatch", Capacity: 2}},
	}
	for _, row := range rows {
		job := Job{Steps: []Step{{Resource: "Prep"}, {Resource: "Dispatch"}}}
		if _, err := fmt.Sscan(row, &job.ID, &job.Arrival, &job.Steps[0].Duration, &job.Steps[1].Duration, &job.Deadline); err != nil {
			panic(err)
		}
		if job.ID == critical {
			job.Priority = Critical
		}
		b.Jobs = append(b.Jobs, job)
	}
	return Day{Board: b}
}

func trainingShift(number int) Day {
	berthLost := Disruption{Name: "one berth lost", Outages: []Outage{{Resource: "Dispatch", Lanes: 1}}}
	switch number {
	case 1:
		return trainingBoard(8, "B", berthLost, "P 0 2 1 8", "A 0 1 2 8", "B 0 1 2 6", "R 0 1 1 7")
	case 2:
		return trainingBoard(10, "S", berthLost, "C 0 2 1 10", "L 0 1 2 9", "S 2 1 2 6", "T 3 1 1 8", "H 5 2 1 10")
	default:
		late := Disruption{Name: "V late", Delays: []Delay{{"V", 3}}}
		return trainingBoard(10, "V", late, "V 0 1 2 7", "M 0 2 1 9", "K 1 1 1 7", "D 2 2 2 10", "G 4 1 1 8")
	}
}

func letters(order string) []string { return strings.Split(order, "") }

// randomDay has every feature of a real board, and is crowded enough that
// some jobs are late and some cannot be served.
func randomDay(random *rand.Rand, jobs int) Day {
	length := 40 + 12*jobs
	b := Board{Unit: Minutes, Start: 420, End: 420 + length}
	moment := func() int { return b.Start - 5 + random.IntN(length*2/3) }
	for i := range 1 + random.IntN(4) {
		resource := Resource{Name: fmt.Sprint("R", i), Capacity: 1 + random.IntN(3), Changeover: random.IntN(2) * random.IntN(5)}
		if lunch := moment() + 10; random.IntN(3) == 0 {
			resource.Hours = []Span{{b.Start, lunch}, {lunch + random.IntN(15), b.End + random.IntN(30)}}
		}
		b.Resources = append(b.Resources, resource)
	}
	for i := range jobs {
		job := Job{ID: fmt.Sprint("J", i), Arrival: moment(), Priority: []Priority{Low, "", Normal, High, Critical}[random.IntN(5)]}
		job.ArriveBy = random.IntN(2) * (job.Arrival + random.IntN(30))
		job.Deadline = min(1, random.IntN(4)) * (job.Arrival + 20 + random.IntN(70))
		for _, r := range random.Perm(len(b.Resources))[:1+random.IntN(len(b.Resources))] {
			job.Steps = append(job.Steps, Step{b.Resources[r].Name, 1 + random.IntN(25)})
		}
		if i > 0 && random.IntN(5) == 0 {
			job.After = []string{fmt.Sprint("J", random.IntN(i))}
		}
		b.Jobs = append(b.Jobs, job)
	}
	for i := range random.IntN(3) {
		resource, from := b.Resources[random.IntN(len(b.Resources))], moment()
		outage := Outage{resource.Name, 1 + random.IntN(resource.Capacity), from, min(1, random.IntN(5)) * (from + 1 + random.IntN(40))}
		delay := Delay{b.Jobs[random.IntN(jobs)].ID, 1 + random.IntN(40)}
		b.Disruptions = append(b.Disruptions, Disruption{Name: fmt.Sprint("D", i), Outages: []Outage{outage}, Delays: []Delay{delay}})
	}
	return Day{Board: b}
}

// randomMoment shuffles a day's order and, half the time, plays part of it.
func randomMoment(random *rand.Rand, d Day) (Day, []string) {
	order := d.Mend(nil)
	random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	order = d.Mend(order)
	if random.IntN(2) == 0 {
		d.Progress, order = d.Advance(order, Disruption{}, d.Start+random.IntN((d.End-d.Start)/3))
	}
	return d, order
}

// everyOrder calls visit with each order that may replace current.
func everyOrder(d Day, current []string, visit func([]string)) {
	order := slices.Clone(current)
	var permute func(from int)
	permute = func(from int) {
		if from == len(order) && d.CheckOrder(order, current) == nil {
			visit(slices.Clone(order))
		}
		for i := from; i < len(order); i++ {
			order[from], order[i] = order[i], order[from]
			permute(from + 1)
			order[from], order[i] = order[i], order[from]
		}
	}
	permute(0)
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }
