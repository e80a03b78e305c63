package clash_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// anywhere turns, mirrors and moves a scene to a site 5,000 km from the origin.
func anywhere(random *rand.Rand) geom.Transform {
	direction := func() geom.Vec {
		return geom.Vec{X: random.NormFloat64(), Y: random.NormFloat64(), Z: random.NormFloat64()}.Unit()
	}
	x := direction()
	y := x.Cross(direction()).Unit()
	return geom.Transform{X: x, Y: y, Z: x.Cross(y).Scale(float64(random.IntN(2)*2 - 1)), Origin: direction().Scale(5e6)}
}

func TestOverlapAtAnyAngleAndDistance(t *testing.T) {
	wall := block(0, 0, 0, 4, 0.2, 3)
	channel := slices.Concat(block(0, 0, 0, 1, 0.1, 1), block(0, 0.9, 0, 1, 1, 1), block(0, 0.1, 0, 1, 0.9, 0.1))
	thinPipe, openPipe := tube(2, 0.02, 0.019, 32), tube(2, 0.02, 0, 48)
	scenes := map[string]struct {
		a, b  parts
		depth float64
	}{
		"wall stands on a slab":             {wall, block(-1, -1, -0.2, 5, 5, 0), 0},
		"overlap within the tolerance":      {wall, block(1, 0.1985, 1, 2, 1, 2), 0},
		"overlap of exactly the tolerance":  {wall, block(1, 0.198, 1, 2, 1, 2), 0},
		"overlap just past the tolerance":   {wall, block(1, 0.197, 1, 2, 1, 2), 0.003},
		"pipe wholly inside a wall":         {wall, block(1, 0.05, 1, 2, 0.1, 1.05), 0.1},
		"block flush in its wall":           {wall, block(1, 0, 0, 1.6, 0.2, 0.5), 0.2},
		"equal sections in line":            {block(0, 0, 0, 2, 0.3, 0.3), block(1.95, 0, 0, 4, 0.3, 0.3), 0.05},
		"the same wall twice":               {wall, wall, 0.2},
		"duct clips the top of a wall":      {wall, block(1, -3, 2.96, 1.4, 3, 3.3), 0.04},
		"tray tight in a channel":           {channel, block(-1, 0.099, 0.1, 2, 0.901, 0.5), 0},
		"pipe grazes a channel from inside": {channel, block(-1, 0.09, 0.4, 2, 0.3, 0.6), 0.01},
		"pipe in its sleeve":                {tube(1, 0.1, 0.05, 32), tube(3, 0.05, 0.04, 20), 0},
		"thin pipes cross":                  {thinPipe, shifted(turned(thinPipe), 0, 0, 0.01), 0.03},
		"open pipes cross":                  {openPipe, shifted(turned(openPipe), 0, 0, 0.01), 0.03},
		"open pipes graze":                  {openPipe, shifted(turned(openPipe), 0, 0, 0.039), 0},
		"open pipe inside a wall":           {wall, shifted(openPipe, 2, 0.05, 1), 0.07},
	}
	for name, scene := range scenes {
		t.Run(name, func(t *testing.T) {
			random, where := rand.New(rand.NewPCG(3, 4)), geom.Identity()
			for range 6 {
				a, b := clash.NewBody(placed(scene.a, where)), clash.NewBody(placed(scene.b, where))
				for _, pair := range [][2]*clash.Body{{a, b}, {b, a}} {
					contact, hit := pair[0].Overlap(pair[1], 0.002)
					if hit != (scene.depth > 0) || math.Abs(float64(contact.Depth)-scene.depth) > 0.001 {
						t.Fatalf("placed by %v: clash %v, depth %.4f; want depth %.4f", where, hit, contact.Depth, scene.depth)
					}
				}
				where = anywhere(random)
			}
		})
	}
}

func TestOverlapOfBlocksMatchesArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	// Corners on a coarse grid make flush faces and shared edges the usual case.
	gridBlock := func() parts {
		at := func() float64 { return float64(random.IntN(3)) / 10 }
		x, y, z := at(), at(), at()
		return block(x, y, z, x+0.1+at(), y+0.1+at(), z+0.1+at())
	}
	for range 1500 {
		a, b, where := gridBlock(), gridBlock(), anywhere(random)
		one, two := a[0].Box().Max.Sub(b[0].Box().Min), b[0].Box().Max.Sub(a[0].Box().Min)
		want := max(0, min(one.X, one.Y, one.Z, two.X, two.Y, two.Z))
		contact, _ := clash.NewBody(placed(a, where)).Overlap(clash.NewBody(placed(b, where)), 0)
		if math.Abs(float64(contact.Depth)-want) > 1e-6 {
			t.Fatalf("%v and %v: depth %v, want %v", a[0].Box(), b[0].Box(), contact.Depth, want)
		}
	}
}

func TestContactLocatesTheOverlap(t *testing.T) {
	slab := clash.NewBody(block(-10, -10, 0, 10, 10, 0.2))
	bend := clash.NewBody(slices.Concat(block(1, 1, -1, 1.1, 1.1, 1), block(1, 1, 1, 6, 1.1, 1.1)))
	contact, _ := slab.Overlap(bend, 0.002)
	want := block(1, 1, 0, 1.1, 1.1, 0.2)[0].Box()
	if contact.Box.Min.Sub(want.Min).Length() > 1e-4 || contact.Box.Max.Sub(want.Max).Length() > 1e-4 {
		t.Errorf("box %v, want %v", contact.Box, want)
	}
	if !slab.Contains(contact.Point) || !bend.Contains(contact.Point) {
		t.Errorf("point %v is not in both", contact.Point)
	}
}

func TestGap(t *testing.T) {
	beam := block(0, 0, 3, 6, 0.3, 3.6)
	for name, tc := range map[string]struct {
		other parts
		near  bool
		gap   float64
	}{
		"duct crosses 30 mm below": {block(2, -2, 2.6, 2.6, 2, 2.97), true, 0.03},
		"exactly the clearance":    {block(2, -2, 2.6, 2.6, 2, 2.95), false, 0},
		"corner to corner":         {block(6.02, 0.32, 3.61, 7, 1, 4), true, 0.03},
		"near by box, not by line": {block(6.04, 0.34, 3.64, 7, 1, 4), false, 0},
		"wholly inside":            {block(1, 0.1, 3.2, 2, 0.2, 3.3), true, 0},
		"straight through":         {block(1, -2, 3.2, 1.1, 2, 3.3), true, 0},
	} {
		where := anywhere(rand.New(rand.NewPCG(7, 8)))
		contact, near := clash.NewBody(placed(beam, where)).Gap(clash.NewBody(placed(tc.other, where)), 0.05)
		if near != tc.near || math.Abs(float64(contact.Gap)-tc.gap) > 1e-6 {
			t.Errorf("%s: near %v, gap %v; want %v, %v", name, near, contact.Gap, tc.near, tc.gap)
		}
	}
}

func TestGapSeesAnyShellOfAMeshThatIsBuried(t *testing.T) {
	// One mesh holds two anchors: the first well clear of the slab, the second cast into it.
	anchors, second := block(0, 0, 1, 0.1, 0.1, 1.1)[0], block(0, 0, 0.1, 0.1, 0.1, 0.2)[0].Mesh
	first := int32(len(anchors.Mesh.Vertices))
	anchors.Mesh.Vertices = append(anchors.Mesh.Vertices, second.Vertices...)
	for _, corners := range second.Triangles {
		anchors.Mesh.Triangles = append(anchors.Mesh.Triangles, [3]int32{first + corners[0], first + corners[1], first + corners[2]})
	}
	a, slab := clash.NewBody(parts{anchors}), clash.NewBody(block(-2, -2, 0, 2, 2, 0.3))
	for _, pair := range [][2]*clash.Body{{a, slab}, {slab, a}} {
		if contact, near := pair[0].Gap(pair[1], 0.05); !near || contact.Gap != 0 {
			t.Errorf("got %+v, %v; want a gap of zero", contact, near)
		}
	}
}

func TestBrokenMeshesGiveFiniteAnswers(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	// Few distinct corners give triangles that are flat, doubled and wound any way.
	soup := func() *clash.Body {
		mesh := &geom.Mesh{Closed: random.IntN(2) == 0}
		for range 6 {
			mesh.Vertices = append(mesh.Vertices, geom.Vec{X: float64(random.IntN(3)), Y: float64(random.IntN(3)), Z: float64(random.IntN(2))})
		}
		for range random.IntN(12) {
			mesh.Triangles = append(mesh.Triangles, [3]int32{random.Int32N(6), random.Int32N(6), random.Int32N(6)})
		}
		return clash.NewBody(parts{{Mesh: mesh, Placement: geom.Identity()}})
	}
	for i := range 2000 {
		a, b := soup(), soup()
		overlap, _ := a.Overlap(b, 0.002)
		gap, _ := a.Gap(b, 0.5)
		for _, c := range []clash.Contact{overlap, gap} {
			if sum := float64(c.Depth+c.Gap) + c.Point.Length() + c.Box.Size().Length(); !(sum < 20) {
				t.Fatalf("pair %d: %+v", i, c)
			}
		}
	}
}
