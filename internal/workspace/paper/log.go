package paper

import (
	"errors"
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
		Description: "Read the contract sum and completion date as they stand, what is pending and at risk, the contingency, the notice clocks, and the latest decisions with their estimated and final cost.",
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
	Completion       string           `json:"completion,omitempty"`
	OwnerContingency *decimal.Decimal `json:"owner_contingency,omitempty" doc:"What is left of it."`
	AtRisk           *decimal.Decimal `json:"at_risk,omitempty" doc:"Work that is proceeding with no change order or directive."`
}

// A Log is the state of a contract's changes, as the caller may see it.
type Log struct {
	Totals      *Totals              `json:"totals,omitempty"`
	Contingency *changes.Contingency `json:"contingency,omitempty"`
	Clocks      []changes.Clock      `json:"clocks"`
	Decisions   []changes.Decision   `json:"decisions" doc:"Newest first."`
	More        int                  `json:"more,omitempty" doc:"How many clocks and decisions a higher limit would add."`
}

func logOf(c *action.Call) (Log, []*record, error) {
	decisions, err1 := changes.Decisions(c, "")
	papers, err2 := changes.Papers.List(c, item.Query{})
	contract, err3 := contracts.Current(c)
	now, err4 := contracts.Next(c, "", decimal.Zero, nil)
	clocks, err5 := changes.Clocks(c, decisions, papers)
	slices.Reverse(decisions)
	log := Log{Clocks: clocks, Decisions: decisions}
	if err := errors.Join(err1, err2, err3, err4, err5); err != nil || c.Actor.Role == access.Subcontractor {
		return log, papers, err
	}
	start := contract.Particulars
	log.Totals = &Totals{Award: now.Award, Changes: now.Earlier, Sum: now.After, Completion: now.CompletionAfter}
	for _, paper := range papers {
		if p := paper.Body; p.Kind == changes.ChangeOrder && p.Status == changes.Issued {
			log.Totals.Pending = log.Totals.Pending.Add(*p.Amount)
		}
	}
	if c.Actor.Role.Among(access.Owner) && start.OwnerContingency.IsPositive() {
		log.Totals.OwnerContingency = new(start.OwnerContingency.Sub(now.Earlier))
	}
	if contracts.KeepsBooks(c.Actor) {
		log.Contingency, log.Totals.AtRisk = new(changes.ContingencyOf(contract, decisions)), new(atRisk(papers))
	}
	return log, papers, nil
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
	Limit int `json:"limit,omitempty" minimum:"1" maximum:"5000" default:"2" doc:"The most decisions, and the most clocks."`
}

func getLog(c *action.Call, in logInput) (Log, error) {
	log, _, err := logOf(c)
	// A clock that has stopped must not crowd out one that is running.
	stopped := func(k changes.Clock) int { return map[bool]int{true: 1}[strings.HasPrefix(k.State, changes.Served)] }
	slices.SortStableFunc(log.Clocks, func(a, b changes.Clock) int { return stopped(a) - stopped(b) })
	log.More = max(0, len(log.Clocks)-in.Limit) + max(0, len(log.Decisions)-in.Limit)
	log.Clocks, log.Decisions = log.Clocks[:min(len(log.Clocks), in.Limit)], log.Decisions[:min(len(log.Decisions), in.Limit)]
	return log, err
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
	if r := log.Contingency; r != nil && !(r.Opening.IsZero() && r.Forecast.IsZero()) {
		tiles = append(tiles, action.Tile{Label: "Contingency", Value: r.Forecast.StringFixed(2), Format: "money", Detail: "left after pending draws", Page: pageID, Alert: r.Forecast.IsNegative()})
	}
	if i := slices.IndexFunc(log.Clocks, func(k changes.Clock) bool { return !strings.HasPrefix(k.State, changes.Served) }); i >= 0 {
		next := log.Clocks[i]
		tiles = append(tiles, action.Tile{Label: "Next notice due", Value: next.Due, Format: "date", Detail: "for " + next.About.ID, Page: pageID, Alert: next.Pressing()})
	}
	held, open, overdue := map[string]int{}, 0, false
	for _, paper := range papers {
		if entry := entryOf(c, paper); len(entry.Holders) > 0 {
			open, overdue = open+1, overdue || entry.Overdue
			held[entry.Holders[0]]++
		}
	}
	var shares []string
	for _, party := range slices.Sorted(maps.Keys(held)) {
		shares = append(shares, fmt.Sprintf("%d with the %s", held[party], party))
	}
	if open > 0 {
		tiles = append(tiles, action.Tile{Label: "Papers waiting", Value: strconv.Itoa(open), Detail: strings.Join(shares, ", "), Page: pageID, Alert: overdue})
	}
	return tiles, nil
}
