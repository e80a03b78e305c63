package decision

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

const engineerSignOff = "engineer"

// A SignOff is one party's acceptance of one aspect of the selected option.
type SignOff struct {
	Kind string `json:"kind"`
	// Covers is that aspect as it was. The sign-off stands while it is the same.
	Covers string        `json:"covers"`
	By     access.Author `json:"by"`
	At     time.Time     `json:"at"`
	Note   string        `json:"note,omitempty"`
	// For and Reference are set when a manager records what was signed elsewhere.
	For       string `json:"for,omitempty"`
	Reference string `json:"reference,omitempty"`
}

// A SignOffView is a sign-off that the selected option needs.
type SignOffView struct {
	Kind   string   `json:"kind"`
	Why    string   `json:"why"`
	Status string   `json:"status" enum:"waiting,given,lapsed"`
	Given  *SignOff `json:"given,omitempty"`

	covers string
}

// signOffViews returns what the selected option needs, and how each stands.
func (d Decision) signOffViews() []SignOffView {
	option := d.selected()
	if option == nil || option.Assessment.Report == nil || !option.Assessment.Report.SignOff {
		return nil
	}
	views := []SignOffView{{
		Kind:   engineerSignOff,
		Why:    "It touches structure, a fire rating or the system's performance.",
		covers: fmt.Sprintf("%s %d %s", option.ID, option.Revision, option.Assessment.Surroundings),
	}}
	for i := range views {
		view := &views[i]
		view.Status = "waiting"
		for _, given := range d.SignOffs {
			switch {
			case given.Kind != view.Kind:
			case given.Covers == view.covers:
				view.Status, view.Given = "given", &given
			case view.Status != "given":
				view.Status = "lapsed"
			}
		}
	}
	return views
}

func requireSignOffs(c *action.Call, p *item.Item[approval.Proposal], _ choice) error {
	d, err := decisions.Get(c, p.Body.Subject.ID)
	if err != nil {
		return err
	}
	for _, needed := range d.Body.signOffViews() {
		if needed.Status != "given" {
			return refusal.New(refusal.PreconditionFailed, "The %s must sign off first. %s", needed.Kind, needed.Why).
				Then("Ask them to sign off on this page, or record their written acceptance.")
		}
	}
	return nil
}

func init() {
	action.On(Module, decisions, action.Spec{
		Name:        "sign_off_decision",
		Description: "Give the engineer's sign-off on the selected option. A manager can record one that was given in writing, naming the engineer and the document.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       []access.Role{access.Engineer},
		Region:      approvalRegion,
	}, during(OptionSelected, ImpactSimulated, ReadyForApproval), signOff)
}

type signOffInput struct {
	Kind      string `json:"kind,omitempty" enum:"engineer" default:"engineer"`
	Note      string `json:"note,omitempty" maxLength:"1000"`
	For       string `json:"for,omitempty" maxLength:"150" doc:"Who signed, if you only record it."`
	Reference string `json:"reference,omitempty" maxLength:"200" doc:"The letter or RFI answer that holds their acceptance."`
}

func signOff(c *action.Call, d *record, in signOffInput) (Step, error) {
	needed := d.Body.signOffViews()
	i := slices.IndexFunc(needed, func(v SignOffView) bool { return v.Kind == in.Kind && v.Status != "given" })
	if i < 0 {
		return Step{}, refusal.New(refusal.PreconditionFailed, "The selected option waits for no sign-off by the %s.", in.Kind).Then("Nothing is needed.")
	}
	given := SignOff{Kind: in.Kind, Covers: needed[i].covers, By: c.Actor.Author(), At: c.Now, Note: in.Note}
	if c.Actor.Role != access.Engineer {
		given.For, given.Reference = strings.TrimSpace(in.For), strings.TrimSpace(in.Reference)
		if given.For == "" || given.Reference == "" {
			return Step{}, refusal.New(refusal.Forbidden, "Only the engineer signs off.").
				Then("If they have accepted it in writing, record that: give their name and the document.")
		}
	}
	if err := passkey.Attest(c, passkey.Deed(c)); err != nil {
		return Step{}, err
	}
	d.Body.SignOffs = append(d.Body.SignOffs, given)
	d.Save()
	return stepOf(d), nil
}
