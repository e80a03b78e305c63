// Package text turns the bytes of a user's file into UTF-8. It trusts a
// byte-order mark, then the shape of UTF-16, then valid UTF-8, and only then
// guesses a code page. A guess is reported as one, so that it can be shown and
// overridden.
package text

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
)

// Decoded is a file's text and how it was read.
type Decoded struct {
	Text     string // valid UTF-8, without a byte-order mark
	Encoding string // a name that DecodeAs takes, such as "windows-1252"
	Guessed  bool   // the file did not settle its encoding
}

const byteOrderMark = "\uFEFF"

// Decode reads data in the encoding that it most likely has. It never fails:
// a byte with no meaning in that encoding becomes U+FFFD.
func Decode(data []byte) Decoded {
	name, guessed := detect(data)
	decoded, _ := DecodeAs(data, name) // detect returns only known names
	decoded.Guessed = guessed
	return decoded
}

// DecodeAs reads data in the named encoding, under any label of the WHATWG
// Encoding Standard ("latin1", "cp1251", "shift_jis"). An empty name is Decode.
func DecodeAs(data []byte, name string) (Decoded, error) {
	if name == "" {
		return Decode(data), nil
	}
	charset, err := htmlindex.Get(name)
	if err != nil || charset == encoding.Replacement {
		return Decoded{}, fmt.Errorf("%q is not a known encoding; try utf-8, utf-16le or windows-1252", name)
	}
	canonical, _ := htmlindex.Name(charset)
	if page, ok := charset.(*charmap.Charmap); ok {
		return Decoded{Text: decodeSingleBytes(data, page), Encoding: canonical}, nil
	}
	if canonical != "utf-8" || !utf8.Valid(data) {
		if data, err = charset.NewDecoder().Bytes(data); err != nil {
			return Decoded{}, fmt.Errorf("reading the file as %s: %w", canonical, err)
		}
	}
	return Decoded{Text: strings.TrimPrefix(string(data), byteOrderMark), Encoding: canonical}, nil
}

func detect(data []byte) (name string, guessed bool) {
	switch {
	case bytes.HasPrefix(data, []byte(byteOrderMark)):
		return "utf-8", false
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return "utf-16le", false
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return "utf-16be", false
	}
	if name := unmarkedUTF16(data); name != "" {
		return name, false
	}
	if utf8.Valid(data) {
		return "utf-8", false
	}
	return guessCodePage(data), true
}

// unmarkedUTF16 relies on separators, digits and Latin letters having a zero
// high byte, so that zeros gather on one side of each pair.
func unmarkedUTF16(data []byte) string {
	sample := data[:min(len(data), 4096)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	enough := max(2, len(sample)/8)
	switch {
	case zeros[1] >= enough && zeros[0]*10 < zeros[1]:
		return "utf-16le"
	case zeros[0] >= enough && zeros[1]*10 < zeros[0]:
		return "utf-16be"
	}
	return ""
}

// LooksBinary reports whether decoded text is more likely a picture, an archive
// or a program. A stray control character does not make it so.
func LooksBinary(s string) bool {
	sample := s[:min(len(s), 4096)]
	controls := 0
	for _, r := range sample {
		if r < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1a\x1b", r) {
			controls++
		}
	}
	return controls > 2 && controls*50 > len(sample)
}
