package decision

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/holdpoint/holdpoint/internal/format/table"
)

// wordsIn returns a text's distinct words, without case, accents, plurals or filler.
func wordsIn(text string) []string {
	const filler = " a an and are at be by for from ha in i it now of on or the thi to wa with "
	var words []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if word = strings.TrimSuffix(table.Fold(word), "s"); word != "" && !strings.Contains(filler, " "+word+" ") {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// overlap is the cosine of two sorted sets of words: 1 if they are the same, 0 if they share none.
func overlap(a, b []string) float64 {
	shared := 0.0
	for _, word := range a {
		if _, found := slices.BinarySearch(b, word); found {
			shared++
		}
	}
	return shared / math.Sqrt(float64(max(1, len(a)*len(b))))
}
