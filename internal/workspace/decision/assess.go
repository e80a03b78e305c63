package decision

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/site/drawings"
)

// An Assessment is all that the server has worked out about an option.
type Assessment struct {
	// Problem is why the option cannot be built as it stands.
	Problem string        `json:"problem,omitempty"`
	Report  *route.Report `json:"report,omitempty"`
	// Surroundings is a fingerprint of the models around the route.
	Surroundings string `json:"surroundings,omitempty"`
	// Underlay is the drawing under the plan, as it was when the option was judged.
	Underlay *drawings.Underlay `json:"underlay,omitempty"`
	Consequences
}

// Consequences are what a piece of work costs, and what it does to the dates.
type Consequences struct {
	Steps []impact.Step    `json:"steps,omitempty"`
	Time  *impact.Analysis `json:"time,omitempty"`
	// Untimed says why there is no Time. Delay is then not checked, and not zero.
	Untimed string        `json:"untimed,omitempty"`
	Price   cost.Estimate `json:"price"`
	// ToConfirm lists the companies that the policy asks to confirm their prices.
	ToConfirm []string `json:"to_confirm,omitempty"`
}

// check judges a way. A refusal means that it could not be judged at all.
func (g *ground) check(way Way) (*route.Report, error) {
	if g.noScene != nil {
		return nil, g.noScene
	}
	report, err := route.Check(g.scene, way.proposal())
	if err != nil {
		return nil, refusal.New(refusal.InvalidInput, "route: %v.", err).Then("Start from the points that suggest_routes gives.")
	}
	return &report, nil
}

// assess checks an option's way and works out its consequences. A way that can
// no longer be judged is the option's problem, and no error.
func (g *ground) assess(o Option) (Assessment, error) {
	if o.isEmpty() {
		return g.assessChecked(o, nil)
	}
	report, err := g.check(o.Way)
	refused, unjudged := refusal.From(err)
	if err != nil && !unjudged {
		return Assessment{}, err
	}
	a, err := g.assessChecked(o, report)
	if unjudged {
		a.Problem = refused.Message
	}
	return a, err
}

// assessChecked takes the report on the option's way, or nil if it has none.
func (g *ground) assessChecked(o Option, report *route.Report) (Assessment, error) {
	a := Assessment{Report: report, Underlay: g.underlay}
	if o.isEmpty() && len(o.Extras) == 0 {
		a.Problem = "It needs a new estimate, for the company that now does the work."
	}
	if a.Report != nil {
		if !a.Report.Legal() {
			a.Problem = a.Report.Failures()[0].Message
		}
		a.Surroundings = g.surroundings(*a.Report)
	}
	var err error
	a.Consequences, err = g.consequences(o, a.Report, nil)
	return a, err
}

func (g *ground) surroundings(report route.Report) string {
	// Wide enough for the envelope, and for what the hangers reach up to.
	const margin = 0.5
	seen := g.sheet
	if g.set != nil {
		seen = g.set.Fingerprint(boxAround(report).Grow(margin))
	}
	if seen == "" {
		return ""
	}
	// People read it among the evidence, and 48 bits tell revisions apart.
	sum := sha256.Sum256([]byte(seen))
	return hex.EncodeToString(sum[:6])
}

func boxAround(report route.Report) geom.Box {
	box := geom.EmptyBox()
	if len(report.Pieces) > 0 {
		_, box = mep.BodyOf(report.Pieces...)
	}
	for _, opening := range report.Openings {
		reach := max(opening.Size.Width, opening.Size.Height) / 2
		box = box.Union(geom.EmptyBox().Extend(opening.From.Vec()).Extend(opening.To.Vec()).Grow(reach))
	}
	return box
}

// consequences schedules an option, and then prices it with the delay.
func (g *ground) consequences(o Option, report *route.Report, mitigation *Mitigation) (Consequences, error) {
	var result Consequences
	var lines []cost.Line
	if report != nil {
		lines = takeOff(g.contract, g.issue.Company, *report)
		result.Steps = stepsFor(*report)
	}
	result.Steps = slices.Concat(result.Steps, o.Steps)
	lines = o.withQuotes(slices.Concat(lines, atCurrentRates(g.contract, o.Extras)))
	if mitigation != nil {
		lines = slices.Concat(lines, atCurrentRates(g.contract, mitigation.Lines))
	}

	var err error
	result.Time, result.Untimed, err = analyse(g.call, g.issue.fragnet(g.id, result.Steps, mitigation))
	result.Price = g.price(lines, result.Time, 0)
	result.ToConfirm = toConfirm(g.contract.Policy, result.Price)
	return result, err
}

// reassess works out every figure on the decision afresh, and drops a selection
// that no longer holds. It does not save.
func reassess(c *action.Call, d *record) error {
	if len(d.Body.Options) == 0 {
		return nil
	}
	g, err := survey(c, d)
	if err != nil {
		return err
	}
	for i := range d.Body.Options {
		if o := &d.Body.Options[i]; o.Rejection == nil {
			if o.Assessment, err = g.assess(*o); err != nil {
				return err
			}
		}
	}
	selected := d.Body.selected()
	switch {
	case selected == nil:
	case selected.Assessment.Problem != "":
		d.Body.unselect(selected.label() + " needs revision: " + selected.Assessment.Problem)
	case d.Body.Impact != nil:
		d.Body.Impact.Consequences, err = g.consequences(*selected, selected.Assessment.Report, d.Body.Impact.Mitigation)
	}
	return err
}
