package demo

import (
	"fmt"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/ifcwrite"
)

// A wallKind is how a wall is built. Names count up from its prefix.
type wallKind struct {
	prefix, name, material string
	thickness, height      float64
	rating                 string
	external, bearing      bool
}

// A wallLine is a wall's centreline, with its doors and windows at distances from its start.
type wallLine struct {
	x0, y0, x1, y1 float64
	doors, windows []float64
}

const partitionThickness = 0.15

// An architect numbers the walls, doors and windows of one storey as it draws them.
type architect struct {
	*tower
	storey ifcwrite.Storey
	floor  float64
	level  int
	counts map[string]int
}

func (t *tower) architecture() {
	t.grid()
	office := architect{t, t.level4, level4Height, 4, map[string]int{}}
	office.facade()
	office.core()
	office.partitions()
	office.rooms()
	architect{t, t.level1, 0, 1, map[string]int{}}.kitchen()
}

func (a architect) facade() {
	kind := wallKind{prefix: "EW", name: "Precast facade 300", material: "Concrete", thickness: 0.3, height: slabSoffit, external: true}
	var long []float64
	for x := 1.5; x < floorLength; x += 3 {
		long = append(long, x+slabEdge)
	}
	short := []float64{2.85, 8.25, 12.15, 16.05, 21.45}
	for _, y := range []float64{gridA - 0.3, gridD + 0.3} {
		a.wall(kind, wallLine{-slabEdge, y, floorLength + slabEdge, y, nil, long})
	}
	for _, x := range []float64{-0.3, floorLength + 0.3} {
		a.wall(kind, wallLine{x, gridA - columnHalf, x, gridD + columnHalf, nil, short})
	}
}

func (a architect) core() {
	kind := wallKind{prefix: "CW", name: "Core wall 200", material: "Concrete", thickness: 0.2, height: beamSoffit, bearing: true}
	front := a.wall(kind, wallLine{0, gridC, 6, gridC, []float64{1.2}, nil}.trimmed())
	a.Opening(front, blockBetween(onLevel4(riserX-0.4, gridC-0.2, ductHeight-0.25), onLevel4(riserX+0.4, gridC+0.2, ductHeight+0.25)))
	side := a.wall(kind, wallLine{6, gridC, 6, gridD, nil, nil}.trimmed())
	sleeve := drainHeightAt(6)
	a.Opening(side, blockBetween(onLevel4(5.8, postY-0.1, sleeve-0.1), onLevel4(6.2, postY+0.1, sleeve+0.1)))
}

func (a architect) partitions() {
	stud := wallKind{prefix: "PW", name: "Stud partition 150", material: "Plasterboard", thickness: partitionThickness, height: ceilingTop}
	block := wallKind{prefix: "BW", name: "Blockwork 150", material: "Concrete block", thickness: partitionThickness, height: beamSoffit}
	rated := wallKind{
		prefix: "FW", name: "Fire barrier 150, 2 h", material: "Plasterboard", thickness: partitionThickness, height: beamSoffit, rating: "2 h",
	}
	door := func(at ...float64) []float64 { return at }
	for x := 0.0; x < floorLength; x += bayWidth {
		a.wall(stud, wallLine{x, gridB, x + bayWidth, gridB, door(1.2), nil}.trimmed())
		if x != 0 && x != 24 {
			a.wall(stud, wallLine{x, gridC, x + bayWidth, gridC, door(4.5), nil}.trimmed())
		}
	}
	a.wall(stud, wallLine{12, gridA, 12, gridB, door(4.2), nil}.trimmed())
	a.wall(stud, wallLine{18, gridA, 18, gridB, nil, nil}.trimmed())
	a.wall(stud, wallLine{12, 5.4, 18, 5.4, nil, nil}.trimmed())
	a.wall(stud, wallLine{24, 16.2, 24, gridD, door(1.2), nil}.trimmed())
	for _, line := range []wallLine{
		wallLine{24, gridC, 30, gridC, door(1.3, 4.3), nil}.trimmed(),
		wallLine{27, gridC, 27, 16.2, nil, nil}.trimmed(),
		wallLine{24, gridC, 24, 16.2, nil, nil}.trimmed(),
		{23.925, 16.2, 29.925, 16.2, nil, nil},
	} {
		a.wall(block, line)
	}
	a.wall(rated, wallLine{30, gridA, 30, gridB, nil, nil}.trimmed())
	a.wall(rated, wallLine{30, gridB, 30, gridC, door(1.05), nil}.trimmed())
	a.wall(rated, wallLine{30, gridC, 30, gridD, nil, nil}.trimmed())
}

// trimmed stops a wall at the face of the column or the partition that each end meets.
func (w wallLine) trimmed() wallLine {
	setback := func(x, y float64) float64 {
		if math.Mod(x, bayWidth) == 0 && slices.Contains(letteredLines(), y) {
			return columnHalf
		}
		return partitionThickness / 2
	}
	start, end := setback(w.x0, w.y0), setback(w.x1, w.y1)
	if w.y0 == w.y1 {
		w.x0, w.x1 = w.x0+start, w.x1-end
	} else {
		w.y0, w.y1 = w.y0+start, w.y1-end
	}
	return w
}

func (a architect) next(prefix string) string {
	a.counts[prefix]++
	if a.level == 4 {
		return fmt.Sprintf("%s-%d", prefix, a.counts[prefix])
	}
	return fmt.Sprintf("%s-L%d-%d", prefix, a.level, a.counts[prefix])
}

func (a architect) wall(kind wallKind, line wallLine) ifcwrite.Product {
	start := geom.Vec{X: line.x0, Y: line.y0, Z: a.floor}
	span := geom.Vec{X: line.x1 - line.x0, Y: line.y1 - line.y0}
	along := span.Unit()
	panel := func(middle, width, thickness, sill, height float64) ifcwrite.Solid {
		foot := start.Add(along.Scale(middle)).Add(geom.Vec{Z: sill})
		return ifcwrite.Bar(ifcwrite.Rectangle{Width: width, Height: thickness}, foot, foot.Add(geom.Vec{Z: height}), along)
	}
	properties := []ifcwrite.Property{
		ifcwrite.Flag("Pset_WallCommon", "IsExternal", kind.external),
		ifcwrite.Flag("Pset_WallCommon", "LoadBearing", kind.bearing),
	}
	if kind.rating != "" {
		properties = append(properties, ifcwrite.Label("Pset_WallCommon", "FireRating", kind.rating))
	}
	name := a.next(kind.prefix)
	wall := a.Add(ifcwrite.Element{
		Class: "IfcWall", Predefined: "STANDARD", Name: name, Tag: name, Type: kind.name, Material: kind.material, Storey: a.storey,
		Body: bodyOf(panel(span.Length()/2, span.Length(), kind.thickness, 0, kind.height)), Properties: properties,
	})
	fill := func(e ifcwrite.Element, at, sill float64) {
		e.Tag, e.Storey, e.Body = e.Name, a.storey, bodyOf(panel(at, e.Width, 0.05, sill, e.Height))
		a.Opening(wall, panel(at, e.Width, kind.thickness+0.1, sill, e.Height), a.Add(e))
	}
	for _, at := range line.doors {
		fill(ifcwrite.Element{
			Class: "IfcDoor", Predefined: "DOOR", Name: a.next("DR"), Type: "Single door 1000", Material: "Timber", Width: 1, Height: 2.1,
		}, at, 0)
	}
	for _, at := range line.windows {
		fill(ifcwrite.Element{
			Class: "IfcWindow", Predefined: "WINDOW", Name: a.next("WN"), Type: "Fixed light 1800", Material: "Glass", Width: 1.8, Height: 1.6,
		}, at, 0.9)
	}
	return wall
}

func (a architect) rooms() {
	for i, room := range []struct {
		name           string
		x0, y0, x1, y1 float64
		bare           bool // open to the structure
	}{
		{"Open office south-west", 0, gridA, 12, gridB, false},
		{"Meeting room", 12, 5.4, 18, gridB, false},
		{"Corner office", 12, gridA, 18, 5.4, false},
		{"Open office south", 18, gridA, 30, gridB, false},
		{"Tenant suite south", 30, gridA, 36, gridB, false},
		{"Corridor", 0, gridB, 30, gridC, false},
		{"Tenant lobby", 30, gridB, 36, gridC, false},
		{"Stair and service core", 0, gridC, 6, gridD, true},
		{"Open office north", 6, gridC, 24, gridD, false},
		{"Electrical riser", 24, gridC, 27, 16.2, true},
		{"Store", 27, gridC, 30, 16.2, true},
		{"Director's office", 24, 16.2, 30, gridD, false},
		{"Tenant suite north", 30, gridC, 36, gridD, false},
	} {
		number, height := fmt.Sprintf("4.%02d", i+1), ceilingHeight
		if room.bare {
			height = beamSoffit
		}
		a.Space(a.storey, number, room.name, blockBetween(
			onLevel4(wallFace(room.x0, floorLength, 1), wallFace(room.y0, gridD, 1), 0),
			onLevel4(wallFace(room.x1, floorLength, -1), wallFace(room.y1, gridD, -1), height)))
		if !room.bare {
			a.ceiling(number, geom.Box{
				Min: onLevel4(room.x0+columnHalf, room.y0+columnHalf, ceilingHeight),
				Max: onLevel4(room.x1-columnHalf, room.y1-columnHalf, ceilingTop),
			})
		}
	}
}

// wallFace returns where the wall on a room's boundary line ends, going inward.
func wallFace(line, facade, inward float64) float64 {
	if line == 0 || line == facade {
		return line - inward*columnHalf
	}
	return line + inward*partitionThickness/2
}

func (a architect) ceiling(room string, box geom.Box) {
	ceiling := a.Add(ifcwrite.Element{
		Class: "IfcCovering", Predefined: "CEILING", Name: "Ceiling " + room, Type: "Acoustic tile ceiling",
		Material: "Mineral fibre", Storey: a.storey, Body: bodyOf(ifcwrite.Block(box)),
	})
	post := onLevel4(postX, postY, ceilingHeight)
	if around := (geom.Box{Min: post, Max: post}).Grow(postHalf + 0.01); around.Meets(box) {
		a.Opening(ceiling, ifcwrite.Block(around))
	}
}

func (a architect) kitchen() {
	kind := wallKind{prefix: "KW", name: "Tiled blockwork 200", material: "Concrete block", thickness: 0.2, height: slabSoffit}
	a.wall(kind, wallLine{-0.2, -0.1, 12.2, -0.1, nil, []float64{2.5, 6}})
	a.wall(kind, wallLine{-0.2, 8.1, 12.2, 8.1, []float64{2}, nil})
	a.wall(kind, wallLine{-0.1, 0, -0.1, 8, []float64{4}, nil})
	a.wall(kind, wallLine{12.1, 0, 12.1, 8, nil, nil})
	a.Space(a.storey, "1.01", "Hotel kitchen", blockBetween(geom.Vec{}, geom.Vec{X: 12, Y: 8, Z: 3.2}))
}
