package lenient

import (
	"encoding/json"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

func (r *Reading) text(path string, value any, tag reflect.StructTag) any {
	if number, ok := value.(json.Number); ok {
		r.corrected(path, "read the number %s as text", number)
		value = number.String()
	}
	text, ok := value.(string)
	if !ok {
		return value
	}
	if strings.ContainsRune(text, 0) {
		r.fault(path, "text cannot hold a NUL character")
	}
	choices := strings.Split(tag.Get("enum"), ",")
	if tag.Get("enum") == "" || slices.Contains(choices, text) {
		return text
	}
	meanings := meaningsOf(text, choices, tag.Get("synonyms"))
	switch len(meanings) {
	case 0:
		return text
	case 1:
		r.corrected(path, "read %q as %q", text, meanings[0])
	default:
		r.fault(path, "%q could mean %q or %q", text, meanings[0], meanings[1])
	}
	return meanings[0]
}

func meaningsOf(text string, choices []string, synonyms string) []string {
	var meanings []string
	for _, choice := range choices {
		if Fold(choice) == Fold(text) {
			meanings = append(meanings, choice)
		}
	}
	if len(meanings) > 0 {
		return meanings
	}
	for pair := range strings.SplitSeq(synonyms, ",") {
		if word, meaning, ok := strings.Cut(pair, "="); ok && Fold(word) == Fold(text) {
			meanings = append(meanings, meaning)
		}
	}
	return meanings
}

var truths = map[string]bool{"true": true, "yes": true, "1": true, "false": false, "no": false, "0": false}

func (r *Reading) truth(path string, value any) any {
	text, ok := value.(string)
	if number, isNumber := value.(json.Number); isNumber {
		text, ok = number.String(), true
	}
	truth, known := truths[strings.ToLower(strings.TrimSpace(text))]
	if !ok || !known {
		return value
	}
	r.corrected(path, "read %q as %t", text, truth)
	return truth
}

var (
	thousandsOrDecimals = pattern(`^-?[1-9]\d{0,2},\d{3}$`)
	decimalComma        = pattern(`^-?\d+,\d+$`)
	plainAmount         = pattern(`^-?\d{1,15}(\.\d{1,8})?$`)
)

// pattern compiles on first use, which most runs of the program never reach.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func (r *Reading) number(path string, value any, whole bool, tag reflect.StructTag) any {
	switch given := value.(type) {
	case json.Number:
		if _, err := given.Int64(); err == nil {
			return given
		}
		number, err := given.Float64()
		if err != nil {
			r.fault(path, "%s is too large a number", given)
		}
		return number
	case string:
		return r.quotedNumber(path, given, whole, tag.Get("unit"))
	default:
		return value
	}
}

func (r *Reading) quotedNumber(path, given string, whole bool, unit string) any {
	text := strings.TrimSpace(given)
	digits := strings.TrimRightFunc(text, func(c rune) bool { return !unicode.IsDigit(c) })
	if thousandsOrDecimals().MatchString(digits) {
		r.fault(path, "%q could mean %s or %s", given, strings.Replace(text, ",", "", 1), strings.Replace(text, ",", ".", 1))
		return 0
	}
	if decimalComma().MatchString(text) {
		text = strings.Replace(text, ",", ".", 1)
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil && !math.IsInf(number, 0) && !math.IsNaN(number) {
		r.corrected(path, "read %q as the number %v", given, number)
		return number
	}
	metres, isLength := Length(text)
	perUnit, hasUnit := metresPer[unit]
	if !isLength || !hasUnit {
		return given
	}
	number := math.Round(metres/perUnit*1e6) / 1e6
	if whole {
		number = math.Round(number)
	}
	r.corrected(path, "read %q as %v %s", given, number, unit)
	return number
}

// money takes plain digits only: a separator, a symbol or a "k" may hide a
// different amount from the one that it seems to be.
func (r *Reading) money(path string, value any) any {
	text, ok := value.(string)
	if number, isNumber := value.(json.Number); isNumber {
		text, ok = number.String(), true
	}
	if !ok {
		return value
	}
	if !plainAmount().MatchString(text) {
		r.fault(path, "%q is not a plain amount; send digits with an optional decimal point, such as 1200.50", text)
	}
	return text
}
