// Package pdf lays out every PDF that Holdpoint writes. A Document takes blocks
// from top to bottom and breaks its pages itself. The same calls give the same
// bytes, and no text can fail a document: package typeset says how it is set.
package pdf

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/format/pdffile"
	"github.com/holdpoint/holdpoint/internal/format/typeset"
)

// Millimetres is a length on the paper.
type Millimetres = float64

// Paper is the size of a sheet held upright.
type Paper struct{ Width, Height Millimetres }

// The usual sheets.
var (
	A4      = Paper{210, 297}
	A3      = Paper{297, 420}
	Letter  = Paper{215.9, 279.4}
	Tabloid = Paper{279.4, 431.8}
)

// A Color is 0xRRGGBB. The zero value stands for the default, so black is Ink.
type Color uint32

// The palette, which matches the pages.
const (
	Ink    Color = 0x191d24
	Muted  Color = 0x596270
	Faint  Color = 0xb9c0ca
	Wash   Color = 0xf0f2f5
	White  Color = 0xffffff
	Accent Color = 0x1c5ac8
	Good   Color = 0x14703c
	Warn   Color = 0x875200
	Danger Color = 0xb8261c
	Agent  Color = 0x6a3bc2
)

// Options are what a document says about itself.
type Options struct {
	Title    string
	Subtitle string
	Number   string // such as "CO-001", shown on every page
	Company  string
	Project  string
	Logo     []byte    // PNG, JPEG or GIF; one that cannot be read is left out
	Footer   string    // small print on every page, such as a digest
	Date     time.Time // for the file's properties; the clock is never read

	Paper     Paper // A4 unless set
	Landscape bool
}

const (
	margin       Millimetres = 16
	footerHeight Millimetres = 18
	blockGap     Millimetres = 3.5
)

// A Document is a PDF being written. It is not safe for concurrent use.
type Document struct {
	file    *pdffile.File
	setter  *typeset.Setter
	options Options
	logo    *picture

	paper    Paper // as it is held
	page     *pdffile.Page
	top, y   Millimetres // where this page's blocks start, and where the next goes
	headings []heading
}

// New starts a document with its letterhead and title.
func New(options Options) *Document {
	if options.Paper == (Paper{}) {
		options.Paper = A4
	}
	d := &Document{
		file: pdffile.New(), setter: typeset.NewSetter(), options: options,
		paper: options.Paper.held(options.Landscape),
	}
	d.logo, _ = d.addLogo(options.Logo) // a bad logo must not stop a change order
	d.startPage()
	d.flow(options.Title, font{size: 17, bold: true}, 0)
	d.flow(options.Subtitle, font{size: 10, color: Muted}, 0)
	if d.y > d.top {
		d.y += blockGap
	}
	return d
}

func (p Paper) held(landscape bool) Paper {
	if landscape {
		return Paper{p.Height, p.Width}
	}
	return p
}

// Width returns the room between the margins.
func (d *Document) Width() Millimetres { return d.paper.Width - 2*margin }

// Remaining returns the height that is left on this page for the next block.
func (d *Document) Remaining() Millimetres { return d.bottom() - d.y - d.headingHeight() }

func (d *Document) bottom() Millimetres { return d.paper.Height - footerHeight }

// pageRoom is the most that one block can have on a fresh page.
func (d *Document) pageRoom() Millimetres { return d.bottom() - d.top - d.headingHeight() }

// NewPage starts a page.
func (d *Document) NewPage() {
	d.placeHeading()
	d.startPage()
}

// reserve moves to a new page unless height fits on this one, and reports whether it did.
func (d *Document) reserve(height Millimetres) bool {
	const rounding = 0.01
	turned := height > d.Remaining()+rounding && d.y > d.top
	if turned {
		d.startPage()
	}
	d.placeHeading()
	return turned
}

// Bytes finishes the document. Nothing may be added afterwards.
func (d *Document) Bytes() ([]byte, error) {
	d.placeHeading()
	d.footers()
	return d.file.Bytes(pdffile.Properties{
		Title: typeset.Printable(d.options.Title), Author: typeset.Printable(d.options.Company), Creator: "Holdpoint", Date: d.options.Date,
	}), nil
}

func (d *Document) rule(x, y, width Millimetres, color Color, weight Millimetres) {
	d.page.Draw(Style{Stroke: color, Weight: weight}.paint(false), []pdffile.Point{{X: x, Y: y}, {X: x + width, Y: y}})
}

func (d *Document) box(x, y, width, height Millimetres, style Style) {
	d.page.Draw(style.paint(true), pdffile.Rectangle(x, y, width, height))
}
