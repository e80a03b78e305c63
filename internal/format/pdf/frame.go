package pdf

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/pdffile"
)

// A Frame is a window on a plan or a section, in metres with Y up.
type Frame struct {
	Min, Max geom.Point  // what must be in view
	Height   Millimetres // zero takes the rest of the page
	Inset    Millimetres // paper kept free around the window, for dimensions
	Caption  string
	Imperial bool // an architect's scale, and a scale bar in feet
	// Unscaled fills the frame and states no scale, as a chart or a perspective should.
	Unscaled bool
}

// Drawing adds a frame at the largest usual scale that shows its whole window,
// states that scale, and calls draw to fill it. What falls outside is clipped.
func (d *Document) Drawing(frame Frame, draw func(*Canvas)) {
	const leastHeight, barWidth, barHeight = 60, 62, 6
	captionHeight := 1 + max(barHeight, d.stackHeight(d.Width()-barWidth, cell{frame.Caption, smallFont}))
	d.reserve(min(cmp.Or(frame.Height, leastHeight)+captionHeight, d.pageRoom()))
	height := min(cmp.Or(frame.Height, math.Inf(1)), d.Remaining()-captionHeight)

	inset := 2 * cmp.Or(frame.Inset, 2)
	across, up := frame.Max.X-frame.Min.X, frame.Max.Y-frame.Min.Y
	ratio := 1000 * max(across/max(d.Width()-inset, 1), up/max(height-inset, 1))
	if !(ratio > 0) || math.IsInf(ratio, 0) {
		ratio = 100
	}
	if !frame.Unscaled {
		ratio = usualScale(ratio, frame.Imperial)
	}
	canvas := &Canvas{
		doc:      d,
		centre:   geom.Point{X: frame.Min.X + across/2, Y: frame.Min.Y + up/2},
		onPaper:  geom.Point{X: margin + d.Width()/2, Y: d.y + height/2},
		perMetre: 1000 / ratio,
	}
	halfAcross, halfUp := canvas.Metres(d.Width()/2), canvas.Metres(height/2)
	canvas.view.Min = geom.Point{X: canvas.centre.X - halfAcross, Y: canvas.centre.Y - halfUp}
	canvas.view.Max = geom.Point{X: canvas.centre.X + halfAcross, Y: canvas.centre.Y + halfUp}

	d.page.Clipped(pdffile.Rectangle(margin, d.y, d.Width(), height), func() {
		draw(canvas)
		canvas.placeLabels()
	})
	d.box(margin, d.y, d.Width(), height, Style{Stroke: Faint})
	d.y += height + 1
	d.stack(margin, d.y, d.Width()-barWidth, Left, cell{frame.Caption, smallFont})
	if !frame.Unscaled {
		d.scaleBar(ratio, frame.Imperial)
	}
	d.y += captionHeight - 1 + blockGap
}

// usualScale returns the first N at or above least for which 1:N is on a scale rule.
func usualScale(least float64, imperial bool) float64 {
	scales := []float64{1, 2, 5, 10, 20, 25, 50, 75, 100, 125, 150, 200, 250, 500, 750, 1000}
	if imperial {
		scales = []float64{1, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 240, 360, 480, 600, 1200}
	}
	for _, scale := range scales {
		if scale >= least {
			return scale
		}
	}
	largest := scales[len(scales)-1]
	return math.Ceil(least/largest) * largest
}

// scaleBar stays true when a printer shrinks the page, which the stated ratio does not.
func (d *Document) scaleBar(ratio float64, imperial bool) {
	const longest = 30
	unit, perUnit := "m", 1000/ratio
	if imperial {
		unit, perUnit = "ft", 304.8/ratio
	}
	magnitude := math.Pow(10, math.Floor(math.Log10(longest/perUnit)))
	length := magnitude
	for _, factor := range []float64{2, 5} {
		if factor*magnitude*perUnit <= longest {
			length = factor * magnitude
		}
	}
	width := length * perUnit
	left := margin + d.Width() - width
	d.box(left, d.y+1.3, width/2, 1.2, Style{Fill: Ink})
	d.box(left, d.y+1.3, width, 1.2, Style{Weight: 0.15})
	d.line(strconv.FormatFloat(length, 'f', -1, 32)+" "+unit, smallFont, left-10, d.y+2.6, width+10, Right)
	d.line(fmt.Sprintf("Scale 1:%.0f", ratio), smallFont, left-32, d.y, 30, Right)
}
