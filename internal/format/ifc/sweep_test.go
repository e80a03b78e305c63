package ifc

import (
	"math"
	"testing"
)

// spandrel is the area that a fillet of radius one adds to a square corner.
const spandrel = 1 - math.Pi/4

func TestProfiles(t *testing.T) {
	section := func(kind, sizes string) string { return extruded(`<`+kind+`ProfileDef .AREA.,$,$,`+sizes+`>`, 1) }
	const square, angle = `<RectangleProfileDef .AREA.,$,$,2.,2.>`, `<ArbitraryClosedProfileDef .AREA.,$,<Line2 0 0, 3 0, 0 2, 0 0>>`
	fourBySix := [6]float64{-2, -3, 0, 2, 3, 1}
	checkSolids(t, map[string]solidCase{
		"rounded rectangle": {section("RoundedRectangle", "4.,6.,2."), 24 - 16*spandrel, fourBySix},
		"hollow rectangle":  {section("RectangleHollow", "4.,6.,0.5,0.5,1."), 9 - 3*spandrel, fourBySix},
		"hollow circle":     {section("CircleHollow", "2.,0.01"), math.Pi * (4 - 1.99*1.99), [6]float64{-2, -2, 0, 2, 2, 1}},
		"ellipse":           {section("Ellipse", "2.,3."), 6 * math.Pi, fourBySix},
		"trapezium":         {section("Trapezium", "4.,1.,6.,2."), 15, fourBySix},
		"leaning trapezium": {section("Trapezium", "2.,3.,6.,1."), 15, fourBySix},
		"I":                 {section("IShape", "4.,6.,1.,1.,1.,0.5,$"), 12 + 3*spandrel, fourBySix},
		"I, sloped flanges": {section("IShape", "4.,6.,1.,1.,$,$,8."), 12, fourBySix},
		"asymmetric I":      {section("AsymmetricIShape", "4.,6.,1.,1.,1.,2.,0.5,$,$,$,$,$"), 9.5 + 2*spandrel, fourBySix},
		"L":                 {section("LShape", "6.,4.,1.,1.,0.5,$"), 9 + 0.5*spandrel, fourBySix},
		"L, equal legs":     {section("LShape", "4.,$,1.,$,$,$"), 7, [6]float64{-2, -2, 0, 2, 2, 1}},
		"T":                 {section("TShape", "6.,4.,1.,1.,1.,0.5,0.25,$,$"), 9 + (2-0.5-0.125)*spandrel, fourBySix},
		"U":                 {section("UShape", "6.,4.,1.,1.,1.,0.5,$"), 12 + 1.5*spandrel, fourBySix},
		"C":                 {section("CShape", "6.,4.,0.5,1.5,0.5"), 7.5 - 3*spandrel, fourBySix},
		"Z":                 {section("ZShape", "6.,2.5,1.,1.,1.,0.5"), 9 + 1.5*spandrel, fourBySix},
		"centre line":       {extruded(`<CenterLineProfileDef .AREA.,$,<Line2 0 0, 4 0, 4 3>,1.>`, 1), 7, [6]float64{0, -0.5, 0, 4.5, 3, 1}},
		"mirrored":          {extruded(`<MirroredProfileDef .AREA.,$,`+angle+`,*,$>`, 1), 3, [6]float64{-3, 0, 0, 0, 2, 1}},
		"derived": {
			extruded(`<DerivedProfileDef .AREA.,$,`+angle+`,<CartesianTransformationOperator2DnonUniform <D 0.,1.>,$,<P 1.,0.>,2.,3.>,$>`, 1),
			18, [6]float64{-5, 0, 0, 1, 6, 1},
		},
		"composite": {extruded(`<CompositeProfileDef .AREA.,$,(`+square+`,<CircleProfileDef .AREA.,$,<Axis2Placement2D <P 3.,0.>,$>,1.>),$>`, 1), 4 + math.Pi, [6]float64{-1, -1, 0, 4, 1, 1}},
		"with holes": {
			extruded(`<ArbitraryProfileDefWithVoids .AREA.,$,<Line2 0 0, 0 3, 6 3, 6 0>,(<Line2 1 1, 2 1, 2 2, 1 2>,<Line2 3 1, 3 2, 5 2, 5 1>)>`, 1),
			15, [6]float64{0, 0, 0, 6, 3, 1},
		},
	})
}

func TestCurves(t *testing.T) {
	const circle = `<Circle ` + origin2 + `,1.>`
	arc := func(from, to, sense string) string {
		return `<TrimmedCurve ` + circle + `,(` + from + `),(` + to + `),` + sense + `,.PARAMETER.>`
	}
	// The arcs are closed through the centre, so their areas are sectors.
	sin, cos := math.Sincos(10 * math.Pi / 180)
	sector := func(curve string) string { return prism(composite(".T.,"+curve, `.T.,<Line2 0.984808 0.173648, 0 0>`)) }
	const from, to = "IFCPARAMETERVALUE(350.)", "IFCPARAMETERVALUE(10.)"
	checkSolids(t, map[string]solidCase{
		"from 350° to 10°":  {sector(arc(from, to, ".T.")), math.Pi * 20 / 360, [6]float64{0, -sin, 0, 1, sin, 1}},
		"against the sense": {sector(arc(from, to, ".F.")), math.Pi * 340 / 360, [6]float64{-1, -1, 0, cos, 1, 1}},
		"trims as points":   {prism(arc("<P 0.,1.>", "<P 0.,-1.>", ".T.")), math.Pi / 2, [6]float64{-1, -1, 0, 0, 1, 1}},
		"trimmed ellipse": {
			prism(`<TrimmedCurve <Ellipse ` + origin2 + `,3.,2.>,(IFCPARAMETERVALUE(0.)),(<P -3.,0.>),.T.,.CARTESIAN.>`), 3 * math.Pi, [6]float64{-3, 0, 0, 3, 2, 1},
		},
		"trimmed line": {
			prism(composite(`.T.,<TrimmedCurve <Line <P 0.,0.>,<Vector <D 1.,0.>,2.>>,(IFCPARAMETERVALUE(1.)),(IFCPARAMETERVALUE(3.)),.T.,.PARAMETER.>`, `.T.,<Line2 6 0, 6 1>`)),
			2, [6]float64{2, 0, 0, 6, 1, 1},
		},
		"segments backwards, with gaps": {
			prism(composite(`.T.,<Line2 2 0, 0 0>`, `.F.,<Line2 2 1, 2.00001 0>`, `.T.,<Line2 0 1, 2 1.00002>`, `.T.,<Line2 0 1, 0.00001 0>`)), 2, [6]float64{0, 0, 0, 2, 1, 1},
		},
		"indexed, with an arc": {
			prism(`<IndexedPolyCurve <CartesianPointList2D ((0.,0.),(2.,0.),(3.,1.),(2.,2.),(0.,2.))>,(IFCLINEINDEX((1,2)),IFCARCINDEX((2,3,4)),IFCLINEINDEX((4,5,1))),$>`),
			4 + math.Pi/2, [6]float64{0, 0, 0, 3, 2, 1},
		},
		"B-spline parabola": {
			prism(`<BSplineCurveWithKnots 2,(<P 0.,0.>,<P 1.,2.>,<P 2.,0.>),.UNSPECIFIED.,.F.,.F.,(3,3),(0.,1.),.UNSPECIFIED.>`), 4.0 / 3, [6]float64{0, 0, 0, 2, 1, 1},
		},
		"Bézier parabola": {prism(`<BezierCurve 2,(<P 0.,0.>,<P 1.,2.>,<P 2.,0.>),.UNSPECIFIED.,.F.,.F.>`), 4.0 / 3, [6]float64{0, 0, 0, 2, 1, 1}},
		"rational half circle": {
			prism(`<RationalBSplineCurveWithKnots 2,(<P 1.,0.>,<P 1.,1.>,<P 0.,1.>,<P -1.,1.>,<P -1.,0.>),.UNSPECIFIED.,.F.,.F.,(3,2,3),(0.,1.,2.),.UNSPECIFIED.,(1.,0.70710678,1.,0.70710678,1.)>`),
			math.Pi / 2, [6]float64{-1, 0, 0, 1, 1, 1},
		},
	})
}

const (
	aboutY     = `<Axis1Placement <P 0.,0.,0.>,<D 0.,1.,0.>>`
	offsetTile = `<RectangleProfileDef .AREA.,$,<Axis2Placement2D <P 3.,0.>,$>,2.,2.>`
	bentPath   = `<Polyline (<P 0.,0.,0.>,<P 10.,0.,0.>,<P 10.,10.,0.>)>`
)

func TestSweptSolids(t *testing.T) {
	const big, small = `<RectangleProfileDef .AREA.,$,$,4.,4.>`, `<RectangleProfileDef .AREA.,$,$,2.,2.>`
	const blade = `<RectangleProfileDef .AREA.,$,<Axis2Placement2D <P 1.,0.>,$>,2.,1.>`
	bar := [6]float64{0, -1, -1, 11, 10, 1}
	checkSolids(t, map[string]solidCase{
		"slanted, downwards": {`<ExtrudedAreaSolid ` + small + `,$,<D 3.,0.,-4.>,5.>`, 16, [6]float64{-1, -1, -4, 4, 1, 0}},
		"tapered":            {`<ExtrudedAreaSolidTapered ` + big + `,$,` + up + `,3.,` + small + `>`, 28, [6]float64{-2, -2, 0, 2, 2, 3}},
		"round reducer": {
			`<ExtrudedAreaSolidTapered <CircleProfileDef .AREA.,$,$,2.>,$,` + up + `,3.,<CircleProfileDef .AREA.,$,$,1.>>`, 7 * math.Pi, [6]float64{-2, -2, 0, 2, 2, 3},
		},
		"quarter turn":        {`<RevolvedAreaSolid ` + offsetTile + `,$,` + aboutY + `,90.>`, 6 * math.Pi, [6]float64{0, -1, -4, 4, 1, 0}},
		"whole turn":          {`<RevolvedAreaSolid ` + offsetTile + `,$,` + aboutY + `,360.>`, 24 * math.Pi, [6]float64{-4, -1, -4, 4, 1, 4}},
		"turned on its edge":  {`<RevolvedAreaSolid ` + blade + `,$,` + aboutY + `,180.>`, 2 * math.Pi, [6]float64{-2, -0.5, -2, 2, 0.5, 0}},
		"tapered revolution":  {`<RevolvedAreaSolidTapered ` + offsetTile + `,$,` + aboutY + `,90.,<RectangleProfileDef .AREA.,$,<Axis2Placement2D <P 3.,0.>,$>,2.,1.>>`, 4.5 * math.Pi, [6]float64{0, -1, -4, 4, 1, 0}},
		"bar written as 0..1": {`<SweptDiskSolid ` + bentPath + `,1.,$,0.,1.>`, 20 * math.Pi, bar},
		"bar by parameters":   {`<SweptDiskSolid ` + bentPath + `,1.,$,0.,2.>`, 20 * math.Pi, bar},
		"bar by length":       {`<SweptDiskSolid ` + bentPath + `,1.,0.5,0.,20.>`, 15 * math.Pi, bar},
		"bar really trimmed":  {`<SweptDiskSolid ` + bentPath + `,1.,$,0.5,1.5>`, 10 * math.Pi, [6]float64{5, -1, -1, 11, 5, 1}},
		"bar with a bend":     {`<SweptDiskSolidPolygonal ` + bentPath + `,1.,$,$,$,2.>`, (16 + math.Pi) * math.Pi, bar},
		"hoop":                {`<SweptDiskSolid <Circle ` + origin + `,5.>,1.,$,$,$>`, 10 * math.Pi * math.Pi, [6]float64{-6, -6, -1, 6, 6, 1}},
		"fixed reference":     {`<FixedReferenceSweptAreaSolid ` + blade + `,$,` + bentPath + `,$,$,` + up + `>`, 40, [6]float64{0, -0.5, 0, 10.5, 10, 2}},
		"along a plane":       {`<SurfaceCurveSweptAreaSolid ` + blade + `,$,` + bentPath + `,$,$,<Plane ` + origin + `>>`, 40, [6]float64{0, -0.5, 0, 10.5, 10, 2}},
		"round a cylinder": {
			`<SurfaceCurveSweptAreaSolid ` + blade + `,$,<Circle ` + origin + `,5.>,0.,180.,<CylindricalSurface ` + origin + `,5.>>`, 12 * math.Pi, [6]float64{-7, 0, -0.5, 7, 7, 0.5},
		},
	})
}

func TestAnglesAreNeverGuessedFromTheirSize(t *testing.T) {
	turned := func(angle string) string {
		return thing("Beam", "b", here, `<RevolvedAreaSolid `+offsetTile+`,$,`+aboutY+`,`+angle+`>`)
	}
	quarter := solidCase{volume: 6 * math.Pi, box: [6]float64{0, -1, -4, 4, 1, 0}}
	quarter.check(t, mustRead(t, sample(metres, turned("1.5707963"))))
	quarter.check(t, mustRead(t, sample(metres+`,<SIUnit *,.PLANEANGLEUNIT.,$,.RADIAN.>`, turned("1.5707963"))))
	sin, cos := math.Sincos(3 * math.Pi / 180)
	solidCase{volume: 0.2 * math.Pi, box: [6]float64{2 * cos, -1, -4 * sin, 4, 1, 0}}.check(t, mustRead(t, sample(metres+","+degrees, turned("3."))))
}
