// Package paper is the paper trail of a contract's changes, from an RFI to an
// executed change order, with the notice clocks and the change log.
//
// Agents draft and people issue. A paper is numbered and frozen when it is
// issued, and corrected only by a revision. The contract sum moves only with the
// last signature on a change order.
package paper

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

const pageID = "changes"

// Module declares the workspace.
var Module = &action.Module{
	Name:  "changes",
	Title: "Changes",
	Prompt: "Keep the paper trail of changes in order.\n" +
		"1. get_change_log gives the contract sum, contingency and the notice clocks; list_papers says who holds what.\n" +
		"2. For a clock that is running out, draft_paper a notice on that decision, naming the period, and tell your person. An RFI is no notice.\n" +
		"3. Draft RFIs, submittals, potential changes and requests, citing the papers on which they build. A decision's price is the server's: give no amount.\n" +
		"4. Only a person issues, answers or signs. To correct an issued paper, draft a revision.",
	Pages: []action.Page{{
		ID:      pageID,
		Path:    "changes",
		Kind:    changes.Papers.Name,
		Title:   "Changes",
		Purpose: "RFIs, notices and change orders, the notice clocks, and the change log with the contract sum.",
		Borrows: []string{"list_decisions"},
	}},
}

type record = item.Item[changes.Paper]

// A form is what sets one kind of paper apart.
type form struct {
	series string
	// to is the party that holds it once it is issued, for replyDays unless a date is given.
	to        string
	replyDays int
	issuers   []access.Role // besides managers
	outcomes  []string
	priced    bool
}

const (
	proceeding   = "proceeding"
	accepted     = "accepted"
	acknowledged = "acknowledged"
	sentBack     = "revise"
	rejected     = "rejected"
)

func formOf(kind string) form {
	site := []access.Role{access.Superintendent}
	switch kind {
	case changes.RFI:
		return form{series: "RFI", to: changes.Engineer, replyDays: 7, issuers: site, outcomes: []string{"answered"}}
	case changes.Submittal:
		return form{series: "SUB", to: changes.Engineer, replyDays: 14, issuers: site, outcomes: []string{"approved", "approved_as_noted", sentBack, rejected}}
	case changes.Notice:
		return form{series: "NOT", to: changes.Contractor, outcomes: []string{changes.Served}}
	case changes.PotentialChange:
		return form{series: "PCO", to: changes.Contractor, issuers: site, outcomes: []string{proceeding}, priced: true}
	case changes.Request:
		return form{series: "COR", to: changes.Owner, replyDays: 14, outcomes: []string{accepted, sentBack, rejected}, priced: true}
	case changes.Directive:
		return form{series: "CCD", to: changes.Contractor, issuers: []access.Role{access.Owner}, outcomes: []string{acknowledged}, priced: true}
	case changes.Subcontract:
		return form{to: changes.Subcontractor, replyDays: 7, outcomes: []string{sentBack, rejected}, priced: true}
	default:
		return form{series: "CO", to: changes.Owner, replyDays: 14, outcomes: []string{sentBack, rejected}, priced: true}
	}
}

// seriesOf returns the series in which a paper is numbered. Each subcontract has its own.
func seriesOf(p changes.Paper) string {
	if p.Kind == changes.Subcontract {
		return "SCO-" + strings.ToUpper(p.Company)
	}
	return formOf(p.Kind).series
}

func nounOf(kind string) string { return strings.ToLower(changes.KindName(kind)) }

// holders returns the parties that must act on a paper next.
func holders(p changes.Paper) []string {
	switch {
	case p.Status == changes.Draft && p.DraftedAs == access.Owner:
		return []string{changes.Owner}
	case slices.Contains([]string{changes.Draft, sentBack, proceeding, accepted, acknowledged}, p.Status):
		return []string{changes.Contractor}
	case p.Status != changes.Issued:
		return nil
	case len(p.Issue.Signers) > 0:
		return slices.DeleteFunc(slices.Clone(p.Issue.Signers), func(party string) bool { return p.SignatureOf(party) != nil })
	default:
		return []string{formOf(p.Kind).to}
	}
}

// dueOf returns the day by which a paper is to be answered, until it has been.
func dueOf(p changes.Paper) string {
	if p.Status != changes.Draft && p.Status != changes.Issued {
		return ""
	}
	return p.Due
}

// actsFor returns the capacity in which the caller speaks for a party to a paper.
func actsFor(c *action.Call, p changes.Paper, party string) (contracts.Capacity, bool, error) {
	if party != changes.Contractor {
		return contracts.ActingAs(c, access.Role(party), p.Company)
	}
	if c.Actor.Role.Among(formOf(p.Kind).issuers...) && contracts.KeepsBooks(c.Actor) {
		return contracts.Capacity{}, true, nil
	}
	return contracts.ActingAs(c, access.Manager, "")
}

func whileStatus(statuses ...string) func(*action.Call, *record) string {
	return func(_ *action.Call, paper *record) string {
		if slices.Contains(statuses, paper.Body.Status) {
			return ""
		}
		return "The paper's status is " + phrase.Code(paper.Body.Status) + "."
	}
}
