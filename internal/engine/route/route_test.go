package route

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/testkit/plenum"
)

func sceneFor(tb testing.TB, m *plenum.Model, element string, conditions Conditions) *Scene {
	tb.Helper()
	scene, err := NewScene(m.Site(), element, conditions)
	if err != nil {
		tb.Fatal(err)
	}
	return scene
}

// suggested also requires that each option, sent through JSON, is judged exactly as it was offered.
func suggested(t *testing.T, scene *Scene) Suggestions {
	t.Helper()
	found := Suggest(scene)
	if _, err := json.Marshal(found); err != nil {
		t.Fatal(err)
	}
	for _, option := range found.Options {
		p := option.Proposal
		bare := Proposal{Section: p.Section, Twin: p.Twin, Through: p.Through}
		text, _ := json.Marshal(p.Points)
		if err := json.Unmarshal(text, &bare.Points); err != nil {
			t.Fatal(err)
		}
		for i := range bare.Points {
			bare.Points[i] = bare.Points[i].Rounded()
		}
		report, err := Check(scene, bare)
		if err != nil || !report.Legal() || !reflect.DeepEqual(report, option.Report) {
			t.Fatalf("%s is judged differently when sent back: %v, %+v", p.Title, err, report.Checks)
		}
	}
	return found
}

func strategies(found Suggestions) []Strategy {
	var list []Strategy
	for _, option := range found.Options {
		list = append(list, option.Proposal.Strategy)
	}
	return list
}

func optionFor(t *testing.T, found Suggestions, strategy Strategy) Option {
	t.Helper()
	i := slices.Index(strategies(found), strategy)
	if i < 0 {
		t.Fatalf("no %s among %v (%+v)", strategy, strategies(found), found.Blocked)
	}
	return found.Options[i]
}

func TestWaysPastAShortBeamAreTheSameInATurnedBuilding(t *testing.T) {
	var lengths []float64
	for _, m := range []*plenum.Model{plenum.New(), plenum.Turned(37), plenum.Turned(-118.5)} {
		found := suggested(t, sceneFor(t, m.Bay().Beam(), "D", Conditions{}))
		got := strategies(found)
		if len(got) != 6 || got[0] != mep.Under || got[1] != mep.Over || got[4] != mep.Flatter || got[5] != mep.Split {
			t.Fatalf("strategies = %v", got)
		}
		// The top must fall from 3.1 to 115 mm below the beam at 2.95, to the next 25 mm.
		if title := found.Options[0].Proposal.Title; title != "Drop 275 mm under B" {
			t.Errorf("title = %q", title)
		}
		for i, option := range found.Options {
			if length := option.Report.Quantities.Length; len(lengths) == i {
				lengths = append(lengths, length)
			} else if math.Abs(length-lengths[i]) > 0.06 {
				t.Errorf("%s is %g m long, and %g m before turning", option.Proposal.Title, length, lengths[i])
			}
		}
		if len(found.RuledOut) != 1 {
			t.Error("the opening was not ruled out")
		}
	}
}

func TestFlatterDuctGetsThroughWhereNothingElseDoes(t *testing.T) {
	m := plenum.New().Bay()
	m.Block("IfcBeam", "B", Point{4.9, -8, 3.05}, Point{5.1, 8, 4})
	m.Block("IfcWall", "bulkhead", Point{4.9, -8, 0}, Point{5.1, 8, 2.65})
	found := suggested(t, sceneFor(t, m, "D", Conditions{}))
	flatter := optionFor(t, found, mep.Flatter)
	if found.Options[0].Proposal.Strategy != mep.Flatter || *flatter.Proposal.Section != mep.Rectangle(0.6, 0.15) {
		t.Errorf("strategies %v, section %v", strategies(found), flatter.Proposal.Section)
	}
}

func TestSplitPassesEitherSideOfAPost(t *testing.T) {
	m := plenum.New().Bay()
	m.Block("IfcColumn", "C", Point{4.95, -0.05, 0}, Point{5.05, 0.05, 4})
	split := optionFor(t, suggested(t, sceneFor(t, m, "D", Conditions{})), mep.Split).Proposal
	if split.Points[1][1]*split.Twin[1][1] >= 0 || split.Points[1][2] != 3 {
		t.Errorf("the halves pass at %v and %v", split.Points[1], split.Twin[1])
	}
}

func TestServiceWithLessRightOfWayMoves(t *testing.T) {
	m := plenum.New().Bay()
	m.Straight("IfcCableCarrierSegment", "T", mep.Rectangle(0.2, 0.06), Point{5, -5, 3}, Point{5, 5, 3})
	if move := optionFor(t, suggested(t, sceneFor(t, m, "D", Conditions{})), mep.Move); move.Report.Element != "T" {
		t.Errorf("%s moves, want the tray", move.Report.Element)
	}
	if slices.Contains(strategies(Suggest(sceneFor(t, m, "T", Conditions{}))), mep.Move) {
		t.Error("the duct was offered to make way for the tray")
	}
	for _, pair := range [][2]string{{"D", "T"}, {"T", "D"}} {
		if mover, other, err := Mover(m.Site(), pair[0], pair[1]); mover != "T" || other != "D" || err != nil {
			t.Errorf("Mover%v = %s, %s, %v", pair, mover, other, err)
		}
	}
	if _, _, err := Mover(m.Site(), "floor", "slab"); err == nil {
		t.Error("a slab was chosen to move")
	}
}

func TestDrainOnlyGoesAround(t *testing.T) {
	m := plenum.Turned(12).Bay()
	m.Remove("D")
	m.Block("IfcBeam", "B", Point{4.9, -0.4, 2.95}, Point{5.1, 0.4, 3.35})
	m.Straight("IfcPipeSegment", "P", mep.Circle(0.11), Point{0, 0, 2.9}, Point{10, 0, 3.1}).System = "Storm"
	found := suggested(t, sceneFor(t, m, "P", Conditions{}))
	if len(found.Options) != 2 {
		t.Fatalf("strategies = %v, want left and right", strategies(found))
	}
	for _, option := range found.Options {
		if !slices.IsSortedFunc(option.Proposal.Points, func(a, b Point) int { return int(math.Copysign(1, b[2]-a[2])) }) {
			t.Errorf("%s rises: %v", option.Proposal.Title, option.Proposal.Points)
		}
	}
}

func TestClashAtAnElbowIsRoutedFromLegToLeg(t *testing.T) {
	m := plenum.Turned(64).Bay()
	m.Remove("D")
	m.Bent("D", mep.Rectangle(0.4, 0.2), Point{0, 0, 3}, Point{5, 0, 3}, Point{5, 6, 3})
	m.Block("IfcColumn", "C", Point{4.7, -0.1, 0}, Point{5.1, 0.3, 4})
	found := suggested(t, sceneFor(t, m, "D2", Conditions{}))
	if replaces := optionFor(t, found, mep.Around).Proposal.Replaces; len(replaces) != 3 {
		t.Errorf("it replaces %v, want the elbow and both straights", replaces)
	}
}

func TestRunThroughAWallAndABeamGetsARouteWithAnOpening(t *testing.T) {
	m := plenum.New().Bay().Beam()
	m.Block("IfcWall", "W", Point{5.1, -8, 0}, Point{5.3, 8, 4}).Properties = []building.Property{{Name: "FireRating", Value: "1 h"}}
	for _, against := range [][]string{{"B"}, {"B", "W"}} {
		under := optionFor(t, suggested(t, sceneFor(t, m, "D", Conditions{Against: against})), mep.Under).Report
		if under.Quantities.FireDampers != 1 || !under.SignOff {
			t.Errorf("against %v: quantities %+v", against, under.Quantities)
		}
	}
}

func TestBlockedSearchNamesTheCauseAndTheLeastRelaxation(t *testing.T) {
	m := plenum.New().Bay()
	m.Remove("D")
	m.Straight("IfcPipeSegment", "P", mep.Circle(0.1), Point{0, 0, 3}, Point{10, 0, 3}).System = "Heating"
	m.Block("IfcBeam", "B", Point{4.9, -8, 2.8}, Point{5.1, 8, 4})
	riser := KeepOut{ID: "K1", Label: "Plant", Polygon: [][2]float64{{4, -8}, {6, -8}, {6, 8}, {4, 8}}, Top: new(2.55)}
	scene := sceneFor(t, m, "P", Conditions{KeepOuts: []KeepOut{riser}, Settings: Settings{Reach: 1}})
	found := suggested(t, scene)
	if found.Blocked == nil || found.Search.Placements == 0 || !strings.Contains(found.Blocked.Message, "Plant") {
		t.Fatalf("options %v, blocked %+v", strategies(found), found.Blocked)
	}
	kinds := map[string]Relaxation{}
	for _, relaxation := range found.Blocked.Relaxations {
		kinds[relaxation.Kind] = relaxation
	}
	// The slot is 250 mm, so the pipe has 75 a side where it wants 100 above and 75 below.
	envelope := kinds["envelope"]
	if envelope.From != 0.1 || envelope.To < 0.05 || envelope.To > 0.075 || kinds["keep_out"].Subject != "K1" {
		t.Fatalf("relaxations = %+v", found.Blocked.Relaxations)
	}
	relaxed := sceneFor(t, m, "P", Conditions{KeepOuts: []KeepOut{riser}, Settings: *envelope.Settings})
	if report, _ := Check(relaxed, envelope.Proposal); !report.Legal() {
		t.Errorf("the relaxation's route fails: %s", report.Checks[0].Message)
	}
}

func TestRepairStaysNearWhatWasAsked(t *testing.T) {
	scene := sceneFor(t, plenum.New().Bay().Beam(), "D", Conditions{})
	for name, tc := range map[string]struct {
		points []Point
		want   Strategy
		first  float64 // the x of the first corner
	}{
		"too close beside": {[]Point{{2, 0, 3}, {2, -1.1, 3}, {8, -1.1, 3}, {8, 0, 3}}, mep.Right, 2},
		"too close above":  {[]Point{{3, 0, 3}, {3, 0, 3.5}, {7, 0, 3.5}, {7, 0, 3}}, mep.Over, 3},
		"an end adrift":    {[]Point{{3, 0.3, 3}, {3, 0, 2.4}, {7, 0, 2.4}, {7, 0, 3}}, mep.Under, 3},
	} {
		fix, ok := Repair(scene, Proposal{Points: tc.points})
		report, _ := Check(scene, Proposal{Points: fix.Proposal.Points})
		isFirst := func(p Point) bool { return math.Abs(p[0]-tc.first) < 0.03 }
		if !ok || !report.Legal() || !slices.ContainsFunc(fix.Proposal.Points, isFirst) || !sameWay(fix.Proposal.Strategy, tc.want) {
			t.Errorf("%s: fix %+v", name, fix.Proposal)
		}
	}
	legal := Suggest(scene).Options[2].Proposal
	if fix, _ := Repair(scene, legal); !reflect.DeepEqual(fix.Proposal, legal) {
		t.Errorf("a legal route was changed to %+v", fix.Proposal)
	}
}

// sameWay ignores which end of a run without ports was taken for its start.
func sameWay(got, want Strategy) bool { return got == want || got == mep.Left && want == mep.Right }

func TestGroupRoutesClearEachOther(t *testing.T) {
	m := plenum.New().Bay()
	m.Block("IfcBeam", "B", Point{4.9, -8, 2.85}, Point{5.1, 8, 4})
	m.Straight("IfcPipeSegment", "P", mep.Circle(0.05), Point{0, 0, 3.4}, Point{10, 0, 3.4}).System = "Heating"
	m.Straight("IfcCableCarrierSegment", "T", mep.Rectangle(0.2, 0.06), Point{0, 0.5, 3}, Point{10, 0.5, 3})
	site := m.Site()
	plan := SuggestGroup(site, []Clash{{"T", "B"}, {"B", "P"}, {"D", "B"}, {"floor", "B"}}, Conditions{})
	if len(plan) != 4 || plan[0].Element != "D" || plan[3].Problem == "" {
		t.Fatalf("plan = %+v", plan)
	}
	for i, r := range plan[:3] {
		if r.Option == nil {
			t.Fatalf("%s: %s", r.Element, r.Problem)
		}
		conditions := Conditions{Against: r.Against}
		for k, other := range plan[:3] {
			if k != i && other.Option != nil {
				conditions.Approved = append(conditions.Approved, other.Option.Report.Approved(other.Element, other.Element))
			}
		}
		if report, _ := Check(sceneFor(t, m, r.Element, conditions), r.Option.Proposal); !report.Legal() {
			t.Errorf("%s: %s", r.Element, report.Checks[0].Message)
		}
	}
}

func TestTwoDecisionsShareOneLongDuct(t *testing.T) {
	m := plenum.New().Bay().Beam()
	m.Block("IfcBeam", "B2", Point{7.4, -8, 2.95}, Point{7.6, 8, 4})
	first := Suggest(sceneFor(t, m, "D", Conditions{Against: []string{"B"}})).Options[0]
	approved := []Approved{first.Report.Approved("DEC-1", "the drop under B")}
	scene := sceneFor(t, m, "D", Conditions{Against: []string{"B2"}, Approved: approved})
	if second := optionFor(t, suggested(t, scene), mep.Under); second.Report.Quantities.Length > 2 {
		t.Errorf("%s is %g m long", second.Proposal.Title, second.Report.Quantities.Length)
	}
	undoing := Proposal{Points: []Point{{5, 0, 3}, {5, 0, 2.4}, {9, 0, 2.4}, {9, 0, 3}}}
	if report, _ := Check(scene, undoing); !slices.ContainsFunc(report.Failures(), func(f Finding) bool { return f.Subject == "DEC-1" }) {
		t.Error("a route that cuts out the approved one was not refused for it")
	}
}

func TestConfirmTellsWhetherTheFixWasMade(t *testing.T) {
	bay := func() *plenum.Model { return plenum.Turned(75).Bay().Beam() }
	found := Suggest(sceneFor(t, bay(), "D", Conditions{}))
	rebuilt := func(pieces []Piece) *plenum.Model {
		m := bay()
		m.Remove("D")
		m.Duct("new", pieces)
		return m
	}
	for _, option := range found.Options {
		if got := Confirm(rebuilt(option.Report.Pieces).Site(), option.Report); got.Status != FixMade {
			t.Errorf("%s: %+v", option.Proposal.Title, got)
		}
	}
	under := found.Options[0].Report
	beamGone := bay()
	beamGone.Remove("B")
	for name, tc := range map[string]struct {
		revision *plenum.Model
		want     FixStatus
	}{
		"nothing changed":    {bay(), FixNotMade},
		"over instead":       {rebuilt(found.Options[1].Report.Pieces), FixDifferent},
		"the beam went":      {beamGone, FixDifferent},
		"the duct went":      {rebuilt(nil), FixRunGone},
		"the middle was cut": {rebuilt([]Piece{under.Pieces[0], under.Pieces[len(under.Pieces)-1]}), FixRunGone},
	} {
		if got := Confirm(tc.revision.Site(), under); got.Status != tc.want {
			t.Errorf("%s: %+v, want %s", name, got, tc.want)
		}
	}
}

func TestConfirmSeesAnOpening(t *testing.T) {
	m := plenum.New().Bay()
	m.Block("IfcWall", "W", Point{4.9, -8, 0}, Point{5.1, 8, 4})
	opening, _ := Penetrate(sceneFor(t, m, "D", Conditions{}))
	if got := Confirm(m.Site(), opening.Report); got.Status != FixNotMade {
		t.Errorf("before: %+v", got)
	}
	m.Remove("W")
	m.Block("IfcWall", "W", Point{4.9, -8, 0}, Point{5.1, 8, 2.8})
	if got := Confirm(m.Site(), opening.Report); got.Status != FixMade {
		t.Errorf("after: %+v", got)
	}
}
