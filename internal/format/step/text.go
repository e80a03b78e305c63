package step

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Quote writes text as a value of an exchange file, in quotes and in ASCII.
func Quote(text string) string {
	var out strings.Builder
	out.WriteByte('\'')
	for _, r := range text {
		switch {
		case r == '\'' || r == '\\':
			out.WriteRune(r)
			out.WriteRune(r)
		case r >= ' ' && r <= '~':
			out.WriteRune(r)
		case r <= 0xffff:
			fmt.Fprintf(&out, `\X2\%04X\X0\`, r)
		default:
			fmt.Fprintf(&out, `\X4\%08X\X0\`, r)
		}
	}
	out.WriteByte('\'')
	return out.String()
}

// decode returns the letters that raw stands for. Bytes above 127 are UTF-8 if
// they can be, and otherwise Windows-1252. A bad escape stays as it is written.
func decode(raw []byte) string {
	if isPlain(raw) {
		return string(raw)
	}
	// A line break is never part of a text, and may even split an escape.
	raw = bytes.ReplaceAll(bytes.ReplaceAll(raw, []byte("\n"), nil), []byte("\r"), nil)
	isUTF8 := utf8.Valid(raw)
	d := decoder{page: charmap.ISO8859_1}
	for len(raw) > 0 {
		used := 1
		switch c := raw[0]; {
		case c == '\\':
			used = d.escape(raw)
		case c == '\'' && len(raw) > 2 && raw[1] == '\'':
			d.out.WriteByte(c)
			used = 2
		case c < utf8.RuneSelf || isUTF8:
			d.out.WriteByte(c)
		default:
			d.out.WriteRune(charmap.Windows1252.DecodeByte(c))
		}
		raw = raw[used:]
	}
	// No database or spreadsheet accepts a zero byte in a text.
	return strings.ReplaceAll(d.out.String(), "\x00", "")
}

// isPlain ignores raw's last byte, which is the closing quote.
func isPlain(raw []byte) bool {
	for i, c := range raw {
		if c < ' ' || c > '~' || c == '\\' || c == '\'' && i < len(raw)-1 {
			return false
		}
	}
	return true
}

type decoder struct {
	out  strings.Builder
	page *charmap.Charmap // the alphabet of \S\
}

// escape decodes the escape that starts raw, and returns its length.
func (d *decoder) escape(raw []byte) int {
	starts := func(prefix string) bool { return bytes.HasPrefix(raw, []byte(prefix)) }
	switch {
	case starts(`\\`):
		d.out.WriteByte('\\')
		return 2
	case starts(`\S\`) && len(raw) > 4 && raw[3] < utf8.RuneSelf:
		d.out.WriteRune(d.page.DecodeByte(raw[3] | 0x80))
		if starts(`\S\''`) && len(raw) > 5 || starts(`\S\\\`) && len(raw) > 5 && raw[5] != 'S' {
			return 5
		}
		return 4
	case starts(`\P`) && len(raw) > 3 && raw[2]-'A' < 9 && raw[3] == '\\':
		d.page = [...]*charmap.Charmap{
			charmap.ISO8859_1, charmap.ISO8859_2, charmap.ISO8859_3, charmap.ISO8859_4, charmap.ISO8859_5,
			charmap.ISO8859_6, charmap.ISO8859_7, charmap.ISO8859_8, charmap.ISO8859_9,
		}[raw[2]-'A']
		return 4
	case starts(`\X\`) && len(raw) >= 5:
		if code, err := strconv.ParseUint(string(raw[3:5]), 16, 8); err == nil {
			d.out.WriteRune(charmap.Windows1252.DecodeByte(byte(code)))
			return 5
		}
	case starts(`\X2\`) || starts(`\X4\`):
		if used := d.hexRun(raw, 2*int(raw[2]-'0')); used > 0 {
			return used
		}
	}
	d.out.WriteByte('\\')
	return 1
}

// hexRun decodes \X2\…\X0\ or \X4\…\X0\. It returns 0 if the run is malformed.
func (d *decoder) hexRun(raw []byte, width int) int {
	var units []uint16
	at := len(`\X2\`)
	for ; !bytes.HasPrefix(raw[at:], []byte(`\X0\`)); at += width {
		if at+width > len(raw) {
			return 0
		}
		code, err := strconv.ParseUint(string(raw[at:at+width]), 16, 31)
		if err != nil {
			return 0
		}
		if code <= 0xffff {
			units = append(units, uint16(code))
		} else {
			units = utf16.AppendRune(units, rune(code))
		}
	}
	d.out.WriteString(string(utf16.Decode(units)))
	return at + len(`\X0\`)
}
