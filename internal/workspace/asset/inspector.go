package asset

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/site/changes"
)

func init() {
	action.On(Module, Assets, action.Spec{
		Name: "read_asset_context",
		Description: "Read the asset: its specification, components, location, warranty, latest readings, cases, maintenance, " +
			"the decisions that changed it, and the inspection note's draft beside the last one saved.",
	}, nil, readAsset)
	action.On(Module, Assets, action.Spec{
		Name:        "get_asset_page",
		Description: "Give all that the inspector shows.",
		Unlisted:    true,
	}, nil, getAssetPage)
}

type assetPageData struct {
	ID string `json:"id"`
	Asset
	Cover      []cover         `json:"cover"`
	Place      *place          `json:"place,omitempty"`
	Cases      []caseLine      `json:"cases"`
	Orders     []orderLine     `json:"orders"`
	Tasks      []taskLine      `json:"tasks"`
	Isolations []isolationView `json:"isolations" doc:"Those not yet restored."`
	Decisions  []changes.Entry `json:"decisions"`
	Inspection inspection      `json:"inspection"`
	Notes      []savedNote     `json:"notes"`
}

type cover struct {
	upkeep.Warranty
	Standing string `json:"standing" enum:"in_force,expired,not_started,unknown"`
}

func getAssetPage(c *action.Call, a *assetItem, _ action.None) (assetPageData, error) {
	page := assetPageData{ID: a.ID, Asset: a.Body}
	own := item.Query{Parent: a.ID, NewestFirst: true}
	cases, casesErr := Cases.List(c, own)
	orders, ordersErr := Orders.List(c, own)
	tasks, tasksErr := Tasks.List(c, item.Query{Parent: a.ID})
	jobs, jobsErr := outstandingJobs(c)
	notes, notesErr := Notes.List(c, own)
	isolations, isolationsErr := activeIsolations(c, a.ID)
	state, stateErr := inspectionOf(c, a)
	if err := cmp.Or(casesErr, ordersErr, tasksErr, jobsErr, notesErr, isolationsErr, stateErr, page.locate(c)); err != nil {
		return page, err
	}
	page.Inspection = state
	for _, warranty := range a.Body.Warranties {
		page.Cover = append(page.Cover, cover{warranty, warranty.On(today(c))})
	}
	for _, k := range cases {
		page.Cases = append(page.Cases, caseLineOf(c, k, a.Body.Tag))
	}
	slices.SortStableFunc(page.Cases, caseLine.compare)
	for _, order := range orders {
		page.Orders = append(page.Orders, orderLineOf(c, order, a.Body.Tag))
	}
	for _, task := range tasks {
		page.Tasks = append(page.Tasks, taskLineOf(c, task, a.Body, jobs))
	}
	for _, note := range notes {
		page.Notes = append(page.Notes, savedNoteOf(note))
	}
	for _, isolation := range isolations {
		page.Isolations = append(page.Isolations, isolationViewOf(isolation))
	}
	return page, nil
}

type assetContext struct {
	Asset string `json:"asset"`
	upkeep.Nameplate
	Retired       bool       `json:"retired,omitempty"`
	Warranty      string     `json:"warranty"`
	Specification []string   `json:"specification,omitempty"`
	Components    []string   `json:"components,omitempty"`
	Readings      []string   `json:"readings,omitempty"`
	Isolations    []string   `json:"isolations,omitempty"`
	Cases         []string   `json:"cases,omitempty"`
	Orders        []string   `json:"work_orders,omitempty" doc:"Those outstanding."`
	Maintenance   []string   `json:"maintenance,omitempty"`
	Decisions     []string   `json:"decisions,omitempty"`
	Inspection    inspection `json:"inspection"`
	Notes         []string   `json:"notes,omitempty" doc:"With detail, every saved note."`
	LeftOut       string     `json:"left_out,omitempty"`
}

func readAsset(c *action.Call, a *assetItem, in readInput) (assetContext, error) {
	page, pageErr := getAssetPage(c, a, action.None{})
	readings, readingsErr := describeSensors(c, a.ID)
	isolations, isolationsErr := activeIsolations(c, a.ID)
	if err := cmp.Or(pageErr, readingsErr, isolationsErr); err != nil {
		return assetContext{}, err
	}
	result := assetContext{
		Asset: a.ID, Nameplate: page.Nameplate, Retired: page.Retired, Warranty: a.Body.warrantyOn(today(c)),
		Readings: readings, Inspection: page.Inspection,
	}
	for _, attribute := range page.Specification {
		result.Specification = append(result.Specification, attribute.Name+": "+attribute.Value)
	}
	for _, component := range page.Components {
		result.Components = append(result.Components, phrase.Join(": ", component.ID, component.State))
	}
	for _, isolation := range isolations {
		result.Isolations = append(result.Isolations, describeIsolation(isolation))
	}
	for _, k := range page.Cases {
		result.Cases = append(result.Cases, phrase.Join(" ", fmt.Sprintf("%s, %s: %s.", k.ID, k.Status, k.Title), k.Resolution))
	}
	for _, order := range page.Orders {
		if in.Detail || slices.Contains(outstandingStates, order.Status) {
			result.Orders = append(result.Orders, order.describe())
		}
	}
	for _, task := range page.Tasks {
		if !task.Paused && !task.retired {
			result.Maintenance = append(result.Maintenance, fmt.Sprintf("%s, every %s, next %s", task.Task, task.Every, task.Next))
		}
	}
	for _, decision := range page.Decisions {
		result.Decisions = append(result.Decisions, phrase.Join(": ", decision.ID+", "+decision.Phase, decision.Title, decision.Outcome))
	}
	if !in.Detail {
		result.shorten()
		return result, nil
	}
	for _, note := range page.Notes {
		result.Notes = append(result.Notes, fmt.Sprintf("%s, %s: %s", onSite(c, note.At), note.By, note.Text))
	}
	return result, nil
}

func (r *assetContext) shorten() {
	const usual = 10
	for _, list := range []*[]string{&r.Specification, &r.Components, &r.Readings, &r.Cases, &r.Orders, &r.Maintenance} {
		if len(*list) > usual {
			*list, r.LeftOut = (*list)[:usual], fmt.Sprintf("Lists stop at %d; ask for detail to get the rest.", usual)
		}
	}
}
