package pdf

import (
	"cmp"
	"math"
	"strings"

	"github.com/holdpoint/holdpoint/internal/format/pdffile"
	"github.com/holdpoint/holdpoint/internal/format/typeset"
)

// Align says which side of its box a text keeps to.
type Align int

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// offset is where a text starts in a box that has slack to spare.
func (a Align) offset(slack Millimetres) Millimetres { return slack * float64(a) / 2 }

type font struct {
	size  float64 // points
	bold  bool
	color Color
}

var (
	bodyFont    = font{size: 9}
	smallFont   = font{size: 7.5, color: Muted}
	headingFont = font{size: 11.5, bold: true}
)

const millimetresPerPoint = 25.4 / 72

func (f font) height() Millimetres  { return f.size * millimetresPerPoint }
func (f font) leading() Millimetres { return f.height() * 1.4 }

func (f font) onPaper(length typeset.Units) Millimetres {
	return float64(length) * f.height() / float64(typeset.Em)
}

// units rounds, so that a text fits in a box that was made to its measure.
func (f font) units(length Millimetres) typeset.Units {
	return typeset.Units(math.Round(length / f.height() * float64(typeset.Em)))
}

// textWidth returns the width of a text that is not wrapped.
func (d *Document) textWidth(text string, f font) (width Millimetres) {
	for _, line := range d.setter.Lines(text, f.bold) {
		width = max(width, f.onPaper(line.Width()))
	}
	return width
}

func (d *Document) wrap(text string, f font, width Millimetres) []typeset.Line {
	return d.setter.Wrap(text, f.bold, f.units(width))
}

// wrapTo is wrap for a box of so many lines. An ellipsis marks text that was cut.
func (d *Document) wrapTo(text string, f font, width Millimetres, most int) []typeset.Line {
	lines := d.wrap(text, f, width)
	if len(lines) <= most {
		return lines
	}
	lines[most-1] = d.setter.Elide(lines[most-1], f.units(width))
	if most == 1 {
		lines[0].FlushRight = false // a lone line keeps to its box's side
	}
	return lines[:most]
}

// line sets as much of a text as fits on one line, in a box whose top is at y.
func (d *Document) line(text string, f font, x, y, width Millimetres, align Align) {
	for _, first := range d.wrapTo(text, f, width, 1) {
		d.set(first, f, x, y, width, align)
	}
}

// set places a line in a box whose top is at y.
func (d *Document) set(line typeset.Line, f font, x, y, width Millimetres, align Align) {
	if line.FlushRight && align == Left {
		align = Right
	}
	start := pdffile.Point{X: x + align.offset(width-f.onPaper(line.Width())), Y: y + f.height()*1.05}
	d.page.Text(line, start, f.height(), uint32(cmp.Or(f.color, Ink)))
}

// flow sets text down the page, and on to the next.
func (d *Document) flow(text string, f font, indent Millimetres) {
	lines := d.wrap(text, f, d.Width()-indent)
	for i, line := range lines {
		d.reserve(f.leading() * float64(min(2, len(lines)-i)))
		d.set(line, f, margin+indent, d.y, d.Width()-indent, Left)
		d.y += f.leading()
	}
}

// Paragraph adds running text. Its line breaks are kept, and empty text adds nothing.
func (d *Document) Paragraph(text string) { d.block(text, bodyFont) }

// Note adds small print.
func (d *Document) Note(text string) { d.block(text, smallFont) }

// Callout adds a bold statement in a colour, such as "Draft: not approved".
func (d *Document) Callout(text string, color Color) {
	d.block(text, font{size: 10, bold: true, color: color})
}

func (d *Document) block(text string, f font) {
	if strings.TrimSpace(text) != "" {
		d.flow(text, f, 0)
		d.y += blockGap
	}
}

// Bullets adds a list.
func (d *Document) Bullets(items ...string) {
	const indent = 4.5
	for _, text := range items {
		if strings.TrimSpace(text) == "" {
			continue
		}
		d.reserve(2 * bodyFont.leading())
		d.line("•", bodyFont, margin+0.5, d.y, indent, Left)
		d.flow(text, bodyFont, indent)
		d.y += 0.5
	}
	d.y += blockGap - 0.5
}
