package room

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/layout/search"
)

type findInput struct {
	Item string `json:"item,omitempty" maxLength:"80" alias:"piece" doc:"A piece that is in the room or set aside."`
	Kind string `json:"kind,omitempty" maxLength:"80" alias:"type" doc:"Or a kind to add. With neither, give width and depth."`
	Intent
	Size
	Ignore  []string   `json:"ignore,omitempty" maxItems:"150" doc:"Pieces to treat as gone."`
	Planned []NewPiece `json:"planned,omitempty" maxItems:"20" doc:"Pieces to treat as there already."`
	Count   int        `json:"count,omitempty" minimum:"1" maximum:"10" alias:"limit" doc:"How many spots; 3 if left out."`
}

type findResult struct {
	Standing
	Legal    bool       `json:"legal" doc:"If false, the spots are the least bad."`
	Searched string     `json:"searched"`
	Spots    []spotView `json:"spots"`
}

type spotView struct {
	layout.Pose
	Score int      `json:"score"`
	Costs []string `json:"costs,omitempty"`
}

type arrangeInput struct {
	Items   []string   `json:"items" minItems:"2" maxItems:"150" alias:"ids,pieces" doc:"In order."`
	As      string     `json:"as,omitempty" enum:"row,column,grid,keep" default:"row" alias:"layout,shape,mode" doc:"keep leaves them placed as they are to each other."`
	Gap     *layout.Cm `json:"gap,omitempty" unit:"cm" minimum:"0" maximum:"1000" alias:"spacing" doc:"Between pieces; 20 cm if left out."`
	Align   string     `json:"align,omitempty" enum:"start,centre,end" synonyms:"center=centre,middle=centre,top=start,left=start,bottom=end,right=end"`
	Columns int        `json:"columns,omitempty" minimum:"1" maximum:"50" doc:"Of a grid."`
	Facing  string     `json:"facing,omitempty" maxLength:"80" alias:"face" doc:"north, east, south, west, or a thing for each to face."`
	Turn    int        `json:"turn,omitempty" enum:"0,90,180,270" doc:"Turn the whole set clockwise."`
	At      string     `json:"at,omitempty" maxLength:"80" alias:"near,centre_on,center_on" doc:"centre, a thing to centre on, or a wall to stand against. Where they are if left out."`
	Forcing
}

type baselineInput struct {
	Apply bool `json:"apply,omitempty" default:"true" doc:"False only tells the score."`
}

type baselineResult struct {
	Changed
	Baseline int  `json:"baseline" doc:"The arranger's score."`
	Worse    bool `json:"worse" doc:"It did worse than what was there, which has been kept."`
}

func init() {
	on(action.Spec{
		Name: "find_space",
		Description: "Search the whole floor for legal spots for a piece, a kind or a size, best first, each with the score that it gives. " +
			"If there is none, it gives the least bad and what each would break. Nothing moves.",
		Teach: reference(),
	}, nil, findSpace)
	on(action.Spec{
		Name: "arrange",
		Description: "Align, space, centre or face a set of pieces as a row, column or grid, in one call. " +
			"The set slides as one to the nearest legal place, and turns if that is the only way it fits.",
		Effect: action.Edits,
		Asks:   true,
	}, whenSeveral, arrange)
	on(action.Spec{
		Name: "baseline",
		Description: "Lay the room out with the built-in arranger, as a score to beat. Pinned pieces stay. " +
			"If it does worse than what is there, it says so and changes nothing.",
		Effect: action.Edits,
	}, whenFurnished, baseline)
}

func findSpace(s *session, in findInput) (result findResult, err error) {
	if result.Standing, err = s.stand(); err != nil {
		return result, err
	}
	s.room = new(s.room.Clone())
	for _, planned := range in.Planned {
		want, err := s.newPiece(planned)
		if err == nil && planned.X == nil {
			want.Piece, err = s.choose(want, true, false)
		}
		if err != nil {
			return result, err
		}
		s.room.Put(want.Piece)
	}
	want, err := s.sought(in)
	if err != nil {
		return result, err
	}
	ignored, err := s.pieces("ignore", in.Ignore)
	if err != nil {
		return result, err
	}
	s.room.Pieces = slices.DeleteFunc(s.room.Pieces, func(p layout.Piece) bool { return slices.Contains(ignored, p.ID) })
	want.Count = in.Count
	found := search.Find(s.room, s.overrides, want)
	result.Legal = found.Legal
	result.Searched = fmt.Sprintf("%d positions over the whole floor.", found.Tried)
	if !found.Legal {
		result.Searched = searched(want.Piece, found)
	}
	for _, spot := range found.Spots {
		result.Spots = append(result.Spots, spotView{spot.Pose, spot.Score, messages(spot.Costs[:min(len(spot.Costs), 3)])})
	}
	return result, nil
}

func (s *session) sought(in findInput) (search.Want, error) {
	switch {
	case in.Item != "":
		piece, err := s.piece("item", in.Item)
		if err != nil {
			return search.Want{}, err
		}
		in.Size.applyTo(&piece)
		return s.want(piece, in.Intent)
	case in.Kind == "" && (in.Width == 0 || in.Depth == 0):
		return search.Want{}, refusal.New(refusal.InvalidInput, "Say what needs space: an item, a kind, or a width and a depth.")
	}
	return s.newPiece(NewPiece{Kind: cmp.Or(in.Kind, "custom"), Intent: in.Intent, Size: in.Size})
}

func (s *session) formation(in arrangeInput) (search.Formation, error) {
	ids, err := s.pieces("items", in.Items)
	if err != nil {
		return search.Formation{}, err
	}
	f := search.Formation{
		Pieces:  ids,
		Shape:   in.As,
		Gap:     givenOr(in.Gap, 20),
		Align:   in.Align,
		Columns: in.Columns,
		Turn:    in.Turn,
	}
	want, err := s.want(s.piecesOf(ids)[0], Intent{Facing: in.Facing})
	f.Rotation, f.Toward = want.Rotation, want.Toward
	if err != nil || in.At == "" {
		return f, err
	}
	var at insight.Thing
	if at, err = s.thing("at", in.At); err != nil {
		return f, err
	}
	f.Centre = new(at.Box.Centre())
	for _, wall := range s.room.Shell().Walls {
		if wall.Name+" wall" == at.ID {
			f.Wall = &wall
		}
	}
	return f, nil
}

func arrange(s *session, in arrangeInput) (Changed, error) {
	f, err := s.formation(in)
	if err != nil {
		return Changed{}, err
	}
	formed := search.Form(s.room, s.overrides, f)
	for _, piece := range formed.Pieces {
		s.room.Put(piece)
	}
	if err := s.guard(f.Pieces, in.Force); err != nil {
		if refused, ok := refusal.From(err); ok && refused.Code == refusal.RuleBroken {
			refused.Message += fmt.Sprintf(" The set was tried as one at %d places.", formed.Tried)
		}
		return Changed{}, err
	}
	did := "Arranged " + names(f.Pieces)
	if formed.Turned {
		did += ", turned to fit"
	}
	if formed.Slid >= 1 {
		did += fmt.Sprintf(", %v from where it was asked for", formed.Slid.Round(1))
	}
	return s.commit(did, f.Pieces...)
}

func baseline(s *session, in baselineInput) (result baselineResult, err error) {
	arranged := s.room.Clone()
	var moved []string
	pieces := search.Arrange(s.room, s.overrides, search.ArrangeEffort)
	for i, piece := range pieces {
		// What it leaves out is removed like anything else, so that gains nothing.
		if piece.Aside && !s.room.Pieces[i].Aside {
			rules.Remove(&arranged, s.overrides, piece.ID, true)
			moved = append(moved, piece.ID)
		}
	}
	for _, piece := range pieces {
		if piece != arranged.Pieces[arranged.Index(piece.ID)] {
			moved = append(moved, arranged.Put(piece))
		}
	}
	now, then := rules.Check(s.room, s.overrides), rules.Check(&arranged, s.overrides)
	result.Baseline, result.Worse = then.Score, then.Penalty > now.Penalty
	objections := rules.Objections(s.room, &arranged, s.overrides, moved...)
	did := fmt.Sprintf("The arranger scores %d against the present %d", then.Score, now.Score)
	switch {
	case result.Worse:
		did += ". That is worse, so nothing was moved."
	case len(objections) > 0 && s.Actor.Agent:
		did += fmt.Sprintf(", but nothing was moved, since it makes a new error. %s", messages(objections)[0])
	case !in.Apply || len(moved) == 0:
		did += ". Nothing was moved."
	default:
		*s.room = arranged
		result.Changed, err = s.commit(fmt.Sprintf("Ran the arranger: %d to %d", now.Score, then.Score), moved...)
		return result, err
	}
	result.Changed, err = s.changed(did, nil)
	return result, err
}
