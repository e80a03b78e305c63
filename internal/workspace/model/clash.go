package model

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// judges may accept a clash, and take that back.
var judges = []access.Role{access.Manager, access.Engineer, access.Superintendent}

// surroundings is how far around a clash its neighbours are looked for, in metres.
const surroundings = 1.0

// A ClashDetail is all about one clash.
type ClashDetail struct {
	ClashRow
	Mode       clash.Mode         `json:"mode" enum:"hard,clearance,duplicate"`
	Box        models.Box         `json:"box" doc:"Holds the overlap."`
	A          Element            `json:"a"`
	B          Element            `json:"b"`
	Heading    float64            `json:"heading" doc:"The way that a runs on plan, in degrees anticlockwise from X."`
	Note       string             `json:"note,omitempty"`
	Acceptance *models.Acceptance `json:"acceptance,omitempty"`
	Tests      []string           `json:"tests"`
	Urgency    *Urgency           `json:"urgency,omitempty"`
	Nearby     []Mention          `json:"nearby" doc:"The first other elements within a metre."`
	NotChecked []models.Unchecked `json:"not_checked" doc:"Elements that may be near it, and could not be built."`
}

// Seen names a clash as a person saw it.
type Seen struct {
	Clash   string `json:"clash" maxLength:"100"`
	Version int    `json:"version"`
}

type acceptInput struct {
	Reason string `json:"reason" minLength:"1" maxLength:"1000"`
	Also   []Seen `json:"also,omitempty" maxItems:"10000" doc:"Further clashes to accept for the same reason."`
}

func init() {
	action.On(Module, models.Clashes, action.Spec{
		Name:        "get_clash",
		Description: "Gives a clash's two elements, its depth and place, its status, what lies near it, and what could not be checked there.",
	}, nil, getClash)
	action.On(Module, models.Clashes, action.Spec{
		Name:        "accept_clash",
		Description: "Lets a clash stay as it is, for a reason. It reopens if either element changes.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       judges,
	}, only(models.Open), acceptClash)
	action.On(Module, models.Clashes, action.Spec{
		Name:        "reopen_clash",
		Description: "Takes back the acceptance of a clash.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       judges,
	}, only(models.Accepted), reopenClash)
}

func only(status string) func(*action.Call, *item.Item[models.Clash]) string {
	return func(_ *action.Call, it *item.Item[models.Clash]) string {
		if it.Body.Status != status {
			return it.ID + " is " + it.Body.Status + "."
		}
		return ""
	}
}

// describeParty falls back on the clash's own record of an element that is gone.
func describeParty(set *models.Set, party models.Party) Element {
	if m := set.Model(party.Model); m != nil && m.ByGUID(party.GUID) != nil {
		return describe(models.Element{Element: m.ByGUID(party.GUID), Model: m})
	}
	return Element{GUID: party.GUID, Name: party.Name, Class: party.Class, Model: party.Model, System: party.System}
}

func getClash(c *action.Call, it *item.Item[models.Clash], _ action.None) (ClashDetail, error) {
	const mostNearby = 8
	set, err := models.Current(c)
	if err != nil {
		return ClashDetail{}, err
	}
	urgencies, err := urgencyByElement(c, set)
	body, around := it.Body, it.Body.Box.Geom().Grow(surroundings)
	detail := ClashDetail{
		ClashRow: rowOf(it), Mode: body.Mode, Box: body.Box, A: describeParty(set, body.A), B: describeParty(set, body.B),
		Note: body.Note, Acceptance: body.Acceptance, Tests: body.Tests, Urgency: urgencies.of(body),
		NotChecked: firstUnchecked(set.UnbuiltNear(around)),
	}
	if a, ok := set.ByGUID(body.A.GUID); ok {
		detail.Heading = heading(a.Element)
	}
	near := slices.DeleteFunc(set.Near(around), func(e models.Element) bool { return e.GUID == body.A.GUID || e.GUID == body.B.GUID })
	for _, e := range near[:min(len(near), mostNearby)] {
		detail.Nearby = append(detail.Nearby, Mention{e.GUID, e.Name, e.Class})
	}
	return detail, err
}

func acceptClash(c *action.Call, it *item.Item[models.Clash], in acceptInput) (ClashRow, error) {
	reason := strings.TrimSpace(in.Reason)
	if reason == "" {
		return ClashRow{}, refusal.New(refusal.InvalidInput, "reason: say why the clash may stay.")
	}
	accepted := []*item.Item[models.Clash]{it}
	for _, seen := range in.Also {
		other, err := models.Clashes.Get(c, seen.Clash)
		if err != nil {
			return ClashRow{}, err
		}
		if other.Version != seen.Version || other.Body.Status != models.Open {
			return ClashRow{}, refusal.New(refusal.StaleVersion, "%s is %s at version %d, which is not what you saw.", other.ID, other.Body.Status, other.Version).
				Then("Look at the group again.")
		}
		accepted = append(accepted, other)
	}
	for _, each := range accepted {
		each.Body.Status, each.Body.Note = models.Accepted, ""
		each.Body.Acceptance = &models.Acceptance{By: c.Actor.Author(), At: c.Now, Reason: reason}
		each.Save()
	}
	c.Note("%s", reason)
	return rowOf(it), nil
}

func reopenClash(c *action.Call, it *item.Item[models.Clash], _ action.None) (ClashRow, error) {
	it.Body.Status, it.Body.Acceptance, it.Body.Note = models.Open, nil, "Reopened by "+c.Actor.Name+"."
	it.Save()
	return rowOf(it), nil
}
