package pdf_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/drawing"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
)

var red = color.RGBA{R: 0xff, A: 0xff}

// redPatch returns a PNG that is transparent but for one red rectangle.
func redPatch(t *testing.T, size image.Point, patch image.Rectangle) []byte {
	t.Helper()
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(picture, patch, image.NewUniform(red), image.Point{}, draw.Src)
	var out bytes.Buffer
	if err := png.Encode(&out, picture); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func apart(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

func TestABackdropLiesUnderWhatItShows(t *testing.T) {
	// The sheet is 40 by 20 m at ten pixels to the metre, with a room from (12, 14) to (15, 16).
	sheet := redPatch(t, image.Pt(400, 200), image.Rect(120, 40, 150, 60))
	printed := func(paint func(*pdf.Canvas), shade color.RGBA) image.Rectangle {
		doc := pdf.New(pdf.Options{Paper: pdf.Paper{Width: 120, Height: 120}})
		doc.Drawing(pdf.Frame{Min: point(10, 12), Max: point(17, 17), Height: 60}, paint)
		_, box := inked(t, finish(t, doc), shade)
		return box
	}
	want := printed(func(c *pdf.Canvas) { c.Rect(pdf.Style{Fill: 0xff0000}, point(12, 14), point(15, 16)) }, red)
	got := printed(func(c *pdf.Canvas) {
		if err := c.Backdrop(sheet, point(0, 0), point(40, 20)); err != nil {
			t.Error(err)
		}
	}, color.RGBA{0xff, 0x55, 0x55, 0xff})
	if want.Empty() || apart(got.Min, want.Min)+apart(got.Max, want.Max) > 6 {
		t.Errorf("the room is at %v, want %v", got, want)
	}
}

func TestALabelMovesAsideOrIsLeftOut(t *testing.T) {
	doc := pdf.New(pdf.Options{})
	doc.Drawing(pdf.Frame{Max: point(8, 4), Height: 90}, func(c *pdf.Canvas) {
		c.Model(drawing.Drawing{Labels: []drawing.Label{
			{Text: "Corridor", At: point(4, 2), Width: 8},
			{Text: "D22", At: point(4, 2), Width: 8},
			{Text: "C14", At: point(4, 2), Width: 0.4},
		}})
	})
	words := strings.Fields(pagesOf(t, finish(t, doc))[0])
	if got := strings.Join(words[:3], " "); got != "D22 Corridor Scale" {
		t.Errorf("the plan reads %q; the duct's label should have moved, and the column's gone", got)
	}
}

func TestALogoKeepsItsShapeAndLosesItsMargin(t *testing.T) {
	// In pixels, five to the millimetre: a wide logo is 48 mm long, and a tall one 14 mm high.
	for name, tc := range map[string]struct {
		patch image.Rectangle
		want  image.Point
	}{
		"wide": {image.Rect(20, 100, 180, 120), image.Pt(240, 30)},
		"tall": {image.Rect(50, 50, 100, 150), image.Pt(35, 70)},
	} {
		doc := pdf.New(pdf.Options{Paper: pdf.Paper{Width: 120, Height: 60}, Logo: redPatch(t, image.Pt(200, 200), tc.patch)})
		if _, box := inked(t, finish(t, doc), red); apart(box.Size(), tc.want) > 3 {
			t.Errorf("the %s logo is %v, want %v", name, box.Size(), tc.want)
		}
	}
}
