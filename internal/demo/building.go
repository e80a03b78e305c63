package demo

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/ifcwrite"
)

// A ModelFile is one trade's IFC model of the demo building.
type ModelFile struct {
	Name  string // the file's name
	Trade string // structure, architecture, mechanical, electrical or plumbing
	Data  []byte
}

// Models returns the demo building: the office floor "Level 4" and the hotel
// kitchen on "Level 1". Its bytes and GlobalIds never vary. It has five clashes:
//
//   - supply duct D22 against the deep link beam B14
//   - supply duct D23 through the rated wall FW-2
//   - drain P07 against the post C29
//   - cable tray T03 against drain P07
//   - cable tray T01 through the web of beam B18
func Models() []ModelFile {
	trades := []struct {
		name  string
		build func(*tower)
	}{
		{"structure", (*tower).structure},
		{"architecture", (*tower).architecture},
		{"mechanical", (*tower).mechanical},
		{"electrical", (*tower).electrical},
		{"plumbing", (*tower).plumbing},
	}
	files := make([]ModelFile, len(trades))
	for i, trade := range trades {
		name := "riverside-" + trade.name + ".ifc"
		t := newTower(name)
		trade.build(t)
		files[i] = ModelFile{Name: name, Trade: trade.name, Data: t.Bytes()}
	}
	return files
}

// Heights in metres. All but the first two are measured from the floor.
const (
	storeyHeight  = 4.2
	level4Height  = 3 * storeyHeight
	slabSoffit    = 4.05
	beamSoffit    = 3.6
	ceilingHeight = 2.6
	ceilingTop    = 2.62
)

// The grid: numbered lines one bay apart, and lettered lines with the corridor between B and C.
const (
	bayWidth    = 6.0
	floorLength = 6 * bayWidth
	gridA       = 0.0
	gridB       = 10.8
	gridC       = 13.2
	gridD       = 24.0
	columnHalf  = 0.15
	slabEdge    = 0.45 // how far the slab reaches past the outer grid lines
)

func letteredLines() []float64 { return []float64{gridA, gridB, gridC, gridD} }

// A tower is one trade's file while it is being written.
type tower struct {
	*ifcwrite.File
	level1, level4 ifcwrite.Storey
}

func newTower(name string) *tower {
	issued := time.Date(2026, time.January, 12, 9, 0, 0, 0, time.UTC)
	file := ifcwrite.New(ifcwrite.Header{Name: name, Project: "Riverside Tower", Written: issued})
	return &tower{File: file, level1: file.Storey("Level 1", 0), level4: file.Storey("Level 4", level4Height)}
}

func (t *tower) grid() {
	const overrun = 2.0
	var lettered, numbered []building.GridLine
	for i, y := range letteredLines() {
		lettered = append(lettered, building.GridLine{
			Label: string(rune('A' + i)), From: geom.Vec{X: -overrun, Y: y}, To: geom.Vec{X: floorLength + overrun, Y: y},
		})
	}
	for i := range 7 {
		x := float64(i) * bayWidth
		numbered = append(numbered, building.GridLine{
			Label: string(rune('1' + i)), From: geom.Vec{X: x, Y: -overrun}, To: geom.Vec{X: x, Y: gridD + overrun},
		})
	}
	t.Grid(t.level4, lettered, numbered)
}

// onLevel4 returns the world point at a height above that floor.
func onLevel4(x, y, height float64) geom.Vec { return geom.Vec{X: x, Y: y, Z: level4Height + height} }

// blockBetween returns the solid between any two opposite corners.
func blockBetween(a, b geom.Vec) ifcwrite.Solid {
	return ifcwrite.Block(geom.Box{Min: a, Max: a}.Extend(b))
}

func bodyOf(solids ...ifcwrite.Solid) []ifcwrite.Solid { return solids }
