package route

import (
	"fmt"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/testkit/plenum"
)

// tower returns a turned building whose floors are 60 × 42 m and hold 10,000
// elements each: a steel frame, and pipes, trays and ducts strewn under it.
// On the lowest, the duct D meets the beam B.
func tower(floors int) *plenum.Model {
	m := plenum.Turned(23).Bay().Beam()
	m.Remove("floor")
	m.Remove("slab")
	for floor := range floors {
		d, z := seeded(7), 4.2*float64(floor)
		name := func() string { return fmt.Sprint("E", len(m.Elements)) }
		m.Block("IfcSlab", name(), Point{-25, -21, z - 0.2}, Point{35, 21, z})
		for x := -24.0; x < 35; x += 3 {
			for y := -21.0; y < 21; y += 6 {
				m.Block("IfcBeam", name(), Point{x - 0.1, y, z + 3.6}, Point{x + 0.1, y + 6, z + 4})
				m.Block("IfcColumn", name(), Point{x - 0.15, y - 0.15, z}, Point{x + 0.15, y + 0.15, z + 3.6})
			}
		}
		for len(m.Elements) < 10_000*(floor+1) {
			from := Point{d.between(-25, 33), d.between(-21, 19), z + d.between(2.3, 3.5)}
			to := from
			to[d.IntN(2)] += d.between(0.3, 2)
			if floor == 0 && from[0] < 10.5 && to[0] > -0.5 && from[1] < 0.5 && to[1] > -0.5 {
				continue // the duct's own lane
			}
			switch d.IntN(4) {
			case 0:
				m.Straight("IfcDuctSegment", name(), mep.Rectangle(0.3, 0.15), from, to)
			case 1:
				m.Straight("IfcCableCarrierSegment", name(), mep.Rectangle(0.2, 0.06), from, to)
			default:
				m.Straight("IfcPipeSegment", name(), mep.Circle(0.05), from, to)
			}
		}
	}
	return m
}

// BenchmarkSuggest times a scene and all its options. The site is indexed beforehand, as a server would have it.
func BenchmarkSuggest(b *testing.B) {
	for _, floors := range []int{1, 3, 20} {
		b.Run(fmt.Sprintf("%d elements", floors*10_000), func(b *testing.B) {
			site := tower(floors).Site()
			for b.Loop() {
				scene, err := NewScene(site, "D", Conditions{Against: []string{"B"}})
				if err != nil {
					b.Fatal(err)
				}
				found := Suggest(scene)
				if len(found.Options) == 0 {
					b.Fatal(found.Blocked.Message)
				}
				b.ReportMetric(float64(len(found.Options)), "options")
			}
		})
	}
}

func BenchmarkNewSite(b *testing.B) {
	m := tower(1)
	for b.Loop() {
		m.Site()
	}
}

// BenchmarkCheck is what one step of dragging a corner costs.
func BenchmarkCheck(b *testing.B) {
	scene := sceneFor(b, tower(1), "D", Conditions{Against: []string{"B"}})
	p := Suggest(scene).Options[0].Proposal
	for b.Loop() {
		if report, err := Check(scene, p); err != nil || !report.Legal() {
			b.Fatal(err, report.Verdict)
		}
	}
}
