package room

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/home"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// An OpeningInput is a door or a window.
type OpeningInput struct {
	Wall   string    `json:"wall" maxLength:"20" doc:"north, east, south or west; north-2 for the second such, clockwise."`
	Offset layout.Cm `json:"offset" unit:"cm" doc:"From the wall's west end, or its north end."`
	Width  layout.Cm `json:"width" unit:"cm"`
	Swing  string    `json:"swing,omitempty" enum:"in,out,slide" synonyms:"inward=in,outward=out,sliding=slide"`
	Hinge  string    `json:"hinge,omitempty" enum:"start,end"`
	To     string    `json:"to,omitempty" maxLength:"80" doc:"Set by the server in a home."`
}

type wallsInput struct {
	Name    string          `json:"name,omitempty" maxLength:"80"`
	Width   layout.Cm       `json:"width,omitempty" unit:"cm" minimum:"60" maximum:"6000" doc:"East to west, in cm, or as \"14 ft\". It makes the room a rectangle."`
	Depth   layout.Cm       `json:"depth,omitempty" unit:"cm" minimum:"60" maximum:"6000" alias:"length"`
	Outline []layout.Point  `json:"outline,omitempty" unit:"cm" maxItems:"100" alias:"corners,polygon" doc:"Or the corners of any shape, in order."`
	Height  layout.Cm       `json:"height,omitempty" unit:"cm" minimum:"100" maximum:"3000"`
	Doors   *[]OpeningInput `json:"doors,omitempty" maxItems:"100"`
	Windows *[]OpeningInput `json:"windows,omitempty" maxItems:"100"`
	Sockets *[]layout.Point `json:"sockets,omitempty" unit:"cm" maxItems:"100" alias:"outlets"`
	Columns *[]layout.Rect  `json:"columns,omitempty" unit:"cm" maxItems:"100"`
	DrawnIn string          `json:"drawn_in,omitempty" enum:"metric,imperial" synonyms:"feet=imperial,inches=imperial" doc:"Imperial checks against a standard's inches, not its rounded millimetres."`
}

func init() {
	on(action.Spec{
		Name: "set_room",
		Description: "Change the room itself: its name, its size or any outline, its doors, windows, sockets and columns. A list replaces the one there is; " +
			"what is left out stays. Pieces that no longer fit are set aside. It asks the person first if anything would be lost.",
		Effect: action.Replaces,
		Asks:   true,
		Region: "setup",
	}, nil, setRoom)
}

func openings(list []OpeningInput) []layout.Opening {
	out := make([]layout.Opening, len(list))
	for i, o := range list {
		wall := map[string]string{"n": "north", "e": "east", "s": "south", "w": "west"}[layout.Slug(o.Wall)]
		out[i] = layout.Opening{Wall: cmp.Or(wall, wallName(o.Wall)), Offset: o.Offset.Tidy(), Width: o.Width.Tidy(), To: o.To}
		// The usual swing and hinge are stored as none, so that naming them changes nothing.
		if o.Swing != "in" {
			out[i].Swing = o.Swing
		}
		if o.Hinge != "start" {
			out[i].Hinge = o.Hinge
		}
	}
	return out
}

func wallName(text string) string {
	return strings.ReplaceAll(strings.TrimSuffix(layout.Slug(text), "_wall"), "_", "-")
}

func (in wallsInput) applyTo(room *layout.Room) error {
	outline := plane.Polygon(in.Outline).Moved(layout.Point{})
	if in.Width != 0 || in.Depth != 0 {
		if len(outline) > 0 {
			return refusal.New(refusal.InvalidInput, "Send an outline, or a width and a depth, but not both.")
		}
		outline = layout.Rect{
			W: cmp.Or(in.Width, room.Bounds().W).Tidy(),
			D: cmp.Or(in.Depth, room.Bounds().D).Tidy(),
		}.Outline()
	}
	if len(outline) > 0 {
		bare := layout.NewRoom("", 0, 0)
		bare.Outline = outline.Simplified(plane.Slack)
		if err := bare.Validate(); err != nil {
			return invalid(err)
		}
		if !slices.Equal(bare.Outline, room.Outline) {
			room.Reshape(bare.Outline)
		}
	}
	room.Name = cmp.Or(strings.TrimSpace(in.Name), room.Name)
	room.Height = cmp.Or(in.Height, room.Height)
	if in.Doors != nil {
		room.Doors = openings(*in.Doors)
	}
	if in.Windows != nil {
		room.Windows = openings(*in.Windows)
	}
	room.Sockets, room.Columns = givenOr(in.Sockets, room.Sockets), givenOr(in.Columns, room.Columns)
	if in.DrawnIn != "" {
		room.Imperial = in.DrawnIn == "imperial"
	}
	return invalid(room.Validate())
}

func setRoom(s *session, in wallsInput) (Changed, error) {
	plan, was := &s.design.Plan, s.was()
	if err := in.applyTo(s.room); err != nil {
		return Changed{}, err
	}
	if plan.IsHome() {
		asked := s.room.Outline
		home.Refit(plan)
		if !slices.Equal(asked, s.room.Outline) {
			s.Corrected("a hall is a rectangle as long as the rooms along it, so only its depth was taken")
		}
	} else {
		plan.Name = s.room.Name
		for i := range s.room.Doors {
			s.room.Doors[i].To = ""
		}
	}
	if err := plan.Validate(); err != nil {
		return Changed{}, invalid(err)
	}
	var loses []string
	if s.design.Surveyed || len(was.Pieces) > 0 {
		loses = fabricLost(was, s.room)
	}
	loses = append(loses, s.unsettled(was)...)
	if loses != nil {
		if err := ask.Permit(s.Call, ask.Question{
			Text:  fmt.Sprintf("Change the walls or fittings of %s?", was.Name),
			Loses: loses,
		}); err != nil {
			return Changed{}, err
		}
	}
	s.design.Surveyed = s.design.Surveyed || !s.Actor.Agent
	return s.commit(fmt.Sprintf("Set the room: %s by %v", s.room.Bounds().W.Number(), s.room.Bounds().D))
}

// fabricLost lists what was part of the room and no longer is.
func fabricLost(was, now *layout.Room) []string {
	var lost []string
	if !slices.Equal(was.Outline, now.Outline) {
		lost = append(lost, fmt.Sprintf("The present walls, %s by %v", was.Bounds().W.Number(), was.Bounds().D))
	}
	for _, gone := range []struct {
		noun string
		n    int
	}{
		{"door", missing(was.Doors, now.Doors)}, {"window", missing(was.Windows, now.Windows)},
		{"socket", missing(was.Sockets, now.Sockets)}, {"column", missing(was.Columns, now.Columns)},
	} {
		if gone.n > 0 {
			lost = append(lost, "The present place of "+phrase.Count(gone.n, gone.noun))
		}
	}
	return lost
}

func missing[T comparable](was, now []T) int {
	return len(slices.DeleteFunc(slices.Clone(was), func(value T) bool { return slices.Contains(now, value) }))
}

// unsettled sets aside the pieces that the new walls leave outside, and lists them with any other new errors.
func (s *session) unsettled(was *layout.Room) []string {
	var lost []string
	before := slices.Clone(rules.NewJudge(was, s.overrides).Findings(was.Items()))
	for _, problem := range rules.Check(s.room, s.overrides).Problems {
		if id := problem.Finding.Subject; problem.Rule == "out_of_bounds" && rules.Refuses(&problem.Finding, before) {
			rules.Remove(s.room, s.overrides, id, true)
			lost = append(lost, fmt.Sprintf("The place of %s, which would be set aside", id))
		}
	}
	for _, problem := range rules.Check(s.room, s.overrides).Problems {
		if rules.Refuses(&problem.Finding, before) {
			lost = append(lost, problem.Rule+": "+problem.Message)
		}
	}
	return lost
}
