package room

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// An Alternative is one way to furnish a room, kept beside the one in use.
type Alternative struct {
	Edition int    `json:"edition,omitempty"`
	Room    string `json:"room"`
	Name    string `json:"name"`
	File    string `json:"file"` // a furnishing
}

// isHere reports whether a layout is for the room that has been entered.
func (d *Design) isHere(a Alternative) bool { return a.Edition == d.Edition && a.Room == d.here().ID }

type furnishing struct {
	Pieces  []layout.Piece   `json:"pieces"`
	Removed []layout.Removal `json:"removed,omitempty"`
}

const (
	mostAlternatives = 40
	lastLayout       = "Before the last load"
)

func init() {
	on(action.Spec{
		Name:            "layouts",
		Description:     "List this room's alternative layouts with their scores, save the furniture as it stands as one, or open one. What stood there is kept as a layout too.",
		Effect:          action.Edits,
		Asks:            true,
		VersionOptional: true,
		Region:          "handover",
	}, unless("The room is empty.", func(d *Design) bool {
		return len(d.here().Pieces) > 0 || slices.ContainsFunc(d.Layouts, d.isHere)
	}), useLayouts)
}

// alternatives returns the entered room as each of its layouts would have it.
func (s *session) alternatives() (rooms []layout.Room, kept []Kept, err error) {
	for _, alternative := range s.design.Layouts {
		if !s.design.isHere(alternative) {
			continue
		}
		stored, err := recall[furnishing](s.Call, alternative.File)
		if err != nil {
			return nil, nil, err
		}
		room := s.room.Clone()
		room.Pieces, room.Removed = stored.Pieces, stored.Removed
		rooms = append(rooms, room)
		kept = append(kept, Kept{alternative.Name, rules.ScoreOf(&room, s.overrides), len(room.Pieces)})
	}
	return rooms, kept, nil
}

func (s *session) keepLayout(name string) error {
	file, err := keep(s.Call, furnishing{s.room.Pieces, s.room.Removed})
	s.design.Layouts = slices.DeleteFunc(s.design.Layouts, func(a Alternative) bool { return s.design.isHere(a) && a.Name == name })
	s.design.Layouts = append(s.design.Layouts, Alternative{s.design.Edition, s.room.ID, name, file})
	return err
}

func useLayouts(s *session, in shelfInput) (result shelfResult, err error) {
	rooms, kept, err := s.alternatives()
	if err != nil {
		return result, err
	}
	at, err := in.pick(s, kept)
	if err != nil {
		return result, err
	}
	switch in.Do {
	case "open":
		result.Changed, err = s.openLayout(kept[at].Name, rooms[at], rooms)
	case "save":
		result.Changed, err = s.saveLayout(in.Name, len(kept))
	default:
		result.Changed, err = s.changed(phrase.Count(len(kept), "layout"), nil)
	}
	if err != nil {
		return result, err
	}
	_, result.Kept, err = s.alternatives()
	return result, err
}

// openLayout keeps what stands in the room, unless that is one of its layouts already.
func (s *session) openLayout(name string, chosen layout.Room, all []layout.Room) (Changed, error) {
	if !slices.ContainsFunc(all, func(r layout.Room) bool { return slices.Equal(r.Pieces, s.room.Pieces) }) {
		if err := s.keepLayout(lastLayout); err != nil {
			return Changed{}, err
		}
	}
	*s.room = chosen
	if err := s.mayDisturbPins(fmt.Sprintf("Open the layout %q?", name)); err != nil {
		return Changed{}, err
	}
	return s.commit("Opened the layout " + name)
}

func (s *session) saveLayout(name string, kept int) (Changed, error) {
	if kept >= mostAlternatives {
		return Changed{}, refusal.New(refusal.TooLarge, "A room keeps at most %d layouts.", mostAlternatives).
			Then("Keep this one with saves instead.")
	}
	if err := s.keepLayout(name); err != nil {
		return Changed{}, err
	}
	s.save("Saved the layout " + name)
	return s.changed("Saved the layout "+name, nil)
}
