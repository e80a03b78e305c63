package pdf

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/drawing"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Callout rings a point, and writes a text at the end of a leader from it.
func (c *Canvas) Callout(color Color, at geom.Point, text string) {
	const ring, leader, slope = 3, 17, math.Pi / 3
	radius := c.Metres(ring)
	elbow := step(at, slope, c.Metres(leader))
	c.Circle(Style{Stroke: color, Weight: 0.5}, at, radius)
	c.Line(Style{Stroke: color, Weight: 0.25}, step(at, slope, radius), elbow, step(elbow, 0, c.Metres(2)))
	c.taken = append(c.taken, drawing.Rect{Min: geom.Point{X: at.X - radius, Y: at.Y - radius}, Max: geom.Point{X: at.X + radius, Y: at.Y + radius}})
	c.Text(TextStyle{Color: color, Bold: true, Halo: true, Width: 70}, step(elbow, 0, c.Metres(3)), text)
}

// covered returns the upright box around a text.
func (c *Canvas) covered(style TextStyle, at geom.Point, text string) drawing.Rect {
	width, height := c.TextWidth(style, text), c.Metres(style.font().leading())
	middle := step(at, style.Angle, style.Align.offset(-width)+width/2)
	sin, cos := math.Abs(math.Sin(style.Angle)), math.Abs(math.Cos(style.Angle))
	across, up := (width*cos+height*sin)/2, (width*sin+height*cos)/2
	return drawing.Rect{Min: geom.Point{X: middle.X - across, Y: middle.Y - up}, Max: geom.Point{X: middle.X + across, Y: middle.Y + up}}
}

// placeLabels names the models' parts once all else is drawn. A label slides
// along its part until it is whole and clear of other text, or is left out.
func (c *Canvas) placeLabels() {
	for _, label := range c.labels {
		style := TextStyle{Size: 6, Color: Muted, Align: Centre, Angle: label.Angle, Halo: true}
		slack := float64(label.Width) - c.TextWidth(style, label.Text)
		if slack < 0 {
			continue
		}
		for _, share := range []float64{0, -0.15, 0.15, -0.3, 0.3, -0.45, 0.45} {
			if at := step(label.At, label.Angle, share*slack); c.isFree(c.covered(style, at, label.Text)) {
				c.Text(style, at, label.Text)
				break
			}
		}
	}
}

func (c *Canvas) isFree(box drawing.Rect) bool {
	return c.shows(box.Min) && c.shows(box.Max) && !slices.ContainsFunc(c.taken, func(other drawing.Rect) bool {
		return box.Min.X < other.Max.X && other.Min.X < box.Max.X && box.Min.Y < other.Max.Y && other.Min.Y < box.Max.Y
	})
}
