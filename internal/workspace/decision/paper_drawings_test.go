package decision_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

// floorPlan is a wall 10 m long, in millimetres, with a room's name beside it and a note far off.
func floorPlan(room string) []byte {
	return bytes.ReplaceAll(fmt.Appendf(nil, "0 SECTION 2 ENTITIES 0 LINE 10 0 20 -1000 11 10000 21 -1000 "+
		"0 TEXT 10 3000 20 800 40 200 1 %s 0 TEXT 10 90000 20 800 40 200 1 Elsewhere 0 ENDSEC 0 EOF", room), []byte(" "), []byte("\n"))
}

func TestAChangeOrderPrintsThePlanThatItWasApprovedOn(t *testing.T) {
	d := deskAt(t, servertest.Empty(t), "DEC-001")
	imported := d.agent.Does("import_drawing", fields{"file": d.agent.Upload("Level 1.dxf", floorPlan("Kitchen")), "label": "C"})
	d.agent.Does("scale_drawing", fields{
		"drawing": "DRW-001", "expected_version": imported.Version, "from": fields{"x": 0, "y": 0}, "to": fields{"x": 10000, "y": 0}, "length": 10,
	})
	d.agent.Does("open_decision", fields{"title": "A duct meets a lintel"})
	d.agent.Does("configure_decision_context", d.now(fields{"sheet": "DRW-001", "sketch": fields{
		"run": fields{
			"label": "D1", "service": "duct", "from": []int{0, 0, 3}, "to": []int{10, 0, 3},
			"section": fields{"shape": "rectangular", "width": 0.5, "height": 0.3},
		},
		"shapes": []fields{{"label": "Lintel", "kind": "beam", "polygon": squareAt(5, 0), "bottom": 2.9, "top": 3.4}},
	}}))
	d.withOptions().approve("A").agent.Does("draft_change_order", d.now(nil))
	d.agent.Does("import_drawing", fields{"file": d.agent.Upload("Level 1.dxf", floorPlan("Pantry")), "label": "D"}).Want("revision", "2")

	text := d.printed(d.person)
	mustHold(t, text, "Kitchen", "over DRW-001 Level 1, revision C", "D1 meets Lintel")
	for _, absent := range []string{"Pantry", "Elsewhere"} {
		if strings.Contains(text, absent) {
			t.Errorf("%q is in: %s", absent, text)
		}
	}
}
