package cost

import (
	"slices"

	"github.com/shopspring/decimal"
)

// Terms are a contract's percentages and daily rates. Zero adds nothing.
type Terms struct {
	Burden    decimal.Decimal `json:"burden" doc:"Percent of wages."`
	Tax       decimal.Decimal `json:"tax" doc:"Percent of material."`
	Overhead  decimal.Decimal `json:"overhead" doc:"Percent of net direct cost, for whoever does the work."`
	Profit    decimal.Decimal `json:"profit" doc:"Percent of net direct cost and overhead."`
	Fee       decimal.Decimal `json:"fee" doc:"The contractor's percent of subcontracted work."`
	Insurance decimal.Decimal `json:"insurance" doc:"Percent of the subtotal."`
	Bond      decimal.Decimal `json:"bond" doc:"Percent of the subtotal and insurance."`

	MarkupCap      decimal.Decimal `json:"markup_cap" doc:"The most that overhead, profit and fee may add together, in percent; 0 for no cap."`
	AddedMarkups   bool            `json:"added_markups,omitempty" doc:"Profit is taken on direct cost alone, not compounded on overhead."`
	MarkupOnCredit bool            `json:"markup_on_credit,omitempty" doc:"A net credit returns its markup too."`
	LumpSum        bool            `json:"lump_sum,omitempty" doc:"The owner is shown totals, and not the backup."`

	Rounding   Rounding `json:"rounding,omitempty" enum:"half_up,half_even,down,up" doc:"Of each line and percentage, by its size; half_up if left out."`
	WholeUnits bool     `json:"whole_units,omitempty" doc:"Round to whole units of the currency, and not to cents."`

	GeneralConditions decimal.Decimal `json:"general_conditions" doc:"Site cost for each calendar day."`
	Damages           decimal.Decimal `json:"damages" doc:"Liquidated damages for each calendar day."`
}

// A Priced line has its amount.
type Priced struct {
	Line
	Amount decimal.Decimal `json:"amount"`
}

// A Share is one company's part of a change. Its Total is the subcontractor's figure.
type Share struct {
	Company string   `json:"company,omitempty" doc:"Empty for the contractor's own crews."`
	Lines   []Priced `json:"lines"`

	Wages     decimal.Decimal `json:"wages"`
	Burden    decimal.Decimal `json:"burden"`
	Loaded    decimal.Decimal `json:"loaded_labour,omitzero"`
	Material  decimal.Decimal `json:"material"`
	Tax       decimal.Decimal `json:"tax"`
	Equipment decimal.Decimal `json:"equipment"`
	Direct    decimal.Decimal `json:"direct"`
	Overhead  decimal.Decimal `json:"overhead"`
	Profit    decimal.Decimal `json:"profit"`
	Lumps     decimal.Decimal `json:"lumps"`
	Total     decimal.Decimal `json:"total"`
}

// An Estimate is a change, priced. Its Total is the owner's figure.
type Estimate struct {
	Shares []Share `json:"shares"`

	Fee               decimal.Decimal `json:"fee"`
	DelayDays         int             `json:"delay_days" doc:"Calendar days of extended general conditions."`
	GeneralConditions decimal.Decimal `json:"general_conditions"`
	Subtotal          decimal.Decimal `json:"subtotal"`
	Insurance         decimal.Decimal `json:"insurance"`
	Bond              decimal.Decimal `json:"bond"`
	Total             decimal.Decimal `json:"total"`

	Percents Percents `json:"percents,omitzero"`

	ContractorCost decimal.Decimal `json:"contractor_cost" doc:"The subcontractors' figures and its own direct cost."`

	Borne    bool            `json:"borne,omitempty" doc:"The contractor bears it: Total is its own cost, and the owner pays nothing."`
	LateDays int             `json:"late_days,omitempty" doc:"Calendar days of the delay that run past the contract's date."`
	Damages  decimal.Decimal `json:"damages,omitzero" doc:"Liquidated damages for them, if the contractor bears it."`
	LumpSum  bool            `json:"lump_sum,omitempty" doc:"The owner is shown the total alone."`
}

// Percents are the terms that were applied, so that a reader can check each sum.
// Markups that a cap has cut give none.
type Percents struct {
	Burden    decimal.Decimal `json:"burden,omitzero"`
	Tax       decimal.Decimal `json:"tax,omitzero"`
	Overhead  decimal.Decimal `json:"overhead,omitzero"`
	Profit    decimal.Decimal `json:"profit,omitzero"`
	Fee       decimal.Decimal `json:"fee,omitzero"`
	Insurance decimal.Decimal `json:"insurance,omitzero"`
	Bond      decimal.Decimal `json:"bond,omitzero"`
}

// Price prices related lines as one change, with the calendar days of delay for
// which the owner pays. Finishing early earns no credit.
func Price(terms Terms, lines []Line, delayDays int) Estimate {
	e := add(terms, lines, delayDays)
	e.Percents = Percents{Burden: terms.Burden, Tax: terms.Tax, Insurance: terms.Insurance, Bond: terms.Bond}
	uncapped := terms
	uncapped.MarkupCap = decimal.Zero
	if terms.MarkupCap.IsZero() || add(uncapped, lines, delayDays).Total.Equal(e.Total) {
		e.Percents.Overhead, e.Percents.Profit, e.Percents.Fee = terms.Overhead, terms.Profit, terms.Fee
	}
	return e
}

func add(terms Terms, lines []Line, delayDays int) Estimate {
	e := Estimate{DelayDays: max(0, delayDays), LumpSum: terms.LumpSum}
	for _, line := range lines {
		i := slices.IndexFunc(e.Shares, func(s Share) bool { return s.Company == line.Company })
		if i < 0 {
			i, e.Shares = len(e.Shares), append(e.Shares, Share{Company: line.Company})
		}
		e.Shares[i].Lines = append(e.Shares[i].Lines, Priced{Line: line, Amount: terms.round(line.Quantity.Mul(line.Rate))})
	}
	for i := range e.Shares {
		share := &e.Shares[i]
		share.total(terms)
		e.Subtotal = e.Subtotal.Add(share.Total)
		if share.Company == "" {
			e.ContractorCost = decimal.Sum(e.ContractorCost, share.Direct, share.Lumps)
			continue
		}
		e.ContractorCost = e.ContractorCost.Add(share.Total)
		e.Fee = e.Fee.Add(share.fee(terms))
	}
	e.GeneralConditions = terms.forDays(terms.GeneralConditions, e.DelayDays)
	e.Subtotal = decimal.Sum(e.Subtotal, e.Fee, e.GeneralConditions)
	e.Insurance = terms.percentOf(e.Subtotal, terms.Insurance)
	e.Bond = terms.percentOf(e.Subtotal.Add(e.Insurance), terms.Bond)
	e.Total = decimal.Sum(e.Subtotal, e.Insurance, e.Bond)
	return e
}

// Bear prices a change for which the owner does not pay. Subcontractors keep
// their markups; the contractor earns none, carries the site for each day of
// delay, and pays damages for each day that is late.
func Bear(terms Terms, lines []Line, delayDays, lateDays int) Estimate {
	e := Price(terms, lines, delayDays)
	for i := range e.Shares {
		if own := &e.Shares[i]; own.Company == "" {
			own.Overhead, own.Profit, own.Total = decimal.Zero, decimal.Zero, own.Direct.Add(own.Lumps)
		}
	}
	e.Borne, e.LateDays = true, max(0, min(lateDays, delayDays))
	e.Damages = terms.forDays(terms.Damages, e.LateDays)
	e.Fee, e.Insurance, e.Bond = decimal.Zero, decimal.Zero, decimal.Zero
	e.Subtotal = decimal.Sum(e.ContractorCost, e.GeneralConditions, e.Damages)
	e.Total = e.Subtotal
	return e
}

// Gross is the size of a change for an approval limit: the larger of what it
// adds and what it takes out. A swap of +100,000 and -99,000 is no small matter.
func (e Estimate) Gross() decimal.Decimal {
	added, credited := decimal.Zero, decimal.Zero
	for _, share := range e.Shares {
		for _, line := range share.Lines {
			added = added.Add(decimal.Max(line.Amount, decimal.Zero))
			credited = credited.Sub(decimal.Min(line.Amount, decimal.Zero))
		}
	}
	return decimal.Max(added, credited, e.Total.Add(credited), e.Total.Abs())
}

func (s *Share) total(terms Terms) {
	sums := map[Kind]decimal.Decimal{}
	for _, line := range s.Lines {
		sums[line.Kind] = sums[line.Kind].Add(line.Amount)
	}
	s.Wages, s.Loaded = sums[Labour], sums[LoadedLabour]
	s.Material, s.Equipment, s.Lumps = sums[Material], sums[Equipment], sums[Lump]
	s.Burden = terms.percentOf(s.Wages, terms.Burden)
	s.Tax = terms.percentOf(s.Material, terms.Tax)
	s.Direct = decimal.Sum(s.Wages, s.Burden, s.Loaded, s.Material, s.Tax, s.Equipment)

	if terms.marksUp(s.Direct) {
		s.Overhead = terms.capped(terms.percentOf(s.Direct, terms.Overhead), s.Direct, decimal.Zero)
		base := s.Direct.Add(s.Overhead)
		if terms.AddedMarkups {
			base = s.Direct
		}
		s.Profit = terms.capped(terms.percentOf(base, terms.Profit), s.Direct, s.Overhead)
	}
	s.Total = decimal.Sum(s.Direct, s.Overhead, s.Profit, s.Lumps)
}

func (s *Share) fee(terms Terms) decimal.Decimal {
	if !terms.marksUp(s.Total) {
		return decimal.Zero
	}
	return terms.capped(terms.percentOf(s.Total, terms.Fee), s.Direct.Add(s.Lumps), s.Overhead.Add(s.Profit))
}

func (t Terms) marksUp(net decimal.Decimal) bool { return net.IsPositive() || t.MarkupOnCredit }

// capped cuts a markup to what the cap on a cost leaves after the tiers below.
func (t Terms) capped(markup, cost, below decimal.Decimal) decimal.Decimal {
	if t.MarkupCap.IsZero() {
		return markup
	}
	room := decimal.Max(decimal.Zero, t.percentOf(cost, t.MarkupCap).Abs().Sub(below.Abs()))
	if markup.Abs().LessThanOrEqual(room) {
		return markup
	}
	return room.Mul(decimal.NewFromInt(int64(markup.Sign())))
}

// Share returns one company's part, and reports false if it has none.
func (e Estimate) Share(company string) (Share, bool) {
	i := slices.IndexFunc(e.Shares, func(s Share) bool { return s.Company == company })
	if i < 0 {
		return Share{}, false
	}
	return e.Shares[i], true
}
