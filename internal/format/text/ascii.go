package text

import (
	"encoding/binary"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// asciiPrefix returns how many bytes at the start of data are ASCII. Most of a
// large export is, so it looks at eight at a time.
func asciiPrefix(data []byte) int {
	const highBits = 0x8080808080808080
	n := 0
	for n+8 <= len(data) && binary.LittleEndian.Uint64(data[n:])&highBits == 0 {
		n += 8
	}
	for n < len(data) && data[n] < utf8.RuneSelf {
		n++
	}
	return n
}

// IsASCII reports whether s reads the same in every code page.
func IsASCII(s string) bool { return asciiPrefix([]byte(s)) == len(s) }

// decodeSingleBytes reads a code page that extends ASCII, copying the runs of ASCII whole.
func decodeSingleBytes(data []byte, page *charmap.Charmap) string {
	var out strings.Builder
	out.Grow(len(data) + len(data)/32)
	for len(data) > 0 {
		n := asciiPrefix(data)
		out.Write(data[:n])
		if n < len(data) {
			out.WriteRune(page.DecodeByte(data[n]))
			n++
		}
		data = data[n:]
	}
	return out.String()
}
