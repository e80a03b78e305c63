package cost

import (
	"strings"

	"github.com/shopspring/decimal"
)

// Format writes an amount for a document, such as "-21,551.03".
func Format(amount decimal.Decimal) string {
	whole, fraction, _ := strings.Cut(amount.Abs().StringFixed(2), ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	if amount.Round(2).IsNegative() {
		whole = "-" + whole
	}
	return whole + "." + fraction
}

// FormatRate keeps the places of a rate that has more than two, so that its line can be checked.
func FormatRate(rate decimal.Decimal) string {
	if rate.Equal(rate.Round(2)) {
		return Format(rate)
	}
	return rate.String()
}
