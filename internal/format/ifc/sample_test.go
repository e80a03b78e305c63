package ifc

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Samples are written as nested text: <Circle $,2.> becomes a record of its own
// and leaves a reference behind. Equal texts become one record. P is a point,
// D a direction, At a 3D position and Line2 a polyline of "x y" pairs.

const (
	metres  = `<SIUnit *,.LENGTHUNIT.,$,.METRE.>`
	degrees = `<ConversionBasedUnit $,.PLANEANGLEUNIT.,'DEGREE',<MeasureWithUnit IFCPLANEANGLEMEASURE(0.017453292519943295),<SIUnit *,.PLANEANGLEUNIT.,$,.RADIAN.>>>`
	origin  = `<At 0.,0.,0.>`
	origin2 = `<Axis2Placement2D <P 0.,0.>,$>`
	up      = `<D 0.,0.,1.>`
	here    = `<LocalPlacement $,` + origin + `>`
)

var innermost = regexp.MustCompile(`<(\w+) ?([^<>]*)>`)

func sample(units, content string) []byte {
	var records strings.Builder
	ids := map[string]string{}
	content = `<Project 'p',$,$,$,$,$,$,$,<UnitAssignment (` + units + `)>>` + content
	for innermost.MatchString(content) {
		content = innermost.ReplaceAllStringFunc(content, func(match string) string {
			name, args, _ := strings.Cut(match[1:len(match)-1], " ")
			switch name {
			case "P":
				return "<CartesianPoint (" + args + ")>"
			case "D":
				return "<Direction (" + args + ")>"
			case "At":
				return "<Axis2Placement3D <P " + args + ">,$,$>"
			case "Line2":
				return "<Polyline (<P " + strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(args, ", ", ";"), " ", ","), ";", ">,<P ") + ">)>"
			}
			if ids[match] == "" {
				ids[match] = fmt.Sprint("#", 100+len(ids))
				fmt.Fprintf(&records, "%s=IFC%s(%s);\n", ids[match], strings.ToUpper(name), args)
			}
			return ids[match]
		})
	}
	// What is left are bare references, and any records that were numbered by hand.
	numbered := strings.Join(regexp.MustCompile(`#\d{1,2}=[^;]*;`).FindAllString(content, -1), "\n")
	return []byte("ISO-10303-21;\nHEADER;\nFILE_NAME('','',(''),(''),'','Tests','');\nFILE_SCHEMA(('IFC4'));\nENDSEC;\nDATA;\n" +
		numbered + "\n" + records.String() + "ENDSEC;\nEND-ISO-10303-21;\n")
}

func shape(items string) string {
	return `<ProductDefinitionShape $,$,(<ShapeRepresentation $,'Body','SweptSolid',(` + items + `)>)>`
}

func thing(class, guid, placement, items string) string {
	return fmt.Sprintf(`<%s '%s',$,'%s',$,$,%s,%s,$,$>`, class, guid, guid, placement, shape(items))
}

func extruded(profile string, depth float64) string {
	return fmt.Sprintf(`<ExtrudedAreaSolid %s,%s,%s,%f>`, profile, origin, up, depth)
}

// prism is one metre of the area inside a curve.
func prism(curve string) string { return extruded(`<ArbitraryClosedProfileDef .AREA.,$,`+curve+`>`, 1) }

func block(x, y, z, dx, dy, dz float64) string {
	return fmt.Sprintf(`<Block <At %.9f,%.9f,%.9f>,%.9f,%.9f,%.9f>`, x, y, z, dx, dy, dz)
}

func composite(segments ...string) string {
	for i, segment := range segments {
		segments[i] = `<CompositeCurveSegment .CONTINUOUS.,` + segment + `>`
	}
	return `<CompositeCurve (` + strings.Join(segments, ",") + `),.F.>`
}

func mustRead(t *testing.T, data []byte) *building.Model {
	t.Helper()
	model, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func volumeOf(element building.Element) float64 {
	volume := 0.0
	for _, part := range element.Parts {
		volume += part.Volume()
	}
	return volume
}

// A solidCase is a shape, and its volume and box by arithmetic.
type solidCase struct {
	items  string
	volume float64
	box    [6]float64
}

// check allows for chords: 0.5% of the volume and 2 mm of the box.
func (want solidCase) check(t *testing.T, model *building.Model) {
	t.Helper()
	if len(model.Unbuilt) > 0 {
		t.Fatalf("not built: %s", model.Unbuilt[0].Reason)
	}
	element := model.Elements[0]
	if got := volumeOf(element); !(math.Abs(got-want.volume) <= 0.005*want.volume) {
		t.Errorf("volume = %.6f, want %.6f", got, want.volume)
	}
	low, high := element.Box.Min, element.Box.Max
	for i, got := range [6]float64{low.X, low.Y, low.Z, high.X, high.Y, high.Z} {
		if !(math.Abs(got-want.box[i]) <= 0.002) {
			t.Fatalf("box = %.4f, want %v", element.Box, want.box)
		}
	}
	for _, part := range element.Parts {
		if part.Mesh.Closed && !watertight(part.Mesh) {
			t.Error("a closed mesh has edges that are not walked both ways")
		}
	}
}

func checkSolids(t *testing.T, cases map[string]solidCase) {
	t.Helper()
	for name, want := range cases {
		t.Run(name, func(t *testing.T) {
			want.check(t, mustRead(t, sample(metres+","+degrees, thing("Beam", "b", here, want.items))))
		})
	}
}

func watertight(mesh *geom.Mesh) bool {
	walks := map[[2]int32]int{}
	for _, triangle := range mesh.Triangles {
		for i, from := range triangle {
			walks[[2]int32{from, triangle[(i+1)%3]}]++
		}
	}
	for edge, count := range walks {
		if walks[[2]int32{edge[1], edge[0]}] != count {
			return false
		}
	}
	return true
}
