package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	class "golang.org/x/text/unicode/bidi"
)

const leftToRightMark, rightToLeftMark, arabicLetterMark = '\u200e', '\u200f', '\u061c'

// A level is a character's depth in UAX #9. With the codes that force a
// direction gone, there are three.
type level uint8

const (
	leftToRight level = iota
	rightToLeft
	nested // left to right, such as a number, within right-to-left text
)

func classOf(r rune) class.Class {
	properties, _ := class.LookupRune(r)
	return properties.Class()
}

func readsLeftwards(r rune) bool {
	c := classOf(r)
	return c == class.R || c == class.AL
}

// baseLevel tells a paragraph in Arabic or Hebrew from an English one that has
// such a name in it. The first letter alone, which UAX #9 suggests, would turn
// "NAME, 2 March" around. Capitals do not count, being mostly codes such as B14.
func baseLevel(text []rune) level {
	const longerThanAName = 60
	var leftwards, rightwards int
	var starts, ends bool
	for _, r := range text {
		switch {
		case readsLeftwards(r):
			starts, ends = starts || rightwards == 0, true
			leftwards++
		case classOf(r) == class.L && !unicode.IsUpper(r):
			ends = false
			rightwards++
		}
	}
	if leftwards > rightwards && (starts && ends || leftwards > longerThanAName) {
		return rightToLeft
	}
	return leftToRight
}

// levels returns the level of each character of a paragraph.
func (s *Setter) levels(text []rune, base level) []level {
	levels := make([]level, len(text))
	if !slices.ContainsFunc(text, readsLeftwards) {
		return levels
	}
	direction := bidi.RightToLeft
	if base == leftToRight {
		direction, text = bidi.LeftToRight, withNamesEnded(text)
	}
	runs := s.bidi.Segment(text, direction)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for at := run.Start; at < run.End; at++ {
			if !run.IsLeftToRight() {
				levels[at] = rightToLeft
			} else if base == rightToLeft {
				levels[at] = nested
			}
		}
		if run.IsLeftToRight() && base == leftToRight {
			nestNumbers(text[run.Start:run.End], levels[run.Start:run.End], run.Level > 0)
		}
	}
	return levels
}

// withNamesEnded makes the punctuation of an English sentence count as English,
// so that a date or an amount after a right-to-left name does not join the name.
func withNamesEnded(text []rune) []rune {
	text = slices.Clone(text)
	englishFollows := true
	for i, r := range slices.Backward(text) {
		switch {
		case readsLeftwards(r):
			englishFollows = false
		case classOf(r) == class.L:
			englishFollows = true
		case englishFollows && strings.ContainsRune(",;:.·", r) && i+1 < len(text) && text[i+1] == ' ':
			text[i] = leftToRightMark
		}
	}
	return text
}

// nestNumbers finds the nested characters of a left-to-right run, because
// package bidi reports only the level at which a run starts. They are a number
// that starts it, and any Arabic digits.
func nestNumbers(run []rune, levels []level, startsNested bool) {
	inNumber := startsNested
	for i, r := range run {
		switch classOf(r) {
		case class.AN:
			inNumber = true
		case class.EN, class.ET:
		case class.CS, class.ES:
			inNumber = inNumber && i+1 < len(run) && unicode.IsDigit(run[i+1])
		default:
			inNumber = false
		}
		if inNumber {
			levels[i] = nested
		}
	}
}

// reorder puts a line in the order in which it is seen, by rule L2.
func reorder(line []Placed) {
	for _, least := range []level{nested, rightToLeft} {
		for start := 0; start < len(line); start++ {
			end := start
			for end < len(line) && line[end].level >= least {
				end++
			}
			slices.Reverse(line[start:end])
			start = end
		}
	}
}
