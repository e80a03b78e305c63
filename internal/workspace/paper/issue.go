package paper

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() {
	person := func(name, description string) action.Spec {
		return action.Spec{Name: name, Description: description, Effect: action.Edits, Person: true, Roles: access.Contributors, Confidential: true}
	}
	action.On(Module, changes.Papers, person("issue_paper", "Issue a draft. It is numbered and frozen. Issuing a change order signs it for the contractor."),
		whileStatus(changes.Draft), issue)
	action.On(Module, changes.Papers, person("answer_paper", "Answer a paper that you hold, sign a change order, or record a notice's service. "+
		"A manager can record another party's answer or signed copy."), whileStatus(changes.Issued), answer)
	action.On(Module, changes.Papers, person("void_paper", "Void or withdraw a paper, with a reason. It keeps its number."), whileChangeable, void)
}

func whileChangeable(_ *action.Call, paper *record) string {
	switch p := paper.Body; {
	case p.Status == changes.Executed || p.Status == changes.Settled:
		return "It is " + p.Status + ", and can only be offset by a later change order."
	case !p.Live():
		return "It is " + p.Status + "."
	default:
		return ""
	}
}

// mayIssue returns the capacity in which the caller issues a paper, or refuses.
func mayIssue(c *action.Call, p changes.Paper) (contracts.Capacity, error) {
	if c.Actor.Role.Among(formOf(p.Kind).issuers...) {
		return contracts.Capacity{}, nil
	}
	as, may, err := actsFor(c, p, changes.Contractor)
	if err == nil && !may {
		err = refusal.New(refusal.Forbidden, "The role %s cannot issue or void a %s.", c.Actor.Role, nounOf(p.Kind))
	}
	return as, err
}

// requireIssuable refuses a draft that is incomplete, stale or beyond the caller's authority.
func requireIssuable(c *action.Call, paper *record) error {
	p, fresh := paper.Body, paper.Body
	if _, err := derivePrice(c, &fresh); err != nil {
		return err
	}
	offer := p.Kind == changes.Request || p.Kind == changes.ChangeOrder
	switch {
	case strings.TrimSpace(p.Text) == "":
		return refusal.New(refusal.PreconditionFailed, "The paper has no text.").Then("Edit the draft.")
	case p.Due != "" && p.Due < contracts.Today(c):
		return refusal.New(refusal.PreconditionFailed, "Its reply would be due on %s, which has passed.", p.Due).Then("Edit the draft.")
	case digestOf(fresh) != digestOf(p):
		return refusal.New(refusal.PreconditionFailed, "The price or the days have moved since this was drafted.").
			Then("Bring the draft up to date, and read it again.").
			WithFixes(refusal.Fix{Label: "Take the new figures", Action: "edit_paper", Arguments: map[string]any{"paper": paper.ID, "expected_version": paper.Version}})
	case offer && p.Amount == nil:
		return refusal.New(refusal.PreconditionFailed, "It has no amount.").Then("Give one, or cite a priced paper.")
	case !offer || p.Order != "":
		return nil
	}
	if err := requireUnclaimed(c, p); err != nil {
		return err
	}
	return requireAuthority(c, paper)
}

func digestOf(p changes.Paper) string { return digest.Of(p.Label(), p.Content) }

func issue(c *action.Call, paper *record, _ action.None) (View, error) {
	as, err := mayIssue(c, paper.Body)
	if err != nil {
		return View{}, err
	}
	if err := requireIssuable(c, paper); err != nil {
		return View{}, err
	}
	if err := send(c, paper); err != nil {
		return View{}, err
	}
	if p := &paper.Body; len(p.Issue.Signers) > 0 {
		if err := passkey.Attest(c, passkey.Deed(c)); err != nil {
			return View{}, err
		}
		p.Marks = append(p.Marks, changes.Mark{Outcome: changes.Signed, Party: changes.Contractor, By: c.Actor.Author(), Day: contracts.Today(c), StandsInFor: as.Lender()})
	}
	c.Note("Issued %s.", paper.Body.Label())
	return viewOf(c, paper)
}

// send numbers and freezes a paper, and retires the one that it revises.
func send(c *action.Call, paper *record) error {
	p, form := &paper.Body, formOf(paper.Body.Kind)
	contract, err := contracts.Current(c)
	if err != nil {
		return err
	}
	if p.Revises != "" {
		earlier, err := changes.Papers.Get(c.Unscoped(), p.Revises)
		if err != nil {
			return err
		}
		if why := whileChangeable(c, earlier); why != "" {
			return refusal.New(refusal.PreconditionFailed, "%s can no longer be revised. %s", earlier.Body.Label(), why).Then("Void this draft.")
		}
		earlier.Body.Status = changes.Superseded
		earlier.Save()
	}
	if p.Number == "" {
		if p.Number, err = changes.NextNumber(c, seriesOf(*p)); err != nil {
			return err
		}
	}
	if p.Due == "" && form.replyDays > 0 {
		p.Due = contracts.AddDays(contracts.Today(c), form.replyDays)
	}
	parties, err := changes.PartiesOf(c, p.Company)
	if err != nil {
		return err
	}
	p.Issue = &changes.Issue{By: c.Actor.Author(), At: c.Now, Digest: digestOf(*p), Parties: parties, Signers: changes.Signers(*p, contract.Policy)}
	if p.Order != "" || len(p.Parts) > 0 {
		p.Issue.Companies, err = c.Companies()
	}
	p.Status = changes.Issued
	paper.Save()
	return err
}

type voidInput struct {
	Reason string `json:"reason" minLength:"1" maxLength:"1000"`
}

func void(c *action.Call, paper *record, in voidInput) (View, error) {
	p := paper.Body
	if ownDraft := p.Issue == nil && paper.Author.User == c.Actor.User; !ownDraft {
		if _, err := mayIssue(c, p); err != nil {
			return View{}, err
		}
	}
	if bindsOrder(p) {
		return View{}, refusal.New(refusal.PreconditionFailed, "This change order carries out %s, whose work is in the forecast.", p.Decision).Then("Reopen the decision, which voids it.")
	}
	strikeOut(c, paper, in.Reason)
	return viewOf(c, paper)
}

// bindsOrder reports whether a paper is the owner's change order for a decision,
// and can still be signed. A draft revision of it, and a subcontract's, can be dropped.
func bindsOrder(p changes.Paper) bool {
	returned := p.Status == rejected || p.Status == sentBack
	return p.Order != "" && p.Kind == changes.ChangeOrder && !returned && (p.Issue != nil || p.Revision == 0)
}

func strikeOut(c *action.Call, paper *record, reason string) {
	paper.Body.Status = changes.Void
	paper.Body.Marks = append(paper.Body.Marks, changes.Mark{Outcome: changes.Void, By: c.Actor.Author(), Day: contracts.Today(c), Text: reason})
	paper.Save()
}
