package pdffile

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// Millimetres is a length on the paper.
type Millimetres = float64

const pointsPerMillimetre = 72 / 25.4

// A Page is drawn on in millimetres from its top left corner. Colours are 0xRRGGBB.
type Page struct {
	file          *File
	width, height Millimetres
	content       []byte
}

// AddPage adds a page at the end.
func (f *File) AddPage(width, height Millimetres) *Page {
	p := &Page{file: f, width: width, height: height}
	p.content = fmt.Appendf(nil, "%.6f 0 0 -%.6[1]f 0 %.2f cm 1 j\n", pointsPerMillimetre, height*pointsPerMillimetre)
	f.pages = append(f.pages, p)
	return p
}

// do appends an operator after its operands.
func (p *Page) do(operator string, operands ...float64) {
	for _, operand := range operands {
		p.content = strconv.AppendFloat(p.content, math.Round(operand*1000)/1000, 'f', -1, 64)
		p.content = append(p.content, ' ')
	}
	p.content = append(p.content, operator...)
	p.content = append(p.content, '\n')
}

func (p *Page) color(operator string, rgb uint32) {
	p.do(operator, float64(rgb>>16&0xff)/255, float64(rgb>>8&0xff)/255, float64(rgb&0xff)/255)
}

// A Point is a place on the page.
type Point struct{ X, Y Millimetres }

// Rectangle returns the corners of the rectangle whose top left is at x, y.
func Rectangle(x, y, width, height Millimetres) []Point {
	return []Point{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}
}

// A Paint says how paths are drawn.
type Paint struct {
	Closed  bool
	Filled  bool
	Fill    uint32
	Stroke  uint32
	Weight  Millimetres // zero draws no line
	Dashes  []Millimetres
	Opacity float64 // zero means opaque
}

// Draw paints paths as one shape, which is filled by the non-zero rule.
func (p *Page) Draw(paint Paint, paths ...[]Point) {
	if len(paths) == 0 {
		return
	}
	p.do("q")
	if paint.Opacity > 0 && paint.Opacity < 1 {
		percent := int(math.Round(paint.Opacity * 100))
		if !slices.Contains(p.file.opacities, percent) {
			p.file.opacities = append(p.file.opacities, percent)
		}
		p.do(fmt.Sprintf("/O%d gs", percent))
	}
	if paint.Filled {
		p.color("rg", paint.Fill)
	}
	if paint.Weight > 0 {
		p.color("RG", paint.Stroke)
		p.do("w", paint.Weight)
	}
	if len(paint.Dashes) > 0 {
		p.do("[")
		p.do("] 0 d", paint.Dashes...)
	}
	for _, path := range paths {
		p.trace(path, paint.Closed)
	}
	switch {
	case !paint.Filled:
		p.do("S Q")
	case paint.Weight > 0:
		p.do("B Q")
	default:
		p.do("f Q")
	}
}

func (p *Page) trace(path []Point, closed bool) {
	operator := "m"
	for _, point := range path {
		p.do(operator, point.X, point.Y)
		operator = "l"
	}
	if closed {
		p.do("h")
	}
}

// Clipped shows only that part of what draw paints which is inside an outline.
func (p *Page) Clipped(outline []Point, draw func()) {
	p.do("q")
	p.trace(outline, true)
	p.do("W n")
	draw()
	p.do("Q")
}

// Turned calls draw with the origin moved to a point, and the axes turned
// anticlockwise by an angle in radians.
func (p *Page) Turned(origin Point, angle float64, draw func()) {
	sin, cos := math.Sincos(angle)
	p.content = fmt.Appendf(p.content, "q %.6f %.6f %.6f %.6f %.3f %.3f cm\n", cos, -sin, sin, cos, origin.X, origin.Y)
	draw()
	p.do("Q")
}
