package logistics

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/lenient"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
)

// A directory finds one kind of thing on a board by what a caller calls it.
type directory struct {
	noun string
	ids  []string
	// meanings holds the ids that each folded id or label may stand for.
	meanings map[string][]string
}

func newDirectory[T any](noun string, things []T, names func(T) (id, label string)) directory {
	d := directory{noun: noun, meanings: map[string][]string{}}
	for _, thing := range things {
		id, label := names(thing)
		d.ids = append(d.ids, id)
		for _, name := range slices.Compact([]string{lenient.Fold(id), lenient.Fold(label)}) {
			if name != "" {
				d.meanings[name] = append(d.meanings[name], id)
			}
		}
	}
	return d
}

func jobsOf(b sequence.Board) directory {
	return newDirectory("delivery", b.Jobs, func(job sequence.Job) (string, string) { return job.ID, job.Name })
}

func resourcesOf(b sequence.Board) directory {
	return newDirectory("resource", b.Resources, func(r sequence.Resource) (string, string) { return r.Name, "" })
}

func disruptionsOf(b sequence.Board) directory {
	return newDirectory("disruption", b.Disruptions, func(d sequence.Disruption) (string, string) { return d.Name, "" })
}

func (d directory) find(c *action.Call, text string) (string, error) {
	if slices.Contains(d.ids, text) {
		return text, nil
	}
	switch meanings := d.meanings[lenient.Fold(text)]; len(meanings) {
	case 1:
		c.Corrected("read %.60q as the %s %s", text, d.noun, meanings[0])
		return meanings[0], nil
	case 0:
		return "", refusal.New(refusal.InvalidInput, "The board has no %s %.60q.", d.noun, text).
			Then("Use one that inspect_board lists: %s.", brief(d.ids, ", "))
	default:
		return "", refusal.New(refusal.InvalidInput, "%.60q may be %s.", text, brief(meanings, " or ")).Then("Give the %s's id.", d.noun)
	}
}

const mostNamed = 12

// brief joins the first names and counts the rest.
func brief(names []string, separator string) string {
	return cmp.Or(phrase.First(mostNamed, names, separator), "none")
}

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
		Then("List every delivery once, with started ones where they are and each after those that it must follow.").WithFixes(fix)
}

// mend returns a valid order close to the one given, with started work unmoved.
func mend(s Shift, order []string) []string {
	started := slices.DeleteFunc(slices.Clone(s.Order), func(id string) bool { return !s.Progress.Started(id) })
	return s.day().Mend(slices.Concat(started, order, s.Order))
}

// readDisruptions returns the cases to test against for the names given.
func readDisruptions(c *action.Call, s Shift, names []string) ([]sequence.Disruption, error) {
	if len(names) == 0 {
		return s.against(nil), nil
	}
	known := disruptionsOf(s.Board)
	chosen := []sequence.Disruption{}
	for _, text := range names {
		if lenient.Fold(text) == "none" && known.meanings["none"] == nil {
			continue
		}
		name, err := known.find(c, text)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, s.Board.Disruptions[slices.Index(known.ids, name)])
	}
	return s.against(chosen), nil
}

// focus points the caller's page at part of a shift. Its arguments after the
// region are pairs of a selection's key and value.
func focus(c *action.Call, s *shiftItem, region string, selection ...string) error {
	for pair := range slices.Chunk(append(selection, "focus", region), 2) {
		if err := c.Select(s.Ref, pair[0], pair[1]); err != nil {
			return err
		}
	}
	return nil
}
