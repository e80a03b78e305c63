package pdf

import (
	"image"
	"image/color"
	"testing"
)

func TestAPhotoIsTurnedAsItsCameraSays(t *testing.T) {
	stored := image.NewRGBA(image.Rect(0, 0, 3, 2))
	stored.Set(0, 0, color.White)
	// Where the first stored pixel is seen, from the Exif standard's table.
	for value, want := range map[byte]image.Point{1: {0, 0}, 2: {2, 0}, 3: {2, 1}, 4: {0, 1}, 5: {0, 0}, 6: {1, 0}, 7: {1, 2}, 8: {0, 2}} {
		for _, header := range []string{
			"Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(value) + "\x00\x00",
			"Exif\x00\x00II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(value) + "\x00\x00\x00",
		} {
			if seen := upright(stored, orientation([]byte(header))); seen.RGBAAt(want.X, want.Y).R == 0 {
				t.Errorf("orientation %d does not put the first pixel at %v", value, want)
			}
			for end := range header {
				if got := orientation([]byte(header[:end])); got != 1 {
					t.Errorf("a header cut at byte %d gives orientation %d", end, got)
				}
			}
		}
	}
}
