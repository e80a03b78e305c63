package lookahead

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

const proposalLifetime = 7 * 24 * time.Hour

var newConstraints = approval.Define(Module, approval.Kind[Constraint]{
	Name:      "constraint",
	Approvers: superintendents,
	Lifetime:  proposalLifetime,
	Evidence: func(c *action.Call, subject item.Ref, _ Constraint) ([]approval.Fact, error) {
		return packageFact(c, subject)
	},
	Apply: func(c *action.Call, _ *item.Item[approval.Proposal], constraint Constraint) (approval.Outcome, error) {
		made, err := logConstraint(c, constraint)
		if err != nil {
			return approval.Outcome{}, err
		}
		return approval.Outcome{
			Summary: fmt.Sprintf("%s is raised, for %s to clear.", made.ID, constraint.Owner),
			Made:    []item.Ref{made.Ref},
		}, nil
	},
})

var newRFIs = approval.Define(Module, approval.Kind[rfiInput]{
	Name:      "rfi",
	Approvers: superintendents,
	Lifetime:  proposalLifetime,
	Watches:   []string{works.RecordsKind},
	Evidence:  rfiEvidence,
	Apply:     applyRFI,
})

func proposalKinds() []string {
	return []string{releases.Name, forecasts.Name, newConstraints.Name, newRFIs.Name}
}

func init() {
	action.On(Module, Packages, action.Spec{
		Name:        "propose_constraint",
		Description: "Propose a constraint that the log lacks, with its owner, needed-by date and evidence. It covers this package unless scopes say otherwise: keep the scope as narrow as the cause. The superintendent or a manager approves; then call apply_package_change.",
		Effect:      action.Edits,
		Roles:       crews,
	}, whileActive, proposeConstraint)
	action.On(Module, Packages, action.Spec{
		Name:        "propose_rfi",
		Description: "Propose a request for information about a package. Once approved and applied it enters the RFI register, and holds the package until it is answered.",
		Effect:      action.Edits,
		Roles:       crews,
	}, whileActive, proposeRFI)
	action.Define(Module, action.Spec{
		Name:        "apply_package_change",
		Description: "Carry out a release, forecast change, constraint or RFI that the superintendent or a manager has approved. It takes effect once and gives a receipt. It is refused if the evidence has changed since the approval. Send an idempotency_key, so that a retry is safe.",
		Effect:      action.Adds,
	}, applyChange)
}

func packageFact(c *action.Call, subject item.Ref) ([]approval.Fact, error) {
	p, err := Packages.Get(c, subject.ID)
	if err != nil {
		return nil, err
	}
	return []approval.Fact{{
		Name:  "The package",
		Value: phrase.Join(", ", p.Body.Plan.Title, p.Body.Plan.Location, p.Body.Plan.Trade),
	}}, nil
}

func proposeConstraint(c *action.Call, p *item.Item[Package], in constraintInput) (approval.Ticket, error) {
	if len(in.Scopes) == 0 {
		in.Scopes = []string{"package:" + p.ID}
	}
	var constraint Constraint
	if err := in.fill(c, &constraint); err != nil {
		return approval.Ticket{}, err
	}
	packages, err := Packages.List(c, item.Query{Statuses: []string{statusPlanned, statusReleased}})
	if err != nil {
		return approval.Ticket{}, err
	}
	covered := slices.DeleteFunc(packages, func(other *item.Item[Package]) bool {
		return !slices.ContainsFunc(constraint.Scopes, func(scope readiness.Scope) bool { return scope.Covers(&other.Body.Plan) })
	})
	effect := "Blocks"
	if in.Advisory {
		effect = "Shows on"
	}
	// The package's company sees the proposal. As on the constraint itself, an insider's
	// scopes and evidence may speak of other companies' work.
	var readers *access.Audience
	if !isOutsider(c) {
		readers = new(constraint.Header().Audience)
	}
	changes := []approval.Change{
		{What: "New constraint", To: in.Title},
		{What: effect, To: fmt.Sprintf("%s (%s)", strings.Join(in.Scopes, ", "), phrase.Count(len(covered), "package")), For: readers},
		{What: "Owner", To: constraint.Owner},
		{What: "Needed by", To: dayInWords(c, constraint.NeededBy)},
	}
	if in.Evidence != "" {
		changes = append(changes, approval.Change{What: "Evidence", To: in.Evidence, For: readers})
	}
	return newConstraints.Propose(c, approval.Draft[Constraint]{
		Subject: p.Ref, Operation: constraint, Title: "Raise a constraint: " + in.Title, Changes: changes,
	})
}

type rfiInput struct {
	Subject  string `json:"subject" alias:"title" minLength:"3" maxLength:"200"`
	Question string `json:"question" minLength:"3" maxLength:"4000"`
}

func proposeRFI(c *action.Call, p *item.Item[Package], in rfiInput) (approval.Ticket, error) {
	return newRFIs.Propose(c, approval.Draft[rfiInput]{
		Subject: p.Ref, Operation: in, Title: "Raise an RFI: " + in.Subject,
		Changes: []approval.Change{{What: "New RFI", To: in.Subject}, {What: "Question", To: in.Question}, {What: "Holds until answered", To: p.ID}},
	})
}

// rfiEvidence is the current drawings: a new revision may hold the answer.
func rfiEvidence(c *action.Call, subject item.Ref, _ rfiInput) ([]approval.Fact, error) {
	_, st, err := judgeNow(c, subject.ID)
	if err != nil {
		return nil, err
	}
	facts, err := packageFact(c, subject)
	for _, drawing := range st.plan.Drawings {
		if current, _ := st.gate.Current(drawing.Number); current != nil {
			facts = append(facts, approval.Fact{Name: nameOf(current), Value: "revision " + current.Revision})
		}
	}
	return facts, err
}

func applyRFI(c *action.Call, p *item.Item[approval.Proposal], rfi rfiInput) (approval.Outcome, error) {
	// Its own series, which cannot meet the numbers of an imported log.
	number := fmt.Sprintf("HP-%03d", p.Number)
	_, err := addRecord(c, readiness.Record{
		Kind:     readiness.RFI,
		Number:   number,
		Title:    rfi.Subject,
		Text:     "Question: " + rfi.Question,
		Status:   "Open",
		Outcome:  readiness.Pending,
		Packages: []string{p.Body.Subject.ID},
		By:       p.Body.Word.By.Name,
		Happened: midnight(c, c.Now),
	}, false)
	if err != nil {
		return approval.Outcome{}, err
	}
	event := works.RFIRaised{
		Proposal: p.ID,
		Number:   number,
		Package:  p.Body.Subject.ID,
		Subject:  rfi.Subject,
		Question: rfi.Question,
	}
	return approval.Outcome{Summary: "RFI " + number + " is open."}, action.Emit(c, event)
}

type applyInput struct {
	Proposal string `json:"proposal" alias:"proposal_id" maxLength:"40"`
}

// Applied is the reply to the one command.
type Applied struct {
	Receipt string     `json:"receipt" doc:"The id of the audit record."`
	Summary string     `json:"summary"`
	Made    []item.Ref `json:"made,omitempty"`
}

func applyChange(c *action.Call, in applyInput) (Applied, error) {
	receipt, err := approval.ApplyApproved(c, in.Proposal, proposalKinds()...)
	if refused, ok := refusal.From(err); ok && refused.Code == refusal.ApprovalLapsed {
		return Applied{}, refused.Then("It needs a new review: read %s with get_package, and propose again if that still fits.", c.Subject().ID)
	}
	if err != nil {
		return Applied{}, err
	}
	// Checked last, so that a spent or lapsed approval is named as that. A refusal undoes it all.
	return Applied{
		Receipt: receipt.ID,
		Summary: receipt.Body.Summary,
		Made:    receipt.Body.Made,
	}, refuseInShadow(c, receipt.Body.Subject.ID)
}
