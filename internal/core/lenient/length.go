package lenient

import (
	"math"
	"strconv"
	"strings"
)

const (
	inch = 0.0254
	foot = 12 * inch
)

var metresPer = map[string]float64{
	"m": 1, "metre": 1, "metres": 1, "meter": 1, "meters": 1,
	"cm": 0.01, "centimetre": 0.01, "centimetres": 0.01, "centimeter": 0.01, "centimeters": 0.01,
	"mm": 0.001, "millimetre": 0.001, "millimetres": 0.001, "millimeter": 0.001, "millimeters": 0.001,
	"ft": foot, "foot": foot, "feet": foot, "'": foot, "′": foot,
	"in": inch, "inch": inch, "inches": inch, `"`: inch, "″": inch,
}

// A term is a number, an optional fraction and a unit: 6 1/2 in.
var lengthTerm = pattern(`^[\s-]*(?:(\d+)/([1-9]\d*)|(\d*[.,]?\d+)(?:[ -](\d+)/([1-9]\d*))?)\s*([a-z]+|['"′″])\.?`)

// Length reads a length that names its unit, such as "1.5 m", "6 ft" or
// 5'-6 1/2", and returns it in metres. Each unit must be smaller than the one
// before, so a range is no length; nor is "1,200 mm", which has two readings.
func Length(text string) (metres float64, ok bool) {
	rest, negative := strings.CutPrefix(strings.ToLower(strings.TrimSpace(text)), "-")
	if rest == "" {
		return 0, false
	}
	previous := math.Inf(1)
	for rest != "" {
		term := lengthTerm().FindStringSubmatch(rest)
		if term == nil || thousandsOrDecimals().MatchString(term[3]) {
			return 0, false
		}
		unit := metresPer[term[6]]
		if unit == 0 || unit >= previous {
			return 0, false
		}
		amount := fraction(term[1], term[2]) + fraction(term[3], "1") + fraction(term[4], term[5])
		metres += amount * unit
		previous = unit
		rest = rest[len(term[0]):]
	}
	if negative {
		metres = -metres
	}
	const beyondAnySite = 1e9
	return metres, metres < beyondAnySite && metres > -beyondAnySite
}

// fraction is 0 for a part of the term that is absent.
func fraction(over, under string) float64 {
	if over == "" {
		return 0
	}
	numerator, _ := strconv.ParseFloat(strings.Replace(over, ",", ".", 1), 64)
	denominator, _ := strconv.ParseFloat(under, 64)
	return numerator / denominator
}
