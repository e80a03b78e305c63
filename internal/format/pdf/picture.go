package pdf

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"image"
	_ "image/gif" // for image.Decode
	_ "image/jpeg"
	_ "image/png"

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

type pictureKey struct {
	digest  [sha256.Size]byte
	longest int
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

// picture adds an image to the file once, however often it is placed.
func (d *Document) picture(data []byte, longest int) (*picture, error) {
	key := pictureKey{sha256.Sum256(data), longest}
	if known, ok := d.pictures[key]; ok {
		return known, nil
	}
	source, format, err := decode(data)
	if err != nil {
		return nil, err
	}
	flat := onWhite(source, source.Bounds(), longest)
	added := &picture{width: float64(flat.Rect.Dx()), height: float64(flat.Rect.Dy())}
	if format != "jpeg" {
		added.image = d.file.AddImage(flat)
	} else if added.image, err = d.file.AddPhoto(flat); err != nil {
		return nil, err
	}
	d.pictures[key] = added
	return added, nil
}

// fit returns the largest size of the picture within a box.
func (p *picture) fit(width, height Millimetres) (Millimetres, Millimetres) {
	scale := min(width/p.width, height/p.height)
	return p.width * scale, p.height * scale
}

// Image adds a PNG, JPEG or GIF, as wide as the page allows and at most height
// tall; zero sets no limit. After an error the document is as it was.
func (d *Document) Image(data []byte, height Millimetres, caption string) error {
	p, err := d.picture(data, imagePixels)
	if err != nil {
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
