package cost

import (
	"testing"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"
)

var amount = decimal.RequireFromString

func contractTerms() Terms {
	return Terms{
		Burden: amount("38.5"), Tax: amount("8.25"), Overhead: amount("10"), Profit: amount("5"), Fee: amount("5"),
		Insurance: amount("1.1"), Bond: amount("0.9"), GeneralConditions: amount("1850"),
	}
}

func line(company string, kind Kind, quantity, rate string) Line {
	return Line{Company: company, Kind: kind, Quantity: amount(quantity), Rate: amount(rate)}
}

func want(t *testing.T, what string, got decimal.Decimal, figure string) {
	t.Helper()
	if !got.Equal(amount(figure)) {
		t.Errorf("%s = %s, want %s", what, got, figure)
	}
}

func TestRerouteAroundABeam(t *testing.T) {
	e := Price(contractTerms(), []Line{
		line("hvac", Labour, "46", "52.40"), line("hvac", Labour, "6", "58.75"), line("hvac", Labour, "-12", "52.40"),
		line("hvac", Material, "14.5", "61.30"), line("hvac", Material, "4", "148"), line("hvac", Material, "-6", "61.30"),
		line("hvac", Equipment, "3", "185"),
		line("", Labour, "8", "41.25"), line("", Material, "1", "126"),
	}, 0)
	want(t, "subcontractor's figure", e.Shares[0].Total, "5446.53")
	want(t, "own tax, from 10.395", e.Shares[1].Tax, "10.40")
	want(t, "own overhead, from 59.345", e.Shares[1].Overhead, "59.35")
	want(t, "fee", e.Fee, "272.33")
	want(t, "contractor's cost", e.ContractorCost, "6039.98")
	want(t, "owner's figure", e.Total, "6533.02")
}

func TestNetCreditWithDelayAndMitigation(t *testing.T) {
	swap := []Line{
		line("hvac", Labour, "72", "52.40"), line("hvac", Labour, "-120", "52.40"),
		line("hvac", Material, "1", "9480"), line("hvac", Material, "-2", "13755"), line("hvac", Equipment, "1", "1450"),
	}
	plain := Price(contractTerms(), swap, 10)
	want(t, "tax, from -1487.475", plain.Shares[0].Tax, "-1487.48")
	want(t, "subcontractor's figure", plain.Shares[0].Total, "-21551.03")
	want(t, "owner's figure", plain.Total, "-3112.35")

	overtime := []Line{line("hvac", Labour, "160", "26.20"), line("hvac", Labour, "57.6", "52.40")}
	mitigated := Price(contractTerms(), append(overtime, swap...), 5)
	want(t, "mitigated subcontractor's figure", mitigated.Shares[0].Total, "-11564.85")
	want(t, "mitigated owner's figure", mitigated.Total, "-2361.37")
	want(t, "overtime priced apart", Price(contractTerms(), overtime, 0).Shares[0].Total, "11534.04")
}

func TestMarkupClauses(t *testing.T) {
	for name, tc := range map[string]struct {
		change   func(*Terms)
		quantity string
		want     string
	}{
		"compounded":                 {func(*Terms) {}, "1", "1212.75"},
		"added":                      {func(t *Terms) { t.AddedMarkups = true }, "1", "1207.50"},
		"the cap cuts the fee":       {func(t *Terms) { t.MarkupCap = amount("18") }, "1", "1180"},
		"the cap cuts the profit":    {func(t *Terms) { t.MarkupCap = amount("12") }, "1", "1120"},
		"a credit is at bare cost":   {func(*Terms) {}, "-1", "-1000"},
		"a credit returns its share": {func(t *Terms) { t.MarkupOnCredit = true }, "-1", "-1212.75"},
	} {
		t.Run(name, func(t *testing.T) {
			terms := contractTerms()
			tc.change(&terms)
			want(t, "subtotal", Price(terms, []Line{line("hvac", Equipment, tc.quantity, "1000")}, 0).Subtotal, tc.want)
		})
	}
}

func TestAMarkupThatTheCapCutsNamesNoPercentage(t *testing.T) {
	terms, lines := contractTerms(), []Line{line("hvac", Equipment, "1", "1000")}
	terms.MarkupCap = amount("25")
	want(t, "fee under the cap", Price(terms, lines, 0).Percents.Fee, "5")
	terms.MarkupCap = amount("18")
	want(t, "fee cut by the cap", Price(terms, lines, 0).Percents.Fee, "0")
}

func TestRoundingClauses(t *testing.T) {
	// One line of 593.45 earns overhead of 59.345.
	for name, tc := range map[string]struct {
		rounding       Rounding
		whole          bool
		line, overhead string
	}{
		"a half goes up unless the contract says otherwise": {"", false, "593.45", "59.35"},
		"a half goes to the even cent":                      {HalfEven, false, "593.45", "59.34"},
		"fractions of a cent are dropped":                   {Down, false, "593.45", "59.34"},
		"to the nearest whole unit":                         {HalfUp, true, "593", "59"},
		"up to the next whole unit":                         {Up, true, "594", "60"},
	} {
		t.Run(name, func(t *testing.T) {
			terms := Terms{Overhead: amount("10"), MarkupOnCredit: true, Rounding: tc.rounding, WholeUnits: tc.whole}
			for _, sign := range []string{"", "-"} {
				share := Price(terms, []Line{line("hvac", LoadedLabour, sign+"1", "593.45")}, 0).Shares[0]
				want(t, "line", share.Lines[0].Amount, sign+tc.line)
				want(t, "overhead", share.Overhead, sign+tc.overhead)
			}
		})
	}
}

func TestEveryPageFoots(t *testing.T) {
	lines := rapid.SliceOf(rapid.Custom(func(t *rapid.T) Line {
		return Line{
			Company:  rapid.SampledFrom([]string{"", "hvac", "steel"}).Draw(t, "company"),
			Kind:     rapid.SampledFrom([]Kind{Labour, LoadedLabour, Material, Equipment, Lump}).Draw(t, "kind"),
			Quantity: decimal.New(rapid.Int64Range(-99999, 99999).Draw(t, "quantity"), -3),
			Rate:     decimal.New(rapid.Int64Range(0, 9999999).Draw(t, "rate"), -3),
		}
	}))
	rapid.Check(t, func(t *rapid.T) {
		terms := contractTerms()
		terms.MarkupOnCredit = rapid.Bool().Draw(t, "markup on credit")
		terms.MarkupCap = decimal.NewFromInt(rapid.Int64Range(0, 25).Draw(t, "cap"))
		terms.Rounding = rapid.SampledFrom([]Rounding{"", HalfUp, HalfEven, Down, Up}).Draw(t, "rounding")
		terms.WholeUnits = rapid.Bool().Draw(t, "whole units")
		e := Price(terms, lines.Draw(t, "lines"), rapid.IntRange(-5, 30).Draw(t, "days"))

		printed := []decimal.Decimal{e.Fee, e.GeneralConditions, e.Insurance, e.Bond}
		for _, share := range e.Shares {
			printed = append(printed, share.Burden, share.Tax, share.Overhead, share.Profit)
			for _, line := range share.Lines {
				printed = append(printed, line.Amount)
			}
		}
		sum := decimal.Zero
		for _, figure := range printed {
			sum = sum.Add(amount(figure.StringFixed(2)))
		}
		if !sum.Equal(e.Total) {
			t.Fatalf("the printed figures add up to %s, and the total is %s", sum, e.Total)
		}
	})
}

func TestWhatTheContractorBearsFootsToo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		terms := contractTerms()
		terms.Damages = amount("2500")
		var lines []Line
		for _, company := range rapid.SliceOf(rapid.SampledFrom([]string{"", "hvac"})).Draw(t, "companies") {
			kind := rapid.SampledFrom([]Kind{Labour, LoadedLabour, Material, Equipment, Lump}).Draw(t, "kind")
			lines = append(lines, Line{Company: company, Kind: kind, Quantity: decimal.New(rapid.Int64Range(-9999, 9999).Draw(t, "quantity"), -2), Rate: amount("52.405")})
		}
		e := Bear(terms, lines, rapid.IntRange(-5, 30).Draw(t, "days"), rapid.IntRange(-5, 40).Draw(t, "late"))
		sum := decimal.Sum(e.Fee, e.GeneralConditions, e.Damages, e.Insurance, e.Bond)
		for _, share := range e.Shares {
			sum = decimal.Sum(sum, share.Burden, share.Tax, share.Overhead, share.Profit)
			for _, line := range share.Lines {
				sum = sum.Add(line.Amount)
			}
		}
		if !sum.Equal(e.Total) || e.LateDays > e.DelayDays {
			t.Fatalf("the figures add up to %s, and the estimate is %+v", sum, e)
		}
	})
}
