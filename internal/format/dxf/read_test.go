package dxf

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
)

// sample makes a file from sections whose fields are parted by spaces; ~ is a space.
func sample(sections ...string) []byte {
	var fields []string
	for _, section := range sections {
		fields = append(fields, strings.Fields("0 SECTION 2 "+section+" 0 ENDSEC")...)
	}
	return []byte(strings.ReplaceAll(strings.Join(fields, "\n"), "~", " ") + "\n0\nEOF\n")
}

func flattened(t *testing.T, sections ...string) *Linework {
	t.Helper()
	linework, err := Read(sample(sections...))
	if err != nil {
		t.Fatal(err)
	}
	return linework
}

func TestShapesByBoxAndLength(t *testing.T) {
	const blocks = `BLOCKS 0 BLOCK 2 Leaf 10 1 20 1 0 LINE 10 1 20 1 11 3 21 1 0 ENDBLK
		0 BLOCK 2 Door 0 INSERT 2 LEAF 10 1 20 0 50 90 0 ENDBLK`
	for name, tc := range map[string]struct {
		entities string
		want     [5]float64 // the box, then the length
	}{
		"arc through zero":    {"0 ARC 10 0 20 0 40 2 50 270 51 90", [5]float64{0, -2, 2, 2, 2 * math.Pi}},
		"mirrored arc":        {"0 ARC 10 5 20 0 40 2 50 0 51 90 230 -1", [5]float64{-7, 0, -5, 2, math.Pi}},
		"circle":              {"0 CIRCLE 10 1 20 1 40 1", [5]float64{0, 0, 2, 2, 2 * math.Pi}},
		"half ellipse":        {"0 ELLIPSE 11 0 21 2 40 0.5 41 0 42 3.14159265", [5]float64{-1, -2, 0, 2, 4.8442}},
		"bulge":               {"0 LWPOLYLINE 70 1 10 0 20 0 42 1 10 2 20 0", [5]float64{0, -1, 2, 0, 2 + math.Pi}},
		"old polyline":        {"0 POLYLINE 70 0 0 VERTEX 10 0 20 0 42 -1 0 VERTEX 10 2 20 0 0 SEQEND", [5]float64{0, 0, 2, 1, math.Pi}},
		"rational spline":     {"0 SPLINE 71 2 40 0 40 0 40 0 40 1 40 1 40 1 10 1 20 0 41 1 10 1 20 1 41 0.70710678 10 0 20 1 41 1", [5]float64{0, 0, 1, 1, math.Pi / 2}},
		"spline of fits":      {"0 SPLINE 71 3 11 0 21 0 11 1 21 1 11 3 21 3", [5]float64{0, 0, 3, 3, 3 * math.Sqrt2}},
		"solid is a bow tie":  {"0 SOLID 10 0 20 0 11 2 21 0 12 0 22 1 13 2 23 1", [5]float64{0, 0, 2, 1, 6}},
		"hatch of edges":      {"0 HATCH 91 1 92 1 93 2 72 1 10 -1 20 0 11 1 21 0 72 2 10 0 20 0 40 1 50 0 51 180 73 0 97 0 75 0 98 1 10 9 20 9", [5]float64{-1, -1, 1, 0, 2 + math.Pi}},
		"hatch of a polyline": {"0 HATCH 91 1 92 2 72 0 73 1 93 3 10 0 20 0 10 3 20 0 10 3 20 4 97 0 75 0", [5]float64{0, 0, 3, 4, 12}},
		"wall of two lines":   {"0 MLINE 11 0 21 0 13 0 23 1 74 2 41 1 41 0 74 2 41 -1 41 0 11 5 21 0 13 0 23 1 74 2 41 1 74 2 41 -1", [5]float64{0, -1, 5, 1, 10}},
		"nested and mirrored": {"0 INSERT 2 Door 10 10 20 0 41 -2 42 2", [5]float64{8, 0, 8, 4, 4}},
		"array of inserts":    {"0 INSERT 2 Leaf 70 3 71 2 44 10 45 5", [5]float64{0, 0, 22, 5, 12}},
		"dimension":           {"0 DIMENSION 2 Leaf 10 50 20 50", [5]float64{0, 0, 2, 0, 2}},
		"polyface":            {"0 POLYLINE 70 64 0 VERTEX 70 192 0 VERTEX 10 3 70 192 0 VERTEX 10 3 20 4 70 192 0 VERTEX 70 128 71 1 72 2 73 -3", [5]float64{0, 0, 3, 4, 7}},
	} {
		got, length := flattened(t, blocks, "ENTITIES "+tc.entities), 0.0
		for _, stroke := range got.Strokes {
			for i, p := range stroke.Points[1:] {
				length += math.Hypot(p.X-stroke.Points[i].X, p.Y-stroke.Points[i].Y)
			}
		}
		if diff := cmp.Diff(tc.want, [5]float64{got.Min.X, got.Min.Y, got.Max.X, got.Max.Y, length}, cmpopts.EquateApprox(0, 0.005)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestTextInAnyAlphabetWithoutItsFormatCodes(t *testing.T) {
	for _, tc := range [][3]string{
		{"ANSI_1252", `0 TEXT 1 %%c110~at~45%%D~%%uK\U+00FCche`, "Ø110 at 45° Küche"},
		{"ANSI_1251", "0 TEXT 1 \xca\xf3\xf5\xed\xff", "Кухня"},
		{"ANSI_932", "0 MTEXT 1 \x95\x5c\x8e\xa6", "表示"},
		{"ANSI_1252", `0 MTEXT 3 {\fArial|b1;\H2x;Plant}~ 1 room\P\A1;3\S1#2;"~\{a\}`, `Plant room|3 1/2" {a}`},
		{"ANSI_1252", `0 MTEXT 40 1 41 7 1 Walk-in~cold~room`, "Walk-in|cold room"},
		{"ANSI_1252", `0 ATTRIB 1 D-12 0 ATTRIB 70 1 1 hidden 0 ATTDEF 1 default`, "D-12"},
	} {
		var lines []string
		for _, caption := range flattened(t, "HEADER 9 $DWGCODEPAGE 3 "+tc[0], "ENTITIES "+tc[1]).Captions {
			lines = append(lines, caption.Text)
		}
		if got := strings.Join(lines, "|"); got != tc[2] {
			t.Errorf("%q reads as %q, want %q", tc[1], got, tc[2])
		}
	}
}

func TestMirroredTextStaysReadable(t *testing.T) {
	got := flattened(t, "BLOCKS 0 BLOCK 2 B 0 TEXT 10 1 20 0 40 2 1 Hall 0 ENDBLK", "ENTITIES 0 INSERT 2 B 41 -3 42 3").Captions
	want := []Caption{{Layer: "0", Text: "Hall", At: geom.Point{X: -3}, Height: 6, Anchor: 1}}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Error(diff)
	}
}

func TestLayersUnitsAndWhatIsSkipped(t *testing.T) {
	got := flattened(t, "HEADER 9 $INSUNITS 70 4",
		"TABLES 0 LTYPE 2 Hidden 73 2 0 LAYER 2 Walls 62 7 6 HIDDEN 0 LAYER 2 Off 62 -7 0 LAYER 2 Frozen 70 1",
		"BLOCKS 0 BLOCK 2 B 0 LINE 8 0 11 1 0 LINE 8 WALLS 11 2 0 ENDBLK 0 BLOCK 2 Site 70 4 0 ENDBLK",
		"ENTITIES 0 INSERT 8 Off 2 B 0 INSERT 8 Frozen 2 B 10 100 0 INSERT 2 Site 0 INSERT 2 Gone 0 3DSOLID 0 LINE 67 1 11 500")
	var strokes []string
	for _, stroke := range got.Strokes {
		strokes = append(strokes, fmt.Sprint(stroke.Layer, " ", stroke.Dashed))
	}
	want := []any{
		[]string{"Off false", "Walls true", "Frozen false", "Frozen false"},
		[]SourceLayer{{"Frozen", true}, {"Off", true}, {"Walls", false}}, geom.Point{X: 2}, "millimetres",
		[]string{"1 × 3DSOLID", `1 × external reference "Site" (bind it before exporting)`, `1 × missing block "Gone"`, "1 × object in paper space"},
	}
	if diff := cmp.Diff(want, []any{strokes, got.Layers, got.Max, got.UnitName, got.Skipped}); diff != "" {
		t.Error(diff)
	}
}

func TestOtherWaysOfSavingGiveTheSameDrawing(t *testing.T) {
	clean := string(sample("ENTITIES 0 LINE 11 1.5"))
	packed := binary.LittleEndian.AppendUint64([]byte(binarySignature+"\x00\x00SECTION\x00\x02\x00ENTITIES\x00\x00\x00LINE\x00\x0b\x00"), math.Float64bits(1.5))
	for name, file := range map[string]string{
		"Windows":       "\xef\xbb\xbf999\r\nnote\r\n" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"old Macintosh": strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":        "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"decimal comma": strings.ReplaceAll(clean, ".", ","),
		"no EOF":        strings.TrimSuffix(clean, "0\nEOF\n"),
		"binary":        string(packed) + "\x00\x00ENDSEC\x00\x00\x00EOF\x00",
	} {
		if got, err := Read([]byte(file)); err != nil || got.Max.X != 1.5 {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestDrawingsThatAreRefused(t *testing.T) {
	whole := sample("ENTITIES 0 LINE 11 1 0 LINE 11 2")
	for want, data := range map[string][]byte{
		"the file is empty":                       nil,
		"Save As and choose DXF":                  []byte("AC1032\x00\x00"),
		"line 8: the drawing is cut off":          whole[:strings.Index(string(whole), "11\n1\n")+5],
		`line 7: "x" stands where a group code`:   sample("ENTITIES 0 LINE x 1"),
		`line 10: the block "a" contains itself`:  sample("BLOCKS 0 BLOCK 2 A 0 INSERT 2 a 0 ENDBLK", "ENTITIES 0 INSERT 2 A"),
		"no lines or text; it has only 1 × IMAGE": sample("ENTITIES 0 IMAGE"),
	} {
		if _, err := Read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
	bomb := sample("BLOCKS 0 BLOCK 2 A 0 CIRCLE 40 1 0 ENDBLK", "ENTITIES 0 INSERT 2 A 70 30000 71 30000")
	if _, err := Read(bomb); !errors.Is(err, ErrTooLarge) {
		t.Errorf("900 million inserts: %v", err)
	}
}

func TestCorpusDrawingsOpen(t *testing.T) {
	for _, row := range corpus.Table(t, "drawings/manifest.tsv") {
		if !strings.HasSuffix(row["file"], ".dxf") {
			continue
		}
		got, err := Read(corpus.Read(t, "drawings/"+row["file"]))
		if err != nil {
			t.Fatalf("%s: %v", row["file"], err)
		}
		curves := 0
		for count := range strings.FieldsSeq(row["entities"]) {
			if kind, number, _ := strings.Cut(count, ":"); slices.Contains([]string{"LINE", "LWPOLYLINE", "ARC", "CIRCLE", "SPLINE"}, kind) {
				curves += int(toNumber(number, 0))
			}
		}
		if len(got.Strokes) < curves*99/100 {
			t.Errorf("%s: %d strokes for %d curves; skipped %q", row["file"], len(got.Strokes), curves, got.Skipped)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample("BLOCKS 0 BLOCK 2 A 0 ARC 40 1 50 1 0 MTEXT 41 3 1 \\S1^2;%%065\\M+18AF4 0 ENDBLK",
		"ENTITIES 0 INSERT 2 A 0 SPLINE 71 1 40 0 40 0 40 1 40 1 10 0 10 1 0 HATCH 92 1 72 3 11 1 0 LWPOLYLINE 10 0 42 1 10 1 0 MULTILEADER 304 a 302 b 10 1 304 c 10 2"))
	f.Add([]byte(binarySignature + "\x00\x00SECTION\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := Read(data)
		if err != nil {
			return
		}
		if !(got.Min.X <= got.Max.X) || slices.ContainsFunc(got.Captions, func(c Caption) bool { return !utf8.ValidString(c.Text) }) {
			t.Errorf("unusable result: %+v", got)
		}
	})
}
