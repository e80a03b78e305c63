// Package typeset turns text in any of the main scripts into lines of glyphs.
// It picks a font for each letter from those it embeds, shapes with HarfBuzz,
// orders mixed directions by UAX #9 and breaks lines by UAX #14. It reads no
// system font, and none of its own until a text needs it. A character that no
// font has is drawn as a box, and keeps its text.
package typeset

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/unicode/norm"
)

// Units measure a text apart from its size: there are Em of them to the font's size.
type Units = int

// Em is the font's size.
const Em Units = 1000

// A Setter sets the texts of one document, and remembers what it has shaped.
// It is not safe for concurrent use.
type Setter struct {
	shaped  map[styledText][]Line
	glyphs  map[glyphKey]*Glyph
	shapers map[*fontFile]*harfbuzz.Font

	buffer    *harfbuzz.Buffer
	segmenter segmenter.Segmenter
	bidi      bidi.Paragraph
}

type styledText struct {
	text string
	bold bool
}

// NewSetter returns a Setter that has loaded no font yet.
func NewSetter() *Setter {
	return &Setter{
		shaped:  map[styledText][]Line{},
		glyphs:  map[glyphKey]*Glyph{},
		shapers: map[*fontFile]*harfbuzz.Font{},
		buffer:  harfbuzz.NewBuffer(),
	}
}

// Lines sets text with no limit on its width, so that only its own line breaks
// end a line. Blank text has no lines. The caller must not change the result.
func (s *Setter) Lines(text string, bold bool) []Line {
	key := styledText{text, bold}
	lines, known := s.shaped[key]
	if known {
		return lines
	}
	if text = strings.TrimSpace(Printable(text)); text != "" {
		for paragraph := range strings.SplitSeq(text, "\n") {
			lines = append(lines, s.shape([]rune(strings.TrimRight(paragraph, " ")), bold))
		}
	}
	s.shaped[key] = lines
	return lines
}

// Printable returns text composed, with one kind of line break, and without
// control codes. The codes that force a direction go too: in a name, one could
// reverse the amount that follows it.
func Printable(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.Map(func(r rune) rune {
		switch r {
		case '\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
			return '\n'
		case '\t':
			return ' '
		case leftToRightMark, rightToLeftMark, arabicLetterMark:
			return r
		}
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, norm.NFC.String(text))
}
