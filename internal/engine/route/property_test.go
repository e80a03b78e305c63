package route

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/testkit/plenum"
)

type dice struct{ *rand.Rand }

func seeded(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 10))} }

func (d dice) between(low, high float64) float64 { return low + d.Float64()*(high-low) }

func (d dice) eitherWay(low, high float64) float64 {
	return d.between(low, high) * float64(1-2*d.IntN(2))
}

// plant returns a turned model in which a run clashes, and a random route of
// four to eight square bends is left free through a thicket of blocks.
func plant(seed uint64, blocks int) (*plenum.Model, []Point) {
	d := seeded(seed)
	m := plenum.Turned(d.between(0, 360))
	class, section := "IfcDuctSegment", []Section{mep.Rectangle(0.35, 0.2), mep.Circle(0.2), mep.Rectangle(0.25, 0.25), mep.Circle(0.06)}[d.IntN(4)]
	if section.Width < 0.1 {
		class = "IfcPipeSegment"
	}
	m.Straight(class, "D", section, Point{0, 0, 0}, Point{12, 0, 0})
	m.Block("IfcColumn", "B", Point{5.8, -0.3, -0.3}, Point{6.2, 0.3, 0.3})

	x0, x1, x2 := d.between(2.5, 4.2), d.between(5.2, 6.8), d.between(7.8, 9.5)
	y, z := d.eitherWay(0.9, 2.5), d.eitherWay(0.9, 2)
	route := [][]Point{
		{{x0, 0, 0}, {x0, y, 0}, {x2, y, 0}, {x2, 0, 0}},
		{{x0, 0, 0}, {x0, 0, z}, {x0, y, z}, {x2, y, z}, {x2, 0, z}, {x2, 0, 0}},
		{{x0, 0, 0}, {x0, y, 0}, {x1, y, 0}, {x1, y, z}, {x2, y, z}, {x2, y, 0}, {x2, 0, 0}},
		{{x0, 0, 0}, {x0, 0, z}, {x1, 0, z}, {x1, y, z}, {x2, y, z}, {x2, 0, z}, {x2, 0, 0}},
	}[d.IntN(4)]

	// Each leg keeps a tunnel with 40 mm to spare around its envelope, and more at the inside of each bend.
	line := slices.Concat([]Point{{0, 0, 0}}, route, []Point{{12, 0, 0}})
	var tunnels []geom.Box
	for i, p := range line[1:] {
		at := geom.Box{Min: p.Vec(), Max: p.Vec()}
		room := section.Width/2 + 0.115 + 0.04
		tunnels = append(tunnels, at.Extend(line[i].Vec()).Grow(room), at.Grow(room+section.Width/2))
	}
	for i := range blocks {
		low := geom.Vec{X: d.between(0, 12), Y: d.between(-5, 4.5), Z: d.between(-5, 4.5)}
		block := geom.Box{Min: low, Max: low.Add(geom.Vec{X: d.between(0.1, 1.2), Y: d.between(0.1, 1.2), Z: d.between(0.1, 1.2)})}
		if !slices.ContainsFunc(tunnels, block.Meets) {
			m.Block("IfcFurniture", fmt.Sprint("block ", i), mep.PointAt(block.Min), mep.PointAt(block.Max))
		}
	}
	return m, m.World(route...)
}

// requireClear is a third opinion, from the clash engine alone, on every element of the model.
func requireClear(t *testing.T, m *plenum.Model, option Option) {
	t.Helper()
	body, box := mep.BodyOf(option.Report.Pieces...)
	for _, e := range m.Elements {
		if !e.Box.Meets(box) || slices.Contains(option.Report.Replaces, e.GUID) {
			continue
		}
		if _, overlaps := body.Overlap(clash.NewBody(e.Parts), mep.ClashTolerance); overlaps {
			t.Errorf("%s runs into %s", option.Proposal.Title, e.Name)
		}
	}
}

const plantedSeeds = 18

func TestARouteIsFoundWhereverOneIsPlanted(t *testing.T) {
	planted, threaded := 0, 0
	// These have tunnels that lattices drawn from the obstacles' faces alone miss.
	seeds := []uint64{140, 1079, 1127}
	for seed := range uint64(plantedSeeds) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		m, route := plant(seed, []int{300, 1500, 5000}[seed%3])
		scene := sceneFor(t, m, "D", Conditions{})
		if report, _ := Check(scene, Proposal{Points: route}); !report.Legal() {
			continue // it would twist a rectangular duct
		}
		planted++
		found := suggested(t, scene)
		if len(found.Options) == 0 {
			t.Errorf("seed %d: %s %+v", seed, found.Blocked.Message, found.Search)
			continue
		}
		if found.Options[0].Proposal.Strategy == mep.Around {
			threaded++
		}
		for _, option := range found.Options {
			requireClear(t, m, option)
		}
	}
	if planted < plantedSeeds*3/4 || threaded < planted/4 {
		t.Errorf("%d routes were planted and %d needed more than one offset, so the test is too easy", planted, threaded)
	}
}

func TestAnyScribbleIsJudgedAndRepaired(t *testing.T) {
	d, m := seeded(1), plenum.Turned(200).Bay().Beam()
	scene := sceneFor(t, m, "D", Conditions{})
	for range 25 {
		points := []Point{{d.between(0, 10), 0, 3}}
		for range d.IntN(6) {
			next := points[len(points)-1]
			next[d.IntN(3)] += d.eitherWay(0, 2) * float64(d.IntN(4)) / 3
			points = append(points, next)
		}
		p := Proposal{Points: m.World(append(points, Point{d.between(0, 10), 0, 3})...)}
		if _, err := Check(scene, p); err != nil {
			t.Fatalf("%v: %v", points, err)
		}
		fix, ok := Repair(scene, p)
		if report, _ := Check(scene, Proposal{Points: fix.Proposal.Points}); !ok || !report.Legal() {
			t.Fatalf("%v has no legal fix", points)
		}
		requireClear(t, m, fix)
	}
}

func FuzzCheck(f *testing.F) {
	scene := sceneFor(f, plenum.New().Bay().Beam(), "D", Conditions{})
	f.Add([]byte{80, 128, 128, 80, 128, 115, 170, 128, 115, 170, 128, 128}, byte(0))
	f.Add([]byte{80, 128, 128, 170, 128, 128, 80, 128, 128}, byte(3))
	f.Fuzz(func(t *testing.T, grid []byte, variant byte) {
		var p Proposal
		for i := 0; i+2 < len(grid) && i < 36; i += 3 {
			p.Points = append(p.Points, Point{float64(grid[i]) / 25, (float64(grid[i+1]) - 128) / 25, 3 + (float64(grid[i+2])-128)/25})
		}
		if n := len(p.Points); n > 0 {
			p.Points[0], p.Points[n-1] = Point{p.Points[0][0], 0, 3}, Point{p.Points[n-1][0], 0, 3}
		}
		if variant&1 != 0 {
			p.Section = new(mep.Rectangle(0.6, 0.15))
		}
		if variant&2 != 0 {
			p.Twin = p.Points
		}
		report, err := Check(scene, p)
		if err != nil {
			return
		}
		if _, err := json.Marshal(report); err != nil {
			t.Fatalf("%+v: %v", p, err)
		}
		if report.Legal() {
			requireClear(t, plenum.New().Bay().Beam(), Option{p, report})
		}
	})
}
