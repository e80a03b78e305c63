package pdffile

import (
	"encoding/binary"
	"image"
	"slices"

	"github.com/go-text/typesetting/font/opentype"

	"github.com/holdpoint/holdpoint/internal/format/typeset"
)

// How far a reader's selection reaches above and below the baseline.
const ascent, descent typeset.Units = 900, -250

// trueType returns a font program whose glyph i+1 is glyphs[i], and the box
// around them all. It has the tables that a PDF needs (section 9.9) and no hints.
func trueType(glyphs []*typeset.Glyph) ([]byte, image.Rectangle) {
	var glyf []byte
	loca := words(0, 0, 0, 0) // glyph 0 is empty
	hmtx := words(0, 0)
	var all image.Rectangle
	var mostPoints, mostContours, widest int
	for _, glyph := range glyphs {
		contours := glyph.Outline()
		points := slices.Concat(contours...)
		box := boxAround(points)
		if len(points) > 0 {
			glyf = append(glyf, words(len(contours), box.Min.X, box.Min.Y, box.Max.X, box.Max.Y)...)
			glyf = padded(append(glyf, encodeOutline(contours)...))
		}
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		hmtx = append(hmtx, words(glyph.Width, box.Min.X)...)
		all, widest = all.Union(box), max(widest, glyph.Width)
		mostPoints, mostContours = max(mostPoints, len(points)), max(mostContours, len(contours))
	}
	count := len(glyphs) + 1
	head := words(
		1, 0, 1, 0, // version and revision
		0, 0, 0x5F0F, 0x3CF5, // checksum adjustment and magic number
		3, typeset.Em, // flags: the baseline and the left bearing are at zero
		0, 0, 0, 0, 0, 0, 0, 0, // dates
		all.Min.X, all.Min.Y, all.Max.X, all.Max.Y,
		0, 8, 2, // style, least legible size, direction
		1, 0, // long offsets, glyph format
	)
	hhea := words(
		1, 0, ascent, descent, 0, // version, extent, line gap
		widest, all.Min.X, 0, all.Max.X,
		1, 0, 0, 0, 0, 0, 0, 0, // an upright caret, and reserved fields
		count,
	)
	maxp := words(1, 0, count, mostPoints, mostContours, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0)
	table := func(name string, content []byte) opentype.Table {
		return opentype.Table{Tag: opentype.MustNewTag(name), Content: padded(content)}
	}
	return opentype.WriteTTF([]opentype.Table{
		table("glyf", glyf), table("head", head), table("hhea", hhea), table("hmtx", hmtx), table("loca", loca), table("maxp", maxp),
	}), all
}

func words(values ...int) []byte {
	data := make([]byte, 0, 2*len(values))
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}

func padded(data []byte) []byte {
	for len(data)%4 != 0 {
		data = append(data, 0)
	}
	return data
}

func boxAround(points []typeset.Point) (box image.Rectangle) {
	for i, p := range points {
		if i == 0 {
			box = image.Rect(p.X, p.Y, p.X, p.Y)
		}
		box.Min = image.Pt(min(box.Min.X, p.X), min(box.Min.Y, p.Y))
		box.Max = image.Pt(max(box.Max.X, p.X), max(box.Max.Y, p.Y))
	}
	return box
}

// encodeOutline returns the body of a simple glyph: where each contour ends,
// then a flag for each point, then the steps in X and in Y between them.
func encodeOutline(contours [][]typeset.Point) []byte {
	const onCurve = 1
	var ends, flags, xs, ys []byte
	var last typeset.Point
	for _, contour := range contours {
		for _, p := range contour {
			if p.Control {
				flags = append(flags, 0)
			} else {
				flags = append(flags, onCurve)
			}
			xs, ys = append(xs, words(p.X-last.X)...), append(ys, words(p.Y-last.Y)...)
			last = p
		}
		ends = append(ends, words(len(flags)-1)...)
	}
	noInstructions := words(0)
	return slices.Concat(ends, noInstructions, flags, xs, ys)
}
