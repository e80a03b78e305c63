package room

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// thing finds what an argument points at: a piece, a door, a window, a wall, a socket or the centre.
func (s *session) thing(argument, name string) (insight.Thing, error) {
	return s.among(insight.Things(s.room), argument, name)
}

func (s *session) among(things []insight.Thing, argument, name string) (insight.Thing, error) {
	const mostNamed = 30
	ids := func(things []insight.Thing) []string {
		list := make([]string, min(len(things), mostNamed))
		for i := range list {
			list[i] = things[i].ID
		}
		return list
	}
	switch meant := insight.Meant(things, name); len(meant) {
	case 0:
		return insight.Thing{}, refusal.New(refusal.NotFound, "%s: %s has no %.80q.", argument, s.room.Name, name).
			Then("Use one of: %s.", strings.Join(ids(things), ", "))
	case 1:
		if meant[0].ID != name {
			s.Corrected("%s: read %q as %q", argument, name, meant[0].ID)
		}
		return meant[0], nil
	default:
		return insight.Thing{}, refusal.New(refusal.InvalidInput, "%s: %q could mean %s.", argument, name, strings.Join(ids(meant), " or ")).
			Then("Send the id of the one you mean.")
	}
}

// piece finds a piece by its id in any spelling, or by a label or kind that only it has.
func (s *session) piece(argument, name string) (layout.Piece, error) {
	thing, err := s.among(insight.Things(s.room)[:len(s.room.Pieces)], argument, name)
	if err != nil {
		return layout.Piece{}, err
	}
	return s.room.Pieces[s.room.Index(thing.ID)], nil
}

// pieces finds the ids of several pieces, each once.
func (s *session) pieces(argument string, names []string) ([]string, error) {
	var ids []string
	for _, name := range names {
		piece, err := s.piece(argument, name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(ids, piece.ID) {
			return nil, refusal.New(refusal.InvalidInput, "%s: %s is named twice.", argument, piece.ID)
		}
		ids = append(ids, piece.ID)
	}
	return ids, nil
}

func (s *session) kind(word string) (string, error) {
	switch meant := layout.KindsMeant(word); len(meant) {
	case 0:
		return "", refusal.New(refusal.InvalidInput, "kind: the catalogue has no %.80q.", word).
			Then("Send custom with a label, width and depth, or one of: %s.", strings.Join(layout.KindNames(), ", "))
	case 1:
		if meant[0] != word {
			s.Corrected("kind: read %q as %q", word, meant[0])
		}
		return meant[0], nil
	default:
		return "", refusal.New(refusal.InvalidInput, "kind: %q could mean %s.", word, strings.Join(meant, " or ")).
			Then("Send the one you mean.")
	}
}

// compass reads a way to face.
func compass(word string) (rotation int, ok bool) {
	at := slices.Index([]string{"south", "west", "north", "east"}, layout.Slug(word))
	return 90 * at, at >= 0
}

// names lists pieces in a sentence, or counts them if they are many.
func names(ids []string) string {
	if len(ids) > 4 {
		return phrase.Count(len(ids), "piece")
	}
	return phrase.List(ids)
}

// titles lists pieces as a person would name them.
func titles(pieces []layout.Piece) string {
	list := make([]string, len(pieces))
	for i, piece := range pieces {
		list[i] = piece.Label
		if piece.Label == "" {
			list[i] = "the " + strings.Replace(strings.ToLower(piece.Title()), "tv", "TV", 1)
		}
		if slices.Contains(list[:i], list[i]) {
			return phrase.Count(len(pieces), "piece")
		}
	}
	return names(list)
}
