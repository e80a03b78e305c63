package space_test

import (
	"math"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/space"
)

func TestATurnedSpaceOpensSquareWithItsFittings(t *testing.T) {
	sin, cos := math.Sincos(20 * math.Pi / 180)
	site := geom.Transform{X: geom.Vec{X: cos, Y: sin}, Y: geom.Vec{X: -sin, Y: cos}, Z: geom.Vec{Z: 1}, Origin: geom.Vec{X: 5e5, Y: 4e6, Z: 30}}
	block := func(class string, x0, y0, z0, x1, y1, z1 float64) building.Element {
		part := geom.Instance{Mesh: geom.BoxMesh(geom.Box{Min: geom.Vec{X: x0, Y: y0, Z: z0}, Max: geom.Vec{X: x1, Y: y1, Z: z1}}), Placement: site}
		return building.Element{Class: class, Name: "2.01", LongName: "Study", Parts: []geom.Instance{part}, Box: part.Box()}
	}
	study := block("IfcSpace", 0, 0, 0, 5, 4, 2.7)
	model := &building.Model{Elements: []building.Element{
		block("IfcDoor", 1, -0.15, 0, 1.9, 0, 2.1),
		block("IfcDoor", 3, -0.15, 3, 3.9, 0, 5.1),     // upstairs
		block("IfcDoor", 5.2, -0.15, 0, 6.1, 0, 2.1),   // next door
		block("IfcWindow", 5.1, 1, 0.9, 5.2, 2.5, 2.1), // east
		block("IfcColumn", 2, 2, 0, 2.3, 2.3, 3),
		block("IfcOutlet", -0.03, 0.96, 0.3, 0.01, 1.04, 0.4),
	}}
	room, _, err := space.Room(&study, []*building.Model{model, model})
	if err != nil {
		t.Fatal(err)
	}
	if room.Name != "2.01 Study" || room.Height != 270 || room.Sun.North != 20 || !slices.Equal(room.Outline, layout.Rect{W: 500, D: 400}.Outline()) {
		t.Errorf("%+v", room)
	}
	if !slices.Equal(room.Doors, []layout.Opening{{Wall: "south", Offset: 100, Width: 90}}) ||
		!slices.Equal(room.Windows, []layout.Opening{{Wall: "east", Offset: 150, Width: 150}}) {
		t.Errorf("doors %+v, windows %+v", room.Doors, room.Windows)
	}
	if !slices.Equal(room.Columns, []layout.Rect{{X: 200, Y: 170, W: 30, D: 30}}) || !slices.Equal(room.Sockets, []layout.Point{{Y: 300}}) {
		t.Errorf("columns %+v, sockets %+v", room.Columns, room.Sockets)
	}
	if _, _, err := space.Room(&building.Element{Box: geom.EmptyBox()}, nil); err == nil {
		t.Error("a space with no shape opened")
	}
}
