package extract

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// percentage matches a percent sign or word, with the figure before it if there is one.
	percentage = regexp.MustCompile(`(?i)([-–]?\d+(?:[.,]\d+)*)?\s*(?:%|per ?cent)`)
	// unfinished matches a question, an intention, and a count such as "3 of 5".
	unfinished = regexp.MustCompile(`(?i)\?|\bto complete\b|\d (out )?of (the )?\d`)

	finishedWords = []string{"complete", "completed", "finished", "done"}
	hedges        = []string{
		"not", "no", "never", "cannot", "almost", "nearly", "half", "partly", "partially", "mostly",
		"will", "should", "expect", "expected", "until", "once", "when", "if", "except", "but", "be", "tomorrow",
	}
)

// percentsIn lists the figures that a sentence gives for progress. One that
// mentions no percentage and plainly says that the work is finished gives 100.
func percentsIn(sentence string) []int {
	mentions := percentage.FindAllStringSubmatch(sentence, -1)
	if mentions == nil && saysFinished(sentence) {
		return []int{100}
	}
	var percents []int
	for _, mention := range mentions {
		// The end of a range, as in "80-90%", reads as negative and is dropped.
		figure, err := strconv.ParseFloat(strings.ReplaceAll(mention[1], ",", "."), 64)
		if err == nil && figure >= 0 && figure <= 100 {
			percents = append(percents, int(figure))
		}
	}
	return percents
}

func saysFinished(sentence string) bool {
	finished := false
	for _, word := range words(sentence) {
		if slices.Contains(hedges, word) || strings.HasSuffix(word, "n't") {
			return false
		}
		finished = finished || slices.Contains(finishedWords, word)
	}
	return finished && !unfinished.MatchString(sentence)
}
