package decision

import (
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_decisions",
		Description: "List the project's decisions, newest first, with the phase of each and what it waits for.",
	}, list)
	action.On(Module, decisions, action.Spec{
		Name:        "get_decision_context",
		Description: "Read a decision: the issue, the run and what it hits, its activities, each option's status, cost and delay, and who must do what next. Read it first, and again after your person acts.",
	}, nil, getContext)
	action.On(Module, decisions, action.Spec{
		Name:        "get_resolution_option",
		Description: "Read one option: its case, route, checks, cost and effect on the schedule.",
		Region:      optionsRegion,
	}, whileOptions, getOption)
}

type listInput struct {
	Phase []string `json:"phase,omitempty" alias:"status" enum:"investigating,options_available,option_selected,impact_simulated,ready_for_approval,approved,change_order_drafted,closed"`
	item.Paging
}

// An Entry is a decision in a list.
type Entry struct {
	Step
	Title   string    `json:"title"`
	Storey  string    `json:"storey,omitempty"`
	Found   string    `json:"found"`
	Options int       `json:"options"`
	Updated time.Time `json:"updated"`
	Figures
}

type listResult struct {
	Decisions  []Entry `json:"decisions"`
	NextCursor string  `json:"next_cursor,omitempty"`
}

func list(c *action.Call, in listInput) (listResult, error) {
	page, next, err := decisions.Page(c, item.Query{Statuses: in.Phase, NewestFirst: true}, in.Paging)
	result := listResult{NextCursor: next}
	for _, d := range page {
		entry := Entry{Step: stepOf(d), Title: d.Body.Title, Storey: d.Body.Storey, Found: d.Body.Found, Options: len(d.Body.Options), Updated: d.Updated}
		if chosen, ok := d.Body.chosen(); ok {
			entry.Figures = figuresOf(c, chosen)
		}
		result.Decisions = append(result.Decisions, entry)
	}
	return result, err
}

// chosen returns the consequences of the selected option, with its mitigation.
func (d Decision) chosen() (Consequences, bool) {
	switch selected := d.selected(); {
	case d.Impact != nil:
		return d.Impact.Consequences, true
	case selected != nil:
		return selected.Assessment.Consequences, true
	default:
		return Consequences{}, false
	}
}

// An OptionSummary is an option in one line.
type OptionSummary struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Status string `json:"status" enum:"available,needs_revision,revised,selected,rejected"`
	Figures
	// Why is the reason that it needs revision, or was rejected.
	Why string `json:"why,omitempty"`
}

func (d Decision) summaryOf(c *action.Call, o Option) OptionSummary {
	summary := OptionSummary{o.ID, o.Title, d.statusOf(o), figuresOf(c, o.Assessment.Consequences), o.Assessment.Problem}
	if o.Rejection != nil {
		summary.Why = o.Rejection.words()
	}
	return summary
}

// An OptionView is all of an option that the caller may see.
type OptionView struct {
	ID       string        `json:"id"`
	Title    string        `json:"title"`
	Status   string        `json:"status" enum:"available,needs_revision,revised,selected,rejected"`
	Revision int           `json:"revision"`
	Author   access.Author `json:"author"`
	Case
	Way
	Problem   string     `json:"problem,omitempty"`
	Rejection *Rejection `json:"rejection,omitempty"`
	Judgement
	Extras []cost.Line `json:"extras,omitempty" doc:"Its author's estimate, also where a quote has taken its place in the price."`
}

func (d Decision) viewOf(c *action.Call, o Option, full bool) OptionView {
	view := OptionView{
		ID:        o.ID,
		Title:     o.Title,
		Status:    d.statusOf(o),
		Revision:  o.Revision,
		Author:    o.Author,
		Case:      o.Case,
		Way:       o.Way,
		Problem:   o.Assessment.Problem,
		Rejection: o.Rejection,
		Judgement: judgementOf(c, o, full),
	}
	if full && contracts.KeepsBooks(c.Actor) {
		view.Extras = o.Extras
	}
	return view
}

func whileOptions(_ *action.Call, d *record) string {
	if len(d.Body.Options) == 0 {
		return "The decision has no options yet."
	}
	return ""
}

type optionInput struct {
	Option string `json:"option" maxLength:"100" doc:"Its letter."`
	Detail
}

func getOption(c *action.Call, d *record, in optionInput) (OptionView, error) {
	option, err := d.Body.optionMeant(c, in.Option)
	if err != nil {
		return OptionView{}, err
	}
	return d.Body.viewOf(c, *option, in.full()), nil
}

// A Context is a decision in brief.
type Context struct {
	Step
	Title      string          `json:"title"`
	Brief      string          `json:"brief,omitempty"`
	Storey     string          `json:"storey,omitempty"`
	Point      *route.Point    `json:"point,omitempty" doc:"Where the clash is."`
	Run        *RunView        `json:"run,omitempty"`
	Against    []string        `json:"against,omitempty"`
	Activities []Activity      `json:"activities"`
	Holds      []string        `json:"holds,omitempty" doc:"The work packages that cannot be released until it is settled."`
	Facts      []Fact          `json:"facts,omitempty"`
	Options    []OptionSummary `json:"options"`
	// Constraints counts them; get_user_constraints reads them.
	Constraints int      `json:"constraints"`
	Impact      *Outlook `json:"impact,omitempty"`
	Setback     string   `json:"setback,omitempty" doc:"Why it last went back a phase, or was closed."`
	Proposal    string   `json:"proposal,omitempty"`
	ChangeOrder string   `json:"change_order,omitempty"`

	Built   *route.Confirmation `json:"built,omitempty" doc:"Whether the latest models show the change."`
	Similar []Precedent         `json:"similar,omitempty" doc:"While it has no options: the past decision most like it."`
	Full    *Board              `json:"full,omitempty"`
}

// A RunView is the duct, pipe or tray that would move.
type RunView struct {
	Name    string         `json:"name"`
	Service string         `json:"service,omitempty"`
	Section *route.Section `json:"section,omitempty"`
	Points  []route.Point  `json:"points,omitempty" doc:"Its centreline today."`
	Problem string         `json:"problem,omitempty" doc:"Why no route can be checked for it."`
}

func getContext(c *action.Call, d *record, in Detail) (Context, error) {
	body := d.Body
	context := Context{
		Step:        stepOf(d),
		Title:       body.Title,
		Brief:       body.Brief,
		Storey:      body.Storey,
		Point:       body.Point,
		Facts:       body.Facts,
		Constraints: len(body.Constraints),
		Setback:     body.Setback,
		Proposal:    body.Proposal,
		ChangeOrder: body.ChangeOrder,
		Built:       body.Built,
	}
	for _, element := range body.Against {
		context.Against = append(context.Against, element.Name)
	}
	for _, option := range body.Options {
		context.Options = append(context.Options, body.summaryOf(c, option))
	}
	if body.Impact != nil {
		context.Impact = new(outlookOf(c, body.Impact.Consequences, in.full()))
	}
	var err error
	if context.Activities, err = activitiesOf(c, body.Activities); err != nil {
		return context, err
	}
	if slices.Contains(unsettled, body.Phase()) {
		if context.Holds, err = packagesOn(c, body.Activities); err != nil {
			return context, err
		}
	}
	if len(body.Options) == 0 && !in.full() {
		past, err := similarTo(c, d, 1)
		if context.Similar = past.Decisions; err != nil {
			return context, err
		}
	}
	if context.Run, err = runOf(c, d); err != nil || !in.full() {
		return context, err
	}
	context.Full, err = boardOf(c, d)
	return context, err
}

func runOf(c *action.Call, d *record) (*RunView, error) {
	if d.Body.Element.GUID == "" {
		return nil, nil //nolint:nilnil // a decision need not have a run
	}
	g, err := survey(c, d)
	if err != nil {
		return nil, err
	}
	if g.noScene != nil {
		return &RunView{Name: d.Body.Element.Name, Problem: g.noScene.Message}, nil //nolint:nilerr // the reason is the answer
	}
	run := g.scene.Run
	view := &RunView{Name: d.Body.Element.Name, Service: string(run.Service), Section: &run.Section}
	for _, point := range run.Points {
		view.Points = append(view.Points, point.Rounded())
	}
	return view, nil
}
