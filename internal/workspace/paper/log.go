package paper

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "get_change_log",
		Description: "Read the contract sum and completion date as they stand, what is pending and at risk, the contingency, the notice clocks, the latest decisions with their estimated and final cost, and the changes that have no decision.",
	}, getLog)
	action.Define(Module, action.Spec{
		Name:        "export_change_log",
		Description: "Get the change log, the paper trail, the running contract sum and the notice clocks as one XLSX workbook.",
	}, exportLog)
	Module.Provide(action.Overview(overview))
}

// Totals are the owner's side of the contract.
type Totals struct {
	Award            decimal.Decimal  `json:"award"`
	Changes          decimal.Decimal  `json:"changes" doc:"The net of executed change orders."`
	Sum              decimal.Decimal  `json:"sum"`
	Pending          decimal.Decimal  `json:"pending" doc:"Change orders that are issued and not yet signed."`
	Potential        *decimal.Decimal `json:"potential,omitempty" doc:"Priced changes for which no change order is issued yet."`
	Forecast         *decimal.Decimal `json:"forecast,omitempty" doc:"The sum with all that is pending or potential."`
	Completion       string           `json:"completion,omitempty"`
	OwnerContingency *decimal.Decimal `json:"owner_contingency,omitempty" doc:"What is left of it."`
	AtRisk           *decimal.Decimal `json:"at_risk,omitempty" doc:"Work that is proceeding with no change order or directive."`
}

// A Log is the state of a contract's changes, as the caller may see it.
type Log struct {
	Totals      *Totals              `json:"totals,omitempty"`
	Contingency *changes.Contingency `json:"contingency,omitempty"`
	Clocks      []changes.Clock      `json:"clocks"`
	Decisions   []changes.Decision   `json:"decisions" doc:"The last to change comes first."`
	Others      []OtherChange        `json:"other_changes,omitempty" doc:"Priced changes with no decision, the newest first."`
	More        int                  `json:"more,omitempty" doc:"How many clocks and changes a higher limit would add."`
}

func logOf(c *action.Call) (Log, []*record, error) {
	var log Log
	papers, err := changes.Papers.List(c, item.Query{})
	if err != nil {
		return log, nil, err
	}
	if log.Decisions, err = changes.Decisions(c, ""); err != nil {
		return log, nil, err
	}
	if log.Clocks, err = changes.Clocks(c, log.Decisions, papers); err != nil {
		return log, nil, err
	}
	slices.Reverse(log.Decisions)
	for i, d := range log.Decisions {
		log.Decisions[i].Order = orderNumbers(d.ID, papers)
	}
	if c.Actor.Role == access.Subcontractor {
		return log, papers, nil
	}
	if log.Others, err = otherChanges(c, papers); err != nil {
		return log, nil, err
	}
	err = log.addTotals(c, papers)
	return log, papers, err
}

func orderNumbers(decision string, papers []*record) string {
	var numbers []string
	for _, paper := range papers {
		if p := paper.Body; p.Decision == decision && p.Order != "" && p.Issue != nil && p.Live() {
			numbers = append(numbers, p.Label())
		}
	}
	return strings.Join(numbers, ", ")
}

func (log *Log) addTotals(c *action.Call, papers []*record) error {
	contract, err := contracts.Current(c)
	if err != nil {
		return err
	}
	now, err := contracts.Standing(c)
	if err != nil {
		return err
	}
	totals := &Totals{Award: now.Award, Changes: now.Earlier, Sum: now.After, Completion: now.CompletionAfter}
	for _, paper := range papers {
		if p := paper.Body; p.Kind == changes.ChangeOrder && p.Status == changes.Issued {
			totals.Pending = totals.Pending.Add(*p.Amount)
		}
	}
	if reserve := contract.Particulars.OwnerContingency; c.Actor.Role.Among(access.Owner) && reserve.IsPositive() {
		totals.OwnerContingency = new(reserve.Sub(now.Earlier))
	}
	if log.Totals = totals; !contracts.KeepsBooks(c.Actor) {
		return nil
	}
	log.Contingency, totals.AtRisk = new(changes.ContingencyOf(contract, log.Decisions)), new(atRisk(papers))
	potential := log.notYetOffered(papers)
	totals.Potential, totals.Forecast = &potential, new(decimal.Sum(totals.Sum, totals.Pending, potential))
	return nil
}

// notYetOffered sums what the owner may be asked to pay and has no change order
// for: the decisions with a selected option, and the papers that have a figure of their own.
func (log *Log) notYetOffered(papers []*record) decimal.Decimal {
	total, offered := decimal.Zero, map[string]bool{}
	for _, paper := range papers {
		if isStandingOrder(paper.Body) {
			offered[paper.Body.Decision] = true
		}
	}
	for _, d := range log.Decisions {
		if d.Payer == changes.OwnerPays && d.Cost != nil && !offered[d.ID] {
			total = total.Add(*d.Cost)
		}
	}
	for _, change := range log.Others {
		if !change.ordered {
			total = total.Add(change.Amount)
		}
	}
	return total
}

// atRisk sums the potential changes whose work is under way with nothing that orders it.
func atRisk(papers []*record) decimal.Decimal {
	total := decimal.Zero
	for _, paper := range papers {
		p := paper.Body
		directs := func(other *record) bool {
			o := other.Body
			return o.Kind == changes.Directive && o.Issue != nil && o.Live() && (slices.Contains(o.Cites, paper.ID) || p.Decision != "" && o.Decision == p.Decision)
		}
		if p.Status == proceeding && p.Amount != nil && !slices.ContainsFunc(papers, directs) {
			total = total.Add(*p.Amount)
		}
	}
	return total
}

type logInput struct {
	Limit int `json:"limit,omitempty" minimum:"1" maximum:"5000" default:"3" doc:"The most entries in each list."`
}

func getLog(c *action.Call, in logInput) (Log, error) {
	log, _, err := logOf(c)
	// A clock that has stopped must not crowd out one that is running.
	running := slices.DeleteFunc(slices.Clone(log.Clocks), changes.Clock.Stopped)
	stopped := slices.DeleteFunc(log.Clocks, func(k changes.Clock) bool { return !k.Stopped() })
	log.Clocks = slices.Concat(running, stopped)
	slices.SortStableFunc(log.Decisions, func(a, b changes.Decision) int { return b.Updated.Compare(a.Updated) })
	log.More = shorten(&log.Clocks, in.Limit) + shorten(&log.Decisions, in.Limit) + shorten(&log.Others, in.Limit)
	return log, err
}

// shorten cuts a list to the limit, and returns how many entries it lost.
func shorten[T any](list *[]T, limit int) int {
	lost := max(0, len(*list)-limit)
	*list = (*list)[:len(*list)-lost]
	return lost
}

func overview(c *action.Call) ([]action.Tile, error) {
	log, papers, err := logOf(c)
	if err != nil {
		return nil, err
	}
	var tiles []action.Tile
	if t := log.Totals; t != nil && t.Award.IsPositive() {
		tiles = append(tiles, action.Tile{Label: "Contract sum", Value: t.Sum.StringFixed(2), Format: "money", Detail: "with executed change orders", Page: pageID})
	}
	if tile, found := unsignedTile(log.Others); found {
		tiles = append(tiles, tile)
	}
	if r := log.Contingency; r != nil && !(r.Opening.IsZero() && r.Forecast.IsZero()) {
		tiles = append(tiles, action.Tile{Label: "Contingency", Value: r.Forecast.StringFixed(2), Format: "money", Detail: "left after pending draws", Page: pageID, Alert: r.Forecast.IsNegative()})
	}
	if i := slices.IndexFunc(log.Clocks, func(k changes.Clock) bool { return !k.Stopped() }); i >= 0 {
		next := log.Clocks[i]
		tiles = append(tiles, action.Tile{Label: "Next notice due", Value: next.Due, Format: "date", Detail: "for " + next.Label, Page: pageID, Alert: next.Pressing()})
	}
	held, open, overdue := map[string]int{}, 0, false
	for _, paper := range papers {
		if entry := entryOf(c, paper); len(entry.Holders) > 0 {
			open, overdue = open+1, overdue || entry.Overdue
			for _, party := range entry.Holders {
				held[party]++
			}
		}
	}
	var shares []string
	for _, party := range slices.Sorted(maps.Keys(held)) {
		shares = append(shares, fmt.Sprintf("%s\u00a0%d", party, held[party]))
	}
	if open > 0 {
		tiles = append(tiles, action.Tile{Label: "Papers waiting", Value: strconv.Itoa(open), Detail: strings.Join(shares, ", "), Page: pageID, Alert: overdue})
	}
	return tiles, nil
}
