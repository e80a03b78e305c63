package pdf_test

import (
	"os"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/holdpoint/holdpoint/internal/format/pdf"
)

var names = [][]string{
	{"Vietnamese", "Nguyễn Thị Phượng"},
	{"Polish", "Łódź Żółć"},
	{"Greek", "Τεχνική Εταιρεία Αθηνών"},
	{"Russian", "Стройтрест Йошкар-Ола"},
	{"Simplified", "中国建筑第八工程局"},
	{"Traditional", "臺灣營造股份有限公司"},
	{"Japanese", "株式会社さくらビルディング"},
	{"Korean", "현대건설 김민준"},
	{"Arabic", "شركة السلام للمقاولات"},
	{"Vowelled", "مُحَمَّد"},
	{"Persian", "ساختمان\u200cسازی پژوهش گیلان"},
	{"Urdu", "ٹھیکیدار بڑے"},
	{"Hebrew", "חברת בנייה שָׁלוֹם"},
	{"Thai", "บริษัท น้ำดี ก่อสร้างที่นี่"},
	{"Hindi", "श्री कृष्ण निर्माण लिमिटेड"},
	{"Bengali", "নির্মাণ কোম্পানি"},
	{"Tamil", "கட்டுமான கொள்கை"},
	{"Symbols", "Ø²±≥½″ → ✓ office (a\\b)"},
	{"Missing", "🚧𠮷"},
}

// Poppler wraps right-to-left text in direction codes.
func withoutDirectionCodes(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)
}

// Set PDF_SAMPLE to a file name to look at the page.
func TestEveryScriptCanBeCopiedBackOut(t *testing.T) {
	doc := pdf.New(pdf.Options{Title: "Names"})
	table := pdf.Table{Columns: []pdf.Column{{Header: "Language"}, {Header: "Name"}}, Rows: names, Totals: names}
	doc.Table(table)
	data := finish(t, doc)
	if name := os.Getenv("PDF_SAMPLE"); name != "" {
		if err := os.WriteFile(name, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	text := withoutDirectionCodes(strings.Join(pagesOf(t, data), ""))
	for _, name := range names {
		if got := strings.Count(text, name[1]); got != 2 {
			t.Errorf("%s: %q is there %d times, want regular and bold", name[0], name[1], got)
		}
	}
	if t.Failed() {
		t.Log(text)
	}
	if limit := 80 << 10; len(data) > limit {
		t.Errorf("the file has %d bytes, so it holds more than the glyphs it uses", len(data))
	}
}

func TestEveryScriptLeavesInkAsWideAsItWasMeasured(t *testing.T) {
	const pixelsPerMillimetre = 5
	for _, text := range []string{"建筑", "김민준", "السلام", "निर्माण", "🚧🚧🚧"} {
		doc := pdf.New(pdf.Options{Paper: pdf.Paper{Width: 120, Height: 90}})
		var want float64
		doc.Drawing(pdf.Frame{Max: point(1, 1), Height: 30, Unscaled: true}, func(c *pdf.Canvas) {
			style := pdf.TextStyle{Size: 40, Color: 0xff0000, Align: pdf.Centre}
			c.Text(style, point(0.5, 0.5), text)
			want = c.TextWidth(style, text) / c.Metres(1) * pixelsPerMillimetre
		})
		if _, box := inked(t, finish(t, doc), red); float64(box.Dx()) < 0.8*want || float64(box.Dx()) > 1.05*want {
			t.Errorf("%q covers %d pixels, but measures %.0f", text, box.Dx(), want)
		}
	}
}

func TestNoCharacterFailsADocumentOrIsLost(t *testing.T) {
	var text strings.Builder
	for r := rune(0); r < 0x10100; r += 23 {
		text.WriteRune(r)
	}
	const last = "the end"
	doc := pdf.New(pdf.Options{Company: text.String(), Footer: text.String(), Logo: []byte("not an image")})
	doc.Paragraph(text.String())
	doc.Callout(text.String()+"\na"+strings.Repeat("\u0301", 5000)+"\n"+last, pdf.Ink) // bold too, which takes a second font
	if pages := pagesOf(t, finish(t, doc)); !strings.Contains(pages[len(pages)-1], last) {
		t.Errorf("the last of %d pages lacks %q", len(pages), last)
	}
}

func BenchmarkAThousandRows(b *testing.B) {
	table := pdf.Table{Columns: make([]pdf.Column, 2)}
	for i := range 1000 {
		table.Rows = append(table.Rows, []string{"WP-" + strconv.Itoa(i), "Install the supply ductwork in zone " + strconv.Itoa(i)})
	}
	for b.Loop() {
		doc := pdf.New(pdf.Options{})
		doc.Table(table)
		if _, err := doc.Bytes(); err != nil {
			b.Fatal(err)
		}
	}
}
