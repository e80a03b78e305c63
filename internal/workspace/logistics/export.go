package logistics

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/format/board"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/changes"
)

// Documents show the order that stands, never one that waits for review.
func init() {
	document := func(name, description string) action.Spec {
		return action.Spec{Name: name, Description: description, Unlisted: true}
	}
	action.On(Module, Shifts, document("print_gate_sheet", "Give the shift's order as a PDF for the gate."), nil, printGateSheet)
	action.On(Module, Shifts, document("export_shift_calendar", "Give the shift's deliveries as an iCalendar file."), nil, exportCalendar)
	action.On(Module, Shifts, document("export_board", "Give the shift's board as a workbook that can be imported again."), nil, exportBoard)
}

func printGateSheet(c *action.Call, s *shiftItem, _ action.None) (action.File, error) {
	waiting, err := pending(c, s)
	if err != nil {
		return action.File{}, err
	}
	var warning string
	switch {
	case s.Body.Phase == Setup:
		warning = "Draft: this shift has not been started."
	case waiting != nil:
		warning = "A different order waits for review. Print again once it is decided."
	}
	options, err := changes.Letterhead(c, pdf.Options{
		Number: s.ID,
		Date:   c.Now,
		Footer: fmt.Sprintf("Version %d, printed %s", s.Version, c.Now.In(c.Location()).Format("2 Jan 2006 15:04")),
	})
	if err != nil {
		return action.File{}, err
	}
	data, err := board.GateSheet(s.Body.Board, s.Body.day().Evaluate(s.Body.Order, s.Body.actual()), warning, options)
	return action.File{Name: s.ID + " gate sheet.pdf", Type: "application/pdf", Data: data}, err
}

func exportCalendar(c *action.Call, s *shiftItem, _ action.None) (action.File, error) {
	options := board.CalendarOptions{Key: c.Project.ID + "/" + s.ID, Revision: s.Version, Zone: c.Location(), Made: s.Updated}
	data, err := board.Calendar(s.Body.Board, s.Body.day().Evaluate(s.Body.Order, s.Body.actual()), options)
	if errors.Is(err, board.ErrNoDate) {
		return action.File{}, refusal.New(refusal.PreconditionFailed, "%s is on no particular day: %v.", s.ID, err).
			Then("Give the shift a date under Edit board.")
	}
	return action.File{Name: s.ID + ".ics", Type: "text/calendar; charset=utf-8", Data: data}, err
}

func exportBoard(_ *action.Call, s *shiftItem, _ action.None) (action.File, error) {
	b := s.Body.Board
	b.Jobs = make([]sequence.Job, len(s.Body.Order))
	for i, id := range s.Body.Order {
		b.Jobs[i], _ = s.Body.Board.Job(id)
	}
	var workbook bytes.Buffer
	err := board.WriteXLSX(&workbook, b)
	return action.File{Name: s.ID + ".xlsx", Type: table.XLSXType, Data: workbook.Bytes()}, err
}
