package room

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

type briefInput struct {
	People     *int      `json:"people,omitempty" minimum:"0" maximum:"60" doc:"How many use the room. As many as who names if left out."`
	Who        *[]string `json:"who,omitempty" maxItems:"60" alias:"names"`
	Activities *[]string `json:"activities,omitempty" maxItems:"6" enum:"study,work,dine,watch,talk,sleep" synonyms:"eat=dine,tv=watch,chat=talk,homework=study" alias:"doing,activity"`
}

type profileInput struct {
	Profile  string `json:"profile,omitempty" enum:"general,theater,office,bedroom,accessibility,ada,a117,part_m2,part_m3" synonyms:"theatre=theater,cinema=theater,accessible=accessibility,wheelchair=accessibility,part m=part_m2,part m=part_m3" alias:"goal" doc:"The room's goal. A standard's name means accessibility under that standard."`
	Standard string `json:"standard,omitempty" enum:"home,ada,a117,part_m2,part_m3" synonyms:"part m=part_m2,part m=part_m3" doc:"Whose clearances: home comfort, ADA 2010, ICC A117.1-2017, or Part M4(2) or M4(3)."`
}

type sunInput struct {
	Hour     *float64 `json:"hour,omitempty" minimum:"0" maximum:"24" doc:"Solar time; 15.5 is half past three."`
	Season   string   `json:"season,omitempty" enum:"spring,summer,autumn,winter" synonyms:"fall=autumn"`
	Date     string   `json:"date,omitempty" maxLength:"10" doc:"Or a date, as 2026-06-21."`
	Latitude *float64 `json:"latitude,omitempty" minimum:"-90" maximum:"90" doc:"Negative south of the equator."`
	North    *float64 `json:"north,omitempty" minimum:"-360" maximum:"360" doc:"Where true north is, in degrees clockwise from the top of the plan."`
}

type sunResult struct {
	Changed
	Sun      layout.Sun `json:"sun"`
	Daylight string     `json:"daylight"`
}

func init() {
	on(action.Spec{
		Name: "brief",
		Description: "Say how many people use the room, who they are and what they do there. The rules then want a seat, desk or bed for each, " +
			"so do not count a visitor who stays in a wheelchair: the accessibility goal (set_profile) looks after them. What is left out stays as it is.",
		Effect: action.Edits,
		Region: "setup",
	}, nil, brief)
	on(action.Spec{
		Name: "set_profile",
		Description: "Set the room's goal, which decides the rules that apply and the tools on offer, and the standard that its clearances come from. " +
			"Clearances stay at home comfort unless you name a standard, such as profile ada. " +
			"A pass under any of them is a planning aid, not compliance.",
		Effect: action.Edits,
		Region: "setup",
	}, nil, setProfile)
	on(action.Spec{
		Name:            "sun",
		Description:     "Set the hour, the season or date, the latitude and the direction of north, and learn which windows the sun comes through. With no arguments it only tells.",
		Effect:          action.Edits,
		VersionOptional: true,
		Region:          "setup",
	}, nil, sun)
}

// versioned refuses a write that a tool with a reading mode was sent without a version.
func (s *session) versioned() error {
	if _, quoted := s.Arguments()["expected_version"]; quoted {
		return nil
	}
	return refusal.New(refusal.InvalidInput, "expected_version: this call changes the plan, so it must quote the version.").
		WithFixes(s.fix("At the present version", s.ActionName(), s.Arguments()))
}

func brief(s *session, in briefInput) (Changed, error) {
	b := &s.room.Brief
	if in.Who != nil {
		b.Who = *in.Who
		b.People = cmp.Or(len(b.Who), b.People)
	}
	if in.People != nil {
		if in.Who != nil && len(b.Who) > *in.People {
			return Changed{}, refusal.New(refusal.InvalidInput, "who names %d people, and people is %d.", len(b.Who), *in.People)
		}
		b.People, b.Who = *in.People, b.Who[:min(len(b.Who), *in.People)]
	}
	if in.Activities != nil {
		b.Activities = slices.DeleteFunc(slices.Clone(layout.Activities), func(a string) bool { return !slices.Contains(*in.Activities, a) })
	}
	return s.commit(fmt.Sprintf("Set the brief: %d to %s", b.People, cmp.Or(phrase.List(b.Activities), "use the room")))
}

func setProfile(s *session, in profileInput) (Changed, error) {
	goal, standard := layout.Goal(in.Profile), layout.Standard(in.Standard)
	if slices.Contains(layout.Standards, layout.Standard(goal)) {
		goal, standard = layout.Accessibility, cmp.Or(standard, layout.Standard(goal))
	}
	cited := standard != "" && standard != layout.HomeStandard
	switch {
	case goal == "" && standard == "":
		return Changed{}, refusal.New(refusal.InvalidInput, "Send a profile, a standard or both.")
	case cited && goal != "" && goal != layout.Accessibility:
		return Changed{}, refusal.New(refusal.InvalidInput, "%s is a standard for the accessibility goal, not for %s.", standard, goal)
	case cited:
		goal = layout.Accessibility
	case goal != "" && goal != layout.Accessibility:
		standard = layout.HomeStandard
	}
	s.room.Goal, s.room.Standard = cmp.Or(goal, s.room.Goal), cmp.Or(standard, s.room.Standard)
	return s.commit(fmt.Sprintf("Set the goal to %s, with %s clearances", s.room.Goal, rules.StandardTitle(s.room.Standard)))
}

func (in sunInput) applyTo(sun layout.Sun) (layout.Sun, error) {
	sun.Hour = givenOr(in.Hour, sun.Hour)
	sun.Latitude = givenOr(in.Latitude, sun.Latitude)
	sun.North = givenOr(in.North, sun.North)
	if at := slices.Index([]string{"spring", "summer", "autumn", "winter"}, in.Season); at >= 0 {
		if sun.Latitude < 0 {
			at += 2
		}
		sun.Day = []int{layout.Equinox, layout.JuneSolstice, layout.AutumnEquinox, layout.DecemberSolstice}[at%4]
	}
	if in.Date != "" {
		date, err := time.Parse(time.DateOnly, strings.TrimSpace(in.Date))
		if err != nil || in.Season != "" {
			return sun, refusal.New(refusal.InvalidInput, "date: send a season, or else a date as 2026-06-21.")
		}
		sun.Day = date.YearDay()
	}
	return sun, nil
}

func sun(s *session, in sunInput) (result sunResult, err error) {
	if result.Sun, err = in.applyTo(s.room.Sun); err != nil {
		return result, err
	}
	result.Changed, err = s.moveSun(result.Sun)
	result.Daylight = insight.Daylight(s.room)
	return result, err
}

func (s *session) moveSun(to layout.Sun) (Changed, error) {
	if to == s.room.Sun {
		return s.changed("The sun is as it was.", nil)
	}
	if err := s.versioned(); err != nil {
		return Changed{}, err
	}
	for i := range s.design.Plan.Rooms {
		s.design.Plan.Rooms[i].Sun = to
	}
	return s.commit("Moved the sun")
}
