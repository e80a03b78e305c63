// Package drawing is the Drawings workspace, for jobs with no model: it
// imports DXF files and PDF pages with their revisions, and scales each by two
// points and a known length.
package drawing

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/drawings"
)

// Module declares the workspace.
var Module = &action.Module{
	Name:  "drawings",
	Title: "Drawings",
	Prompt: "Turn a DXF or a PDF page into a plan. import_drawing takes the file. Nothing can be measured until " +
		"scale_drawing has two points and the real length between them; never trust the unit that a file declares. " +
		"If you cannot tell a length from the drawing, ask your person to pick two points on the page.",
	Pages: []action.Page{{
		ID:      "drawings",
		Title:   "Drawings",
		Purpose: "DXF and PDF sheets, with their revisions and scales.",
		Path:    "drawings",
		Kind:    drawings.Sheets.Name,
	}},
}
