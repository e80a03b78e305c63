package room

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// seatedEye is the eye height of someone in a wheelchair, and about that of anyone on a sofa.
const seatedEye layout.Cm = 115

type showInput struct {
	Highlight []string  `json:"highlight,omitempty" maxItems:"20" alias:"items,item" doc:"Pieces, doors or windows to point out."`
	Route     string    `json:"route,omitempty" maxLength:"80" alias:"route_to" doc:"Draw the way from a door to this piece."`
	View      string    `json:"view,omitempty" enum:"2d,3d" synonyms:"plan=2d"`
	From      string    `json:"from,omitempty" maxLength:"80" alias:"seat" doc:"Look out in 3D from this seat, bed or other piece."`
	Eye       layout.Cm `json:"eye,omitempty" unit:"cm" minimum:"30" maximum:"220" alias:"eye_height" doc:"Height of the eyes; 115 cm, as in a wheelchair, if left out."`
}

type showResult struct {
	Standing
	Showing string          `json:"showing"`
	Sights  []insight.Sight `json:"sights,omitempty" doc:"What is in view from there."`
}

func init() {
	on(action.Spec{
		Name: "show",
		Description: "Direct the person's eye: highlight things, draw the walking route to a piece, switch between the plan and 3D, " +
			"or put the camera in a seat at an eye height and learn what is seen from there. With no arguments it clears all of these.",
		Effect: action.Adds,
		Roles:  access.Insiders,
	}, nil, show)
}

func show(s *session, in showInput) (result showResult, err error) {
	view := map[string]string{"view": strings.TrimPrefix(in.View, "2d"), "highlight": "", "route": "", "seat": "", "eye": ""}
	var parts, ids []string
	for _, name := range in.Highlight {
		thing, err := s.thing("highlight", name)
		if err != nil {
			return result, err
		}
		ids = append(ids, thing.ID)
	}
	view["highlight"] = strings.Join(ids, ",")
	if ids != nil {
		parts = append(parts, names(ids))
	}
	if in.Route != "" {
		if view["route"], err = s.standingPiece("route", in.Route); err != nil {
			return result, err
		}
		parts = append(parts, s.routeTo(view["route"]))
	}
	if in.From != "" {
		if view["seat"], err = s.standingPiece("from", in.From); err != nil {
			return result, err
		}
		eye := cmp.Or(in.Eye, seatedEye)
		view["view"], view["eye"] = "3d", eye.Number()
		result.Sights = insight.LookFrom(s.room, view["seat"], eye)
		parts = append(parts, fmt.Sprintf("the view from %s at %v", view["seat"], eye))
	}
	switch {
	case len(parts) > 0:
		result.Showing = phrase.List(parts)
	case in.View == "3d":
		result.Showing = "the room in 3D"
	default:
		result.Showing = "the plan"
	}
	for key, value := range view {
		if err := s.Select(s.it.Ref, key, value); err != nil {
			return result, err
		}
	}
	// An agent outside the browser has a view of its own, so its person's page follows this remark.
	remark := Remark{
		Design:  s.it.ID,
		Edition: s.design.Edition,
		Room:    s.room.ID,
		As:      "show",
		Text:    "Showed " + result.Showing,
		View:    view,
	}
	if _, err = remarks.Create(s, remark); err != nil {
		return result, err
	}
	result.Standing, err = s.stand()
	return result, err
}

// standingPiece returns the id of a piece that is in the room.
func (s *session) standingPiece(argument, name string) (string, error) {
	piece, err := s.piece(argument, name)
	if err == nil {
		_, err = s.inRoom(argument, piece.ID)
	}
	return piece.ID, err
}

func (s *session) routeTo(id string) string {
	judge := rules.NewJudge(s.room, s.overrides)
	for _, approach := range judge.Approaches(s.room.Items(), layout.Present) {
		if approach.Piece == id && approach.Reached {
			return fmt.Sprintf("the way to %s, %v long", id, approach.Route.Length.Round(1))
		}
	}
	return fmt.Sprintf("that no way %s wide leads from a door to %s", judge.Limits.Spell(rules.Route), id)
}
