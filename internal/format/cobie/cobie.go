// Package cobie reads a COBie 2.4 handover workbook. Each Component becomes one
// item of equipment, with what its Type, Space, System, Attribute, Spare,
// Assembly, Document and Job rows say of it. A broken reference or a bad cell
// costs only itself, and is listed with its sheet and row.
package cobie

import (
	"errors"
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// A Register is the equipment of one file.
type Register struct {
	Entries []Entry
	// Problems are the rows and cells that were left out, each with its place.
	Problems []string
	// Notes say what was assumed.
	Notes []string
}

// An Entry is one item with the maintenance that is planned for it.
type Entry struct {
	upkeep.Equipment
	Jobs []Job
}

// A Job is recurring maintenance.
type Job struct {
	Task  string
	Steps []string
	Every upkeep.Interval
	Start upkeep.Day // empty if the file does not say
}

// Report lists a problem, if there is one.
func (r *Register) Report(problem error) {
	if problem != nil {
		r.Problems = append(r.Problems, problem.Error())
	}
}

// Adopt takes over a table's notes and the rows that it left out.
func (r *Register) Adopt(t *table.Table) {
	r.Notes = append(r.Notes, t.Notes...)
	for _, skip := range t.Skipped {
		r.Report(&table.Error{
			File:    t.File,
			Sheet:   t.Sheet,
			Line:    skip.Line,
			Problem: fmt.Sprintf("left out, as it is %s: %s", skip.Reason, skip.Text),
		})
	}
}

// Day reads a date cell, and lists it if it is none.
func (r *Register) Day(row table.Row, key string) upkeep.Day {
	if Blank(row.Text(key), key) == "" {
		return ""
	}
	moment, err := row.Date(key)
	r.Report(err)
	return KnownDay(upkeep.DayOf(moment))
}

// KnownDay drops 1900-12-31 and the like, which COBie writes for an unknown date.
func KnownDay(day upkeep.Day) upkeep.Day {
	if day < "1901" {
		return ""
	}
	return day
}

// Blank returns "" for a value that only repeats its field's name, as the
// placeholders of a modelling tool do, and otherwise the value.
func Blank(value, field string) string {
	if table.Fold(value) == table.Fold(field) {
		return ""
	}
	return value
}

// Is reports whether the workbook is laid out as COBie.
func Is(book *table.Book) bool {
	return book.Sheet("Component") != nil && (book.Sheet("Type") != nil || book.Sheet("Facility") != nil)
}

type reader struct {
	Register
	book    *table.Book
	options table.Options

	companies map[string]string    // by e-mail address
	spaces    map[string]table.Row // by name
	types     map[string]product
	byName    map[string]int   // indices of Entries
	ofType    map[string][]int // indices of Entries, by their type's name
}

// Read returns the workbook's equipment. It fails if the Component sheet cannot
// be read, or if any sheet has dates with two readings.
func Read(book *table.Book, options table.Options) (*Register, error) {
	r := &reader{
		book: book, options: options,
		companies: map[string]string{}, spaces: map[string]table.Row{}, types: map[string]product{},
		byName: map[string]int{}, ofType: map[string][]int{},
	}
	for _, read := range []func() error{
		r.readContacts, r.readSpaces, r.readTypes, r.readComponents,
		r.readSystems, r.readAttributes, r.readDocuments, r.readSpares, r.readAssemblies, r.readJobs,
	} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	return &r.Register, nil
}

// rows reads one sheet. The first column is required. A sheet that is missing,
// or that is unreadable and can be done without, has no rows.
func (r *reader) rows(sheet string, columns ...table.Column) ([]table.Row, error) {
	if found := r.book.Sheet(sheet); found == nil || len(found.Lines) == 0 {
		return nil, nil
	}
	options := r.options
	options.Sheet, options.Mapping = sheet, nil
	columns[0].Required = true
	t, err := r.book.Table(columns, options)
	if fault, ok := errors.AsType[*table.Error](err); ok && fault.Option == "mapping" && sheet != "Component" {
		r.Report(fault)
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	r.Adopt(t)
	return t.Rows, nil
}

func codes(names ...string) []table.Column {
	columns := make([]table.Column, len(names))
	for i, name := range names {
		columns[i] = table.Column{Key: name, Kind: table.Code}
	}
	return columns
}

func value(row table.Row, column string) string { return Blank(row.Text(column), column) }

// keyOf is the form in which names are compared. Punctuation counts: AHU-1-1 is not AHU-11.
func keyOf(name string) string { return strings.ToLower(name) }
