package drawings

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
)

// An Underlay is one revision of a sheet, at its scale. Work that is drawn over
// a sheet keeps one, so that a later revision does not change its papers.
type Underlay struct {
	Title         string  `json:"title" doc:"The drawing and its revision."`
	Format        string  `json:"format" enum:"dxf,pdf"`
	Picture       string  `json:"picture"`
	Min           Point   `json:"min"`
	Max           Point   `json:"max"`
	MetresPerUnit float64 `json:"metres_per_unit"`
}

// UnderlayOf returns a sheet as it is now, or nil if there is none or it has no scale.
func UnderlayOf(c *action.Call, id string) (*Underlay, error) {
	sheet, err := Sheets.Find(c, id)
	if sheet == nil || sheet.Body.Latest().Scale == nil {
		return nil, err
	}
	latest := sheet.Body.Latest()
	return &Underlay{
		Title:         fmt.Sprintf("%s %s, revision %s", sheet.ID, sheet.Body.Name, cmp.Or(latest.Label, strconv.Itoa(latest.Number))),
		Format:        latest.Format,
		Picture:       latest.Picture,
		Min:           latest.Min,
		Max:           latest.Max,
		MetresPerUnit: latest.Scale.MetresPerUnit,
	}, nil
}

// Bounds returns the sheet's corners in metres.
func (u Underlay) Bounds() (least, most geom.Point) {
	scale := Scale{MetresPerUnit: u.MetresPerUnit}
	return scale.Metres(u.Min), scale.Metres(u.Max)
}

// Paint draws the part of the sheet that a canvas shows.
func (u Underlay) Paint(c *action.Call, canvas *pdf.Canvas) error {
	least, most := u.Bounds()
	if u.Format == PDF {
		stored, err := c.File(u.Picture)
		if err != nil {
			return err
		}
		return canvas.Backdrop(stored.Data, least, most)
	}
	linework, err := LoadLinework(c, u.Picture)
	if err != nil {
		return err
	}
	step := linework.Step * u.MetresPerUnit
	at := func(x, y int64) geom.Point {
		return geom.Point{X: least.X + float64(x)*step, Y: least.Y + float64(y)*step}
	}
	trace := func(lines [][]int64, dashed bool) {
		paths := make([][]geom.Point, len(lines))
		for n, line := range lines {
			for i := 0; i+1 < len(line); i += 2 {
				paths[n] = append(paths[n], at(line[i], line[i+1]))
			}
		}
		canvas.Lines(pdf.Style{Stroke: pdf.Muted, Weight: 0.1, Dashed: dashed}, paths...)
	}
	for _, layer := range linework.Layers {
		if layer.Hidden {
			continue
		}
		trace(layer.Solid, false)
		trace(layer.Dashed, true)
		for _, caption := range layer.Captions {
			style := pdf.TextStyle{Color: pdf.Muted, Angle: caption.Angle, Align: pdf.Align(2 * caption.Anchor)}
			canvas.Lettering(style, at(caption.X, caption.Y), float64(caption.Height)*step, caption.Text)
		}
	}
	return nil
}
