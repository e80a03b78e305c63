package typeset

import (
	"bytes"
	"compress/gzip"
	"embed"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

//go:embed fonts/*.gz
var fontFiles embed.FS

// A family is a typeface and the scripts for which it is the first choice.
type family struct {
	regular, bold *fontFile // with no bold, the regular is thickened
	scripts       []language.Script
}

// families are tried in this order for a character that its script's own lacks.
var families = []family{
	{regular: file("NotoSans-Regular.ttf"), bold: file("NotoSans-Bold.ttf")},
	{regular: file("DejaVuSans.ttf")},
	notoWithBold("Arabic", language.Arabic),
	notoWithBold("Hebrew", language.Hebrew),
	notoWithBold("Thai", language.Thai),
	notoWithBold("Devanagari", language.Devanagari),
	{
		regular: file("wqy-microhei.ttc"),
		scripts: []language.Script{language.Han, language.Hiragana, language.Katakana, language.Hangul, language.Bopomofo},
	},
	noto("Bengali", language.Bengali),
	noto("Ethiopic", language.Ethiopic),
	noto("Gujarati", language.Gujarati),
	noto("Gurmukhi", language.Gurmukhi),
	noto("Kannada", language.Kannada),
	noto("Khmer", language.Khmer),
	noto("Malayalam", language.Malayalam),
	noto("Myanmar", language.Myanmar),
	noto("Sinhala", language.Sinhala),
	noto("Tamil", language.Tamil),
	noto("Telugu", language.Telugu),
}

func noto(name string, script language.Script) family {
	return family{regular: file("NotoSans" + name + "-Regular.ttf"), scripts: []language.Script{script}}
}

func notoWithBold(name string, script language.Script) family {
	f := noto(name, script)
	f.bold = file("NotoSans" + name + "-Bold.ttf")
	return f
}

// A fontFile is read when a text first needs it, and then shared by every Setter.
type fontFile struct{ load func() *font.Font }

func file(name string) *fontFile {
	return &fontFile{sync.OnceValue(func() *font.Font {
		parsed, err := readFont("fonts/" + name + ".gz")
		if err != nil {
			panic(fmt.Sprintf("the embedded font %s is damaged: %v", name, err))
		}
		return parsed
	})}
}

func readFont(path string) (*font.Font, error) {
	packed, err := fontFiles.ReadFile(path)
	if err != nil {
		return nil, err
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(unpacker)
	if err != nil {
		return nil, err
	}
	faces, err := font.ParseTTC(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return faces[0].Font, nil
}

// A face is one weight of a family.
type face struct {
	file    *fontFile
	thicken bool
}

func (f family) face(bold bool) face {
	if bold && f.bold != nil {
		return face{file: f.bold}
	}
	return face{file: f.regular, thicken: bold}
}

func (f face) has(text []rune) bool {
	for _, r := range text {
		if _, ok := f.file.load().NominalGlyph(r); !ok && !harfbuzz.IsDefaultIgnorable(r) {
			return false
		}
	}
	return true
}

// faceFor picks one face for a letter together with its marks, which only
// their own font can place. If no font has them, the first draws a box.
func faceFor(letter []rune, script language.Script, bold bool) face {
	const firstBeyondLatin = 0x250 // digits and punctuation look the same in every script
	own := slices.IndexFunc(families, func(f family) bool { return slices.Contains(f.scripts, script) })
	for _, needed := range [][]rune{letter, letter[:1]} {
		if own >= 0 && letter[0] >= firstBeyondLatin && families[own].face(bold).has(needed) {
			return families[own].face(bold)
		}
		for _, f := range families {
			if f.face(bold).has(needed) {
				return f.face(bold)
			}
		}
	}
	return families[0].face(bold)
}
