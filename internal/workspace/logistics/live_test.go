package logistics_test

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/workspace/logistics"
)

const morning = `ID;Load;Package;Date;Arrival;Deadline;Gate (min);Hoist (min)
A;Duct;;2027-03-15;07:00;08:00;5;30
B;Board;;2027-03-15;07:00;12:00;10;60
C;Embeds;WP-001;2027-03-15;07:00;09:30;5;20
D;Tile;;2027-03-15;07:30;12:00;5;20
`

const seven = 7 * 60

func imported(t *testing.T) desk {
	t.Helper()
	d := at(t, "")
	d.shift = d.person.Does("import_board", args{"file": d.person.Upload("Monday.csv", []byte(morning))}).Text("shift")
	d.person.Does("start_shift", d.now(nil))
	return d
}

func (d desk) view() (view logistics.View) {
	d.person.Does("get_board", d.on(nil)).Into(&view)
	return view
}

func TestARecoveryLeavesStartedWorkAlone(t *testing.T) {
	d := imported(t)
	// A is on the hoist until 07:35, and B is at the gate.
	d.person.Does("record_breakdown", d.now(args{"resource": "Hoist", "at": seven + 6, "until": seven + 90}))
	d.board().Want("phase", "disrupted").Want("started", "2").Want("now", "07:06")
	d.agent.Does("simulate_disruption", d.on(nil)).Want("explained", "C is missed: due 09:30, ends 09:50")
	d.agent.IsRefused(refusal.InvalidInput, "compare_plans", d.on(args{"order": []string{"A", "C", "B", "D"}}))
	d.agent.Does("optimize_schedule", d.on(args{"seconds": 30})).Want("order.0", "A").Want("order.1", "B").Want("proven", "true")

	d.person.Does("record_repair", d.now(args{"resource": "Hoist", "at": seven + 40}))
	d.agent.Does("simulate_disruption", d.on(args{"explain": "C"})).Want("explained", "C is on_time: due 09:30, ends 09:00")
}

func TestAnExpectedArrivalLeavesTheClockAlone(t *testing.T) {
	d := imported(t)
	d.person.Does("record_arrival", d.now(args{"job": "A", "at": seven + 120, "expected": true}))
	if view := d.view(); view.Now != seven || view.Started != 0 || view.Phase != logistics.Disrupted {
		t.Errorf("now %d, %d started, phase %s", view.Now, view.Started, view.Phase)
	}
	d.agent.Does("optimize_schedule", d.on(args{"seconds": 30})).Want("current.disrupted.late", "2").Want("candidate.disrupted.late_jobs", `["A"]`)
}

func TestAnUndoCannotMoveWorkThatHasBegun(t *testing.T) {
	d := imported(t)
	d.person.Does("approve_proposal", d.stage("CABD"))
	d.person.Does("advance_shift", d.now(args{"at": seven + 1}))
	d.agent.IsRefused(refusal.PreconditionFailed, "undo_schedule", d.now(args{"receipt": d.board().Text("receipt.id")}))
	d.person.IsRefused(refusal.InvalidInput, "advance_shift", d.now(args{"at": seven}))
}

func TestEditingABoardKeepsItsOrderAndItsFrozenWork(t *testing.T) {
	d := imported(t)
	d.person.Does("approve_proposal", d.stage("CDAB"))
	d.person.Does("advance_shift", d.now(args{"at": seven + 1}))
	board := d.view().Board
	board.Jobs[3].ID = "X"
	d.person.Does("save_board", d.now(args{"board": board}))
	if d.order() != "CXAB" {
		t.Errorf("order = %s, want CXAB", d.order())
	}
	board.Jobs[2].Steps[0].Duration = 50
	d.person.IsRefused(refusal.RuleBroken, "save_board", d.now(args{"board": board}))
	board.Jobs[0].After = []string{"nothing"}
	d.person.IsRefused(refusal.InvalidInput, "save_board", d.now(args{"board": board}))
}

func TestABadFileImportsNothingAndCanBeMapped(t *testing.T) {
	d := at(t, "")
	file := d.person.Upload("Monday.csv", []byte(strings.Replace(morning, "Arrival", "Ankunft", 1)))
	d.person.IsRefused(refusal.InvalidInput, "import_board", args{"file": file})
	d.person.Does("preview_board_file", args{"file": file}).Want("option", "mapping").Want("table.headers.4", "Ankunft")
	d.person.Does("import_board", args{"file": file, "options": args{"mapping": args{"arrival": "Ankunft"}}}).
		Want("shift", "SHIFT-5").Want("deliveries", "4")
}

func TestDocumentsShowTheOrderThatStands(t *testing.T) {
	d := imported(t)
	d.person.Does("approve_proposal", d.stage("CABD"))
	d.stage("DCBA")
	// 07:00 in Chicago that day is 12:00 UTC; C needs 25 minutes.
	calendar := string(d.person.Download("export_shift_calendar", d.on(nil)))
	if !strings.Contains(calendar, "DTSTART:20270315T120000Z\r\nDTEND:20270315T122500Z\r\nSUMMARY:C · Embeds") {
		t.Errorf("calendar:\n%s", calendar)
	}
	d.person.IsRefused(refusal.PreconditionFailed, "export_shift_calendar", args{"shift": "SHIFT-1"})
	if sheet := d.person.Download("print_gate_sheet", d.on(nil)); !bytes.HasPrefix(sheet, []byte("%PDF-")) {
		t.Errorf("the gate sheet begins %.10q", sheet)
	}
	workbook := d.person.Upload("again.xlsx", d.person.Download("export_board", d.on(nil)))
	if d.shift = d.person.Does("import_board", args{"file": workbook}).Text("shift"); d.order() != "CABD" {
		t.Errorf("the exported board runs %s, want CABD", d.order())
	}
}

func TestAPreviewMendsABadOrderAndKeepsNothing(t *testing.T) {
	d := imported(t)
	order := d.view().Order
	last := order[len(order)-1]
	preview := d.person.Does("preview_order", d.on(args{"order": []string{last}})).Want("order.#", strconv.Itoa(len(order)))
	if problem := preview.Text("problem"); !strings.Contains(problem, "leaves out") {
		t.Errorf("the problem is %q", problem)
	}
	if after := d.view(); len(after.Comparisons) > 0 || !slices.Equal(after.Order, order) {
		t.Errorf("the preview left the order %v and the comparisons %v", after.Order, after.Comparisons)
	}
}
