package revision_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/revision"
)

func box(x0, y0, z0, x1, y1, z1 float64) geom.Box {
	return geom.Box{Min: geom.Vec{X: x0, Y: y0, Z: z0}, Max: geom.Vec{X: x1, Y: y1, Z: z1}}
}

func block(guid string, b geom.Box) building.Element {
	return building.Element{GUID: guid, Class: "IfcBeam", Box: b, Parts: []geom.Instance{{Mesh: geom.BoxMesh(b), Placement: geom.Identity()}}}
}

// redivided splits every triangle in two, as another export might.
func redivided(e building.Element) building.Element {
	old := e.Parts[0].Mesh
	mesh := &geom.Mesh{Vertices: slices.Clone(old.Vertices), Closed: true}
	for _, t := range slices.Backward(old.Triangles) {
		middle := int32(len(mesh.Vertices))
		mesh.Vertices = append(mesh.Vertices, old.Vertices[t[0]].Add(old.Vertices[t[1]]).Scale(0.5))
		mesh.Triangles = append(mesh.Triangles, [3]int32{t[0], middle, t[2]}, [3]int32{middle, t[1], t[2]})
	}
	e.Parts = []geom.Instance{{Mesh: mesh, Placement: geom.Identity()}}
	return e
}

func TestCompare(t *testing.T) {
	at := func(y float64) geom.Box { return box(0, y, 3, 6, y+0.25, 3.5) }
	rated := block("rated", at(5))
	rated.Properties = []building.Property{{Set: "Pset_BeamCommon", Name: "FireRating", Value: "R60"}}
	before := &building.Model{Elements: []building.Element{
		block("same", at(0)), block("shifted", at(1)), block("turned", at(2)), block("deepened", at(3)),
		block("dropped", at(4)), block("rated", at(5)), block("old number", at(6)), block("twin", at(7)), block("twin", at(8)),
	}}
	after := &building.Model{Elements: []building.Element{
		redivided(block("same", at(0))), block("shifted", at(1.1)), block("turned", box(0, 2, 3, 0.25, 8, 3.5)),
		block("deepened", box(0, 3, 2.9, 6, 3.25, 3.5)), rated, block("new number", at(6)), block("twin", at(7)), block("twin", at(8)), block("extra", at(9)),
	}}
	var got []string
	for _, change := range revision.Compare(before, after) {
		e := change.After
		if e == nil {
			e = change.Before
		}
		got = append(got, fmt.Sprint(e.GUID, " ", change.Kind, change.Fields, change.Geometric()))
	}
	want := []string{
		"shifted moved[] true", "turned moved[] true", "deepened changed[shape] true", "rated changed[Pset_BeamCommon.FireRating] false",
		"new number renumbered[] false", "extra added[] true", "dropped removed[] true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("changes\n%q, want\n%q", got, want)
	}
}

func TestFingerprintWithinSeesOnlyItsBox(t *testing.T) {
	zone := box(1, -1, 2, 3, 1, 3.5)
	of := func(elements ...building.Element) string {
		var pointers []*building.Element
		for i := range elements {
			pointers = append(pointers, &elements[i])
		}
		return revision.FingerprintWithin(pointers, zone)
	}
	beam := block("beam", box(0, 0, 3, 6, 0.25, 3.5))
	for name, tc := range map[string]struct {
		now  string
		same bool
	}{
		"exported again":         {of(redivided(block("other guid", beam.Box))), true},
		"lengthened outside":     {of(block("beam", box(0, 0, 3, 9, 0.25, 3.5))), true},
		"something new far away": {of(block("pipe", box(5, 5, 0, 6, 6, 1)), beam), true},
		"lowered by 2 mm":        {of(block("beam", box(0, 0, 2.998, 6, 0.25, 3.498))), false},
		"something new inside":   {of(beam, block("pipe", box(2, -5, 2.5, 2.02, 5, 2.52))), false},
		"removed":                {of(), false},
	} {
		if same := tc.now == of(beam); same != tc.same {
			t.Errorf("%s: same fingerprint is %v", name, same)
		}
	}
}
