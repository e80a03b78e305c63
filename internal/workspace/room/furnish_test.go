package room_test

import (
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout/scene"
)

func TestASofaAcrossTheDoorIsRefusedWithSpotsThatWork(t *testing.T) {
	p := start(t, "empty")
	refused := p.refused(refusal.RuleBroken, "add_item", args{"kind": "Couch", "x": "0", "y": "0.3 m", "label": "Blue"})
	mustMention(t, refused.Message, "door_blocked", "90 cm")
	if len(refused.Fixes) != 3 {
		t.Fatalf("%d fixes", len(refused.Fixes))
	}
	for _, fix := range refused.Fixes {
		fix.Arguments["expected_version"] = p.page().Version
		p.send(fix).Want("items.0.kind", "sofa").Want("items.0.label", "Blue")
		p.does("undo", nil)
	}
}

func TestAPersonsOwnMoveIsNeverBlockedAndTheAgentHearsOfIt(t *testing.T) {
	p := start(t, "visit")
	p.person.Does("move_items", p.now(args{"moves": args{"item": "sofa-1", "x": 0, "y": 30}})).Want("new_problems.0.rule", "overlap")
	mustMention(t, p.reads("sense_room", nil).Text("meanwhile"), "Moved sofa-1")
	if p.reads("sense_room", nil).Get("meanwhile").Exists() {
		t.Error("it was told twice")
	}
}

func TestForceAsksThePerson(t *testing.T) {
	p := start(t, "empty")
	blocking := args{"kind": "plant", "x": 10, "y": 50, "force": true}
	mustMention(t, p.asks("add_item", blocking, false), "door_blocked")
	blocking["y"] = 60
	p.asks("add_item", blocking, true)
	p.reads("get_room", nil).Want("problems.0.rule", "door_blocked")
}

func TestWithNoLegalSpotTheClosestSayWhatTheyCost(t *testing.T) {
	p := start(t, "visit")
	found := p.reads("find_space", args{"kind": "double bed"}).Want("legal", "false")
	mustMention(t, found.Raw, "positions were tried", "overlap")
	p.reads("find_space", args{"kind": "double bed", "ignore": []string{"sofa", "coffee table"}}).Want("legal", "true")
	refused := p.refused(refusal.RuleBroken, "add_item", args{"kind": "bed_double"})
	if mustMention(t, refused.Fixes[0].Label, "overlap"); refused.Fixes[0].Arguments["force"] != true {
		t.Error("a spot that breaks a rule is offered as if it were legal")
	}
}

func TestFindSpaceRespectsPlannedPieces(t *testing.T) {
	p := start(t, "empty")
	planned := args{"kind": "custom", "x": 100, "y": 0, "width": 320, "depth": 360}
	spot := p.reads("find_space", args{"width": 80, "depth": 80, "planned": planned}).Get("spots.0")
	if spot.Get("x").Float() > 20 || spot.Get("y").Float() < 120 {
		t.Errorf("got %s", spot.Raw)
	}
}

func TestABatchIsRefusedWholeAndItsFixIsAccepted(t *testing.T) {
	p := start(t, "visit")
	refused := p.refused(refusal.RuleBroken, "move_items", args{"moves": []args{
		{"item": "plant", "x": 20, "y": 40}, {"item": "RUG-1", "dy": 60},
	}})
	p.send(refused.Fixes[0]).Want("items.1.y", "200").Want("score_before", "90")
}

func TestTwoReadingsAreRefusedWithBoth(t *testing.T) {
	p := start(t, "visit")
	mustMention(t, p.refused(refusal.InvalidInput, "move_items", args{"moves": args{"item": "armchair", "dx": 10}}).Message, "armchair-1 or armchair-2")
	mustMention(t, p.refused(refusal.InvalidInput, "add_item", args{"kind": "bed"}).Message, "bed_double or bed_single")
	mustMention(t, p.refused(refusal.InvalidInput, "add_item", args{"kind": "piano"}).Next, "custom")
	p.refused(refusal.InvalidInput, "add_item", args{"kind": "plant", "rotation": 45})
	p.refused(refusal.InvalidInput, "add_item", args{"kind": "plant", "x": 10})
	p.refused(refusal.InvalidInput, "add_item", args{"kind": "plant", "x": 1e12, "y": 0})
	p.refused(refusal.NotFound, "move_items", args{"moves": args{"item": "piano"}})
}

func TestEveryFixOfEverySceneIsAcceptedAndScoresAsPromised(t *testing.T) {
	p := start(t, "empty")
	for _, sample := range scene.All {
		for _, goal := range []string{"", "accessibility"} {
			p.person.Does("preset", p.now(args{"scene": sample.Name}))
			if goal != "" {
				p.does("set_profile", args{"profile": goal})
			}
			var read struct{ Problems []struct{ Fix refusal.Fix } }
			p.reads("get_room", args{"detail": "full"}).Into(&read)
			for _, problem := range read.Problems {
				problem.Fix.Arguments["expected_version"] = p.page().Version
				// Giving a piece up, or moving a socket, asks the person.
				caller := p.agent
				if problem.Fix.Action == "remove_item" || problem.Fix.Action == "set_room" {
					caller = p.person
				}
				if score := caller.Does(problem.Fix.Action, problem.Fix.Arguments).Text("score"); !strings.HasSuffix(problem.Fix.Label, " "+score) {
					t.Errorf("%s: %q scored %s", sample.Name, problem.Fix.Label, score)
				}
				p.does("undo", nil)
			}
		}
	}
}

func TestArrangeAndDock(t *testing.T) {
	p := start(t, "empty")
	p.does("add_item", args{"kind": "desk", "also": []args{{"kind": "desk"}, {"kind": "chair", "near": "centre"}}})
	p.does("arrange", args{"items": []string{"desk-1", "desk-2"}, "gap": "30 cm", "at": "south wall"}).
		Want("items.#.x", "[55,225]").Want("items.#.y", "[290,290]").Want("items.#.rotation", "[180,180]")
	p.does("dock_item", args{"item": "chair", "host": "desk-2"}).Want("items.0.x", "272.5").Want("items.0.y", "234")
	p.does("dock_item", args{"item": "blind", "host": "east window"}).Want("items.0.d", "120").Want("items.0.y", "60")
	p.refused(refusal.PreconditionFailed, "dock_item", args{"item": "rug"})
}

func TestBaselineKeepsPinsAndSaysWhenItIsWorse(t *testing.T) {
	p := start(t, "pile")
	p.agent.IsRefused(refusal.PersonOnly, "pin_item", p.now(args{"item": "sofa-1", "pinned": true}))
	p.person.Does("pin_item", p.now(args{"item": "sofa-1", "pinned": true}))
	p.does("baseline", nil).Want("score_before", "69").Want("worse", "false")
	p.reads("get_room", nil).Want("pieces.0", "sofa-1 20,20 210x90 r0 pinned")
	p.refused(refusal.PreconditionFailed, "move_items", args{"moves": args{"item": "sofa", "dy": -10}})

	// These nine tile the floor exactly, which the arranger is not going to find.
	p.person.Does("preset", p.now(args{"scene": "empty"}))
	p.person.Does("set_room", p.now(args{"width": 331, "depth": 321, "doors": []args{}, "windows": []args{}}))
	var tiles []args
	for _, t := range [][4]int{
		{0, 0, 181, 181}, {181, 0, 150, 150}, {181, 150, 70, 71}, {251, 150, 80, 81}, {0, 181, 141, 140},
		{141, 181, 40, 40}, {141, 221, 100, 100}, {241, 221, 10, 10}, {241, 231, 90, 90},
	} {
		tiles = append(tiles, args{"kind": "custom", "x": t[0], "y": t[1], "width": t[2], "depth": t[3]})
	}
	p.does("add_item", args{"kind": "ceiling_light", "also": tiles}).Want("score", "100")
	version := p.page().Version
	if reply := p.does("baseline", nil).Want("worse", "true").Want("score", "100"); reply.Version != version {
		t.Error("a worse layout was applied")
	}
}

func TestRemovingAsksAndNeverRaisesTheScore(t *testing.T) {
	p := start(t, "visit")
	p.does("remove_item", args{"item": "armchair-1", "keep": true}).Want("score", "84")
	p.does("move_items", args{"moves": args{"item": "armchair-1", "x": 330, "y": 40}}).Want("score", "90")
	p.asks("remove_item", p.refused(refusal.InvalidInput, "remove_item", args{"item": "carpet"}).Fixes[0].Arguments, true)
	mustMention(t, p.reads("get_room", nil).Want("score", "90").Text("held"), "5 points", "rug-1")
	p.agent.IsRefused(refusal.PersonOnly, "write_off_removed_items", p.now(nil))
	p.person.Does("write_off_removed_items", p.now(nil)).Want("score", "95")
}

func TestProposedMovesWaitForAPersonAndLapse(t *testing.T) {
	p := start(t, "visit")
	propose := func(dy int) args {
		ticket := p.does("move_items", args{"moves": args{"item": "rug", "dy": dy}, "propose": true}).Get("proposed")
		return args{"proposal": ticket.Get("proposal").String(), "digest": ticket.Get("digest").String()}
	}
	first, second := propose(60), propose(50)
	p.page().Want("score", "90").Want("proposals.0.pieces.0.y", "200")
	p.person.Does("approve_proposal", first)
	p.page().Want("score", "95").Want("proposals.#", "0")
	p.person.IsRefused(refusal.ApprovalLapsed, "approve_proposal", second)
	p.does("undo", nil).Want("score", "90")

	refused := p.refused(refusal.RuleBroken, "move_items", args{"moves": args{"item": "plant", "x": 0, "y": 40}, "propose": true})
	p.send(refused.Fixes[0]).Want("proposed.status", "pending")
}

func TestAPreviewShowsWhatAMoveWouldBreakAndMovesNothing(t *testing.T) {
	p := start(t, "visit")
	before := p.page()
	moves := args{"moves": []args{{"item": "sofa-1", "x": -100, "y": 0}}}
	mustMention(t, p.person.Does("preview_room_moves", p.reading(moves)).Text("problems.#.rule"), "out_of_bounds")
	p.page().Want("rooms", before.Text("rooms"))
}

func TestAProposalShowsAndGuardsALabelAndAHeight(t *testing.T) {
	p := start(t, "visit")
	propose := func(move args) args {
		ticket := p.does("move_items", args{"moves": move, "propose": true}).Get("proposed")
		return args{"proposal": ticket.Get("proposal").String(), "digest": ticket.Get("digest").String()}
	}
	renaming := propose(args{"item": "plant", "label": "Fig tree", "height": 190})
	mustMention(t, p.person.Does("get_proposal", args{"proposal": renaming["proposal"]}).Text("changes.0.to"), "Fig tree", "190")

	moving := propose(args{"item": "rug", "dy": 60})
	p.person.Does("move_items", p.now(args{"moves": args{"item": "rug", "label": "Heirloom"}}))
	p.person.IsRefused(refusal.ApprovalLapsed, "approve_proposal", moving)
}

func TestAPieceLargerThanTheRoomIsRefused(t *testing.T) {
	p := start(t, "empty")
	giant := args{"kind": "custom", "width": 1500, "depth": 1500}
	p.reads("find_space", giant).Want("legal", "false")
	p.refused(refusal.RuleBroken, "add_item", giant)
}
