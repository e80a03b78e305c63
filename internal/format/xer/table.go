package xer

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

type table struct {
	document *Document
	name     string
	columns  []string
	index    map[string]int
	rows     []*row
}

// take adds one line to the table.
func (t *table) take(mark, line, rest string, number int) error {
	switch {
	case mark == "%F":
		columns := strings.Split(strings.TrimRight(rest, "\t "), "\t")
		if t.columns != nil {
			if !slices.Equal(columns, t.columns) {
				return fmt.Errorf("the table %s comes again with other columns", t.name)
			}
			return nil
		}
		for _, column := range columns {
			t.addColumn(column)
		}
	case t.columns == nil:
		return fmt.Errorf("the table %s has no %%F line that names its columns", t.name)
	case mark == "%R":
		t.rows = append(t.rows, &row{table: t, line: number, text: rest})
	case len(t.rows) == 0:
		return errors.New("expected %R and a row")
	default:
		// Some programs leave a line break inside a field.
		last := t.rows[len(t.rows)-1]
		if strings.Count(last.text, "\t")+strings.Count(strings.TrimRight(line, "\t"), "\t") >= len(t.columns) || len(last.text) > maxBrokenRow {
			return errors.New("the line begins with none of %T, %F, %R and %E")
		}
		last.text += lineBreak + line
	}
	return nil
}

// maxBrokenRow bounds the work of joining a row that runs over many lines.
const maxBrokenRow = 256 << 10

// lineBreak stands for a line break within a field.
const lineBreak = "\x7f\x7f"

func (t *table) addColumn(name string) {
	t.index[strings.ToLower(strings.Trim(name, ` "`))] = len(t.columns)
	t.columns = append(t.columns, name)
}

func (t *table) has(column string) bool {
	_, ok := t.index[column]
	return ok
}

// A row is kept as its line, with the ends of its cells as far as they have been read.
type row struct {
	table *table
	line  int
	text  string
	ends  []int32
}

func (r *row) Line() int { return r.line }

// span returns where a cell lies in the line, or false if the line stops short of it.
func (r *row) span(cell int) (from, to int, ok bool) {
	if cell >= len(r.ends) {
		r.split(cell)
	}
	if cell >= len(r.ends) {
		return 0, 0, false
	}
	if cell > 0 {
		from = int(r.ends[cell-1]) + 1
	}
	return from, int(r.ends[cell]), true
}

// split finds the ends of the cells up to the given one.
func (r *row) split(cell int) {
	text, ends, at := r.text, r.ends, 0
	if len(ends) > 0 {
		at = int(ends[len(ends)-1]) + 1
	}
	if cell >= cap(ends) {
		// Most rows are asked only for their keys, which come first.
		const keyCells = 8
		room := max(len(r.table.columns), cell+1)
		if cell < keyCells {
			room = keyCells
		}
		ends = append(make([]int32, 0, room), ends...)
	}
	for ; at <= len(text) && len(ends) <= cell; at++ {
		if at == len(text) || text[at] == '\t' {
			ends = append(ends, int32(at))
		}
	}
	r.ends = ends
}

func (r *row) Get(column string) string {
	cell, ok := r.table.index[column]
	if !ok {
		return ""
	}
	from, to, _ := r.span(cell)
	if from == to {
		return ""
	}
	value := strings.TrimSpace(r.text[from:to])
	if strings.IndexByte(value, '"') >= 0 {
		value = unquote(value)
	}
	if strings.IndexByte(value, 0x7f) >= 0 {
		value = strings.ReplaceAll(value, lineBreak, "\n")
	}
	return value
}

// unquote undoes P6's doubled quotes, and first those that a spreadsheet puts
// round a cell, which leave an odd number at its start.
func unquote(value string) string {
	if leading := len(value) - len(strings.TrimLeft(value, `"`)); leading%2 == 1 && len(value) > 1 && strings.HasSuffix(value, `"`) {
		value = strings.ReplaceAll(value[1:len(value)-1], `""`, `"`)
	}
	return strings.ReplaceAll(value, `""`, `"`)
}

var escape = strings.NewReplacer(`"`, `""`, "\r\n", lineBreak, "\n", lineBreak, "\r", lineBreak, "\t", " ")

// Set fills a cell. A column that the table lacks is added, if XER has it at all.
func (r *row) Set(column, value string) {
	t := r.table
	if !t.has(column) {
		if value == "" || !slices.Contains(strings.Fields(layouts[t.name]), column) {
			return
		}
		t.addColumn(column)
	}
	if t.document.comma && (strings.HasSuffix(column, "_hr_cnt") || strings.HasSuffix(column, "_pct") || strings.HasSuffix(column, "_per_hr")) {
		value = strings.Replace(value, ".", ",", 1)
	}
	cell := t.index[column]
	from, to, ok := r.span(cell)
	if !ok {
		r.text += strings.Repeat("\t", cell+1-len(r.ends))
		r.ends = nil
		from, to, _ = r.span(cell)
	}
	value = escape.Replace(value)
	r.text = r.text[:from] + value + r.text[to:]
	for i := cell; i < len(r.ends); i++ {
		r.ends[i] += int32(len(value) - (to - from))
	}
}
