package scene

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

func TestARepeatedShapeIsSentOnceAndKeepsItsMillimetres(t *testing.T) {
	corner := geom.Vec{X: 5_000_000.001, Y: 400_000}
	mesh := geom.BoxMesh(geom.Box{Min: corner, Max: corner.Add(geom.Vec{X: 0.3, Y: 0.3, Z: 3})})
	var entries []Entry
	for i := range 100 {
		part := geom.Instance{Mesh: mesh, Placement: geom.Identity()}
		part.Placement.Origin.X = float64(i) * 6
		entries = append(entries, Entry{Element: &building.Element{Class: "IfcColumn", Parts: []geom.Instance{part}, Box: part.Box()}})
	}
	data, err := Encode(entries)
	if err != nil {
		t.Fatal(err)
	}

	var head header
	end := 4 + binary.LittleEndian.Uint32(data)
	if err := json.Unmarshal(data[4:end], &head); err != nil {
		t.Fatal(err)
	}
	var body struct {
		Counts    [3]uint32
		Vertices  [8][3]float32
		Triangles [12][3]uint32
		Placings  [100]struct {
			Element uint32
			Columns [4][3]float32
		}
	}
	rest := bytes.NewReader(data[end:])
	if err := binary.Read(rest, binary.LittleEndian, &body); err != nil || rest.Len() > 0 || head.Meshes != 1 {
		t.Fatalf("%d meshes, %d bytes over, error %v", head.Meshes, rest.Len(), err)
	}
	last := body.Placings[99]
	x := head.Origin["x"] + float64(last.Columns[3][0]+body.Vertices[1][0])
	if want := corner.X + 594.3; last.Element != 99 || math.Abs(x-want) > 1e-4 {
		t.Errorf("element %d has a corner at %f, want %f", last.Element, x, want)
	}
}
