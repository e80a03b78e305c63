package room

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/home"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

type flatInput struct {
	Bedrooms   int      `json:"bedrooms" minimum:"1" maximum:"6"`
	People     int      `json:"people,omitempty" minimum:"1" maximum:"18" doc:"As many as who names, or else as bedrooms, if left out."`
	Who        []string `json:"who,omitempty" maxItems:"18" alias:"names" doc:"Couples first."`
	Couples    int      `json:"couples,omitempty" minimum:"0" maximum:"6" doc:"Pairs who share a bed. One is assumed when people outnumber bedrooms."`
	Wheelchair bool     `json:"wheelchair,omitempty" doc:"Make every room larger, and judge it on accessibility."`
	Furnish    bool     `json:"furnish,omitempty" doc:"Put in and arrange what each room needs."`
}

type enterInput struct {
	To string `json:"to" maxLength:"80" alias:"name,enter" doc:"A room's id or name, or someone who sleeps there."`
}

// A HomeLine is one room of a home.
type HomeLine struct {
	ID       string      `json:"id"`
	Size     string      `json:"size"`
	Area     float64     `json:"m2"`
	Goal     layout.Goal `json:"goal"`
	Sleepers []string    `json:"sleepers,omitempty"`
	Score    *int        `json:"score,omitempty" doc:"Left out while it is unfurnished."`
	Here     bool        `json:"here,omitempty"`
}

type roomsResult struct {
	Standing
	Rooms []HomeLine `json:"rooms"`
	Total *int       `json:"total,omitempty" doc:"The mean score of the furnished rooms."`
}

func init() {
	on(action.Spec{
		Name: "define_flat",
		Description: "Replace the plan with a home: a hall, bedrooms, a kitchen and a bathroom, with their walls, doors and goals, and who sleeps where. " +
			"It asks the person first if work would be lost.",
		Effect: action.Replaces,
		Asks:   true,
		Region: "setup",
	}, nil, defineFlat)
	on(action.Spec{
		Name:        "rooms",
		Description: "List the home's rooms with their sizes, goals, sleepers and scores. Only furnished rooms count in the total.",
		Region:      "checks",
	}, whenHome, func(s *session, _ action.None) (roomsResult, error) { return s.rooms() })
	on(action.Spec{
		Name:        "enter_room",
		Description: "Go into another room of the home. The other tools then act there, and the list of tools follows its goal and contents.",
		Effect:      action.Edits,
	}, whenHome, enterRoom)
}

func defineFlat(s *session, in flatInput) (roomsResult, error) {
	household := home.Household{
		Bedrooms:   in.Bedrooms,
		People:     in.People,
		Who:        in.Who,
		Couples:    in.Couples,
		Wheelchair: in.Wheelchair,
	}
	if in.People == 0 {
		household.People = max(len(in.Who), 2*in.Couples)
	}
	if household.People == 0 {
		household.People = in.Bedrooms
	}
	plan, err := home.Build(household)
	if err == nil {
		err = plan.Validate()
	}
	if err != nil {
		return roomsResult{}, invalid(err)
	}
	if err := s.mayDiscard("Replace the plan with a " + plan.Name + "?"); err != nil {
		return roomsResult{}, err
	}
	for i := range plan.Rooms {
		plan.Rooms[i].Sun, plan.Rooms[i].Imperial = s.room.Sun, s.room.Imperial
	}
	if in.Furnish {
		home.Furnish(&plan, household, s.overrides)
	}
	s.replace(snapshot{Plan: plan})
	if err := s.record("Made a " + plan.Name); err != nil {
		return roomsResult{}, err
	}
	return s.rooms()
}

func (s *session) rooms() (roomsResult, error) {
	standing, err := s.stand()
	result := roomsResult{Standing: standing}
	for i := range s.design.Plan.Rooms {
		room := &s.design.Plan.Rooms[i]
		line := HomeLine{
			ID: room.ID, Size: room.Bounds().W.Number() + "×" + room.Bounds().D.Number(),
			Area: math.Round(room.Outline.SquareMetres()*10) / 10, Goal: room.Goal, Here: room.ID == s.room.ID,
		}
		if slices.Contains(room.Brief.Activities, "sleep") {
			line.Sleepers = room.Brief.Who
		}
		if len(room.Pieces)+len(room.Removed) > 0 {
			line.Score = new(rules.ScoreOf(room, s.overrides))
		}
		result.Rooms = append(result.Rooms, line)
	}
	if total, counted := rules.Total(s.design.Plan, s.overrides); counted > 0 {
		result.Total = &total
	}
	return result, err
}

func enterRoom(s *session, in enterInput) (getResult, error) {
	var all, exact, loose []string
	slug := strings.TrimPrefix(layout.Slug(in.To), "the_")
	for _, room := range s.design.Plan.Rooms {
		all = append(all, room.ID)
		sleeps := slices.ContainsFunc(room.Brief.Who, func(name string) bool { return layout.Slug(name) == slug })
		switch {
		case layout.Slug(room.ID) == slug || layout.Slug(room.Name) == slug:
			exact = append(exact, room.ID)
		case sleeps || strings.HasPrefix(layout.Slug(room.ID), slug+"_"):
			loose = append(loose, room.ID)
		}
	}
	if exact == nil {
		exact = loose
	}
	switch {
	case len(exact) == 0:
		return getResult{}, refusal.New(refusal.NotFound, "to: the home has no %.80q.", in.To).
			Then("Use one of: %s.", strings.Join(all, ", "))
	case len(exact) > 1:
		return getResult{}, refusal.New(refusal.InvalidInput, "to: %q could mean %s.", in.To, strings.Join(exact, " or "))
	case exact[0] != in.To:
		s.Corrected("to: read %q as %q", in.To, exact[0])
	}
	if exact[0] != s.room.ID {
		s.design.Entered = exact[0]
		s.room = s.design.here()
		s.save(fmt.Sprintf("Went into %s", s.room.Name))
	}
	return getRoom(s, getInput{})
}
