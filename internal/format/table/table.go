// Package table reads CSV and XLSX files as people really save them, and writes
// both so that users' text stays text.
//
// A caller declares the columns that it wants and calls [Read]. The package
// finds the encoding, separator, sheet and header row, matches headers by their
// aliases, and settles how each column spells dates and numbers. It does not
// guess between two readings: it returns an [*Error] that names the place and
// the option that settles it. Rows that hold no data are listed in
// [Table.Skipped].
package table

import (
	"fmt"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// Kind says what a column holds.
type Kind int

// The kinds of column.
const (
	Text   Kind = iota // free text, kept as typed but for the space around it
	Code               // an id, name or status: one line, with "n/a" and "-" read as empty
	Date               // a day, perhaps with a time; read it with Row.Date
	Clock              // a time of day; read it with Row.Clock
	Number             // read it with Row.Decimal, Row.Int or Row.Quantity
	YesNo              // read it with Row.Bool
)

// A Column is one that the caller wants. Headers match its key, its label and
// then its aliases in order, whatever their case, accents, spaces, punctuation
// and bracketed units.
type Column struct {
	Key      string
	Label    string // for messages and previews; the key when empty
	Aliases  []string
	Kind     Kind
	Required bool // the file must have the column; a cell may still be empty
}

// Want declares a column. Its aliases are parted by commas, the likeliest first.
func Want(key, label string, kind Kind, aliases string) Column {
	return Column{
		Key:     key,
		Label:   label,
		Kind:    kind,
		Aliases: strings.FieldsFunc(aliases, func(r rune) bool { return r == ',' }),
	}
}

// Require returns the column as one that the file must have.
func Require(c Column) Column {
	c.Required = true
	return c
}

func (c Column) label() string {
	if c.Label == "" {
		return c.Key
	}
	return c.Label
}

// Options settle what a file leaves open. The zero value finds everything out.
// They can be stored, and sent as an action's argument.
type Options struct {
	Sheet       string            `json:"sheet,omitempty" doc:"The workbook's sheet; by default the one whose headers fit best"`
	Encoding    string            `json:"encoding,omitempty" doc:"A CSV file's encoding, such as windows-1250; by default detected"`
	Mapping     map[string]string `json:"mapping,omitempty" doc:"Column key to the file's header; an empty header leaves the column out"`
	DateOrder   DateOrder         `json:"date_order,omitempty" enum:"dmy,mdy,ymd" doc:"How to read a date such as 03/04/27"`
	DecimalMark DecimalMark       `json:"decimal_mark,omitempty" enum:"point,comma" doc:"How to read a number such as 1.234"`

	// Location is the zone of times that name none, and of every time returned.
	// It is UTC when nil.
	Location *time.Location `json:"-"`
	// KeepClock ignores the offsets in a file, for a caller that does not know the
	// site's zone: an evening then stays on the day on which it was written.
	KeepClock bool `json:"-"`
}

// Limits on what is read. Input past one is refused with an Error whose
// TooLarge is set.
const (
	MaxBytes         = 64 << 20
	MaxUnpackedBytes = 256 << 20
	MaxRows          = 500_000
	MaxColumns       = 1_000
	MaxCells         = 10_000_000
)

// A Table is the data rows of one sheet, under the caller's column keys.
type Table struct {
	File, Sheet string
	HeaderLine  int
	Headers     []string // every header of the file, made unique
	Rows        []Row
	Skipped     []Skip
	Notes       []string // what was assumed, in words for the user

	columns   map[string]*boundColumn
	location  *time.Location
	keepClock bool
	book      *Book
}

// A Skip is a row that was left out. Empty rows are not listed.
type Skip struct {
	Line   int    `json:"line"`
	Reason string `json:"reason"`
	Text   string `json:"text,omitempty"`
}

// boundColumn is a wanted column that the file has.
type boundColumn struct {
	Column
	index int
	unit  string
	order DateOrder
	mark  DecimalMark
}

// Read opens a file and returns the table that has the wanted columns. The name
// is used in messages only: the format is told from the content.
func Read(name string, data []byte, columns []Column, options Options) (*Table, error) {
	book, err := Open(name, data, options)
	if err != nil {
		return nil, err
	}
	return book.Table(columns, options)
}

// Has reports whether the file has the column.
func (t *Table) Has(key string) bool { return t.columns[key] != nil }

// Header returns the file's own header for the column, or "".
func (t *Table) Header(key string) string {
	if column := t.columns[key]; column != nil {
		return t.Headers[column.index]
	}
	return ""
}

// Unclaimed returns the positions of the headers that feed no wanted column.
func (t *Table) Unclaimed() []int {
	claimed := map[int]bool{}
	for _, column := range t.columns {
		claimed[column.index] = true
	}
	var positions []int
	for i := range t.Headers {
		if !claimed[i] {
			positions = append(positions, i)
		}
	}
	return positions
}

// Unit returns the unit given in brackets after the column's header or in a row
// of units below it, or "".
func (t *Table) Unit(key string) string {
	if column := t.columns[key]; column != nil {
		return column.unit
	}
	return ""
}

// An Error is a fault in the file, with its place.
type Error struct {
	File, Sheet string
	Line        int    // 0 for the whole file
	Column      string // the file's header
	Problem     string
	Option      string // the JSON name of the option that would settle it, if any
	TooLarge    bool
}

func (e *Error) Error() string {
	var place []string
	if e.File != "" {
		place = append(place, e.File)
	}
	unit := "line"
	if e.Sheet != "" {
		place = append(place, fmt.Sprintf("sheet %q", e.Sheet))
		unit = "row"
	}
	if e.Line > 0 {
		place = append(place, fmt.Sprintf("%s %d", unit, e.Line))
	}
	if e.Column != "" {
		place = append(place, fmt.Sprintf("column %q", e.Column))
	}
	if len(place) == 0 {
		return e.Problem
	}
	return strings.Join(place, ", ") + ": " + e.Problem
}

// excerpt shortens a user's text for a message.
func excerpt(s string) string { return phrase.Clip(s, 80) }
