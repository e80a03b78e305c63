package lookahead

import (
	"fmt"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/site/changes"
)

func (h *handout) document() ([]byte, error) {
	options, err := changes.Letterhead(h.c, pdf.Options{
		Title:     "Lookahead",
		Subtitle:  h.asKnown(),
		Footer:    Disclaimer,
		Date:      h.c.Now,
		Landscape: true,
	})
	if err != nil {
		return nil, err
	}
	if h.weeks > 4 {
		options.Paper = map[pdf.Paper]pdf.Paper{pdf.A4: pdf.A3, pdf.Letter: pdf.Tabloid}[options.Paper]
	}
	doc := pdf.New(options)
	n := h.counts
	doc.Paragraph(fmt.Sprintf("%d reviewable, %d blocked, %d unverified and %d accepted.", n.Reviewable, n.Blocked, n.Unverified, n.Accepted))
	for _, warning := range h.warnings() {
		doc.Callout(warning, pdf.Warn)
	}
	doc.Table(h.boardTable())
	if len(h.constraints) > 0 {
		doc.Heading("Open constraints, by owner")
		doc.Table(h.constraintTable())
	}
	if len(h.week.Commitments) > 0 {
		doc.Heading("Work plan for the week of " + dayInWords(h.c, h.from))
		doc.Table(h.weekTable())
	}
	return doc.Bytes()
}

func (h *handout) boardTable() pdf.Table {
	const stateColumn, mostWeeksDrawn = 4, 6
	board := pdf.Table{Columns: []pdf.Column{{Header: phrase.Capital(h.by)}, {Header: "Package"}, {Header: "Work"}, {Header: "Dates"}, {Header: "State"}}}
	weeks := min(h.weeks, mostWeeksDrawn)
	for week := range weeks {
		board.Columns = append(board.Columns, pdf.Column{
			Header: spell(h.c, h.from.AddDate(0, 0, 7*week), "2 Jan"),
			Align:  pdf.Centre,
			Width:  18,
		})
	}
	board.Columns = append(board.Columns, pdf.Column{Header: "What holds it"})
	for _, st := range h.standings {
		state := string(st.verdict.State)
		if h.permission(st.item).State == permissionReleased {
			state += "\nreleased"
		}
		dates := phrase.Join(" – ", spell(h.c, st.plan.Start, "2 Jan"), spell(h.c, st.plan.Finish, "2 Jan"))
		if isoDay(h.c, st.plan.Start) == isoDay(h.c, st.plan.Finish) {
			dates = spell(h.c, st.plan.Start, "2 Jan")
		}
		row := []string{strings.ReplaceAll(h.groupOf(st), " / ", "/"), st.plan.ID, st.plan.Title, strings.ReplaceAll(dates, " ", "\u00a0"), state}
		for week := range weeks {
			row = append(row, h.weekBar(&st.plan, h.from.AddDate(0, 0, 7*week)))
		}
		board.Rows = append(board.Rows, append(row, detailsOf(st.verdict)))
	}
	board.Color = func(row, column int) pdf.Color {
		if column == 0 && row > 0 && h.groupOf(h.standings[row]) == h.groupOf(h.standings[row-1]) {
			return pdf.Muted // still printed, for a group may run on to another page
		}
		if column < stateColumn || column > stateColumn+weeks {
			return 0
		}
		return map[readiness.State]pdf.Color{
			readiness.Reviewable: pdf.Good,
			readiness.Blocked:    pdf.Danger,
			readiness.Unverified: pdf.Warn,
			readiness.Accepted:   pdf.Muted,
		}[h.standings[row].verdict.State]
	}
	return board
}

// weekBar draws Monday to Sunday, filled on the days of the work.
func (h *handout) weekBar(plan *readiness.Package, monday time.Time) string {
	start, finish := isoDay(h.c, plan.Start), isoDay(h.c, plan.Finish)
	if start >= isoDay(h.c, monday.AddDate(0, 0, 7)) || finish < isoDay(h.c, monday) {
		return ""
	}
	var bar strings.Builder
	for offset := range 7 {
		if day := isoDay(h.c, monday.AddDate(0, 0, offset)); start <= day && day <= finish {
			bar.WriteString("▪")
		} else {
			bar.WriteString("▫")
		}
	}
	return bar.String()
}

func (h *handout) constraintTable() pdf.Table {
	const statusColumn = 5
	short := func(iso string) string {
		day, _ := time.ParseInLocation(time.DateOnly, iso, h.c.Location()) // "" is the zero time
		return spell(h.c, day, "2 Jan")
	}
	log := pdf.Table{Columns: []pdf.Column{
		{Header: "Owner"}, {Header: "Constraint"}, {Header: "Packages"}, {Header: "Needed by"}, {Header: "Promised"}, {Header: "Status"},
	}}
	for _, k := range h.constraints {
		log.Rows = append(log.Rows, []string{k.Owner, k.ID + "  " + k.Title, k.covers(), short(k.NeededBy), short(k.Promised), k.standing()})
	}
	log.Color = func(row, column int) pdf.Color {
		if column == statusColumn && h.constraints[row].Alarm != "" {
			return pdf.Danger
		}
		return 0
	}
	return log
}

func (h *handout) weekTable() pdf.Table {
	plan := pdf.Table{Columns: []pdf.Column{{Header: "Package"}, {Header: "Task"}, {Header: "Trade"}, {Header: "Status"}, {Header: "Reason for variance"}}}
	for _, m := range h.week.Commitments {
		plan.Rows = append(plan.Rows, []string{m.Package, m.Task, m.Trade, phrase.Join(", now ", m.Status, m.Warning), phrase.Join(": ", m.Variance, m.Note)})
	}
	score := h.week.Score.Complete
	if percent, defined := score.Percent(); defined && h.week.Unscored == 0 {
		plan.Totals = [][]string{{"PPC", fmt.Sprintf("%.0f%%: %d of %d promises kept", percent, score.Part, score.Whole)}}
	}
	return plan
}
