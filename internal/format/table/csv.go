package table

import "strings"

// readSeparated fills the book from CSV text. It has its own scanner because
// encoding/csv either rejects the inch mark in `24" duct` or, when lenient, lets
// an unclosed quote swallow the rest of the file in silence.
func (b *Book) readSeparated(content string) error {
	if strings.Contains(content, "\r") {
		content = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content)
	}
	scan := scanner{rest: content, line: 1}
	first, rest, _ := strings.Cut(content, "\n")
	if hint := strings.Trim(first, `" `); len(hint) == 5 && strings.EqualFold(hint[:4], "sep=") {
		scan = scanner{rest: rest, line: 2, separator: hint[4]}
	} else {
		scan.separator = findSeparator(content)
	}
	b.separator = scan.separator

	var sheet Sheet
	var used budget
	for scan.rest != "" {
		number := scan.line
		cells := scan.row()
		if scan.unclosed > 0 {
			return &Error{
				File:    b.File,
				Line:    scan.unclosed,
				Problem: `a quoted cell is never closed; add the missing " or export the file again`,
			}
		}
		for i, cell := range cells {
			cells[i] = unguard(clean(cell))
		}
		if isEmpty(cells) {
			continue
		}
		if limit := used.spend(len(cells)); limit != "" {
			return b.tooLarge(limit)
		}
		sheet.Lines = append(sheet.Lines, Line{Number: number, Cells: cells})
	}
	b.Sheets = []Sheet{sheet}
	return nil
}

// findSeparator picks the one that cuts the most rows to the same width.
func findSeparator(content string) byte {
	best, bestScore := byte(','), 0
	for _, separator := range []byte{'\t', ';', ',', '|'} {
		scan := scanner{rest: content[:min(len(content), 256<<10)], separator: separator}
		rowsOfWidth := map[int]int{}
		for rows := 0; rows < 200 && scan.rest != ""; rows++ {
			if width := len(scan.row()); width > 1 {
				rowsOfWidth[width]++
			}
		}
		for width, rows := range rowsOfWidth {
			if score := rows * rows * min(width, 12); score > bestScore {
				best, bestScore = separator, score
			}
		}
	}
	return best
}

type scanner struct {
	rest      string
	separator byte
	line      int
	width     int // of the last row, to size the next
	unclosed  int // the line of a quote that never closes
}

func (s *scanner) row() []string {
	cells := make([]string, 0, s.width)
	for {
		cell, ok := s.quoted()
		if !ok {
			end := 0
			for end < len(s.rest) && !s.ends(s.rest[end]) {
				end++
			}
			cell, s.rest = s.rest[:end], s.rest[end:]
		}
		// Past the limit, only enough is kept to show that it was passed.
		if len(cells) < MaxColumns || len(cells) == MaxColumns && cell != "" {
			cells = append(cells, cell)
		}
		if s.rest == "" {
			return cells
		}
		last := s.rest[0] == '\n'
		s.rest = s.rest[1:]
		if last {
			s.line++
			s.width = len(cells)
			return cells
		}
	}
}

func (s *scanner) ends(c byte) bool { return c == s.separator || c == '\n' }

// quoted reads a cell in quotes. It declines one that only starts with a quoted
// word, such as `"Big" duct`.
func (s *scanner) quoted() (string, bool) {
	body, ok := strings.CutPrefix(strings.TrimLeft(s.rest, " "), `"`)
	if !ok {
		return "", false
	}
	for end := 0; ; end += 2 {
		next := strings.IndexByte(body[end:], '"')
		if next < 0 {
			s.unclosed, s.rest = s.line, ""
			return "", true
		}
		end += next
		if strings.HasPrefix(body[end+1:], `"`) {
			continue
		}
		breaks := strings.Count(body[:end], "\n")
		after := strings.TrimLeft(body[end+1:], " ")
		if after != "" && !s.ends(after[0]) {
			if breaks > 0 {
				s.unclosed = s.line
			}
			return "", false
		}
		s.line += breaks
		s.rest = after
		return strings.ReplaceAll(body[:end], `""`, `"`), true
	}
}

// unguard undoes the two ways in which exports keep a spreadsheet from
// interpreting a cell: '=text and ="007".
func unguard(cell string) string {
	switch {
	case len(cell) > 1 && cell[0] == '\'' && startsFormula(cell[1:]):
		return cell[1:]
	case len(cell) > 2 && strings.HasPrefix(cell, `="`) && strings.Index(cell[2:], `"`) == len(cell)-3:
		return cell[2 : len(cell)-1]
	}
	return cell
}
