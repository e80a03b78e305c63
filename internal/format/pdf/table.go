package pdf

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/format/typeset"
)

// A Column is one column of a Table.
type Column struct {
	Header string
	Align  Align
	Width  Millimetres // zero fits it to its content
}

// A Table wraps its cells, and repeats its header on each page that it runs to.
type Table struct {
	Columns []Column
	Rows    [][]string
	Totals  [][]string // bold, below the rows

	// BlankRows end the table, tall enough to write in.
	BlankRows int

	// Strong, if set, says which rows are bold on a wash, such as the heads of groups.
	Strong func(row int) bool
	// Color, if set, gives a cell's text a colour.
	Color func(row, column int) Color
}

const (
	cellPadX Millimetres = 1.6
	cellPadY Millimetres = 1.1
)

var (
	cellFont  = font{size: 8}
	totalFont = font{size: 8, bold: true}
	headFont  = font{size: 7.5, bold: true, color: Muted}
)

// A grid sets rows of cells across fixed columns.
type grid struct {
	*Document
	columns []Column
	padX    Millimetres
	padY    Millimetres
	rules   bool
	onBreak func() // called at the top of each further page
}

// A cell is a text and how to set it.
type cell struct {
	text string
	font font
}

// Table adds a table. A row with more cells than there are columns loses the rest.
func (d *Document) Table(table Table) {
	if len(table.Columns) == 0 {
		return
	}
	header := make([]cell, len(table.Columns))
	hasHeader := false
	for i, column := range table.Columns {
		header[i] = cell{column.Header, headFont}
		hasHeader = hasHeader || column.Header != ""
	}
	rows := table.cells()
	body := grid{Document: d, columns: d.fitColumns(table.Columns, append(rows, header)), padX: cellPadX, padY: cellPadY, rules: true}

	if hasHeader {
		head := body
		body.onBreak = func() {
			head.row(header, Wash)
			d.rule(margin, d.y-0.12, d.Width(), Muted, 0.25)
		}
		_, height := head.measure(header)
		if len(rows) > 0 {
			_, first := body.measure(rows[0])
			height += min(first, d.pageRoom()/3)
		}
		d.reserve(height)
		body.onBreak()
	}
	for i, row := range rows {
		var wash Color
		if i < len(table.Rows) && table.Strong != nil && table.Strong(i) {
			wash = Wash
		}
		if i == len(table.Rows) {
			d.rule(margin, d.y, d.Width(), Ink, 0.3)
		}
		body.row(row, wash)
	}
	body.padY = 3
	for range table.BlankRows {
		body.row(nil, 0)
	}
	d.y += blockGap
}

func (t Table) cells() [][]cell {
	rows := make([][]cell, len(t.Rows)+len(t.Totals))
	for i := range rows {
		var texts []string
		look := totalFont
		if i >= len(t.Rows) {
			texts = t.Totals[i-len(t.Rows)]
		} else if texts = t.Rows[i]; t.Strong == nil || !t.Strong(i) {
			look = cellFont
		}
		for column, text := range texts[:min(len(texts), len(t.Columns))] {
			if t.Color != nil && i < len(t.Rows) {
				look.color = t.Color(i, column)
			}
			rows[i] = append(rows[i], cell{text, look})
		}
	}
	return rows
}

// fitColumns shares out the page as a browser would: each column gets its
// longest word, and what is left goes to those with the most text to wrap.
func (d *Document) fitColumns(columns []Column, rows [][]cell) []Column {
	least, most := make([]float64, len(columns)), make([]float64, len(columns))
	for _, row := range rows {
		for i, c := range row {
			for _, line := range d.setter.Lines(c.text, c.font.bold) {
				least[i] = max(least[i], c.font.onPaper(line.LongestWord()))
				most[i] = max(most[i], c.font.onPaper(line.Width()))
			}
		}
	}
	// A date or an amount stays on one line; one long text does not starve the rest.
	const shortText = 24
	var needed, wanted float64
	for i, column := range columns {
		if most[i] < shortText {
			least[i] = most[i]
		}
		least[i] = cmp.Or(column.Width, min(least[i], d.Width()/3)+2*cellPadX)
		most[i] = cmp.Or(column.Width, min(most[i], d.Width())+2*cellPadX)
		needed += least[i]
		wanted += most[i]
	}
	fitted := make([]Column, len(columns))
	for i, column := range columns {
		switch room := d.Width(); {
		case wanted <= room:
			column.Width = most[i]
		case needed >= room:
			column.Width = least[i] * room / needed
		default:
			column.Width = least[i] + (most[i]-least[i])*(room-needed)/(wanted-needed)
		}
		fitted[i] = column
	}
	stretch(fitted, columns, d.Width()-wanted)
	return fitted
}

// stretch shares spare room among the columns whose width was left open, or else among all.
func stretch(fitted, asked []Column, spare Millimetres) {
	var open, all float64
	for i := range fitted {
		all += fitted[i].Width
		if asked[i].Width == 0 {
			open += fitted[i].Width
		}
	}
	for i := range fitted {
		if spare > 0 && (asked[i].Width == 0 || open == 0) {
			fitted[i].Width += spare * fitted[i].Width / cmp.Or(open, all)
		}
	}
}

// measure wraps a row's cells, and returns their lines and the row's height.
func (g grid) measure(row []cell) (lines [][]typeset.Line, height Millimetres) {
	height = cellFont.leading()
	for i, c := range row {
		lines = append(lines, g.wrap(c.text, c.font, g.columns[i].Width-2*g.padX))
		height = max(height, float64(len(lines[i]))*c.font.leading())
	}
	return lines, height + 2*g.padY
}

// row sets one row. It is split between pages only when it is a large part of one.
func (g grid) row(row []cell, wash Color) {
	lines, height := g.measure(row)
	g.keep(min(height, g.pageRoom()/3))
	if wash != 0 {
		g.box(margin, g.y, g.Width(), min(height, g.Remaining()), Style{Fill: wash})
	}
	g.y += g.padY
	for n, more := 0, true; more; n++ {
		more = false
		g.keep(cellFont.leading())
		x, step := margin, 0.0
		for i, c := range row {
			if n < len(lines[i]) {
				g.set(lines[i][n], c.font, x+g.padX, g.y, g.columns[i].Width-2*g.padX, g.columns[i].Align)
				step = max(step, c.font.leading())
			}
			more = more || n+1 < len(lines[i])
			x += g.columns[i].Width
		}
		g.y += cmp.Or(step, cellFont.leading())
	}
	g.y += g.padY
	if g.rules {
		g.rule(margin, g.y, g.Width(), Faint, 0.12)
	}
}

func (g grid) keep(height Millimetres) {
	if g.reserve(height) && g.onBreak != nil {
		g.onBreak()
	}
}

// A Fact is a label and its value.
type Fact struct{ Label, Value string }

// Facts adds labelled values, one below the other. A fact with no value is left out.
func (d *Document) Facts(facts ...Fact) {
	label := font{size: bodyFont.size, color: Muted}
	width := Millimetres(26) // so that most lists of a document line up
	for _, fact := range facts {
		width = max(width, d.textWidth(fact.Label, label))
	}
	width = min(width, d.Width()/3)
	const gutter = 6
	list := grid{Document: d, columns: []Column{{Width: width}, {Width: gutter}, {Width: d.Width() - width - gutter}}, padY: 0.4}
	var rows [][]cell
	var height Millimetres
	for _, fact := range facts {
		if fact.Value != "" {
			row := []cell{{fact.Label, label}, {font: label}, {fact.Value, bodyFont}}
			_, rowHeight := list.measure(row)
			rows, height = append(rows, row), height+rowHeight
		}
	}
	d.reserve(min(height, d.pageRoom()/4)) // a short list stays in one piece
	for _, row := range rows {
		list.row(row, 0)
	}
	d.y += blockGap
}
