package check

import (
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/testkit/plenum"
)

func opened(t *testing.T, m *plenum.Model, hosts ...string) Report {
	t.Helper()
	return judged(t, m, mep.Conditions{}, mep.Proposal{Through: hosts})
}

func TestWebOpenings(t *testing.T) {
	// The bay's duct needs 530 × 330, from height 2.835 to 3.165.
	for name, tc := range map[string]struct {
		low, high point
		load      bool
		rule      string
		verdict   Verdict
		measured  float64
	}{
		"mid-span in a 600 beam": {point{4.9, -3, 2.7}, point{5.1, 3, 3.3}, false, "opening_depth", Pass, 0.33},
		"too deep for a 450":     {point{4.9, -3, 2.775}, point{5.1, 3, 3.225}, false, "opening_depth", Fail, 0.33},
		"near the flange":        {point{4.9, -3, 2.8}, point{5.1, 3, 3.4}, false, "opening_steel_left", Fail, 0.035},
		"near the support":       {point{4.9, -0.7, 2.7}, point{5.1, 5, 3.3}, false, "opening_from_support", Fail, 0.435},
		"under a post":           {point{4.9, -3, 2.7}, point{5.1, 3, 3.3}, true, "opening_from_load", Fail, 0},
	} {
		t.Run(name, func(t *testing.T) {
			m := plenum.Turned(20).Bay()
			m.Block("IfcBeam", "B", tc.low, tc.high).Material = "Steel"
			if tc.load {
				m.Block("IfcColumn", "post", point{4.95, -0.05, 3.3}, point{5.05, 0.05, 4})
			}
			report := opened(t, m, "B")
			expect(t, report, tc.rule, tc.verdict, tc.measured)
			if ruledOut := tc.verdict == Fail; report.Openings[0].RuledOut != ruledOut || report.SignOff == ruledOut {
				t.Errorf("ruled out %v, needs sign-off %v", report.Openings[0].RuledOut, report.SignOff)
			}
			if report.Verdict == Pass {
				t.Error("an opening passed outright, but only an engineer can pass one")
			}
		})
	}
}

func TestRatedWallNeedsADamper(t *testing.T) {
	m := plenum.New().Bay()
	m.Block("IfcWall", "W", point{4.9, -8, 0}, point{5.1, 8, 4})
	report := opened(t, m, "W")
	expect(t, report, "fire_rating", NotChecked)
	if q := report.Quantities; q.Sleeves != 1 || q.FireDampers != 0 || report.Openings[0].Size != mep.Rectangle(0.53, 0.33) {
		t.Errorf("quantities %+v, size %v", q, report.Openings[0].Size)
	}

	m.Elements[3].Properties = []building.Property{{Name: "FireRating", Value: "EI 120"}}
	report = opened(t, m, "W")
	expect(t, report, "fire_rating", Warn)
	// The damper costs 0.12 of 15.05 Pa.
	if report.Quantities.FireDampers != 1 || report.Air.AddedLoss != 1.8 {
		t.Errorf("quantities %+v, air %+v", report.Quantities, *report.Air)
	}
}

func TestLayersOfOneWallShareASleeve(t *testing.T) {
	m := plenum.New().Bay()
	m.Add("IfcWall", "W").Properties = []building.Property{{Name: "FireRating", Value: "F90"}}
	for name, x := range map[string]float64{"a": 4.8, "b": 5, "c": 4.9} {
		m.Block("IfcBuildingElementPart", name, point{x, -8, 0}, point{x + 0.1, 8, 4}).Whole = "W"
	}
	report := opened(t, m, "a", "b", "c")
	if q := report.Quantities; !report.Legal() || q.Sleeves != 1 || q.FireDampers != 1 {
		t.Errorf("verdict %s, quantities %+v", report.Verdict, q)
	}
}

func TestWhatCanTakeAnOpening(t *testing.T) {
	for name, tc := range map[string]struct {
		class     string
		low, high point
		verdict   Verdict
	}{
		"a column":              {"IfcColumn", point{4.8, -0.4, 0}, point{5.2, 0.4, 4}, Fail},
		"a wall that it skims":  {"IfcWall", point{2, 0.1, 0}, point{8, 0.3, 4}, Fail},
		"a wall that it misses": {"IfcWall", point{4.9, 2, 0}, point{5.1, 8, 4}, Fail},
		"the top of a wall":     {"IfcWall", point{4.9, -8, 0}, point{5.1, 8, 3.05}, Warn},
		"a wall as a proxy":     {"IfcBuildingElementProxy", point{4.9, -8, 0}, point{5.1, 8, 4}, Pass},
	} {
		t.Run(name, func(t *testing.T) {
			m := plenum.Turned(50).Bay()
			m.Block(tc.class, "X", tc.low, tc.high)
			expect(t, opened(t, m, "X"), "opening", tc.verdict)
		})
	}
}

func TestFireRatingsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]float64{
		"2 h": 2, "1,5 HR": 1.5, "1-1/2 hour": 1.5, "3/4 hr": 0.75, "90 min.": 1.5, "F30-A": 0.5, "REI 180": 3, "0": 0, "None": 0,
		"UL U419, 1 HR": 1, "Type 4 - 2hr": 2, "EI2 30-C5": 0.5, "1 ½ hours": 1.5, "1-3/4 h": 1.75, "-/120/120": 2, "Non Rated": 0,
	} {
		if got, known := ratingHours(text); got != want || !known {
			t.Errorf("%q is %g h (known %v), want %g", text, got, known, want)
		}
	}
	for _, text := range []string{"Fire Rating", "UL U419"} {
		if got, known := ratingHours(text); known {
			t.Errorf("%q was taken for a rating of %g h", text, got)
		}
	}
}
