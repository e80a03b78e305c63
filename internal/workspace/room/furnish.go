package room

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/layout/search"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// Forcing is how an agent asks to break a rule.
type Forcing struct {
	Force bool `json:"force,omitempty" doc:"Ask the person to allow a broken rule. The call waits for their answer."`
}

type addInput struct {
	NewPiece
	Also []NewPiece `json:"also,omitempty" maxItems:"60" doc:"More pieces to add in the same step."`
	Forcing
}

type moveInput struct {
	Moves   []Move `json:"moves" minItems:"1" maxItems:"150" alias:"items"`
	Propose bool   `json:"propose,omitempty" doc:"Show the moves as ghosts for a person to accept or reject."`
	Reason  string `json:"reason,omitempty" maxLength:"280" doc:"Why, for the person who reviews a proposal."`
	Forcing
}

type moveResult struct {
	Changed
	Proposed *approval.Ticket `json:"proposed,omitempty"`
}

type dockInput struct {
	Item string `json:"item" maxLength:"80" alias:"id,piece,kind" doc:"A piece in the room, or a kind to add, such as blind."`
	Host string `json:"host,omitempty" maxLength:"80" alias:"to,with,window" doc:"The piece or window. The best one if left out."`
	Forcing
}

type removeInput struct {
	Item string   `json:"item" maxLength:"80" alias:"piece" doc:"The piece's id."`
	Also []string `json:"also,omitempty" maxItems:"150" doc:"More ids."`
	Keep bool     `json:"keep,omitempty" alias:"set_aside" doc:"Set it aside in the tray, from where move_items brings it back."`
}

type pinInput struct {
	Item   string `json:"item" maxLength:"80"`
	Pinned bool   `json:"pinned"`
}

func init() {
	on(action.Spec{
		Name: "add_item",
		Description: "Add a piece. Leave out x and y and the server chooses, guided by near, facing and wall. " +
			"A spot that makes an error is refused with nothing moved, and the refusal carries spots that work.",
		Effect: action.Edits,
		Asks:   true,
		Teach:  reference(),
	}, nil, addItem)
	on(action.Spec{
		Name: "move_items",
		Description: "Move, turn, resize or relabel pieces in one step, or bring them back from the tray. Give x and y, dx and dy, " +
			"or near, facing and wall. All are refused if the result makes an error. With propose, nothing moves until a person accepts.",
		Effect: action.Edits,
		Asks:   true,
	}, whenFurnished, moveItems)
	on(action.Spec{
		Name: "dock_item",
		Description: "Put a piece with its host: a chair or pendant at a desk or table, a coffee table or rug at the sofa, " +
			"a lamp by a seat, a sconce by a bed. A blind is cut to its window.",
		Effect: action.Edits,
		Asks:   true,
	}, unless("Nothing in the room is a host.", hasHost), dockItem)
	on(action.Spec{
		Name: "remove_item",
		Description: "Delete a piece, which asks the person first, or with keep set it aside. " +
			"Neither raises the score: what it would gain is held back until the piece, or one of its kind, returns.",
		Effect: action.Replaces,
		Asks:   true,
	}, whenFurnished, removeItem)
	on(action.Spec{
		Name:        "pin_item",
		Description: "Pin a piece where it is, so that the arranger keeps it and an agent must ask to move it; or unpin it.",
		Effect:      action.Edits,
		Person:      true,
	}, whenFurnished, pinItem)
	on(action.Spec{
		Name:        "write_off_removed_items",
		Description: "Accept that the deleted pieces are not needed, which releases the points that are held back for them.",
		Effect:      action.Edits,
		Person:      true,
		Region:      "checks",
	}, nil, writeOff)
}

func hasHost(d *Design) bool {
	room := d.here()
	return room.Count(layout.Seat|layout.Desk|layout.Table|layout.Bed) > 0 || len(room.Windows) > 0 && len(room.Pieces) > 0
}

func addItem(s *session, in addInput) (Changed, error) {
	var ids []string
	for _, added := range append([]NewPiece{in.NewPiece}, in.Also...) {
		want, err := s.newPiece(added)
		if err == nil && added.X == nil {
			want.Piece, err = s.chooseNew(want, in)
		}
		if err != nil {
			return Changed{}, err
		}
		ids = append(ids, s.room.Put(want.Piece))
	}
	if err := s.guard(ids, in.Force); err != nil {
		return Changed{}, err
	}
	return s.commit("Added "+names(ids), ids...)
}

// chooseNew is choose, except that a blind of no given size is cut to its window.
func (s *session) chooseNew(want search.Want, in addInput) (layout.Piece, error) {
	piece, err := s.choose(want, in.Force, len(in.Also) == 0)
	if err != nil || piece.Kind != "blind" || piece.Width != 0 {
		return piece, err
	}
	it := piece.Item()
	if dock, _, found := rules.NewJudge(s.room, s.overrides).NearestDock(nil, &it); found {
		piece, _ = search.Dock(s.room, s.overrides, piece, dock.Host)
	}
	return piece, nil
}

func (s *session) applyMoves(moves []Move, force bool) (ids []string, err error) {
	for _, move := range moves {
		want, choose, err := s.moved(move)
		if choose {
			want.Piece, err = s.choose(want, force, len(moves) == 1)
		}
		if err != nil {
			return nil, err
		}
		ids = append(ids, s.room.Put(want.Piece))
	}
	return s.pieces("moves", ids)
}

func moveItems(s *session, in moveInput) (result moveResult, err error) {
	ids, err := s.applyMoves(in.Moves, in.Force)
	if err != nil {
		return result, err
	}
	if in.Propose {
		return s.propose(ids, in)
	}
	if err := s.guard(ids, in.Force); err != nil {
		return result, err
	}
	result.Changed, err = s.commit("Moved "+names(ids), ids...)
	return result, err
}

func dockItem(s *session, in dockInput) (Changed, error) {
	piece, err := s.piece("item", in.Item)
	if refusal.Is(err, refusal.NotFound) && len(layout.KindsMeant(in.Item)) == 1 {
		var want search.Want
		want, err = s.newPiece(NewPiece{Kind: in.Item})
		piece = want.Piece
	}
	var host insight.Thing
	if err == nil && in.Host != "" {
		host, err = s.thing("host", in.Host)
	}
	if err != nil {
		return Changed{}, err
	}
	docked, found := search.Dock(s.room, s.overrides, piece, host.ID)
	if !found {
		return Changed{}, refusal.New(refusal.PreconditionFailed, "%s has no such host here.", piece.ID).
			Then("Chairs and pendants dock to desks and tables, coffee tables and rugs to sofas, lamps to seats and desks, sconces to beds and blinds to windows.")
	}
	id := s.room.Put(docked)
	if err := s.guard([]string{id}, in.Force); err != nil {
		return Changed{}, err
	}
	return s.commit("Docked "+id, id)
}

func removeItem(s *session, in removeInput) (Changed, error) {
	sent := append([]string{in.Item}, in.Also...)
	ids, err := s.pieces("item", sent)
	if err != nil {
		return Changed{}, err
	}
	if !in.Keep && !slices.EqualFunc(sent, ids, strings.EqualFold) {
		return Changed{}, refusal.New(refusal.InvalidInput, "item: what is deleted is named by its id. Do you mean %s?", phrase.List(ids)).
			WithFixes(s.fix("Remove "+names(ids), "remove_item", map[string]any{"item": ids[0], "also": ids[1:]}))
	}
	var loses []string
	pieces := s.piecesOf(ids)
	for _, piece := range pieces {
		switch {
		case !in.Keep:
			loses = append(loses, fmt.Sprintf("%s (%s)", piece.Title(), piece.ID))
		case piece.Pinned:
			loses = append(loses, "The pinned place of "+piece.ID)
		}
		rules.Remove(s.room, s.overrides, piece.ID, in.Keep)
	}
	did := "Removed " + names(ids)
	question := fmt.Sprintf("Remove %s from %s?", titles(pieces), s.room.Name)
	if in.Keep {
		did, question = "Set aside "+names(ids), fmt.Sprintf("Set %s aside?", titles(pieces))
	}
	if loses != nil {
		if err := ask.Permit(s.Call, ask.Question{Text: question, Loses: loses}); err != nil {
			return Changed{}, err
		}
	}
	return s.commit(did)
}

func pinItem(s *session, in pinInput) (Changed, error) {
	piece, err := s.piece("item", in.Item)
	if err != nil {
		return Changed{}, err
	}
	if piece.Aside {
		return Changed{}, refusal.New(refusal.PreconditionFailed, "%s is set aside.", piece.ID).Then("Place it first.")
	}
	s.room.Pieces[s.room.Index(piece.ID)].Pinned = in.Pinned
	if in.Pinned {
		return s.commit("Pinned "+piece.ID, piece.ID)
	}
	return s.commit("Unpinned "+piece.ID, piece.ID)
}

func writeOff(s *session, _ action.None) (Changed, error) {
	var inTray []layout.Removal
	for _, removal := range s.room.Removed {
		if s.room.Index(removal.Piece.ID) >= 0 {
			inTray = append(inTray, removal)
		}
	}
	gone := len(s.room.Removed) - len(inTray)
	if gone == 0 {
		return Changed{}, refusal.New(refusal.PreconditionFailed, "No deleted piece is waiting to be written off.").
			Then("A piece that is set aside must be placed or deleted first.")
	}
	s.room.Removed = inTray
	return s.commit("Wrote off " + phrase.Count(gone, "deleted piece"))
}
