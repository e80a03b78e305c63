// Package schema turns the Go types of actions into JSON Schema and
// TypeScript, and validates arguments against them. One schema serves HTTP,
// MCP and WebMCP.
package schema

import (
	"encoding/json"
	"fmt"
	"path"
	"reflect"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	jsonv2 "github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// Encode is json.Marshal, except that an empty list or map is never null,
// which is what the schemas promise.
func Encode(value any) (json.RawMessage, error) {
	return jsonv2.Marshal(value, jsonv1.DefaultOptionsV1(),
		jsonv2.FormatNilSliceAsNull(false), jsonv2.FormatNilMapAsNull(false))
}

var configure = sync.OnceFunc(func() { huma.DefaultArrayNullable = false })

// NewRegistry returns a set of named schemas. A type is named for its package
// and itself, so decision.Option becomes DecisionOption.
func NewRegistry(prefix string) huma.Registry {
	configure()
	names := map[reflect.Type]string{}
	taken := map[string]bool{}
	return huma.NewMapRegistry(prefix, func(t reflect.Type, hint string) string {
		for t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		if name, known := names[t]; known {
			return name
		}
		base := typeName(t, hint)
		name := base
		if t.Kind() == reflect.Struct {
			for n := 2; taken[name]; n++ {
				name = fmt.Sprint(base, n)
			}
			names[t], taken[name] = name, true
		}
		return name
	})
}

func typeName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	if t.PkgPath() == "" {
		return name
	}
	owner := path.Base(t.PkgPath())
	if strings.HasPrefix(strings.ToLower(name), owner) {
		return name
	}
	return strings.ToUpper(owner[:1]) + owner[1:] + name
}

// An Input is the schema of one action's arguments.
type Input struct {
	registry huma.Registry
	root     *huma.Schema
	// JSON is the schema with nothing left to look up, since many hosts of
	// agents do not follow references.
	JSON json.RawMessage
}

// ForInput builds the schema of a struct type, which must not contain itself.
func ForInput(t reflect.Type) (*Input, error) {
	registry := NewRegistry("#/$defs/")
	input := &Input{registry: registry, root: registry.Schema(t, false, "Input")}
	inlined, err := inline(registry, input.root, 0)
	if err != nil {
		return nil, err
	}
	input.JSON, err = json.Marshal(inlined)
	return input, err
}

func inline(registry huma.Registry, s *huma.Schema, depth int) (*huma.Schema, error) {
	const maxDepth = 16
	if depth > maxDepth {
		return nil, fmt.Errorf("the input nests more than %d deep", maxDepth)
	}
	whole := *s
	if s.Ref != "" {
		whole = *registry.SchemaFromRef(s.Ref)
		whole.Description = s.Description
	}
	if whole.Type == huma.TypeNumber || whole.Type == huma.TypeInteger {
		whole.Format = "" // "int64" and "double" only cost an agent tokens
	}
	var err error
	if whole.Items != nil {
		if whole.Items, err = inline(registry, whole.Items, depth+1); err != nil {
			return nil, err
		}
	}
	if values, ok := whole.AdditionalProperties.(*huma.Schema); ok {
		if whole.AdditionalProperties, err = inline(registry, values, depth+1); err != nil {
			return nil, err
		}
	}
	properties := make(map[string]*huma.Schema, len(whole.Properties))
	for name, property := range whole.Properties {
		if properties[name], err = inline(registry, property, depth+1); err != nil {
			return nil, err
		}
	}
	whole.Properties = properties
	return &whole, nil
}

// Faults returns everything that is wrong with the arguments, each with its place.
func (in *Input) Faults(arguments []byte) ([]string, error) {
	const most = 12
	var value any
	if err := json.Unmarshal(arguments, &value); err != nil {
		return nil, err
	}
	var result huma.ValidateResult
	huma.Validate(in.registry, in.root, huma.NewPathBuffer(nil, 0), huma.ModeWriteToServer, value, &result)

	var faults []string
	for _, fault := range result.Errors[:min(len(result.Errors), most)] {
		text := fault.Error()
		if detail, ok := fault.(*huma.ErrorDetail); ok { //nolint:errorlint // huma lists them unwrapped
			text = strings.TrimPrefix(detail.Location+": "+detail.Message, ": ")
		}
		faults = append(faults, text)
	}
	return faults, nil
}
