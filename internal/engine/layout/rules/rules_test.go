package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/layout/scene"
)

func load(name string, goal layout.Goal) layout.Room {
	found, _ := scene.Named(name)
	room := found.Build()
	room.Goal = goal
	return room
}

func broken(room *layout.Room, overrides ...rules.Override) []string {
	var names []string
	for _, problem := range rules.Check(room, overrides).Problems {
		names = append(names, problem.Rule)
	}
	return names
}

func TestTheKnownScenesScoreAsWorkedOutByHand(t *testing.T) {
	for _, tc := range []struct {
		scene string
		goal  layout.Goal
		score int
		rules string
	}{
		{"visit", layout.General, 90, "pairing conversation"},
		{"visit", layout.Accessibility, 41, "walkway turning_circle turning_circle turning_circle pairing reach_range reach_range"},
		{"pile", layout.General, 69, "overlap walkway pairing back_to_wall back_to_wall"},
	} {
		room := load(tc.scene, tc.goal)
		if score, got := rules.ScoreOf(&room, nil), strings.Join(broken(&room), " "); score != tc.score || got != tc.rules {
			t.Errorf("%s under %s: %d for %s; want %d for %s", tc.scene, tc.goal, score, got, tc.score, tc.rules)
		}
	}
}

// gauge is a room with a bookshelf at the far end of a bay, behind a pinch.
func gauge(bay, pinch layout.Cm, standard layout.Standard) layout.Room {
	room := layout.NewRoom("Gauge", bay, 700)
	room.Goal, room.Standard = layout.Accessibility, standard
	room.Doors = []layout.Opening{{Wall: "north", Width: 90}}
	room.Columns = []layout.Rect{{X: pinch, Y: 300, W: bay - pinch, D: 20}}
	room.Put(layout.Piece{Kind: "bookshelf", Pose: layout.Pose{Y: 672, Rotation: 180}})
	return room
}

func TestClearancesAreMeasuredExactly(t *testing.T) {
	for name, tc := range map[string]struct {
		bay, pinch layout.Cm
		standard   layout.Standard
		inches     bool
		want       string
	}{
		"1510 and 910 pass at home":           {151, 91, layout.HomeStandard, false, ""},
		"1500 and 900 just pass at home":      {150, 90, layout.HomeStandard, false, ""},
		"a 1499 circle fails at home":         {149.9, 90, layout.HomeStandard, false, "turning_circle"},
		"899 fails at home":                   {150, 89.9, layout.HomeStandard, false, "walkway turning_circle"},
		"a 1510 circle fails the ADA":         {151, 92, layout.ADA, false, "turning_circle"},
		"a 910 route fails the ADA":           {160, 91, layout.ADA, false, "walkway turning_circle"},
		"a 1600 circle passes the ADA":        {160, 91.5, layout.ADA, false, ""},
		"a 1600 circle fails A117.1":          {160, 91.5, layout.A117, false, "turning_circle"},
		"exactly 60 and 36 inches pass":       {60 * plane.Inch, 36 * plane.Inch, layout.ADA, true, ""},
		"the same in millimetres falls short": {60 * plane.Inch, 92, layout.ADA, false, "turning_circle"},
		"a 1000 route fails Part M4(3)":       {160, 100, layout.PartM3, false, "walkway turning_circle"},
	} {
		room := gauge(tc.bay, tc.pinch, tc.standard)
		room.Imperial = tc.inches
		if got := strings.Join(broken(&room), " "); got != tc.want {
			t.Errorf("%s: broke %q, want %q", name, got, tc.want)
		}
	}
}

func TestAProjectsThresholdDecidesAndIsCited(t *testing.T) {
	room := gauge(160, 100, layout.ADA)
	problems := rules.Check(&room, []rules.Override{{Name: "route", Value: 110, Source: "Specification 01 35"}}).Problems
	if len(problems) == 0 || problems[0].Measured != "100 cm" || problems[0].Required != "110 cm" || problems[0].Source != "Project: Specification 01 35" {
		t.Errorf("got %+v", problems)
	}
}

func TestAThresholdOfARightAngleIsPutIntoWords(t *testing.T) {
	room := layout.NewRoom("Lounge", 300, 300)
	room.Doors = []layout.Opening{{Wall: "north", Offset: 100, Width: 90}}
	room.Put(layout.Piece{Kind: "armchair", Pose: layout.Pose{X: 102.5, Y: 150}})
	problems := rules.Check(&room, []rules.Override{{Name: "entry_angle", Value: 0}}).Problems
	at := slices.IndexFunc(problems, func(p rules.Problem) bool { return p.Rule == "entry_view" })
	if at < 0 || problems[at].Measured != "180°" || problems[at].Required != "90°" {
		t.Errorf("got %+v", problems)
	}
}

func TestWhatCannotBeCheckedIsSaid(t *testing.T) {
	room := load("visit", layout.Accessibility)
	room.Doors, room.Sockets = nil, nil
	unchecked := strings.Join(rules.Check(&room, nil).Unchecked, " ")
	for _, want := range []string{"walkway", "turning_circle", "no door", "wet_zone", "no sockets"} {
		if !strings.Contains(unchecked, want) {
			t.Errorf("%q does not mention %s", unchecked, want)
		}
	}
}

func TestASocketNearWaterIsAnErrorUnderEveryGoal(t *testing.T) {
	for _, goal := range layout.Goals {
		room := load("empty", goal)
		room.Put(layout.Piece{Kind: "bathtub", Pose: layout.Pose{X: 100, Y: 285}})
		if !slices.ContainsFunc(rules.Check(&room, nil).Problems, func(p rules.Problem) bool { return p.Rule == "wet_zone" && p.Severity == rules.Error }) {
			t.Errorf("no error under %s", goal)
		}
	}
}

func TestTheRulesKnowTheRealFloor(t *testing.T) {
	for name, tc := range map[string]struct {
		piece layout.Piece
		rule  string
		want  bool
	}{
		"in the notch of an L":        {layout.Piece{Kind: "plant", Pose: layout.Pose{X: 600, Y: 500}}, "out_of_bounds", true},
		"across its inside corner":    {layout.Piece{Kind: "plant", Pose: layout.Pose{X: 420, Y: 380}}, "out_of_bounds", true},
		"on the column":               {layout.Piece{Kind: "plant", Pose: layout.Pose{X: 400}}, "out_of_bounds", true},
		"against the short wall":      {layout.Piece{Kind: "wardrobe", Pose: layout.Pose{X: 660, Y: 342, Rotation: 180}}, "back_to_wall", false},
		"beside the short wall's end": {layout.Piece{Kind: "wardrobe", Pose: layout.Pose{X: 300, Y: 342, Rotation: 180}}, "back_to_wall", true},
		"a desk against a wall":       {layout.Piece{Kind: "desk", Pose: layout.Pose{X: 100}}, "dining_pullout", false},
	} {
		room := load("open_plan", layout.General)
		room.Pieces = nil
		room.Put(tc.piece)
		if got := slices.Contains(broken(&room), tc.rule); got != tc.want {
			t.Errorf("%s: %s is %v", name, tc.rule, got)
		}
	}
}

func TestGlareDoesNotComeThroughAWall(t *testing.T) {
	for x, want := range map[layout.Cm]bool{350: true, 500: false} {
		room := load("open_plan", layout.Office)
		room.Pieces = nil
		room.Put(layout.Piece{Kind: "desk", Pose: layout.Pose{X: x, Y: 325}})
		if got := slices.Contains(broken(&room), "glare"); got != want {
			t.Errorf("a desk at %v has glare: %v", x, got)
		}
	}
}

func TestHeldPointsComeBackWithThePiece(t *testing.T) {
	room := load("visit", layout.General)
	rules.Remove(&room, nil, "rug-1", false)
	if report := rules.Check(&room, nil); report.Score != 90 || report.Held != 5 {
		t.Fatalf("without the stray rug: score %d, %d held", report.Score, report.Held)
	}
	room.Put(layout.Piece{Kind: "rug", Pose: layout.Pose{X: 100, Y: 200}})
	if score := rules.ScoreOf(&room, nil); score != 95 {
		t.Errorf("with a rug in its place: %d", score)
	}
}

func TestEveryRuleExplainsItselfWithRealThresholds(t *testing.T) {
	room := load("empty", layout.Accessibility)
	for _, rule := range rules.All {
		if text := rule.Explain(rules.LimitsFor(&room, nil)); strings.ContainsAny(text, "{}") {
			t.Errorf("%s: %s", rule.Name, text)
		}
	}
}
