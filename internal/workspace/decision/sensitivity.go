package decision

import (
	"fmt"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/engine/cost"
)

// An assumption is one thing that the prices take for granted.
type assumption struct {
	name string
	// moves reports whether a line of an option moves with it.
	moves func(option string, line cost.Line) bool
	daily bool // the daily costs of delay do
}

func assumptionsOf(rivals []rival) []assumption {
	ofKind := func(kinds ...cost.Kind) func(string, cost.Line) bool {
		return func(_ string, line cost.Line) bool {
			return slices.Contains(kinds, line.Kind) && line.Source != cost.Quoted
		}
	}
	assumptions := []assumption{
		{name: "the cost of labour", moves: ofKind(cost.Labour, cost.LoadedLabour)},
		{name: "the cost of material", moves: ofKind(cost.Material)},
		{name: "the cost of a day's delay", moves: func(string, cost.Line) bool { return false }, daily: true},
	}
	for _, r := range rivals {
		add := func(name string, source cost.Source) {
			if slices.ContainsFunc(linesOf(r.Price), func(line cost.Line) bool { return line.Source == source }) {
				moves := func(option string, line cost.Line) bool { return option == r.ID && line.Source == source }
				assumptions = append(assumptions, assumption{name: name + " in option " + r.ID, moves: moves})
			}
		}
		add("the estimate", cost.Estimated)
		add("the measured work", cost.Measured)
	}
	return assumptions
}

// totalsWith prices every rival with an assumption moved by a percentage.
func (p pricing) totalsWith(rivals []rival, a assumption, percent int) []decimal.Decimal {
	if a.daily {
		terms := &p.contract.Terms
		terms.GeneralConditions, terms.Damages = cost.Scaled(terms.GeneralConditions, percent), cost.Scaled(terms.Damages, percent)
	}
	totals := make([]decimal.Decimal, len(rivals))
	for i, r := range rivals {
		lines, moved := linesOf(r.Price), a.daily
		for j, line := range lines {
			if a.moves(r.ID, line) {
				lines[j].Rate, moved = cost.Scaled(line.Rate, percent), true
			}
		}
		if totals[i] = r.Price.Total; moved {
			totals[i] = p.price(lines, r.Time, 0).Total
		}
	}
	return totals
}

// sensitivity moves one assumption at a time until the cheapest option changes,
// and returns those that need the least move first.
func (p pricing) sensitivity(rivals []rival) (tipping, steady []string) {
	const widest, mostShown, mostDays = 100, 4, 60
	type tip struct {
		size  int
		words string
	}
	var tips []tip
	for _, a := range assumptionsOf(rivals) {
		before := len(tips)
		for _, limit := range []int{widest, -widest} {
			if step, winner, tipped := cost.Tip(limit, func(step int) []decimal.Decimal { return p.totalsWith(rivals, a, step) }); tipped {
				size, way := max(step, -step), bySign(step, "higher", "lower")
				tips = append(tips, tip{size, fmt.Sprintf("Option %s is the cheapest if %s is %d%% %s.", rivals[winner].ID, a.name, size, way)})
			}
		}
		if len(tips) == before {
			steady = append(steady, a.name)
		}
	}
	slices.SortStableFunc(tips, func(a, b tip) int { return a.size - b.size })
	for _, t := range tips[:min(len(tips), mostShown)] {
		tipping = append(tipping, t.words)
	}
	totals := make([]decimal.Decimal, len(rivals))
	for i, r := range rivals {
		totals[i] = r.Price.Total
	}
	leader := cost.Cheapest(totals)
	days, winner, tipped := cost.Tip(mostDays, func(days int) []decimal.Decimal {
		later := slices.Clone(totals)
		later[leader] = p.price(linesOf(rivals[leader].Price), rivals[leader].Time, days).Total
		return later
	})
	if tipped {
		tipping = append(tipping, fmt.Sprintf("Option %s is the cheapest if option %s delays the finish by %s more.", rivals[winner].ID, rivals[leader].ID, calendarDays(days)))
	}
	return tipping, steady
}

// bySign returns the word for a difference above zero, or the one for any other.
func bySign(difference int, above, below string) string {
	if difference > 0 {
		return above
	}
	return below
}
