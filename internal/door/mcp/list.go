package mcp

import (
	"context"
	"slices"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// An audience is everyone who gets the same list.
type audience struct {
	role      access.Role
	workspace string
}

// isWorkspace reports whether a list can be narrowed to the module.
func isWorkspace(module *action.Module) bool { return !module.Core && len(module.Pages) > 0 }

// lists reports whether an action is in the audience's list. A narrowed list has
// the core's tools, and whatever is a tool on one of the workspace's pages.
func (a audience) lists(catalog *action.Catalog, tool *action.Action) bool {
	if !tool.IsTool() || !tool.Allows(a.role) {
		return false
	}
	if a.workspace == "" || tool.Module.Core || tool.Module.Name == a.workspace {
		return true
	}
	offers := func(page action.Page) bool { return slices.Contains(catalog.OnPage(page.ID), tool) }
	return slices.ContainsFunc(catalog.Modules(), func(module *action.Module) bool {
		return module.Name == a.workspace && slices.ContainsFunc(module.Pages, offers)
	})
}

// listed keeps a reply from offering tools that the host has not been given.
func (a audience) listed(catalog *action.Catalog, names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		tool, err := catalog.Find(name)
		return err != nil || !a.lists(catalog, tool)
	})
}

// narrowedOut reports whether a tool is the role's, and missing only from this list.
func (a audience) narrowedOut(catalog *action.Catalog, name string) bool {
	tool, err := catalog.Find(name)
	return err == nil && !a.lists(catalog, tool) && audience{role: a.role}.lists(catalog, tool)
}

func (a audience) refuseNarrowedOut(_ context.Context, req *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
	return resultOf(action.Refused(
		refusal.New(refusal.NotFound, "%s is not a tool of the workspace %s, to which this connection is narrowed.", req.Params.Name, a.workspace).
			Then("Ask your person to connect you with no workspace named, which gives every tool.")))
}
