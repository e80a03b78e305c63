package vendortest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

// A description checks one exchange.
type description func(r *http.Request, body []byte, answer *httptest.ResponseRecorder) error

// descriptions returns the folder of the API descriptions, or "". They are the
// vendors' work, so they live outside the repository.
func descriptions(t testing.TB) string {
	t.Helper()
	if root := os.Getenv("HOLDPOINT_CORPUS"); root != "" {
		if folder := filepath.Join(root, "..", "api"); exists(folder) {
			return folder
		}
	}
	t.Log("there is no api folder beside HOLDPOINT_CORPUS, so requests are not checked against the vendor's description")
	return ""
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

var (
	documents   sync.Map
	placeholder = regexp.MustCompile(`\\\{[^}]*\}`)
)

// openAPI checks against OpenAPI files. undescribed picks out the requests that a
// vendor's guide has and its description lacks.
func openAPI(t testing.TB, prefix string, undescribed func(*http.Request) bool, files ...string) description {
	t.Helper()
	folder := descriptions(t)
	if folder == "" {
		return nil
	}
	type route struct {
		pattern *regexp.Regexp
		item    *openapi3.PathItem
	}
	var routes []route
	for _, file := range files {
		known, ok := documents.Load(file)
		if !ok {
			loaded, err := openapi3.NewLoader().LoadFromFile(filepath.Join(folder, file))
			if err != nil {
				t.Fatal(err)
			}
			known, _ = documents.LoadOrStore(file, loaded)
		}
		paths := known.(*openapi3.T).Paths
		for _, path := range paths.InMatchingOrder() {
			routes = append(routes, route{regexp.MustCompile("^" + prefix + placeholder.ReplaceAllString(regexp.QuoteMeta(path), "[^/]+") + "$"), paths.Value(path)})
		}
	}
	return func(r *http.Request, body []byte, answer *httptest.ResponseRecorder) error {
		if undescribed(r) {
			return nil
		}
		for _, route := range routes {
			if operation := route.item.GetOperation(r.Method); operation != nil && route.pattern.MatchString(r.URL.EscapedPath()) {
				parameters := slices.Concat(route.item.Parameters, operation.Parameters)
				return errors.Join(checkParameters(r, parameters), checkBody(r, body, operation), checkReply(answer, operation))
			}
		}
		return errors.New("there is no such operation")
	}
}

func checkParameters(r *http.Request, parameters openapi3.Parameters) error {
	var faults []error
	query := r.URL.Query()
	for _, ref := range parameters {
		p := ref.Value
		text := map[string]string{"query": query.Get(p.Name), "header": r.Header.Get(p.Name)}[p.In]
		switch {
		case p.In == "path":
		case text == "" && p.Required:
			faults = append(faults, fmt.Errorf("%s is required", p.Name))
		case text != "" && p.Name == "scope":
			for scope := range strings.FieldsSeq(text) {
				faults = append(faults, p.Schema.Value.VisitJSON(scope))
			}
		case strings.Contains(text, "..."):
			// Procore's description calls these dates, and its guide makes them ranges.
			for end := range strings.SplitSeq(text, "...") {
				_, err := parseTime(end)
				faults = append(faults, err)
			}
		case text != "":
			faults = append(faults, p.Schema.Value.VisitJSON(typed(p.Schema.Value, text)))
		}
		if p.In == "query" {
			query.Del(p.Name)
		}
	}
	query.Del("state") // OAuth's own, which Procore's description leaves out
	for name := range query {
		faults = append(faults, fmt.Errorf("there is no parameter %s", name))
	}
	return errors.Join(faults...)
}

// typed reads a text of a query or a form as its schema would have it.
func typed(schema *openapi3.Schema, text string) any {
	if n, err := strconv.ParseFloat(text, 64); err == nil && (schema.Type.Is("integer") || schema.Type.Is("number")) {
		return n
	}
	if b, err := strconv.ParseBool(text); err == nil && schema.Type.Is("boolean") {
		return b
	}
	if schema.Type.Is("array") {
		return []any{typed(schema.Items.Value, text)}
	}
	return text
}

func checkBody(r *http.Request, body []byte, operation *openapi3.Operation) error {
	if len(body) == 0 {
		return nil
	}
	if operation.RequestBody == nil || operation.RequestBody.Value.Content.Get(r.Header.Get("Content-Type")) == nil {
		return fmt.Errorf("it takes no %s", r.Header.Get("Content-Type"))
	}
	schema := operation.RequestBody.Value.Content.Get(r.Header.Get("Content-Type")).Schema.Value
	var value any
	if json.Unmarshal(body, &value) != nil {
		form := Row{}
		for name := range r.PostForm {
			nest(form, schema, strings.Split(strings.ReplaceAll(name, "]", ""), "["), r.PostForm.Get(name))
		}
		value = form
	}
	return errors.Join(unknownFields(schema, value), schema.VisitJSON(value, openapi3.VisitAsRequest()))
}

// nest puts a field such as rfi[question][body] in its place.
func nest(into Row, schema *openapi3.Schema, path []string, text string) {
	property := schema.Properties[path[0]]
	switch {
	case property == nil:
		into[path[0]] = text
	case len(path) == 1:
		into[path[0]] = typed(property.Value, text)
	default:
		if into[path[0]] == nil {
			into[path[0]] = Row{}
		}
		nest(into[path[0]].(Row), property.Value, path[1:], text)
	}
}

// unknownFields is stricter than the schemas, since a vendor ignores a misspelt field in silence.
func unknownFields(schema *openapi3.Schema, value any) (err error) {
	switch value := value.(type) {
	case []any:
		for _, entry := range value {
			err = errors.Join(err, unknownFields(schema.Items.Value, entry))
		}
	case Row:
		for name, field := range value {
			if property := schema.Properties[name]; property != nil {
				err = errors.Join(err, unknownFields(property.Value, field))
			} else if len(schema.Properties) > 0 {
				err = errors.Join(err, fmt.Errorf("there is no field %s", name))
			}
		}
	}
	return err
}

func checkReply(answer *httptest.ResponseRecorder, operation *openapi3.Operation) error {
	if answer.Code >= http.StatusMultipleChoices {
		return nil
	}
	response := operation.Responses.Status(answer.Code)
	if response == nil {
		return fmt.Errorf("it never answers %d", answer.Code)
	}
	var value any
	media := response.Value.Content.Get("application/json")
	if media == nil || media.Schema == nil || answer.Header().Get("Content-Type") != "application/json" {
		return nil
	}
	if err := json.Unmarshal(answer.Body.Bytes(), &value); err != nil {
		return err
	}
	return media.Schema.Value.VisitJSON(value)
}

// draft3 checks a value against one of BCF's schemas. They are JSON Schema draft 3,
// in which "required" sits on the property, and which today's validators misread.
func draft3(file string, value any) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var schema Row
	if err := json.Unmarshal(text, &schema); err != nil {
		return err
	}
	return checkDraft3(filepath.Dir(file), schema, value)
}

func checkDraft3(folder string, schema Row, value any) (err error) {
	if ref, ok := schema["$ref"].(string); ok {
		return draft3(filepath.Join(folder, ref), value)
	}
	kind := map[string]string{"string": "string", "bool": "boolean", "float64": "number", "[]interface {}": "array", "map[string]interface {}": "object", "<nil>": "null"}[fmt.Sprintf("%T", value)]
	if types := strings.ReplaceAll(fmt.Sprint(schema["type"]), "integer", "number"); schema["type"] != nil && !strings.Contains(types, kind) {
		return fmt.Errorf("%.40v is no %s", value, types)
	}
	if choices, ok := schema["enum"].([]any); ok && !slices.Contains(choices, value) {
		return fmt.Errorf("%v is not among %v", value, choices)
	}
	if items, ok := schema["items"].(Row); ok && kind == "array" {
		for _, entry := range value.([]any) {
			err = errors.Join(err, checkDraft3(folder, items, entry))
		}
	}
	properties, _ := schema["properties"].(Row)
	fields, _ := value.(Row)
	for name, property := range properties {
		if field, given := fields[name]; given {
			err = errors.Join(err, checkDraft3(folder, property.(Row), field))
		} else if fields != nil && property.(Row)["required"] == true {
			err = errors.Join(err, fmt.Errorf("%s is required", name))
		}
	}
	for name := range fields {
		if properties != nil && properties[name] == nil {
			err = errors.Join(err, fmt.Errorf("there is no field %s", name))
		}
	}
	return err
}
