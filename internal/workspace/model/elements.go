package model

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// selectedElement is the key under which a view holds the selected GUID.
const selectedElement = "element"

// An Element is one thing in a model.
type Element struct {
	GUID   string     `json:"guid"`
	Name   string     `json:"name"`
	Class  string     `json:"class"`
	Model  string     `json:"model"`
	Storey string     `json:"storey,omitempty"`
	System string     `json:"system,omitempty"`
	Box    models.Box `json:"box,omitzero"`
}

// A Mention names an element, for get_element to tell the rest.
type Mention struct {
	GUID  string `json:"guid"`
	Name  string `json:"name"`
	Class string `json:"class"`
}

// A Property is one named value of an element. Measures are in SI units.
type Property struct {
	Set   string `json:"set"`
	Name  string `json:"name"`
	Value string `json:"value"`
	Unit  string `json:"unit,omitempty"`
}

// An ElementDetail is all that is known of an element.
type ElementDetail struct {
	Element
	ModelName  string     `json:"model_name"`
	LongName   string     `json:"long_name,omitempty"`
	Tag        string     `json:"tag,omitempty"`
	Type       string     `json:"type,omitempty"`
	Material   string     `json:"material,omitempty"`
	Volume     float64    `json:"volume,omitempty" doc:"Cubic metres."`
	Heading    float64    `json:"heading" doc:"The way that it runs on plan, in degrees anticlockwise from X."`
	Unbuilt    string     `json:"unbuilt,omitempty" doc:"Why its shape could not be made."`
	Joined     []Mention  `json:"joined" doc:"Its neighbours through ports."`
	Activities []string   `json:"activities"`
	Clashes    []ClashRow `json:"clashes" doc:"Its first open and accepted clashes."`
	Properties []Property `json:"properties"`
}

type findInput struct {
	models.Selection
	Near *models.Box `json:"near,omitempty" doc:"Only elements whose boxes meet this one."`
	Window
}

// Found is a page of elements.
type Found struct {
	Total      int                `json:"total"`
	Elements   []Element          `json:"elements"`
	NotChecked []models.Unchecked `json:"not_checked,omitempty" doc:"Unbuilt elements that may be in the box too."`
}

type elementInput struct {
	Element string `json:"element,omitempty" alias:"guid,id,name" maxLength:"400" doc:"Its GUID or name. If left out, the one that your person has selected."`
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "find_elements",
		Description: "Finds elements by text, model, class, system, storey, property or place.",
		Region:      elementRegion,
	}, findElements)
	action.Define(Module, action.Spec{
		Name:        "get_element",
		Description: "Gives an element's place, properties, joined neighbours, activities and clashes. With no argument, it reads the element that your person has selected.",
		Region:      elementRegion,
	}, getElement)
	action.Define(Module, action.Spec{
		Name:        "show_element",
		Description: "Selects an element on the Models page, where the plan, the section and the 3D view all pick it out.",
		Effect:      action.Shows,
		Region:      elementRegion,
	}, showElement)
}

func describe(e models.Element) Element {
	described := Element{
		GUID:   e.GUID,
		Name:   strings.TrimSpace(e.Name),
		Class:  e.Class,
		Model:  e.Model.ID,
		System: e.System,
		Box:    models.BoxOf(e.Box),
	}
	if i := slices.IndexFunc(e.Model.Storeys, func(s building.Storey) bool { return s.GUID == e.Storey }); i >= 0 {
		described.Storey = e.Model.Storeys[i].Name
	}
	return described
}

// heading is the direction on plan in which an element's corners spread most.
func heading(e *building.Element) float64 {
	var xx, xy, yy float64
	centre := e.Box.Centre()
	for _, part := range e.Parts {
		for _, vertex := range part.Mesh.Vertices {
			p := part.Placement.Apply(vertex).Sub(centre)
			xx, xy, yy = xx+p.X*p.X, xy+p.X*p.Y, yy+p.Y*p.Y
		}
	}
	if round := math.Hypot(2*xy, xx-yy) <= 0.1*(xx+yy); round {
		return 0
	}
	degrees := math.Atan2(2*xy, xx-yy) / 2 * 180 / math.Pi
	return math.Round(degrees*10) / 10
}

func findElements(c *action.Call, in findInput) (Found, error) {
	set, err := models.Current(c)
	if err != nil {
		return Found{}, err
	}
	if err := set.Check(in.Selection); err != nil {
		return Found{}, err
	}
	var found Found
	picked := set.Select(in.Selection)
	if in.Near != nil {
		box := in.Near.Geom()
		picked = slices.DeleteFunc(picked, func(e models.Element) bool { return !e.Box.Meets(box) })
		found.NotChecked = firstUnchecked(set.UnbuiltNear(box))
	}
	found.Total = len(picked)
	for _, e := range within(in.Window, picked) {
		found.Elements = append(found.Elements, describe(e))
	}
	return found, nil
}

func firstUnchecked(all []models.Unchecked) []models.Unchecked { return all[:min(len(all), 20)] }

func (in elementInput) resolve(c *action.Call) (*models.Set, models.Element, error) {
	set, err := models.Current(c)
	if err != nil {
		return nil, models.Element{}, err
	}
	view, _, err := c.PersonView()
	if err != nil {
		return nil, models.Element{}, err
	}
	text := cmp.Or(in.Element, view.Selection[selectedElement])
	if text == "" {
		return nil, models.Element{}, refusal.New(refusal.InvalidInput, "element: say which one; your person has none selected.").
			Then("Look for it with find_elements.")
	}
	e, err := set.Element(text)
	return set, e, err
}

func getElement(c *action.Call, in elementInput) (ElementDetail, error) {
	set, e, err := in.resolve(c)
	if err != nil {
		return ElementDetail{}, err
	}
	detail := ElementDetail{
		Element:   describe(e),
		ModelName: e.Model.Name,
		LongName:  e.LongName,
		Tag:       e.Tag,
		Type:      e.Type,
		Material:  e.Material,
	}
	for _, part := range e.Parts {
		detail.Volume += part.Volume()
	}
	detail.Volume, detail.Heading = models.Round(detail.Volume), heading(e.Element)
	for _, u := range e.Model.Unchecked(func(u building.Unbuilt) bool { return u.GUID == e.GUID }) {
		detail.Unbuilt = u.Reason
	}
	for _, port := range e.Ports {
		if neighbour := e.Model.ByGUID(port.Neighbour); neighbour != nil && port.Neighbour != "" {
			detail.Joined = append(detail.Joined, Mention{neighbour.GUID, neighbour.Name, neighbour.Class})
		}
	}
	for _, property := range e.Properties {
		detail.Properties = append(detail.Properties, Property(property))
	}
	activities, err := models.ActivitiesOf(c, set)
	if err != nil {
		return detail, err
	}
	detail.Activities = activities[e.GUID]

	const mostClashes = 50
	clashes, err := models.Clashes.List(c, item.Query{Statuses: []string{models.Open, models.Accepted}})
	for _, it := range clashes {
		if (it.Body.A.GUID == e.GUID || it.Body.B.GUID == e.GUID) && len(detail.Clashes) < mostClashes {
			detail.Clashes = append(detail.Clashes, rowOf(it))
		}
	}
	return detail, err
}

func showElement(c *action.Call, in elementInput) (Element, error) {
	_, e, err := in.resolve(c)
	if err != nil {
		return Element{}, err
	}
	view, err := c.View()
	if err != nil {
		return Element{}, err
	}
	selection := map[string]string{selectedElement: e.GUID, "view": view.Selection["view"]}
	return describe(e), c.Show(action.View{Page: pageID, Selection: selection})
}
