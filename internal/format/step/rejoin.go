package step

// The standard lets a line end anywhere, and a few programs wrap at a fixed
// width, in the middle of a number or a name. Such a file is mended once, so
// that no other file pays for the possibility.

// wrapSample is far more lines than it takes a wrapped file to split a word.
const wrapSample = 32 << 10

// rejoined returns data, or a copy if it has words split across lines. Each such
// line break moves to the next comma or semicolon, so lines keep their numbers.
func rejoined(data []byte, start int) []byte {
	sample := data[:min(len(data), start+wrapSample)]
	at := start
	for at < len(sample) && splitAt(sample, at) == 0 {
		at++
	}
	if at == len(sample) {
		return data
	}
	out := append(make([]byte, 0, len(data)), data[:at]...)
	for owed := 0; at < len(data); at++ {
		if length := splitAt(data, at); length > 0 {
			at, owed = at+length-1, owed+1
			continue
		}
		out = append(out, data[at])
		for ; owed > 0 && (data[at] == ',' || data[at] == ';'); owed-- {
			out = append(out, '\n')
		}
	}
	return out
}

// splitAt returns the length of the line break at an offset if it parts a word,
// a number or a doubled apostrophe, and otherwise 0.
func splitAt(data []byte, at int) int {
	if data[at] != '\n' && data[at] != '\r' {
		return 0
	}
	end := at + 1
	if data[at] == '\r' && end < len(data) && data[end] == '\n' {
		end++
	}
	inWord := func(c byte) bool { return isWordByte(c) || c == '.' || c == '#' || c == '+' || c == '\'' }
	if end < len(data) && inWord(data[at-1]) && inWord(data[end]) {
		return end - at
	}
	return 0
}
