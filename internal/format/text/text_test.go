package text

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

func encode(t *testing.T, s, name string) []byte {
	t.Helper()
	charset, err := htmlindex.Get(name)
	if err != nil {
		t.Fatal(err)
	}
	data, err := charset.NewEncoder().Bytes([]byte(s))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDecodeRecoversTheText(t *testing.T) {
	for name, tc := range map[string]struct {
		mark, text, encoding string
		guessed              bool
	}{
		"plain UTF-8":         {"", "WP-1,Béton ½", "utf-8", false},
		"UTF-8 from Excel":    {byteOrderMark, "WP-1,Béton", "utf-8", false},
		"Unicode text":        {byteOrderMark, "WP-1\tБетон", "utf-16le", false},
		"big-endian":          {byteOrderMark, "WP-1\tБетон", "utf-16be", false},
		"UTF-16 with no mark": {"", "WP-1\tBéton", "utf-16le", false},
		"one accent":          {"", "WP-1,Café,2027-03-01", "windows-1252", true},
		"German with units":   {"", "Größe;12 m²;Ø 20;5 °C;€ 3;foreman’s “note”", "windows-1252", true},
		"Polish":              {"", "A1;Zbrojenie płyty stropowej;Wykończenie ścian i podłóg;Montaż urządzeń", "windows-1250", true},
		"Russian":             {"", "A1;Армирование плиты перекрытия;Монтаж воздуховодов на этаже", "windows-1251", true},
		"Japanese":            {"", "A1,コンクリートの打設を行う,鉄筋の検査とダクトの取り付け", "shift_jis", true},
		"simplified Chinese":  {"", "A1,地下室的混凝土工程,主体结构施工和设备安装,工程的竣工验收", "gb18030", true},
	} {
		t.Run(name, func(t *testing.T) {
			got := Decode(encode(t, tc.mark+tc.text, tc.encoding))
			if want := (Decoded{tc.text, tc.encoding, tc.guessed}); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
	}
}

func TestANamedEncodingOverridesTheGuess(t *testing.T) {
	got, err := DecodeAs(encode(t, "čas", "windows-1250"), "cp1250")
	if err != nil || got.Text != "čas" {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := DecodeAs(nil, "morse"); err == nil {
		t.Error("an unknown encoding was accepted")
	}
}

func FuzzDecodeGivesValidUTF8(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\x00\xd8"))
	f.Add([]byte("p\xb3yta \xcf\xf0\xe8\xe2"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got := Decode(data); !utf8.ValidString(got.Text) || got.Encoding == "" {
			t.Errorf("got %+v", got)
		}
	})
}

func TestASiteIsReadInItsOwnCodePage(t *testing.T) {
	// P6 lists these currencies in every file, in western bytes.
	const currencies = "\xa3\tU.K.\xa3\t\x80\t\xa5\n"
	for name, texts := range map[string][]string{
		"windows-1252": {
			"Béton coulé\tMaçonnerie\tCimentación\tAußenwände\tInstalação elétrica\tFærdiggørelse",
			"Þak og veggir\tGólfplata steypt\tSamþykki\tJarðvinna\tNýbygging",
			"Acier ø12 à béton\tAcier ø16 façonné\tø20 grève\tø25 fenêtre\tø32 accès",
			"Søren\tHélène Suárez\tGarcía\t20 m² at 5 °C",
		},
		"windows-1250": {
			"Wykop pod ławy\tŻelbetowe ściany\tMontaż okien\tPrzyłącze\tOdbiór końcowy",
			"Výkop základů\tŽelezobetonové stěny\tMontáž oken\tStřešní krytina\tPředání díla\tZkoušky těsnosti",
		},
		"windows-1251": {"Земляные работы\tУстройство фундамента\tКровля"},
		"windows-1253": {"Εκσκαφή θεμελίων\tΣκυροδέτηση πλάκας\tΣτέγη"},
		"windows-1254": {"Kazı işleri\tBetonarme döşeme\tÇatı kaplaması\tİnşaat başlangıcı\tDoğrama\tGeçici kabul\tSöküm\tÜst yapı ölçümü"},
		"windows-1255": {"חפירת יסודות\tיציקת בטון\tהתקנת חלונות\tמסירת הפרויקט"},
		"windows-1256": {"أعمال الحفر\tصب الخرسانة المسلحة\tتركيب النوافذ"},
		"windows-1257": {"Pamatų kasimas\tGelžbetoninės sienos\tLangų montavimas\tStogo įrengimas\tUžbaigimas\tGrindų išlyginimas"},
		"windows-874":  {"งานขุดดิน\tงานเทคอนกรีต\tติดตั้งหน้าต่าง"},
		"gb18030":      {"土方开挖\t基础混凝土浇筑\t门窗安装\t屋面防水"},
		"big5":         {"土方開挖\t基礎混凝土澆置\t門窗安裝\t屋頂防水"},
		"shift_jis":    {"掘削工事\t基礎コンクリート打設\t窓の取り付け"},
		"euc-kr":       {"터파기 공사\t기초 콘크리트 타설\t창호 설치"},
	} {
		for _, want := range texts {
			if got := Decode(append([]byte(currencies), encode(t, want, name)...)); !strings.HasSuffix(got.Text, want) {
				t.Errorf("%s is read as %s: %q", name, got.Encoding, got.Text)
			}
		}
	}
}

func TestBlocksAreTheWholeTextInWholeLines(t *testing.T) {
	plain := strings.Repeat("A100\tDig\r\n", blockBytes/4)
	want := plain + "A110\tBéton\r\n" + plain + "the end"
	for _, name := range []string{"utf-8", "windows-1252", "utf-16le"} {
		blocks, err := DecodeBlocks(encode(t, want, name), "")
		if err != nil || blocks.Encoding != name || strings.Join(blocks.Texts, "") != want {
			t.Fatalf("%s is read as %s: %v", name, blocks.Encoding, err)
		}
		for _, block := range blocks.Texts[:len(blocks.Texts)-1] {
			if !strings.HasSuffix(block, "\n") {
				t.Errorf("%s: a block ends within a line", name)
			}
		}
	}
}
