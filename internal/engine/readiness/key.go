package readiness

import (
	"strings"
	"unicode"
)

// Key is the form in which ids and names are compared: "wp 101", "WP_101" and
// "WP-101" have one key. A break between digits and a minus sign are kept, since
// A1-01 is not A10-1 and Level -1 is not Level 1.
func Key(s string) string {
	var key strings.Builder
	key.Grow(len(s))
	var last, before rune = 0, ' '
	broken, minus := false, false
	for _, r := range s {
		if r == '-' || r == '_' || r == '.' || unicode.IsSpace(r) {
			broken, minus, before = true, r == '-' && before == ' ', r
			continue
		}
		if unicode.IsDigit(r) && (minus || broken && unicode.IsDigit(last)) {
			key.WriteByte('-')
		}
		key.WriteRune(unicode.ToUpper(r))
		last, before, broken, minus = r, r, false, false
	}
	return key.String()
}

// SameRevision compares two labels. "Rev B" is B, and "01" is the 1 that a
// spreadsheet made of it.
func SameRevision(a, b string) bool {
	return a == b || RevisionKey(a) == RevisionKey(b)
}

// RevisionKey is the form in which revisions are compared.
func RevisionKey(label string) string {
	key := Key(strings.TrimSuffix(label, ".0"))
	for _, prefix := range []string{"REVISION", "REV"} {
		if rest, ok := strings.CutPrefix(key, prefix); ok && rest != "" {
			key = rest
			break
		}
	}
	for len(key) > 1 && key[0] == '0' && unicode.IsDigit(rune(key[1])) {
		key = key[1:]
	}
	return key
}
