package pdf

import (
	"fmt"
	"image"
	"math"
)

// A logo gets about the same area whatever its shape, within these bounds.
const (
	logoWidth  Millimetres = 48
	logoHeight Millimetres = 14
	logoArea               = 330  // square millimetres
	logoPixels             = 1200 // 600 to the inch at its widest
)

// addLogo leaves out the blank margin that logos are often saved with.
func (d *Document) addLogo(data []byte) (*picture, error) {
	const nearlyWhite = 0xf0
	source, _, err := decode(data)
	if err != nil {
		return nil, err
	}
	pixels := upright(onWhite(source, source.Bounds(), logoPixels), orientation(data))
	var inked image.Rectangle
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			if p := pixels.RGBAAt(x, y); min(p.R, p.G, p.B) < nearlyWhite {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if !inked.Empty() {
		pixels = onWhite(pixels, inked, logoPixels)
	}
	return &picture{d.file.AddImage(pixels), float64(pixels.Rect.Dx()), float64(pixels.Rect.Dy())}, nil
}

// startPage adds a page with the letterhead.
func (d *Document) startPage() {
	const middle, ruleAt, gutter = 15, 23.5, 4
	d.page = d.file.AddPage(d.paper.Width, d.paper.Height)
	left, right := margin, margin+d.Width()
	if d.logo != nil {
		width, height := d.logo.fit(logoWidth, logoHeight)
		if area := width * height; area > logoArea {
			width, height = d.logo.fit(width*math.Sqrt(logoArea/area), height)
		}
		d.page.Place(d.logo.image, left, middle-height/2, width, height)
		left += width + gutter
	}
	reference := d.options.Number
	if reference == "" && len(d.file.Pages()) > 1 {
		reference = d.options.Title
	}
	strong := font{size: 10, bold: true}
	referenceWidth := min(d.textWidth(reference, strong), d.Width()/3)
	d.line(reference, strong, right-referenceWidth, middle-4.5, referenceWidth, Right)

	company, room := strong, right-referenceWidth-gutter-left
	if d.textWidth(d.options.Company, company) > room {
		company.size = 8
	}
	name := d.wrapTo(d.options.Company, company, room, 2)
	y := middle - (company.leading()*float64(len(name))+smallFont.leading())/2
	for _, line := range name {
		line.FlushRight = false // it keeps by the logo
		d.set(line, company, left, y, room, Left)
		y += company.leading()
	}
	d.line(d.options.Project, smallFont, left, y, room, Left)

	d.rule(margin, ruleAt, d.Width(), Accent, 0.5)
	d.top = ruleAt + 4.5
	d.y = d.top
}

// footers come last, when the number of pages is known.
func (d *Document) footers() {
	const numberWidth = 28
	tiny := font{size: 7, color: Muted}
	y, room := d.bottom()+4, d.Width()-numberWidth
	footer := d.wrapTo(d.options.Footer, tiny, room, 2)
	pages := d.file.Pages()
	for i, page := range pages {
		d.page = page
		d.rule(margin, y, d.Width(), Faint, 0.15)
		for n, line := range footer {
			d.set(line, tiny, margin, y+1.5+float64(n)*tiny.leading(), room, Left)
		}
		d.line(fmt.Sprintf("Page %d of %d", i+1, len(pages)), tiny, margin+room, y+1.5, numberWidth, Right)
	}
}
