package web

import (
	"encoding/json"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/core/schema"
	"github.com/holdpoint/holdpoint/internal/store"
)

func (s *Server) serveOpenAPI(w http.ResponseWriter, _ *http.Request) error {
	document, err := s.openAPI()
	if err == nil {
		writeJSON(w, http.StatusOK, json.RawMessage(document))
	}
	return err
}

// OpenAPI describes every action's route, and the upload of files.
func OpenAPI(catalog *action.Catalog, version string) ([]byte, error) {
	registry := schema.NewRegistry("#/components/schemas/")
	api := &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info:    &huma.Info{Title: "Holdpoint", Version: version},
		Components: &huma.Components{
			Schemas: registry,
			SecuritySchemes: map[string]*huma.SecurityScheme{
				"agent":  {Type: "http", Scheme: "bearer"},
				"person": {Type: "apiKey", In: "cookie", Name: sessionCookie, Description: "With the header " + csrfHeader + "."},
			},
		},
	}
	for _, a := range catalog.Actions() {
		api.AddOperation(operationFor(registry, a))
	}
	api.AddOperation(&huma.Operation{
		OperationID: "upload_file",
		Method:      http.MethodPost,
		Path:        "/api/v1/projects/{project}/files",
		Summary:     "Upload a file for an import action",
		Security:    []map[string][]string{{"agent": {}}, {"person": {}}},
		Parameters:  []*huma.Param{projectParameter(), {Name: "name", In: "query", Schema: &huma.Schema{Type: huma.TypeString}}},
		RequestBody: &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{"application/octet-stream": {}}},
		Responses:   responsesFor(registry, registry.Schema(reflect.TypeFor[store.File](), true, "")),
	})
	return json.Marshal(api)
}

func projectParameter() *huma.Param {
	return &huma.Param{Name: "project", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}
}

func operationFor(registry huma.Registry, a *action.Action) *huma.Operation {
	operation := &huma.Operation{
		OperationID: a.Name,
		Method:      http.MethodPost,
		Path:        "/api/v1/actions/" + a.Name,
		Summary:     a.Label(),
		Description: a.Description,
		Tags:        []string{a.Module.Name},
		Security:    []map[string][]string{{"person": {}}},
		RequestBody: &huma.RequestBody{Required: true, Content: asJSON(huma.SchemaFromType(registry, a.Arguments()))},
		Responses:   responsesFor(registry, registry.Schema(a.Result, true, a.Name+"_result")),
	}
	if !a.Global {
		operation.Path = "/api/v1/projects/{project}/actions/" + a.Name
		operation.Parameters = []*huma.Param{projectParameter()}
	}
	if !a.Person {
		operation.Security = append(operation.Security, map[string][]string{"agent": {}})
	}
	return operation
}

func responsesFor(registry huma.Registry, result *huma.Schema) map[string]*huma.Response {
	replyWith := func(name string, part *huma.Schema) map[string]*huma.MediaType {
		return asJSON(&huma.Schema{AllOf: []*huma.Schema{
			registry.Schema(reflect.TypeFor[action.Reply](), true, ""),
			{Type: huma.TypeObject, Required: []string{name}, Properties: map[string]*huma.Schema{name: part}},
		}})
	}
	refused := registry.Schema(reflect.TypeFor[refusal.Refusal](), true, "")
	return map[string]*huma.Response{
		"200": {Description: "Taken.", Content: replyWith("result", result)},
		"4XX": {Description: "Refused; nothing has changed.", Content: replyWith("refusal", refused)},
	}
}

func asJSON(s *huma.Schema) map[string]*huma.MediaType {
	return map[string]*huma.MediaType{"application/json": {Schema: s}}
}
