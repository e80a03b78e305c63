package pdf

import (
	"bytes"
	"encoding/binary"
	"image"
)

// orientation returns how a camera was held, from 1 to 8 as Exif numbers it.
// Phones store a photo as the sensor saw it, and image/jpeg does not turn it.
func orientation(jpeg []byte) int {
	const asStored, headers, tag, entrySize = 1, 1 << 17, 0x0112, 12
	_, tiff, _ := bytes.Cut(jpeg[:min(len(jpeg), headers)], []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return asStored
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(order.Uint32(tiff[4:]), uint32(len(tiff)-2)):]
	entries := directory[2:]
	for range min(int(order.Uint16(directory)), len(entries)/entrySize) {
		if order.Uint16(entries) == tag {
			return int(order.Uint16(entries[8:]))
		}
		entries = entries[entrySize:]
	}
	return asStored
}

// upright undoes an orientation.
func upright(stored *image.RGBA, orientation int) *image.RGBA {
	steps, turned := map[int]struct{ mirror, flip, transpose bool }{
		2: {mirror: true},
		3: {mirror: true, flip: true},
		4: {flip: true},
		5: {transpose: true},
		6: {flip: true, transpose: true},
		7: {mirror: true, flip: true, transpose: true},
		8: {mirror: true, transpose: true},
	}[orientation]
	if !turned {
		return stored
	}
	width, height := stored.Rect.Dx(), stored.Rect.Dy()
	bounds := image.Rect(0, 0, width, height)
	if steps.transpose {
		bounds = image.Rect(0, 0, height, width)
	}
	result := image.NewRGBA(bounds)
	for y := range height {
		for x := range width {
			to := image.Pt(x, y)
			if steps.mirror {
				to.X = width - 1 - x
			}
			if steps.flip {
				to.Y = height - 1 - y
			}
			if steps.transpose {
				to.X, to.Y = to.Y, to.X
			}
			result.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return result
}
