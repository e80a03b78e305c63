package search_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/layout/scene"
	"github.com/holdpoint/holdpoint/internal/engine/layout/search"
)

func load(name string) layout.Room {
	found, _ := scene.Named(name)
	return found.Build()
}

// randomRoom makes a small room, square, L-shaped or with a slanting wall, with pieces dropped anywhere.
func randomRoom(random *rand.Rand, pieces int) layout.Room {
	size := func(low, spread int) layout.Cm { return layout.Cm(low + random.IntN(spread)) }
	w, d := size(220, 140), size(220, 120)
	room := layout.NewRoom("Test", w, d)
	switch random.IntN(4) {
	case 0:
		room.Outline = plane.Polygon{{}, {X: w}, {X: w, Y: d - 90}, {X: w - 100, Y: d - 90}, {X: w - 100, Y: d}, {Y: d}}
	case 1:
		room.Outline = plane.Polygon{{}, {X: w}, {X: w, Y: d - 60}, {X: w - 50, Y: d}, {Y: d}}
	}
	room.Goal = layout.Goals[random.IntN(len(layout.Goals))]
	room.Doors = []layout.Opening{{Wall: "west", Offset: size(0, 120), Width: 90}}
	if random.IntN(3) == 0 {
		room.Doors = append(room.Doors, layout.Opening{Wall: "east", Width: 80, Swing: "out"})
	}
	room.Windows = []layout.Opening{{Wall: "north", Offset: size(0, 100), Width: 110}}
	room.Sockets = []layout.Point{{X: w, Y: size(0, 100)}}
	for range pieces {
		piece := randomPiece(random, &room)
		piece.Pose = layout.Pose{X: size(0, int(w)-60), Y: size(0, int(d)-60), Rotation: layout.Rotations[random.IntN(4)]}
		room.Put(piece)
	}
	return room
}

func randomPiece(random *rand.Rand, room *layout.Room) layout.Piece {
	kind := layout.Catalogue[random.IntN(len(layout.Catalogue))].Name
	return layout.Piece{ID: room.NextID(kind), Kind: kind}
}

func objections(room *layout.Room, pieces ...layout.Piece) []rules.Problem {
	after := room.Clone()
	var moved []string
	for _, piece := range pieces {
		moved = append(moved, after.Put(piece))
	}
	return rules.Objections(room, &after, nil, moved...)
}

// bruteForce tries a piece at every point of the grid, with no help from the search.
func bruteForce(room *layout.Room, piece layout.Piece) (layout.Pose, bool) {
	judge := rules.NewJudge(room, nil)
	before := slices.Clone(judge.Findings(room.Items()))
	items := append(room.Items(), piece.Item())
	it, bounds := &items[len(items)-1], room.Bounds()
	for _, rotation := range layout.Rotations {
		w, d := it.Footprint(rotation)
		for y := bounds.Y; y+d <= bounds.Bottom(); y += layout.Grid {
			for x := bounds.X; x+w <= bounds.Right(); x += layout.Grid {
				it.MoveTo(layout.Pose{X: x, Y: y, Rotation: rotation})
				if !slices.ContainsFunc(judge.Findings(items), func(f rules.Finding) bool { return rules.Refuses(&f, before, piece.ID) }) {
					return it.Pose(), true
				}
			}
		}
	}
	return layout.Pose{}, false
}

func TestEverySuggestionIsAcceptedAndNoSpotAgreesWithBruteForce(t *testing.T) {
	some, none := 0, 0
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 5))
		room := randomRoom(random, 2+random.IntN(6))
		piece := randomPiece(random, &room)
		found := search.Find(&room, nil, search.Want{Piece: piece, Count: 4})
		if len(found.Spots) == 0 || !found.Complete {
			t.Fatalf("seed %d: %d spots, complete %v", seed, len(found.Spots), found.Complete)
		}
		for _, spot := range found.Spots {
			piece.Pose = spot.Pose
			if refused := objections(&room, piece); (len(refused) == 0) != found.Legal {
				t.Errorf("seed %d: %s at %v was offered as legal=%v, and gets %v", seed, piece.ID, spot.Pose, found.Legal, refused)
			}
			if !found.Legal && len(spot.Costs) == 0 {
				t.Errorf("seed %d: the closest spot does not say what it costs", seed)
			}
		}
		if found.Legal {
			some++
			continue
		}
		none++
		if pose, exists := bruteForce(&room, piece); exists {
			t.Errorf("seed %d: no spot for %s, but it is accepted at %v", seed, piece.ID, pose)
		}
	}
	if some < 20 || none < 20 {
		t.Errorf("%d rooms had a spot and %d had none: too few of one to show anything", some, none)
	}
}

func TestEveryProblemOfARandomRoomHasAFixThatMendsIt(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 9))
		room := randomRoom(random, 4)
		mender := search.NewMender(&room, nil)
		for _, problem := range rules.Check(&room, nil).Problems {
			mustMend(t, &room, mender, problem)
		}
	}
}

func mustMend(t *testing.T, room *layout.Room, mender *search.Mender, problem rules.Problem) search.Fix {
	t.Helper()
	fix := mender.Fix(problem.Finding)
	after := room.Clone()
	fix.Apply(&after, nil)
	if search.Remaining(rules.NewJudge(&after, nil).Findings(after.Items()), &problem.Finding) > 0 {
		t.Errorf("%q is left after: %s", problem.Message, fix.Summary())
	}
	if refused := objections(room, slices.Concat(fix.Moves, fix.Adds)...); len(refused) > 0 {
		t.Errorf("%s is refused: %s", fix.Summary(), refused[0].Message)
	}
	if score := rules.ScoreOf(&after, nil); score != fix.Score {
		t.Errorf("%s promised %d and scores %d", fix.Summary(), fix.Score, score)
	}
	return fix
}

func TestRemovingFurnitureNeverRaisesTheScore(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 2))
		room := randomRoom(random, 5)
		for len(room.Pieces) > 0 {
			before := rules.ScoreOf(&room, nil)
			piece := room.Pieces[random.IntN(len(room.Pieces))]
			rules.Remove(&room, nil, piece.ID, !piece.Aside && random.IntN(2) == 0)
			if after := rules.ScoreOf(&room, nil); after > before {
				t.Fatalf("seed %d: removing %s took the score from %d to %d", seed, piece.ID, before, after)
			}
		}
	}
}

func TestASnugGapOffTheGridIsFound(t *testing.T) {
	room := layout.NewRoom("Alcove", 231, 60)
	room.Put(layout.Piece{Kind: "custom", Width: 83})
	room.Put(layout.Piece{Kind: "custom", Width: 83, Pose: layout.Pose{X: 148}})
	found := search.Find(&room, nil, search.Want{Piece: layout.Piece{ID: "box", Kind: "custom", Width: 65}})
	if !found.Legal || found.Spots[0].X != 83 {
		t.Errorf("got %+v, want the gap at 83", found)
	}
}

func TestFindHonoursWhatWasAsked(t *testing.T) {
	room := load("pile")
	room.Pieces = nil
	window, door := layout.Rect{X: 600, Y: 100, D: 140}, plane.Pt(305, 450)
	piece := layout.Piece{ID: "a", Kind: "armchair"}
	piece.Pose = search.Find(&room, nil, search.Want{Piece: piece, Near: &window, Wall: true}).Spots[0].Pose
	if it := piece.Item(); it.Box.GapTo(window) > 0 || it.Rotation != 90 {
		t.Errorf("near the east window with its back to the wall: got %v", piece.Pose)
	}
	piece.Pose = search.Find(&room, nil, search.Want{Piece: piece, Toward: &door}).Spots[0].Pose
	if it := piece.Item(); plane.Cosine(it.Centre, it.Facing, door) < 0.95 {
		t.Errorf("facing the door: got %v", piece.Pose)
	}
}

func TestTheArrangerTakesThePileTo100(t *testing.T) {
	room := load("pile")
	room.Pieces = search.Arrange(&room, nil, search.ArrangeEffort)
	if report := rules.Check(&room, nil); report.Score != 100 {
		t.Errorf("score %d: %+v", report.Score, report.Problems)
	}
}

func TestTheArrangerKeepsPinnedPieces(t *testing.T) {
	room := load("pile")
	room.Pieces[0].Pinned = true
	arranged := search.Arrange(&room, nil, search.ArrangeEffort/20)
	if arranged[0] != room.Pieces[0] || arranged[1] == room.Pieces[1] {
		t.Errorf("the pinned sofa is %+v and the armchair on it %+v", arranged[0], arranged[1])
	}
}

func TestAFormationSlidesAndTurnsAsOne(t *testing.T) {
	room := layout.NewRoom("Corridor", 150, 500)
	room.Doors = []layout.Opening{{Wall: "north", Offset: 30, Width: 90}}
	var ids []string
	for i := range 4 {
		ids = append(ids, room.Put(layout.Piece{Kind: "chair", Pose: layout.Pose{Y: layout.Cm(100 + 60*i)}}))
	}
	top := plane.Pt(75, 0)
	formed := search.Form(&room, nil, search.Formation{Pieces: ids, Shape: "row", Gap: 10, Centre: &top})
	if !formed.Legal || !formed.Turned || len(objections(&room, formed.Pieces...)) > 0 {
		t.Fatalf("a row of 210 should turn to fit a width of 150: %+v", formed)
	}
	for i, piece := range formed.Pieces[1:] {
		if previous := formed.Pieces[i]; piece.X != previous.X || piece.Y-previous.Y != 55 {
			t.Errorf("%v does not follow %v at 45 + 10", piece.Pose, previous.Pose)
		}
	}
	east, _ := room.Shell().Wall("east")
	for _, piece := range search.Form(&room, nil, search.Formation{Pieces: ids, Shape: "row", Wall: &east}).Pieces {
		if piece.X != 100 || piece.Rotation != 90 {
			t.Errorf("%v is not against the east wall, facing west", piece.Pose)
		}
	}
}

func crowdedRoom(goal layout.Goal) layout.Room {
	room := load("open_plan")
	room.Goal = goal
	for _, kind := range []string{"chair", "bookshelf", "plant", "lamp", "plant"} {
		piece := layout.Piece{ID: room.NextID(kind), Kind: kind}
		piece.Pose = search.Find(&room, nil, search.Want{Piece: piece}).Spots[0].Pose
		room.Put(piece)
	}
	return room
}

func BenchmarkFindSpaceAmong20Pieces(b *testing.B) {
	for _, goal := range []layout.Goal{layout.General, layout.Accessibility} {
		b.Run(string(goal), func(b *testing.B) {
			room := crowdedRoom(goal)
			for b.Loop() {
				search.Find(&room, nil, search.Want{Piece: layout.Piece{ID: "new", Kind: "armchair"}})
			}
		})
	}
}

func BenchmarkArrange(b *testing.B) {
	for name, room := range map[string]layout.Room{"pile": load("pile"), "20 pieces": crowdedRoom(layout.General)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				search.Arrange(&room, nil, search.ArrangeEffort)
			}
		})
	}
}
