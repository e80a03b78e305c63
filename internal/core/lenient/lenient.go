// Package lenient reads the arguments that agents really send. What has one
// reading is corrected, and the correction reported; what has two is a fault
// that gives both. Money is never guessed at.
//
// It follows the Go type that the arguments are meant for, and these tags:
//
//	alias:"couch_id,piece"   other names for the argument
//	unit:"m"                 a length in m, cm or mm: "6 ft" is converted
//	enum:"sofa,bed"          matched in any letter case
//	synonyms:"couch=sofa"    other words for an enum's values
//	default:"20"             used when the argument is left out
package lenient

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/shopspring/decimal"
)

// A Reading is what was made of a call's arguments.
type Reading struct {
	Arguments   map[string]any
	Corrections []string
	Faults      []string
}

// Read makes the most of raw as arguments for the struct type.
func Read(raw []byte, target reflect.Type) Reading {
	var r Reading
	if len(bytes.TrimSpace(raw)) == 0 {
		raw = []byte("{}")
	}
	value, err := parseJSON(raw)
	if err != nil {
		r.fault("arguments", "they are not JSON (%v)", err)
		return r
	}
	if value == nil {
		value = map[string]any{}
	}
	var isObject bool
	if r.Arguments, isObject = r.read("", r.unwrap(value, target), target, "").(map[string]any); !isObject {
		r.fault("arguments", "send one JSON object")
	}
	return r
}

func parseJSON(raw []byte) (any, error) {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("text follows the value")
	}
	return value, nil
}

// unwrap takes the arguments out of a wrapper such as {"arguments": {…}}.
func (r *Reading) unwrap(value any, target reflect.Type) any {
	object, ok := value.(map[string]any)
	if !ok || len(object) != 1 {
		return value
	}
	for _, wrapper := range []string{"arguments", "args", "input", "params", "parameters"} {
		if inner, wrapped := object[wrapper]; wrapped && fieldFor(fieldsOf(target), wrapper) == nil {
			r.corrected("arguments", "taken out of %q", wrapper)
			return inner
		}
	}
	return value
}

var (
	decimalType     = reflect.TypeFor[decimal.Decimal]()
	jsonUnmarshaler = reflect.TypeFor[json.Unmarshaler]()
	textUnmarshaler = reflect.TypeFor[encoding.TextUnmarshaler]()
)

// read returns value as the target wants it, or as it came if it cannot be
// helped, in which case validation will say what is wrong with it.
func (r *Reading) read(path string, value any, target reflect.Type, tag reflect.StructTag) any {
	for target.Kind() == reflect.Pointer {
		target = target.Elem()
	}
	switch pointer := reflect.PointerTo(target); {
	case target == decimalType:
		return r.money(path, value)
	case pointer.Implements(jsonUnmarshaler), pointer.Implements(textUnmarshaler):
		return value
	}
	switch target.Kind() {
	case reflect.Struct:
		return r.object(path, r.unquote(path, value, "{"), target, tag)
	case reflect.Map:
		return r.dictionary(path, r.unquote(path, value, "{"), target, tag)
	case reflect.Slice, reflect.Array:
		return r.list(path, r.unquote(path, value, "["), target, tag)
	case reflect.String:
		return r.text(path, value, tag)
	case reflect.Bool:
		return r.truth(path, value)
	case reflect.Float32, reflect.Float64:
		return r.number(path, value, false, tag)
	case reflect.Interface:
		return value
	default:
		return r.number(path, value, true, tag)
	}
}

// unquote reads an object or a list that was sent as a string of JSON.
func (r *Reading) unquote(path string, value any, opener string) any {
	text, ok := value.(string)
	if !ok || !strings.HasPrefix(strings.TrimSpace(text), opener) {
		return value
	}
	parsed, err := parseJSON([]byte(text))
	if err != nil {
		return value
	}
	r.corrected(path, "read the JSON inside the string")
	return parsed
}

const maxRemarks = 12

func (r *Reading) corrected(path, format string, args ...any) {
	if len(r.Corrections) < maxRemarks {
		r.Corrections = append(r.Corrections, remark(path, format, args))
	}
}

func (r *Reading) fault(path, format string, args ...any) {
	if len(r.Faults) < maxRemarks {
		r.Faults = append(r.Faults, remark(path, format, args))
	}
}

func remark(path, format string, args []any) string {
	const longest = 600
	if path == "" {
		path = "arguments"
	}
	text := []rune(path + ": " + fmt.Sprintf(format, args...))
	return string(text[:min(len(text), longest)])
}
