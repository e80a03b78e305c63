package table

import (
	"fmt"
	"strings"
)

// markEvidence is what a column's values say about its decimal mark.
type markEvidence struct {
	only      map[DecimalMark]Row // the first value that reads under just that mark
	ambiguous *Row                // the first value with two readings
}

// settleNumbers gives each number column one decimal mark: the option's, else
// the one that its values show, else the one that the other columns agree on.
func (t *Table) settleNumbers(given DecimalMark) error {
	if given != "" && given != Point && given != Comma {
		return &Error{
			File:    t.File,
			Option:  "decimal_mark",
			Problem: fmt.Sprintf("the decimal mark %q is neither point nor comma", given),
		}
	}
	columns := t.columnsOf(Number)
	undecided := map[*boundColumn]*Row{}
	seen := map[DecimalMark]bool{}
	for _, column := range columns {
		column.mark = given
		if given != "" {
			continue
		}
		evidence := t.markEvidence(column)
		if len(evidence.only) > 1 {
			point, comma := evidence.only[Point], evidence.only[Comma]
			return comma.fault(column.Key, "decimal_mark", fmt.Sprintf("%q has a decimal comma, but %q on line %d has a point; use one mark",
				comma.Text(column.Key), point.Text(column.Key), point.Line))
		}
		for mark := range evidence.only {
			column.mark, seen[mark] = mark, true
		}
		undecided[column] = evidence.ambiguous
	}
	for _, column := range columns {
		row := undecided[column]
		switch {
		case column.mark != "" || row == nil:
		case len(seen) == 1 && seen[Comma]:
			column.mark = Comma
		case len(seen) == 1 || t.customIsPoint(row.value(column)):
			column.mark = Point
		default:
			written, _ := scanNumber(row.value(column))
			point, _ := written.resolve(Point)
			comma, _ := written.resolve(Comma)
			return row.fault(column.Key, "decimal_mark", fmt.Sprintf(
				"%q could be %s or %s, and no other number in the file settles it; give the decimal mark (point or comma)",
				row.Text(column.Key), point, comma))
		}
	}
	return nil
}

func (t *Table) markEvidence(column *boundColumn) markEvidence {
	evidence := markEvidence{only: map[DecimalMark]Row{}}
	for i, row := range t.Rows {
		value := row.value(column)
		written, ok := scanNumber(value)
		if _, stored := row.storedNumber(value); stored || !ok {
			continue
		}
		point, isPoint := written.resolve(Point)
		comma, isComma := written.resolve(Comma)
		mark := Point
		if isComma {
			mark = Comma
		}
		if _, known := evidence.only[mark]; isPoint != isComma && !known {
			evidence.only[mark] = row
		}
		if isPoint && isComma && !point.Equal(comma) && evidence.ambiguous == nil {
			evidence.ambiguous = &t.Rows[i]
		}
	}
	return evidence
}

// customIsPoint covers the two spellings that have one reading in practice:
// "$1,200" or "£1,200", and a bare 1.234 in a file separated by commas.
func (t *Table) customIsPoint(value string) bool {
	written, _ := scanNumber(value)
	if strings.Contains(written.digits, ",") {
		return written.unit == "$" || written.unit == "£"
	}
	return t.book.separator == ','
}
