package demo

import (
	"fmt"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/ifcwrite"
)

// The post that carries a heavy filing bay on the floor above.
const postX, postY, postHalf = 9.0, 20.0, 0.1

func (t *tower) structure() {
	t.grid()
	t.slab("Level 1 kitchen slab", t.level1, geom.Vec{X: -slabEdge, Y: -slabEdge}, geom.Vec{X: 12.45, Y: 8.45})
	t.slab("Level 4 slab", t.level4, onLevel4(-slabEdge, -slabEdge, 0), onLevel4(floorLength+slabEdge, gridD+slabEdge, 0))
	t.slab("Level 5 slab", t.Storey("Level 5", level4Height+storeyHeight),
		onLevel4(-slabEdge, -slabEdge, storeyHeight), onLevel4(floorLength+slabEdge, gridD+slabEdge, storeyHeight))
	t.columns()
	t.beams()
}

func (t *tower) slab(name string, storey ifcwrite.Storey, from, to geom.Vec) {
	from.Z -= storeyHeight - slabSoffit
	t.Add(ifcwrite.Element{
		Class: "IfcSlab", Predefined: "FLOOR", Name: name, Type: "Composite slab 150", Material: "Concrete",
		Storey: storey, Body: bodyOf(blockBetween(from, to)),
		Properties: []ifcwrite.Property{ifcwrite.Flag("Pset_SlabCommon", "LoadBearing", true)},
	})
}

func (t *tower) columns() {
	count := 0
	column := func(size string, half, x, y, height float64) {
		count++
		name := fmt.Sprintf("C%02d", count)
		profile := ifcwrite.IShape{Width: 2 * half, Depth: 2 * half, Web: 0.012, Flange: 0.019}
		t.Add(ifcwrite.Element{
			Class: "IfcColumn", Predefined: "COLUMN", Name: name, Tag: name, Type: size, Material: "Steel", Storey: t.level4,
			Body:       bodyOf(ifcwrite.Bar(profile, onLevel4(x, y, 0), onLevel4(x, y, height), geom.Vec{X: 1})),
			Properties: []ifcwrite.Property{ifcwrite.Flag("Pset_ColumnCommon", "LoadBearing", true)},
		})
	}
	for x := 0.0; x <= floorLength; x += bayWidth {
		for _, y := range letteredLines() {
			column("W310x118", columnHalf, x, y, slabSoffit)
		}
	}
	column("W200x59", postHalf, postX, postY, beamSoffit)
}

// beams frames the floor above: a beam across the building every half bay, and girders along the lettered lines.
func (t *tower) beams() {
	typical := ifcwrite.IShape{Width: 0.19, Depth: slabSoffit - beamSoffit, Web: 0.009, Flange: 0.015}
	link := ifcwrite.IShape{Width: 0.265, Depth: 0.75, Web: 0.013, Flange: 0.017}
	lines, count := letteredLines(), 0
	for x := 0.0; x <= floorLength; x += bayWidth {
		for i := range len(lines) - 1 {
			// Numbering starts so that the link beam of the moment frame on line 4 is B14.
			name := fmt.Sprintf("B%02d", count+4)
			count++
			from, to := geom.Point{X: x, Y: lines[i] + columnHalf}, geom.Point{X: x, Y: lines[i+1] - columnHalf}
			if name == "B14" {
				t.beam(name, "W760x147", link, from, to)
			} else {
				t.beam(name, "W460x74", typical, from, to)
			}
		}
	}
	for bay := range 6 {
		x := float64(bay) * bayWidth
		for i, y := range lines {
			t.beam(fmt.Sprintf("G%c%d", 'A'+i, bay+1), "W460x74", typical,
				geom.Point{X: x + columnHalf, Y: y}, geom.Point{X: x + bayWidth - columnHalf, Y: y})
			if i > 0 {
				middle, inset := x+bayWidth/2, typical.Width/2
				t.beam(fmt.Sprintf("B%02d", count+4), "W460x74", typical,
					geom.Point{X: middle, Y: lines[i-1] + inset}, geom.Point{X: middle, Y: y - inset})
				count++
			}
		}
	}
}

func (t *tower) beam(name, size string, profile ifcwrite.IShape, from, to geom.Point) {
	height := slabSoffit - profile.Depth/2
	start, end := onLevel4(from.X, from.Y, height), onLevel4(to.X, to.Y, height)
	t.Add(ifcwrite.Element{
		Class: "IfcBeam", Predefined: "BEAM", Name: name, Tag: name, Type: size, Material: "Steel", Storey: t.level4,
		Body:       bodyOf(ifcwrite.Bar(profile, start, end, geom.Vec{Z: 1}.Cross(end.Sub(start)))),
		Properties: []ifcwrite.Property{ifcwrite.Flag("Pset_BeamCommon", "LoadBearing", true)},
	})
}
