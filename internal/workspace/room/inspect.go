package room

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
)

type senseResult struct {
	Standing
	insight.Feel
}

type measureInput struct {
	From string `json:"from" maxLength:"80" alias:"a" doc:"A piece, door, window, wall or socket."`
	To   string `json:"to" maxLength:"80" alias:"b"`
}

type measureResult struct {
	Standing
	Distance layout.Cm `json:"distance_cm" doc:"Between centres."`
	Gap      layout.Cm `json:"gap_cm" doc:"Between edges."`
	Feet     string    `json:"distance_ft"`
	Angle    *float64  `json:"angle,omitempty" doc:"Degrees by which the first is turned from the second."`
}

type accessResult struct {
	Standing
	insight.Access
}

type bedsideResult struct {
	Standing
	Beds []insight.Bedside `json:"beds"`
}

type triangleResult struct {
	Standing
	insight.Triangle
}

func init() {
	on(action.Spec{
		Name:        "sense_room",
		Description: "How the room feels to someone in it: its focal point, its groups, what touches what, its dead corners and its light.",
		Region:      "checks",
	}, nil, func(s *session, _ action.None) (senseResult, error) {
		standing, err := s.stand()
		return senseResult{standing, insight.Sense(s.room)}, err
	})
	on(action.Spec{
		Name:        "measure",
		Description: "Measure between two different things: the distance between their centres, the gap between their edges, and the angle.",
		Region:      "checks",
	}, whenSeveral, measure)
	on(action.Spec{
		Name:        "access_check",
		Description: "How a wheelchair user gets on: the route to each piece that is sat at, slept in or used, and the turning circle at it, blocked sockets, narrow doors and a verdict. It is no certificate.",
		Region:      "checks",
	}, unless("The room's goal is not accessibility.", func(d *Design) bool { return d.here().Goal == layout.Accessibility }),
		func(s *session, _ action.None) (accessResult, error) {
			standing, err := s.stand()
			return accessResult{standing, insight.CheckAccess(s.room, s.overrides)}, err
		})
	on(action.Spec{
		Name:        "bedside_check",
		Description: "The clear floor on each side of every bed, against what it needs: both sides of a double, one of a single.",
		Region:      "checks",
	}, unless("The room has no bed.", func(d *Design) bool { return d.here().Count(layout.Bed) > 0 }),
		func(s *session, _ action.None) (bedsideResult, error) {
			standing, err := s.stand()
			return bedsideResult{standing, insight.CheckBedsides(s.room, s.overrides)}, err
		})
	on(action.Spec{
		Name:        "work_triangle",
		Description: "The walk between the sink, the hob and the fridge: its total and each leg, against kitchen guidance.",
		Region:      "checks",
	}, unless("The room has no hob or sink.", hasKitchen), func(s *session, _ action.None) (triangleResult, error) {
		standing, err := s.stand()
		return triangleResult{standing, insight.CheckTriangle(s.room, s.overrides)}, err
	})
}

func hasKitchen(d *Design) bool {
	for _, piece := range d.here().Pieces {
		if !piece.Aside && (piece.Kind == "hob" || piece.Kind == "sink") {
			return true
		}
	}
	return false
}

// between finds two different things that are both in the room.
func (s *session) between(from, to string) (insight.Measurement, error) {
	first, err := s.inRoom("from", from)
	if err != nil {
		return insight.Measurement{}, err
	}
	second, err := s.inRoom("to", to)
	if err != nil {
		return insight.Measurement{}, err
	}
	if first.ID == second.ID {
		return insight.Measurement{}, refusal.New(refusal.InvalidInput, "Both ends are %s. Name two different things.", first.ID)
	}
	return insight.Measure(first, second), nil
}

// inRoom is thing, for a use to which a piece in the tray cannot be put.
func (s *session) inRoom(argument, name string) (insight.Thing, error) {
	thing, err := s.thing(argument, name)
	if thing.Piece && s.room.Pieces[s.room.Index(thing.ID)].Aside {
		return thing, refusal.New(refusal.PreconditionFailed, "%s: %s is set aside.", argument, thing.ID).
			Then("Place it with move_items first.")
	}
	return thing, err
}

func measure(s *session, in measureInput) (result measureResult, err error) {
	m, err := s.between(in.From, in.To)
	if err != nil {
		return result, err
	}
	result = measureResult{Distance: m.Distance.Round(0.1), Gap: m.Gap.Round(0.1), Feet: m.Distance.FeetAndInches()}
	if m.Faces {
		result.Angle = new(math.Round(m.Angle))
	}
	result.Standing, err = s.stand()
	return result, err
}
