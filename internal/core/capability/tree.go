package capability

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

func init() {
	action.Define(Module, action.Spec{
		Name: "read_page_capability_tree",
		Description: "Read a page region by region: which tools are live, why the others are not, and what only a person can do. " +
			"What the browser has really registered is given apart from what is declared.",
		Pages: everywhere,
	}, readTree)
	action.Define(Module, action.Spec{
		Name:        "report_observed_tools",
		Description: "Report the tools that this tab finds registered in its browser.",
		Effect:      action.Shows,
		Person:      true,
		Unlisted:    true,
	}, report)
}

type treeInput struct {
	Page string `json:"page,omitempty" maxLength:"200" doc:"A page id; the open page if left out."`
	Item string `json:"item,omitempty" alias:"id" maxLength:"400" doc:"The item to judge the tools by; the open one if left out."`
}

// A Tree is one page's capabilities.
type Tree struct {
	Focus
	Title    string    `json:"title"`
	Regions  []Region  `json:"regions" doc:"As declared."`
	Observed *Observed `json:"observed,omitempty" doc:"What the browser reports; absent outside one."`
}

// A Region is a part of a page with what can be done in it.
type Region struct {
	Title      string    `json:"title"`
	Live       []string  `json:"live,omitempty"`
	NotNow     []Dormant `json:"not_now,omitempty"`
	PersonOnly []string  `json:"person_only,omitempty"`
}

// Dormant tools share one reason for not being live.
type Dormant struct {
	Tools []string `json:"tools"`
	Why   string   `json:"why"`
}

// Observed sets a browser's registered tools against the declared ones.
type Observed struct {
	Registered int      `json:"registered"`
	Stray      []string `json:"stray,omitempty" doc:"Registered and not declared. The server knows no such tool."`
	Missing    []string `json:"missing,omitempty" doc:"Live and not registered."`
	Failure    string   `json:"failure,omitempty"`
}

func readTree(c *action.Call, in treeInput) (Tree, error) {
	own, err := c.View()
	if err != nil {
		return Tree{}, err
	}
	view := own
	if in.Page != "" || in.Item != "" || own.Page == "" {
		if view, err = locate(c, cmp.Or(in.Page, own.Page, "home"), in.Item); err != nil {
			return Tree{}, err
		}
	}
	if view.Page == own.Page && in.Item == "" {
		view = own
	}
	page, _ := c.Catalog().Page(view.Page)
	tree := Tree{Title: page.Title}
	if tree.Focus, err = focusOf(c, view); err != nil {
		return tree, err
	}
	if tree.Regions, err = regionsOf(c, page, view); err != nil {
		return tree, err
	}
	if view.Page == own.Page {
		tree.Observed, err = compareObserved(c, page, tree.Regions)
	}
	return tree, err
}

func regionsOf(c *action.Call, page action.Page, view action.View) ([]Region, error) {
	declared := page.Regions
	if len(declared) == 0 {
		declared = []action.Region{{Title: page.Title}}
	}
	regions := make([]Region, len(declared)+1)
	for i, region := range declared {
		regions[i].Title = region.Title
	}
	regions[len(declared)].Title = "Every page"

	for _, a := range c.Catalog().OnPage(page.ID) {
		place := max(0, slices.IndexFunc(declared, func(r action.Region) bool { return r.ID == a.Region }))
		if slices.Contains(a.Pages, action.EveryPage) {
			place = len(declared)
		}
		if err := regions[place].add(c, a, view); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(regions, func(r Region) bool { return len(r.Live)+len(r.NotNow)+len(r.PersonOnly) == 0 }), nil
}

func (r *Region) add(c *action.Call, a *action.Action, view action.View) error {
	if a.Unlisted {
		return nil
	}
	if a.Person {
		r.PersonOnly = append(r.PersonOnly, a.Name)
		return nil
	}
	why, err := c.Standing(a, view.Item)
	same := slices.IndexFunc(r.NotNow, func(d Dormant) bool { return d.Why == why })
	switch {
	case why == "":
		r.Live = append(r.Live, a.Name)
	case same >= 0:
		r.NotNow[same].Tools = append(r.NotNow[same].Tools, a.Name)
	default:
		r.NotNow = append(r.NotNow, Dormant{Tools: []string{a.Name}, Why: why})
	}
	return err
}

func compareObserved(c *action.Call, page action.Page, regions []Region) (*Observed, error) {
	observation, err := c.Observed()
	if observation == nil {
		return nil, err
	}
	observed := &Observed{Registered: len(observation.Tools), Failure: observation.Failure}
	if observation.Failure != "" {
		return observed, nil
	}
	declared := slices.DeleteFunc(slices.Clone(c.Catalog().OnPage(page.ID)), func(a *action.Action) bool { return !a.IsTool() })
	observed.Stray = without(observation.Tools, action.Names(declared))
	for _, region := range regions {
		observed.Missing = append(observed.Missing, without(region.Live, observation.Tools)...)
	}
	return observed, nil
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

func report(c *action.Call, now action.Observation) (action.None, error) {
	before, err := c.Observed()
	if err != nil {
		return action.None{}, err
	}
	if before == nil {
		before = &action.Observation{}
	}
	view, err := c.View()
	if err != nil {
		return action.None{}, err
	}
	var changes []string
	if added := without(now.Tools, before.Tools); len(added) > 0 {
		changes = append(changes, "Added "+strings.Join(added, ", ")+".")
	}
	if withdrawn := without(before.Tools, now.Tools); len(withdrawn) > 0 {
		changes = append(changes, "Withdrew "+strings.Join(withdrawn, ", ")+".")
	}
	if len(changes) > 0 {
		c.About(view.Item)
		c.RecordTools(strings.Join(changes, " "))
	}
	return action.None{}, c.Observe(now)
}
