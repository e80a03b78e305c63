package logistics

import (
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
)

func init() {
	builder := func(name, description string, effect action.Effect) action.Spec {
		return action.Spec{Name: name, Description: description, Effect: effect, Person: true, Region: regionBuilder}
	}
	action.Define(Module, builder("create_board", "Add a shift with a board of your own.", action.Adds), createBoard)
	action.Define(Module, builder("preview_board_file", "Show how a CSV or XLSX file would be read as a board.", action.Reads), previewFile)
	action.Define(Module, builder("import_board", "Add a shift from a CSV or XLSX file.", action.Adds), importBoard)
	action.Define(Module, builder("add_training_shifts", "Add those of the three training shifts that the project lacks.", action.Adds), addTraining)
	action.On(Module, Shifts, builder("save_board", "Replace a shift's board. Its order is kept as far as it can be.", action.Replaces), untilClosed, saveBoard)
}

func newShift(b sequence.Board) Shift {
	return Shift{Board: b, Order: sequence.Day{Board: b}.Mend(nil), Phase: Setup}
}

func checkBoard(b sequence.Board) error {
	if strings.TrimSpace(b.Title) == "" {
		return refusal.New(refusal.InvalidInput, "The board needs a title.")
	}
	if _, err := time.Parse(time.DateOnly, b.Date); err != nil && b.Date != "" {
		return refusal.New(refusal.InvalidInput, "The board's date is %.20q; write it as 2027-03-15.", b.Date)
	}
	if err := b.Check(); err != nil {
		return refusal.New(refusal.InvalidInput, "The board cannot run: %v.", err)
	}
	for _, d := range b.Disruptions {
		if len(d.Arrivals)+len(d.NoShows) > 0 {
			return refusal.New(refusal.InvalidInput, "The disruption %q may hold only outages and delays.", d.Name).
				Then("Record arrivals and no-shows once the shift has started.")
		}
	}
	return nil
}

type boardInput struct {
	Board sequence.Board `json:"board"`
}

func createBoard(c *action.Call, in boardInput) (phaseResult, error) {
	if err := checkBoard(in.Board); err != nil {
		return phaseResult{}, err
	}
	s, err := Shifts.Create(c, newShift(in.Board))
	if err != nil {
		return phaseResult{}, err
	}
	c.About(s.Ref)
	c.Note("Added %s: %s", s.ID, in.Board.Title)
	return phaseResult{s.ID, s.Body.Phase}, nil
}

func saveBoard(c *action.Call, s *shiftItem, in boardInput) (phaseResult, error) {
	if err := checkBoard(in.Board); err != nil {
		return phaseResult{}, err
	}
	if err := s.Body.keepsRecords(in.Board); err != nil {
		return phaseResult{}, err
	}
	order := slices.Clone(s.Body.Order)
	// A delivery that only changed its id keeps its place.
	if old := s.Body.Board; len(old.Jobs) == len(in.Board.Jobs) {
		for i, job := range old.Jobs {
			if _, kept := in.Board.Job(job.ID); !kept && !slices.Contains(order, in.Board.Jobs[i].ID) {
				order[slices.Index(order, job.ID)] = in.Board.Jobs[i].ID
			}
		}
	}
	s.Body.Board = in.Board
	s.Body.Order = s.Body.day().Mend(order)
	c.Note("Changed the board of %s", s.ID)
	return saved(c, s)
}

// keepsRecords refuses a board on which what has happened could not have.
func (s Shift) keepsRecords(next sequence.Board) error {
	refuse := func(format string, args ...any) error {
		return refusal.New(refusal.RuleBroken, format, args...).
			Then("Leave that as it is. What has not begun can still be changed.")
	}
	if s.Phase != Setup && next.Unit != s.Board.Unit {
		return refuse("A shift that has started keeps its unit of time.")
	}
	if s.hasRecords() {
		if err := next.CheckDisruption(s.Happened); err != nil {
			return refuse("The shift's records would no longer fit the board: %v.", err)
		}
	}
	for _, id := range s.Order {
		job, _ := next.Job(id)
		for i, b := range s.Progress.Frozen[id] {
			hasLane := slices.ContainsFunc(next.Resources, func(r sequence.Resource) bool { return r.Name == b.Resource && r.Capacity >= b.Lane })
			if !hasLane || i >= len(job.Steps) || job.Steps[i] != (sequence.Step{Resource: b.Resource, Duration: b.End - b.Start}) {
				return refuse("%s began at %s at %s, so that step is frozen.", id, b.Resource, s.Board.Clock(b.Start))
			}
		}
	}
	return nil
}
