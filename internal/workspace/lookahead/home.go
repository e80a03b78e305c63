package lookahead

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
)

func init() {
	Module.Provide(action.Inbox(constraintsToAnswer))
	Module.Provide(action.Inbox(changesToApply))
	Module.Provide(action.Overview(tiles))
}

func constraintsToAnswer(c *action.Call) ([]action.Need, error) {
	open, err := Constraints.List(c, item.Query{Statuses: []string{statusOpen}})
	var needs []action.Need
	for _, k := range open {
		overdue := !k.Body.NeededBy.IsZero() && k.Body.NeededBy.Before(midnight(c, c.Now))
		if !k.Body.isOwnedBy(c.Actor) || !overdue && !k.Body.Acknowledged.IsZero() {
			continue
		}
		verb := "Acknowledge"
		if overdue {
			verb = "Overdue"
		}
		needs = append(needs, action.Need{
			Kind: Constraints.Name, ID: k.ID, Text: verb + ": " + k.Body.Title, Since: k.Body.Raised, Due: k.Body.NeededBy,
			Link: c.LinkTo(item.Summary{Meta: k.Meta, Header: k.Body.Header()}),
		})
	}
	return needs, err
}

// changesToApply reminds an approver of what nobody has carried out yet.
func changesToApply(c *action.Call) ([]action.Need, error) {
	approved, err := approval.Proposals.List(c, item.Query{Statuses: []string{approval.Approved}})
	if err != nil {
		return nil, err
	}
	var needs []action.Need
	for _, p := range approved {
		if !slices.Contains(proposalKinds(), p.Body.Kind) || p.Body.Word.By.User != c.Actor.User || refuseInShadow(c, p.Body.Subject.ID) != nil {
			continue
		}
		link, err := c.Link(p.Body.Subject)
		if err != nil {
			return nil, err
		}
		needs = append(needs, action.Need{
			Kind:  "approved",
			ID:    p.ID,
			Text:  "Approved, not yet applied: " + p.Body.Title,
			Link:  link,
			Since: p.Body.Word.At,
			Due:   p.Body.Expires,
		})
	}
	return needs, nil
}

func tiles(c *action.Call) ([]action.Tile, error) {
	w, err := boardQuery{}.window(c)
	if err != nil || len(w.visible) == 0 {
		return nil, err
	}
	lines, err := w.constraintLog(constraintQuery{})
	overdue := 0
	for _, line := range lines {
		if w.constraintView(line).Alarm == "overdue" {
			overdue++
		}
	}
	n := w.counts
	return []action.Tile{
		{
			Label:  "Reviewable in three weeks",
			Value:  fmt.Sprintf("%d of %d", n.Reviewable, n.Reviewable+n.Blocked+n.Unverified),
			Detail: fmt.Sprintf("%d blocked, %d unverified", n.Blocked, n.Unverified),
			Page:   "lookahead",
			Alert:  len(w.warnings()) > 0,
		},
		{
			Label:  "Open constraints",
			Value:  strconv.Itoa(len(lines)),
			Detail: fmt.Sprintf("%d overdue", overdue),
			Page:   "lookahead",
			Alert:  overdue > 0,
		},
	}, err
}
