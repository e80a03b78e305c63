package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding/htmlindex"
)

const (
	western     = "windows-1252"
	sampleBytes = 16 << 10
)

// guessCodePage names the encoding of data that is not valid UTF-8.
//
// Statistical detectors are trained on prose and stray on tables, where one
// "é" may be all the evidence. So the western code page stands unless reading
// the file that way gives words that no western language has.
func guessCodePage(data []byte) string {
	sample := wordsBeyondASCII(data)
	if mostlyUTF8(sample) {
		return "utf-8"
	}
	best, fewest := western, oddities(sample, western)
	if fewest == 0 {
		return western
	}
	for _, name := range candidates(sample) {
		if count := oddities(sample, name); count < fewest {
			best, fewest = name, count
		}
	}
	return best
}

// wordsBeyondASCII drops the codes and numbers that would drown the evidence.
func wordsBeyondASCII(data []byte) []byte {
	var sample []byte
	isBreak := func(b byte) bool { return b < ' ' || b == ',' || b == ';' || b == '"' }
	for len(sample) < sampleBytes {
		from := asciiPrefix(data)
		if from == len(data) {
			break
		}
		to := from
		for from > 0 && !isBreak(data[from-1]) {
			from--
		}
		for to < len(data) && !isBreak(data[to]) {
			to++
		}
		sample, data = append(append(sample, data[from:min(to, from+sampleBytes)]...), ' '), data[to:]
	}
	return sample
}

// mostlyUTF8 recognises a UTF-8 file with a few damaged bytes.
func mostlyUTF8(sample []byte) bool {
	good, bad := 0, 0
	for _, r := range string(sample) {
		switch {
		case r == utf8.RuneError:
			bad++
		case r >= utf8.RuneSelf:
			good++
		}
	}
	return good > 4*bad
}

// candidates lists code pages, the detector's favourites first.
func candidates(sample []byte) []string {
	windowsTwin := map[string]string{
		"ISO-8859-2": "windows-1250", "ISO-8859-7": "windows-1253",
		"ISO-8859-8": "windows-1255", "ISO-8859-8-I": "windows-1255", "GB-18030": "gb18030",
	}
	var names []string
	results, _ := chardet.NewTextDetector().DetectAll(sample) // none is an answer too
	for _, result := range results {
		if result.Confidence <= 10 || strings.HasPrefix(result.Charset, "UTF") {
			continue
		}
		if twin, ok := windowsTwin[result.Charset]; ok {
			names = append(names, twin)
		}
		names = append(names, result.Charset)
	}
	return append(names, "windows-1250", "windows-1251", "gb18030", "shift_jis", "windows-1256", "macintosh")
}

// oddities counts what real text lacks, when sample is read in an encoding.
func oddities(sample []byte, name string) int {
	charset, err := htmlindex.Get(name)
	if err != nil {
		return len(sample)
	}
	decoded, err := charset.NewDecoder().Bytes(sample)
	if err != nil || len(decoded) < len(sample)/2 {
		return len(sample)
	}
	runes := []rune("  " + string(decoded) + " ")
	count := 0
	for i := 2; i < len(runes)-1; i++ {
		if runes[i] >= utf8.RuneSelf && isOdd(runes[i-2], runes[i-1], runes[i], runes[i+1]) {
			count++
		}
	}
	return count
}

func isOdd(earlier, before, r, after rune) bool {
	accented := func(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Latin, r) }
	switch {
	case r == utf8.RuneError, unicode.IsControl(r), unicode.Is(unicode.Co, r):
		return true
	case r >= 0xFF61 && r <= 0xFF9F: // half-width katakana: what other code pages become in Shift JIS
		return true
	case !unicode.IsLetter(r):
		return unicode.IsLetter(after) && unicode.IsLetter(before) && !strings.ContainsRune("’´–—…·×\u00a0\u00ad、。，：（）・،", r)
	case accented(r):
		return accented(before) && accented(earlier) || unicode.IsUpper(r) && unicode.IsLower(before)
	default:
		cased := unicode.IsUpper(r) || unicode.IsLower(r)
		return cased && (unicode.Is(unicode.Latin, before) || unicode.IsUpper(r) && unicode.IsLower(before))
	}
}
