package drawing

import (
	"cmp"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/drawings"
)

// A Summary is a drawing as its latest revision leaves it.
type Summary struct {
	ID       string    `json:"id"`
	Name     string    `json:"name"`
	Status   string    `json:"status" enum:"unscaled,scaled,archived"`
	Format   string    `json:"format" enum:"dxf,pdf"`
	Revision int       `json:"revision"`
	Label    string    `json:"label,omitempty"`
	Imported time.Time `json:"imported"`
	Scale    string    `json:"scale,omitempty" doc:"In words, to compare with the title block."`
	Width    float64   `json:"width,omitempty" doc:"Of all that is drawn, in metres, once it has a scale."`
	Depth    float64   `json:"depth,omitempty"`
}

func summarise(sheet *item.Item[drawings.Sheet]) Summary {
	latest := sheet.Body.Latest()
	summary := Summary{
		ID: sheet.ID, Name: sheet.Body.Name, Status: sheet.Body.Header().Status, Format: latest.Format,
		Revision: latest.Number, Label: latest.Label, Imported: latest.Imported,
	}
	if latest.Scale != nil {
		low, high := latest.Scale.Metres(latest.Min), latest.Scale.Metres(latest.Max)
		summary.Scale, summary.Width, summary.Depth = scaleInWords(latest), high.X-low.X, high.Y-low.Y
	}
	return summary
}

type listInput struct {
	Archived bool `json:"archived,omitempty" doc:"List archived drawings too."`
	item.Paging
}

// A List is one page of the drawings.
type List struct {
	Drawings []Summary `json:"drawings"`
	Next     string    `json:"next_cursor,omitempty"`
}

type getInput struct {
	Text string `json:"text,omitempty" maxLength:"100" doc:"Also find the labels of a DXF that contain this, with their places."`
}

// Detail is a drawing with its history.
type Detail struct {
	Summary
	Revisions []drawings.Revision `json:"revisions" doc:"Oldest first."`
	Labels    []Label             `json:"labels,omitempty" doc:"The first 20 that match."`
	Matches   int                 `json:"matches,omitempty"`
}

// A Label is a line of text on a drawing.
type Label struct {
	Text string         `json:"text"`
	At   drawings.Point `json:"at"`
}

type fileInput struct {
	Revision int `json:"revision,omitempty" minimum:"1" doc:"The latest, if left out."`
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_drawings",
		Description: "Lists the project's DXF and PDF drawings, each with its latest revision and its scale, if it has one.",
	}, listDrawings)
	action.On(Module, drawings.Sheets, action.Spec{
		Name: "get_drawing",
		Description: "Gives a drawing's revisions, each with its bounds in the drawing's own units, its scale and what could not be shown. " +
			"With text, it finds labels such as room names and grid letters.",
	}, nil, getDrawing)
	action.On(Module, drawings.Sheets, action.Spec{
		Name:        "get_drawing_picture",
		Description: "Gives what the page shows of a revision: a PNG of a PDF page, or a DXF's linework as JSON.",
		Unlisted:    true,
	}, nil, getPicture)
	action.On(Module, drawings.Sheets, action.Spec{
		Name:        "download_drawing",
		Description: "Gives the file that a revision of a drawing was imported from.",
	}, nil, download)
}

func listDrawings(c *action.Call, in listInput) (List, error) {
	var query item.Query
	if !in.Archived {
		query.Statuses = []string{drawings.Scaled, drawings.Unscaled}
	}
	sheets, next, err := drawings.Sheets.Page(c, query, in.Paging)
	list := List{Next: next}
	for _, sheet := range sheets {
		list.Drawings = append(list.Drawings, summarise(sheet))
	}
	return list, err
}

func getDrawing(c *action.Call, sheet *item.Item[drawings.Sheet], in getInput) (Detail, error) {
	detail, latest := Detail{Summary: summarise(sheet), Revisions: sheet.Body.Revisions}, sheet.Body.Latest()
	if in.Text == "" {
		return detail, nil
	}
	if latest.Format != drawings.DXF {
		return detail, refusal.New(refusal.InvalidInput, "%s is a PDF page, whose labels cannot be searched.", sheet.ID).
			Then("Leave text out, and read the file from download_drawing.")
	}
	linework, err := drawings.LoadLinework(c, latest.Picture)
	if err != nil {
		return detail, err
	}
	for _, layer := range linework.Layers {
		for _, caption := range layer.Captions {
			if layer.Hidden || !strings.Contains(strings.ToLower(caption.Text), strings.ToLower(in.Text)) {
				continue
			}
			if detail.Matches++; detail.Matches <= 20 {
				at := drawings.Point{X: latest.Min.X + float64(caption.X)*linework.Step, Y: latest.Min.Y + float64(caption.Y)*linework.Step}
				detail.Labels = append(detail.Labels, Label{Text: caption.Text, At: at})
			}
		}
	}
	return detail, nil
}

func revisionOf(sheet *item.Item[drawings.Sheet], number int) (drawings.Revision, error) {
	all := sheet.Body.Revisions
	if number > len(all) {
		return drawings.Revision{}, refusal.New(refusal.NotFound, "%s has no revision %d; its latest is %d.", sheet.ID, number, len(all))
	}
	return all[cmp.Or(number, len(all))-1], nil
}

func getPicture(c *action.Call, sheet *item.Item[drawings.Sheet], in fileInput) (action.File, error) {
	issue, err := revisionOf(sheet, in.Revision)
	if err != nil {
		return action.File{}, err
	}
	stored, err := c.File(issue.Picture)
	file := action.File{Name: stored.Name, Type: "application/octet-stream", Data: stored.Data}
	if issue.Format == drawings.PDF {
		file.Type = "image/png"
	}
	return file, err
}

func download(c *action.Call, sheet *item.Item[drawings.Sheet], in fileInput) (action.File, error) {
	issue, err := revisionOf(sheet, in.Revision)
	if err != nil {
		return action.File{}, err
	}
	stored, err := c.File(issue.File)
	file := action.File{Name: issue.FileName, Type: "application/octet-stream", Data: stored.Data}
	if issue.Format == drawings.PDF {
		file.Type = "application/pdf"
	}
	return file, err
}
