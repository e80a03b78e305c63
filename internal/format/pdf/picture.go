package pdf

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	_ "image/gif" // for image.Decode
	_ "image/jpeg"
	_ "image/png"
	"slices"

	"golang.org/x/image/draw"

	"github.com/holdpoint/holdpoint/internal/format/pdffile"
)

const (
	mostPixels  = 50_000_000
	imagePixels = 2400 // on the longer side: 300 to the inch across a page
)

// A picture is an image that the file holds.
type picture struct {
	image         *pdffile.Image
	width, height float64 // pixels
}

// CheckImage returns why a file cannot be printed as a logo or an image, or nil.
func CheckImage(data []byte) error {
	_, _, err := decode(data)
	return err
}

func decode(data []byte) (source image.Image, format string, err error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, "", fmt.Errorf("the image is not a PNG, JPEG or GIF file: %w", err)
	}
	if pixels := size.Width * size.Height; pixels == 0 || pixels > mostPixels {
		return nil, "", fmt.Errorf("the image is %d by %d pixels; it may have from 1 to %d", size.Width, size.Height, mostPixels)
	}
	if source, format, err = image.Decode(bytes.NewReader(data)); err != nil {
		return nil, "", fmt.Errorf("the image is damaged: %w", err)
	}
	return source, format, nil
}

// onWhite returns part of an image as paper shows it, at most longest pixels on a side.
func onWhite(source image.Image, part image.Rectangle, longest int) *image.RGBA {
	size := part.Size()
	if side := max(size.X, size.Y); side > longest {
		size = image.Pt(max(1, size.X*longest/side), max(1, size.Y*longest/side))
	}
	flat := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(flat, flat.Bounds(), image.White, image.Point{}, draw.Src)
	if size == part.Size() {
		draw.Draw(flat, flat.Bounds(), source, part.Min, draw.Over)
	} else {
		draw.BiLinear.Scale(flat, flat.Bounds(), source, part, draw.Over, nil)
	}
	return flat
}

// fit returns the largest size of the picture within a box.
func (p *picture) fit(width, height Millimetres) (Millimetres, Millimetres) {
	scale := min(width/p.width, height/p.height)
	return p.width * scale, p.height * scale
}

// Image adds a PNG, JPEG or GIF, as wide as the page allows and at most height
// tall; zero sets no limit. After an error the document is as it was.
func (d *Document) Image(data []byte, height Millimetres, caption string) error {
	source, format, err := decode(data)
	if err != nil {
		return err
	}
	pixels := upright(onWhite(source, source.Bounds(), imagePixels), orientation(data))
	p := &picture{width: float64(pixels.Rect.Dx()), height: float64(pixels.Rect.Dy())}
	if format != "jpeg" {
		p.image = d.file.AddImage(pixels)
	} else if p.image, err = d.file.AddPhoto(pixels); err != nil {
		return err
	}
	captionHeight := d.stackHeight(d.Width(), cell{caption, smallFont}) + 1
	room := d.pageRoom() - captionHeight
	width, height := p.fit(d.Width(), min(cmp.Or(height, room), room))
	d.reserve(height + captionHeight)
	d.page.Place(p.image, margin, d.y, width, height)
	d.stack(margin, d.y+height+1, d.Width(), Left, cell{caption, smallFont})
	d.y += height + captionHeight + blockGap
	return nil
}

// A View is an opaque picture that the product has drawn, and its caption.
type View struct {
	Pixels  *image.RGBA
	Caption string
}

// Views adds framed pictures, two abreast.
func (d *Document) Views(views ...View) {
	const gutter = 4
	width := (d.Width() - gutter) / 2
	heightOf := func(view View) Millimetres {
		return width * float64(view.Pixels.Rect.Dy()) / float64(view.Pixels.Rect.Dx())
	}
	for row := range slices.Chunk(views, 2) {
		var height Millimetres
		for _, view := range row {
			height = max(height, heightOf(view)+1+d.stackHeight(width, cell{view.Caption, smallFont}))
		}
		d.reserve(height)
		for i, view := range row {
			x := margin + float64(i)*(width+gutter)
			d.page.Place(d.file.AddImage(view.Pixels), x, d.y, width, heightOf(view))
			d.box(x, d.y, width, heightOf(view), Style{Stroke: Faint})
			d.stack(x, d.y+heightOf(view)+1, width, Left, cell{view.Caption, smallFont})
		}
		d.y += height + blockGap
	}
}
