package table

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/holdpoint/holdpoint/internal/format/text"
)

// A Book is an opened file. A CSV file is a book of one sheet with no name.
type Book struct {
	File     string
	Sheets   []Sheet
	Encoding string // of a CSV file

	guessed   bool // the encoding
	separator byte // 0 for a workbook
	date1904  bool
}

// A Sheet is the rows that hold anything, before a header is looked for.
type Sheet struct {
	Name   string
	Hidden bool
	Lines  []Line
}

// A Line is one row of cells, as a person sees them.
type Line struct {
	Number int // from 1, as an editor or a spreadsheet shows it
	Cells  []string

	stored []string // a workbook's values before their number formats
}

func (l Line) cell(i int) string {
	if i < len(l.Cells) {
		return l.Cells[i]
	}
	return ""
}

// value is the cell at full precision: a date's serial, an unrounded number.
func (l Line) value(i int) string {
	if i < len(l.stored) {
		return l.stored[i]
	}
	return l.cell(i)
}

func (l Line) filled() []string {
	var cells []string
	for _, cell := range l.Cells {
		if cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (l Line) skip(reason string) Skip {
	return Skip{Line: l.Number, Reason: reason, Text: excerpt(strings.Join(l.filled(), " | "))}
}

// Open reads every sheet of a CSV or XLSX file. Of the options it uses only the
// encoding. Call [Book.Table] for each table wanted.
func Open(name string, data []byte, options Options) (*Book, error) {
	book := &Book{File: name}
	switch {
	case len(data) > MaxBytes:
		return nil, book.tooLarge(fmt.Sprintf("%d MB", MaxBytes>>20))
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return book, book.readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")):
		return nil, book.fault("this is an old .xls workbook or one with a password; save it as .xlsx or CSV, with no password")
	case bytes.HasPrefix(data, []byte("%PDF-")):
		return nil, book.fault("this is a PDF, not a table; export it as .xlsx or CSV")
	}
	decoded, err := text.DecodeAs(data, options.Encoding)
	if err != nil {
		return nil, &Error{File: name, Problem: err.Error(), Option: "encoding"}
	}
	if text.LooksBinary(decoded.Text) {
		return nil, book.fault("this is neither a CSV file nor an .xlsx workbook")
	}
	book.Encoding, book.guessed = decoded.Encoding, decoded.Guessed
	return book, book.readSeparated(decoded.Text)
}

// Sheet returns the sheet with that name, whatever its case, or nil.
func (b *Book) Sheet(name string) *Sheet {
	for i := range b.Sheets {
		if strings.EqualFold(strings.TrimSpace(b.Sheets[i].Name), strings.TrimSpace(name)) {
			return &b.Sheets[i]
		}
	}
	return nil
}

// IsWorkbook reports whether the file is XLSX.
func (b *Book) IsWorkbook() bool { return b.separator == 0 }

func (b *Book) sheetNames() []string {
	names := make([]string, len(b.Sheets))
	for i, sheet := range b.Sheets {
		names[i] = sheet.Name
	}
	return names
}

func (b *Book) fault(problem string) *Error { return &Error{File: b.File, Problem: problem} }

func (b *Book) tooLarge(limit string) *Error {
	return &Error{File: b.File, TooLarge: true, Problem: "the file is over the limit of " + limit + "; split it"}
}

// budget counts what a file has used of the limits, over all its sheets.
type budget struct{ rows, cells int }

// spend returns the limit that one more row breaks, or "".
func (b *budget) spend(cells int) string {
	b.rows++
	b.cells += cells
	switch {
	case b.rows > MaxRows:
		return fmt.Sprintf("%d rows", MaxRows)
	case cells > MaxColumns:
		return fmt.Sprintf("%d columns", MaxColumns)
	case b.cells > MaxCells:
		return fmt.Sprintf("%d cells", MaxCells)
	}
	return ""
}

// clean trims a cell and drops the characters that nobody can see.
func clean(cell string) string {
	if !isPlain(cell) {
		cell = norm.NFC.String(strings.Map(visible, cell))
	}
	return strings.TrimSpace(cell)
}

func visible(r rune) rune {
	switch {
	case r == '\n', r == '\t':
		return r
	case r == '\u00a0', r == '\u202f', r == '\v':
		return ' '
	case r == '\ufeff', r == '\u200b', r == '\u200e', r == '\u200f', unicode.IsControl(r):
		return -1
	}
	return r
}

func isPlain(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

func isEmpty(cells []string) bool {
	for _, cell := range cells {
		if cell != "" {
			return false
		}
	}
	return true
}
