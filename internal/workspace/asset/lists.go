package asset

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/lenient"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
)

func init() {
	list := func(name, description, region string) action.Spec {
		return action.Spec{Name: name, Description: description, Pages: onRegister, Region: region}
	}
	action.Define(Module, list("list_assets", "List or search the asset register by tag, name, maker, serial number, system or place, with when each warranty ends and maintenance is next due.", regionRegister), listAssets)
	action.Define(Module, list("list_cases", "List or search equipment cases: open ones first, the soonest due at the top.", regionRegister), listCases)
	action.Define(Module, list("list_work_orders", "List or search work orders: outstanding ones first, the soonest due at the top.", regionWork), listOrders)
	action.Define(Module, list("list_maintenance", "List or search recurring maintenance, the soonest due first.", regionWork), listTasks)
}

// A search narrows a list to the records that hold every word, a page at a time.
type search struct {
	Text   string `json:"text,omitempty" alias:"query,search" maxLength:"200" doc:"Words that must all be found."`
	Limit  int    `json:"limit,omitempty" minimum:"1" maximum:"5000" default:"8"`
	Offset int    `json:"offset,omitempty" minimum:"0" doc:"How many to pass over, for the next page."`
}

func (s search) matches(fields ...string) bool { return lenient.Matches(s.Text, fields...) }

func pageOf[T any](s search, all []T) []T {
	start := min(s.Offset, len(all))
	return all[start:min(start+s.Limit, len(all))]
}

// tags returns each asset's tag by its id, without reading the assets.
func tags(c *action.Call) (map[string]string, error) {
	summaries, err := c.Items().Summaries(Assets.Name, item.Query{})
	byID := make(map[string]string, len(summaries))
	for _, summary := range summaries {
		byID[summary.ID] = summary.Title
	}
	return byID, err
}

func findAssets(c *action.Call, s search) ([]*assetItem, error) {
	all, err := Assets.List(c, item.Query{})
	return slices.DeleteFunc(all, func(a *assetItem) bool {
		b := a.Body
		return !s.matches(a.ID, b.Tag, b.Name, b.Category, b.Manufacturer, b.Model, b.Serial, b.System, b.Floor, b.Space, b.GUID, strings.Join(b.OtherTags, " "))
	}), err
}

type assetLine struct {
	Mention
	Product         string     `json:"product,omitempty"`
	Warranty        string     `json:"warranty,omitempty" enum:"in_force,expired,not_started,unknown"`
	WarrantyUntil   upkeep.Day `json:"warranty_until,omitempty" doc:"The last day of the warranty in force that ends first."`
	NextMaintenance upkeep.Day `json:"next_maintenance,omitempty"`
	OpenCases       int        `json:"open_cases,omitempty"`
	Retired         bool       `json:"retired,omitempty"`
}

type listAssetsInput struct {
	search
	WarrantyEndsWithin *int `json:"warranty_ends_within_days,omitempty" alias:"ending_within" minimum:"0" maximum:"36500" doc:"Only assets with a warranty that ends in this many days."`
}

type assetList struct {
	Assets []assetLine `json:"assets"`
	Total  int         `json:"total"`
}

func listAssets(c *action.Call, in listAssetsInput) (assetList, error) {
	found, assetsErr := findAssets(c, in.search)
	cases, casesErr := c.Items().Summaries(Cases.Name, item.Query{Statuses: stillOpen})
	maintenanceDue, tasksErr := nextMaintenance(c, found)
	if err := cmp.Or(assetsErr, casesErr, tasksErr); err != nil {
		return assetList{}, err
	}
	openCases := map[string]int{}
	for _, k := range cases {
		openCases[k.Parent]++
	}
	day := today(c)
	if in.WarrantyEndsWithin != nil {
		found = slices.DeleteFunc(found, func(a *assetItem) bool {
			end := a.Body.firstWarrantyEnd(day)
			return end == "" || end > day.Plus(*in.WarrantyEndsWithin)
		})
	}
	list := assetList{Total: len(found)}
	for _, a := range pageOf(in.search, found) {
		line := assetLine{
			Mention:         mentionOf(a),
			Product:         phrase.Join(" ", a.Body.Manufacturer, a.Body.Model),
			WarrantyUntil:   a.Body.firstWarrantyEnd(day),
			NextMaintenance: maintenanceDue[a.ID],
			OpenCases:       openCases[a.ID],
			Retired:         a.Body.Retired,
		}
		for _, warranty := range a.Body.Warranties {
			if line.Warranty != upkeep.InForce {
				line.Warranty = warranty.On(day)
			}
		}
		list.Assets = append(list.Assets, line)
	}
	return list, nil
}

// firstWarrantyEnd returns the soonest end among the warranties in force on a day, or "".
func (a Asset) firstWarrantyEnd(day upkeep.Day) upkeep.Day {
	var first upkeep.Day
	for _, warranty := range a.Warranties {
		if warranty.On(day) == upkeep.InForce && warranty.End != "" {
			first = min(cmp.Or(first, warranty.End), warranty.End)
		}
	}
	return first
}

// nextMaintenance returns the day on which the soonest task of each of these assets is due, by its id.
func nextMaintenance(c *action.Call, assets []*assetItem) (map[string]upkeep.Day, error) {
	lines, err := taskLines(c, assets)
	soonest := map[string]upkeep.Day{}
	for _, line := range lines {
		if line.isLive() {
			soonest[line.Asset] = min(cmp.Or(soonest[line.Asset], line.Due), line.Due)
		}
	}
	return soonest, err
}

type caseLine struct {
	ID         string    `json:"id"`
	Title      string    `json:"title"`
	Asset      string    `json:"asset"`
	Tag        string    `json:"tag"`
	Status     string    `json:"status" enum:"open,closed"`
	Priority   string    `json:"priority"`
	Due        time.Time `json:"due"`
	Overdue    bool      `json:"overdue,omitempty"`
	Assignee   string    `json:"assignee,omitempty"`
	Resolution string    `json:"resolution,omitempty"`
}

func caseLineOf(c *action.Call, k *caseItem, tag string) caseLine {
	b := k.Body
	return caseLine{
		ID:         k.ID,
		Title:      b.Title,
		Asset:      b.Asset,
		Tag:        tag,
		Status:     b.Status,
		Priority:   b.Priority,
		Due:        b.Due.In(c.Location()),
		Overdue:    overdue(c, b),
		Assignee:   b.Assignee.Name,
		Resolution: b.Resolution,
	}
}

func (a caseLine) compare(b caseLine) int {
	return byUrgency(a.Status == open, b.Status == open, a.Due, b.Due)
}

type listCasesInput struct {
	Status string `json:"status,omitempty" enum:"open,closed,all" default:"open"`
	search
}

type caseList struct {
	Cases []caseLine `json:"cases"`
	Total int        `json:"total"`
}

// byUrgency puts what is live first, soonest due at the top, and then what is
// over, latest at the top.
func byUrgency(aLive, bLive bool, aDue, bDue time.Time) int {
	switch {
	case aLive && bLive:
		return aDue.Compare(bDue)
	case aLive:
		return -1
	case bLive:
		return 1
	default:
		return bDue.Compare(aDue)
	}
}

func listCases(c *action.Call, in listCasesInput) (caseList, error) {
	var query item.Query
	if in.Status != "all" {
		query.Statuses = []string{in.Status}
	}
	cases, casesErr := Cases.List(c, query)
	tag, tagsErr := tags(c)
	var lines []caseLine
	for _, k := range cases {
		if b := k.Body; in.matches(k.ID, b.Title, b.Description, b.Resolution, b.Asset, tag[b.Asset], b.Priority, b.Assignee.Name, b.Customer.Name) {
			lines = append(lines, caseLineOf(c, k, tag[b.Asset]))
		}
	}
	slices.SortStableFunc(lines, caseLine.compare)
	return caseList{pageOf(in.search, lines), len(lines)}, cmp.Or(casesErr, tagsErr)
}

type orderLine struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"`
	Tag      string    `json:"tag"`
	Kind     string    `json:"kind"`
	Status   string    `json:"status" enum:"approved,waiting,in_progress,complete,closed,cancelled"`
	Assignee string    `json:"assignee,omitempty"`
	Due      time.Time `json:"due"`
	Overdue  bool      `json:"overdue,omitempty"`
	Proposal string    `json:"proposal,omitempty"`
}

func orderLineOf(c *action.Call, o *orderItem, tag string) orderLine {
	b := o.Body
	return orderLine{
		ID:       o.ID,
		Title:    b.Title,
		Tag:      tag,
		Kind:     b.Kind,
		Status:   b.Status,
		Assignee: b.Assignee,
		Due:      b.Due.In(c.Location()),
		Overdue:  b.outstanding() && c.Now.After(b.Due),
		Proposal: b.Proposal,
	}
}

func (o orderLine) describe() string {
	return phrase.Join(", ", o.ID, phrase.Code(o.Status), o.Assignee) + ": " + o.Title
}

type listOrdersInput struct {
	Status string `json:"status,omitempty" enum:"open,closed,all" default:"open" doc:"Closed takes in those that were cancelled."`
	search
}

type orderList struct {
	Orders []orderLine `json:"work_orders"`
	Total  int         `json:"total"`
}

func listOrders(c *action.Call, in listOrdersInput) (orderList, error) {
	live := []string{approved, waiting, inProgress, complete}
	var query item.Query
	switch in.Status {
	case open:
		query.Statuses = live
	case closed:
		query.Statuses = []string{closed, cancelled}
	}
	orders, ordersErr := Orders.List(c, query)
	tag, tagsErr := tags(c)
	var lines []orderLine
	for _, o := range orders {
		if b := o.Body; in.matches(o.ID, b.Title, b.Kind, b.Asset, tag[b.Asset], b.Case, b.Assignee, b.Part, b.Report.Remedy) {
			lines = append(lines, orderLineOf(c, o, tag[b.Asset]))
		}
	}
	slices.SortStableFunc(lines, func(a, b orderLine) int {
		return byUrgency(slices.Contains(live, a.Status), slices.Contains(live, b.Status), a.Due, b.Due)
	})
	return orderList{pageOf(in.search, lines), len(lines)}, cmp.Or(ordersErr, tagsErr)
}

type taskList struct {
	Tasks []taskLine `json:"maintenance"`
	Total int        `json:"total"`
}

func listTasks(c *action.Call, in search) (taskList, error) {
	assets, assetsErr := Assets.List(c, item.Query{})
	all, tasksErr := taskLines(c, assets)
	var lines []taskLine
	for _, line := range all {
		if in.matches(line.ID, line.Task, line.Asset, line.Tag, line.Assignee) {
			line.Steps = nil
			lines = append(lines, line)
		}
	}
	slices.SortStableFunc(lines, func(a, b taskLine) int { return byUrgency(a.isLive(), b.isLive(), a.Due.Time(), b.Due.Time()) })
	return taskList{pageOf(in, lines), len(lines)}, cmp.Or(assetsErr, tasksErr)
}
