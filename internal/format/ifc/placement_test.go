package ifc

import (
	"math"
	"testing"
)

func mapped(mappingOrigin, items, operator string) string {
	return `<MappedItem <RepresentationMap ` + mappingOrigin + `,<ShapeRepresentation $,'Body','CSG',(` + items + `)>>,` + operator + `>`
}

const unmoved = `<CartesianTransformationOperator3D $,$,<P 0.,0.,0.>,$,$>`

func TestMappedItems(t *testing.T) {
	brick := block(0, 0, 0, 1, 2, 3)
	checkSolids(t, map[string]solidCase{
		"origin first, then target": {
			mapped(`<At 1.,0.,0.>`, brick, `<CartesianTransformationOperator3D <D 0.,1.,0.>,<D -1.,0.,0.>,<P 10.,0.,0.>,2.,$>`), 48, [6]float64{6, 2, 0, 10, 4, 6},
		},
		"mirrored":         {mapped(origin, brick, `<CartesianTransformationOperator3D <D -1.,0.,0.>,<D 0.,1.,0.>,<P 0.,0.,0.>,$,`+up+`>`), 6, [6]float64{-1, 0, 0, 0, 2, 3}},
		"X reversed alone": {mapped(origin, brick, `<CartesianTransformationOperator3D <D -1.,0.,0.>,$,<P 0.,0.,0.>,$,$>`), 6, [6]float64{-1, 0, 0, 0, 2, 3}},
		"non-uniform":      {mapped(origin, brick, `<CartesianTransformationOperator3DnonUniform $,$,<P 0.,0.,0.>,2.,$,$,0.5>`), 12, [6]float64{0, 0, 0, 2, 4, 1.5}},
		"nested":           {mapped(`<At 0.,0.,1.>`, mapped(`<At 1.,0.,0.>`, brick, unmoved), unmoved), 6, [6]float64{1, 0, 1, 2, 2, 4}},
	})
}

func TestElementsShareTheMeshOfAMappedShape(t *testing.T) {
	item := mapped(origin, block(0, 0, 0, 1, 1, 1), unmoved)
	elements := mustRead(t, sample(metres, thing("Door", "a", here, item)+thing("Door", "b", `<LocalPlacement $,<At 5.,0.,0.>>`, item))).Elements
	if elements[0].Parts[0].Mesh != elements[1].Parts[0].Mesh || elements[0].Box == elements[1].Box {
		t.Errorf("want one mesh in two places, got %+v", elements)
	}
}

func TestAMirroredShapeIsCutOnTheRightSide(t *testing.T) {
	item := mapped(origin, block(0, 0, 0, 2, 2, 2), `<CartesianTransformationOperator3D <D -1.,0.,0.>,<D 0.,1.,0.>,<P 0.,0.,0.>,$,$>`)
	model := mustRead(t, sample(metres, voided(thing("Wall", "w", here, item), block(-1, 0, 0, 1, 1, 1))))
	solidCase{volume: 7, box: [6]float64{-2, 0, 0, 0, 2, 2}}.check(t, model)
}

func TestPlacements(t *testing.T) {
	axes := func(axis, reference string) string {
		return `<LocalPlacement $,<Axis2Placement3D <P 0.,0.,0.>,` + axis + `,` + reference + `>>`
	}
	const one, letter = `<GridAxis '1',<Line2 5 -9, 5 9>,.T.>`, `<GridAxis 'A',<Line2 -9 7, 9 7>,.T.>`
	const grid = `<Grid 'g',$,$,$,$,<LocalPlacement $,<At 100.,0.,0.>>,$,(` + one + `),(` + letter + `),$,$>`
	for name, tc := range map[string]struct {
		placement string
		box       [6]float64
	}{
		"none":                    {"$", [6]float64{0, 0, 0, 1, 2, 3}},
		"not of length one":       {axes("<D 0.,0.,7.>", "<D 0.,0.1,0.>"), [6]float64{-2, 0, 0, 0, 1, 3}},
		"not at right angles":     {axes("$", "<D 1.,0.,5.>"), [6]float64{0, 0, 0, 1, 2, 3}},
		"axis along X, alone":     {axes("<D 1.,0.,0.>", "$"), [6]float64{0, 0, 0, 3, 1, 2}},
		"inside a turned parent":  {`<LocalPlacement ` + axes("$", "<D 0.,1.,0.>") + `,<At 10.,0.,0.>>`, [6]float64{-2, 10, 0, 0, 11, 3}},
		"at a grid, with offsets": {`<GridPlacement <VirtualGridIntersection (` + one + `,` + letter + `),(1.,2.,3.)>,$>`, [6]float64{104, 9, 3, 105, 11, 6}},
	} {
		t.Run(name, func(t *testing.T) {
			solidCase{volume: 6, box: tc.box}.check(t, mustRead(t, sample(metres, grid+thing("Column", "c", tc.placement, block(0, 0, 0, 1, 2, 3)))))
		})
	}
}

func TestLengthsFollowTheFactorAndNeverTheName(t *testing.T) {
	for units, want := range map[string]float64{
		`<SIUnit *,.LENGTHUNIT.,.MILLI.,.METRE.>`: 0.001,
		`<ConversionBasedUnit $,.LENGTHUNIT.,'metre',<MeasureWithUnit IFCRATIOMEASURE(304.8),<SIUnit *,.LENGTHUNIT.,.MILLI.,.METRE.>>>`: 0.3048,
	} {
		model := mustRead(t, sample(units, thing("Wall", "w", `<LocalPlacement $,<At 1000.,0.,0.>>`, block(0, 0, 0, 1000, 1000, 1000))))
		if got := model.Elements[0].Box.Max.X; math.Abs(got-2000*want) > 1e-9 {
			t.Errorf("%s: far side at %v m, want %v", units, got, 2000*want)
		}
	}
}

func TestMillimetresSurviveFarFromTheOrigin(t *testing.T) {
	const x, y = 5_000_000.001, 4_000_000.002
	wall := thing("Wall", "w", here, block(x, y, 0, 1, 0.003, 1))
	element := mustRead(t, sample(metres, voided(wall, block(x+0.25, y+0.001, 0.25, 0.5, 1, 0.5)))).Elements[0]
	if math.Abs(element.Box.Min.X-x) > 1e-8 || math.Abs(volumeOf(element)-0.0025) > 1e-8 {
		t.Errorf("box %v, volume %v; want 0.0025 from x = %v", element.Box, volumeOf(element), x)
	}
}
