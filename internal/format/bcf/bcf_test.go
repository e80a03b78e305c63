package bcf

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
)

const (
	duct = "0if3XAy61CTxyMsQiCMd_J"
	beam = "3v1174zor6w9secwnbuYk1"
	png  = "\x89PNG\r\n\x1a\n-"
)

func fullTopic() Topic {
	noon := time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)
	return Topic{
		GUID: GUID("DEC-001"), Title: `Duct <D22> & beam "B14" – Ø400 風管`, Description: "Two\nlines", Type: "Clash", Status: "Closed",
		Priority: "High", Stage: "Construction", Labels: []string{"HVAC", "Steel"}, AssignedTo: "hvac-sub", Due: noon.AddDate(0, 0, 7),
		Author: "engineer", Created: noon, ModifiedBy: "manager", Modified: noon.Add(time.Hour),
		Links: []string{"https://example.com/a?b=1&c=2"}, Related: []string{GUID("DEC-002")},
		Models:   []Model{{Filename: "mechanical.ifc", ProjectGUID: duct, Date: noon}},
		Comments: []Comment{{GUID: GUID("c"), Author: "manager", Date: noon, Text: "Go under.", Viewpoint: GUID("v")}},
		Viewpoints: []Viewpoint{
			{
				GUID: GUID("v"), Snapshot: []byte(png), Camera: LookAt(geom.Box{Max: geom.Vec{X: 1, Y: 2, Z: 3}}),
				Selected: []Component{{GUID: duct, System: "Revit", ToolID: "42"}}, HideOthers: true, Exceptions: []Component{{GUID: beam}},
				Colours:  []Colouring{{Colour: "FF0000", Components: []Component{{GUID: duct}}}},
				Lines:    [][2]geom.Vec{{{X: 1}, {Y: 5000000.125}}},
				Clipping: []ClippingPlane{{Location: geom.Vec{Z: 3}, Direction: geom.Vec{Z: 1}}},
			},
			{GUID: GUID("w"), Camera: &Camera{Direction: geom.Vec{Z: -1}, Up: geom.Vec{Y: 1}, ViewHeight: 12}},
		},
		Documents: []Document{
			{GUID: GUID("d"), Description: "Sketch", Filename: "sketch.txt", Data: []byte("under")},
			{GUID: GUID("e"), URL: "https://example.com/spec"},
		},
	}
}

func mustWrite(t testing.TB, file *File, version Version) []byte {
	t.Helper()
	data, err := Write(file, version)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func mustRead(t *testing.T, data []byte) *File {
	t.Helper()
	file, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func zipped(t *testing.T, namesAndContents ...string) []byte {
	t.Helper()
	var out bytes.Buffer
	w := &writer{archive: zip.NewWriter(&out), written: map[string]bool{}}
	for i := 0; i < len(namesAndContents); i += 2 {
		w.file(namesAndContents[i], []byte(namesAndContents[i+1]))
	}
	if err := errors.Join(w.err, w.archive.Close()); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestEverythingSurvivesWritingAndReading(t *testing.T) {
	for _, version := range []Version{Version21, Version30} {
		want := &File{Version: version, ProjectID: "riverside", ProjectName: "Riverside", Topics: []Topic{fullTopic()}}
		data := mustWrite(t, want, version)
		if diff := cmp.Diff(want, mustRead(t, data), cmpopts.IgnoreFields(Camera{}, "AspectRatio")); diff != "" {
			t.Errorf("%s:\n%s", version, diff)
		}
		if !bytes.Equal(data, mustWrite(t, want, version)) {
			t.Errorf("%s: two exports differ", version)
		}
	}
}

func TestOldestFilesAsPeopleRezipThem(t *testing.T) {
	data := zipped(t,
		`Topics\A\Markup.bcf`, "<?xml version='1.0' encoding='windows-1252'?><Markup><Topic><Title>T\xfcr zu schmal f\xfcr den Rollstuhl</Title></Topic>"+
			`<Comment><VerbalStatus>Open</VerbalStatus><Date>2015-03-19 14:45:13</Date><Author>engineer</Author><Comment>See view</Comment></Comment></Markup>`,
		`Topics\A\viewpoint.bcfv`, `<VisualizationInfo><Components><Component IfcGuid="`+duct+`"/><Component IfcGuid="`+beam+`" Visible="false"/></Components>
			<PerspectiveCamera><CameraViewPoint><X>1,5</X><Y>0</Y><Z>0</Z></CameraViewPoint><CameraDirection><X>1</X><Y>0</Y><Z>0</Z></CameraDirection></PerspectiveCamera></VisualizationInfo>`,
		`Topics\A\Snapshot.PNG`, png)
	topic := mustRead(t, data).Topics[0]
	view := topic.Viewpoints[0]
	got := []any{topic.Title, topic.Author, topic.Status, topic.Created.Hour(), topic.Elements(), view.Exceptions[0].GUID, view.Camera.Position.X, string(view.Snapshot)}
	if diff := cmp.Diff([]any{"Tür zu schmal für den Rollstuhl", "engineer", "Open", 14, []string{duct}, beam, 1.5, png}, got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(topic, mustRead(t, data).Topics[0]); diff != "" {
		t.Errorf("a second reading would make twins:\n%s", diff)
	}
}

func TestDamageIsListedAndTheRestIsRead(t *testing.T) {
	file := mustRead(t, zipped(t,
		"a/markup.bcf", "<Markup>\n<Topic>",
		"b/markup.bcf", `<Markup><Topic><Title>Good</Title><DueDate>01/02/2026</DueDate></Topic>
			<Viewpoints><Viewpoint>gone.bcfv</Viewpoint><Snapshot>page.png</Snapshot></Viewpoints></Markup>`,
		"b/page.png", "<html>",
		"c/markup.bcf", strings.Repeat("<a>", 100)))
	if len(file.Topics) != 1 || file.Topics[0].Viewpoints[0].Snapshot != nil {
		t.Errorf("topics = %+v", file.Topics)
	}
	for _, want := range []string{"a/markup.bcf was skipped: XML syntax error on line 2", "01/02/2026", "gone.bcfv", "neither a PNG", "nested more than"} {
		if !strings.Contains(strings.Join(file.Warnings, "\n"), want) {
			t.Errorf("no warning says %q in %q", want, file.Warnings)
		}
	}
}

func TestRefusals(t *testing.T) {
	whole := mustWrite(t, &File{Topics: []Topic{fullTopic()}}, Version21)
	for want, data := range map[string][]byte{
		"empty":                    nil,
		"cut off":                  whole[:len(whole)/2],
		"seems to be an IFC model": []byte("ISO-10303-21;"),
		"no folder in it":          zipped(t, "model.ifc", "x"),
		"no topic could be read":   zipped(t, "a/markup.bcf", "<"),
		"past the limit of 1 MB":   zipped(t, "a/markup.bcf", strings.Repeat(" ", 2<<20)),
	} {
		if _, err := read(data, 1<<20); err == nil || !strings.Contains(err.Error(), want) || strings.HasSuffix(err.Error(), ".") {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
	if _, err := Write(&File{Topics: []Topic{fullTopic(), fullTopic()}}, Version30); err == nil {
		t.Error("two topics with one GUID were written")
	}
}

func TestCorpusOpensAndExportsValidate(t *testing.T) {
	careless := Topic{
		Title: " ", Labels: []string{""}, Related: []string{"DEC-9"}, Comments: []Comment{{Text: "\x00"}, {}}, Models: []Model{{ProjectGUID: "short"}},
		Documents: []Document{{Filename: "../..", Data: []byte("x")}, {}},
		Viewpoints: []Viewpoint{
			{Selected: []Component{{GUID: "not one"}}, Colours: []Colouring{{Colour: "red"}}},
			{Camera: &Camera{FieldOfView: 200, AspectRatio: -1}},
		},
	}
	all := &File{ProjectName: "Riverside", Topics: []Topic{fullTopic(), careless}}
	for _, row := range corpus.Table(t, "bcf/manifest.tsv") {
		if row["topics"] == "" {
			continue
		}
		file := mustRead(t, corpus.Read(t, "bcf/"+row["file"]))
		comments, viewpoints := 0, 0
		for _, topic := range file.Topics {
			comments, viewpoints = comments+len(topic.Comments), viewpoints+len(topic.Viewpoints)
			topic.GUID = row["file"] + topic.GUID // the samples share GUIDs
			all.Topics = append(all.Topics, topic)
		}
		got := []string{strconv.Itoa(len(file.Topics)), strconv.Itoa(comments), strconv.Itoa(viewpoints)}
		if diff := cmp.Diff([]string{row["topics"], row["comments"], row["viewpoints"]}, got); diff != "" {
			t.Errorf("%s: topics, comments and viewpoints:\n%s", row["file"], diff)
		}
		for _, warning := range file.Warnings {
			if !strings.Contains(warning, "pictures placed in the 3D scene") {
				t.Errorf("%s: %s", row["file"], warning)
			}
		}
	}
	for _, version := range []Version{Version21, Version30} {
		validate(t, mustWrite(t, all, version), corpus.Path(t, "bcf/xsd/"+string(version)))
	}
}

func validate(t *testing.T, data []byte, schemas string) {
	t.Helper()
	if _, err := exec.LookPath("xmllint"); err != nil {
		t.Skip("xmllint is not installed, so exports are not validated")
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, archive); err != nil {
		t.Fatal(err)
	}
	for pattern, schema := range map[string]string{
		"*/markup.bcf": "markup.xsd", "*/*.bcfv": "visinfo.xsd", "bcf.version": "version.xsd", "project.bcfp": "project.xsd",
		"documents.xml": "documents.xsd", "extensions.xml": "extensions.xsd",
	} {
		if _, err := os.Stat(filepath.Join(schemas, schema)); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		files, _ := filepath.Glob(filepath.Join(folder, pattern))
		arguments := append([]string{"--noout", "--quiet", "--nonet", "--schema", filepath.Join(schemas, schema)}, files...)
		if output, err := exec.CommandContext(t.Context(), "xmllint", arguments...).CombinedOutput(); err != nil {
			t.Errorf("%s against %s: %v\n%s", pattern, schemas, err, output)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`<Markup><Topic Guid="a"><Title>x</Title><DocumentReference><ReferencedDocument>../v</ReferencedDocument></DocumentReference></Topic></Markup>`,
		`<V><Components><Component Color="FF0000"/></Components><OrthogonalCamera/></V>`)
	f.Fuzz(func(t *testing.T, markup, viewpoint string) {
		file, err := Read(zipped(t, "a/markup.bcf", markup, "a/viewpoint.bcfv", viewpoint))
		if err != nil {
			return
		}
		if data, err := Write(file, Version30); err == nil && len(mustRead(t, data).Topics) != len(file.Topics) {
			t.Error("a topic was lost in the export")
		}
	})
}
