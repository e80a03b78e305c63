package xer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/format/primavera"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
)

// rowMark begins a row's line, as P6 writes it.
const rowMark = "%R\t"

// maxBrokenRow bounds the work of joining a row that runs over many lines.
const maxBrokenRow = 256 << 10

// A table holds its rows as runs of the file's text until they are asked for.
// Most of a file's tables never are.
type table struct {
	document *Document
	name     string
	columns  []string
	cells    [column.Limit]int32 // each known column's place, counted from one

	rows    []primavera.Row // all are *row
	unsplit []run           // these follow rows
	cursor  cursor
}

// A run is whole lines that all begin with rowMark.
type run struct {
	text        string
	line, count int
}

// leadingRun returns the run with which text begins. It may be empty.
func leadingRun(text string, line int, ending byte) run {
	end, count := 0, 0
	for ; strings.HasPrefix(text[end:], rowMark); count++ {
		length := strings.IndexByte(text[end:], ending)
		if length < 0 {
			break
		}
		end += length + 1
	}
	return run{text: text[:end], line: line, count: count}
}

// split returns all the rows.
func (t *table) split() []primavera.Row {
	count := 0
	for _, r := range t.unsplit {
		count += r.count
	}
	rows := make([]row, 0, count)
	t.rows = slices.Grow(t.rows, count)
	for _, r := range t.unsplit {
		ending := r.text[len(r.text)-1:]
		for i, rest := 0, r.text; i < r.count; i++ {
			var line string
			line, rest, _ = strings.Cut(rest, ending)
			rows = append(rows, row{table: t, line: r.line + i, text: trimEnding(line[len(rowMark):])})
			t.rows = append(t.rows, &rows[len(rows)-1])
		}
	}
	t.unsplit = nil
	return t.rows
}

func trimEnding(line string) string {
	for line != "" && (line[len(line)-1] == '\r' || line[len(line)-1] == '\n') {
		line = line[:len(line)-1]
	}
	return line
}

// take adds a line that is not part of a run.
func (t *table) take(mark, line, rest string, number int) error {
	switch {
	case mark == "%F":
		return t.nameColumns(strings.Split(strings.TrimRight(rest, "\t "), "\t"))
	case t.columns == nil:
		return fmt.Errorf("the table %s has no %%F line that names its columns", t.name)
	case mark == "%R":
		t.rows = append(t.split(), &row{table: t, line: number, text: rest})
		return nil
	default:
		return t.continueRow(line)
	}
}

func (t *table) nameColumns(columns []string) error {
	if t.columns != nil {
		if !slices.Equal(columns, t.columns) {
			return fmt.Errorf("the table %s comes again with other columns", t.name)
		}
		return nil
	}
	for _, name := range columns {
		t.addColumn(name)
	}
	return nil
}

// continueRow joins a line to the last row: some programs leave a line break inside a field.
func (t *table) continueRow(line string) error {
	rows := t.split()
	if len(rows) == 0 {
		return errors.New("expected %R and a row")
	}
	last := rows[len(rows)-1].(*row)
	tabs := strings.Count(last.text, "\t") + strings.Count(strings.TrimRight(line, "\t"), "\t")
	if tabs >= len(t.columns) || len(last.text) > maxBrokenRow {
		return errors.New("the line begins with none of %T, %F, %R and %E")
	}
	last.text += lineBreak + line
	return nil
}

func (t *table) addColumn(name string) {
	t.columns = append(t.columns, name)
	if id, known := column.Named(plainName(name)); known {
		t.cells[id] = int32(len(t.columns))
	}
}

// plainName undoes what a spreadsheet may have done to a column's name.
func plainName(name string) string { return strings.ToLower(strings.Trim(name, ` "`)) }

func (t *table) has(id column.ID) bool { return t.cells[id] != 0 }

func (t *table) write(out *strings.Builder) {
	out.WriteString("%T\t" + t.name + "\r\n")
	out.WriteString("%F\t" + strings.Join(t.columns, "\t") + "\r\n")
	for _, r := range t.split() {
		text := r.(*row).text
		out.WriteString(rowMark)
		out.WriteString(text)
		for range len(t.columns) - 1 - strings.Count(text, "\t") {
			out.WriteByte('\t')
		}
		out.WriteString("\r\n")
	}
}
