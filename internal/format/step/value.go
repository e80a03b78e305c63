package step

import (
	"iter"
	"math"
	"strings"
)

// A Value is an attribute, or an item of a list, not yet decoded. Asking it
// for a kind that it does not hold gives that kind's zero.
type Value struct {
	file *File
	at   uint32 // 0 if there is no such value
}

func (v Value) first() byte {
	if v.at == 0 {
		return '$'
	}
	return v.file.data[v.at]
}

// Given reports whether v is there, and is neither $ nor *.
func (v Value) Given() bool { return v.first() != '$' && v.first() != '*' }

// IsList reports whether v is a list in brackets.
func (v Value) IsList() bool { return v.first() == '(' }

// IsText reports whether v is a text in quotes.
func (v Value) IsText() bool { return v.first() == '\'' }

// IsNumber reports whether v is a bare number.
func (v Value) IsNumber() bool {
	c := v.first()
	return c-'0' < 10 || c == '-' || c == '+' || c == '.' && v.file.data[v.at+1]-'0' < 10
}

// Ref returns the id that v refers to, if v is a reference.
func (v Value) Ref() (uint32, bool) {
	if v.first() != '#' {
		return 0, false
	}
	id, _ := digits(v.file.data, int(v.at)+1)
	return uint32(id), id <= math.MaxUint32
}

// Entity returns the record that v refers to, or the zero Entity.
func (v Value) Entity() Entity {
	if id, ok := v.Ref(); ok {
		return v.file.Entity(id)
	}
	return Entity{}
}

// Typed splits a value such as IFCLABEL('Wall') into its type and its content.
// Any other value comes back whole, with no type.
func (v Value) Typed() (string, Value) {
	if v.first()|0x20-'a' >= 26 {
		return "", v
	}
	name, after := keyword(v.file.data, int(v.at))
	return name, v.file.valueAt(after).Item(0)
}

// Float returns a number, bare or typed.
func (v Value) Float() float64 {
	if !v.IsNumber() {
		if _, v = v.Typed(); !v.IsNumber() {
			return 0
		}
	}
	number, _ := scanNumber(v.file.data, int(v.at))
	return number
}

// Int returns a whole number.
func (v Value) Int() int { return int(max(min(v.Float(), math.MaxInt32), math.MinInt32)) }

// Enum returns the word of a value such as .MILLI. in upper case.
func (v Value) Enum() string {
	if v.first() != '.' || v.IsNumber() {
		return ""
	}
	word, _ := keyword(v.file.data, int(v.at)+1)
	return word
}

// IsFalse reports whether v is .F., so an absent flag counts as true.
func (v Value) IsFalse() bool { return v.first() == '.' && v.file.data[v.at+1]|0x20 == 'f' }

// Text returns a text, bare or typed, with its escapes decoded.
func (v Value) Text() string {
	if _, v = v.Typed(); !v.IsText() {
		return ""
	}
	raw := v.file.data[v.at+1 : textEnd(v.file.data, int(v.at))]
	return strings.TrimSuffix(decode(raw), "'")
}

// Item returns a list's item at a position, counted from 0.
func (v Value) Item(position int) Value {
	if !v.IsList() {
		return Value{}
	}
	item := v.file.valueAt(int(v.at) + 1)
	for ; position > 0 && item.at != 0; position-- {
		item = item.Next()
	}
	return item
}

// Next returns the value that follows v in its list.
func (v Value) Next() Value {
	if v.at == 0 {
		return v
	}
	return v.file.valueAfter(int(v.at))
}

// Items yields a list's items.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for item := v.Item(0); item.at != 0 && yield(item); {
			item = item.Next()
		}
	}
}

// AppendFloats appends a list's items as numbers. It returns false if v is no
// list, or holds something else.
func (v Value) AppendFloats(numbers []float64) ([]float64, bool) {
	for item := v.Item(0); item.at != 0; {
		if !item.IsNumber() {
			return numbers, false
		}
		number, end := scanNumber(v.file.data, int(item.at))
		if !endsValue(v.file.data, end) {
			return numbers, false // such as 1.#INF
		}
		numbers = append(numbers, number)
		item = v.file.valueAfter(end)
	}
	return numbers, v.IsList()
}

// AppendRefs appends the ids in a list of references. It returns false if v is
// no list, or holds something else.
func (v Value) AppendRefs(ids []uint32) ([]uint32, bool) {
	for item := v.Item(0); item.at != 0; {
		id, end := digits(v.file.data, int(item.at)+1)
		if item.first() != '#' || id > math.MaxUint32 {
			return ids, false
		}
		ids = append(ids, uint32(id))
		item = v.file.valueAfter(end)
	}
	return ids, v.IsList()
}

// valueAt returns the value that starts at or after an offset. It is never
// the file's last byte, so the byte after its first can always be read.
func (f *File) valueAt(at int) Value {
	at = skipSpace(f.data, at)
	if at+1 >= len(f.data) || f.data[at] == ')' || f.data[at] == ';' {
		return Value{}
	}
	return Value{f, uint32(at)}
}

var punctuation = [256]bool{',': true, '(': true, ')': true, '\'': true, '/': true, ';': true}

// valueAfter returns the value after the next comma of the present list.
func (f *File) valueAfter(at int) Value {
	data, depth := f.data, 0
	for ; at < len(data); at++ {
		if !punctuation[data[at]] {
			continue
		}
		switch data[at] {
		case ',':
			if depth == 0 {
				return f.valueAt(at + 1)
			}
		case '(':
			depth++
		case ')':
			depth--
			if depth < 0 {
				return Value{}
			}
		case '\'':
			at = textEnd(data, at) - 1
		case '/':
			at = max(skipSpace(data, at)-1, at)
		default:
			return Value{}
		}
	}
	return Value{}
}

var powersOfTen = [...]float64{
	1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11,
	1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
}

// scanNumber reads a number and returns where it ends. The result is exact up
// to 15 digits and within two units of the last binary place beyond that,
// which buys several times the speed of strconv.
func scanNumber(data []byte, at int) (float64, int) {
	const full = 1e18
	negative := data[at] == '-'
	if negative || data[at] == '+' {
		at++
	}
	var mantissa uint64
	exponent := 0
	for ; at < len(data) && data[at]-'0' < 10; at++ {
		if mantissa < full {
			mantissa = mantissa*10 + uint64(data[at]-'0')
		} else {
			exponent++
		}
	}
	if at < len(data) && data[at] == '.' {
		for at++; at < len(data) && data[at]-'0' < 10; at++ {
			if mantissa < full {
				mantissa = mantissa*10 + uint64(data[at]-'0')
				exponent--
			}
		}
	}
	if at+1 < len(data) && data[at]|0x20 == 'e' {
		var written int
		written, at = scanExponent(data, at+1)
		exponent += written
	}
	number := float64(mantissa)
	switch {
	case exponent == 0 || mantissa == 0:
	case exponent < 0 && -exponent < len(powersOfTen):
		number /= powersOfTen[-exponent]
	default:
		number *= math.Pow10(exponent)
	}
	if negative {
		return -number, at
	}
	return number, at
}

func scanExponent(data []byte, at int) (int, int) {
	sign := 1
	if data[at] == '-' {
		sign = -1
	}
	if data[at] == '-' || data[at] == '+' {
		at++
	}
	size, end := digits(data, at)
	return sign * int(min(size, 9999)), end
}
