package upkeep

import (
	"strconv"
	"strings"
)

// A scale turns a unit's values into its quantity's base unit.
type scale struct {
	symbol, quantity string
	factor, offset   float64
	spellings        string
}

var scales = []scale{
	{"°C", "temperature", 1, 0, "c degc degreec degreesc celsius"},
	{"°F", "temperature", 5.0 / 9, -160.0 / 9, "f degf degreef degreesf fahrenheit"},
	{"K", "temperature", 1, -273.15, "k kelvin"},
	{"Pa", "pressure", 1, 0, "pa"},
	{"hPa", "pressure", 100, 0, "hpa"},
	{"mbar", "pressure", 100, 0, "mbar"},
	{"kPa", "pressure", 1e3, 0, "kpa"},
	{"bar", "pressure", 1e5, 0, "bar"},
	{"psi", "pressure", 6894.757293168, 0, "psi"},
	{"inH₂O", "pressure", 249.08891, 0, "inh2o inh₂o inwc inwg"},
	{"L/s", "flow", 1, 0, "l/s lps"},
	{"L/min", "flow", 1.0 / 60, 0, "l/min lpm"},
	{"m³/h", "flow", 1 / 3.6, 0, "m3/h m³/h cmh"},
	{"m³/s", "flow", 1e3, 0, "m3/s m³/s"},
	{"cfm", "flow", 0.4719474432, 0, "cfm"},
	{"W", "power", 1, 0, "w watt watts"},
	{"kW", "power", 1e3, 0, "kw"},
	{"Wh", "energy", 1, 0, "wh"},
	{"kWh", "energy", 1e3, 0, "kwh"},
	{"A", "current", 1, 0, "a amp amps"},
	{"V", "voltage", 1, 0, "v volt volts"},
	{"mm/s", "speed", 1, 0, "mm/s"},
	{"in/s", "speed", 25.4, 0, "in/s ips"},
	{"%", "share", 1, 0, "% percent pct"},
}

func scaleOf(unit string) (scale, bool) {
	plain := strings.Map(func(r rune) rune {
		if strings.ContainsRune(" .°º˚_", r) {
			return -1
		}
		return r
	}, strings.ToLower(unit))
	for _, s := range scales {
		if strings.Contains(" "+s.spellings+" ", " "+plain+" ") {
			return s, true
		}
	}
	return scale{}, false
}

// Symbol returns a unit's usual spelling: "°C" for "deg C".
func Symbol(unit string) string {
	if s, ok := scaleOf(unit); ok {
		return s.symbol
	}
	return strings.TrimSpace(unit)
}

// Convert restates a value in another unit, and reports false if it cannot.
func Convert(value float64, from, to string) (float64, bool) {
	// Letter case counts in a unit that is not listed: mW is not MW.
	if Symbol(from) == Symbol(to) {
		return value, true
	}
	source, sourceKnown := scaleOf(from)
	target, targetKnown := scaleOf(to)
	if !sourceKnown || !targetKnown || source.quantity != target.quantity {
		return 0, false
	}
	exact := (value*source.factor + source.offset - target.offset) / target.factor
	// Rounding keeps 41 °F on a limit of 5 °C, and not a hair above it.
	rounded, err := strconv.ParseFloat(strconv.FormatFloat(exact, 'f', 6, 64), 64)
	return rounded + 0, err == nil
}

// IsUnit reports whether the text is a unit that Convert knows.
func IsUnit(text string) bool {
	_, known := scaleOf(text)
	return known
}
