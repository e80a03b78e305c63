package air

import (
	"math"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

func near(t *testing.T, name string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Errorf("%s = %.6g, want %.6g", name, got, want)
	}
}

func TestHalfACubicMetreASecondIn350By200(t *testing.T) {
	duct := mep.Rectangle(0.35, 0.2)
	near(t, "velocity", Velocity(duct, 500), 7.143, 0.0005)
	near(t, "velocity pressure", VelocityPressure(duct, 500), 30.71, 0.005)
	near(t, "equivalent diameter", EquivalentDiameter(duct), 0.2864, 0.00005)
	near(t, "friction", Friction(duct, 500), 2.32, 0.005)

	detour := 8.5 * Friction(duct, 500)
	near(t, "8.5 m and four radius elbows", detour+4*0.20*VelocityPressure(duct, 500), 44.3, 0.05)
	near(t, "8.5 m and four mitres", detour+4*1.3*VelocityPressure(duct, 500), 179.5, 0.05)
}

func TestAltshulTsalCheckValue(t *testing.T) {
	near(t, "friction factor", FrictionFactor(1e5, 1e-4), 0.0183830, 5e-8)
}

func TestEqualAreaIsNotEqualLoss(t *testing.T) {
	for section, want := range map[mep.Section]float64{
		mep.Rectangle(0.5, 0.15): 2.31,
		mep.Rectangle(0.6, 0.15): 1.57,
		mep.Rectangle(0.4, 0.25): 0.95,
		mep.Rectangle(0.4, 0.3):  0.60,
		mep.Rectangle(0.7, 0.1):  3.70,
	} {
		near(t, section.String(), Friction(section, 500), want, 0.005)
	}
	near(t, "width at 150 high", WidthForLoss(0.15, EquivalentDiameter(mep.Rectangle(0.35, 0.2))), 0.5, 0)
}

func TestHalvesOfASplitHaveTheFrictionOfTheWhole(t *testing.T) {
	whole := Friction(mep.Circle(0.4), 800)
	near(t, "friction of a half", Friction(mep.Circle(SplitDiameter(0.4)), 400), whole, 0.02*whole)
}

func TestBendCoefficients(t *testing.T) {
	near(t, "square, radius of one width", BendLoss(mep.Rectangular, 0.3, 0.3, 0.3, 90), 0.21, 1e-9)
	near(t, "half height, short radius", BendLoss(mep.Rectangular, 0.4, 0.2, 0.3, 90), 0.52, 1e-9)
	near(t, "half height, long radius", BendLoss(mep.Rectangular, 0.4, 0.2, 0.6, 90), 0.20, 1e-9)
	near(t, "round 45°", BendLoss(mep.Circular, 0.2, 0.2, 0.3, 45), 0.09, 1e-9)
}

func TestLossOfAnElbowIsItsFrictionAndItsCoefficient(t *testing.T) {
	duct := mep.Rectangle(0.35, 0.2)
	// Turned the easy way, at a radius of one height: 0.314 m at 2.32 Pa/m, and 0.21 of 30.71 Pa.
	elbow := mep.Piece{
		Kind: mep.Bend, Section: duct, Outlet: duct, Degrees: 90,
		Ahead: mep.Point{1, 0, 0}, Side: mep.Point{0, 1, 0}, Centre: mep.Point{0, 0, -0.2},
	}
	near(t, "loss", Loss([]mep.Piece{elbow}, 500), 0.729+6.450, 0.005)
}

func TestWeightAndLabourOf350By200(t *testing.T) {
	duct := mep.Rectangle(0.35, 0.2)
	if gauge, _ := Gauge(duct); gauge != 24 {
		t.Errorf("gauge = %d, want 24", gauge)
	}
	near(t, "kg/m", Weight(duct), 7.45, 0.006)
	shop, field := Hours(Weight(duct))
	near(t, "shop hours", shop, 0.37, 0.005)
	near(t, "field hours", field, 0.66, 0.005)
}
