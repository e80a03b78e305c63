package pdffile

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image"
	"image/jpeg"
)

// An Image is held once by the file, however often it is placed.
type Image struct {
	number  int
	entries string
	data    []byte
}

// AddImage adds opaque pixels without loss, as line work and logos need.
func (f *File) AddImage(pixels *image.RGBA) *Image {
	box := pixels.Bounds()
	samples := make([]byte, 0, 3*box.Dx()*box.Dy())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			pixel := pixels.RGBAAt(x, y)
			samples = append(samples, pixel.R, pixel.G, pixel.B)
		}
	}
	return f.addImage(box, "FlateDecode", deflate(zlib.NewWriter(nil), samples))
}

// AddPhoto adds opaque pixels as a JPEG.
func (f *File) AddPhoto(pixels *image.RGBA) (*Image, error) {
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, pixels, &jpeg.Options{Quality: 90}); err != nil {
		return nil, fmt.Errorf("encoding the image: %w", err)
	}
	return f.addImage(pixels.Bounds(), "DCTDecode", encoded.Bytes()), nil
}

func (f *File) addImage(box image.Rectangle, filter string, data []byte) *Image {
	const entries = "/Type/XObject/Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/%s"
	added := &Image{len(f.images), fmt.Sprintf(entries, box.Dx(), box.Dy(), filter), data}
	f.images = append(f.images, added)
	return added
}

// Place draws an image in the box whose top left is at x, y.
func (p *Page) Place(picture *Image, x, y, width, height Millimetres) {
	p.do("q")
	p.do("cm", width, 0, 0, -height, x, y+height)
	p.do(fmt.Sprintf("/I%d Do Q", picture.number))
}
