package text

import (
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
)

const (
	western     = "windows-1252"
	sampleBytes = 16 << 10
)

// guessCodePage names the encoding of data that is not valid UTF-8.
//
// Statistical detectors are trained on prose and stray on tables, where one
// "é" may be all the evidence. So the western code page stands unless another
// gives fewer oddities, and the detector only breaks ties.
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

// wordsBeyondASCII drops the codes, numbers and repeats that would drown the evidence.
func wordsBeyondASCII(data []byte) []byte {
	var sample []byte
	seen := map[string]bool{}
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
		if field := data[from:min(to, from+sampleBytes)]; !seen[string(field)] && !isCurrency(field) {
			seen[string(field)] = true
			sample = append(append(sample, field...), ' ')
		}
		data = data[to:]
	}
	return sample
}

// isCurrency recognises a field such as "£" or "U.K.£". P6 lists those in the
// western code page, whatever the rest of the file is in.
func isCurrency(field []byte) bool {
	last := len(field) - 1
	return asciiPrefix(field) == last && strings.IndexByte("\x80\xa3\xa4\xa5", field[last]) >= 0 && (last == 0 || field[last-1] < 'A')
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
		"ISO-8859-9": "windows-1254", "ISO-8859-8": "windows-1255", "ISO-8859-8-I": "windows-1255", "GB-18030": "gb18030",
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
	return append(names,
		"windows-1250", "windows-1251", "windows-1254", "windows-1257", "windows-1253", "windows-1256", "windows-1255",
		"gb18030", "shift_jis", "euc-kr", "big5", "windows-874", "macintosh")
}
