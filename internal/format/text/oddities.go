package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

// alphabets gives the small letters beyond ASCII of each language that a code page serves.
var alphabets = map[string][]string{
	western:        westernAlphabets,
	"macintosh":    westernAlphabets,
	"windows-1250": centralAlphabets,
	"iso-8859-2":   centralAlphabets,
	"windows-1251": {cyrillic},
	"koi8-r":       {cyrillic},
	"iso-8859-5":   {cyrillic},
	"windows-1253": {"αβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊϋΐ"},
	"windows-1254": {"çğıİöşüâî"},
	"windows-1255": {"אבגדהוזחטיךכלםמןנסעףפץצקרשת"},
	"windows-1256": {"ءآأؤإئابةتثجحخدذرزسشصضطظعغـفقكلمنهوىيپچژگک،؛؟"},
	"windows-1257": {"ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž"},
	"windows-874":  {"กขคงจฉชซญฐณดตถทธนบปผฝพฟภมยรลวศษสหอะัาำิีึืุูเแโใไๆ็่้๊์"},
}

const cyrillic = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ"

var (
	// French, German, Spanish, Portuguese, Italian, Dutch, the Nordic languages, Icelandic.
	westernAlphabets = []string{"àâçéèêëîïôùûüœ", "äöüßé", "áéíóúüñ", "áàâãçéêíóôõú", "àèéìòù", "éèëïö", "æøåäöé", "áðéíóúýþæö"}
	// Czech, Slovak, Polish, Hungarian, Croatian, Romanian.
	centralAlphabets = []string{"áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ"}
)

// everywhere are the signs that text in any language may hold.
const everywhere = "°²³µØ½¼¾±×÷§©®™€£¥•·‘’´“”„«»–—…ºª¿¡№\u00a0\u00ad"

// borrowedLetters is how many letters of other languages western text may have, in names, before they count.
const borrowedLetters = 3

// oddities counts what real text lacks, when sample is read in an encoding.
func oddities(sample []byte, label string) int {
	charset, err := htmlindex.Get(label)
	if err != nil {
		return len(sample)
	}
	decoded, err := charset.NewDecoder().Bytes(sample)
	if err != nil || len(decoded) < len(sample)/2 {
		return len(sample)
	}
	runes := []rune("  " + string(decoded) + " ")
	count := 0
	for i := 2; i < len(runes)-1; i++ {
		if runes[i] >= utf8.RuneSelf && isOdd(runes[i-2], runes[i-1], runes[i], runes[i+1]) {
			count++
		}
	}
	switch name, _ := htmlindex.Name(charset); {
	case name == western:
		return count + max(foreignLetters(runes, westernAlphabets)-borrowedLetters, 0)
	case alphabets[name] != nil:
		return count + foreignLetters(runes, alphabets[name])
	case everyday[name] != nil:
		return count + rareBytes(sample, name)
	default:
		return len(sample)
	}
}

// foreignLetters counts what lies outside the alphabet that fits best.
func foreignLetters(runes []rune, alphabets []string) int {
	fewest := len(runes)
	for _, alphabet := range alphabets {
		count := 0
		for i, r := range runes {
			known := r < utf8.RuneSelf || strings.ContainsRune(alphabet, r) || strings.ContainsRune(alphabet, unicode.ToLower(r))
			diameter := r == 'ø' && !unicode.IsLetter(runes[i-1])
			if !known && !diameter && !strings.ContainsRune(everywhere, r) {
				count++
			}
		}
		fewest = min(fewest, count)
	}
	return fewest
}

// everyday tells the characters in common use, which each of these standards
// sets apart from the rare ones, and its punctuation.
var everyday = map[string]func(lead, trail byte) bool{
	"gb18030": func(lead, trail byte) bool {
		return trail >= 0xA1 && (within(lead, 0xA1, 0xA3) || within(lead, 0xB0, 0xD7))
	},
	"big5":   func(lead, trail byte) bool { return trail >= 0x40 && within(lead, 0xA1, 0xC6) },
	"euc-kr": func(lead, trail byte) bool { return trail >= 0xA1 && (lead == 0xA1 || within(lead, 0xB0, lastHangul)) },
	"shift_jis": func(lead, trail byte) bool {
		return trail >= 0x40 && (within(lead, 0x81, 0x83) || within(lead, 0x88, 0x98))
	},
}

// lastHangul is the last lead byte of Korean syllables. Over a third of Chinese text lies above it.
const lastHangul = 0xC8

func within(b, low, high byte) bool { return b >= low && b <= high }

// rareBytes counts the bytes that are not in everyday characters of a two-byte encoding.
func rareBytes(sample []byte, name string) int {
	rare, common, aboveHangul := 0, 0, 0
	for i := 0; i+1 < len(sample); i++ {
		lead := sample[i]
		if lead < utf8.RuneSelf {
			continue
		}
		if i++; !everyday[name](lead, sample[i]) {
			rare += 2
			continue
		}
		if common++; lead > lastHangul {
			aboveHangul++
		}
	}
	// Korean read as Chinese is all everyday characters, but from too few of the rows.
	if name == "gb18030" {
		rare += max(common/8-aboveHangul, 0) * 4
	}
	return rare
}

func isOdd(earlier, before, r, after rune) bool {
	accented := func(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Latin, r) }
	switch {
	case r == utf8.RuneError, unicode.IsControl(r), unicode.Is(unicode.Co, r):
		return true
	case r >= 0xFF61 && r <= 0xFF9F: // half-width katakana: what other code pages become in Shift JIS
		return true
	case strings.ContainsRune("¹³¯¾£¥", r) && unicode.IsLower(after), r == '¿' && unicode.IsLetter(before): // Polish and Slovak letters
		return true
	case !unicode.IsLetter(r):
		return unicode.IsLetter(after) && unicode.IsLetter(before) && !strings.ContainsRune("’´–—…·×\u00a0\u00ad、。，：（）・،", r)
	case accented(r):
		return accented(before) && accented(earlier) || unicode.IsUpper(r) && unicode.IsLower(before)
	default:
		cased := unicode.IsUpper(r) || unicode.IsLower(r)
		spelt := cased || unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Thai)
		return spelt && unicode.Is(unicode.Latin, before) || unicode.IsUpper(r) && unicode.IsLower(before)
	}
}
