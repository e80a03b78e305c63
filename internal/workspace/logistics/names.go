package logistics

import (
	"cmp"
	"slices"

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
		return "", refusal.New(refusal.InvalidInput, "%.60q may be %s.", text, brief(meanings, " or ")).
			Then("Give the %s's id.", d.noun)
	}
}

const mostNamed = 12

// brief joins the first names and counts the rest.
func brief(names []string, separator string) string {
	return cmp.Or(phrase.First(mostNamed, names, separator), "none")
}
