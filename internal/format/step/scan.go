package step

import (
	"bytes"
	"encoding/binary"
	"math"
	"strings"
)

// maxTypes is several times the number of types in any schema.
const maxTypes = 4000

// A scanner finds the records that start between at and stop.
type scanner struct {
	data     []byte
	at, stop int
	room     int

	records   []record
	highestID uint32
	ended     bool // the end of the last data section was seen
	err       error

	types  []string
	kinds  map[string]uint16
	recent [512]spelling

	// The next quote and slash are remembered because most records have
	// neither, and then finding the semicolon is all the work.
	quote, slash int
}

type spelling struct {
	name []byte
	kind uint16
}

func (s *scanner) run() {
	for s.err == nil {
		if s.at = skipSpace(s.data, s.at); s.at >= s.stop {
			return
		}
		if s.data[s.at] == '#' {
			s.ended = false
			s.err = s.record()
			continue
		}
		word, after := keyword(s.data, s.at)
		switch {
		case word == "END-ISO-10303-21":
			s.ended = true
			return
		case word == "ENDSEC" || word == "DATA":
			s.ended = word == "ENDSEC"
			s.at = statementEnd(s.data, after) + 1
		case s.ended:
			return
		case s.data[s.at] == ';':
			s.at++
		default:
			s.err = s.fault("a record should start here, with # and its number")
		}
	}
}

// fault blames the present record, unless the file simply stops in it.
func (s *scanner) fault(reason string) error {
	if bytes.IndexByte(s.data[s.at:], ';') < 0 {
		reason = cutOff
	}
	return errorAt(s.data, s.at, "%s", reason)
}

func (s *scanner) record() error {
	data := s.data
	id, at := digits(data, s.at+1)
	if at == s.at+1 || at-s.at > 11 || id > math.MaxUint32 {
		return s.fault("the record's number is missing or too large")
	}
	if at = skipSpace(data, at); at == len(data) || data[at] != '=' {
		return s.fault("= should follow the record's number")
	}
	at = skipSpace(data, at+1)
	length := bytes.IndexByte(data[at:], '(')
	if length < 0 {
		return s.fault("the record has no attributes in brackets")
	}
	kind, err := s.kindOf(data[at : at+length])
	if err != nil {
		return err
	}
	args := at + length
	end := s.recordEnd(args)
	if end == len(data) {
		return errorAt(data, s.at, cutOff)
	}
	if data[end] != ';' {
		return s.fault("the record does not end with ); before the next one starts")
	}
	if len(s.records) == s.room {
		return errorAt(data, s.at, "the file has more than %d records, which is the limit; split the model", s.room)
	}
	s.records = append(s.records, record{id: uint32(id), args: uint32(args), kind: kind})
	s.highestID = max(s.highestID, uint32(id))
	s.at = end + 1
	return nil
}

// recordEnd returns the offset of the record's semicolon, or that of an equals
// sign which shows that the semicolon is missing.
func (s *scanner) recordEnd(at int) int {
	data, end := s.data, -1
	for {
		if end < at {
			end = find(data, at, ';')
		}
		if s.quote < at {
			s.quote = find(data, at, '\'')
		}
		if s.slash < at {
			s.slash = find(data, at, '/')
		}
		next := min(end, s.quote, s.slash)
		if stray := bytes.IndexByte(data[at:next], '='); stray >= 0 {
			return at + stray
		}
		switch next {
		case end:
			return end
		case s.quote:
			at = textEnd(data, next)
		default:
			at = max(skipSpace(data, next), next+1)
		}
	}
}

// kindOf numbers a type's name, nearly always from a small cache of spellings.
func (s *scanner) kindOf(name []byte) (uint16, error) {
	hash := uint64(len(name))
	if len(name) >= 8 {
		hash += binary.LittleEndian.Uint64(name) + 31*binary.LittleEndian.Uint64(name[len(name)-8:])
	}
	cached := &s.recent[hash*0x9e3779b97f4a7c15>>55]
	if cached.name != nil && bytes.Equal(cached.name, name) {
		return cached.kind, nil
	}
	word, after := keyword(name, 0)
	if skipSpace(name, after) != len(name) {
		return 0, s.fault("the record's type should be followed by its attributes in brackets")
	}
	kind, known := s.kinds[word]
	if !known {
		if len(s.types) == maxTypes {
			return 0, s.fault("the file has more types of record than any schema")
		}
		if s.kinds == nil {
			s.kinds = map[string]uint16{}
		}
		kind = uint16(len(s.types))
		s.kinds[word] = kind
		s.types = append(s.types, word)
	}
	*cached = spelling{name, kind}
	return kind, nil
}

// find returns the offset of the next c, or len(data).
func find(data []byte, from int, c byte) int {
	if found := bytes.IndexByte(data[from:], c); found >= 0 {
		return from + found
	}
	return len(data)
}

// skipSpace steps over blanks, line breaks and comments.
func skipSpace(data []byte, at int) int {
	if at < len(data) && data[at] > ' ' && data[at] != '/' {
		return at
	}
	return skipBlanks(data, at)
}

func skipBlanks(data []byte, at int) int {
	for at < len(data) {
		switch c := data[at]; {
		case c <= ' ':
			at++
		case c == '/' && at+1 < len(data) && data[at+1] == '*':
			length := bytes.Index(data[at+2:], []byte("*/"))
			if length < 0 {
				return len(data)
			}
			at += length + 4
		default:
			return at
		}
	}
	return len(data)
}

func isWordByte(c byte) bool {
	return c|0x20-'a' < 26 || c-'0' < 10 || c == '_' || c == '-'
}

// keyword returns the word at an offset in upper case, and where it ends.
func keyword(data []byte, at int) (string, int) {
	end := at
	for end < len(data) && isWordByte(data[end]) {
		end++
	}
	return strings.ToUpper(string(data[at:end])), end
}

func digits(data []byte, at int) (uint64, int) {
	var number uint64
	for ; at < len(data) && data[at]-'0' < 10; at++ {
		number = number*10 + uint64(data[at]-'0')
	}
	return number, at
}

// statementEnd returns the offset of the next semicolon outside texts and comments.
func statementEnd(data []byte, at int) int {
	for at = skipSpace(data, at); at < len(data) && data[at] != ';'; {
		if data[at] == '\'' {
			at = skipSpace(data, textEnd(data, at))
		} else {
			at = skipSpace(data, at+1)
		}
	}
	return at
}

// textEnd returns the offset after the text that opens at the given quote.
// Some exporters forget to double an apostrophe, so a quote closes the text
// only where the attribute can end.
func textEnd(data []byte, open int) int {
	for at := open + 1; ; {
		if at = find(data, at, '\'') + 1; at >= len(data) {
			return len(data)
		}
		if data[at] == '\'' {
			// \S\' is a section sign, and its apostrophe may be left single.
			if bytes.HasSuffix(data[open:at], []byte(`\S\'`)) && endsValue(data, at+1) {
				return at + 1
			}
			at++
		} else if endsValue(data, at) {
			return at
		}
	}
}

func endsValue(data []byte, at int) bool {
	at = skipSpace(data, at)
	return at == len(data) || data[at] == ',' || data[at] == ')'
}
