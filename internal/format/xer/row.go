package xer

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
)

// lineBreak stands for a line break within a field.
const lineBreak = "\x7f\x7f"

// A row is kept as its line, without the mark.
type row struct {
	table *table
	line  int
	text  string
}

func (r *row) Line() int { return r.line }

func (r *row) Get(id column.ID) string {
	if !r.table.has(id) {
		return ""
	}
	c := &r.table.cursor
	from, to := c.span(r, int(r.table.cells[id]-1))
	if from == to {
		return ""
	}
	value := strings.TrimSpace(r.text[from:to])
	if c.escaped {
		value = strings.ReplaceAll(unquote(value), lineBreak, "\n")
	}
	return value
}

// unquote undoes P6's doubled quotes, and first those that a spreadsheet puts
// round a cell, which leave an odd number at its start.
func unquote(value string) string {
	leading := len(value) - len(strings.TrimLeft(value, `"`))
	if leading%2 == 1 && len(value) > 1 && strings.HasSuffix(value, `"`) {
		value = strings.ReplaceAll(value[1:len(value)-1], `""`, `"`)
	}
	return strings.ReplaceAll(value, `""`, `"`)
}

var escape = strings.NewReplacer(`"`, `""`, "\r\n", lineBreak, "\n", lineBreak, "\r", lineBreak, "\t", " ")

// Set fills a cell. A column that the table lacks is added, if XER has it at all.
func (r *row) Set(id column.ID, value string) {
	t, name := r.table, id.String()
	if !t.has(id) {
		if value == "" || !isLaidOut(t.name, name) {
			return
		}
		t.addColumn(name)
	}
	if t.document.comma && isDecimal(name) {
		value = strings.Replace(value, ".", ",", 1)
	}
	r.setCell(int(t.cells[id]-1), escape.Replace(value))
}

func isDecimal(name string) bool {
	return strings.HasSuffix(name, "_hr_cnt") || strings.HasSuffix(name, "_pct") || strings.HasSuffix(name, "_per_hr")
}

func (r *row) setCell(cell int, value string) {
	c := &r.table.cursor
	if missing := cell - strings.Count(r.text, "\t"); missing > 0 {
		r.text, c.row = r.text+strings.Repeat("\t", missing), nil
	}
	if from, to := c.span(r, cell); r.text[from:to] != value {
		r.text, c.row = r.text[:from]+value+r.text[to:], nil
	}
}

// A cursor knows where the cells end in the row that was last used. Rows are
// read one after another, so one for a table saves a list for each row.
type cursor struct {
	row     *row
	escaped bool    // the row holds a quote or a line break
	ends    []int32 // of the cells in the first scanned bytes
	scanned int
}

// span returns where a cell lies in a row. One past the row's end is empty.
func (c *cursor) span(r *row, cell int) (from, to int) {
	if c.row != r {
		c.row, c.ends, c.scanned = r, c.ends[:0], 0
		c.escaped = strings.IndexByte(r.text, '"') >= 0 || strings.IndexByte(r.text, lineBreak[0]) >= 0
	}
	for cell >= len(c.ends) && c.scanned < len(r.text) {
		c.scan()
	}
	switch {
	case cell > len(c.ends):
		return 0, 0
	case cell > 0:
		from = int(c.ends[cell-1]) + 1
	}
	if cell == len(c.ends) {
		return from, len(r.text)
	}
	return from, int(c.ends[cell])
}

// scan finds the tabs in the next stretch of the row. Many rows are asked only
// for their keys, which come first.
func (c *cursor) scan() {
	const stretch = 64
	start, text := c.scanned, c.row.text[c.scanned:]
	text = text[:min(len(text), stretch)]
	var found [stretch]int32
	count := 0
	// Storing every place and counting only the tabs needs no jump, and tabs fall too irregularly to predict one.
	for i := range len(text) {
		found[count&(stretch-1)] = int32(start + i)
		if text[i] == '\t' {
			count++
		}
	}
	c.ends, c.scanned = append(c.ends, found[:count]...), start+len(text)
}
