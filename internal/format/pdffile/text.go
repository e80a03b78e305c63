package pdffile

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/format/typeset"
)

// The file has a font of its own, made of just the glyphs that it uses, from
// whichever typeface. Each stands for whole characters, so any reader can search
// and copy the text. A font has a limit on its glyphs, so a file may need several.
const glyphsPerFont = 1 << 12

// code returns a glyph's font and its code there. Code 0 is reserved.
func (f *File) code(glyph *typeset.Glyph) (font, code int) {
	place, known := f.places[glyph]
	if !known {
		place = len(f.glyphs)
		f.places[glyph] = place
		f.glyphs = append(f.glyphs, glyph)
	}
	return place / glyphsPerFont, place%glyphsPerFont + 1
}

// Text sets a line from a point on its baseline. Its size is the height of an em.
func (p *Page) Text(line typeset.Line, start Point, size Millimetres, color uint32) {
	glyphs := line.Glyphs()
	if len(glyphs) == 0 {
		return
	}
	p.do("BT")
	p.color("rg", color)
	p.do("Tm", 1, 0, 0, -1, start.X, start.Y)
	const unset = -1
	current := unset
	for _, placed := range glyphs {
		font, code := p.file.code(placed.Glyph)
		if font != current {
			if current != unset {
				p.do(">] TJ")
			}
			p.content = fmt.Appendf(p.content, "/F%d %.4f Tf [<", font, size)
			current = font
		}
		p.content = fmt.Appendf(p.content, "%04X", code)
		if kerning := placed.Width - placed.Advance; kerning != 0 {
			p.content = fmt.Appendf(p.content, ">%d<", kerning)
		}
	}
	p.do(">] TJ ET")
}

func (f *File) writeFonts(w *writer) []reference {
	var fonts []reference
	for glyphs := range slices.Chunk(f.glyphs, glyphsPerFont) {
		fonts = append(fonts, writeFont(w, glyphs))
	}
	return fonts
}

func writeFont(w *writer, glyphs []*typeset.Glyph) reference {
	program, box := trueType(glyphs)
	name := subsetTag(program) + "+DocumentText"
	widths := make([]string, len(glyphs))
	for i, glyph := range glyphs {
		widths[i] = strconv.Itoa(glyph.Width)
	}
	descriptor := w.add("<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox[%d %d %d %d]/ItalicAngle 0"+
		"/Ascent %d/Descent %d/CapHeight 714/StemV 80/FontFile2 %s>>",
		name, box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, ascent, descent, w.deflated(fmt.Sprintf("/Length1 %d", len(program)), program))
	descendant := w.add("<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"+
		"/CIDToGIDMap/Identity/FontDescriptor %s/W[1[%s]]>>", name, descriptor, strings.Join(widths, " "))
	return w.add("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%s]/ToUnicode %s>>",
		name, descendant, w.deflated("", toUnicode(glyphs)))
}

// subsetTag returns six capitals that differ between fonts, so that a tool which
// joins two PDFs does not take one's font for the other's.
func subsetTag(program []byte) string {
	digest := sha256.Sum256(program)
	tag := digest[:6]
	for i := range tag {
		tag[i] = 'A' + tag[i]%26
	}
	return string(tag)
}

// toUnicode returns the map from codes back to text (section 9.10.3).
func toUnicode(glyphs []*typeset.Glyph) []byte {
	const entriesPerBlock, mostCharacters = 100, 30 // the limits of the format, and of Poppler
	cmap := []byte(`/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
`)
	code := 0
	for block := range slices.Chunk(glyphs, entriesPerBlock) {
		cmap = fmt.Appendf(cmap, "%d beginbfchar\n", len(block))
		for _, glyph := range block {
			code++
			cmap = fmt.Appendf(cmap, "<%04X> <%s>\n", code, hexUTF16(fmt.Sprintf("%.*s", mostCharacters, glyph.Text)))
		}
		cmap = append(cmap, "endbfchar\n"...)
	}
	return append(cmap, "endcmap CMapName currentdict /CMap defineresource pop end end\n"...)
}
