package model

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// A Filter narrows the clashes.
type Filter struct {
	Status string `json:"status,omitempty" enum:"open,accepted,resolved,untested,all" default:"open"`
	Test   string `json:"test,omitempty" alias:"clash_test" maxLength:"200"`
	Model  string `json:"model,omitempty" maxLength:"200"`
	Storey string `json:"storey,omitempty" alias:"level" maxLength:"200"`
	Text   string `json:"text,omitempty" alias:"query,element" maxLength:"200" doc:"A clash's id, an element's GUID, or part of its name, class or system."`
}

type listClashesInput struct {
	Filter
	Window
	PerGroup int `json:"per_group,omitempty" minimum:"1" maximum:"10000" default:"5" doc:"How many of each group's clashes to return."`
}

// A ClashRow is a clash in a list.
type ClashRow struct {
	ID       string     `json:"id"`
	Version  int        `json:"version"`
	Title    string     `json:"title"`
	Status   string     `json:"status" enum:"open,accepted,resolved,untested"`
	Depth    float64    `json:"depth" doc:"Metres that one element must move to come free."`
	Gap      float64    `json:"gap,omitempty" doc:"Metres between them, in a clearance test."`
	Point    models.Vec `json:"point"`
	Storey   string     `json:"storey,omitempty"`
	Decision string     `json:"decision,omitempty"`
}

// A Group is clashes that one change is likely to clear.
type Group struct {
	Title   string     `json:"title"`
	Count   int        `json:"count"`
	Urgency *Urgency   `json:"urgency,omitempty"`
	Clashes []ClashRow `json:"clashes" doc:"The deepest first."`
}

// A ClashList is a page of groups: least float first, then the largest, then the deepest.
type ClashList struct {
	Clashes  int      `json:"clashes" doc:"How many match in all."`
	Problems int      `json:"problems" doc:"How many groups they make."`
	Groups   []Group  `json:"groups"`
	Caveats  []string `json:"caveats,omitempty" doc:"What was not checked, and so cannot be in the list."`
}

func init() {
	action.Define(Module, action.Spec{
		Name: "list_clashes",
		Description: "Lists clashes, grouped into the problems behind them. Groups whose elements are tied to activities " +
			"with the least float come first. Open clashes only, unless status says otherwise.",
	}, listClashes)
}

func rowOf(it *item.Item[models.Clash]) ClashRow {
	c := it.Body
	return ClashRow{
		ID:       it.ID,
		Version:  it.Version,
		Title:    c.Title(),
		Status:   c.Status,
		Depth:    c.Depth,
		Gap:      c.Gap,
		Point:    c.Point,
		Storey:   c.Storey,
		Decision: c.Decision,
	}
}

func (f Filter) clashes(c *action.Call, set *models.Set) ([]*item.Item[models.Clash], error) {
	if f.Test != "" {
		test, err := clashTests.Resolve(c, f.Test)
		if err != nil {
			return nil, err
		}
		f.Test = test.ID
	}
	if f.Model != "" {
		model, err := models.Models.Resolve(c, f.Model)
		if err != nil {
			return nil, err
		}
		f.Model = model.ID
	}
	if f.Storey != "" {
		storey, err := set.Storey(f.Storey)
		if err != nil {
			return nil, err
		}
		f.Storey = storey.Name
	}
	var query item.Query
	if f.Status != "all" {
		query.Statuses = []string{f.Status}
	}
	all, err := models.Clashes.List(c, query)
	return slices.DeleteFunc(all, func(it *item.Item[models.Clash]) bool { return !f.matches(it) }), err
}

func (f Filter) matches(it *item.Item[models.Clash]) bool {
	c, text := it.Body, strings.ToLower(strings.TrimSpace(f.Text))
	mentions := func(field string) bool { return strings.Contains(strings.ToLower(field), text) }
	fields := []string{c.A.Name, c.B.Name, c.A.Class, c.B.Class, c.A.System, c.B.System}
	// GUIDs are random letters, so part of one would match by chance.
	byID := strings.EqualFold(it.ID, text) || strings.EqualFold(c.A.GUID, text) || strings.EqualFold(c.B.GUID, text)
	return (f.Test == "" || slices.Contains(c.Tests, f.Test)) &&
		(f.Model == "" || c.A.Model == f.Model || c.B.Model == f.Model) &&
		(f.Storey == "" || c.Storey == f.Storey) &&
		(byID || slices.ContainsFunc(fields, mentions))
}

func listClashes(c *action.Call, in listClashesInput) (ClashList, error) {
	set, err := models.Current(c)
	if err != nil {
		return ClashList{}, err
	}
	clashes, err := in.clashes(c, set)
	if err != nil {
		return ClashList{}, err
	}
	urgencies, err := urgencyByElement(c, set)
	if err != nil {
		return ClashList{}, err
	}
	groups := groupClashes(clashes, urgencies)
	list := ClashList{Clashes: len(clashes), Problems: len(groups), Groups: within(in.Window, groups)}
	for i, group := range list.Groups {
		list.Groups[i].Clashes = group.Clashes[:min(group.Count, in.PerGroup)]
	}
	list.Caveats, err = caveats(c, set)
	return list, err
}

// caveats keep a short list from being read as a clean bill.
func caveats(c *action.Call, set *models.Set) ([]string, error) {
	var caveats []string
	for _, m := range set.Models {
		if len(m.Unbuilt) > 0 {
			caveats = append(caveats, fmt.Sprintf("Not checked: %s of %s that could not be built.", phrase.Count(len(m.Unbuilt), "element"), m.Name))
		}
		if strayOf(set, m) != nil {
			caveats = append(caveats, m.Name+" overlaps no other model, so it can have no clashes. It may need an offset.")
		}
	}
	// A subcontractor sees no test, but must still learn that one fell short.
	tests, err := clashTests.List(c.Unscoped(), item.Query{Statuses: []string{statusInUse}})
	if len(tests) == 0 && len(set.Models) > 0 {
		caveats = append(caveats, "No clash test is in use, so nothing has been checked.")
	}
	for _, test := range tests {
		if test.Body.Shortfall != "" {
			caveats = append(caveats, test.Body.Shortfall)
		}
	}
	return caveats, err
}

func groupClashes(clashes []*item.Item[models.Clash], urgencies urgencies) []Group {
	sketches := map[string]*building.Element{}
	sketch := func(party models.Party, storey string) *building.Element {
		if sketches[identity(party)] == nil {
			sketches[identity(party)] = party.Sketch()
			sketches[identity(party)].Storey = storey
		}
		return sketches[identity(party)]
	}
	hits := make([]clash.Hit, len(clashes))
	for i, it := range clashes {
		c := it.Body
		hits[i] = clash.Hit{
			A:       sketch(c.A, c.Storey),
			B:       sketch(c.B, c.Storey),
			Contact: clash.Contact{Depth: geom.Metres(c.Depth - c.Gap), Box: c.Box.Geom()},
		}
	}

	var groups []Group
	for _, found := range clash.GroupHits(hits) {
		group := Group{Title: groupTitle(found, hits, clashes[found.Hits[0]].Body), Count: len(found.Hits)}
		for _, i := range found.Hits {
			group.Clashes = append(group.Clashes, rowOf(clashes[i]))
			group.Urgency = moreUrgent(group.Urgency, urgencies.of(clashes[i].Body))
		}
		groups = append(groups, group)
	}
	float := func(g Group) float64 {
		if g.Urgency == nil {
			return math.Inf(1)
		}
		return g.Urgency.FloatDays
	}
	slices.SortStableFunc(groups, func(x, y Group) int {
		return cmp.Or(cmp.Compare(float(x), float(y)), cmp.Compare(y.Count, x.Count), cmp.Compare(y.Clashes[0].Depth, x.Clashes[0].Depth))
	})
	return groups
}

// groupTitle reads like "D22 hits 12 elements", or "P1 and 2 more against W7".
func groupTitle(group clash.Group, hits []clash.Hit, worst models.Clash) string {
	if len(group.Hits) == 1 {
		return worst.Title()
	}
	leadsFirst := slices.ContainsFunc(group.Hits, func(i int) bool { return hits[i].A == group.Culprit })
	own, others := map[*building.Element]bool{}, map[*building.Element]bool{}
	label := func(e *building.Element) string { return building.Label(e.Name, e.Class) }
	subject, object := label(group.Culprit), ""
	for _, i := range group.Hits {
		mine, other := hits[i].A, hits[i].B
		if other == group.Culprit || mine != group.Culprit && !leadsFirst {
			mine, other = other, mine
		}
		own[mine], others[other], object = true, true, label(other)
	}
	if len(others) > 1 {
		object = phrase.Count(len(others), "element")
	}
	if len(own) == 1 {
		return fmt.Sprintf("%s %s %s", subject, worst.Verb(), object)
	}
	return fmt.Sprintf("%s and %d more against %s", subject, len(own)-1, object)
}
