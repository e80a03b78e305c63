package project

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/holdpoint/holdpoint/internal/store"
)

// freeID numbers the wanted id until it is one that is not taken.
func freeID(wanted string, taken func(id string) (bool, error)) (string, error) {
	id := wanted
	for n := 2; ; n++ {
		if used, err := taken(id); err != nil || !used {
			return id, err
		}
		id = fmt.Sprintf("%s-%d", wanted, n)
	}
}

// found reads the error of a lookup.
func found(err error) (bool, error) {
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

// spellings covers the Latin letters that are no plain letter with an accent.
var spellings = strings.NewReplacer(
	"ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i", "ħ", "h", "'", "", "’", "")

// slug makes an id that is safe in an address. For a name with no Latin letters
// it starts with the noun, as in project-4.
func slug(name, noun string) string {
	const longest = 40
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9':
			return r
		default:
			return ' '
		}
	}, spellings.Replace(strings.ToLower(norm.NFKD.String(name))))
	if !strings.ContainsFunc(plain, unicode.IsLetter) {
		plain = noun + " " + plain
	}
	id := strings.Join(strings.Fields(plain), "-")
	return strings.TrimRight(id[:min(len(id), longest)], "-")
}
