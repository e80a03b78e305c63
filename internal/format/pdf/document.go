// Package pdf lays out every PDF that Holdpoint writes. A Document takes blocks
// from top to bottom and breaks its pages itself. The same calls give the same
// bytes, and no text can fail a document: a character that the font lacks
// prints as a box. Text runs left to right and is not shaped, so Latin, Greek
// and Cyrillic are right, and Arabic, Hebrew and Chinese are not.
package pdf

import (
	"bytes"
	_ "embed" // the fonts
	"fmt"
	"time"

	"codeberg.org/go-pdf/fpdf"
)

var (
	//go:embed fonts/DejaVuSans.ttf
	regularFont string
	//go:embed fonts/DejaVuSans-Bold.ttf
	boldFont string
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

func (c Color) rgb() (r, g, b int) { return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff) }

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
	fontFamily               = "dejavu"
)

// A Document is a PDF being written. It is not safe for concurrent use.
type Document struct {
	file    *fpdf.Fpdf
	options Options
	logo    *picture

	pictures   map[[32]byte]*picture
	pixelWidth map[int]bool

	page    Paper       // the sheet as it is held now
	top, y  Millimetres // where this page's blocks start, and where the next goes
	heading string      // waits for the next block, so that it never ends a page
}

// New starts a document with its letterhead and title.
func New(options Options) *Document {
	if options.Paper == (Paper{}) {
		options.Paper = A4
	}
	// fpdf reads the clock in place of a zero date.
	if options.Date.IsZero() {
		options.Date = time.Unix(0, 0)
	}
	file := fpdf.New("P", "mm", "A4", "")
	file.SetAutoPageBreak(false, 0)
	file.SetCatalogSort(true)
	file.SetCreationDate(options.Date.UTC())
	file.SetModificationDate(options.Date.UTC())
	file.SetTitle(printable(options.Title), true)
	file.SetAuthor(printable(options.Company), true)
	file.SetCreator("Holdpoint", true)
	// Each document gets its own copy, because fpdf may write into a font as it subsets it.
	file.AddUTF8FontFromBytes(fontFamily, "", []byte(regularFont))
	file.AddUTF8FontFromBytes(fontFamily, "B", []byte(boldFont))
	file.SetLineJoinStyle("round")

	d := &Document{file: file, options: options, pictures: map[[32]byte]*picture{}, pixelWidth: map[int]bool{}}
	d.logo, _ = d.picture(options.Logo) // a bad logo must not stop a change order
	d.startPage(options.Paper.held(options.Landscape))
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
func (d *Document) Width() Millimetres { return d.page.Width - 2*margin }

// Remaining returns the height that is left on this page for the next block.
func (d *Document) Remaining() Millimetres { return d.bottom() - d.y - d.headingHeight() }

func (d *Document) bottom() Millimetres { return d.page.Height - footerHeight }

// pageRoom is the most that one block can have on a fresh page.
func (d *Document) pageRoom() Millimetres { return d.bottom() - d.top - d.headingHeight() }

// NewPage starts a page, held like the last one.
func (d *Document) NewPage() {
	d.placeHeading()
	d.startPage(d.page)
}

// TurnPage starts a page in landscape or portrait. Later pages follow it.
func (d *Document) TurnPage(landscape bool) {
	d.placeHeading()
	d.startPage(d.options.Paper.held(landscape))
}

// Space leaves a gap.
func (d *Document) Space(height Millimetres) { d.y += height }

// reserve moves to a new page unless height fits on this one, and reports whether it did.
func (d *Document) reserve(height Millimetres) bool {
	const rounding = 0.01
	turned := height > d.Remaining()+rounding && d.y > d.top
	if turned {
		d.startPage(d.page)
	}
	d.placeHeading()
	return turned
}

func (d *Document) startPage(page Paper) {
	d.page = page
	d.file.AddPageFormat("P", fpdf.SizeType{Wd: page.Width, Ht: page.Height})

	const bandTop, bandHeight = 10, 10
	left := margin
	if d.logo != nil {
		width, height := d.logo.fit(36, bandHeight)
		d.place(d.logo, left, bandTop+(bandHeight-height)/2, width, height)
		left += width + 3
	}
	reference := d.options.Number
	if reference == "" && d.file.PageNo() > 1 {
		reference = d.options.Title
	}
	strong, middle := font{size: 10, bold: true}, margin+d.Width()*0.62
	d.line(d.options.Company, strong, left, bandTop+0.5, middle-left, Left)
	d.line(d.options.Project, smallFont, left, bandTop+5.5, middle-left, Left)
	d.line(reference, strong, middle, bandTop+0.5, page.Width-margin-middle, Right)
	d.rule(margin, bandTop+bandHeight+2, d.Width(), Accent, 0.5)
	d.top = bandTop + bandHeight + 7
	d.y = d.top
}

// footers come last, when the number of pages is known.
func (d *Document) footers() {
	const numberWidth = 28
	pages := d.file.PageCount()
	for number := 1; number <= pages; number++ {
		d.file.SetPage(number)
		width, _, _ := d.file.PageSize(number)
		// fpdf measures by the height of the last page, whichever page it is on.
		y := d.bottom() + 4
		tiny := font{size: 7, color: Muted}
		d.rule(margin, y, width-2*margin, Faint, 0.15)
		for i, text := range d.wrapTo(d.options.Footer, tiny, width-2*margin-numberWidth, 2) {
			d.line(text, tiny, margin, y+1.5+float64(i)*tiny.leading(), width-2*margin-numberWidth, Left)
		}
		d.line(fmt.Sprintf("Page %d of %d", number, pages), tiny, width-margin-numberWidth, y+1.5, numberWidth, Right)
	}
}

// Bytes finishes the document. Nothing may be added afterwards.
func (d *Document) Bytes() ([]byte, error) {
	d.placeHeading()
	d.footers()
	var out bytes.Buffer
	if err := d.file.Output(&out); err != nil {
		return nil, fmt.Errorf("writing the PDF %q: %w", d.options.Title, err)
	}
	return out.Bytes(), nil
}

func (d *Document) rule(x, y, width Millimetres, color Color, weight Millimetres) {
	d.file.SetDrawColor(color.rgb())
	d.file.SetLineWidth(weight)
	d.file.Line(x, y, x+width, y)
}

func (d *Document) fill(x, y, width, height Millimetres, color Color) {
	d.file.SetFillColor(color.rgb())
	d.file.Rect(x, y, width, height, "F")
}
