package ifc

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
)

func zipped(t *testing.T, namesAndContents ...string) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(namesAndContents); i += 2 {
		member, err := archive.Create(namesAndContents[i])
		if err != nil {
			t.Fatal(err)
		}
		if _, err := member.Write([]byte(namesAndContents[i+1])); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestOtherWaysOfSavingGiveTheSameModel(t *testing.T) {
	clean := string(office())
	want := mustRead(t, office())
	head, records, _ := strings.Cut(clean, "DATA;")
	for name, file := range map[string]string{
		"zipped":             string(zipped(t, "__MACOSX/._Office.IFC", "x", "notes.txt", "x", "models/Office.IFC", clean)),
		"Windows":            "\xef\xbb\xbf" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":             "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"one line":           strings.ReplaceAll(clean, "\n", ""),
		"broken and spaced":  strings.NewReplacer(",", " ,\n ", "=", "= ", "(", " ( ").Replace(clean),
		"comments":           strings.NewReplacer(",", "/* it's; (so) */,", "\n#", "\n/* #1=IFCWALL(); */#").Replace(clean),
		"lower-case classes": strings.NewReplacer("IFCFLOWSEGMENT", "IfcFlowSegment", "IFCBLOCK", "ifcblock", ".MILLI.", ".milli.").Replace(clean),
		"wrapped mid-word":   head + "DATA;" + regexp.MustCompile(`.{7}`).ReplaceAllString(records, "$0\r\n"),
		"sparse numbers":     strings.ReplaceAll(clean, "#", "#4000000"),
	} {
		if diff := cmp.Diff(want, mustRead(t, []byte(file))); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
	lines := strings.Split(clean, ";\n")
	slices.Reverse(lines[6 : len(lines)-3])
	got := mustRead(t, []byte(strings.Join(lines, ";\n")))
	slices.Reverse(got.Elements)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("records in reverse:\n%s", diff)
	}
}

func TestAnElementThatCannotBeBuiltIsListed(t *testing.T) {
	cube, away := block(0, 0, 0, 1, 1, 1), `<LocalPlacement $,<At 7.,0.,0.>>`
	onlyBox := `<Wall 'bad',$,$,$,$,` + away + `,<ProductDefinitionShape $,$,(<ShapeRepresentation $,'Box','BoundingBox',(<BoundingBox <P -1.,0.,0.>,2.,1.,1.>)>)>>`
	for reason, bad := range map[string]string{
		"refers to #99, which is not in the file":      thing("Wall", "bad", away, extruded("#99", 1)),
		"IFCSECTIONEDSOLIDHORIZONTAL is not supported": thing("Wall", "bad", away, cube+",<SectionedSolidHorizontal $>"),
		"has no area":                                   thing("Wall", "bad", away, prism(`<Line2 0 0, 1 1, 2 2>`)),
		"has no depth":                                  thing("Wall", "bad", away, extruded(offsetTile, 0)),
		"is not supported as a point":                   thing("Wall", "bad", away, `<Block <At 1.E999,0.,0.>,1.,1.,1.>`),
		"IFCCARTESIANPOINT is not supported":            thing("Wall", "bad", away, `<Block <At -1.#IND,0.,0.>,1.,1.,1.>`),
		"uses point 4 of a list of 1":                   thing("Wall", "bad", away, `<TriangulatedFaceSet <CartesianPointList3D ((0.,0.,0.))>,$,$,((1,4,1))>`),
		"one of its openings could not be cut: it refe": voided(thing("Wall", "bad", away, cube), "#99"),
		"only a shape of the kind BoundingBox":          onlyBox,
	} {
		model := mustRead(t, sample(metres, bad+thing("Beam", "good", here, cube)))
		if len(model.Elements) != 2 || len(model.Unbuilt) != 1 {
			t.Fatalf("%s: %d elements, unbuilt %v", reason, len(model.Elements), model.Unbuilt)
		}
		spot := geom.Box{Min: geom.Vec{X: 7}, Max: geom.Vec{X: 7}}
		if got := model.Unbuilt[0]; got.GUID != "bad" || !strings.Contains(got.Reason, reason) || !got.Near.Meets(spot) {
			t.Errorf("got %+v, want %q near x = 7", got, reason)
		}
	}
}

func TestTwinsAndUnknownClassesAreKept(t *testing.T) {
	cube := block(0, 0, 0, 1, 1, 1)
	model := mustRead(t, sample(metres, thing("Wall", "twin", here, cube)+
		relation("ContainedInSpatialStructure", "(#98,"+thing("Hoverboard", "twin", here, cube)+"),$")))
	warnings := fmt.Sprint(model.Warnings)
	if len(model.Elements) != 2 || !strings.Contains(warnings, `"twin" is used more than once`) || !strings.Contains(warnings, "#98") {
		t.Errorf("%d elements, warnings %s", len(model.Elements), warnings)
	}
}

func TestFilesThatAreRefused(t *testing.T) {
	cube, whole := block(0, 0, 0, 1, 1, 1), string(office())
	wall := func(placement, items, numbered string) string {
		return string(sample(metres, numbered+thing("Wall", "w", placement, items)))
	}
	start, _, _ := strings.Cut(whole, "#110=")
	deep, doubling := here, ""
	for range 300 {
		deep = `<LocalPlacement ` + deep + `,` + origin + `>`
	}
	for i := 1; i < 60; i++ {
		doubling += fmt.Sprintf("#%d=IFCCOMPOSITEPROFILEDEF(.AREA.,$,(#%d,#%d));", i, i+1, i+1)
	}
	for want, file := range map[string]string{
		"the file is empty":                                "\n",
		"line 18: the file is cut off":                     start + "#110=IFCX",
		"line 17: the file is cut off":                     start,
		"line 7: #1 IFCLOCALPLACEMENT refers to itself":    wall("#1", cube, "#1=IFCLOCALPLACEMENT(#2,$);#2=IFCLOCALPLACEMENT(#1,$);"),
		"line 7: #1 IFCMAPPEDITEM refers to itself":        wall(here, "#1", "#1=IFCMAPPEDITEM(<RepresentationMap $,<ShapeRepresentation $,$,$,(#1)>>,"+unmoved+");"),
		"line 7: #1 IFCBOOLEANRESULT refers to itself":     wall(here, "#1", "#1=IFCBOOLEANRESULT(.UNION.,#1,#1);"),
		"line 7: #1 IFCTRIMMEDCURVE refers to itself":      wall(here, prism("#1"), "#1=IFCTRIMMEDCURVE(#1,(),(),.T.);"),
		"IFCLOCALPLACEMENT is nested more than 256 deep":   wall(deep, cube, ""),
		"belongs to a shape of more than 200000 pieces":    wall(here, extruded("#1", 1), doubling+"#60=IFCRECTANGLEPROFILEDEF(.AREA.,$,$,1.,1.);"),
		"has no usable factor":                             string(sample(`<ConversionBasedUnit $,.LENGTHUNIT.,'FOOT',$>`, "")),
		`schema "AUTOMOTIVE_DESIGN", not IFC`:              strings.Replace(whole, "IFC4", "AUTOMOTIVE_DESIGN", 1),
		"seems to be a PDF":                                "%PDF-1.7",
		"seems to be a DWG":                                "AC1032",
		"seems to be a Revit":                              "\xd0\xcf\x11\xe0\xa1",
		"seems to be ifcXML":                               string(zipped(t, "a.ifcXML", "<?xml?><ifcXML>")),
		"seems to be a BCF":                                string(zipped(t, "a/markup.bcf", "")),
		"the zip holds 2 models":                           string(zipped(t, "a.ifc", "", "b.ifc", "")),
		"the zip is cut off":                               string(zipped(t, "a.ifc", whole)[:200]),
		"unpacks to 2000000 bytes, past the limit":         string(zipped(t, "a.ifc", strings.Repeat(" ", 2_000_000))),
		"line 1006: the file has more than 999 records, w": strings.Replace(whole, "DATA;\n", "DATA;\n"+strings.Repeat("#1=A();\n", 1000), 1),
	} {
		_, err := ReadContext(t.Context(), []byte(file), Options{MaxBytes: 1 << 20, MaxRecords: 999})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}

func TestASmallFileCannotStandForAHugeModel(t *testing.T) {
	const ball = `<Sphere ` + origin + `,100.>`
	item := mapped(origin, strings.Repeat(mapped(origin, strings.Repeat(ball+",", 299)+ball, unmoved)+",", 299)+ball, unmoved)
	_, err := Read(sample(metres, thing("Wall", "w", here, item)))
	if err == nil || !strings.Contains(err.Error(), "far more than a file of this size") {
		t.Errorf("90,000 balls of 30,000 corners: %v", err)
	}
}

func TestReadingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := ReadContext(ctx, generated(200_000), Options{Progress: func(done, total int) {
		if cancel(); done == total {
			t.Error("every element was built all the same")
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
}

// The expected tables are IfcOpenShell's, which cuts curves into other chords.
func TestCorpusAgreesWithIfcOpenShell(t *testing.T) {
	disputed := map[string]bool{}
	for _, row := range corpus.Table(t, "models/disputed.tsv") {
		disputed[row["guid"]] = row["what"] == "volume"
	}
	for _, entry := range corpus.Table(t, "models/manifest.tsv") {
		elements := map[string]building.Element{}
		model := mustRead(t, corpus.Read(t, "models/"+entry["file"]))
		for _, element := range slices.Concat(model.Elements, model.Zones) {
			elements[element.GUID] = element
		}
		for _, want := range corpus.Table(t, "models/"+entry["file"]+".expected.tsv") {
			got := elements[want["guid"]]
			number := func(column string) float64 {
				value, _ := strconv.ParseFloat(want[column], 64)
				return value
			}
			low, high := geom.Vec{X: number("min_x"), Y: number("min_y"), Z: number("min_z")}, geom.Vec{X: number("max_x"), Y: number("max_y"), Z: number("max_z")}
			if got.Class != want["class"] || got.Box.Min.Sub(low).Length() > 0.003 || got.Box.Max.Sub(high).Length() > 0.003 {
				t.Errorf("%s %s: %s in %v, want %v", entry["file"], want["guid"], got.Class, got.Box, want)
			}
			if volume := number("volume"); volume > 0 && !disputed[got.GUID] && math.Abs(volumeOf(got)-volume) > 0.03*volume+1e-6 {
				t.Errorf("%s %s: volume %v, want %v", entry["file"], got.GUID, volumeOf(got), volume)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(office())
	f.Add(generated(1))
	for _, name := range []string{"elbow", "B-spline cushion", "cone with a seam"} {
		f.Add(sample(`<SIUnit *,.LENGTHUNIT.,.CENTI.,.METRE.>`, thing("Valve", "v", here, advancedBreps()[name].items)))
	}
	f.Add(sample(metres, thing("Beam", "b", here, `<SweptDiskSolidPolygonal `+bentPath+`,0.01,$,0.5,2.,1.>,`+extruded(`<LShapeProfileDef .AREA.,$,$,0.6,0.4,0.1,0.1,$,$>`, 1))))
	f.Fuzz(func(t *testing.T, data []byte) {
		model, err := ReadContext(t.Context(), data, Options{MaxBytes: 1 << 20})
		if err != nil {
			return
		}
		for _, unbuilt := range model.Unbuilt {
			if strings.Contains(unbuilt.Reason, errInternal.Error()) {
				t.Error(unbuilt.Reason)
			}
		}
		for _, element := range model.Elements {
			if volume := volumeOf(element); math.IsNaN(volume) || math.IsInf(volume, 0) {
				t.Errorf("%s has a volume of %v", element.GUID, volume)
			}
		}
	})
}
