package bcfapi

import (
	"bytes"
	"image"
	"image/color"
	_ "image/jpeg" // snapshots are PNG or JPEG
	"image/png"
)

const (
	maxSnapshotSide = 1500 // pixels, by the BCF API
	// A larger picture costs too much memory to decode.
	maxSnapshotPixels = 40_000_000
)

// fitSnapshot returns a snapshot that a server will take, and its type. The type
// is empty if there is none to send.
func fitSnapshot(data []byte) (kind string, fitted []byte) {
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	kind = map[string]string{"png": "png", "jpeg": "jpg"}[format]
	if err != nil || kind == "" || int64(size.Width)*int64(size.Height) > maxSnapshotPixels {
		return "", nil
	}
	if max(size.Width, size.Height) <= maxSnapshotSide {
		return kind, data
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	var out bytes.Buffer
	if err != nil || png.Encode(&out, shrink(picture)) != nil {
		return "", nil
	}
	return "png", out.Bytes()
}

// shrink brings the longer side down to the limit.
func shrink(picture image.Image) image.Image {
	from := picture.Bounds()
	longer := max(from.Dx(), from.Dy())
	width, height := max(1, from.Dx()*maxSnapshotSide/longer), max(1, from.Dy()*maxSnapshotSide/longer)
	small := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			area := image.Rect(x*from.Dx()/width, y*from.Dy()/height, (x+1)*from.Dx()/width, (y+1)*from.Dy()/height)
			small.SetRGBA(x, y, average(picture, area.Add(from.Min)))
		}
	}
	return small
}

// average keeps thin lines visible, which picking one pixel would not.
func average(picture image.Image, area image.Rectangle) color.RGBA {
	var red, green, blue, alpha, count uint64
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r, g, b, a := picture.At(x, y).RGBA()
			red, green, blue, alpha = red+uint64(r), green+uint64(g), blue+uint64(b), alpha+uint64(a)
			count++
		}
	}
	mean := func(sum uint64) uint8 { return uint8(sum / max(count, 1) >> 8) } //nolint:gosec // a mean of 16-bit values
	return color.RGBA{R: mean(red), G: mean(green), B: mean(blue), A: mean(alpha)}
}
