package text

import (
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
