package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// headerSearchRows is how far down a sheet its header may be.
const headerSearchRows = 50

// Fold reduces a header, status or name to lower-case letters and digits, so
// that "Drawing No.", "drawing_no" and "DRAWING #" are equal.
func Fold(s string) string {
	if !isPlain(s) {
		s = norm.NFKD.String(s)
	}
	var folded strings.Builder
	for _, r := range s {
		switch {
		case unicode.IsLetter(r), unicode.IsDigit(r):
			folded.WriteRune(unicode.ToLower(r))
		case r == '#':
			folded.WriteString("no")
		case r == '%':
			folded.WriteString("percent")
		}
	}
	return folded.String()
}

// splitUnit parts "Length (mm)" into its name and unit.
func splitUnit(header string) (name, unit string) {
	header = strings.TrimRight(norm.NFKC.String(header), "* ")
	open := strings.LastIndexAny(header, "([")
	if open < 0 || !strings.HasSuffix(header, ")") && !strings.HasSuffix(header, "]") {
		return header, ""
	}
	return strings.TrimSpace(header[:open]), strings.TrimSpace(header[open+1 : len(header)-1])
}

// A matcher pairs headers with wanted columns.
type matcher struct {
	columns []Column
	names   map[string][]claim // by folded name
}

// A claim is a column's wish for a header. The lowest rank wins.
type claim struct{ column, header, rank int }

func newMatcher(columns []Column, mapping map[string]string) matcher {
	m := matcher{columns: columns, names: map[string][]claim{}}
	for i, column := range columns {
		if header, mapped := mapping[column.Key]; mapped {
			m.add(header, claim{column: i, rank: -2})
			continue
		}
		// A key that is also an alias takes the alias's rank: "Result" must beat "Status".
		if !slices.ContainsFunc(column.Aliases, func(alias string) bool { return Fold(alias) == Fold(column.Key) }) {
			m.add(column.Key, claim{column: i})
		}
		m.add(column.Label, claim{column: i})
		for position, alias := range column.Aliases {
			m.add(alias, claim{column: i, rank: 2 * (position + 1)})
		}
	}
	return m
}

func (m matcher) add(name string, c claim) {
	if folded := Fold(name); folded != "" {
		m.names[folded] = append(m.names[folded], c)
	}
}

// match returns the header index of each column that is found, by column index.
func (m matcher) match(headers []string) map[int]int {
	var claims []claim
	for i, header := range headers {
		if header == "" || len(header) > 200 {
			continue
		}
		bare, _ := splitUnit(header)
		for penalty, name := range []string{header, bare} {
			for _, c := range m.names[Fold(name)] {
				claims = append(claims, claim{c.column, i, c.rank + penalty})
			}
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return a.rank - b.rank })
	found, taken := map[int]int{}, map[int]bool{}
	for _, c := range claims {
		if _, done := found[c.column]; !done && (!taken[c.header] || c.rank < 0) {
			found[c.column], taken[c.header] = c.header, true
		}
	}
	return found
}

// A layout is where a sheet's table starts and which columns it has.
type layout struct {
	sheet   *Sheet
	row     int // index of the header in sheet.Lines
	headers []string
	found   map[int]int
	score   int
}

// locate finds the row that names the most wanted columns. If none names any,
// the first of the widest rows is offered for mapping by hand.
func (m matcher) locate(sheet *Sheet) layout {
	best, widest := layout{sheet: sheet, row: -1}, 0
	for i, line := range sheet.Lines[:min(len(sheet.Lines), headerSearchRows)] {
		candidate := layout{sheet: sheet, row: i, headers: uniqueHeaders(line.Cells)}
		candidate.found = m.match(candidate.headers)
		for column := range candidate.found {
			candidate.score++
			if m.columns[column].Required {
				candidate.score++
			}
		}
		width := len(line.filled())
		if candidate.score > best.score || best.score == 0 && width > widest {
			best, widest = candidate, width
		}
	}
	if best.row > 0 {
		m.borrowFromAbove(&best)
	}
	return best
}

// borrowFromAbove completes a header of two rows, where a column is named only
// in the upper one or by both together ("Date" over "Received").
func (m matcher) borrowFromAbove(l *layout) {
	above, line := l.sheet.Lines[l.row-1], l.sheet.Lines[l.row]
	if len(above.filled()) < 2 {
		return
	}
	cells := slices.Clone(line.Cells)
	for i, upper := range above.Cells {
		joined := strings.TrimSpace(upper + " " + line.cell(i))
		if m.names[Fold(line.cell(i))] == nil && m.names[Fold(joined)] != nil {
			cells = setCell(cells, i, joined)
		}
	}
	l.headers = uniqueHeaders(cells)
	l.found = m.match(l.headers)
}

// uniqueHeaders lets a mapping name any column: a repeated header gets its
// count, and a blank one its position.
func uniqueHeaders(cells []string) []string {
	headers := make([]string, len(cells))
	seen := map[string]int{}
	for i, cell := range cells {
		headers[i] = strings.Join(strings.Fields(cell), " ")
		if cell == "" {
			headers[i] = fmt.Sprintf("Column %d", i+1)
		}
		key := strings.ToLower(headers[i])
		seen[key]++
		if seen[key] > 1 {
			headers[i] = fmt.Sprintf("%s, copy %d", headers[i], seen[key])
		}
	}
	return headers
}

// choose picks the sheet and its header. Rivals are other sheets that fit as well.
func (b *Book) choose(m matcher, name string) (best layout, rivals []string, err error) {
	if name != "" && b.IsWorkbook() {
		sheet := b.Sheet(name)
		if sheet == nil {
			problem := fmt.Sprintf("there is no sheet %q; the workbook has %s", name, quoteAll(b.sheetNames()))
			return best, nil, &Error{File: b.File, Problem: problem, Option: "sheet"}
		}
		best = m.locate(sheet)
	} else {
		best, rivals = b.bestSheet(m)
	}
	if best.row < 0 {
		return best, nil, b.fault("the file is empty")
	}
	return best, rivals, nil
}

func (b *Book) bestSheet(m matcher) (best layout, rivals []string) {
	best.row = -1
	for i := range b.Sheets {
		candidate := m.locate(&b.Sheets[i])
		switch {
		case candidate.row < 0 || candidate.sheet.Hidden:
		case best.row < 0 || candidate.score > best.score:
			best, rivals = candidate, nil
		case candidate.score == best.score && candidate.row+1 < len(candidate.sheet.Lines):
			if best.row+1 == len(best.sheet.Lines) {
				best = candidate
			} else {
				rivals = append(rivals, candidate.sheet.Name)
			}
		}
	}
	return best, rivals
}

func quoteAll(names []string) string {
	const most = 20
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, fmt.Sprintf("%q", excerpt(name)))
	}
	if len(names) > most {
		quoted = append(quoted, "…")
	}
	return strings.Join(quoted, ", ")
}
