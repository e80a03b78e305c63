package ifc

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// boxFaces returns the six faces of a cube from low to high on each axis.
func boxFaces(low, high float64) []string {
	var faces []string
	for _, corners := range [][4]int{{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}} {
		var points []string
		for _, c := range corners {
			at := [2]float64{low, high}
			points = append(points, fmt.Sprintf("<P %f,%f,%f>", at[c&1], at[c>>1&1], at[c>>2]))
		}
		faces = append(faces, `<Face (<FaceOuterBound <PolyLoop (`+strings.Join(points, ",")+`)>,.T.>)>`)
	}
	return faces
}

func shellOf(faces ...string) string { return `<ClosedShell (` + strings.Join(faces, ",") + `)>` }

func TestFacetedShapes(t *testing.T) {
	cube, faces := [6]float64{0, 0, 0, 3, 3, 3}, boxFaces(0, 3)
	const corners = `<CartesianPointList3D ((0.,0.,0.),(3.,0.,0.),(0.,3.,0.),(0.,0.,3.),(9.,9.,9.))>`
	halfTop := func(from, to string) string {
		return `<Face (<FaceOuterBound <PolyLoop (<P ` + from + `,0.,3.>,<P ` + to + `,0.,3.>,<P ` + to + `,3.,3.>,<P ` + from + `,3.,3.>)>,.T.>)>`
	}
	checkSolids(t, map[string]solidCase{
		"brep":                     {`<FacetedBrep ` + shellOf(faces...) + `>`, 27, cube},
		"brep with a void":         {`<FacetedBrepWithVoids ` + shellOf(faces...) + `,(` + shellOf(boxFaces(1, 2)...) + `)>`, 26, cube},
		"one face inside out":      {`<FacetedBrep ` + shellOf(append(faces[:5:5], strings.Replace(faces[5], ".T.", ".F.", 1))...) + `>`, 27, cube},
		"corner on another's edge": {`<FacetedBrep ` + shellOf(append([]string{faces[0], halfTop("0.", "1."), halfTop("1.", "3.")}, faces[2:]...)...) + `>`, 27, cube},
		"a face written twice":     {`<FacetedBrep ` + shellOf(append(faces[:6:6], faces[0])...) + `>`, 27, cube},
		"open: no volume":          {`<ShellBasedSurfaceModel (` + shellOf(faces[2:]...) + `)>`, 0, cube},
		"one solid in two shells":  {`<FaceBasedSurfaceModel (` + shellOf(faces[:2]...) + `,` + shellOf(faces[2:]...) + `)>`, 27, cube},
		"triangles, by an index":   {`<TriangulatedFaceSet ` + corners + `,$,.T.,((1,2,3),(1,4,2),(2,4,3),(3,4,1)),(4,3,2,1)>`, 4.5, cube},
		"polygons":                 {`<PolygonalFaceSet ` + corners + `,$,(<IndexedPolygonalFace (1,3,2)>,<IndexedPolygonalFace (1,2,4)>,<IndexedPolygonalFace (2,3,4)>,<IndexedPolygonalFace (1,4,3)>),$>`, 4.5, cube},
	})
}

// An edge is written once, and walked forwards or backwards by each face.
func edge(from, to, curve string) string {
	if curve == "" {
		curve = `<Polyline (<P ` + from + `>,<P ` + to + `>)>`
	}
	return `<EdgeCurve <VertexPoint <P ` + from + `>>,<VertexPoint <P ` + to + `>>,` + curve + `,.T.>`
}

func bound(edges ...string) string {
	for i, e := range edges {
		sense := ".T."
		if strings.HasPrefix(e, "-") {
			sense = ".F."
		}
		edges[i] = `<OrientedEdge *,*,` + strings.TrimPrefix(e, "-") + `,` + sense + `>`
	}
	return `<FaceBound <EdgeLoop (` + strings.Join(edges, ",") + `)>,.T.>`
}

func curvedFace(surface string, bounds ...string) string {
	return `<AdvancedFace (` + strings.Join(bounds, ",") + `),` + surface + `,.T.>`
}

func advancedBreps() map[string]solidCase {
	const plane, low, high = `<Plane ` + origin + `>`, `<Circle ` + origin + `,1.>`, `<Circle <At 0.,0.,4.>,1.>`
	const cylinder, meridian = `<CylindricalSurface ` + origin + `,1.>`, `<Axis2Placement3D <P 0.,0.,0.>,<D 0.,-1.,0.>,<D 1.,0.,0.>>`
	const sphere, east, west = `<SphericalSurface ` + origin + `,1.>`, "1.,0.,0.", "-1.,0.,0."
	brep := func(faces ...string) string { return `<AdvancedBrep ` + shellOf(faces...) + `>` }
	bottom, top, seam := edge(east, east, low), edge("1.,0.,4.", "1.,0.,4.", high), edge(east, "1.,0.,4.", "")
	floor, lid := curvedFace(plane, bound("-"+bottom)), curvedFace(plane, bound(top))
	pipe := func(faces ...string) solidCase {
		return solidCase{brep(append(faces, floor, lid)...), 4 * math.Pi, [6]float64{-1, -1, 0, 1, 1, 4}}
	}
	front, back := edge(east, west, low), edge(west, east, low)
	frontTop, backTop, otherSeam := edge("1.,0.,4.", "-1.,0.,4.", high), edge("-1.,0.,4.", "1.,0.,4.", high), edge(west, "-1.,0.,4.", "")
	halves := curvedFace(plane, bound("-"+back, "-"+front))
	rise, fall := edge(east, "0.,0.,1.", `<Circle `+meridian+`,1.>`), edge("0.,0.,1.", west, `<Circle `+meridian+`,1.>`)
	dome := [6]float64{-1, -1, 0, 1, 1, 1}
	const cone = `<SurfaceOfRevolution <ArbitraryOpenProfileDef .CURVE.,$,<Polyline (<P 1.,0.,0.>,<P 0.,0.,3.>)>>,$,<Axis1Placement <P 0.,0.,0.>,$>>`
	slant := edge(east, "0.,0.,3.", "")
	inlet := edge("4.,0.,0.", "4.,0.,0.", `<Circle <Axis2Placement3D <P 3.,0.,0.>,<D 0.,-1.,0.>,<D 1.,0.,0.>>,1.>`)
	outlet := edge("0.,4.,0.", "0.,4.,0.", `<Circle <Axis2Placement3D <P 0.,3.,0.>,<D 1.,0.,0.>,<D 0.,1.,0.>>,1.>`)
	sides := []string{edge("0.,0.,0.", "2.,0.,0.", ""), edge("2.,0.,0.", "2.,2.,0.", ""), edge("2.,2.,0.", "0.,2.,0.", ""), edge("0.,2.,0.", "0.,0.,0.", "")}
	const cushion = `<BSplineSurfaceWithKnots 2,2,((<P 0.,0.,0.>,<P 0.,1.,0.>,<P 0.,2.,0.>),(<P 1.,0.,0.>,<P 1.,1.,4.>,<P 1.,2.,0.>),(<P 2.,0.,0.>,<P 2.,1.,0.>,<P 2.,2.,0.>)),.UNSPECIFIED.,.F.,.F.,.F.,(3,3),(3,3),(0.,1.),(0.,1.),.UNSPECIFIED.>`
	var rows, weights []string
	for i, xy := range []string{"1.,0.", "1.,1.", "0.,1.", "-1.,1.", "-1.,0.", "-1.,-1.", "0.,-1.", "1.,-1.", "1.,0."} {
		rows = append(rows, `(<P `+xy+`,0.>,<P `+xy+`,4.>)`)
		weights = append(weights, []string{"(1.,1.)", "(0.70710678,0.70710678)"}[i%2])
	}
	tube := `<RationalBSplineSurfaceWithKnots 2,1,(` + strings.Join(rows, ",") + `),.UNSPECIFIED.,.T.,.F.,.F.,(3,2,2,2,3),(2,2),(0.,1.,2.,3.,4.),(0.,1.),.UNSPECIFIED.,(` + strings.Join(weights, ",") + `)>`
	window := edge("1.,0.,1.", "0.,1.,1.", `<Circle <At 0.,0.,1.>,1.>`)
	lintel := edge("1.,0.,2.", "0.,1.,2.", `<Circle <At 0.,0.,2.>,1.>`)
	right, left := edge("0.,1.,1.", "0.,1.,2.", ""), edge("1.,0.,1.", "1.,0.,2.", "")
	return map[string]solidCase{
		"cylinder with a seam":   pipe(curvedFace(cylinder, bound(bottom, seam, "-"+top, "-"+seam))),
		"cylinder between rings": pipe(curvedFace(cylinder, bound(bottom), bound("-"+top))),
		"cylinder with a patch": pipe(
			curvedFace(cylinder, bound(bottom), bound("-"+top), bound(left, lintel, "-"+right, "-"+window)),
			curvedFace(cylinder, bound(window, right, "-"+lintel, "-"+left))),
		"extruded surface": pipe(curvedFace(`<SurfaceOfLinearExtrusion <ArbitraryClosedProfileDef .CURVE.,$,`+low+`>,$,`+up+`,4.>`, bound(bottom), bound("-"+top))),
		"closed B-spline":  pipe(curvedFace(tube, bound(bottom, seam, "-"+top, "-"+seam))),
		"cylinder in halves": {
			brep(halves, curvedFace(plane, bound(frontTop, backTop)),
				curvedFace(cylinder, bound(front, otherSeam, "-"+frontTop, "-"+seam)), curvedFace(cylinder, bound(back, seam, "-"+backTop, "-"+otherSeam))),
			4 * math.Pi, [6]float64{-1, -1, 0, 1, 1, 4},
		},
		"dome on a ring":   {brep(floor, curvedFace(sphere, bound(bottom))), 2 * math.Pi / 3, dome},
		"dome with a seam": {brep(floor, curvedFace(sphere, bound(bottom, rise, "-"+rise))), 2 * math.Pi / 3, dome},
		"dome in halves": {
			brep(halves, curvedFace(sphere, bound(front, "-"+fall, "-"+rise)), curvedFace(sphere, bound(back, rise, fall))), 2 * math.Pi / 3, dome,
		},
		"ball":             {brep(curvedFace(sphere, `<FaceBound <VertexLoop <VertexPoint <P 0.,0.,1.>>>,.T.>`)), 4 * math.Pi / 3, [6]float64{-1, -1, -1, 1, 1, 1}},
		"cone on a ring":   {brep(floor, curvedFace(cone, bound(bottom))), math.Pi, [6]float64{-1, -1, 0, 1, 1, 3}},
		"cone with a seam": {brep(floor, curvedFace(cone, bound(bottom, slant, "-"+slant))), math.Pi, [6]float64{-1, -1, 0, 1, 1, 3}},
		"elbow": {
			brep(curvedFace(plane, bound(inlet)), curvedFace(plane, bound("-"+outlet)), curvedFace(`<ToroidalSurface `+origin+`,3.,1.>`, bound("-"+inlet), bound(outlet))),
			1.5 * math.Pi * math.Pi, [6]float64{0, 0, -1, 4, 4, 1},
		},
		"B-spline cushion": {
			brep(curvedFace(plane, bound("-"+sides[3], "-"+sides[2], "-"+sides[1], "-"+sides[0])), curvedFace(cushion, bound(sides...))),
			16.0 / 9, [6]float64{0, 0, 0, 2, 2, 1},
		},
	}
}

func TestAdvancedBreps(t *testing.T) { checkSolids(t, advancedBreps()) }

// A fitting is far smaller than the cases above, and must keep its volume too.
func TestSmallAdvancedBrepsKeepTheirVolume(t *testing.T) {
	for name, want := range advancedBreps() {
		model := mustRead(t, sample(`<SIUnit *,.LENGTHUNIT.,.CENTI.,.METRE.>`, thing("PipeFitting", "f", here, want.items)))
		if got := volumeOf(model.Elements[0]) * 1e6; math.Abs(got-want.volume) > 0.05*want.volume {
			t.Errorf("%s: %.3f cm³, want %.3f", name, got, want.volume)
		}
	}
}
