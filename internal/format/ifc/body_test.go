package ifc

import "testing"

func TestAnElementWithSeveralBodies(t *testing.T) {
	const model, sketch = `<GeometricRepresentationContext $,'Model',3,$,$,$>`, `<GeometricRepresentationContext $,'Sketch',3,$,$,$>`
	body := func(context, kind, items string) string {
		return `<ShapeRepresentation ` + context + `,'Body','` + kind + `',(` + items + `)>`
	}
	cube, beside := body(model, "SweptSolid", block(0, 0, 0, 1, 1, 1)), block(2, 0, 0, 1, 1, 1)
	for name, want := range map[string]solidCase{
		"a body for each kind of solid":   {cube + "," + body(model, "CSG", beside), 2, [6]float64{0, 0, 0, 3, 1, 1}},
		"the same body in two ways":       {cube + "," + body(model, "CSG", block(0, 0, 0, 1, 1, 1)), 1, [6]float64{0, 0, 0, 1, 1, 1}},
		"a body for another kind of view": {cube + "," + body(sketch, "CSG", beside), 1, [6]float64{0, 0, 0, 1, 1, 1}},
	} {
		t.Run(name, func(t *testing.T) {
			want.check(t, mustRead(t, sample(metres, `<Beam 'b',$,$,$,$,`+here+`,<ProductDefinitionShape $,$,(`+want.items+`)>,$,$>`)))
		})
	}
}

func TestWhatABodyHoldsBesideItsSurfaces(t *testing.T) {
	const ground = `<CartesianPointList3D ((0.,0.,0.),(1.,0.,0.),(0.,1.,0.),(5.,5.,0.))>`
	cube := block(0, 0, 0, 1, 1, 1)
	checkSolids(t, map[string]solidCase{
		"an ellipse": {cube + `,<Ellipse ` + origin + `,2.,1.>`, 1, [6]float64{0, 0, 0, 1, 1, 1}},
		"a spline": {
			cube + `,<BSplineCurveWithKnots 1,(<P 0.,0.,0.>,<P 5.,0.,0.>),.UNSPECIFIED.,.F.,.F.,(2,2),(0.,1.),.UNSPECIFIED.>`, 1, [6]float64{0, 0, 0, 1, 1, 1},
		},
	})
	model := mustRead(t, sample(metres, thing("GeographicElement", "g", here, `<TriangulatedIrregularNetwork `+ground+`,$,.F.,((1,2,3),(2,4,3)),$,(0,-2)>`)))
	if triangles := model.Elements[0].Parts[0].Mesh.Triangles; len(triangles) != 1 {
		t.Errorf("a terrain of one triangle and one void has %d triangles", len(triangles))
	}
}

func TestABoundedValueWithOnlyASetPoint(t *testing.T) {
	fan := thing("Fan", "f", here, block(0, 0, 0, 1, 1, 1))
	set := `<PropertySet 's',$,'Duty',$,(<PropertyBoundedValue 'Speed',$,$,$,$,IFCREAL(1450.)>)>`
	properties := mustRead(t, sample(metres, `<RelDefinesByProperties 'r',$,$,$,(`+fan+`),`+set+`>`)).Elements[0].Properties
	if len(properties) != 1 || properties[0].Value != "1450" {
		t.Errorf("got %+v", properties)
	}
}
