package lenient

import (
	"strings"
	"unicode"
)

// Fold drops letter case and punctuation, so that spellings of a name compare equal.
func Fold(name string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return unicode.ToLower(c)
		}
		return -1
	}, name)
}

// Matches reports whether each word of a search is in one of the fields, in any letter case.
func Matches(search string, fields ...string) bool {
	if search == "" {
		return true
	}
	text := strings.ToLower(strings.Join(fields, " "))
	for word := range strings.FieldsSeq(strings.ToLower(search)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}
