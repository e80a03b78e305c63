package table

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// Table returns the book's table that has the wanted columns. It fails if a
// required column is missing or if anything has two readings; a bad cell is
// reported only when it is read, so that the caller can list its row and go on.
func (b *Book) Table(columns []Column, options Options) (*Table, error) {
	t, err := b.bind(columns, options)
	if err != nil {
		return nil, err
	}
	return t, nil
}

// bind returns as much of the table as it found, even with an error.
func (b *Book) bind(columns []Column, options Options) (*Table, error) {
	m := newMatcher(columns, options.Mapping)
	found, rivals, err := b.choose(m, options.Sheet)
	if err != nil {
		return nil, err
	}
	t := &Table{
		File: b.File, Sheet: found.sheet.Name, HeaderLine: found.sheet.Lines[found.row].Number, Headers: found.headers,
		columns: map[string]*boundColumn{}, location: cmp.Or(options.Location, time.UTC), keepClock: options.KeepClock, book: b,
	}
	if b.guessed {
		t.Notes = append(t.Notes, fmt.Sprintf("The file does not name its encoding; it was read as %s.", b.Encoding))
	}
	for column, header := range found.found {
		_, unit := splitUnit(found.headers[header])
		t.columns[columns[column].Key] = &boundColumn{Column: columns[column], index: header, unit: unit}
	}
	ragged := t.collectRows(m, found)
	if err := cmp.Or(t.checkColumns(columns, options.Mapping), ragged); err != nil {
		return t, err
	}
	if len(rivals) > 0 {
		problem := fmt.Sprintf("sheets %s have the same columns; choose one", quoteAll(append([]string{t.Sheet}, rivals...)))
		return t, &Error{File: t.File, Problem: problem, Option: "sheet"}
	}
	return t, cmp.Or(t.settleDates(options.DateOrder), t.settleNumbers(options.DecimalMark))
}

func (t *Table) checkColumns(columns []Column, mapping map[string]string) error {
	fault := func(format string, args ...any) error {
		return &Error{
			File:    t.File,
			Sheet:   t.Sheet,
			Line:    t.HeaderLine,
			Problem: fmt.Sprintf(format, args...),
			Option:  "mapping",
		}
	}
	for _, key := range slices.Sorted(maps.Keys(mapping)) {
		if !slices.ContainsFunc(columns, func(c Column) bool { return c.Key == key }) {
			return fault("the mapping names %q, which is not a column of this kind of table", key)
		}
	}
	var missing []string
	for _, column := range columns {
		header, mapped := mapping[column.Key]
		bound := t.columns[column.Key]
		switch {
		case bound == nil && header != "":
			return fault("%s is mapped to %q, but the headers are %s", column.label(), header, quoteAll(t.Headers))
		case bound == nil && column.Required:
			missing = append(missing, column.label())
		case bound != nil && !mapped && t.hasDifferentTwin(bound):
			return fault("two columns are headed %q; rename one, or map %s to the right one", t.Header(column.Key), column.label())
		}
	}
	if len(missing) > 0 {
		return fault("no column holds %s; the headers are %s. Rename one, or map it", quoteAll(missing), quoteAll(t.Headers))
	}
	return nil
}

func (t *Table) hasDifferentTwin(column *boundColumn) bool {
	name := t.Headers[column.index] + ", copy 2"
	twin := slices.IndexFunc(t.Headers, func(header string) bool { return strings.EqualFold(header, name) })
	return twin >= 0 && slices.ContainsFunc(t.Rows, func(r Row) bool { return r.line.cell(twin) != r.line.cell(column.index) })
}

// collectRows parts data from titles, totals and repeated headers.
func (t *Table) collectRows(m matcher, found layout) (ragged error) {
	lines := found.sheet.Lines
	for _, line := range lines[:found.row] {
		t.Skipped = append(t.Skipped, line.skip("above the header"))
	}
	t.Rows = make([]Row, 0, len(lines)-found.row-1)
	for i := found.row + 1; i < len(lines); i++ {
		line := &lines[i]
		reason := notData(*line, lines[found.row])
		if reason == "" && i == found.row+1 {
			reason = t.secondHeader(m, *line, found)
		}
		if reason != "" {
			t.Skipped = append(t.Skipped, line.skip(reason))
			continue
		}
		if width := len(t.Headers); ragged == nil && !t.book.IsWorkbook() && len(line.Cells) > width && !isEmpty(line.Cells[width:]) {
			ragged = &Error{File: t.File, Line: line.Number, Problem: fmt.Sprintf(
				"the row has %d cells and the header %d; put quotes around any cell that holds %q", len(line.Cells), width, t.book.separator)}
		}
		t.Rows = append(t.Rows, Row{Line: line.Number, line: line, table: t})
	}
	return ragged
}

// notData returns why a row below the header is no record, or "".
func notData(line, header Line) string {
	start := slices.IndexFunc(line.Cells, func(cell string) bool { return cell != "" })
	first, alone := line.Cells[start], isEmpty(line.Cells[start+1:]) && len(header.Cells) > 1
	switch {
	case first == header.cell(start) && slices.Equal(line.filled(), header.filled()):
		return "the header again"
	case alone && (strings.HasPrefix(first, "# ") || strings.HasPrefix(first, "//")):
		return "a comment"
	case strings.ContainsAny(first[:1], "-=_*`") && strings.Trim(strings.Join(line.Cells, ""), "-=_*+` ") == "":
		return "a ruled line"
	case isTotal(first) && !hasWords(line.Cells[start+1:]):
		return "a total"
	}
	return ""
}

func isTotal(cell string) bool {
	if len(cell) > len("grand totals:") {
		return false
	}
	switch strings.TrimRight(strings.ToLower(cell), "s: ") {
	case "total", "subtotal", "sub-total", "grand total", "sum", "summe", "gesamt":
		return true
	}
	return false
}

// hasWords tells a supplier called Total from a row of sums.
func hasWords(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool {
		return !isPlaceholder(cell) && !strings.ContainsAny(cell, "0123456789")
	})
}

// secondHeader recognises the row under the header that gives units, or, as in a
// Primavera workbook, the same columns under other names.
func (t *Table) secondHeader(m matcher, line Line, found layout) string {
	same := 0
	for column, header := range m.match(line.Cells) {
		if at, ok := found.found[column]; ok && at == header {
			same++
		}
	}
	if same >= 2 && 2*same >= len(found.found) {
		for _, column := range t.columns {
			// Primavera gives units only here: "Lag(h)".
			_, unit := splitUnit(line.cell(column.index))
			column.unit = cmp.Or(column.unit, unit)
		}
		return "a second header"
	}
	if slices.ContainsFunc(line.Cells, func(cell string) bool { return !isPlaceholder(cell) && asUnit(cell) == "" }) {
		return ""
	}
	for _, column := range t.columns {
		column.unit = cmp.Or(asUnit(line.cell(column.index)), column.unit)
	}
	return "a row of units"
}

// asUnit returns the unit that a cell consists of, or "".
func asUnit(cell string) string {
	if name, unit := splitUnit(cell); name == "" {
		return unit
	}
	const units = " % mm cm ft m2 m3 m² m³ kg lb min hrs hours days weeks °c °f yyyy-mm-dd hh:mm "
	if isCurrency(cell) || strings.Contains(units, " "+strings.ToLower(cell)+" ") {
		return cell
	}
	return ""
}

// columnsOf lists the file's columns of one kind, from left to right.
func (t *Table) columnsOf(kind Kind) []*boundColumn {
	var columns []*boundColumn
	for _, column := range t.columns {
		if column.Kind == kind {
			columns = append(columns, column)
		}
	}
	slices.SortFunc(columns, func(a, b *boundColumn) int { return a.index - b.index })
	return columns
}
