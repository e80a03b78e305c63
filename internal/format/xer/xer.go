// Package xer reads and writes Primavera P6's XER files. A Document keeps
// every table, column and line that it was given, so writing changes only the
// cells that were set.
package xer

import (
	"errors"
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

// A Document is an XER file.
type Document struct {
	header string
	tables []*table
	comma  bool // numbers have a decimal comma
}

// Is reports whether text begins as an XER file does.
func Is(text string) bool {
	text = strings.TrimLeft(text, " \t\r\n\"")
	return strings.EqualFold(text[:min(len(text), 6)], "ERMHDR")
}

// Parse splits a file into tables. Cells are split when they are first read.
func Parse(text string) (*Document, error) {
	if !Is(text) {
		return nil, errors.New("line 1: an XER file begins with ERMHDR")
	}
	d := &Document{}
	var current *table
	ending := "\n"
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		ending = "\r"
	}
	number := 0
	for line := range strings.SplitSeq(text, ending) {
		number++
		line = strings.TrimRight(line, "\r\n")
		mark, rest, _ := strings.Cut(line, "\t")
		switch mark = strings.ToUpper(strings.Trim(mark, " \"\x1a")); {
		case mark == "" && strings.TrimSpace(rest) == "":
		case d.header == "":
			d.header = line
		case mark == "%E":
			d.comma = d.hasDecimalComma()
			return d, nil
		case mark == "%T":
			current = d.table(strings.ToUpper(strings.Trim(rest, " \t\"")))
		case current == nil:
			return nil, fmt.Errorf("line %d: expected %%T and the name of a table", number)
		default:
			if err := current.take(mark, line, rest, number); err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	return nil, fmt.Errorf("line %d: the file is cut off: it stops before its end mark %%E; export it again", number)
}

// hasDecimalComma looks at the currency that the header names, or else the first.
func (d *Document) hasDecimalComma() bool {
	fields := strings.Split(strings.TrimSpace(d.header), "\t")
	symbol := ""
	for i, row := range d.Rows("CURRTYPE") {
		if i == 0 || row.Get("curr_short_name") == fields[len(fields)-1] {
			symbol = row.Get("decimal_symbol")
		}
	}
	return symbol == "," || strings.EqualFold(symbol, "ds_Comma")
}

func (d *Document) find(name string) *table {
	for _, t := range d.tables {
		if t.name == name {
			return t
		}
	}
	return nil
}

// table returns the named table, adding it at the end if need be.
func (d *Document) table(name string) *table {
	t := d.find(name)
	if t == nil {
		t = &table{document: d, name: name, index: map[string]int{}}
		d.tables = append(d.tables, t)
	}
	return t
}

// Rows returns a table's rows.
func (d *Document) Rows(name string) []primavera.Row {
	t := d.find(name)
	if t == nil {
		return nil
	}
	rows := make([]primavera.Row, len(t.rows))
	for i, r := range t.rows {
		rows[i] = r
	}
	return rows
}

// Projects lists the file's projects.
func (d *Document) Projects() []schedkit.Project { return primavera.List(d) }

// Read returns one project.
func (d *Document) Read(key string, values *schedkit.Values, notes *schedkit.Notes) (*cpm.Schedule, error) {
	if err := d.checkColumns(); err != nil {
		return nil, err
	}
	values.DecimalComma = d.comma
	return primavera.Read(d, key, values, notes)
}

// checkColumns refuses tables that could only be misread. Any one of the
// columns between bars will do.
func (d *Document) checkColumns() error {
	for _, need := range [][2]string{
		{primavera.Tasks, "task_id proj_id remain_drtn_hr_cnt|target_drtn_hr_cnt"},
		{primavera.Links, "task_id pred_task_id pred_type"},
	} {
		t := d.find(need[0])
		if t == nil || len(t.rows) == 0 {
			continue
		}
		for choices := range strings.FieldsSeq(need[1]) {
			first, second, _ := strings.Cut(choices, "|")
			if !t.has(first) && !t.has(second) {
				return fmt.Errorf("line %d: the table %s has no column %s", t.rows[0].line-1, t.name, first)
			}
		}
	}
	return nil
}

// Write enters a computed schedule.
func (d *Document) Write(base *cpm.Schedule, r *cpm.Result, notes *schedkit.Notes) {
	primavera.Write(d, base, r, notes)
}

// Text returns the file, with the line ends that P6 writes.
func (d *Document) Text() string {
	var out strings.Builder
	line := func(parts ...string) {
		for _, part := range parts {
			out.WriteString(part)
		}
		out.WriteString("\r\n")
	}
	line(d.header)
	for _, t := range d.tables {
		line("%T\t", t.name)
		line("%F\t", strings.Join(t.columns, "\t"))
		for _, r := range t.rows {
			line("%R\t", r.text, strings.Repeat("\t", max(len(t.columns)-1-strings.Count(r.text, "\t"), 0)))
		}
	}
	line("%E")
	return out.String()
}
