package asset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
)

// selectionKey is where a tab keeps its selected component.
const selectionKey = "component"

// An Observation is what someone has noticed, on a component or on the whole asset.
type Observation struct {
	ID        string `json:"id"`
	Component string `json:"component,omitempty"`
	Draft
}

func (k Case) observation(id string) int {
	return slices.IndexFunc(k.Observations, func(o Observation) bool { return o.ID == id })
}

// component finds a component by its id or its name.
func (a Asset) component(text string) (upkeep.Component, error) {
	ids := make([]string, len(a.Components))
	for i, component := range a.Components {
		ids[i] = component.ID
		if component.ID == upkeep.ComponentID(text) {
			return component, nil
		}
	}
	for _, component := range a.Components {
		if strings.EqualFold(component.Name, strings.TrimSpace(text)) {
			return component, nil
		}
	}
	missing := refusal.New(refusal.NotFound, "%s has no component %.80q.", a.Tag, text)
	if len(ids) == 0 {
		return upkeep.Component{}, missing.Then("It has none on record; a person can add them in the inspector.")
	}
	return upkeep.Component{}, missing.Then("Send one of: %s.", strings.Join(ids, ", "))
}

// componentName returns the name of the component with that id, or the id if it has gone.
func (a Asset) componentName(id string) string {
	component, _ := a.component(id)
	return cmp.Or(component.Name, id)
}

func componentOf(c *action.Call, k *caseItem, text string) (upkeep.Component, error) {
	a, err := Assets.Get(c, k.Body.Asset)
	if err != nil {
		return upkeep.Component{}, err
	}
	return a.Body.component(text)
}

// selected returns the component that the caller's tab has selected. An address
// may name one that does not exist, which counts as none.
func selected(c *action.Call, k *caseItem) (upkeep.Component, bool) {
	id := c.Selected(k.Ref, selectionKey)
	if id == "" {
		return upkeep.Component{}, false
	}
	component, err := componentOf(c, k, id)
	return component, err == nil
}

func whileSelected(c *action.Call, k *caseItem) string {
	if _, ok := selected(c, k); !ok {
		return "No component is selected; select one with select_case_component."
	}
	return ""
}

func init() {
	action.On(Module, Cases, action.Spec{
		Name:        "list_case_components",
		Description: "List the components of the case's equipment, with their state, and which is selected.",
		Region:      regionDiagram,
	}, nil, listComponents)
	action.On(Module, Cases, action.Spec{
		Name:        "select_case_component",
		Description: "Select a component on the diagram, and read it. This adds read_selected_component and prepare_component_diagnostic to your tools.",
		Effect:      action.Shows,
		Region:      regionDiagram,
	}, nil, selectComponent)
	action.On(Module, Cases, action.Spec{
		Name:        "clear_case_component_selection",
		Description: "Clear the selection, which withdraws the component's two tools. Observations stay.",
		Effect:      action.Shows,
		Region:      regionDiagram,
		Trusted:     true,
	}, nil, func(c *action.Call, k *caseItem, _ action.None) (action.None, error) {
		return action.None{}, c.Select(k.Ref, selectionKey, "")
	})
	action.On(Module, Cases, action.Spec{
		Name:        "read_selected_component",
		Description: "Read the selected component: its state, part number, readings and observations.",
		Region:      regionDiagram,
	}, whileSelected, readComponent)
	action.On(Module, Cases, action.Spec{
		Name:        "prepare_component_diagnostic",
		Description: "Add an observation on the selected component, marked as prepared, for the operator to edit, keep or discard. It is new evidence, so open approvals on the case lapse.",
		Effect:      action.Adds,
		Region:      regionDiagram,
	}, func(c *action.Call, k *caseItem) string { return cmp.Or(whileOpen(c, k), whileSelected(c, k)) }, prepareDiagnostic)
	action.On(Module, Cases, action.Spec{
		Name:        "write_observation",
		Description: "Add an observation to a case, or reword one.",
		Effect:      action.Adds,
		Person:      true,
		Region:      regionDiagram,
	}, whileOpen, writeObservation)
}

// A ComponentLine is a component as a list gives it.
type ComponentLine struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Parent string `json:"parent,omitempty"`
	State  string `json:"state,omitempty"`
}

type componentList struct {
	Components []ComponentLine `json:"components"`
	Selected   string          `json:"selected,omitempty"`
}

func listComponents(c *action.Call, k *caseItem, _ action.None) (componentList, error) {
	a, err := Assets.Get(c, k.Body.Asset)
	if err != nil {
		return componentList{}, err
	}
	current, _ := selected(c, k)
	list := componentList{Selected: current.ID}
	for _, component := range a.Body.Components {
		list.Components = append(list.Components, ComponentLine{component.ID, component.Name, component.Parent, component.State})
	}
	return list, nil
}

type selectInput struct {
	Component string `json:"component" alias:"component_id" maxLength:"400" doc:"Its id, from list_case_components."`
}

func selectComponent(c *action.Call, k *caseItem, in selectInput) (componentDetail, error) {
	component, err := componentOf(c, k, in.Component)
	if err != nil {
		return componentDetail{}, err
	}
	if component.ID != in.Component {
		c.Corrected("component: read %q as %q", in.Component, component.ID)
	}
	if err := c.Select(k.Ref, selectionKey, component.ID); err != nil {
		return componentDetail{}, err
	}
	return detailOf(c, k, component)
}

type componentDetail struct {
	ComponentLine
	PartNumber   string        `json:"part_number,omitempty"`
	Feeds        []string      `json:"feeds,omitempty"`
	Readings     []string      `json:"readings"`
	Observations []Observation `json:"observations"`
}

func readComponent(c *action.Call, k *caseItem, _ action.None) (componentDetail, error) {
	component, _ := selected(c, k)
	return detailOf(c, k, component)
}

func detailOf(c *action.Call, k *caseItem, component upkeep.Component) (componentDetail, error) {
	detail := componentDetail{
		ComponentLine: ComponentLine{component.ID, component.Name, component.Parent, component.State},
		PartNumber:    component.PartNumber,
		Feeds:         component.Feeds,
	}
	for _, observation := range k.Body.Observations {
		if observation.Component == component.ID {
			detail.Observations = append(detail.Observations, observation)
		}
	}
	sensors, err := Sensors.List(c, item.Query{Parent: k.Body.Asset})
	for _, sensor := range sensors {
		if sensor.Body.Component == component.ID {
			detail.Readings = append(detail.Readings, sensor.Body.describe(c))
		}
	}
	return detail, err
}

type diagnosticInput struct {
	Observation string `json:"observation" alias:"text,diagnostic,note,observations" maxLength:"1000" doc:"What the evidence shows, and what to check."`
	Component   string `json:"component,omitempty" maxLength:"400" doc:"The one you believe is selected. The call is refused if your person has since selected another."`
}

type observed struct {
	Observation string `json:"observation"`
	Component   string `json:"component,omitempty"`
	State       string `json:"state" enum:"prepared,kept"`
}

func prepareDiagnostic(c *action.Call, k *caseItem, in diagnosticInput) (observed, error) {
	current, _ := selected(c, k)
	if in.Component != "" {
		meant, err := componentOf(c, k, in.Component)
		if err != nil {
			return observed{}, err
		}
		if meant.ID != current.ID {
			return observed{}, refusal.New(refusal.WrongPhase, "The selection is now %s, not %s.", current.ID, meant.ID).
				Then("Select %s again with select_case_component.", meant.ID)
		}
	}
	return observe(c, k, current, in.Observation)
}

func observe(c *action.Call, k *caseItem, component upkeep.Component, text string) (observed, error) {
	const mostObservations = 200
	text, err := filled("observation", text)
	if err != nil {
		return observed{}, err
	}
	if len(k.Body.Observations) >= mostObservations {
		return observed{}, refusal.New(refusal.TooLarge, "%s has %d observations, which is the most.", k.ID, mostObservations).
			Then("A person can discard those that are no longer needed.")
	}
	k.Body.Observed++
	observation := Observation{ID: fmt.Sprint("OBS-", k.Body.Observed), Component: component.ID, Draft: *draftOf(c, text)}
	k.Body.Observations = append(k.Body.Observations, observation)
	record(c, k, "%s observation %s.", wrote(c), phrase.Join(" on ", observation.ID, component.Name))
	return observed{observation.ID, component.ID, observation.State}, nil
}

type observationInput struct {
	Text        string `json:"text" maxLength:"1000"`
	Component   string `json:"component,omitempty" maxLength:"400"`
	Observation string `json:"observation,omitempty" maxLength:"40" doc:"The one to reword."`
}

func writeObservation(c *action.Call, k *caseItem, in observationInput) (_ observed, err error) {
	if in.Observation == "" {
		var component upkeep.Component
		if in.Component != "" {
			if component, err = componentOf(c, k, in.Component); err != nil {
				return observed{}, err
			}
		}
		return observe(c, k, component, in.Text)
	}
	i := k.Body.observation(in.Observation)
	if i < 0 {
		return observed{}, refusal.New(refusal.NotFound, "%s has no observation %q.", k.ID, in.Observation).
			Then("Read the case again.")
	}
	if in.Text, err = filled("text", in.Text); err != nil {
		return observed{}, err
	}
	observation := &k.Body.Observations[i]
	observation.Draft = *draftOf(c, in.Text)
	record(c, k, "Reworded observation %s.", observation.ID)
	return observed{observation.ID, observation.Component, kept}, nil
}
