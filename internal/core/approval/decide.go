package approval

import (
	"encoding/json"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// Approve records the calling person's approval of a digest, and applies the
// proposal if its kind says so.
func Approve(c *action.Call, p *item.Item[Proposal], digest, reason string) error {
	kind, err := requireApprover(c, p)
	if err != nil {
		return err
	}
	if p.Body.Status == Approved {
		return refusal.New(refusal.WrongPhase, "%s has been approved by %s.", p.ID, p.Body.Word.By).Then("It waits to be applied.")
	}
	if digest != p.Body.Digest {
		return refusal.New(refusal.PreconditionFailed, "That digest is not the digest of %s, so what you saw is not what would be approved.", p.ID).
			Then("Open the proposal again, read it, and approve the digest that it shows.")
	}
	if err := kind.mayApprove(c, p); err != nil {
		return err
	}
	if err := passkey.Attest(c, Statement(c.Project.ID, p.ID, digest)); err != nil {
		return err
	}
	p.Body.Word = wordOf(c, reason)
	c.Note("Approved %s: %s", p.ID, p.Body.Title)
	if err := move(c, p, Approved); err != nil {
		return err
	}
	if kind.applyOnApproval {
		_, err = apply(c, p)
	}
	return err
}

// Statement is what an approver's passkey signs.
func Statement(project, proposal, digest string) string {
	return passkey.Statement("approve", project, proposal, digest)
}

// Reject records the calling person's no, and tells the proposer's agent why.
func Reject(c *action.Call, p *item.Item[Proposal], reason string) error {
	if _, err := requireApprover(c, p); err != nil {
		return err
	}
	p.Body.Word = wordOf(c, reason)
	c.Note("Rejected %s: %s", p.ID, p.Body.Title)
	if p.Author.Agent {
		if err := ask.Tell(c, p.Author.User, "Rejected "+p.ID+" on "+p.Body.Subject.ID, reason); err != nil {
			return err
		}
	}
	return move(c, p, Rejected)
}

// Withdraw ends a proposal that is no longer wanted, if it is still open.
func Withdraw(c *action.Call, p *item.Item[Proposal], why string) error {
	if !p.Body.Open() {
		return nil
	}
	p.Body.Ended = why
	return move(c, p, Withdrawn)
}

func wordOf(c *action.Call, reason string) *Word {
	return &Word{By: c.Actor.Author(), Role: c.Actor.Role, At: c.Now, Reason: reason}
}

func requireApprover(c *action.Call, p *item.Item[Proposal]) (rules, error) {
	kind, err := rulesOf(c, p.Body)
	if err != nil {
		return kind, err
	}
	admitted, err := kind.admits(c)
	switch {
	case err != nil:
		return kind, err
	case c.Actor.Agent:
		return kind, refusal.New(refusal.PersonOnly, "Only a person can decide on %s.", p.ID)
	case !admitted:
		return kind, refusal.New(refusal.Forbidden, "The role %s cannot decide on %s.", c.Actor.Role, p.ID)
	}
	return kind, requireStanding(c, p)
}

// requireStanding refuses a proposal that has ended, or whose evidence is gone.
func requireStanding(c *action.Call, p *item.Item[Proposal]) error {
	switch body := p.Body; body.Status {
	case Applied:
		return refusal.New(refusal.AlreadyApplied, "%s has been applied; its receipt is %s.", p.ID, body.Receipt).
			WithDetails(map[string]string{"receipt": body.Receipt})
	case Rejected:
		return refusal.New(refusal.Declined, "%s rejected %s. Their words: %q", body.Word.By, p.ID, body.Word.Reason)
	case Withdrawn:
		return refusal.New(refusal.WrongPhase, "%s was withdrawn. %s", p.ID, body.Ended).Then("Propose it again if it is still wanted.")
	}
	why, err := whyLapsed(c, p.Body)
	if err == nil && why != "" {
		return refusal.New(refusal.ApprovalLapsed, "%s has lapsed. %s", p.ID, why)
	}
	return err
}

func apply(c *action.Call, p *item.Item[Proposal]) (*item.Item[Receipt], error) {
	kind, err := rulesOf(c, p.Body)
	if err != nil {
		return nil, err
	}
	outcome, err := kind.apply(c, p)
	if err != nil {
		return nil, err
	}
	body := p.Body
	receipt := Receipt{
		Proposal: p.ID,
		Kind:     body.Kind,
		Subject:  body.Subject,
		Title:    body.Title,
		Reason:   body.Reason,
		Changes:  body.Changes,
		Evidence: body.Evidence,
		Digest:   body.Digest,
		Approval: *body.Word,
		Summary:  outcome.Summary,
		Made:     outcome.Made,
		Undoes:   body.Undoes,
		Audience: body.Audience,
	}
	if receipt.Previous, err = json.Marshal(outcome.Previous); err != nil {
		return nil, err
	}
	issued, err := Receipts.Create(c, receipt)
	if err != nil {
		return nil, err
	}
	if err := markUndone(c, issued); err != nil {
		return nil, err
	}
	p.Body.Receipt = issued.ID
	c.Note("Applied %s as %s: %s", p.ID, issued.ID, outcome.Summary)
	return issued, move(c, p, Applied)
}

func markUndone(c *action.Call, undo *item.Item[Receipt]) error {
	if undo.Body.Undoes == "" {
		return nil
	}
	undone, err := Receipts.Get(c.Unscoped(), undo.Body.Undoes)
	if err != nil {
		return err
	}
	if undone.Body.UndoneBy != "" {
		return refusal.New(refusal.AlreadyApplied, "%s has been undone by %s.", undone.ID, undone.Body.UndoneBy)
	}
	undone.Body.UndoneBy = undo.ID
	undone.Save()
	return nil
}
