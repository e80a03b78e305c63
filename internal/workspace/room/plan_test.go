package room_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestTheToolsFollowTheRoom(t *testing.T) {
	p := start(t, "empty")
	if tools := p.reads("get_room", nil).Tools; len(tools) != 13 {
		t.Errorf("an empty room offers %v", tools)
	}
	p.refused(refusal.WrongPhase, "baseline", nil)
	p.does("define_flat", args{"bedrooms": 2, "who": []string{"Mother", "Father", "Son"}, "furnish": true}).
		Want(`rooms.#(id=="bedroom-1").sleepers`, `["Mother","Father"]`)
	for room, want := range map[string]string{"Bathroom": "access_check", "son": "bedside_check", "the kitchen": "work_triangle"} {
		p.does("enter_room", args{"to": room})
		for _, tool := range []string{"access_check", "bedside_check", "work_triangle"} {
			if p.offers(tool) != (tool == want) {
				t.Errorf("in %s, %s is offered: %v", room, tool, p.offers(tool))
			}
		}
		p.reads(want, nil)
	}
	p.refused(refusal.InvalidInput, "enter_room", args{"to": "bedroom"})
}

func TestAHomeCountsOnlyFurnishedRoomsAndMakesWayForAWiderOne(t *testing.T) {
	p := start(t, "empty")
	p.does("define_flat", args{"bedrooms": 2, "people": 2})
	p.does("enter_room", args{"to": "bedroom 1"})
	p.does("add_item", args{"kind": "bed_single"})
	p.reads("rooms", nil).Want("total", "95")
	p.person.Does("set_room", p.now(args{"width": 500}))
	p.page().Want(`rooms.#(id=="bedroom-2").origin.x`, "512").Want(`rooms.0.doors.#(to=="bedroom-2").offset`, "532")

	// The hall's doors, sent back as they were read, are not doubled.
	p.does("enter_room", args{"to": "hall"})
	p.person.Does("set_room", p.now(args{"depth": 150, "doors": p.reads("get_room", args{"detail": "full"}).Get("fabric.doors").Value()}))
	p.page().Want("rooms.0.doors.#", "5").Want(`rooms.#(id=="kitchen").origin.y`, "162")
}

func TestTheToolsThatThrowWorkAwayAskFirst(t *testing.T) {
	p := start(t, "visit")
	p.reads("saves", args{"do": "save", "name": "As found"})
	p.does("move_items", args{"moves": args{"item": "rug", "dy": 60}})
	for tool, arguments := range map[string]args{
		"remove_item": {"item": "Plant-1"}, "set_room": {"width": "12 ft"}, "define_flat": {"bedrooms": 1},
		"saves": {"do": "open", "name": "as found"}, "preset": {"scene": "Heap"},
	} {
		p.asks(tool, arguments, false)
	}
	mustMention(t, p.server.Agent("manager").Does("get_room", p.reading(nil)).Raw, "It suits me.")

	// None asks when nothing would be lost.
	p.does("set_room", args{"name": "Parlour", "columns": args{"x": 0, "y": 340, "w": 20, "d": 20}})
	p.reads("saves", args{"do": "save", "name": "Second"})
	p.does("preset", args{"scene": "empty"})
	p.does("set_room", args{"width": 500})
	p.does("saves", args{"do": "open", "name": "As found"}).Want("score", "90")
}

func TestASmallerRoomSetsAsideWhatNoLongerFits(t *testing.T) {
	p := start(t, "visit")
	outline := []args{{"x": 0, "y": 0}, {"x": 0, "y": 360}, {"x": 340, "y": 360}, {"x": 340, "y": 190}, {"x": 420, "y": 190}, {"x": 420, "y": 0}}
	mustMention(t, p.asks("set_room", args{"outline": outline}, true), "bookshelf-1", "plant-1")
	p.reads("get_room", args{"detail": "full"}).Want("items.#(aside==true)#.id", `["bookshelf-1","plant-1"]`).Want("fabric.walls.#", "6")
	mustMention(t, p.refused(refusal.InvalidInput, "set_room", args{"doors": args{"wall": "West wall", "offset": 300, "width": 90}}).Message, "360 cm long")
	outline[1], outline[2] = outline[2], outline[1]
	mustMention(t, p.refused(refusal.InvalidInput, "set_room", args{"outline": outline}).Message, "crosses itself")
}

func TestUndoAndRedoCoverEverything(t *testing.T) {
	p := start(t, "visit")
	states := []string{p.page().Text("rooms")}
	for _, step := range []struct {
		tool      string
		arguments args
	}{
		{"add_item", args{"kind": "lamp"}}, {"pin_item", args{"item": "lamp-1", "pinned": true}}, {"remove_item", args{"item": "rug-1"}},
		{"brief", args{"people": 2, "activities": "Watch"}}, {"set_profile", args{"profile": "ADA"}}, {"sun", args{"season": "winter"}},
		{"baseline", nil}, {"set_room", args{"depth": 500}}, {"preset", args{"scene": "cabin"}}, {"define_flat", args{"bedrooms": 1}},
	} {
		p.person.Does(step.tool, p.now(step.arguments))
		states = append(states, p.page().Text("rooms"))
	}
	for i := len(states) - 2; i >= 0; i-- {
		p.person.Does("undo", p.now(nil))
		p.page().Want("rooms", states[i])
	}
	p.refused(refusal.PreconditionFailed, "undo", nil)
	for _, state := range states[1:] {
		p.person.Does("undo", p.now(args{"redo": true}))
		p.page().Want("rooms", state)
	}
}

func TestAnAgentCannotSlipPastAPinByBringingBackAnEarlierState(t *testing.T) {
	p := start(t, "visit")
	p.reads("layouts", args{"do": "save", "name": "Unpinned"})
	p.person.Does("pin_item", p.now(args{"item": "sofa-1", "pinned": true}))
	p.does("sun", args{"hour": 16, "north": 90})
	p.does("undo", args{"wait_seconds": 0}) // the sun, which leaves the pin alone
	mustMention(t, p.asks("undo", args{}, false), "pinned place of sofa-1")
	mustMention(t, p.asks("layouts", args{"do": "open", "name": "Unpinned"}, true), "pinned place of sofa-1")
}

func TestLayoutsKeepWhatTheyReplace(t *testing.T) {
	p := start(t, "visit")
	p.reads("layouts", args{"do": "save", "name": "Theirs"})
	p.does("baseline", nil)
	p.agent.IsRefused(refusal.InvalidInput, "layouts", p.reading(args{"do": "load", "name": "Theirs"}))
	p.does("layouts", args{"do": "load", "name": "Theirs"}).Want("score", "90").Want("kept.#.score", "[90,100]")

	mustMention(t, p.asks("preset", args{"scene": "office"}, true), "The layout Theirs")
	p.reads("layouts", nil).Want("kept.#", "0")
	p.does("undo", nil)
	p.reads("layouts", nil).Want("kept.#", "2")
}

func TestStandardsAndAProjectsThresholdsAreCited(t *testing.T) {
	p := start(t, "visit")
	p.does("set_profile", args{"profile": "accessibility"}).Want("score", "41")
	p.does("set_profile", args{"standard": "ada"})
	mustMention(t, p.reads("access_check", nil).Want("passes", "false").Text("turning"), "152.5 cm", "§304.3.1")
	p.refused(refusal.InvalidInput, "set_profile", args{"profile": "Part M"})
	own := args{"name": "turning", "value": 180, "source": "Operator's brief"}
	p.agent.IsRefused(refusal.PersonOnly, "set_room_threshold", own)
	p.person.Does("set_room_threshold", own)
	mustMention(t, p.reads("get_room", args{"detail": "rules"}).Raw, "square of 180 cm", "Project: Operator's brief")
}

func TestTheSunBringsGlareAndTakesItAway(t *testing.T) {
	p := start(t, "office")
	mustMention(t, p.reads("sun", nil).Text("daylight"), "window-1")
	p.does("sun", args{"hour": 9}).Want("score_before", "70").Want("score", "80")
	p.does("sun", args{"north": 180}).Want("score", "70")
	p.does("sun", args{"latitude": -34, "season": "summer"}).Want("sun.day", "355")
}

func TestClaimsAreCheckedAndQuestionsAnswered(t *testing.T) {
	p := start(t, "visit")
	p.reads("measure", args{"from": "sofa", "to": "tv"}).Want("gap_cm", "200")
	p.agent.IsRefused(refusal.InvalidInput, "measure", p.reading(args{"from": "sofa", "to": "sofa-1"}))
	p.reads("say", args{"text": "The sofa is 2.6 m from the TV.", "about": []string{"sofa", "tv"}}).Want("claims.0.holds", "true")
	p.reads("say", args{"text": "Close.", "about": []string{"sofa", "tv"}, "gap": "3 ft"}).Want("claims.0.holds", "false").Want("claims.0.actual", "200")
	question := p.reads("say", args{"text": "Do you read here?", "as": "question"}).Text("remark")
	p.person.Does("close_room_remark", args{"room_remark": question, "answer": "Every evening."})
	mustMention(t, p.agent.Does("read_message_from_human", nil).Raw, "Every evening.")
	p.reads("show", args{"from": "sofa", "route": "armchair-1"}).Want("sights.0.thing", "tv_unit-1")
	if page := p.page().Want("remarks.3.view.eye", "115"); page.Version != 1 {
		t.Errorf("talking moved the version to %d", page.Version)
	}
}

func TestAShareLinkOpensWithoutAnAccount(t *testing.T) {
	p := start(t, "visit")
	_, fragment, _ := strings.Cut(p.reads("share", nil).Text("url"), "#")
	open := func(fragment string) (int, string) {
		body, _ := json.Marshal(args{"fragment": fragment})
		response, reply := p.server.Bearer("").Send(http.MethodPost, "/api/v1/open/room", body)
		return response.StatusCode, string(reply)
	}
	if status, reply := open(fragment); status != http.StatusOK || !strings.Contains(reply, p.page().Text("rooms")) {
		t.Errorf("%d: %.200s", status, reply)
	}
	if status, reply := open(fragment[:len(fragment)-9]); status != http.StatusBadRequest || !strings.Contains(reply, "cut short") {
		t.Errorf("%d: %.200s", status, reply)
	}
	for format, start := range map[string]string{"pdf": "%PDF", "dxf": "  0\r\nSECTION"} {
		if data := p.agent.Download("plan_sheet", p.reading(args{"format": format})); !bytes.HasPrefix(data, []byte(start)) {
			t.Errorf("the %s starts %.20q", format, data)
		}
	}
	p.server.Agent("hvac-sub").IsRefused(refusal.Forbidden, "get_room", p.reading(nil))
	p.server.Agent("owner").IsRefused(refusal.Forbidden, "add_item", p.now(args{"kind": "plant"}))
}

func TestASpaceOfTheModelOpensAsARoom(t *testing.T) {
	agent := servertest.Demo(t).Agent("manager")
	agent.Does("list_model_spaces", args{"query": "meeting"}).Want("spaces.0.plan", "ROOM-003")
	id := agent.Does("create_room_plan", args{"space": "Corner office"}).Text("room")
	room := agent.Does("get_room", args{"room": id, "detail": "full"}).Want("fabric.doors.#.wall", `["west"]`).Want("fabric.windows.#.wall", `["south","south"]`)
	mustMention(t, room.Text("unchecked"), "no sockets")
	agent.IsRefused(refusal.NotFound, "create_room_plan", args{"space": "Ballroom"})
}

func TestEverySpaceOfARealHouseOpens(t *testing.T) {
	house := corpus.Read(t, "models/fzk-haus.ifc")
	agent := servertest.Empty(t).Agent("manager")
	agent.Does("import_model", args{"file": agent.Upload("house.ifc", house), "trade": "architecture"})
	for _, space := range agent.Does("list_model_spaces", nil).Want("spaces.#", "7").Get("spaces").Array() {
		id := agent.Does("create_room_plan", args{"space": space.Get("guid").String()}).Text("room")
		agent.Does("add_item", args{"room": id, "expected_version": 1, "kind": "armchair"})
		if space.Get("name").String() == "4 Schlafzimmer" {
			mustMention(t, agent.Does("get_room", args{"room": id}).Text("overview"), "405 by 545 cm", "1 door and 2 windows")
		}
	}
}

func TestAPinStaysHoweverMuchIsSaidAfterIt(t *testing.T) {
	p := start(t, "empty")
	pin := p.reads("say", args{"text": "The riser is behind this wall.", "as": "pin"}).Text("remark")
	for i := range 41 {
		p.reads("say", args{"text": "Thought " + strconv.Itoa(i)})
	}
	p.page().Want("remarks.0.id", pin).Want("remarks.#", "41")
	p.person.Does("close_room_remark", args{"room_remark": pin})
	p.page().Want("remarks.#", "40")
}
