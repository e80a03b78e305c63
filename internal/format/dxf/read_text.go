package dxf

import (
	"cmp"
	"encoding/hex"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Proportions of a typical font, in heights of a capital.
const (
	lineSpacing = 5.0 / 3
	letterWidth = 0.7
)

// singleLine draws TEXT and the attributes of blocks.
func (f *flattener) singleLine(e entity, p pen) {
	const invisible, constant = 1, 2
	const aligned, middle, fitted = 3, 4, 5
	e = e.until(101) // a copy as MTEXT may follow
	vertical := e.number(73, 0)
	if e.kind != "TEXT" {
		// A block's definition of an attribute is replaced by each insert's own.
		if e.flag(70, invisible) || e.kind == "ATTDEF" && !e.flag(70, constant) {
			return
		}
		vertical = e.number(74, 0)
	}
	caption := Caption{Height: e.number(40, 1), Angle: radians(e, 50)}
	at, horizontal := e.point(10), e.number(72, 0)
	drop := 0.0 // from the given point to the baseline
	if e.text(11) != "" && horizontal+vertical > 0 {
		at, drop = e.point(11), [...]float64{0, -0.3, 0.5, 1}[int(min(max(vertical, 0), 3))]
		switch horizontal {
		case aligned, fitted:
			at, caption.Anchor = e.point(10).Lerp(at, 0.5), 0.5
		case middle:
			caption.Anchor, drop = 0.5, 0.5
		default:
			caption.Anchor = min(max(horizontal, 0), 2) / 2
		}
	}
	f.caption(p, symbols(f.source.decode(e.text(1))), caption, at, drop)
}

// paragraphs draws MTEXT, wrapped to its box as a typical font would.
func (f *flattener) paragraphs(e entity, p pen) {
	e = e.until(101)
	var raw strings.Builder
	for _, field := range e.fields {
		if field.code == 3 {
			raw.WriteString(field.value)
		}
	}
	attachment := int(min(max(e.number(71, 1), 1), 9)) - 1
	caption := Caption{Height: e.number(40, 1), Angle: radians(e, 50), Anchor: float64(attachment%3) / 2}
	if direction := e.point(11); direction != (geom.Vec{}) {
		caption.Angle = math.Atan2(direction.Y, direction.X)
	}
	var lines []string
	for _, paragraph := range plainLines(f.source.decode(raw.String() + e.text(1))) {
		lines = append(lines, wrap(paragraph, e.number(41, 0)/(letterWidth*caption.Height))...)
	}
	f.captionLines(p, lines, caption, e.point(10), float64(attachment/3)/2)
}

// captionLines draws a block of lines whose top is at the point, or, as lift
// goes to 1, whose bottom is.
func (f *flattener) captionLines(p pen, lines []string, caption Caption, at geom.Vec, lift float64) {
	depth := 1 + lineSpacing*float64(len(lines)-1)
	for i, line := range lines {
		f.caption(p, line, caption, at, 1+lineSpacing*float64(i)-lift*depth)
	}
}

// caption adds a line whose baseline is drop heights below the point.
func (f *flattener) caption(p pen, text string, c Caption, at geom.Vec, drop float64) {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if !f.spend(1+len(text)/4) || text == "" {
		return
	}
	sin, cos := math.Sincos(c.Angle)
	along := p.placement.Direction(geom.Vec{X: cos, Y: sin})
	up := p.placement.Direction(geom.Vec{X: -sin, Y: cos}.Scale(c.Height))
	if along.Cross(up).Z < 0 { // mirrored text stays readable, in the same place
		along, c.Anchor = along.Scale(-1), 1-c.Anchor
	}
	at = p.placement.Apply(at).Sub(up.Scale(drop))
	c.Layer = p.layer
	c.Text = text
	c.At = at.Plan()
	c.Height = math.Hypot(up.X, up.Y)
	c.Angle = math.Atan2(along.Y, along.X)
	if c.Height < 1e15 && !math.IsNaN(c.Angle) && f.note(p.layer, at) {
		f.out.Captions = append(f.out.Captions, c)
	}
}

// wrap breaks a paragraph between words. A width under one letter means none.
func wrap(paragraph string, letters float64) []string {
	if !(letters >= 1) {
		return []string{paragraph}
	}
	var lines, words []string
	length := 0
	for word := range strings.FieldsSeq(paragraph) {
		size := utf8.RuneCountInString(word)
		if length > 0 && float64(length+size) > letters {
			lines = append(lines, strings.Join(words, " "))
			words = nil
			length = 0
		}
		words, length = append(words, word), length+size+1
	}
	return append(lines, strings.Join(words, " "))
}

// plainLines strips MTEXT's format codes and splits it into paragraphs.
func plainLines(formatted string) []string {
	var out strings.Builder
	for rest := strings.ReplaceAll(formatted, "^J", `\P`); rest != ""; {
		c := rest[0]
		rest = rest[1:]
		if c != '\\' || rest == "" {
			if c != '{' && c != '}' {
				out.WriteByte(c)
			}
			continue
		}
		code := rest[0]
		rest = rest[1:]
		switch code {
		case 'P', 'N', 'X':
			out.WriteByte('\n')
		case '~':
			out.WriteByte(' ')
		case 'L', 'l', 'O', 'o', 'K', 'k': // underlining and the like
		case 'A', 'C', 'c', 'F', 'f', 'H', 'Q', 'T', 'W', 'p':
			_, rest, _ = strings.Cut(rest, ";")
		case 'S':
			var stacked string
			stacked, rest, _ = strings.Cut(rest, ";")
			out.WriteString(unstack(stacked))
		default:
			out.WriteByte(code)
		}
	}
	return strings.Split(symbols(strings.ReplaceAll(out.String(), "^I", " ")), "\n")
}

// unstack writes a fraction on one line. The space keeps 3 and 1/2 from reading as 31/2.
func unstack(stacked string) string {
	if upper, lower, isTolerance := strings.Cut(stacked, "^"); isTolerance {
		return upper + lower
	}
	return " " + strings.ReplaceAll(stacked, "#", "/")
}

// symbols replaces codes such as %%d, for a degree sign.
func symbols(text string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "%%")
		out.WriteString(before)
		if !found || after == "" {
			return out.String()
		}
		if code, err := strconv.ParseUint(after[:min(len(after), 3)], 10, 8); err == nil && len(after) >= 3 {
			out.WriteRune(rune(code))
			text = after[3:]
			continue
		}
		text = after[1:]
		switch after[0] {
		case 'd', 'D':
			out.WriteString("°")
		case 'c', 'C':
			out.WriteString("Ø")
		case 'p', 'P':
			out.WriteString("±")
		case 'u', 'U', 'o', 'O', 'k', 'K':
		default:
			out.WriteByte(after[0])
		}
	}
}

// unescape replaces \U+00E4 and \M+1xxxx, which stand for letters outside the code page.
func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for len(text) > 0 {
		letter, used := "", 1
		if strings.HasPrefix(text, `\U+`) && len(text) >= 7 {
			if code, err := strconv.ParseUint(text[3:7], 16, 16); err == nil {
				letter, used = string(rune(code)), 7
			}
		} else if strings.HasPrefix(text, `\M+`) && len(text) >= 8 && text[3]-'1' < 5 {
			if pair, err := hex.DecodeString(text[4:8]); err == nil {
				letter = inCodePage(pair, [...]string{"932", "950", "949", "949", "936"}[text[3]-'1'])
				used = 8
			}
		}
		out.WriteString(cmp.Or(letter, text[:1]))
		text = text[used:]
	}
	return out.String()
}
