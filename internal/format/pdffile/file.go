// Package pdffile writes the bytes of a PDF (ISO 32000-1): pages of paths,
// images and shaped text. It knows no layout. It exists because the usual Go
// writers take characters, not glyphs, and so cannot set Arabic or Devanagari.
// The same calls give the same bytes.
package pdffile

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/holdpoint/holdpoint/internal/format/typeset"
)

// Properties are what a reader shows about the file.
type Properties struct {
	Title, Author, Creator string
	Date                   time.Time // left out if zero
}

// A File is a PDF being written. It is not safe for concurrent use.
type File struct {
	pages     []*Page
	images    []*Image
	opacities []int // per cent
	glyphs    []*typeset.Glyph
	places    map[*typeset.Glyph]int // in glyphs
}

// New returns a file with no pages.
func New() *File { return &File{places: map[*typeset.Glyph]int{}} }

// Pages returns the pages so far. Any of them can still be drawn on.
func (f *File) Pages() []*Page { return f.pages }

// Bytes returns the finished file.
func (f *File) Bytes(properties Properties) []byte {
	w := newWriter()
	tree, resources := w.reserve(), f.writeResources(w)
	var pages []string
	for _, page := range f.pages {
		pages = append(pages, w.add("<</Type/Page/Parent %s/MediaBox[0 0 %.2f %.2f]/Resources %s/Contents %s>>",
			tree, page.width*pointsPerMillimetre, page.height*pointsPerMillimetre, resources, w.deflated("", page.content)).String())
	}
	w.put(tree, "<</Type/Pages/Count %d/Kids[%s]>>", len(pages), strings.Join(pages, " "))
	catalog := w.add("<</Type/Catalog/Pages %s>>", tree)

	var date string
	if !properties.Date.IsZero() {
		date = properties.Date.UTC().Format("/CreationDate(D:20060102150405Z)")
	}
	info := w.add("<</Title<FEFF%s>/Author<FEFF%s>/Creator<FEFF%s>%s>>",
		hexUTF16(properties.Title), hexUTF16(properties.Author), hexUTF16(properties.Creator), date)
	return w.finish(catalog, info)
}

// writeResources writes what the pages refer to by name. They all share one list.
func (f *File) writeResources(w *writer) reference {
	var fonts, images, states strings.Builder
	for i, font := range f.writeFonts(w) {
		fmt.Fprintf(&fonts, "/F%d %s", i, font)
	}
	for _, image := range f.images {
		fmt.Fprintf(&images, "/I%d %s", image.number, w.stream(image.entries, image.data))
	}
	for _, percent := range f.opacities {
		fmt.Fprintf(&states, "/O%d<</CA %.2f/ca %.2[2]f>>", percent, float64(percent)/100)
	}
	return w.add("<</Font<<%s>>/XObject<<%s>>/ExtGState<<%s>>>>", &fonts, &images, &states)
}

func hexUTF16(text string) string {
	var digits strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&digits, "%04X", unit)
	}
	return digits.String()
}

// A reference is an object's number, from 1.
type reference int

func (r reference) String() string { return fmt.Sprintf("%d 0 R", int(r)) }

// A writer numbers objects, and remembers where each starts.
type writer struct {
	out     bytes.Buffer
	offsets []int
	packer  *zlib.Writer
}

func newWriter() *writer {
	w := &writer{packer: zlib.NewWriter(nil)}
	w.out.WriteString("%PDF-1.7\n%\xe2\xe3\xcf\xd3\n") // the high bytes mark the file as binary
	return w
}

func (w *writer) reserve() reference {
	w.offsets = append(w.offsets, 0)
	return reference(len(w.offsets))
}

func (w *writer) put(object reference, format string, args ...any) {
	w.offsets[object-1] = w.out.Len()
	fmt.Fprintf(&w.out, "%d 0 obj\n", int(object))
	fmt.Fprintf(&w.out, format, args...)
	w.out.WriteString("\nendobj\n")
}

func (w *writer) add(format string, args ...any) reference {
	object := w.reserve()
	w.put(object, format, args...)
	return object
}

func (w *writer) stream(entries string, data []byte) reference {
	return w.add("<<%s/Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
}

func (w *writer) deflated(entries string, data []byte) reference {
	return w.stream(entries+"/Filter/FlateDecode", deflate(w.packer, data))
}

func deflate(packer *zlib.Writer, data []byte) []byte {
	var packed bytes.Buffer
	packer.Reset(&packed)
	_, _ = packer.Write(data) // a Buffer takes everything
	_ = packer.Close()
	return packed.Bytes()
}

func (w *writer) finish(catalog, info reference) []byte {
	table, size := w.out.Len(), len(w.offsets)+1
	fmt.Fprintf(&w.out, "xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range w.offsets {
		fmt.Fprintf(&w.out, "%010d 00000 n \n", offset)
	}
	fmt.Fprintf(&w.out, "trailer\n<</Size %d/Root %s/Info %s>>\nstartxref\n%d\n%%%%EOF\n", size, catalog, info, table)
	return w.out.Bytes()
}
