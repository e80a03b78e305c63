package logistics

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// readOrder returns the board's ids for an order that may replace the current one.
func readOrder(c *action.Call, s Shift, given []string) ([]string, error) {
	if len(given) == 1 && len(s.Order) > 1 {
		given = splitOrder(given[0])
	}
	jobs := jobsOf(s.Board)
	order := make([]string, len(given))
	for i, text := range given {
		var err error
		if order[i], err = jobs.find(c, text); err != nil {
			return nil, err
		}
	}
	return order, checkOrder(c, s, order)
}

// splitOrder reads a whole order sent as one text: "B, R, P" or "BRP".
func splitOrder(text string) []string {
	ids := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;>→ ", r) })
	if len(ids) == 1 {
		return strings.Split(ids[0], "")
	}
	return ids
}

func checkOrder(c *action.Call, s Shift, order []string) error {
	err := s.day().CheckOrder(order, s.Order)
	if err == nil {
		return nil
	}
	fix := refusal.Fix{
		Label:     "Compare the nearest valid order",
		Action:    "compare_plans",
		Arguments: map[string]any{Shifts.Name: c.Subject().ID, "order": mend(s, order)},
	}
	return refusal.New(refusal.InvalidInput, "That order cannot run: %v.", err).
		Then("List every delivery once, with started ones where they are and each after those that it must follow.").
		WithFixes(fix)
}

// mend returns a valid order close to the one given, with started work unmoved.
func mend(s Shift, order []string) []string {
	started := slices.DeleteFunc(slices.Clone(s.Order), func(id string) bool { return !s.Progress.Started(id) })
	return s.day().Mend(slices.Concat(started, order, s.Order))
}
