package clearance_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/clearance"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// walk slides a square in steps of 5 cm, which is exact when every size is a multiple of 5.
func walk(room *layout.Room, size layout.Cm) []layout.Rect {
	shell, items := room.Shell(), room.Items()
	seen := map[layout.Rect]bool{}
	var reached []layout.Rect
	visit := func(square layout.Rect) {
		if !seen[square] && shell.Holds(square) && !slices.ContainsFunc(items, func(it layout.Item) bool { return it.Box.Overlaps(square) }) {
			reached = append(reached, square)
		}
		seen[square] = true
	}
	inside := shell.Doors[0].Middle().Step(shell.Doors[0].Inward, layout.Grid)
	for x := inside.X - size; x <= inside.X; x += 5 {
		for y := inside.Y - size; y <= inside.Y; y += 5 {
			visit(layout.Rect{X: x, Y: y, W: size, D: size})
		}
	}
	for done := 0; done < len(reached); {
		from := reached[done]
		done++
		for _, rotation := range layout.Rotations {
			next, step := from, layout.Facing(rotation).Times(5)
			next.X, next.Y = next.X+step.X, next.Y+step.Y
			visit(next)
		}
	}
	return reached
}

func TestTheSurveyAgreesWithAWalkInSmallSteps(t *testing.T) {
	outcomes := map[bool]int{}
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 3))
		fives := func(low, count int) layout.Cm { return layout.Cm(low + 5*random.IntN(count)) }
		room := layout.NewRoom("L", 400, 300)
		room.Outline = plane.Polygon{{}, {X: 400}, {X: 400, Y: 200}, {X: 250, Y: 200}, {X: 250, Y: 300}, {Y: 300}}
		room.Doors = []layout.Opening{{Wall: "west", Offset: fives(0, 40), Width: 90}}
		for range 7 {
			room.Put(layout.Piece{Kind: "custom", Width: fives(10, 20), Depth: fives(10, 20), Pose: layout.Pose{X: fives(0, 70), Y: fives(0, 50)}})
		}
		size := fives(50, 9)
		var m clearance.Map
		m.Survey(clearance.NewFloor(room.Shell()), room.Items(), size)
		m.Flood()
		reached, routes := walk(&room, size), m.Routes()
		for _, it := range room.Items() {
			want := slices.ContainsFunc(reached, func(square layout.Rect) bool {
				x, y := square.Gaps(it.Box)
				return max(x, y) < layout.Grid
			})
			_, routed := routes.To(it.Box, it.Centre)
			if got := m.Reaches(it.Box); got != want || routed != want {
				t.Fatalf("seed %d: %s is reached %v and routed %v, want %v", seed, it.ID, got, routed, want)
			}
			outcomes[want]++
		}
	}
	if min(outcomes[true], outcomes[false]) < 100 {
		t.Errorf("too one-sided to show anything: %v", outcomes)
	}
}

func TestASlantingWallNarrowsTheWay(t *testing.T) {
	// The slant passes 100 cm from the corner of the column along both axes.
	room := layout.NewRoom("Wedge", 400, 400)
	room.Outline = plane.Polygon{{}, {X: 400}, {X: 400, Y: 200}, {X: 200, Y: 400}, {Y: 400}}
	room.Columns = []layout.Rect{{W: 200, D: 200}}
	room.Doors = []layout.Opening{{Wall: "north", Offset: 250, Width: 90}}
	for size, want := range map[layout.Cm]bool{94: true, 101: false} {
		var m clearance.Map
		m.Survey(clearance.NewFloor(room.Shell()), nil, size)
		m.Flood()
		if got := m.Reaches(layout.Rect{Y: 380, W: 20, D: 20}); got != want {
			t.Errorf("a square of %v gets round: %v", size, got)
		}
	}
}
