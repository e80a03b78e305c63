package drawing_test

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

// plan is a wall with a label. The file claims to be in millimetres.
func plan(length int) []byte {
	fields := fmt.Sprintf("0 SECTION 2 HEADER 9 $INSUNITS 70 4 0 ENDSEC 0 SECTION 2 ENTITIES 0 LINE 10 100 20 0 11 %d 21 0 "+
		"0 TEXT 10 200 20 100 40 9 1 Kitchen 0 IMAGE 0 ENDSEC 0 EOF", 100+length)
	return []byte(strings.ReplaceAll(fields, " ", "\n"))
}

func scaling(version int, from, to float64, length any) args {
	return args{"drawing": "DRW-001", "expected_version": version, "from": args{"x": from, "y": 0}, "to": args{"x": to, "y": 0}, "length": length}
}

func TestADrawingIsScaledByTwoPointsAndNotByItsOwnUnit(t *testing.T) {
	agent := servertest.Empty(t).Agent("manager")
	imported := agent.Does("import_drawing", args{"file": agent.Upload("Level 1.dxf", plan(400))}).
		Want("id", "DRW-001").Want("name", "Level 1").Want("status", "unscaled").Want("warnings.0", "Not shown: 1 × IMAGE.")
	agent.IsRefused(refusal.InvalidInput, "scale_drawing", scaling(imported.Version, 100, 100, 5))
	agent.IsRefused(refusal.InvalidInput, "scale_drawing", scaling(imported.Version, 100, 5000, 5))
	agent.Does("scale_drawing", scaling(imported.Version, 100, 340, "20 ft")).
		Want("status", "scaled").Want("scale", "drawn in inches").Want("depth", "2.54").
		Want("warnings.0", "The file says that it is in millimetres, which this scale overrides.")
	agent.Does("get_drawing", args{"drawing": "Level 1", "text": "kitch"}).
		Want("labels.0.text", "Kitchen").Want("labels.0.at.x", "200").Want("revisions.0.scale.by.agent", "true")
}

func TestARevisionKeepsTheScaleOnlyIfItsSizeAllows(t *testing.T) {
	agent := servertest.Empty(t).Agent("manager")
	importing := func(name string, length int) servertest.Reply {
		return agent.Does("import_drawing", args{"file": agent.Upload(name, plan(length))})
	}
	agent.Does("scale_drawing", scaling(importing("a.dxf", 400).Version, 100, 500, 4))
	importing("A.DXF", 440).Want("id", "DRW-001").Want("revision", "2").Want("status", "scaled").Want("width", "4.4")
	importing("a.dxf", 440).Want("revision", "2").Want("unchanged", "true")
	importing("a.dxf", 11000).Want("revision", "3").Want("status", "unscaled")
	importing("b.dxf", 500).Want("id", "DRW-002")
	if got := agent.Download("download_drawing", args{"drawing": "DRW-001", "revision": 1}); !bytes.Equal(got, plan(400)) {
		t.Errorf("revision 1 is now %q", got)
	}
	agent.IsRefused(refusal.NotFound, "download_drawing", args{"drawing": "DRW-001", "revision": 4})
}

func TestAnArchivedDrawingIsKeptButNotUsed(t *testing.T) {
	agent := servertest.Empty(t).Agent("manager")
	version := agent.Does("import_drawing", args{"file": agent.Upload("a.dxf", plan(400))}).Version
	version = agent.Does("edit_drawing", args{"drawing": "DRW-001", "expected_version": version, "archived": true}).Version
	agent.Does("list_drawings", args{}).Want("drawings.#", "0")
	agent.Does("list_drawings", args{"archived": true}).Want("drawings.0.status", "archived")
	agent.IsRefused(refusal.WrongPhase, "scale_drawing", scaling(version, 100, 500, 4))
}

func TestAClosedFormatIsRefusedWithTheWayOut(t *testing.T) {
	agent := servertest.Empty(t).Agent("manager")
	refused := agent.IsRefused(refusal.InvalidInput, "import_drawing", args{"file": agent.Upload("a.dwg", []byte("AC1032\x00"))})
	if !strings.Contains(refused.Message, "Save As and choose DXF") {
		t.Error(refused.Message)
	}
}

// twoPages has a blank page, and then one turned a quarter with its lower half black.
const twoPages = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R 4 0 R]/Count 2/MediaBox[0 0 72 144]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R>> endobj
4 0 obj <</Type/Page/Parent 2 0 R/Rotate 90/Contents 5 0 R>> endobj
5 0 obj <</Length 14>> stream
0 0 72 72 re f
endstream endobj
trailer <</Root 1 0 R>>
%%EOF`

func TestARotatedPageOfAPDFIsShownUpright(t *testing.T) {
	agent := servertest.Empty(t).Agent("manager")
	file := agent.Upload("set.pdf", []byte(twoPages))
	imported := agent.Does("import_drawing", args{"file": file, "page": 2}).Want("name", "set, page 2")
	agent.Does("scale_drawing", scaling(imported.Version, 0, 144, "200 in")).Want("scale", "1:100")
	picture, err := png.Decode(bytes.NewReader(agent.Download("get_drawing_picture", args{"drawing": "DRW-001"})))
	if err != nil {
		t.Fatal(err)
	}
	left, _, _, _ := picture.At(100, 150).RGBA()
	right, _, _, _ := picture.At(500, 150).RGBA()
	if size := picture.Bounds().Size(); size.X != 600 || size.Y != 300 || left != 0 || right != 0xffff {
		t.Errorf("a picture of %v with %x on the left and %x on the right; want it wide, and black on the left", size, left, right)
	}
	agent.IsRefused(refusal.InvalidInput, "import_drawing", args{"file": file, "page": 3})
	agent.IsRefused(refusal.InvalidInput, "import_drawing", args{"file": agent.Upload("cut.pdf", []byte(twoPages[:30]))})
}

func TestCorpusDrawingsImport(t *testing.T) {
	rows := corpus.Table(t, "drawings/manifest.tsv")
	agent := servertest.Empty(t).Agent("manager")
	for _, row := range rows {
		id := agent.Does("import_drawing", args{"file": agent.Upload(row["file"], corpus.Read(t, "drawings/"+row["file"]))}).Text("id")
		if size := len(agent.Download("get_drawing_picture", args{"drawing": id})); size < 10_000 {
			t.Errorf("%s: a picture of only %d bytes", row["file"], size)
		}
	}
}

func TestAFileSentAgainFindsItsOwnDrawingAmongNamesakes(t *testing.T) {
	agent := servertest.Empty(t).Agent("manager")
	agent.Does("import_drawing", args{"file": agent.Upload("plan.dxf", plan(400))})
	other := agent.Upload("plan.dxf", plan(900))
	agent.Does("import_drawing", args{"file": other, "separate": true}).Want("id", "DRW-002")
	agent.Does("import_drawing", args{"file": other, "name": "Annex", "label": "C"}).
		Want("id", "DRW-002").Want("unchanged", "true").Want("name", "Annex").Want("label", "C")

	revised := agent.Does("import_drawing", args{"file": agent.Upload("plan.dxf", plan(410))}).Want("id", "DRW-001").Want("revision", "2")
	if !revised.Mentions("DRW-002") {
		t.Errorf("nothing says that DRW-002 was left as it is: %s", revised.Raw)
	}
}
