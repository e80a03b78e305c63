package decision

import (
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/route"
)

var decisions = item.Kind[Decision]{Name: "decision", Prefix: "DEC"}

type record = item.Item[Decision]

// A Decision is one issue, from its finding to its change order.
type Decision struct {
	Issue
	Constraints []Constraint `json:"constraints,omitempty"`
	// Drawn counts every constraint ever drawn, so that no id is used twice.
	Drawn   int      `json:"drawn,omitempty"`
	Options []Option `json:"options,omitempty"`

	Selected    string    `json:"selected,omitempty"`
	Impact      *Impact   `json:"impact,omitempty"`
	SignOffs    []SignOff `json:"sign_offs,omitempty"`
	Proposal    string    `json:"proposal,omitempty"`
	Approved    time.Time `json:"approved,omitzero"`
	ChangeOrder string    `json:"change_order,omitempty"`
	// Signing is the status of its main change order, once it has one on the paper trail.
	Signing string `json:"signing,omitempty"`
	// OrderedOn keeps the models as they were when the change was ordered, for its documents.
	OrderedOn *Backdrop `json:"ordered_on,omitempty"`
	Funding   Funding   `json:"funding,omitzero"`
	// FirstPrice is the selected option's price when it was selected.
	FirstPrice *cost.Estimate `json:"first_price,omitempty"`
	// ApprovedFor names whose authority a stand-in used to approve it.
	ApprovedFor string `json:"approved_for,omitempty"`
	Closed      bool   `json:"closed,omitempty"`

	// Setback says why the decision last went back a phase, or was closed.
	Setback string `json:"setback,omitempty"`
	// Built is what the latest revision of the models did about the change.
	Built *route.Confirmation `json:"built,omitempty"`
	Topic string              `json:"topic,omitempty"`
}

// An Issue is what a decision is about.
type Issue struct {
	Title string `json:"title"`
	Brief string `json:"brief,omitempty"`
	// Found is the day on which the condition was first seen.
	Found  string   `json:"found"`
	Origin item.Ref `json:"origin,omitzero"`
	// Company does the work. It is empty for the contractor's own crews.
	Company string `json:"company,omitempty"`
	// Event names the change event of which the decision is one part.
	Event string `json:"event,omitempty"`

	Element Element      `json:"element,omitzero"` // what would move
	Against []Element    `json:"against,omitempty"`
	Storey  string       `json:"storey,omitempty"`
	Point   *route.Point `json:"point,omitempty"`

	Activities []string         `json:"activities,omitempty"`
	Placement  impact.Placement `json:"placement,omitempty"`

	Facts         []Fact         `json:"facts,omitempty"`
	Relationships []Relationship `json:"relationships,omitempty"`
	Sketch        *Sketch        `json:"sketch,omitempty"`
	Sheet         string         `json:"sheet,omitempty"`
	Settings      route.Settings `json:"settings,omitzero"`
}

// An Element is a part of a model, named as it was when it was tied in.
type Element struct {
	GUID   string `json:"guid"`
	Name   string `json:"name"`
	System string `json:"system,omitempty"`
}

// A Fact is one thing that is known about the issue.
type Fact struct {
	Label string `json:"label" minLength:"1" maxLength:"80"`
	Value string `json:"value" minLength:"1" maxLength:"300"`
}

// A Relationship ties two things in the issue together.
type Relationship struct {
	From     string `json:"from" minLength:"1" maxLength:"100" doc:"An element's name, a sketched shape's label, an activity's code or a fact's label."`
	Relation string `json:"relation" minLength:"1" maxLength:"60" doc:"Such as hits, feeds or holds up."`
	To       string `json:"to" minLength:"1" maxLength:"100"`
}

// Header shows a decision to the subcontractors that would do the work, and no other.
func (d Decision) Header() item.Header {
	companies := []string{d.Company}
	for _, option := range d.Options {
		for _, line := range option.Extras {
			companies = append(companies, line.Company)
		}
	}
	if d.Impact != nil {
		for _, share := range d.Impact.Price.Shares {
			companies = append(companies, share.Company)
		}
	}
	slices.Sort(companies)
	companies = slices.DeleteFunc(slices.Compact(companies), func(company string) bool { return company == "" })
	return item.Header{Title: d.Title, Status: string(d.Phase()), Audience: access.Audience{Companies: companies}}
}

// A Phase is how far a decision has come. It follows from what the decision holds.
type Phase string

// The phases, in order.
const (
	Investigating      Phase = "investigating"
	OptionsAvailable   Phase = "options_available"
	OptionSelected     Phase = "option_selected"
	ImpactSimulated    Phase = "impact_simulated"
	ReadyForApproval   Phase = "ready_for_approval"
	Approved           Phase = "approved"
	ChangeOrderDrafted Phase = "change_order_drafted"
	Closed             Phase = "closed"
)

var (
	// inWork are the phases in which the issue and its options can be edited.
	inWork = []Phase{Investigating, OptionsAvailable, OptionSelected, ImpactSimulated}
	// unsettled are the phases in which a decision still follows the project.
	unsettled = append(slices.Clone(inWork), ReadyForApproval, Approved)
)

// Phase returns how far the decision has come.
func (d Decision) Phase() Phase {
	switch {
	case d.Closed:
		return Closed
	case d.ChangeOrder != "":
		return ChangeOrderDrafted
	case !d.Approved.IsZero():
		return Approved
	case d.Proposal != "":
		return ReadyForApproval
	case d.Impact != nil:
		return ImpactSimulated
	case d.Selected != "":
		return OptionSelected
	case slices.ContainsFunc(d.Options, func(o Option) bool { return o.Rejection == nil }):
		return OptionsAvailable
	default:
		return Investigating
	}
}

// nextStep says who must do what for the decision to move on.
func (d Decision) nextStep() string {
	switch d.Phase() {
	case Investigating:
		return "It needs options."
	case OptionsAvailable:
		if !slices.ContainsFunc(d.Options, Option.selectable) {
			return "Its options need revision."
		}
		return "A person must select an option."
	case OptionSelected:
		return "The selected option's impact must be simulated."
	case ImpactSimulated:
		return "It must be prepared for approval."
	case ReadyForApproval:
		return "A person must approve it or send it back."
	case Approved:
		return "Its change order can be drafted."
	case ChangeOrderDrafted:
		return signingStep(d.Signing)
	default:
		return "It was closed with no change."
	}
}

// during makes an action valid in the given phases.
func during(phases ...Phase) func(*action.Call, *record) string {
	return func(_ *action.Call, d *record) string {
		if phase := d.Body.Phase(); !slices.Contains(phases, phase) {
			return "The decision is " + phrase.Code(phase) + ". " + d.Body.nextStep()
		}
		return ""
	}
}

func inPhases(src item.Source, phases ...Phase) ([]*record, error) {
	statuses := make([]string, len(phases))
	for i, phase := range phases {
		statuses[i] = string(phase)
	}
	return decisions.List(src, item.Query{Statuses: statuses})
}

// unselect takes the decision back to its options.
func (d *Decision) unselect(why string) {
	d.Selected, d.Impact, d.Setback = "", nil, why
}

func (d Decision) elementGUIDs() []string {
	var guids []string
	for _, element := range append([]Element{d.Element}, d.Against...) {
		if element.GUID != "" {
			guids = append(guids, element.GUID)
		}
	}
	return guids
}

// A Step is the result of a write: where it has left the decision.
type Step struct {
	Decision string `json:"decision"`
	Phase    Phase  `json:"phase" enum:"investigating,options_available,option_selected,impact_simulated,ready_for_approval,approved,change_order_drafted,closed"`
	Next     string `json:"next"`
}

func stepOf(d *record) Step { return Step{d.ID, d.Body.Phase(), d.Body.nextStep()} }
