package step

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

func exchange(records string) []byte {
	return []byte("ISO-10303-21;\nHEADER;\nFILE_SCHEMA(('IFC4'));\nENDSEC;\nDATA;\n" + records + "\nENDSEC;\nEND-ISO-10303-21;\n")
}

func mustParse(t *testing.T, records string) *File {
	t.Helper()
	file, err := Parse(exchange(records), 1000)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTextsInAnyAlphabet(t *testing.T) {
	for written, want := range map[string]string{
		``: "", `it''s`: "it's", `6''`: "6'", `''''`: "''", `a\\b`: `a\b`, `x);#3=A(`: "x);#3=A(", `/* no */`: "/* no */",
		`\X2\00E4\X0\`: "ä", `\X\E4`: "ä", `\S\d`: "ä", "ä": "ä", "\xe4": "ä", `\PA\\S\d`: "ä", `\PE\\S\d`: "ф",
		`\X2\98A87BA1\X0\`: "風管", `\X4\0001F3D7\X0\`: "🏗", `\X2\D83CDFD7\X0\`: "🏗", "Lev\r\nel \\X2\\00\nE4\\X0\\": "Level ä",
		`\S\''`: "§", `\S\'`: "§", `\S\' 4`: "§ 4", `T\S\|r\S\\\S\d`: "TürÜä",
		// These are malformed, and must spoil nothing else.
		`\X2\00E`: `\X2\00E`, `C:\new\`: `C:\new\`, `\X\zz`: `\X\zz`, `\S\`: `\S\`, `Owner's room`: "Owner's room", `a\X\00b`: "ab",
	} {
		file := mustParse(t, "#1=A('"+written+"',2);\n#2=B('next');")
		if got := file.Entity(1).Arg(0).Text(); got != want || file.Entity(1).Arg(1).Int() != 2 || file.Entity(2).Arg(0).Text() != "next" {
			t.Errorf("%q reads as %q, want %q and the rest unharmed", written, got, want)
		}
	}
}

func TestValues(t *testing.T) {
	e := mustParse(t, "#7 = ifcThing ( $ , * , .T. , .milli. , #7 , ( 1. , -2.5E-1 , +3 ) , IFCLABEL ( 'x' ) , ((1),()) , #9 ) ;").Entity(7)
	numbers, _ := e.Arg(5).AppendFloats(nil)
	kind, _ := e.Arg(6).Typed()
	got := fmt.Sprintln(e, e.Arg(0).Given(), e.Arg(1).Given(), e.Arg(2).IsFalse(), e.Arg(3).Enum(), e.Arg(4).Entity() == e, numbers,
		kind, e.Arg(6).Text(), e.Arg(7).Item(1).IsList(), e.Arg(8).Entity().Exists(), e.Arg(9).Given())
	if want := "#7 IFCTHING false false false MILLI true [1 -0.25 3] IFCLABEL x true false false\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestNumbersAgreeWithStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		written := strconv.FormatFloat(random.NormFloat64()*math.Pow10(random.IntN(40)-20), "fE"[random.IntN(2)], random.IntN(25), 64)
		want, _ := strconv.ParseFloat(written, 64)
		if got, end := scanNumber([]byte(written+","), 0); math.Abs(got-want) > 5e-16*math.Abs(want) || end != len(written) {
			t.Fatalf("%s reads as %v", written, got)
		}
	}
}

func TestBrokenFilesNameTheLine(t *testing.T) {
	for records, want := range map[string]string{
		"#1=A(1)\n#2=A(2);":      "line 6: the record does not end with );",
		"#1=A();\n#2=A('open);":  "line 7: the file is cut off",
		"#1=A();\nrubbish;":      "line 7: a record should start here",
		"#1 A();":                "line 6: = should follow",
		"#99999999999999=A();":   "line 6: the record's number is missing or too large",
		"#1=A;\n#2=A();":         "line 6: the record's type should be followed",
		"#1=A();\n/* never shut": "the file is cut off",
	} {
		if _, err := Parse(exchange(records), 1000); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error = %v, want %q", records, err, want)
		}
	}
}

func TestEveryCutOffFileIsRefused(t *testing.T) {
	whole := string(exchange("#1=A('x;',(1.,2.));\n#2=B(#1);"))
	for length := range strings.LastIndex(whole, "ENDSEC") + len("ENDSE") {
		if _, err := Parse([]byte(whole[:length]), 1000); err == nil {
			t.Errorf("accepted %q", whole[:length])
		}
	}
}

func TestDeepBracketsNeedNoStack(t *testing.T) {
	const depth = 1_000_000
	file := mustParse(t, "#1=A("+strings.Repeat("(", depth)+strings.Repeat(")", depth)+",5);")
	if got := file.Entity(1).Arg(1).Int(); got != 5 {
		t.Errorf("the attribute after them is %d", got)
	}
}

// describe decodes all of a file, to a small depth.
func describe(file *File) string {
	var all []Entity
	file.Collect(func(string) *[]Entity { return &all })
	var out strings.Builder
	for _, e := range all {
		for v := range e.Args().Items() {
			numbers, _ := v.AppendFloats(nil)
			ids, _ := v.AppendRefs(nil)
			fmt.Fprintln(&out, e, v.Text(), v.Float(), v.Enum(), v.IsFalse(), v.Entity(), numbers, ids)
		}
	}
	return out.String()
}

// FuzzParse holds that the answer does not depend on how the file was shared
// among cores, even where a chunk starts inside a text or a comment.
func FuzzParse(f *testing.F) {
	f.Add("#1=A('a;\n#5=C(1);\n#6=C(2);\n#7=C(3);\n#8=C(4);\n#9=b',1.5E3);\n#2=B((#1,#2),.F.,T('\\X2\\00E4\\X0\\'));")
	f.Add("#1=A(1);\n#2=B(2);/*;\n#3=A(3);\n#4=A(4);\n#5=A(5);*/\n#6=C(6);\n#7=B(7);\n#1=D(8);")
	f.Fuzz(func(t *testing.T, records string) {
		alone, aloneErr := parse(exchange(records), 50, 1)
		for chunks := 2; chunks < 6; chunks++ {
			shared, sharedErr := parse(exchange(records), 50, chunks)
			if fmt.Sprint(aloneErr) != fmt.Sprint(sharedErr) {
				t.Fatalf("alone: %v; in %d chunks: %v", aloneErr, chunks, sharedErr)
			}
			if aloneErr == nil && (describe(alone) != describe(shared) || !utf8.ValidString(describe(alone))) {
				t.Fatalf("alone:\n%s\nin %d chunks:\n%s", describe(alone), chunks, describe(shared))
			}
		}
	})
}

func FuzzQuote(f *testing.F) {
	f.Add(`Küche 'A', \S\ 風管 🏗` + "\n")
	f.Add(`\S\'`)
	f.Add(`\S\',`)
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
			return
		}
		if got := mustParse(t, "#1=A("+Quote(text)+");").Entity(1).Arg(0).Text(); got != text {
			t.Errorf("%q came back as %q", text, got)
		}
	})
}
