package drawings

import (
	"encoding/json"
	"math"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/dxf"
)

// StepsAcross keeps a tenth of a millimetre on a plan one kilometre wide.
const StepsAcross = 1e7

// Linework is a DXF as it is stored and sent to the page. Its lengths are
// whole steps from the revision's least corner, which keeps it short.
type Linework struct {
	Step   float64 `json:"step"` // in the drawing's units
	Layers []Layer `json:"layers"`
}

// A Layer holds the lines and text that a DXF shows or hides together.
type Layer struct {
	Name     string    `json:"name"`
	Hidden   bool      `json:"hidden,omitempty"`
	Solid    [][]int64 `json:"solid,omitempty"` // each is x, y, x, y…
	Dashed   [][]int64 `json:"dashed,omitempty"`
	Captions []Caption `json:"captions,omitempty"`
}

// A Caption is a line of text, placed as a dxf.Caption is.
type Caption struct {
	Text   string  `json:"text"`
	X      int64   `json:"x"`
	Y      int64   `json:"y"`
	Height int64   `json:"height"`
	Angle  float64 `json:"angle"`
	Anchor float64 `json:"anchor"`
}

// LoadLinework reads the Picture of a DXF's revision.
func LoadLinework(c *action.Call, picture string) (Linework, error) {
	var linework Linework
	stored, err := c.File(picture)
	if err != nil {
		return linework, err
	}
	err = json.Unmarshal(stored.Data, &linework)
	return linework, err
}

// Pack returns a DXF as it is stored.
func Pack(linework *dxf.Linework) Linework {
	least := linework.Min
	packed := Linework{
		Step:   max(linework.Max.X-least.X, linework.Max.Y-least.Y) / StepsAcross,
		Layers: make([]Layer, len(linework.Layers)),
	}
	// A hidden layer may lie any distance outside the bounds.
	steps := func(length float64) int64 { return int64(math.Round(max(min(length/packed.Step, 1e15), -1e15))) }
	place := func(p geom.Point) (x, y int64) { return steps(p.X - least.X), steps(p.Y - least.Y) }
	layers := map[string]*Layer{}
	for i, layer := range linework.Layers {
		packed.Layers[i] = Layer{Name: layer.Name, Hidden: layer.Hidden}
		layers[layer.Name] = &packed.Layers[i]
	}
	for _, stroke := range linework.Strokes {
		line := make([]int64, 0, 2*len(stroke.Points))
		for _, p := range stroke.Points {
			x, y := place(p)
			line = append(line, x, y)
		}
		if layer := layers[stroke.Layer]; stroke.Dashed {
			layer.Dashed = append(layer.Dashed, line)
		} else {
			layer.Solid = append(layer.Solid, line)
		}
	}
	for _, c := range linework.Captions {
		x, y := place(c.At)
		layer := layers[c.Layer]
		layer.Captions = append(layer.Captions, Caption{
			Text:   c.Text,
			X:      x,
			Y:      y,
			Height: steps(c.Height),
			Angle:  c.Angle,
			Anchor: c.Anchor,
		})
	}
	return packed
}
