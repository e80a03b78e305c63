// Package works is how other workspaces and the connectors meet the Lookahead
// without importing it: they read its work packages, hear of releases, place and
// lift holds, and deliver register records. In a catalog with no Lookahead, reads
// are empty and writes do nothing.
package works

import (
	"time"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

// The kinds of item behind this package, for links and for an approval's Watches.
const (
	PackageKind    = "package"
	ConstraintKind = "constraint"
	RecordsKind    = "register_batch"
)

// A Package is a work package as it stands now.
type Package struct {
	ID, Title, Location, Trade, Activity string
	Company                              string // its name
	CompanyID                            string // empty if the project has no such company
	Drawings                             []readiness.DrawingRef
	Submittals                           []string
	State                                readiness.State
	Released                             bool      // a release stands: applied, and neither expired nor lapsed
	Start, Finish                        time.Time // forecast; zero if unplanned
	Deliveries                           []Delivery
}

// Ref returns the package's item.
func (p Package) Ref() item.Ref { return item.Ref{Kind: PackageKind, ID: p.ID} }

// A Delivery is one order line that a package needs.
type Delivery struct {
	Order, Item, Supplier, Unit string
	Needed, Usable              decimal.Decimal
	Promised                    time.Time // zero if nobody has promised a date
	Complete                    bool
}

// A Query narrows the packages. Zero fields narrow nothing.
type Query struct {
	IDs          []string
	Activities   []string
	ReleasedOnly bool
}

// Packages returns those that match and that the caller may see, oldest first.
func Packages(c *action.Call, query Query) ([]Package, error) {
	for _, provider := range action.Parts[Provider](c.Catalog()) {
		return provider.Packages(c, query)
	}
	return nil, nil
}

// Released is the event that an approved release has been applied.
type Released struct {
	Package Package
	Until   time.Time // when it expires
}

// ReleaseEnded is the event that a release has lapsed or been taken back.
type ReleaseEnded struct{ Package, Why string }

// RFIRaised is the event that an approved RFI has been entered in the register.
// A connector may send it on; Proposal is a key that is never used twice.
type RFIRaised struct {
	Proposal, Number, Package string
	Subject, Question         string
}

// CompanyNamed is the event that a company has been added to the project, or renamed.
type CompanyNamed struct{ ID, Name string }

// A Provider is the Lookahead's side of this package's functions.
type Provider struct {
	Packages func(*action.Call, Query) ([]Package, error)
	Deliver  func(*action.Call, Batch) (Intake, error)
}
