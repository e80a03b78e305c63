package lookahead

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/format/report"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/imports"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "preview_register",
		Description: "Show how an uploaded CSV or XLSX register would be read: its kind, which header feeds which column, what each status means, and the rows that cannot be placed. It stores nothing. Only a person imports, since a register can accept work.",
		Roles:       planners,
		Pages:       onBoard,
		Region:      "registers",
	}, previewRegister)
	action.Define(Module, action.Spec{
		Name:        "import_register",
		Description: "Import a CSV or XLSX register. Its mapping is remembered, and importing it again changes nothing.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       planners,
		Pages:       onBoard,
		Region:      "registers",
	}, importRegister)
}

type fileInput struct {
	File     string                       `json:"file" maxLength:"100" doc:"An uploaded CSV or XLSX file."`
	Register register.Kind                `json:"register,omitempty" enum:"packages,drawings,inspections,submittals,rfis,deliveries,constraints,acceptances,reports" doc:"Told from the file if left out."`
	Options  table.Options                `json:"options,omitzero"`
	Statuses map[string]readiness.Outcome `json:"statuses,omitempty" doc:"What this project means by a status: met, met_with_notes, pending, not_met or withdrawn."`
}

// refuseFile turns any reader's complaint into a refusal.
func refuseFile(name string, err error) error {
	switch {
	case err == nil || errors.As(err, new(*table.Error)):
		return imports.Refuse(err, "options.")
	case errors.Is(err, report.ErrTooLarge):
		return refusal.New(refusal.TooLarge, "%s: %v.", name, err)
	default:
		return refusal.New(refusal.InvalidInput, "%s: %v.", name, err)
	}
}

func openBook(c *action.Call, in fileInput) (*table.Book, error) {
	upload, err := c.Upload(in.File)
	if err != nil {
		return nil, err
	}
	book, err := table.Open(upload.Name, upload.Data, in.Options)
	return book, refuseFile(upload.Name, err)
}

// A reading is how one table of a file will be read.
type reading struct {
	book    *table.Book
	kind    register.Kind
	options register.Options
	notes   []string
}

// planReading adds to the call's choices those of the register's last import.
func planReading(c *action.Call, book *table.Book, in fileInput) (*reading, error) {
	r := &reading{book: book, kind: in.Register}
	if r.kind == "" {
		kinds := register.Detect(book)
		if len(kinds) != 1 {
			return nil, refusal.New(refusal.InvalidInput, "%s is not plainly one register.", book.File).
				Then("Say which to read with register: %s.", strings.Trim(fmt.Sprint(either(kinds, register.Kinds)), "[]"))
		}
		r.kind = kinds[0]
	}
	outcomes := []readiness.Outcome{readiness.Met, readiness.MetWithNotes, readiness.Pending, readiness.NotMet, readiness.Withdrawn}
	for _, label := range slices.Sorted(maps.Keys(in.Statuses)) {
		if !slices.Contains(outcomes, in.Statuses[label]) {
			return nil, refusal.New(refusal.InvalidInput, "statuses: %q must mean one of %v.", label, outcomes)
		}
	}
	var last Source
	if source, err := Sources.Find(c, string(r.kind)); err != nil {
		return nil, err
	} else if source != nil {
		last = source.Body
	}
	r.options = register.Options{Options: register.SheetFor(book, r.kind, in.Options), Statuses: mergeStatuses(last.Statuses, in.Statuses)}
	r.options.Location = c.Location()
	r.recall(last.Options)
	return r, nil
}

func either[T any](first, second []T) []T {
	if len(first) > 0 {
		return first
	}
	return second
}

func mergeStatuses(last, given map[string]readiness.Outcome) map[string]readiness.Outcome {
	merged := map[string]readiness.Outcome{}
	for _, statuses := range []map[string]readiness.Outcome{last, given} {
		for label, outcome := range statuses {
			merged[table.Fold(label)] = outcome
		}
	}
	return merged
}

func (r *reading) preview() table.Preview {
	return r.book.Preview(register.Columns(r.kind), r.options.Options)
}

// recall uses an earlier choice only where it fits: a header that this file has,
// or an order for dates that the file itself does not settle.
func (r *reading) recall(last table.Options) {
	given := r.options.Mapping
	mapping := map[string]string{}
	maps.Copy(mapping, last.Mapping)
	maps.Copy(mapping, given)
	r.options.Mapping = mapping
	if len(last.Mapping) > 0 {
		headers := r.preview().Headers
		maps.DeleteFunc(mapping, func(key, header string) bool {
			_, isGiven := given[key]
			return !isGiven && header != "" && !slices.ContainsFunc(headers, func(h string) bool { return table.Fold(h) == table.Fold(header) })
		})
	}
	for last.Sheet != "" || last.DateOrder != "" || last.DecimalMark != "" {
		switch options, open := &r.options.Options, r.preview().Option; {
		case open == "sheet" && options.Sheet == "" && r.book.Sheet(last.Sheet) != nil && last.Sheet != "":
			options.Sheet = last.Sheet
		case open == "date_order" && options.DateOrder == "" && last.DateOrder != "":
			options.DateOrder = last.DateOrder
			r.notes = append(r.notes, fmt.Sprintf("Dates were read in the order %s, as in the last import.", last.DateOrder))
		case open == "decimal_mark" && options.DecimalMark == "" && last.DecimalMark != "":
			options.DecimalMark = last.DecimalMark
			r.notes = append(r.notes, fmt.Sprintf("Numbers were read with a decimal %s, as in the last import.", last.DecimalMark))
		default:
			return
		}
	}
}

func (r *reading) read() (*register.Register, error) {
	read, err := register.Read(r.book, r.kind, r.options)
	if err != nil {
		return nil, refuseFile(r.book.File, err)
	}
	read.Notes = slices.Concat(r.notes, read.Notes, read.Lacks())
	return read, nil
}

func (r *reading) rememberIn(source *Source) {
	last, now := &source.Options, r.options
	last.Mapping, last.Sheet = now.Mapping, cmp.Or(now.Sheet, last.Sheet)
	last.DateOrder, last.DecimalMark = cmp.Or(now.DateOrder, last.DateOrder), cmp.Or(now.DecimalMark, last.DecimalMark)
	source.Statuses = now.Statuses
}

// A RegisterPreview is what an import would make of a file.
type RegisterPreview struct {
	Register register.Kind     `json:"register,omitempty" doc:"Absent if the file does not show which it is."`
	Found    []register.Kind   `json:"found" doc:"Every register that the file seems to hold."`
	Table    table.Preview     `json:"table"`
	Statuses []register.Status `json:"statuses"`
	Notes    []string          `json:"notes"`
	Unplaced []Unplaced        `json:"unplaced"`
	More     int               `json:"more_unplaced,omitempty"`
}

func previewRegister(c *action.Call, in fileInput) (RegisterPreview, error) {
	book, err := openBook(c, in)
	if err != nil {
		return RegisterPreview{}, err
	}
	preview := RegisterPreview{Found: register.Detect(book)}
	if in.Register == "" && len(preview.Found) == 0 {
		preview.Table.Problem, preview.Table.Option = "Neither the file's name nor its headers say which register it is.", "register"
		return preview, nil
	}
	if in.Register == "" {
		in.Register = preview.Found[0]
	}
	r, err := planReading(c, book, in)
	if err != nil {
		return preview, err
	}
	if preview.Register, preview.Table = r.kind, r.preview(); preview.Table.Problem != "" {
		return preview, nil
	}
	read, err := r.read()
	if err != nil {
		return preview, err
	}
	t, err := newIntake(c, nil)
	if err != nil {
		return preview, err
	}
	t.listUnplaced(read)
	preview.Statuses, preview.Notes, preview.Unplaced, preview.More = read.Statuses, read.Notes, t.result.Unplaced, t.result.More
	return preview, nil
}

func importRegister(c *action.Call, in fileInput) (Imported, error) {
	book, err := openBook(c, in)
	if err != nil {
		return Imported{}, err
	}
	r, err := planReading(c, book, in)
	if err != nil {
		return Imported{}, err
	}
	read, err := r.read()
	if err != nil {
		return Imported{}, err
	}
	source, err := fileSource(c, r.kind)
	if err != nil {
		return Imported{}, err
	}
	r.rememberIn(&source.Body)
	result, err := takeRegister(c, source, read)
	source.Body.Disconnected = false
	verify(c, source, c.Now, book.File)
	c.Note("Imported %s: %d new, %d unchanged, %d not placed", book.File, result.Added, result.Unchanged, len(result.Unplaced)+result.More)
	return result, err
}
