package room

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// How much a design remembers. The ledger keeps every version regardless.
const (
	undoDepth     = 50
	journalLength = 30
)

// A Step is a change that can be taken back. The state to return to is kept as
// a file, so that each version of a design does not repeat all before it.
type Step struct {
	Did  string `json:"did"`
	File string `json:"file"`
}

// An Entry is one line of what has been done to a design.
type Entry struct {
	Version int           `json:"version"`
	Did     string        `json:"did"`
	By      access.Author `json:"by"`
	At      time.Time     `json:"at"`
}

// A snapshot is all of a design that undo restores.
type snapshot struct {
	Plan     layout.Plan `json:"plan"`
	Entered  string      `json:"entered,omitempty"`
	Space    string      `json:"space,omitempty"`
	Surveyed bool        `json:"surveyed,omitempty"`
	Edition  int         `json:"edition,omitempty"`
}

func snapshotOf(d *Design) snapshot {
	return snapshot{Plan: d.Plan.Clone(), Entered: d.Entered, Space: d.Space, Surveyed: d.Surveyed, Edition: d.Edition}
}

func (d *Design) restore(state snapshot) {
	d.Plan = state.Plan
	d.Entered = state.Entered
	d.Space = state.Space
	d.Surveyed = state.Surveyed
	d.Edition = state.Edition
}

// replace puts another plan in the design's place.
func (s *session) replace(state snapshot) {
	state.Plan, state.Edition = state.Plan.Clone(), s.it.Version+1
	s.design.restore(state)
	s.room = s.design.here()
}

func keep(c *action.Call, value any) (file string, err error) {
	data, err := json.Marshal(value)
	return c.PutFile("room.json", data), err
}

func recall[T any](c *action.Call, file string) (value T, err error) {
	stored, err := c.File(file)
	if err != nil {
		return value, err
	}
	err = json.Unmarshal(stored.Data, &value)
	return value, err
}

func last[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }

// record saves the design, with a way back to how the call found it.
func (s *session) record(did string) error {
	if err := s.design.Plan.Validate(); err != nil {
		return invalid(err)
	}
	file, err := keep(s.Call, s.before)
	s.design.Undo = last(append(s.design.Undo, Step{did, file}), undoDepth)
	s.design.Redo = nil
	s.save(did)
	return err
}

func (s *session) save(did string) {
	s.it.Save()
	s.design.rescore(s.overrides)
	s.design.Journal = last(append(s.design.Journal, Entry{s.it.Version, did, s.Actor.Author(), s.Now}), journalLength)
	s.Note("%s", did)
}

func (d *Design) rescore(overrides []rules.Override) {
	d.Score = nil
	if score, counted := rules.Total(d.Plan, overrides); counted > 0 {
		d.Score = &score
	}
}

// meanwhile returns what people have done that the calling agent has not been told.
func (s *session) meanwhile() ([]string, error) {
	const most = 5
	if !s.Actor.Agent {
		return nil, nil
	}
	var news []string
	for _, entry := range slices.Backward(s.design.Journal) {
		if entry.By.Agent {
			continue
		}
		mark := fmt.Sprintf("%s %d for %s", s.it.ID, entry.Version, s.Actor.Credential)
		told, err := s.Told(mark)
		if err != nil {
			return nil, err
		}
		if told || len(news) == most {
			break
		}
		s.Tell(mark)
		news = append(news, entry.By.Name+": "+entry.Did)
	}
	slices.Reverse(news)
	return news, nil
}

type undoInput struct {
	Redo bool `json:"redo,omitempty" doc:"Make again the change that was last undone."`
}

func init() {
	on(action.Spec{
		Name:        "undo",
		Description: "Take back the last change to the plan, whoever made it, or with redo make it again. It covers furniture, walls, the brief, the goal and the sun. It asks the person before it disturbs a pin.",
		Effect:      action.Edits,
		Asks:        true,
	}, unless("Nothing has been changed yet.", func(d *Design) bool { return len(d.Undo)+len(d.Redo) > 0 }), undo)
}

func undo(s *session, in undoInput) (Changed, error) {
	from, to := &s.design.Undo, &s.design.Redo
	verb, question := "Undid", "Undo %q?"
	if in.Redo {
		from, to = to, from
		verb, question = "Redid", "Redo %q?"
	}
	if len(*from) == 0 {
		return Changed{}, refusal.New(refusal.PreconditionFailed, "There is nothing further to take back or make again in that direction.").
			Then("Send undo with redo set to %t.", !in.Redo)
	}
	step := (*from)[len(*from)-1]
	state, err := recall[snapshot](s.Call, step.File)
	if err != nil {
		return Changed{}, err
	}
	file, err := keep(s.Call, s.before)
	if err != nil {
		return Changed{}, err
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, Step{step.Did, file})
	s.design.restore(state)
	did := verb + ": " + step.Did
	if err := s.mayDisturbPins(fmt.Sprintf(question, step.Did)); err != nil {
		return Changed{}, err
	}
	s.save(did)
	return s.changed(did, nil)
}
