package lookahead

import (
	"github.com/holdpoint/holdpoint/internal/site/schedules"

	"context"
	"fmt"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// A Release is a permission to proceed, on the evidence of one moment.
type Release struct {
	Proposal string          `json:"proposal"`
	By       string          `json:"by"`
	At       time.Time       `json:"at"`
	Until    time.Time       `json:"until"`
	Evidence []approval.Fact `json:"evidence"`

	Ended  time.Time `json:"ended,omitzero"`
	Ending string    `json:"ending,omitempty"` // the state that it ended in
	Why    string    `json:"why,omitempty"`
}

// A Permission is where a package's latest release stands.
type Permission struct {
	State string    `json:"state" enum:"none,released,expired,lapsed,withdrawn,used"`
	By    string    `json:"by,omitempty"`
	Until time.Time `json:"until,omitzero"`
	Why   string    `json:"why,omitempty"`
}

const (
	permissionNone      = "none"
	permissionReleased  = "released"
	permissionExpired   = "expired"
	permissionLapsed    = "lapsed"
	permissionWithdrawn = "withdrawn"
	permissionUsed      = "used"
)

// releaseOrder is the operation that the superintendent approves.
type releaseOrder struct {
	Days int `json:"days"`
}

var releases = approval.Define(Module, approval.Kind[releaseOrder]{
	Name:      "release",
	Approvers: superintendents,
	Lifetime:  48 * time.Hour,
	Watches:   append(schedules.Watches(), works.RecordsKind, works.ConstraintKind),
	Evidence:  releaseEvidence,
	MayApprove: func(c *action.Call, p *item.Item[approval.Proposal], _ releaseOrder) error {
		_, _, err := judgeForRelease(c, p.Body.Subject.ID)
		return err
	},
	Apply: applyRelease,
})

func init() {
	action.On(Module, Packages, action.Spec{
		Name:        "propose_release",
		Description: "Ask the superintendent or a manager to release a reviewable package to start. The approval binds to today's drawings, inspections and constraints, and lapses if they change, or after two days. A release lasts seven days unless the project says otherwise, so ask shortly before the start. Then call apply_package_change.",
		Effect:      action.Edits,
		Roles:       crews,
	}, whileActive, proposeRelease)
	action.On(Module, Packages, action.Spec{
		Name:        "withdraw_release",
		Description: "Take back the permission to proceed.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       superintendents,
	}, whileReleased, withdrawRelease)

	action.Subscribe(Module, func(c *action.Call, saved action.Saved) error {
		if !saved.Includes(works.RecordsKind, works.ConstraintKind, works.PackageKind) {
			return nil
		}
		return reviewReleases(c)
	})
	action.Every(Module, time.Minute, func(ctx context.Context, w action.Worker) error {
		return w.Do(ctx, "review_releases", reviewReleases)
	})
}

func whileActive(_ *action.Call, p *item.Item[Package]) string {
	if p.Body.Archived {
		return "The package is archived."
	}
	return ""
}

func whileReleased(_ *action.Call, p *item.Item[Package]) string {
	if p.Body.Header().Status != statusReleased {
		return "The package is not released."
	}
	return ""
}

func (s *site) permission(p *item.Item[Package]) Permission {
	if len(p.Body.Releases) == 0 {
		return Permission{State: permissionNone}
	}
	release := p.Body.Releases[len(p.Body.Releases)-1]
	permission := Permission{State: permissionReleased, By: release.By, Until: release.Until, Why: release.Why}
	if release.Ending != "" {
		permission.State = release.Ending
	} else if !s.view.At.Before(release.Until) {
		permission.State = permissionExpired
	}
	return permission
}

// judgeForRelease refuses unless the gate finds the package reviewable now.
func judgeForRelease(c *action.Call, id string) (*site, *standing, error) {
	s, st, err := judgeNow(c, id)
	if err != nil || st.verdict.State == readiness.Reviewable {
		return s, st, err
	}
	if st.verdict.State == readiness.Accepted {
		return nil, nil, refusal.New(refusal.WrongPhase, "The work of %s has been accepted.", id).
			Then("It needs no release.")
	}
	refused := refusal.New(refusal.RuleBroken, "%s is %s. %s", id, st.verdict.State, reasonsInWords(st.verdict)).
		Then("Their owners must clear these first; no report can. If the start is at risk, use propose_forecast.")
	if st.verdict.State == readiness.Unverified && st.verdict.Has(readiness.SourceUnverified) {
		refused.Code = refusal.SourceUnavailable
		refused.Next = "Observations can still be recorded. Try again once the source is verified."
	}
	return nil, nil, refused.WithDetails(map[string]any{"state": st.verdict.State, "reasons": st.verdict.Codes()})
}

func reasonsInWords(verdict readiness.Verdict) string {
	const most = 5
	var sentences []string
	for _, reason := range verdict.Reasons[:min(len(verdict.Reasons), most)] {
		sentences = append(sentences, phrase.Stop(reason.Detail))
	}
	if extra := len(verdict.Reasons) - most; extra > 0 {
		sentences = append(sentences, fmt.Sprintf("And %d more.", extra))
	}
	return strings.Join(sentences, " ")
}

// A ReleaseTicket is a proposed release.
type ReleaseTicket struct {
	approval.Ticket
	Warning string `json:"warning,omitempty"`
}

func proposeRelease(c *action.Call, p *item.Item[Package], in reasonInput) (ticket ReleaseTicket, err error) {
	s, st, err := judgeForRelease(c, p.ID)
	if err != nil {
		return ticket, err
	}
	policy, err := loadPolicy(c)
	if err != nil {
		return ticket, err
	}
	changes := []approval.Change{{
		What: "Permission to proceed",
		From: s.permission(p).State,
		To:   fmt.Sprintf("released for %d days", policy.ReleaseDays),
	}}
	if st.plan.Start.After(c.Now.AddDate(0, 0, policy.ReleaseDays)) {
		ticket.Warning = "Applied today, the release would run out before the work starts on " + dayInWords(c, st.plan.Start) + "."
		changes = append(changes, approval.Change{What: "Warning", To: ticket.Warning})
	}
	ticket.Ticket, err = releases.Propose(c, approval.Draft[releaseOrder]{
		Subject:   p.Ref,
		Operation: releaseOrder{policy.ReleaseDays},
		Title:     "Release " + p.ID + ", " + p.Body.Plan.Title,
		Reason:    in.Reason,
		Changes:   changes,
	})
	return ticket, err
}

// releaseEvidence includes the count of releases, so that of two approvals only one is used.
func releaseEvidence(c *action.Call, subject item.Ref, _ releaseOrder) ([]approval.Fact, error) {
	_, st, err := judgeNow(c, subject.ID)
	if err != nil {
		return nil, err
	}
	facts := gateFacts(c, st)
	if start := dayInWords(c, st.plan.Start); start != "" {
		facts = append(facts, approval.Fact{Name: "Forecast start", Value: start})
	}
	if earlier := st.item.Body.Releases; len(earlier) > 0 {
		facts = append(facts, approval.Fact{Name: "Earlier release", Value: earlier[len(earlier)-1].Proposal})
	}
	return facts, nil
}

// holdFact begins the name of a fact that is a reason of the gate's.
const holdFact = "The hold for "

// gateFacts words what a verdict rests on. An outage is left out: it stops a
// release from being approved or applied, but shows no change in the work. So are
// goods arriving as promised, and all observations.
func gateFacts(c *action.Call, st *standing) []approval.Fact {
	var facts []approval.Fact
	for _, record := range st.verdict.Relied {
		if record.Kind == readiness.Delivery {
			continue
		}
		revision := ""
		if record.Revision != "" {
			revision = "revision " + record.Revision
		}
		facts = append(facts, approval.Fact{
			Name:  nameOf(record),
			Value: phrase.Join(", ", revision, record.Status, dayInWords(c, record.When())),
		})
	}
	for _, reason := range st.verdict.Reasons {
		if reason.Code != readiness.SourceUnverified {
			facts = append(facts, approval.Fact{Name: holdFact + reason.Subject, Value: reason.Detail})
		}
	}
	plan := st.plan
	parts := []string{plan.Title, plan.Location, plan.Trade, plan.Company}
	for _, drawing := range plan.Drawings {
		parts = append(parts, drawing.String())
	}
	if st.item.Body.Archived {
		parts = append(parts, statusArchived)
	}
	return append(facts, approval.Fact{Name: "The package", Value: phrase.Join(", ", parts...)})
}

func applyRelease(c *action.Call, p *item.Item[approval.Proposal], order releaseOrder) (approval.Outcome, error) {
	s, st, err := judgeForRelease(c, p.Body.Subject.ID)
	if err != nil {
		return approval.Outcome{}, err
	}
	previous := s.permission(st.item)
	release := Release{
		Proposal: p.ID,
		By:       p.Body.Word.By.Name,
		At:       c.Now,
		Until:    c.Now.AddDate(0, 0, order.Days),
		Evidence: gateFacts(c, st),
	}
	st.item.Body.Releases = append(st.item.Body.Releases, release)
	st.item.Save()
	outcome := approval.Outcome{
		Summary:  fmt.Sprintf("%s is released until %s.", st.plan.ID, dayInWords(c, release.Until)),
		Previous: previous,
	}
	return outcome, action.Emit(c, works.Released{Package: s.share(st), Until: release.Until})
}

func withdrawRelease(c *action.Call, p *item.Item[Package], in reasonInput) (Made, error) {
	c.Note("Withdrew the release of %s: %s", p.ID, in.Reason)
	return Made{p.ID}, endRelease(c, p, permissionWithdrawn, in.Reason)
}

func endRelease(c *action.Call, p *item.Item[Package], ending, why string) error {
	release := &p.Body.Releases[len(p.Body.Releases)-1]
	release.Ended, release.Ending, release.Why = c.Now, ending, why
	p.Save()
	if ending == permissionUsed {
		return nil
	}
	return action.Emit(c, works.ReleaseEnded{Package: p.ID, Why: why})
}

// reviewReleases ends those that have run out or lost their evidence. One that
// has ended stays ended, even if the evidence comes back.
func reviewReleases(c *action.Call) error {
	released, err := Packages.List(c.Unscoped(), item.Query{Statuses: []string{statusReleased}})
	if err != nil || len(released) == 0 {
		return err
	}
	s, err := siteNow(c)
	if err != nil {
		return err
	}
	for _, p := range released {
		st, release := s.judge(p), p.Body.Releases[len(p.Body.Releases)-1]
		switch facts := gateFacts(c, st); {
		case !release.Ended.IsZero(): // by a subscriber, in answer to an earlier one
		case c.Now.Before(release.At): // a clock that is behind would not see all its evidence
		case st.verdict.State == readiness.Accepted:
			err = endRelease(c, p, permissionUsed, "The work was accepted.")
		case !c.Now.Before(release.Until):
			err = endRelease(c, p, permissionExpired, "It ran out on "+dayInWords(c, release.Until)+".")
		case approval.Differences(release.Evidence, facts) != "":
			err = endRelease(c, p, permissionLapsed, approval.Differences(release.Evidence, facts))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
