package room

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/search"
)

// Size overrides the catalogue's.
type Size struct {
	Width  layout.Cm `json:"width,omitempty" unit:"cm" minimum:"1" maximum:"1500" doc:"Across its front, in cm."`
	Depth  layout.Cm `json:"depth,omitempty" unit:"cm" minimum:"1" maximum:"1500"`
	Height layout.Cm `json:"height,omitempty" unit:"cm" minimum:"1" maximum:"1500"`
}

// Intent says where a piece should be, without coordinates.
type Intent struct {
	Rotation *int   `json:"rotation,omitempty" alias:"rot,angle" doc:"0, 90, 180 or 270: facing south, west, north or east."`
	Near     string `json:"near,omitempty" maxLength:"80" alias:"beside,next_to" doc:"A piece, door, window or wall, or centre."`
	Facing   string `json:"facing,omitempty" maxLength:"80" alias:"face" doc:"north, east, south, west, or a thing to face."`
	Wall     bool   `json:"wall,omitempty" alias:"prefer_wall,against_wall" doc:"Prefer its back to a wall."`
}

// Position is the north-west corner of a footprint.
type Position struct {
	X *layout.Cm `json:"x,omitempty" unit:"cm" doc:"Its west edge, in cm. Leave out x and y for the server to choose."`
	Y *layout.Cm `json:"y,omitempty" unit:"cm" doc:"Its north edge, in cm."`
}

// A NewPiece is a piece to add.
type NewPiece struct {
	Kind  string `json:"kind" maxLength:"80" alias:"type" doc:"From the catalogue, such as sofa, or custom."`
	Label string `json:"label,omitempty" maxLength:"80" alias:"name"`
	Position
	Intent
	Size
}

// A Move is a change to a piece that is in the room or set aside.
type Move struct {
	Item  string  `json:"item" maxLength:"80" alias:"id,piece"`
	Label *string `json:"label,omitempty" maxLength:"80"`
	Position
	DX layout.Cm `json:"dx,omitempty" unit:"cm" doc:"Slide east by this much."`
	DY layout.Cm `json:"dy,omitempty" unit:"cm" doc:"Slide south by this much."`
	Intent
	Size
}

func (size Size) applyTo(piece *layout.Piece) {
	piece.Width = cmp.Or(size.Width, piece.Width)
	piece.Depth = cmp.Or(size.Depth, piece.Depth)
	piece.Height = cmp.Or(size.Height, piece.Height)
}

// want turns an intent into a search for a piece.
func (s *session) want(piece layout.Piece, in Intent) (search.Want, error) {
	want := search.Want{Piece: piece, Wall: in.Wall}
	if in.Rotation != nil {
		turned := (*in.Rotation%360 + 360) % 360
		if turned%90 != 0 {
			return want, refusal.New(refusal.InvalidInput, "rotation: a piece turns by 0, 90, 180 or 270 degrees, not %d.", *in.Rotation)
		}
		want.Rotation = &turned
		if turned != *in.Rotation {
			s.Corrected("rotation: read %d as %d", *in.Rotation, turned)
		}
	}
	if rotation, isCompass := compass(in.Facing); isCompass {
		if want.Rotation != nil && *want.Rotation != rotation {
			return want, refusal.New(refusal.InvalidInput, "rotation %d does not face %s, which is rotation %d.", *want.Rotation, in.Facing, rotation)
		}
		want.Rotation = &rotation
	} else if in.Facing != "" {
		thing, err := s.thing("facing", in.Facing)
		if err != nil {
			return want, err
		}
		want.Toward = new(thing.Box.Centre())
	}
	if in.Near != "" {
		thing, err := s.thing("near", in.Near)
		if err != nil {
			return want, err
		}
		want.Near = &thing.Box
	}
	return want, invalid(piece.Validate())
}

func (s *session) newPiece(in NewPiece) (search.Want, error) {
	kind, err := s.kind(in.Kind)
	if err != nil {
		return search.Want{}, err
	}
	if (in.X == nil) != (in.Y == nil) {
		return search.Want{}, refusal.New(refusal.InvalidInput, "A new piece needs both x and y, or neither for the server to choose.")
	}
	if len(s.room.Pieces) >= layout.MaxPieces {
		return search.Want{}, refusal.New(refusal.TooLarge, "A room holds at most %d pieces.", layout.MaxPieces).
			Then("Remove one first.")
	}
	piece := layout.Piece{ID: s.room.NextID(kind), Kind: kind, Label: in.Label}
	in.Size.applyTo(&piece)
	if in.X != nil {
		piece.X, piece.Y = *in.X, *in.Y
	}
	want, err := s.want(piece, in.Intent)
	if in.X != nil && err == nil {
		want.Piece.Rotation = turnFor(want)
	}
	return want, err
}

// turnFor returns the rotation that was asked for, for a piece that stays where it is.
func turnFor(want search.Want) int {
	switch {
	case want.Rotation != nil:
		return *want.Rotation
	case want.Toward != nil:
		return layout.RotationToward(want.Toward.Sub(want.Piece.Item().Centre))
	}
	return want.Piece.Rotation
}

// moved works out a move. It reports whether the server has yet to choose the place.
func (s *session) moved(in Move) (want search.Want, choose bool, err error) {
	was, err := s.piece("item", in.Item)
	if err != nil {
		return want, false, err
	}
	piece := was
	in.Size.applyTo(&piece)
	if in.Label != nil {
		piece.Label = *in.Label
	}
	if want, err = s.want(piece, in.Intent); err != nil {
		return want, false, err
	}
	if in.X == nil && in.Y == nil && (in.Near != "" || in.Wall || was.Aside) {
		return want, true, nil
	}
	// With no position, a piece turns and grows about its centre.
	it := piece.Item()
	piece.Pose, piece.Aside = it.PoseAt(was.Item().Centre, turnFor(want)), false
	piece.X, piece.Y = givenOr(in.X, piece.X)+in.DX, givenOr(in.Y, piece.Y)+in.DY
	want.Piece = piece
	want.Piece.Rotation = turnFor(want)
	return want, false, invalid(want.Piece.Validate())
}

// argumentsFor returns the arguments that put a piece exactly where and as it is.
func argumentsFor(piece layout.Piece, isNew bool) map[string]any {
	arguments := map[string]any{"item": piece.ID, "x": piece.X, "y": piece.Y, "rotation": piece.Rotation}
	if isNew {
		delete(arguments, "item")
		arguments["kind"] = piece.Kind
	}
	for name, size := range map[string]layout.Cm{"width": piece.Width, "depth": piece.Depth, "height": piece.Height} {
		if size != 0 {
			arguments[name] = size
		}
	}
	if piece.Label != "" {
		arguments["label"] = piece.Label
	}
	return arguments
}
