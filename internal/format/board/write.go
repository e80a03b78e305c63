package board

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// WriteXLSX writes a workbook from which Read gives the same board.
func WriteXLSX(w io.Writer, b sequence.Board) error {
	shift := table.Export{
		Name:    shiftTable,
		Headers: []string{"Title", "Date", "Start", "End", "Unit", "Objective"},
		Rows:    [][]any{{b.Title, b.Date, b.Clock(b.Start), b.Clock(b.End), string(b.Unit), b.Objective}},
	}
	return table.WriteXLSX(w, deliveriesSheet(b), resourcesSheet(b), disruptionsSheet(b), shift)
}

// optional spells a time for which 0 means none.
func optional(b sequence.Board, t int) any {
	if t == 0 {
		return nil
	}
	return b.Clock(t)
}

func resourcesSheet(b sequence.Board) table.Export {
	sheet := table.Export{Name: resourcesTable, Headers: []string{"Resource", "Stage", "Capacity", "Hours", "Changeover"}}
	for _, r := range b.Resources {
		var hours []string
		for _, open := range r.Hours {
			hours = append(hours, b.Clock(open.From)+"-"+b.Clock(open.Until))
		}
		sheet.Rows = append(sheet.Rows, []any{r.Name, r.Stage, r.Capacity, strings.Join(hours, "; "), r.Changeover})
	}
	return sheet
}

func deliveriesSheet(b sequence.Board) table.Export {
	sheet := table.Export{Name: deliveriesTable, Headers: []string{
		"ID", "Load", "Company", "Contact", "Vehicle", "Destination", "Package", "Arrival", "Arrive by", "Deadline", "Priority", "After", "Route",
	}}
	unit := " (min)"
	if b.Unit == sequence.Slots {
		unit = " (slots)"
	}
	for _, resource := range b.Resources {
		sheet.Headers = append(sheet.Headers, resource.Name+unit)
	}
	for _, job := range b.Jobs {
		row := []any{
			job.ID, job.Name, job.Company, job.Contact, job.Vehicle, job.Destination, job.Package,
			b.Clock(job.Arrival), optional(b, job.ArriveBy), optional(b, job.Deadline), string(job.Priority), strings.Join(job.After, "; "),
		}
		sheet.Rows = append(sheet.Rows, append(row, stepCells(b, job.Steps)...))
	}
	return sheet
}

// stepCells fills the resources' columns, or the route before them when the
// steps do not run from left to right.
func stepCells(b sequence.Board, steps []sequence.Step) []any {
	cells := make([]any, 1+len(b.Resources))
	var places []int
	var route []string
	for _, step := range steps {
		place := 1 + slices.IndexFunc(b.Resources, func(r sequence.Resource) bool { return r.Name == step.Resource })
		cells[place] = step.Duration
		places = append(places, place)
		route = append(route, fmt.Sprint(step.Resource, " ", step.Duration))
	}
	if !slices.IsSorted(places) {
		clear(cells)
		cells[0] = strings.Join(route, " > ")
	}
	return cells
}

func disruptionsSheet(b sequence.Board) table.Export {
	sheet := table.Export{
		Name:    disruptionsTable,
		Headers: []string{"Disruption", "Resource", "Lanes lost", "From", "Until", "Delivery", "Delay"},
	}
	for _, d := range b.Disruptions {
		for _, o := range d.Outages {
			sheet.Rows = append(sheet.Rows, []any{d.Name, o.Resource, o.Lanes, optional(b, o.From), optional(b, o.Until), nil, nil})
		}
		for _, delay := range d.Delays {
			sheet.Rows = append(sheet.Rows, []any{d.Name, nil, nil, nil, nil, delay.Job, delay.By})
		}
	}
	return sheet
}
