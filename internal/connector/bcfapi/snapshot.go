package bcfapi

import (
	"bytes"
	"image"
	_ "image/jpeg" // snapshots are PNG or JPEG
	"image/png"

	"golang.org/x/image/draw"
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
	draw.BiLinear.Scale(small, small.Bounds(), picture, from, draw.Src, nil)
	return small
}
