package pdf

// A heading waits for the next block, so that it never ends a page.
type heading struct {
	cell
	above, below Millimetres
}

// Heading starts a section.
func (d *Document) Heading(text string) {
	d.headings = append(d.headings, heading{cell{text, headingFont}, 2, 1.2})
}

// Subheading starts a part of a section.
func (d *Document) Subheading(text string) {
	d.headings = append(d.headings, heading{cell{text, font{size: bodyFont.size, bold: true}}, 0, 0.6})
}

func (d *Document) headingHeight() (height Millimetres) {
	for _, h := range d.headings {
		height += h.above + h.below + h.font.leading()*float64(len(d.wrap(h.text, h.font, d.Width())))
	}
	return height
}

func (d *Document) placeHeading() {
	waiting := d.headings
	d.headings = nil
	for _, h := range waiting {
		d.y += h.above
		d.flow(h.text, h.font, 0)
		d.y += h.below
	}
}
