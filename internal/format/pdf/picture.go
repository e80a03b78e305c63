package pdf

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif" // for image.Decode
	"image/jpeg"
	"image/png"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

const mostPixels = 50_000_000

// A picture is an image that the file holds.
type picture struct {
	name          string
	width, height float64 // pixels
}

// picture adds an image to the file once, however often it is placed. It is
// encoded afresh, because fpdf fails on interlaced and 16-bit PNGs.
func (d *Document) picture(data []byte) (*picture, error) {
	digest := sha256.Sum256(data)
	if known, ok := d.pictures[digest]; ok {
		return known, nil
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the image is not a PNG, JPEG or GIF file: %w", err)
	}
	if pixels := size.Width * size.Height; pixels == 0 || pixels > mostPixels {
		return nil, fmt.Errorf("the image is %d by %d pixels; it may have from 1 to %d", size.Width, size.Height, mostPixels)
	}
	source, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the image is damaged: %w", err)
	}

	// fpdf orders images by width, and ties at random: white columns break the tie.
	for d.pixelWidth[size.Width] {
		size.Width++
	}
	d.pixelWidth[size.Width] = true
	flat := image.NewRGBA(image.Rect(0, 0, size.Width, size.Height))
	draw.Draw(flat, flat.Bounds(), image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Bounds(), source, source.Bounds().Min, draw.Over)

	var encoded bytes.Buffer
	if format == "jpeg" {
		err = jpeg.Encode(&encoded, flat, &jpeg.Options{Quality: 88})
	} else {
		format, err = "png", png.Encode(&encoded, flat)
	}
	if err != nil {
		return nil, fmt.Errorf("encoding the image: %w", err)
	}
	added := &picture{strconv.Itoa(len(d.pictures)), float64(size.Width), float64(size.Height)}
	d.file.RegisterImageOptionsReader(added.name, fpdf.ImageOptions{ImageType: format}, &encoded)
	d.pictures[digest] = added
	return added, nil
}

// fit returns the largest size of the picture within a box.
func (p *picture) fit(width, height Millimetres) (Millimetres, Millimetres) {
	scale := min(width/p.width, height/p.height)
	return p.width * scale, p.height * scale
}

func (d *Document) place(p *picture, x, y, width, height Millimetres) {
	d.file.ImageOptions(p.name, x, y, width, height, false, fpdf.ImageOptions{}, 0, "")
}

// Image adds a PNG, JPEG or GIF, as wide as the page allows and at most height
// tall; zero sets no limit. After an error the document is as it was.
func (d *Document) Image(data []byte, height Millimetres, caption string) error {
	p, err := d.picture(data)
	if err != nil {
		return err
	}
	captionHeight := d.stackHeight(d.Width(), cell{caption, smallFont}) + 1
	room := d.pageRoom() - captionHeight
	width, height := p.fit(d.Width(), min(cmp.Or(height, room), room))
	d.reserve(height + captionHeight)
	d.place(p, margin, d.y, width, height)
	d.stack(margin, d.y+height+1, d.Width(), Left, cell{caption, smallFont})
	d.y += height + captionHeight + blockGap
	return nil
}
