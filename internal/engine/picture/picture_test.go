package picture

import (
	"bytes"
	"image/color"
	"image/png"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

func block(x0, y0, z0, x1, y1, z1 float64) []geom.Instance {
	box := geom.Box{Min: geom.Vec{X: x0, Y: y0, Z: z0}, Max: geom.Vec{X: x1, Y: y1, Z: z1}}
	return []geom.Instance{{Mesh: geom.BoxMesh(box), Placement: geom.Identity()}}
}

func TestSubjectsHideEachOtherButShowThroughTheirContext(t *testing.T) {
	// From 10 m south with a 90° lens, a metre at the origin is 24 pixels.
	shot := Shot{
		Position: geom.Vec{Y: -10}, Direction: geom.Vec{Y: 1}, FieldOfView: 90,
		Subjects: []Subject{{block(-4, 0, -0.5, 4, 1, 0.5), Red}, {block(-0.5, 2, -1, 0.5, 3, 6), Blue}},
		Context:  [][]geom.Instance{block(1, -5, -1, 3, -4, 1), block(-20, -30, -4, 20, 0, -3)},
		Lines:    [][2]geom.Vec{{{X: -8, Z: 5}, {X: -2, Z: 5}}},
	}
	image, err := png.Decode(bytes.NewReader(shot.PNG()))
	if err != nil {
		t.Fatal(err)
	}
	hue := func(c color.Color) string {
		switch r, g, b, _ := c.RGBA(); {
		case r == 0xffff:
			return "white"
		case r > 2*g:
			return "red"
		case g > 3*r:
			return "green"
		case b > 2*r:
			return "blue"
		default:
			return "grey"
		}
	}
	for want, at := range map[string][2]int{"red": {390, 240}, "blue": {320, 160}, "grey": {320, 470}, "green": {200, 120}, "white": {600, 20}} {
		if got := hue(image.At(at[0], at[1])); got != want {
			t.Errorf("pixel %v is %s, want %s", at, got, want)
		}
	}
	if got := hue(image.At(320, 240)); got != "red" {
		t.Errorf("the nearer subject should win where both are, but the middle is %s", got)
	}
}

func TestALineThatPassesTheCameraIsDrawnAsFarAsItIsSeen(t *testing.T) {
	// It runs a metre below the camera, so 5 m ahead it is 48 pixels under the middle.
	shot := Shot{Direction: geom.Vec{Y: 1}, FieldOfView: 90, Lines: [][2]geom.Vec{{{Y: -5, Z: -1}, {Y: 10, Z: -1}}}}
	if got := shot.Draw(1).RGBAAt(320, 288); got != Green {
		t.Errorf("the pixel on the line is %v", got)
	}
}
