package insight_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
	"github.com/holdpoint/holdpoint/internal/engine/layout/scene"
)

func load(name string) *layout.Room {
	found, _ := scene.Named(name)
	return new(found.Build())
}

func TestNamesFindTheirThings(t *testing.T) {
	things := insight.Things(load("visit"))
	for name, want := range map[string]string{
		"SOFA-1": "sofa-1", "the couch": "sofa-1", "TV": "tv_unit-1", "door": "door-1", "east window": "window-2",
		"north": "north wall", "armchair": "armchair-1 armchair-2", "piano": "",
	} {
		var ids []string
		for _, thing := range insight.Meant(things, name) {
			ids = append(ids, thing.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%q means %q, want %q", name, got, want)
		}
	}
}

func TestClaimsAreHeldAgainstTheMeasurement(t *testing.T) {
	things := insight.Things(load("visit"))
	m := insight.Measure(insight.Meant(things, "sofa")[0], insight.Meant(things, "tv")[0])
	if m.Gap != 200 || m.Distance.Round(1) != 265 {
		t.Fatalf("sofa to TV: %+v", m)
	}
	for claim, want := range map[insight.Claim]bool{
		{"distance", 240}: true, {"distance", 230}: false, {"gap", 230}: true, {"gap", 231}: false, {"angle", 0}: true, {"angle", 10}: false,
	} {
		if _, holds := claim.Check(m); holds != want {
			t.Errorf("%v holds: %v", claim, holds)
		}
	}
}

func TestSenseAndTheTextMap(t *testing.T) {
	room := load("pile")
	feel := insight.Sense(room)
	if feel.FocalPoint != "tv_unit-1" || len(feel.Groups) != 1 || len(feel.DeadCorners) != 3 || !strings.Contains(feel.Daylight, "window-2") {
		t.Errorf("%+v", feel)
	}
	rows, _ := insight.TextMap(load("visit"))
	if len(rows) != 20 || rows[0] != "#######WWWWWWW#########" || rows[1] != "#........aaaaaaa......#" || rows[3][0] != 'D' {
		t.Errorf("\n%s", strings.Join(rows, "\n"))
	}
}

func TestTheAccessCheckNamesWhatIsOutOfReach(t *testing.T) {
	room := load("visit")
	room.Goal, room.Standard = layout.Accessibility, layout.HomeStandard
	room.Doors[0].Width = 76
	access := insight.CheckAccess(room, nil)
	var cutOff []string
	for _, piece := range access.Pieces {
		if piece.RouteLength == nil {
			cutOff = append(cutOff, piece.Piece)
		}
	}
	if access.Passes || !slices.Equal(cutOff, []string{"sofa-1", "bookshelf-1"}) || len(access.BlockedSockets) != 2 || len(access.NarrowDoors) != 1 {
		t.Errorf("%+v", access)
	}
}

func TestASingleBedNeedsOneSideAndADoubleBoth(t *testing.T) {
	for kind, want := range map[string]bool{"bed_single": true, "bed_double": false} {
		room := load("empty")
		room.Put(layout.Piece{Kind: kind, Pose: layout.Pose{Y: 160, Rotation: 180}})
		if got := insight.CheckBedsides(room, nil)[0]; got.Passes != want {
			t.Errorf("%+v", got)
		}
	}
}

func TestTheWorkTriangle(t *testing.T) {
	// Centres at 30,30, 270,30 and 32.5,160: legs of 240, 271 and 130.
	if got := insight.CheckTriangle(load("open_plan"), nil); got.Total != 641 || !got.Passes {
		t.Errorf("%+v", got)
	}
	if got := insight.CheckTriangle(load("visit"), nil); got.Passes || !strings.HasPrefix(got.Verdict, "Not checked") {
		t.Errorf("%+v", got)
	}
}

func TestEyeHeightDecidesWhatIsHidden(t *testing.T) {
	room := load("visit")
	room.Put(layout.Piece{Kind: "custom", Height: 120, Width: 100, Depth: 10, Pose: layout.Pose{X: 170, Y: 215}})
	for eye, want := range map[layout.Cm]string{115: "custom-1", 160: ""} {
		if got := insight.LookFrom(room, "sofa-1", eye)[0]; got.Thing != "tv_unit-1" || got.HiddenBy != want {
			t.Errorf("from %v: %+v", eye, got)
		}
	}
}
