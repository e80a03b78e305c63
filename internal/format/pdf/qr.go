package pdf

import (
	"fmt"
	"slices"

	"rsc.io/qr"

	"github.com/holdpoint/holdpoint/internal/format/pdffile"
)

// A Label is a QR code with a title and a few lines beside it.
type Label struct {
	Code  string // what the QR code holds, usually a link
	Title string
	Text  string
}

// QR adds a QR code of the given side, with its label's text beside it.
func (d *Document) QR(label Label, side Millimetres) error {
	d.reserve(side)
	if err := d.label(label, margin, d.Width(), side); err != nil {
		return err
	}
	d.y += side + blockGap
	return nil
}

// Labels adds a sheet of labels with dashed edges to cut along.
func (d *Document) Labels(labels ...Label) error {
	const leastWidth, side = 84, 38
	abreast := max(1, int(d.Width()/leastWidth))
	width := d.Width() / float64(abreast)
	for row := range slices.Chunk(labels, abreast) {
		d.reserve(side)
		for i, label := range row {
			x := margin + float64(i)*width
			if err := d.label(label, x, width-2, side); err != nil {
				return err
			}
			d.box(x, d.y, width, side, Style{Stroke: Faint, Dashed: true})
		}
		d.y += side
	}
	d.y += blockGap
	return nil
}

func (d *Document) label(label Label, x, width, side Millimetres) error {
	code, err := qr.Encode(label.Code, qr.M)
	if err != nil {
		return fmt.Errorf("making the QR code for %q: %w", label.Title, err)
	}
	// A scanner needs four empty modules on every side.
	const quiet = 4
	module := side / float64(code.Size+2*quiet)
	var modules [][]pdffile.Point
	for row := range code.Size {
		for column := range code.Size {
			if code.Black(column, row) {
				left, top := x+float64(column+quiet)*module, d.y+float64(row+quiet)*module
				modules = append(modules, pdffile.Rectangle(left, top, module, module))
			}
		}
	}
	// One path leaves no hairlines between modules.
	d.page.Draw(pdffile.Paint{Closed: true, Filled: true}, modules...)

	texts := []cell{{label.Title, font{size: 11, bold: true}}, {label.Text, cellFont}}
	top := d.y + max(0, side-d.stackHeight(width-side, texts...))/2
	d.page.Clipped(pdffile.Rectangle(x+side, d.y, width-side, side), func() { d.stack(x+side, top, width-side, Left, texts...) })
	return nil
}
