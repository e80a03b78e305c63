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

// A session is one call's dealings with a design.
type session struct {
	*action.Call
	it        *design
	design    *Design
	room      *layout.Room // the one that has been entered
	overrides []rules.Override
	before    snapshot // as the call found it
}

func open(c *action.Call, it *design) (*session, error) {
	overrides, err := overridesOf(c)
	s := &session{Call: c, it: it, design: &it.Body, room: it.Body.here(), overrides: overrides, before: snapshotOf(&it.Body)}
	return s, err
}

// was returns the entered room as the call found it.
func (s *session) was() *layout.Room { return entered(s.before.Plan, s.before.Entered) }

// Standing is part of every tool's result.
type Standing struct {
	Status    string   `json:"status" doc:"The room in one line."`
	Meanwhile []string `json:"meanwhile,omitempty" doc:"What people changed since your last call."`
}

func (s *session) standing(report rules.Report) (Standing, error) {
	errors := 0
	for _, problem := range report.Problems {
		if problem.Severity == rules.Error {
			errors++
		}
	}
	status := fmt.Sprintf("%s (%s): score %d; %s, %s, %s.", s.room.Name, s.room.Goal, report.Score,
		phrase.Count(len(s.room.Pieces), "piece"), phrase.Count(errors, "error"), phrase.Count(len(report.Problems)-errors, "warning"))
	meanwhile, err := s.meanwhile()
	return Standing{status, meanwhile}, err
}

// stand returns the standing of the room as it is now.
func (s *session) stand() (Standing, error) { return s.standing(rules.Check(s.room, s.overrides)) }

// Changed is the result of a tool that changes the plan.
type Changed struct {
	Standing
	Did         string        `json:"did"`
	Score       int           `json:"score"`
	ScoreBefore int           `json:"score_before"`
	Items       []PieceView   `json:"items,omitempty" doc:"The pieces that it placed."`
	Problems    []ProblemView `json:"new_problems,omitempty"`
	More        int           `json:"more_problems,omitempty" doc:"How many new problems are left for get_room to list."`
}

// commit saves what the handler did to the plan as one step that can be undone.
func (s *session) commit(did string, placed ...string) (Changed, error) {
	if err := s.record(did); err != nil {
		return Changed{}, err
	}
	return s.changed(did, placed)
}

func (s *session) changed(did string, placed []string) (Changed, error) {
	const mostPieces, mostProblems = 12, 2
	s.room = s.design.here()
	report, earlier := rules.Check(s.room, s.overrides), rules.Check(s.was(), s.overrides)
	result := Changed{Did: did, Score: report.Score, ScoreBefore: earlier.Score}
	for _, id := range placed[:min(len(placed), mostPieces)] {
		result.Items = append(result.Items, pieceView(s.room.Pieces[s.room.Index(id)]))
	}
	fresh := added(earlier, report)
	result.More = max(0, len(fresh)-mostProblems)
	// The page asks for its fixes by itself, so that a drag does not wait for them.
	result.Problems = s.problemViews(fresh[:len(fresh)-result.More], s.Actor.Agent)
	var err error
	result.Standing, err = s.standing(report)
	return result, err
}

// added returns the problems of a report that an earlier one did not have.
func added(earlier, now rules.Report) []rules.Problem {
	return slices.DeleteFunc(slices.Clone(now.Problems), func(p rules.Problem) bool {
		return slices.ContainsFunc(earlier.Problems, func(old rules.Problem) bool { return old.Message == p.Message })
	})
}

// fix returns a call on this design, at its present version.
func (s *session) fix(label, tool string, arguments map[string]any) refusal.Fix {
	arguments["room"], arguments["expected_version"] = s.it.ID, s.it.Version
	return refusal.Fix{Label: label, Action: tool, Arguments: arguments}
}

// invalid turns the engine's complaint about an argument into a refusal.
func invalid(err error) error {
	if err == nil {
		return nil
	}
	return refusal.New(refusal.InvalidInput, "%s", err)
}

// givenOr returns an optional argument, or else what stands in for it.
func givenOr[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}
