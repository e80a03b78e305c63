package roomplan

import (
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/draw"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
	"github.com/holdpoint/holdpoint/internal/format/dxf"
)

// The layers, named in the manner of the US National CAD Standard.
const (
	wallLayer      = "A-WALL"
	doorLayer      = "A-DOOR"
	windowLayer    = "A-GLAZ"
	areaLayer      = "A-AREA"
	dimensionLayer = "A-ANNO-DIMS"
	furnitureLayer = "I-FURN"
	tagLayer       = "I-FURN-IDEN"
	lightLayer     = "E-LITE"
	socketLayer    = "E-POWR"
)

// DXF draws a plan at full size in millimetres. Each piece is a block, so that
// it moves as one in a CAD program.
func DXF(plan layout.Plan) []byte {
	var w dxf.Writer
	for i, name := range []string{tagLayer, lightLayer, doorLayer, windowLayer, furnitureLayer, socketLayer, wallLayer, dimensionLayer, areaLayer} {
		w.Layer(name, i+1, name == lightLayer)
	}
	layers := map[draw.Role]string{
		draw.Wall: wallLayer, draw.Door: doorLayer, draw.Swing: doorLayer, draw.Window: windowLayer,
		draw.Socket: socketLayer, draw.Dimension: dimensionLayer,
	}
	defined := map[string]bool{}
	for i := range plan.Rooms {
		room := &plan.Rooms[i]
		shapes := draw.Shell(room)
		if !plan.IsHome() {
			lines, labels := draw.Dimensions(room, 25, func(length layout.Cm) string { return (length * 10).Round(1).Number() })
			shapes = append(shapes, lines...)
			for _, label := range labels {
				w.Text(dimensionLayer, world(room.Origin, label.At), 0.08, -label.Degrees, label.Text)
			}
		}
		for _, shape := range shapes {
			w.Polyline(layers[shape.Role], shape.Closed, worldAll(room.Origin, shape.Points)...)
		}
		w.Polyline(areaLayer, true, worldAll(room.Origin, room.Outline)...)
		w.Text(areaLayer, world(room.Origin, insight.OpenFloor(room)), 0.12, 0, room.Name)
		for _, it := range room.Items() {
			if it.Is(layout.Present) {
				insert(&w, defined, room, &it)
			}
		}
		for _, tag := range draw.Tags(room) {
			w.Text(tagLayer, world(room.Origin, tag.At), 0.08, 0, tag.Text)
		}
	}
	return w.Bytes()
}

func insert(w *dxf.Writer, defined map[string]bool, room *layout.Room, it *layout.Item) {
	block := strings.ToUpper(fmt.Sprintf("%s_%.0fx%.0f", it.Kind.Name, it.Width*10, it.Depth*10))
	if !defined[block] {
		defined[block] = true
		w.Block(block, func() {
			for _, shape := range draw.Symbol(it) {
				w.Polyline("0", shape.Closed, worldAll(layout.Point{}, shape.Points)...)
			}
		})
	}
	layer := furnitureLayer
	if it.Is(layout.Overhead) {
		layer = lightLayer
	}
	w.Insert(layer, block, world(room.Origin, it.Centre), -draw.Angle(room, it))
}
