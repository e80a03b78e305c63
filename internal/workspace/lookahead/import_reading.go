package lookahead

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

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
			return nil, refuseUndecided(book, either(kinds, register.Kinds))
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
	r.options = register.Options{
		Options:  register.SheetFor(book, r.kind, in.Options),
		Statuses: mergeStatuses(last.Statuses, in.Statuses),
	}
	r.options.Location = c.Location()
	r.recall(last.Options)
	return r, nil
}

func refuseUndecided(book *table.Book, kinds []register.Kind) error {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = string(kind)
	}
	return refusal.New(refusal.InvalidInput, "%s is not plainly one register.", book.File).
		Then("Say which to read with register: %s.", strings.Join(names, ", "))
}

// either is cmp.Or for slices.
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
	last.DateOrder = cmp.Or(now.DateOrder, last.DateOrder)
	last.DecimalMark = cmp.Or(now.DecimalMark, last.DecimalMark)
	source.Statuses = now.Statuses
}
