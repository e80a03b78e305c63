package dxf

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Writer builds an ASCII drawing in release 12, which every CAD program reads.
// It takes metres with Y north and writes millimetres. Its zero value is ready.
type Writer struct {
	layers, blocks, entities tagBuffer
	layerCount               int
	inBlock                  bool
}

// A tagBuffer holds pairs of a group code and a value.
type tagBuffer struct{ bytes.Buffer }

func (b *tagBuffer) put(pairs ...any) {
	for i := 0; i < len(pairs); i += 2 {
		value := pairs[i+1]
		if number, is := value.(float64); is {
			value = strconv.FormatFloat(math.Round(number*1000)/1000+0, 'f', -1, 64)
		}
		fmt.Fprintf(b, "%3d\r\n%v\r\n", pairs[i], value)
	}
}

func (b *tagBuffer) putPoint(code int, p geom.Point) {
	b.put(code, p.X*1000, code+10, p.Y*1000, code+20, 0)
}

func (w *Writer) out() *tagBuffer {
	if w.inBlock {
		return &w.blocks
	}
	return &w.entities
}

// Layer declares a layer, with a colour of the AutoCAD index.
func (w *Writer) Layer(name string, colour int, dashed bool) {
	lineType := "CONTINUOUS"
	if dashed {
		lineType = "DASHED"
	}
	w.layers.put(0, "LAYER", 2, name, 70, 0, 62, colour, 6, lineType)
	w.layerCount++
}

// Polyline draws through the points.
func (w *Writer) Polyline(layer string, closed bool, points ...geom.Point) {
	out, flags := w.out(), 0
	if closed {
		flags = 1
	}
	out.put(0, "POLYLINE", 8, layer, 66, 1)
	out.putPoint(10, geom.Point{})
	out.put(70, flags)
	for _, p := range points {
		out.put(0, "VERTEX", 8, layer)
		out.putPoint(10, p)
	}
	out.put(0, "SEQEND", 8, layer)
}

// Text writes one line centred on a point and turned anticlockwise.
func (w *Writer) Text(layer string, at geom.Point, height geom.Metres, degrees float64, text string) {
	const centre, middle = 1, 2
	out := w.out()
	out.put(0, "TEXT", 8, layer)
	out.putPoint(10, at)
	out.put(40, float64(height)*1000, 1, escapeWritten(text), 50, degrees, 72, centre, 73, middle)
	out.putPoint(11, at)
}

// Block defines a symbol from what draw adds, about the origin.
func (w *Writer) Block(name string, draw func()) {
	w.blocks.put(0, "BLOCK", 8, "0", 2, name, 70, 0)
	w.blocks.putPoint(10, geom.Point{})
	w.blocks.put(3, name)
	w.inBlock = true
	draw()
	w.inBlock = false
	w.blocks.put(0, "ENDBLK", 8, "0")
}

// Insert places a block, turned anticlockwise.
func (w *Writer) Insert(layer, block string, at geom.Point, degrees float64) {
	out := w.out()
	out.put(0, "INSERT", 8, layer, 2, block)
	out.putPoint(10, at)
	out.put(50, degrees)
}

// Bytes returns the file.
func (w *Writer) Bytes() []byte {
	const millimetres = 4
	var file tagBuffer
	file.put(0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009", 9, "$INSUNITS", 70, millimetres, 0, "ENDSEC")
	file.put(0, "SECTION", 2, "TABLES", 0, "TABLE", 2, "LTYPE", 70, 2)
	file.put(0, "LTYPE", 2, "CONTINUOUS", 70, 0, 3, "Solid", 72, 65, 73, 0, 40, 0.0)
	file.put(0, "LTYPE", 2, "DASHED", 70, 0, 3, "Dashed", 72, 65, 73, 2, 40, 75.0, 49, 50.0, 49, -25.0, 0, "ENDTAB")
	file.put(0, "TABLE", 2, "LAYER", 70, w.layerCount)
	file.Write(w.layers.Bytes())
	file.put(0, "ENDTAB", 0, "ENDSEC", 0, "SECTION", 2, "BLOCKS")
	file.Write(w.blocks.Bytes())
	file.put(0, "ENDSEC", 0, "SECTION", 2, "ENTITIES")
	file.Write(w.entities.Bytes())
	file.put(0, "ENDSEC", 0, "EOF")
	return file.Bytes()
}

// escapeWritten keeps a person's text from ending its line or acting as a control code.
func escapeWritten(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r < ' ':
			out.WriteByte(' ')
		case r > 0xFFFF:
			out.WriteByte('?')
		case r > '~' || r == '\\' || r == '^':
			fmt.Fprintf(&out, `\U+%04X`, r)
		case r == '%' && strings.Contains(text, "%%"):
			out.WriteString("%%%")
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
