package decision

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// The kinds of sign-off, and how one can stand.
const (
	engineerSignOff = "engineer"
	priceSignOff    = "subcontractor"
	signOffGiven    = "given"
)

// A SignOff is one party's acceptance of one aspect of the selected option.
type SignOff struct {
	Kind    string `json:"kind"`
	Company string `json:"company,omitempty"`
	// Covers is that aspect as it was. The sign-off stands while it is the same.
	Covers string        `json:"covers"`
	By     access.Author `json:"by"`
	At     time.Time     `json:"at"`
	Note   string        `json:"note,omitempty"`
	// For and Reference are set when a manager records what was signed elsewhere.
	For         string `json:"for,omitempty"`
	Reference   string `json:"reference,omitempty"`
	StandsInFor string `json:"stands_in_for,omitempty"`
}

// A SignOffView is a sign-off that the selected option needs.
type SignOffView struct {
	Kind    string   `json:"kind" enum:"engineer,subcontractor"`
	Company string   `json:"company,omitempty"`
	Why     string   `json:"why"`
	Status  string   `json:"status" enum:"waiting,given,lapsed"`
	Given   *SignOff `json:"given,omitempty"`
	Yours   bool     `json:"yours,omitempty" doc:"Set if it is the caller's person who gives it."`
	covers  string
}

// signOffsNeeded lists what the policy asks of the selected option. The engineer
// accepts the work and its surroundings, and a subcontractor its own work and
// figure, so a change to one leaves the other's sign-off standing.
func (d Decision) signOffsNeeded() []SignOffView {
	option := d.selected()
	if option == nil {
		return nil
	}
	var needed []SignOffView
	if option.needsEngineer() {
		needed = append(needed, SignOffView{
			Kind:   engineerSignOff,
			Why:    "It touches structure, a fire rating or the system's performance.",
			covers: digest.Short(option.ID, option.Way, option.Description, option.Touches, option.Assessment.Surroundings, d.groundRules()),
		})
	}
	chosen, _ := d.chosen()
	for _, company := range chosen.ToConfirm {
		share, _ := chosen.Price.Share(company)
		needed = append(needed, SignOffView{
			Kind:    priceSignOff,
			Company: company,
			Why:     "The policy asks a subcontractor to confirm its price.",
			covers:  digest.Short(option.ID, option.workOf(company), share.Total.StringFixed(2)),
		})
	}
	return needed
}

func (o Option) needsEngineer() bool {
	return len(o.Touches) > 0 || o.Assessment.Report != nil && o.Assessment.Report.SignOff
}

// toConfirm returns the companies whose parts are large enough to need their word.
func toConfirm(policy contracts.Policy, price cost.Estimate) []string {
	var companies []string
	for _, share := range price.Shares {
		part := cost.Estimate{Shares: []cost.Share{share}, Total: share.Total}
		if share.Company != "" && contracts.Exceeds(part.Gross(), policy.ConfirmAbove) {
			companies = append(companies, share.Company)
		}
	}
	return companies
}

// signOffViews returns what the selected option needs, and how each stands.
func (d Decision) signOffViews() []SignOffView {
	views := d.signOffsNeeded()
	for i := range views {
		view := &views[i]
		view.Status = "waiting"
		for _, given := range d.SignOffs {
			switch {
			case given.Kind != view.Kind || given.Company != view.Company:
			case given.Covers == view.covers:
				view.Status, view.Given = signOffGiven, &given
			case view.Status != signOffGiven:
				view.Status = "lapsed"
			}
		}
	}
	return views
}

// signOffsSeenBy returns the sign-offs that a reader may see. What a
// subcontractor says of its price is for those who may see that price.
func (d Decision) signOffsSeenBy(reader access.Actor) []SignOffView {
	var views []SignOffView
	chosen, _ := d.chosen()
	for _, view := range d.signOffViews() {
		if _, visible := contracts.PriceFor(reader, chosen.Price).Share(view.Company); view.Kind == priceSignOff && !visible {
			if reader.Role == access.Subcontractor {
				continue
			}
			if view.Given != nil {
				view.Given.Note = ""
			}
		}
		if view.Given != nil {
			view.Given.Covers = "" // a figure could be found from its fingerprint
		}
		views = append(views, view)
	}
	return views
}

// signOffsFor also says which are the caller's to give.
func (d Decision) signOffsFor(c *action.Call) ([]SignOffView, error) {
	views := d.signOffsSeenBy(c.Actor)
	for i, view := range views {
		var err error
		if _, views[i].Yours, err = contracts.ActingAs(c, access.Role(view.Kind), view.Company); err != nil {
			return nil, err
		}
	}
	return views, nil
}

func init() {
	action.On(Module, decisions, action.Spec{
		Name: "sign_off_decision",
		Description: "Give the engineer's sign-off on the selected option, or a subcontractor's confirmation of its price. " +
			"A manager can record one that was given in writing, naming who gave it and the document.",
		Effect:       action.Edits,
		Person:       true,
		Roles:        access.Contributors,
		Region:       approvalRegion,
		Confidential: true,
	}, during(OptionSelected, ImpactSimulated, ReadyForApproval), signOff)
}

type signOffInput struct {
	Kind      string `json:"kind,omitempty" enum:"engineer,subcontractor" doc:"The one that is yours to give, or else the engineer's, if left out."`
	Company   string `json:"company,omitempty" maxLength:"120"`
	Note      string `json:"note,omitempty" maxLength:"1000"`
	For       string `json:"for,omitempty" maxLength:"150" doc:"Who signed, if you only record it."`
	Reference string `json:"reference,omitempty" maxLength:"200" doc:"The letter or RFI answer that holds their acceptance."`
}

func signOff(c *action.Call, d *record, in signOffInput) (Step, error) {
	if c.Actor.Role == access.Subcontractor {
		in.Kind, in.Company = cmp.Or(in.Kind, priceSignOff), cmp.Or(in.Company, c.Actor.Company)
	}
	if in.Kind = cmp.Or(in.Kind, engineerSignOff); in.Kind == priceSignOff {
		in.Company = cmp.Or(in.Company, d.Body.Company)
	} else {
		in.Company = ""
	}
	as, own, err := contracts.ActingAs(c, access.Role(in.Kind), in.Company)
	if err != nil {
		return Step{}, err
	}
	notYours := refusal.New(refusal.Forbidden, "Only the %s signs off.", in.Kind).
		Then("If they have accepted it in writing, a manager can record that, with their name and the document.")
	if !own && c.Actor.Role != access.Manager {
		return Step{}, notYours
	}
	needed := d.Body.signOffViews()
	i := slices.IndexFunc(needed, func(v SignOffView) bool {
		return v.Kind == in.Kind && v.Company == in.Company && v.Status != signOffGiven
	})
	if i < 0 {
		return Step{}, refusal.New(refusal.PreconditionFailed, "The selected option waits for no sign-off by the %s.", in.Kind).Then("Nothing is needed.")
	}
	given := SignOff{Kind: in.Kind, Company: in.Company, Covers: needed[i].covers, By: c.Actor.Author(), At: c.Now, Note: in.Note, StandsInFor: as.Lender()}
	if !own {
		if given.For, given.Reference = strings.TrimSpace(in.For), strings.TrimSpace(in.Reference); given.For == "" || given.Reference == "" {
			return Step{}, notYours
		}
	}
	if err := passkey.Attest(c, passkey.Deed(c)); err != nil {
		return Step{}, err
	}
	d.Body.SignOffs = append(d.Body.SignOffs, given)
	d.Save()
	return stepOf(d), nil
}
