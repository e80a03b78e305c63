package decision

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/engine/route/check"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

func init() {
	action.On(Module, decisions, action.Spec{
		Name: "suggest_routes",
		Description: "Have the server search for really different legal ways out: under, over, either side, flatter, split, or an opening. " +
			"Each is checked against the models and the person's constraints, priced and scheduled. " +
			"Give a route's id as an option's suggestion. check_route measures its clearances. Saves nothing.",
		Region: planRegion,
	}, whileRoutable, suggest)
	action.On(Module, decisions, action.Spec{
		Name:        "check_route",
		Description: "Check, price and schedule a route of your own without saving it. A failing one comes back with the nearest route that passes.",
		Region:      planRegion,
	}, whileRoutable, checkRoute)
	action.Define(Module, action.Spec{
		Name:        "suggest_group_routes",
		Description: "For a group of clashes, find one way out for each service that must move, such that the routes also clear each other. Saves nothing: open a decision for each, and pass its route into an option.",
		Region:      planRegion,
		Pages:       []string{pageID, "models"},
	}, suggestGroup)
}

func whileRoutable(c *action.Call, d *record) string {
	if d.Body.Element.GUID == "" {
		return "The decision names no duct, pipe or tray."
	}
	return during(inWork...)(c, d)
}

// A Suggestion is a legal way that the server found.
type Suggestion struct {
	ID      string         `json:"id,omitempty"`
	Title   string         `json:"title"`
	Points  []route.Point  `json:"points,omitempty"`
	Section *route.Section `json:"section,omitempty"`
	Twin    []route.Point  `json:"twin,omitempty"`
	Through []string       `json:"through,omitempty"`
	Moves   string         `json:"moves,omitempty"`

	Figures
	AddedLoss float64  `json:"added_loss_pa,omitempty"`
	Warnings  []string `json:"warnings,omitempty" doc:"The rules that warn; check_route gives their words."`
	SignOff   bool     `json:"needs_engineer,omitempty"`
}

func suggestionOf(found route.Option) Suggestion {
	p, report := found.Proposal, found.Report
	s := Suggestion{Title: titleOf(p, ""), Points: p.Points, Section: p.Section, Twin: p.Twin, Through: p.Through, Moves: p.Element, SignOff: report.SignOff}
	if report.Air != nil {
		s.AddedLoss = report.Air.AddedLoss
	}
	s.Warnings = rulesWith(report, check.Warn)
	return s
}

type suggestInput struct {
	Limit int `json:"limit,omitempty" minimum:"1" maximum:"20" default:"3" doc:"The best come first."`
}

type suggestResult struct {
	Routes   []Suggestion   `json:"routes"`
	Currency string         `json:"currency"`
	More     int            `json:"more,omitempty" doc:"How many more a higher limit would give."`
	RuledOut []string       `json:"ruled_out,omitempty"`
	Blocked  *route.Blocked `json:"blocked,omitempty" doc:"If none was found: what is in the way, and the least that would open one."`
	Searched string         `json:"searched"`
}

func suggest(c *action.Call, d *record, in suggestInput) (suggestResult, error) {
	g, err := survey(c, d)
	if err != nil {
		return suggestResult{}, err
	}
	if g.noScene != nil {
		return suggestResult{}, g.noScene
	}
	found := route.Suggest(g.scene)
	result := suggestResult{
		More:     max(0, len(found.Options)-in.Limit),
		Currency: c.Project.Currency,
		Blocked:  found.Blocked,
		Searched: fmt.Sprintf("%d placements within %g m of the run; other routes may exist.", found.Search.Placements, found.Search.Reach),
	}
	for _, option := range found.Options[:len(found.Options)-result.More] {
		consequences, err := g.consequences(Option{}, &option.Report, nil)
		if err != nil {
			return result, err
		}
		suggestion := suggestionOf(option)
		suggestion.ID, suggestion.Figures = suggestionID(option.Proposal), figuresOf(c, consequences)
		result.Routes = append(result.Routes, suggestion)
	}
	for _, option := range found.RuledOut {
		result.RuledOut = append(result.RuledOut, option.Proposal.Title+": "+option.Report.Failures()[0].Message)
	}
	return result, nil
}

// suggestionID names a way by its geometry, so that nothing need be stored, and
// an id can never come to mean another route.
func suggestionID(p route.Proposal) string { return digest.Of(wayOf(p))[:6] }

// takeSuggestions searches again, and gives each content the way that it names.
func takeSuggestions(c *action.Call, d *record, contents ...*Content) error {
	contents = slices.DeleteFunc(contents, func(content *Content) bool { return content.Suggestion == "" })
	if len(contents) == 0 {
		return nil
	}
	g, err := survey(c, d)
	if err != nil {
		return err
	}
	if g.noScene != nil {
		return g.noScene
	}
	found := route.Suggest(g.scene).Options
	for _, content := range contents {
		i := slices.IndexFunc(found, func(o route.Option) bool { return suggestionID(o.Proposal) == content.Suggestion })
		switch {
		case !content.isEmpty():
			return refusal.New(refusal.InvalidInput, "Give an option a suggestion or a route, and not both.")
		case i < 0:
			return refusal.New(refusal.NotFound, "suggestion: the search does not give %q, or no longer does.", content.Suggestion).Then("Call suggest_routes again.")
		}
		content.Way, content.Suggestion = wayOf(found[i].Proposal), ""
	}
	return nil
}

type checkInput struct {
	Way
	Detail
}

type checkResult struct {
	Judgement
	Nearest *Way `json:"nearest,omitempty" doc:"If it fails: the nearest way that passes."`
}

func checkRoute(c *action.Call, d *record, in checkInput) (checkResult, error) {
	g, err := survey(c, d)
	if err != nil {
		return checkResult{}, err
	}
	assessment := Assessment{}
	if assessment.Report, err = g.check(in.Way); err != nil {
		return checkResult{}, err
	}
	if assessment.Consequences, err = g.consequences(Option{}, assessment.Report, nil); err != nil {
		return checkResult{}, err
	}
	result := checkResult{Judgement: judgementOf(c, Option{Way: in.Way, Assessment: assessment}, in.full())}
	if !assessment.Report.Legal() {
		if repaired, ok := route.Repair(g.scene, in.proposal()); ok {
			result.Nearest = new(wayOf(repaired.Proposal))
		}
	}
	return result, nil
}

type groupInput struct {
	Clashes []string `json:"clashes" minItems:"1" maxItems:"40" doc:"Their ids, from list_clashes."`
}

// A GroupRoute is what a group's plan does about one element.
type GroupRoute struct {
	Element string      `json:"element"`
	Clashes []string    `json:"clashes"`
	Route   *Suggestion `json:"route,omitempty"`
	Problem string      `json:"problem,omitempty"`
}

type groupResult struct {
	Routes []GroupRoute `json:"routes"`
}

func suggestGroup(c *action.Call, in groupInput) (groupResult, error) {
	pairs := make([]route.Clash, len(in.Clashes))
	ids := map[route.Clash]string{}
	for i, id := range in.Clashes {
		hit, err := models.Clashes.Resolve(c, id)
		if err != nil {
			return groupResult{}, err
		}
		pairs[i] = route.Clash{A: hit.Body.A.GUID, B: hit.Body.B.GUID}
		ids[pairs[i]] = hit.ID
	}
	set, err := models.Current(c)
	if err != nil {
		return groupResult{}, err
	}
	if len(set.Models) == 0 {
		return groupResult{}, refusal.New(refusal.PreconditionFailed, "The project has no model in use.")
	}
	approved, err := approvedRoutes(c.Unscoped(), "")
	if err != nil {
		return groupResult{}, err
	}
	var result groupResult
	for _, resolution := range route.SuggestGroup(siteOf(set), pairs, route.Conditions{Approved: approved}) {
		entry := GroupRoute{Element: resolution.Element, Problem: resolution.Problem}
		if element, ok := set.ByGUID(resolution.Element); ok {
			entry.Element = element.Label()
		}
		for _, other := range resolution.Against {
			entry.Clashes = append(entry.Clashes, cmp.Or(ids[route.Clash{A: resolution.Element, B: other}], ids[route.Clash{A: other, B: resolution.Element}]))
		}
		if resolution.Option != nil {
			entry.Route = new(suggestionOf(*resolution.Option))
		}
		result.Routes = append(result.Routes, entry)
	}
	return result, nil
}
