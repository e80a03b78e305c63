package room

import (
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/layout/search"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// A PieceView is a piece as it stands: W and D are its footprint along x and y.
type PieceView struct {
	ID    string `json:"id"`
	Kind  string `json:"kind"`
	Label string `json:"label,omitempty"`
	layout.Rect
	Rotation int  `json:"rotation"`
	Pinned   bool `json:"pinned,omitempty"`
	Aside    bool `json:"aside,omitempty"`
}

func pieceView(p layout.Piece) PieceView {
	return PieceView{
		ID:       p.ID,
		Kind:     p.Kind,
		Label:    p.Label,
		Rect:     p.Item().Box,
		Rotation: p.Rotation,
		Pinned:   p.Pinned,
		Aside:    p.Aside,
	}
}

// line spells a piece in few characters.
func (p PieceView) line() string {
	line := fmt.Sprintf("%s %s,%s %sx%s r%d", p.ID, p.X.Number(), p.Y.Number(), p.W.Number(), p.D.Number(), p.Rotation)
	switch {
	case p.Aside:
		line = p.ID + " set aside"
	case p.Pinned:
		line += " pinned"
	}
	if p.Label != "" {
		line += " (" + p.Label + ")"
	}
	return line
}

// A ProblemView is a broken rule and the call that mends it.
type ProblemView struct {
	rules.Problem
	Fix *refusal.Fix `json:"fix,omitempty"`
}

func (s *session) problemViews(problems []rules.Problem, withFixes bool) []ProblemView {
	views := make([]ProblemView, len(problems))
	mender := search.NewMender(s.room, s.overrides)
	for i, problem := range problems {
		views[i].Problem = problem
		if withFixes {
			views[i].Fix = new(s.mending(mender.Fix(problem.Finding)))
		}
	}
	return views
}

// mending spells the engine's fix as a call.
func (s *session) mending(fix search.Fix) refusal.Fix {
	label := fmt.Sprintf("%s: score %d", fix.Summary(), fix.Score)
	switch {
	case fix.Moves != nil:
		return s.placingIn(s.room, label, fix.Moves, false, false)
	case fix.Adds != nil:
		return s.placingIn(s.room, label, fix.Adds, true, false)
	case fix.Sockets != nil:
		return s.fix(label, "set_room", map[string]any{"sockets": fix.Sockets})
	case fix.People != nil:
		return s.fix(label, "brief", map[string]any{"people": *fix.People})
	case fix.Aside != nil:
		return s.fix(label, "remove_item", map[string]any{"item": fix.Aside[0], "also": fix.Aside[1:], "keep": true})
	}
	return s.fix(label, "remove_item", map[string]any{"item": fix.Delete})
}

// reference is taught once to each connection.
func reference() string {
	var kinds []string
	for _, kind := range layout.Catalogue {
		kinds = append(kinds, fmt.Sprintf("%s %s×%s", kind.Name, kind.Width.Number(), kind.Depth.Number()))
	}
	return "Lengths are cm. x runs east and y south; a position is a footprint's north-west corner. " +
		"Rotations 0, 90, 180 and 270 face south, west, north and east. A piece is listed as: id x,y footprint rotation. " +
		fmt.Sprintf("The score is 100 less %d an error and %d a warning. ", rules.Error.Points(), rules.Warning.Points()) +
		"Kinds: " + strings.Join(kinds, ", ") + "."
}

type getInput struct {
	Detail string `json:"detail,omitempty" enum:"summary,full,rules" default:"summary" alias:"section" doc:"full gives pieces as data, every problem, the walls and a text map; rules lists the rules in force."`
}

type getResult struct {
	Standing
	Overview  string        `json:"overview"`
	Score     int           `json:"score"`
	Standard  string        `json:"standard"`
	Brief     *layout.Brief `json:"brief,omitempty"`
	Pieces    []string      `json:"pieces,omitempty" doc:"Each as: id x,y footprint rotation."`
	Items     []PieceView   `json:"items,omitzero" doc:"The pieces as data, with detail full."`
	Problems  []ProblemView `json:"problems"`
	More      string        `json:"more,omitempty"`
	Held      []string      `json:"held,omitempty" doc:"Points kept off the score for pieces that were removed."`
	Unchecked []string      `json:"unchecked,omitempty"`
	Fabric    *fabric       `json:"fabric,omitempty"`
	Map       []string      `json:"map,omitempty"`
	MapKey    string        `json:"map_key,omitempty"`
	Rules     []RuleView    `json:"rules,omitempty"`
	Sources   []string      `json:"sources,omitempty"`
}

// fabric is the fixed part of a room, in the form that set_room takes.
type fabric struct {
	Outline []layout.Point   `json:"outline"`
	Walls   []string         `json:"walls"`
	Doors   []layout.Opening `json:"doors"`
	Windows []layout.Opening `json:"windows"`
	Sockets []layout.Point   `json:"sockets"`
	Columns []layout.Rect    `json:"columns,omitempty"`
	Sun     layout.Sun       `json:"sun"`
}

// A RuleView is a rule with the thresholds that are in force.
type RuleView struct {
	Name       string         `json:"name"`
	Severity   rules.Severity `json:"severity" enum:"error,warning"`
	BrokenWhen string         `json:"broken_when"`
}

func ruleViews(room *layout.Room, limits *rules.Limits) []RuleView {
	var views []RuleView
	for i := range rules.All {
		if rule := &rules.All[i]; rule.AppliesTo(room.Goal) {
			views = append(views, RuleView{rule.Name, rule.SeverityUnder(room.Goal), rule.Explain(limits)})
		}
	}
	return views
}

func init() {
	on(action.Spec{
		Name: "get_room",
		Description: "Read the room: its size, pieces, score and problems, each with a fix that is ready to send, and what could not be checked. " +
			"Call it first. In a home it reads the room that has been entered.",
		Region: "checks",
		Teach:  reference(),
	}, nil, getRoom)
}

func getRoom(s *session, in getInput) (getResult, error) {
	const summarised = 2
	room, report := s.room, rules.Check(s.room, s.overrides)
	standing, err := s.standing(report)
	result := getResult{
		Standing: standing, Overview: insight.Overview(room) + ".", Score: report.Score,
		Standard: rules.StandardTitle(room.Standard), Held: held(room), Unchecked: report.Unchecked,
	}
	if room.Brief.People > 0 {
		result.Brief = &room.Brief
	}
	shown := report.Problems[:min(len(report.Problems), summarised)]
	switch in.Detail {
	case "full":
		shown, result.Items = report.Problems, []PieceView{}
		for _, piece := range room.Pieces {
			result.Items = append(result.Items, pieceView(piece))
		}
		result.Map, result.MapKey = insight.TextMap(room)
		result.Fabric = &fabric{
			Outline: room.Outline,
			Doors:   room.Doors,
			Windows: room.Windows,
			Sockets: room.Sockets,
			Columns: room.Columns,
			Sun:     room.Sun,
		}
		for _, wall := range room.Shell().Walls {
			result.Fabric.Walls = append(result.Fabric.Walls, fmt.Sprintf("%s: %v from %s, %s", wall.Name, wall.Length(), wall.A.X.Number(), wall.A.Y.Number()))
		}
	case "rules":
		limits := rules.LimitsFor(room, s.overrides)
		shown, result.Rules = nil, ruleViews(room, limits)
		for _, limit := range limitViews(limits) {
			if limit.Source != rules.HomeSource {
				result.Sources = append(result.Sources, fmt.Sprintf("%s, %s: %s", limit.Title, limit.Spelt, limit.Source))
			}
		}
	default:
		for _, piece := range room.Pieces {
			result.Pieces = append(result.Pieces, pieceView(piece).line())
		}
		// The messages hold the figures, and the fixes name the pieces.
		for i, problem := range shown {
			shown[i] = rules.Problem{
				Rule:     problem.Rule,
				Severity: problem.Severity,
				Message:  problem.Message,
				Finding:  problem.Finding,
			}
		}
	}
	result.Problems = s.problemViews(shown, true)
	if rest := report.Problems[len(shown):]; len(rest) > 0 {
		result.More = fmt.Sprintf("%d more with detail full: %s.", len(rest), strings.Join(ruleNames(rest), ", "))
	}
	return result, err
}

func held(room *layout.Room) []string {
	var lines []string
	for _, removal := range room.Removed {
		if removal.Points > 0 {
			lines = append(lines, fmt.Sprintf("%s until %s or its like is back in the room.", phrase.Count(removal.Points, "point"), removal.Piece.ID))
		}
	}
	return lines
}
