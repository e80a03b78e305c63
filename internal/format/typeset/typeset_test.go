package typeset

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// seen returns a line's characters from left to right.
func seen(line Line) string {
	var text strings.Builder
	for _, g := range line.Glyphs() {
		text.WriteString(g.Text)
	}
	return text.String()
}

// Capitals stand for Hebrew letters here, as in UAX #9, so that an editor does not reorder the cases.
func hebrew(text string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return 'א' + r - 'A'
		}
		return r
	}, text)
}

func TestMixedDirectionsAreSeenInOrder(t *testing.T) {
	for name, tc := range map[string]struct{ text, want string }{
		"a name alone":                       {"DAVID LEVI", "IVEL DIVAD"},
		"a name in an English sentence":      {"signed by DAVID LEVI today", "signed by IVEL DIVAD today"},
		"a date after a name stays English":  {"DAVID LEVI, 2 may 2026", "IVEL DIVAD, 2 may 2026"},
		"an amount after a name stays there": {"paid to LEVI: 1,250.00", "paid to IVEL: 1,250.00"},
		"a room's number is part of it":      {"meet in ROOM 12.5 at noon", "meet in 12.5 MOOR at noon"},
		"a list of names":                    {"by DAVID, SARAH and others", "by HARAS ,DIVAD and others"},
		"a Hebrew sentence with a figure":    {"THE DUCT IS 400 mm WIDE.", ".EDIW mm 400 SI TCUD EHT"},
		"an override cannot turn an amount":  {"pay \u202e1,250", "pay 1,250"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := seen(NewSetter().Lines(hebrew(tc.text), false)[0]); got != hebrew(tc.want) {
				t.Errorf("got %+q, want %+q", got, hebrew(tc.want))
			}
		})
	}
}

func TestArabicLettersJoin(t *testing.T) {
	// Three of the same letter take its first, middle and last forms, and none is the one it has alone.
	s := NewSetter()
	forms := map[*Glyph]bool{s.Lines("ع", false)[0].glyphs[0].Glyph: true}
	for _, g := range s.Lines("ععع", false)[0].glyphs {
		forms[g.Glyph] = true
	}
	if len(forms) != 4 {
		t.Errorf("ain has %d forms, want 4", len(forms))
	}
}

func TestAHindiVowelIsDrawnBeforeTheConsonantThatItFollows(t *testing.T) {
	s := NewSetter()
	ka, ki := s.Lines("क", false)[0].glyphs[0], s.Lines("कि", false)[0].glyphs
	if len(ki) != 1 || len(ki[0].parts) != 2 || ki[0].parts[1].id != ka.parts[0].id {
		t.Errorf("got %+v, want one glyph whose second part is the consonant", ki[0].Glyph)
	}
}

func TestAccentsThatAreTypedApartSitOnTheirLetter(t *testing.T) {
	s := NewSetter()
	if apart, whole := s.Lines("e\u0302\u0303", false)[0].glyphs, s.Lines("ễ", false)[0].glyphs; !slices.Equal(apart, whole) {
		t.Errorf("got %v, want %v", apart, whole)
	}
}

func TestOnlyACharacterThatNoFontHasIsABox(t *testing.T) {
	const box = 0
	isBox := func(g Placed) bool {
		return slices.ContainsFunc(g.parts, func(p part) bool { return p.id == box })
	}
	s := NewSetter()
	for _, bold := range []bool{false, true} {
		for _, g := range s.Lines("ệΩЖ简體あア、한عپאกकকஅఅઅਅಅഅඅកကአԱაກ≥→✓", bold)[0].glyphs {
			if isBox(g) || len(g.Outline()) == 0 {
				t.Errorf("%q is not drawn", g.Text)
			}
		}
		if g := s.Lines("🚧", bold)[0].glyphs[0]; !isBox(g) || len(g.Outline()) == 0 || g.Text != "🚧" {
			t.Errorf("a missing character is %+v, want a box that keeps its text", g.Glyph)
		}
	}
}

func TestWhereLinesBreak(t *testing.T) {
	for name, tc := range map[string]struct {
		text, widthOf string
		want          []string
	}{
		"between words":                {"pour the slab", "pour the sl", []string{"pour the", "slab"}},
		"not within a code":            {"check unit VAV-A", "check unit VAV-", []string{"check unit", "VAV-A"}},
		"within a word that must":      {"0123456789", "0123", []string{"0123", "4567", "89"}},
		"where the text does":          {"one\r\n\ntwo", "one two", []string{"one", "", "two"}},
		"Chinese, but not at its stop": {"风管与梁冲突。", "风管与", []string{"风管与", "梁冲", "突。"}},
		"Korean between words":         {"현대건설 김민준", "현대건설 김민", []string{"현대건설", "김민준"}},
		"Thai at a syllable":           {"งานโครง", "งานโค", []string{"งาน", "โครง"}},
		"Hebrew from its first word":   {hebrew("AB CD EF"), hebrew("AB CD"), []string{hebrew("DC BA"), hebrew("FE")}},
		"a letter at least":            {"ab", ".", []string{"a", "b"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := NewSetter()
			var got []string
			for _, line := range s.Wrap(tc.text, false, s.Lines(tc.widthOf, false)[0].Width()) {
				got = append(got, seen(line))
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAnEllipsisEndsTheTextOnItsOwnSide(t *testing.T) {
	s := NewSetter()
	for text, want := range map[string]string{"0123456789": "012…", hebrew("AAAAAAAAA"): hebrew("…AAA")} {
		if got := seen(s.Elide(s.Lines(text, false)[0], s.Lines(want, false)[0].Width())); got != want {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}

func FuzzWrappingLosesNothing(f *testing.F) {
	for _, text := range []string{"Duct Ø400", "لا إله ١٢ (B14)", "श्री कृष्ण", "น้ำ\u0301", "\u200f\u200d\xff"} {
		f.Add(text, 2000)
	}
	f.Fuzz(func(t *testing.T, text string, width Units) {
		s := NewSetter()
		var got strings.Builder
		for _, line := range s.Wrap(text, false, width) {
			s.Elide(line, width)
			for _, g := range line.glyphs {
				got.WriteString(g.Text)
			}
		}
		unspaced := func(text string) string { return strings.Join(strings.Fields(text), "") }
		if want := unspaced(Printable(text)); unspaced(got.String()) != want {
			t.Errorf("got %+q, want %+q", got.String(), want)
		}
	})
}
