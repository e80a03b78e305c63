package pdf_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os/exec"
	"strings"
	"testing"

	"rsc.io/qr"

	"github.com/holdpoint/holdpoint/internal/engine/drawing"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
)

func finish(t *testing.T, doc *pdf.Document) []byte {
	t.Helper()
	data, err := doc.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// poppler runs one of Poppler's tools on a PDF, and fails on any complaint about the file.
func poppler(t *testing.T, data []byte, tool string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skipf("%s is not installed", tool)
	}
	var complaints bytes.Buffer
	command := exec.Command(tool, args...)
	command.Stdin, command.Stderr = bytes.NewReader(data), &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", tool, err, &complaints)
	}
	return out
}

func pagesOf(t *testing.T, data []byte) []string {
	t.Helper()
	return strings.Split(strings.TrimSuffix(string(poppler(t, data, "pdftotext", "-layout", "-", "-")), "\f"), "\f")
}

// inked renders the first page at five pixels to the millimetre, and returns
// it with the box around the pixels of one colour.
func inked(t *testing.T, data []byte, want color.RGBA) (image.Image, image.Rectangle) {
	t.Helper()
	page, err := png.Decode(bytes.NewReader(poppler(t, data, "pdftoppm", "-r", "127", "-png", "-aaVector", "no", "-singlefile")))
	if err != nil {
		t.Fatal(err)
	}
	var box image.Rectangle
	for y := range page.Bounds().Dy() {
		for x := range page.Bounds().Dx() {
			if color.RGBAModel.Convert(page.At(x, y)) == want {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return page, box
}

func swatch(t *testing.T, shade uint16) []byte {
	t.Helper()
	picture := image.NewNRGBA64(image.Rect(0, 0, 60, 30))
	for i := range 60 * 30 {
		picture.SetNRGBA64(i%60, i/60, color.NRGBA64{R: shade, G: uint16(i * 30), B: 0xc000, A: 0xd000})
	}
	var out bytes.Buffer
	if err := png.Encode(&out, picture); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func point(x, y float64) geom.Point { return geom.Point{X: x, Y: y} }

func drawRoom(c *pdf.Canvas) {
	outside := geom.Polygon{point(-0.2, -0.2), point(6.2, -0.2), point(6.2, 4.2), point(-0.2, 4.2)}
	inside := geom.Polygon{point(0, 0), point(0, 4), point(6, 4), point(6, 0)}
	c.Model(drawing.Drawing{
		Shapes: []drawing.Shape{{Layer: drawing.Cut, Outlines: []geom.Polygon{outside, inside}}},
		Labels: []drawing.Label{{Text: "Office", At: point(3, 1), Width: 6}},
		Grid:   []drawing.Line{{Label: "B", From: point(4.5, -0.3), To: point(4.5, 4.6)}},
	})
	c.Circle(pdf.Style{Dashed: true}, point(1, 0), 0.9)
	c.Line(pdf.Style{Stroke: pdf.Accent, Weight: 1}, point(-1, 3), point(2, 3), point(3, 2), point(40, 2))
	c.Circle(pdf.Style{Fill: pdf.Danger, Opacity: 0.3}, point(3, 2), 0.4)
	c.Line(pdf.Style{}, point(math.NaN(), 0), point(1, 1))
	c.Dimension(point(6, -0.2), point(0, -0.2), 6, "600 cm (19′-8″)")
	c.Dimension(point(-0.2, 0), point(-0.2, 4), 6, "400 cm")
}

// everything uses each kind of block.
func everything(t *testing.T) []byte {
	t.Helper()
	doc := pdf.New(pdf.Options{
		Title: "Change order", Subtitle: "Reroute duct D22 around beam B14", Number: "CO-001",
		Company: "General Contractor", Project: "Office tower", Logo: swatch(t, 0), Footer: "Digest " + strings.Repeat("9f", 32),
	})
	doc.Callout("Draft: not approved", pdf.Warn)
	doc.Facts(pdf.Fact{Label: "Storey", Value: "Level 4"}, pdf.Fact{Label: "Reason", Value: strings.Repeat("The duct meets the web. ", 7)})
	doc.Heading("Assumptions")
	doc.Bullets("The ceiling is open.", strings.Repeat("Hangers can be reused. ", 7))
	doc.Heading("Plan")
	doc.Drawing(pdf.Frame{Max: point(6, 4), Height: 85, Inset: 14, Caption: "Level 4"}, drawRoom)
	doc.Heading("Cost")
	doc.Table(pdf.Table{
		Columns: []pdf.Column{{Header: "Item"}, {Header: "Quantity", Align: pdf.Right}, {Header: "Amount", Align: pdf.Right}},
		Rows:    [][]string{{"Ductwork"}, {strings.Repeat("Duct Ø 400, galvanised. ", 6), "12.5 m", "$1,250.00"}, {"Elbows", "4", "$380.00"}},
		Totals:  [][]string{{"Total", "", "$1,630.00"}},
		Strong:  func(row int) bool { return row == 0 },
	})
	doc.Heading("Approval")
	doc.Signatures(pdf.Signature{Role: "Contractor", Name: "Project manager", Signed: "Approved 2 March 2026"}, pdf.Signature{Role: "Owner"})
	doc.NewPage()
	doc.Subheading("Photos")
	label := pdf.Label{Code: "https://example.com/assets/VAV-4-02", Title: "VAV-4-02", Text: "Air terminal unit\nLevel 4"}
	for _, err := range []error{
		doc.Image(swatch(t, 0x4000), 20, "Before"), doc.Image(swatch(t, 0xf000), 20, "After"),
		doc.QR(label, 26), doc.Labels(label, label),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	doc.Note("Scan a label to open its asset.")
	return finish(t, doc)
}

func TestTheSameCallsGiveTheSameBytes(t *testing.T) {
	first := everything(t)
	for range 5 {
		if !bytes.Equal(first, everything(t)) {
			t.Fatal("two runs differ")
		}
	}
}

func TestEveryPageHasLetterheadAndNumber(t *testing.T) {
	pages := pagesOf(t, everything(t))
	for i, page := range pages {
		for _, want := range []string{"General Contractor", "CO-001", fmt.Sprintf("Page %d of %d", i+1, len(pages))} {
			if !strings.Contains(page, want) {
				t.Errorf("page %d lacks %q", i+1, want)
			}
		}
	}
}

func TestALongTableRepeatsItsHeaderAndLosesNothing(t *testing.T) {
	table := pdf.Table{Columns: []pdf.Column{{Header: "Package"}, {Header: "Why it waits"}}}
	for i := range 90 {
		table.Rows = append(table.Rows, []string{fmt.Sprintf("WP-%03d", i), strings.Repeat("rebar ", i%40)})
	}
	table.Rows = append(table.Rows, []string{"WP-TALL", strings.Repeat("formwork ", 1500)})
	doc := pdf.New(pdf.Options{})
	doc.Table(table)

	pages := pagesOf(t, finish(t, doc))
	for i, page := range pages {
		if strings.Count(page, "Why it waits") != 1 {
			t.Errorf("page %d does not have the header once", i+1)
		}
	}
	// Twice 0 to 39 and then 0 to 9 make 1605.
	for word, want := range map[string]int{"WP-": 91, "rebar": 1605, "formwork": 1500} {
		if got := strings.Count(strings.Join(pages, ""), word); got != want {
			t.Errorf("%q appears %d times, want %d", word, got, want)
		}
	}
}

func TestHeadingsMoveWithTheirDrawing(t *testing.T) {
	doc := pdf.New(pdf.Options{})
	doc.Drawing(pdf.Frame{Max: point(1, 1), Height: doc.Remaining() - 50}, func(*pdf.Canvas) {})
	doc.Heading("Section")
	doc.Subheading("At grid 4")
	doc.Drawing(pdf.Frame{Max: point(1, 1), Height: 80}, func(*pdf.Canvas) {})
	if pages := pagesOf(t, finish(t, doc)); len(pages) != 2 || !strings.Contains(pages[1], "Section") || !strings.Contains(pages[1], "At grid 4") {
		t.Errorf("the heading is not on page 2 of 2: %q", pages)
	}
}

func TestADrawingMeasuresTrueAtItsStatedScale(t *testing.T) {
	corner, far := point(500_000, 4_000_000), point(500_016, 4_000_004)
	doc := pdf.New(pdf.Options{})
	doc.Drawing(pdf.Frame{Min: corner, Max: far, Height: 80}, func(c *pdf.Canvas) { c.Rect(pdf.Style{Fill: 0xff0000}, corner, far) })
	data := finish(t, doc)

	if text := pagesOf(t, data)[0]; !strings.Contains(text, "Scale 1:100") {
		t.Errorf("16 m across A4 should be at 1:100:\n%s", text)
	}
	// 160 by 40 mm.
	if _, box := inked(t, data, red); math.Hypot(float64(box.Dx()-800), float64(box.Dy()-200)) > 3 {
		t.Errorf("the slab is %v pixels, want 800 by 200", box.Size())
	}
}

func TestAQRCodePrintsEveryModule(t *testing.T) {
	const link = "https://example.com/assets/CR-02"
	doc := pdf.New(pdf.Options{})
	if err := doc.QR(pdf.Label{Code: link}, 60); err != nil {
		t.Fatal(err)
	}
	page, box := inked(t, finish(t, doc), color.RGBA{A: 0xff})
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		t.Fatal(err)
	}
	for row := range code.Size {
		for column := range code.Size {
			middle := image.Pt((2*column+1)*box.Dx(), (2*row+1)*box.Dy()).Div(2 * code.Size).Add(box.Min)
			if red, _, _, _ := page.At(middle.X, middle.Y).RGBA(); (red == 0) != code.Black(column, row) {
				t.Fatalf("module %d of row %d is wrong", column, row)
			}
		}
	}
}

func TestABadImageIsRefusedAndTheDocumentGoesOn(t *testing.T) {
	doc := pdf.New(pdf.Options{Title: "Daily report"})
	whole := swatch(t, 0)
	for name, data := range map[string][]byte{"empty": nil, "text": []byte("hello"), "cut off": whole[:len(whole)/2]} {
		if doc.Image(data, 0, "") == nil {
			t.Errorf("an image that is %s was taken", name)
		}
	}
	finish(t, doc)
}
