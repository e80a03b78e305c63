package room

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/space"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// A SpaceLine is a space of the model that can open as a room.
type SpaceLine struct {
	GUID   string `json:"guid"`
	Name   string `json:"name"`
	Storey string `json:"storey,omitempty"`
	Plan   string `json:"plan,omitempty" doc:"The latest room plan that was made from it."`
}

type spacesInput struct {
	Query string `json:"query,omitempty" maxLength:"200" doc:"Part of a space's number, name or storey."`
	Limit int    `json:"limit,omitempty" minimum:"1" maximum:"2000" default:"12"`
}

type spacesResult struct {
	Spaces    []SpaceLine `json:"spaces"`
	More      int         `json:"more,omitempty" doc:"How many more match."`
	Shapeless int         `json:"shapeless,omitempty" doc:"How many spaces the models name but give no shape."`
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_model_spaces",
		Description: "List the spaces of the project's models. Any of them opens as a room with create_room_plan.",
		Roles:       access.Insiders,
		Pages:       []string{listPage},
	}, listSpaces)
}

func listSpaces(c *action.Call, in spacesInput) (result spacesResult, err error) {
	set, err := models.Current(c)
	if err != nil {
		return result, err
	}
	designs, err := Designs.List(c, item.Query{})
	planned := map[string]string{}
	for _, it := range designs {
		planned[it.Body.Space] = it.ID
	}
	storeys := set.Storeys()
	for _, model := range set.Models {
		for i := range model.Spaces {
			e := &model.Spaces[i]
			if len(e.Parts) == 0 {
				result.Shapeless++
				continue
			}
			// A space may start a little under its storey, at the slab.
			storey, _ := models.StoreyAt(storeys, e.Box.Min.Z+0.3)
			line := SpaceLine{e.GUID, space.Title(e), storey.Name, planned[e.GUID]}
			if e.GUID == in.Query || strings.Contains(strings.ToLower(line.Name+" "+line.Storey), strings.ToLower(strings.TrimSpace(in.Query))) {
				result.Spaces = append(result.Spaces, line)
			}
		}
	}
	slices.SortStableFunc(result.Spaces, func(a, b SpaceLine) int { return cmp.Or(cmp.Compare(a.Storey, b.Storey), cmp.Compare(a.Name, b.Name)) })
	result.More = max(0, len(result.Spaces)-in.Limit)
	result.Spaces = result.Spaces[:len(result.Spaces)-result.More]
	return result, err
}

func roomOfSpace(c *action.Call, name string) (room layout.Room, guid string, notes []string, err error) {
	set, err := models.Current(c)
	if err != nil {
		return room, "", nil, err
	}
	var meant []*building.Element
	for _, model := range set.Models {
		for i := range model.Spaces {
			e := &model.Spaces[i]
			called := func(text string) bool { return strings.EqualFold(text, strings.TrimSpace(name)) }
			known := slices.ContainsFunc(meant, func(other *building.Element) bool { return other.GUID == e.GUID })
			if !known && (e.GUID == name || called(e.Name) || called(e.LongName) || called(space.Title(e))) {
				meant = append(meant, e)
			}
		}
	}
	if len(meant) == 0 {
		return room, "", nil, refusal.New(refusal.NotFound, "space: no model has a space %.80q.", name).
			Then("Find it with list_model_spaces.")
	}
	if len(meant) > 1 {
		return room, "", nil, refusal.New(refusal.InvalidInput, "space: %q could mean %s or %s.", name, meant[0].GUID, meant[1].GUID).
			Then("Send the GUID of the one you mean; list_model_spaces gives their storeys.")
	}
	if room, notes, err = space.Room(meant[0], set.Buildings()); err != nil {
		return room, "", nil, refusal.New(refusal.InvalidInput, "%s cannot open as a room. %s", space.Title(meant[0]), err).
			Then("Start a bare room instead, and give it its outline with set_room.")
	}
	if unbuilt := set.UnbuiltNear(meant[0].Box); len(unbuilt) > 0 {
		notes = append(notes, phrase.Count(len(unbuilt), "element")+" that may be here could not be built, so a door or a column may be missing.")
	}
	return room, meant[0].GUID, notes, nil
}
