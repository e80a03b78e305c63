package ifcwrite

import (
	"crypto/sha256"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/format/step"
)

// The kinds of value in ISO 10303-21 that Go has no type for.
type (
	ref     int    // the number of another record; zero is unset
	enum    string // written between dots
	literal string // written as it is
	typed   struct {
		class string
		value any
	}
)

const derived literal = "*"

// add writes one record and returns its number.
func (f *File) add(class string, values ...any) ref {
	return f.write(encode(class, values))
}

// share is add for records with no identity, such as points: equal ones are written once.
func (f *File) share(class string, values ...any) ref {
	text := encode(class, values)
	if f.shared[text] == 0 {
		f.shared[text] = f.write(text)
	}
	return f.shared[text]
}

func (f *File) write(record string) ref {
	f.count++
	fmt.Fprintf(&f.records, "#%d=%s;\n", f.count, record)
	return ref(f.count)
}

func encode(class string, values []any) string {
	return string(appendList([]byte(strings.ToUpper(class)), values))
}

func appendList[T any](out []byte, values []T) []byte {
	out = append(out, '(')
	for i, value := range values {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendValue(out, value)
	}
	return append(out, ')')
}

func appendValue(out []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return append(out, '$')
	case ref:
		if v == 0 {
			return append(out, '$')
		}
		return strconv.AppendInt(append(out, '#'), int64(v), 10)
	case string:
		return append(out, step.Quote(v)...)
	case enum:
		return append(out, "."+v+"."...)
	case literal:
		return append(out, v...)
	case bool:
		if v {
			return append(out, ".T."...)
		}
		return append(out, ".F."...)
	case int:
		return strconv.AppendInt(out, int64(v), 10)
	case float64:
		return appendReal(out, v)
	case typed:
		return append(out, encode(v.class, []any{v.value})...)
	case []ref:
		return appendList(out, v)
	case []any:
		return appendList(out, v)
	default:
		panic(fmt.Sprintf("ifcwrite: no encoding for %T", value))
	}
}

// appendReal keeps nine decimals, and always the point that marks a real.
func appendReal(out []byte, value float64) []byte {
	if math.Abs(value) < 5e-10 {
		value = 0
	}
	return append(out, strings.TrimRight(strconv.FormatFloat(value, 'f', 9, 64), "0")...)
}

// optional leaves empty text unset.
func optional(text string) any {
	if text == "" {
		return nil
	}
	return text
}

// GUID returns the GlobalId that the given words always stand for.
func GUID(words ...string) string {
	const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$"
	sum := sha256.Sum256([]byte(strings.Join(words, "\x00")))
	// 128 bits make one digit of two bits and 21 of six.
	id := []byte{digits[sum[0]%4]}
	for _, b := range sum[1:22] {
		id = append(id, digits[b%64])
	}
	return string(id)
}

// guid derives an id from what a thing is called rather than from its place in
// the file, so that it survives a revision that adds other things.
func (f *File) guid(words ...string) string {
	key := strings.Join(words, "\x00")
	f.keys[key]++
	return GUID(f.header.Project, f.header.Name, key, strconv.Itoa(f.keys[key]))
}
