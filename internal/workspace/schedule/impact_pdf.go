package schedule

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

func init() {
	read("print_time_impact", whatIfRegion,
		"Gives the time impact analysis of some changes as a PDF for a scheduler to check and sign: its basis, the changes, milestones, float and driving path.",
		printImpact)
}

type printInput struct {
	Changes []impact.Change `json:"changes" minItems:"1" maxItems:"20"`
}

func printImpact(c *action.Call, in printInput) (action.File, error) {
	s, err := schedules.Require(c)
	if err != nil {
		return action.File{}, err
	}
	analysis, err := s.Impact(in.Changes...)
	if err != nil {
		return action.File{}, err
	}
	options, err := changes.Letterhead(c, pdf.Options{Title: "Time impact analysis", Date: c.Now, Footer: "Forecast " + s.Stamp})
	if err != nil {
		return action.File{}, err
	}
	doc := pdf.New(options)
	doc.Paragraph(analysis.Summary)
	for _, note := range analysis.Notes {
		doc.Callout(note, pdf.Warn)
	}
	doc.Heading("Basis")
	doc.Facts(
		pdf.Fact{Label: "Update", Value: fmt.Sprintf("%s (%s)", s.Update.Body.Name, s.Update.Body.FileName)},
		pdf.Fact{Label: "Data date", Value: analysis.DataDate.Words()},
		pdf.Fact{Label: "Progress", Value: s.Schedule.Options.Progress.String()},
		pdf.Fact{Label: "Lags run on", Value: s.Schedule.Options.LagCalendar.String()},
		pdf.Fact{Label: "Prepared", Value: c.Now.In(c.Location()).Format("Mon 2 Jan 2006")},
	)
	doc.Note("Before and after come from one engine. Changes already approved are part of both, so no day is counted twice. " +
		"This analysis does not say who caused the delay or who pays for it.")
	printChanges(doc, s, in.Changes)
	printDates(doc, analysis)
	if len(analysis.Path) > 0 {
		doc.Heading("Driving path")
		printPath(doc, analysis)
	}
	doc.Signatures(pdf.Signature{Role: "Scheduler"}, pdf.Signature{Role: "Project manager"})
	data, err := doc.Bytes()
	return action.File{Name: "time-impact-analysis.pdf", Type: "application/pdf", Data: data}, err
}

func printChanges(doc *pdf.Document, s *schedules.Schedule, modelled []impact.Change) {
	table := pdf.Table{Columns: []pdf.Column{{Header: "Change"}, {Header: "What"}, {Header: "From"}, {Header: "To"}}}
	for _, change := range modelled {
		for _, line := range describe(s, change) {
			table.Rows = append(table.Rows, []string{cmp.Or(change.ID, change.Name), line.What, line.From, line.To})
		}
	}
	doc.Heading("What is modelled")
	doc.Table(table)
}

func printDates(doc *pdf.Document, a *impact.Analysis) {
	dates := pdf.Table{Columns: []pdf.Column{
		{Header: "Milestone"}, {Header: "Before"}, {Header: "After"}, {Header: "Calendar days", Align: pdf.Right}, {Header: "Required"},
	}}
	for i, m := range append([]impact.Move{a.Finish}, a.Milestones...) {
		if i == 0 || m.Code != a.Finish.Code {
			dates.Rows = append(dates.Rows, []string{
				strings.TrimSpace(m.Code + " " + m.Name), m.Before.Words(), m.After.Words(), strconv.Itoa(m.CalendarDays), m.Due.Words(),
			})
		}
	}
	doc.Heading("Milestones")
	doc.Table(dates)
	if len(a.Float) == 0 {
		return
	}
	float := pdf.Table{Columns: []pdf.Column{{Header: "Activity"}, {Header: "Float", Align: pdf.Right}, {Header: "Used", Align: pdf.Right}, {Header: "Runs out"}}}
	for _, use := range a.Float {
		float.Rows = append(float.Rows, []string{use.Code + " " + use.Name, fmt.Sprint(use.Before), fmt.Sprint(use.Used), use.RunsOut.Words()})
	}
	doc.Heading("Float, in working days")
	doc.Table(float)
}

// printPath draws in millimetres, with a row for each bar below one of dates.
func printPath(doc *pdf.Document, a *impact.Analysis) {
	const row, labels = 5.0, 70.0
	first, last := a.Path[0].Start, a.Path[0].Finish
	for _, bar := range a.Path {
		first, last = min(first, bar.Start, cmp.Or(bar.StartBefore, first)), max(last, bar.Finish, bar.FinishBefore)
	}
	width, height := doc.Width(), row*float64(len(a.Path)+2)
	x := func(t cpm.Time) float64 {
		return labels + (width-labels-4)*float64(t-first)/float64(max(last-first, 1))
	}
	caption := "Thin grey bars are the dates before. Red is the longest path, and amber what is added."
	if a.PathHidden > 0 {
		caption += fmt.Sprintf(" %d activities are left out of the middle.", a.PathHidden)
	}
	frame := pdf.Frame{Max: geom.Point{X: width, Y: height}, Height: height, Unscaled: true, Caption: caption}
	doc.Drawing(frame, func(canvas *pdf.Canvas) {
		box := func(color pdf.Color, from, to cpm.Time, bottom, top float64) {
			canvas.Rect(pdf.Style{Fill: color}, geom.Point{X: x(from) - 0.4, Y: bottom}, geom.Point{X: x(to) + 0.4, Y: top})
		}
		canvas.Text(pdf.TextStyle{Color: pdf.Muted}, geom.Point{X: labels, Y: height - 0.7*row}, first.Words())
		canvas.Text(pdf.TextStyle{Color: pdf.Muted, Align: pdf.Right}, geom.Point{X: x(last), Y: height - 0.7*row}, last.Words())
		for i, bar := range a.Path {
			y, color := height-row*(float64(i)+1.8), pdf.Accent
			if bar.StartBefore == 0 {
				color = pdf.Warn
			} else {
				box(pdf.Faint, bar.StartBefore, bar.FinishBefore, y-2, y-1.2)
				if bar.Longest {
					color = pdf.Danger
				}
			}
			box(color, bar.Start, bar.Finish, y-0.9, y+1.4)
			canvas.Text(pdf.TextStyle{Width: labels - 6}, geom.Point{X: 2, Y: y}, bar.Code+" "+bar.Name)
		}
	})
}
