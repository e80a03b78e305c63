// Package scene holds the sample rooms. Each shows one kind of trouble.
package scene

import (
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// A Scene is a sample room and the trouble that it shows.
type Scene struct {
	Name, Title, About string
	Build              func() layout.Room
}

// All lists the scenes.
var All = []Scene{
	{"visit", "A visitor in a wheelchair", "A living room that suits its owner, until a wheelchair has to cross it.", visit},
	{"pile", "Moving day", "Everything stands where the movers dropped it.", pile},
	{"studio", "A tight studio", "One person sleeps and works in 14 m², with a wardrobe still to place.", studio},
	{"office", "An office with glare", "Two people work with the afternoon sun on their screens.", office},
	{"open_plan", "An open plan", "An L-shaped kitchen and living room with a column in it.", openPlan},
	{"cabin", "A site cabin", "A site office with lockers and a panel that must stay clear.", cabin},
	{"empty", "An empty room", "Four walls, a door and two windows.", empty},
}

// Named returns the scene with a name.
func Named(name string) (Scene, bool) {
	for _, scene := range All {
		if scene.Name == name {
			return scene, true
		}
	}
	return Scene{}, false
}

func at(kind string, x, y layout.Cm, rotation int) layout.Piece {
	return layout.Piece{Kind: kind, Pose: layout.Pose{X: x, Y: y, Rotation: rotation}}
}

func on(wall string, offset, width layout.Cm) layout.Opening {
	return layout.Opening{Wall: wall, Offset: offset, Width: width}
}

func furnished(room layout.Room, pieces ...layout.Piece) layout.Room {
	for _, piece := range pieces {
		room.Put(piece)
	}
	return room
}

func empty() layout.Room {
	room := layout.NewRoom("Living room", 420, 360)
	room.Doors = []layout.Opening{on("west", 30, 90)}
	room.Windows = []layout.Opening{on("north", 120, 150), on("east", 60, 120)}
	room.Sockets = []layout.Point{{X: 420, Y: 60}, {X: 200, Y: 360}, {X: 0, Y: 300}}
	room.Sun.Hour = 9
	return room
}

func visit() layout.Room {
	return furnished(empty(),
		at("tv_unit", 160, 0, 0), at("sofa", 110, 240, 180), at("armchair", 330, 40, 90), at("armchair", 10, 200, 270),
		at("coffee_table", 160, 150, 0), at("bookshelf", 392, 200, 90), at("plant", 370, 310, 0), at("rug", 110, 140, 0),
		at("ceiling_light", 185, 155, 0))
}

func pile() layout.Room {
	room := layout.NewRoom("Lounge", 600, 450)
	room.Doors = []layout.Opening{on("south", 260, 90)}
	room.Windows = []layout.Opening{on("north", 80, 160), on("east", 100, 140)}
	room.Sockets = []layout.Point{{X: 0, Y: 300}, {X: 600, Y: 30}, {X: 420, Y: 450}}
	room.Sun.Hour = 9
	return furnished(room,
		at("sofa", 20, 20, 0), at("armchair", 60, 60, 0), at("armchair", 140, 80, 0), at("tv_unit", 40, 120, 0),
		at("coffee_table", 180, 130, 0), at("bookshelf", 200, 40, 0), at("plant", 260, 20, 0), at("rug", 30, 30, 0),
		at("ceiling_light", 275, 200, 0))
}

func studio() layout.Room {
	room := layout.NewRoom("Studio", 400, 350)
	room.Goal = layout.Bedroom
	room.Brief = layout.Brief{People: 1, Activities: []string{"sleep", "work"}}
	room.Doors = []layout.Opening{on("south", 20, 80)}
	room.Windows = []layout.Opening{on("north", 140, 120)}
	room.Sockets = []layout.Point{{X: 0, Y: 100}, {X: 400, Y: 220}}
	wardrobe := at("wardrobe", 0, 0, 0)
	wardrobe.Aside = true
	return furnished(room,
		at("bed_single", 150, 0, 0), at("desk", 330, 130, 90), at("chair", 20, 60, 0), at("bookshelf", 200, 322, 180),
		at("ceiling_light", 175, 150, 0), wardrobe)
}

func office() layout.Room {
	room := layout.NewRoom("Office", 520, 420)
	room.Goal, room.Brief = layout.Office, layout.Brief{People: 2, Activities: []string{"work"}}
	room.Doors = []layout.Opening{on("north", 60, 90)}
	room.Windows = []layout.Opening{on("west", 130, 200)}
	room.Sockets = []layout.Point{{X: 520, Y: 90}, {X: 520, Y: 330}, {X: 200, Y: 420}}
	room.Sun.Hour = 16
	return furnished(room,
		at("desk", 450, 50, 90), at("desk", 450, 230, 90), at("chair", 394, 97.5, 270), at("chair", 394, 277.5, 270),
		at("pendant", 465, 100, 90), at("pendant", 465, 280, 90), at("bookshelf", 220, 0, 0), at("plant", 10, 370, 0),
		at("ceiling_light", 235, 185, 0))
}

func openPlan() layout.Room {
	room := layout.NewRoom("Kitchen and living", 800, 640)
	room.Outline = plane.Polygon{{}, {X: 800}, {X: 800, Y: 400}, {X: 440, Y: 400}, {X: 440, Y: 640}, {Y: 640}}
	room.Brief = layout.Brief{People: 4, Activities: []string{"dine", "talk"}}
	room.Columns = []layout.Rect{{X: 410, Y: 0, W: 30, D: 40}}
	room.Doors = []layout.Opening{on("west", 250, 90)}
	room.Windows = []layout.Opening{on("north", 520, 200), on("east", 110, 180), on("south-2", 120, 200)}
	room.Sockets = []layout.Point{{X: 290, Y: 0}, {X: 0, Y: 200}, {X: 0, Y: 560}, {X: 620, Y: 400}}
	return furnished(room,
		at("sink", 0, 0, 0), at("counter", 60, 0, 0), at("hob", 240, 0, 0), at("fridge", 0, 130, 270),
		at("dining_table", 520, 150, 0), at("chair", 527.5, 94, 0), at("chair", 647.5, 94, 0), at("chair", 527.5, 246, 180),
		at("pendant", 590, 175, 0), at("tv_unit", 0, 450, 270), at("sofa", 350, 415, 90), at("coffee_table", 245, 465, 90),
		at("rug", 280, 405, 90), at("ceiling_light", 195, 475, 0), at("track_light", 110, 130, 0))
}

func cabin() layout.Room {
	room := layout.NewRoom("Site office", 730, 300)
	room.Goal, room.Brief = layout.Office, layout.Brief{People: 2, Activities: []string{"work"}}
	room.Doors = []layout.Opening{{Wall: "south", Offset: 320, Width: 90, Swing: "out"}}
	room.Windows = []layout.Opening{on("north", 90, 120), on("north", 480, 120)}
	room.Sockets = []layout.Point{{X: 0, Y: 150}, {X: 300, Y: 0}, {X: 730, Y: 60}}
	return furnished(room,
		at("desk", 0, 20, 270), at("chair", 76, 67.5, 90), at("pendant", 15, 70, 270), at("plan_chest", 270, 0, 0),
		at("electrical_panel", 705, 190, 90), at("locker", 590, 255, 180), at("locker", 490, 255, 180),
		at("bench", 60, 265, 180), at("track_light", 295, 145, 0))
}
