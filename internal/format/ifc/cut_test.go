package ifc

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestBooleans(t *testing.T) {
	cube, corner := block(0, 0, 0, 2, 2, 2), block(1, 1, 1, 2, 2, 2)
	result := func(operator, first, second string) string {
		return `<BooleanResult .` + operator + `.,` + first + `,` + second + `>`
	}
	const level = `<Plane <At 0.,0.,0.5>>`
	whole := [6]float64{0, 0, 0, 2, 2, 2}
	checkSolids(t, map[string]solidCase{
		"difference":         {result("DIFFERENCE", cube, corner), 7, whole},
		"union":              {result("UNION", cube, corner), 15, [6]float64{0, 0, 0, 3, 3, 3}},
		"intersection":       {result("INTERSECTION", cube, corner), 1, [6]float64{1, 1, 1, 2, 2, 2}},
		"union face to face": {result("UNION", cube, block(2, 0, 0, 1, 2, 1)), 10, [6]float64{0, 0, 0, 3, 2, 2}},
		"cut by a cut":       {`<CsgSolid ` + result("DIFFERENCE", cube, result("DIFFERENCE", corner, block(0, 0, 0, 1.5, 3, 3))) + `>`, 7.5, whole},
		"cavity":             {result("DIFFERENCE", cube, `<Sphere <At 1.,1.,1.>,0.5>`), 8 - math.Pi/6, whole},
		"drilled":            {result("DIFFERENCE", cube, `<RightCircularCylinder <At 1.,1.,0.>,2.,0.5>`), 8 - math.Pi/2, whole},
		"cone":               {`<CsgSolid <RightCircularCone ` + origin + `,3.,1.>>`, math.Pi, [6]float64{-1, -1, 0, 1, 1, 3}},
		"sphere":             {`<CsgSolid <Sphere ` + origin + `,1.>>`, 4 * math.Pi / 3, [6]float64{-1, -1, -1, 1, 1, 1}},
		"pyramid":            {`<RectangularPyramid ` + origin + `,2.,3.,4.>`, 8, [6]float64{0, 0, 0, 2, 3, 4}},
		"half space, true":   {result("DIFFERENCE", cube, `<HalfSpaceSolid `+level+`,.T.>`), 6, [6]float64{0, 0, 0.5, 2, 2, 2}},
		"half space, false":  {result("DIFFERENCE", cube, `<HalfSpaceSolid `+level+`,.F.>`), 2, [6]float64{0, 0, 0, 2, 2, 0.5}},
		"bounded half space": {result("DIFFERENCE", cube, `<PolygonalBoundedHalfSpace `+level+`,.F.,<At 0.,0.,9.>,<Line2 0 0, 2 0, 2 1, 1 1, 1 2, 0 2>>`), 3.5, whole},
	})
}

func voided(host string, openings ...string) string {
	content := host
	for i, items := range openings {
		content += `<RelVoidsElement '',$,$,$,` + host + `,` + thing("OpeningElement", fmt.Sprint(i), here, items) + `>`
	}
	return content
}

func TestOpenings(t *testing.T) {
	whole, door := [6]float64{0, 0, 0, 10, 0.2, 3}, block(1, 0, 0, 1, 0.2, 2)
	for name, tc := range map[string]struct {
		openings []string
		taken    float64
	}{
		"flush on both sides":   {[]string{door}, 0.4},
		"flush but for a hair":  {[]string{block(1, 0.000004, 0.000003, 1, 0.199991, 2)}, 0.4},
		"touching another":      {[]string{door, block(2, -1, 1, 1, 2, 1)}, 0.6},
		"overlapping another":   {[]string{door, block(1.5, 0, 0, 1, 0.2, 2)}, 0.6},
		"given twice":           {[]string{door, door}, 0.4},
		"missing the wall":      {[]string{block(1, 1, 0, 1, 1, 1)}, 0},
		"resting on its face":   {[]string{block(1, 0.2, 1, 1, 1, 1)}, 0},
		"a recess in two steps": {[]string{block(1, 0, 1, 2, 0.05, 1) + "," + block(1.5, 0.05, 1, 1, 0.05, 1)}, 0.15},
	} {
		t.Run(name, func(t *testing.T) {
			model := mustRead(t, sample(metres, voided(thing("Wall", "w", here, block(0, 0, 0, 10, 0.2, 3)), tc.openings...)))
			solidCase{volume: 6 - tc.taken, box: whole}.check(t, model)
			if len(model.Elements) != 1 {
				t.Errorf("%d elements; an opening is none", len(model.Elements))
			}
		})
	}
}

func TestAnOpeningInTheWholeCutsItsParts(t *testing.T) {
	const roof = `<Roof 'roof',$,$,$,$,` + here + `,$,$,$>`
	parts := thing("Slab", "a", here, block(0, 0, 0, 2, 2, 1)) + "," + thing("Slab", "b", here, block(2, 0, 0, 2, 2, 1))
	model := mustRead(t, sample(metres, voided(roof, block(1.5, 0.5, -1, 1.5, 1, 3))+`<RelAggregates '',$,$,$,`+roof+`,(`+parts+`)>`))
	got := map[string]string{}
	for _, element := range model.Elements {
		got[element.GUID] = fmt.Sprintf("%.3f %s", volumeOf(element), element.Whole)
	}
	if want := "map[a:3.500 roof b:3.000 roof roof:0.000 ]"; fmt.Sprint(got) != want || len(model.Unbuilt) > 0 {
		t.Errorf("got %v and unbuilt %v, want %s", got, model.Unbuilt, want)
	}
}

func TestASlabWithManySleeves(t *testing.T) {
	var sleeves []string
	for i := range 100 {
		sleeves = append(sleeves, fmt.Sprintf(`<RightCircularCylinder <At %d.5,%d.5,-1.>,3.,0.2>`, i%10, i/10))
	}
	model := mustRead(t, sample(metres, voided(thing("Slab", "s", here, block(0, 0, 0, 10, 10, 1)), strings.Join(sleeves, ","))))
	solidCase{volume: 100 - 4*math.Pi, box: [6]float64{0, 0, 0, 10, 10, 1}}.check(t, model)
	if got := len(model.Elements[0].Parts[0].Mesh.Triangles); got > 50_000 {
		t.Errorf("%d triangles: the holes splinter each other", got)
	}
}

func TestAWallThatIsAllOpeningIsNamedButNotUnbuilt(t *testing.T) {
	model := mustRead(t, sample(metres, voided(thing("Wall", "w", here, block(0, 0, 0, 1, 1, 1)), block(0, 0, 0, 1, 1, 1))))
	if len(model.Elements[0].Parts)+len(model.Unbuilt) > 0 || !strings.Contains(fmt.Sprint(model.Warnings), "leave nothing of IfcWall w") {
		t.Errorf("got %+v", model)
	}
}
