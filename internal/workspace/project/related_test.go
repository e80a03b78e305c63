package project_test

import (
	"testing"

	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestRelatedItemsAreFoundFromEitherEndAndWithinScope(t *testing.T) {
	type args = servertest.Args
	server := servertest.Demo(t)
	manager, sub := server.Agent("manager"), server.Agent("concrete-sub")
	guidOf := func(name string) string {
		return manager.Does("get_element", args{"element": name}).Text("guid")
	}

	// This unit hangs over the ceiling of the meeting room, which has a plan.
	unit := args{"element": guidOf("VAV-4-03")}
	manager.Does("list_related", args{"element": unit["element"], "kinds": []string{"room"}}).
		Want("total", "1").Want("entries.0.id", "ROOM-003")
	manager.Does("list_related", args{"element": guidOf("4.02"), "kinds": []string{"asset"}}).
		Want("total", "1").Want("entries.0.title", "VAV-4-03 Single-duct VAV unit 300")
	manager.Does("list_related", args{"activity": "A4110", "kinds": []string{"decision"}}).Want("entries.0.id", "DEC-001")
	manager.Does("list_related", args{"package": "WP-001"}).Want("entries.0.id", "SHIFT-4")

	// One package is tied to the ducts over the meeting room, and the other has it as its location.
	painting := manager.Does("add_package", args{"title": "Painting", "trade": "Paint", "location": "Tower/L4/Meeting room"}).Text("id")
	manager.Does("list_related", args{"element": guidOf("4.02"), "kinds": []string{"package"}}).
		Want("total", "2").Want("entries.0.id", "WP-011").Want("entries.1.id", painting)
	manager.Does("list_related", args{"package": "WP-011", "kinds": []string{"room"}}).Want("entries.0.id", "ROOM-003")
	manager.Does("list_related", args{"package": painting}).Want("total", "1").Want("entries.0.id", "ROOM-003")

	for _, query := range []args{unit, {"activity": "A4110"}, {"package": "WP-001"}, {"system": "Supply air SA-4"}} {
		sub.Does("list_related", query).Want("total", "0")
	}
}
