package decision

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() {
	action.On(Module, decisions, action.Spec{
		Name: "record_quote",
		Description: "Record a subcontractor's quote for its part of an option, as one amount or line by line. It takes the place of that company's measured and estimated lines, " +
			"and of its earlier quote, until the option's work is changed. Only for a price that the company has really given.",
		Effect:       action.Replaces,
		Roles:        []access.Role{access.Superintendent, access.Subcontractor},
		Region:       optionsRegion,
		Confidential: true,
	}, during(unsettled[1:]...), recordQuote)
}

// A Quote is one company's own price for its part of an option.
type Quote struct {
	Company    string        `json:"company"`
	Reference  string        `json:"reference"`
	ValidUntil string        `json:"valid_until,omitempty"`
	Lines      []cost.Line   `json:"lines"`
	File       *changes.File `json:"file,omitempty"`
	By         access.Author `json:"by"`
	// Covers is the work that was quoted for. The quote counts while that is the same.
	Covers string `json:"covers"`
}

func (q Quote) expired(c *action.Call) bool {
	return q.ValidUntil != "" && q.ValidUntil < contracts.Today(c)
}

// workOf identifies what one company is asked to do, whatever its price.
func (o Option) workOf(company string) string {
	work := []any{o.Way, o.Description}
	for _, line := range o.Extras {
		if line.Company == company && line.Kind != cost.Lump {
			work = append(work, line.Description, line.Quantity, line.Unit)
		}
	}
	return digest.Short(work...)
}

// quotesInUse returns the quotes that still fit the option's work.
func (o Option) quotesInUse(lines []cost.Line) []Quote {
	return slices.DeleteFunc(slices.Clone(o.Quotes), func(q Quote) bool {
		return q.Covers != o.workOf(q.Company) || !slices.ContainsFunc(lines, func(l cost.Line) bool { return l.Company == q.Company })
	})
}

// withQuotes puts each company's quote in the place of its lines.
func (o Option) withQuotes(lines []cost.Line) []cost.Line {
	for _, quote := range o.quotesInUse(lines) {
		theirs := func(l cost.Line) bool { return l.Company == quote.Company }
		place := slices.IndexFunc(lines, theirs)
		lines = slices.Insert(slices.DeleteFunc(slices.Clone(lines), theirs), place, quote.Lines...)
	}
	return lines
}

func linesOf(price cost.Estimate) []cost.Line {
	var lines []cost.Line
	for _, share := range price.Shares {
		for _, line := range share.Lines {
			lines = append(lines, line.Line)
		}
	}
	return lines
}

func requireLiveQuotes(c *action.Call, option Option) error {
	for _, quote := range option.quotesInUse(linesOf(option.Assessment.Price)) {
		if quote.expired(c) {
			return refusal.New(refusal.PreconditionFailed, "A quote in the price ran out on %s.", contracts.DayInWords(quote.ValidUntil)).
				Then("Have the subcontractor renew it, and record that with record_quote.")
		}
	}
	return nil
}

type quoteInput struct {
	Option     string           `json:"option" maxLength:"100" doc:"Its letter."`
	Company    string           `json:"company,omitempty" maxLength:"120" doc:"Your own, or else the decision's, if left out."`
	Reference  string           `json:"reference" minLength:"1" maxLength:"80" doc:"The quote's number or date."`
	Amount     *decimal.Decimal `json:"amount,omitempty" doc:"The company's whole price, with its markups."`
	Lines      []CostLine       `json:"lines,omitempty" maxItems:"100" doc:"Or its lines at cost, to which the contract's markups are added."`
	ValidUntil string           `json:"valid_until,omitempty" format:"date"`
	File       string           `json:"file,omitempty" maxLength:"64" doc:"The uploaded quote."`
}

func (in quoteInput) quote(c *action.Call, company string) (Quote, error) {
	quote := Quote{Company: company, Reference: in.Reference, ValidUntil: in.ValidUntil, By: c.Actor.Author()}
	lines := in.Lines
	switch {
	case (in.Amount == nil) == (len(lines) == 0):
		return quote, refusal.New(refusal.InvalidInput, "Give the quote's amount or its lines, and not both.")
	case quote.expired(c):
		return quote, refusal.New(refusal.InvalidInput, "valid_until: %s has passed.", in.ValidUntil)
	case slices.ContainsFunc(lines, func(l CostLine) bool { return l.OwnCrew || l.Company != "" }):
		return quote, refusal.New(refusal.InvalidInput, "lines: a quote's lines are all its own company's.")
	case in.Amount != nil:
		lines = []CostLine{lumpSum("Quoted price", *in.Amount)}
	}
	var err error
	if quote.Lines, err = estimatedLines(c, company, lines); err != nil {
		return quote, err
	}
	basis := in.Reference
	if c.Actor.Agent || c.Actor.Company != company {
		basis += ", entered by " + quote.By.String()
	}
	for i := range quote.Lines {
		quote.Lines[i].Source, quote.Lines[i].Basis = cost.Quoted, basis
	}
	if in.File == "" {
		return quote, nil
	}
	upload, err := c.Upload(in.File)
	quote.File = &changes.File{Hash: upload.Hash, Name: upload.Name}
	return quote, err
}

func recordQuote(c *action.Call, d *record, in quoteInput) (optionsResult, error) {
	option, err := d.Body.optionMeant(c, in.Option)
	if err != nil {
		return optionsResult{}, err
	}
	company, err := contracts.CompanyMeant(c, in.Company)
	if err != nil {
		return optionsResult{}, err
	}
	if c.Actor.Role == access.Subcontractor {
		if company = cmp.Or(company, c.Actor.Company); company != c.Actor.Company {
			return optionsResult{}, refusal.New(refusal.Forbidden, "A subcontractor quotes for its own company alone.")
		}
	}
	company = cmp.Or(company, d.Body.Company)
	if _, works := option.Assessment.Price.Share(company); !works || company == "" || option.Rejection != nil {
		return optionsResult{}, refusal.New(refusal.PreconditionFailed, "%s is rejected, or has no subcontracted work for that company.", option.label()).
			Then("Name the company that does the work with configure_decision_context.")
	}
	quote, err := in.quote(c, company)
	if err != nil {
		return optionsResult{}, err
	}
	quote.Covers = option.workOf(company)
	option.Quotes = append(slices.DeleteFunc(option.Quotes, func(q Quote) bool { return q.Company == company }), quote)
	d.Save()
	before := option.Assessment.Price.Total
	if err := reassess(c, d); err != nil {
		return optionsResult{}, err
	}
	if option.ID == d.Body.Selected && !option.Assessment.Price.Total.Equal(before) {
		err = endProposal(c, d, "A new quote changed the price.")
	}
	return optionsResult{stepOf(d), []OptionSummary{d.Body.summaryOf(c, *option)}}, err
}

// A QuoteView says how a quote stands. Its lines are in the option's price.
type QuoteView struct {
	Option     string `json:"option"`
	Company    string `json:"company"`
	Reference  string `json:"reference"`
	ValidUntil string `json:"valid_until,omitempty"`
	Status     string `json:"status" enum:"in_use,expired,outdated" doc:"outdated: the work has changed since."`
	File       string `json:"file,omitempty"`
}

// quoteViews lists the quotes whose lines the caller may see.
func (d Decision) quoteViews(c *action.Call) []QuoteView {
	var views []QuoteView
	for _, option := range d.Options {
		inUse := option.quotesInUse(linesOf(option.Assessment.Price))
		for _, quote := range option.Quotes {
			if _, visible := priceFor(c, option.Assessment.Price).Share(quote.Company); !visible {
				continue
			}
			view := QuoteView{Option: option.ID, Company: quote.Company, Reference: quote.Reference, ValidUntil: quote.ValidUntil, Status: "in_use"}
			if !slices.ContainsFunc(inUse, func(q Quote) bool { return q.Company == quote.Company }) {
				view.Status = "outdated"
			} else if quote.expired(c) && d.ChangeOrder == "" {
				view.Status = "expired"
			}
			if quote.File != nil {
				view.File = quote.File.Name
			}
			views = append(views, view)
		}
	}
	return views
}

func init() {
	action.On(Module, decisions, action.Spec{Name: "download_quote", Description: "Get the file of a quote.", Unlisted: true}, nil, downloadQuote)
}

type quoteFileInput struct {
	Option  string `json:"option" maxLength:"100"`
	Company string `json:"company" maxLength:"120"`
}

func downloadQuote(c *action.Call, d *record, in quoteFileInput) (action.File, error) {
	option, err := d.Body.option(in.Option)
	if err != nil {
		return action.File{}, err
	}
	_, visible := priceFor(c, option.Assessment.Price).Share(in.Company)
	i := slices.IndexFunc(option.Quotes, func(q Quote) bool { return q.Company == in.Company && q.File != nil })
	if !visible || i < 0 {
		return action.File{}, refusal.New(refusal.NotFound, "%s has no such quote's file that you can see.", option.label())
	}
	file, err := c.File(option.Quotes[i].File.Hash)
	return action.File{Name: option.Quotes[i].File.Name, Type: "application/octet-stream", Data: file.Data}, err
}
