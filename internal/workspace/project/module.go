// Package project is what belongs to a project as a whole: its settings and
// members, its home page and inbox, its recorder, and its agents' tokens.
package project

import "github.com/holdpoint/holdpoint/internal/core/action"

// The ids of this module's pages.
const (
	homePage     = "home"
	agentsPage   = "agents"
	settingsPage = "settings"
)

// Module is the project's own workspace.
var Module = &action.Module{
	Name:  "project",
	Title: "Project",
	Core:  true,
	Pages: []action.Page{
		{ID: homePage, Path: "home", Title: "Home", Purpose: "Key figures, the inbox, search and the recorder."},
		{ID: agentsPage, Path: "agents", Title: "Connect an agent", Purpose: "Where a person makes tokens."},
		{ID: settingsPage, Path: "settings", Also: []string{"connection"}, Title: "Settings", Purpose: "Where a person sets up the project."},
	},
}
