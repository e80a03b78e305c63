// Package reference writes the catalog out for people and for the web app's
// type checker, so that neither can drift from the actions.
package reference

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/lenient"
	"github.com/holdpoint/holdpoint/internal/core/schema"
)

// TypeScript returns each action's input and result, and every type in them.
func TypeScript(catalog *action.Catalog) []byte {
	registry := schema.NewRegistry("")
	var actions bytes.Buffer
	for _, a := range catalog.Actions() {
		input := schema.TypeScript(huma.SchemaFromType(registry, a.Arguments()))
		result := schema.TypeScript(registry.Schema(a.Result, true, a.Name+"_result"))
		fmt.Fprintf(&actions, "%s: { input: %s; result: %s };\n", a.Name, input, result)
	}
	return fmt.Appendf(nil, "// Written by `holdpoint reference --typescript`. Do not edit.\n\n%sexport interface Actions {\n%s}\n",
		schema.TypeScriptDeclarations(registry), actions.Bytes())
}

// Markdown returns the reference page.
func Markdown(catalog *action.Catalog) []byte {
	var out bytes.Buffer
	out.WriteString("# Actions\n\nWritten by `holdpoint reference`. Arguments in **bold** are required; " +
		"`holdpoint reference --openapi` gives their types and the results.\n" +
		"A manager may call every action. A *tool* is open to agents and people, a *person's* action to a signed-in person alone, " +
		"and a *page's* action serves the web app and is in no list of tools.\n")
	for _, module := range catalog.Modules() {
		heading := fmt.Sprintf("\n## %s\n\n| Action | For | Roles | Does | Arguments |\n|---|---|---|---|---|\n", module.Title)
		for _, a := range catalog.Actions() {
			if a.Module != module {
				continue
			}
			description := strings.ReplaceAll(a.Description, "|", `\|`)
			fmt.Fprintf(&out, "%s| `%s` | %s | %s | %s | %s |\n", heading, a.Name, callerOf(a), rolesOf(a), description, argumentsOf(a.Arguments()))
			heading = ""
		}
	}
	return out.Bytes()
}

func callerOf(a *action.Action) string {
	switch {
	case a.Person:
		return "person's"
	case a.Unlisted:
		return "page's"
	case a.Effect == action.Reads:
		return "tool, reads"
	default:
		return "tool"
	}
}

func rolesOf(a *action.Action) string {
	var admitted, barred []string
	for _, role := range access.Everyone {
		if a.Allows(role) {
			admitted = append(admitted, string(role))
		} else {
			barred = append(barred, string(role))
		}
	}
	switch {
	case len(barred) == 0:
		return "all"
	case len(barred) < len(admitted):
		return "all but " + strings.Join(barred, ", ")
	default:
		return strings.Join(admitted, ", ")
	}
}

func argumentsOf(input reflect.Type) string {
	var names []string
	for _, field := range lenient.Fields(input) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if !strings.Contains(options, "omit") {
			name = "**" + name + "**"
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}
