package drawing

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/dxf"
	"github.com/holdpoint/holdpoint/internal/format/pdfpage"
	"github.com/holdpoint/holdpoint/internal/format/pdfsandbox"
	"github.com/holdpoint/holdpoint/internal/site/drawings"
)

type importInput struct {
	File     string `json:"file" maxLength:"100" doc:"An uploaded DXF or PDF file."`
	Page     int    `json:"page,omitempty" minimum:"1" maximum:"100000" doc:"Which page of a PDF. If left out, the first, or that of the sheet it revises."`
	Revises  string `json:"revises,omitempty" maxLength:"200" doc:"The drawing that it revises. If left out, the one from a file of the same name and page."`
	Separate bool   `json:"separate,omitempty" doc:"Make it a drawing of its own, as for a second plan on one page at another scale."`
	Name     string `json:"name,omitempty" maxLength:"200"`
	Label    string `json:"label,omitempty" alias:"revision" maxLength:"40" doc:"The revision as its author names it, such as C."`
}

// Imported is what became of a file.
type Imported struct {
	Summary
	Unchanged bool     `json:"unchanged,omitempty" doc:"Set if this very file was the latest revision already."`
	Warnings  []string `json:"warnings"`
}

func init() {
	action.Define(Module, action.Spec{
		Name: "import_drawing",
		Description: "Imports an uploaded DXF file, or one page of a PDF, as a new drawing or as the next revision of one. " +
			"A new drawing has no scale until scale_drawing gives it one. A revision of the same size keeps the scale of the last.",
		Effect: action.Adds,
	}, importDrawing)
}

func importDrawing(c *action.Call, in importInput) (Imported, error) {
	upload, err := c.Upload(in.File)
	if err != nil {
		return Imported{}, err
	}
	issue := drawings.Revision{
		Number: 1, Label: strings.TrimSpace(in.Label), File: upload.Hash, FileName: upload.Name,
		Format: drawings.DXF, Imported: c.Now, By: c.Actor.Author(),
	}
	if pdfsandbox.IsPDF(upload.Data) {
		issue.Format, issue.Page = drawings.PDF, max(in.Page, 1)
	}
	candidates, err := predecessors(c, in, issue)
	if err != nil {
		return Imported{}, err
	}
	var sheet *item.Item[drawings.Sheet]
	if len(candidates) > 0 {
		sheet = candidates[0]
		latest := sheet.Body.Latest()
		if issue.Format == drawings.PDF {
			issue.Page = cmp.Or(in.Page, latest.Page, 1)
		}
		if latest.File == issue.File && latest.Page == issue.Page && !sheet.Body.Archived {
			c.About(sheet.Ref)
			relabel(sheet, in)
			return Imported{Summary: summarise(sheet), Unchanged: true}, nil
		}
	}
	if err := drawPicture(c, upload, &issue); err != nil {
		return Imported{}, err
	}
	warnings := omissions(in, issue)
	if sheet == nil {
		sheet, err = drawings.Sheets.Create(c, drawings.Sheet{Name: nameFor(in.Name, issue), Revisions: []drawings.Revision{issue}})
		if err != nil {
			return Imported{}, err
		}
	} else {
		sheet.Body.Name = cmp.Or(strings.TrimSpace(in.Name), sheet.Body.Name)
		warnings = append(warnings, revise(sheet, issue)...)
		for _, other := range candidates[1:] {
			warnings = append(warnings, fmt.Sprintf("%s (%s) is from a file of the same name, and was not revised.", other.ID, other.Body.Name))
		}
	}
	c.About(sheet.Ref)
	return Imported{Summary: summarise(sheet), Warnings: warnings}, nil
}

// omissions says what of a file the drawing does not show.
func omissions(in importInput, issue drawings.Revision) []string {
	var warnings []string
	if issue.Pages > 1 && in.Page == 0 {
		warnings = append(warnings, fmt.Sprintf("This is page %d of %d. Each other page is imported on its own.", issue.Page, issue.Pages))
	}
	if len(issue.Skipped) > 0 {
		warnings = append(warnings, "Not shown: "+strings.Join(issue.Skipped, ", ")+".")
	}
	return warnings
}

// relabel takes the name and label that come with a file that is here already.
func relabel(sheet *item.Item[drawings.Sheet], in importInput) {
	latest := &sheet.Body.Revisions[len(sheet.Body.Revisions)-1]
	name := cmp.Or(strings.TrimSpace(in.Name), sheet.Body.Name)
	label := cmp.Or(strings.TrimSpace(in.Label), latest.Label)
	if name != sheet.Body.Name || label != latest.Label {
		sheet.Body.Name, latest.Label = name, label
		sheet.Save()
	}
}

func nameFor(given string, issue drawings.Revision) string {
	name := strings.TrimSuffix(issue.FileName, path.Ext(issue.FileName))
	if issue.Pages > 1 {
		name = fmt.Sprintf("%s, page %d", name, issue.Page)
	}
	return cmp.Or(strings.TrimSpace(given), name, issue.FileName)
}

// predecessors returns the sheets that a file may revise, the likeliest first.
func predecessors(c *action.Call, in importInput, issue drawings.Revision) ([]*item.Item[drawings.Sheet], error) {
	switch {
	case in.Revises != "" && in.Separate:
		return nil, refusal.New(refusal.InvalidInput, "A file cannot both revise a drawing and be separate.").Then("Leave one of the two out.")
	case in.Revises != "":
		sheet, err := drawings.Sheets.Resolve(c, in.Revises)
		return []*item.Item[drawings.Sheet]{sheet}, err
	case in.Separate:
		return nil, nil
	}
	sheets, err := drawings.Sheets.List(c, item.Query{Statuses: []string{drawings.Scaled, drawings.Unscaled}})
	var sameFile, sameName []*item.Item[drawings.Sheet]
	for _, sheet := range sheets {
		switch latest := sheet.Body.Latest(); {
		case latest.Page != issue.Page:
		case latest.File == issue.File:
			sameFile = append(sameFile, sheet)
		case strings.EqualFold(latest.FileName, issue.FileName):
			sameName = append(sameName, sheet)
		}
	}
	return append(sameFile, sameName...), err
}

// revise adds a revision, and says what became of the scale.
func revise(sheet *item.Item[drawings.Sheet], issue drawings.Revision) []string {
	latest := sheet.Body.Latest()
	issue.Number = latest.Number + 1
	var warnings []string
	switch {
	case latest.Scale == nil:
	case sameSize(latest, issue):
		issue.Scale = latest.Scale
		warnings = append(warnings, fmt.Sprintf("It keeps the scale measured on revision %d. Check one known length.", latest.Scale.Revision))
	default:
		warnings = append(warnings, "It differs in size or unit from the last revision, so it needs a new scale.")
	}
	sheet.Body.Revisions, sheet.Body.Archived = append(sheet.Body.Revisions, issue), false
	sheet.Save()
	return warnings
}

// sameSize reports whether a scale is likely to hold for both revisions. A page
// must match, while linework may grow a little; no two units are that close.
func sameSize(a, b drawings.Revision) bool {
	allowed := 1.5
	if a.Format == drawings.PDF {
		allowed = 1.002
	}
	growth := b.Min.Distance(b.Max) / a.Min.Distance(a.Max)
	return a.Format == b.Format && a.Declared == b.Declared && math.Abs(math.Log(growth)) <= math.Log(allowed)
}

// drawPicture stores what the page will show, and notes its size in the revision.
func drawPicture(c *action.Call, upload action.Upload, issue *drawings.Revision) error {
	if issue.Format == drawings.PDF {
		page, err := pdfpage.Render(c.Context(), upload.Data, issue.Page)
		if err != nil {
			return cmp.Or(c.Context().Err(), unreadable(upload.Name, err))
		}
		issue.Picture, issue.Pages = c.PutFile("sheet.png", page.PNG), page.Pages
		issue.Max = drawings.Point{X: page.Width, Y: page.Height}
		return nil
	}
	linework, err := dxf.Read(upload.Data)
	if err != nil {
		return unreadable(upload.Name, err)
	}
	if linework.Min == linework.Max {
		return unreadable(upload.Name, errors.New("all of the drawing is at one point"))
	}
	content, err := json.Marshal(drawings.Pack(linework))
	if err != nil {
		return err
	}
	issue.Picture, issue.Declared = c.PutFile("sheet.json", content), linework.UnitName
	issue.Min, issue.Max = drawings.Point(linework.Min), drawings.Point(linework.Max)
	const mostKinds = 20
	if issue.Skipped = linework.Skipped; len(issue.Skipped) > mostKinds {
		issue.Skipped = append(issue.Skipped[:mostKinds], fmt.Sprintf("%d other kinds", len(linework.Skipped)-mostKinds))
	}
	return nil
}

func unreadable(name string, cause error) error {
	code := refusal.InvalidInput
	if errors.Is(cause, dxf.ErrTooLarge) {
		code = refusal.TooLarge
	}
	return refusal.New(code, "%s: %v.", name, cause).Then("Upload the plan as DXF or PDF.")
}
