package table

import (
	"fmt"
	"strings"

	"golang.org/x/text/width"
)

// A Row is one record. Its methods take a column's key; an empty cell, or a
// column that the file lacks, gives the zero value and no error.
type Row struct {
	Line int // in the file, from 1

	line  *Line
	table *Table
}

// Text returns the cell as it is shown. For any kind but [Text] it is one line,
// and a placeholder such as "n/a" is empty.
func (r Row) Text(key string) string {
	column := r.table.columns[key]
	if column == nil {
		return ""
	}
	cell := r.line.cell(column.index)
	if column.Kind == Text {
		return cell
	}
	return tidy(cell)
}

// Has reports whether the cell holds a value.
func (r Row) Has(key string) bool { return r.Text(key) != "" }

// Cells returns the whole row, in the order of [Table.Headers].
func (r Row) Cells() []string {
	cells := make([]string, len(r.table.Headers))
	copy(cells, r.line.Cells)
	return cells
}

// List splits a cell at semicolons, bars and line breaks, or, if it has none of
// those, at commas.
func (r Row) List(key string) []string {
	column := r.table.columns[key]
	if column == nil {
		return nil
	}
	cell, separators := narrow(r.line.cell(column.index)), ";|\n"
	if !strings.ContainsAny(cell, separators) {
		separators = ","
	}
	var items []string
	for item := range strings.FieldsFuncSeq(cell, func(c rune) bool { return strings.ContainsRune(separators, c) }) {
		if item = tidy(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// Bool reads yes or no in its usual spellings.
func (r Row) Bool(key string) (bool, error) {
	switch strings.TrimSuffix(strings.ToLower(r.Text(key)), ".") {
	case "yes", "y", "true", "t", "1", "1.0", "x", "on", "✓", "✔", "ja", "oui", "si", "sí", "wahr", "vrai":
		return true, nil
	case "", "no", "n", "false", "f", "0", "0.0", "off", "✗", "nein", "non", "falsch", "faux":
		return false, nil
	}
	return false, r.unreadable(key, "is neither yes nor no")
}

// Errorf returns an [*Error] placed at the cell, or at the row if key is "".
func (r Row) Errorf(key, format string, args ...any) error {
	return r.fault(key, "", fmt.Sprintf(format, args...))
}

// Skip describes the row for a list of those left out.
func (r Row) Skip(reason string) Skip { return r.line.skip(reason) }

func (r Row) fault(key, option, problem string) error {
	t := r.table
	return &Error{File: t.File, Sheet: t.Sheet, Line: r.Line, Column: t.Header(key), Problem: problem, Option: option}
}

func (r Row) unreadable(key, why string) error {
	return r.Errorf(key, "%q %s", excerpt(r.Text(key)), why)
}

// value is the cell at full precision, for the typed readers.
func (r Row) value(column *boundColumn) string {
	if column == nil {
		return ""
	}
	return tidy(r.line.value(column.index))
}

func tidy(cell string) string {
	if !isPlain(cell) || strings.Contains(cell, "  ") {
		cell = strings.Join(strings.Fields(narrow(cell)), " ")
	}
	if cell = strings.TrimSpace(cell); isPlaceholder(cell) {
		return ""
	}
	return cell
}

// narrow undoes what input methods and word processors do to ASCII.
func narrow(s string) string {
	if isPlain(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("‐‑‒–—−", r) {
			return '-'
		}
		return r
	}, width.Fold.String(s))
}

func isPlaceholder(cell string) bool {
	if len(cell) > len("(blank)") {
		return false
	}
	switch strings.ToLower(cell) {
	case "", "-", "--", "n/a", "n.a.", "#n/a", "null", "nan", "(blank)", "(none)":
		return true
	}
	return false
}

// Plain treats part of a text cell as a [Code] cell is treated.
func Plain(s string) string { return tidy(s) }
