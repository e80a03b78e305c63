// Package action is Holdpoint's one mechanism. A workspace declares each of its
// actions once, and the page, WebMCP, MCP, HTTP and the command line all reach
// it through Runner.Run, which takes every call the same way: authority,
// arguments, retry, phase, version, rules, one transaction, live update, reply.
package action

import (
	"reflect"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
)

// A Module is a workspace, or a part of the core: its pages, its actions, and
// whatever else it provides.
type Module struct {
	Name  string
	Title string
	// Prompt teaches an agent the workspace's job. MCP offers it as a prompt.
	Prompt string
	// Core modules stay in an MCP list that is narrowed to one workspace.
	Core  bool
	Pages []Page

	actions []*Action
	parts   []any
}

// A Page is a place in the web app, and so a set of tools.
type Page struct {
	ID      string // what agents navigate by
	Title   string
	Purpose string
	Path    string        // it lives at /p/{project}/{Path}/{id}; pages may share one
	Kind    string        // the kind of item that it opens, if any
	Also    []string      // other kinds whose ids it accepts in its address
	Borrows []string      // other modules' actions that are tools here too
	Regions []Region      // the first holds the actions that name none
	Roles   []access.Role // who has this page; everyone if empty
}

// A Region is a named part of a page, for the capability tree.
type Region struct{ ID, Title string }

// OpenTo reports whether members in the role have this page.
func (p Page) OpenTo(role access.Role) bool { return len(p.Roles) == 0 || role.Among(p.Roles...) }

func (p Page) opens(kind string) bool { return kind == p.Kind || slices.Contains(p.Also, kind) }

// Provide adds a part that others look for by its type, with Parts. This is how
// the core reaches a workspace's inbox, subscriptions, jobs and proposals.
func (m *Module) Provide(part any) { m.parts = append(m.parts, part) }

// Parts returns every part of type T that any module provides.
func Parts[T any](catalog *Catalog) []T {
	if known, ok := catalog.parts.Load(reflect.TypeFor[T]()); ok {
		return slices.Clone(known.([]T)) //nolint:forcetypeassert // it was stored under its type
	}
	var parts []T
	for _, module := range catalog.modules {
		for _, part := range module.parts {
			if typed, ok := part.(T); ok {
				parts = append(parts, typed)
			}
		}
	}
	catalog.parts.Store(reflect.TypeFor[T](), parts)
	return slices.Clone(parts)
}
