package cost

import (
	"cmp"

	"github.com/shopspring/decimal"
)

// A Standing is what one option offers: less is better in each.
type Standing struct {
	Cost decimal.Decimal
	// Days holds its delay as planned, and then at each level of confidence.
	Days []int
}

// Dominates reports whether s is no worse than other in anything, and better in
// something. Options whose times were not judged alike cannot be ranked.
func (s Standing) Dominates(other Standing) bool {
	if len(s.Days) != len(other.Days) || s.Cost.GreaterThan(other.Cost) {
		return false
	}
	better := s.Cost.LessThan(other.Cost)
	for i, days := range s.Days {
		if days > other.Days[i] {
			return false
		}
		better = better || days < other.Days[i]
	}
	return better
}

// Cheapest returns the place of the least total; the first of equals.
func Cheapest(totals []decimal.Decimal) int {
	least := 0
	for i, total := range totals {
		if total.LessThan(totals[least]) {
			least = i
		}
	}
	return least
}

// Tip moves one assumption up to limit steps, which may be negative, and returns
// the first step at which another option is the cheapest, and which. totalsAt
// prices every option at a step. It reports false if the order holds.
func Tip(limit int, totalsAt func(step int) []decimal.Decimal) (step, winner int, tips bool) {
	leader := Cheapest(totalsAt(0))
	beaten := func(step int) bool {
		totals := totalsAt(step)
		return totals[Cheapest(totals)].LessThan(totals[leader])
	}
	// Totals are linear in an assumption, but for a kink where a credit turns into
	// an addition, so a coarse walk finds the crossing and a fine one places it.
	const stride = 10
	sign := cmp.Compare(limit, 0)
	for from := 0; from < limit*sign; from += stride {
		to := min(from+stride, limit*sign)
		if !beaten(to * sign) {
			continue
		}
		for step = from + 1; !beaten(step * sign); {
			step++
		}
		return step * sign, Cheapest(totalsAt(step * sign)), true
	}
	return 0, leader, false
}

// Scaled returns an amount moved by a percentage.
func Scaled(amount decimal.Decimal, percent int) decimal.Decimal {
	return amount.Mul(decimal.NewFromInt(int64(100 + percent))).Shift(-2)
}
