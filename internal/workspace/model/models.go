package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Summary is a model at its latest revision.
type Summary struct {
	ID        string           `json:"id"`
	Version   int              `json:"version"`
	Name      string           `json:"name"`
	Trade     string           `json:"trade"`
	Company   string           `json:"company,omitempty"`
	Archived  bool             `json:"archived,omitempty"`
	Revision  int              `json:"revision"`
	Elements  int              `json:"elements"`
	Unbuilt   int              `json:"unbuilt,omitempty" doc:"Elements whose shape could not be made."`
	Placement models.Placement `json:"placement,omitzero"`
	Stray     *Stray           `json:"stray,omitempty" doc:"Set if it overlaps no other model."`
}

// A Storey is a level of the project.
type Storey struct {
	Name      string  `json:"name"`
	Elevation float64 `json:"elevation"`
	Elements  int     `json:"elements"`
}

// A Listing is the project's models.
type Listing struct {
	Models  []Summary  `json:"models"`
	Storeys []Storey   `json:"storeys"`
	Box     models.Box `json:"box"`
	Stamp   string     `json:"stamp" doc:"Changes whenever the geometry does."`
}

// A Detail is all about one model.
type Detail struct {
	Summary
	Revisions  []models.Revision  `json:"revisions" doc:"The latest first."`
	Box        models.Box         `json:"box"`
	NotChecked []models.Unchecked `json:"not_checked" doc:"The unbuilt elements, a page at a time."`
	Warnings   []string           `json:"warnings"`
	Companies  []store.Company    `json:"companies" doc:"Those that could own it."`
}

type updateInput struct {
	Labels
	Offset   *models.Vec `json:"offset,omitempty" doc:"Added to the file's coordinates, in metres."`
	Turn     *float64    `json:"turn,omitempty" minimum:"-360" maximum:"360" doc:"Degrees anticlockwise about the file's origin, before the offset."`
	Archived *bool       `json:"archived,omitempty" doc:"An archived model is in no drawing and no test."`
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_models",
		Description: "Lists the project's models with their trades and revisions, and the storeys. Coordinates are metres, with Z up.",
		Region:      modelRegion,
	}, listModels)
	action.On(Module, models.Models, action.Spec{
		Name:        "get_model",
		Description: "Gives a model's revisions and warnings, and the elements that could not be built.",
		Region:      modelRegion,
	}, nil, getModel)
	action.On(Module, models.Models, action.Spec{
		Name:        "update_model",
		Description: "Renames a model, sets its trade or owner, moves it by an offset, or archives or restores it. Its clashes follow; if it has any, your person is asked before a move or an archiving.",
		Effect:      action.Edits,
		Asks:        true,
		Region:      modelRegion,
	}, nil, updateModel)
}

func summarise(set *models.Set, it *item.Item[models.Model]) Summary {
	m, latest := it.Body, it.Body.Latest()
	summary := Summary{
		ID: it.ID, Version: it.Version, Name: m.Name, Trade: m.Trade, Company: m.Company, Archived: m.Archived,
		Revision: latest.Number, Elements: latest.Elements, Unbuilt: latest.Unbuilt, Placement: m.Placement,
	}
	if loaded := set.Model(it.ID); loaded != nil {
		summary.Stray = strayOf(set, loaded)
	}
	return summary
}

func listModels(c *action.Call, _ action.None) (Listing, error) {
	set, err := models.Current(c)
	if err != nil {
		return Listing{}, err
	}
	items, err := models.Models.List(c, item.Query{})
	listing := Listing{Stamp: set.Stamp(), Box: models.BoxOf(set.Box())}
	for _, it := range items {
		listing.Models = append(listing.Models, summarise(set, it))
	}
	storeys := set.Storeys()
	population := map[string]int{}
	for _, m := range set.Models {
		for i := range m.Elements {
			if e := &m.Elements[i]; !e.Box.IsEmpty() {
				storey, _ := models.StoreyAt(storeys, e.Box.Centre().Z)
				population[storey.Name]++
			}
		}
	}
	for _, storey := range storeys {
		listing.Storeys = append(listing.Storeys, Storey{storey.Name, models.Round(float64(storey.Elevation)), population[storey.Name]})
	}
	return listing, err
}

func getModel(c *action.Call, it *item.Item[models.Model], window Window) (Detail, error) {
	set, err := models.Current(c)
	if err != nil {
		return Detail{}, err
	}
	detail := Detail{Summary: summarise(set, it), Revisions: slices.Clone(it.Body.Revisions)}
	slices.Reverse(detail.Revisions)
	if m := set.Model(it.ID); m != nil {
		detail.Box, detail.Warnings = models.BoxOf(m.Box()), warningsOf(set, m)
		detail.NotChecked = within(window, m.Unchecked(func(building.Unbuilt) bool { return true }))
	}
	detail.Companies, err = c.Companies()
	return detail, err
}

func updateModel(c *action.Call, it *item.Item[models.Model], in updateInput) (Imported, error) {
	before, m := it.Body, &it.Body
	if err := in.apply(c, m); err != nil {
		return Imported{}, err
	}
	if in.Offset != nil {
		m.Placement.Offset = *in.Offset
	}
	if in.Turn != nil {
		m.Placement.Turn = *in.Turn
	}
	if in.Archived != nil {
		m.Archived = *in.Archived
	}
	why := relabelled(it)
	var err error
	switch {
	case m.Archived && !before.Archived:
		why.text = m.Name + " was archived"
		err = mayUnsettle(c, it.ID, "Archive "+m.Name+"?")
	case before.Archived && !m.Archived:
		why.text = m.Name + " was restored"
	case m.Placement != before.Placement:
		why.text = m.Name + " was moved"
		err = mayUnsettle(c, it.ID, "Move "+m.Name+"?")
	case m.Trade != before.Trade:
		err = mayLeaveTrade(c, it, before.Trade)
	}
	if err != nil {
		return Imported{}, err
	}
	m.Placement.ByMap = m.Placement.ByMap && m.Placement == before.Placement
	it.Save()
	return land(c, it, why)
}

// mayLeaveTrade asks before a model leaves a trade by which a test picks it.
func mayLeaveTrade(c *action.Call, it *item.Item[models.Model], trade string) error {
	tests, err := clashTests.List(c, item.Query{Statuses: []string{statusInUse}})
	for _, test := range tests {
		picked := slices.Concat(test.Body.A.Models, test.Body.B.Models)
		if slices.ContainsFunc(picked, func(text string) bool { return strings.EqualFold(text, trade) }) {
			return mayUnsettle(c, it.ID, fmt.Sprintf("Change the trade of %s to %s?", it.Body.Name, it.Body.Trade))
		}
	}
	return err
}

// mayUnsettle asks before a model with clashes is moved or taken out of a test.
// Neither mends anything, so neither may be an agent's way of clearing the list.
func mayUnsettle(c *action.Call, model, question string) error {
	clashes, err := models.Clashes.List(c, item.Query{Statuses: []string{models.Open, models.Accepted}})
	clashes = slices.DeleteFunc(clashes, func(it *item.Item[models.Clash]) bool {
		return it.Body.A.Model != model && it.Body.B.Model != model
	})
	if len(clashes) == 0 {
		return err
	}
	loss := fmt.Sprintf("Its open and accepted clashes, %d in all, may leave the list though nothing was mended", len(clashes))
	return ask.Permit(c, ask.Question{Text: question, Loses: []string{loss}})
}
