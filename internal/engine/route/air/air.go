// Package air computes the pressure loss and the sheet metal of galvanised
// duct, for air at 20 °C, after the duct design chapter of ASHRAE Fundamentals.
// Flow is in litres per second, pressure in pascals.
package air

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

const (
	density   = 1.204    // kg/m³
	viscosity = 1.508e-5 // kinematic, m²/s
	roughness = 0.09e-3  // m
)

// Loss coefficients that do not depend on size.
const (
	TransitionLoss = 0.15
	FireDamperLoss = 0.12
)

// Velocity returns metres per second.
func Velocity(section mep.Section, flow float64) float64 { return flow / 1000 / section.Area() }

// VelocityPressure returns the pressure that a loss coefficient multiplies.
func VelocityPressure(section mep.Section, flow float64) float64 {
	return density * math.Pow(Velocity(section, flow), 2) / 2
}

// EquivalentDiameter returns Huebscher's round duct of equal loss at equal flow.
func EquivalentDiameter(section mep.Section) float64 {
	if section.Shape == mep.Circular {
		return section.Width
	}
	return 1.3 * math.Pow(section.Area(), 0.625) / math.Pow(section.Width+section.Height, 0.25)
}

// FrictionFactor is the Altshul-Tsal formula, or the laminar one below Reynolds 2,300.
func FrictionFactor(reynolds, relativeRoughness float64) float64 {
	if reynolds < 2300 {
		return 64 / reynolds
	}
	factor := 0.11 * math.Pow(relativeRoughness+68/reynolds, 0.25)
	if factor < 0.018 {
		return 0.85*factor + 0.0028
	}
	return factor
}

// Friction returns pascals per metre. The equivalent diameter goes with the
// velocity in that round duct, not with the real one.
func Friction(section mep.Section, flow float64) float64 {
	round := mep.Circle(EquivalentDiameter(section))
	reynolds := Velocity(round, flow) * round.Width / viscosity
	return FrictionFactor(reynolds, roughness/round.Width) * VelocityPressure(round, flow) / round.Width
}

// BendLoss returns the coefficient of a radius bend. Width is the section in the plane of the turn.
func BendLoss(shape mep.Shape, width, height, radius, degrees float64) float64 {
	ratio := radius / width
	// The round table starts at a ratio of one; tighter bends follow the square one.
	full := interpolate(ratio, []float64{0.5, 0.75, 1, 1.5}, []float64{1.2, 0.44, 0.22, 0.15})
	if shape == mep.Rectangular {
		square := interpolate(ratio, []float64{0.5, 0.75, 1, 1.5}, []float64{1.2, 0.44, 0.21, 0.17})
		flat := interpolate(ratio, []float64{0.5, 0.75, 1, 1.5}, []float64{1.4, 0.52, 0.25, 0.20})
		full = interpolate(height/width, []float64{0.5, 1}, []float64{flat, square})
	}
	return full * interpolate(degrees, []float64{0, 45, 90, 180}, []float64{0, 0.6, 1, 2})
}

// Loss returns the pressure lost along pieces in series.
func Loss(pieces []mep.Piece, flow float64) float64 {
	total := 0.0
	for _, piece := range pieces {
		total += Friction(piece.Section, flow) * piece.Length()
		switch piece.Kind {
		case mep.Bend:
			width, height := piece.Across()
			total += BendLoss(piece.Section.Shape, width, height, piece.Radius(), piece.Degrees) * VelocityPressure(piece.Section, flow)
		case mep.Transition:
			total += TransitionLoss * max(VelocityPressure(piece.Section, flow), VelocityPressure(piece.Outlet, flow))
		}
	}
	return total
}

// VelocityLimit returns the metres per second at which a main duct keeps a room
// to noise rating RC 25, 35 or 45 (ASHRAE Applications).
func VelocityLimit(shape mep.Shape, noiseRating int, aboveCeiling bool) float64 {
	limits := []float64{4.8, 7.4, 10.2}
	switch {
	case shape == mep.Circular && aboveCeiling:
		limits = []float64{10.2, 15.2, 22.9}
	case shape == mep.Circular:
		limits = []float64{8.6, 13.2, 19.8}
	case aboveCeiling:
		limits = []float64{6.1, 8.9, 12.7}
	}
	return interpolate(float64(noiseRating), []float64{25, 35, 45}, limits)
}

// WidthForLoss returns the width, in steps of 25 mm, at which a duct of the
// given height has at least the given equivalent diameter.
func WidthForLoss(height, diameter float64) float64 {
	const step = 0.025
	width := step
	for EquivalentDiameter(mep.Rectangle(width, height)) < diameter {
		width += step
	}
	return mep.Round(width)
}

// SplitDiameter returns the equivalent diameter of each of two ducts that share
// a flow at the friction of one. Friction goes as flow^1.9 over diameter^5.02.
func SplitDiameter(whole float64) float64 { return whole * math.Pow(0.5, 1.9/5.02) }

// Gauge returns the low-pressure sheet gauge for a section, and its kilograms per square metre.
func Gauge(section mep.Section) (gauge int, weight float64) {
	switch longer := max(section.Width, section.Height); {
	case longer <= 0.305:
		return 26, 4.42
	case longer <= 0.762:
		return 24, 5.64
	case longer <= 1.372:
		return 22, 6.86
	default:
		return 20, 8.09
	}
}

// Weight returns kilograms per metre, with a fifth added for seams, hangers and waste.
func Weight(section mep.Section) float64 {
	_, sheet := Gauge(section)
	return section.Perimeter() * sheet * 1.2
}

// Hours returns the labour to make and to hang kilograms of straight duct, at
// the estimators' 44 lb and 25 lb an hour.
func Hours(kilograms float64) (shop, field float64) {
	const pound = 0.45359237
	return kilograms / (44 * pound), kilograms / (25 * pound)
}

// interpolate reads a table, holding its first and last values beyond its ends.
func interpolate(x float64, xs, ys []float64) float64 {
	for i := 1; i < len(xs); i++ {
		if x <= xs[i] {
			return ys[i-1] + (ys[i]-ys[i-1])*max(0, x-xs[i-1])/(xs[i]-xs[i-1])
		}
	}
	return ys[len(ys)-1]
}
