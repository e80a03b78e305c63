package schema

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// TypeScriptDeclarations returns an exported type for each named schema.
func TypeScriptDeclarations(registry huma.Registry) string {
	var out strings.Builder
	schemas := registry.Map()
	for _, name := range slices.Sorted(maps.Keys(schemas)) {
		fmt.Fprintf(&out, "export type %s = %s;\n\n", name, TypeScript(schemas[name]))
	}
	return out.String()
}

// TypeScript returns the type of the values that a schema admits.
func TypeScript(s *huma.Schema) string {
	if s.Nullable {
		return nonNull(s) + " | null"
	}
	return nonNull(s)
}

func nonNull(s *huma.Schema) string {
	switch {
	case s.Ref != "":
		return s.Ref[strings.LastIndex(s.Ref, "/")+1:]
	case len(s.Enum) > 0:
		return union(s.Enum, func(value any) string {
			literal, _ := json.Marshal(value) // an enum holds only strings and numbers
			return string(literal)
		})
	case len(s.OneOf)+len(s.AnyOf) > 0:
		return union(slices.Concat(s.OneOf, s.AnyOf), TypeScript)
	}
	switch s.Type {
	case huma.TypeString, huma.TypeBoolean, huma.TypeNumber:
		return s.Type
	case huma.TypeInteger:
		return "number"
	case huma.TypeArray:
		return list(s)
	case huma.TypeObject:
		return object(s)
	default:
		return "unknown"
	}
}

func union[T any](members []T, spell func(T) string) string {
	spelt := make([]string, len(members))
	for i, member := range members {
		spelt[i] = spell(member)
	}
	return strings.Join(spelt, " | ")
}

func list(s *huma.Schema) string {
	const longestTuple = 16
	element := TypeScript(s.Items)
	if s.MinItems != nil && s.MaxItems != nil && *s.MinItems == *s.MaxItems && *s.MaxItems <= longestTuple {
		return "[" + strings.Join(slices.Repeat([]string{element}, *s.MaxItems), ", ") + "]"
	}
	return "Array<" + element + ">"
}

func object(s *huma.Schema) string {
	if values, ok := s.AdditionalProperties.(*huma.Schema); ok {
		return "Record<string, " + TypeScript(values) + ">"
	}
	if len(s.Properties) == 0 {
		return "Record<string, never>"
	}
	var out strings.Builder
	out.WriteString("{\n")
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		property, optional := s.Properties[name], "?"
		if slices.Contains(s.Required, name) {
			optional = ""
		}
		if property.Description != "" {
			fmt.Fprintf(&out, "  /** %s */\n", strings.ReplaceAll(property.Description, "*/", "* /"))
		}
		fmt.Fprintf(&out, "  %q%s: %s;\n", name, optional, TypeScript(property))
	}
	return out.String() + "}"
}
