package lookahead

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "export_lookahead",
		Description: "Make the handout for the trade meeting, as PDF or XLSX: the board, each owner's open constraints and the weekly plan. It holds only what the caller may see, and no rates.",
		Pages:       onBoard,
	}, exportLookahead)
}

type exportInput struct {
	boardQuery
	Format string `json:"format,omitempty" enum:"pdf,xlsx" doc:"PDF if left out."`
	By     string `json:"by,omitempty" enum:"location,trade" doc:"How to group the board; by location if left out."`
}

// A handout is what both formats print.
type handout struct {
	*window
	by          string
	constraints []ConstraintView
	week        WeeklyPlan
}

func (h *handout) groupOf(st *standing) string {
	if h.by == "trade" {
		return cmp.Or(st.plan.Trade, "No trade")
	}
	segments := strings.Split(st.plan.Location, "/")
	return cmp.Or(strings.Join(segments[:min(len(segments), 2)], " / "), "No location")
}

func exportLookahead(c *action.Call, in exportInput) (action.File, error) {
	w, err := in.window(c)
	if err != nil {
		return action.File{}, err
	}
	h := &handout{window: w, by: cmp.Or(in.By, "location")}
	// Padding puts L4 before L10.
	slices.SortStableFunc(w.standings, func(a, b *standing) int { return strings.Compare(padded(h.groupOf(a)), padded(h.groupOf(b))) })
	lines, err := w.constraintLog(constraintQuery{})
	if err != nil {
		return action.File{}, err
	}
	for _, line := range lines {
		h.constraints = append(h.constraints, w.constraintView(line))
	}
	slices.SortStableFunc(h.constraints, func(a, b ConstraintView) int { return strings.Compare(a.Owner, b.Owner) })
	if h.week, err = getWeeklyPlan(c, weekInput{isoDay(c, w.from)}); err != nil {
		return action.File{}, err
	}
	name := "lookahead-" + isoDay(c, w.view.At)
	if in.Format == "xlsx" {
		data, err := h.workbook()
		return action.File{Name: name + ".xlsx", Type: table.XLSXType, Data: data}, err
	}
	data, err := h.document()
	return action.File{Name: name + ".pdf", Type: "application/pdf", Data: data}, err
}

func padded(name string) string {
	stem := strings.TrimRight(name, "0123456789")
	return fmt.Sprintf("%s%06s", stem, name[len(stem):])
}

func detailsOf(verdict readiness.Verdict) string {
	var details []string
	for _, reason := range verdict.Reasons {
		details = append(details, reason.Detail)
	}
	return strings.Join(details, "\n")
}

func (v ConstraintView) standing() string {
	standing := phrase.Code(phrase.Join(", ", v.Status, v.Alarm))
	if v.Advisory {
		standing += ", does not block"
	}
	return standing
}

func (v ConstraintView) covers() string {
	covers := strings.Join(v.Packages, ", ")
	if v.More > 0 {
		covers += fmt.Sprintf(" and %d more", v.More)
	}
	return covers
}

func (h *handout) workbook() ([]byte, error) {
	day := func(iso string) time.Time {
		parsed, _ := time.Parse(time.DateOnly, iso) // "" is the zero time
		return parsed
	}
	board := table.Export{Name: "Lookahead", Headers: []string{
		"Package", "Title", "Location", "Trade", "Company", "Activity", "Start", "Finish", "State", "Permission", "Reported %", "What holds it",
	}}
	for _, st := range h.standings {
		row, err := h.row(st, true)
		if err != nil {
			return nil, err
		}
		var progress any
		if row.Progress != nil {
			progress = *row.Progress
		}
		board.Rows = append(board.Rows, []any{
			row.ID, row.Title, row.Location, row.Trade, row.Company, st.plan.Activity, day(row.Start), day(row.Finish),
			string(row.State), row.Permission, progress, detailsOf(st.verdict),
		})
	}
	constraints := table.Export{
		Name:    "Open constraints",
		Headers: []string{"Owner", "Constraint", "Title", "Packages", "Needed by", "Promised", "Status"},
	}
	for _, k := range h.constraints {
		constraints.Rows = append(constraints.Rows, []any{k.Owner, k.ID, k.Title, k.covers(), day(k.NeededBy), day(k.Promised), k.standing()})
	}
	week := table.Export{
		Name:    "Weekly plan",
		Headers: []string{"Week", "Package", "Task", "Trade", "Status", "Reason for variance", "Note"},
	}
	for _, m := range h.week.Commitments {
		week.Rows = append(week.Rows, []any{day(h.week.Week), m.Package, m.Task, m.Trade, m.Status, m.Variance, m.Note})
	}
	about := table.Export{Name: "About", Headers: []string{h.c.Project.Name}}
	for _, line := range append([]string{h.asKnown(), Disclaimer}, h.warnings()...) {
		about.Rows = append(about.Rows, []any{line})
	}
	var file bytes.Buffer
	err := table.WriteXLSX(&file, board, constraints, week, about)
	return file.Bytes(), err
}

func (h *handout) asKnown() string {
	return fmt.Sprintf("%s from %s, as known on %s", phrase.Count(h.weeks, "week"), dayInWords(h.c, h.from), spell(h.c, h.view.At, "2 Jan 2006 at 15:04"))
}
