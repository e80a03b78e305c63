package search

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// A Fix is one change that mends a problem. It has one of its kinds of change.
type Fix struct {
	Moves   []layout.Piece // pieces of the room as they should be
	Adds    []layout.Piece
	Sockets []layout.Point // all of them
	People  *int           // the most that the room can serve
	Aside   []string
	Delete  string
	Score   int // after it
}

// Apply makes the change.
func (f *Fix) Apply(room *layout.Room, overrides []rules.Override) {
	for _, piece := range slices.Concat(f.Moves, f.Adds) {
		room.Put(piece)
	}
	if f.Sockets != nil {
		room.Sockets = f.Sockets
	}
	if f.People != nil {
		room.Brief.People = *f.People
	}
	for _, id := range f.Aside {
		rules.Remove(room, overrides, id, true)
	}
	if f.Delete != "" {
		rules.Remove(room, overrides, f.Delete, false)
	}
}

// Summary says in a few words what the fix does.
func (f *Fix) Summary() string {
	const nameable = 3
	var names []string
	switch {
	case len(f.Moves) == 1:
		move := f.Moves[0]
		return fmt.Sprintf("Put %s at %s, %s, facing %s", move.ID, move.X.Number(), move.Y.Number(), plane.Compass(layout.Facing(move.Rotation)))
	case len(f.Moves) > nameable:
		return fmt.Sprintf("Rearrange %d pieces", len(f.Moves))
	case f.Moves != nil:
		for _, move := range f.Moves {
			names = append(names, move.ID)
		}
		return "Move " + phrase.List(names)
	case f.Adds != nil:
		for _, piece := range f.Adds {
			names = append(names, piece.ID)
		}
		return "Add " + phrase.List(names)
	case f.Sockets != nil:
		return "Have the sockets changed"
	case f.People != nil:
		return fmt.Sprintf("Plan for %d: no place was found for more", *f.People)
	case f.Aside != nil:
		return "Set " + phrase.List(f.Aside) + " aside"
	}
	return "Do without " + f.Delete + ": no place was found for it"
}
