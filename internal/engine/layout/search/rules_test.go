package search_test

import (
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/layout/search"
)

func at(kind string, x, y layout.Cm, rotation int) layout.Piece {
	return layout.Piece{Kind: kind, Pose: layout.Pose{X: x, Y: y, Rotation: rotation}}
}

// breaches holds, for each rule, a layout that breaks it and the figure that it measures.
// The room is 600 by 450, with a door in the south wall from 260 to 350, windows
// north from 80 to 240 and east from 100 to 240, and sockets at 0,300, 600,30 and 420,450.
var breaches = map[string]struct {
	goal     layout.Goal
	pieces   []layout.Piece
	measured string
}{
	"doesnt_fit":       {layout.General, []layout.Piece{{Kind: "plant", Aside: true}}, ""},
	"out_of_bounds":    {layout.General, []layout.Piece{at("plant", 570, 0, 0)}, ""},
	"overlap":          {layout.General, []layout.Piece{at("plant", 0, 0, 0), at("plant", 30, 30, 0), at("plant", 60, 60, 0)}, ""},
	"door_blocked":     {layout.General, []layout.Piece{at("plant", 280, 330, 0)}, "80 cm"},
	"plumbing":         {layout.General, []layout.Piece{at("toilet", 300, 26, 0)}, "26 cm"},
	"wet_zone":         {layout.Theater, []layout.Piece{at("basin", 0, 190, 270)}, "55 cm"},
	"per_person":       {layout.General, []layout.Piece{at("armchair", 0, 0, 0)}, "1"},
	"walkway":          {layout.General, []layout.Piece{at("armchair", 0, 0, 0), at("counter", 0, 140, 0), at("counter", 200, 0, 90)}, "20 cm"},
	"turning_circle":   {layout.Accessibility, []layout.Piece{at("bookshelf", 0, 0, 0), at("counter", 140, 0, 90), at("plant", 0, 140, 0)}, "112 cm"},
	"bed_clearance":    {layout.Bedroom, []layout.Piece{at("bed_double", 400, 0, 0)}, "40 cm"},
	"window_blocked":   {layout.General, []layout.Piece{at("bookshelf", 100, 20, 0)}, "20 cm"},
	"outlet":           {layout.General, []layout.Piece{at("tv_unit", 280, 0, 0)}, "180 cm"},
	"lighting":         {layout.General, []layout.Piece{at("armchair", 0, 0, 0)}, ""},
	"pairing":          {layout.General, []layout.Piece{at("sofa", 0, 0, 0), at("coffee_table", 50, 195, 0)}, "60 cm"},
	"back_to_wall":     {layout.General, []layout.Piece{at("wardrobe", 300, 30, 0)}, "30 cm"},
	"entry_view":       {layout.General, []layout.Piece{at("armchair", 262.5, 200, 180)}, "180°"},
	"dining_pullout":   {layout.General, []layout.Piece{at("dining_table", 70, 150, 0)}, "70 cm"},
	"conversation":     {layout.General, []layout.Piece{at("armchair", 0, 100, 270), at("armchair", 400, 100, 90)}, "400 cm"},
	"proportion":       {layout.General, []layout.Piece{at("sofa", 0, 0, 0), {Kind: "coffee_table", Width: 168, Pose: layout.Pose{X: 21, Y: 135}}}, "80%"},
	"wall_hug":         {layout.General, []layout.Piece{at("plant", 0, 0, 0), at("plant", 560, 0, 0), at("plant", 0, 410, 0), at("plant", 550, 400, 0)}, "10 cm"},
	"viewing_distance": {layout.Theater, []layout.Piece{at("tv_unit", 0, 200, 270), at("armchair", 138, 227.5, 90)}, "1 diagonals"},
	"viewing_angle":    {layout.Theater, []layout.Piece{at("tv_unit", 0, 200, 270), at("armchair", 177.5, 27.5, 90)}, "45°"},
	"traffic_crosses":  {layout.Theater, []layout.Piece{at("tv_unit", 0, 200, 270), at("armchair", 350, 227.5, 90)}, ""},
	"rug_anchor":       {layout.Theater, []layout.Piece{at("armchair", 0, 0, 0), at("rug", 115, 0, 0)}, "30 cm"},
	"glare":            {layout.Office, []layout.Piece{at("desk", 365, 100, 270)}, "200 cm"},
	"back_to_door":     {layout.Office, []layout.Piece{at("chair", 282.5, 100, 180)}, "180°"},
	"bed_under_window": {layout.Bedroom, []layout.Piece{at("bed_single", 100, 10, 0)}, "10 cm"},
	"reach_range":      {layout.Accessibility, []layout.Piece{at("plant", 20, 280, 0)}, "20 cm"},
}

func TestEachRuleIsBrokenAndItsFixMendsIt(t *testing.T) {
	for _, rule := range rules.All {
		t.Run(rule.Name, func(t *testing.T) {
			breach, room := breaches[rule.Name], load("pile")
			room.Goal, room.Pieces = breach.goal, nil
			if rule.Name == "per_person" {
				room.Brief = layout.Brief{People: 3, Activities: []string{"talk"}}
			}
			for _, piece := range breach.pieces {
				room.Put(piece)
			}
			problems := rules.Check(&room, nil).Problems
			at := slices.IndexFunc(problems, func(p rules.Problem) bool { return p.Rule == rule.Name })
			if at < 0 {
				t.Fatalf("not broken; the problems are %+v", problems)
			}
			if problems[at].Measured != breach.measured {
				t.Errorf("measured %q, want %q: %s", problems[at].Measured, breach.measured, problems[at].Message)
			}
			fix := mustMend(t, &room, search.NewMender(&room, nil), problems[at])
			if fix.Aside != nil || fix.Delete != "" || fix.People != nil {
				t.Errorf("in a nearly empty room the fix gives up: %s", fix.Summary())
			}
		})
	}
}

func TestAPinnedPieceFarFromPowerGetsASocket(t *testing.T) {
	room := load("pile")
	room.Pieces = []layout.Piece{{ID: "tv", Kind: "tv_unit", Pose: layout.Pose{X: 280}, Pinned: true}}
	if fix := mustMend(t, &room, search.NewMender(&room, nil), rules.Check(&room, nil).Problems[0]); len(fix.Sockets) != 4 {
		t.Errorf("want a fourth socket, got: %s", fix.Summary())
	}
}

func TestFurnitureMustNotPartTwoDoors(t *testing.T) {
	room := layout.NewRoom("Passage", 330, 130)
	room.Doors = []layout.Opening{{Wall: "west", Offset: 20, Width: 90}, {Wall: "east", Offset: 20, Width: 90}}
	room.Put(layout.Piece{Kind: "custom", Width: 100, Depth: 100, Pose: layout.Pose{X: 100}})
	problems := rules.Check(&room, nil).Problems
	if len(problems) != 1 || problems[0].Rule != "walkway" || problems[0].Measured != "30 cm" {
		t.Fatalf("got %+v", problems)
	}
	if fix := mustMend(t, &room, search.NewMender(&room, nil), problems[0]); !slices.Equal(fix.Aside, []string{"custom-1"}) {
		t.Errorf("it blocks the passage wherever it stands, and the fix is: %s", fix.Summary())
	}
	room.Pieces, room.Columns = nil, []layout.Rect{{X: 100, W: 100, D: 100}}
	if problems := rules.Check(&room, nil).Problems; len(problems) > 0 {
		t.Errorf("furniture is blamed for a column: %+v", problems)
	}
}
