package typeset

import (
	"fmt"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// A Glyph is one drawing and the text that it stands for: a letter with all its
// marks, a ligature or a syllable. A Setter returns the same pointer each time.
type Glyph struct {
	Text  string
	Width Units

	source  *font.Face
	parts   []part
	thicken bool
}

// A part is one of a font's own glyphs, and where it goes within a Glyph.
type part struct {
	id   font.GID
	x, y Units
}

type glyphKey struct {
	face  face
	text  string
	width Units
	first part
	rest  string
}

// No writing puts this many marks on a letter, and a font has a limit on a glyph's points.
const mostParts = 32

func (s *Setter) glyph(f face, text []rune, c cluster) *Glyph {
	shaper := s.shaper(f)
	key := glyphKey{face: f, text: string(text), width: c.advance}
	parts := c.parts[:min(len(c.parts), mostParts)]
	if len(parts) > 0 {
		key.first = parts[0]
	}
	if len(parts) > 1 {
		key.rest = fmt.Sprint(parts[1:])
	} else if len(parts) == 1 && c.advance != 0 {
		key.width = Units(shaper.GlyphHAdvance(parts[0].id)) // the same glyph, however it is kerned
	}
	glyph, known := s.glyphs[key]
	if !known {
		glyph = &Glyph{Text: key.text, Width: max(key.width, 0), source: shaper.Face(), parts: parts, thicken: f.thicken}
		s.glyphs[key] = glyph
	}
	return glyph
}

// A Point is a corner of an outline, or the control point of a quadratic curve. Y is up.
type Point struct {
	X, Y    Units
	Control bool
}

// Outline returns the glyph's closed contours, to be filled by the non-zero rule.
func (g *Glyph) Outline() [][]Point {
	var contours [][]Point
	for _, p := range g.parts {
		contours = append(contours, g.contours(p)...)
		if g.thicken {
			const across, up = 32, 14 // less than any stroke is thick, so the copies merge
			contours = append(contours, g.contours(part{p.id, p.x + across, p.y + up})...)
		}
	}
	return contours
}

func (g *Glyph) contours(p part) [][]Point {
	outline, _ := g.source.GlyphDataOutline(p.id) // a space has none
	scale := float64(Em) / float64(g.source.Upem())
	var contours [][]Point
	for _, segment := range outline.Segments {
		if segment.Op == opentype.SegmentOpMoveTo {
			contours = append(contours, nil)
		}
		last, points := len(contours)-1, segment.ArgsSlice()
		for i, at := range points {
			contours[last] = append(contours[last], Point{
				X:       p.x + Units(math.Round(float64(at.X)*scale)),
				Y:       p.y + Units(math.Round(float64(at.Y)*scale)),
				Control: i < len(points)-1,
			})
		}
	}
	return contours
}
