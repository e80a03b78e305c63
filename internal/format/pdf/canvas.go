package pdf

import (
	"cmp"
	"math"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/drawing"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/pdffile"
)

// A Style says how a shape is drawn. The zero Style is a thin line of Ink.
type Style struct {
	Stroke  Color       // with a Fill, zero means no outline
	Fill    Color       // zero means none
	Weight  Millimetres // of the line; 0.2 unless set
	Dashed  bool
	Opacity float64 // of the whole shape; zero means opaque
}

func (s Style) paint(closed bool) pdffile.Paint {
	paint := pdffile.Paint{Closed: closed, Filled: closed && s.Fill != 0, Fill: uint32(s.Fill), Opacity: s.Opacity}
	if !paint.Filled || s.Stroke != 0 {
		paint.Stroke, paint.Weight = uint32(cmp.Or(s.Stroke, Ink)), cmp.Or(s.Weight, 0.2)
	}
	if s.Dashed {
		dash := max(1.5, 2.5*s.Weight)
		paint.Dashes = []Millimetres{dash, dash * 0.6}
	}
	return paint
}

// A TextStyle says how text is set on a Canvas. The zero value is 7 points of Ink, starting at its point.
type TextStyle struct {
	Size  float64 // points
	Bold  bool
	Color Color
	Align Align
	Angle float64     // radians anticlockwise
	Halo  bool        // clears the paper behind the text
	Width Millimetres // if set, a longer text is cut short
}

func (s TextStyle) font() font { return font{cmp.Or(s.Size, 7), s.Bold, s.Color} }

// A Canvas draws in a Frame. Positions are metres with Y up; weights and text keep their size on the paper.
type Canvas struct {
	doc      *Document
	centre   geom.Point // the middle of the window
	onPaper  geom.Point // where that lies on the page
	perMetre Millimetres
	view     drawing.Rect // all that the frame shows, which is its window or more

	labels []drawing.Label // wait until all else is drawn
	taken  []drawing.Rect  // by text
}

// Metres returns the distance in the world that a length on the paper stands for.
func (c *Canvas) Metres(onPaper Millimetres) float64 { return onPaper / c.perMetre }

func (c *Canvas) at(p geom.Point) pdffile.Point {
	return pdffile.Point{X: c.onPaper.X + (p.X-c.centre.X)*c.perMetre, Y: c.onPaper.Y - (p.Y-c.centre.Y)*c.perMetre}
}

// shows reports whether the box around some points reaches into view.
func (c *Canvas) shows(points ...geom.Point) bool {
	var left, right, below, above bool
	for _, p := range points {
		left, right = left || p.X <= c.view.Max.X, right || p.X >= c.view.Min.X
		below, above = below || p.Y <= c.view.Max.Y, above || p.Y >= c.view.Min.Y
	}
	return left && right && below && above
}

// placeable is false for points that would corrupt the page's content, such as NaN.
func (c *Canvas) placeable(points ...geom.Point) bool {
	for _, p := range points {
		if at := c.at(p); !(math.Abs(at.X)+math.Abs(at.Y) < 1e7) {
			return false
		}
	}
	return true
}

func (c *Canvas) paint(style Style, closed bool, paths ...[]geom.Point) {
	var placed [][]pdffile.Point
	for _, path := range paths {
		if len(path) < 2 || !c.placeable(path...) || !c.shows(path...) {
			continue
		}
		points := make([]pdffile.Point, len(path))
		for i, p := range path {
			points[i] = c.at(p)
		}
		placed = append(placed, points)
	}
	c.doc.page.Draw(style.paint(closed), placed...)
}

// Line draws through the points.
func (c *Canvas) Line(style Style, points ...geom.Point) { c.paint(style, false, points) }

// Lines draws many lines alike.
func (c *Canvas) Lines(style Style, lines ...[]geom.Point) { c.paint(style, false, lines...) }

// Polygon draws closed outlines as one shape. One that runs the other way round is a hole.
func (c *Canvas) Polygon(style Style, outlines ...geom.Polygon) {
	paths := make([][]geom.Point, len(outlines))
	for i, outline := range outlines {
		paths[i] = outline
	}
	c.paint(style, true, paths...)
}

// Rect draws the rectangle with these opposite corners.
func (c *Canvas) Rect(style Style, a, b geom.Point) {
	c.Polygon(style, geom.Polygon{a, {X: b.X, Y: a.Y}, b, {X: a.X, Y: b.Y}})
}

// Circle draws a circle.
func (c *Canvas) Circle(style Style, centre geom.Point, radius float64) {
	const chords = 72
	outline := make(geom.Polygon, chords)
	for i := range outline {
		outline[i] = step(centre, 2*math.Pi*float64(i)/chords, radius)
	}
	c.Polygon(style, outline)
}

func step(from geom.Point, angle, distance float64) geom.Point {
	sin, cos := math.Sincos(angle)
	return geom.Point{X: from.X + distance*cos, Y: from.Y + distance*sin}
}

// TextWidth returns how many metres of the drawing a line of text covers.
func (c *Canvas) TextWidth(style TextStyle, text string) float64 {
	return c.Metres(c.doc.textWidth(text, style.font()))
}

// Text writes one or more lines whose middle height is at the point.
func (c *Canvas) Text(style TextStyle, at geom.Point, text string) {
	if !c.placeable(at) || math.IsNaN(style.Angle) {
		return
	}
	d, f := c.doc, style.font()
	lines, leading := d.setter.Lines(text, f.bold), f.height()*1.2
	if style.Width > 0 {
		lines = d.wrapTo(text, f, style.Width, 1)
	}
	c.taken = append(c.taken, c.covered(style, at, text))
	d.page.Turned(c.at(at), style.Angle, func() {
		for i, line := range lines {
			top := (float64(i) - float64(len(lines))/2) * leading
			if width := f.onPaper(line.Width()); style.Halo {
				d.box(style.Align.offset(-width)-0.3, top, width+0.6, leading, Style{Fill: White, Opacity: 0.85})
			}
			d.set(line, f, 0, top-(f.leading()-leading)/2, 0, style.Align)
		}
	})
}

// Dimension measures from one point to another. Its line lies offset to the
// left of that direction, or to the right if offset is negative.
func (c *Canvas) Dimension(from, to geom.Point, offset Millimetres, text string) {
	along := math.Atan2(to.Y-from.Y, to.X-from.X)
	outwards := along + math.Copysign(math.Pi/2, offset)
	distance := c.Metres(math.Abs(offset))
	thin := Style{Stroke: Muted, Weight: 0.13}

	start, end := step(from, outwards, distance), step(to, outwards, distance)
	c.Line(thin, start, end)
	for _, foot := range []geom.Point{from, to} {
		head := step(foot, outwards, distance)
		c.Line(thin, step(foot, outwards, min(distance, c.Metres(1))), step(head, outwards, c.Metres(1.2)))
		c.Line(Style{Weight: 0.3}, step(head, along+math.Pi/4, -c.Metres(1)), step(head, along+math.Pi/4, c.Metres(1)))
	}

	// Text reads from the bottom or the right of the sheet.
	const rounding = 1e-9
	style := TextStyle{Align: Centre, Angle: along, Halo: true}
	if along > math.Pi/2+rounding || along < -math.Pi/2+rounding {
		style.Angle += math.Pi
	}
	gap := 0.6 + style.font().height()*0.6*float64(1+strings.Count(text, "\n"))
	middle := geom.Point{X: (start.X + end.X) / 2, Y: (start.Y + end.Y) / 2}
	c.Text(style, step(middle, outwards, c.Metres(gap)), text)
}
