// Package xer reads and writes Primavera P6's XER files. A Document keeps
// every table, column and line that it was given, so writing changes only the
// cells that were set.
package xer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

// A Document is an XER file. One goroutine uses a table at a time, even to read.
type Document struct {
	header string
	tables []*table
	comma  bool // numbers have a decimal comma
}

// hasDecimalComma looks at the currency that the header names, or else the first.
func (d *Document) hasDecimalComma() bool {
	fields := strings.Split(strings.TrimSpace(d.header), "\t")
	symbol := ""
	for i, row := range d.Rows("CURRTYPE") {
		if i == 0 || row.Get(column.CurrencyCode) == fields[len(fields)-1] {
			symbol = row.Get(column.DecimalSymbol)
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
		t = &table{document: d, name: name}
		d.tables = append(d.tables, t)
	}
	return t
}

// Rows returns a table's rows. The caller must not change the list.
func (d *Document) Rows(name string) []primavera.Row {
	if t := d.find(name); t != nil {
		return t.split()
	}
	return nil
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

// checkColumns refuses tables that could only be misread.
func (d *Document) checkColumns() error {
	for _, need := range []struct {
		table string
		anyOf []column.ID
	}{
		{primavera.Tasks, []column.ID{column.TaskKey}},
		{primavera.Tasks, []column.ID{column.ProjectKey}},
		{primavera.Tasks, []column.ID{column.RemainingDuration, column.OriginalDuration}},
		{primavera.Links, []column.ID{column.TaskKey}},
		{primavera.Links, []column.ID{column.Predecessor}},
		{primavera.Links, []column.ID{column.LinkType}},
	} {
		if rows := d.Rows(need.table); len(rows) > 0 && !slices.ContainsFunc(need.anyOf, d.find(need.table).has) {
			return fmt.Errorf("line %d: the table %s has no column %s", rows[0].Line()-1, need.table, need.anyOf[0])
		}
	}
	return nil
}

// Write enters a computed schedule.
func (d *Document) Write(base *cpm.Schedule, r *cpm.Result, notes *schedkit.Notes) error {
	primavera.Write(d, base, r, notes)
	return nil
}

// Text returns the file, with the line ends that P6 writes.
func (d *Document) Text() string {
	var out strings.Builder
	out.WriteString(d.header + "\r\n")
	for _, t := range d.tables {
		t.write(&out)
	}
	out.WriteString("%E\r\n")
	return out.String()
}
