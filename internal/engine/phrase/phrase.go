// Package phrase puts counts, lists and codes into the words of a sentence, so
// that every message and paper spells them alike.
package phrase

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count writes a number, to two decimals at most, with a noun whose plural ends
// in s: "1 day", "2.5 days".
func Count[N int | float64](n N, noun string) string {
	rounded := math.Round(float64(n)*100) / 100
	if rounded == 0 {
		rounded = 0 // not "-0"
	}
	if math.Abs(rounded) != 1 {
		noun += "s"
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64) + " " + noun
}

// List joins names as in a sentence: "A, B and C".
func List(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

// First joins the first few names and counts the rest: "A, B and 7 more".
func First(most int, names []string, separator string) string {
	if len(names) <= most {
		return strings.Join(names, separator)
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], separator), len(names)-most)
}

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// Clip shortens text to at most that many characters, of which the last is then
// an ellipsis.
func Clip(text string, most int) string {
	count, end := 0, 0
	for i := range text {
		if count == most {
			return strings.TrimRightFunc(text[:end], unicode.IsSpace) + "…"
		}
		count, end = count+1, i
	}
	return text
}

// Line is Clip for text that may run over several lines.
func Line(text string, most int) string {
	return Clip(strings.Join(strings.Fields(text), " "), most)
}

// Code spells a code for people: "in_progress" is "in progress".
func Code[S ~string](code S) string { return strings.ReplaceAll(string(code), "_", " ") }

// Capital starts text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if first == utf8.RuneError {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Stop ends text with a full stop, unless it ends a sentence already, as another
// system's error or a name such as "Acme Inc." may.
func Stop(text string) string {
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	if last, _ := utf8.DecodeLastRuneInString(text); text == "" || strings.ContainsRune(".?!…", last) {
		return text
	}
	return text + "."
}
