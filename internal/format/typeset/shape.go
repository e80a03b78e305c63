package typeset

import (
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// A run is a stretch of a paragraph that is shaped as one.
type run struct {
	start, end int
	face       face
	script     language.Script
	level      level
}

// shape sets a paragraph on one line.
func (s *Setter) shape(text []rune, bold bool) Line {
	line := Line{base: baseLevel(text), bold: bold, glyphs: make([]Placed, 0, len(text))}
	if len(text) == 0 {
		return line
	}
	s.segmenter.Init(text)
	gaps := s.gaps(text)
	for _, r := range s.runs(text, s.levels(text, line.base), bold) {
		line.glyphs = s.appendRun(line.glyphs, text, gaps, r)
	}
	return line
}

// runs splits a paragraph wherever the face, the script or the direction changes.
func (s *Setter) runs(text []rune, levels []level, bold bool) []run {
	var runs []run
	script := language.Latin
	for letters := s.segmenter.GraphemeIterator(); letters.Next(); {
		letter := letters.Grapheme()
		if own := language.LookupScript(letter.Text[0]); own.Strong() {
			script = own
		}
		next := run{letter.Offset, letter.Offset + len(letter.Text), faceFor(letter.Text, script, bold), script, levels[letter.Offset]}
		if last := len(runs) - 1; last >= 0 && runs[last].face == next.face && runs[last].script == script && runs[last].level == next.level {
			runs[last].end = next.end
		} else {
			runs = append(runs, next)
		}
	}
	return runs
}

func (s *Setter) shaper(f face) *harfbuzz.Font {
	shaper, known := s.shapers[f.file]
	if !known {
		shaper = harfbuzz.NewFont(font.NewFace(f.file.load()))
		shaper.XScale, shaper.YScale = int32(Em), int32(Em)
		s.shapers[f.file] = shaper
	}
	return shaper
}

// A cluster is the least that the shaper can tie to a stretch of text: a letter
// with its marks, a ligature, or a syllable whose parts change places.
type cluster struct {
	start   int
	parts   []part
	advance Units
}

// clusters shapes a run, and returns its clusters in the order of the text.
func (s *Setter) clusters(text []rune, r run) []cluster {
	buffer := s.buffer
	buffer.Clear()
	buffer.AddRunes(text, r.start, r.end-r.start)
	buffer.Props = harfbuzz.SegmentProperties{Script: r.script, Direction: harfbuzz.LeftToRight}
	if r.level == rightToLeft {
		buffer.Props.Direction = harfbuzz.RightToLeft
	}
	buffer.Shape(s.shaper(r.face), nil)

	clusters := make([]cluster, 0, len(buffer.Info))
	for i, info := range buffer.Info {
		if i == 0 || info.Cluster != buffer.Info[i-1].Cluster {
			clusters = append(clusters, cluster{start: info.Cluster})
		}
		c, at := &clusters[len(clusters)-1], buffer.Pos[i]
		c.parts = append(c.parts, part{info.Glyph, c.advance + Units(at.XOffset), Units(at.YOffset)})
		c.advance += Units(at.XAdvance)
	}
	if r.level == rightToLeft {
		slices.Reverse(clusters)
	}
	return clusters
}

func (s *Setter) appendRun(line []Placed, text []rune, gaps []gap, r run) []Placed {
	clusters := s.clusters(text, r)
	for i, c := range clusters {
		end := r.end
		if i+1 < len(clusters) {
			end = clusters[i+1].start
		}
		letters, before := text[c.start:end], gaps[c.start]
		// Readers of a PDF turn right-to-left text back a character at a time,
		// so there each needs a glyph. The leftmost draws them all.
		for r.level == rightToLeft && len(letters) > 1 {
			blank := cluster{advance: c.advance / len(letters)}
			line = append(line, Placed{s.glyph(r.face, letters[:1], blank), blank.advance, r.level, before})
			letters, before, c.advance = letters[1:], joined, c.advance-blank.advance
		}
		line = append(line, Placed{s.glyph(r.face, letters, c), c.advance, r.level, before})
	}
	return line
}
