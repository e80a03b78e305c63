package decision

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/route"
)

// Options are lettered, and rejected ones keep their letters.
const maxOptions = 26

// An Option is one way out of the issue.
type Option struct {
	ID       string        `json:"id"`
	Revision int           `json:"revision"`
	Author   access.Author `json:"author"`
	Title    string        `json:"title"`
	Case
	Way
	// Extras and Steps are the author's estimates, beside what a route measures.
	Extras []cost.Line   `json:"extras,omitempty"`
	Steps  []impact.Step `json:"steps,omitempty"`

	Quotes []Quote `json:"quotes,omitempty"`
	// Authors are all who have written or revised it.
	Authors    []access.Author `json:"authors,omitempty"`
	Assessment Assessment      `json:"assessment"`
	Rejection  *Rejection      `json:"rejection,omitempty"`
}

// A Case is what an option's author says for it.
type Case struct {
	Strategy    string   `json:"strategy,omitempty" maxLength:"60" doc:"A few words, such as reroute, flatten or resequence."`
	Description string   `json:"description,omitempty" maxLength:"500"`
	Rationale   string   `json:"rationale,omitempty" maxLength:"800" doc:"Why this option, in words for the approver."`
	Assumptions []string `json:"assumptions,omitempty" maxItems:"8" doc:"What must be true, each in at most 180 characters."`
	Risks       []string `json:"risks,omitempty" maxItems:"8" doc:"What could go wrong, each in at most 180 characters."`
	Risk        string   `json:"risk,omitempty" alias:"risk_level" enum:"low,medium,high" synonyms:"moderate=medium,med=medium"`
	Confidence  *float64 `json:"confidence,omitempty" minimum:"0" maximum:"1"`
	Touches     []string `json:"touches,omitempty" enum:"structure,fire_rating,performance" maxItems:"3" doc:"What it affects that needs the engineer, beside what the checks of a route find."`
}

// A Way is an option's geometry. It is empty for a strategy that moves nothing.
type Way struct {
	Route   []route.Point  `json:"route,omitempty" alias:"points" unit:"m" maxItems:"64" doc:"The centreline's corners as [x, y, z] in metres, both ends on the run."`
	Section *route.Section `json:"section,omitempty" unit:"m" doc:"Only if the size changes."`
	Twin    []route.Point  `json:"twin,omitempty" unit:"m" maxItems:"64" doc:"The second centreline of a split."`
	Through []string       `json:"through,omitempty" maxItems:"20" doc:"GlobalIds of walls, slabs or beams to make an opening in."`
	Moves   string         `json:"moves,omitempty" maxLength:"60" doc:"GlobalId of the other service, if that moves instead."`
}

func (w Way) isEmpty() bool { return len(w.Route) == 0 && len(w.Through) == 0 }

func (w Way) proposal() route.Proposal {
	return route.Proposal{Points: w.Route, Section: w.Section, Twin: w.Twin, Through: w.Through, Element: w.Moves}
}

func wayOf(p route.Proposal) Way {
	return Way{Route: p.Points, Section: p.Section, Twin: p.Twin, Through: p.Through, Moves: p.Element}
}

// A Rejection is a person's no to an option.
type Rejection struct {
	By     access.Author `json:"by"`
	At     time.Time     `json:"at"`
	Ground string        `json:"ground" enum:"too_risky,too_expensive,schedule_exposure,field_constraint,needs_engineering_review,other"`
	Reason string        `json:"reason,omitempty"`
}

func (r Rejection) words() string {
	if r.Ground == "other" {
		return cmp.Or(r.Reason, "no reason given")
	}
	return strings.TrimSuffix(phrase.Code(r.Ground)+": "+r.Reason, ": ")
}

func (o Option) selectable() bool { return o.Rejection == nil && o.Assessment.Problem == "" }

func (o Option) label() string { return fmt.Sprintf("Option %s (%s)", o.ID, o.Title) }

func (d Decision) statusOf(o Option) string {
	switch {
	case o.Rejection != nil:
		return "rejected"
	case o.Assessment.Problem != "":
		return "needs_revision"
	case o.ID == d.Selected:
		return "selected"
	case o.Revision > 1:
		return "revised"
	default:
		return "available"
	}
}

// option returns the option with that letter, in either case.
func (d *Decision) option(id string) (*Option, error) {
	var ids []string
	for i := range d.Options {
		if strings.EqualFold(d.Options[i].ID, strings.TrimSpace(id)) {
			return &d.Options[i], nil
		}
		ids = append(ids, d.Options[i].ID)
	}
	missing := refusal.New(refusal.NotFound, "There is no option %.100q.", id)
	if len(ids) == 0 {
		return nil, missing.Then("The decision has no options yet.")
	}
	return nil, missing.Then("The options are %s.", strings.Join(ids, ", "))
}

// optionMeant also takes "Option A", or a title that only one option has.
func (d *Decision) optionMeant(c *action.Call, text string) (*Option, error) {
	var meant []string
	for _, o := range d.Options {
		if strings.EqualFold(o.Title, text) || strings.EqualFold("option "+o.ID, text) {
			meant = append(meant, o.ID)
		}
	}
	exact, missing := d.option(text)
	switch {
	case missing == nil || len(meant) == 0:
		return exact, missing
	case len(meant) > 1:
		return nil, refusal.New(refusal.InvalidInput, "option: %q could mean %s or %s.", text, meant[0], meant[1])
	}
	c.Corrected("option: read %q as %q", text, meant[0])
	return d.option(meant[0])
}

// selected returns the selected option, or nil.
func (d *Decision) selected() *Option {
	option, _ := d.option(d.Selected) // it fails only when none is selected
	return option
}
