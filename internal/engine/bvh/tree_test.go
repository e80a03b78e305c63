package bvh_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/bvh"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

func randomBox(random *rand.Rand) geom.Box {
	corner := geom.Vec{X: random.Float64() * 10, Y: random.Float64() * 10, Z: random.Float64() * 3}
	return geom.Box{Min: corner, Max: corner.Add(geom.Vec{X: random.Float64() * 3, Y: random.Float64(), Z: random.Float64()})}
}

func TestSearchesAgreeWithLookingAtEveryBox(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for count := range 150 {
		boxes := []geom.Box{geom.EmptyBox()}
		for range count {
			boxes = append(boxes, randomBox(random))
		}
		tree, query := bvh.New(boxes), randomBox(random)
		from := query.Min
		beam := geom.Box{Min: from, Max: from.Add(geom.Vec{Y: 4})}
		toCentre := func(i int) float64 { return boxes[i].Centre().Sub(from).Length() }

		var wantMet, wantStruck, met, struck []int
		wantNearest := math.Inf(1)
		for i := 1; i < len(boxes); i++ {
			if boxes[i].Meets(query) {
				wantMet = append(wantMet, i)
			}
			if boxes[i].Meets(beam) {
				wantStruck = append(wantStruck, i)
			}
			wantNearest = min(wantNearest, toCentre(i))
		}
		tree.Search(query, func(i int) bool { met = append(met, i); return true })
		tree.Ray(from, geom.Vec{Y: 1}, 4, func(i int) bool { struck = append(struck, i); return true })
		_, nearest := tree.Nearest(geom.Box{Min: from, Max: from}, math.Inf(1), toCentre)
		slices.Sort(met)
		slices.Sort(struck)
		if !slices.Equal(met, wantMet) || !slices.Equal(struck, wantStruck) || nearest != wantNearest {
			t.Fatalf("%d boxes: met %v, struck %v, nearest %v; want %v, %v, %v", count, met, struck, nearest, wantMet, wantStruck, wantNearest)
		}
	}
}

func TestLopsidedInputStaysSearchable(t *testing.T) {
	var boxes []geom.Box
	for i := range 1000 {
		p := geom.Vec{X: math.Pow(2, float64(i%500))}
		boxes = append(boxes, geom.Box{Min: p, Max: p})
	}
	tree, found := bvh.New(boxes), 0
	tree.Search(tree.Box(), func(int) bool { found++; return true })
	if found != len(boxes) {
		t.Errorf("found %d of %d boxes", found, len(boxes))
	}
}
