package pdf

import (
	"image"
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Backdrop draws an image, paled so that what is drawn over it stands out,
// between its lower left and upper right corners. The file takes only the part in view.
func (c *Canvas) Backdrop(data []byte, least, most geom.Point) error {
	source, _, err := decode(data)
	if err != nil {
		return err
	}
	whole := source.Bounds()
	across, up := (most.X-least.X)/float64(whole.Dx()), (most.Y-least.Y)/float64(whole.Dy()) // metres to the pixel
	part := whole.Intersect(image.Rect(
		int(math.Floor((c.view.Min.X-least.X)/across)), int(math.Floor((most.Y-c.view.Max.Y)/up)),
		int(math.Ceil((c.view.Max.X-least.X)/across)), int(math.Ceil((most.Y-c.view.Min.Y)/up)),
	))
	if part.Empty() {
		return nil
	}
	pixels := onWhite(source, part, imagePixels)
	for i, level := range pixels.Pix {
		pixels.Pix[i] = level + (math.MaxUint8-level)/3
	}
	corner := c.at(geom.Point{X: least.X + float64(part.Min.X)*across, Y: most.Y - float64(part.Min.Y)*up})
	c.doc.page.Place(c.doc.file.AddImage(pixels), corner.X, corner.Y, float64(part.Dx())*across*c.perMetre, float64(part.Dy())*up*c.perMetre)
	return nil
}

// Lettering writes a line that belongs to the drawing and scales with it. It
// stands on the point, and its capitals are so many metres tall.
func (c *Canvas) Lettering(style TextStyle, at geom.Point, height float64, text string) {
	const capitals, leastLegible = 0.714, 1.5 // of an em, and in points
	style.Size = height * c.perMetre / capitals / millimetresPerPoint
	if style.Size < leastLegible {
		return
	}
	reach := c.TextWidth(style, text) + height
	if c.shows(geom.Point{X: at.X - reach, Y: at.Y - reach}, geom.Point{X: at.X + reach, Y: at.Y + reach}) {
		c.Text(style, step(at, style.Angle+math.Pi/2, height/2), text)
	}
}
