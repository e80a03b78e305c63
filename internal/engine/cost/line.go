// Package cost prices a change as a general contractor must: each performing
// company apart, additions and credits netted before any markup, then the
// contractor's fee, general conditions, insurance and bond.
//
// Money is exact decimal. Each line and each percentage is rounded as the contract
// says, and only rounded amounts are added, so a page always foots.
package cost

import "github.com/shopspring/decimal"

// A Kind says what is added to a line's amount.
type Kind string

// The kinds of line.
const (
	Labour       Kind = "labour"        // base wages: burden is added
	LoadedLabour Kind = "loaded_labour" // wages with their burden: only markup is added
	Material     Kind = "material"      // tax is added
	Equipment    Kind = "equipment"     // rental and fees: only markup is added
	Lump         Kind = "lump"          // the company's whole price: it adds nothing more
)

// A Source says how far a line can be trusted.
type Source string

// The sources.
const (
	Measured  Source = "measured" // a quantity from the model, at the project's rate
	Quoted    Source = "quoted"   // a company's own price
	Estimated Source = "estimate" // a person's or an agent's judgement
)

// A Line is one thing that costs money. Deleted work has a negative quantity.
type Line struct {
	Description string          `json:"description"`
	Kind        Kind            `json:"kind" enum:"labour,loaded_labour,material,equipment,lump"`
	Quantity    decimal.Decimal `json:"quantity"`
	Unit        string          `json:"unit,omitempty"`
	Rate        decimal.Decimal `json:"rate"`
	Source      Source          `json:"source" enum:"measured,quoted,estimate"`
	// Code is set if the rate is the rate book's, and follows it.
	Code string `json:"code,omitempty"`
	// Basis says where the rate comes from, or whose estimate it is.
	Basis string `json:"basis,omitempty"`
	// Company does the work. It is empty for the contractor's own crews.
	Company string `json:"company,omitempty"`
}
