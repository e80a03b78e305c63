package pdf

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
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

func (f font) height() Millimetres  { return f.size * 25.4 / 72 }
func (f font) leading() Millimetres { return f.height() * 1.4 }

func (d *Document) use(f font) {
	style := ""
	if f.bold {
		style = "B"
	}
	d.file.SetFont(fontFamily, style, f.size)
}

// printable returns text that fpdf can always set: composed, without control
// characters other than line feeds, and within the basic plane.
func printable(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r':
			return '\n'
		case r == '\t':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		case r > utf8.RuneError:
			return utf8.RuneError
		}
		return r
	}, norm.NFC.String(text))
}

// wrap breaks text into lines no wider than width, within a word only when it must.
func (d *Document) wrap(text string, f font, width Millimetres) []string {
	text = strings.TrimSpace(printable(text))
	if text == "" {
		return nil
	}
	d.use(f)
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for {
			end := d.breakAt(paragraph, width)
			lines = append(lines, strings.TrimRight(paragraph[:end], " "))
			if paragraph = strings.TrimLeft(paragraph[end:], " "); paragraph == "" {
				break
			}
		}
	}
	return lines
}

// breakAt returns where the first line of text ends. It takes one character at least.
func (d *Document) breakAt(text string, width Millimetres) int {
	const rounding = 0.001
	lastSpace := 0
	for i, r := range text {
		if r == ' ' {
			lastSpace = i
		}
		if width -= d.file.GetStringWidth(string(r)); width < -rounding && i > 0 {
			return cmp.Or(lastSpace, i)
		}
	}
	return len(text)
}

// wrapTo is wrap for a box of so many lines. An ellipsis marks text that was cut.
func (d *Document) wrapTo(text string, f font, width Millimetres, most int) []string {
	lines := d.wrap(text, f, width)
	if len(lines) <= most {
		return lines
	}
	last := lines[most-1]
	lines[most-1] = strings.TrimRight(last[:d.breakAt(last, width-d.file.GetStringWidth("…"))], " ") + "…"
	return lines[:most]
}

// line sets one line in a box whose top is at y.
func (d *Document) line(text string, f font, x, y, width Millimetres, align Align) {
	for _, first := range d.wrapTo(text, f, width, 1) {
		d.set(first, f, x+align.offset(width-d.file.GetStringWidth(first)), y+f.height()*1.05)
	}
}

// set writes printable text from a point on its baseline, in the font last used.
func (d *Document) set(text string, f font, x, baseline Millimetres) {
	// Text takes the fill colour, and fpdf's record of that is wrong after a clip or a turn back to an earlier page.
	r, g, b := cmp.Or(f.color, Ink).rgb()
	d.file.SetTextColor(r, g, b)
	d.file.SetFillColor(r, g, b)
	d.file.Text(x, baseline, text)
}

// flow sets text down the page, and on to the next.
func (d *Document) flow(text string, f font, indent Millimetres) {
	lines := d.wrap(text, f, d.Width()-indent)
	for i, text := range lines {
		d.reserve(f.leading() * float64(min(2, len(lines)-i)))
		d.line(text, f, margin+indent, d.y, d.Width()-indent, Left)
		d.y += f.leading()
	}
}

// Heading starts a section. It stays on the same page as the block after it.
func (d *Document) Heading(text string) {
	if d.heading != "" {
		d.reserve(3 * bodyFont.leading())
	}
	d.heading = text
}

const aboveHeading, belowHeading Millimetres = 2, 1.2

func (d *Document) headingHeight() Millimetres {
	if d.heading == "" {
		return 0
	}
	return aboveHeading + belowHeading + headingFont.leading()*float64(len(d.wrap(d.heading, headingFont, d.Width())))
}

func (d *Document) placeHeading() {
	text := d.heading
	if text == "" {
		return
	}
	d.heading = ""
	d.y += aboveHeading
	d.flow(text, headingFont, 0)
	d.y += belowHeading
}

// Subheading starts a part of a section.
func (d *Document) Subheading(text string) {
	d.reserve(4 * bodyFont.leading())
	d.flow(text, font{size: bodyFont.size, bold: true}, 0)
	d.y += 0.6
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
