package typeset

import (
	"slices"
	"strings"
	"unicode"
)

// A Line is shaped text.
type Line struct {
	// FlushRight is set on the lines of a right-to-left paragraph that was wrapped.
	FlushRight bool

	glyphs []Placed // in the order of the text
	base   level
	bold   bool
}

// Placed is a glyph on a line.
type Placed struct {
	*Glyph
	Advance Units // its Width, kerned

	level  level
	before gap
}

// Glyphs returns the line from left to right.
func (l Line) Glyphs() []Placed {
	glyphs := slices.Clone(l.glyphs)
	reorder(glyphs)
	return glyphs
}

// Width returns the line's length.
func (l Line) Width() (width Units) {
	for _, g := range l.glyphs {
		width += g.Advance
	}
	return width
}

// LongestWord returns the least width to which the line wraps without breaking a word.
func (l Line) LongestWord() (longest Units) {
	var word Units
	for _, g := range l.glyphs {
		if g.before == betweenWords {
			word = 0
		}
		if word += g.Advance; !g.isSpace() {
			longest = max(longest, word)
		}
	}
	return longest
}

func (g Placed) isSpace() bool { return g.Text == " " || g.Text == "\u3000" }

// A gap says how good a place is for a line to end.
type gap uint8

const (
	joined gap = iota
	betweenLetters
	betweenSyllables
	betweenWords
)

// gaps returns the gap before each character of the text in the segmenter.
func (s *Setter) gaps(text []rune) []gap {
	gaps := make([]gap, len(text))
	for i := 1; i < len(text); i++ {
		// Thai has no spaces, and finding its words takes a dictionary. These
		// vowels are written before the consonant, so they start a syllable.
		const thaiLeadingVowels = "เแโใไ"
		switch {
		case strings.ContainsRune(thaiLeadingVowels, text[i-1]):
		case strings.ContainsRune(thaiLeadingVowels, text[i]):
			gaps[i] = betweenSyllables
		default:
			gaps[i] = betweenLetters
		}
	}
	for pieces := s.segmenter.LineIterator(); pieces.Next(); {
		at := pieces.Line().Offset
		if at == 0 {
			continue
		}
		// UAX #14 would as soon break a code such as VAV-A, or a Korean name.
		if before := text[at-1]; before == '-' || before == '/' || unicode.Is(unicode.Hangul, before) {
			gaps[at] = betweenSyllables
		} else {
			gaps[at] = betweenWords
		}
	}
	return gaps
}

// Wrap sets text in lines no wider than width, breaking a word only when it must.
func (s *Setter) Wrap(text string, bold bool, width Units) []Line {
	var lines []Line
	for _, rest := range s.Lines(text, bold) {
		for {
			end := rest.breakAt(width)
			rest.FlushRight = rest.FlushRight || rest.base == rightToLeft && end < len(rest.glyphs)
			lines = append(lines, rest.upTo(end))
			if rest.glyphs = rest.glyphs[end:]; len(rest.glyphs) == 0 {
				break
			}
		}
	}
	return lines
}

// fitting counts the glyphs that fit in width. Spaces may hang beyond it.
func (l Line) fitting(width Units) int {
	for i, g := range l.glyphs {
		if width -= g.Advance; width < 0 && !g.isSpace() {
			return i
		}
	}
	return len(l.glyphs)
}

// breakAt returns where the first line ends. It takes one letter at least.
func (l Line) breakAt(width Units) int {
	fitting := l.fitting(width)
	if fitting == len(l.glyphs) {
		return fitting
	}
	word, syllable := l.lastGap(fitting, betweenWords), l.lastGap(fitting, betweenSyllables)
	switch {
	case word > fitting/2:
		return word
	case syllable > 0:
		return syllable
	}
	end := max(l.lastGap(fitting, betweenLetters), 1)
	for end < len(l.glyphs) && l.glyphs[end].before == joined {
		end++
	}
	return end
}

// lastGap returns the last place up to end that is at least so good, or zero.
func (l Line) lastGap(end int, least gap) int {
	for end > 0 && end < len(l.glyphs) && l.glyphs[end].before < least {
		end--
	}
	return end
}

// upTo returns the start of the line, without the spaces that would end it.
func (l Line) upTo(end int) Line {
	for end > 0 && l.glyphs[end-1].isSpace() {
		end--
	}
	l.glyphs = l.glyphs[:end:end]
	return l
}

// Elide ends a line with an ellipsis, and shortens it to fit in width.
func (s *Setter) Elide(line Line, width Units) Line {
	ellipsis := s.Lines("…", line.bold)[0].glyphs[0]
	ellipsis.level = line.base
	line = line.upTo(line.lastGap(line.fitting(width-ellipsis.Advance), betweenLetters))
	line.glyphs = append(line.glyphs, ellipsis)
	return line
}
