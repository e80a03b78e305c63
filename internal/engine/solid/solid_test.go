package solid

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

func isWatertight(mesh *geom.Mesh) bool { return (&Mesher{triangles: mesh.Triangles}).balanced() }

func volumeOf(t *testing.T, body Body, err error) float64 {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	mesh := new(Mesher).Body(body)
	if mesh == nil {
		return 0
	}
	return mesh.Volume()
}

func randomVec(random *rand.Rand) geom.Vec {
	return geom.Vec{X: random.NormFloat64(), Y: random.NormFloat64(), Z: random.NormFloat64()}
}

func randomTurn(random *rand.Rand) geom.Transform {
	return Rotation(randomVec(random).Scale(0.3), randomVec(random).Unit(), 7*random.Float64())
}

// star returns a concave outline about a centre, with radii from least to most.
func star(random *rand.Rand, centre geom.Point, least, most float64) geom.Polygon {
	loop := make(geom.Polygon, 8+random.IntN(20))
	for i := range loop {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(loop)))
		radius := least + (most-least)*random.Float64()
		loop[i] = geom.Point{X: centre.X + radius*cos, Y: centre.Y + radius*sin}
	}
	return loop
}

// checkTriangles holds that triangles all turn left and add up to the face,
// which together mean that none overlap.
func checkTriangles(t *testing.T, region Region) {
	t.Helper()
	region = region.Normalised()
	var m Mesher
	want, got := 0.0, 0.0
	for _, loop := range region {
		want += loop.SignedArea()
	}
	for _, corners := range m.lid(region) {
		got += math.Abs(geom.Turn(m.flat[corners[0]], m.flat[corners[1]], m.flat[corners[2]])) / 2
	}
	if math.Abs(got-want) > 1e-7 {
		t.Fatalf("triangles cover %v of a face of %v: %v", got, want, region)
	}
}

func TestConcaveFacesWithHoles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		region := Region{star(random, geom.Point{}, 6, 12)}
		for _, cell := range random.Perm(9)[:random.IntN(9)] {
			region = append(region, star(random, geom.Point{X: float64(cell%3*2 - 2), Y: float64(cell/3*2 - 2)}, 0.2, 0.95))
		}
		checkTriangles(t, region)
	}
}

// Windows line up, so their corners fall on each other's edges and bridges.
func TestFacesWithHolesInRowsAndTouchingAtCorners(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 600 {
		region := Region{{{X: -1, Y: -1}, {X: 3, Y: -1}, {X: 7, Y: -1}, {X: 7, Y: 2}, {X: 7, Y: 7}, {X: -1, Y: 7}}}
		for cell := range 36 {
			x, y := float64(cell%6), float64(cell/6)
			if (cell%6+cell/6)%2 == 0 && (i%2 == 0 || cell%2 == 0) && random.IntN(3) == 0 {
				region = append(region, geom.Polygon{{X: x, Y: y}, {X: x + 1, Y: y}, {X: x + 1, Y: y + 1}, {X: x, Y: y + 1}})
			}
		}
		checkTriangles(t, region)
	}
}

// Boxes on a grid share faces and edges at every turn, and their volume can be
// counted in cells. Turning them all alike adds rounding to each coincidence.
func TestCutsOfBoxesOnAGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 300 {
		frame := geom.Identity()
		if i%2 == 1 {
			frame = randomTurn(random)
		}
		boxes, cutters := make([]geom.Box, 1+random.IntN(5)), []Body{}
		for j := range boxes {
			whole := func(n int) float64 { return float64(random.IntN(n)) }
			low := geom.Vec{X: whole(5) - 1, Y: whole(5) - 1, Z: whole(5) - 1}
			boxes[j] = geom.Box{Min: low, Max: low.Add(geom.Vec{X: 1 + whole(4), Y: 1 + whole(4), Z: 1 + whole(4)})}
			cutters = append(cutters, NewBody(geom.Instance{Mesh: geom.BoxMesh(boxes[j]), Placement: frame}))
		}
		want := 0.0
		for cell := range 64 {
			centre := geom.Vec{X: float64(cell%4) + 0.5, Y: float64(cell/4%4) + 0.5, Z: float64(cell/16) + 0.5}
			if !slices.ContainsFunc(boxes, geom.Box{Min: centre, Max: centre}.Meets) {
				want++
			}
		}
		block := NewBody(geom.Instance{Mesh: geom.BoxMesh(geom.Box{Max: geom.Vec{X: 4, Y: 4, Z: 4}}), Placement: frame})
		atOnce, changed, err := block.Subtract(cutters...)
		inTurn := block
		for _, cutter := range cutters {
			inTurn, _, _ = inTurn.Subtract(cutter)
		}
		for _, rest := range []Body{atOnce, inTurn} {
			if got := volumeOf(t, rest, err); math.Abs(got-want) > 1e-6 || changed != (want < 64) {
				t.Fatalf("case %d: volume %v, changed %v; want %v after %v", i, got, changed, want, boxes)
			}
			if mesh := new(Mesher).Body(rest); mesh != nil && !isWatertight(mesh) {
				t.Fatalf("case %d leaks after %v", i, boxes)
			}
		}
	}
}

func TestVolumesOfCutsAddUp(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var m Mesher
	for i := range 100 {
		shape := func() Body {
			region := Region{star(random, geom.Point{}, 0.5, 1.5), star(random, geom.Point{}, 0.1, 0.4)}.Normalised()
			return NewBody(geom.Instance{Mesh: m.Extrude(region, geom.Vec{X: 0.2, Z: 1}), Placement: randomTurn(random)})
		}
		a, b := shape(), shape()
		difference, _, err := a.Subtract(b)
		rest := volumeOf(t, difference, err)
		intersection, err := a.Intersect(b)
		common := volumeOf(t, intersection, err)
		union, err := a.Union(b)
		both := volumeOf(t, union, err)
		if math.Abs(rest+common-volumeOf(t, a, nil)) > 1e-4 || math.Abs(rest+volumeOf(t, b, nil)-both) > 1e-4 {
			t.Errorf("case %d: difference %v, intersection %v, union %v", i, rest, common, both)
		}
	}
}

func TestACutLeavesNoNeedlessVertices(t *testing.T) {
	box := func(low, high geom.Vec) Body {
		return NewBody(geom.Instance{Mesh: geom.BoxMesh(geom.Box{Min: low, Max: high}), Placement: geom.Identity()})
	}
	wall, _, err := box(geom.Vec{}, geom.Vec{X: 9, Y: 0.2, Z: 3}).Subtract(
		box(geom.Vec{X: 1, Y: -1}, geom.Vec{X: 2, Y: 1, Z: 2}), box(geom.Vec{X: 4, Y: -1, Z: 1}, geom.Vec{X: 6, Y: 1, Z: 2.5}))
	if got := len(new(Mesher).Body(wall).Vertices); err != nil || got != 24 {
		t.Errorf("a wall with a door and a window has %d vertices, want 24 (%v)", got, err)
	}
}

func TestAFaceLeftInsideASolidIsDropped(t *testing.T) {
	var m Mesher
	lower := geom.BoxMesh(geom.Box{Max: geom.Vec{X: 1, Y: 1, Z: 1}})
	upper := geom.BoxMesh(geom.Box{Min: geom.Vec{Z: 1}, Max: geom.Vec{X: 1, Y: 1, Z: 3}})
	upper.Triangles = upper.Triangles[2:] // its floor
	if mesh := m.Joined([]*geom.Mesh{lower, upper}); math.Abs(mesh.Volume()-3) > 1e-9 {
		t.Errorf("volume = %v, want 3", mesh.Volume())
	}
}

func TestChordsStayWithinSag(t *testing.T) {
	for radius := 0.001; radius < 200; radius *= 1.3 {
		chords := Chords(radius, 2*math.Pi)
		if sag := radius * (1 - math.Cos(math.Pi/float64(chords))); sag > Sag || chords%4 != 0 {
			t.Errorf("radius %v: %d chords stray by %v", radius, chords, sag)
		}
	}
}
