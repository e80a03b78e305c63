package check

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/testkit/plenum"
)

type point = mep.Point

// under drops the bay's duct to a height with four square bends.
func under(height float64) []point {
	return []point{{0, 0, 3}, {4, 0, 3}, {4, 0, height}, {6, 0, height}, {6, 0, 3}, {10, 0, 3}}
}

func aside(y float64) []point {
	return []point{{4, 0, 3}, {4, y, 3}, {6, y, 3}, {6, 0, 3}}
}

func judged(t *testing.T, m *plenum.Model, conditions mep.Conditions, p mep.Proposal) Report {
	t.Helper()
	scene, err := mep.NewScene(m.Site(), "D", conditions)
	if err != nil {
		t.Fatal(err)
	}
	report, err := Proposal(scene, p)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// expect requires the worst finding under a rule to have a verdict and, if given, a measured value.
func expect(t *testing.T, report Report, rule string, verdict Verdict, measured ...float64) Finding {
	t.Helper()
	i := slices.IndexFunc(report.Checks, func(f Finding) bool { return f.Rule == rule })
	if i < 0 {
		t.Fatalf("no %s check among %+v", rule, report.Checks)
	}
	finding := report.Checks[i]
	if finding.Verdict != verdict || finding.Source == "" {
		t.Fatalf("%s is %s, want %s: %s", rule, finding.Verdict, verdict, finding.Message)
	}
	if len(measured) > 0 && math.Abs(*finding.Measured-measured[0]) > 0.0015 {
		t.Errorf("%s measured %g, want %g", rule, *finding.Measured, measured[0])
	}
	if verdict != Fail && !report.Legal() {
		t.Errorf("the route also fails: %s", report.Checks[0].Message)
	}
	return finding
}

func TestEachRule(t *testing.T) {
	square := func(x, y float64) [][2]float64 {
		return [][2]float64{{x - 0.15, y - 0.15}, {x + 0.15, y - 0.15}, {x + 0.15, y + 0.15}, {x - 0.15, y + 0.15}}
	}
	keepOut := func(k mep.KeepOut) mep.Conditions { return mep.Conditions{KeepOuts: []mep.KeepOut{k}} }
	block := func(class string, low, high point) func(*plenum.Model) {
		return func(m *plenum.Model) { m.Block(class, "X", low, high) }
	}
	ceilingAt := func(z float64) func(*plenum.Model) {
		return block("IfcCovering", point{0, -4, z - 0.02}, point{10, 4, z})
	}
	panel := func(m *plenum.Model) {
		m.Block("IfcWall", "W", point{3, 1.9, 0}, point{7, 2.1, 2.5})
		m.Block("IfcElectricDistributionBoard", "LP", point{4.7, 1.7, 0.8}, point{5.3, 1.9, 1.9})
	}
	notched := [][2]float64{{3, 0.5}, {3, 3}, {7, 3}, {7, 0.5}, {6.6, 0.5}, {6.6, 2}, {3.4, 2}, {3.4, 0.5}}
	other := mep.Bar{From: geom.Vec{X: 5, Y: -2, Z: 2.2}, To: geom.Vec{X: 5, Y: 2, Z: 2.2}, Side: geom.Vec{X: 1}, Section: mep.Rectangle(0.2, 0.2)}

	for name, tc := range map[string]struct {
		add        func(*plenum.Model)
		conditions mep.Conditions
		points     []point
		section    mep.Section
		rule       string
		verdict    Verdict
		measured   []float64
	}{
		"clear under the beam":   {points: under(2.5), rule: "clearance", verdict: Pass},
		"bare metal clears only": {points: []point{{3, 0, 3}, {3.2, 0, 2.8}, {6.8, 0, 2.8}, {7, 0, 3}}, rule: "clearance", verdict: Fail, measured: []float64{0.05}},
		"through the very beam":  {points: aside(0.9), rule: "clearance", verdict: Fail, measured: []float64{-0.15}},
		"the run as it is":       {points: []point{{0, 0, 3}, {10, 0, 3}}, rule: "clash_cleared", verdict: Fail},
		"a detour elsewhere":     {points: []point{{1, 0, 3}, {1, 1, 3}, {3, 1, 3}, {3, 0, 3}}, rule: "clash_cleared", verdict: Fail},
		"an end in mid air":      {points: []point{{4, 0.3, 3}, {6, 0, 3}}, rule: "connected", verdict: Fail, measured: []float64{0.3}},
		"bends too close":        {points: under(2.7), rule: "fittings", verdict: Fail, measured: []float64{0}},
		"short-radius bends":     {points: under(2.62), rule: "bend_radius", verdict: Warn, measured: []float64{0.75}},
		"a bend at the very end": {points: []point{{0, 0, 3}, {0, 0, 2.5}, {6, 0, 2.5}, {6, 0, 3}}, rule: "fittings", verdict: Fail},
		"30° bends":              {points: []point{{3, 0, 3}, {3.866, 0, 2.5}, {6, 0, 2.5}, {6.866, 0, 3}}, rule: "bend_angle", verdict: Warn, measured: []float64{30}},
		"a hairpin":              {points: []point{{4, 0, 3}, {3, 0, 2.3}, {6, 0, 2.3}, {6, 0, 3}}, rule: "bend_angle", verdict: Fail},
		"arrives on its edge": {
			points: []point{{3, 0, 3}, {3, 0, 2.3}, {3, 2, 2.3}, {6, 2, 2.3}, {6, 0, 2.3}, {8, 0, 2.3}, {8, 0, 3}}, rule: "twist", verdict: Fail, measured: []float64{90},
		},
		"too low":          {points: under(2.1), rule: "headroom", verdict: Fail, measured: []float64{1.96}},
		"no floor":         {add: func(m *plenum.Model) { m.Remove("floor") }, points: under(2.5), rule: "headroom", verdict: NotChecked},
		"no ceiling":       {points: under(2.5), rule: "ceiling", verdict: NotChecked},
		"tight on tiles":   {add: ceilingAt(2.26), points: under(2.5), rule: "ceiling", verdict: Warn, measured: []float64{0.1}, conditions: mep.Conditions{Settings: mep.Settings{Hanger: new(0.0)}}},
		"below the tiles":  {add: ceilingAt(2.7), points: under(2.3), rule: "ceiling", verdict: Fail, measured: []float64{-0.54}},
		"a ceiling is set": {conditions: mep.Conditions{Settings: mep.Settings{Ceiling: 2.4}}, points: under(2.5), rule: "ceiling", verdict: Fail},
		"in a constraint":  {conditions: keepOut(mep.KeepOut{Polygon: square(5, 0)}), points: under(2.5), rule: "keep_out", verdict: Fail},
		"above its top":    {conditions: keepOut(mep.KeepOut{Polygon: square(5, 0), Top: new(2.2)}), points: under(2.5), rule: "keep_out", verdict: Pass, measured: []float64{0.2}},
		"kept part in one": {conditions: keepOut(mep.KeepOut{Polygon: square(8, 0)}), points: under(2.5), rule: "keep_out", verdict: Fail},
		"inside its notch": {conditions: keepOut(mep.KeepOut{Polygon: notched}), points: aside(1.4), rule: "keep_out", verdict: Pass},
		"an approved route": {
			conditions: mep.Conditions{Approved: []mep.Approved{{ID: "A", Pieces: []mep.Piece{other.Piece()}, Insulation: 0.04}}},
			points:     under(2.5), rule: "approved_route", verdict: Fail, measured: []float64{0.1},
		},
		"over a panel":       {add: panel, points: aside(1.6), rule: "electrical_space", verdict: Fail},
		"away from it":       {add: panel, points: aside(-1.6), rule: "electrical_space", verdict: Pass},
		"a rod meets a tray": {add: block("IfcCableCarrierSegment", point{3, -1, 3.6}, point{4.5, 1, 3.7}), points: under(2.5), rule: "hangers", verdict: Warn},
		"close above a tray": {add: block("IfcCableCarrierSegment", point{4.8, -2, 2.1}, point{5.2, 2, 2.2}), points: under(2.5), rule: "tray_access", verdict: Warn, measured: []float64{0.16}},
		"under a sprinkler":  {add: block("IfcFireSuppressionTerminal", point{5.48, 1.38, 3.4}, point{5.52, 1.42, 3.45}), points: aside(1.4), rule: "sprinklers", verdict: Warn, measured: []float64{0.26}},
		"already tight":      {add: block("IfcCovering", point{0, -0.5, 3.15}, point{4.4, 0.5, 3.2}), points: under(2.5), rule: "clearance", verdict: Warn, measured: []float64{0.05}},
		"cuts off a branch": {
			add: func(m *plenum.Model) {
				m.Straight("IfcDuctSegment", "tap", mep.Circle(0.15), point{4.4, 0.2, 3}, point{4.4, 2, 3})
			},
			points: under(2.5), rule: "branches", verdict: Fail,
		},
		"a second clash remains": {
			add: block("IfcColumn", point{8.9, -0.1, 0}, point{9.1, 0.1, 4}), conditions: mep.Conditions{Against: []string{"B"}},
			points: under(2.5), rule: "other_clash", verdict: Warn, measured: []float64{-0.3},
		},
		"shrunk to fit": {points: under(2.5)[1:5], section: mep.Rectangle(0.2, 0.2), rule: "capacity", verdict: Fail},
		"a blade":       {points: under(2.5)[1:5], section: mep.Rectangle(1.3, 0.1), rule: "aspect_ratio", verdict: Warn, measured: []float64{13}},
		"too fast":      {conditions: mep.Conditions{Settings: mep.Settings{LitresPerSecond: 800}}, points: under(2.5), rule: "velocity", verdict: Warn, measured: []float64{10}},
		"no flow":       {add: func(m *plenum.Model) { m.Elements[2].Properties = nil }, points: under(2.5), rule: "velocity", verdict: NotChecked},
		"beside a shape that was not read": {
			add: func(m *plenum.Model) {
				m.Unbuilt = []building.Unbuilt{{Name: "Stair", Near: geom.Box{Min: geom.Vec{X: 5, Z: 2}, Max: geom.Vec{X: 6, Y: 1, Z: 3}}}}
			},
			points: under(2.5), rule: "unbuilt", verdict: NotChecked,
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := plenum.New().Bay().Beam()
			if tc.add != nil {
				tc.add(m)
			}
			p := mep.Proposal{Points: tc.points}
			if tc.section.Shape != "" {
				p.Section = &tc.section
			}
			expect(t, judged(t, m, tc.conditions, p), tc.rule, tc.verdict, tc.measured...)
		})
	}
}

func TestQuantitiesOfASquareDrop(t *testing.T) {
	report := judged(t, plenum.New().Bay().Beam(), mep.Conditions{}, mep.Proposal{Points: under(2.5)})
	// Two joints of 0.05, two drops of 0.1, 1.6 under the beam, and four quarter turns of radius 0.2.
	// Sheet: 1.2 m round × 5.64 kg/m² × 1.2. Wrap: 1.52 m round.
	q := report.Quantities
	if q.Length != 3.16 || q.Demolition != 2.5 || q.Bends != 4 || q.Metal != 25.6 || q.Insulation != 4.8 || q.Hangers != 3 {
		t.Errorf("quantities = %+v", q)
	}
	// 0.657 m more at 1.10 Pa/m, and four bends at 0.21 of 15.05 Pa.
	if report.Air.Velocity != 5 || math.Abs(report.Air.AddedLoss-13.4) > 0.11 {
		t.Errorf("air = %+v", *report.Air)
	}
	if first, last := report.Pieces[0], report.Pieces[len(report.Pieces)-1]; !first.Kept || math.Abs(last.To[0]-first.From[0]) != 10 {
		t.Errorf("the pieces run from %v to %v, want the whole of D", first.From, last.To)
	}
}

func TestOneDetourHasOnePriceHoweverItIsSent(t *testing.T) {
	m, whole := plenum.New().Bay().Beam(), under(2.5)
	want := judged(t, m, mep.Conditions{}, mep.Proposal{Points: whole}).Quantities
	backwards := slices.Clone(whole)
	slices.Reverse(backwards)
	for name, points := range map[string][]point{
		"corners alone":       whole[1:5],
		"backwards":           backwards,
		"with idle points":    slices.Insert(slices.Clone(whole), 3, point{5, 0, 2.5}, point{5, 0, 2.5}),
		"an end a little off": append([]point{{4, 0.02, 3}}, whole[2:]...),
	} {
		if got := judged(t, m, mep.Conditions{}, mep.Proposal{Points: points}); got.Quantities != want || !got.Legal() {
			t.Errorf("%s: %+v, want %+v", name, got.Quantities, want)
		}
	}
}

func TestDrainKeepsItsFall(t *testing.T) {
	m := plenum.New().Bay().Beam()
	m.Remove("D")
	m.Straight("IfcPipeSegment", "D", mep.Circle(0.11), point{0, 0, 3.1}, point{10, 0, 2.9}).System = "Waste"
	expect(t, judged(t, m, mep.Conditions{}, mep.Proposal{Points: []point{{3, 0, 3.04}, {3.5, 0, 2.5}, {6.5, 0, 2.45}, {7, 0, 2.96}}}), "slope", Fail)
	expect(t, judged(t, m, mep.Conditions{}, mep.Proposal{Points: []point{{2, 0, 3.06}, {3.3, 1.3, 3.03}, {6.7, 1.3, 3.03}, {8, 0, 2.94}}}), "slope", Fail)
	expect(t, judged(t, m, mep.Conditions{}, mep.Proposal{Points: []point{{2, 0, 3.06}, {3.3, 1.3, 3.03}, {6.7, 1.3, 2.97}, {8, 0, 2.94}}}), "slope", Pass)
}

func TestMalformedProposalsAreRefused(t *testing.T) {
	scene, err := mep.NewScene(plenum.New().Bay().Beam().Site(), "D", mep.Conditions{})
	if err != nil {
		t.Fatal(err)
	}
	for want, p := range map[string]mep.Proposal{
		"has 1 points":   {Points: []point{{0, 0, 3}}},
		"has 65 points":  {Points: make([]point, 65)},
		"not a position": {Points: []point{{0, 0, 3}, {math.Inf(1), 0, 3}}},
		"no leg over":    {Points: []point{{0, 0, 3000}, {10000, 0, 3000}}},
		"give metres":    {Points: under(2.5), Section: new(mep.Rectangle(400, 200))},
		"no model has":   {Through: []string{"nothing"}},
	} {
		if _, err := Proposal(scene, p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
}
