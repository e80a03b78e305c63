// Package drawings is the project's drawing sheets as every workspace shares
// them. A sheet stands in for a model's plan once it has a scale.
package drawings

import (
	"math"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Sheets are the DXF drawings and PDF pages.
var Sheets = item.Kind[Sheet]{Name: "drawing", Prefix: "DRW"}

// A Sheet is one drawing, in all its revisions.
type Sheet struct {
	Name      string     `json:"name"`
	Archived  bool       `json:"archived,omitempty"`
	Revisions []Revision `json:"revisions"` // oldest first, and never empty
}

// The statuses of a sheet.
const (
	Unscaled = "unscaled"
	Scaled   = "scaled"
	Archived = "archived"
)

// The formats of a sheet.
const (
	DXF = "dxf"
	PDF = "pdf"
)

// Header shows a sheet to every company, since all of them build from it.
func (s Sheet) Header() item.Header {
	header := item.Header{Title: s.Name, Status: Scaled, Audience: access.Audience{Everyone: true}}
	switch {
	case s.Archived:
		header.Status = Archived
	case s.Latest().Scale == nil:
		header.Status = Unscaled
	}
	return header
}

// Latest returns the revision in use.
func (s Sheet) Latest() Revision { return s.Revisions[len(s.Revisions)-1] }

// A Revision is one issue of a drawing.
type Revision struct {
	Number   int           `json:"number"`
	Label    string        `json:"label,omitempty" doc:"The revision as its author names it, such as C."`
	File     string        `json:"file" doc:"The hash of the file that was imported."`
	FileName string        `json:"file_name"`
	Format   string        `json:"format" enum:"dxf,pdf"`
	Page     int           `json:"page,omitempty"`
	Pages    int           `json:"pages,omitempty"`
	Picture  string        `json:"picture" doc:"The hash of what is shown: a PNG for a PDF, or linework for a DXF."`
	Min      Point         `json:"min"`
	Max      Point         `json:"max"`
	Declared string        `json:"declared_unit,omitempty" doc:"The unit that the file claims. It is often wrong, and is never used."`
	Skipped  []string      `json:"skipped,omitempty" doc:"What is in the file but is not shown."`
	Scale    *Scale        `json:"scale,omitempty"`
	Imported time.Time     `json:"imported"`
	By       access.Author `json:"by"`
}

// A Point is in a drawing's own units, with Y up. Those of a PDF are
// points from the page's lower left corner.
type Point struct {
	X float64 `json:"x" minimum:"-1e15" maximum:"1e15"`
	Y float64 `json:"y" minimum:"-1e15" maximum:"1e15"`
}

// Distance returns how far q is from p.
func (p Point) Distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// A Scale is two points and the real length between them.
type Scale struct {
	From          Point         `json:"from"`
	To            Point         `json:"to"`
	Length        float64       `json:"length" doc:"In metres."`
	MetresPerUnit float64       `json:"metres_per_unit"`
	Revision      int           `json:"revision" doc:"The revision on which it was measured."`
	By            access.Author `json:"by"`
}

// Metres returns a point of the sheet in metres from the drawing's own origin.
func (s Scale) Metres(p Point) geom.Point {
	return geom.Point{X: p.X * s.MetresPerUnit, Y: p.Y * s.MetresPerUnit}
}

// Plan finds a sheet by id or name for use as a plan, and refuses one that has
// no scale or is archived.
func Plan(src item.Source, name string) (*item.Item[Sheet], error) {
	sheet, err := Sheets.Resolve(src, name)
	if err != nil {
		return nil, err
	}
	switch sheet.Body.Header().Status {
	case Archived:
		return nil, refusal.New(refusal.PreconditionFailed, "%s is archived.", sheet.ID).
			Then("Restore it with edit_drawing, or use another.")
	case Unscaled:
		return nil, refusal.New(refusal.PreconditionFailed, "%s has no scale yet, so nothing can be measured on it.", sheet.ID).
			Then("Give two points and the length between them with scale_drawing.")
	default:
		return sheet, nil
	}
}
