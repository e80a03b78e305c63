package drawing

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

func block(name, class string, x0, y0, z0, x1, y1, z1 float64) building.Element {
	box := geom.Box{Min: geom.Vec{X: x0, Y: y0, Z: z0}, Max: geom.Vec{X: x1, Y: y1, Z: z1}}
	return building.Element{GUID: name, Name: name, Class: class, Box: box, Parts: []geom.Instance{{Mesh: geom.BoxMesh(box), Placement: geom.Identity()}}}
}

func office() []*building.Model {
	return []*building.Model{{
		Storeys: []building.Storey{{Name: "Level 1"}, {Name: "Sill", Elevation: 0.9}, {Name: "Level 2", Elevation: 4}},
		Grid:    []building.GridLine{{Label: "A", From: geom.Vec{X: 5, Y: -9}, To: geom.Vec{X: 5, Y: 9}}},
		Spaces:  []building.Element{block("Office", "IfcSpace", 0, 0.2, 0, 10, 6, 3)},
		Elements: []building.Element{
			block("D1", "IfcDuctSegment", 1, 2.75, 2.8, 9, 3.25, 3.1),
			block("B1", "IfcBeam", 4.9, 0, 3, 5.1, 6, 3.8),
			block("wall", "IfcWall", 0, 0, 0, 10, 0.2, 3.8),
			block("desk", "IfcFurniture", 1, 3.5, 0, 3, 4.5, 0.7),
			block("floor", "IfcSlab", 0, 0, -0.2, 10, 6, 0),
			block("upstairs", "IfcWall", 0, 0, 4, 10, 0.2, 7),
		},
	}}
}

func summary(d Drawing) []string {
	var lines []string
	for _, shape := range d.Shapes {
		sum := 0.0
		for _, outline := range shape.Outlines {
			sum += outline.SignedArea()
		}
		lines = append(lines, fmt.Sprintf("%s %s %.2f", shape.GUID, shape.Layer, sum))
	}
	return lines
}

func TestPlanOfAStorey(t *testing.T) {
	models := slices.Concat(office(), []*building.Model{{Grid: office()[0].Grid}})
	d := Plan(models, StoreyBand(0, models[0].Storeys), Rect{})
	want := []string{"floor beyond 60.00", "Office room 58.00", "desk beyond 2.00", "B1 above 1.20", "wall cut 2.00", "D1 above 4.00"}
	if got := summary(d); !slices.Equal(got, want) {
		t.Errorf("shapes %q, want %q", got, want)
	}
	for _, shape := range d.Shapes {
		if len(shape.Outlines[0]) != 4 {
			t.Errorf("%s is a rectangle, but has the corners %v", shape.GUID, shape.Outlines[0])
		}
	}
	if want := []Line{{"A", geom.Point{X: 5, Y: -1}, geom.Point{X: 5, Y: 7}}}; !slices.Equal(d.Grid, want) {
		t.Errorf("grid %v, want %v", d.Grid, want)
	}
	var texts []string
	for _, label := range d.Labels {
		texts = append(texts, fmt.Sprintf("%s %.1f,%.1f %.0f°", label.Text, label.At.X, label.At.Y, math.Abs(label.Angle)*180/math.Pi))
	}
	if want := []string{"Office 5.0,3.1 0°", "B1 5.0,3.0 90°", "D1 5.0,3.0 0°"}; !slices.Equal(texts, want) {
		t.Errorf("labels %q, want %q", texts, want)
	}
}

func TestPlanInAWindow(t *testing.T) {
	d := Plan(office(), Band{Bottom: 2, Cut: 3.05, Top: 3.5}, Rect{geom.Point{X: 4, Y: 2}, geom.Point{X: 6, Y: 4}})
	if got, want := summary(d), []string{"B1 cut 0.40", "D1 cut 1.00"}; !slices.Equal(got, want) {
		t.Errorf("shapes %q, want %q", got, want)
	}
}

func TestSectionUnfoldsItsLegs(t *testing.T) {
	path := []geom.Point{{X: 0, Y: 3}, {X: 8, Y: 3}, {X: 8, Y: 3}, {X: 8, Y: -1}}
	d := Section(office(), SectionLine{Path: path, Bottom: -1, Top: 3.9, Depth: 1})
	want := []string{"desk beyond 1.40", "B1 cut 0.16", "floor cut 1.60", "wall cut 0.76", "floor cut 0.60", "D1 cut 2.10", "D1 cut 0.07"}
	got := summary(d)
	if len(got) != len(want) || !slices.Equal(got[:6], want[:6]) {
		t.Fatalf("shapes %q, want %q", got, want)
	}
	if wall := d.Shapes[3].Bounds(); math.Abs(wall.Min.X-10.8) > 1e-6 {
		t.Errorf("the wall starts at station %v, want 10.8", wall.Min.X)
	}
	if !slices.Equal(d.Bends, []float64{8}) || len(d.Grid) != 1 || d.Grid[0].From.X != 5 || len(d.Levels) != 2 {
		t.Errorf("bends %v, grid %v, levels %v", d.Bends, d.Grid, d.Levels)
	}
	if got := Station(path, geom.Vec{X: 8.1, Y: 1, Z: 2}); got != (geom.Point{X: 10, Y: 2}) {
		t.Errorf("station %v", got)
	}
}

func TestHollowMirroredAndOpenShapes(t *testing.T) {
	outer, bore := block("riser", "IfcColumn", 0, 0, 0, 1, 1, 3), block("", "", 0.25, 0.25, 0.5, 0.75, 0.75, 2.5).Parts[0].Mesh
	mesh := outer.Parts[0].Mesh
	mesh.Vertices = append(mesh.Vertices, bore.Vertices...)
	for _, corners := range bore.Triangles {
		mesh.Triangles = append(mesh.Triangles, [3]int32{corners[0] + 8, corners[2] + 8, corners[1] + 8})
	}
	mirrored := block("mirrored", "IfcFurniture", -1, -1, 0, 1, 1, 0.5)
	mirrored.Parts[0].Placement.X.X = -1
	screen := block("screen", "IfcWall", 3, 0, 0, 5, 1, 3)
	screen.Parts[0].Mesh.Triangles = screen.Parts[0].Mesh.Triangles[4:8]

	d := Plan([]*building.Model{{Elements: []building.Element{outer, mirrored, screen}}}, StoreyBand(0, nil), Rect{})
	if got, want := summary(d), []string{"mirrored beyond 4.00", "riser cut 0.75", "screen cut 0.00"}; !slices.Equal(got, want) {
		t.Fatalf("shapes %q, want %q", got, want)
	}
	if lines := d.Shapes[2].Lines; len(lines) != 1 || len(lines[0]) != 3 {
		t.Errorf("two faces at a corner should cut as one bent line: %v", lines)
	}
}
