package demo

func init() { addPart(roomsStage, loadRooms) }

// loadRooms starts an empty room to try the planner in, a furnished one to look
// at, and one that is opened from the model.
func loadRooms(site *Site) {
	manager := site.Person("manager")
	manager.Do("create_room_plan", Args{"scene": "empty", "name": "Hotel suite living room"})
	manager.Do("create_room_plan", Args{"scene": "open_plan", "name": "Hotel penthouse"})

	meeting := manager.Do("create_room_plan", Args{"space": "4.02"}).Text("room")
	manager.Do("brief", Args{"room": meeting, "expected_version": 1, "people": 6, "activities": []string{"dine"}})
	companions := []Args{{"kind": "pendant"}, {"kind": "tv_unit", "near": "east wall", "wall": true}, {"kind": "plant"}}
	for range 6 {
		companions = append(companions, Args{"kind": "chair"})
	}
	manager.Do("add_item", Args{
		"room": meeting, "expected_version": 2,
		"kind": "dining_table", "label": "Meeting table", "width": 220, "depth": 100, "near": "centre", "rotation": 0, "also": companions,
	})
}
