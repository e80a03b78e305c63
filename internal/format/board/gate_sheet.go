package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
)

// GateSheet prints a run for the person at the gate: every delivery in the
// order in which it is let in, with room to write its real times. A warning,
// if given, is printed above the list.
func GateSheet(b sequence.Board, run sequence.Run, warning string, options pdf.Options) ([]byte, error) {
	options.Title, options.Landscape = "Gate sheet: "+b.Title, true
	options.Subtitle = phrase.Join(" · ", b.Date, b.Clock(b.Start)+" to "+b.Clock(b.End),
		fmt.Sprintf("%d of %d expected late", run.Metrics.Late, len(run.Visits)))
	doc := pdf.New(options)
	if warning != "" {
		doc.Callout(warning, pdf.Warn)
	}
	visits := slices.Clone(run.Visits)
	slices.SortStableFunc(visits, func(x, y sequence.Visit) int { return cmp.Compare(letIn(x), letIn(y)) })
	const deadlineColumn = 5
	list := pdf.Table{
		Columns: []pdf.Column{
			{Header: "Let in", Width: 16}, {Header: "Delivery"}, {Header: "Company and vehicle"}, {Header: "Send to"},
			{Header: "Destination"}, {Header: "Deadline", Width: 27}, {Header: "In", Width: 17}, {Header: "Out", Width: 17}, {Header: "Initials", Width: 17},
		},
		Color: func(row, column int) pdf.Color {
			if column == deadlineColumn && visits[row].Status.Late() {
				return pdf.Danger
			}
			return 0
		},
	}
	for _, visit := range visits {
		list.Rows = append(list.Rows, gateRow(b, visit))
	}
	doc.Table(list)
	if stops := stoppages(b, run); len(stops) > 0 {
		doc.Subheading("Closed or out of service")
		doc.Bullets(stops...)
	}
	doc.Note("A booking does not prove a delivery. Write down the real times, and report a late or missing vehicle to the dispatcher.")
	return doc.Bytes()
}

func letIn(visit sequence.Visit) int {
	if len(visit.Bookings) == 0 {
		return 2 * sequence.MaxTime
	}
	return visit.Bookings[0].Start
}

func gateRow(b sequence.Board, visit sequence.Visit) []string {
	const blank = "______"
	job, _ := b.Job(visit.Job)
	var admit, early, note string
	if len(visit.Bookings) > 0 {
		admit = b.Clock(letIn(visit))
	}
	if visit.IntakeWait > 0 {
		early = "Arrives " + b.Clock(visit.Arrival) + ": hold it"
	}
	route := strings.Join(stops(b, visit), "\n")
	switch visit.Status {
	case sequence.Unserved:
		note = "NOT SERVED"
		route = cmp.Or(route, "No booking")
	case sequence.Missed:
		note = b.Length(-visit.Slack) + " late"
	}
	critical := ""
	if job.Priority == sequence.Critical {
		critical = "CRITICAL"
	}
	return []string{
		admit, phrase.Join("\n", phrase.Join(" · ", job.ID, critical), job.Name, early), phrase.Join("\n", job.Company, phrase.Join(", ", job.Vehicle, job.Contact)), route,
		phrase.Join("\n", job.Destination, job.Package), phrase.Join("\n", b.Clock(visit.Due), note), blank, blank, blank,
	}
}

// stops spells each booking as "07:05 Dock 2".
func stops(b sequence.Board, visit sequence.Visit) []string {
	var lines []string
	for _, booking := range visit.Bookings {
		lines = append(lines, b.Clock(booking.Start)+" "+laneName(b, booking.Resource, booking.Lane))
	}
	return lines
}

func stoppages(b sequence.Board, run sequence.Run) []string {
	var lines []string
	for _, lane := range run.Lanes {
		var periods []string
		for _, span := range lane.Closed {
			periods = append(periods, "closed "+b.Clock(span.From)+" to "+b.Clock(span.Until))
		}
		for _, span := range lane.Down {
			periods = append(periods, "out of service "+b.Clock(span.From)+" to "+b.Clock(span.Until))
		}
		if len(periods) > 0 {
			lines = append(lines, laneName(b, lane.Resource, lane.Lane)+": "+strings.Join(periods, "; "))
		}
	}
	return lines
}

func laneName(b sequence.Board, resource string, lane int) string {
	if slices.ContainsFunc(b.Resources, func(r sequence.Resource) bool { return r.Name == resource && r.Capacity > 1 }) {
		return fmt.Sprint(resource, " ", lane)
	}
	return resource
}
