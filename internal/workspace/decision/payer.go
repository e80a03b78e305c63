package decision

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Funding says who pays for a change. It is the contractor's own business.
type Funding struct {
	Payer   string `json:"payer,omitempty" enum:"owner,contingency,back_charge" doc:"owner, unless set. Otherwise the contractor earns no markup, and bears the delay and its damages."`
	AtFault string `json:"at_fault,omitempty" maxLength:"120" doc:"The company that is back-charged."`
}

func (f Funding) payer() string { return cmp.Or(f.Payer, changes.OwnerPays) }

func (f Funding) borne() bool { return f.payer() != changes.OwnerPays }

func (f Funding) words(companies []store.Company) string {
	switch f.payer() {
	case changes.ContingencyPays:
		return "The contractor's contingency"
	case changes.BackCharge:
		return "A back-charge to " + contracts.CompanyName(companies, f.AtFault)
	default:
		return "The owner"
	}
}

func (f *Funding) update(c *action.Call, in Funding) error {
	if in == (Funding{}) {
		return nil
	}
	if !contracts.KeepsBooks(c.Actor) {
		return refusal.New(refusal.Forbidden, "Only the contractor's manager or superintendent says who pays.")
	}
	var err error
	if in.AtFault, err = contracts.CompanyMeant(c, in.AtFault); err != nil {
		return err
	}
	if (in.Payer == changes.BackCharge) != (in.AtFault != "") {
		return refusal.New(refusal.InvalidInput, "A back-charge, and only that, names the company at_fault.")
	}
	*f = in
	return nil
}
