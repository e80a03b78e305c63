package pdf

import (
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/drawing"
)

// Model paints a plan or a section that was cut from building models: cut
// parts heavy and filled, what lies beyond thin, and what is overhead dashed.
func (c *Canvas) Model(cut drawing.Drawing) {
	for _, lines := range [][]drawing.Line{cut.Grid, cut.Levels} {
		for _, line := range lines {
			c.Line(Style{Stroke: Faint, Weight: 0.13, Dashed: true}, line.From, line.To)
		}
	}
	// Cut structure goes last, for a beam within a duct is what a section is there to show.
	for _, last := range []bool{false, true} {
		for i := range cut.Shapes {
			if shape := &cut.Shapes[i]; last == (shape.Role == building.Structure && shape.Layer == drawing.Cut) {
				c.Polygon(shapeStyle(shape), shape.Outlines...)
				c.Lines(shapeStyle(shape), shape.Lines...)
			}
		}
	}
	c.labels = append(c.labels, cut.Labels...)
	for _, line := range cut.Grid {
		c.Circle(Style{Stroke: Muted, Fill: White, Weight: 0.13}, line.To, c.Metres(2.2))
		c.Text(TextStyle{Size: 6, Align: Centre}, line.To, line.Label)
	}
	for _, line := range cut.Levels {
		c.Text(TextStyle{Size: 6, Color: Muted, Align: Right, Halo: true}, line.To, line.Label)
	}
}

func shapeStyle(shape *drawing.Shape) Style {
	const poche, serviceLine, serviceFill Color = 0xcfd4db, 0x5b7ba8, 0xe8effc
	switch {
	case shape.Role == building.Service:
		return Style{Stroke: serviceLine, Fill: serviceFill, Weight: 0.18}
	case shape.Layer == drawing.Cut:
		return Style{Stroke: Ink, Fill: poche, Weight: 0.3}
	case shape.Layer == drawing.Above:
		return Style{Stroke: Muted, Weight: 0.13, Dashed: true}
	default:
		return Style{Stroke: Faint, Weight: 0.13}
	}
}
