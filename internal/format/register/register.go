// Package register reads a site's registers (packages, drawings, inspections,
// submittals, RFIs, deliveries, constraints, acceptances and daily reports) from
// the CSV and XLSX files that other tools export.
//
// A status that it does not know is never a pass, and a row that it cannot read
// is returned as a [Fault], never dropped.
package register

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// Kind is a kind of register.
type Kind string

// The kinds.
const (
	Packages    Kind = "packages"
	Drawings    Kind = "drawings"
	Inspections Kind = "inspections"
	Submittals  Kind = "submittals"
	RFIs        Kind = "rfis"
	Deliveries  Kind = "deliveries"
	Constraints Kind = "constraints"
	Acceptances Kind = "acceptances"
	Reports     Kind = "reports"
)

// Kinds lists every kind, in an order in which they can be imported.
var Kinds = []Kind{Packages, Drawings, Inspections, Submittals, RFIs, Deliveries, Constraints, Acceptances, Reports}

// RecordKind returns the kind of record that the register holds, or "".
func (k Kind) RecordKind() readiness.Kind {
	return map[Kind]readiness.Kind{
		Drawings: readiness.Drawing, Inspections: readiness.Inspection, Submittals: readiness.Submittal,
		RFIs: readiness.RFI, Deliveries: readiness.Delivery, Acceptances: readiness.Acceptance,
	}[k]
}

// Options settle what a file leaves open.
type Options struct {
	table.Options
	// Statuses gives the project's meaning of a status, over the built-in one.
	// [Blank] stands for an empty cell.
	Statuses map[string]readiness.Outcome
}

// A Register is what one table held. A time that the file does not give is zero.
type Register struct {
	Kind        Kind
	Packages    []Package
	Records     []Record
	Constraints []Constraint
	Reports     []Report
	Faults      []Fault
	Skipped     []table.Skip
	Statuses    []Status // each distinct one, and how it was understood
	Notes       []string

	table *table.Table
}

// Has reports whether the file had a column, so that a partial export does not
// erase what it leaves out.
func (r *Register) Has(key string) bool { return r.table == nil || r.table.Has(key) }

// A Package is a row of the package register.
type Package struct {
	readiness.Package
	Rate string // the company's price, as written
	Line int
}

// A Record is a row of a register that the gate reads.
type Record struct {
	readiness.Record
	Link string // to the row in its own system
	Line int
}

// A Constraint is a row of the constraint log.
type Constraint struct {
	readiness.Constraint
	Closed bool // by its status, whether or not it has a date
	Line   int
}

// A Report is one entry of a daily report. It is an observation, whatever it says.
type Report struct {
	Number, Author, Text string
	Packages             []string
	Happened, Learned    time.Time
	Line                 int
}

// A Fault is a row that could not be read, with the packages or drawing that it
// seemed to be about.
type Fault struct {
	Line   int
	Err    error
	Scopes []readiness.Scope
}

// A Status is a label found in the file.
type Status struct {
	Label   string            `json:"label"`
	Outcome readiness.Outcome `json:"outcome,omitempty" doc:"Absent if the label is not understood; it is then no pass"`
	Rows    int               `json:"rows"`
}

// Read reads the book's table of one kind.
func Read(book *table.Book, kind Kind, options Options) (*Register, error) {
	if !slices.Contains(Kinds, kind) {
		return nil, fmt.Errorf("%q is not a kind of register", kind)
	}
	t, err := book.Table(Columns(kind), SheetFor(book, kind, options.Options))
	if err != nil {
		return nil, err
	}
	r := &reader{
		Register: &Register{Kind: kind, Skipped: t.Skipped, Notes: t.Notes, table: t},
		meanings: meaningsOf(kind, options.Statuses), seen: map[string]*Status{}, firstLine: map[string]int{},
	}
	for _, row := range t.Rows {
		r.row, r.err = row, nil
		if isHeading(row, t) {
			r.Skipped = append(r.Skipped, row.Skip("a heading or a note"))
			continue
		}
		r.readRow()
		if r.err != nil {
			r.Faults = append(r.Faults, Fault{Line: row.Line, Err: r.err, Scopes: r.subjects()})
		}
	}
	r.listStatuses()
	return r.Register, nil
}

// isHeading recognises a row such as "Level 3" or "Printed on 4 March": words in
// one cell of a wide table.
func isHeading(row table.Row, t *table.Table) bool {
	filled := slices.DeleteFunc(row.Cells(), func(cell string) bool { return cell == "" })
	return len(t.Headers) > 2 && len(filled) == 1 && (len(strings.Fields(filled[0])) > 1 || !strings.ContainsAny(filled[0], "0123456789"))
}

// A reader turns rows into a register. It keeps a row's first error, so that a
// row can be read straight through.
type reader struct {
	*Register
	row       table.Row
	err       error
	meanings  map[string]readiness.Outcome
	seen      map[string]*Status
	firstLine map[string]int // of each package or constraint id
}

func (r *reader) readRow() {
	switch r.Kind {
	case Packages:
		r.readPackage()
	case Constraints:
		r.readConstraint()
	case Reports:
		r.readReport()
	default:
		r.readRecord()
	}
}

func (r *reader) fail(key, format string, args ...any) {
	r.err = cmp.Or(r.err, r.row.Errorf(key, format, args...))
}

func (r *reader) need(key string) string {
	text := r.row.Text(key)
	if text == "" {
		r.fail(key, "the cell is empty")
	}
	return text
}

func (r *reader) date(key string) time.Time {
	date, err := r.row.Date(key)
	r.err = cmp.Or(r.err, err)
	return date
}

// once fails the second row that uses an id.
func (r *reader) once(key, id string) {
	if first, repeated := r.firstLine[readiness.Key(id)]; repeated {
		r.fail(key, "%s is already on line %d", id, first)
	} else {
		r.firstLine[readiness.Key(id)] = r.row.Line
	}
}

// MaxListed is how many names one cell may list.
const MaxListed = 1000

func (r *reader) list(key string) []string {
	names := r.row.List(key)
	if len(names) > MaxListed {
		r.fail(key, "the cell lists over %d names", MaxListed)
		return nil
	}
	return slices.DeleteFunc(names, func(name string) bool { return strings.EqualFold(name, "none") })
}

func (r *reader) ids(key string) []string {
	var ids []string
	for _, id := range r.list(key) {
		if id = ID(id); !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// subjects says what an unreadable row was about, as far as that can be told.
func (r *reader) subjects() []readiness.Scope {
	if r.Kind == Drawings && r.row.Has("number") {
		return []readiness.Scope{readiness.Scope("drawing:" + r.row.Text("number"))}
	}
	return r.scopes()
}

func (r *reader) listStatuses() {
	var unknown []string
	for _, key := range slices.Sorted(maps.Keys(r.seen)) {
		status := *r.seen[key]
		r.Statuses = append(r.Statuses, status)
		if status.Outcome == "" && len(unknown) < 10 {
			unknown = append(unknown, fmt.Sprintf("%q", status.Label))
		}
	}
	if len(unknown) > 0 {
		r.Notes = append(r.Notes, "These statuses are not understood, so they clear nothing: "+strings.Join(unknown, ", ")+".")
	}
}

// Err joins the first few faults, for a caller that takes all rows or none.
func (r *Register) Err() error {
	const most = 10
	var errs []error
	for _, fault := range r.Faults[:min(len(r.Faults), most)] {
		errs = append(errs, fault.Err)
	}
	if len(r.Faults) > most {
		errs = append(errs, fmt.Errorf("and %d more rows", len(r.Faults)-most))
	}
	return errors.Join(errs...)
}

// ID spells an identifier one way: "wp 101" becomes "WP-101", and the "101.0" of
// a spreadsheet "101".
func ID(s string) string {
	if whole, ok := strings.CutSuffix(s, ".0"); ok && strings.Trim(whole, "0123456789") == "" {
		s = whole
	}
	words := strings.FieldsFunc(strings.ToUpper(s), func(r rune) bool { return r == ' ' || r == '-' || r == '_' })
	return strings.Join(words, "-")
}

// ParseDrawing reads "S-301:2", "S-301 rev 2", "S-301 (2)" or a bare "S-301".
func ParseDrawing(s string) readiness.DrawingRef {
	lower := strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' { // only these, so that offsets stay the same
			return r + 'a' - 'A'
		}
		return r
	}, s)
	for _, mark := range []string{":", "@", " revision ", " rev.", " rev ", " rev", "("} {
		if at := strings.LastIndex(lower, mark); at > 0 && len(lower) == len(s) {
			return readiness.DrawingRef{
				Number:   ID(strings.TrimRight(s[:at], " ,")),
				Revision: strings.Trim(s[at+len(mark):], " )"),
			}
		}
	}
	return readiness.DrawingRef{Number: ID(s)}
}
