package cost

import "github.com/shopspring/decimal"

// A Rounding is a contract's rule for an amount that falls between two that can
// be paid. Each treats a credit as it does an addition of the same size.
type Rounding string

// The rules. The standard forms set none, so the empty one means HalfUp.
const (
	HalfUp   Rounding = "half_up"   // to the nearest, and a half away from zero
	HalfEven Rounding = "half_even" // to the nearest, and a half to the even one
	Down     Rounding = "down"      // towards zero
	Up       Rounding = "up"        // away from zero
)

func (t Terms) round(amount decimal.Decimal) decimal.Decimal {
	places := int32(2)
	if t.WholeUnits {
		places = 0
	}
	switch t.Rounding {
	case HalfEven:
		return amount.RoundBank(places)
	case Down:
		return amount.RoundDown(places)
	case Up:
		return amount.RoundUp(places)
	default:
		return amount.Round(places)
	}
}

func (t Terms) percentOf(amount, percent decimal.Decimal) decimal.Decimal {
	return t.round(amount.Mul(percent).Shift(-2))
}

func (t Terms) forDays(daily decimal.Decimal, days int) decimal.Decimal {
	return t.round(daily.Mul(decimal.NewFromInt(int64(days))))
}
