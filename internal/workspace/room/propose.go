package room

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// ghosts are moves that wait for a person.
type ghosts struct {
	Room   string         `json:"room"`
	Pieces []layout.Piece `json:"pieces"`
}

var proposals = approval.Define(Module, approval.Kind[ghosts]{
	Name:            "room_moves",
	Approvers:       access.Staff,
	ApplyOnApproval: true,
	Watches:         []string{thresholds.Name},
	Evidence:        ghostEvidence,
	Apply:           applyGhosts,
})

// describePiece words all that a move can change.
func describePiece(piece layout.Piece) string {
	it := piece.Item()
	place := "set aside"
	if !piece.Aside {
		place = fmt.Sprintf("%s, %s, facing %s", piece.X.Number(), piece.Y.Number(), plane.Compass(it.Facing))
	}
	text := fmt.Sprintf("%s, %s × %v", place, it.Width.Number(), it.Depth)
	if piece.Height != 0 {
		text += fmt.Sprintf(", %v high", piece.Height)
	}
	if piece.Label != "" {
		text += fmt.Sprintf(", labelled %q", piece.Label)
	}
	return text
}

// propose turns the moves that the call has made into ghosts, and puts the room back.
func (s *session) propose(ids []string, in moveInput) (moveResult, error) {
	if objections := rules.Objections(s.was(), s.room, s.overrides, ids...); len(objections) > 0 && !in.Force {
		refused, _ := refusal.From(s.refuse(objections, ids))
		for _, fix := range refused.Fixes {
			fix.Arguments["propose"], fix.Arguments["reason"] = true, in.Reason
		}
		return moveResult{}, refused
	}
	draft := approval.Draft[ghosts]{
		Subject: s.it.Ref, Operation: ghosts{s.room.ID, s.piecesOf(ids)}, Reason: in.Reason,
		Title: fmt.Sprintf("Move %s in %s", titles(s.piecesOf(ids)), s.room.Name),
	}
	for _, piece := range draft.Operation.Pieces {
		from := s.was().Pieces[s.was().Index(piece.ID)]
		draft.Changes = append(draft.Changes, approval.Change{What: piece.ID, From: describePiece(from), To: describePiece(piece)})
	}
	would := rules.ScoreOf(s.room, s.overrides)
	*s.room = s.was().Clone()
	ticket, err := proposals.Propose(s.Call, draft)
	if err != nil {
		return moveResult{}, err
	}
	result := moveResult{Proposed: &ticket}
	result.Changed, err = s.changed(fmt.Sprintf("Proposed moving %s, which would score %d. Nothing has moved yet.", names(ids), would), nil)
	return result, err
}

// tryGhosts opens the design and makes the moves in a copy of their room.
func tryGhosts(c *action.Call, subject item.Ref, op ghosts) (s *session, room *layout.Room, after layout.Room, err error) {
	it, err := Designs.Get(c, subject.ID)
	if err == nil {
		s, err = open(c, it)
	}
	if err != nil {
		return nil, nil, after, err
	}
	if room = roomOf(it.Body.Plan, op.Room); room == nil {
		return nil, nil, after, refusal.New(refusal.PreconditionFailed, "The room has been replaced.")
	}
	after = room.Clone()
	for _, piece := range op.Pieces {
		at := room.Index(piece.ID)
		if at < 0 {
			return nil, nil, after, refusal.New(refusal.PreconditionFailed, "%s has been removed.", piece.ID)
		}
		piece.Pinned = room.Pieces[at].Pinned
		after.Put(piece)
	}
	return s, room, after, nil
}

func ghostEvidence(c *action.Call, subject item.Ref, op ghosts) ([]approval.Fact, error) {
	s, room, after, err := tryGhosts(c, subject, op)
	if err != nil {
		return nil, err
	}
	var facts []approval.Fact
	var ids []string
	for _, piece := range op.Pieces {
		now := room.Pieces[room.Index(piece.ID)]
		fact := approval.Fact{Name: piece.ID, Value: describePiece(now)}
		if now.Pinned {
			fact.Value += ", pinned"
		}
		facts = append(facts, fact)
		ids = append(ids, piece.ID)
	}
	errors := "none"
	if objections := rules.Objections(room, &after, s.overrides, ids...); len(objections) > 0 {
		errors = strings.Join(messages(objections), " ")
	}
	return append(facts,
		approval.Fact{Name: "Score afterwards", Value: strconv.Itoa(rules.ScoreOf(&after, s.overrides))},
		approval.Fact{Name: "New errors", Value: errors}), nil
}

func applyGhosts(c *action.Call, p *item.Item[approval.Proposal], op ghosts) (approval.Outcome, error) {
	s, room, after, err := tryGhosts(c, p.Body.Subject, op)
	if err != nil {
		return approval.Outcome{}, err
	}
	*room = after
	did := fmt.Sprintf("Accepted %s: %s", p.ID, p.Body.Title)
	return approval.Outcome{Summary: did}, s.record(did)
}
