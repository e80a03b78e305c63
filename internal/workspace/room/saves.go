package room

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/layout/scene"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// A Save is a whole plan kept under a name. Any design of the project can open it.
type Save struct {
	Name  string   `json:"name"`
	State snapshot `json:"state"`
}

// Header names the save.
func (s Save) Header() item.Header { return item.Header{Title: s.Name} }

var saves = item.Kind[Save]{Name: "room_save", Prefix: "SAVE"}

type shelfInput struct {
	Do   string `json:"do,omitempty" enum:"list,save,open" synonyms:"load=open,restore=open" default:"list" alias:"action,op,mode"`
	Name string `json:"name,omitempty" maxLength:"80"`
}

// A Kept is one save or layout.
type Kept struct {
	Name   string `json:"name"`
	Score  int    `json:"score"`
	Pieces int    `json:"pieces"`
}

type shelfResult struct {
	Changed
	Kept []Kept `json:"kept"`
}

type presetInput struct {
	Scene string `json:"scene" enum:"visit,pile,studio,office,open_plan,cabin,empty" synonyms:"heap=pile,glare=office" alias:"name,preset"`
}

func init() {
	on(action.Spec{
		Name:            "saves",
		Description:     "List the project's named plans, save this whole plan under a new name, or open one in its place. Opening asks the person first if work would be lost.",
		Effect:          action.Replaces,
		Asks:            true,
		VersionOptional: true,
		Region:          "handover",
	}, nil, useSaves)
	on(action.Spec{
		Name: "preset",
		Description: "Replace the plan with a sample scene: visit (a wheelchair user calls), pile (moving day), studio (tight), office (glare), " +
			"open_plan (L-shaped), cabin (a site office) or empty. It asks the person first if work would be lost.",
		Effect: action.Replaces,
		Asks:   true,
		Region: "handover",
	}, nil, preset)
}

// same compares values as they would be stored.
func same(a, b any) bool { return digest.Of(a) == digest.Of(b) }

// mayDiscard asks before the whole plan is replaced, unless it is bare or has been saved just as it is.
func (s *session) mayDiscard(question string) error {
	var loses []string
	for _, room := range s.design.Plan.Rooms {
		if len(room.Pieces) > 0 {
			loses = append(loses, fmt.Sprintf("%s with its %s", room.Name, phrase.Count(len(room.Pieces), "piece")))
		}
	}
	if loses == nil && s.design.Surveyed {
		loses = []string{"The measured walls of " + s.design.Plan.Name}
	}
	saved, err := saves.List(s, item.Query{})
	if slices.ContainsFunc(saved, func(save *item.Item[Save]) bool { return same(save.Body.State.Plan, s.design.Plan) }) {
		loses = nil
	}
	for _, alternative := range s.design.Layouts {
		if alternative.Edition == s.design.Edition {
			loses = append(loses, "The layout "+alternative.Name)
		}
	}
	if loses == nil || err != nil {
		return err
	}
	return ask.Permit(s.Call, ask.Question{Text: question, Loses: loses})
}

func preset(s *session, in presetInput) (Changed, error) {
	sample, _ := scene.Named(in.Scene)
	if err := s.mayDiscard(fmt.Sprintf("Replace the plan with the scene %q?", sample.Title)); err != nil {
		return Changed{}, err
	}
	room := sample.Build()
	s.replace(snapshot{Plan: layout.Plan{Name: room.Name, Rooms: []layout.Room{room}}})
	return s.commit("Loaded the scene " + sample.Name)
}

// pick checks the name that a save or a layout is wanted under, and returns its place among those kept, or -1.
func (in *shelfInput) pick(s *session, kept []Kept) (int, error) {
	in.Name = strings.TrimSpace(in.Name)
	at := slices.IndexFunc(kept, func(k Kept) bool { return strings.EqualFold(k.Name, in.Name) })
	switch {
	case in.Do == "list":
		return -1, nil
	case in.Name == "":
		return -1, refusal.New(refusal.InvalidInput, "name: say which to %s.", in.Do)
	case in.Do == "save" && at >= 0:
		return -1, refusal.New(refusal.InvalidInput, "name: %q is taken, and nothing that is saved is overwritten.", kept[at].Name).
			Then("Choose another name.")
	case in.Do == "open" && at < 0:
		return -1, refusal.New(refusal.NotFound, "Nothing is saved as %q.", in.Name).
			Then("Send %s with do set to list.", s.ActionName())
	case in.Do == "open":
		return at, s.versioned()
	}
	return -1, nil
}

func (s *session) keptPlan(name string, plan layout.Plan) Kept {
	kept := Kept{Name: name}
	kept.Score, _ = rules.Total(plan, s.overrides)
	for _, room := range plan.Rooms {
		kept.Pieces += len(room.Pieces)
	}
	return kept
}

func (s *session) savedPlans() ([]*item.Item[Save], []Kept, error) {
	saved, err := saves.List(s, item.Query{})
	kept := make([]Kept, len(saved))
	for i, save := range saved {
		kept[i] = s.keptPlan(save.Body.Name, save.Body.State.Plan)
	}
	return saved, kept, err
}

func useSaves(s *session, in shelfInput) (result shelfResult, err error) {
	saved, kept, err := s.savedPlans()
	if err != nil {
		return result, err
	}
	at, err := in.pick(s, kept)
	result.Kept = kept
	if err != nil {
		return result, err
	}
	switch in.Do {
	case "open":
		if err := s.mayDiscard(fmt.Sprintf("Replace the plan with the save %q?", kept[at].Name)); err != nil {
			return result, err
		}
		s.replace(saved[at].Body.State)
		result.Changed, err = s.commit("Opened the save " + kept[at].Name)
	case "save":
		if _, err := saves.Create(s, Save{in.Name, s.before}); err != nil {
			return result, err
		}
		result.Kept = append(result.Kept, s.keptPlan(in.Name, s.design.Plan))
		result.Changed, err = s.changed("Saved the plan as "+in.Name, nil)
	default:
		result.Changed, err = s.changed(phrase.Count(len(kept), "saved plan"), nil)
	}
	return result, err
}
