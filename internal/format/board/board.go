// Package board reads and writes delivery boards as spreadsheets.
//
// A board is up to four tables: Shift, Resources, Deliveries and Disruptions.
// In a workbook each is a sheet; in a CSV file each follows a row that holds
// its name. Only the deliveries are needed. A cell with two readings stops the
// import with its place, and whatever was assumed or left out is listed.
package board

import (
	"errors"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// MaxBytes is the size of the largest file that Read takes.
const MaxBytes = 4 << 20

// A File is a board, with what its reader should know about how it was read.
type File struct {
	Board   sequence.Board
	Notes   []string
	Skipped []table.Skip
}

// The tables of a board.
const (
	shiftTable       = "Shift"
	resourcesTable   = "Resources"
	deliveriesTable  = "Deliveries"
	disruptionsTable = "Disruptions"
)

type reader struct {
	File
	book    *table.Book
	options table.Options
	// parts holds the sheets that each table may be on.
	parts map[string][]table.Sheet
	// declared is set when the file lists its resources.
	declared         bool
	hasStart, hasEnd bool
	rows             map[string]table.Row // by delivery id
}

// Read returns the board in a CSV or XLSX file. The name is used in messages.
// Faults are *table.Error values. The options' sheet and mapping apply to the
// deliveries.
func Read(name string, data []byte, options table.Options) (File, error) {
	if len(data) > MaxBytes {
		return File{}, &table.Error{
			File:     name,
			TooLarge: true,
			Problem:  fmt.Sprintf("a board's file may be at most %d MB", MaxBytes>>20),
		}
	}
	book, err := table.Open(name, data, options)
	if err != nil {
		return File{}, err
	}
	r := &reader{book: book, options: options, parts: map[string][]table.Sheet{}, rows: map[string]table.Row{}}
	r.Board.Unit = sequence.Minutes
	for _, step := range []func() error{r.split, r.readShift, r.readResources, r.readDeliveries, r.readDisruptions, r.check} {
		if err := step(); err != nil {
			return File{}, err
		}
	}
	return r.File, nil
}

func tableNamed(name string) string {
	switch table.Fold(name) {
	case "shift":
		return shiftTable
	case "resources":
		return resourcesTable
	case "deliveries", "jobs":
		return deliveriesTable
	case "disruptions":
		return disruptionsTable
	}
	return ""
}

// split sorts the book's rows into the four tables.
func (r *reader) split() error {
	var unnamed []table.Sheet
	for _, sheet := range r.book.Sheets {
		name, from := tableNamed(sheet.Name), 0
		keep := func(until int) {
			part := table.Sheet{Name: sheet.Name, Hidden: sheet.Hidden, Lines: sheet.Lines[from:until]}
			switch {
			case len(part.Lines) == 0:
			case name == "":
				unnamed = append(unnamed, part)
			default:
				r.parts[name] = append(r.parts[name], part)
			}
		}
		for i, line := range sheet.Lines {
			if cells := filled(line.Cells); len(cells) == 1 && tableNamed(cells[0]) != "" {
				keep(i)
				name, from = tableNamed(cells[0]), i+1
			}
		}
		keep(len(sheet.Lines))
	}
	for _, name := range []string{shiftTable, resourcesTable, deliveriesTable, disruptionsTable} {
		if parts := r.parts[name]; len(parts) > 1 && (name != deliveriesTable || parts[0].Name == parts[1].Name) {
			problem := fmt.Sprintf("there is a second %s table; join the two", name)
			return &table.Error{File: r.book.File, Sheet: parts[1].Name, Line: parts[1].Lines[0].Number, Problem: problem}
		}
	}
	if len(r.parts[deliveriesTable]) == 0 || r.options.Sheet != "" {
		r.parts[deliveriesTable] = append(r.parts[deliveriesTable], unnamed...)
		return nil
	}
	for _, part := range unnamed {
		r.Skipped = append(r.Skipped, table.Skip{
			Line:   part.Lines[0].Number,
			Reason: fmt.Sprintf("%d rows outside the board's tables", len(part.Lines)),
			Text:   part.Name,
		})
	}
	return nil
}

func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

// part returns a book that holds only one table's rows.
func (r *reader) part(name string) *table.Book {
	book := *r.book
	book.Sheets = r.parts[name]
	return &book
}

// open reads one of the tables that a file may leave out. It is empty if absent.
func (r *reader) open(name string, columns []table.Column) (*table.Table, error) {
	if len(r.parts[name]) == 0 {
		return &table.Table{}, nil
	}
	options := r.options
	options.Sheet, options.Mapping = "", nil
	t, err := r.part(name).Table(columns, options)
	if err == nil {
		r.report(t)
	}
	return t, err
}

// report passes on what a table assumed, and names its columns that nothing read.
func (r *reader) report(t *table.Table) {
	r.Skipped = append(r.Skipped, t.Skipped...)
	for _, note := range t.Notes {
		r.notef("%s", note)
	}
	for _, i := range t.Unclaimed() {
		if slices.ContainsFunc(t.Rows, func(row table.Row) bool { return row.Cells()[i] != "" }) {
			r.notef("The column %q was not read.", t.Headers[i])
		}
	}
}

func (r *reader) notef(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.Notes, note) {
		r.Notes = append(r.Notes, note)
	}
}

func (r *reader) check() error {
	err := r.Board.Check()
	if fault, ok := errors.AsType[*sequence.JobError](err); ok {
		return r.rows[fault.Job].Errorf("", "%v", err)
	}
	if err != nil {
		return &table.Error{File: r.book.File, Problem: err.Error()}
	}
	return nil
}

// Preview shows which of a file's headers feed which column of the deliveries,
// so that a person can map the others. It is empty if the file cannot be opened.
func Preview(name string, data []byte, options table.Options) table.Preview {
	if len(data) > MaxBytes {
		return table.Preview{}
	}
	book, err := table.Open(name, data, options)
	r := &reader{book: book, options: options, parts: map[string][]table.Sheet{}}
	if err != nil || r.split() != nil {
		return table.Preview{}
	}
	return r.part(deliveriesTable).Preview(deliveryColumns(), options)
}
