package lenient

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

type field struct {
	name string
	reflect.StructField
}

// Fields returns a struct's fields as JSON sees them, embedded ones flattened.
// Unlike Go, JSON lets a field be hidden only by another of the same JSON name.
func Fields(t reflect.Type) []reflect.StructField {
	var own []string
	for f := range t.Fields() {
		if !flattened(f) {
			own = append(own, jsonName(f))
		}
	}
	var fields []reflect.StructField
	for f := range t.Fields() {
		switch {
		case flattened(f):
			hidden := func(inner reflect.StructField) bool { return slices.Contains(own, jsonName(inner)) }
			fields = append(fields, slices.DeleteFunc(Fields(f.Type), hidden)...)
		case f.IsExported() && f.Tag.Get("json") != "-":
			fields = append(fields, f)
		}
	}
	return fields
}

func flattened(f reflect.StructField) bool {
	return f.Anonymous && f.Type.Kind() == reflect.Struct && f.Tag.Get("json") == ""
}

func jsonName(f reflect.StructField) string {
	name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	return cmp.Or(name, f.Name)
}

func fieldsOf(t reflect.Type) []field {
	var fields []field
	for _, f := range Fields(t) {
		fields = append(fields, field{jsonName(f), f})
	}
	return fields
}

// fieldFor tries the readings of a key from the surest down.
func fieldFor(fields []field, key string) *field {
	folded := Fold(key)
	for _, means := range []func(field) bool{
		func(f field) bool { return f.name == key },
		func(f field) bool { return Fold(f.name) == folded },
		func(f field) bool {
			return folded != "" && slices.ContainsFunc(strings.Split(f.Tag.Get("alias"), ","), func(alias string) bool {
				return Fold(alias) == folded
			})
		},
		func(f field) bool { return Fold(f.name)+"id" == folded || Fold(f.name) == folded+"id" },
	} {
		if i := slices.IndexFunc(fields, means); i >= 0 {
			return &fields[i]
		}
	}
	return nil
}

func (r *Reading) object(path string, value any, target reflect.Type, outer reflect.StructTag) any {
	given, ok := value.(map[string]any)
	if !ok {
		return value
	}
	fields := fieldsOf(target)
	read := make(map[string]any, len(given))
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if given[key] == nil {
			continue
		}
		f := fieldFor(fields, key)
		if f == nil {
			r.fault(join(path, key), "there is no such argument; %s", offered(fields))
			continue
		}
		at := join(path, f.name)
		if key != f.name {
			r.corrected(at, "sent as %q", key)
		}
		value := r.read(at, given[key], f.Type, inheritUnit(f.Tag, outer))
		if earlier, twice := read[f.name]; twice && !reflect.DeepEqual(earlier, value) {
			r.fault(at, "it was sent twice, as %v and as %v", earlier, value)
		}
		read[f.name] = value
	}
	for _, f := range fields {
		if usual, has := f.Tag.Lookup("default"); has && read[f.name] == nil {
			read[f.name] = new(Reading).read(f.name, usual, f.Type, f.Tag)
		}
	}
	return read
}

func inheritUnit(own, outer reflect.StructTag) reflect.StructTag {
	if unit := outer.Get("unit"); unit != "" {
		return own + reflect.StructTag(fmt.Sprintf(" unit:%q", unit))
	}
	return own
}

func offered(fields []field) string {
	if len(fields) == 0 {
		return "it takes none"
	}
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.name
	}
	return "there are " + strings.Join(names, ", ")
}

func join(path, name string) string {
	if path == "" {
		return name
	}
	return path + "." + name
}

func (r *Reading) dictionary(path string, value any, target reflect.Type, tag reflect.StructTag) any {
	given, ok := value.(map[string]any)
	if !ok {
		return value
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		given[key] = r.read(join(path, key), given[key], target.Elem(), tag)
	}
	return given
}

func (r *Reading) list(path string, value any, target reflect.Type, tag reflect.StructTag) any {
	element := target.Elem()
	if element.Kind() == reflect.Uint8 {
		return value
	}
	given, isList := value.([]any)
	if !isList {
		point, isPoint := coordinates(value)
		switch {
		case isPoint && element.Kind() == reflect.Float64:
			r.corrected(path, "read {x, y, z} as a list")
			given = point
		case target.Kind() == reflect.Slice && value != "":
			r.corrected(path, "read one value as a list of one")
			given = []any{value}
		default:
			return value
		}
	}
	for i := range given {
		given[i] = r.read(fmt.Sprintf("%s[%d]", path, i), given[i], element, tag)
	}
	return given
}

// coordinates reads {x, y} or {x, y, z}.
func coordinates(value any) ([]any, bool) {
	object, _ := value.(map[string]any)
	var point []any
	for _, axis := range []string{"x", "y", "z"} {
		coordinate := cmp.Or(present(object, axis), present(object, strings.ToUpper(axis)))
		if coordinate == nil {
			break
		}
		point = append(point, *coordinate)
	}
	return point, len(point) >= 2 && len(point) == len(object)
}

func present(object map[string]any, key string) *any {
	if value, ok := object[key]; ok {
		return &value
	}
	return nil
}
