package room

import (
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/draw"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/layout/scene"
)

// PageView is the planner's page.
type PageView struct {
	PlanView
	Entered   string       `json:"entered"`
	Space     string       `json:"space,omitempty"`
	MayEdit   bool         `json:"may_edit"`
	Undo      string       `json:"undo,omitempty" doc:"What undo would take back."`
	Redo      string       `json:"redo,omitempty"`
	Deleted   int          `json:"deleted" doc:"How many deleted pieces have points held for them."`
	Journal   []Entry      `json:"journal"`
	Remarks   []RemarkView `json:"remarks"`
	Proposals []GhostView  `json:"proposals"`
}

// A RemarkView is a remark with who made it.
type RemarkView struct {
	ID string `json:"id"`
	Remark
	By   access.Author `json:"by"`
	Made time.Time     `json:"made"`
	Mine bool          `json:"mine" doc:"The viewer or their agent made it."`
}

// A GhostView is a proposal's pieces where they would stand.
type GhostView struct {
	ID     string       `json:"id"`
	Room   string       `json:"room"`
	Pieces []DrawnPiece `json:"pieces"`
}

type fixesInput struct {
	Version int `json:"at_version" doc:"The version that the page shows, so that each has a read of its own."`
}

type fixesResult struct {
	Problems []ProblemView `json:"problems"`
}

type previewInput struct {
	Moves []Move `json:"moves" minItems:"1" maxItems:"150"`
}

type previewResult struct {
	Score    int             `json:"score"`
	Problems []rules.Problem `json:"problems" doc:"Those that the moves would add."`
}

type shelvesResult struct {
	Layouts []Kept `json:"layouts"`
	Saves   []Kept `json:"saves"`
}

type rulesResult struct {
	Rules      []RuleView  `json:"rules"`
	Thresholds []LimitView `json:"thresholds"`
}

// A KindView is one entry of the catalogue.
type KindView struct {
	Name   string    `json:"name"`
	Title  string    `json:"title"`
	Group  string    `json:"group"`
	Width  layout.Cm `json:"width"`
	Depth  layout.Cm `json:"depth"`
	Symbol []Stroke  `json:"symbol"`
}

// A SceneView is one sample scene.
type SceneView struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	About string `json:"about"`
}

type catalogueResult struct {
	Kinds  []KindView  `json:"kinds"`
	Scenes []SceneView `json:"scenes"`
}

func init() {
	on(action.Spec{
		Name:        "get_room_page",
		Description: "The plan, judged and drawn, with its remarks and proposals.",
		Unlisted:    true,
	}, nil, getPage)
	on(action.Spec{Name: "get_room_fixes", Description: "The entered room's problems, each with its fix.", Unlisted: true}, nil,
		func(s *session, _ fixesInput) (fixesResult, error) {
			return fixesResult{s.problemViews(rules.Check(s.room, s.overrides).Problems, true)}, nil
		})
	on(action.Spec{
		Name:        "preview_room_moves",
		Description: "The score and the new problems that some moves would give.",
		Unlisted:    true,
	}, nil, preview)
	on(action.Spec{
		Name:        "get_room_shelves",
		Description: "The entered room's layouts and the project's saved plans.",
		Unlisted:    true,
	}, nil,
		func(s *session, _ action.None) (result shelvesResult, err error) {
			if _, result.Layouts, err = s.alternatives(); err == nil {
				_, result.Saves, err = s.savedPlans()
			}
			return result, err
		})
	on(action.Spec{
		Name:        "get_room_rules",
		Description: "The rules and thresholds in force in the entered room, with their sources.",
		Unlisted:    true,
	}, nil,
		func(s *session, _ action.None) (rulesResult, error) {
			limits := rules.LimitsFor(s.room, s.overrides)
			return rulesResult{ruleViews(s.room, limits), limitViews(limits)}, nil
		})
	action.Define(Module, action.Spec{
		Name:        "get_room_catalogue",
		Description: "The kinds of furniture with their symbols, and the sample scenes.",
		Unlisted:    true,
		Trusted:     true,
	}, getCatalogue)
}

func getPage(s *session, _ action.None) (PageView, error) {
	d := s.design
	view := PageView{
		PlanView: planView(d.Plan, s.overrides), Entered: s.room.ID, Space: d.Space,
		MayEdit: s.Actor.Role.Among(access.Staff...), Journal: d.Journal,
	}
	for _, step := range last(d.Undo, 1) {
		view.Undo = step.Did
	}
	for _, step := range last(d.Redo, 1) {
		view.Redo = step.Did
	}
	for _, removal := range s.room.Removed {
		if removal.Points > 0 && s.room.Index(removal.Piece.ID) < 0 {
			view.Deleted++
		}
	}
	var err error
	if view.Remarks, err = s.remarkViews(); err != nil {
		return view, err
	}
	view.Proposals, err = s.ghostViews()
	return view, err
}

// remarkViews returns the latest remarks, after any older pins and questions that still stand.
func (s *session) remarkViews() ([]RemarkView, error) {
	const transcript = 40
	query := item.Query{Parent: s.it.ID, NewestFirst: true, Limit: transcript}
	said, err := remarks.List(s, query)
	if err != nil {
		return nil, err
	}
	if len(said) == transcript {
		query.After, query.Statuses, query.Limit = said[transcript-1].Number, []string{staying}, 0
		older, err := remarks.List(s, query)
		if err != nil {
			return nil, err
		}
		said = append(said, older...)
	}
	var views []RemarkView
	for _, remark := range slices.Backward(said) {
		body := remark.Body
		body.Closed = body.Closed || body.Edition != s.design.Edition
		views = append(views, RemarkView{
			ID:     remark.ID,
			Remark: body,
			By:     remark.Author,
			Made:   remark.Created,
			Mine:   remark.Author.User == s.Actor.User,
		})
	}
	return views, nil
}

func (s *session) ghostViews() ([]GhostView, error) {
	pending, err := proposals.Open(s.Call, s.it.Ref)
	if err != nil {
		return nil, err
	}
	judge := rules.NewJudge(s.room, s.overrides)
	var views []GhostView
	for _, proposal := range pending {
		op, err := proposals.Operation(proposal.Body)
		if err != nil {
			return nil, err
		}
		view := GhostView{ID: proposal.ID, Room: op.Room}
		for _, piece := range op.Pieces {
			view.Pieces = append(view.Pieces, drawnPiece(judge, nil, piece))
		}
		views = append(views, view)
	}
	return views, nil
}

func preview(s *session, in previewInput) (previewResult, error) {
	s.room = new(s.room.Clone())
	if _, err := s.applyMoves(in.Moves, true); err != nil {
		return previewResult{}, err
	}
	report := rules.Check(s.room, s.overrides)
	return previewResult{report.Score, added(rules.Check(s.was(), s.overrides), report)}, nil
}

func getCatalogue(*action.Call, action.None) (catalogueResult, error) {
	var result catalogueResult
	for _, kind := range layout.Catalogue {
		it := layout.Piece{Kind: kind.Name}.Item()
		result.Kinds = append(result.Kinds, KindView{
			Name:   kind.Name,
			Title:  kind.Title,
			Group:  kind.Group,
			Width:  kind.Width,
			Depth:  kind.Depth,
			Symbol: strokes(draw.Symbol(&it)),
		})
	}
	for _, sample := range scene.All {
		result.Scenes = append(result.Scenes, SceneView{sample.Name, sample.Title, sample.About})
	}
	return result, nil
}
