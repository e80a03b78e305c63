package room

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/layout/search"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// guard lets pieces stay where the call has put them, or refuses. A person is
// never refused. An agent is refused a new error, or the moving of a pinned
// piece, unless it sends force and a person allows that.
func (s *session) guard(ids []string, force bool) error {
	if !s.Actor.Agent {
		return nil
	}
	objections := rules.Objections(s.was(), s.room, s.overrides, ids...)
	pinned := s.pinnedAmong(ids)
	switch {
	case len(objections)+len(pinned) == 0:
		return nil
	case force:
		costs := messages(objections)
		for _, id := range pinned {
			costs = append(costs, id+" is pinned where it is.")
		}
		return ask.Permit(s.Call, ask.Question{
			Text:  fmt.Sprintf("Place %s all the same?", titles(s.piecesOf(ids))),
			Loses: costs,
		})
	case len(objections) > 0:
		return s.refuse(objections, ids)
	}
	return refusal.New(refusal.PreconditionFailed, "A person has pinned %s.", names(pinned)).
		Then("Leave it where it is, or send force to ask them.").
		WithFixes(s.placing("Ask the person", s.piecesOf(ids), true))
}

func (s *session) pinnedAmong(ids []string) []string {
	was := s.was()
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		at := was.Index(id)
		if at < 0 || !was.Pieces[at].Pinned {
			return true
		}
		then, now := was.Pieces[at].Item(), s.room.Pieces[s.room.Index(id)].Item()
		return then.Box == now.Box && then.Rotation == now.Rotation
	})
}

// mayDisturbPins asks before a whole state that the call has brought back moves,
// removes or unpins what a person had pinned.
func (s *session) mayDisturbPins(question string) error {
	var loses []string
	for _, was := range s.before.Plan.Rooms {
		var now []layout.Piece
		if room := roomOf(s.design.Plan, was.ID); room != nil {
			now = room.Pieces
		}
		for _, piece := range was.Pieces {
			stays := func(other layout.Piece) bool { return other.ID == piece.ID && other.Pinned && other.Pose == piece.Pose }
			if piece.Pinned && !slices.ContainsFunc(now, stays) {
				loses = append(loses, "The pinned place of "+piece.ID)
			}
		}
	}
	if loses == nil {
		return nil
	}
	return ask.Permit(s.Call, ask.Question{Text: question, Loses: loses})
}

func (s *session) piecesOf(ids []string) []layout.Piece {
	pieces := make([]layout.Piece, len(ids))
	for i, id := range ids {
		pieces[i] = s.room.Pieces[s.room.Index(id)]
	}
	return pieces
}

func messages(problems []rules.Problem) []string {
	lines := make([]string, len(problems))
	for i, problem := range problems {
		lines[i] = problem.Rule + ": " + problem.Message
	}
	return lines
}

// placing returns the call that puts pieces, which are all new or all not, where they say.
func (s *session) placing(label string, pieces []layout.Piece, force bool) refusal.Fix {
	isNew := s.was().Index(pieces[0].ID) < 0
	return s.placingIn(s.was(), label, pieces, isNew, force)
}

func (s *session) placingIn(room *layout.Room, label string, pieces []layout.Piece, isNew, force bool) refusal.Fix {
	list := make([]map[string]any, len(pieces))
	for i, piece := range pieces {
		list[i] = argumentsFor(piece, isNew)
		if at := room.Index(piece.ID); at >= 0 && room.Pieces[at].Pinned && room.Pieces[at] != piece {
			force = true
		}
	}
	tool, arguments := "move_items", map[string]any{"moves": list}
	if isNew {
		tool, arguments = "add_item", list[0]
		if len(list) > 1 {
			arguments["also"] = list[1:]
		}
	}
	if force {
		arguments["force"] = true
	}
	return s.fix(label, tool, arguments)
}

// refuse names what a placement breaks, and offers the nearest that break nothing.
func (s *session) refuse(objections []rules.Problem, ids []string) error {
	const mostNamed = 3
	message := strings.Join(messages(objections[:min(len(objections), mostNamed)]), " ")
	if more := len(objections) - mostNamed; more > 0 {
		message += fmt.Sprintf(" And %d more.", more)
	}
	refused := refusal.New(refusal.RuleBroken, "Nothing was moved. %s", message).
		WithDetails(map[string]any{"problems": objections[:min(len(objections), mostNamed)]}).
		Then("Send one of the fixes, which the server has checked. Sending force asks the person instead.")
	pieces := s.piecesOf(ids)
	if len(pieces) == 1 {
		found := search.Find(s.was(), s.overrides, search.Want{Piece: pieces[0], From: &pieces[0].Pose})
		if !found.Legal {
			refused = refused.Then("%s %s", searched(pieces[0], found), closestNext)
		}
		return refused.WithFixes(s.spotFixes(pieces[0], found)...)
	}
	if mended, ok := s.mendBatch(pieces); ok {
		return refused.WithFixes(s.placing("The same, with the pieces at fault moved the least that works", mended, false))
	}
	return refused.Then("No legal version of this batch was found. Place the pieces one by one, or send the fix to ask the person.").
		WithFixes(s.placing("As it is: ask the person", pieces, true))
}

const closestNext = "The fixes are the closest, with what each costs; they ask the person. Or make room, or try a smaller size."

func searched(piece layout.Piece, found search.Found) string {
	if found.Complete {
		return fmt.Sprintf("There is no legal spot for %s: all %d positions were tried.", piece.ID, found.Tried)
	}
	return fmt.Sprintf("No legal spot for %s was found, but the search stopped before ruling out all %d positions.", piece.ID, found.Tried)
}

func (s *session) spotFixes(piece layout.Piece, found search.Found) []refusal.Fix {
	fixes := make([]refusal.Fix, len(found.Spots))
	for i, spot := range found.Spots {
		piece.Pose, piece.Aside = spot.Pose, false
		label := fmt.Sprintf("At %s, %s, facing %s: score %d", spot.X.Number(), spot.Y.Number(), plane.Compass(layout.Facing(spot.Rotation)), spot.Score)
		if costs := ruleNames(spot.Costs); costs != nil {
			label += ", with " + phrase.List(costs)
		}
		fixes[i] = s.placing(label, []layout.Piece{piece}, !found.Legal)
	}
	return fixes
}

func ruleNames(problems []rules.Problem) []string {
	var list []string
	for _, problem := range problems {
		if !slices.Contains(list, problem.Rule) {
			list = append(list, problem.Rule)
		}
	}
	return list
}

// mendBatch puts a batch's pieces in one by one, each as near to where it was
// sent as is legal, and reports whether the whole then is.
func (s *session) mendBatch(pieces []layout.Piece) ([]layout.Piece, bool) {
	room := s.was().Clone()
	var ids []string
	for _, piece := range pieces {
		piece.Aside = true
		ids = append(ids, room.Put(piece))
	}
	mended := slices.Clone(pieces)
	for i, piece := range mended {
		trial := room.Clone()
		trial.Put(piece)
		if len(rules.Objections(&room, &trial, s.overrides, piece.ID)) > 0 {
			found := search.Find(&room, s.overrides, search.Want{Piece: piece, From: &piece.Pose, Count: 1})
			if !found.Legal {
				return nil, false
			}
			mended[i].Pose = found.Spots[0].Pose
		}
		room.Put(mended[i])
	}
	return mended, len(rules.Objections(s.was(), &room, s.overrides, ids...)) == 0
}

// choose lets the server place a piece. With no legal spot it refuses, or takes the closest if forced.
func (s *session) choose(want search.Want, force, alone bool) (layout.Piece, error) {
	piece, found := want.Piece, search.Find(s.room, s.overrides, want)
	if found.Legal || force {
		piece.Pose, piece.Aside = found.Spots[0].Pose, false
		return piece, nil
	}
	costs := found.Spots[0].Costs
	refused := refusal.New(refusal.RuleBroken, "Nothing was moved. %s At the closest, %s", searched(piece, found), strings.Join(messages(costs[:min(len(costs), 2)]), " "))
	if !alone {
		return piece, refused.Then("Send the others without it, and then this one alone to see its closest spots.")
	}
	return piece, refused.Then(closestNext).WithFixes(s.spotFixes(piece, found)...)
}
